//! The bench: a warrior out of his slot, as bytes that name content by id.
//!
//! They are a save of him alone, in slot 0, under a magic of their own.

use super::encoder::Encoder;
use super::fit::Fitter;
use super::fit::Verdict;
use super::format::*;
use super::{Adjustment, Error, SaveError, Saved};
use crate::Content;
use crate::battle::{Kingdom, Recruit, Refusal, Room, Warrior, in_range};
use crate::envelope::{HEADER_BYTES, OVERHEAD_BYTES};
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// Settles a warrior, and says how many bytes [`Self::bench`] would then write. It is refused as
    /// that would be.
    pub fn bench_size(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<usize, Refusal> {
        self.settled_to_leave(content, now_ms, slot, content.rules().own_purse == 1)?;
        Ok(OVERHEAD_BYTES + self.write_benched(content, slot, &mut [])?)
    }

    /// Writes a warrior to the start of `buffer`, returns that part, and frees his slot as
    /// [`Self::dismiss`] does. Keep the bytes in the save's [host data](Self::save_with), so that no
    /// crash can lose him or double him.
    pub fn bench<'b>(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let size = self.bench_size(content, now_ms, slot)?;
        let file = buffer.get_mut(..size).ok_or(SaveError::ShortBuffer)?;
        self.write_benched(content, slot, file.get_mut(HEADER_BYTES..).unwrap_or_default())?;
        BENCH.seal(BENCH.format, file);
        self.vacate(slot)?;
        Ok(file)
    }

    /// Brings a benched warrior into an empty slot, under this content, and tells `adjusted` each
    /// change that took. He is idle, without buffs, provisions or the order to move on, and with a new
    /// serial, so his drops are new. All else is as it was, his time to rise, his purse, his ranks and
    /// his order to buy too.
    ///
    /// # Errors
    ///
    /// [`SaveError::WouldLoseProgress`] under [the wrong content](super::check) for him, and
    /// [`Error::NoRoom`] if there is no room to keep what the content lacks of his.
    pub fn unbench<'a>(
        &mut self,
        content: &Content<'a>,
        now_ms: u64,
        slot: usize,
        benched: &'a [u8],
        adjusted: impl FnMut(Adjustment<'a>),
    ) -> Result<(), Error> {
        self.state.belongs_to(content)?;
        let verdict = Verdict::of(content, &Saved::open_benched(benched, slot)?)?;
        require(!verdict.is_wrong_content, SaveError::WouldLoseProgress)?;
        self.unbench_accepting_loss(content, now_ms, slot, benched, adjusted)
    }

    /// [`Self::unbench`] under the wrong content too. What that cannot hold of his progress is kept
    /// out of play, as by a load.
    pub fn unbench_accepting_loss<'a>(
        &mut self,
        content: &Content<'a>,
        now_ms: u64,
        slot: usize,
        benched: &'a [u8],
        mut adjusted: impl FnMut(Adjustment<'a>),
    ) -> Result<(), Error> {
        in_range(now_ms)?;
        self.state.belongs_to(content)?;
        let saved = Saved::open_benched(benched, slot)?;
        let mut needs = saved.needs(content)?;
        self.store().kept().for_each(|kept| needs.count(&kept));
        self.has_room(content, needs.within_limits()?.bytes)?;
        self.recruit(content, now_ms, slot, Recruit::at_level(1))?;
        Fitter::new(content, &saved, &mut adjusted).run(Some(self.parts()));
        self.follow_order(content, slot);
        self.act_on("unbench", content, slot);
        Ok(())
    }

    fn write_benched(
        &self,
        content: &Content<'_>,
        slot: usize,
        buffer: &mut [u8],
    ) -> Result<usize, Refusal> {
        let &Warrior { serial, tag, mut fighter, kills, falls, .. } =
            self.state.warrior(content, slot)?;
        fighter.rest();
        let warrior = Warrior { serial, tag, fighter, kills, falls, ..Warrior::EMPTY };
        Ok(Encoder::new(&self.state, self.store(), content, buffer).benched(slot, &warrior))
    }
}

/// Tells `adjusted` each change that bringing a benched warrior into `slot` under `content` makes.
pub fn bench_adjustments<'a>(
    content: &Content<'a>,
    slot: usize,
    benched: &'a [u8],
    mut adjusted: impl FnMut(Adjustment<'a>),
) -> Result<(), SaveError> {
    Fitter::new(content, &Saved::open_benched(benched, slot)?, &mut adjusted).run(None);
    Ok(())
}
