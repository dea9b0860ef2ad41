//! From designers' tables to a pack.

mod assemble;
mod cells;
mod faults;
mod findings;
mod number;
mod records;
mod sheet;
mod words;

use std::fs;
use std::path::Path;

use sortie_core::content::Content;
use sortie_core::content::authoring::tables;

use crate::failure::Failure;
use findings::Findings;
use records::Records;
use sheet::{Line, Sheet, Value};

/// The built-in tables, each a name and its CSV text.
pub static BUILTIN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// The validated pack for `source`: a folder of CSV files, a workbook, a pack, or with `None` the
/// built-in content. Each of `rule_overrides` is a key and a value as typed, and wins over `rules`.
pub fn load(
    source: Option<&Path>,
    rule_overrides: &[(String, String)],
) -> Result<Vec<u8>, Failure> {
    let Some(path) = source else { return bake(BUILTIN, rule_overrides) };
    if !path.is_dir() {
        let pack = fs::read(path).map_err(|error| Failure::reading(path, error))?;
        Content::open(&pack).map_err(|error| Failure::reading(path, error))?;
        return Ok(pack);
    }
    let read = |name| Some((name, fs::read_to_string(path.join(format!("{name}.csv"))).ok()?));
    let files: Vec<_> = tables().filter_map(|table| read(table.name)).collect();
    bake(
        &files.iter().map(|(name, text)| (*name, text.as_str())).collect::<Vec<_>>(),
        rule_overrides,
    )
}

/// The validated pack for tables held in memory, each a table's name and its CSV text.
pub fn bake_csv(tables: &[(&str, &str)]) -> Result<Vec<u8>, Failure> {
    bake(tables, &[])
}

fn bake(files: &[(&str, &str)], rule_overrides: &[(String, String)]) -> Result<Vec<u8>, Failure> {
    let mut findings = Findings::default();
    let mut all = Vec::new();
    for table in tables() {
        let text = files.iter().find(|(name, _)| *name == table.name).map_or("", |file| file.1);
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let lines = reader.into_records().flatten().zip(1..).map(|(record, number)| Line {
            number,
            width: record.len(),
            cells: record.iter().map(Value::text).enumerate().collect(),
        });
        let sheet = Sheet {
            label: format!("{}.csv", table.name),
            lines: lines.collect(),
            delimiter: Some(b','),
        };
        all.push(Records::of(table, &sheet, &mut findings));
    }
    let pack = assemble::assemble(all, rule_overrides, &mut findings);
    findings.verdict().map(|_| pack)
}
