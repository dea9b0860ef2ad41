//! Kingdoms
//!
//! A kingdom's size follows its content. Ask `sortie_kingdom_size_for`, and start a game in that much
//! storage with `sortie_kingdom_init`. To go on with a saved game, give the query that save too, and
//! call `sortie_load` next.

use core::ptr::{self, NonNull};

use sortie_core::battle::Refusal;
use sortie_core::{Coded, Content, Kingdom, save};

use crate::boundary::input_list;
use crate::content::{self, SortieContent};
use crate::kinds::*;
use crate::status::{CallError, Failure, SortieStatus, call};
use crate::storage::{self, Opaque, Vacant};

/// Slots in a kingdom, numbered from 0.
pub const SORTIE_WARRIORS: usize = 6;
/// In a `slot` field: it belongs to no one warrior.
pub const SORTIE_NO_SLOT: u32 = 4294967295;
/// The ceiling on every amount and time, 2^53 - 1.
pub const SORTIE_MAX_AMOUNT: u64 = 9007199254740991;
/// Enough storage for the starter game, or for 64 items, 128 monsters and 32 dungeons, in the library
/// that came with this header: for a static buffer. `sortie_kingdom_size_for` answers for any content and any library.
pub const SORTIE_KINGDOM_SIZE: u32 = 53248;

const _: () = {
    assert!(SORTIE_WARRIORS == sortie_core::limits::WARRIORS);
    assert!(SORTIE_MAX_AMOUNT == sortie_core::limits::MAX_AMOUNT);
    assert!(SORTIE_KINGDOM_SIZE >= size_with(Kingdom::ROOM));
};

/// One player's game, for one thread at a time. A command takes the host's clock as `now_ms`, and
/// first settles the warrior that it names.
///
/// In C, it holds no pointer, so all the storage that it was initialised in may be moved or copied
/// within a process; to keep it, use `sortie_save`. Each call takes the content that it was
/// initialised or loaded with.
pub struct SortieKingdom {
    _opaque: (),
}

/// The rest of the host's storage, which follows it. It holds no pointer, so that the storage may move.
///
/// It exists only at the end of a kingdom in storage whose address [`place`] or the initialisation
/// has exposed, since a reference to it does not itself reach past its end.
#[repr(C, align(8))]
pub(crate) struct Rest {
    size: u32,
    /// Hosts may compare their storage, so it has no padding.
    zero: u32,
}

impl Rest {
    fn bytes(&self) -> *mut [u8] {
        let start =
            ptr::with_exposed_provenance_mut(ptr::from_ref(self).addr() + size_of::<Self>());
        ptr::slice_from_raw_parts_mut(start, self.size as usize)
    }
}

impl AsRef<[u8]> for Rest {
    fn as_ref(&self) -> &[u8] {
        unsafe { &*self.bytes() }
    }
}

impl AsMut<[u8]> for Rest {
    fn as_mut(&mut self) -> &mut [u8] {
        unsafe { &mut *self.bytes() }
    }
}

pub(crate) type Stored = Kingdom<Rest>;

impl Opaque for SortieKingdom {
    type Value = Stored;
    const TAG: [u8; 8] = *b"SRTking2";
}

const fn size_with(room: usize) -> u32 {
    SortieKingdom::SIZE.saturating_add(room as u32)
}

unsafe fn place(kingdom: *const SortieKingdom) -> Result<NonNull<Stored>, CallError> {
    kingdom.expose_provenance();
    unsafe { storage::place(kingdom) }
}

/// For an export that needs no content.
pub(crate) unsafe fn get<'a>(kingdom: *const SortieKingdom) -> Result<&'a Stored, CallError> {
    Ok(unsafe { place(kingdom)?.as_ref() })
}

pub(crate) unsafe fn get_mut<'a>(kingdom: *mut SortieKingdom) -> Result<&'a mut Stored, CallError> {
    Ok(unsafe { place(kingdom)?.as_mut() })
}

/// The checks that most exports begin with. Out of line, so that firmware has one copy.
#[inline(never)]
unsafe fn open<'a>(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
) -> Result<(NonNull<Stored>, Content<'a>), CallError> {
    unsafe { Ok((place(kingdom)?, content::get(content)?)) }
}

/// The body of an export that changes a kingdom.
pub(crate) unsafe fn change(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    body: impl FnOnce(&mut Stored, &Content<'_>) -> Result<(), Failure>,
) -> SortieStatus {
    // Matched in place, since `?` would copy the content's kilobyte.
    match &mut unsafe { open(kingdom, content) } {
        Ok((kingdom, content)) => call(|| body(unsafe { kingdom.as_mut() }, content)),
        Err(error) => error.code(),
    }
}

/// The body of an export that reads a kingdom.
pub(crate) unsafe fn read(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    body: impl FnOnce(&Stored, &Content<'_>) -> Result<(), Failure>,
) -> SortieStatus {
    match &unsafe { open(kingdom, content) } {
        Ok((kingdom, content)) => call(|| body(unsafe { kingdom.as_ref() }, content)),
        Err(error) => error.code(),
    }
}

/// The bytes of storage that SORTIE_KINGDOM_SIZE stands for, as this library has it.
/// @only-in-c
#[unsafe(no_mangle)]
pub extern "C" fn sortie_kingdom_size() -> u32 {
    size_with(Kingdom::ROOM)
}

/// The bytes of storage for a kingdom of this content. Given a save, they are also enough to load
/// it, with all that it keeps of items, monsters and side dungeons that the content lacks.
///
/// In C, a `save_size` of 0 is no save.
/// @optional: save
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_kingdom_size_for(
    content: *const SortieContent,
    save: *const u8,
    save_size: u32,
    size: *mut u32,
) -> SortieStatus {
    unsafe {
        content::read(content, size, |content| match input_list(save, save_size)? {
            [] => Ok(size_with(content.room())),
            save => Ok(size_with(save::room_for(content, save)?)),
        })
    }
}

/// Starts a new game. The seed decides every drop.
///
/// In C, `kingdom` is `size` bytes of storage, all of which it takes: what the content does not need
/// is room for later loads. Too little is KINGDOM_TOO_SMALL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_kingdom_init(
    kingdom: *mut SortieKingdom,
    size: u32,
    content: *const SortieContent,
    seed: SortieBits,
) -> SortieStatus {
    call(|| unsafe {
        let (vacant, content) = (Vacant::new(kingdom, size), content::get(content)?);
        let vacant = match vacant {
            Ok(vacant) if size >= size_with(content.least_room()) => vacant,
            Ok(_) | Err(CallError::ShortBuffer) => return Err(Refusal::KingdomTooSmall.into()),
            Err(other) => return Err(other.into()),
        };
        // No real storage is larger, and a slice that claimed to be would be undefined behaviour.
        let size = size.min(i32::MAX as u32);
        kingdom.cast::<u8>().write_bytes(0, size as usize);
        kingdom.expose_provenance();
        let rest = Rest { size: size - SortieKingdom::SIZE, zero: 0 };
        Ok(vacant
            .fill(Stored::empty(rest))
            .reset(&content, seed)
            .map_err(|_| Refusal::KingdomTooSmall)?)
    })
}
