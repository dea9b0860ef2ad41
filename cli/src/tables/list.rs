//! A small table that a flag names, such as goals or prices, read as the content's own are.

use std::fmt;
use std::path::Path;

use sortie_core::content::authoring::{Column, Kind, Presence, Table};

use super::findings::Findings;
use super::notes::{self, Ids};
use super::number::{Notation, Unit, small_number};
use super::place::Place;
use super::raw_table::RawTable;
use super::sheet::{Field, MAX_SHEET_MIB, Sheet};
use super::words::quoted;
use super::{delimited, warn};
use crate::failure::Failure;
use crate::files::read_up_to;
use crate::wording::printable;

pub const fn table(name: &'static str, max_rows: usize, columns: &'static [Column]) -> Table {
    Table {
        tag: usize::MAX,
        name,
        columns,
        key_columns: 1,
        max_rows,
        presence: Presence::Required,
        sorted_by: &[],
        is_skippable: false,
    }
}

pub const fn column(name: &'static str, kind: Kind) -> Column {
    Column { name, kind, default: None, is_optional: false }
}

pub struct Entry {
    pub text: String,
    /// In a column of numbers, as its kind stores it.
    pub number: u64,
    place: Place,
}

impl Entry {
    pub fn refused(&self, cause: impl fmt::Display) -> Failure {
        Failure::Input(printable(&format!("{}: {} {cause}", self.place, quoted(&self.text))))
    }
}

/// Whether the file has this column of the table.
pub fn has_column(path: &Path, table: &'static Table, name: &str) -> Result<bool, Failure> {
    Ok(!RawTable::of(table, &sheet(path, table)?, &mut Findings::default()).lacks(name))
}

fn sheet(path: &Path, table: &'static Table) -> Result<Sheet, Failure> {
    let bytes = read_up_to(path, MAX_SHEET_MIB).map_err(|cause| Failure::reading(path, cause))?;
    delimited::read(&path.display().to_string(), &bytes, &[table])
        .map_err(|(place, cause)| Failure::Input(printable(&format!("{place}: {cause}"))))
}

/// At least one row, of an entry for each of the table's columns.
pub fn read<const COLUMNS: usize>(
    path: &Path,
    table: &'static Table,
) -> Result<Vec<[Entry; COLUMNS]>, Failure> {
    let sheet = sheet(path, table)?;
    let mut findings = Findings::default();
    let raw = RawTable::of(table, &sheet, &mut findings);
    notes::judge_columns(&raw, &Ids::of(&[]), &mut findings);
    if !findings.has_errors() && !(1..=table.max_rows).contains(&raw.rows_written) {
        let cause = format!("{} rows; allowed: 1 to {}", raw.rows_written, table.max_rows);
        findings.error(Place::file(&sheet.label), cause);
    }
    let notation = Notation::of(&raw);
    let mut entry = |(field, column): (&Option<Field>, &Column)| {
        let field = field.as_ref()?;
        let (text, place) = (field.value.text.clone(), field.place.clone());
        let number = number(field, column.kind, notation, &mut findings)
            .map_err(|cause| findings.error(place.clone(), format!("{} {cause}", quoted(&text))));
        Some(Entry { text, number: number.ok()?, place })
    };
    let rows = raw.rows.iter().filter_map(|row| {
        let entries: Vec<_> = row.iter().zip(table.columns).filter_map(&mut entry).collect();
        entries.try_into().ok()
    });
    let rows = rows.collect();
    findings.verdict()?.iter().for_each(|warning| warn(warning));
    Ok(rows)
}

fn number(
    field: &Field,
    kind: Kind,
    notation: Notation,
    findings: &mut Findings,
) -> Result<u64, String> {
    let (least, most, decimals) = match kind {
        Kind::Number(least, most) => (least, most, 0),
        Kind::Thousandths(least, most) => (least, most, 3),
        _ => return Ok(0),
    };
    let one = 10u64.pow(decimals);
    let allowed = format!("allowed: {} to {}", least / one, most / one);
    // No pack holds these, so the decimals that a formula leaves do no harm.
    let read = match small_number(&field.value.text).is_ok_and(|number| number.scale < -3) {
        true => notation.rounded(field, decimals.into(), findings),
        false => notation.read(field, kind, Unit::None, findings),
    };
    match read {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        Ok(_) => Err(format!("is out of range; {allowed}")),
        Err(cause) => Err(format!("{cause}; {allowed}")),
    }
}
