//! Which file to read or write, so that progress is never overwritten by something that does not
//! descend from it, unless a copy is kept first.
//!
//! A [`Keeper`] does no I/O. The host begins a job, does each [`Step`] that it is given, and says how
//! that went, until the step is [`Step::Done`].
//!
//! ```
//! use std::collections::HashMap;
//!
//! use sortie_core::save::keeper::{Answer, File, Keeper, Outcome, Source, Step};
//! use sortie_core::{Content, Kingdom};
//!
//! let (content, mut keeper) = (Content::builtin()?, Keeper::default());
//! let mut files = HashMap::<File, Vec<u8>>::new();
//! let mut run = |keeper: &mut Keeper, mut step: Step, running: &[u8]| -> Outcome {
//!     loop {
//!         let answer = match step {
//!             Step::Read(file) => files.get(&file).map_or(Answer::Absent, |it| Answer::Read(it)),
//!             Step::Copy { from, to } | Step::Move { from, to } => {
//!                 files.insert(to, files[&from].clone());
//!                 Answer::Done
//!             }
//!             Step::Write { to, .. } => {
//!                 files.insert(to, running.to_vec());
//!                 Answer::Done
//!             }
//!             Step::Done(outcome) => return outcome,
//!         };
//!         step = keeper.answer(&content, answer);
//!     }
//! };
//!
//! let step = keeper.start(false);
//! assert_eq!(run(&mut keeper, step, &[]).source, Source::NewGame);
//! let mut buffer = [0; 1024];
//! let save = Kingdom::new(&content, 7)?.save(&content, &mut buffer)?;
//! let step = keeper.save(&content, save);
//! run(&mut keeper, step, save).result?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod copies;
mod dialogue;
mod jobs;
mod memory;
mod stored;
mod terms;

use dialogue::{Dialogue, Halt, Reply};
use jobs::Job;
use memory::Memory;
use stored::{Descent, Kin, Stored};
pub use terms::{Answer, FIRST_CONFLICT_COPY, File, Given, MAX_KEPT_COPIES, Outcome, Source, Step};

use super::{SaveError, Saved};
use crate::Content;

/// More than the longest job asks: three copies kept, each of which moves all the others.
const MAX_REPLIES: usize = 64;

/// The files of one game, as one running instance of it knows them. Beginning a job abandons any
/// other, which is as safe as a crash at that point.
#[derive(Clone, Default)]
pub struct Keeper {
    memory: Memory,
    accepts_loss: bool,
    job: Option<Job>,
    replies: heapless::Vec<Reply, MAX_REPLIES>,
    running: Option<Stored>,
    /// Of the running game: what the save and the backup are judged against.
    descent: Option<Descent>,
    /// Of the last of those two that was read: what the kept copies are judged against.
    rival: Option<Descent>,
    is_reading_a_copy: bool,
}

impl Keeper {
    /// Begins to find the game to load: the save, or else the backup, or else a new one. It fails if
    /// there is one that cannot be used, and has then written nothing.
    ///
    /// With `accepts_loss`, [the wrong content](super::check) is no reason to refuse.
    pub fn start(&mut self, accepts_loss: bool) -> Step {
        (self.memory, self.accepts_loss) = (Memory::default(), accepts_loss);
        self.begin(Job::Start)
    }

    /// Begins to store the running game's save. The one before becomes the backup.
    ///
    /// If another instance has played on from this game, its save stays, and the outcome's source is
    /// [`Source::Save`]: load that. If this build cannot, or cannot tell, the job fails.
    pub fn save(&mut self, content: &Content<'_>, running: &[u8]) -> Step {
        let running = self.note_running(content, running);
        self.begin(Job::Save { running })
    }

    /// Begins to put another game in place, all or nothing: an import, a kept copy, or a new kingdom's
    /// save to start over. The running game, if there is one, is kept first.
    pub fn replace(
        &mut self,
        content: &Content<'_>,
        running: Option<&[u8]>,
        incoming: &[u8],
        accepts_loss: bool,
    ) -> Step {
        if let Some(running) = running {
            self.note_running(content, running);
        }
        self.replace_noted(content, running.is_some(), incoming, accepts_loss)
    }

