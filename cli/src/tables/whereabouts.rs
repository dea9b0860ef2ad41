//! Where a pack's cells were typed, for warnings that come from the pack.

use std::collections::HashMap;

use sortie_core::content::authoring::Table;

use super::draft::Draft;
use super::place::Place;
use crate::wording::printable;

/// By each table's tag. A pack that was read as one has none.
#[derive(Debug, Default)]
pub struct Whereabouts(HashMap<usize, Source>);

#[derive(Debug)]
struct Source {
    label: String,
    /// The sheet's row for each of the pack's, and its column likewise.
    rows: Vec<usize>,
    columns: Vec<Option<usize>>,
}

impl Whereabouts {
    pub(super) fn of(drafts: &[Draft]) -> Self {
        let source = |draft: &Draft| {
            let column = |at| Some(draft.field(0, at)?.place.column?.0);
            let source = Source {
                label: draft.raw.label.clone(),
                rows: (0..draft.cells.len()).map(|row| draft.line(row)).collect(),
                columns: (0..draft.raw.table.columns.len()).map(column).collect(),
            };
            (draft.raw.table.tag, source)
        };
        Self(drafts.iter().map(source).collect())
    }

    pub fn file(&self, table: &Table) -> Option<&str> {
        Some(&self.0.get(&table.tag)?.label)
    }

    /// A cell's file, and its row from 1 and column from 0 there.
    pub fn position(
        &self,
        table: &Table,
        row: usize,
        column: usize,
    ) -> Option<(&str, usize, usize)> {
        let Source { label, rows, columns } = self.0.get(&table.tag)?;
        Some((label, *rows.get(row)?, columns[column]?))
    }

    pub fn cell(&self, table: &Table, row: usize, column: usize) -> Option<String> {
        let (label, line, at) = self.position(table, row, column)?;
        let place = Place::cell(&label.into(), line, at, table.columns[column].name);
        Some(printable(&place.to_string()))
    }
}
