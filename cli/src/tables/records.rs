//! A sheet's rows in its table's own column order.

use sortie_core::content::authoring::Table;

use super::findings::{Findings, Place};
use super::sheet::{Sheet, Value};
use super::words::folded;

/// One table as the designer wrote it.
pub(super) struct Records {
    pub table: &'static Table,
    pub label: String,
    pub rows: Vec<Record>,
    /// How many rows there were, with those so far past the capacity that they were not kept.
    pub rows_written: usize,
    /// Something is missing for a reason already reported, so an absence proves nothing.
    pub incomplete: bool,
    pub delimiter: Option<u8>,
}

/// A field for each column; `None` where an error has been reported already.
pub(super) type Record = Vec<Option<Field>>;

#[derive(Clone)]
pub(super) struct Field {
    pub place: Place,
    pub value: Value,
}

impl Records {
    pub fn empty(table: &'static Table, label: &str) -> Self {
        Self {
            table,
            label: label.into(),
            rows: Vec::new(),
            rows_written: 0,
            incomplete: false,
            delimiter: None,
        }
    }

    pub fn unreadable(table: &'static Table) -> Self {
        Self { incomplete: true, ..Self::empty(table, table.name) }
    }

    pub fn of(table: &'static Table, sheet: &Sheet, findings: &mut Findings) -> Self {
        let mut records = Self { delimiter: sheet.delimiter, ..Self::empty(table, &sheet.label) };
        let Some((header, body)) = sheet.lines.split_first() else { return records };
        let position =
            |name| header.cells.iter().find(|(_, cell)| folded(&cell.text) == folded(name));
        let Some(positions) = table
            .columns
            .iter()
            .map(|column| Some(position(column.name)?.0))
            .collect::<Option<Vec<_>>>()
        else {
            findings.error(Place::row(&sheet.label, header.number), "the header lacks a column");
            return Self::unreadable(table);
        };
        records.rows_written = body.len();
        for line in body.iter().take(2 * table.max_rows) {
            let field = |(&at, column): (&usize, &sortie_core::content::authoring::Column)| {
                Some(Field {
                    place: Place::cell(&sheet.label, line.number, at, column.name),
                    value: line.cell(at).cloned().unwrap_or_default(),
                })
            };
            records.rows.push(positions.iter().zip(table.columns).map(field).collect());
        }
        records
    }
}
