//! Sessions
//!
//! A session decides when a running game loads, polls and saves, what a wrong clock may do, and which
//! events are raised, in which order. It does no I/O. Begin a request with `sortie_session_begin`, do
//! the step that it gives, and unless that is the last, pass how it went to `sortie_session_answer`.
//! An event's handler may begin another request, which must end before the event is answered.
//!
//! Until a request ends, the host holds bytes by name: each file that it has read, by its suffix;
//! "running", which EXPORT makes; and "incoming", which it brings to LOAD, START and IMPORT.

use core::ffi::c_char;

use sortie_core::battle::Report;
use sortie_core::save::keeper::Source;
use sortie_core::session::{Action, Deed, Event, Failure, Held, Host, Session, Step};
use sortie_core::{Coded, coded_enum};

use crate::battle::{self, SORTIE_NEVER, SortieKingdom, SortieReport, change};
use crate::boundary::{Output, input, input_enum, input_flag, input_list};
use crate::content::SortieContent;
use crate::enums::{SortieFlag, SortieKeeperAnswer, SortieKeeperSource};
use crate::enums::{SortieSessionAction, SortieSessionRequest};
use crate::id::{SORTIE_ID_SIZE, padded};
use crate::keeper::input_answer;
use crate::kinds::*;
use crate::status::{CallError, SORTIE_OK, SortieStatus, call};
use crate::storage::{Opaque, Vacant, get, get_mut};

coded_enum! {
    /// What a session asks of its host. Those from `Saving` on are events to raise.
    pub enum SessionAction {
        None = 0, "none", "Nothing.";
        Read = 1, "read", "Read the file with the suffix `name`, hold its bytes, and answer with them.";
        Write = 2, "write", "Write the bytes held as `from` over the file with the suffix `name`.";
        Move = 3, "move", "Rename the file `from` over the file `name`, or else write as for WRITE.";
        Recall = 4, "recall", "Answer with the bytes held as `from`.";
        Export = 5, "export", "Record the host data as an act, save the kingdom with it, hold that as `running`, and answer with it.";
        Load = 6, "load", "Put the kingdom and its host data aside, and load the bytes held as `from` into another. See `source` and `is_new`.";
        Restore = 7, "restore", "Put back the kingdom and the host data that this request put aside.";
        Unload = 8, "unload", "Forget the kingdom.";
        Saving = 9, "saving", "The game sets its host data. Answer whether that failed.";
        HostDataLoaded = 10, "host_data_loaded", "The game reads its host data. Answer whether that failed.";
        NewGame = 11, "new_game", "The game sets up the kingdom. Answer whether that failed.";
        Reward = 12, "reward", "The game grants a bonus for the welcome, as it was before the request. Answer whether that failed.";
        OtherInstanceSaved = 13, "other_instance_saved", "Something else has saved another game, which is kept.";
        CopyKept = 14, "copy_kept", "A copy has the number `amount`.";
        BackupFailed = 15, "backup_failed", "The backup cannot be read, so saves go on without it.";
        ReceiptsRewound = 16, "receipts_rewound", "Receipt numbers may come again.";
        Recovered = 17, "recovered", "The backup was loaded, because of `cause`. Unless `amount` is 0, that copy has the damaged save.";
        Loaded = 18, "loaded", "A game is in place. See `is_new`.";
        Saved = 19, "saved", "The storage holds the game.";
        SaveFailed = 20, "save_failed", "A save failed, because of `cause` in the bytes held as `from`. SAVE_STORAGE_FAILED is whatever the host last failed at.";
        Failed = 21, "failed", "A load, an import or an export failed, likewise.";
        ClockFailed = 22, "clock_failed", "The clock gives no time, or one before 2020 for a kingdom that is past it.";
        ClockRebased = 23, "clock_rebased", "The kingdom's clock, which read `amount`, was moved to the host's, and the gap was not played.";
        ClockHeld = 24, "clock_held", "Nothing is earned until the host's clock reads `amount`.";
        Returning = 25, "returning", "An absence of `amount` ms is about to be settled.";
        WelcomedBack = 26, "welcomed_back", "The unseen report is a welcome, or has grown.";
        Polled = 27, "polled", "A poll has ended.";
        Rose = 28, "rose", "The warrior in `slot` is up again.";
        Killed = 29, "killed", "He has killed `amount` monsters.";
        LevelsGained = 30, "levels_gained", "His kills have gained him `amount` levels.";
        Conquered = 31, "conquered", "He has finished `dungeon` for the first time.";
        LastMealEaten = 32, "last_meal_eaten", "He has eaten the last of his provisions.";
        Fell = 33, "fell", "He has fallen.";
        RanksBought = 34, "ranks_bought", "His standing order has bought `amount` ranks.";
        FloorsReached = 35, "floors_reached", "He has reached `amount` floors for the first time.";
        TimedOut = 36, "timed_out", "A stage's time limit has run out.";
    }
}

