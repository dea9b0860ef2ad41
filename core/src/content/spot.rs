//! Where a stage is. Later stages compare as greater.

use serde::{Deserialize, Serialize};

const OFFSET_BITS: u32 = 8;

/// A floor, and an offset within it. On the first floor it is the offset.
///
/// As a measure of progress it is the first stage not yet cleared, or the offset after a dungeon's last.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Depth(pub u32);

impl Depth {
    pub(crate) const ENTRANCE: Self = Self(0);

    /// Floors count from 1.
    pub fn new(floor: u32, offset: u8) -> Self {
        Self(floor.saturating_sub(1) << OFFSET_BITS | u32::from(offset))
    }

    /// From 1.
    pub fn floor(self) -> u32 {
        (self.0 >> OFFSET_BITS) + 1
    }

    /// From 0.
    pub fn offset(self) -> u8 {
        self.0 as u8
    }
}

/// A dungeon's row, and a depth in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u64);

impl Spot {
    /// The first stage of the first dungeon.
    pub(crate) const START: Self = Self(0);

    pub(crate) fn new(dungeon: usize, depth: Depth) -> Self {
        Self((dungeon as u64) << 32 | u64::from(depth.0))
    }

    pub(crate) fn entrance(dungeon: usize) -> Self {
        Self::new(dungeon, Depth::ENTRANCE)
    }

    pub(crate) fn dungeon(self) -> usize {
        (self.0 >> 32) as usize
    }

    pub(crate) fn depth(self) -> Depth {
        Depth(self.0 as u32)
    }

    pub(crate) fn floor(self) -> u32 {
        self.depth().floor()
    }

    pub(crate) fn offset(self) -> u8 {
        self.depth().offset()
    }

    /// The first stage of its floor.
    pub(crate) fn landing(self) -> Self {
        Self(self.0 >> OFFSET_BITS << OFFSET_BITS)
    }

    /// The first stage of another floor of its dungeon.
    pub(crate) fn on_floor(self, floor: u32) -> Self {
        Self::new(self.dungeon(), Depth::new(floor, 0))
    }

    /// So many stages further along its floor.
    pub(crate) fn plus(self, stages: u8) -> Self {
        Self(self.0 + u64::from(stages))
    }

    /// How many stages of this one's floor lie from it up to `later`: 255 if that is on a later floor,
    /// and `None` if it is earlier.
    pub(crate) fn stages_to(self, later: Self) -> Option<u8> {
        let between = later.0.checked_sub(self.0)?;
        Some(if later.landing() == self.landing() { between as u8 } else { u8::MAX })
    }

    /// For a hash.
    pub(crate) fn word(self) -> u64 {
        self.0
    }
}
