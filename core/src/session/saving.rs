//! Asking the host for the game's save, and seeing the keeper's jobs through.

use super::agenda::{Job, Purpose, Task};
use super::terms::{Action, Event, Failure, Held, Request, SessionError};
use super::turn::{Next, Stage, Turn};
use crate::battle::Room;
use crate::save::SaveError;
use crate::save::keeper::{Answer, File, Given, Outcome, Source, Step};

impl<'c, R: Room + ?Sized> Turn<'_, 'c, R> {
    pub(super) fn save(&mut self) -> Next<'c> {
        if !self.can_save() {
            self.note_unsaved(Failure::Session(SessionError::NoGame));
            return None;
        }
        self.session.save_timer.restart(self.host);
        self.session.awaits_set_up = self.session.awaits_set_up && self.kingdom.is_new();
        self.gather(Purpose::Save)
    }

    fn can_save(&self) -> bool {
        self.session.stage == Stage::Ready && !self.is_inside_saving
    }

    /// Looks whether another instance has saved, before the player acts on a game that is stale.
    pub(super) fn look(&mut self) -> Next<'c> {
        if !self.can_save() || self.agenda.has_loaded() {
            return None;
        }
        self.ask(Action::Read(File::Save), Task::AfterLook)
    }

    pub(super) fn after_look(&mut self) -> Next<'c> {
        match self.answer {
            Answer::Read(save) if !self.session.keeper.knows(save) => self.save(),
            _ => None,
        }
    }

    pub(super) fn gather(&mut self, purpose: Purpose) -> Next<'c> {
        match self.is_inside_saving {
            true => self.then(&[Task::Export(purpose)]),
            false => self.raise(Event::Saving, Task::AfterSaving(purpose)),
        }
    }

    pub(super) fn after_saving(&mut self, purpose: Purpose) -> Next<'c> {
        if self.has_failed() {
            return self.fail_to_gather(purpose);
        }
        self.then(&[Task::Export(purpose)])
    }

    pub(super) fn export(&mut self, purpose: Purpose) -> Next<'c> {
        // A handler may have unloaded it, and a game that is half set up is never stored.
        let least = if purpose == Purpose::Export { Stage::SettingUp } else { Stage::Ready };
        if ![least, Stage::Ready].contains(&self.session.stage) {
            if purpose != Purpose::Copy {
                self.agenda.fail(Failure::Session(SessionError::NoGame));
            }
            return None;
        }
        self.ask(Action::Export, Task::AfterExport(purpose))
    }

    pub(super) fn after_export(&mut self, purpose: Purpose) -> Next<'c> {
        let Answer::Read(running) = self.answer else { return self.fail_to_gather(purpose) };
        let keeper = &mut self.session.keeper;
        let (job, step) = match purpose {
            Purpose::Export => return None,
            Purpose::Import => {
                keeper.note_running(self.content, running);
                return self.then(&[Task::RecallIncoming]);
            }
            Purpose::Save => (Job::Save, keeper.save(self.content, running)),
            Purpose::Copy => (Job::Copy, keeper.keep(self.content, running)),
        };
        self.follow(job, step)
    }

    fn fail_to_gather(&mut self, purpose: Purpose) -> Next<'c> {
        match purpose {
            Purpose::Save => self.fail_to_save(SaveError::StorageFailed, None),
            // Every save fails in the same way, so the stored game stays as it is.
            Purpose::Copy => None,
            Purpose::Export | Purpose::Import => self.fail(SaveError::StorageFailed, None),
        }
    }

    /// Passes on a step of the keeper's, or acts on how its job ended.
    pub(super) fn follow(&mut self, job: Job, step: Step) -> Next<'c> {
        let action = match step {
            Step::Read(file) => Action::Read(file),
            Step::Copy { from, to } => Action::Write { from: Held::File(from), to },
            Step::Move { from, to } => Action::Move { from, to },
            Step::Write { to, .. } if job == Job::Mend => Action::Write { from: Held::Mirror, to },
            Step::Write { bytes: Given::Running, to } => Action::Write { from: Held::Running, to },
            Step::Write { bytes: Given::Incoming, to } => {
                Action::Write { from: Held::Incoming, to }
            }
            Step::Done(outcome) => return self.conclude(job, &outcome),
        };
        self.ask(action, Task::Keep(job))
    }

    fn conclude(&mut self, job: Job, outcome: &Outcome) -> Next<'c> {
        let at_fault = outcome.failed_file.map(Held::File);
        let is_leaving = matches!(
            self.agenda.request,
            Request::Leave | Request::Hide | Request::Stop | Request::Close
        );
        match (job, outcome.result) {
            (Job::Copy, _) => None,
            (Job::Mend, _) => return self.after_mending(outcome),
            (Job::Save, Err(error)) => self.fail_to_save(error, at_fault),
            (Job::Find, Err(error)) => self.fail(error, at_fault),
            (Job::Replace, Err(error)) => self.fail(error, at_fault.or(Some(Held::Incoming))),
            (Job::Save, _) if outcome.source == Source::Running => {
                self.then(&[Task::WriteMirror(Held::Running), Task::Raise(Event::Saved)])
            }
            (Job::Save, _) if is_leaving => None,
            _ => {
                self.agenda.found = *outcome;
                return self.then(&[Task::Load]);
            }
        };
        self.tell_of_files(outcome)
    }

    pub(super) fn tell_of_files(&mut self, outcome: &Outcome) -> Next<'c> {
        let events = [
            outcome.other_instance_saved.then_some(Event::OtherInstanceSaved),
            outcome.kept.map(Event::CopyKept),
            outcome.backup_failed.then_some(Event::BackupFailed),
        ];
        for event in events.into_iter().flatten().rev() {
            self.then(&[Task::Raise(event)]);
        }
        None
    }

    pub(super) fn fail_to_save(&mut self, error: SaveError, at_fault: Option<Held>) -> Next<'c> {
        self.note_unsaved(Failure::Save(error));
        self.then(&[Task::Raise(Event::SaveFailed(error, at_fault))])
    }

    /// A start or an import has succeeded even if the save that follows it does not.
    fn note_unsaved(&mut self, failure: Failure) {
        use Request::*;
        if matches!(self.agenda.request, Save | Leave | Hide | Stop | Close | Acknowledge) {
            self.agenda.fail(failure);
        }
    }

    pub(super) fn fail(&mut self, error: SaveError, at_fault: Option<Held>) -> Next<'c> {
        self.agenda.fail(Failure::Save(error));
        self.then(&[Task::Raise(Event::Failed(error, at_fault))])
    }
}
