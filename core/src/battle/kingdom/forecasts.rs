//! What will happen, and what would. Each call plays a copy of the warrior by the same rules.

use super::room::Kingdom;
use crate::Content;
use crate::battle::fight::{Calendar, Forecast, Loot, Rehearsal, Trip};
use crate::battle::state::Room;
use crate::battle::terms::{Refusal, Stack, Tally, in_range};

impl<R: Room + ?Sized> Kingdom<R> {
    /// A warrior's next events after his last settlement, for timers and push notifications.
    pub fn forecast(&self, content: &Content<'_>, slot: usize) -> Result<Forecast, Refusal> {
        Ok(Forecast::of(self.gates(content, slot), self.state.warrior(content, slot)?))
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
        self.rehearse(content, slot, Some(dungeon), span_ms, &mut earned)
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
        self.rehearse(content, slot, None, span_ms, &mut earned)
    }

    /// Without a dungeon to send him to, it is a skip.
    fn rehearse<'c>(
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
        let trip = Trip::new(content, warrior, span_ms, calendar);
        Ok(Rehearsal { gates, loot, fighter: &fighter, trip }.play(content, earned))
    }
}
