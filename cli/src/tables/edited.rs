//! A pack written again with some cells changed, for the commands that try other numbers.

use sortie_core::Content;
use sortie_core::content::authoring::*;

/// A cell of the pack, with the rows that it names if it is a reference.
pub type OwnedCell<'c> = (Cell<'c>, Vec<u16>);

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

    /// Keeps the rows of a table that stay. A row that cannot do without one of the others goes too.
    /// No other row may name one.
    pub fn retain(&mut self, table: &Table, stays: &[bool]) {
        let Some((_, cells)) = self.0.iter_mut().find(|it| it.0.tag == table.tag) else { return };
        let (mut kept, mut new_places) = (Vec::new(), Vec::new());
        for (row, stays) in cells.chunks(table.columns.len()).zip(stays) {
            let new_place = stays.then(|| (kept.len() / row.len()) as u16);
            kept.extend(new_place.map(|_| row.to_vec()).unwrap_or_default());
            new_places.push(new_place);
        }
        *cells = kept;
        for other in tables() {
            for (at, column) in other.columns.iter().enumerate() {
                if matches!(column.kind, Kind::Reference(it) if it.tag == table.tag) {
                    let has_place =
                        |row: &[OwnedCell<'c>]| new_places[usize::from(row[at].1[0])].is_some();
                    let stays: Vec<_> = self.rows(other).map(has_place).collect();
                    self.retain(other, &stays);
                }
            }
        }
        self.each_reference(table, |row| new_places[usize::from(row)].unwrap_or(row));
    }

    pub fn rows(&self, table: &Table) -> impl Iterator<Item = &[OwnedCell<'c>]> {
        let own = self.0.iter().filter(|it| it.0.tag == table.tag);
        own.flat_map(|(table, cells)| cells.chunks(table.columns.len()))
    }

    /// For each row of a table, whether one of the tables `by` names it.
    pub fn named(&self, table: &Table, by: &[&Table]) -> Vec<bool> {
        let mut named = vec![false; self.rows(table).count()];
        let namers = self.0.iter().filter(|it| by.iter().any(|by| by.tag == it.0.tag));
        Self(namers.cloned().collect()).each_reference(table, |row| {
            named[usize::from(row)] = true;
            row
        });
        named
    }

    fn each_reference(&mut self, table: &Table, mut renumber: impl FnMut(u16) -> u16) {
        for (other, cells) in &mut self.0 {
            for ((cell, rows), column) in cells.iter_mut().zip(other.columns.iter().cycle()) {
                match (column.kind, cell) {
                    (
                        Kind::Reference(it) | Kind::OptionalReference(it) | Kind::References(it),
                        _,
                    ) if it.tag == table.tag => {
                        rows.iter_mut().for_each(|row| *row = renumber(*row));
                    }
                    (Kind::ChoiceOrReference(words, it), Cell::Number(number))
                        if it.tag == table.tag =>
                    {
                        if let Some(row) = number.checked_sub(words.len() as u64) {
                            *number = words.len() as u64 + u64::from(renumber(row as u16));
                        }
                    }
                    _ => {}
                }
            }
        }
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
