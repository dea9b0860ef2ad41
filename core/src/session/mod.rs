//! A kingdom in a running game: when to load, poll and save, what a wrong clock may do, and which
//! events to raise, in which order.
//!
//! A [`Session`] does no I/O, reads no clock and calls no handler. The host begins a [`Request`], does
//! each [`Step`] that it is given, and answers it, until a step has an ending. A handler may begin
//! another request, which the host sees to its end before it answers the step that raised the event.
//!
//! ```
//! use std::collections::HashMap;
//!
//! use sortie_core::battle::Report;
//! use sortie_core::save::HostChange;
//! use sortie_core::save::keeper::{Answer, File};
//! use sortie_core::session::{Action, Event, Held, Host, Request, Session};
//! use sortie_core::{Content, Kingdom};
//!
//! let (content, host) = (Content::builtin()?, Host::at(1_800_000_000_000, 0));
//! let (mut session, mut kingdom) = (Session::default(), Kingdom::new(&content, 7)?);
//! let (mut files, mut events) = (HashMap::<File, Vec<u8>>::new(), Vec::new());
//! let (mut buffer, mut report) = ([0; 4096], Report::default());
//! let mut held = HashMap::from([(Held::Incoming, kingdom.save(&content, &mut buffer)?.to_vec())]);
//!
//! let mut step = session.begin(&mut kingdom, &content, &host, Request::Start, &mut report)?;
//! loop {
//!     let mut answer = Answer::Done;
//!     match step.action {
//!         Action::Read(file) => {
//!             held.extend(files.get(&file).map(|bytes| (Held::File(file), bytes.clone())));
//!             answer = files.get(&file).map_or(Answer::Absent, |bytes| Answer::Read(bytes));
//!         }
//!         Action::Write { from, to } => _ = files.insert(to, held[&from].clone()),
//!         Action::Move { from, to } => _ = files.insert(to, held[&Held::File(from)].clone()),
//!         Action::Recall(name) => answer = Answer::Read(&held[&name]),
//!         Action::Export => {
//!             kingdom.record_host_data(&[], HostChange::Act);
//!             held.insert(Held::Running, kingdom.save_with(&content, &[], &mut buffer)?.to_vec());
//!             answer = Answer::Read(&held[&Held::Running]);
//!         }
//!         Action::Load { from, .. } => _ = kingdom.load(&content, &held[&from])?,
//!         Action::Raise(event) => events.push(event),
//!         _ => {}
//!     }
//!     if step.ending.is_some() {
//!         break;
//!     }
//!     step = session.answer(&mut kingdom, &content, &host, answer, &mut report)?;
//! }
//! assert!(events.contains(&Event::NewGame) && files.contains_key(&File::Save));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agenda;
mod clock;
mod loading;
mod mirror;
mod news;
mod polling;
mod saving;
mod terms;
mod turn;

use agenda::{Agenda, Purpose, Task};
use clock::Reading;
pub use terms::{Action, Deed, Event, Failure, Held, Host, Request, SessionError, Step};
use turn::{Next, Stage, Standing, Turn};

use crate::Content;
use crate::battle::{Kingdom, Report, Room};
use crate::require::require;
use crate::save::keeper::Answer;

const MAX_DEPTH: usize = 16;

/// One running instance of a game. Until it has loaded one, it takes any kingdom of the content.
#[derive(Clone, Default)]
pub struct Session {
    standing: Standing,
    /// The requests under way, the innermost last.
    agendas: heapless::Vec<Agenda, MAX_DEPTH>,
}

