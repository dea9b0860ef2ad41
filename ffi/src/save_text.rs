//! Saves as text
//!
//! Players move saves by copying and pasting. `sortie_save_to_text` writes one as Base64, and
//! `sortie_save_from_text` reads it back, whatever spaces, line breaks and quotes it has gained.

use core::ffi::c_char;

use sortie_core::save::text;

use crate::boundary::{OutputList, input_list, terminated};
use crate::status::{CallError, SortieStatus, call};

/// The longest text that is read as a save, in bytes.
pub const SORTIE_SAVE_MAX_TEXT_BYTES: u32 = 67108864;

/// A save as one line of text, for a player to copy. It does not check the save.
///
/// In C, `size` gets the bytes written or needed, with the terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_to_text(
    save: *const u8,
    save_size: u32,
    text: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| unsafe {
        let (output, save) =
            (OutputList::new(text.cast(), capacity, size)?, input_list(save, save_size)?);
        // The bytes arrive zeroed, so the last is the terminator.
        text::write(save, output.bytes(text::size(save.len()).saturating_add(1))?)?;
        Ok(())
    })
}

/// The save in a text that a player has pasted. All but letters, digits, `+` and `/` is passed over.
/// Text that is something else, lacks its end or has been changed is refused as NOT_A_SAVE, SAVE_CUT
/// or SAVE_DAMAGED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_from_text(
    text: *const c_char,
    save: *mut u8,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| unsafe {
        let output = OutputList::new(save, capacity, size)?;
        let text =
            terminated(text, SORTIE_SAVE_MAX_TEXT_BYTES as usize)?.ok_or(CallError::BadText)?;
        text::read(text, output.bytes(text::check(text)?)?)?;
        Ok(())
    })
}
