//! Writing a pack. Nothing is checked here: [`super::audit::audit`] reads the result.

use super::pack::{ENVELOPE, RawCell};
use super::schema::Table;
use crate::envelope::{HEADER_BYTES, OVERHEAD_BYTES};
use crate::limits::MAX_POOL;

/// One cell's value.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    /// A number, in thousandths where the column says so, or the position of a choice.
    Number(u64),
    /// An id or a name.
    Text(&'a str),
    /// Rows of another table: one at most for a reference, [`MAX_POOL`] at most for a list.
    Rows(&'a [u16]),
}

/// One table's cells, row by row.
#[derive(Clone, Copy, Debug)]
pub struct TableCells<'a> {
    /// Which table.
    pub table: &'static Table,
    /// As many for each row as the table has columns.
    pub cells: &'a [Cell<'a>],
}

/// Empty tables are left out, so that a release which adds a table bakes old tables to the same bytes.
fn filled<'a>(tables: &'a [TableCells<'a>]) -> impl Iterator<Item = &'a TableCells<'a>> {
    tables.iter().filter(|table| !table.cells.is_empty())
}

fn texts<'a>(tables: &'a [TableCells<'a>]) -> impl Iterator<Item = &'a str> {
    tables.iter().flat_map(|table| table.cells).filter_map(|cell| match cell {
        Cell::Text(text) => Some(*text),
        _ => None,
    })
}

fn cell_count(tables: &[TableCells<'_>]) -> usize {
    1 + filled(tables).map(|table| 2 + table.cells.len()).sum::<usize>()
}

/// The size of the pack that [`write_pack`] makes of these tables.
pub fn pack_size(tables: &[TableCells<'_>]) -> usize {
    let text_bytes: usize = texts(tables).map(str::len).sum();
    OVERHEAD_BYTES + cell_count(tables) * size_of::<RawCell>() + text_bytes
}

/// Fills `pack`, which must be [`pack_size`] bytes long.
pub fn write_pack(tables: &[TableCells<'_>], pack: &mut [u8]) {
    let mut free = pack.iter_mut().skip(HEADER_BYTES);
    let mut put = |bytes: &[u8]| bytes.iter().zip(&mut free).for_each(|(from, to)| *to = *from);
    let halves = |low: usize, high: usize| low as u64 | (high as u64) << 32;

    let count = filled(tables).count();
    put(&halves(count, 0).to_le_bytes());
    let mut first_cell = 1 + 2 * count;
    for TableCells { table, cells } in filled(tables) {
        let columns = table.columns.len().max(1);
        put(&halves(table.tag, first_cell).to_le_bytes());
        put(&halves(cells.len() / columns, columns).to_le_bytes());
        first_cell += cells.len();
    }

    let mut text_end = cell_count(tables) * size_of::<RawCell>();
    for cell in tables.iter().flat_map(|table| table.cells) {
        let number = match *cell {
            Cell::Number(number) => number,
            Cell::Text(text) => {
                text_end += text.len();
                halves(text_end - text.len(), text.len())
            }
            Cell::Rows(rows) => (rows.iter().take(MAX_POOL).rev())
                .fold(0, |packed, row| packed << 16 | u64::from(row.saturating_add(1))),
        };
        put(&number.to_le_bytes());
    }
    texts(tables).for_each(|text| put(text.as_bytes()));
    ENVELOPE.seal(pack);
}
