//! A sheet's rows in its table's own column order.

use std::collections::BTreeMap;

use sortie_core::content::authoring::{Column, Kind, Presence, Table};

use super::findings::Findings;
use super::header::{self, Header, column_names, is_comment, is_unknown};
use super::notes::Unknown;
use super::number::is_number;
use super::place::Place;
use super::sheet::{Field, Form, Line, Merge, Sheet, Value};
use super::words::quoted;

/// One table as the designer wrote it.
pub(super) struct RawTable {
    pub table: &'static Table,
    pub label: String,
    /// Each column's header as typed; empty if it has none.
    pub headers: Vec<String>,
    pub rows: Vec<RawRow>,
    pub unknown: Vec<Unknown>,
    /// How many rows there were, with those so far past the capacity that they were not kept.
    pub rows_written: usize,
    /// Something is missing for a reason already reported, so an absence proves nothing.
    pub incomplete: bool,
    pub delimiter: Option<u8>,
}

/// A field for each column, empty for one that is left out; `None` where an error has been
/// reported already.
pub(super) type RawRow = Vec<Option<Field>>;

impl RawTable {
    pub fn empty(table: &'static Table, label: &str) -> Self {
        Self {
            table,
            label: label.into(),
            headers: vec![String::new(); table.columns.len()],
            rows: Vec::new(),
            unknown: Vec::new(),
            rows_written: 0,
            incomplete: false,
            delimiter: None,
        }
    }

    /// Enough for the audit to name the duplicates that overfilled a table, and a bound on the work.
    pub fn most_kept(table: &Table) -> usize {
        2 * table.max_rows
    }

    pub fn unreadable(table: &'static Table) -> Self {
        Self { incomplete: true, ..Self::empty(table, table.name) }
    }

    /// Whether the table has a column of this name, and its sheet leaves it out.
    pub fn lacks(&self, name: &str) -> bool {
        let mut columns = self.table.columns.iter().zip(&self.headers);
        columns.any(|(column, header)| column.name == name && header.is_empty())
    }

