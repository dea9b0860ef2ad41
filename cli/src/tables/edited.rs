//! A pack written again with some cells changed, for the commands that try other numbers.

use sortie_core::Content;
use sortie_core::content::authoring::*;

/// A cell of the pack, with the rows that it names if it is a reference.
type OwnedCell<'c> = (Cell<'c>, Vec<u16>);

pub struct Editable<'c>(Vec<(&'static Table, Vec<OwnedCell<'c>>)>);

impl<'c> Editable<'c> {
    pub fn of(content: &Content<'c>) -> Self {
        let cells = |table: &'static Table| {
            let columns = || table.columns.iter().enumerate();
            let places =
                (0..row_count(content, table)).flat_map(|row| columns().map(move |it| (row, it)));
            let cells = places.map(|(row, (column, described))| {
                let cell = stored(content, table, row, column);
                match described.kind {
                    Kind::Id | Kind::OptionalId | Kind::FormerIds | Kind::Name => {
                        (Cell::Text(cell.text()), Vec::new())
                    }
                    Kind::Reference(_) | Kind::OptionalReference(_) | Kind::References(..) => {
                        (Cell::Rows(&[]), cell.rows().map(|row| row as u16).collect())
                    }
                    Kind::Growth if let Some(curve) = cell.curve(content) => {
                        (Cell::Text(curve), Vec::new())
                    }
                    Kind::Decimal(..) | Kind::Growth => {
                        (cell.decimal().map_or(Cell::Number(NOT_GIVEN), Cell::Decimal), Vec::new())
                    }
                    _ => (Cell::Number(cell.number().unwrap_or(NOT_GIVEN)), Vec::new()),
                }
            });
            (table, cells.collect())
        };
        Self(tables().map(cells).collect())
    }

    /// `edit` is given each table's cells, row after row.
    pub fn pack<'e>(&'e self, mut edit: impl FnMut(&'static Table, &mut Vec<Cell<'e>>)) -> Vec<u8> {
        let mut cells = Vec::new();
        for (table, stored) in &self.0 {
            let mut own: Vec<_> = (stored.iter())
                .map(|(cell, rows)| if rows.is_empty() { *cell } else { Cell::Rows(rows) })
                .collect();
            edit(table, &mut own);
            cells.push((*table, own));
        }
        let tables: Vec<_> =
            cells.iter().map(|(table, cells)| TableCells { table, cells }).collect();
        let mut pack = vec![0; pack_size(&tables)];
        write_pack(&tables, &mut pack);
        pack
    }
}
