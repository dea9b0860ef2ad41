//! How far a run has come, and how far it can go before something changes.

use crate::wide::wide_quotient;

/// All that adds up in a run, or in a part of one.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub ms: u64,
    pub down_ms: u64,
    pub kills: u64,
    pub falls: u64,
    /// Those that meals healed too.
    pub wounds: u128,
    /// In ten-thousandths, as gold is.
    pub xp: u128,
    pub gold: u128,
}

/// The totals at which a run stops going as it has. Whichever is reached first is the next change.
#[derive(Default)]
pub(super) struct NextChange {
    /// A buff's or an event's edge, the offline cap, or the end.
    pub ms: u64,
    /// The fall cap.
    pub falls: u64,
    /// His last meal or, without one, his fall.
    pub wounds: u128,
    /// His next level.
    pub xp: u128,
}

impl NextChange {
    pub(super) fn ends_run(&self, now: &Totals) -> bool {
        now.ms == self.ms || now.falls == self.falls
    }

    /// How often `each` can be added to `now`. It stops short of any change, and of the run's last
    /// instant, at which a wall is judged by the next buff.
    pub(super) fn times_before(&self, now: &Totals, each: &Totals) -> u64 {
        let by_ms = (self.ms - now.ms).saturating_sub(1) / each.ms.max(1);
        let by_falls = (self.falls - now.falls).checked_div(each.falls).unwrap_or(u64::MAX);
        let short_of = |left: u128, each| wide_quotient(left - 1, each).unwrap_or(u128::MAX);
        let by_wounds = short_of(self.wounds - now.wounds, each.wounds);
        let by_xp = short_of(self.xp - now.xp, each.xp);
        by_wounds.min(by_xp).min(by_ms.min(by_falls).into()) as u64
    }
}
