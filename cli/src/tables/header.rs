//! Finding a table's header among titles and notes, and its columns among the designer's own.

use std::rc::Rc;

use sortie_core::content::authoring::{Column, Kind, Presence, Table, tables};

use super::findings::Findings;
use super::notes::is_note;
use super::number::is_numeric;
use super::place::{Place, Refusal, column_letters};
use super::sheet::{Form, Line, Sheet, Value};
use super::words::{folded, nearest, quoted};
use super::{span, time};

/// How many filled rows are searched for the header.
pub(super) const HEADER_SEARCH_ROWS: usize = 100;

const COMMENT_MARKS: [&str; 5] = ["#", "##", "##type", "##group", "##comment"];

pub(super) struct Header<'a> {
    pub line: &'a Line,
    /// Where each of the table's columns is. One that is nowhere is defaulted, or has been reported.
    pub positions: Vec<Option<usize>>,
    /// Which columns are left out, and hold their defaults.
    pub defaulted: Vec<bool>,
    pub body: &'a [Line],
}

/// A missing name is the id, and a missing element is none.
pub(super) fn is_needed(column: &Column) -> bool {
    !(column.is_optional || matches!(column.kind, Kind::Name) || column.name == "element")
}

/// The tables that designers write.
pub(super) fn written_tables() -> impl Iterator<Item = &'static Table> + Clone {
    tables().filter(|table| table.presence != Presence::Implied)
}

pub(super) fn column_names(table: &Table) -> String {
    let listed = |needed| {
        let columns = table.columns.iter().filter(|column| is_needed(column) == needed);
        columns.map(|column| column.name).collect::<Vec<_>>().join(", ")
    };
    match listed(false) {
        others if others.is_empty() => listed(true),
        others => format!("{} and any of {others}", listed(true)),
    }
}

/// Whether a header cell names this column.
fn names(column: &Column, header: &str) -> bool {
    let (wanted, typed) = (folded(column.name), folded(header));
    let with_sign = header.contains('%') && wanted.strip_suffix("percent") == Some(&typed);
    (typed == wanted || with_sign) && !is_note(header)
}

/// Whether a header cell is neither a column of the table nor a note.
pub(super) fn is_unknown(table: &Table, header: &str) -> bool {
    !is_note(header) && !table.columns.iter().any(|column| names(column, header))
}

pub(super) fn position(column: &Column, header: &Line) -> Option<usize> {
    header.cells.iter().find(|(_, cell)| names(column, &cell.text)).map(|(at, _)| *at)
}

/// How many of the table's columns these cells name.
pub(super) fn likeness<'a>(table: &Table, cells: impl Iterator<Item = &'a str>) -> usize {
    let cells: Vec<_> = cells.filter(|cell| !is_note(cell)).map(folded).collect();
    table.columns.iter().filter(|column| cells.contains(&folded(column.name))).count()
}

/// The line that names the most columns, if any names one.
pub(super) fn best_line(table: &Table, sheet: &Sheet) -> Option<usize> {
    let likeness =
        |line: &Line| likeness(table, line.cells.iter().map(|(_, cell)| cell.text.as_str()));
    let searched = sheet.lines.iter().take(HEADER_SEARCH_ROWS).map(likeness).enumerate();
    // Backwards, so that the first of equals wins.
    let (at, likeness) = searched.rev().max_by_key(|(_, likeness)| *likeness)?;
    (likeness > 0).then_some(at)
}

pub(super) fn report_none(table: &Table, sheet: &Sheet, findings: &mut Findings) {
    let Some(first) = sheet.lines.first() else { return };
    let message = format!(
        "no header: this row starts with {}; allowed: a row that names {}, within the first {HEADER_SEARCH_ROWS}",
        quoted(first.cells.first().map_or("", |(_, cell)| &cell.text)),
        column_names(table)
    );
    findings.error(Place::row(&sheet.label, first.number), message);
}

/// `#REF!` is no comment, and nor is a row whose id is `#1`.
pub(super) fn is_comment(line: &Line) -> bool {
    line.cell(0).is_some_and(|first| {
        let text = &first.text;
        let first_word = text.split(' ').next().unwrap_or_default();
        let hashed =
            text.starts_with('#') && (line.cells.len() == 1 || COMMENT_MARKS.contains(&first_word));
        first.form == Form::Text && (hashed || text.starts_with("//"))
    })
}