    /// Says how the last step went, and gives the next. An answer that does not fit the step counts
    /// as [`Answer::Failed`].
    pub fn answer(&mut self, content: &Content<'_>, answer: Answer<'_>) -> Step {
        let reply = match answer {
            Answer::Read(bytes) => Reply::Read(Some(self.judge(content, bytes))),
            Answer::Absent => Reply::Read(None),
            Answer::Done => Reply::Done,
            Answer::Failed => Reply::Failed,
        };
        if self.replies.push(reply).is_err() {
            self.job = None;
        }
        self.next_step()
    }

    /// [`Self::replace`] for a caller that has the two saves one after the other.
    pub(crate) fn replace_noted(
        &mut self,
        content: &Content<'_>,
        is_running: bool,
        incoming: &[u8],
        accepts_loss: bool,
    ) -> Step {
        self.accepts_loss = accepts_loss;
        let running = self.running.filter(|_| is_running);
        let incoming = Stored::of(content, incoming, &Saved::open(incoming), accepts_loss);
        self.begin(Job::Replace { running, incoming })
    }

    pub(crate) fn note_running(&mut self, content: &Content<'_>, bytes: &[u8]) -> Stored {
        let saved = Saved::open(bytes);
        note(&mut self.descent, &saved);
        *self.running.insert(Stored::of(content, bytes, &saved, true))
    }

    /// Begins to keep a copy of the running game. If that fails, the save is kept before it is next
    /// overwritten.
    #[cfg(feature = "session")]
    pub(crate) fn keep(&mut self, content: &Content<'_>, running: &[u8]) -> Step {
        let running = self.note_running(content, running);
        self.begin(Job::Keep { running })
    }

    /// Whether these are bytes that it has loaded or written.
    #[cfg(feature = "session")]
    pub(crate) fn knows(&self, bytes: &[u8]) -> bool {
        self.memory.has_met(stored::hash(bytes))
    }

    fn judge(&mut self, content: &Content<'_>, bytes: &[u8]) -> Stored {
        let saved = Saved::open(bytes);
        let mut stored = Stored::of(content, bytes, &saved, self.accepts_loss);
        stored.kin = self.kin(&saved);
        stored
    }

    /// Out of line, as [`note`] is.
    #[inline(never)]
    fn kin(&mut self, saved: &Result<Saved<'_>, SaveError>) -> Kin {
        let descent = saved.as_ref().ok().map(Descent::of);
        let own = if self.is_reading_a_copy { &self.rival } else { &self.descent };
        let kin = own.as_ref().zip(descent.as_ref()).map_or(Kin::Apart, |it| it.0.kin(it.1));
        if !self.is_reading_a_copy {
            self.rival = descent;
        }
        kin
    }

    fn begin(&mut self, job: Job) -> Step {
        self.job = Some(job);
        self.replies.clear();
        self.next_step()
    }

    /// A job is written as if it did its own I/O. It is run again from its start after each reply,
    /// and stops at the first question that has none yet.
    fn next_step(&mut self) -> Step {
        let mut dialogue = Dialogue::new(self.memory, &self.replies);
        let ending = match &self.job {
            Some(job) => dialogue.run(job),
            None => Err(Halt::Failed(SaveError::StorageFailed, None)),
        };
        let Dialogue { memory, mut outcome, .. } = dialogue;
        match ending {
            Err(Halt::Ask(step)) => {
                self.is_reading_a_copy = matches!(step, Step::Read(File::Kept(_)));
                return step;
            }
            Err(Halt::Failed(error, file)) => {
                (outcome.result, outcome.failed_file) = (Err(error), file)
            }
            Ok(()) => {}
        }
        (self.memory, self.job) = (memory, None);
        Step::Done(outcome)
    }
}

impl core::fmt::Debug for Keeper {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Keeper").field("job", &self.job).finish_non_exhaustive()
    }
}

/// Out of line, so that a line of acts is not on the stack while a save is judged.
#[inline(never)]
fn note(descent: &mut Option<Descent>, saved: &Result<Saved<'_>, SaveError>) {
    *descent = saved.as_ref().ok().map(Descent::of);
}
