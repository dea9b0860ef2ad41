//! What a kingdom gave when it was saved, worked out without its content.

use super::saved::Saved;
use crate::battle::{Accumulated, Ledger, Unseen};
use crate::limits::WARRIORS;
use crate::save::format::{Entry, Id, UnseenEntry};

impl<'s> Saved<'s> {
    /// What [`crate::Kingdom::peek`] gave when it was saved.
    pub fn unseen(&self) -> Unseen<'s> {
        let (mut unseen, mut conquered) = (Accumulated::EMPTY, [None; WARRIORS]);
        for entry in self.entries() {
            match entry {
                Entry::Kingdom(kingdom) => {
                    unseen.acknowledged = kingdom.reports_acknowledged.0;
                    unseen.behind_ms = kingdom.unseen_behind_ms.0;
                }
                Entry::Unseen(saved @ UnseenEntry { slot: Some(slot), .. }) => {
                    unseen.add(slot.index(), &saved.tally.values, None);
                    if let Some(dungeon) = conquered.get_mut(slot.index()) {
                        *dungeon = saved.conquered.map(Id::text);
                    }
                }
                Entry::Unseen(saved) => unseen.dismissed = saved.tally.values,
                Entry::Away(earlier_ms) => unseen.earlier_ms = earlier_ms.map(|ms| ms.0),
                _ => {}
            }
        }
        unseen.view(conquered)
    }

    /// What [`crate::Kingdom::ledger`] gave when it was saved.
    pub fn ledger(&self) -> Ledger {
        let mut ledger = Ledger::NONE;
        for entry in self.entries() {
            if let Entry::Ledger(saved) = entry {
                ledger = saved.values;
            }
        }
        ledger.take_in(&self.unseen().report.total);
        ledger
    }
}
