//! Goals of a floor by a day. Every day that it reports was played.
//!
//! No floor's hp moves the day of a floor below it, so the bands are solved in order, each once.

mod bands;
mod report;

use sortie_core::Content;

use super::goals::{Goal, SLACK_PERCENT};
use crate::failure::Failure;
use crate::player::{Habits, Player};
use crate::progress;
use crate::spans::DAY_MS;
pub use bands::Bands;
pub use report::FloorPacing;

const MOST_TRIALS: usize = 40;
/// The first change of steepness, as a natural logarithm. Each that falls short doubles it.
const FIRST_STRIDE: f64 = 0.02;
/// Past this, every factor is 1 or the greatest.
const MOST_CHANGE: f64 = 12.0;
/// Closer than this, the day jumps by a prestige or a visit and no steepness lies between.
const FINEST_CHANGE: f64 = 0.0002;

pub struct Solution {
    pub pack: Vec<u8>,
    /// By goal, as far as he gets.
    pub arrivals_ms: Vec<u64>,
}

pub struct Search<'s> {
    pub bands: &'s Bands<'s>,
    pub habits: &'s Habits,
    pub prices: &'s [u64],
    pub goals: &'s [Goal<'s>],
}

impl Search<'_> {
    pub fn solve(&self) -> Result<Solution, Failure> {
        let (mut steepness, mut arrivals_ms) = (vec![1.0; self.goals.len()], Vec::new());
        let bar = progress::bar("Solving", self.goals.len() as u64);
        for at in 0..self.goals.len() {
            let last_ms = arrivals_ms.last().copied().unwrap_or(0);
            let Some((change, at_ms)) = self.nearest(at, last_ms, &mut steepness)? else {
                steepness[at] = 1.0;
                break;
            };
            steepness[at] = change.exp();
            arrivals_ms.push(at_ms);
            bar.inc(1);
        }
        Ok(Solution { pack: self.bands.pack(&steepness), arrivals_ms })
    }

    /// Brackets the change of one band, and halves the bracket. `None` if he never arrives.
    fn nearest(
        &self,
        at: usize,
        last_ms: u64,
        steepness: &mut [f64],
    ) -> Result<Option<(f64, u64)>, Failure> {
        let goal = &self.goals[at];
        let limit_ms = goal.at_ms.max(last_ms) * 5 / 4 + 2 * DAY_MS;
        let (mut change, mut stride, mut quick, mut slow) = (0.0_f64, FIRST_STRIDE, None, None);
        let (mut best, mut retries) = (None::<(f64, u64)>, 0_u32);
        let off_ms = |at_ms: u64| at_ms.abs_diff(goal.at_ms);
        for _ in 0..MOST_TRIALS {
            steepness[at] = change.exp();
            let at_ms = self.arrival(&self.bands.pack(steepness), goal, limit_ms)?;
            if let Some(at_ms) =
                at_ms.filter(|&it| best.is_none_or(|best| off_ms(it) < off_ms(best.1)))
            {
                best = Some((change, at_ms));
            }
            let is_within =
                |percent| best.is_some_and(|it| off_ms(it.1) <= goal.at_ms * percent / 100);
            if is_within(1) || retries > 0 && is_within(SLACK_PERCENT) {
                break;
            }
            let is_quick = at_ms.is_some_and(|at_ms| at_ms < goal.at_ms);
            if retries == 0 {
                *if is_quick { &mut quick } else { &mut slow } = Some(change);
            }
            change = match quick.zip(slow) {
                Some((quick, slow)) if slow - quick > FINEST_CHANGE => quick.midpoint(slow),
                // A little to either side of the jump, his prestiges fall on other visits.
                Some((jump, _)) => {
                    retries += 1;
                    jump + f64::from(retries)
                        * FINEST_CHANGE
                        * if retries % 2 == 0 { 3.0 } else { -3.0 }
                }
                None if change.abs() > MOST_CHANGE => break,
                None => {
                    stride *= 2.0;
                    change + if is_quick { stride } else { -stride } / 2.0
                }
            };
        }
        Ok(best)
    }

    /// When he first reaches the goal's floor, if he does in `limit_ms`.
    fn arrival(&self, pack: &[u8], goal: &Goal<'_>, limit_ms: u64) -> Result<Option<u64>, Failure> {
        let mut player = Player::new(Content::open(pack)?, self.habits, self.prices, false)?;
        let height =
            player.main_line[..goal.place].iter().map(|it| it.floors).sum::<u32>() + goal.floor;
        while player.played_ms() < limit_ms {
            let absence = player.visit()?;
            if absence.height >= height {
                return Ok(Some(absence.played_ms + absence.arrival(height)?));
            }
        }
        Ok(None)
    }
}