/// One running instance of a game.
///
/// In C, it is storage of `sortie_session_size()` bytes.
pub struct SortieSession {
    _opaque: (),
}

impl Opaque for SortieSession {
    type Value = Session;
    const TAG: [u8; 8] = *b"SRTsess1";
}

/// The host's clocks and settings, which it gives anew with every call.
#[repr(C)]
pub struct SortieSessionHost {
    /// What the game's clock reads. Anything past SORTIE_MAX_AMOUNT is a clock that failed.
    pub now_ms: u64,
    /// The time between polls: 0 for 250, and SORTIE_NEVER for none.
    pub poll_interval_ms: u64,
    /// The time between automatic saves: 0 for 30,000, and SORTIE_NEVER for none.
    pub autosave_interval_ms: u64,
    /// The shortest gap that is an absence: 0 for 60,000.
    pub welcome_after_ms: u64,
    /// Real time from any start. It may wrap.
    /// @bits
    pub ticks_ms: u32,
    /// Whether the wrong content is no reason to refuse a save.
    pub accepts_loss: SortieFlag,
    /// Whether a clock that is more than a day behind is waited for, and not rebased.
    pub holds_clock: SortieFlag,
    /// Whether the clock is the game's own, and not the device's, which may read 1970 until it is set.
    pub has_own_clock: SortieFlag,
    /// Whether the storage has a place that outlasts a crash, for the file with the suffix ".mirror".
    /// That is written after each save. Before a load, it replaces a save that is not ahead of it.
    pub has_mirror: SortieFlag,
    /// Ignored.
    pub padding: u32,
}

impl SortieSessionHost {
    fn read(&self) -> Result<Host, CallError> {
        let mut host = Host::at(self.now_ms, self.ticks_ms);
        let interval = |given_ms, default| match given_ms {
            0 => default,
            _ => (given_ms < SORTIE_NEVER).then_some(given_ms),
        };
        host.poll_interval_ms = interval(self.poll_interval_ms, host.poll_interval_ms);
        host.autosave_interval_ms = interval(self.autosave_interval_ms, host.autosave_interval_ms);
        if self.welcome_after_ms > 0 {
            host.welcome_after_ms = self.welcome_after_ms;
        }
        host.accepts_loss = input_flag(self.accepts_loss)?;
        host.holds_clock = input_flag(self.holds_clock)?;
        host.is_system_clock = !input_flag(self.has_own_clock)?;
        host.has_mirror = input_flag(self.has_mirror)?;
        Ok(host)
    }
}

/// What the host does next. Its action says which of the fields from `slot` on it uses.
#[repr(C)]
pub struct SortieSessionStep {
    /// What to do.
    pub action: SortieSessionAction,
    /// Whether the request ends with this step, which then takes no answer.
    pub is_last: SortieFlag,
    /// In the last step, how the request ended.
    pub status: SortieStatus,
    /// Whether this call wrote the report, which is for the request's POLLED.
    pub has_settled: SortieFlag,
    /// Whether the session has a game that is set up, and has been started.
    pub is_running: SortieFlag,
    /// Whether a welcome waits to be acknowledged.
    pub has_welcome: SortieFlag,
    /// Whose event it is.
    pub slot: SortieSlot,
    /// What went wrong.
    pub cause: SortieStatus,
    /// Where the game to load comes from.
    pub source: SortieKeeperSource,
    /// Whether nothing has been set up in it.
    pub is_new: SortieFlag,
    /// A count, a number or a time.
    pub amount: u64,
    /// What a file's name has after the save's.
    pub name: [c_char; SORTIE_ID_SIZE],
    /// The name of held bytes.
    pub from: [c_char; SORTIE_ID_SIZE],
    /// A dungeon's id.
    pub dungeon: SortieDungeonId,
}