impl Session {
    /// Begins a request, and gives its first step. `report` must be blank, and is filled if the step
    /// says that it has settled.
    pub fn begin<'c, R: Room + ?Sized>(
        &mut self,
        kingdom: &mut Kingdom<R>,
        content: &Content<'c>,
        host: &Host,
        request: Request,
        report: &mut Report<'c>,
    ) -> Result<Step<'c>, SessionError> {
        let awaited = self.agendas.last().and_then(Agenda::peek);
        require(!awaited.is_some_and(Task::holds_the_keeper), SessionError::OutOfTurn)?;
        let agenda = Agenda::new(request, self.standing.game);
        self.agendas.push(agenda).map_err(|_| SessionError::TooDeep)?;
        self.go_on(kingdom, content, host, None, report)
    }

    /// Says how the last step went, and gives the next, as [`Self::begin`] does. After a step that
    /// loads or restores, `kingdom` is the one that it put in place.
    pub fn answer<'c, R: Room + ?Sized>(
        &mut self,
        kingdom: &mut Kingdom<R>,
        content: &Content<'c>,
        host: &Host,
        answer: Answer<'_>,
        report: &mut Report<'c>,
    ) -> Result<Step<'c>, SessionError> {
        self.go_on(kingdom, content, host, Some(answer), report)
    }

    /// Whether it has a game that is set up, and has been started.
    pub fn is_running(&self) -> bool {
        self.standing.is_running()
    }

    /// Whether a welcome has been announced, and waits to be acknowledged.
    pub fn has_welcome(&self) -> bool {
        self.standing.news.has_welcome()
    }

    /// The time to give to a command. It is the host's, except for a leap that the next update must
    /// see first, since a command would settle it.
    pub fn now_ms<R: Room + ?Sized>(&self, kingdom: &Kingdom<R>, host: &Host) -> u64 {
        let clock_ms = kingdom.state.clock_ms;
        let is_copied = self.standing.told.copied_at_ms == Some(clock_ms);
        match Reading::of(host, &kingdom.state) {
            Reading::FirstTrue if self.is_running() => clock_ms,
            Reading::FarAhead if self.is_running() && !is_copied => clock_ms,
            _ => host.now_ms,
        }
    }

    /// `answer` is `None` as a request begins.
    fn go_on<'c, R: Room + ?Sized>(
        &mut self,
        kingdom: &mut Kingdom<R>,
        content: &Content<'c>,
        host: &Host,
        answer: Option<Answer<'_>>,
        report: &mut Report<'c>,
    ) -> Result<Step<'c>, SessionError> {
        let (agenda, outer) = self.agendas.split_last_mut().ok_or(SessionError::OutOfTurn)?;
        kingdom.state.watch.under_ms = host.welcome_after_ms.max(1);
        let mut turn = Turn {
            session: &mut self.standing,
            agenda,
            kingdom,
            content,
            host,
            answer: answer.unwrap_or(Answer::Done),
            report,
            has_settled: false,
            is_inside_saving: outer.iter().filter_map(Agenda::peek).any(Task::awaits_host_data),
        };
        let mut next = if answer.is_none() { turn.plan() } else { None };
        while next.is_none()
            && let Some(task) = turn.agenda.pop()
        {
            next = turn.perform(task);
        }
        // So that a quiet poll is one step: a request ends with its last action.
        let ending = turn.agenda.peek().is_none().then_some(turn.agenda.result);
        let has_settled = turn.has_settled;
        if ending.is_some() {
            self.agendas.truncate(self.agendas.len().saturating_sub(1));
        }
        Ok(Step { action: next.unwrap_or(Action::None), ending, has_settled })
    }
}

