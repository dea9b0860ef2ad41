//! Stages that he wins one after another while nothing changes. Nearly every kill that is played is in
//! one, so it keeps its sums to itself, and the run hears only of the whole.
//!
//! A bout's arithmetic is inlined here three times. Where every number has 32 bits and each row is one
//! stage, the compiler drops most of it, and on old ground more.

use super::bout::{Might, Surplus};
use super::change::{NarrowRoom, Step};
use super::pay::Pay;
use crate::Content;
use crate::amount::quotient_and_rest;
use crate::battle::state::{Bout, Effort, Fighter};
use crate::content::Spot;
use crate::content::stages::{Floor, StageNumbers};
use crate::limits::MAX_DUNGEON_STAGES;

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

/// Firmware would rather have the flash and the stack.
const GOES_BY_STAGE: bool = cfg!(not(target_os = "none"));

/// Whole fights on one floor that have been worked out since the last change.
#[derive(Default)]
pub(super) struct Wins {
    floor: Spot,
    /// By row: one more than the row, doubled, and 1 more for old ground; or 0.
    keys: [u32; 4],
    by_row: [Step; 4],
    /// By offset, the time, wounds, XP and gold of a stage on old ground; or zeros.
    by_stage: heapless::Vec<[u64; 4], { if GOES_BY_STAGE { MAX_DUNGEON_STAGES } else { 0 } }>,
}

