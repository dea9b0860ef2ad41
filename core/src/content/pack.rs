//! Where things lie in a pack's body.
//!
//! The body is 8-byte little-endian cells, then text, then the indexes. The first cell counts the
//! tables. Four cells describe each: (tag, first cell), (rows, columns) and its index as (offset in
//! the body, bytes), all as halves, and the marks of what is safe to skip: bit 0 for the table, and
//! bit `n + 1` for column `n`.
//!
//! The tables' cells follow, row by row, without any last columns that hold only their defaults. A
//! text cell is (offset in the body, length); a reference is a row number plus one, or 0; a list
//! packs four 16-bit references. A decimal is as [`decimal_cell`](super::decimal_cell) says.

use super::table::{Column, Table};
use super::tags::{LOOKUPS_TAG, TAGS, tables};
use crate::coded_enum;
use crate::envelope::Envelope;
use crate::require::require;

coded_enum! {
    /// Why a pack was refused.
    pub error PackError {
        NotAPack = 200, "not_a_pack", "This is not a content pack. `sortie bake` makes one.";
        Cut = 201, "pack_cut", "The pack is cut short.";
        Damaged = 202, "pack_damaged", "The pack is damaged: its checksum or length is wrong.";
        TooNew = 203, "pack_too_new", "The pack was baked by a newer release of Sortie.";
        Invalid = 204, "pack_invalid", "The pack's tables break a limit. `sortie bake` says which.";
        TooLarge = 205, "pack_too_large", "The pack is larger than 32 MiB.";
    }
}

pub(super) const ENVELOPE: Envelope<PackError> = Envelope {
    magic: *b"SRTP",
    format: 3,
    foreign: PackError::NotAPack,
    cut: PackError::Cut,
    damaged: PackError::Damaged,
    newer: PackError::TooNew,
};

pub(super) type RawCell = [u8; 8];

/// One of the numbers of [`lookups`](super::lookups).
pub(super) type Lookup = [u8; 2];

pub(super) const fn lookup_count(dungeons: usize, elements: usize) -> usize {
    dungeons + 1 + elements * elements
}

pub(super) fn halves(cell: u64) -> (u32, u32) {
    (cell as u32, (cell >> 32) as u32)
}

/// How many cells describe a table.
pub(super) const ENTRY_CELLS: usize = 4;

/// Where one table's cells and index are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub first_cell: u32,
    pub rows: u32,
    /// Cells from one row to the next.
    pub stride: u16,
    /// How many of those this build reads.
    pub columns: u16,
    pub index_offset: u32,
    pub index_bytes: u32,
}

/// The cells that describe each table.
pub(super) fn entries<const CELLS: usize>(body: &[u8]) -> Result<&[[RawCell; CELLS]], PackError> {
    let (count, rest) = body.as_chunks().0.split_first().ok_or(PackError::Invalid)?;
    let count = usize::try_from(u64::from_le_bytes(*count)).map_err(|_| PackError::Invalid)?;
    rest.as_chunks().0.get(..count).ok_or(PackError::Invalid)
}

/// What the first two of those cells say.
pub(super) struct Listed {
    pub tag: usize,
    first_cell: u32,
    pub rows: u32,
    stride: u32,
}

impl Listed {
    pub(super) fn read(body: &[u8], place: RawCell, shape: RawCell) -> Result<Self, PackError> {
        let [(tag, first_cell), (rows, stride)] =
            [place, shape].map(u64::from_le_bytes).map(halves);
        let end = u64::from(first_cell) + u64::from(rows) * u64::from(stride);
        let cells = body.len() / size_of::<RawCell>();
        require(stride > 0 && end <= cells as u64, PackError::Invalid)?;
        Ok(Self { tag: tag as usize, first_cell, rows, stride })
    }

    pub(super) fn table(&self) -> Option<&'static Table> {
        tables().find(|table| table.tag == self.tag)
    }

    /// Its span, without an index, for a reader of these columns.
    pub(super) fn span(&self, known: &[Column]) -> Result<Span, PackError> {
        let Self { first_cell, rows, .. } = *self;
        let stride = u16::try_from(self.stride).map_err(|_| PackError::Invalid)?;
        let mut missing = known.iter().skip(stride.into());
        require(rows == 0 || missing.all(|it| it.default.is_some()), PackError::Invalid)?;
        let columns = stride.min(known.len() as u16);
        Ok(Span { first_cell, rows, stride, columns, ..Span::default() })
    }
}

/// Each known table's span, by tag; empty where the pack lacks the table.
pub(super) fn directory(body: &[u8]) -> Result<[Span; TAGS], PackError> {
    let mut spans = [Span::default(); TAGS];
    for &[place, shape, index, marks] in entries::<ENTRY_CELLS>(body)? {
        let listed = Listed::read(body, place, shape)?;
        let may_skip = |bit: u32| u64::from_le_bytes(marks).checked_shr(bit).unwrap_or(0) & 1 == 1;
        let known = match listed.table() {
            Some(table) => {
                // A table of no rows can claim billions of columns, and there are only 64 marks.
                let mut unknown = (table.columns.len() as u32..listed.stride).take(64);
                require(unknown.all(|at| may_skip(at + 1)), PackError::TooNew)?;
                table.columns
            }
            None if listed.tag == LOOKUPS_TAG => &[],
            None if may_skip(0) => continue,
            None => return Err(PackError::TooNew),
        };
        let (index_offset, index_bytes) = halves(u64::from_le_bytes(index));
        if let Some(span) = spans.get_mut(listed.tag) {
            *span = Span { index_offset, index_bytes, ..listed.span(known)? };
        }
    }
    Ok(spans)
}
