//! What every fight looks up, worked out ahead as 16-bit numbers. In order:
//!
//! 1. Each dungeon's first row of stages, and the number of rows.
//! 2. The affinity of each element against each.
//! 3. The bytes of the decimal at which each row of a curve starts.
//! 4. The links between upgrades.
//! 5. With floors, two numbers each: the stages before each row and after the last, and then those before
//!    each dungeon and after the last.
//! 6. The [lone drop rows](super::lone_rows).
//!
//! A pack holds them. For one that is too old to, opening works out all but the last.

use core::ops::Range;

use super::Content;
use super::pack::Lookup;
use super::rows::Rows;
use super::schema::{AFFINITY, DUNGEONS, ELEMENTS, STAGES, at};
use super::tags::LOOKUPS_TAG;

impl<'c> Content<'c> {
    /// What the lookups must be, up to the lone rows.
    pub(super) fn work_out_lookups(&self) -> impl Iterator<Item = Lookup> {
        let (stages, affinity) = (self.rows(&STAGES), self.rows(&AFFINITY));
        let (dungeons, elements) = (self.rows(&DUNGEONS).len(), self.rows(&ELEMENTS).len());
        let first_row = move |dungeon: usize| stages.count_up_to(at::STAGE_DUNGEON, dungeon as u64);
        let pairs = (0..elements).flat_map(move |from| (0..elements).map(move |to| [from, to]));
        let percents = pairs.map(move |pair| {
            affinity.about(&pair).map_or(100, |row| row.number(at::AFFINITY_PERCENT) as u16)
        });
        let numbers = (0..=dungeons).map(move |it| first_row(it) as u16).chain(percents);

        let counts = running_sums(stages.len(), |row| self.count_of(row).into());
        let lengths = running_sums(dungeons, move |dungeon| {
            self.work_out_length(dungeon, first_row(dungeon)..first_row(dungeon + 1))
        });
        let halves = counts.chain(lengths).take(if self.has_floors() { usize::MAX } else { 0 });
        let later =
            self.work_out_links().chain(halves.flat_map(|it| [it as u16, (it >> 16) as u16]));
        numbers
            .map(u16::to_le_bytes)
            .chain(self.work_out_curve_starts())
            .chain(later.map(u16::to_le_bytes))
    }

    pub(super) fn lookups(&self) -> &[Lookup] {
        if self.outline.spans.get(LOOKUPS_TAG).is_none_or(|span| span.index_bytes == 0) {
            return &self.outline.worked_out_lookups;
        }
        self.stored_from(0)
    }

    pub(super) fn stored_from(&self, first: u32) -> &'c [Lookup] {
        let span = self.outline.spans.get(LOOKUPS_TAG).copied().unwrap_or_default();
        let all = Rows { span, ..self.rows(&STAGES) }.index().as_chunks().0;
        all.get(first as usize..).unwrap_or_default()
    }

    pub(super) fn curve_starts(&self) -> &'c [u8] {
        self.stored_from(self.outline.parts.curve_starts).as_flattened()
    }

    pub(super) fn upgrade_links(&self) -> &'c [Lookup] {
        self.stored_from(self.outline.parts.links)
    }

    fn stored_count(&self, position: usize) -> u32 {
        let counts = self.stored_from(self.outline.parts.counts).as_flattened().as_chunks().0;
        counts.get(position).map_or(0, |&count| u32::from_le_bytes(count))
    }

    /// How many stages the rows before this one stand for.
    pub(super) fn stages_before_row(&self, row: usize) -> u32 {
        if self.has_floors() { self.stored_count(row) } else { row as u32 }
    }

    /// How many stages the dungeons before this one have, on all their floors.
    pub(crate) fn stages_before(&self, dungeon: usize) -> u32 {
        if self.has_floors() {
            return self.stored_count(self.rows(&STAGES).len() + 1 + dungeon);
        }
        self.first_row(dungeon) as u32
    }

    /// A dungeon's first row of stages; after the last dungeon, how many rows there are.
    pub(super) fn first_row(&self, dungeon: usize) -> usize {
        self.lookups().get(dungeon).map_or(0, |&row| u16::from_le_bytes(row).into())
    }

    /// The rows of a dungeon's stages.
    pub(crate) fn stage_rows(&self, dungeon: usize) -> Range<usize> {
        match self.lookups().get(dungeon..) {
            Some(&[first, end, ..]) => {
                u16::from_le_bytes(first).into()..u16::from_le_bytes(end).into()
            }
            _ => 0..0,
        }
    }

    pub(crate) fn affinity_of(&self, attacker: usize, defender: usize) -> u32 {
        let (dungeons, elements) = (self.rows(&DUNGEONS).len(), self.rows(&ELEMENTS).len());
        let percent = self.lookups().get(dungeons + 1 + attacker * elements + defender);
        percent.map_or(100, |&percent| u16::from_le_bytes(percent).into())
    }
}

/// From 0 to the sum of all the terms. The audit refuses content in which that does not fit.
fn running_sums(terms: usize, term: impl Fn(usize) -> u64) -> impl Iterator<Item = u32> {
    (0..=terms).scan(0u32, move |sum, at| {
        *sum = sum.wrapping_add(at.checked_sub(1).map_or(0, &term) as u32);
        Some(*sum)
    })
}
