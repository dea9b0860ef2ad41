//! Writing a pack. Nothing is checked here: [`audit`](super::audit::audit) reads the result.

use super::Content;
use super::decimal_cell;
use super::drops::CERTAIN;
use super::growth::{curve_cell, squares};
use super::index::{Entry, RawEntry};
use super::pack::{ENTRY_CELLS, ENVELOPE, Lookup, RawCell};
use super::parts::Parts;
use super::rows::{partition_point, words};
use super::rules::{RULE_KEYS, Rules};
use super::schema::{CURVES, DROPS, DUNGEONS, LEVELS, RULES, STAGES, at};
use super::table::{Column, Kind, NOT_GIVEN, Table};
use super::tags::LOOKUPS_TAG;
use crate::amount::Decimal;
use crate::envelope::{HEADER_BYTES, OVERHEAD_BYTES};
use crate::limits::MAX_POOL;

/// One cell's value.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'a> {
    /// A number as its column's kind stores it, or the column's default.
    Number(u64),
    /// A number of a column of decimals, or a growth's factor.
    Decimal(Decimal),
    /// The writer's own form of a growth's factor.
    Factor(Decimal),
    /// An id, ids or a name, or the id of a growth's curve.
    Text(&'a str),
    /// Rows of another table: one at most for a reference, [`MAX_POOL`] at most for a list.
    Rows(&'a [u16]),
}

impl<'a> Cell<'a> {
    /// As a pack stores it, but for the offset of text.
    fn number(self) -> u64 {
        match self {
            Self::Number(number) => number,
            Self::Decimal(decimal) => decimal_cell::written(decimal).0,
            Self::Factor(_) => decimal_cell::IN_TEXT,
            Self::Text(text) => halves(0, text.len()),
            Self::Rows(rows) => (rows.iter().take(MAX_POOL).rev())
                .fold(0, |packed, row| packed << 16 | u64::from(row.saturating_add(1))),
        }
    }

    fn text(self) -> &'a str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Hands over what it keeps among the pack's text.
    fn with_bytes<T>(self, take: impl FnOnce(&[u8]) -> T) -> T {
        match self {
            Self::Decimal(decimal) => {
                take(decimal_cell::written(decimal).1.as_slice().as_flattened())
            }
            Self::Factor(factor) => take(squares(factor).as_flattened()),
            _ => take(self.text().as_bytes()),
        }
    }

    fn text_bytes(self) -> usize {
        self.with_bytes(<[u8]>::len)
    }
}

/// One table's cells, row by row.
#[derive(Clone, Copy, Debug)]
pub struct TableCells<'a> {
    /// Which table.
    pub table: &'static Table,
    /// As many for each row as the table has columns.
    pub cells: &'a [Cell<'a>],
}

impl<'a> TableCells<'a> {
    fn rows(&self) -> usize {
        self.cells.len() / self.table.columns.len().max(1)
    }

    /// A drop row's cell that only spells out what an empty one means is stored as empty.
    fn cell(&self, row: usize, column: usize) -> Cell<'a> {
        let written = |column| {
            let cell = self.cells.get(row * self.table.columns.len() + column);
            cell.copied().unwrap_or(Cell::Number(0))
        };
        let is_implied = self.table.is(&DROPS)
            && match (column, written(column).number()) {
                (at::DROP_MAX, max) => max == written(at::DROP_MIN).number(),
                (at::DROP_CHANCE, CERTAIN) => written(at::DROP_ROLL).number() == 0,
                _ => false,
            };
        if is_implied { Cell::Number(NOT_GIVEN) } else { written(column) }
    }

    /// How many columns there are up to the last that holds anything but its default.
    fn columns_used(&self) -> usize {
        let is_used = |(at, column): (usize, &Column)| {
            (0..self.rows()).any(|row| Some(self.cell(row, at).number()) != column.default)
        };
        self.table.columns.iter().enumerate().rposition(is_used).map_or(0, |last| last + 1)
    }

    fn index_bytes(&self) -> usize {
        let former_ids = self.table.formerly_column().map_or(0, |column| {
            (0..self.rows())
                .map(|row| words(self.cell(row, column).text().as_bytes()).count())
                .sum()
        });
        usize::from(self.table.is_indexed()) * (self.rows() + former_ids) * size_of::<RawEntry>()
    }
}

