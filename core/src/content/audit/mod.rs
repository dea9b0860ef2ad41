//! Everything that content must satisfy. The rest of the core relies on it.

#[cfg(feature = "launch")]
mod catalogue;
mod cells;
mod curves;
mod drops;
mod dungeons;
mod floors;
mod growth;
mod keys;
mod upgrades;

pub(crate) use cells::is_id;

use super::Content;
use super::fault::{Fault, Found, Problem};
use super::pack::PackError;
use super::schema::{DROPS, STAGES};
use super::table::{Kind, Presence, Table};
use super::tags::tables;
use crate::require::require;

/// Reports every fault in a pack's tables. An error means that the tables could not be reached.
pub fn audit(pack: &[u8], found: Found<'_>) -> Result<(), PackError> {
    Content::unaudited(pack).map(|content| faults(&content, found))
}

pub(super) fn verdict(content: &Content<'_>) -> Result<(), PackError> {
    let (mut is_sound, mut is_too_new) = (true, false);
    faults(content, &mut |fault| {
        // A rule or an effect past the end of its list is a later release's.
        let column = fault.cell.and_then(|(_, column)| fault.table.columns.get(column));
        is_too_new |= matches!(fault.problem, Problem::OutOfRange(..))
            && column.is_some_and(|column| matches!(column.kind, Kind::Choice(_)));
        is_sound = false;
    });
    require(!is_too_new, PackError::TooNew)?;
    require(is_sound, PackError::Invalid)
}

fn faults(content: &Content<'_>, found: Found<'_>) {
    meaning_faults(content, found);
    for table in tables() {
        keys::faults(content, table, found);
    }
    let mut stored = content.lookups().iter();
    if !content.work_out_lookups().all(|it| stored.next() == Some(&it)) {
        found(Fault { table: &STAGES, cell: None, problem: Problem::BadIndex });
    }
    let is_true = |stored: &[_]| content.work_out_lone_lookups().eq(stored.iter().copied());
    if !content.stored_lone_rows().is_none_or(is_true) {
        found(Fault { table: &DROPS, cell: None, problem: Problem::BadIndex });
    }
}

/// The faults of the tables themselves, apart from their keys, indexes and lookups.
pub(super) fn meaning_faults(content: &Content<'_>, found: Found<'_>) {
    for table in tables() {
        table_faults(content, table, found);
    }
    dungeons::faults(content, found);
    floors::faults(content, found);
    upgrades::faults(content, found);
    drops::faults(content, found);
    growth::faults(content, found);
    curves::faults(content, found);
    #[cfg(feature = "launch")]
    catalogue::faults(content, found);
}

fn table_faults(content: &Content<'_>, table: &'static Table, found: Found<'_>) {
    let rows = content.rows(table);
    if rows.len() == 0 && table.presence == Presence::Required {
        found(Fault { table, cell: None, problem: Problem::NoRows });
    }
    if rows.len() > table.max_rows {
        found(Fault::at(table, table.max_rows, 0, Problem::TooManyRows));
    }
    let mut latest = 0;
    for (number, row) in rows.iter().enumerate() {
        for column in 0..table.columns.len() {
            if let Some(problem) = cells::problem(content, table, row, column) {
                found(Fault::at(table, number, column, problem));
            } else if table.sorted_by.first() == Some(&column)
                && core::mem::replace(&mut latest, row.number(column)) > latest
            {
                found(Fault::at(table, number, column, Problem::OutOfOrder));
            }
        }
    }
}
