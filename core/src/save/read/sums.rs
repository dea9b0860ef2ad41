//! What a kingdom gave when it was saved, worked out without its content.

use super::saved::Saved;
use crate::amount::Balance;
use crate::battle::{Accumulated, Ledger, Unseen};
use crate::limits::WARRIORS;
use crate::save::format::{Entry, Id, Slot};

impl<'s> Saved<'s> {
    /// What [`crate::Kingdom::peek`] gave when it was saved.
    pub fn unseen(&self) -> Unseen<'s> {
        let (unseen, conquered) = self.accumulated();
        unseen.view(conquered)
    }

    fn accumulated(&self) -> (Accumulated, [Option<&'s str>; WARRIORS]) {
        let (mut unseen, mut conquered) = (Accumulated::EMPTY, [None; WARRIORS]);
        for entry in self.entries() {
            match entry {
                Entry::Kingdom(kingdom) => {
                    unseen.acknowledged = kingdom.reports_acknowledged.0;
                    unseen.behind_ms = kingdom.unseen_behind_ms.0;
                }
                Entry::Unseen(saved) => {
                    let slot = saved.slot.map(Slot::index);
                    unseen.add(slot, (&saved.tally.values, &saved.gold), None);
                    if let Some(dungeon) = slot.and_then(|slot| conquered.get_mut(slot)) {
                        *dungeon = saved.conquered.map(Id::text);
                    }
                }
                Entry::Away(earlier_ms) => unseen.earlier_ms = earlier_ms.map(|ms| ms.0),
                _ => {}
            }
        }
        (unseen, conquered)
    }

    /// What [`crate::Kingdom::ledger`] gave when it was saved.
    pub fn ledger(&self) -> Ledger {
        let (mut ledger, mut looted) = (Ledger::NONE, Balance::ZERO);
        for entry in self.entries() {
            if let Entry::Ledger(saved, gold) = entry {
                (ledger, looted) = (saved.values, gold);
            }
        }
        let (total, gold) = self.accumulated().0.total();
        ledger.take_in(&mut looted, (&total, &gold));
        ledger
    }
}
