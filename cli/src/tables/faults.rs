//! The core's faults, told in terms of the designer's files.

use std::collections::HashSet;

use sortie_core::amount::{Amount, Decimal};
use sortie_core::content::authoring::{CURVES, Column, Fault, Kind, LEVELS, Problem, Table};
use sortie_core::limits::{
    MAX_ALL_RANKS, MAX_ALL_STAGES, MAX_AMOUNT, MAX_DUNGEON_STAGES, MAX_EXPONENT,
    MAX_FORMERLY_BYTES, MAX_ID_BYTES, MAX_MONSTER_DROP_ROWS, MAX_NAME_BYTES, MIN_PAUSE_MS,
};

use super::cells::{former_ids, id_is_number};
use super::draft::{Draft, Parsed, draft_of};
use super::echoes::Echoes;
use super::findings::Findings;
use super::place::Place;
use super::raw_table::RawTable;
use super::rows::decimal;
use super::words::{folded, quoted, stated};
use super::{chance, time};

pub(super) fn report(faults: &[Fault], drafts: &[Draft], findings: &mut Findings) {
    let echoes = Echoes::new(faults, drafts);
    let levels = draft_of(drafts, &LEVELS).filter(|levels| !levels.cells.is_empty());
    for fault in faults {
        let Some(draft) = draft_of(drafts, fault.table) else { continue };
        // One message for a cell, but a table's being too long is no matter of the cell.
        let field = fault.cell.and_then(|(row, column)| draft.field(row, column));
        let is_told =
            field.is_some_and(|it| it.place.column.is_some() && findings.has_error_at(&it.place));
        // A column that was not read explains what its rows lack.
        let is_told = is_told
            || (fault.problem == Problem::NotChanceOrWeight
                && draft.raw.unknown.iter().any(|column| findings.has_error_at(&column.place)));
        if (is_told && fault.problem != Problem::TooManyRows) || echoes.is_echo(fault, draft) {
            continue;
        }
        let told = match levels {
            Some(levels) if fault.problem == Problem::HealthPastCeiling => Some((
                Place::file(&levels.raw.label),
                format!(
                    "health at the last level is too large by the formula; allowed: at most \
                     {MAX_AMOUNT}, so add a health column, or lower the rule health_growth_percent"
                ),
            )),
            _ => describe(fault, draft),
        };
        if let Some((place, message)) = told {
            findings.error(place, message);
        }
    }
}

