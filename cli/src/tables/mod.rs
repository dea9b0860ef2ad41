//! From designers' tables to a pack.
//!
//! `sources` says which file or sheet is which table. `delimited` and `workbook` make a `sheet` of
//! it, `header` and `raw_table` find the table's rows there, and `notes` judges what is not read.
//! `cells` reads each cell into a `draft`, by `number`, `span`, `chance`, `time` or `flag`.
//! `assemble` writes the pack and has the core audit it, and `faults` puts what the core found in
//! the designer's terms, without its `echoes`; `doubts` adds what is sound but unlikely. No step
//! stops at an error: all gather in `findings`. `rows` goes the other way, from a pack to the text
//! of its cells.

mod archive;
mod assemble;
mod cells;
mod chance;
mod delimited;
mod doubts;
mod draft;
mod echoes;
pub(crate) mod edited;
mod faults;
mod findings;
mod flag;
mod header;
mod implied;
pub(crate) mod list;
mod luban;
mod notes;
mod number;
mod place;
mod raw_table;
pub(crate) mod rows;
mod scanner;
mod sheet;
mod sources;
mod span;
pub(crate) mod splice;
mod time;
mod weights;
mod whereabouts;
mod words;
mod workbook;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sortie_core::content::authoring::Table;
use sortie_core::content::{Content, PackError};

use crate::failure::Failure;
use crate::files::read_up_to;
use crate::layout::WARNING;
use crate::wording::printable;
use archive::{MAX_WORKBOOK_MIB, is_workbook};
use findings::Findings;
use header::written_tables;
use place::{Place, Refusal};
use sheet::{MAX_SHEET_MIB, Sheet};
use sources::{Entry, gather};
use whereabouts::Whereabouts;
use workbook::Workbook;

/// The built-in tables, each a name and its CSV text.
pub static BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// The starter game's tables, each a name and its CSV text.
pub static STARTER: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/starter.rs"));
/// The climber's, likewise.
pub static CLIMBER: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/climber.rs"));

/// Each a rule's key and its value as typed.
type RuleOverrides = [(String, String)];

/// A validated pack.
#[derive(Debug, Default)]
pub struct Baked {
    pub pack: Vec<u8>,
    /// What was read in one of two possible ways, or not read.
    pub warnings: Vec<String>,
    pub whereabouts: Whereabouts,
}

/// The validated pack for `source`: a folder of CSV files, a workbook, a pack, or with `None` the
/// built-in content. Each of `rule_overrides` wins over `rules`. Warnings go to standard error.
pub fn load(source: Option<&Path>, rule_overrides: &RuleOverrides) -> Result<Vec<u8>, Failure> {
    load_baked(source, rule_overrides).map(|baked| baked.pack)
}

/// [`load`], with where each cell came from.
pub(crate) fn load_baked(
    source: Option<&Path>,
    rule_overrides: &RuleOverrides,
) -> Result<Baked, Failure> {
    let baked = match source {
        None => from_csv(BUILTIN, rule_overrides),
        Some(folder) if folder.is_dir() => from_folder(folder, rule_overrides),
        Some(file) => from_file(file, rule_overrides),
    }?;
    baked.warnings.iter().for_each(|warning| warn(warning));
    Ok(baked)
}

pub(crate) fn warn(warning: &str) {
    // A closed stderr is no reason to refuse sound tables.
    let _ = writeln!(anstream::stderr(), "{WARNING}warning:{WARNING:#} {warning}");
}

/// Unix milliseconds from a flag's text, read as a cell's is.
pub(crate) fn instant(text: &str) -> Result<u64, String> {
    let instant = time::read(&sheet::Value::text(text));
    instant.map(|it| it.ms).map_err(|reason| format!("it {reason}; allowed: {}", time::ALLOWED))
}

/// The validated pack for tables held in memory, each a table's name and its CSV text.
pub fn bake_csv(tables: &[(&str, &str)]) -> Result<Vec<u8>, Failure> {
    from_csv(tables, &[]).map(|baked| baked.pack)
}

