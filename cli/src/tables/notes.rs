//! The one rule for what is not read. A name says whether something is a note. Of an unknown
//! column, file or sheet only the cells are judged, since no list of likely names is ever whole.

use std::collections::HashSet;

use sortie_core::content::authoring::{Column, Kind, Table};
use sortie_core::limits::MAX_ID_BYTES;

use super::findings::Findings;
use super::header::{best_line, is_figure, is_needed, position};
use super::number::is_number;
use super::place::Place;
use super::raw_table::RawTable;
use super::sheet::{Sheet, Value};
use super::words::{SET_ASIDE, folded, listed, quoted};
use super::{flag, time};

/// So many different words are few, however short the table.
const FEW_WORDS: usize = 8;

/// Whether a column, file or sheet of this name is the designer's own.
pub(super) fn is_note(name: &str) -> bool {
    name.starts_with(['_', '#']) || ["notes", "comment", "description"].contains(&&*folded(name))
}

/// A column that is neither its table's nor a note by name.
pub(super) struct Unknown {
    pub place: Place,
    pub header: String,
    /// Its filled cells, one a line. It outlives its sheet, so it is kept small.
    pub cells: String,
    /// One is a formula whose result is not to be had.
    pub hides_a_result: bool,
}

/// The content's ids, its elements included.
pub(super) struct Ids<'a> {
    tables: &'a [RawTable],
    all: HashSet<&'a str>,
}

impl<'a> Ids<'a> {
    pub fn of(tables: &'a [RawTable]) -> Self {
        Self { tables, all: tables.iter().flat_map(RawTable::ids).collect() }
    }

    fn table(&self, name: &str) -> Option<&'a RawTable> {
        self.tables.iter().find(|raw| raw.table.name == name)
    }

    /// One id, or a list of them.
    fn are_in(&self, cell: &str) -> bool {
        let mut words = cell.split([' ', ',', ';', '|']).filter(|it| !it.is_empty()).peekable();
        self.all.contains(cell) || (words.peek().is_some() && words.all(|it| self.all.contains(it)))
    }
}

pub(super) fn judge_columns(raw: &RawTable, ids: &Ids<'_>, findings: &mut Findings) {
    let table = raw.table.name;
    for Unknown { place, header, cells, hides_a_result } in &raw.unknown {
        let cells: Vec<_> = cells.lines().collect();
        // A spreadsheet makes a date of the chance 1/5.
        let was_a_chance =
            |cell: &str| raw.lacks("chance") && time::read(&Value::text(cell)).is_ok();
        let is_data = |cell: &&str| {
            is_figure(cell) || was_a_chance(cell) || is_yes_or_no(cell) || ids.are_in(cell)
        };
        let is_rolls = || table == "drops" && raw.lacks("roll") && repeats_a_few_words(&cells);
        let column = match header.as_str() {
            "" => "a column without a header".into(),
            header => quoted(header),
        };
        let missing = stand_ins(raw, &cells, ids);
        if (*hides_a_result && !missing.is_empty()) || cells.iter().any(is_data) || is_rolls() {
            let unread = format!("{column} looks like data, but is not read");
            if missing.is_empty() {
                findings.warn(place.clone(), format!("{unread}; {SET_ASIDE}"));
            } else {
                let lack = format!("{table} lacks {}", listed(&missing));
                let advice = format!("give it the name that is meant, or {SET_ASIDE}");
                findings.error(place.clone(), format!("{unread}, and {lack}; {advice}"));
            }
        } else if raw.lacks("name") {
            let unread =
                format!("{column} is not read, and without a name column each id is a name");
            findings.warn(place.clone(), format!("{unread}; {SET_ASIDE}"));
        }
    }
}

/// The missing columns whose defaults would change the game, if these cells were meant for them.
fn stand_ins(raw: &RawTable, cells: &[&str], ids: &Ids<'_>) -> Vec<&'static str> {
    let has_levels = || ids.table("levels").is_some_and(|levels| !levels.rows.is_empty());
    let is_of_side_dungeons = || {
        let dungeons: HashSet<_> = raw.ids().collect();
        cells.iter().any(|cell| is_yes_or_no(cell) || dungeons.contains(cell))
            || cells.iter().all(|cell| flag::read(cell).is_some())
    };
    let mut names = match raw.table.name {
        "drops" | "levels" | "events" | "curves" | "upgrades" => {
            raw.table.columns.iter().filter(|it| it.is_optional).map(|it| it.name).collect()
        }
        "stages" if has_levels() => vec!["xp"],
        "dungeons" if is_of_side_dungeons() => vec!["side", "after"],
        _ => Vec::new(),
    };
    names.retain(|name| raw.lacks(name));
    names
}

/// A 1 among other numbers is no yes.
fn is_yes_or_no(cell: &str) -> bool {
    !is_number(cell) && flag::read(cell).is_some()
}

fn repeats_a_few_words(cells: &[&str]) -> bool {
    let is_short = |cell: &&str| cell.len() <= MAX_ID_BYTES && cell.split(' ').count() <= 2;
    let words: Vec<_> = cells.iter().copied().filter(is_short).collect();
    let different = words.iter().collect::<HashSet<_>>().len();
    different < words.len() && different <= FEW_WORDS.max(words.len() / 2)
}

/// Whether a sheet of another name has the columns that `table` needs, and its keys or the
/// content's ids under them.
pub(super) fn is_meant_as(table: &Table, sheet: &Sheet, ids: &Ids<'_>) -> bool {
    let Some(at) = best_line(table, sheet) else { return false };
    let (header, body) = (&sheet.lines[at], &sheet.lines[at + 1..]);
    let needed = table.columns.iter().filter(|column| is_needed(column));
    let found = needed.map(|column| Some((column, position(column, header)?)));
    let Some(found) = found.collect::<Option<Vec<_>>>() else { return false };
    let is_known = |column: &Column, cell: &str| match column.kind {
        Kind::Choice(keys) => keys.iter().any(|key| folded(key) == folded(cell)),
        Kind::Number(..) => column.name == table.columns[0].name && is_number(cell),
        _ => ids.all.contains(cell),
    };
    // Any list has ids and names.
    found.len() > 1
        && body.iter().any(|line| found.iter().any(|(column, at)| is_known(column, line.text(*at))))
}
