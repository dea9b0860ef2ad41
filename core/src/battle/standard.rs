//! The kingdom that needs no thought about room.

use core::ops::{Deref, DerefMut};

use rand_core::Rng;

use super::kept::SPARE_BYTES;
use super::store::Layout;
use super::{
    Forecast, Gear, HistoryLine, KingdomIn, KingdomView, Ledger, Modifiers, Receipt, Recruit,
    Refusal, Report, Snapshot, Stack, Summary, Tally, Unseen,
};
use crate::Content;
use crate::save::{Adjustment, BenchError, SaveError};

const ROOM_BYTES: usize = Layout::FORMAT_1.shelf_bytes() + SPARE_BYTES;

/// A [`KingdomIn`] with room for all content of format 1, and for any other whose
/// [room](Content::room) is no larger: plain data of about 43 KB, with no pointer in it.
///
/// Given content that does not fit, it refuses every call as [`Refusal::KingdomTooSmall`].
#[derive(Clone, PartialEq, Eq)]
pub struct Kingdom {
    inner: KingdomIn<[u8; ROOM_BYTES]>,
}

impl Kingdom {
    /// A kingdom of no content, for [`Self::reset`] or [`Self::load`] to fill. It is all zeros, so a
    /// `static` one costs no flash and needs no stack.
    pub const EMPTY: Self = Self { inner: KingdomIn::empty([0; _]) };

    /// Its bytes of room.
    pub const ROOM: usize = ROOM_BYTES;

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
        if self.inner.reset(content, seed).is_err() {
            *self = Self::EMPTY;
            self.inner.state.is_too_small = true;
        }
    }

    /// The same game if it fits. If not, it has no counts, and refuses what would need them.
    #[cfg(feature = "launch")]
    pub(crate) fn copy_of(other: &KingdomView) -> Self {
        let (mut copy, used) = (Self::EMPTY, other.store().used());
        copy.inner.state.clone_from(&other.state);
        match copy.inner.room.get_mut(..used.len()) {
            Some(room) => {
                room.copy_from_slice(used);
                copy.inner.layout = other.layout;
            }
            None => copy.inner.state.is_too_small = true,
        }
        copy
    }
}

impl Deref for Kingdom {
    type Target = KingdomView;

    fn deref(&self) -> &KingdomView {
        &self.inner
    }
}

impl DerefMut for Kingdom {
    fn deref_mut(&mut self) -> &mut KingdomView {
        &mut self.inner
    }
}

impl core::fmt::Debug for Kingdom {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.inner.fmt(f)
    }
}

