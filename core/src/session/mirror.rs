//! A second copy of the save, for a storage that may forget its last writes. A browser commits
//! `localStorage` up to a minute late, and IndexedDB soon but never while a page closes.

use super::agenda::{Job, Task};
use super::terms::{Action, Held, Request};
use super::turn::{Next, Turn};
use crate::battle::Room;
use crate::save::SaveError;
use crate::save::keeper::{Answer, Outcome};

impl<'c, R: Room + ?Sized> Turn<'_, 'c, R> {
    /// Before a game is looked for, or replaced without having been loaded.
    pub(super) fn read_mirror(&mut self) -> Next<'c> {
        self.session.may_write_mirror = false;
        if !self.host.has_mirror {
            return None;
        }
        self.ask(Action::ReadMirror, Task::AfterMirror)
    }

    /// Saves the mirror as if it were a running game. So the save is replaced only if it is not ahead,
    /// and is kept first if it has acts of its own.
    pub(super) fn after_mirror(&mut self) -> Next<'c> {
        let Answer::Read(mirror) = self.answer else {
            // One that cannot be read may be ahead.
            self.session.may_write_mirror = self.answer == Answer::Absent;
            return None;
        };
        // For its setting, and to forget any game that was closed.
        self.session.keeper.start(self.host.accepts_loss);
        let step = self.session.keeper.save(self.content, mirror);
        self.follow(Job::Mend, step)
    }

    pub(super) fn after_mending(&mut self, outcome: &Outcome) -> Next<'c> {
        use SaveError::*;
        match (outcome.result, outcome.failed_file) {
            (Ok(()), _) | (Err(NotASave | Cut | Damaged | Invalid), None) => {}
            // It is the way out of a start that fails, and the mirror would fail the next one too.
            _ if self.agenda.request == Request::Import => {}
            (Err(error), file) => {
                return self.fail(error, Some(file.map_or(Held::Mirror, Held::File)));
            }
        }
        self.session.may_write_mirror = true;
        // The job that follows finds out about the backup for itself.
        self.tell_of_files(&Outcome { backup_failed: false, ..*outcome })
    }

    pub(super) fn write_mirror(&mut self, from: Held) -> Next<'c> {
        self.session.may_write_mirror.then_some(Action::WriteMirror { from })
    }
}
