//! From designers' tables to a pack.

use std::path::Path;

use crate::failure::Failure;

/// The validated pack for `source`: a folder of CSV files, a workbook, a pack, or with `None` the
/// built-in content. Each of `rule_overrides` is a key and a value as typed, and wins over `rules`.
pub fn load(
    _source: Option<&Path>,
    _rule_overrides: &[(String, String)],
) -> Result<Vec<u8>, Failure> {
    Err(Failure::input("tables are not built yet"))
}

/// The validated pack for tables held in memory, each a table's name and its CSV text.
pub fn bake_csv(_tables: &[(&str, &str)]) -> Result<Vec<u8>, Failure> {
    Err(Failure::input("tables are not built yet"))
}
