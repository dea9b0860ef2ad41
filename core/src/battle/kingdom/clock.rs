//! The calls that move time: settling, skipping and rebasing. The clock never runs back.

use core::ops::Range;

use super::room::Kingdom;
use crate::Content;
use crate::battle::fight::{Calendar, Gap, Gates, Loot};
use crate::battle::state::{Room, State, StoreMut, Warrior};
use crate::battle::terms::{Refusal, Report, Stack, Tally, add, in_range};
use crate::content::schema::{DUNGEONS, ITEMS};
use crate::limits::{MAX_AMOUNT, WARRIORS};

const EVERYONE: Range<usize> = 0..WARRIORS;

/// Is told a slot, an item's row and a count.
type Earned<'a> = &'a mut dyn FnMut(usize, usize, u64);

impl<R: Room + ?Sized> Kingdom<R> {
    /// Turns the time since each warrior was last settled into kills, falls, levels, gold and drops.
    ///
    /// How often this is called does not change the game, except for history lines and time that a
    /// cap of the designer's discards.
    ///
    /// # Errors
    ///
    /// [`Refusal::WrongContent`], and [`Refusal::OutOfRange`] for a time past the ceiling. A time
    /// behind the kingdom's clock is no error: it is raised to it.
    #[inline]
    pub fn settle<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| self.settle_into(content, now_ms, report))
    }

    /// [`Self::settle`] into a blank report, which spares the C ABI a copy of it on every poll.
    #[doc(hidden)]
    #[inline]
    pub fn settle_into<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        report: &mut Report<'c>,
    ) -> Result<(), Refusal> {
        self.settle_slots(content, now_ms, EVERYONE, report, &mut |_, _, _| {})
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
            self.state.warrior(content, slot)?;
            self.settle_slots(content, now_ms, slot..slot + 1, report, &mut |_, _, _| {})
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
        let items = content.rows(&ITEMS);
        let earned = &mut |slot, item, count| earned(slot, Stack::new(items.id(item), count));
        reported(|report| self.settle_slots(content, now_ms, EVERYONE, report, earned))
    }

    /// Settles to `now_ms`, plays `span_ms` more at once, and leaves the clock at `now_ms`.
    ///
    /// It is the same as waiting, so buffs run down and caps apply, but for events: the one under way
    /// at `now_ms` pays until its own end, and no later one counts. The report covers the skipped span.
    #[inline]
    pub fn skip<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        span_ms: u64,
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| {
            in_range(span_ms)?;
            report.behind_ms = self.settle_unreported(content, now_ms, EVERYONE)?;
            let (state, store) = self.parts();
            let (clock_ms, calendar) = (state.clock_ms, Calendar::SkippedFrom(state.clock_ms));
            state.clock_ms += span_ms;
            state.catch_up(store, content, (EVERYONE, calendar), report, &mut |_, _, _| {});
            state.shift_times_to(clock_ms);
            add(&mut state.ledger.skipped_ms, span_ms);
            self.act("skip", &[span_ms]);
            Ok(())
        })
    }

    /// Settles everyone to the kingdom's clock, then shifts every stored time so that the clock
    /// reads `now_ms`: the way out after a device's clock was set far ahead and corrected. Events
    /// keep their dates.
    ///
    /// It takes nothing back, so a host that calls it by itself lets players farm the clock.
    pub fn rebase_clock(&mut self, content: &Content<'_>, now_ms: u64) -> Result<(), Refusal> {
        self.shift_clock(content, now_ms)?;
        self.act("rebase_clock", &[]);
        Ok(())
    }

    /// [`Self::rebase_clock`] that is no act of the player's.
    pub(crate) fn shift_clock(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        in_range(now_ms)?;
        self.settle_unreported(content, self.state.clock_ms, EVERYONE)?;
        self.state.shift_times_to(now_ms);
        add(&mut self.state.ledger.rebases, 1);
        Ok(())
    }

    /// How a command starts, once its own arguments have passed.
    pub(crate) fn settled(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(&mut Warrior, StoreMut<'_>), Refusal> {
        self.state.warrior(content, slot)?;
        self.settle_unreported(content, now_ms, slot..slot + 1)?;
        let (state, store) = self.parts();
        let warrior = state.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)?;
        warrior.lull.0 = None;
        Ok((warrior, store))
    }

    /// Readies a warrior who has just been loaded for his first poll.
    pub(crate) fn wake(&mut self, content: &Content<'_>, slot: usize) {
        self.follow_order(content, slot);
        let (state, store) = self.parts();
        if let Some(warrior) = state.warriors.get_mut(slot) {
            warrior.find_lull(Gates { content, store: store.read(), slot });
        }
    }

    /// Only the unseen report hears of it. Says how far behind the clock `now_ms` was.
    pub(super) fn settle_unreported(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slots: Range<usize>,
    ) -> Result<u64, Refusal> {
        let mut report = Report::default();
        self.settle_slots(content, now_ms, slots, &mut report, &mut |_, _, _| {})?;
        Ok(report.behind_ms)
    }

    fn settle_slots<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        slots: Range<usize>,
        report: &mut Report<'c>,
        earned: Earned<'_>,
    ) -> Result<(), Refusal> {
        let (state, store) = self.parts();
        report.behind_ms = state.raise_clock(content, now_ms)?;
        state.catch_up(store, content, (slots, Calendar::Followed), report, earned);
        Ok(())
    }
}

