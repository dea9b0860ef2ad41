//! The entries that are plain figures, to and from what the kingdom holds.

use super::entry::*;
use crate::battle::{Discarded, LastReceipt, Ledger, State, Tally};

impl KingdomEntry {
    pub(super) fn new(state: &State, revision: u64) -> Self {
        Self {
            revision: Amount(revision),
            fingerprint: state.fingerprint,
            seed: state.seed,
            clock_ms: Amount(state.clock_ms),
            recruits: state.recruits,
            gold: Amount(state.gold),
            gold_earned: Amount(state.gold_earned),
            stages_cleared: Amount(state.stages_cleared),
            reports_acknowledged: Amount(state.unseen.acknowledged),
            unseen_behind_ms: Amount(state.unseen.behind_ms),
        }
    }

    pub(super) fn restore(&self, state: &mut State) {
        state.clock_ms = self.clock_ms.0;
        state.recruits = self.recruits;
        state.gold = self.gold.0;
        state.gold_earned = self.gold_earned.0;
        state.stages_cleared = self.stages_cleared.0;
        state.unseen.acknowledged = self.reports_acknowledged.0;
        state.unseen.behind_ms = self.unseen_behind_ms.0;
    }
}

impl ReceiptEntry {
    pub(super) fn new(slot: Slot, receipt: &LastReceipt) -> Self {
        let LastReceipt { number, at_ms, tag, for_host, gold } = *receipt;
        Self {
            slot,
            number: Amount(number),
            at_ms: Amount(at_ms),
            tag,
            for_host,
            gold: Amount(gold),
        }
    }

    pub(super) fn receipt(&self) -> LastReceipt {
        let Self { number, at_ms, tag, for_host, gold, .. } = *self;
        LastReceipt { number: number.0, at_ms: at_ms.0, tag, for_host, gold: gold.0 }
    }
}

impl LedgerEntry {
    pub(super) fn new(ledger: &Ledger) -> Self {
        Self {
            gold_looted: Amount(ledger.gold_looted),
            drops_looted: Amount(ledger.drops_looted),
            drops_collected: Amount(ledger.drops_collected),
            discarded: DiscardedEntry::new(&ledger.discarded),
            skipped_ms: Amount(ledger.skipped_ms),
            calls_behind: Amount(ledger.calls_behind),
            rebases: Amount(ledger.rebases),
            receipts: Amount(ledger.receipts),
            host_foods: Amount(ledger.host_foods),
        }
    }

    pub(super) fn ledger(&self) -> Ledger {
        Ledger {
            gold_looted: self.gold_looted.0,
            drops_looted: self.drops_looted.0,
            drops_collected: self.drops_collected.0,
            discarded: self.discarded.discarded(),
            skipped_ms: self.skipped_ms.0,
            calls_behind: self.calls_behind.0,
            rebases: self.rebases.0,
            receipts: self.receipts.0,
            host_foods: self.host_foods.0,
        }
    }
}

impl<'a> UnseenEntry<'a> {
    pub(super) fn new(slot: Option<Slot>, conquered: Option<Id<'a>>, tally: &Tally) -> Self {
        Self {
            slot,
            conquered,
            kills: Amount(tally.kills),
            first_clears: tally.first_clears,
            conquests: tally.conquests,
            falls: Amount(tally.falls),
            gold: Amount(tally.gold),
            drops: Amount(tally.drops),
            fought_ms: Amount(tally.fought_ms),
            down_ms: Amount(tally.down_ms),
            discarded: DiscardedEntry::new(&tally.discarded),
            atk_buff_ms: Amount(tally.atk_buff_ms),
            loot_buff_ms: Amount(tally.loot_buff_ms),
        }
    }

    pub(super) fn tally(&self) -> Tally {
        Tally {
            kills: self.kills.0,
            first_clears: self.first_clears,
            conquests: self.conquests,
            falls: self.falls.0,
            gold: self.gold.0,
            drops: self.drops.0,
            fought_ms: self.fought_ms.0,
            down_ms: self.down_ms.0,
            discarded: self.discarded.discarded(),
            atk_buff_ms: self.atk_buff_ms.0,
            loot_buff_ms: self.loot_buff_ms.0,
            ..Tally::NONE
        }
    }
}

impl DiscardedEntry {
    pub(super) fn new(discarded: &Discarded) -> Self {
        Self {
            idle_ms: Amount(discarded.idle_ms),
            unreached_ms: Amount(discarded.unreached_ms),
            gated_ms: Amount(discarded.gated_ms),
            fall_cap_ms: Amount(discarded.fall_cap_ms),
            offline_cap_ms: Amount(discarded.offline_cap_ms),
        }
    }

    pub(super) fn discarded(&self) -> Discarded {
        Discarded {
            idle_ms: self.idle_ms.0,
            unreached_ms: self.unreached_ms.0,
            gated_ms: self.gated_ms.0,
            fall_cap_ms: self.fall_cap_ms.0,
            offline_cap_ms: self.offline_cap_ms.0,
        }
    }
}
