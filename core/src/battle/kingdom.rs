//! The whole state of one player's game, and the checks that every call starts with.

use rand_core::Rng;

use super::Refusal;
use super::amount::require;
use super::economy::LastReceipt;
use super::fighter::Waivers;
use super::goods::{Goods, Stack};
use super::kept::Kept;
use super::ledger::Ledger;
use super::unseen::Accumulated;
use super::warrior::Warrior;
use crate::Content;
use crate::content::schema::DUNGEONS;
use crate::limits::WARRIORS;

/// Up to six warriors, a wallet and a bag: plain data of at most 20 KB, with no pointer in it.
///
/// Every call takes the [`Content`] that the kingdom was made or loaded with. A command takes the
/// host's clock as `now_ms`, and first settles the warrior that it names, so that no change reaches
/// into the past.
#[derive(Clone, PartialEq, Eq)]
pub struct Kingdom {
    pub(crate) fingerprint: u64,
    pub(crate) seed: u64,
    pub(crate) clock_ms: u64,
    pub(crate) recruits: u32,
    pub(crate) waivers: Waivers,
    pub(crate) gold_earned: u64,
    pub(crate) stages_cleared: u64,
    /// The wallet and the bag.
    pub(crate) owned: Goods,
    pub(crate) warriors: [Warrior; WARRIORS],
    pub(crate) kept: Kept,

    /// By slot. A receipt outlasts its warrior, in case the host has yet to credit it.
    pub(crate) receipts: [LastReceipt; WARRIORS],
    pub(crate) unseen: Accumulated,
    /// Up to the last acknowledgement; [`Self::ledger`] adds the unseen report.
    pub(crate) ledger: Ledger,
}

// The C ABI puts an 8-byte tag in front.
const _: () = assert!(size_of::<Kingdom>() + 8 <= 20 * 1024);

/// The kingdom's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Summary {
    /// The latest time that it has acted on.
    pub clock_ms: u64,
    /// The wallet.
    pub gold: u64,
    /// All the gold ever collected from sacks.
    pub gold_earned: u64,
    /// All the kills ever made, on old ground as on new.
    pub stages_cleared: u64,
    /// How many things are in the bag.
    pub bag_items: u64,
}

impl Kingdom {
    /// A kingdom of no content, for [`Self::reset`] or [`Self::load`] to fill. It is all zeros, so a
    /// `static` one costs no flash and needs no stack.
    pub const EMPTY: Self = Self {
        fingerprint: 0,
        seed: 0,
        clock_ms: 0,
        recruits: 0,
        waivers: Waivers::NONE,
        gold_earned: 0,
        stages_cleared: 0,
        owned: Goods::NONE,
        warriors: [Warrior::EMPTY; WARRIORS],
        kept: Kept::EMPTY,
        receipts: [LastReceipt::NONE; WARRIORS],
        unseen: Accumulated::EMPTY,
        ledger: Ledger::EMPTY,
    };

    /// A new game. The seed decides every drop. Where the stack is small, use [`Self::reset`].
    pub fn new(content: &Content<'_>, seed: u64) -> Self {
        let mut kingdom = Self::EMPTY;
        kingdom.reset(content, seed);
        kingdom
    }

    /// A new game, seeded from any generator.
    pub fn from_rng(content: &Content<'_>, rng: &mut (impl Rng + ?Sized)) -> Self {
        Self::new(content, rng.next_u64())
    }

    /// Starts a new game in place.
    pub fn reset(&mut self, content: &Content<'_>, seed: u64) {
        *self = Self::EMPTY;
        (self.fingerprint, self.seed) = (content.fingerprint(), seed);
    }

    /// The clock, the wallet and the lifetime counters.
    pub fn summary(&self) -> Summary {
        Summary {
            clock_ms: self.clock_ms,
            gold: self.owned.gold,
            gold_earned: self.gold_earned,
            stages_cleared: self.stages_cleared,
            bag_items: self.owned.items.total(),
        }
    }

    /// The slots that hold a warrior.
    pub fn slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let present = self.warriors.each_ref().map(Warrior::is_present);
        (0..WARRIORS).zip(present).filter_map(|(slot, present)| present.then_some(slot))
    }

    /// What is in the bag.
    pub fn bag<'a, 'c>(
        &'a self,
        content: &Content<'c>,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal> {
        self.belongs_to(content)?;
        Ok(self.owned.items.stacks(content))
    }

    /// The items in a warrior's sack.
    pub fn sack<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal> {
        Ok(self.warrior(content, slot)?.sack.items.stacks(content))
    }

    /// Whether a dungeon's level gate is lifted.
    pub fn is_waived(&self, content: &Content<'_>, dungeon: &str) -> Result<bool, Refusal> {
        Ok(self.waivers.cover(self.dungeon_row(content, dungeon)?))
    }

    pub(crate) fn belongs_to(&self, content: &Content<'_>) -> Result<(), Refusal> {
        require(self.fingerprint == content.fingerprint(), Refusal::WrongContent)
    }

    pub(crate) fn dungeon_row(&self, content: &Content<'_>, id: &str) -> Result<usize, Refusal> {
        self.belongs_to(content)?;
        content.rows(&DUNGEONS).find(id).ok_or(Refusal::UnknownDungeon)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn warrior(&self, content: &Content<'_>, slot: usize) -> Result<&Warrior, Refusal> {
        self.belongs_to(content)?;
        let warrior = self.warriors.get(slot).ok_or(Refusal::OutOfRange)?;
        require(warrior.is_present(), Refusal::NoSuchWarrior)?;
        Ok(warrior)
    }
}

impl core::fmt::Debug for Kingdom {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Kingdom")
            .field("summary", &self.summary())
            .field("fighters", &self.warriors.each_ref().map(|warrior| &warrior.fighter))
            .finish_non_exhaustive()
    }
}
