//! What the store holds of dungeons: waivers, and progress in side ones.

use super::layout::Shelf;
use super::store::{Store, StoreMut};
use crate::Content;
use crate::content::{Depth, Spot};

/// One warrior's progress in one dungeon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct SideCount {
    /// How far he has cleared it.
    pub cleared: Depth,
    /// He has cleared all of it, or had before it grew.
    pub conquered: bool,
}

impl SideCount {
    pub(crate) fn from_count(count: u64) -> Self {
        Self { cleared: Depth(count as u32), conquered: count >> 32 != 0 }
    }

    pub(crate) fn count(self) -> u64 {
        u64::from(self.cleared.0) | u64::from(self.conquered) << 32
    }

    /// What a record has cleared of the main dungeon that has this row and this end.
    pub(crate) fn of_record(
        record: Spot,
        is_outgrown: bool,
        (dungeon, end): (usize, Depth),
    ) -> Self {
        let cleared = record.max(Spot::entrance(dungeon)).min(Spot::new(dungeon, end)).depth();
        Self { cleared, conquered: cleared > Depth::ENTRANCE && (is_outgrown || cleared == end) }
    }

    /// The better of the two in each respect.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self {
            cleared: self.cleared.max(other.cleared),
            conquered: self.conquered || other.conquered,
        }
    }

    /// As it stands in a dungeon of this content.
    pub(crate) fn within(self, content: &Content<'_>, dungeon: usize) -> Self {
        let cleared = content.progress_within(dungeon, self.cleared);
        Self { cleared, conquered: self.conquered || cleared == content.end_of(dungeon) }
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
