//! A save's body is these entries in postcard's encoding, whose integers are little-endian base-128.
//! The kingdom comes first, then the main dungeons, and a warrior before all that names his slot.
//!
//! Postcard stores positions, not names. So a released entry never changes within its format: kinds
//! are added at the end of [`Entry`], and a build that meets one that it does not know refuses the
//! save as too new.

use serde::{Deserialize, Serialize};

use super::values::{Bytes, Count, Id, Numbers, Slot};
use crate::amount::{Amount, Balance, Rounding};
use crate::battle::{
    Account, Buffs, Fighter, GoldFlow, KeptItem, Ledger, Modifiers, RunningBuff, SideCount, Tally,
};
use crate::content::Depth;
use crate::limits::WARRIORS;

// Entries are read one at a time, and borrowed where they lie.
#[allow(clippy::large_enum_variant)]
#[derive(Debug, Serialize, Deserialize)]
pub enum Entry<'a> {
    Kingdom(KingdomEntry),
    #[serde(borrow)]
    Dungeon(DungeonEntry<'a>),
    Warrior(WarriorEntry<'a>),
    Operation(OperationEntry<'a>),
    Victory(VictoryEntry<'a>),
    Defeat(DefeatEntry<'a>),
    Side(SideEntry<'a>),
    Record(RecordEntry<'a>),
    Item(ItemEntry<'a>),
    Hunt(HuntEntry<'a>),
    Receipt(ReceiptEntry),
    Unseen(UnseenEntry<'a>),
    /// By slot, the unseen report's time away that dismissed warriors fought.
    Away([Count; WARRIORS]),
    /// Without the unseen report; and its gold in full.
    Ledger(Numbers<Ledger>, Balance),
    Lineage(LineageEntry<'a>),
    HostData(Bytes<'a>),
    Skippable(SkippableEntry<'a>),
    Upgrade(UpgradeEntry<'a>),
}

impl Entry<'_> {
    pub const KINDS: u8 = 18;
    pub(crate) const SKIPPABLE: u8 = 16;

    /// Whether the content that it was saved under had no place for it.
    pub fn is_kept(&self) -> bool {
        match self {
            Self::Item(ItemEntry { kept, .. })
            | Self::Hunt(HuntEntry { kept, .. })
            | Self::Upgrade(UpgradeEntry { kept, .. }) => *kept,
            Self::Side(side) => side.is_kept(),
            Self::Record(_) => true,
            _ => false,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct KingdomEntry {
    pub revision: Count,
    pub fingerprint: u64,
    pub seed: u64,
    pub clock_ms: Count,
    pub recruits: u32,
    pub gold: Balance,
    pub gold_earned: Balance,
    pub stages_cleared: Count,
    pub reports_acknowledged: Count,
    pub unseen_behind_ms: Count,
}

/// Every main dungeon of the content is listed, in order, so that a record in one that is later removed
/// can be placed among its neighbours.
#[derive(Debug, Serialize, Deserialize)]
pub struct DungeonEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// On all its floors.
    pub stage_count: u32,
    pub end: Depth,
    pub waived: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct WarriorEntry<'a> {
    pub slot: Slot,
    pub serial: u32,
    pub launches: u32,
    pub tag: u64,
    pub clock_ms: Count,
    pub level: u32,
    pub innate_atk_milli: Count,
    #[serde(borrow)]
    pub gear: GearEntry<'a>,
    pub modifiers: Numbers<Modifiers>,
    pub record: Place<'a>,
    /// The stages of its dungeon that lie before his record.
    pub cleared: u32,
    pub position: Option<Place<'a>>,
    pub wall: Option<Place<'a>>,
    /// His dungeon does not admit him.
    pub is_barred: bool,
    /// A hash of the fight that `work` and `spent` belong to.
    pub fight: u64,
    /// Its high half, and its low.
    pub work: [u64; 2],
    pub spent: u64,
    /// In units of ten to the power that follows.
    pub wounds: u64,
    pub wound_unit: u32,
    pub down_left_ms: Count,
    pub atk_buff: BuffEntry,
    pub loot_buff: BuffEntry,
    pub gold_buff: BuffEntry,
    pub xp_buff: BuffEntry,
    pub provisions: Option<ProvisionsEntry<'a>>,
    pub kills: Count,
    pub falls: Count,
    pub sack_gold: Balance,
    pub renown: Balance,
    pub unclaimed_renown: Balance,
    pub(crate) numbers: Numbers<Fighter>,
}

impl WarriorEntry<'_> {
    pub fn wounds_as_amount(&self) -> Amount {
        Amount::rounded(self.wounds.into(), self.wound_unit as i32, Rounding::Down)
    }

    pub fn gold_parts(&self) -> u64 {
        self.sack_gold.parts()
    }

    pub(crate) fn buffs(&self) -> Buffs {
        let all = [&self.atk_buff, &self.loot_buff, &self.gold_buff, &self.xp_buff];
        Buffs(all.map(|buff| RunningBuff { amount: buff.amount, left_ms: buff.left_ms.0 }))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GearEntry<'a> {
    pub atk_milli: Count,
    #[serde(borrow)]
    pub element: Option<Id<'a>>,
    pub recovery_percent: u8,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct BuffEntry {
    pub amount: u32,
    pub left_ms: Count,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Place<'a> {
    #[serde(borrow)]
    pub dungeon: Id<'a>,
    pub floor: u32,
    pub offset: u8,
}

impl Place<'_> {
    pub fn depth(&self) -> Depth {
        Depth::new(self.floor, self.offset)
    }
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
    pub at_ms: Count,
    #[serde(borrow)]
    pub place: Option<Place<'a>>,
    pub kills: u32,
    pub first_clears: u32,
    pub gold: Amount,
    pub drops: Count,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct DefeatEntry<'a> {
    pub slot: Slot,
    pub at_ms: Count,
    #[serde(borrow)]
    pub place: Option<Place<'a>>,
    pub falls: Count,
}

/// Every place that counts one item.
#[derive(Debug, Serialize, Deserialize)]
pub struct ItemEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// The content did not know it.
    pub kept: bool,
    pub bag: Count,
    pub sacks: [Count; WARRIORS],
    pub receipts: [Count; WARRIORS],
    pub unseen: Count,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ReceiptEntry {
    pub slot: Slot,
    pub number: Count,
    pub at_ms: Count,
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
    pub tally: Numbers<Tally>,
    /// The tally's, in full.
    pub gold: GoldFlow,
}

/// What a build may pass over without playing another game. This one knows no `kind`.
#[derive(Debug, Serialize, Deserialize)]
pub struct SkippableEntry<'a> {
    pub kind: u32,
    pub bytes: &'a [u8],
}

/// The item has an entry too, even if that counts nothing.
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
    pub end: Depth,
    pub waived: bool,
    pub cleared: [Depth; WARRIORS],
    pub conquered: [bool; WARRIORS],
}

/// A monster's counts.
#[derive(Debug, Serialize, Deserialize)]
pub struct HuntEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// The content had no place for them.
    pub kept: bool,
    pub kills: [Count; WARRIORS],
    pub draws: [Count; WARRIORS],
    /// Ten-thousandths of a draw.
    pub draw_parts: [Count; WARRIORS],
}

/// One upgrade's ranks and orders. These stand after the warriors, and before any item.
#[derive(Debug, Serialize, Deserialize)]
pub struct UpgradeEntry<'a> {
    #[serde(borrow)]
    pub id: Id<'a>,
    /// The content did not have it, or not so many ranks of it.
    pub kept: bool,
    /// How many it had.
    pub max_rank: u32,
    pub costs_gold: bool,
    pub ranks: [u32; WARRIORS],
    pub automatic: [bool; WARRIORS],
    /// The ranks that the unseen report lists.
    pub unseen: Count,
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
    pub fought_ms: Count,
    pub host_data: Account,
}

impl SideEntry<'_> {
    /// Whether the content that it was saved under did not have it as a side dungeon.
    pub fn is_kept(&self) -> bool {
        self.end == Depth::ENTRANCE
    }

    pub(crate) fn counts(&self) -> [SideCount; WARRIORS] {
        let mut conquered = self.conquered.into_iter();
        self.cleared.map(|cleared| SideCount { cleared, conquered: conquered.next() == Some(true) })
    }
}

impl<'s> ItemEntry<'s> {
    pub(crate) fn owned(&self) -> KeptItem<'s> {
        KeptItem { id: self.id.text(), bag: self.bag.0, sacks: self.sacks.map(|count| count.0) }
    }

    /// How many are in the bag and the sacks.
    pub fn total(&self) -> u64 {
        self.owned().total()
    }
}
