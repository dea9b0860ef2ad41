//! The whole state of one player's game, and the checks that every call starts with.

use super::Refusal;
use super::admission::Gates;
use super::kept::SPARE_BYTES;
use super::ledger::Ledger;
use super::lineage::{HostDataMark, Lineage};
use super::receipt::LastReceipt;
use super::store::{Layout, Room, Shelf, Stack, Store, StoreMut};
use super::unseen::Accumulated;
use super::warrior::Warrior;
use super::watch::Watch;
use crate::Content;
use crate::content::schema::{DUNGEONS, ITEMS};
use crate::limits::WARRIORS;
use crate::require::require;

/// Up to six warriors, a wallet and a bag, with their counts in a [`Room`] of the host's choosing.
/// [`Kingdom`](super::Kingdom) is one with room for all content of format 1.
///
/// Every call takes the [`Content`] that the kingdom was made or loaded with. A command takes the
/// host's clock as `now_ms`, and first settles the warrior that it names, so that no change reaches
/// into the past.
///
/// ```
/// use sortie_core::Content;
/// use sortie_core::battle::{KingdomIn, Recruit};
///
/// let content = Content::builtin()?;
/// let mut kingdom = KingdomIn::new(vec![0; content.room()], &content, 7)?;
/// kingdom.recruit(&content, 0, 0, Recruit::at_level(5))?;
/// assert_eq!(kingdom.slots().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
// The C ABI puts the room's bytes right after it.
#[repr(C)]
pub struct KingdomIn<R: ?Sized> {
    pub(crate) state: State,
    pub(crate) lineage: Lineage,
    pub(crate) host_data: HostDataMark,
    pub(super) layout: Layout,
    pub(super) room: R,
}

/// A kingdom in any room. A reference to a [`KingdomIn`] or a [`Kingdom`](super::Kingdom) becomes a
/// reference to this where one is wanted.
pub type KingdomView = KingdomIn<dyn Room>;

/// All that does not grow with content.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct State {
    pub fingerprint: u64,
    /// It was given content that its room cannot hold, and refuses every call.
    pub is_too_small: bool,
    pub seed: u64,
    pub clock_ms: u64,
    pub recruits: u32,
    /// The wallet.
    pub gold: u64,
    pub gold_earned: u64,
    pub stages_cleared: u64,
    pub warriors: [Warrior; WARRIORS],

    /// By slot. A receipt outlasts its warrior, in case the host has yet to credit it.
    pub receipts: [LastReceipt; WARRIORS],
    pub unseen: Accumulated,
    pub watch: Watch,
    /// Up to the last acknowledgement; [`KingdomIn::ledger`] adds the unseen report.
    pub ledger: Ledger,
    /// All the time that warriors have fought or lain fallen.
    pub fought_ms: u64,
}

impl State {
    const EMPTY: Self = Self {
        fingerprint: 0,
        is_too_small: false,
        seed: 0,
        clock_ms: 0,
        recruits: 0,
        gold: 0,
        gold_earned: 0,
        stages_cleared: 0,
        warriors: [Warrior::EMPTY; WARRIORS],
        receipts: [LastReceipt::NONE; WARRIORS],
        unseen: Accumulated::EMPTY,
        watch: Watch::OFF,
        ledger: Ledger::EMPTY,
        fought_ms: 0,
    };

    pub(crate) fn is_usable(&self) -> Result<(), Refusal> {
        require(!self.is_too_small, Refusal::KingdomTooSmall)
    }

    pub(crate) fn belongs_to(&self, content: &Content<'_>) -> Result<(), Refusal> {
        self.is_usable()?;
        require(self.fingerprint == content.fingerprint(), Refusal::WrongContent)
    }

    pub(crate) fn dungeon_row(&self, content: &Content<'_>, id: &str) -> Result<usize, Refusal> {
        self.belongs_to(content)?;
        content.rows(&DUNGEONS).find(id).ok_or(Refusal::UnknownDungeon)
    }

    pub(crate) fn item_row(&self, content: &Content<'_>, id: &str) -> Result<usize, Refusal> {
        self.belongs_to(content)?;
        content.rows(&ITEMS).find(id).ok_or(Refusal::UnknownItem)
    }

    pub(crate) fn warrior(&self, content: &Content<'_>, slot: usize) -> Result<&Warrior, Refusal> {
        self.belongs_to(content)?;
        let warrior = self.warriors.get(slot).ok_or(Refusal::OutOfRange)?;
        require(warrior.is_present(), Refusal::NoSuchWarrior)?;
        Ok(warrior)
    }
}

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

impl Content<'_> {
    /// The bytes of [`Room`] for a kingdom of this content, with 8 KB for what it keeps of other
    /// content. [`room_for`](crate::save::room_for) answers for any save.
    pub fn room(&self) -> usize {
        self.least_room() + SPARE_BYTES
    }

    /// For the C ABI, which must know before it writes whether a new game fits.
    #[doc(hidden)]
    pub fn least_room(&self) -> usize {
        Layout::of(self).shelf_bytes()
    }
}

