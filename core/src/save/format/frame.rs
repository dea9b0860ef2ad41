//! The frames of saves and benched warriors, and their limits.

use crate::envelope::Envelope;
use crate::save::SaveError;

/// No save is larger under content of up to 64 items, 128 monsters and 32 dungeons, unless it keeps
/// more than 64 of those that the content lacks. [`max_size_for`](crate::save::max_size_for) answers for any. A later release may
/// raise it.
pub const MAX_SAVE_BYTES: usize = 56 * 1024;

/// The most host data that a save holds.
pub const MAX_HOST_DATA_BYTES: usize = 1 << 20;

/// No game writes more, so a reader need not look at more.
pub(crate) const MAX_FILE_BYTES: usize = 32 << 20;

/// How many dungeons and monsters a kingdom keeps progress in although its content lacks them.
pub(crate) const MAX_KEPT_PROGRESS: usize = 65_536;

pub(crate) const ENVELOPE: Envelope<SaveError> = Envelope {
    magic: *b"SRTS",
    format: 3,
    foreign: SaveError::NotASave,
    cut: SaveError::Cut,
    damaged: SaveError::Damaged,
    newer: SaveError::TooNew,
};

pub(crate) const BENCH: Envelope<SaveError> =
    Envelope { magic: *b"SRTB", foreign: SaveError::NotABenchedWarrior, ..ENVELOPE };
