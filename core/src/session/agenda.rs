//! What is left to do of one request. A handler may begin another, so requests stand in a stack.

use super::terms::{Event, Failure, Held, Request};
use crate::save::keeper::{Outcome, Source};

/// More than any request has waiting at once.
const MAX_TASKS: usize = 20;

/// Why the running game's save is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Save,
    Copy,
    Export,
    Import,
}

/// Which job the keeper has in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Job {
    Find,
    Save,
    Copy,
    Replace,
    /// Bringing the save up to its mirror.
    Mend,
}

/// A task that follows a question is given the answer to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Task {
    Raise(Event),
    /// The same, unless a handler has put another game in place by then.
    RaiseOfGame(Event),

    MindClock,
    Poll,
    TellNews,
    AfterReward,

    Save,
    SaveIfDue,
    SaveIfSetUp,
    Look,
    AfterLook,
    Gather(Purpose),
    AfterSaving(Purpose),
    Export(Purpose),
    AfterExport(Purpose),
    Keep(Job),

    ReadMirror,
    AfterMirror,
    WriteMirror(Held),

    Find,
    Import,
    RecallIncoming,
    Replace,
    Load,
    AfterLoad,
    Supersede,
    AfterHostData,
    AfterNewGame,
    AfterRestore,
    AfterRestoredData,
    Close,
}

impl Task {
    /// Whether it is void once a handler has unloaded the game or put another in its place.
    pub(super) fn needs_its_game(self) -> bool {
        use Task::*;
        matches!(
            self,
            RaiseOfGame(_)
                | MindClock
                | Poll
                | TellNews
                | Look
                | AfterHostData
                | AfterNewGame
                | AfterRestoredData
        )
    }

    /// Whether the host is moving bytes for it, which no other request may interrupt.
    pub(super) fn holds_the_keeper(self) -> bool {
        use Task::*;
        matches!(self, Keep(_) | AfterMirror | RecallIncoming | Replace | Supersede)
    }

    /// Whether the host is setting its data for it.
    pub(super) fn awaits_host_data(self) -> bool {
        matches!(self, Self::AfterSaving(_))
    }
}

#[derive(Clone)]
pub(super) struct Agenda {
    pub request: Request,
    pub result: Result<(), Failure>,
    /// The number of the game that it is about.
    pub game: u32,
    /// How the keeper's job that found a game to load ended.
    pub found: Outcome,
    /// Whether a game was running before that one.
    pub had_game: bool,
    /// The next is last.
    tasks: heapless::Vec<Task, MAX_TASKS>,
}

impl Agenda {
    pub(super) fn new(request: Request, game: u32) -> Self {
        let tasks = heapless::Vec::new();
        Self { request, result: Ok(()), game, found: Outcome::QUIET, had_game: false, tasks }
    }

    pub(super) fn has_loaded(&self) -> bool {
        self.found.source != Source::Running
    }

    /// Puts these, in order, before all that waits.
    pub(super) fn first(&mut self, tasks: &[Task]) {
        for &task in tasks.iter().rev() {
            let pushed = self.tasks.push(task);
            debug_assert!(pushed.is_ok());
        }
    }

    pub(super) fn peek(&self) -> Option<Task> {
        self.tasks.last().copied()
    }

    pub(super) fn pop(&mut self) -> Option<Task> {
        self.tasks.pop()
    }

    /// Drops all that waits.
    pub(super) fn fail(&mut self, failure: Failure) {
        self.tasks.clear();
        self.result = Err(failure);
    }
}
