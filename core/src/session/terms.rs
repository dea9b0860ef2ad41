//! What a session and its host say to each other.

use crate::battle::Refusal;
use crate::save::SaveError;
use crate::save::keeper::{File, Source};
use crate::{Coded, coded_enum};

/// The host's settings and clocks, which it gives anew with every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Host {
    /// What the game's clock reads. Anything past the ceiling on times is a clock that failed.
    pub now_ms: u64,
    /// Real time from any start. It may wrap.
    pub ticks_ms: u32,
    /// The time between polls. With `None`, only a request settles.
    pub poll_interval_ms: Option<u64>,
    /// The time between automatic saves, if there are any.
    pub autosave_interval_ms: Option<u64>,
    /// The shortest gap that is an absence.
    pub welcome_after_ms: u64,
    /// Whether [the wrong content](crate::save::check) is no reason to refuse a save.
    pub accepts_loss: bool,
    /// Whether a clock that is more than a day behind is waited for, and not rebased.
    pub holds_clock: bool,
    /// Whether the clock is the device's, which may read 1970 or 2000 until it has been set.
    pub is_system_clock: bool,
    /// Whether the storage keeps a second copy of the save, in a place that outlasts a crash.
    pub has_mirror: bool,
}

impl Host {
    /// The default settings, on the device's clock.
    pub const fn at(now_ms: u64, ticks_ms: u32) -> Self {
        Self {
            now_ms,
            ticks_ms,
            poll_interval_ms: Some(250),
            autosave_interval_ms: Some(30_000),
            welcome_after_ms: 60_000,
            accepts_loss: false,
            holds_clock: false,
            is_system_clock: true,
            has_mirror: false,
        }
    }
}

coded_enum! {
    /// What a host asks of a session.
    pub enum Request {
        Load = 1, "load", "Unless there is a game, load the save, or else the backup, or else the incoming bytes, which are a new kingdom's save. It settles nobody.";
        Start = 2, "start", "Load, begin to run, and poll.";
        Update = 3, "update", "Each frame: poll and save if they are due.";
        Poll = 4, "poll", "Settle now, and raise the events.";
        Resume = 5, "resume", "The player is back: take up what another instance has played, and poll.";
        Save = 6, "save", "Save, or take up the save if another instance has played on from this game.";
        Leave = 7, "leave", "Save as the program or the scene ends, when no other game is to be taken up.";
        Stop = 8, "stop", "Stop running, and save as for leaving.";
        Close = 9, "close", "Save as for leaving, and if that succeeds, stop running and unload the game.";
        Export = 10, "export", "Make the bytes that a save would store.";
        Import = 11, "import", "Keep a copy of the game, and put the incoming bytes in its place. A session that was not running does not begin to.";
        Acknowledge = 12, "acknowledge", "Say that the player has seen the welcome, reward him, and save.";
        Hide = 13, "hide", "The game is out of sight, or is played elsewhere: save as for leaving, once. Until it is shown, updating and resuming do nothing.";
        Show = 14, "show", "End the hiding, and resume.";
    }
}

coded_enum! {
    /// Why a session did not do what it was asked.
    pub error SessionError {
        NoGame = 800, "session_no_game", "The session has no game that is set up, or is asking the host for its data.";
        TooDeep = 801, "session_too_deep", "The session's handlers have called it 16 calls deep.";
        OutOfTurn = 802, "session_out_of_turn", "The session waits for an answer from its storage, or was given one that it had not asked for.";
    }
}

/// Why a request failed. Whatever the host itself failed at is [`SaveError::StorageFailed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Failure {
    /// Of a save or the storage.
    Save(SaveError),
    /// Of the kingdom: [`Refusal::OutOfRange`] for a clock that failed, and
    /// [`Refusal::StaleReport`] if there is no welcome to acknowledge.
    Refused(Refusal),
    /// Of the session.
    Session(SessionError),
}

impl Failure {
    /// The error's fixed number.
    pub fn code(self) -> u32 {
        match self {
            Self::Save(error) => error.code(),
            Self::Refused(error) => error.code(),
            Self::Session(error) => error.code(),
        }
    }
}

