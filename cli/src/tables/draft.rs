//! A table whose cells have been read, on its way into a pack.

use sortie_core::amount::Decimal;
use sortie_core::content::authoring::{Cell, Kind, Table};
use sortie_core::limits::{MAX_FORMERLY_BYTES, MAX_NAME_BYTES};

use super::raw_table::RawTable;
use super::sheet::Field;

/// One table, with `cells[row][column]` read from `raw.rows[row][column]`.
pub(super) struct Draft {
    pub raw: RawTable,
    pub cells: Vec<Vec<Parsed>>,
}

/// A [`Cell`] that owns what it holds.
pub(super) enum Parsed {
    Number(u64),
    Decimal(Decimal),
    Text(String),
    Rows(Vec<u16>),
    /// No number, for this reason. The audit will say which numbers are allowed there.
    NotANumber(String),
    /// An error that has been reported.
    Reported,
}

pub(super) fn draft_of<'a>(drafts: &'a [Draft], table: &Table) -> Option<&'a Draft> {
    drafts.iter().find(|draft| draft.raw.table.tag == table.tag)
}

impl Draft {
    pub fn field(&self, row: usize, column: usize) -> Option<&Field> {
        self.raw.rows.get(row)?.get(column)?.as_ref()
    }

    pub fn fields(&self, column: usize) -> impl Iterator<Item = &Field> {
        self.raw.rows.iter().filter_map(move |row| row.get(column)?.as_ref())
    }

    pub fn text(&self, row: usize, column: usize) -> &str {
        self.field(row, column).map_or("", |field| &field.value.text)
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.raw.table.columns.iter().position(|column| column.name == name)
    }

    /// A row's number as its sheet shows it.
    pub fn line(&self, row: usize) -> usize {
        let fields = self.raw.rows[row].iter().flatten();
        fields.filter_map(|field| field.place.row).max().unwrap_or_default()
    }

    /// The row and the column of each cell that could not be read.
    pub fn unsound_cells(&self) -> impl Iterator<Item = (&'static Table, (usize, usize))> {
        self.cells.iter().enumerate().flat_map(move |(row, cells)| {
            let unsound = cells.iter().enumerate().filter(|(_, cell)| !cell.is_sound());
            unsound.map(move |(column, _)| (self.raw.table, (row, column)))
        })
    }

    /// Keeps these rows, in this order.
    pub fn arrange(&mut self, rows: &[usize]) {
        self.cells = rows.iter().map(|&row| std::mem::take(&mut self.cells[row])).collect();
        let raw = &mut self.raw.rows;
        *raw = rows.iter().map(|&row| std::mem::take(&mut raw[row])).collect();
    }
}

impl Parsed {
    pub fn is_sound(&self) -> bool {
        !matches!(self, Self::Reported | Self::NotANumber(_))
    }

    /// What is wrong stands in the pack as something that the audit is sure to refuse or pass over.
    pub fn cell(&self, kind: Kind) -> Cell<'_> {
        match (self, kind) {
            (Self::Number(number), _) => Cell::Number(*number),
            (Self::Decimal(decimal), _) => Cell::Decimal(*decimal),
            // Cut while still too long, so that no text can overfill the pack.
            (Self::Text(text), _) => {
                let most = if matches!(kind, Kind::FormerIds) {
                    MAX_FORMERLY_BYTES
                } else {
                    MAX_NAME_BYTES
                };
                Cell::Text(&text[..text.ceil_char_boundary(most + 1)])
            }
            (Self::Rows(rows), _) => Cell::Rows(rows),
            (_, Kind::Id | Kind::OptionalId | Kind::FormerIds | Kind::Name) => Cell::Text(""),
            (_, Kind::Reference(_) | Kind::OptionalReference(_) | Kind::References(..)) => {
                Cell::Rows(&[])
            }
            _ => Cell::Number(u64::MAX),
        }
    }
}
