//! Saves: into and out of the caller's bytes, under the same content or under later content.
//!
//! [`Kingdom::save`](crate::Kingdom::save) writes one, and [`Kingdom::load`](crate::Kingdom::load)
//! reads it, all or nothing. [`info`] and [`adjustments`] read one without loading it.

mod adjustment;
mod inspection;
mod load;
mod load_warrior;
mod reader;
#[doc(hidden)]
pub mod record;
mod write;

pub use adjustment::{Adjustment, AdjustmentKind};
pub use load::adjustments;
#[doc(hidden)]
pub use reader::Saved;
pub use reader::{SaveInfo, info};

use crate::coded_enum;
use crate::envelope::Envelope;

/// No save of this release is larger, whatever the content. A later release may raise it.
pub const MAX_SAVE_BYTES: usize = 36 * 1024;

const ENVELOPE: Envelope<SaveError> = Envelope {
    magic: *b"SRTS",
    format: 1,
    foreign: SaveError::NotASave,
    cut: SaveError::Cut,
    damaged: SaveError::Damaged,
    newer: SaveError::TooNew,
};

coded_enum! {
    /// Why a save was not written or not loaded. The kingdom and the buffer are as they were.
    pub error SaveError {
        NotASave = 300, "not_a_save", "This is not a Sortie save.";
        Cut = 301, "save_cut", "The save is cut short.";
        Damaged = 302, "save_damaged", "The save is damaged: its checksum or length is wrong.";
        TooNew = 303, "save_too_new", "The save was written by a newer release of Sortie.";
        Invalid = 304, "save_invalid", "The save's checksum is right, but no game could have written it.";
        TooManyUnknownItems = 305, "too_many_unknown_items", "The save holds more than 64 items that the content does not know.";
        WrongContent = 306, "save_wrong_content", "A kingdom can only be saved with the content that it belongs to.";
        ShortBuffer = 307, "save_short_buffer", "The buffer is smaller than the save.";
    }
}