/// Bytes that the host holds until the request ends, since a session cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Held {
    /// A file, as it was last read.
    File(File),
    /// What [`Action::Export`] made.
    Running,
    /// What the host began the request with.
    Incoming,
    /// What [`Action::ReadMirror`] read.
    Mirror,
}

impl Held {
    /// A file's suffix, "running" or "incoming".
    pub fn name(self) -> &'static str {
        match self {
            Self::File(file) => file.suffix(),
            Self::Running => "running",
            Self::Incoming => "incoming",
            Self::Mirror => ".mirror",
        }
    }
}

/// What the host does next. Unless it says otherwise, the answer is that it was done or has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs)]
pub enum Action<'c> {
    /// Nothing.
    None,
    /// Read a file, hold its bytes, and answer with them.
    Read(File),
    /// Write held bytes over a file.
    Write { from: Held, to: File },
    /// Rename one file over another, or else write its held bytes there.
    Move { from: File, to: File },
    /// [`Self::Read`] of the mirror.
    ReadMirror,
    /// Write held bytes over the mirror. If that fails, the save still counts.
    WriteMirror { from: Held },
    /// Answer with held bytes.
    Recall(Held),
    /// Record the host data as an act, save the kingdom with it, hold those bytes, and answer with them.
    Export,
    /// Put the kingdom and its host data aside, and load held bytes into another.
    Load { from: Held, source: Source, is_new: bool },
    /// Put back the kingdom and the host data that this request put aside.
    Restore,
    /// Forget the kingdom.
    Unload,
    /// Raise an event.
    Raise(Event),
    /// Raise a warrior's event.
    Announce { slot: usize, deed: Deed<'c> },
}

/// An event. If a handler of one of the first four fails, the host must answer so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[allow(missing_docs)]
pub enum Event {
    /// Set the host data.
    Saving,
    /// Read the host data.
    HostDataLoaded,
    /// Set the game up.
    NewGame,
    /// Grant a bonus for the welcome, as it was before the request.
    Reward,
    /// Something else has saved another game, which is kept.
    OtherInstanceSaved,
    /// A copy has this number.
    CopyKept(u32),
    /// The backup cannot be read, so saves go on without it.
    BackupFailed,
    /// Receipt numbers may come again.
    ReceiptsRewound,
    /// The backup was loaded, because of this damage to the save, which may have been kept.
    Recovered { damage: SaveError, kept: Option<u32> },
    /// A game is in place.
    Loaded { is_new: bool },
    /// The storage holds the game.
    Saved,
    /// A save was not written. The bytes at fault are named if there are any.
    SaveFailed(SaveError, Option<Held>),
    /// A load, an import or an export failed, likewise.
    Failed(SaveError, Option<Held>),
    /// The clock gives no time, or one before 2020 for a kingdom that is past it.
    ClockFailed,
    /// The kingdom's clock, which read this, was moved to the host's, and the gap was not played.
    ClockRebased { from_ms: u64 },
    /// Nothing is earned until the host's clock reads this.
    ClockHeld { until_ms: u64 },
    /// An absence this long is about to be settled.
    Returning { away_ms: u64 },
    /// The unseen report is a welcome, or has grown.
    WelcomedBack,
    /// A poll has ended.
    Polled,
}

/// What a warrior did while the player watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Deed<'c> {
    /// He is up again.
    Rose,
    /// He killed so many.
    Killed(u64),
    /// His kills gained him so many levels.
    LevelsGained(u32),
    /// His standing order bought so many ranks.
    RanksBought(u64),
    /// He reached so many floors for the first time.
    FloorsReached(u32),
    /// He finished this dungeon for the first time.
    Conquered(&'c str),
    /// He ate the last of his provisions.
    LastMealEaten,
    /// A stage's time limit ran out.
    TimedOut,
    /// He fell.
    Fell,
}

/// One step of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Step<'c> {
    /// What to do.
    pub action: Action<'c>,
    /// How the request ended, if this step is its last. Any other step needs an answer.
    pub ending: Option<Result<(), Failure>>,
    /// Whether the report was filled, for this request's [`Event::Polled`].
    pub has_settled: bool,
}
