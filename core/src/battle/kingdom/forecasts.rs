//! What will happen, and what would. Each call plays a copy of the warrior by the same rules.

use super::room::Kingdom;
use crate::battle::fight::{Calendar, Forecast, Gap, Loot};
use crate::battle::state::Room;
use crate::battle::terms::{Refusal, Stack, Tally, add, in_range};
use crate::content::schema::ITEMS;
use crate::limits::MAX_AMOUNT;
use crate::{Amount, Content};

impl<R: Room + ?Sized> Kingdom<R> {
    /// A warrior's next events after his last settlement, for timers and push notifications.
    ///
    /// It plays every floor and rank up to its last answer. In an endless game, use
    /// [`Self::forecast_within`].
    pub fn forecast(&self, content: &Content<'_>, slot: usize) -> Result<Forecast, Refusal> {
        self.forecast_within(content, slot, MAX_AMOUNT)
    }

    /// [`Self::forecast`] for so long after his last settlement, and no longer. What has not happened
    /// by then is `None`.
    pub fn forecast_within(
        &self,
        content: &Content<'_>,
        slot: usize,
        horizon_ms: u64,
    ) -> Result<Forecast, Refusal> {
        in_range(horizon_ms)?;
        Ok(Forecast::of(self.gates(content, slot), self.state.warrior(content, slot)?, horizon_ms))
    }

    /// The instant at which a warrior's sack will hold this much gold if he buys nothing, caps aside. It
    /// is his last settlement if it does already, and `None` if it will not within the horizon.
    pub fn forecast_gold(
        &self,
        content: &Content<'_>,
        slot: usize,
        gold: impl Into<Amount>,
        horizon_ms: u64,
    ) -> Result<Option<u64>, Refusal> {
        in_range(horizon_ms)?;
        let warrior = self.state.warrior(content, slot)?;
        Ok(Forecast::of_gold(self.gates(content, slot), warrior, gold.into(), horizon_ms))
    }

    /// What dispatching a warrior as of his last settlement, and settling once `span_ms` later,
    /// would report. Caps and events apply, and it is refused as the dispatch would be.
    pub fn forecast_yield(
        &self,
        content: &Content<'_>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
    ) -> Result<Tally, Refusal> {
        self.forecast_yield_itemized(content, slot, dungeon, span_ms, |_| {})
    }

    /// [`Self::forecast_yield`], also telling `earned` the loot. Where the content has more than 64
    /// items, it may hear of one more than once.
    pub fn forecast_yield_itemized<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
        mut earned: impl FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        self.preview(content, slot, Some(dungeon), span_ms, &mut earned)
    }

    /// What [`Self::skip`] would report for a warrior, as of his last settlement. It differs from
    /// waiting only by events.
    pub fn forecast_skip(
        &self,
        content: &Content<'_>,
        slot: usize,
        span_ms: u64,
    ) -> Result<Tally, Refusal> {
        self.forecast_skip_itemized(content, slot, span_ms, |_| {})
    }

    /// [`Self::forecast_skip`], also telling `earned` the loot as
    /// [`Self::forecast_yield_itemized`] does.
    pub fn forecast_skip_itemized<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        span_ms: u64,
        mut earned: impl FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        self.preview(content, slot, None, span_ms, &mut earned)
    }

    /// A slot's warrior as settling him at `now_ms` would leave him.
    #[inline(never)]
    #[cfg(feature = "launch")]
    pub(crate) fn settled_copy(
        &self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<crate::battle::Fighter, Refusal> {
        in_range(now_ms)?;
        let warrior = self.state.warrior(content, slot)?;
        let mut copy = warrior.fighter;
        let gap_ms = self.state.clock_ms.max(now_ms) - copy.clock_ms;
        let gap = Gap::new(content, warrior, gap_ms, Calendar::Followed);
        gap.pass(self.gates(content, slot), &mut copy);
        Ok(copy)
    }

    /// Without a dungeon to send him to, it is a skip.
    fn preview<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        dungeon: Option<&str>,
        span_ms: u64,
        earned: &mut dyn FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        in_range(span_ms)?;
        let dungeon = dungeon.map(|id| self.state.dungeon_row(content, id)).transpose()?;
        let (warrior, gates) = (self.state.warrior(content, slot)?, self.gates(content, slot));
        let mut fighter = warrior.fighter;
        let calendar = match dungeon {
            Some(dungeon) => fighter.dispatch(gates, dungeon).map(|()| Calendar::Followed)?,
            None => Calendar::SkippedFrom(fighter.clock_ms),
        };
        let loot = Loot { content, seed: self.state.seed, serial: warrior.serial };
        let mut tell = |item, count| {
            if count > 0 {
                earned(Stack::new(content.rows(&ITEMS).id(item), count));
            }
        };
        // The first items are summed here, so that each is named once and in order.
        let mut sums = [0; 64];
        let found = &mut |item: usize, count| match sums.get_mut(item) {
            Some(sum) => add(sum, count),
            None => tell(item, count),
        };
        let gap = Gap::new(content, warrior, span_ms, calendar);
        let tally = gap.preview(gates, &fighter, loot, found);
        sums.iter().enumerate().for_each(|(item, &sum)| tell(item, sum));
        Ok(tally)
    }
}
