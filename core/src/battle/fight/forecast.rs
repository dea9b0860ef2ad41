//! When things will happen if the host leaves a warrior alone. It plays a copy of him by the same rules.

use super::admission::Gates;
use super::journey::{Calendar, Journey, Trip};
use crate::battle::state::Warrior;
use crate::battle::terms::Tally;
use crate::limits::MAX_AMOUNT;

/// The exact instant of each next event, caps aside; `None` for never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Forecast {
    /// His next kill.
    pub kill_at_ms: Option<u64>,
    /// His next fall.
    pub fall_at_ms: Option<u64>,
    /// When he gets up: from where he lies, or else after his next fall.
    pub rise_at_ms: Option<u64>,
    /// His next kill on new ground.
    pub first_clear_at_ms: Option<u64>,
    /// His next first clear of a dungeon's last stage, wherever the standing order has taken him.
    pub conquest_at_ms: Option<u64>,
    /// His next level.
    pub level_at_ms: Option<u64>,
    /// When he eats the last of his provisions.
    pub last_meal_at_ms: Option<u64>,
    /// When a cap stops him, if nobody settles him first: the instant worth a push notification.
    /// Never, if he is not fighting.
    pub cap_at_ms: Option<u64>,
}

impl Forecast {
    pub(crate) fn of(gates: Gates<'_>, warrior: &Warrior) -> Self {
        let (content, now) = (gates.content, &warrior.fighter);
        // One millisecond past the ceiling, so that a cap at the ceiling itself has time to discard.
        let for_ever =
            Trip::new(content, warrior, MAX_AMOUNT + 1 - now.clock_ms, Calendar::Followed);
        let capped = Journey::unpaid(gates, &mut { *now }, for_ever);
        let is_capped = capped.discarded.fall_cap_ms > 0 || capped.discarded.offline_cap_ms > 0;
        let cap_at_ms = is_capped.then_some(now.clock_ms + capped.fought_ms + capped.down_ms);

        let (mut next, mut fighter, mut tally) = (Self::default(), *now, Tally::NONE);
        let mut journey = Journey::new(&mut fighter, for_ever.uncapped(), &mut tally);
        let note = |first: &mut Option<u64>, at_ms: Option<u64>| {
            *first = first.or(at_ms.filter(|&at_ms| at_ms <= MAX_AMOUNT));
        };
        while let Some(leg) = journey.next_leg(gates) {
            note(&mut next.kill_at_ms, leg.outcome.kills.first());
            note(&mut next.fall_at_ms, leg.outcome.falls.first());
            note(&mut next.first_clear_at_ms, leg.outcome.first_clears.first());
            note(&mut next.conquest_at_ms, leg.outcome.conquest_at_ms);
            note(&mut next.level_at_ms, leg.outcome.first_level_at_ms);
            note(&mut next.last_meal_at_ms, leg.outcome.last_meal_at_ms);
        }
        note(
            &mut next.rise_at_ms,
            match now.down_left_ms {
                0 => next.fall_at_ms.map(|at_ms| at_ms + now.recovery_ms(content)),
                left_ms => Some(now.clock_ms + left_ms),
            },
        );
        Self { cap_at_ms, ..next }
    }
}
