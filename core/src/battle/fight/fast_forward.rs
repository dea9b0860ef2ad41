//! Multiplying out what repeats, so that the cost of a run does not follow its length.
//!
//! No rule is restated here. A lap or a cycle of falls is played once by the rules, measured, and
//! then added as many whole times as fit before the next change.
//!
//! Whatever repeats makes its kills on one floor, and so within one run. He leaves a floor downward only
//! from a first stage that he cannot win at his best, so he kills nothing there again until something changes.

use super::change::{Counts, Step};
use super::run::{KillsByRow, Run, Turn};
use crate::battle::state::Moment;
use crate::battle::terms::product;
use crate::content::Spot;

impl Run<'_> {
    /// Plays the whole run.
    pub(super) fn play(&mut self) {
        let (mut laps, mut cycles) = (Laps::default(), Cycles::default());
        self.take_stock();
        while let Some(turn) = self.play_to_turn() {
            // The one place where what was measured is forgotten.
            if core::mem::take(&mut self.has_changed) {
                (laps.mark, laps.known, cycles.mark, cycles.falls_seen) = (None, None, None, 0);
            }
            match turn {
                Turn::NewLap => laps.skip(self),
                Turn::Fall => {
                    laps.mark = None;
                    cycles.skip(self);
                }
            }
        }
        self.bank();
    }

    /// Adds a lap or a cycle as often as it fits, and says how often that was, as rows count kills.
    fn repeat(&mut self, Measured { step, counts, last_kill }: &Measured) -> u32 {
        let most = (self.next.falls - self.counts.falls).checked_div(counts.falls);
        let times = self.room().times_holding(step, most.unwrap_or(u64::MAX));
        if times > 0 {
            let sum = step.times(times);
            self.trail.last_fall.at_ms += if counts.falls > 0 { sum.ms } else { 0 };
            self.counts.add(counts, times);
            self.add(&sum);
            if let Some((stage, before_end_ms)) = *last_kill {
                self.trail.last_kill = Moment { at_ms: self.now_ms() - before_end_ms, stage };
            }
        }
        times as u32
    }

    fn mark(&self) -> Mark {
        let Self { fighter, ms, xp, gold, counts, .. } = self;
        Mark {
            place: (fighter.stage, fighter.wall),
            meals: fighter.provisions.meals,
            sums: Step { ms: *ms, wounds: fighter.wounds.into(), xp: *xp, gold: *gold },
            counts: *counts,
        }
    }

    /// `None` if he is not where he was, or if he has healed since and yet has other wounds.
    fn since(&self, mark: &Mark) -> Option<Measured> {
        let (mut now, counts) = (self.mark(), self.counts.since(&mark.counts));
        if now.place != mark.place || counts.heal() && now.sums.wounds != mark.sums.wounds {
            return None;
        }
        if now.meals < mark.meals {
            now.sums.wounds += product(self.fighter.meal(), (mark.meals - now.meals).into());
        }
        let Moment { at_ms, stage } = self.trail.last_kill;
        let last_kill = (counts.kills > 0).then(|| (stage, self.now_ms() - at_ms));
        Some(Measured { step: now.sums.less(&mark.sums), counts, last_kill })
    }
}

/// A lap or a cycle.
struct Measured {
    step: Step,
    counts: Counts,
    /// Where its last kill is, and how long before its end.
    last_kill: Option<(Spot, u64)>,
}

/// A turn of a run, from which he starts a stage afresh.
#[derive(Clone, Copy)]
struct Mark {
    /// His stage and his wall.
    place: (Spot, Option<Spot>),
    meals: u32,
    /// With the wounds that he has.
    sums: Step,
    counts: Counts,
}

/// A lap runs from a floor's first stage to its end, his wall or a time-out. One without healing comes to
/// the same whatever his wounds, and one with it does from the same wounds. Either way his stamina at the
/// wall never rises, so a wall that has turned him back does so until he falls.
#[derive(Default)]
struct Laps {
    mark: Option<Mark>,
    /// A lap, and the place and the wounds that it began with. It outlasts a fall.
    known: Option<((Spot, Option<Spot>), u64, Measured)>,
}

impl Laps {
    fn skip(&mut self, run: &mut Run<'_>) {
        let (place, wounds) = ((run.fighter.stage, run.fighter.wall), run.fighter.wounds);
        if !self
            .known
            .as_ref()
            .is_some_and(|it| it.0 == place && (!it.2.counts.heal() || it.1 == wounds))
        {
            self.known =
                self.mark.as_ref().and_then(|mark| Some((place, wounds, run.since(mark)?)));
        }
        let Some((_, _, lap)) = &self.known else { return self.mark = Some(run.mark()) };
        self.mark = None;
        let laps @ 1.. = run.repeat(lap) else { return };
        let (content, mut left) = (run.gates.content, lap.counts.kills as u32);
        let rows = run.surroundings.floor(content, place.0).rows.clone();
        let earlier_rows = rows.start.wrapping_sub(run.counted_rows.start);
        for (row, kills) in rows.zip(run.kills_by_row.iter_mut().skip(earlier_rows)) {
            let each = if content.has_floors() {
                left.min(content.count_of(row).into())
            } else {
                left.min(1)
            };
            (*kills, left) = (kills.wrapping_add(each.wrapping_mul(laps)), left - each);
        }
    }
}

/// A fallen warrior has no meal left, so until something changes all that follows a fall depends on the
/// restart stage and his wall alone, and two falls that agree on them enclose a cycle. Brent's method
/// finds one of any length with a single mark.
#[derive(Default)]
struct Cycles {
    falls_seen: u64,
    mark: Option<(Mark, KillsByRow)>,
}

impl Cycles {
    fn skip(&mut self, run: &mut Run<'_>) {
        if let Some((mark, marked_kills)) = &self.mark
            && let Some(cycle) = run.since(mark)
        {
            let cycles = run.repeat(&cycle);
            let by_row = run.kills_by_row.iter_mut().zip(marked_kills);
            for (now, &marked) in by_row.take(run.counted_rows.len()) {
                *now = now.wrapping_add(now.wrapping_sub(marked).wrapping_mul(cycles));
            }
        }
        self.falls_seen += 1;
        if self.falls_seen.is_power_of_two() {
            self.mark = Some((run.mark(), *run.kills_by_row));
        }
    }
}
