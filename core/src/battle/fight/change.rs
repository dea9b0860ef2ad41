//! How far a run has come, and how far it can go before something changes.

use crate::amount::{Balance, quotient_and_rest};
use crate::battle::state::Fighter;

/// All that adds up in a run, or in a part of one, and that the fighter does not hold himself.
#[derive(Clone, Copy, Default)]
pub(super) struct Totals {
    pub ms: u64,
    pub down_ms: u64,
    pub kills: u64,
    pub falls: u64,
    pub timeouts: u64,
    /// The rest stages that he has entered.
    pub rests: u64,
    /// In ten-thousandths.
    pub xp: u128,
}

/// What one turn of something that repeats comes to.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub totals: Totals,
    /// Those that meals heal too.
    pub wounds: u128,
    /// The digits that it adds to his purse.
    pub gold: u128,
}

/// Where a run stops going as it has. Whichever is reached first is the next change, and so is his last
/// meal or, without one, his fall.
#[derive(Default)]
pub(super) struct NextChange {
    /// A buff's or an event's edge, the offline cap, or the end.
    pub ms: u64,
    /// The fall cap.
    pub falls: u64,
    /// His next level.
    pub xp: u128,
    /// The purse at which he buys, or at which its last digit moves.
    pub gold: Option<Balance>,
}

impl NextChange {
    pub(super) fn ends_run(&self, now: &Totals) -> bool {
        now.ms == self.ms || now.falls == self.falls
    }

    /// How often `each` can be added, up to `most`. It stops short of any change, and of the run's last
    /// instant, at which a wall is judged by the next buff.
    pub(super) fn times_before(
        &self,
        (now, fighter): (&Totals, &Fighter),
        each: &Step,
        most: u64,
    ) -> u64 {
        let mut times = most.min((self.ms - now.ms).saturating_sub(1) / each.totals.ms.max(1));
        let mut short_of = |left: u128, each: u128| {
            if each > 0 {
                times = quotient_and_rest(left.saturating_sub(1), each).0.min(times.into()) as u64;
            }
        };
        short_of(u128::from(self.falls - now.falls) + 1, each.totals.falls.into());
        short_of(fighter.endurance(), each.wounds);
        short_of(self.xp - now.xp, each.totals.xp);
        short_of(self.gold.map_or(u128::MAX, |gold| fighter.purse.digits_to(gold)), each.gold);
        times
    }
}
