//! Reading any table of a pack by its description, as the writer writes it.

use super::Content;
use super::drops::CERTAIN;
use super::growth::curve_rows;
use super::rows::Row;
use super::schema::{CURVES, DROPS, at};
use super::table::{NOT_GIVEN, Table};
use crate::amount::Decimal;

/// One cell of a pack. Its column's kind says how to read it.
#[derive(Clone, Copy)]
pub struct Stored<'c> {
    row: Row<'c>,
    column: usize,
    /// What an empty cell stands for, where other cells of its row decide that.
    pub implied: Option<u64>,
}

/// How many rows a table has.
pub fn row_count(content: &Content<'_>, table: &'static Table) -> usize {
    content.rows(table).len()
}

/// A cell. One that the pack lacks holds its column's default.
pub fn stored<'c>(
    content: &Content<'c>,
    table: &'static Table,
    row: usize,
    column: usize,
) -> Stored<'c> {
    let row = content.rows(table).row(row);
    let is_empty_drop_cell = table.is(&DROPS) && row.number(column) == NOT_GIVEN;
    let implied = match column {
        at::DROP_MAX if is_empty_drop_cell => Some(row.number(at::DROP_MIN)),
        at::DROP_CHANCE if is_empty_drop_cell && row.bytes(at::DROP_ROLL).is_empty() => {
            Some(CERTAIN)
        }
        _ => None,
    };
    Stored { row, column, implied }
}

impl<'c> Stored<'c> {
    /// As a number, unless none is given.
    pub fn number(self) -> Option<u64> {
        self.row.given(self.column)
    }

    /// As a decimal, unless none is given.
    pub fn decimal(self) -> Option<Decimal> {
        self.row.decimal(self.column)
    }

    /// As a growth cell's curve, unless it names none.
    pub fn curve(self, content: &Content<'c>) -> Option<&'c str> {
        Some(content.rows(&CURVES).id(curve_rows(self.number()?)?.start))
    }

    /// As an id, ids or a name.
    pub fn text(self) -> &'c str {
        self.row.text(self.column)
    }

    /// As rows of another table.
    pub fn rows(self) -> impl Iterator<Item = usize> + use<> {
        self.row.references(self.column)
    }
}
