//! Curves: numbers that depend on an `n`, piece by piece.

use core::ops::Range;

use super::Content;
use super::pack::Lookup;
use super::parts::START_LOOKUPS;
use super::rows::{Row, Rows, partition_point};
use super::schema::{CURVES, at};
use crate::amount::{Amount, Decimal, Rounding};
use crate::limits::MAX_CURVE_N;

/// One curve of the table `curves`. It has a value at each `n` from 1 to [`MAX_CURVE_N`].
#[derive(Clone)]
pub struct Curve<'c> {
    table: Rows<'c>,
    pub(super) rows: Range<usize>,
    /// Of every row of the table, so that no row needs the ones before it.
    starts: &'c [[u8; Decimal::BYTES]],
}

impl Curve<'_> {
    /// Its value at `n`, to 19 digits; `None` if `n` is out of range.
    pub fn at(&self, n: u32) -> Option<Decimal> {
        let has_begun = |row| self.table.row(row).number(at::CURVE_FROM) <= n.into();
        let row = (self.rows.start..partition_point(self.rows.clone(), has_begun)).next_back()?;
        let start = Decimal::from_bytes(self.starts.get(row)?)?;
        value(self.table.row(row), start, n.into()).filter(|_| n <= MAX_CURVE_N)
    }

    /// An amount times the value at `n`, rounded once; `None` if `n` is out of range.
    pub fn scale(&self, amount: Amount, n: u32, rounding: Rounding) -> Option<Amount> {
        Some(amount.scale(self.at(n)?, rounding))
    }
}

impl core::fmt::Debug for Curve<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Curve").field("id", &self.table.id(self.rows.start)).finish_non_exhaustive()
    }
}

/// The order of these steps is part of the result. `None` before the row begins.
fn value(row: Row<'_>, start: Decimal, n: u64) -> Option<Decimal> {
    let k = u32::try_from(n.checked_sub(row.number(at::CURVE_FROM))?).ok()?;
    // Adding 0 and multiplying by 1 change nothing, and most rows would do one or the other.
    let line = match row.number(at::CURVE_STEP) {
        0 => start,
        _ => start + row.decimal(at::CURVE_STEP)? * Decimal::new(k.into(), 0),
    };
    match (row.number(at::CURVE_FACTOR), k.checked_div(row.number(at::CURVE_EVERY) as u32)?) {
        (1, _) | (_, 0) => Some(line),
        (_, power) => Some(line * row.decimal(at::CURVE_FACTOR)?.pow(power)),
    }
}

impl<'c> Content<'c> {
    /// The curve with this id.
    pub fn curve(&self, id: &str) -> Option<Curve<'c>> {
        let table = self.rows(&CURVES);
        let against = |row| table.row(row).bytes(at::ID).cmp(id.as_bytes());
        let first = partition_point(0..table.len(), |row| against(row).is_lt());
        let rows = first..partition_point(first..table.len(), |row| against(row).is_eq());
        (!rows.is_empty()).then(|| self.curve_of(rows))
    }

    pub(super) fn curve_of(&self, rows: Range<usize>) -> Curve<'c> {
        Curve { table: self.rows(&CURVES), rows, starts: self.curve_starts().as_chunks().0 }
    }

    /// Each row's start: its own, or what the row before would give at its `from`.
    pub(super) fn work_out_curve_starts(&self) -> impl Iterator<Item = Lookup> + use<'c> {
        let table = self.rows(&CURVES);
        let starts = (0..table.len()).scan(Decimal::ZERO, move |start, number| {
            let row = table.row(number);
            let carried =
                || value(table.row(number.checked_sub(1)?), *start, row.number(at::CURVE_FROM));
            // The audit reports a row that has neither.
            *start = row.decimal(at::CURVE_START).or_else(carried).unwrap_or(Decimal::ZERO);
            Some(start.to_bytes())
        });
        starts.flat_map(|bytes| {
            (0..START_LOOKUPS).filter_map(move |at| bytes.as_chunks().0.get(at).copied())
        })
    }
}
