//! Drop rows that stand alone, laid out for drawing: a first night reads thousands.
//!
//! They are the last part of a pack's [lookups](super::lookups), if it has drop rows. First comes the place
//! of each monster's first row, and the number of rows, in four bytes each. Then each place has a
//! [`LoneRow`], which is all zeros for a row of a roll. A pack that lacks the part is read from its cells.

use core::ops::Range;

use super::Content;
use super::drops::DropLine;
use super::pack::Lookup;
use super::parts::LONE_ROW_WORDS;
use super::schema::{DROPS, MONSTERS};

type Word = [u8; 4];

/// The offset in the body of its item's first id; the item's row in 16 bits, that id's length in 8 and its
/// number among equal rows in 8; its chance's numerator and denominator; `min`; and `max`.
pub(crate) type LoneRow = [Word; LONE_ROW_WORDS];

/// What one says.
pub(crate) struct Lone<'c> {
    pub item: usize,
    /// The item's first id.
    pub item_key: &'c [u8],
    pub numerator: u32,
    pub denominator: u32,
    pub min: u32,
    pub max: u32,
    /// How many rows before it are the same in all that.
    pub equals: u32,
}

impl<'c> Content<'c> {
    /// `None` for a row of a roll.
    #[inline]
    pub(crate) fn lone(&self, row: &LoneRow) -> Option<Lone<'c>> {
        let [offset, parts, numerator, denominator, min, max] = row.map(u32::from_le_bytes);
        let (item, length, equals) = (usize::from(parts as u16), (parts >> 16) as u8, parts >> 24);
        let item_key = self.body.get(offset as usize..)?.get(..length.into())?;
        (denominator > 0).then_some(Lone {
            item,
            item_key,
            numerator,
            denominator,
            min,
            max,
            equals,
        })
    }

    /// The places of a monster's drop rows and, unless the pack lacks them, what is stored for each.
    #[inline]
    pub(crate) fn drops_of(&self, monster: usize) -> (Range<usize>, Option<&'c [LoneRow]>) {
        let stored = || {
            let words = self.stored_lone_rows()?.as_flattened().as_chunks().0;
            let (firsts, rows) = words.split_at_checked(self.rows(&MONSTERS).len() + 1)?;
            let &[first, end] = firsts.get(monster..)?.first_chunk()?;
            let places = u32::from_le_bytes(first) as usize..u32::from_le_bytes(end) as usize;
            Some((places.clone(), rows.as_chunks().0.get(places)))
        };
        stored().unwrap_or_else(|| (self.drop_places(monster), None))
    }

    /// The whole part.
    pub(super) fn stored_lone_rows(&self) -> Option<&'c [Lookup]> {
        let (first, end) = (self.outline.parts.lone_rows, self.outline.parts.end);
        self.stored_from(first).get(..(end - first) as usize)
    }

    /// What the part must be.
    pub(super) fn work_out_lone_lookups(&self) -> impl Iterator<Item = Lookup> {
        let rows = self.rows(&DROPS).len();
        let monsters = if rows > 0 { self.rows(&MONSTERS).len() + 1 } else { 0 };
        let firsts = (0..monsters).map(|it| (self.drop_places(it).start as u32).to_le_bytes());
        let words = firsts.chain(self.work_out_lone_rows(0..rows).flatten());
        words.flat_map(|[a, b, c, d]| [[a, b], [c, d]])
    }

    /// The places begin with a monster's first.
    pub(crate) fn work_out_lone_rows(&self, places: Range<usize>) -> impl Iterator<Item = LoneRow> {
        let (mut previous, mut equals) = (None, 0u8);
        places.map(move |place| {
            let line = self.drop_at(place);
            let values = Some((line.monster, line.item, line.numbers()));
            let is_equal = core::mem::replace(&mut previous, values) == values;
            equals = if is_equal { equals.wrapping_add(1) } else { 0 };
            self.lone_words(&line, equals).unwrap_or_default().map(u32::to_le_bytes)
        })
    }

    fn lone_words(&self, line: &DropLine<'_>, equals: u8) -> Option<[u32; LONE_ROW_WORDS]> {
        let item = line.item.filter(|_| line.roll.is_empty())?;
        let offset = self.body.element_offset(line.item_key.first()?)?;
        let [low, high] = (item as u16).to_le_bytes();
        let parts = u32::from_le_bytes([low, high, line.item_key.len() as u8, equals]);
        let (numerator, denominator) = (line.chance.numerator, line.chance.denominator);
        Some([offset as u32, parts, numerator as u32, denominator as u32, line.min, line.max])
    }
}