/// Bakes files held in memory, each a file name and any bytes: one workbook, or a folder's files.
pub fn bake_files(files: &[(&str, &[u8])]) -> Result<Baked, Failure> {
    match files {
        [(name, bytes)] if is_workbook(bytes) => from_workbook(name, bytes, &[]),
        _ => from_memory(files, &[]),
    }
}

/// The files in `folder` that would be read as tables.
pub(crate) fn table_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_table = |path: &PathBuf| written_tables().any(|table| Entry::file(path).is(table));
    Ok(paths_in(folder)?.into_iter().filter(is_table).collect())
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !path.is_dir());
    paths.sort();
    Ok(paths)
}

pub(crate) fn from_csv(
    tables: &[(&str, &str)],
    overrides: &RuleOverrides,
) -> Result<Baked, Failure> {
    let files: Vec<_> =
        tables.iter().map(|(name, text)| (format!("{name}.csv"), text.as_bytes())).collect();
    from_memory(&files, overrides)
}

fn from_memory(
    files: &[(impl AsRef<Path>, &[u8])],
    overrides: &RuleOverrides,
) -> Result<Baked, Failure> {
    let entries: Vec<_> = files.iter().map(|(name, _)| Entry::file(name.as_ref())).collect();
    let read =
        |at: usize, tables: &[&Table]| delimited::read(&entries[at].label, files[at].1, tables);
    bake("the tables", &entries, read, overrides)
}

fn from_folder(folder: &Path, overrides: &RuleOverrides) -> Result<Baked, Failure> {
    let paths = paths_in(folder).map_err(|error| Failure::reading(folder, error))?;
    let entries: Vec<_> = paths.iter().map(|path| Entry::file(path)).collect();
    let read = |at: usize, tables: &[&Table]| {
        let label = &entries[at].label;
        let bytes = read_up_to(&paths[at], MAX_SHEET_MIB);
        delimited::read(
            label,
            &bytes.map_err(|error| (Place::file(label), error.to_string()))?,
            tables,
        )
    };
    bake(&folder.display().to_string(), &entries, read, overrides)
}

fn from_file(path: &Path, overrides: &RuleOverrides) -> Result<Baked, Failure> {
    let bytes =
        read_up_to(path, MAX_WORKBOOK_MIB).map_err(|error| Failure::reading(path, error))?;
    if is_workbook(&bytes) {
        return from_workbook(&path.display().to_string(), &bytes, overrides);
    }
    let named_as_pack = path.extension().is_some_and(|extension| extension == "pack");
    let cause = match Content::open(&bytes) {
        Ok(_) if overrides.is_empty() => return Ok(Baked { pack: bytes, ..Baked::default() }),
        Ok(_) => {
            "a pack's rules cannot be overridden; give the tables that it was baked from".into()
        }
        Err(_) if bytes.is_empty() && !named_as_pack => "the file is empty".into(),
        Err(PackError::NotAPack | PackError::TooLarge) if !named_as_pack => {
            "not a workbook or a pack; allowed: a folder of CSV files, an .xlsx workbook or a pack"
                .into()
        }
        Err(error) => error.to_string(),
    };
    Err(Failure::reading(path, cause))
}

fn from_workbook(label: &str, bytes: &[u8], overrides: &RuleOverrides) -> Result<Baked, Failure> {
    let mut workbook = Workbook::open(bytes)
        .map_err(|cause| Failure::Input(printable(&format!("{label}: {cause}"))))?;
    let names = workbook.sheet_names();
    let entries: Vec<_> = names.iter().map(|name| Entry::sheet(label, name)).collect();
    let read = |at: usize, _: &[&Table]| {
        let label = &entries[at].label;
        workbook.sheet(&names[at], label).map_err(|message| (Place::file(label), message))
    };
    bake(label, &entries, read, overrides)
}

fn bake(
    source: &str,
    entries: &[Entry],
    read: impl FnMut(usize, &[&Table]) -> Result<Sheet, Refusal>,
    overrides: &RuleOverrides,
) -> Result<Baked, Failure> {
    let mut findings = Findings::default();
    let tables = gather(source, entries, read, &mut findings);
    let (pack, whereabouts) = assemble::assemble(tables, overrides, &mut findings);
    findings.verdict().map(|warnings| Baked { pack, warnings, whereabouts })
}