/// A number, alone or with signs and one word: `35%`, `1 in 500`, `2-6`, `x2`, `30 min`, `3개`.
pub(super) fn is_figure(text: &str) -> bool {
    let unsigned = text.trim_start_matches(|c: char| !c.is_alphanumeric() || "xX".contains(c));
    let words = unsigned.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    unsigned.starts_with(char::is_numeric)
        && (words.count() <= 1 || span::read(text).is_ok())
        && time::read(&Value::text(text)).is_err()
}

impl<'a> Header<'a> {
    /// The header in the line `at`.
    pub fn new(table: &Table, sheet: &'a Sheet, at: usize, findings: &mut Findings) -> Self {
        let line = &sheet.lines[at];
        let locate = |column| match locate(column, table, line, &sheet.label) {
            Ok(at) => (at, at.is_none()),
            Err((place, message)) => {
                findings.error(place, message);
                (None, false)
            }
        };
        let (positions, defaulted) = table.columns.iter().map(locate).unzip();
        let header = Self { line, positions, defaulted, body: &sheet.lines[at + 1..] };
        for title in sheet.lines[..at].iter().filter(|line| !is_comment(line)) {
            header.check_title(title, table, &sheet.label, findings);
        }
        header
    }

    /// Sorting a whole sheet sinks its header among the data, which must not pass for titles.
    fn check_title(&self, title: &Line, table: &Table, label: &Rc<str>, findings: &mut Findings) {
        let cells = self.positions.iter().map(|at| at.map_or("", |at| title.text(at)));
        let filled = cells.clone().filter(|text| !text.is_empty()).count();
        let cells = cells.zip(table.columns);
        let cells = cells.filter(|(text, column)| !text.is_empty() || column.default.is_none());
        let holds_figure = |(text, column): (&str, &Column)| match column.kind {
            Kind::Chance => Some(is_figure(text)),
            Kind::Time => Some(time::read(&Value::text(text)).is_ok()),
            Kind::Growth => None,
            kind => is_numeric(kind).then(|| is_figure(text)),
        };
        let numbers: Vec<_> = cells.filter_map(holds_figure).collect();
        let usual = table.columns.iter().zip(&self.defaulted);
        let usual = usual.filter(|(column, defaulted)| !column.is_optional && !**defaulted);
        if filled < (usual.count() - 1).max(2) || numbers.contains(&false) {
            return;
        }
        let place = Place::row(label, title.number);
        let advice = format!("move it below row {}, or start it with \"# \"", self.line.number);
        if numbers.is_empty() || filled == 2 {
            findings.warn(place, format!("a row above the header is not read; {advice}"));
        } else {
            findings.error(place, format!("a row of data is above the header; {advice}"));
        }
    }

    /// Not a comment, a note beside the table or the header again.
    pub fn is_data(&self, line: &Line, table: &Table) -> bool {
        let columns = self.positions.iter().zip(table.columns);
        let mut cells = columns.filter_map(|(at, column)| Some((line.text((*at)?), column)));
        let repeats = cells.clone().all(|(text, column)| names(column, text));
        // Under a first column of notes, a leading # is just part of a note.
        let commented = self.positions.contains(&Some(0)) && is_comment(line);
        !commented && !repeats && cells.any(|(text, _)| !text.is_empty())
    }
}

/// `None` for a column that may be left out, and is.
fn locate(
    column: &Column,
    table: &Table,
    header: &Line,
    label: &Rc<str>,
) -> Result<Option<usize>, Refusal> {
    let name = column.name;
    let place = |at: usize| Place::cell(label, header.number, at, "");
    let mut matches = header.cells.iter().filter(|(_, cell)| names(column, &cell.text));
    match (matches.next(), matches.next()) {
        (Some((first, _)), Some((at, cell))) => {
            let (text, first) = (quoted(&cell.text), column_letters(*first));
            let message =
                format!("{text} is a duplicate of column {first}; allowed: one {name} column");
            Err((place(*at), message))
        }
        (None, _) if is_needed(column) => {
            let needed = format!("needed: {}", column_names(table));
            let is_near = |text: &str| {
                nearest(name, [text].into_iter().chain(text.split([' ', '_', '(']))).is_some()
            };
            match header
                .cells
                .iter()
                .find(|(_, it)| is_unknown(table, &it.text) && is_near(&it.text))
            {
                Some((at, cell)) => {
                    let guess = format!(
                        "{} is not a column (did you mean \"{name}\"?)",
                        quoted(&cell.text)
                    );
                    Err((place(*at), format!("{guess}; {needed}")))
                }
                None => {
                    let message = format!("the header has no \"{name}\" column; {needed}");
                    Err((Place::row(label, header.number), message))
                }
            }
        }
        (found, _) => Ok(found.map(|(at, _)| *at)),
    }
}