impl<R: Room> KingdomIn<R> {
    /// A kingdom of no content, for [`Self::reset`] or [`Self::load`] to fill. With a room of zeros
    /// it is all zeros, so a `static` one costs no flash and needs no stack.
    pub const fn empty(room: R) -> Self {
        let (lineage, host_data) = (Lineage::EMPTY, HostDataMark::NONE);
        Self { state: State::EMPTY, lineage, host_data, layout: Layout::EMPTY, room }
    }

    /// A new game. The seed decides every drop. Where the stack is small, use [`Self::reset`].
    ///
    /// # Errors
    ///
    /// [`Refusal::KingdomTooSmall`] if the content's counts do not fit. [`Content::room`] is enough.
    pub fn new(room: R, content: &Content<'_>, seed: u64) -> Result<Self, Refusal> {
        let mut kingdom = Self::empty(room);
        kingdom.reset(content, seed)?;
        Ok(kingdom)
    }
}

impl<R: Room + ?Sized> KingdomIn<R> {
    /// Starts a new game in place. With the same seed, that is an act of the game that it held.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`], and then the game that it held goes on.
    pub fn reset(&mut self, content: &Content<'_>, seed: u64) -> Result<(), Refusal> {
        let is_same_game = seed == self.state.seed && !self.lineage.stretches().is_empty();
        self.clear(content, seed)?;
        self.host_data = HostDataMark::NONE;
        if !is_same_game {
            self.lineage.begin(seed);
        }
        self.act("start", &[]);
        Ok(())
    }

    /// Records a command that has succeeded.
    pub(crate) fn act(&mut self, what: &str, details: &[u64]) {
        self.lineage.act(self.state.clock_ms, what, details);
    }

    pub(crate) fn clear(&mut self, content: &Content<'_>, seed: u64) -> Result<(), Refusal> {
        let layout = Layout::of(content);
        self.room.as_mut().get_mut(..layout.shelf_bytes()).ok_or(Refusal::KingdomTooSmall)?.fill(0);
        (self.state, self.layout) = (State::EMPTY, layout);
        (self.state.fingerprint, self.state.seed) = (content.fingerprint(), seed);
        Ok(())
    }

    /// The bytes of room that it has.
    pub fn room(&self) -> usize {
        self.room.as_ref().len()
    }

    /// The clock, the wallet and the lifetime counters.
    pub fn summary(&self) -> Summary {
        let State { clock_ms, gold, gold_earned, stages_cleared, .. } = self.state;
        let bag_items = self.store().total(Shelf::Bag);
        Summary { clock_ms, gold, gold_earned, stages_cleared, bag_items }
    }

    /// Whether nothing has been set up in it: it has never had a warrior, and has no gold, item or waiver.
    pub fn is_new(&self) -> bool {
        let store = self.store();
        (self.state.recruits, self.state.gold, store.total(Shelf::Bag)) == (0, 0, 0)
            && store.kept().next().is_none()
            && store.counts(Shelf::Waivers).next().is_none()
    }

    /// The slots that hold a warrior.
    pub fn slots(&self) -> impl Iterator<Item = usize> + Clone + use<R> {
        self.state.slots()
    }

    /// What is in the bag.
    pub fn bag<'a, 'c>(
        &'a self,
        content: &Content<'c>,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.belongs_to(content)?;
        Ok(self.store().stacks(content, Shelf::Bag))
    }

    /// The items in a warrior's sack.
    pub fn sack<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.warrior(content, slot)?;
        Ok(self.store().stacks(content, Shelf::Sack(slot)))
    }

    /// Whether a dungeon's level gate is lifted.
    pub fn is_waived(&self, content: &Content<'_>, dungeon: &str) -> Result<bool, Refusal> {
        Ok(self.store().is_waived(self.state.dungeon_row(content, dungeon)?))
    }

    pub(crate) fn store(&self) -> Store<'_> {
        Store { layout: &self.layout, bytes: self.room.as_ref() }
    }

    pub(crate) fn gates<'a>(&'a self, content: &'a Content<'a>, slot: usize) -> Gates<'a> {
        Gates { content, store: self.store(), slot }
    }

    pub(crate) fn parts(&mut self) -> (&mut State, StoreMut<'_>) {
        (&mut self.state, StoreMut { layout: &mut self.layout, bytes: self.room.as_mut() })
    }
}

impl State {
    fn slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let present = self.warriors.each_ref().map(Warrior::is_present);
        (0..WARRIORS).zip(present).filter_map(|(slot, present)| present.then_some(slot))
    }
}

/// Two kingdoms are equal if they hold the same game, whatever their rooms and their lines of acts.
impl<R: Room + ?Sized, S: Room + ?Sized> PartialEq<KingdomIn<S>> for KingdomIn<R> {
    fn eq(&self, other: &KingdomIn<S>) -> bool {
        self.state == other.state && self.store().holds_the_same_as(other.store())
    }
}

impl<R: Room + ?Sized> Eq for KingdomIn<R> {}

impl<R: Room + ?Sized> core::fmt::Debug for KingdomIn<R> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Kingdom")
            .field("summary", &self.summary())
            .field("fighters", &self.state.warriors.each_ref().map(|warrior| &warrior.fighter))
            .finish_non_exhaustive()
    }
}
