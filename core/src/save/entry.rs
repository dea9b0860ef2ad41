//! A save's body is these entries in postcard's encoding, whose integers are little-endian base-128.
//! The kingdom comes first, then the main dungeons, and a warrior before all that names his slot.
//!
//! Postcard stores positions, not names. So no entry may ever change: a later release adds kinds at
//! the end of [`Entry`], and a build that meets one that it does not know refuses the save as too
//! new. This module is public for `sortie inspect` alone.

#![allow(missing_docs)]

use serde::{Deserialize, Serialize};

use super::SaveError;
pub use super::later::*;
use crate::content::is_id;
use crate::limits::{MAX_AMOUNT, WARRIORS};
use crate::require::require;

#[derive(Debug, Serialize, Deserialize)]
pub enum Entry<'a> {
    Kingdom(KingdomEntry),
    #[serde(borrow)]
    Dungeon(DungeonEntry<'a>),
    Warrior(WarriorEntry<'a>),
    Operation(OperationEntry<'a>),
    Victory(VictoryEntry<'a>),
    Defeat(DefeatEntry<'a>),
    Item(ItemEntry<'a>),
    Monster(MonsterEntry<'a>),
    Receipt(ReceiptEntry),
    Unseen(UnseenEntry<'a>),
    Ledger(LedgerEntry),

    Skippable(SkippableEntry<'a>),
    Field(FieldEntry),
    Provisions(ProvisionsEntry<'a>),
    Side(SideEntry<'a>),
    Hunt(HuntEntry<'a>),
    FirstClears(FirstClearsEntry),
    HostData(Bytes<'a>),

    Lineage(LineageEntry<'a>),
    Record(RecordEntry<'a>),
    /// The warrior that it follows is in a dungeon that does not admit him.
    Barred,
    /// By slot, the unseen report's time away that dismissed warriors fought.
    Away([Amount; WARRIORS]),
}

impl Entry<'_> {
    /// How many kinds format 1 has, up to the ledger.
    pub const FORMAT_1_KINDS: u8 = 11;
    pub const FORMAT_2_KINDS: u8 = 18;
    pub const KINDS: u8 = 22;

    /// Whether the content that it was saved under had no place for it.
    pub fn is_kept(&self) -> bool {
        match self {
            Self::Item(ItemEntry { kept, .. }) | Self::Hunt(HuntEntry { kept, .. }) => *kept,
            Self::Side(side) => side.is_kept(),
            Self::Record(_) => true,
            _ => false,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct KingdomEntry {
    pub revision: Amount,
    pub fingerprint: u64,
    pub seed: u64,
    pub clock_ms: Amount,
    pub recruits: u32,
    pub gold: Amount,
    pub gold_earned: Amount,
    pub stages_cleared: Amount,
    pub reports_acknowledged: Amount,
    pub unseen_behind_ms: Amount,
}

/// Every main dungeon of the content is listed, in order, so that a record in one that is later removed
/// can be placed among its neighbours.
#[derive(Debug, Serialize, Deserialize)]
pub struct DungeonEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    pub stage_count: u8,
    pub waived: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct WarriorEntry<'a> {
    pub slot: Slot,
    pub serial: u32,
    pub launches: u32,
    pub tag: u64,
    pub clock_ms: Amount,
    pub level: u32,
    pub innate_atk_milli: Amount,
    #[serde(borrow)]
    pub gear: GearEntry<'a>,
    pub atk_percent: u32,
    pub health_percent: u32,
    pub gold_percent: u32,
    pub farm_speed_percent: u32,
    pub record: Place<'a>,
    pub position: Option<Place<'a>>,
    /// A hash of the fight that `work` and `spent` belong to.
    pub fight: u64,
    pub work: u64,
    pub spent: u64,
    pub wounds: Amount,
    pub down_left_ms: Amount,
    pub atk_buff: BuffEntry,
    pub loot_buff: BuffEntry,
    pub kills: Amount,
    pub falls: Amount,
    pub sack_gold: Amount,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GearEntry<'a> {
    pub atk_milli: Amount,
    #[serde(borrow)]
    pub element: Option<Id<'a>>,
    pub recovery_percent: u8,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct BuffEntry {
    pub amount: u32,
    pub left_ms: Amount,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Place<'a> {
    #[serde(borrow)]
    pub dungeon: Id<'a>,
    pub offset: u8,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct OperationEntry<'a> {
    pub slot: Slot,
    pub ticket: u64,
    #[serde(borrow)]
    pub hub_gear: GearEntry<'a>,
}

/// History lines stand oldest first.
#[derive(Debug, Serialize, Deserialize)]
pub struct VictoryEntry<'a> {
    pub slot: Slot,
    pub at_ms: Amount,
    #[serde(borrow)]
    pub place: Option<Place<'a>>,
    pub kills: u32,
    pub first_clears: u8,
    pub gold: Amount,
    pub drops: Amount,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DefeatEntry<'a> {
    pub slot: Slot,
    pub at_ms: Amount,
    #[serde(borrow)]
    pub place: Option<Place<'a>>,
    pub falls: Amount,
}

/// Every place that counts one item.
#[derive(Debug, Serialize, Deserialize)]
pub struct ItemEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// The content did not know it.
    pub kept: bool,
    pub bag: Amount,
    pub sacks: [Amount; WARRIORS],
    pub receipts: [Amount; WARRIORS],
    pub unseen: Amount,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct MonsterEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    pub kills: [Amount; WARRIORS],
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ReceiptEntry {
    pub slot: Slot,
    pub number: Amount,
    pub at_ms: Amount,
    pub tag: u64,
    pub for_host: bool,
    pub gold: Amount,
}

/// One warrior's part of the unseen report; without a slot, the dismissed warriors' part.
#[derive(Debug, Serialize, Deserialize)]
pub struct UnseenEntry<'a> {
    pub slot: Option<Slot>,
    #[serde(borrow)]
    pub conquered: Option<Id<'a>>,
    pub kills: Amount,
    pub first_clears: u32,
    pub conquests: u32,
    pub falls: Amount,
    pub gold: Amount,
    pub drops: Amount,
    pub fought_ms: Amount,
    pub down_ms: Amount,
    pub discarded: DiscardedEntry,
    pub atk_buff_ms: Amount,
    pub loot_buff_ms: Amount,
}

/// The ledger without the unseen report.
#[derive(Debug, Serialize, Deserialize)]
pub struct LedgerEntry {
    pub gold_looted: Amount,
    pub drops_looted: Amount,
    pub drops_collected: Amount,
    pub discarded: DiscardedEntry,
    pub skipped_ms: Amount,
    pub calls_behind: Amount,
    pub rebases: Amount,
    pub receipts: Amount,
    pub host_foods: Amount,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DiscardedEntry {
    pub idle_ms: Amount,
    pub unreached_ms: Amount,
    pub gated_ms: Amount,
    pub fall_cap_ms: Amount,
    pub offline_cap_ms: Amount,
}

/// A number that reads only if it is under the ceiling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Amount(pub u64);

/// A number that reads only if it is a slot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Slot(pub u8);

/// Text that reads only if it could be an id. It stays bytes, since few ids are ever shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "&'a [u8]")]
pub struct Id<'a>(pub &'a [u8]);

impl TryFrom<u64> for Amount {
    type Error = SaveError;

    fn try_from(number: u64) -> Result<Self, SaveError> {
        valid(number <= MAX_AMOUNT).map(|()| Self(number))
    }
}

impl TryFrom<u8> for Slot {
    type Error = SaveError;

    fn try_from(number: u8) -> Result<Self, SaveError> {
        valid(usize::from(number) < WARRIORS).map(|()| Self(number))
    }
}

impl<'a> TryFrom<&'a [u8]> for Id<'a> {
    type Error = SaveError;

    fn try_from(bytes: &'a [u8]) -> Result<Self, SaveError> {
        valid(is_id(bytes)).map(|()| Self(bytes))
    }
}

impl Serialize for Id<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.serialize_str(self.text());
        }
        serializer.serialize_bytes(self.0)
    }
}

impl<'a> Id<'a> {
    pub fn text(self) -> &'a str {
        str::from_utf8(self.0).unwrap_or_default()
    }
}

impl Slot {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub(super) fn valid(holds: bool) -> Result<(), SaveError> {
    require(holds, SaveError::Invalid)
}