impl Wins {
    pub(super) fn forget(&mut self) {
        self.by_stage.clear();
        self.keys = [0; _];
    }
}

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
        if core::mem::replace(&mut wins.floor, floor.landing) != floor.landing {
            wins.forget();
        }
        let is_plain = GOES_BY_STAGE && !self.content.has_floors();
        let is_lap = self.fighter.stage.offset() < self.frontier && self.fighter.effort.is_fresh();
        let narrow = match (is_plain, is_lap) {
            (true, true) => self.by_known_stage(floor, kills, wins),
            (true, false) => self.by_stage(floor, kills),
            (false, _) => None,
        };
        narrow.unwrap_or_else(|| self.by_row(floor, kills, wins))
    }

    /// Whole fights on old ground, each of which is worked out once. `None` if a number is too wide.
    #[inline(never)]
    fn by_known_stage(&self, floor: &Floor, kills: &mut [u32], wins: &mut Wins) -> Option<Streak> {
        let (first, end) = (self.fighter.stage.offset(), self.end.min(self.frontier));
        let (mut left, mut offset) = (NarrowRoom::of(&self.room)?, usize::from(first));
        wins.by_stage.resize_default(wins.by_stage.len().max(end.into())).ok()?;
        let (kills, known) = (kills.get_mut(..end.into())?, wins.by_stage.get_mut(..end.into())?);
        while let Some((count, &win)) = kills.get_mut(offset).zip(known.get(offset)) {
            if win[0] == 0 {
                match self.learn(floor, offset, known) {
                    Some(()) => continue,
                    None if offset == usize::from(first) => return None,
                    None => break,
                }
            } else if !left.take(win) {
                break;
            }
            (*count, offset) = (count.wrapping_add(1), offset + 1);
            if left.has_run_out() {
                break;
            }
        }
        Some(Streak { kills: offset as u8 - first, sum: left.taken(), ..Streak::default() })
    }

    /// Works out the fight of a stage on old ground, which is also that of any like stages after it.
    #[inline(never)]
    fn learn(&self, floor: &Floor, offset: usize, known: &mut [[u64; 4]]) -> Option<()> {
        let (content, stages) = (self.content, floor.narrow_stages(self.content)?);
        let (might, pay) = (Might::of(content, self.fighter, 0).narrowed()?, self.pay.narrowed()?);
        let stage = stages.at(offset as u8, true)?;
        let bout = Bout::new(content, &might, (&stage, true), 0);
        let (step, _) = win(&bout, (&pay, &stage), None, Surplus::NONE)?;
        let win = step.narrowed()?;
        let like = known.iter_mut().skip(offset).take(stages.like(offset));
        like.for_each(|known| *known = win);
        Some(())
    }

    /// The rest of a fight on old ground, or fights on new ground. `None` if a number is too wide.
    #[inline(never)]
    fn by_stage(&self, floor: &Floor, kills: &mut [u32]) -> Option<Streak> {
        let (content, fighter, first) = (self.content, self.fighter, self.fighter.stage.offset());
        let (might, pay) = (Might::of(content, fighter, 0).narrowed()?, self.pay.narrowed()?);
        let (stages, mut left) = (floor.narrow_stages(content)?, NarrowRoom::of(&self.room)?);
        let mut begun = Some(fighter.effort.narrowed()?).filter(|it| !it.is_fresh());
        let (mut offset, mut surplus, is_old_ground) =
            (first, Surplus::NONE, first < self.frontier);
        let end = if is_old_ground { first + 1 } else { self.end };
        for count in kills.get_mut(first.into()..end.into())? {
            let Some(stage) = stages.at(offset, is_old_ground) else {
                (offset > first).then_some(())?;
                break;
            };
            let bout = Bout::new(content, &might, (&stage, is_old_ground), 0);
            let found = win(&bout, (&pay, &stage), begun.take().as_ref(), surplus.narrowed());
            let Some((win, after)) = found.and_then(|it| Some((it.0.narrowed()?, it.1))) else {
                break;
            };
            if !left.take(win) {
                break;
            }
            (*count, offset, surplus) = (count.wrapping_add(1), offset + 1, after);
            if left.has_run_out() {
                break;
            }
        }
        Some(Streak { kills: offset - first, sum: left.taken(), surplus, has_rested: false })
    }

    /// The like stages of a row are multiplied.
    #[inline(never)]
    fn by_row(&self, floor: &mut Floor, kills: &mut [u32], wins: &mut Wins) -> Streak {
        let (content, fighter, first) = (self.content, self.fighter, self.fighter.stage.offset());
        let (mut offset, mut stage, mut left) = (first, &fighter.quarry, self.room);
        let mut begun = Some(&fighter.effort).filter(|it| !it.is_fresh());
        let (mut surplus, mut has_rested, mut later_stage) = (Surplus::NONE, false, None);
        loop {
            let (is_old_ground, place) = (offset < self.frontier, usize::from(stage.row) % 4);
            let Some((key, win)) = wins.keys.get_mut(place).zip(wins.by_row.get_mut(place)) else {
                break;
            };
            let wanted = (u32::from(stage.row) + 1) << 1 | u32::from(is_old_ground);
            let mut is_alike = begun.is_none() && surplus.is_none();
            let mut after = Surplus::NONE;
            if !is_alike || *key != wanted {
                let Some(found) = self.wide_win((stage, is_old_ground), begun.take(), surplus)
                else {
                    break;
                };
                (*win, after) = found;
                is_alike &= after.is_none();
                *key = if is_alike { wanted } else { 0 };
            }
            if win.ms > left.ms || win.wounds >= left.wounds {
                break;
            }
            let has_renown = stage.has_renown && !is_old_ground;
            is_alike &= !(has_renown || stage.is_rest && win.wounds > 0);
            let end = stage.row_end.min(self.end).min(if is_old_ground {
                self.frontier
            } else {
                u8::MAX
            });
            let (times, sum) = if is_alike && end > offset + 1 {
                most_of(win, end - offset, &left)
            } else {
                (1, *win)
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
                let next = floor.row_after(content, stage);
                stage = later_stage.insert(next);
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
        begun: Option<&Effort>,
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
    begun: Option<&Effort>,
    surplus: Surplus,
) -> Option<(Step, Surplus)> {
    let (ms, wounds, surplus) = match begun {
        Some(effort) => bout.finish(effort)?,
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
