//! Where everything came from and went.

use super::flow::GoldFlow;
use crate::amount::{Amount, Balance};
use crate::battle::terms::{Discarded, Tally, add, sums};

sums! {
    /// Lifetime figures for support. Below the ceiling, the items that were looted are those collected
    /// and those in the sacks. So is the gold, unless it was granted to a sack, spent from one or lost in a
    /// prestige; the gold collected is the summary's `gold_earned`.
    pub struct Ledger {
        /// Gold that kills have put in sacks.
        pub gold_looted: Amount,
        /// Items that have entered sacks.
        pub drops_looted: u64,
        /// Items that have left sacks, for the bag or the host.
        pub drops_collected: u64,
        /// Warriors' time that earned nothing.
        pub discarded: Discarded,
        /// Time played by `skip`.
        pub skipped_ms: u64,
        /// Calls whose `now_ms` was behind the kingdom's clock.
        pub calls_behind: u64,
        /// Calls of `rebase_clock`.
        pub rebases: u64,
        /// Receipts issued, which is also the last one's number.
        pub receipts: u64,
        /// Foods eaten that the host supplied.
        pub host_foods: u64,
    }
}

impl Ledger {
    /// `looted` is its gold, in full.
    pub(crate) fn take_in(&mut self, looted: &mut Balance, (tally, gold): (&Tally, &GoldFlow)) {
        *looted = looted.plus(gold.earned);
        self.gold_looted = looted.amount();
        add(&mut self.drops_looted, tally.drops);
        self.discarded.add(&tally.discarded);
    }
}
