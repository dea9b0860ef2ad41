//! Finding a table's header among titles and notes, and its columns among the designer's own.

use sortie_core::content::authoring::{Column, Table};

use super::findings::{Findings, Place};
use super::number::{is_number, is_numeric};
use super::sheet::{Form, Line, Sheet, column_letters};
use super::words::{folded, nearest, quoted};

/// How many filled rows are searched for the header.
pub(super) const HEADER_SEARCH_ROWS: usize = 100;

pub(super) struct Header<'a> {
    pub line: &'a Line,
    /// Where each of the table's columns is. One that is nowhere has been reported.
    pub positions: Vec<Option<usize>>,
    pub body: &'a [Line],
}

pub(super) fn column_names(table: &Table) -> String {
    table.columns.iter().map(|column| column.name).collect::<Vec<_>>().join(", ")
}

/// How many of the table's columns these cells name.
pub(super) fn likeness<'a>(table: &Table, cells: impl Iterator<Item = &'a str>) -> usize {
    let cells: Vec<_> = cells.map(folded).collect();
    table.columns.iter().filter(|column| cells.contains(&folded(column.name))).count()
}

/// `#REF!` is no comment, and nor is a row whose id is `#1`.
pub(super) fn is_comment(line: &Line) -> bool {
    line.cell(0).is_some_and(|first| {
        let text = &first.text;
        let hashed = text.starts_with('#')
            && (line.cells.len() == 1 || text == "#" || text.starts_with("# "));
        first.form == Form::Text && (hashed || text.starts_with("//"))
    })
}

impl<'a> Header<'a> {
    pub fn find(table: &Table, sheet: &'a Sheet, findings: &mut Findings) -> Option<Self> {
        let likeness =
            |line: &Line| likeness(table, line.cells.iter().map(|(_, cell)| cell.text.as_str()));
        let searched = sheet.lines.iter().take(HEADER_SEARCH_ROWS).map(likeness).enumerate();
        // Backwards, so that the first of equals wins.
        let Some((at, 1..)) = searched.rev().max_by_key(|(_, likeness)| *likeness) else {
            let first = sheet.lines.first()?;
            let message = format!(
                "no header: this row starts with {}; allowed: a row that names {}, within the first {HEADER_SEARCH_ROWS}",
                quoted(&first.cells.first()?.1.text),
                column_names(table)
            );
            findings.error(Place::row(&sheet.label, first.number), message);
            return None;
        };
        let line = &sheet.lines[at];
        let locate = |column| locate(column, table, line, &sheet.label, findings);
        let header = Self {
            line,
            positions: table.columns.iter().map(locate).collect(),
            body: &sheet.lines[at + 1..],
        };
        for title in sheet.lines[..at].iter().filter(|line| !is_comment(line)) {
            header.check_title(title, table, &sheet.label, findings);
        }
        Some(header)
    }

    /// Sorting a whole sheet sinks its header among the data, which must not pass for titles.
    fn check_title(&self, title: &Line, table: &Table, label: &str, findings: &mut Findings) {
        let cells = self.positions.iter().map(|at| at.map_or("", |at| title.text(at)));
        let filled = cells.clone().filter(|text| !text.is_empty()).count();
        let numbers: Vec<_> =
            cells.zip(table.columns).filter(|(_, column)| is_numeric(column.kind)).collect();
        if filled < (table.columns.len() - 1).max(2)
            || !numbers.iter().all(|(text, _)| is_number(text))
        {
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
        let mut cells = columns.filter_map(|(at, column)| Some((line.text((*at)?), column.name)));
        let repeats = cells.clone().all(|(text, name)| folded(text) == folded(name));
        // Under a first column of notes, a leading # is just part of a note.
        let commented = self.positions.contains(&Some(0)) && is_comment(line);
        !commented && !repeats && cells.any(|(text, _)| !text.is_empty())
    }
}

fn locate(
    column: &Column,
    table: &Table,
    header: &Line,
    label: &str,
    findings: &mut Findings,
) -> Option<usize> {
    let name = column.name;
    let wanted = folded(name);
    let mut matches = header.cells.iter().filter(|(_, cell)| folded(&cell.text) == wanted);
    let (place, message) = match (matches.next(), matches.next()) {
        (Some((at, _)), None) => return Some(*at),
        (Some((first, _)), Some((at, cell))) => (
            Place::cell(label, header.number, *at, ""),
            format!(
                "{} is a duplicate of column {}; allowed: one {name} column",
                quoted(&cell.text),
                column_letters(*first)
            ),
        ),
        _ => {
            let needed = column_names(table);
            let resembles = |text: &str| {
                likeness(table, [text].into_iter()) == 0
                    && (nearest(text, [name]).is_some()
                        || nearest(name, text.split([' ', '_', '('])).is_some())
            };
            match header.cells.iter().find(|(_, cell)| resembles(&cell.text)) {
                Some((at, cell)) => (
                    Place::cell(label, header.number, *at, ""),
                    format!(
                        "{} is not a column (did you mean \"{name}\"?); needed: {needed}",
                        quoted(&cell.text)
                    ),
                ),
                None => (
                    Place::row(label, header.number),
                    format!("the header has no \"{name}\" column; needed: {needed}"),
                ),
            }
        }
    };
    findings.error(place, message);
    None
}