fn find<'a>(tables: &[TableCells<'a>], table: &'static Table) -> TableCells<'a> {
    let found = tables.iter().find(|it| it.table.is(table));
    found.copied().unwrap_or(TableCells { table, cells: &[] })
}

/// With room for one row too many, which the audit then names.
type RuleCells<'a> = heapless::Vec<Cell<'a>, { 2 * (RULE_KEYS.len() + 1) }>;

/// The given rules, and then the others: a default can then change without touching this pack.
fn every_rule<'a>(tables: &[TableCells<'a>]) -> RuleCells<'a> {
    let (given, mut defaults) = (find(tables, &RULES), Rules::DEFAULT);
    if let top @ 1.. = find(tables, &LEVELS).rows() {
        defaults.max_level = top as u64;
    }
    let is_given = |key| (0..given.rows()).any(|row| given.cell(row, at::RULE_KEY).number() == key);
    let others = (0..).zip(defaults.iter()).filter(|&(key, _)| !is_given(key));
    let others = others.take(RULES.max_rows.saturating_sub(given.rows()));
    let others = others.flat_map(|(key, (_, value))| [key, value].map(Cell::Number));
    let mut cells = RuleCells::new();
    given.cells.iter().copied().chain(others).for_each(|cell| _ = cells.push(cell));
    cells
}

/// The sizes of a pack's parts.
struct Layout<'a> {
    tables: &'a [TableCells<'a>],
    rules: RuleCells<'a>,
}

impl<'a> Layout<'a> {
    fn new(tables: &'a [TableCells<'a>]) -> Self {
        Self { tables, rules: every_rule(tables) }
    }

    /// Each table and its number of columns. Empty tables and unused columns are left out.
    fn written(&self) -> impl Iterator<Item = (TableCells<'_>, usize)> {
        let others = self.tables.iter().filter(|it| !it.cells.is_empty() && !it.table.is(&RULES));
        let rules = TableCells { table: &RULES, cells: &self.rules };
        [rules].into_iter().chain(others.copied()).map(|it| (it, it.columns_used()))
    }

    fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.written().flat_map(move |(table, columns)| {
            let columns = table.table.columns.iter().take(columns).enumerate();
            (0..table.rows()).flat_map(move |row| {
                columns.clone().map(move |(at, column)| match (column.kind, table.cell(row, at)) {
                    (Kind::Growth, Cell::Text(id)) => self.curve(id),
                    (Kind::Growth, Cell::Decimal(factor)) => Cell::Factor(factor),
                    (_, cell) => cell,
                })
            })
        })
    }

    fn curve(&self, id: &str) -> Cell<'a> {
        let curves = find(self.tables, &CURVES);
        let id_of = |row| curves.cell(row, at::ID).text();
        let first = partition_point(0..curves.rows(), |row| id_of(row) < id);
        Cell::Number(curve_cell(
            first..partition_point(first..curves.rows(), |row| id_of(row) == id),
        ))
    }

    /// One for each table, and one for the lookups.
    fn entries(&self) -> usize {
        self.written().count() + 1
    }

    fn first_cell(&self) -> usize {
        1 + self.entries() * ENTRY_CELLS
    }

    fn text_offset(&self) -> usize {
        (self.first_cell() + self.cells().count()) * size_of::<RawCell>()
    }

    fn indexes_offset(&self) -> usize {
        self.text_offset() + self.cells().map(Cell::text_bytes).sum::<usize>()
    }

    fn lookup_bytes(&self) -> usize {
        let uses = |table, column| find(self.tables, table).columns_used() > column;
        let has_floors = uses(&DUNGEONS, at::DUNGEON_FLOORS) || uses(&STAGES, at::STAGE_FLOOR);
        Parts::of(|table| find(self.tables, table).rows(), has_floors).end as usize
            * size_of::<Lookup>()
    }

    fn body_bytes(&self) -> usize {
        let indexes: usize = self.written().map(|(table, _)| table.index_bytes()).sum();
        self.indexes_offset() + indexes + self.lookup_bytes()
    }
}