    /// Its rows' own ids, if they have any.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        let rows = self.rows.iter().filter(|_| matches!(self.table.columns[0].kind, Kind::Id));
        rows.filter_map(|row| Some(&*row[0].as_ref()?.value.text)).filter(|id| !id.is_empty())
    }

    pub fn of(table: &'static Table, sheet: &Sheet, findings: &mut Findings) -> Self {
        let mut raw = Self { delimiter: sheet.delimiter, ..Self::empty(table, &sheet.label) };
        if sheet.lines.iter().all(is_comment) {
            if sheet.lines.is_empty() && table.presence == Presence::Optional {
                let message = "empty, as a failed export is; if that is meant, keep the header";
                findings.warn(Place::file(&sheet.label), message);
            }
            return raw;
        }
        let Some(at) = header::best_line(table, sheet) else {
            header::report_none(table, sheet, findings);
            return Self::unreadable(table);
        };
        let header = Header::new(table, sheet, at, findings);
        let columns = || header.positions.iter().zip(&header.defaulted);
        raw.incomplete = columns().any(|(at, defaulted)| at.is_none() && !defaulted);
        let typed = |at: &Option<usize>| at.map_or("", |at| header.line.text(at)).to_owned();
        raw.headers = header.positions.iter().map(typed).collect();
        let body: Vec<_> = header
            .body
            .iter()
            .filter(|line| header.is_data(line, table) && !is_merged_title(line))
            .collect();
        raw.rows_written = body.len();
        let kept = &body[..body.len().min(Self::most_kept(table))];
        raw.incomplete |= kept.len() < body.len();
        let usual_width = usual_width(kept);

        let mut sound = Vec::new();
        for line in kept {
            let field = |((at, defaulted), column): ((&Option<usize>, &bool), &Column)| match *at {
                Some(at) => Some(Field {
                    place: Place::cell(&sheet.label, line.number, at, column.name),
                    value: line.cell(at).cloned().unwrap_or_default(),
                }),
                None => defaulted.then(|| Field {
                    place: Place::row(&sheet.label, header.line.number),
                    value: Value::default(),
                }),
            };
            let mut row: RawRow = columns().zip(table.columns).map(field).collect();
            if let Some((column, message)) = misshapen(line, &header, table, sheet, usual_width) {
                findings.error(Place::cell(&sheet.label, line.number, column, ""), message);
                // The first cell cannot have been shifted, and other tables may refer to it.
                let shifted =
                    row.iter_mut().zip(&header.positions).filter(|(_, at)| **at > Some(0));
                shifted.for_each(|(field, _)| *field = None);
                raw.incomplete |= row[0].is_none();
            } else if is_lone_text(line, &header) {
                let (column, text) = (line.cells[0].0, quoted(&line.cells[0].1.text));
                let message = format!(
                    "{text} is alone in its row; allowed: a row of {}, or a note that starts with #",
                    column_names(table)
                );
                findings.error(Place::cell(&sheet.label, line.number, column, ""), message);
                raw.rows_written -= 1;
                continue;
            } else {
                sound.push(*line);
            }
            raw.incomplete |= drop_merged(&mut row, &line.merges, findings);
            if sheet.delimiter.is_some() && line.width > usual_width.max(header.line.width) {
                doubt_lists(&row, line, table, findings);
            }
            raw.rows.push(row);
        }
        // Where a needed column is missing, another is likely to be it, and that has its message.
        if !columns().any(|(at, defaulted)| at.is_none() && !defaulted) {
            raw.unknown = unknown_columns(table, sheet, &header, &sound);
        }
        if sheet.legacy_encoding {
            raw.drop_garbled_text(findings);
        }
        raw
    }

    /// One message serves the file, since one Save As mends it.
    fn drop_garbled_text(&mut self, findings: &mut Findings) {
        let fields = self.rows.iter_mut().flatten();
        let garbled: Vec<_> = fields
            .filter_map(|field| field.take_if(|field| !field.value.text.is_ascii()))
            .collect();
        let plainest = garbled.iter().find(|field| field.value.text.contains('\u{fffd}'));
        if let Some(Field { place, value }) = plainest.or(garbled.first()) {
            let message = format!(
                "{} is in a legacy encoding, and the file does not say which; allowed: UTF-8 or \
                 UTF-16, so save it as \"CSV UTF-8\" or use a workbook",
                quoted(&value.text)
            );
            findings.error(place.clone(), message);
            self.incomplete |= self.rows.iter().any(|row| row[0].is_none());
        }
    }
}

fn unknown_columns(
    table: &Table,
    sheet: &Sheet,
    header: &Header<'_>,
    body: &[&Line],
) -> Vec<Unknown> {
    let mut columns = BTreeMap::new();
    let cells = body.iter().flat_map(|line| &line.cells);
    for (at, value) in cells.filter(|(at, _)| !header.positions.contains(&Some(*at))) {
        let column = columns.entry(*at).or_insert_with(|| Unknown {
            place: Place::cell(&sheet.label, header.line.number, *at, ""),
            header: header.line.text(*at).into(),
            cells: String::new(),
            hides_a_result: false,
        });
        column.cells.extend([&value.text.replace('\n', " "), "\n"]);
        column.hides_a_result |= matches!(value.form, Form::Unusable(_));
    }
    columns.into_values().filter(|column| is_unknown(table, &column.header)).collect()
}

/// A section's title: alone in its row, and merged too far or too wordy to be an id and its name.
fn is_merged_title(line: &Line) -> bool {
    let ([(at, value)], [merge]) = (&line.cells[..], &line.merges[..]) else { return false };
    let is_wide = merge.columns.end() - merge.columns.start() > 1;
    merge.columns.contains(at) && (is_wide || value.text.contains(' '))
}

