//! One player's game, and the room that it lies in.

use core::fmt;

use rand_core::Rng;

use crate::Content;
use crate::battle::fight::Gates;
use crate::battle::state::{
    HostDataMark, Layout, Lineage, Room, SPARE_BYTES, State, Store, StoreMut,
};
use crate::require::require;

/// Up to six warriors, a wallet and a bag. Its counts of items, monsters and dungeons lie in a [`Room`]:
/// the [standard one](StandardRoom), or with [`Self::new_in`] any bytes of the host's.
///
/// Every call takes the [`Content`] that the kingdom was made or loaded with. A command takes the
/// host's clock as `now_ms`, and first settles the warrior that it names, so that no change reaches
/// into the past.
///
/// ```
/// use sortie_core::battle::Recruit;
/// use sortie_core::{Content, Kingdom};
///
/// let content = Content::builtin()?;
/// let mut kingdom = Kingdom::new_in(vec![0; content.room()], &content, 7)?;
/// kingdom.recruit(&content, 0, 0, Recruit::at_level(5))?;
/// assert_eq!(kingdom.slots().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
// The C ABI puts the room's bytes right after it.
#[repr(C)]
pub struct Kingdom<R: ?Sized = StandardRoom> {
    pub(crate) state: State,
    pub(crate) lineage: Lineage,
    pub(crate) host_data: HostDataMark,
    layout: Layout,
    room: R,
}

/// A kingdom in any room. A reference to any [`Kingdom`] becomes a reference to this where one is wanted.
pub type KingdomView = Kingdom<dyn Room>;

/// Room for the starter game, or for 64 items, 128 monsters and 32 dungeons. With it a kingdom is plain
/// data of about 48 KB, for hosts without a heap.
pub type StandardRoom = [u8; Layout::STANDARD.shelf_bytes() + SPARE_BYTES];

/// A kingdom's room is too small. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct NoRoom {
    /// The bytes that it has.
    pub room: usize,
    /// The bytes to give to [`Kingdom::new_in`] instead.
    pub needed: usize,
}

impl fmt::Display for NoRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The kingdom has {} bytes of room, and needs {}.", self.room, self.needed)
    }
}

impl core::error::Error for NoRoom {}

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

impl Kingdom {
    /// [`Self::empty`] in the standard room.
    pub const EMPTY: Self = Self::empty([0; _]);

    /// The bytes of the standard room.
    pub const ROOM: usize = size_of::<StandardRoom>();

    /// [`Self::new_in`] the standard room.
    pub fn new(content: &Content<'_>, seed: u64) -> Result<Self, NoRoom> {
        Self::new_in([0; _], content, seed)
    }

    /// [`Self::new`], seeded from any generator.
    pub fn from_rng(content: &Content<'_>, rng: &mut (impl Rng + ?Sized)) -> Result<Self, NoRoom> {
        Self::new(content, rng.next_u64())
    }
}

impl<R: Room> Kingdom<R> {
    /// A kingdom of no content, for [`Self::reset`] or [`Self::load`] to fill. With a room of zeros
    /// it is all zeros, so a `static` one costs no flash and needs no stack.
    pub const fn empty(room: R) -> Self {
        Self {
            state: State::EMPTY,
            lineage: Lineage::EMPTY,
            host_data: HostDataMark::NONE,
            layout: Layout::EMPTY,
            room,
        }
    }

    /// A new game. The seed decides every drop. Where the stack is small, use [`Self::reset`].
    ///
    /// # Errors
    ///
    /// [`NoRoom`] if the content's counts do not fit. [`Content::room`] is enough.
    pub fn new_in(room: R, content: &Content<'_>, seed: u64) -> Result<Self, NoRoom> {
        let mut kingdom = Self::empty(room);
        kingdom.reset(content, seed)?;
        Ok(kingdom)
    }
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// Starts a new game in place. With the same seed, that is an act of the game that it held.
    ///
    /// # Errors
    ///
    /// As for [`Self::new_in`], and then the game that it held goes on.
    pub fn reset(&mut self, content: &Content<'_>, seed: u64) -> Result<(), NoRoom> {
        self.has_room(content, 0)?;
        let is_same_game = seed == self.state.seed && !self.lineage.stretches().is_empty();
        self.clear(content, seed);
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

    /// Whether it holds the counts of this content, and so many bytes that are kept out of play.
    pub(crate) fn has_room(&self, content: &Content<'_>, kept_bytes: usize) -> Result<(), NoRoom> {
        let no_room = NoRoom { room: self.room(), needed: content.room() + kept_bytes };
        require(content.least_room() + kept_bytes <= no_room.room, no_room)
    }

    /// Makes it an empty kingdom of content that it has room for.
    pub(crate) fn clear(&mut self, content: &Content<'_>, seed: u64) {
        self.state = State::EMPTY;
        self.parts().1.lay_out(Layout::of(content));
        (self.state.fingerprint, self.state.seed) = (content.fingerprint(), seed);
    }

    /// The bytes of room that it has.
    pub fn room(&self) -> usize {
        self.room.as_ref().len()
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

/// Two kingdoms are equal if they hold the same game, whatever their rooms and their lines of acts.
impl<R: Room + ?Sized, S: Room + ?Sized> PartialEq<Kingdom<S>> for Kingdom<R> {
    fn eq(&self, other: &Kingdom<S>) -> bool {
        self.state == other.state && self.store().holds_the_same_as(other.store())
    }
}

impl<R: Room + ?Sized> Eq for Kingdom<R> {}

impl<R: Room + ?Sized> fmt::Debug for Kingdom<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kingdom")
            .field("summary", &self.summary())
            .field("fighters", &self.state.warriors.each_ref().map(|warrior| &warrior.fighter))
            .finish_non_exhaustive()
    }
}