fn halves(low: usize, high: usize) -> u64 {
    low as u64 | (high as u64) << 32
}

/// The size of the pack that [`write_pack`] makes of these tables.
pub fn pack_size(tables: &[TableCells<'_>]) -> usize {
    OVERHEAD_BYTES + Layout::new(tables).body_bytes()
}

/// Fills `pack`, which must be [`pack_size`] bytes long.
pub fn write_pack(tables: &[TableCells<'_>], pack: &mut [u8]) {
    let layout = Layout::new(tables);
    let body = pack.get_mut(HEADER_BYTES..).unwrap_or_default();
    write_tables(&layout, body);
    // `None` only says that the pack is too short, which the audit will find.
    let _: Option<()> = write_indexes(&layout, body);
    ENVELOPE.seal(ENVELOPE.format, pack);
}

fn write_tables(layout: &Layout<'_>, body: &mut [u8]) {
    let mut free = body.iter_mut();
    let mut put = |bytes: &[u8]| bytes.iter().zip(&mut free).for_each(|(from, to)| *to = *from);
    put(&halves(layout.entries(), 0).to_le_bytes());

    let mut describe =
        |entry: [u64; ENTRY_CELLS]| entry.iter().for_each(|cell| put(&cell.to_le_bytes()));
    let (mut first_cell, mut index_offset) = (layout.first_cell(), layout.indexes_offset());
    for (written, columns) in layout.written() {
        let (table, rows, index_bytes) = (written.table, written.rows(), written.index_bytes());
        let (place, index) = (halves(table.tag, first_cell), halves(index_offset, index_bytes));
        describe([place, halves(rows, columns), index, table.is_skippable.into()]);
        (first_cell, index_offset) = (first_cell + rows * columns, index_offset + index_bytes);
    }
    let index = halves(index_offset, layout.lookup_bytes());
    describe([halves(LOOKUPS_TAG, first_cell), halves(0, 1), index, 0]);

    let mut text_offset = layout.text_offset();
    for cell in layout.cells() {
        // Empty text has no offset, so that it is 0 like a column's default.
        let offset = if cell.text_bytes() == 0 { 0 } else { text_offset as u64 };
        put(&(cell.number() | offset).to_le_bytes());
        text_offset += cell.text_bytes();
    }
    layout.cells().for_each(|cell| cell.with_bytes(&mut put));
}

/// Each index is sorted by reading the part of the pack that lies before it.
fn write_indexes(layout: &Layout<'_>, body: &mut [u8]) -> Option<()> {
    let mut offset = layout.indexes_offset();
    for (written, _) in layout.written() {
        let (before, rest) = body.split_at_mut_checked(offset)?;
        let (content, table) = (Content::of_body(ENVELOPE.format, before, 0).ok()?, written.table);
        let index = rest.get_mut(..written.index_bytes())?.as_chunks_mut().0;
        let entries = content.rows(table).unsorted_entries();
        index.iter_mut().zip(entries).for_each(|(raw, entry)| *raw = entry.raw());
        index.sort_unstable_by(|&a, &b| content.index_order(table, Entry::read(a), Entry::read(b)));
        offset += written.index_bytes();
    }
    let (before, rest) = body.split_at_mut_checked(offset)?;
    let content = Content::of_body(ENVELOPE.format, before, 0).ok()?;
    let lookups = content.work_out_lookups().chain(content.work_out_lone_lookups());
    rest.as_chunks_mut().0.iter_mut().zip(lookups).for_each(|(place, lookup)| *place = lookup);
    Some(())
}
