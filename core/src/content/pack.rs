//! Where things lie in a pack's body, and reading them in place.
//!
//! The body is 8-byte little-endian cells, then text. The first cell counts the tables. Two cells
//! describe each: (tag, first cell) and (rows, columns), as halves. The tables' cells follow, row
//! by row. A text cell is (offset in the body, length); a reference is a row number plus one, or 0;
//! a list packs four 16-bit references.

use super::PackError;
use super::schema::{TAGS, at};
use crate::envelope::Envelope;
use crate::limits::MAX_POOL;

pub(super) const ENVELOPE: Envelope<PackError> = Envelope {
    magic: *b"SRTP",
    format: 1,
    foreign: PackError::NotAPack,
    cut: PackError::Cut,
    damaged: PackError::Damaged,
    newer: PackError::TooNew,
};

pub(super) type RawCell = [u8; 8];

fn halves(cell: RawCell) -> (u32, u32) {
    let number = u64::from_le_bytes(cell);
    (number as u32, (number >> 32) as u32)
}

/// Where one table's cells are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    first_cell: u32,
    rows: u32,
    columns: u32,
}

/// Each known table's span, by tag; empty where the pack lacks the table.
pub(super) fn directory(body: &[u8]) -> Option<[Span; TAGS]> {
    let cells = body.as_chunks::<8>().0;
    let (count, entries) = cells.split_first()?;
    let count = usize::try_from(u64::from_le_bytes(*count)).ok()?;
    let mut spans = [Span::default(); TAGS];
    for &[place, shape] in entries.as_chunks::<2>().0.get(..count)? {
        let ((tag, first_cell), (rows, columns)) = (halves(place), halves(shape));
        let end = u64::from(first_cell) + u64::from(rows) * u64::from(columns);
        if columns == 0 || end > cells.len() as u64 {
            return None;
        }
        if let Some(span) = spans.get_mut(tag as usize) {
            *span = Span { first_cell, rows, columns };
        }
    }
    Some(spans)
}

/// One table of a pack.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'c> {
    pub(super) body: &'c [u8],
    pub(super) span: Span,
}

impl<'c> Rows<'c> {
    pub(crate) fn len(self) -> usize {
        self.span.rows as usize
    }

    /// Past the end, a row of zeros and empty text.
    #[inline]
    pub(crate) fn row(self, row: usize) -> Row<'c> {
        let columns = self.span.columns as usize;
        let cells = (row < self.len()).then(|| {
            let first = self.span.first_cell as usize + row * columns;
            self.body.as_chunks().0.get(first..first + columns)
        });
        Row { body: self.body, cells: cells.flatten().unwrap_or_default() }
    }

    /// The first `N` cells of a row that exists, with one bounds check: every poll comes this way.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn leading<const N: usize>(self, row: usize) -> &'c [RawCell; N] {
        let first = self.span.first_cell as usize + row * self.span.columns as usize;
        let cells = self.body.as_chunks().0.get(first..first + N).and_then(<[_]>::first_chunk);
        cells.unwrap_or(const { &[[0; 8]; N] })
    }

    /// Whether the table is absent, or has all of `count` columns.
    pub(super) fn has_columns(self, count: usize) -> bool {
        self.len() == 0 || self.span.columns as usize >= count
    }

    pub(crate) fn iter(self) -> impl ExactSizeIterator<Item = Row<'c>> + Clone {
        (0..self.len()).map(move |row| self.row(row))
    }

    #[inline(never)]
    pub(crate) fn find(self, id: &str) -> Option<usize> {
        self.iter().position(|row| row.bytes(at::ID) == id.as_bytes())
    }

    #[inline(never)]
    pub(crate) fn id(self, row: usize) -> &'c str {
        self.row(row).text(at::ID)
    }
}

/// One row. A column that a later release adds will read as zero from an older pack.
#[derive(Clone, Copy)]
pub(crate) struct Row<'c> {
    body: &'c [u8],
    cells: &'c [RawCell],
}

impl<'c> Row<'c> {
    fn cell(self, column: usize) -> RawCell {
        self.cells.get(column).copied().unwrap_or_default()
    }

    pub(crate) fn number(self, column: usize) -> u64 {
        u64::from_le_bytes(self.cell(column))
    }

    pub(super) fn checked_bytes(self, column: usize) -> Option<&'c [u8]> {
        let (offset, length) = halves(self.cell(column));
        self.body.get(offset as usize..)?.get(..length as usize)
    }

    pub(crate) fn bytes(self, column: usize) -> &'c [u8] {
        self.checked_bytes(column).unwrap_or_default()
    }

    pub(crate) fn text(self, column: usize) -> &'c str {
        str::from_utf8(self.bytes(column)).unwrap_or_default()
    }

    pub(crate) fn reference(self, column: usize) -> Option<usize> {
        usize::try_from(self.number(column)).unwrap_or(usize::MAX).checked_sub(1)
    }

    pub(crate) fn references(self, column: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let packed = self.number(column);
        (0..MAX_POOL).filter_map(move |at| usize::from((packed >> (16 * at)) as u16).checked_sub(1))
    }
}
