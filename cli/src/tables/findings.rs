//! Everything that one run has to tell the designer.

use std::collections::HashMap;
use std::fmt;

use super::sheet::column_letters;
use crate::failure::Failure;
use crate::wording::printable;

const SHOWN_ROWS: usize = 8;

/// An error that ends the reading of one file.
pub(super) type Refusal = (Place, String);

/// A file, a row of it or a cell.
#[derive(Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Place {
    pub label: String,
    pub row: Option<usize>,
    /// Its position from 0, and its name in the table if it has one.
    pub column: Option<(usize, &'static str)>,
}

impl Place {
    pub fn file(label: &str) -> Self {
        Self { label: label.into(), row: None, column: None }
    }

    pub fn row(label: &str, row: usize) -> Self {
        Self { row: Some(row), ..Self::file(label) }
    }

    pub fn cell(label: &str, row: usize, column: usize, name: &'static str) -> Self {
        Self { column: Some((column, name)), ..Self::row(label, row) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label)?;
        if let Some(row) = self.row {
            write!(f, ", row {row}")?;
        }
        match self.column {
            Some((at, "")) => write!(f, ", column {}", column_letters(at)),
            Some((at, name)) => write!(f, ", column {} ({name})", column_letters(at)),
            None => Ok(()),
        }
    }
}

#[derive(Default)]
pub(super) struct Findings {
    errors: Vec<(Place, String)>,
    warnings: Vec<(Place, String)>,
}

impl Findings {
    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.errors.push((place, message.into()));
    }

    pub fn warn(&mut self, place: Place, message: impl Into<String>) {
        self.warnings.push((place, message.into()));
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The warnings, unless there are errors. Then they follow the errors, which they may explain.
    pub fn verdict(self) -> Result<Vec<String>, Failure> {
        let (errors, warnings) = (lines(self.errors), lines(self.warnings));
        let mut message = match errors.as_slice() {
            [] => return Ok(warnings),
            [only] => only.clone(),
            all => format!("{} problems in the tables\n  {}", all.len(), all.join("\n  ")),
        };
        warnings.iter().for_each(|warning| message += &format!("\nwarning: {warning}"));
        Err(Failure::Input(message))
    }
}

/// In file order. One mistake that is repeated down a column is one line.
fn lines(mut found: Vec<(Place, String)>) -> Vec<String> {
    found.sort();
    found.dedup();
    let mut groups: Vec<(&Place, &str, Vec<usize>)> = Vec::new();
    let mut seen = HashMap::new();
    for (place, message) in &found {
        let key = (&place.label, place.column, message);
        let at = *seen.entry(key).or_insert(groups.len());
        match groups.get_mut(at) {
            Some((_, _, rows)) => rows.extend(place.row),
            None => groups.push((place, message, Vec::new())),
        }
    }
    let line = |(place, message, rows): (&Place, &str, Vec<usize>)| {
        let shown: Vec<_> = rows.iter().take(SHOWN_ROWS).map(usize::to_string).collect();
        let also = match rows.len() {
            0 => String::new(),
            1 => format!(" (also in row {})", shown[0]),
            2..=SHOWN_ROWS => format!(" (also in rows {})", shown.join(", ")),
            all => format!(" (also in rows {} and {} more)", shown.join(", "), all - SHOWN_ROWS),
        };
        printable(&format!("{place}: {message}{also}"))
    };
    groups.into_iter().map(line).collect()
}
