//! Where everything came from and went.

use crate::battle::terms::{Discarded, Tally, add, sums};

sums! {
    /// Lifetime figures for support. Below the ceiling, what was looted equals what was collected plus
    /// what is in the sacks; the gold collected is the summary's `gold_earned`.
    pub struct Ledger {
        /// Gold that has entered sacks.
        pub gold_looted: u64,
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
    pub(crate) fn take_in(&mut self, tally: &Tally) {
        add(&mut self.gold_looted, tally.gold);
        add(&mut self.drops_looted, tally.drops);
        self.discarded.add(&tally.discarded);
    }
}
