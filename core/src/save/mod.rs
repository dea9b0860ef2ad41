//! Saves: into and out of the caller's bytes, under the same content or under later content.
//!
//! [`Kingdom::save`](crate::Kingdom::save) writes one, and [`Kingdom::load`](crate::Kingdom::load)
//! reads it, all or nothing. [`info`] and [`adjustments`] read one without loading it.
//!
//! Format 3 is written, and every earlier one is read. [`check`] says whether content is the right
//! one for a save, [`compare`] chooses between two, and [`keeper`] decides between a game's files.

// From the bottom up: format, released, read, fit and encoder; the calls; and the keeper.

mod adjustment;
mod bench;
mod choice;
mod encoder;
mod error;
mod fight;
mod fit;
#[doc(hidden)]
pub mod format;
mod host_data;
pub mod keeper;
mod loading;
mod read;
mod released;
mod saving;
mod size;
pub mod text;

pub use adjustment::{Adjustment, AdjustmentKind};
pub use bench::bench_adjustments;
pub use choice::{SaveChoice, compare};
pub use error::{Error, SaveError};
pub use fit::check;
pub use format::{MAX_HOST_DATA_BYTES, MAX_SAVE_BYTES};
pub use host_data::{HostChange, host_data};
pub use loading::{adjustments, room_for};
#[doc(hidden)]
pub use read::{Entries, Saved};
pub use read::{SaveInfo, info};
pub use size::max_size_for;