/// Makes calls of [`KingdomIn`] the kingdom's own. Through `Deref` alone, a call could not be named
/// as `Kingdom::call`, and a command's arguments could not read the kingdom.
macro_rules! forward {
    ($(
        $(#[$meta:meta])*
        fn $name:ident $(<$($life:lifetime),*>)? ([$($receiver:tt)*] $this:ident $(, $argument:ident: $type:ty)*) -> $result:ty;
    )*) => {
        impl Kingdom {$(
            #[doc = concat!("See [`KingdomIn::", stringify!($name), "`].")]
            $(#[$meta])*
            #[inline]
            pub fn $name $(<$($life),*>)? ($($receiver)* $this $(, $argument: $type)*) -> $result {
                $this.inner.$name($($argument),*)
            }
        )*}
    };
}

type Done = Result<(), Refusal>;

forward! {
    fn settle<'c>([&mut] self, content: &Content<'c>, now_ms: u64) -> Result<Report<'c>, Refusal>;
    fn settle_warrior<'c>([&mut] self, content: &Content<'c>, now_ms: u64, slot: usize) -> Result<Report<'c>, Refusal>;
    fn settle_itemized<'c>([&mut] self, content: &Content<'c>, now_ms: u64, earned: impl FnMut(usize, Stack<'c>)) -> Result<Report<'c>, Refusal>;
    fn skip<'c>([&mut] self, content: &Content<'c>, now_ms: u64, span_ms: u64) -> Result<Report<'c>, Refusal>;
    fn rebase_clock([&mut] self, content: &Content<'_>, now_ms: u64) -> Done;

    fn recruit([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, recruit: Recruit) -> Done;
    fn dismiss([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize) -> Done;
    fn dispatch([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, dungeon: &str) -> Done;
    fn recall([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize) -> Done;
    fn set_advance([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, on: bool) -> Done;
    fn set_level([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, level: u32) -> Done;
    fn grant_xp([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, xp: u64) -> Done;
    fn set_modifiers([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, modifiers: Modifiers) -> Done;
    fn equip([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, gear: Gear<'_>) -> Done;
    fn waive([&mut] self, content: &Content<'_>, now_ms: u64, dungeon: &str) -> Done;

    fn collect([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize) -> Result<Receipt, Refusal>;
    fn collect_for_host([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize) -> Result<Receipt, Refusal>;
    fn feed([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, item: &str) -> Done;
    fn feed_from_host([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, item: &str) -> Done;
    fn provision([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, item: &str, count: u32) -> Done;
    fn grant<'a>([&mut] self, content: &Content<'_>, gold: u64, items: impl IntoIterator<Item = Stack<'a>>) -> Done;
    fn spend<'a>([&mut] self, content: &Content<'_>, gold: u64, items: impl IntoIterator<Item = Stack<'a>>) -> Done;
    fn acknowledge([&mut] self, number: u64) -> Done;

    fn summary([&] self) -> Summary;
    fn ledger([&] self) -> Ledger;
    fn digest([&] self, content: &Content<'_>) -> Result<u64, Refusal>;
    fn slots([&] self) -> impl Iterator<Item = usize> + Clone + use<>;
    fn snapshot<'c>([&] self, content: &Content<'c>, slot: usize) -> Result<Snapshot<'c>, Refusal>;
    fn is_waived([&] self, content: &Content<'_>, dungeon: &str) -> Result<bool, Refusal>;
    fn bag<'a, 'c>([&'a] self, content: &Content<'c>) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal>;
    fn sack<'a, 'c>([&'a] self, content: &Content<'c>, slot: usize) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal>;
    fn kept_items([&] self) -> impl Iterator<Item = Stack<'_>> + Clone;
    fn last_receipt([&] self, slot: usize) -> Result<Receipt, Refusal>;
    fn receipt_items<'a, 'c>([&'a] self, content: &Content<'c>, number: u64) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal>;
    fn peek<'c>([&] self, content: &Content<'c>) -> Result<Unseen<'c>, Refusal>;
    fn peek_items<'a, 'c>([&'a] self, content: &Content<'c>) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal>;
    fn history<'a, 'c>([&'a] self, content: &'a Content<'c>) -> Result<impl Iterator<Item = HistoryLine<'c>> + Clone + use<'a, 'c>, Refusal>;
    fn warrior_history<'a, 'c>([&'a] self, content: &'a Content<'c>, slot: usize) -> Result<impl Iterator<Item = HistoryLine<'c>> + Clone + use<'a, 'c>, Refusal>;
    fn forecast([&] self, content: &Content<'_>, slot: usize) -> Result<Forecast, Refusal>;
    fn forecast_yield([&] self, content: &Content<'_>, slot: usize, dungeon: &str, span_ms: u64) -> Result<Tally, Refusal>;
    fn forecast_yield_itemized<'c>([&] self, content: &Content<'c>, slot: usize, dungeon: &str, span_ms: u64, earned: impl FnMut(Stack<'c>)) -> Result<Tally, Refusal>;

    fn save_size([&] self, content: &Content<'_>) -> Result<usize, SaveError>;
    fn save<'b>([&] self, content: &Content<'_>, buffer: &'b mut [u8]) -> Result<&'b [u8], SaveError>;
    fn bench_size([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize) -> Result<usize, Refusal>;
    fn bench<'b>([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize, buffer: &'b mut [u8]) -> Result<&'b [u8], BenchError>;
    fn unbench<'s>([&mut] self, content: &Content<'s>, now_ms: u64, slot: usize, benched: &'s [u8], adjusted: impl FnMut(Adjustment<'s>)) -> Result<(), BenchError>;
    fn load([&mut] self, content: &Content<'_>, save: &[u8]) -> Result<usize, SaveError>;

    #[cfg(feature = "launch")]
    fn operation_ticket([&] self, content: &Content<'_>, slot: usize) -> Result<Option<u64>, Refusal>;
    #[cfg(feature = "launch")]
    fn return_to_hub([&mut] self, content: &Content<'_>, now_ms: u64, slot: usize) -> Result<(), crate::launch::Error>;
}
