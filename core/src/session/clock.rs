//! What a reading of the host's clock is worth, and when a timer is due.

use super::terms::Host;
use crate::battle::State;
use crate::limits::MAX_AMOUNT;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const LONG_GAP_MS: u64 = 30 * DAY_MS;
/// A device that has lost its time reads 1970 or 2000.
const YEAR_2020_MS: u64 = 1_577_836_800_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Sound,
    /// No time at all, or that of a device that has lost it.
    Failed,
    /// The first true time of a kingdom that began on a device that had none.
    FirstTrue,
    /// The clock was set ahead and corrected, or is set back.
    FarBehind,
    /// Perhaps a long absence, and perhaps a wrong clock.
    FarAhead,
}

impl Reading {
    pub(super) fn of(host: &Host, kingdom: &State) -> Self {
        let (now_ms, clock_ms) = (host.now_ms, kingdom.clock_ms);
        if now_ms > MAX_AMOUNT || now_ms < YEAR_2020_MS && clock_ms >= YEAR_2020_MS {
            Self::Failed
        } else if clock_ms.saturating_sub(now_ms) > DAY_MS {
            Self::FarBehind
        } else if !kingdom.warriors.iter().any(|warrior| warrior.is_present()) {
            // Nobody plays the gap.
            Self::Sound
        } else if host.is_system_clock && clock_ms < YEAR_2020_MS && now_ms >= YEAR_2020_MS {
            Self::FirstTrue
        } else if now_ms.saturating_sub(clock_ms) > LONG_GAP_MS {
            Self::FarAhead
        } else {
            Self::Sound
        }
    }
}

/// An interval on the game's clock or in real time, whichever passes first, so that a broken clock
/// stops no save.
#[derive(Clone, Copy, Default)]
pub(super) struct Timer {
    clock_ms: u64,
    ticks_ms: u32,
}

impl Timer {
    pub(super) fn restart(&mut self, host: &Host) {
        self.ticks_ms = host.ticks_ms;
        if host.now_ms <= MAX_AMOUNT {
            self.clock_ms = host.now_ms;
        }
    }

    pub(super) fn is_due(&self, interval_ms: Option<u64>, host: &Host) -> bool {
        let Some(interval_ms) = interval_ms else { return false };
        // A clock that was set back must not be waited for until it has caught up.
        let has_passed = host.now_ms.checked_sub(self.clock_ms).is_none_or(|ms| ms >= interval_ms);
        host.now_ms <= MAX_AMOUNT && has_passed
            || u64::from(host.ticks_ms.wrapping_sub(self.ticks_ms)) >= interval_ms
    }
}
