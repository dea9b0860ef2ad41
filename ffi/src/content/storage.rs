//! Content
//!
//! A pack from `sortie bake` is validated once, into the host's storage: ask `sortie_content_size`,
//! then call `sortie_content_open`. Every later call on a kingdom takes that content.

use sortie_core::content::{BUILTIN_PACK, Content, Outline};

use crate::boundary::{Output, OutputList, input_list};
use crate::status::{CallError, Failure, SortieStatus, call};
use crate::storage::{self, Opaque, Vacant};

/// Validated content, which any number of kingdoms and threads may share.
///
/// In C, it holds a copy of its pack and no pointer, so it may be moved or copied.
pub struct SortieContent {
    _opaque: (),
}

/// The pack's body follows it in the storage.
pub(crate) struct Opened {
    outline: Outline,
    body_size: usize,
}

impl Opaque for SortieContent {
    type Value = Opened;
    const TAG: [u8; 8] = *b"SRTcont1";
}

pub(crate) unsafe fn get<'a>(content: *const SortieContent) -> Result<Content<'a>, CallError> {
    let Opened { outline, body_size } = unsafe { storage::get(content) }?;
    let body = unsafe { content.cast::<u8>().add(SortieContent::SIZE as usize) };
    Ok(Content::from_parts(outline, unsafe { core::slice::from_raw_parts(body, *body_size) }))
}

/// The body of an export that reads one value from content.
pub(crate) unsafe fn read<T>(
    content: *const SortieContent,
    output: *mut T,
    find: impl FnOnce(&Content<'_>) -> Result<T, Failure>,
) -> SortieStatus {
    call(|| unsafe {
        let output = Output::required(output)?;
        output.write(find(get(content).as_ref().map_err(|&error| error)?)?);
        Ok(())
    })
}

/// The body of an export that lists from content.
pub(crate) unsafe fn list<T>(
    content: *const SortieContent,
    (items, capacity, count): (*mut T, u32, *mut u32),
    write: impl FnOnce(&Content<'_>, OutputList<T>) -> Result<(), Failure>,
) -> SortieStatus {
    call(|| unsafe {
        let list = OutputList::new(items, capacity, count)?;
        write(get(content).as_ref().map_err(|&error| error)?, list)
    })
}

/// The bytes of storage that a pack of `pack_size` bytes needs: about 1 KB more than the pack.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_content_size(pack_size: u32) -> u32 {
    SortieContent::SIZE.saturating_add(pack_size)
}

/// Validates a pack from `sortie bake`, and copies it.
///
/// In C, `content` is `size` bytes of storage. The pack needs no alignment, and can be freed
/// afterwards.
#[unsafe(export_name = "sortie_content_open_v3")]
pub unsafe extern "C" fn sortie_content_open(
    content: *mut SortieContent,
    size: u32,
    pack: *const u8,
    pack_size: u32,
) -> SortieStatus {
    unsafe { fill(content, size, pack_size, || Ok(Content::open(input_list(pack, pack_size)?)?)) }
}

unsafe fn fill<'a>(
    content: *mut SortieContent,
    size: u32,
    pack_size: u32,
    open: impl FnOnce() -> Result<Content<'a>, Failure>,
) -> SortieStatus {
    call(|| unsafe {
        let (vacant, opened) = (Vacant::new(content, size)?, open()?);
        if size < sortie_content_size(pack_size) {
            return Err(CallError::ShortBuffer.into());
        }
        let (outline, body) = opened.to_parts();
        let place = content.cast::<u8>().add(SortieContent::SIZE as usize);
        place.copy_from_nonoverlapping(body.as_ptr(), body.len());
        vacant.fill(Opened { outline: *outline, body_size: body.len() });
        Ok(())
    })
}

/// The bytes of storage that the built-in content needs.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_content_builtin_size() -> u32 {
    sortie_content_size(BUILTIN_PACK.len() as u32)
}

/// Opens the built-in content.
///
/// In C, `content` is `size` bytes of storage.
#[unsafe(export_name = "sortie_content_builtin_v3")]
pub unsafe extern "C" fn sortie_content_builtin(
    content: *mut SortieContent,
    size: u32,
) -> SortieStatus {
    unsafe { fill(content, size, BUILTIN_PACK.len() as u32, || Ok(Content::builtin()?)) }
}
