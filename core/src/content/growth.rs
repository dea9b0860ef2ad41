//! How a cell holds a growth: a factor as any decimal is held, or the rows of a curve.

use core::ops::Range;

use super::Content;
use super::rows::Row;
use crate::amount::Decimal;

const CURVE: u64 = 1 << 61;
const ROW_BITS: u32 = 24;

pub(super) fn curve_cell(rows: Range<usize>) -> u64 {
    CURVE | (rows.start as u64) << ROW_BITS | rows.end as u64
}

/// `None` if the cell names no curve.
pub(super) fn curve_rows(cell: u64) -> Option<Range<usize>> {
    let row = |bits: u64| (bits % (1 << ROW_BITS)) as usize;
    (cell >> (2 * ROW_BITS) == CURVE >> (2 * ROW_BITS)).then(|| row(cell >> ROW_BITS)..row(cell))
}

impl Content<'_> {
    /// What a growth cell stands for at `n`, from 1; `None` if it is empty.
    pub(super) fn growth(&self, row: Row<'_>, column: usize, n: u32) -> Option<Decimal> {
        match curve_rows(row.given(column)?) {
            Some(rows) => self.curve_of(rows).at(n),
            None => Some(row.decimal(column)?.pow(n.saturating_sub(1))),
        }
    }
}
