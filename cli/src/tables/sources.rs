//! Which file of a folder, or which sheet of a workbook, is which table.

use std::path::Path;

use sortie_core::content::authoring::{Presence, Table, tables};

use super::findings::{Findings, Place, Refusal};
use super::header::column_names;
use super::records::Records;
use super::sheet::Sheet;
use super::words::{excerpt, folded, nearest};

/// Excel saves tab-separated and UTF-16 files as .txt.
const TEXT_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];

/// A file or a sheet, which may be a table.
pub(super) struct Entry {
    pub label: String,
    /// Its name without the extension, folded.
    stem: String,
    /// The designer's own, or a program's lock file.
    is_set_aside: bool,
    /// In lower case; `None` for a sheet.
    extension: Option<String>,
}

impl Entry {
    fn new(label: String, stem: &str, extension: Option<String>) -> Self {
        let is_set_aside = stem.starts_with(['_', '#', '.', '~']);
        Self { label, stem: folded(stem), is_set_aside, extension }
    }

    pub fn file(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self::new(path.display().to_string(), &stem, Some(extension))
    }

    pub fn sheet(workbook: &str, name: &str) -> Self {
        Self::new(format!("{workbook}, sheet {}", excerpt(name)), name, None)
    }

    fn has_extension(&self, extensions: &[&str]) -> bool {
        self.extension.as_deref().is_none_or(|extension| extensions.contains(&extension))
    }

    pub fn is(&self, table: &Table) -> bool {
        !self.is_set_aside
            && self.has_extension(&TEXT_EXTENSIONS)
            && self.stem == folded(table.name)
    }

    /// As `food.csv`, `foods (1).csv` and `foods.xlsx` resemble `foods.csv`.
    fn resembles(&self, table: &Table) -> bool {
        let (stem, name) = (&self.stem, folded(table.name));
        if self.has_extension(&TEXT_EXTENSIONS) {
            stem.contains(&name) || nearest(stem, [table.name]).is_some()
        } else {
            *stem == name && self.has_extension(&["", "cvs", "xlsx", "xls", "ods", "numbers"])
        }
    }
}

/// The tables that designers write.
pub(super) fn written_tables() -> impl Iterator<Item = &'static Table> + Clone {
    tables().filter(|table| table.presence != Presence::Implied)
}

/// Every table of the core, in its order. `read` is given an entry's position in `entries`.
pub(super) fn gather(
    source: &str,
    entries: &[Entry],
    mut read: impl FnMut(usize, &Table) -> Result<Sheet, Refusal>,
    findings: &mut Findings,
) -> Vec<Records> {
    let is_stray =
        |entry: &&Entry| !entry.is_set_aside && !written_tables().any(|table| entry.is(table));
    let mut strays: Vec<_> = entries.iter().filter(is_stray).collect();
    let names = written_tables().map(|table| table.name).collect::<Vec<_>>().join(", ");
    if !entries.iter().any(|entry| written_tables().any(|table| entry.is(table))) {
        let workbook = strays.iter().find(|entry| entry.extension.as_deref() == Some("xlsx"));
        let guess = workbook.map(|entry| format!(" (did you mean {}?)", entry.label));
        let message = format!(
            "no tables here{}; allowed: CSV files or sheets named {names}",
            guess.unwrap_or_default()
        );
        findings.error(Place::file(source), message);
        return tables().map(Records::unreadable).collect();
    }

    let mut records_of = |table: &'static Table| {
        if table.presence == Presence::Implied {
            return Ok(Records::empty(table, table.name));
        }
        let name = table.name;
        let mut matches = entries.iter().enumerate().filter(|(_, entry)| entry.is(table));
        match (matches.next(), matches.next()) {
            (Some((at, _)), None) => {
                read(at, table).map(|sheet| Records::of(table, &sheet, findings))
            }
            (Some((_, first)), Some((_, second))) => {
                let message = format!("{} is the {name} table too; allowed: one", first.label);
                Err((Place::file(&second.label), message))
            }
            _ => match strays.iter().position(|entry| entry.resembles(table)) {
                Some(at) => {
                    let stray = strays.remove(at);
                    let extension = if stray.extension.is_some() { ".csv" } else { "" };
                    let message =
                        format!("not a table (did you mean \"{name}{extension}\"?); {SET_ASIDE}");
                    Err((Place::file(&stray.label), message))
                }
                None if table.presence == Presence::Required => {
                    let message = format!(
                        "no {name} table; needed: {name}.csv or a sheet of that name, with the columns {}",
                        column_names(table)
                    );
                    Err((Place::file(source), message))
                }
                None => Ok(Records::empty(table, name)),
            },
        }
    };
    let gathered: Vec<_> = tables().map(|table| (table, records_of(table))).collect();
    for stray in strays.iter().filter(|entry| entry.has_extension(&["csv", "tsv"])) {
        findings.warn(
            Place::file(&stray.label),
            format!("not read, as the tables are {names}; {SET_ASIDE}"),
        );
    }
    let settled = |(table, result): (_, Result<_, Refusal>)| {
        result.unwrap_or_else(|(place, message)| {
            findings.error(place, message);
            Records::unreadable(table)
        })
    };
    gathered.into_iter().map(settled).collect()
}

const SET_ASIDE: &str = "to set it aside, start its name with _";
