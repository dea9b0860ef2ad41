//! Stages that he wins one after another while nothing changes. Nearly every kill that is played is in
//! one, so it keeps its sums to itself, and the run hears only of the whole.
//!
//! A bout's arithmetic is inlined here twice. Where every number has 32 bits and each row is one stage, the
//! compiler drops most of it.

use super::bout::{Bout, Might, Surplus};
use super::change::Step;
use super::pay::Pay;
use crate::Content;
use crate::amount::quotient_and_rest;
use crate::battle::state::{Effort, Fighter};
use crate::content::stages::{Floor, StageNumbers};

/// Kills in a row, from the stage that he is on.
#[derive(Clone, Copy, Default)]
pub(super) struct Streak {
    pub kills: u8,
    pub sum: Step,
    /// What the last leaves for the next stage.
    pub surplus: Surplus,
    /// It went through a rest stage, which it does only without wounds.
    pub has_rested: bool,
}

/// Whole fights that have been worked out since the last change, by row: the row, whether it was old
/// ground, and what one stage came to.
pub(super) type Wins = [Option<(u16, bool, Step)>; 4];

/// Where a streak may go.
pub(super) struct Course<'a> {
    pub content: &'a Content<'a>,
    pub fighter: &'a Fighter,
    pub pay: &'a Pay,
    /// The offsets of his frontier, and of a stage to stop short of.
    pub frontier: u8,
    pub end: u8,
    /// Time and wounds that it must stay within, and XP and gold at which it stops.
    pub room: Step,
}

