//! Keeping a game's files
//!
//! A keeper decides which file to read or write, so that progress is never overwritten by something
//! that does not descend from it, unless a copy is kept first. It does no I/O. Begin a job with
//! `sortie_keeper_start`, `sortie_keeper_save` or `sortie_keeper_replace`, do the step that it gives,
//! and pass how that went to `sortie_keeper_answer`, until the step's action is DONE.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::save::keeper::{self, Answer, File, Given, Keeper, Step};

use crate::boundary::{Output, input_enum, input_flag, input_list};
use crate::content::{self, SortieContent};
use crate::enums::{KeeperAction, KeeperAnswer};
use crate::enums::{SortieFlag, SortieKeeperAction, SortieKeeperAnswer, SortieKeeperSource};
use crate::id::{SORTIE_ID_SIZE, padded};
use crate::status::{CallError, SORTIE_OK, SortieStatus, call};
use crate::storage::{Opaque, Vacant, get_mut};

/// The highest number of a kept copy. Copies are `.kept-1` and so on.
pub const SORTIE_MAX_KEPT_COPIES: u32 = 12;
/// Copies from this number on hold what another instance saved, and push out no others. On each side
/// of it are the first copy and the newest of the rest, and a higher number is a later copy.
pub const SORTIE_FIRST_CONFLICT_COPY: u32 = 9;

const _: () = {
    assert!(SORTIE_MAX_KEPT_COPIES == keeper::MAX_KEPT_COPIES);
    assert!(SORTIE_FIRST_CONFLICT_COPY == keeper::FIRST_CONFLICT_COPY);
};

/// The files of one game, as one running instance of it knows them.
///
/// In C, it is storage of `sortie_keeper_size()` bytes.
pub struct SortieKeeper {
    _opaque: (),
}

impl Opaque for SortieKeeper {
    type Value = Keeper;
    const TAG: [u8; 8] = *b"SRTkeep1";
}

/// What the host does next, or how the job ended. A file's name is the save's and then a suffix: none
/// for the save, `.backup`, or `.kept-1` and so on.
#[repr(C)]
pub struct SortieKeeperStep {
    /// What to do. The fields after the suffixes are for DONE.
    pub action: SortieKeeperAction,
    /// What to load, if anything.
    pub source: SortieKeeperSource,
    /// The suffix of the file to read or overwrite; after a failure, of the one at fault.
    pub suffix: [c_char; SORTIE_ID_SIZE],
    /// The suffix of the file to copy or move.
    pub from_suffix: [c_char; SORTIE_ID_SIZE],
    /// How the job ended. After a failure the host goes on as before, with the same game or none.
    pub status: SortieStatus,
    /// What is wrong with the save, if the source is the backup. A missing one is NOT_A_SAVE.
    pub damage: SortieStatus,
    /// The number of the last copy that the job kept, or found kept already; otherwise 0.
    pub kept: u32,
    /// Whether nothing has been set up in the game to load.
    pub is_new: SortieFlag,
    /// Whether something else has saved a game that the running one does not hold. What it wrote is kept.
    pub other_instance_saved: SortieFlag,
    /// Whether the game to load may have the seed that it had, and a lower receipt number.
    pub receipts_rewound: SortieFlag,
    /// Whether the backup cannot be read, and was left alone. It is told once, until it can be again.
    pub backup_failed: SortieFlag,
}

impl From<Step> for SortieKeeperStep {
    fn from(step: Step) -> Self {
        let (action, from, file, outcome) = match step {
            Step::Read(file) => (KeeperAction::Read, None, Some(file), None),
            Step::Copy { from, to } => (KeeperAction::Copy, Some(from), Some(to), None),
            Step::Move { from, to } => (KeeperAction::Move, Some(from), Some(to), None),
            Step::Write { bytes: Given::Running, to } => {
                (KeeperAction::WriteRunning, None, Some(to), None)
            }
            Step::Write { bytes: Given::Incoming, to } => {
                (KeeperAction::WriteIncoming, None, Some(to), None)
            }
            Step::Done(outcome) => (KeeperAction::Done, None, outcome.failed_file, Some(outcome)),
        };
        Self {
            action: action.code(),
            source: outcome.map_or(keeper::Source::Running, |it| it.source).code(),
            suffix: padded(file.map(File::suffix)),
            from_suffix: padded(from.map(File::suffix)),
            status: outcome.and_then(|it| it.result.err()).map_or(SORTIE_OK, Coded::code),
            damage: outcome.and_then(|it| it.damage).map_or(SORTIE_OK, Coded::code),
            kept: outcome.and_then(|it| it.kept).unwrap_or(0),
            is_new: outcome.is_some_and(|it| it.is_new).into(),
            other_instance_saved: outcome.is_some_and(|it| it.other_instance_saved).into(),
            receipts_rewound: outcome.is_some_and(|it| it.receipts_rewound).into(),
            backup_failed: outcome.is_some_and(|it| it.backup_failed).into(),
        }
    }
}

