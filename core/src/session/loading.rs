//! Taking up a game that the keeper has found, and going back if the host cannot.

use super::agenda::{Job, Task};
use super::clock::Reading;
use super::terms::{Action, Event, Held, Request};
use super::turn::{Next, Stage, Told, Turn};
use crate::battle::Room;
use crate::save::SaveError;
use crate::save::keeper::{Answer, File, Source};

impl<'c, R: Room + ?Sized> Turn<'_, 'c, R> {
    pub(super) fn find(&mut self) -> Next<'c> {
        let step = self.session.keeper.start(self.host.accepts_loss);
        self.follow(Job::Find, step)
    }

    pub(super) fn replace(&mut self) -> Next<'c> {
        let incoming = if let Answer::Read(bytes) = self.answer { bytes } else { &[] };
        let (is_running, accepts_loss) =
            (self.session.stage == Stage::Ready, self.host.accepts_loss);
        let step =
            self.session.keeper.replace_noted(self.content, is_running, incoming, accepts_loss);
        self.follow(Job::Replace, step)
    }

    pub(super) fn load(&mut self) -> Next<'c> {
        let (source, is_new) = (self.agenda.found.source, self.agenda.found.is_new);
        let from = match source {
            Source::Save => Held::File(File::Save),
            Source::Backup => Held::File(File::Backup),
            _ => Held::Incoming,
        };
        self.agenda.had_game = self.session.stage == Stage::Ready;
        self.ask(Action::Load { from, source, is_new }, Task::AfterLoad)
    }

    pub(super) fn after_load(&mut self) -> Next<'c> {
        if self.has_failed() {
            return self.go_back();
        }
        self.exchange(Stage::SettingUp);
        let replaced = match self.agenda.had_game {
            true => Some(Held::Running),
            false => self.agenda.found.replaced_file.map(Held::File),
        };
        match replaced.filter(|_| self.agenda.found.source == Source::Incoming) {
            Some(replaced) => self.ask(Action::Recall(replaced), Task::Supersede),
            None => self.raise(Event::HostDataLoaded, Task::AfterHostData),
        }
    }

    pub(super) fn supersede(&mut self) -> Next<'c> {
        if let Answer::Read(replaced) = self.answer {
            // The keeper has opened these bytes already.
            _ = self.kingdom.supersede(replaced);
        }
        self.raise(Event::HostDataLoaded, Task::AfterHostData)
    }

    pub(super) fn after_host_data(&mut self) -> Next<'c> {
        if self.agenda.found.is_new && !self.has_failed() {
            return self.raise(Event::NewGame, Task::AfterNewGame);
        }
        self.after_new_game()
    }

    pub(super) fn after_new_game(&mut self) -> Next<'c> {
        if self.has_failed() {
            return self.go_back();
        }
        let found = self.agenda.found;
        (self.session.stage, self.session.awaits_set_up) = (Stage::Ready, found.is_new);
        self.session.save_timer.restart(self.host);
        let is_running = self.session.is_running();
        let is_asked = matches!(self.agenda.request, Request::Start | Request::Import);
        let tasks = [
            self.is_another_instances().then_some(Task::WriteMirror(Held::File(File::Save))),
            found.receipts_rewound.then_some(Task::RaiseOfGame(Event::ReceiptsRewound)),
            (found.damage)
                .map(|damage| Task::RaiseOfGame(Event::Recovered { damage, kept: found.kept })),
            // Handlers give commands, which settle.
            (is_running && self.reading() != Reading::Failed).then_some(Task::MindClock),
            Some(Task::RaiseOfGame(Event::Loaded { is_new: found.is_new })),
            match self.is_another_instances() {
                true => Some(Task::RaiseOfGame(Event::Saved)),
                // For what the handlers have set up, or a crash would lose a new game's first night.
                false => (found.is_new || found.source == Source::Incoming).then_some(Task::Save),
            },
            (is_running && is_asked && !self.is_another_instances()).then_some(Task::Poll),
        ];
        for task in tasks.into_iter().flatten().rev() {
            self.then(&[task]);
        }
        self.tell_of_files(&found)
    }

    fn is_another_instances(&self) -> bool {
        self.agenda.had_game && self.agenda.found.source == Source::Save
    }

    /// A game that is half set up, or whose data the host does not hold, must never be saved.
    fn go_back(&mut self) -> Next<'c> {
        if self.is_another_instances() {
            self.fail_to_save(SaveError::StorageFailed, None);
        } else {
            self.fail(SaveError::StorageFailed, None);
        }
        if self.agenda.had_game {
            return self.ask(Action::Restore, Task::AfterRestore);
        }
        self.unload()
    }

    pub(super) fn after_restore(&mut self) -> Next<'c> {
        self.exchange(Stage::SettingUp);
        self.raise(Event::HostDataLoaded, Task::AfterRestoredData)
    }

    pub(super) fn after_restored_data(&mut self) -> Next<'c> {
        if self.has_failed() {
            return self.unload();
        }
        self.session.stage = Stage::Ready;
        // The storage holds the import, which must not be the game that the next start finds.
        if self.is_another_instances() { None } else { self.save() }
    }

    pub(super) fn unload(&mut self) -> Next<'c> {
        self.exchange(Stage::NoGame);
        Some(Action::Unload)
    }

    fn exchange(&mut self, stage: Stage) {
        self.session.game = self.session.game.wrapping_add(1);
        (self.session.stage, self.agenda.game) = (stage, self.session.game);
        self.session.told =
            Told { clock_failed: self.session.told.clock_failed, ..Told::default() };
        self.session.news.begin(&self.kingdom.state);
    }
}
