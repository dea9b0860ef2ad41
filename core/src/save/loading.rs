//! The calls that load a save, or say what loading it would take.

use super::fit::Fitter;
use super::{Adjustment, Error, SaveError, Saved};
use crate::Content;
use crate::battle::{Kingdom, Room};

impl<R: Room + ?Sized> Kingdom<R> {
    /// Replaces this kingdom with a saved one, which then belongs to `content`. It settles nobody.
    ///
    /// Under the content that it was saved with, it is restored exactly. Under other content the
    /// game goes on, and what the content cannot hold is kept out of play until it can; this returns
    /// how many [`adjustments`] that took.
    ///
    /// # Errors
    ///
    /// After any [`Error`] the kingdom is as it was. [`room_for`] says beforehand how much room it needs.
    pub fn load(&mut self, content: &Content<'_>, save: &[u8]) -> Result<usize, Error> {
        let (saved, mut count) = (Saved::open(save)?, 0);
        self.has_room(content, saved.needs(content)?.bytes)?;
        self.clear(content, saved.info.seed);
        Fitter::new(content, &saved, &mut |_| count += 1).run(Some(self.parts()));
        self.slots().for_each(|slot| self.wake(content, slot));
        saved.resume(&mut self.lineage);
        (self.state.fought_ms, self.host_data) = (saved.fought_ms, saved.host_data_mark());
        Ok(count)
    }
}

/// Tells `adjusted` each change that loading `save` under `content` makes, without loading it.
pub fn adjustments<'a>(
    content: &Content<'a>,
    save: &'a [u8],
    mut adjusted: impl FnMut(Adjustment<'a>),
) -> Result<(), SaveError> {
    let saved = Saved::open(save)?;
    saved.needs(content)?;
    Fitter::new(content, &saved, &mut adjusted).run(None);
    Ok(())
}

/// The bytes of [`Room`] in which a kingdom loads `save` under `content`: [`Content::room`], and all
/// that it keeps of what the content lacks.
pub fn room_for(content: &Content<'_>, save: &[u8]) -> Result<usize, SaveError> {
    Ok(content.room() + Saved::open(save)?.needs(content)?.bytes)
}
