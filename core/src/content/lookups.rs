//! What every fight looks up, worked out ahead as 16-bit numbers: each dungeon's first stage, the
//! number of stages, the affinity of each element against each, and then the bytes of the decimal
//! at which each row of a curve starts.
//!
//! A pack holds them. For one that is too old to, opening works them out.

use core::ops::Range;

use super::Content;
use super::pack::Lookup;
use super::rows::Rows;
use super::schema::{AFFINITY, DUNGEONS, ELEMENTS, STAGES, at};
use super::tags::LOOKUPS_TAG;

impl<'c> Content<'c> {
    /// What the lookups must be.
    pub(super) fn work_out_lookups(&self) -> impl Iterator<Item = Lookup> + use<'c> {
        let (stages, affinity) = (self.rows(&STAGES), self.rows(&AFFINITY));
        let (dungeons, elements) = (self.rows(&DUNGEONS).len(), self.rows(&ELEMENTS).len());
        let entrances = (0..=dungeons as u64)
            .map(move |earlier| stages.count_up_to(at::STAGE_DUNGEON, earlier) as u64);
        let pairs = (0..elements).flat_map(move |from| (0..elements).map(move |to| [from, to]));
        let percents = pairs.map(move |pair| {
            affinity.about(&pair).map_or(100, |row| row.number(at::AFFINITY_PERCENT))
        });
        let numbers = entrances.chain(percents).map(|number| (number as u16).to_le_bytes());
        numbers.chain(self.work_out_curve_starts())
    }

    pub(super) fn lookups(&self) -> &[Lookup] {
        if self.outline.spans.get(LOOKUPS_TAG).is_none_or(|span| span.index_bytes == 0) {
            return &self.outline.worked_out_lookups;
        }
        self.stored_lookups()
    }

    pub(super) fn stored_lookups(&self) -> &'c [Lookup] {
        let span = self.outline.spans.get(LOOKUPS_TAG).copied().unwrap_or_default();
        Rows { span, ..self.rows(&STAGES) }.index().as_chunks().0
    }

    /// The number of a dungeon's first stage; after the last dungeon, how many stages there are.
    pub(crate) fn entrance(&self, dungeon: usize) -> u16 {
        self.lookups().get(dungeon).map_or(0, |&entrance| u16::from_le_bytes(entrance))
    }

    /// The numbers of a dungeon's stages.
    pub(crate) fn stage_range(&self, dungeon: usize) -> Range<u16> {
        match self.lookups().get(dungeon..) {
            Some(&[entrance, end, ..]) => u16::from_le_bytes(entrance)..u16::from_le_bytes(end),
            _ => 0..0,
        }
    }

    pub(crate) fn affinity_of(&self, attacker: usize, defender: usize) -> u32 {
        let (dungeons, elements) = (self.rows(&DUNGEONS).len(), self.rows(&ELEMENTS).len());
        let percent = self.lookups().get(dungeons + 1 + attacker * elements + defender);
        percent.map_or(100, |&percent| u16::from_le_bytes(percent).into())
    }
}
