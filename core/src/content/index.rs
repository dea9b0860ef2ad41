//! A table's index: its rows in the order of their keys, so that no search is linear. It lists a row
//! once more for each former id. A table without one is walked.

use core::cmp::Ordering;

use super::rows::{Row, Rows, words};
use super::schema::{DROPS, at};
use super::table::{Kind, Table};

pub(super) type RawEntry = [u8; 4];

/// A row under one of its keys. Current ids sort before former ones, and then by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    /// 0 for the row's own key; otherwise one more than the offset of a former id in its cell.
    pub former: usize,
    pub row: usize,
}

/// Up to this many rows, walking to an id is quicker than searching for it.
const WALKED_ROWS: usize = 64;

const ROW_BITS: u32 = 20;

impl Entry {
    pub(super) fn read(raw: RawEntry) -> Self {
        let bits = u32::from_le_bytes(raw) as usize;
        Self { former: bits >> ROW_BITS, row: bits & ((1 << ROW_BITS) - 1) }
    }

    pub(super) fn raw(self) -> RawEntry {
        ((self.former << ROW_BITS | self.row) as u32).to_le_bytes()
    }
}

impl Table {
    pub(super) fn is_indexed(&self) -> bool {
        self.key_columns > 0 || self.is(&DROPS)
    }

    fn is_keyed_by_id(&self) -> bool {
        self.columns.first().is_some_and(|column| matches!(column.kind, Kind::Id))
    }
}

impl<'c> Rows<'c> {
    /// The row with this id.
    pub(crate) fn find(self, id: &str) -> Option<usize> {
        self.entry_of(id.as_bytes()).filter(|entry| entry.former == 0).map(|entry| entry.row)
    }

    /// The row that has or had this id.
    pub(crate) fn find_saved(self, id: &[u8]) -> Option<usize> {
        self.entry_of(id).map(|entry| entry.row)
    }

    /// [`Self::find_saved`] for ids that mostly come in the order of the rows. `next` follows the last found.
    pub(crate) fn find_next_saved(self, id: &[u8], next: &mut usize) -> Option<usize> {
        let near = *next..self.len().min(*next + WALKED_ROWS);
        let row = self.walk_to(id, near).or_else(|| self.find_saved(id))?;
        *next = row + 1;
        Some(row)
    }

    /// The row whose key columns name these rows of other tables.
    pub(crate) fn about(self, rows: &[usize]) -> Option<Row<'c>> {
        let wanted = || rows.iter().map(|&row| row as u64 + 1);
        let entry = self.search(|entry| self.key_numbers(entry).cmp(wanted()))?;
        Some(self.row(entry.row))
    }

    fn entry_of(self, id: &[u8]) -> Option<Entry> {
        let listed = self.entries().len();
        // A walk sees no former ids, which make an index longer than its table.
        if listed <= self.len().min(WALKED_ROWS) {
            return self.walk_to(id, 0..self.len()).map(|row| Entry { former: 0, row });
        }
        self.search(|entry| self.id_of(entry).cmp(id))
    }

    fn search(self, against_key: impl Fn(Entry) -> Ordering) -> Option<Entry> {
        let index = self.entries();
        if index.is_empty() {
            let mut entries = (0..self.len()).map(|row| Entry { former: 0, row });
            return entries.find(|&entry| against_key(entry).is_eq());
        }
        let found = index.binary_search_by(|&raw| against_key(Entry::read(raw))).ok()?;
        index.get(found).copied().map(Entry::read)
    }

    pub(super) fn entries(self) -> &'c [RawEntry] {
        self.index().as_chunks().0
    }

    /// What the index must list, in table order.
    pub(super) fn unsorted_entries(self) -> impl Iterator<Item = Entry> {
        (0..self.len()).flat_map(move |row| {
            let offsets = words(self.row(row).formerly())
                .scan(1, |next, id| Some(core::mem::replace(next, *next + id.len() + 1)));
            offsets.chain([0]).map(move |former| Entry { former, row })
        })
    }

    /// Whether an entry names a row, and the start of one of its ids.
    pub(super) fn has(self, Entry { former, row }: Entry) -> bool {
        let formerly = self.row(row).formerly();
        row < self.len()
            && former <= formerly.len()
            && former.checked_sub(2).is_none_or(|before| formerly.get(before) == Some(&b' '))
    }

    /// The order of two entries' keys, in a table that has them.
    pub(super) fn compare(self, one: Entry, other: Entry) -> Ordering {
        if self.table.is_keyed_by_id() {
            let rest = |entry| self.key_numbers(entry).skip(1);
            self.id_of(one).cmp(self.id_of(other)).then_with(|| rest(one).cmp(rest(other)))
        } else {
            self.key_numbers(one).cmp(self.key_numbers(other))
        }
    }

    fn id_of(self, Entry { former, row }: Entry) -> &'c [u8] {
        let row = self.row(row);
        match former.checked_sub(1) {
            None => row.bytes(at::ID),
            Some(offset) => {
                row.formerly().get(offset..).and_then(|it| words(it).next()).unwrap_or_default()
            }
        }
    }

    fn key_numbers(self, entry: Entry) -> impl Iterator<Item = u64> {
        let row = self.row(entry.row);
        (0..self.table.key_columns).map(move |column| row.number(column))
    }
}
