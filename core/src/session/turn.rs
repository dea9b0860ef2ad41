//! What a session knows, and all that it has to hand between one step and the next.

use super::agenda::{Agenda, Task};
use super::clock::Timer;
use super::news::News;
use super::terms::{Action, Event, Host};
use crate::Content;
use crate::battle::{Kingdom, Report};
use crate::save::keeper::{Answer, Keeper};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    NoGame,
    /// The host does not hold its data yet, or is setting it up, so it must not be saved.
    SettingUp,
    Ready,
}

#[derive(Clone, Default)]
pub(super) struct Standing {
    pub stage: Stage,
    /// Rises whenever the kingdom is exchanged.
    pub game: u32,
    pub is_started: bool,
    pub is_hidden: bool,
    /// There is a mirror, and it holds nothing that the other files lack.
    pub may_write_mirror: bool,
    /// The stored game is new, and must not wait for the first autosave once it is set up.
    pub awaits_set_up: bool,
    pub poll_timer: Timer,
    pub save_timer: Timer,
    pub told: Told,
    pub news: News,
    pub keeper: Keeper,
}

/// What is done once, and not at every frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Told {
    pub clock_failed: bool,
    pub clock_held: bool,
    /// The kingdom's clock when a copy was kept before a long gap.
    pub copied_at_ms: Option<u64>,
    /// The start of the absence for which the storage was looked at, and that of the one announced.
    pub looked_since_ms: Option<u64>,
    pub away_since_ms: Option<u64>,
}

impl Standing {
    pub(super) fn is_running(&self) -> bool {
        self.is_started && self.stage == Stage::Ready
    }
}

pub(super) struct Turn<'a, 'c, R: ?Sized> {
    pub session: &'a mut Standing,
    pub agenda: &'a mut Agenda,
    pub kingdom: &'a mut Kingdom<R>,
    pub content: &'a Content<'c>,
    pub host: &'a Host,
    pub answer: Answer<'a>,
    pub report: &'a mut Report<'c>,
    pub has_settled: bool,
    /// Whether the request comes from a handler of [`Event::Saving`].
    pub is_inside_saving: bool,
}

/// What a task comes to: something for the host to do, or on to the next.
pub(super) type Next<'c> = Option<Action<'c>>;

impl<'c, R: ?Sized> Turn<'_, 'c, R> {
    pub(super) fn then(&mut self, tasks: &[Task]) -> Next<'c> {
        self.agenda.first(tasks);
        None
    }

    pub(super) fn ask(&mut self, action: Action<'c>, answered: Task) -> Next<'c> {
        self.agenda.first(&[answered]);
        Some(action)
    }

    pub(super) fn raise(&mut self, event: Event, after: Task) -> Next<'c> {
        self.ask(Action::Raise(event), after)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.answer == Answer::Failed
    }
}
