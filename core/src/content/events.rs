//! Events: spans of the host's clock in which kills pay otherwise.

use super::Content;
use super::rows::Row;
use super::schema::{EVENTS, at};

/// One event. It covers the kills after `start_ms`, and up to `end_ms` inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct TimedEvent<'c> {
    /// Its stable id.
    pub id: &'c str,
    /// The designer's name for it.
    pub name: &'c str,
    /// In Unix milliseconds.
    pub start_ms: u64,
    /// In Unix milliseconds.
    pub end_ms: u64,
    /// Scales each kill's gold.
    pub gold_percent: u32,
    /// Scales each kill's XP.
    pub xp_percent: u32,
    /// Scales each kill's draws of loot.
    pub drops_percent: u32,
}

/// The percents of an event, or 100 each.
#[derive(Clone, Copy)]
pub(crate) struct Rates {
    pub gold_percent: u32,
    pub xp_percent: u32,
    pub drops_percent: u32,
}

impl Rates {
    pub(crate) const USUAL: Self = Self { gold_percent: 100, xp_percent: 100, drops_percent: 100 };

    fn of(event: Row<'_>) -> Self {
        let [gold_percent, xp_percent, drops_percent] =
            [at::EVENT_GOLD, at::EVENT_XP, at::EVENT_DROPS].map(|at| event.number(at) as u32);
        Self { gold_percent, xp_percent, drops_percent }
    }
}

impl<'c> Content<'c> {
    /// Every event, earliest first.
    pub fn events(&self) -> impl ExactSizeIterator<Item = TimedEvent<'c>> + Clone + use<'c> {
        self.rows(&EVENTS).iter().map(TimedEvent::of)
    }

    /// The event that is under way at `now_ms`: the one that covers the millisecond after it.
    pub fn current_event(&self, now_ms: u64) -> Option<TimedEvent<'c>> {
        self.next_to_end(now_ms).map(TimedEvent::of).filter(|event| event.start_ms <= now_ms)
    }

    /// What the millisecond after `now_ms` pays, and for how long that holds.
    pub(crate) fn rates_after(&self, now_ms: u64) -> (Rates, u64) {
        let Some(event) = self.next_to_end(now_ms) else { return (Rates::USUAL, u64::MAX) };
        match event.number(at::EVENT_START).saturating_sub(now_ms) {
            0 => (Rates::of(event), event.number(at::EVENT_END) - now_ms),
            until_start_ms => (Rates::USUAL, until_start_ms),
        }
    }

    /// What a kill at this instant pays.
    pub(crate) fn rates_at(&self, at_ms: u64) -> Rates {
        at_ms.checked_sub(1).map_or(Rates::USUAL, |before_ms| self.rates_after(before_ms).0)
    }

    fn next_to_end(&self, now_ms: u64) -> Option<Row<'c>> {
        let events = self.rows(&EVENTS);
        let ended = events.count_up_to(at::EVENT_END, now_ms);
        (ended < events.len()).then(|| events.row(ended))
    }
}

impl<'c> TimedEvent<'c> {
    fn of(row: Row<'c>) -> Self {
        let Rates { gold_percent, xp_percent, drops_percent } = Rates::of(row);
        Self {
            id: row.text(at::ID),
            name: row.text(at::NAME),
            start_ms: row.number(at::EVENT_START),
            end_ms: row.number(at::EVENT_END),
            gold_percent,
            xp_percent,
            drops_percent,
        }
    }
}
