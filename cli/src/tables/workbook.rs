//! An .xlsx workbook, read as its spreadsheet last showed it.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::iter;

use calamine::{DataRef, ExcelDateTime, Reader, Style, Xlsx};

use super::archive::{Archive, unreadable};
use super::place::column_letters;
use super::sheet::{Budget, FAILED_FORMULA, Form, Line, Merge, Origin, Sheet, Value};

const UNCALCULATED: Form = Form::Unusable(
    "is a formula with no saved result; open the workbook in a spreadsheet, recalculate it and \
     save it",
);

pub(super) struct Workbook<'a> {
    book: Xlsx<Cursor<&'a [u8]>>,
    results: Results,
}

/// What the saved results of a workbook's formulas are worth.
#[derive(Clone, Copy, PartialEq)]
enum Results {
    Calculated,
    /// It asks to be calculated, and every result is 0 or nothing.
    StandIns,
    /// It asks to be calculated, but has some results.
    Mixed,
}

/// Cells by row and column, from 0.
#[derive(Default)]
struct Grid {
    rows: BTreeMap<u32, Row>,
    budget: Budget,
}

#[derive(Default)]
struct Row {
    cells: BTreeMap<u32, Value>,
    merges: Vec<Merge>,
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        let asks_to_be_calculated = Archive::open(bytes)?.asks_to_be_calculated();
        let book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        let (names, mut workbook) =
            (book.sheet_names(), Self { book, results: Results::Calculated });
        if names.is_empty() {
            return Err(unreadable("it has no sheets"));
        }
        if asks_to_be_calculated {
            let has_results = names.iter().any(|name| workbook.has_a_result(name));
            workbook.results = if has_results { Results::Mixed } else { Results::StandIns };
        }
        Ok(workbook)
    }

    pub fn sheet_names(&self) -> Vec<String> {
        self.book.sheet_names()
    }

    pub fn sheet(&mut self, name: &str, label: &str) -> Result<Sheet, String> {
        let mut grid = Grid::default();
        self.read_values(name, &mut grid)?;
        self.mark_formulas(name, &mut grid)?;
        self.spread_merged(name, &mut grid)?;
        let line = |(row, Row { cells, merges }): (u32, Row)| {
            let cells: Vec<_> = cells.into_iter().map(|(at, value)| (at as usize, value)).collect();
            Some(Line { number: row as usize + 1, width: cells.last()?.0 + 1, cells, merges })
        };
        let lines = grid.rows.into_iter().filter_map(line).collect();
        Ok(Sheet { label: label.into(), lines, delimiter: None, legacy_encoding: false })
    }

    /// Cell by cell: as a whole range, one stray cell far from the table would cost gigabytes.
    fn read_values(&mut self, name: &str, grid: &mut Grid) -> Result<(), String> {
        let mut cells = self.book.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            grid.put(cell.get_position(), value(cell.get_value(), cells.styles().get(style)))?;
        }
        Ok(())
    }

    /// Scripts write formulas without results, and these would pass for empty cells or for 0.
    fn mark_formulas(&mut self, name: &str, grid: &mut Grid) -> Result<(), String> {
        let mut cells = self.book.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            if cell.formula.is_none() {
                continue;
            }
            let is_stand_in = may_be_a_stand_in(&cell.value);
            if cell.value == DataRef::Empty || (is_stand_in && self.results == Results::StandIns) {
                let value = Value { text: "=…".into(), form: UNCALCULATED, ..Value::default() };
                grid.put(cell.pos, value)?;
            } else if let Some(value) = grid.get_mut(cell.pos) {
                let is_doubtful = is_stand_in && self.results == Results::Mixed;
                value.origin = if is_doubtful { Origin::DoubtfulFormula } else { Origin::Formula };
            }
        }
        Ok(())
    }

    /// A sheet that cannot be read has none, and is reported if it is a table.
    fn has_a_result(&mut self, name: &str) -> bool {
        let Ok(mut cells) = self.book.worksheet_cells_reader(name) else { return false };
        iter::from_fn(|| cells.next_cell_with_formula_metadata().ok()?)
            .any(|cell| cell.formula.is_some() && !may_be_a_stand_in(&cell.value))
    }

    /// Merged cells show the first one's value, on each of their rows. The others may hide old ones.
    fn spread_merged(&mut self, name: &str, grid: &mut Grid) -> Result<(), String> {
        for merged in self.book.merge_cells_by_sheet_name(name).map_err(unreadable)? {
            let (top, left) = merged.start;
            let (bottom, right) = (merged.end.0.max(top), merged.end.1.max(left));
            let shown = grid.get_mut(merged.start).cloned().unwrap_or_default();
            let corner = |row: u32, column: u32| {
                format!("{}{}", column_letters(column as usize), u64::from(row) + 1)
            };
            let across = (right > left).then(|| Merge {
                columns: left as usize..=right as usize,
                name: format!("{}:{}", corner(top, left), corner(bottom, right)).into(),
            });
            for (_, row) in grid.rows.range_mut(top..=bottom) {
                grid.budget.spend(&shown)?;
                while let Some((&hidden, _)) = row.cells.range(left..=right).next() {
                    row.cells.remove(&hidden);
                }
                if !shown.text.is_empty() {
                    row.cells.insert(left, shown.clone());
                }
                row.merges.extend(across.clone());
            }
        }
        Ok(())
    }
}

