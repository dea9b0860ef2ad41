//! A benched warrior as a save of one slot.

use crate::battle::{Buffs, Fighter, Provisions};
use crate::limits::WARRIORS;
use crate::save::format::{BENCH, Entry, Slot, valid};
use crate::save::{SaveError, Saved};

impl Fighter {
    pub(crate) fn rest(&mut self) {
        self.recall();
        (self.buffs, self.provisions, self.advances) = (Buffs::NONE, Provisions::NONE, false);
    }
}

impl<'s> Saved<'s> {
    pub(crate) fn open_benched(benched: &'s [u8], slot: usize) -> Result<Self, SaveError> {
        let (mut saved, slot) = (Self::open_in(&BENCH, benched)?, Slot(slot.min(WARRIORS) as u8));
        valid(saved.info.warriors == 1)?;
        seat(&mut saved.warrior_records, slot);
        Ok(Self { benched_to: Some(slot), ..saved })
    }
}

impl Entry<'_> {
    /// Makes an entry of a benched warrior one of this slot, and says whether he brings it with him.
    pub(super) fn seat(&mut self, slot: Slot) -> bool {
        match self {
            Self::Warrior(warrior) => (warrior.slot, warrior.position) = (slot, None),
            Self::Dungeon(dungeon) => dungeon.waived = false,
            Self::Side(side) => {
                side.waived = false;
                seat(&mut side.cleared, slot);
                seat(&mut side.conquered, slot);
            }
            Self::Record(record) => seat(&mut record.places, slot),
            Self::Upgrade(upgrade) => {
                seat(&mut upgrade.ranks, slot);
                seat(&mut upgrade.automatic, slot);
                upgrade.unseen = Default::default();
            }
            Self::Hunt(hunt) => {
                seat(&mut hunt.kills, slot);
                (hunt.draws, hunt.draw_parts) = Default::default();
            }
            _ => return false,
        }
        true
    }
}

/// Moves slot 0's to this slot, and clears the others.
fn seat<T: Copy + Default>(by_slot: &mut [T; WARRIORS], slot: Slot) {
    let [own, ..] = *by_slot;
    *by_slot = core::array::from_fn(|at| if at == slot.index() { own } else { T::default() });
}