/// `None` if the cell has had its message.
fn describe(fault: &Fault, draft: &Draft) -> Option<(Place, String)> {
    let Draft { raw, cells } = draft;
    let Table { name, max_rows, .. } = fault.table;
    let (mut row, column) = fault.cell.unwrap_or_default();
    let is_sorted = !fault.table.sorted_by.is_empty() || fault.table.tag == CURVES.tag;
    if fault.problem == Problem::TooManyRows && is_sorted {
        let mut as_written: Vec<_> = (0..cells.len()).collect();
        as_written.sort_by_cached_key(|&row| draft.line(row));
        row = *as_written.get(row)?;
    }
    let cell =
        fault.cell.and_then(|_| Some((draft.field(row, column), cells.get(row)?.get(column)?)));
    let (place, text, parsed) = match cell {
        Some((_, Parsed::Reported)) if fault.problem != Problem::TooManyRows => return None,
        Some((Some(field), parsed)) => {
            (field.place.clone(), field.value.text.as_str(), Some(parsed))
        }
        _ => (whole_table_place(fault, raw), "", None),
    };
    let Column { name: header, kind, .. } = fault.table.columns[column];
    // A fault that falls on a column which is left out is shown on the row's first cell.
    let is_left_out = parsed.is_some() && place.row.is_some() && place.column.is_none();
    let place = draft.field(row, 0).filter(|_| is_left_out).map_or(place, |it| it.place.clone());
    let value = quoted(text);
    let is = |what: &str| stated(text, what);
    let length_or = |most, otherwise| match text.len() {
        bytes if bytes > most => is(&format!("is {bytes} bytes long")),
        _ => is(otherwise),
    };
    let beside = |name: &str| quoted(draft.column(name).map_or("", |at| draft.text(row, at)));
    let roll = || format!("the roll {} of {}", beside("roll"), beside("monster"));
    let message = match fault.problem {
        Problem::OutOfRange(..)
            if header == "xp_to_next" && row == 0 && ["", "0"].contains(&text) =>
        {
            format!(
                "{}, so this looks like the XP to reach a level; allowed: the XP from each level to \
                 the next, from 1",
                is("is level 1's")
            )
        }
        Problem::OutOfRange(least, most) => {
            let reason = match parsed {
                Some(Parsed::NotANumber(reason)) => reason,
                _ => "is out of range",
            };
            format!("{}; allowed: {}", is(reason), range(header, kind, least, most))
        }
        Problem::BadId => format!(
            "{}; allowed: an id of 1 to {MAX_ID_BYTES} bytes of UTF-8, without control characters",
            length_or(MAX_ID_BYTES, "has a control character")
        ),
        Problem::BadName => format!(
            "{}; allowed: up to {MAX_NAME_BYTES} bytes of UTF-8, without a NUL",
            length_or(MAX_NAME_BYTES, "has a NUL")
        ),
        Problem::BadReference => is("names no row"),
        Problem::Duplicate(first) => {
            let key: Vec<_> =
                (0..fault.table.key_columns).map(|at| quoted(draft.text(first, at))).collect();
            let row = draft.line(first);
            format!("{} is a duplicate of row {row}; allowed: one row for each", key.join(", "))
        }
        Problem::NoRows => format!("the table has no rows; allowed: 1 to {max_rows} rows"),
        Problem::TooManyRows => format!(
            "too many rows from {value} on: {name} has {}; allowed: at most {max_rows}",
            raw.rows_written
        ),
        Problem::NoStages => format!(
            "{value} has no row in stages; allowed: 1 to {MAX_DUNGEON_STAGES} stages a dungeon"
        ),
        Problem::TooManyStages => format!(
            "{value} has too many stages from this row on; allowed: at most {MAX_DUNGEON_STAGES} a floor"
        ),
        Problem::TooManyStagesInAll => format!(
            "with {value} floors of {}, there are too many stages; allowed: at most {MAX_ALL_STAGES} on \
             the floors of all dungeons",
            beside("id")
        ),
        Problem::FloorMissing(due) => format!(
            "floor {due} of {} is missing before {value}; allowed: a pattern of floors 1, 2, 3 and so on \
             without a gap",
            beside("dungeon")
        ),
        Problem::NoPause => format!(
            "{} has more than one floor and no pause_ms; allowed: a pause of at least {MIN_PAUSE_MS} ms, \
             or one floor",
            beside("id")
        ),
        Problem::ShortPause => {
            format!("{value} is too short; allowed: 0, or at least {MIN_PAUSE_MS} ms")
        }
        Problem::TooManyRanks => format!(
            "with {}, the upgrades have too many ranks; allowed: max_rank that comes to at most \
             {MAX_ALL_RANKS} in all, where an empty one is 10000",
            beside("id")
        ),
        Problem::PrestigeBehindGate => format!(
            "{value} is renown, but after a prestige he is level 1 and could not enter the first dungeon; \
             allowed: renown with levels only if the first main gate_level is at most 1"
        ),
        Problem::OutOfOrder => is("is out of order"),
        Problem::BadIndex => return None,
        Problem::BadChance => format!("{}; allowed: {}", is("is no chance"), chance::ALLOWED),
        Problem::BadFormerIds => {
            let long = text.split_whitespace().find(|id| id.len() > MAX_ID_BYTES);
            format!(
                "{}; allowed: up to {MAX_FORMERLY_BYTES} bytes of ids, each of 1 to {MAX_ID_BYTES} bytes",
                long.map_or_else(
                    || length_or(MAX_FORMERLY_BYTES, "has a control character"),
                    |id| stated(id, &format!("is {} bytes long", id.len()))
                )
            )
        }
        Problem::FormerIdTaken(other) => format!(
            "{}; allowed: an id that is current or former, and of one row only",
            taken(draft, row, column, other)
        ),
        Problem::NoMainDungeon => {
            "every dungeon is a side one; allowed: at least one main dungeon".into()
        }
        Problem::AfterOnMain => format!(
            "{value} is the after of a main dungeon, which opens by its place in the line; allowed: \
             after on a side dungeon only"
        ),
        Problem::AfterInCircle => format!(
            "{value} leads back to {}, so neither could open; allowed: no circle of after",
            beside("id")
        ),
        Problem::MaxLevelDiffers(top) => {
            format!("{value} is not the last row of levels; allowed: {top}, or no max_level rule")
        }
        Problem::LevelMissing(due) => format!(
            "level {due} is missing before {value}; allowed: levels 1, 2, 3 and so on without a gap"
        ),
        Problem::LevelValueMissing => {
            format!("the cell is empty; allowed: {header} for every level, or for none")
        }
        Problem::LevelValueFalls(before) => {
            let before = Amount::from_word(before).unwrap_or_default();
            format!("{value} is less than the level before has; allowed: {before} or more")
        }
        Problem::EndNotAfterStart => {
            format!("{value} is not after the start, {}; allowed: a later end", beside("start"))
        }
        Problem::Overlaps(other) => format!(
            "{value} is before the end of {} in row {}; allowed: events that touch but do not overlap",
            quoted(draft.text(other, 0)),
            draft.line(other)
        ),
        Problem::PoolAndDropRows => format!(
            "{} has this pool and rows in drops too; allowed: one or the other",
            beside("id")
        ),
        Problem::TooManyDropRows => {
            format!("{value} has too many rows; allowed: at most {MAX_MONSTER_DROP_ROWS} a monster")
        }
        Problem::LoneRowWithoutItem => {
            "the cell is empty; allowed: an id from items, or nothing in a row that has a roll"
                .into()
        }
        Problem::LoneRowWithWeight => format!(
            "{value} is a weight in a row without a roll; allowed: a chance, or a roll that other rows share"
        ),
        Problem::NotChanceOrWeight if text.is_empty() => {
            format!("a row of {} has no chance and no weight; allowed: one of the two", roll())
        }
        Problem::NotChanceOrWeight => {
            format!("{value} is a weight beside a chance; allowed: one of the two")
        }
        Problem::MixedRoll(other) => format!(
            "{} mixes weights and chances, here and in row {}; allowed: weights alone, or chances alone",
            roll(),
            draft.line(other)
        ),
        Problem::RollOverCertain => format!(
            "with {value}, the chances of {} are over 100%; allowed: at most 100% in all, or weights",
            roll()
        ),
        Problem::WeightlessRoll => {
            format!("every weight of {} is 0; allowed: at least one above 0", roll())
        }
        Problem::MinAboveMax if text.is_empty() => {
            format!(
                "max is {}, and an empty min is 1; allowed: a min of at most max",
                beside("max")
            )
        }
        Problem::MinAboveMax => {
            format!("{value} is above max, {}; allowed: a min of at most max", beside("max"))
        }
        Problem::HealthPastCeiling => format!(
            "health at max_level is too large; allowed: at most {MAX_AMOUNT}, so lower max_level, \
             health_growth_percent or base_health"
        ),
        Problem::IdIsNumber => id_is_number(text),
        Problem::CurveNotFromOne => format!(
            "{value} is the least from of the curve {}; allowed: a curve whose first row is from 1",
            beside("id")
        ),
        Problem::CurveWithoutStart => format!(
            "the curve {} has no start at 1; allowed: an empty start in its later rows only",
            beside("id")
        ),
        Problem::Other(sentence) if text.is_empty() => sentence.into(),
        Problem::Other(sentence) => format!("{value}: {sentence}"),
    };
    Some((place, message))
}

