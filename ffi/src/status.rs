//! Statuses
//!
//! Every error of the core keeps its number, and the boundary adds its own below 100. Any status
//! can be put in words.

use core::ffi::c_char;

use sortie_core::amount::AmountError;
use sortie_core::battle::Refusal;
use sortie_core::content::PackError;
use sortie_core::save::SaveError;
use sortie_core::{Coded, Label, coded_enum};

/// What every call returns: `SORTIE_OK`, or one of `SORTIE_ERROR_*`.
pub type SortieStatus = u32;

/// The call succeeded and wrote its outputs.
pub const SORTIE_OK: SortieStatus = 0;

coded_enum! {
    /// A call that was wrong before any rule was asked.
    pub error CallError {
        NullPointer = 1, "null_pointer", "A required pointer is null.";
        Misaligned = 2, "misaligned", "A pointer is not aligned for its type. Storage needs 8 bytes.";
        BadStorage = 3, "bad_storage", "The storage was never initialised, or holds something else.";
        ShortBuffer = 4, "short_buffer", "A buffer or storage is too small.";
        UnknownValue = 5, "unknown_value", "A number is none of the constants allowed there.";
        BadText = 7, "bad_text", "Text is not UTF-8, or is longer than allowed.";
        BadPlanKey = 8, "bad_plan_key", "The key that seals plans must be 16 bytes.";
    }
}

/// A failure on its way out; `?` makes one from any of the core's errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Failure(pub(crate) SortieStatus);

impl Failure {
    pub(crate) fn of_save(error: sortie_core::save::Error) -> Self {
        Self(error.code())
    }
}

impl<E: Coded + core::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.code())
    }
}

/// Runs the body of an export.
pub(crate) fn call(body: impl FnOnce() -> Result<(), Failure>) -> SortieStatus {
    match body() {
        Ok(()) => SORTIE_OK,
        Err(Failure(status)) => status,
    }
}

/// Every error that this build can return.
pub fn errors() -> impl Iterator<Item = &'static Label> {
    const ERRORS: &[&[Label]] = &[
        CallError::LABELS,
        Refusal::LABELS,
        PackError::LABELS,
        SaveError::LABELS,
        AmountError::LABELS,
        #[cfg(feature = "launch")]
        sortie_core::launch::LaunchError::LABELS,
        #[cfg(feature = "check")]
        sortie_core::check::CheckError::LABELS,
        #[cfg(feature = "volley")]
        sortie_core::volley::VolleyError::LABELS,
        #[cfg(feature = "self-care")]
        sortie_core::self_care::SelfCareError::LABELS,
        #[cfg(feature = "session")]
        sortie_core::session::SessionError::LABELS,
    ];
    ERRORS.iter().copied().flatten()
}

fn label(status: SortieStatus) -> &'static Label {
    const OK: Label = Label::new(SORTIE_OK, "ok\0", "The call succeeded.\0");
    const UNKNOWN: Label =
        Label::new(u32::MAX, "unknown_status\0", "This library has no such status.\0");
    if status == SORTIE_OK {
        return &OK;
    }
    errors().find(|label| label.code == status).unwrap_or(&UNKNOWN)
}

/// A status's fixed name, such as "slot_taken".
///
/// In C, it is never null, and the library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_status_name(status: SortieStatus) -> *const c_char {
    label(status).name.as_ptr()
}

/// A status as an English sentence, for logs.
///
/// In C, it is never null, and the library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_status_text(status: SortieStatus) -> *const c_char {
    label(status).text.as_ptr()
}