impl<'c, R: Room + ?Sized> Turn<'_, 'c, R> {
    fn plan(&mut self) -> Next<'c> {
        let (request, stage) = (self.agenda.request, self.session.stage);
        match request {
            Request::Start => self.session.is_started = true,
            Request::Stop => self.session.is_started = false,
            Request::Load if stage == Stage::NoGame => self.session.is_started = false,
            Request::Update | Request::Resume | Request::Hide if self.session.is_hidden => {
                return None;
            }
            Request::Hide | Request::Show => self.session.is_hidden = request == Request::Hide,
            _ => {}
        }
        let is_running = self.session.is_running();
        let tasks: &[Task] = match (request, stage) {
            (Request::Update, _) => return self.update(),
            (Request::Acknowledge, _) => return self.acknowledge(),
            (Request::Load | Request::Start, Stage::NoGame) => &[Task::ReadMirror, Task::Find],
            (Request::Start, Stage::Ready) => {
                self.session.save_timer.restart(self.host);
                &[Task::Poll]
            }
            (Request::Resume | Request::Show, _)
                if is_running && self.host.poll_interval_ms.is_some() =>
            {
                &[Task::Look, Task::Poll]
            }
            (Request::Resume | Request::Show, _) => &[Task::Look],
            (Request::Hide, Stage::Ready) => &[Task::Save],
            (Request::Load | Request::Start | Request::Hide, _) => &[],
            (Request::Import, Stage::NoGame) => &[Task::ReadMirror, Task::Import],
            (Request::Import, _) => &[Task::Import],
            (Request::Close, Stage::Ready) => &[Task::Save, Task::Close],
            (Request::Close, _) => &[Task::Close],
            (_, Stage::NoGame) => {
                self.agenda.fail(Failure::Session(SessionError::NoGame));
                &[]
            }
            (Request::Poll, _) => &[Task::Poll],
            (Request::Export, _) => &[Task::Gather(Purpose::Export)],
            (Request::Save | Request::Leave | Request::Stop, _) => &[Task::Save],
        };
        self.then(tasks)
    }

    fn perform(&mut self, task: Task) -> Next<'c> {
        let is_its_game =
            self.agenda.game == self.session.game && self.session.stage != Stage::NoGame;
        if task.needs_its_game() && !is_its_game {
            return None;
        }
        let (session, host) = (&mut *self.session, self.host);
        match task {
            Task::Raise(event) | Task::RaiseOfGame(event) => Some(Action::Raise(event)),

            Task::MindClock => self.mind_clock(),
            Task::Poll => self.poll(),
            Task::TellNews => self.tell_news(),
            Task::AfterReward if self.answer == Answer::Failed => None,

            Task::SaveIfDue if !session.save_timer.is_due(host.autosave_interval_ms, host) => None,
            Task::SaveIfSetUp if !session.awaits_set_up || self.kingdom.is_new() => None,
            Task::Save | Task::SaveIfDue | Task::SaveIfSetUp | Task::AfterReward => self.save(),
            Task::Look => self.look(),
            Task::AfterLook => self.after_look(),
            Task::Gather(purpose) => self.gather(purpose),
            Task::AfterSaving(purpose) => self.after_saving(purpose),
            Task::Export(purpose) => self.export(purpose),
            Task::AfterExport(purpose) => self.after_export(purpose),
            Task::Keep(job) => {
                let step = session.keeper.answer(self.content, self.answer);
                self.follow(job, step)
            }

            Task::ReadMirror => self.read_mirror(),
            Task::AfterMirror => self.after_mirror(),
            Task::WriteMirror(from) => self.write_mirror(from),

            // A handler of the mirror's events may have loaded a game.
            Task::Find if session.stage != Stage::NoGame => None,
            Task::Find => self.find(),
            Task::Import if session.stage == Stage::Ready => self.gather(Purpose::Import),
            Task::Import | Task::RecallIncoming => {
                self.ask(Action::Recall(Held::Incoming), Task::Replace)
            }
            Task::Replace => self.replace(),
            Task::Load => self.load(),
            Task::AfterLoad => self.after_load(),
            Task::Supersede => self.supersede(),
            Task::AfterHostData => self.after_host_data(),
            Task::AfterNewGame => self.after_new_game(),
            Task::AfterRestore => self.after_restore(),
            Task::AfterRestoredData => self.after_restored_data(),
            Task::Close => {
                session.is_started = false;
                self.unload()
            }
        }
    }
}
