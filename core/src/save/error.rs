//! Why a save was not written or not read.

use core::fmt;

use crate::battle::{NoRoom, Refusal};
use crate::{Coded, coded_enum};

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

/// Why a kingdom did not load a save, or bench or bring back a warrior.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The kingdom refused, as it would a dismissal or a recruit.
    Refused(Refusal),
    /// The buffer is short, or the bytes cannot be read.
    Bytes(SaveError),
    /// The content's counts, or what must be kept out of play, need more room.
    NoRoom(NoRoom),
}

impl Error {
    /// The fixed number of the error inside.
    pub fn code(self) -> u32 {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::Bytes(error) => error.code(),
            Self::NoRoom(_) => SaveError::KingdomTooSmall.code(),
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        Self::Bytes(error)
    }
}

impl From<NoRoom> for Error {
    fn from(no_room: NoRoom) -> Self {
        Self::NoRoom(no_room)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Bytes(error) => error.fmt(f),
            Self::NoRoom(no_room) => no_room.fmt(f),
        }
    }
}

impl core::error::Error for Error {}