impl Course<'_> {
    /// `kills` is by row, from the floor's first.
    #[inline]
    pub(super) fn play(&self, floor: &mut Floor, kills: &mut [u32], wins: &mut Wins) -> Streak {
        // Firmware would rather have the flash.
        let is_plain = cfg!(not(target_os = "none")) && !self.content.has_floors();
        let narrow = is_plain.then(|| self.by_stage(floor, kills)).flatten();
        narrow.unwrap_or_else(|| self.by_row(floor, kills, wins))
    }

    /// `None` if a number is too wide.
    #[inline(never)]
    fn by_stage(&self, floor: &Floor, kills: &mut [u32]) -> Option<Streak> {
        const MOST: u128 = 1 << 62;
        let (content, fighter, first) = (self.content, self.fighter, self.fighter.stage.offset());
        let (might, pay) = (Might::of(content, fighter, 0).narrowed()?, self.pay.narrowed()?);
        let (mut stages, room) = (floor.narrow_stages(content, first)?, self.room);
        let narrow = [room.wounds, room.xp, room.gold].map(|it| it.min(MOST) as u64);
        let ([mut wounds, mut xp, mut gold], mut ms) = (narrow.map(u64::cast_signed), room.ms);
        let mut begun = Some(fighter.effort.narrowed()?).filter(|it| !it.is_fresh());
        let (mut offset, mut surplus) = (first, Surplus::NONE);
        for count in kills.get_mut(first.into()..self.end.into())? {
            let is_old_ground = offset < self.frontier;
            let Some(stage) = stages.next(is_old_ground).filter(|_| room.wounds <= MOST) else {
                (offset > first).then_some(())?;
                break;
            };
            let bout = Bout::new(content, &might, (&stage, is_old_ground), 0);
            let Some((win, after)) = win(&bout, (&pay, &stage), begun.take(), surplus.narrowed())
            else {
                break;
            };
            if win.ms > ms || win.wounds >= wounds as u128 {
                break;
            }
            (ms, wounds) = (ms - win.ms, wounds - win.wounds as i64);
            (xp, gold) = (xp - win.xp as i64, gold - win.gold as i64);
            (*count, offset, surplus) = (count.wrapping_add(1), offset + 1, after);
            if xp <= 0 || gold <= 0 {
                break;
            }
        }
        let mut left = [wounds, xp, gold].into_iter();
        let [wounds, xp, gold] =
            narrow.map(|room| room.wrapping_sub(left.next().unwrap_or(0).cast_unsigned()).into());
        let sum = Step { ms: room.ms - ms, wounds, xp, gold };
        Some(Streak { kills: offset - first, sum, surplus, has_rested: false })
    }

    /// The like stages of a row are multiplied.
    #[inline(never)]
    fn by_row(&self, floor: &mut Floor, kills: &mut [u32], wins: &mut Wins) -> Streak {
        let (content, fighter, first) = (self.content, self.fighter, self.fighter.stage.offset());
        let (mut offset, mut stage, mut left) = (first, fighter.quarry, self.room);
        let mut begun = Some(fighter.effort).filter(|it| !it.is_fresh());
        let (mut surplus, mut has_rested) = (Surplus::NONE, false);
        loop {
            let (is_old_ground, is_whole) =
                (offset < self.frontier, begun.is_none() && surplus.is_none());
            let known = wins.get_mut(usize::from(stage.row) % 4).filter(|_| is_whole);
            let (win, after) = match known {
                Some(&mut Some((row, was_old, win)))
                    if (row, was_old) == (stage.row, is_old_ground) =>
                {
                    (win, Surplus::NONE)
                }
                _ => {
                    let Some((win, after)) =
                        self.wide_win((&stage, is_old_ground), begun.take(), surplus)
                    else {
                        break;
                    };
                    if let Some(known) = known.filter(|_| after.is_none()) {
                        *known = Some((stage.row, is_old_ground, win));
                    }
                    (win, after)
                }
            };
            if win.ms > left.ms || win.wounds >= left.wounds {
                break;
            }
            let has_renown = stage.has_renown && !is_old_ground;
            let is_alike =
                is_whole && after.is_none() && !has_renown && !(stage.is_rest && win.wounds > 0);
            let end = stage.row_end.min(self.end).min(if is_old_ground {
                self.frontier
            } else {
                u8::MAX
            });
            let (times, sum) = if is_alike && end > offset + 1 {
                most_of(&win, end - offset, &left)
            } else {
                (1, win)
            };
            if let Some(count) =
                kills.get_mut(usize::from(stage.row).wrapping_sub(floor.rows.start))
            {
                *count = count.wrapping_add(times.into());
            }
            (offset, surplus, has_rested) = (offset + times, after, has_rested || stage.is_rest);
            let is_change = sum.xp >= left.xp || sum.gold >= left.gold;
            left = left.less(&sum);
            if offset >= self.end || is_change || has_renown {
                break;
            }
            if offset >= stage.row_end {
                stage = floor.row_after(content, &stage);
            }
            if stage.is_rest && (fighter.wounds > 0 || left.wounds < self.room.wounds) {
                break;
            }
        }
        Streak { kills: offset - first, sum: self.room.less(&left), surplus, has_rested }
    }

    #[inline(never)]
    fn wide_win(
        &self,
        ground: (&StageNumbers, bool),
        begun: Option<Effort>,
        surplus: Surplus,
    ) -> Option<(Step, Surplus)> {
        let might = Might::of(self.content, self.fighter, 0);
        let bout = Bout::new(self.content, &might, ground, begun.map_or(0, |effort| effort.unit));
        win(&bout, (self.pay, ground.0), begun, surplus)
    }
}

/// One stage, if he wins it in time and its gold can be summed; and the surplus that it leaves.
#[inline(always)]
fn win(
    bout: &Bout,
    (pay, stage): (&Pay, &StageNumbers),
    begun: Option<Effort>,
    surplus: Surplus,
) -> Option<(Step, Surplus)> {
    let (ms, wounds, surplus) = match begun {
        Some(effort) => bout.finish(&effort)?,
        None => bout.win_with(surplus)?,
    };
    Some((Step { ms, wounds, gold: pay.gold(stage.gold)?, xp: pay.xp(stage.xp) }, surplus))
}

/// How many of these like stages he wins, given that one fits, and their sum: all that fit, up to the one
/// that brings a change.
fn most_of(win: &Step, like_stages: u8, left: &Step) -> (u8, Step) {
    let all = win.times(like_stages.into());
    let mut times = like_stages;
    let mut within = |all: u128, room: u128, each: u128, more: u8| {
        if all > room {
            times = times.min((quotient_and_rest(room, each).0 as u8).saturating_add(more));
        }
    };
    within(all.ms.into(), left.ms.into(), win.ms.into(), 0);
    within(all.wounds, left.wounds - 1, win.wounds, 0);
    within(all.xp, left.xp - 1, win.xp, 1);
    within(all.gold, left.gold - 1, win.gold, 1);
    (times, if times == like_stages { all } else { win.times(times.into()) })
}