impl State {
    /// Brings the clock up to `now_ms`, and says how far behind it `now_ms` was.
    pub(super) fn raise_clock(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
    ) -> Result<u64, Refusal> {
        self.belongs_to(content)?;
        in_range(now_ms)?;
        let behind_ms = self.clock_ms.saturating_sub(now_ms);
        if behind_ms > 0 {
            add(&mut self.ledger.calls_behind, 1);
            // A session tells of its clock at once, and not in the next welcome.
            if self.watch.under_ms == 0 {
                self.unseen.behind_ms = self.unseen.behind_ms.max(behind_ms);
            }
        }
        self.clock_ms = self.clock_ms.max(now_ms);
        Ok(behind_ms)
    }

    /// Settles these slots to the kingdom's clock, into a report that has nothing for them yet.
    fn catch_up<'c>(
        &mut self,
        mut store: StoreMut<'_>,
        content: &Content<'c>,
        (slots, calendar): (Range<usize>, Calendar),
        report: &mut Report<'c>,
        earned: Earned<'_>,
    ) {
        let mut quiet = Tally::NONE;
        for slot in slots.start..slots.end.min(WARRIORS) {
            let (Some(warrior), Some(tally), Some(unseen)) = (
                self.warriors.get_mut(slot).filter(|warrior| warrior.is_present()),
                report.warriors.get_mut(slot),
                self.unseen.warriors.get_mut(slot),
            ) else {
                continue;
            };
            let gap_ms = self.clock_ms - warrior.fighter.clock_ms;
            let gates = Gates { content, store: store.read(), slot };
            if warrior.settle_quietly(gates, gap_ms, tally) {
                match self.watch.of(slot, gap_ms) {
                    None => unseen.add_quiet(tally),
                    Some(watched) if tally.meals > 0 => watched.add(warrior.serial, tally, None),
                    Some(_) => {}
                }
                // No cap lets a quiet gap be long enough for six of them to overflow.
                quiet.fought_ms += tally.fought_ms;
                for (sum, ms) in quiet.buff_ms_mut().into_iter().zip(tally.buff_ms_mut()) {
                    *sum += *ms;
                }
                quiet.meals += tally.meals;
                continue;
            }
            let gap = Gap::new(content, warrior, gap_ms, calendar);
            self.settle_gap(store.reborrow(), content, (slot, gap), report, earned);
        }
        report.total.add_quiet(&quiet);
        add(&mut self.fought_ms, report.total.active_ms());
    }

    /// Plays one warrior's gap into the report, and into the news of a session or the unseen report.
    pub(super) fn settle_gap<'c>(
        &mut self,
        mut store: StoreMut<'_>,
        content: &Content<'c>,
        (slot, gap): (usize, Gap),
        report: &mut Report<'c>,
        earned: Earned<'_>,
    ) {
        let (Some(warrior), Some(tally), Some(conquered)) = (
            self.warriors.get_mut(slot),
            report.warriors.get_mut(slot),
            report.conquered.get_mut(slot),
        ) else {
            return;
        };
        let watched = self.watch.of(slot, gap.ms);
        let is_unseen = watched.is_none();
        let loot = Loot { content, seed: self.seed, serial: warrior.serial };
        let earned = &mut |item, count| earned(slot, item, count);
        let (gold, dungeon) =
            gap.settle((slot, warrior), (store.reborrow(), is_unseen), loot, tally, earned);
        warrior.find_lull(Gates { content, store: store.read(), slot });
        *conquered = dungeon.map(|row| content.rows(&DUNGEONS).id(row.into()));
        add(&mut self.stages_cleared, tally.kills);
        if let Some(watched) = watched {
            watched.add(warrior.serial, tally, dungeon);
            self.enter_in_ledger((tally, &gold));
        } else {
            self.unseen.add(Some(slot), (tally, &gold), dungeon);
        }
        report.total.add(tally);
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
#[inline]
pub(super) fn reported<'c>(
    fill: impl FnOnce(&mut Report<'c>) -> Result<(), Refusal>,
) -> Result<Report<'c>, Refusal> {
    let mut result = Ok(Report::default());
    if let Ok(report) = &mut result
        && let Err(refusal) = fill(report)
    {
        result = Err(refusal);
    }
    result
}
