//! Which file of a folder, or which sheet of a workbook, is which table.

use std::path::Path;

use sortie_core::content::authoring::{Presence, Table, tables};

use super::findings::Findings;
use super::header::{column_names, written_tables};
use super::implied::implied;
use super::luban;
use super::notes::{self, Ids};
use super::place::{Place, Refusal};
use super::raw_table::RawTable;
use super::sheet::Sheet;
use super::words::{SET_ASIDE, excerpt, folded};

/// Excel saves tab-separated and UTF-16 files as .txt.
const TEXT_EXTENSIONS: [&str; 3] = ["csv", "tsv", "txt"];
/// Such a file may hold a table, but is not read in a folder.
const OTHER_EXTENSIONS: [&str; 8] = ["", "cvs", "xlsx", "xlsm", "xls", "xlsb", "ods", "numbers"];

/// A file or a sheet, which may be a table.
pub(super) struct Entry {
    pub label: String,
    /// Its name without the extension, folded.
    stem: String,
    /// The designer's own, or a program's lock file.
    is_note: bool,
    /// In lower case; `None` for a sheet.
    extension: Option<String>,
}

impl Entry {
    fn new(label: String, stem: &str, extension: Option<String>) -> Self {
        let is_note = notes::is_note(stem) || stem.starts_with(['.', '~']);
        Self { label, stem: folded(stem), is_note, extension }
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

    fn is_named(&self, table: &Table) -> bool {
        !self.is_note && table.presence != Presence::Implied && self.stem == folded(table.name)
    }

    pub fn is(&self, table: &Table) -> bool {
        self.is_named(table) && self.has_extension(&TEXT_EXTENSIONS)
    }

    /// It could hold a table, but has no table's name and is no note.
    fn is_unknown(&self) -> bool {
        let may_hold_one = self.has_extension(&TEXT_EXTENSIONS)
            || (self.has_extension(&OTHER_EXTENSIONS) && !self.has_extension(&[""]));
        may_hold_one && !self.is_note && !tables().any(|table| self.is_named(table))
    }
}

/// Every table of the core, in its order. `read` is given an entry's position in `entries`, and the
/// tables that it may be.
pub(super) fn gather(
    source: &str,
    entries: &[Entry],
    mut read: impl FnMut(usize, &[&Table]) -> Result<Sheet, Refusal>,
    findings: &mut Findings,
) -> Vec<RawTable> {
    let names = written_tables().map(|table| table.name).collect::<Vec<_>>().join(", ");
    let is_missing = |table: &&Table| !entries.iter().any(|entry| entry.is(table));
    if written_tables().all(|table| is_missing(&table)) {
        let is_workbook = |it: &&Entry| !it.is_note && it.extension.as_deref() == Some("xlsx");
        let guess =
            entries.iter().find(is_workbook).map(|it| format!(" (did you mean {}?)", it.label));
        let message = format!(
            "no tables here{}; allowed: CSV files or sheets named {names}",
            guess.unwrap_or_default()
        );
        findings.error(Place::file(source), message);
        return tables().map(RawTable::unreadable).collect();
    }

    // One sheet at a time, since each may be large.
    let raw = |table| match written_sheet(table, source, entries, &mut read) {
        Ok(Some(sheet)) => RawTable::of(table, &sheet, findings),
        Ok(None) => RawTable::empty(table, table.name),
        Err((place, message)) => {
            findings.error(place, message);
            RawTable::unreadable(table)
        }
    };
    let mut gathered: Vec<_> = tables().map(raw).collect();
    for (at, table) in tables().enumerate().filter(|(_, it)| it.presence == Presence::Implied) {
        gathered[at] = implied(table, &gathered, findings);
    }

    let ids = Ids::of(&gathered);
    gathered.iter().for_each(|raw| notes::judge_columns(raw, &ids, findings));
    let missing: Vec<_> = written_tables().filter(is_missing).collect();
    for (at, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.is_unknown()) {
        let is_read = !missing.is_empty() && entry.has_extension(&TEXT_EXTENSIONS);
        let sheet = is_read.then(|| read(at, &missing).ok()).flatten();
        let meant = sheet
            .and_then(|sheet| missing.iter().find(|table| notes::is_meant_as(table, &sheet, &ids)));
        let place = Place::file(&entry.label);
        if let Some(Table { name, .. }) = meant {
            let extension = if entry.extension.is_some() { ".csv" } else { "" };
            let unread = format!("not read, though it looks like the missing {name} table");
            findings.error(place, format!("{unread}; name it {name}{extension}, or {SET_ASIDE}"));
        } else {
            findings.warn(place, format!("not read, as the tables are {names}; {SET_ASIDE}"));
        }
    }
    gathered
}

fn written_sheet(
    table: &Table,
    source: &str,
    entries: &[Entry],
    read: &mut impl FnMut(usize, &[&Table]) -> Result<Sheet, Refusal>,
) -> Result<Option<Sheet>, Refusal> {
    let name = table.name;
    let mut named = entries.iter().enumerate().filter(|(_, entry)| entry.is(table));
    let is_unread = |it: &&Entry| it.is_named(table) && it.has_extension(&OTHER_EXTENSIONS);
    match (named.next(), named.next(), entries.iter().find(is_unread)) {
        (Some((at, _)), None, _) => Ok(Some(luban::stripped(read(at, &[table])?, table))),
        (Some((_, first)), Some((_, second)), _) => {
            let message = format!("{} is the {name} table too; allowed: one", first.label);
            Err((Place::file(&second.label), message))
        }
        (.., Some(unread)) => {
            let message = "not read, as a folder's tables are CSV files";
            let advice = format!("save it as {name}.csv, or {SET_ASIDE}");
            Err((Place::file(&unread.label), format!("{message}; {advice}")))
        }
        _ if table.presence == Presence::Required => {
            let message = format!(
                "no {name} table; needed: {name}.csv or a sheet of that name, with the columns {}",
                column_names(table)
            );
            Err((Place::file(source), message))
        }
        _ => Ok(None),
    }
}
