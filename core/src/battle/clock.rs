//! The calls that move time: settling, skipping and rebasing. The clock never runs back.

use core::ops::Range;

use super::amount::{add, in_range};
use super::settlement::Settlement;
use super::warrior::Warrior;
use super::{Kingdom, Refusal, Report, Stack};
use crate::Content;
use crate::content::schema::DUNGEONS;
use crate::limits::{MAX_AMOUNT, WARRIORS};

impl Kingdom {
    /// Turns the time since each warrior was last settled into kills, falls, gold and drops.
    ///
    /// How often this is called does not change the game, except for history lines and time that a
    /// cap discards. By default a warrior stops at his 40th fall in one call, which a long absence
    /// does reach; with `wipe_restart_cap` 0, absence earns exactly what watching does.
    #[inline]
    pub fn settle<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| self.settle_slots(content, now_ms, 0..WARRIORS, report))
    }

    /// [`Self::settle`] for one warrior.
    #[inline]
    pub fn settle_warrior<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| {
            self.warrior(content, slot)?;
            self.settle_slots(content, now_ms, slot..slot + 1, report)
        })
    }

    /// [`Self::settle`], also telling `earned` each slot's new loot, one item at a time.
    #[inline]
    pub fn settle_itemized<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        mut earned: impl FnMut(usize, Stack<'c>),
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| {
            report.behind_ms = self.raise_clock(content, now_ms)?;
            for slot in self.slots() {
                let mut items = self.warrior(content, slot)?.sack.items.clone();
                self.catch_up(content, slot..slot + 1, report);
                let sack = &self.warrior(content, slot)?.sack.items;
                items.0.iter_mut().zip(&sack.0).for_each(|(count, now)| *count = now - *count);
                items.stacks(content).for_each(|stack| earned(slot, stack));
            }
            Ok(())
        })
    }

    /// Settles to `now_ms`, plays `span_ms` more at once, and leaves the clock at `now_ms`.
    ///
    /// It is the same as waiting: buffs run down and caps apply. The report covers the skipped span.
    #[inline]
    pub fn skip<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        span_ms: u64,
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| {
            in_range(span_ms)?;
            report.behind_ms = self.settle_unreported(content, now_ms, 0..WARRIORS)?;
            let clock_ms = self.clock_ms;
            self.clock_ms += span_ms;
            self.catch_up(content, 0..WARRIORS, report);
            self.shift_times_to(clock_ms);
            add(&mut self.ledger.skipped_ms, span_ms);
            Ok(())
        })
    }

    /// Settles everyone to the kingdom's clock, then shifts every stored time so that the clock
    /// reads `now_ms`: the way out after a device's clock was set far ahead and corrected.
    ///
    /// It takes nothing back, so a host that calls it by itself lets players farm the clock.
    pub fn rebase_clock(&mut self, content: &Content<'_>, now_ms: u64) -> Result<(), Refusal> {
        in_range(now_ms)?;
        self.settle_unreported(content, self.clock_ms, 0..WARRIORS)?;
        self.shift_times_to(now_ms);
        add(&mut self.ledger.rebases, 1);
        Ok(())
    }

    /// Brings the clock up to `now_ms`, and says how far behind it `now_ms` was.
    pub(crate) fn raise_clock(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
    ) -> Result<u64, Refusal> {
        self.belongs_to(content)?;
        in_range(now_ms)?;
        let behind_ms = self.clock_ms.saturating_sub(now_ms);
        if behind_ms > 0 {
            add(&mut self.ledger.calls_behind, 1);
            self.unseen.behind_ms = self.unseen.behind_ms.max(behind_ms);
        }
        self.clock_ms = self.clock_ms.max(now_ms);
        Ok(behind_ms)
    }

    /// How a command starts, once its own arguments have passed.
    pub(crate) fn settled(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<&mut Warrior, Refusal> {
        self.warrior(content, slot)?;
        self.settle_unreported(content, now_ms, slot..slot + 1)?;
        self.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)
    }

    /// Only the unseen report hears of it. Says how far behind the clock `now_ms` was.
    #[inline(never)]
    pub(super) fn settle_unreported(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slots: Range<usize>,
    ) -> Result<u64, Refusal> {
        let mut report = Report::default();
        self.settle_slots(content, now_ms, slots, &mut report)?;
        Ok(report.behind_ms)
    }

    fn settle_slots<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        slots: Range<usize>,
        report: &mut Report<'c>,
    ) -> Result<(), Refusal> {
        report.behind_ms = self.raise_clock(content, now_ms)?;
        self.catch_up(content, slots, report);
        Ok(())
    }

    /// Settles these slots to the kingdom's clock, into a report that has nothing for them yet.
    #[inline(never)]
    fn catch_up<'c>(
        &mut self,
        content: &Content<'c>,
        slots: Range<usize>,
        report: &mut Report<'c>,
    ) {
        for slot in slots.start..slots.end.min(WARRIORS) {
            let (Some(warrior), Some(tally), Some(conquered), Some(unseen)) = (
                self.warriors.get_mut(slot).filter(|warrior| warrior.is_present()),
                report.warriors.get_mut(slot),
                report.conquered.get_mut(slot),
                self.unseen.warriors.get_mut(slot),
            ) else {
                continue;
            };
            let gap_ms = self.clock_ms - warrior.fighter.clock_ms;
            if warrior.fighter.settle_quietly(content, self.waivers, gap_ms, tally) {
                unseen.add_timers(tally);
                report.total.add_timers(tally);
                continue;
            }
            let (seed, waivers, loot) = (self.seed, self.waivers, &mut self.unseen.loot);
            Settlement { content, seed, waivers, loot }.play(warrior, gap_ms, tally);
            let dungeon = warrior.fighter.dungeon.filter(|_| tally.conquests > 0);
            *conquered = dungeon.map(|row| content.rows(&DUNGEONS).id(row.into()));
            add(&mut self.stages_cleared, tally.kills);
            self.unseen.add(slot, tally, dungeon);
            report.total.add(tally);
        }
    }

    /// Everyone is settled, and buffs and rising count down, so only dates are left to move.
    fn shift_times_to(&mut self, clock_ms: u64) {
        let from_ms = core::mem::replace(&mut self.clock_ms, clock_ms);
        let shift = |at_ms: &mut u64| {
            *at_ms = (*at_ms + clock_ms).saturating_sub(from_ms).min(MAX_AMOUNT);
        };
        for warrior in self.warriors.iter_mut().filter(|warrior| warrior.is_present()) {
            warrior.fighter.clock_ms = clock_ms;
            warrior.history.dates_mut().for_each(shift);
        }
        for receipt in self.receipts.iter_mut().filter(|receipt| receipt.number > 0) {
            shift(&mut receipt.at_ms);
        }
    }
}

/// Builds a report where the caller wants it: it is too large to move on every poll.
#[inline(always)]
fn reported<'c>(
    fill: impl FnOnce(&mut Report<'c>) -> Result<(), Refusal>,
) -> Result<Report<'c>, Refusal> {
    let mut result = blank_report();
    if let Ok(report) = &mut result
        && let Err(refusal) = fill(report)
    {
        result = Err(refusal);
    }
    result
}

#[cfg_attr(target_os = "none", inline(never))]
fn blank_report<'c>() -> Result<Report<'c>, Refusal> {
    Ok(Report::default())
}