/// Which of a row's former ids `other` has too.
fn taken(draft: &Draft, row: usize, column: usize, other: usize) -> String {
    let former = |row| former_ids(draft.text(row, column));
    let (current, line) = (draft.text(other, 0), draft.line(other));
    let mut seen: HashSet<_> = former(other).filter(|_| other != row).collect();
    match former(row).find(|id| *id == current || !seen.insert(id)) {
        Some(id) if id == current => format!("{} is the id of row {line}", quoted(id)),
        Some(id) if other == row => format!("{} is listed twice", quoted(id)),
        id => format!("{} is a former id in row {line} too", quoted(id.unwrap_or_default())),
    }
}

/// Health rests on three rules. The last that is written, or given as a flag, stands for them.
fn whole_table_place(fault: &Fault, raw: &RawTable) -> Place {
    let keys = raw.rows.iter().filter_map(|row| row.first()?.as_ref());
    let health_rules = ["max_level", "health_growth_percent", "base_health"].map(folded);
    keys.filter(|_| fault.problem == Problem::HealthPastCeiling)
        .rfind(|key| health_rules.contains(&folded(&key.value.text)))
        .map_or_else(|| Place::file(&raw.label), |key| key.place.clone())
}

fn range(header: &str, kind: Kind, least: u64, most: u64) -> String {
    match kind {
        Kind::Thousandths(..) => format!(
            "a number from {} to {} with up to three decimals",
            decimal(least, 3),
            decimal(most, 3)
        ),
        Kind::Decimal(0, exponent) => {
            format!("0, or a number from 1e-{MAX_EXPONENT} to 1e{exponent}")
        }
        Kind::Decimal(_, exponent) => {
            format!("a number from {least} to {}", Decimal::new(1, exponent as i32))
        }
        Kind::Growth => "a factor from 1 to 1000, or the id of a curve".into(),
        Kind::Amount(_) => format!("a whole number from {least} to {}", Amount::MAX),
        Kind::Time => time::ALLOWED.into(),
        _ if header == "weight" => format!("a number from {least} to {most}"),
        _ => format!("a whole number from {least} to {most}"),
    }
}
