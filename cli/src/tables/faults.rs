//! The core's faults, told in terms of the designer's files, and without their echoes.

use std::collections::HashSet;
use std::ptr;

use sortie_core::content::authoring::{Fault, Kind, Problem, STAGES, Table};
use sortie_core::limits::{MAX_AMOUNT, MAX_DUNGEON_STAGES, MAX_ID_BYTES, MAX_NAME_BYTES};

use super::assemble::Draft;
use super::cells::{Parsed, target};
use super::findings::{Findings, Place};
use super::records::Records;
use super::words::{folded, quoted};

pub(super) fn report(faults: &[Fault], drafts: &[Draft], findings: &mut Findings) {
    let draft_of = |table: &Table| drafts.iter().find(|draft| ptr::eq(draft.records.table, table));
    let stages_are_placed = draft_of(&STAGES).is_some_and(|stages| {
        let placed = |row: &Vec<Parsed>| is_sound(&row[0]);
        !stages.records.incomplete && !stages.cells.is_empty() && stages.cells.iter().all(placed)
    });
    let repeated: HashSet<_> = (faults.iter())
        .filter(|fault| matches!(fault.problem, Problem::Duplicate(_) | Problem::BadId))
        .filter_map(|fault| Some((fault.table.tag, fault.cell?.0)))
        .collect();
    let unread: Vec<_> = (drafts.iter())
        .filter(|draft| draft.records.incomplete || !draft.cells.iter().flatten().all(is_sound))
        .map(|draft| draft.records.table)
        .collect();

    for fault in faults {
        let Some(draft) = draft_of(fault.table) else { continue };
        let table = fault.table;
        let keyed = |row: usize| draft.cells[row].iter().take(table.key_columns).all(is_sound);
        let counts = |row: usize| keyed(row) && !repeated.contains(&(table.tag, row));
        let row = fault.cell.map(|(row, _)| row).filter(|row| *row < draft.cells.len());
        let is_echo = match (fault.problem, row) {
            (Problem::NoRows, _) => draft.records.incomplete,
            (Problem::Duplicate(_), Some(row)) => !keyed(row) || text(draft, row, 0).is_empty(),
            (Problem::NoStages, Some(row)) => !stages_are_placed || !counts(row),
            (Problem::TooManyRows, _) => {
                let all_kept = draft.records.rows_written == draft.cells.len();
                all_kept
                    && (0..draft.cells.len()).filter(|row| counts(*row)).count() <= table.max_rows
            }
            // Which cells it rests on is not known.
            (Problem::Other(_), _) => unread.iter().any(|other| are_linked(table, other)),
            _ => false,
        };
        if !is_echo && let Some((place, message)) = describe(fault, draft) {
            findings.error(place, message);
        }
    }
}

fn are_linked(one: &Table, other: &Table) -> bool {
    let refers = |from: &Table, to: &Table| {
        from.columns.iter().filter_map(|column| target(column.kind)).any(|table| ptr::eq(table, to))
    };
    ptr::eq(one, other) || refers(one, other) || refers(other, one)
}

fn is_sound(cell: &Parsed) -> bool {
    !matches!(cell, Parsed::Reported | Parsed::NotANumber(_))
}

fn text(draft: &Draft, row: usize, column: usize) -> &str {
    draft.records.rows[row][column].as_ref().map_or("", |field| &field.value.text)
}

/// `None` if the cell has had its message.
fn describe(fault: &Fault, draft: &Draft) -> Option<(Place, String)> {
    let Draft { records, cells } = draft;
    let Table { name, max_rows, .. } = fault.table;
    let cell = fault.cell.and_then(|(row, column)| {
        Some((records.rows.get(row)?.get(column)?, cells.get(row)?.get(column)?, column))
    });
    let (place, text, parsed, kind) = match cell {
        Some((_, Parsed::Reported, _)) if fault.problem != Problem::TooManyRows => return None,
        Some((Some(field), parsed, column)) => (
            field.place.clone(),
            field.value.text.as_str(),
            Some(parsed),
            fault.table.columns[column].kind,
        ),
        _ => (whole_table_place(fault, records), "", None, Kind::Name),
    };
    let value = quoted(text);
    let is = |what: &str| {
        if text.is_empty() { "the cell is empty".into() } else { format!("{value} {what}") }
    };
    let length_or = |most, otherwise| match text.len() {
        bytes if bytes > most => is(&format!("is {bytes} bytes long")),
        _ => is(otherwise),
    };
    let message = match fault.problem {
        Problem::OutOfRange(least, most) => {
            let reason = match parsed {
                Some(Parsed::NotANumber(reason)) => reason,
                _ => "is out of range",
            };
            format!("{}; allowed: {}", is(reason), range(kind, least, most))
        }
        Problem::BadId => format!(
            "{}; allowed: an id of 1 to {MAX_ID_BYTES} bytes of UTF-8, without control characters",
            length_or(MAX_ID_BYTES, "has a control character")
        ),
        Problem::BadName => format!(
            "{}; allowed: up to {MAX_NAME_BYTES} bytes of UTF-8, without a NUL",
            length_or(MAX_NAME_BYTES, "has a NUL")
        ),
        Problem::BadReference => is("names no row"),
        Problem::Duplicate(first) => {
            let key: Vec<_> = (0..fault.table.key_columns)
                .map(|at| quoted(self::text(draft, first, at)))
                .collect();
            let row = records.rows[first][0].as_ref()?.place.row.unwrap_or_default();
            format!("{} is a duplicate of row {row}; allowed: one row for each", key.join(", "))
        }
        Problem::NoRows => format!("the table has no rows; allowed: 1 to {max_rows} rows"),
        Problem::TooManyRows => format!(
            "too many rows from {value} on: {name} has {}; allowed: at most {max_rows}",
            records.rows_written
        ),
        Problem::NoStages => format!(
            "{value} has no row in stages; allowed: 1 to {MAX_DUNGEON_STAGES} stages a dungeon"
        ),
        Problem::TooManyStages => format!(
            "{value} has too many stages from this row on; allowed: at most {MAX_DUNGEON_STAGES}"
        ),
        Problem::StageOutOfOrder => is("follows a stage of a later dungeon"),
        Problem::HealthPastCeiling => format!(
            "health at max_level is too large; allowed: at most {MAX_AMOUNT}, so lower max_level, \
             health_growth_percent or base_health"
        ),
        Problem::Other(sentence) if text.is_empty() => sentence.into(),
        Problem::Other(sentence) => format!("{value}: {sentence}"),
    };
    Some((place, message))
}

/// Health rests on three rules. The last that is written, or given as a flag, stands for them.
fn whole_table_place(fault: &Fault, records: &Records) -> Place {
    let keys = records.rows.iter().filter_map(|row| row.first()?.as_ref());
    let health_rules = ["max_level", "health_growth_percent", "base_health"].map(folded);
    keys.filter(|_| fault.problem == Problem::HealthPastCeiling)
        .rfind(|key| health_rules.contains(&folded(&key.value.text)))
        .map_or_else(|| Place::file(&records.label), |key| key.place.clone())
}

fn range(kind: Kind, least: u64, most: u64) -> String {
    let decimal = |thousandths: u64| {
        let text = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    match kind {
        Kind::Thousandths(..) => format!(
            "a number from {} to {} with up to three decimals",
            decimal(least),
            decimal(most)
        ),
        _ => format!("a whole number from {least} to {most}"),
    }
}
