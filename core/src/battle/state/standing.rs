//! What the store holds of dungeons: waivers, and progress in side ones.

use super::store::{Shelf, Store, StoreMut};

/// One warrior's progress in one side dungeon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct SideCount {
    /// From its entrance.
    pub cleared: u8,
    /// He has cleared all of it, or had before it grew.
    pub conquered: bool,
}

impl SideCount {
    pub(crate) fn from_count(count: u64) -> Self {
        Self { cleared: count as u8, conquered: count >> 8 != 0 }
    }

    pub(crate) fn count(self) -> u64 {
        u64::from(self.cleared) | u64::from(self.conquered) << 8
    }

    /// The better of the two in each respect.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self {
            cleared: self.cleared.max(other.cleared),
            conquered: self.conquered || other.conquered,
        }
    }

    /// As it stands in a dungeon of this many stages.
    pub(crate) fn within(self, stage_count: usize) -> Self {
        let cleared = usize::from(self.cleared).min(stage_count);
        Self { cleared: cleared as u8, conquered: self.conquered || cleared == stage_count }
    }
}

impl Store<'_> {
    pub(crate) fn is_waived(self, dungeon: usize) -> bool {
        self.get(Shelf::Waivers, dungeon) != 0
    }

    pub(crate) fn side_count(self, slot: usize, dungeon: usize) -> SideCount {
        SideCount::from_count(self.get(Shelf::Sides(slot), dungeon))
    }
}

impl StoreMut<'_> {
    pub(crate) fn waive(&mut self, dungeon: usize) {
        self.set(Shelf::Waivers, dungeon, 1);
    }

    pub(crate) fn raise_side_count(&mut self, slot: usize, dungeon: usize, count: SideCount) {
        let count = count.joined(self.read().side_count(slot, dungeon));
        self.set(Shelf::Sides(slot), dungeon, count.count());
    }
}
