//! Saves: into and out of the caller's bytes, under the same content or under later content.
//!
//! [`Kingdom::save`](crate::Kingdom::save) writes one, and [`Kingdom::load`](crate::Kingdom::load)
//! reads it, all or nothing. [`info`] and [`adjustments`] read one without loading it.
//!
//! Format 3 is written, and every earlier one is read. [`check`] says whether content is the right
//! one for a save, [`compare`] chooses between two, and [`keeper`] decides between a game's files.

mod adjustment;
mod bench;
pub(crate) mod choice;
#[doc(hidden)]
pub mod entry;
mod error;
mod fight;
mod figures;
mod host_data;
mod inspection;
pub mod keeper;
mod later;
mod load;
mod load_admission;
mod load_counts;
mod load_dungeons;
mod load_records;
mod load_warrior;
mod loader;
mod reader;
mod size;
mod soundness;
mod verdict;
mod write;
mod writer;

pub use adjustment::{Adjustment, AdjustmentKind};
pub use bench::bench_adjustments;
pub use choice::{SaveChoice, compare};
pub use error::{Error, SaveError};
pub use host_data::{HostChange, host_data};
pub use load::{adjustments, room_for};
#[doc(hidden)]
pub use reader::{Entries, Saved};
pub use reader::{SaveInfo, info};
pub use size::max_size_for;
pub use verdict::check;

use crate::envelope::Envelope;

/// No save is larger under content of up to 64 items, 128 monsters and 32 dungeons, unless it keeps
/// more than 64 of those that the content lacks. [`max_size_for`] answers for any. A later release may
/// raise it.
pub const MAX_SAVE_BYTES: usize = 56 * 1024;

/// The most host data that a save holds.
pub const MAX_HOST_DATA_BYTES: usize = 1 << 20;

/// No game writes more, so a reader need not look at more.
const MAX_FILE_BYTES: usize = 32 << 20;

/// How many dungeons and monsters a kingdom keeps progress in although its content lacks them.
const MAX_KEPT_PROGRESS: usize = 65_536;

const ENVELOPE: Envelope<SaveError> = Envelope {
    magic: *b"SRTS",
    format: 3,
    foreign: SaveError::NotASave,
    cut: SaveError::Cut,
    damaged: SaveError::Damaged,
    newer: SaveError::TooNew,
};
