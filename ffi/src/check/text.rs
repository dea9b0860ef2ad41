//! An outcome in words.

use core::ffi::c_char;

use sortie_core::check::{Text, Wording};

use super::types::SortieCheckOutcome;
use crate::boundary::{OutputList, input, input_text};
use crate::status::{CallError, SortieStatus, call};

/// The longest template or translation, in bytes.
pub const SORTIE_CHECK_MAX_TEXT_BYTES: usize = 65535;

/// The standard line, which is empty if the check is quiet. `line_template`, `stat_name` and
/// `result_word` are the game's translations of the outcome's `line_key`, `stat_key` and
/// `result_key`; each may be left out for its default.
///
/// In C, null leaves one out. `size` gets the bytes written or needed, with the terminator. A short
/// buffer gets no text at all.
/// @optional: line_template stat_name result_word
#[unsafe(export_name = "sortie_check_line_v3")]
pub unsafe extern "C" fn sortie_check_line(
    outcome: *const SortieCheckOutcome,
    line_template: *const c_char,
    stat_name: *const c_char,
    result_word: *const c_char,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| {
        let outcome = unsafe { input(outcome) }?.read()?;
        let mut wording = unsafe { wording(stat_name, result_word) }?;
        wording.line = unsafe { optional_text(line_template) }?;
        let output = unsafe { OutputList::new(buffer.cast(), capacity, size) }?;
        Ok(write(outcome.line(wording).unwrap_or(outcome.text("", wording)), output)?)
    })
}

/// Writes any text with `${check_total}` and the other six variables filled in, quiet or not.
///
/// Other `${names}` stay as they are, and what is filled in is not expanded again. The remaining
/// arguments are those of `sortie_check_line`.
/// @optional: stat_name result_word
#[unsafe(export_name = "sortie_check_text_v3")]
pub unsafe extern "C" fn sortie_check_text(
    outcome: *const SortieCheckOutcome,
    text: *const c_char,
    stat_name: *const c_char,
    result_word: *const c_char,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| {
        let outcome = unsafe { input(outcome) }?.read()?;
        let (text, wording) = unsafe { (required_text(text)?, wording(stat_name, result_word)?) };
        let output = unsafe { OutputList::new(buffer.cast(), capacity, size) }?;
        Ok(write(outcome.text(text, wording), output)?)
    })
}

fn write(text: Text, output: OutputList<u8>) -> Result<(), CallError> {
    // The bytes arrive zeroed, so the last is the terminator, and the rest are just enough.
    _ = text.write_to(output.bytes(text.size_bytes().saturating_add(1))?);
    Ok(())
}

unsafe fn wording<'a>(
    stat: *const c_char,
    result: *const c_char,
) -> Result<Wording<'a>, CallError> {
    let mut wording = Wording::default();
    (wording.stat, wording.result) = unsafe { (optional_text(stat)?, optional_text(result)?) };
    Ok(wording)
}

pub(super) unsafe fn required_text<'a>(text: *const c_char) -> Result<&'a str, CallError> {
    unsafe { input_text(text, SORTIE_CHECK_MAX_TEXT_BYTES) }
}

pub(super) unsafe fn optional_text<'a>(text: *const c_char) -> Result<Option<&'a str>, CallError> {
    if text.is_null() { Ok(None) } else { unsafe { required_text(text) }.map(Some) }
}
