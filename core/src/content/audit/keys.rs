//! That no two rows share a key, and that a table's index is true.

use crate::content::Content;
use crate::content::fault::{Fault, Found, Problem};
use crate::content::index::Entry;
use crate::content::table::Table;

pub(super) fn faults(content: &Content<'_>, table: &'static Table, found: Found<'_>) {
    if table.is_indexed() && !is_true(content, table) {
        found(Fault { table, cell: None, problem: Problem::BadIndex });
    } else {
        duplicates(content, table, found);
    }
}

/// Entries that exist and strictly ascend are all different, so the right number of them is all.
fn is_true(content: &Content<'_>, table: &'static Table) -> bool {
    let rows = content.rows(table);
    let entries = || rows.entries().iter().copied().map(Entry::read);
    entries().len() == rows.unsorted_entries().count()
        && entries().all(|entry| rows.has(entry))
        && entries().is_sorted_by(|&one, &next| content.index_order(table, one, next).is_lt())
}

fn duplicates(content: &Content<'_>, table: &'static Table, found: Found<'_>) {
    let rows = content.rows(table);
    let mut entries = rows.entries().iter().copied().map(Entry::read);
    let Some(mut first) = entries.next().filter(|_| table.key_columns > 0) else { return };
    for entry in entries {
        if rows.compare(first, entry).is_ne() {
            first = entry;
        } else if let Some(column) = table.formerly_column().filter(|_| entry.former > 0) {
            found(Fault::at(table, entry.row, column, Problem::FormerIdTaken(first.row)));
        } else {
            found(Fault::at(table, entry.row, 0, Problem::Duplicate(first.row)));
        }
    }
}
