//! Everything that content must satisfy. The rest of the core relies on it.

use core::ptr;

use super::pack::Row;
use super::rules::RULE_BOUNDS;
use super::schema::{DUNGEONS, FOODS, Kind, Presence, RULES, STAGES, Table, at, tables};
use super::{Content, Effect, PackError, WORK_PER_HP_MS};
use crate::limits::*;

/// One thing wrong with a pack.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// The table that it is in.
    pub table: &'static Table,
    /// The row and the column, from 0, unless it is about the whole table.
    pub cell: Option<(usize, usize)>,
    /// What is wrong.
    pub problem: Problem,
}

/// What is wrong with a cell or a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The number is not from the first bound to the second.
    OutOfRange(u64, u64),
    /// Not 1 to [`MAX_ID_BYTES`] bytes of UTF-8 without control characters.
    BadId,
    /// Not up to [`MAX_NAME_BYTES`] bytes of UTF-8 without a NUL.
    BadName,
    /// Names no row where one is needed, too few rows, or a row that does not exist.
    BadReference,
    /// Has the same key as this earlier row.
    Duplicate(usize),
    /// The table is required, and empty.
    NoRows,
    /// This is the first row past the table's capacity.
    TooManyRows,
    /// The dungeon has no stage.
    NoStages,
    /// This is the first stage past its dungeon's [`MAX_DUNGEON_STAGES`].
    TooManyStages,
    /// The stage follows a stage of a later dungeon.
    StageOutOfOrder,
    /// Health at `max_level` is past [`MAX_AMOUNT`].
    HealthPastCeiling,
    /// A rule of the table that the others do not cover, as a sentence that says what is allowed.
    Other(&'static str),
}

/// Reports every fault in a pack's tables. An error means that the tables could not be reached.
pub fn audit(pack: &[u8], found: &mut dyn FnMut(Fault)) -> Result<(), PackError> {
    Content::unaudited(pack).map(|content| faults(&content, found))
}

#[inline(never)]
pub(super) fn faults(content: &Content<'_>, found: &mut dyn FnMut(Fault)) {
    for table in tables() {
        table_faults(content, table, found);
    }
    stage_faults(content, found);
    if content.rules().bare_health(content.rules().max_level as u32).is_none() {
        found(Fault { table: &RULES, cell: None, problem: Problem::HealthPastCeiling });
    }
    #[cfg(feature = "launch")]
    super::catalogue::audit(content, found);
}

fn table_faults(content: &Content<'_>, table: &'static Table, found: &mut dyn FnMut(Fault)) {
    let rows = content.rows(table);
    let mut report = |cell, problem| found(Fault { table, cell, problem });
    if rows.len() == 0 && table.presence == Presence::Required {
        report(None, Problem::NoRows);
    }
    if rows.len() > table.max_rows {
        report(Some((table.max_rows, 0)), Problem::TooManyRows);
    }
    // Twice the capacity still names the duplicates that overfilled a table, and bounds the work.
    for (number, row) in rows.iter().enumerate().take(2 * table.max_rows) {
        for (column, described) in table.columns.iter().enumerate() {
            let kind = narrowed(content, table, row, column).unwrap_or(described.kind);
            if let Some(problem) = cell_problem(content, kind, row, column) {
                report(Some((number, column)), problem);
            }
        }
        let earlier_rows = if table.key_columns == 0 { 0 } else { number };
        if let Some(first) = (0..earlier_rows).find(|&at| same_key(table, rows.row(at), row)) {
            report(Some((number, 0)), Problem::Duplicate(first));
        }
    }
}

fn same_key(table: &Table, one: Row<'_>, other: Row<'_>) -> bool {
    table.columns.iter().take(table.key_columns).enumerate().all(|(at, column)| match column.kind {
        Kind::Id => one.bytes(at) == other.bytes(at),
        _ => one.number(at) == other.number(at),
    })
}

/// The bounds of a number that depend on another cell.
fn narrowed(content: &Content<'_>, table: &Table, row: Row<'_>, column: usize) -> Option<Kind> {
    let rules = content.rules();
    let (min, max) = match column {
        at::RULE_VALUE if ptr::eq(table, &RULES) => {
            *RULE_BOUNDS.get(usize::try_from(row.number(at::RULE_KEY)).ok()?)?
        }
        at::FOOD_AMOUNT if ptr::eq(table, &FOODS) => match Effect::of(row)? {
            Effect::Heal => (0, MAX_AMOUNT),
            Effect::WarriorAtk => (1, MAX_RATE_PERCENT.into()),
            Effect::LootBonus => (0, MAX_LOOT_BONUS.into()),
        },
        at::STAGE_HP if ptr::eq(table, &STAGES) => {
            (1, (i64::MAX as u64 / WORK_PER_HP_MS).checked_div(rules.hit_ms)?)
        }
        at::STAGE_ATK if ptr::eq(table, &STAGES) => {
            (0, MAX_AMOUNT.checked_div(rules.retaliation_hits)?)
        }
        _ => return None,
    };
    Some(Kind::Number(min, max))
}

/// Saves hold ids too, and apply the same test.
pub(crate) fn is_id(id: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&id.len()) && !id.bytes().any(|byte| byte.is_ascii_control())
}

fn cell_problem(content: &Content<'_>, kind: Kind, row: Row<'_>, column: usize) -> Option<Problem> {
    let text = || row.checked_bytes(column).and_then(|bytes| str::from_utf8(bytes).ok());
    let within =
        |min, max| ((min..=max).contains(&row.number(column)), Problem::OutOfRange(min, max));
    let refers = |least, table| {
        let rows = content.rows(table).len() as u64;
        ((least..=rows).contains(&row.number(column)), Problem::BadReference)
    };
    let (sound, problem) = match kind {
        Kind::Id => (text().is_some_and(is_id), Problem::BadId),
        Kind::Name => {
            let fits = |name: &str| name.len() <= MAX_NAME_BYTES && name.bytes().all(|b| b != 0);
            (text().is_some_and(fits), Problem::BadName)
        }
        Kind::Number(min, max) | Kind::Thousandths(min, max) => within(min, max),
        Kind::Choice(words) => within(0, words.len().saturating_sub(1) as u64),
        Kind::Reference(table) => refers(1, table),
        Kind::OptionalReference(table) => refers(0, table),
        Kind::References(least, table) => {
            let mut listed = row.references(column);
            let enough = listed.clone().count() >= least;
            (enough && listed.all(|at| at < content.rows(table).len()), Problem::BadReference)
        }
    };
    (!sound).then_some(problem)
}

fn stage_faults(content: &Content<'_>, found: &mut dyn FnMut(Fault)) {
    let mut counts = [0usize; MAX_DUNGEONS];
    let mut latest = 0;
    for (number, stage) in content.rows(&STAGES).iter().enumerate() {
        let Some(dungeon) = stage.reference(at::STAGE_DUNGEON) else { continue };
        let Some(count) = counts.get_mut(dungeon) else { continue };
        *count += 1;
        let cell = Some((number, at::STAGE_DUNGEON));
        if dungeon < latest {
            found(Fault { table: &STAGES, cell, problem: Problem::StageOutOfOrder });
        } else if *count == MAX_DUNGEON_STAGES + 1 {
            found(Fault { table: &STAGES, cell, problem: Problem::TooManyStages });
        }
        latest = dungeon;
    }
    for (dungeon, count) in (0..content.rows(&DUNGEONS).len()).zip(counts) {
        if count == 0 {
            let cell = Some((dungeon, at::ID));
            found(Fault { table: &DUNGEONS, cell, problem: Problem::NoStages });
        }
    }
}
