//! Reading a table's cells in place.

use core::ops::Range;

use super::decimal_cell;
use super::pack::{RawCell, Span, halves};
use super::schema::at;
use super::table::{NOT_GIVEN, Table};
use crate::amount::{Amount, Decimal};
use crate::limits::MAX_POOL;

/// One table of a pack.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'c> {
    pub(super) body: &'c [u8],
    pub(super) table: &'static Table,
    pub(super) span: Span,
}

impl<'c> Rows<'c> {
    pub(crate) fn len(self) -> usize {
        self.span.rows as usize
    }

    /// Whether the pack holds this column, as it does if any row uses it or a later one.
    pub(super) fn has_column(self, column: usize) -> bool {
        column < self.span.columns.into()
    }

    /// Past the end, a row of defaults.
    #[inline]
    pub(crate) fn row(self, row: usize) -> Row<'c> {
        let cells = (row < self.len()).then(|| self.cells(row, self.span.columns.into()));
        Row { body: self.body, table: self.table, cells: cells.flatten().unwrap_or_default() }
    }

    /// The first `N` cells of a row that exists, with one bounds check: every poll comes this way.
    pub(super) fn leading<const N: usize>(self, row: usize) -> [u64; N] {
        let cells = self.cells(row, N).and_then(<[_]>::first_chunk);
        cells.unwrap_or(const { &[[0; 8]; N] }).map(u64::from_le_bytes)
    }

    #[inline(always)]
    pub(super) fn cells_from(self, row: usize) -> Cells<'c> {
        let (stride, columns) = (usize::from(self.span.stride), usize::from(self.span.columns));
        let cells = self.body.as_chunks().0.get(self.span.first_cell as usize + row * stride..);
        Cells { cells: cells.unwrap_or_default(), stride, columns }
    }

    fn cells(self, row: usize, count: usize) -> Option<&'c [RawCell]> {
        let first = self.span.first_cell as usize + row * usize::from(self.span.stride);
        self.body.as_chunks().0.get(first..first + count)
    }

    pub(crate) fn iter(self) -> impl ExactSizeIterator<Item = Row<'c>> + Clone {
        (0..self.len()).map(move |row| self.row(row))
    }

    pub(crate) fn id(self, row: usize) -> &'c str {
        self.row(row).text(at::ID)
    }

    /// The first of these rows that has this id. Most ids differ in length, which their cells tell.
    pub(super) fn walk_to(self, id: &[u8], rows: Range<usize>) -> Option<usize> {
        let stride = usize::from(self.span.stride).max(1);
        let cells = self.cells(rows.start, rows.len() * stride)?;
        let passed = cells.iter().step_by(stride).position(|&cell| {
            let (offset, length) = halves(u64::from_le_bytes(cell));
            length as usize == id.len()
                && self.body.get(offset as usize..).is_some_and(|text| text.starts_with(id))
        })?;
        Some(rows.start + passed)
    }

    /// How many rows hold at most `limit` in the column by which the table is sorted.
    pub(super) fn count_up_to(self, column: usize, limit: u64) -> usize {
        partition_point(0..self.len(), |row| self.row(row).number(column) <= limit)
    }

    pub(super) fn index(self) -> &'c [u8] {
        let rest = self.body.get(self.span.index_offset as usize..).unwrap_or_default();
        rest.get(..self.span.index_bytes as usize).unwrap_or_default()
    }
}

/// A table from some row on, for a loop that would not look it up each time.
pub(super) struct Cells<'c> {
    cells: &'c [RawCell],
    stride: usize,
    columns: usize,
}

impl<'c> Cells<'c> {
    /// Counted from that row.
    #[inline(always)]
    pub(super) fn of_row(&self, row: usize) -> &'c [RawCell] {
        self.cells.get(row * self.stride..row * self.stride + self.columns).unwrap_or_default()
    }

    /// How many rows from this one on have its cells.
    #[inline(always)]
    pub(super) fn equal_from(&self, row: usize) -> usize {
        let cells = self.cells.get(row * self.stride..).unwrap_or_default();
        let later = cells.get(self.stride..).unwrap_or_default();
        let equal_cells = cells.iter().zip(later).take_while(|(own, next)| own == next).count();
        1 + equal_cells / self.stride.max(1)
    }
}

/// The first number in `range` that is not before the point. Slices have this; ranges do not.
pub(super) fn partition_point(mut range: Range<usize>, is_before: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if is_before(middle) {
            range.start = middle + 1;
        } else {
            range.end = middle;
        }
    }
    range.start
}

/// One row. A column that the pack lacks reads as its default.
#[derive(Clone, Copy)]
pub(crate) struct Row<'c> {
    body: &'c [u8],
    table: &'static Table,
    cells: &'c [RawCell],
}

impl<'c> Row<'c> {
    #[inline]
    pub(crate) fn number(self, column: usize) -> u64 {
        match self.cells.get(column) {
            Some(&cell) => u64::from_le_bytes(cell),
            None => self.table.columns.get(column).and_then(|it| it.default).unwrap_or(0),
        }
    }

    pub(super) fn given(self, column: usize) -> Option<u64> {
        Some(self.number(column)).filter(|&number| number != NOT_GIVEN)
    }

    pub(super) fn amount(self, column: usize) -> Amount {
        Amount::of_word(self.number(column))
    }

    pub(super) fn decimal(self, column: usize) -> Option<Decimal> {
        decimal_cell::read(self.number(column), self.body)
    }

    /// What lies among the text from a decimal cell's own bytes on.
    pub(super) fn decimal_bytes(self, column: usize) -> Option<&'c [u8]> {
        decimal_cell::bytes(self.number(column), self.body)
    }

    pub(super) fn checked_bytes(self, column: usize) -> Option<&'c [u8]> {
        let (offset, length) = halves(self.number(column));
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

    pub(super) fn formerly(self) -> &'c [u8] {
        self.table.formerly_column().map(|column| self.bytes(column)).unwrap_or_default()
    }

    /// Every id that the row has had, oldest first.
    pub(crate) fn ids(self) -> impl Iterator<Item = &'c [u8]> {
        words(self.formerly()).chain([self.bytes(at::ID)])
    }

    /// What drops are keyed by, so that a rename changes none.
    #[inline]
    pub(crate) fn first_id(self) -> &'c [u8] {
        match self.formerly() {
            [] => self.bytes(at::ID),
            ids => words(ids).next().unwrap_or_default(),
        }
    }
}

pub(super) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b' ').filter(|_| !text.is_empty())
}
