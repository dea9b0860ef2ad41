//! What a keeper and its host say to each other.

use crate::coded_enum;
use crate::save::SaveError;

/// The highest number of a kept copy.
pub const MAX_KEPT_COPIES: u32 = 12;
/// Copies from this number on hold what another instance saved. They have numbers of their own so
/// that they push out no copy of another cause.
pub const FIRST_CONFLICT_COPY: u32 = 9;

/// One of a game's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum File {
    /// The save.
    Save,
    /// The save before it.
    Backup,
    /// A kept copy, from 1 to [`MAX_KEPT_COPIES`]. On each side of [`FIRST_CONFLICT_COPY`], a
    /// higher number is a later copy.
    Kept(u32),
}

impl File {
    /// What its name has after the save's.
    pub fn suffix(self) -> &'static str {
        const KEPT: [&str; MAX_KEPT_COPIES as usize] = [
            ".kept-1", ".kept-2", ".kept-3", ".kept-4", ".kept-5", ".kept-6", ".kept-7", ".kept-8",
            ".kept-9", ".kept-10", ".kept-11", ".kept-12",
        ];
        match self {
            Self::Save => "",
            Self::Backup => ".backup",
            Self::Kept(number) => KEPT.get((number as usize).wrapping_sub(1)).unwrap_or(&".kept"),
        }
    }
}

/// Bytes that the host gave when it began the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Given {
    /// The running game's save.
    Running,
    /// The save that replaces it.
    Incoming,
}

/// What the host does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Step {
    /// Read a file.
    Read(File),
    /// Write one file's bytes over another.
    Copy {
        /// It stays.
        from: File,
        /// It may exist.
        to: File,
    },
    /// Rename one file over another, or copy it where the storage cannot rename.
    Move {
        /// It may stay.
        from: File,
        /// It may exist.
        to: File,
    },
    /// Write bytes over a file.
    Write {
        /// Which bytes.
        bytes: Given,
        /// It may exist.
        to: File,
    },
    /// Nothing: the job has ended.
    Done(Outcome),
}

/// How a step went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<'a> {
    /// The file holds these bytes.
    Read(&'a [u8]),
    /// There is certainly no such file. If the storage cannot tell, the step has failed.
    Absent,
    /// It was copied, moved or written.
    Done,
    /// It failed, perhaps half way.
    Failed,
}

coded_enum! {
    /// Where the game that a job leaves running comes from.
    pub enum Source {
        Running = 1, "running", "Nowhere new: the job was a save, or it failed.";
        NewGame = 2, "new_game", "There is no save, so the host makes a kingdom.";
        Save = 3, "save", "The save, as it was read. After a job that saves, another instance has played on from the running game, and nothing was written over that.";
        Backup = 4, "backup", "The backup, as it was read, because the save is missing or damaged.";
        Incoming = 5, "incoming", "The bytes that were given to replace the game.";
    }
}

/// How a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome {
    /// After a failure the host goes on as before, with the same game or with none.
    pub result: Result<(), SaveError>,
    /// The file that could not be read, written or loaded.
    pub failed_file: Option<File>,
    /// What the host loads.
    pub source: Source,
    /// Whether nothing has been [set up](crate::battle::Kingdom::is_new) in that game yet.
    pub is_new: bool,
    /// What is wrong with the save, if the source is the backup. A missing one is
    /// [`SaveError::NotASave`].
    pub damage: Option<SaveError>,
    /// The number of the last copy that the job kept, or found kept already.
    pub kept: Option<u32>,
    /// Something else has saved a game that the running one does not hold. What it wrote is kept.
    pub other_instance_saved: bool,
    /// The backup cannot be read, so it was left alone. This is told once, until it can be again.
    pub backup_failed: bool,
    /// Which file held the game that was replaced, if none was running.
    pub replaced_file: Option<File>,
    /// The game may have the seed that it had, and a lower receipt number.
    pub receipts_rewound: bool,
}

impl Outcome {
    pub(crate) const QUIET: Self = Self {
        result: Ok(()),
        failed_file: None,
        source: Source::Running,
        is_new: false,
        damage: None,
        kept: None,
        other_instance_saved: false,
        backup_failed: false,
        replaced_file: None,
        receipts_rewound: false,
    };
}
