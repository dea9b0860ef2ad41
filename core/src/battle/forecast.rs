//! What will happen if the host leaves a warrior alone. It plays a copy of him by the same rules.

use super::amount::in_range;
use super::goods::{Goods, Items};
use super::run::Run;
use super::settlement::Settlement;
use super::{Kingdom, Refusal, Stack, Tally};
use crate::Content;
use crate::limits::MAX_AMOUNT;

/// The exact instant of each next event, caps aside; `None` for never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Forecast {
    /// His next kill.
    pub kill_at_ms: Option<u64>,
    /// His next fall.
    pub fall_at_ms: Option<u64>,
    /// When he gets up: from where he lies, or else after his next fall.
    pub rise_at_ms: Option<u64>,
    /// The next kill that raises his record.
    pub first_clear_at_ms: Option<u64>,
    /// The first clear of his dungeon's last stage.
    pub conquest_at_ms: Option<u64>,
}

impl Kingdom {
    /// A warrior's next events after his last settlement, for timers and push notifications.
    pub fn forecast(&self, content: &Content<'_>, slot: usize) -> Result<Forecast, Refusal> {
        let now = &self.warrior(content, slot)?.fighter;
        let (mut fighter, mut forecast) = (*now, Forecast::default());
        if let Ok(dungeon) = fighter.battlefield(content, self.waivers) {
            while fighter.clock_ms < MAX_AMOUNT {
                let left_ms = MAX_AMOUNT - fighter.clock_ms;
                let mut run = Run::new(content, &mut fighter, dungeon, left_ms, u64::MAX);
                run.play();
                let Forecast { kill_at_ms, fall_at_ms, first_clear_at_ms, conquest_at_ms, .. } =
                    &mut forecast;
                *kill_at_ms = kill_at_ms.or(run.outcome.kills.first());
                *fall_at_ms = fall_at_ms.or(run.outcome.falls.first());
                *first_clear_at_ms = first_clear_at_ms.or(run.outcome.first_clears.first());
                *conquest_at_ms = conquest_at_ms.or(run.conquest_at_ms());
            }
        }
        let rise_at_ms = if now.is_down() {
            Some(now.clock_ms + now.down_left_ms)
        } else {
            forecast.fall_at_ms.map(|at_ms| at_ms + now.recovery_ms(content))
        };
        Ok(Forecast { rise_at_ms: rise_at_ms.filter(|&at_ms| at_ms <= MAX_AMOUNT), ..forecast })
    }

    /// What dispatching a warrior as of his last settlement, and settling once `span_ms` later,
    /// would report. Caps apply, and it is refused as the dispatch would be.
    pub fn forecast_yield(
        &self,
        content: &Content<'_>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
    ) -> Result<Tally, Refusal> {
        self.forecast_yield_itemized(content, slot, dungeon, span_ms, |_| {})
    }

    /// [`Self::forecast_yield`], also telling `earned` the loot, one item at a time.
    pub fn forecast_yield_itemized<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
        earned: impl FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        let mut loot = Items::NONE;
        let tally = self.rehearse(content, slot, dungeon, span_ms, &mut loot)?;
        loot.stacks(content).for_each(earned);
        Ok(tally)
    }

    #[inline(never)]
    fn rehearse(
        &self,
        content: &Content<'_>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
        loot: &mut Items,
    ) -> Result<Tally, Refusal> {
        in_range(span_ms)?;
        let dungeon = self.dungeon_row(content, dungeon)?;
        let mut warrior = self.warrior(content, slot)?.clone();
        warrior.fighter.dispatch(content, self.waivers, dungeon)?;
        warrior.sack = Goods::NONE;
        let (seed, waivers, mut tally) = (self.seed, self.waivers, Tally::NONE);
        Settlement { content, seed, waivers, loot }.play(&mut warrior, span_ms, &mut tally);
        Ok(tally)
    }
}
