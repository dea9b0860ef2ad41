//! A grid of cells, as a CSV file and a workbook's sheet both give it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::place::Place;

/// The size of a CSV file, and of the text in one sheet.
pub(super) const MAX_SHEET_MIB: usize = 32;
const MAX_SHEET_CELLS: usize = 2_000_000;
/// Filled ones, notes included. No table may have half as many.
const MAX_SHEET_ROWS: usize = 250_000;
/// As in Excel.
pub(super) const MAX_SHEET_COLUMNS: usize = 16_384;

/// One file or sheet, before its header is found.
pub(super) struct Sheet {
    /// How messages name it.
    pub label: Rc<str>,
    /// The rows that hold anything.
    pub lines: Vec<Line>,
    /// What parted its cells, unless it is from a workbook.
    pub delimiter: Option<u8>,
    /// The file is not Unicode, so only its ASCII can be trusted.
    pub legacy_encoding: bool,
}

/// A sheet can be far larger than its file, so what is read from it is counted.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    text_bytes: usize,
}

impl Budget {
    /// With so many filled rows, and a filled cell in this column from 0.
    pub fn check_extent(rows: usize, column: usize) -> Result<(), String> {
        if rows > MAX_SHEET_ROWS {
            Err(format!("too many rows; allowed: at most {MAX_SHEET_ROWS} in a file or sheet"))
        } else if column >= MAX_SHEET_COLUMNS {
            Err(format!("too many columns; allowed: at most {MAX_SHEET_COLUMNS}"))
        } else {
            Ok(())
        }
    }

    pub fn spend(&mut self, value: &Value) -> Result<(), String> {
        self.cells += 1;
        self.text_bytes += value.text.len();
        if self.cells > MAX_SHEET_CELLS {
            Err(format!("too many filled cells; allowed: at most {MAX_SHEET_CELLS}"))
        } else if self.text_bytes > MAX_SHEET_MIB << 20 {
            Err(format!("too much text; allowed: at most {MAX_SHEET_MIB} MiB"))
        } else {
            Ok(())
        }
    }
}

pub(super) struct Line {
    /// From 1, as a spreadsheet shows it.
    pub number: usize,
    /// How many cells the line has, with the empty ones.
    pub width: usize,
    /// The cells that hold anything, each with its column from 0, in order.
    pub cells: Vec<(usize, Value)>,
    pub merges: Vec<Merge>,
}

/// Cells of a workbook that are merged across columns.
#[derive(Clone)]
pub(super) struct Merge {
    pub columns: RangeInclusive<usize>,
    /// As a spreadsheet names it: `C3:D3`.
    pub name: Rc<str>,
}

impl Line {
    pub fn cell(&self, column: usize) -> Option<&Value> {
        let found = self.cells.binary_search_by_key(&column, |(at, _)| *at).ok()?;
        Some(&self.cells[found].1)
    }

    pub fn text(&self, column: usize) -> &str {
        self.cell(column).map_or("", |value| &value.text)
    }
}

/// A cell, and where it is.
#[derive(Clone)]
pub(super) struct Field {
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Default)]
pub(super) struct Value {
    pub text: String,
    pub form: Form,
    pub origin: Origin,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Origin {
    /// Typed, or from a file that does not say.
    #[default]
    Unknown,
    Formula,
    /// A formula whose 0 may stand in for a result.
    DoubtfulFormula,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    Text,
    /// A workbook's number: its point is a decimal point in any locale.
    Number,
    /// A workbook's date, whose text is ISO 8601.
    Date,
    /// Fit for no column, for this reason.
    Unusable(&'static str),
}

impl Form {
    /// Why a column of anything but times cannot take it.
    pub fn objection(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Number => None,
            Self::Date => {
                Some("is a date or time; format the cell as text or a number, and type it again")
            }
            Self::Unusable(reason) => Some(reason),
        }
    }
}

/// What Excel, LibreOffice and Google Sheets leave where a formula failed.
const FORMULA_ERRORS: [&str; 11] = [
    "#REF!", "#N/A", "#NAME?", "#DIV/0!", "#VALUE!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!", "#FIELD!",
];
pub(super) const FAILED_FORMULA: Form = Form::Unusable("is a formula's error; mend the formula");

impl Value {
    /// Without the blanks around it, visible or not, and composed: macOS may split Hangul into jamo.
    pub fn text(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
        let is_libreoffice_error = text
            .strip_prefix("Err:")
            .is_some_and(|code| code.len() == 3 && code.bytes().all(|b| b.is_ascii_digit()));
        let failed = is_libreoffice_error || FORMULA_ERRORS.contains(&text);
        let text = text.replace("\r\n", "\n");
        Self {
            text: if text.is_ascii() { text } else { text.nfc().collect() },
            form: if failed { FAILED_FORMULA } else { Form::Text },
            origin: Origin::Unknown,
        }
    }
}
