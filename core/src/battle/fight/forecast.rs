//! When things will happen if the host leaves a warrior alone. It plays a copy of him by the same rules.

use super::admission::Gates;
use super::gap::{Calendar, Gap};
use super::run::Milestone::{
    Conquest, Fall, FirstClear, Kill, LastMeal, Level, NewFloor, Purse, TimeOut,
};
use crate::Amount;
use crate::battle::state::Warrior;
use crate::battle::terms::Tally;
use crate::limits::MAX_AMOUNT;

/// The exact instant of each next event, caps aside; `None` for never, or for not within the horizon.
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
    /// When he next reaches a floor for the first time.
    pub floor_at_ms: Option<u64>,
    /// When a stage's time limit next runs out.
    pub timeout_at_ms: Option<u64>,
}

impl Forecast {
    /// Plays no further than the last answer or the horizon. Only playing can show that one never comes.
    pub(crate) fn of(gates: Gates<'_>, warrior: &Warrior, horizon_ms: u64) -> Self {
        let (content, now) = (gates.content, &warrior.fighter);
        let horizon_ms = horizon_ms.min(MAX_AMOUNT - now.clock_ms);
        let in_time = |at_ms: u64| Some(at_ms).filter(|&at_ms| at_ms <= now.clock_ms + horizon_ms);
        let rise_at_ms = in_time(now.clock_ms + now.down_left_ms).filter(|_| now.is_down());
        let mut next = Self { rise_at_ms, ..Self::default() };
        if now.may_fight(gates).is_err() {
            return next;
        }

        let gap = Gap::new(content, warrior, horizon_ms, Calendar::Followed);
        let dungeon = now.stage.dungeon();
        let has_new_ground = now.count_in(gates, dungeon).cleared < content.end_of(dungeon)
            || gap.may_move_on
                && !content.is_side(dungeon)
                && !content.is_side(now.record.dungeon());
        let mut questions = [
            (Kill, true, &mut next.kill_at_ms),
            (Fall, true, &mut next.fall_at_ms),
            (FirstClear, has_new_ground, &mut next.first_clear_at_ms),
            (Conquest, has_new_ground, &mut next.conquest_at_ms),
            (Level, content.can_rise_from(now.level), &mut next.level_at_ms),
            (LastMeal, now.provisions.meals > 0, &mut next.last_meal_at_ms),
            (NewFloor, has_new_ground && content.has_floors(), &mut next.floor_at_ms),
            (TimeOut, content.has_floors(), &mut next.timeout_at_ms),
        ];
        let (mut fighter, mut tally) = (*now, Tally::NONE);
        let mut runs = gap.runs(&mut fighter, &mut tally);
        runs.trail.awaited = questions.iter().map(|it| if it.1 { it.0 as u16 } else { 0 }).sum();

        // He plays through the caps. The one on time is known; the one on falls may come before it.
        let mut cap_at_ms = now.clock_ms + gap.fought_cap_ms;
        let mut awaits_cap = gap.fall_cap < u64::MAX;
        runs.rehearse(gates, |runs, shop| {
            while awaits_cap || runs.trail.awaited != 0 {
                if !awaits_cap {
                    runs.gap.lift_caps();
                }
                let (awaited, has_stopped) =
                    (runs.trail.awaited, runs.next(gates, shop.reborrow()).is_none());
                for (milestone, _, answer) in &mut questions {
                    if (awaited ^ runs.trail.awaited) & *milestone as u16 != 0 {
                        **answer = Some(runs.fighter.clock_ms);
                    }
                }
                if runs.tally.falls == runs.gap.fall_cap {
                    cap_at_ms = runs.fighter.clock_ms;
                }
                if has_stopped && !core::mem::take(&mut awaits_cap) {
                    break;
                }
            }
        });
        if !now.is_down() {
            next.rise_at_ms = next.fall_at_ms.and_then(|at| in_time(at + now.recovery_ms(content)));
        }
        Self { cap_at_ms: in_time(cap_at_ms), ..next }
    }

    /// When his sack will hold this much gold if he buys nothing, caps aside.
    pub(crate) fn of_gold(
        gates: Gates<'_>,
        warrior: &Warrior,
        gold: Amount,
        horizon_ms: u64,
    ) -> Option<u64> {
        let (mut fighter, mut tally) = (warrior.fighter, Tally::NONE);
        if fighter.purse >= gold.into() {
            return Some(fighter.clock_ms);
        }
        fighter.cheapest = Default::default();
        let horizon_ms = horizon_ms.min(MAX_AMOUNT - fighter.clock_ms);
        let mut runs = Gap::new(gates.content, warrior, horizon_ms, Calendar::Followed)
            .runs(&mut fighter, &mut tally);
        runs.gap.lift_caps();
        (runs.trail.awaited, runs.trail.awaited_purse) = (Purse as u16, Some(gold));
        while runs.trail.awaited != 0 {
            runs.next(gates, Default::default())?;
        }
        Some(runs.fighter.clock_ms)
    }
}