/// Takes out the fields that a cell to their left covers, and says whether the row's id was one.
fn drop_merged(row: &mut RawRow, merges: &[Merge], findings: &mut Findings) -> bool {
    let had_id = row[0].is_some();
    for field in row.iter_mut() {
        let Some((at, name)) = field.as_ref().and_then(|it| it.place.column) else { continue };
        let covers = |merge: &&Merge| at > *merge.columns.start() && merge.columns.contains(&at);
        let Some(merge) = merges.iter().find(covers) else { continue };
        let message = format!(
            "{} is merged across columns, so {name} has no cell of its own; unmerge it",
            merge.name
        );
        if let Some(field) = field.take() {
            findings.error(field.place, message);
        }
    }
    had_id && row[0].is_none()
}

/// In a row with a cell too many, an unquoted `bone, hide` has left `hide` in the next column.
fn doubt_lists(row: &RawRow, line: &Line, table: &Table, findings: &mut Findings) {
    let lists =
        row.iter().zip(table.columns).filter(|(_, it)| matches!(it.kind, Kind::References(..)));
    for Field { place, .. } in lists.filter_map(|(field, _)| field.as_ref()) {
        if let Some(next) = place.column.and_then(|(at, _)| line.cell(at + 1)) {
            let message = format!(
                "the row has a cell too many; if {} belongs in this list, put the list in quotes",
                quoted(&next.text)
            );
            findings.warn(place.clone(), message);
        }
    }
}

fn usual_width(lines: &[&Line]) -> usize {
    let mut widths: Vec<_> = lines.iter().map(|line| line.width).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or_default()
}

/// A section's title or a footer, rather than a row with its other cells left empty.
fn is_lone_text(line: &Line, header: &Header<'_>) -> bool {
    let [(at, value)] = line.cells.as_slice() else { return false };
    let is_a_word =
        !value.text.contains(char::is_whitespace) && value.text.contains(char::is_alphanumeric);
    header.line.cells.len() > 1 && header.positions[0] == Some(*at) && !is_a_word
}

/// A separator inside a value, as in an unquoted `1,300`, shifts the rest of its row to the right.
fn misshapen(
    line: &Line,
    header: &Header<'_>,
    table: &Table,
    sheet: &Sheet,
    usual_width: usize,
) -> Option<(usize, String)> {
    let delimiter = char::from(sheet.delimiter?);
    let (last_filled, last_value) = line.cells.last()?;
    let after_table = header.positions.iter().flatten().max()? + 1;
    let is_split_number = |pair: &&[(usize, Value)]| {
        let [(left, thousands), (right, units)] = pair else { return false };
        let digits = |text: &str| text.bytes().all(|b| b.is_ascii_digit());
        // Of a chance such as 1/10,000 too.
        let thousands = thousands.text.trim_start_matches("1/").trim_start_matches("1 in ");
        left + 1 == *right
            && *left < after_table
            && thousands.len() <= 3
            && digits(thousands)
            && units.text.len() == 3
            && digits(&units.text)
    };
    let overflows = *last_filled >= header.line.width;
    // With a notes column, the shift may only push a number into it.
    let spills =
        line.width > usual_width.min(header.line.width) && is_number(line.text(after_table));
    let split = line.cells.windows(2).find(is_split_number).filter(|_| delimiter == ',');
    // Or into a column that is usually empty.
    let slips_into = |at: &usize, units: &Value| {
        let column = header.positions.iter().position(|position| *position == Some(*at));
        let is_wide = line.width > usual_width.max(header.line.width);
        column.is_some_and(|column| table.columns[column].is_optional)
            && (is_wide || units.text.starts_with('0'))
    };
    match split {
        Some([(column, thousands), (at, units)]) if spills || slips_into(at, units) => {
            let number = format!("{},{}", thousands.text, units.text);
            let message = format!(
                "the row has a cell too many, perhaps from {number}; allowed: \"{number}\" in quotes, or no comma"
            );
            Some((*column, message))
        }
        _ if overflows => {
            let message = format!(
                "{} is past the header's {} columns; put a value that holds {delimiter:?} in quotes, or give the column a header",
                quoted(&last_value.text),
                header.line.width
            );
            Some((*last_filled, message))
        }
        _ => None,
    }
}
