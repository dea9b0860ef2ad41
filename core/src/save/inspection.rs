//! The sums that `sortie inspect` shows of a save whose content it does not have.

use super::Saved;
use super::entry::{Entry, Id, ItemEntry, UnseenEntry};
use crate::battle::{Accumulated, Ledger, Unseen};
use crate::limits::WARRIORS;

impl<'s> Saved<'s> {
    /// What [`crate::Kingdom::peek`] gave when it was saved.
    pub fn unseen(&self) -> Unseen<'s> {
        let (mut unseen, mut conquered) = (Accumulated::EMPTY, [None; WARRIORS]);
        let mut entries = self.entries();
        while let Some(entry) = entries.next() {
            match entry {
                Entry::Kingdom(kingdom) => {
                    unseen.acknowledged = kingdom.reports_acknowledged.0;
                    unseen.behind_ms = kingdom.unseen_behind_ms.0;
                }
                Entry::Unseen(saved @ UnseenEntry { slot: Some(slot), .. }) => {
                    unseen.add(slot.index(), &entries.tally(&saved), None);
                    if let Some(dungeon) = conquered.get_mut(slot.index()) {
                        *dungeon = saved.conquered.map(Id::text);
                    }
                }
                Entry::Unseen(saved) => unseen.dismissed = entries.tally(&saved),
                Entry::Away(earlier_ms) => unseen.earlier_ms = earlier_ms.map(|ms| ms.0),
                _ => {}
            }
        }
        unseen.view(conquered)
    }

    /// What [`crate::Kingdom::ledger`] gave when it was saved.
    pub fn ledger(&self) -> Ledger {
        let mut ledger = Ledger::EMPTY;
        for entry in self.entries() {
            if let Entry::Ledger(saved) = entry {
                ledger = saved.ledger();
            }
        }
        ledger.take_in(&self.unseen().report.total);
        ledger
    }
}

impl ItemEntry<'_> {
    /// How many are in the bag and the sacks.
    pub fn total(&self) -> u64 {
        self.owned().total()
    }
}
