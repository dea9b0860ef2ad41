//! A tally's gold, in sums that are wide enough to add up over any number of settlements.

use serde::{Deserialize, Serialize};

use crate::amount::Balance;
use crate::battle::terms::Tally;

/// What entered a sack, and what a standing order spent of it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GoldFlow {
    /// Before spending.
    pub earned: Balance,
    /// On ranks.
    pub spent: Balance,
}

impl GoldFlow {
    pub(crate) const NONE: Self = Self { earned: Balance::ZERO, spent: Balance::ZERO };

    /// Takes in more, and shows the sums in the tally that they belong to.
    pub(crate) fn add(&mut self, more: &Self, tally: &mut Tally) {
        *self = Self { earned: self.earned.plus(more.earned), spent: self.spent.plus(more.spent) };
        self.show_in(tally);
    }

    pub(crate) fn show_in(&self, tally: &mut Tally) {
        (tally.gold, tally.gold_spent) = (self.earned.amount(), self.spent.amount());
    }
}