/// The bytes of storage that a keeper needs.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_keeper_size() -> u32 {
    SortieKeeper::SIZE
}

/// Makes a keeper that knows no file yet.
///
/// In C, `keeper` is `size` bytes of storage.
#[unsafe(export_name = "sortie_keeper_init_v3")]
pub unsafe extern "C" fn sortie_keeper_init(keeper: *mut SortieKeeper, size: u32) -> SortieStatus {
    call(|| {
        unsafe { Vacant::new(keeper, size) }?.fill(Keeper::default());
        Ok(())
    })
}

/// Begins to find the game to load: the save, or else the backup, or else a new one. The job fails if
/// there is one that cannot be used, and has then written nothing. With `accepts_loss`, the wrong
/// content is no reason to refuse.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_keeper_start(
    keeper: *mut SortieKeeper,
    accepts_loss: SortieFlag,
    step: *mut SortieKeeperStep,
) -> SortieStatus {
    call(|| unsafe {
        Output::required(step)?.write(get_mut(keeper)?.start(input_flag(accepts_loss)?).into());
        Ok(())
    })
}

/// Begins to store the running game's save. The one before becomes the backup. If another instance
/// has played on from this game, its save stays, and the last step's source is SAVE: load that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_keeper_save(
    keeper: *mut SortieKeeper,
    content: *const SortieContent,
    running: *const u8,
    running_size: u32,
    step: *mut SortieKeeperStep,
) -> SortieStatus {
    unsafe {
        content::read(content, step, |content| {
            Ok(get_mut(keeper)?.save(content, input_list(running, running_size)?).into())
        })
    }
}

/// Begins to put another game in place, all or nothing: an import, a kept copy, or a new kingdom's save
/// to start over. `running` is the save of the running game, which is kept first, or empty if there
/// is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_keeper_replace(
    keeper: *mut SortieKeeper,
    content: *const SortieContent,
    running: *const u8,
    running_size: u32,
    incoming: *const u8,
    incoming_size: u32,
    accepts_loss: SortieFlag,
    step: *mut SortieKeeperStep,
) -> SortieStatus {
    unsafe {
        content::read(content, step, |content| {
            let running = Some(input_list(running, running_size)?).filter(|save| !save.is_empty());
            let (incoming, accepts_loss) =
                (input_list(incoming, incoming_size)?, input_flag(accepts_loss)?);
            Ok(get_mut(keeper)?.replace(content, running, incoming, accepts_loss).into())
        })
    }
}

/// Says how the last step went, and gives the next. `bytes` are those of a file that was read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_keeper_answer(
    keeper: *mut SortieKeeper,
    content: *const SortieContent,
    answer: SortieKeeperAnswer,
    bytes: *const u8,
    size: u32,
    step: *mut SortieKeeperStep,
) -> SortieStatus {
    unsafe {
        content::read(content, step, |content| {
            let answer = input_answer(answer, input_list(bytes, size)?)?;
            Ok(get_mut(keeper)?.answer(content, answer).into())
        })
    }
}

pub(crate) fn input_answer(
    answer: SortieKeeperAnswer,
    bytes: &[u8],
) -> Result<Answer<'_>, CallError> {
    Ok(match input_enum(answer)? {
        KeeperAnswer::Read => Answer::Read(bytes),
        KeeperAnswer::Absent => Answer::Absent,
        KeeperAnswer::Done => Answer::Done,
        KeeperAnswer::Failed => Answer::Failed,
    })
}
