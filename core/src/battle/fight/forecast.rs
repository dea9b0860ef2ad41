//! When things will happen if the host leaves a warrior alone. It plays a copy of him by the same rules.

use super::admission::Gates;
use super::gap::{Calendar, Gap};
use super::run::Milestone::{Conquest, Fall, FirstClear, Kill, LastMeal, Level};
use crate::battle::state::{BuffKind, Warrior};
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
    /// Plays no further than the last answer, unless only playing can show that one never comes.
    pub(crate) fn of(gates: Gates<'_>, warrior: &Warrior) -> Self {
        let (content, now) = (gates.content, &warrior.fighter);
        let in_time = |at_ms: u64| Some(at_ms).filter(|&at_ms| at_ms <= MAX_AMOUNT);
        let rise_at_ms = in_time(now.clock_ms + now.down_left_ms).filter(|_| now.is_down());
        let mut next = Self { rise_at_ms, ..Self::default() };
        let Ok(ground) = now.battlefield(gates) else { return next };

        let gap = Gap::new(content, warrior, MAX_AMOUNT - now.clock_ms, Calendar::Followed);
        let has_new_ground = now.frontier(&ground) < ground.stages.end
            || gap.may_move_on && !ground.is_side && now.record < content.main_stage_count();
        let mut questions = [
            (Kill, true, &mut next.kill_at_ms),
            (Fall, true, &mut next.fall_at_ms),
            (FirstClear, has_new_ground, &mut next.first_clear_at_ms),
            (Conquest, has_new_ground, &mut next.conquest_at_ms),
            (Level, content.can_rise_from(now.level), &mut next.level_at_ms),
            (LastMeal, now.provisions.meals > 0, &mut next.last_meal_at_ms),
        ];
        let (mut fighter, mut tally) = (*now, Tally::NONE);
        // Gold brings no instant nearer, and boosted to the end of time it would overflow a run.
        fighter.buffs.end(BuffKind::Gold);
        let mut runs = gap.runs(&mut fighter, &mut tally);
        runs.trail.awaited = questions.iter().map(|it| if it.1 { it.0 as u8 } else { 0 }).sum();

        // He plays through the caps. The one on time is known; the one on falls may come before it.
        let mut cap_at_ms = now.clock_ms + gap.fought_cap_ms;
        let mut awaits_cap = gap.fall_cap < u64::MAX;
        while awaits_cap || runs.trail.awaited != 0 {
            if !awaits_cap {
                (runs.gap.fought_cap_ms, runs.gap.fall_cap) = (u64::MAX, u64::MAX);
            }
            let (awaited, has_stopped) = (runs.trail.awaited, runs.next(gates).is_none());
            for (milestone, _, answer) in &mut questions {
                if (awaited ^ runs.trail.awaited) & *milestone as u8 != 0 {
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
        if !now.is_down() {
            next.rise_at_ms = next.fall_at_ms.and_then(|at| in_time(at + now.recovery_ms(content)));
        }
        Self { cap_at_ms: in_time(cap_at_ms), ..next }
    }
}