impl SortieSessionStep {
    fn new(step: &Step<'_>, session: &Session) -> Self {
        let mut new = Self {
            action: 0,
            is_last: step.ending.is_some().into(),
            status: step.ending.and_then(Result::err).map_or(SORTIE_OK, Failure::code),
            has_settled: step.has_settled.into(),
            is_running: session.is_running().into(),
            has_welcome: session.has_welcome().into(),
            slot: 0,
            cause: SORTIE_OK,
            source: Source::Running.code(),
            is_new: 0,
            amount: 0,
            name: [0; _],
            from: [0; _],
            dungeon: [0; _],
        };
        new.action = new.describe(step.action).code();
        new
    }

    fn describe(&mut self, action: Action<'_>) -> SessionAction {
        let (kind, from, to) = match action {
            Action::ReadMirror => (SessionAction::Read, None, Some(Held::Mirror)),
            Action::WriteMirror { from } => (SessionAction::Write, Some(from), Some(Held::Mirror)),
            Action::None => (SessionAction::None, None, None),
            Action::Read(file) => (SessionAction::Read, None, Some(Held::File(file))),
            Action::Write { from, to } => (SessionAction::Write, Some(from), Some(Held::File(to))),
            Action::Move { from, to } => {
                (SessionAction::Move, Some(Held::File(from)), Some(Held::File(to)))
            }
            Action::Recall(from) => (SessionAction::Recall, Some(from), None),
            Action::Export => (SessionAction::Export, None, None),
            Action::Load { from, source, is_new } => {
                (self.source, self.is_new) = (source.code(), is_new.into());
                (SessionAction::Load, Some(from), None)
            }
            Action::Restore => (SessionAction::Restore, None, None),
            Action::Unload => (SessionAction::Unload, None, None),
            Action::Raise(event) => return self.describe_event(event),
            Action::Announce { slot, deed } => return self.describe_deed(slot, deed),
        };
        (self.from, self.name) = (padded(from.map(Held::name)), padded(to.map(Held::name)));
        kind
    }

    fn describe_event(&mut self, event: Event) -> SessionAction {
        match event {
            Event::SaveFailed(cause, from) | Event::Failed(cause, from) => {
                (self.cause, self.from) = (cause.code(), padded(from.map(Held::name)));
            }
            Event::Recovered { damage, .. } => self.cause = damage.code(),
            Event::Loaded { is_new } => self.is_new = is_new.into(),
            _ => {}
        }
        let kind;
        (kind, self.amount) = match event {
            Event::Saving => (SessionAction::Saving, 0),
            Event::HostDataLoaded => (SessionAction::HostDataLoaded, 0),
            Event::NewGame => (SessionAction::NewGame, 0),
            Event::Reward => (SessionAction::Reward, 0),
            Event::OtherInstanceSaved => (SessionAction::OtherInstanceSaved, 0),
            Event::CopyKept(number) => (SessionAction::CopyKept, number.into()),
            Event::BackupFailed => (SessionAction::BackupFailed, 0),
            Event::ReceiptsRewound => (SessionAction::ReceiptsRewound, 0),
            Event::Recovered { kept, .. } => (SessionAction::Recovered, kept.unwrap_or(0).into()),
            Event::Loaded { .. } => (SessionAction::Loaded, 0),
            Event::Saved => (SessionAction::Saved, 0),
            Event::SaveFailed(..) => (SessionAction::SaveFailed, 0),
            Event::Failed(..) => (SessionAction::Failed, 0),
            Event::ClockFailed => (SessionAction::ClockFailed, 0),
            Event::ClockRebased { from_ms } => (SessionAction::ClockRebased, from_ms),
            Event::ClockHeld { until_ms } => (SessionAction::ClockHeld, until_ms),
            Event::Returning { away_ms } => (SessionAction::Returning, away_ms),
            Event::WelcomedBack => (SessionAction::WelcomedBack, 0),
            Event::Polled => (SessionAction::Polled, 0),
        };
        kind
    }