impl Grid {
    fn put(&mut self, (row, column): (u32, u32), value: Value) -> Result<(), String> {
        if !value.text.is_empty() {
            self.budget.spend(&value)?;
            self.rows.entry(row).or_default().cells.insert(column, value);
            Budget::check_extent(self.rows.len(), column as usize)?;
        }
        Ok(())
    }

    fn get_mut(&mut self, (row, column): (u32, u32)) -> Option<&mut Value> {
        self.rows.get_mut(&row)?.cells.get_mut(&column)
    }
}

/// What libraries store for a formula, which they cannot calculate.
fn may_be_a_stand_in(result: &DataRef<'_>) -> bool {
    match result {
        DataRef::Empty | DataRef::Int(0) | DataRef::Float(0.0) => true,
        DataRef::DateTime(date) => date.as_f64() == 0.0,
        DataRef::String(text) => matches!(text.as_str(), "" | "0"),
        _ => false,
    }
}

fn value(data: &DataRef<'_>, style: Option<&Style>) -> Value {
    let format = style.and_then(|style| style.number_format.as_ref());
    let format = format.map_or("", |format| &format.format_code);
    let (text, form) = match data {
        DataRef::Empty => return Value::default(),
        DataRef::String(text) => return Value::text(text),
        DataRef::SharedString(text) => return Value::text(text),
        DataRef::Bool(truth) => (truth.to_string().to_uppercase(), Form::Text),
        DataRef::Int(number) => (shown(*number as f64, format), Form::Number),
        DataRef::Float(number) => (shown(*number, format), Form::Number),
        DataRef::DateTime(date) => (shown_date(date, format), Form::Date),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text.clone(), Form::Date),
        DataRef::Error(error) => (error.to_string(), FAILED_FORMULA),
    };
    Value { text, form, origin: Origin::Unknown }
}

/// Two formats change what a number says: 2 may show as `200%`, and the id 7 as `007`.
fn shown(number: f64, format: &str) -> String {
    if unquoted(format).replace("\\%", "").replace("_%", "").contains('%') {
        format!("{}%", number * 100.0)
    } else if format.len() <= 32 && format.bytes().all(|b| b == b'0') {
        format!("{number:0width$}", width = format.len())
    } else {
        number.to_string()
    }
}

/// Midnight is left out unless the format shows it. Any other time counts, shown or not.
fn shown_date(date: &ExcelDateTime, format: &str) -> String {
    // Days from 1900 to the end of 9999, where a spreadsheet's calendar stops.
    if !(0.0..2_958_466.0).contains(&date.as_f64()) {
        return date.as_f64().to_string();
    }
    let (year, month, day, hour, minute, second, ms) = date.to_ymd_hms_milli();
    let day = format!("{year}-{month:02}-{day:02}");
    match (hour, minute, second, ms) {
        _ if date.as_f64() < 1.0 => format!("{hour}:{minute:02}:{second:02}"),
        (0, 0, 0, 0) if !unquoted(format).contains(['h', 'H']) => day,
        (.., 0) => format!("{day} {hour:02}:{minute:02}:{second:02}"),
        _ => format!("{day} {hour:02}:{minute:02}:{second:02}.{ms:03}"),
    }
}

/// A number format without its literal text.
fn unquoted(format: &str) -> String {
    format.split('"').step_by(2).collect()
}
