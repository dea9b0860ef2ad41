//! What one cell may hold.

use crate::amount::{Amount, Decimal};
use crate::content::drops::Chance;
use crate::content::fault::Problem;
use crate::content::growth::{curve_rows, squares};
use crate::content::rows::{Row, words};
use crate::content::rules::RULE_BOUNDS;
use crate::content::schema::{CURVES, FOODS, LEVELS, RULES, at};
use crate::content::table::{Kind, Table};
use crate::content::{Content, Effect};
use crate::limits::*;

/// Saves and launch plans hold ids too, and apply the same test.
pub(crate) fn is_id(id: &[u8]) -> bool {
    let is_plain = id.iter().all(|byte| (b' '..=b'~').contains(byte));
    (1..=MAX_ID_BYTES).contains(&id.len())
        && (is_plain || !id.iter().any(u8::is_ascii_control) && str::from_utf8(id).is_ok())
}

pub(super) fn problem(
    content: &Content<'_>,
    table: &Table,
    row: Row<'_>,
    column: usize,
) -> Option<Problem> {
    let (described, number) = (table.columns.get(column)?, row.number(column));
    let kind = match narrowed(content, table, row, column) {
        Some((min, max)) => Kind::Number(min, max),
        None if described.default == Some(number) => return None,
        None => described.kind,
    };
    let text = || row.checked_bytes(column).and_then(|bytes| str::from_utf8(bytes).ok());
    let within = |min, max| ((min..=max).contains(&number), Problem::OutOfRange(min, max));
    let refers = |least, table| {
        ((least..=content.rows(table).len() as u64).contains(&number), Problem::BadReference)
    };
    let decimal_within = |min, exponent: u32| {
        let allowed = Decimal::new(min, 0)..=Decimal::new(1, exponent as i32);
        // Any smaller could bring a power that has stopped at its top back into range.
        let is_tiny = |it| Decimal::ZERO < it && it < Decimal::new(1, -(MAX_EXPONENT as i32));
        let fits = row.decimal(column).is_some_and(|it| allowed.contains(&it) && !is_tiny(it));
        (fits, Problem::OutOfRange(min, exponent.into()))
    };
    let (is_sound, problem) = match kind {
        Kind::Id | Kind::OptionalId => {
            (row.checked_bytes(column).is_some_and(is_id), Problem::BadId)
        }
        Kind::FormerIds => {
            let fits =
                |ids: &str| ids.len() <= MAX_FORMERLY_BYTES && words(ids.as_bytes()).all(is_id);
            (text().is_some_and(fits), Problem::BadFormerIds)
        }
        Kind::Name => {
            let fits = |name: &str| name.len() <= MAX_NAME_BYTES && name.bytes().all(|b| b != 0);
            (text().is_some_and(fits), Problem::BadName)
        }
        Kind::Number(min, max) | Kind::Thousandths(min, max) => within(min, max),
        Kind::Decimal(min, exponent) => decimal_within(min, exponent),
        Kind::Amount(min) => within(min, Amount::MAX.word()),
        Kind::Growth => match curve_rows(number) {
            Some(rows) => {
                let curve = content.curve(content.rows(&CURVES).id(rows.start));
                (curve.is_some_and(|curve| curve.rows == rows), Problem::BadReference)
            }
            None => {
                let (is_factor, problem) = decimal_within(1, 3);
                let stored = row.decimal(column).zip(row.decimal_bytes(column));
                let has_squares =
                    |(factor, bytes): (_, &[u8])| bytes.starts_with(squares(factor).as_flattened());
                (is_factor && stored.is_some_and(has_squares), problem)
            }
        },
        Kind::ChoiceOrReference(words, table) => {
            (number < (words.len() + content.rows(table).len()) as u64, Problem::BadReference)
        }
        Kind::Chance => {
            let chance @ Chance { numerator, denominator } = Chance::from_cell(number);
            let is_chance = numerator.max(1) <= denominator;
            (is_chance && chance == Chance::reduced(numerator, denominator), Problem::BadChance)
        }
        Kind::Time => within(0, MAX_AMOUNT),
        Kind::Flag => within(0, 1),
        Kind::Choice(words) => within(0, words.len().saturating_sub(1) as u64),
        Kind::Reference(table) => refers(1, table),
        Kind::OptionalReference(table) => refers(0, table),
        Kind::References(table) => {
            let exists = |listed| listed < content.rows(table).len();
            (row.references(column).all(exists), Problem::BadReference)
        }
    };
    (!is_sound).then_some(problem)
}

/// The bounds of a number that depend on another cell.
fn narrowed(
    content: &Content<'_>,
    table: &Table,
    row: Row<'_>,
    column: usize,
) -> Option<(u64, u64)> {
    let rules = content.rules();
    Some(match column {
        at::RULE_VALUE if table.is(&RULES) => {
            *RULE_BOUNDS.get(usize::try_from(row.number(at::RULE_KEY)).ok()?)?
        }
        at::FOOD_AMOUNT if table.is(&FOODS) => Effect::of(row)?.bounds(),
        at::LEVEL_XP if table.is(&LEVELS) && row.number(at::LEVEL) < rules.max_level => {
            (1, MAX_AMOUNT)
        }
        _ => return None,
    })
}
