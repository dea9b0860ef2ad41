//! A grid of cells, as a CSV file and a workbook's sheet both give it.

/// One file or sheet, before its header is found.
pub(super) struct Sheet {
    /// How messages name it.
    pub label: String,
    /// The rows that hold anything.
    pub lines: Vec<Line>,
    /// What parted its cells, unless it is from a workbook.
    pub delimiter: Option<u8>,
}

pub(super) struct Line {
    /// From 1, as a spreadsheet shows it.
    pub number: usize,
    /// How many cells the line has, with the empty ones.
    pub width: usize,
    /// The cells that hold anything, each with its column from 0, in order.
    pub cells: Vec<(usize, Value)>,
}

impl Line {
    pub fn cell(&self, column: usize) -> Option<&Value> {
        let found = self.cells.binary_search_by_key(&column, |(at, _)| *at).ok()?;
        Some(&self.cells[found].1)
    }
}

#[derive(Clone, Default)]
pub(super) struct Value {
    pub text: String,
    pub form: Form,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Form {
    #[default]
    Text,
    /// A workbook's number: its point is a decimal point in any locale.
    Number,
    /// Fit for no column, for this reason.
    Unusable(&'static str),
}

/// What Excel, LibreOffice and Google Sheets leave where a formula failed.
const FORMULA_ERRORS: [&str; 11] = [
    "#REF!", "#N/A", "#NAME?", "#DIV/0!", "#VALUE!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!", "#FIELD!",
];
pub(super) const FAILED_FORMULA: Form = Form::Unusable("is a formula's error; mend the formula");

impl Value {
    /// Without the blanks around it, visible or not.
    pub fn text(text: &str) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
        let is_libreoffice_error = text
            .strip_prefix("Err:")
            .is_some_and(|code| code.len() == 3 && code.bytes().all(|b| b.is_ascii_digit()));
        let failed = is_libreoffice_error || FORMULA_ERRORS.contains(&text);
        Self {
            text: text.replace("\r\n", "\n"),
            form: if failed { FAILED_FORMULA } else { Form::Text },
        }
    }
}

/// A spreadsheet's name for a column: A, B, … AA.
pub(super) fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
