//! The calls that move time: settling, skipping and rebasing. The clock never runs back.

use super::amount::{add, in_range};
use super::settlement::Settlement;
use super::warrior::Warrior;
use super::{Kingdom, Refusal, Report, Stack, Tally};
use crate::Content;
use crate::content::schema::DUNGEONS;
use crate::limits::{MAX_AMOUNT, WARRIORS};

impl Kingdom {
    /// Turns the time since each warrior was last settled into kills, falls, gold and drops.
    ///
    /// How often this is called does not change the game, except for history lines and time that a
    /// cap discards. By default a warrior stops at his 40th fall in one call, which a long absence
    /// does reach; with `wipe_restart_cap` 0, absence earns exactly what watching does.
    pub fn settle<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
    ) -> Result<Report<'c>, Refusal> {
        let mut report =
            Report { behind_ms: self.raise_clock(content, now_ms)?, ..Report::default() };
        for slot in 0..WARRIORS {
            self.catch_up_into(content, slot, &mut report);
        }
        Ok(report)
    }

    /// [`Self::settle`] for one warrior.
    pub fn settle_warrior<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Report<'c>, Refusal> {
        self.warrior(content, slot)?;
        let mut report =
            Report { behind_ms: self.raise_clock(content, now_ms)?, ..Report::default() };
        self.catch_up_into(content, slot, &mut report);
        Ok(report)
    }

    /// [`Self::settle`], also telling `earned` each slot's new loot, one item at a time.
    pub fn settle_itemized<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        mut earned: impl FnMut(usize, Stack<'c>),
    ) -> Result<Report<'c>, Refusal> {
        let mut report =
            Report { behind_ms: self.raise_clock(content, now_ms)?, ..Report::default() };
        for slot in self.slots() {
            let mut items = self.warrior(content, slot)?.sack.items.clone();
            self.catch_up_into(content, slot, &mut report);
            for (count, now) in items.0.iter_mut().zip(&self.warrior(content, slot)?.sack.items.0) {
                *count = now - *count;
            }
            items.stacks(content).for_each(|stack| earned(slot, stack));
        }
        Ok(report)
    }

    /// Settles to `now_ms`, plays `span_ms` more at once, and leaves the clock at `now_ms`.
    ///
    /// It is the same as waiting: buffs run down and caps apply. The report covers the skipped span.
    pub fn skip<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        span_ms: u64,
    ) -> Result<Report<'c>, Refusal> {
        in_range(span_ms)?;
        let mut report =
            Report { behind_ms: self.raise_clock(content, now_ms)?, ..Report::default() };
        self.catch_up_all(content);
        let clock_ms = self.clock_ms;
        self.clock_ms += span_ms;
        for slot in 0..WARRIORS {
            self.catch_up_into(content, slot, &mut report);
        }
        self.shift_times_to(clock_ms);
        add(&mut self.ledger.skipped_ms, span_ms);
        Ok(report)
    }

    /// Settles everyone to the kingdom's clock, then shifts every stored time so that the clock
    /// reads `now_ms`: the way out after a device's clock was set far ahead and corrected.
    ///
    /// It takes nothing back, so a host that calls it by itself lets players farm the clock.
    pub fn rebase_clock(&mut self, content: &Content<'_>, now_ms: u64) -> Result<(), Refusal> {
        self.belongs_to(content)?;
        in_range(now_ms)?;
        self.catch_up_all(content);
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
        self.raise_clock(content, now_ms)?;
        self.catch_up(content, slot, &mut Tally::default());
        self.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)
    }

    pub(super) fn catch_up_all(&mut self, content: &Content<'_>) {
        for slot in 0..WARRIORS {
            self.catch_up(content, slot, &mut Tally::default());
        }
    }

    #[inline]
    fn catch_up_into<'c>(&mut self, content: &Content<'c>, slot: usize, report: &mut Report<'c>) {
        if let (Some(tally), Some(conquered)) =
            (report.warriors.get_mut(slot), report.conquered.get_mut(slot))
        {
            let dungeon = self.catch_up(content, slot, tally);
            *conquered = dungeon.map(|row| content.rows(&DUNGEONS).id(row.into()));
            report.total.add(tally);
        }
    }

    /// Settles one slot to the kingdom's clock, and says which dungeon was conquered.
    #[inline(never)]
    fn catch_up(&mut self, content: &Content<'_>, slot: usize, tally: &mut Tally) -> Option<u8> {
        let warrior = self.warriors.get_mut(slot).filter(|warrior| warrior.is_present())?;
        let gap_ms = self.clock_ms - warrior.fighter.clock_ms;
        let (seed, waivers, loot) = (self.seed, self.waivers, &mut self.unseen.loot);
        Settlement { content, seed, waivers, loot }.play(warrior, gap_ms, tally);
        add(&mut self.stages_cleared, tally.kills);
        let conquered = warrior.fighter.dungeon.filter(|_| tally.conquests > 0);
        self.unseen.add(slot, tally, conquered);
        conquered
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
