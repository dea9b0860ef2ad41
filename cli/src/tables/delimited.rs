//! A CSV file in any Unicode encoding and with any usual separator.

use std::borrow::Cow;
use std::iter;

use encoding_rs::UTF_8;
use sortie_core::content::authoring::Table;

use super::archive::is_workbook;
use super::header::{HEADER_SEARCH_ROWS, likeness};
use super::place::{Place, Refusal};
use super::scanner;
use super::sheet::{Budget, Line, MAX_SHEET_COLUMNS, MAX_SHEET_MIB, Sheet, Value};
use super::words::quoted;
use crate::output::from_text;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// `tables` are those that it may be.
pub(super) fn read(label: &str, bytes: &[u8], tables: &[&Table]) -> Result<Sheet, Refusal> {
    let (text, legacy_encoding) = decode(bytes).map_err(|message| (Place::file(label), message))?;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (declared, text) = split_declaration(text.trim_start_matches('\u{feff}'));
    let delimiter = declared.unwrap_or_else(|| likeliest_delimiter(text, tables));

    let mut sheet = Sheet {
        label: label.into(),
        lines: Vec::new(),
        delimiter: Some(delimiter),
        legacy_encoding,
    };
    let (mut cells, mut budget) = (Vec::new(), Budget::default());
    for cell in scanner::cells(text.as_bytes(), delimiter) {
        let (number, column) = (cell.row, cell.column);
        let typed = text.get(cell.span).unwrap_or_default();
        let read = String::from_utf8_lossy(&cell.value);
        if is_misquoted(typed, &read) {
            let message = format!(
                "{} opens a quote that does not close at the cell's end; inside quotes, write a quote twice",
                quoted(typed.lines().next().unwrap_or_default())
            );
            return Err((Place::cell(&sheet.label, number, column, ""), message));
        }
        let value = unwrapped(&read);
        if !value.text.is_empty() {
            let spent =
                budget.spend(&value).and(Budget::check_extent(sheet.lines.len() + 1, column));
            spent.map_err(|message| (Place::row(&sheet.label, number), message))?;
            cells.push((column, value));
        }
        if cell.ends_row && !cells.is_empty() {
            let cells = cells.split_off(0);
            sheet.lines.push(Line { number, width: column + 1, cells, merges: Vec::new() });
        }
    }
    Ok(sheet)
}

/// The text, and whether it is in some legacy encoding.
fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, bool), String> {
    if bytes.len() > MAX_SHEET_MIB << 20 {
        return Err(format!("the file is too large; allowed: at most {MAX_SHEET_MIB} MiB"));
    } else if is_workbook(bytes) {
        return Err("this is a workbook under a text file's name; save it as \"CSV UTF-8\"".into());
    }
    let (text, encoding, malformed) = UTF_8.decode(bytes);
    if text.contains('\0') || (malformed && encoding != UTF_8) {
        return Err("the file is damaged, is not text, or is UTF-16 without a byte-order mark; \
                    save it as \"CSV UTF-8\""
            .into());
    }
    Ok((text, malformed))
}

/// Excel's `sep=;` line. Its line end stays, so that rows are numbered as in an editor.
fn split_declaration(text: &str) -> (Option<u8>, &str) {
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    match first.trim_matches('"').to_ascii_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', delimiter, ..] if delimiter.is_ascii() => (Some(*delimiter), rest),
        _ => (None, text),
    }
}

/// The one under which some row names the most columns.
fn likeliest_delimiter(text: &str, tables: &[&Table]) -> u8 {
    let best_row = |delimiter: &u8| {
        let cells = scanner::cells(text.as_bytes(), *delimiter);
        let mut filled = cells.filter(|cell| !cell.value.trim_ascii().is_empty()).peekable();
        let rows = iter::from_fn(|| {
            let row = filled.peek()?.row;
            let cells = iter::from_fn(|| filled.next_if(|cell| cell.row == row));
            let cells = cells.take(MAX_SHEET_COLUMNS).map(|cell| String::from_utf8(cell.value));
            let cells: Vec<_> = cells.flatten().collect();
            tables.iter().map(|table| likeness(table, cells.iter().map(String::as_str))).max()
        });
        rows.take(HEADER_SEARCH_ROWS).max().unwrap_or(0)
    };
    // Backwards, so that the first of equals wins.
    DELIMITERS.into_iter().rev().max_by_key(best_row).unwrap_or(b',')
}

/// The parser forgives a stray quote, by dropping it or by taking the rows after it into the cell.
fn is_misquoted(typed: &str, read: &str) -> bool {
    typed.strip_prefix('"').is_some_and(|opened| {
        let inside = opened.trim_end_matches(' ').strip_suffix('"');
        inside.map(|it| it.trim_end_matches(' '))
            != Some(&read.trim_end_matches(' ').replace('"', "\"\""))
    })
}

/// Quotes after a space, and the `="007"` that keeps Excel from making a number, are not the value.
fn unwrapped(cell: &str) -> Value {
    let opened = match cell.trim_start_matches(' ') {
        spaced if spaced.len() < cell.len() => spaced.strip_prefix('"'),
        _ => cell.strip_prefix("=\""),
    };
    match opened.and_then(|opened| opened.trim_end().strip_suffix('"')) {
        Some(inside) => Value::text(&inside.replace("\"\"", "\"")),
        None => Value::text(&from_text(cell)),
    }
}
