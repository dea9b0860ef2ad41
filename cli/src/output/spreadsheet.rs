//! CSV that a spreadsheet opens safely.

use std::borrow::Cow;
use std::io;

/// Built in memory, because the `csv` crate would disguise a closed pipe as another error.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows {
        csv.write_record(row)?;
    }
    csv.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Puts an apostrophe wherever a spreadsheet could start a formula: at the start of the cell, and
/// after a semicolon, which is the separator in many locales.
pub fn as_text(text: &str) -> String {
    let guarded = |part: &str| format!("{}{part}", if may_be_a_formula(part) { "'" } else { "" });
    text.split(';').map(guarded).collect::<Vec<_>>().join(";")
}

/// The text that [`as_text`] was given.
pub fn from_text(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let parts = cell.split(';');
    let parts =
        parts.map(|it| it.strip_prefix('\'').filter(|it| may_be_a_formula(it)).unwrap_or(it));
    parts.collect::<Vec<_>>().join(";").into()
}

/// Past any apostrophes of its own, so that those come back.
fn may_be_a_formula(text: &str) -> bool {
    const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let opening = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'');
    opening.starts_with(FORMULA_STARTS)
}
