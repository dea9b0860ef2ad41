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
pub use bench::{BenchError, bench_adjustments};
pub use choice::{SaveChoice, compare};
pub use host_data::{HostChange, MAX_HOST_DATA_BYTES, host_data};
pub use load::{adjustments, room_for};
#[doc(hidden)]
pub use reader::{Entries, Saved};
pub use reader::{SaveInfo, info};
pub use size::max_size_for;
pub use verdict::check;

use crate::coded_enum;
use crate::envelope::Envelope;

/// No save is larger under content of up to 64 items, 128 monsters and 32 dungeons, unless it keeps
/// more than 64 of those that the content lacks. [`max_size_for`] answers for any. A later release may
/// raise it.
pub const MAX_SAVE_BYTES: usize = 56 * 1024;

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

coded_enum! {
    /// Why a save was not written or not loaded. The kingdom and the buffer are as they were.
    pub error SaveError {
        NotASave = 300, "not_a_save", "This is not a Sortie save.";
        Cut = 301, "save_cut", "The save is cut short.";
        Damaged = 302, "save_damaged", "The save is damaged: its checksum or length is wrong.";
        TooNew = 303, "save_too_new", "The save was written by a newer release of Sortie.";
        Invalid = 304, "save_invalid", "The save's checksum is right, but no game could have written it.";
        TooManyUnknownItems = 305, "too_many_unknown_items", "The save holds too many items that the content does not know: more than 16,384. Or it keeps progress in more than 65,536 such monsters and dungeons.";
        WrongContent = 306, "save_wrong_content", "A kingdom can only be saved with the content that it belongs to.";
        ShortBuffer = 307, "save_short_buffer", "The buffer is smaller than the save.";
        KingdomTooSmall = 308, "save_kingdom_too_small", "The kingdom has too little room for this content and save. `sortie_kingdom_size_for`, or `save::room_for` in Rust, says how much it needs.";
        WouldLoseProgress = 309, "save_would_lose_progress", "Loading it would set progress aside, and the content is older than its own, another game's, or the built-in content.";
        HostDataTooLarge = 310, "host_data_too_large", "The host data is larger than 1 MiB.";
        NotABenchedWarrior = 311, "not_a_benched_warrior", "These bytes are not a benched warrior.";
        StorageFailed = 312, "save_storage_failed", "The host's storage could not read or write a file.";
        WouldDropHostData = 313, "save_would_drop_host_data", "The kingdom has host data, which this save would drop. Save with that data, or with empty data to drop it.";
    }
}
