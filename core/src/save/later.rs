//! The entries that format 2 adds. Each is written only where it says something.

#![allow(missing_docs)]

use serde::{Deserialize, Serialize};

use super::entry::{Amount, Id, Slot};
pub use crate::battle::Account;
pub use crate::battle::Field;
pub use crate::battle::SideCount;
use crate::battle::{Fields, Fighter, Tally};
use crate::limits::WARRIORS;

/// What a build may pass over without playing another game. This one knows no `kind`.
#[derive(Debug, Serialize, Deserialize)]
pub struct SkippableEntry<'a> {
    pub kind: u32,
    pub bytes: &'a [u8],
}

/// A number of the warrior or the part of the unseen report that it follows, by its position in
/// [`WARRIOR_FIELDS`] or [`UNSEEN_FIELDS`].
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FieldEntry {
    pub position: u32,
    pub value: u64,
}

pub const WARRIOR_FIELDS: &[Field] = Fighter::FIELDS;
pub const UNSEEN_FIELDS: &[Field] = Tally::FIELDS;

/// Of the warrior that it follows. The item has an entry too, even if that counts nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ProvisionsEntry<'a> {
    #[serde(borrow)]
    pub item: Id<'a>,
    pub meals: u32,
}

/// Every side dungeon of the content is listed after the warriors, and then those that are kept.
#[derive(Debug, Serialize, Deserialize)]
pub struct SideEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// 0 if it is kept: the content did not have it as a side dungeon, or not as long a one.
    pub stage_count: u8,
    pub waived: bool,
    pub cleared: [u8; WARRIORS],
    pub conquered: [bool; WARRIORS],
}

/// A monster's counts, where there are more than kills or the content had no place for them.
#[derive(Debug, Serialize, Deserialize)]
pub struct HuntEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// The content had no place for them.
    pub kept: bool,
    pub kills: [Amount; WARRIORS],
    pub draws: [Amount; WARRIORS],
    /// Ten-thousandths of a draw.
    pub draw_parts: [Amount; WARRIORS],
}

/// The first clears of the victory that it follows, where they are too many for that entry.
#[derive(Debug, Serialize, Deserialize)]
pub struct FirstClearsEntry {
    pub slot: Slot,
    pub count: u16,
}

/// How far records reached into a main dungeon, where the content cannot hold that.
#[derive(Debug, Serialize, Deserialize)]
pub struct RecordEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    pub places: [Option<SideCount>; WARRIORS],
}

/// What choosing between two saves goes by.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LineageEntry<'a> {
    /// Sixteen bytes each, oldest first.
    #[serde(borrow)]
    pub stretches: Bytes<'a>,
    pub fought_ms: Amount,
    pub host_data: Account,
}

/// Bytes that are written in one piece.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}
