//! How a cell holds a growth: the rows of a curve, or a factor. That lies among the pack's text as a
//! decimal does, and is followed by its squares, which are most of the work of a power.

use core::ops::Range;

use super::Content;
use super::rows::Row;
use crate::amount::Decimal;
use crate::limits::MAX_FLOORS;

const CURVE: u64 = 1 << 61;
const ROW_BITS: u32 = 24;
/// Enough for any floor or rank.
const SQUARES: usize = MAX_FLOORS.ilog2() as usize + 1;

/// A factor as the pack holds it.
pub(super) fn squares(factor: Decimal) -> [[u8; Decimal::BYTES]; SQUARES] {
    let mut square = factor;
    core::array::from_fn(|_| {
        let next = square * square;
        core::mem::replace(&mut square, next).to_bytes()
    })
}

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
        if let Some(rows) = curve_rows(row.number(column)) {
            return self.curve_of(rows).at(n);
        }
        let squares: &[_; SQUARES] = row.decimal_bytes(column)?.as_chunks().0.first_chunk()?;
        Some(Decimal::pow_by_squares(squares, n.saturating_sub(1)))
    }
}
