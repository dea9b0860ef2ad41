//! A job's questions to the host, answered from the replies so far.

use super::memory::Memory;
use super::stored::Stored;
use super::terms::{File, Outcome, Step};
use crate::save::SaveError;

#[derive(Clone, Copy, Debug)]
pub(super) enum Reply {
    Read(Option<Stored>),
    Done,
    Failed,
}

/// Why a job goes no further.
pub(super) enum Halt {
    Ask(Step),
    Failed(SaveError, Option<File>),
}

pub(super) struct Dialogue<'a> {
    pub memory: Memory,
    pub outcome: Outcome,
    replies: &'a [Reply],
}

impl<'a> Dialogue<'a> {
    pub(super) fn new(memory: Memory, replies: &'a [Reply]) -> Self {
        Self { memory, outcome: Outcome::QUIET, replies }
    }

    pub(super) fn read(&mut self, file: File) -> Result<Option<Stored>, Halt> {
        match self.replies.split_off_first().ok_or(Halt::Ask(Step::Read(file)))? {
            Reply::Read(stored) => Ok(*stored),
            _ => Err(Halt::Failed(SaveError::StorageFailed, Some(file))),
        }
    }

    /// Overwrites `to` by the step that `how` makes of it.
    pub(super) fn overwrite(
        &mut self,
        to: File,
        how: impl FnOnce(File) -> Step,
    ) -> Result<(), Halt> {
        match self.replies.split_off_first().ok_or(Halt::Ask(how(to)))? {
            Reply::Done => Ok(()),
            _ => Err(Halt::Failed(SaveError::StorageFailed, Some(to))),
        }
    }
}

/// Goes on after a failure, and says whether there was none.
pub(super) fn attempt(ending: Result<(), Halt>) -> Result<bool, Halt> {
    match ending {
        Err(Halt::Failed(..)) => Ok(false),
        ending => ending.map(|()| true),
    }
}
