//! The kept copies. Those of conflicts and those of every other cause each stand in the order in
//! which they were made: the first, and the newest of the rest.

use super::dialogue::{Dialogue, Halt};
use super::stored::Stored;
use super::terms::{FIRST_CONFLICT_COPY, File, Given, MAX_KEPT_COPIES, Step};

/// Where the bytes to keep are.
#[derive(Clone, Copy)]
pub(super) enum Original {
    Stored(File),
    Given(Given),
    /// In a file that another instance wrote.
    Rival(File),
}

impl Dialogue<'_> {
    /// Makes a copy, unless there is one or it would hold nothing. It never gives up the copy whose
    /// hash is `spared`, which is being restored.
    pub(super) fn keep(
        &mut self,
        original: Original,
        stored: &Stored,
        spared: Option<u64>,
    ) -> Result<(), Halt> {
        if stored.is_blank() {
            return Ok(());
        }
        let is_rival = matches!(original, Original::Rival(_));
        let (first, last) = match is_rival {
            true => (FIRST_CONFLICT_COPY, MAX_KEPT_COPIES),
            false => (1, FIRST_CONFLICT_COPY - 1),
        };
        // A copy that is torn or doubled is what a failure in here leaves, so it goes before any
        // other, and failing again and again loses no more than failing once.
        let (mut same, mut worthless, mut oldest, mut previous) = (None, None, None, None);
        // Two instances that take turns to save need one copy each, however long they go on.
        let mut outgrown = None;
        let mut newest = first - 1;
        while newest < last {
            let Some(copy) = self.read(File::Kept(newest + 1))? else { break };
            newest += 1;
            if copy.hash == stored.hash {
                same = Some(newest);
            } else if copy.is_damaged() || previous == Some(copy.hash) {
                worthless = worthless.or(Some(newest));
            } else if spared != Some(copy.hash) {
                outgrown = outgrown.or((is_rival && copy.is_outgrown()).then_some(newest));
                oldest = oldest.or((newest > first).then_some(newest));
            }
            previous = Some(copy.hash);
        }
        let given_up = match (same, outgrown) {
            (Some(number), _) if number == first || number == newest => {
                self.outcome.kept = Some(number);
                return Ok(());
            }
            // It becomes the newest, or the very next copy could push it out.
            (Some(number), _) | (None, Some(number)) => number,
            _ if newest < last => return self.copy(original, newest + 1),
            _ => worthless.or(oldest).unwrap_or(newest),
        };
        for number in given_up..newest {
            self.overwrite(File::Kept(number), |to| Step::Copy {
                from: File::Kept(number + 1),
                to,
            })?;
        }
        self.copy(original, newest)
    }

    fn copy(&mut self, original: Original, number: u32) -> Result<(), Halt> {
        self.overwrite(File::Kept(number), |to| match original {
            Original::Stored(from) | Original::Rival(from) => Step::Copy { from, to },
            Original::Given(bytes) => Step::Write { bytes, to },
        })?;
        self.outcome.kept = Some(number);
        Ok(())
    }
}