    fn describe_deed(&mut self, slot: usize, deed: Deed<'_>) -> SessionAction {
        let kind;
        self.slot = slot as u32;
        (kind, self.amount) = match deed {
            Deed::Rose => (SessionAction::Rose, 0),
            Deed::Killed(kills) => (SessionAction::Killed, kills),
            Deed::LevelsGained(levels) => (SessionAction::LevelsGained, levels.into()),
            Deed::RanksBought(ranks) => (SessionAction::RanksBought, ranks),
            Deed::FloorsReached(floors) => (SessionAction::FloorsReached, floors.into()),
            Deed::TimedOut => (SessionAction::TimedOut, 0),
            Deed::Conquered(dungeon) => {
                self.dungeon = padded(dungeon);
                (SessionAction::Conquered, 0)
            }
            Deed::LastMealEaten => (SessionAction::LastMealEaten, 0),
            Deed::Fell => (SessionAction::Fell, 0),
        };
        kind
    }
}

/// The bytes of storage that a session needs.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_session_size() -> u32 {
    SortieSession::SIZE
}

/// Makes a session that has no game yet.
///
/// In C, `session` is `size` bytes of storage.
#[unsafe(export_name = "sortie_session_init_v3")]
pub unsafe extern "C" fn sortie_session_init(
    session: *mut SortieSession,
    size: u32,
) -> SortieStatus {
    call(|| {
        unsafe { Vacant::new(session, size) }?.fill(Session::default());
        Ok(())
    })
}

/// Begins a request, and gives its first step. A frame with nothing to do, and a poll with nothing to
/// tell but POLLED, are this one call. Until the session has a game, `kingdom` is any of the content.
///
/// In C, `report` may be null. It is written only if the step has settled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_session_begin(
    session: *mut SortieSession,
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    host: *const SortieSessionHost,
    request: SortieSessionRequest,
    step: *mut SortieSessionStep,
    report: *mut SortieReport,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let outputs = (Output::required(step)?, Output::optional(report)?);
            let (session, host, mut report) =
                (get_mut(session)?, input(host)?.read()?, Report::default());
            let step = session.begin(kingdom, content, &host, input_enum(request)?, &mut report)?;
            write(outputs, session, &step, &report);
            Ok(())
        })
    }
}

/// Says how the last step went, and gives the next, as `sortie_session_begin` does. `bytes` go with
/// the answer READ. After LOAD or RESTORE, `kingdom` is the one that was put in place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_session_answer(
    session: *mut SortieSession,
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    host: *const SortieSessionHost,
    answer: SortieKeeperAnswer,
    bytes: *const u8,
    size: u32,
    step: *mut SortieSessionStep,
    report: *mut SortieReport,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let outputs = (Output::required(step)?, Output::optional(report)?);
            let (session, host, mut report) =
                (get_mut(session)?, input(host)?.read()?, Report::default());
            let answer = input_answer(answer, input_list(bytes, size)?)?;
            let step = session.answer(kingdom, content, &host, answer, &mut report)?;
            write(outputs, session, &step, &report);
            Ok(())
        })
    }
}

fn write(
    outputs: (Output<SortieSessionStep>, Output<SortieReport>),
    session: &Session,
    step: &Step<'_>,
    report: &Report<'_>,
) {
    outputs.0.write(SortieSessionStep::new(step, session));
    if step.has_settled {
        outputs.1.write_report(report);
    }
}

/// The time to give to a command. It is the host's, except for a leap that the next update must see
/// first, since a command would settle it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_session_now(
    session: *const SortieSession,
    kingdom: *const SortieKingdom,
    host: *const SortieSessionHost,
    now_ms: *mut u64,
) -> SortieStatus {
    call(|| unsafe {
        let (output, host) = (Output::required(now_ms)?, input(host)?.read()?);
        output.write(get(session)?.now_ms(battle::get(kingdom)?, &host));
        Ok(())
    })
}
