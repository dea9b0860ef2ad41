//! Numbers that make sense only in another unit: a factor for a percent, minutes for milliseconds.

use std::ops::RangeInclusive;

use sortie_core::content::authoring::{
    AFFINITY, Column, FOODS, Kind as ColumnKind, RULES, Table, row_count, stored, tables,
};
use sortie_core::content::{Content, Effect};

use super::warning::{Kind, SHOWN, Warning};
use crate::wording::whole;

/// Two hours, typed in seconds, are under this.
const LEAST_BUFF_MS: u64 = 10_000;
const FACTORS: RangeInclusive<u64> = 1..=9;
/// Beside an affinity among these, 1 is no factor: it is the least allowed, and stands for immunity.
const RESISTANCES: RangeInclusive<u64> = 10..=99;
/// Under these, a rule that is not 0 was likely typed in seconds or hours.
const LEAST_RULES_MS: [(&str, u64); 4] =
    [("hit_ms", 16), ("retaliation_ms", 16), ("recovery_ms", 100), ("offline_cap_ms", 100_000)];

const SPAN_ADVICE: &str = "write a span with its unit, such as 30s or 30m";

pub fn slips(content: &Content<'_>) -> Vec<Warning> {
    let found = foods(content).chain(rules(content)).chain(rates(content));
    let (mut kept, mut more): (Vec<Warning>, _) = (Vec::new(), Vec::new());
    for warning in found {
        let has_room = kept.iter().filter(|it| it.kind == warning.kind).count() < SHOWN;
        if has_room { kept.push(warning) } else { more.push(warning.kind) }
    }
    for last in kept.iter_mut().rev() {
        let count = more.extract_if(.., |kind| *kind == last.kind).count();
        if count > 0 {
            last.text += &format!(" (and {} more like it)", whole(count as u64));
        }
    }
    kept
}

fn at(table: &'static Table, row: usize, column: &str, kind: Kind, text: String) -> Warning {
    let column = table.columns.iter().position(|it| it.name == column);
    Warning { cell: column.map(|column| (table, row, column)), ..Warning::new(kind, text) }
}

/// The ids that a row's key columns hold or name.
fn key(content: &Content<'_>, table: &'static Table, row: usize) -> String {
    let id = |(column, Column { kind, .. }): (usize, &Column)| {
        let cell = stored(content, table, row, column);
        match (kind, cell.rows().next()) {
            (ColumnKind::Reference(other), Some(row)) => stored(content, other, row, 0).text(),
            _ => cell.text(),
        }
    };
    let ids: Vec<_> = table.columns.iter().enumerate().take(table.key_columns).map(id).collect();
    ids.join(" against ")
}

fn foods(content: &Content<'_>) -> impl Iterator<Item = Warning> {
    let slips = |row| {
        let id = key(content, &FOODS, row);
        let food = content.item(&id)?.food.filter(|food| food.effect != Effect::Heal)?;
        let (amount, ms) = (food.amount, food.duration_ms);
        let scaled = match food.effect {
            Effect::WarriorAtk => Some("ATK"),
            Effect::WarriorGold => Some("gold"),
            Effect::WarriorXp => Some("XP"),
            _ => None,
        };
        let weak = scaled.filter(|_| amount < 100).map(|scaled| {
            let text = format!(
                "{id} cuts {scaled} to {amount}%; double is 200, and half as much again 150"
            );
            at(&FOODS, row, "amount", Kind::WeakBuff, text)
        });
        let short = (ms < LEAST_BUFF_MS).then(|| {
            let text = format!("{id} lasts {ms} milliseconds; {SPAN_ADVICE}");
            at(&FOODS, row, "duration_ms", Kind::ShortSpan, text)
        });
        Some(weak.into_iter().chain(short))
    };
    (0..row_count(content, &FOODS)).filter_map(slips).flatten()
}

fn rules(content: &Content<'_>) -> impl Iterator<Item = Warning> {
    (0..row_count(content, &RULES)).filter_map(|row| {
        let position = stored(content, &RULES, row, 0).number()?;
        let (key, ms) = content.rules().iter().nth(position as usize)?;
        let (_, least) = LEAST_RULES_MS.iter().find(|(its, _)| *its == key)?;
        let text = format!("{key} is {ms} milliseconds; {SPAN_ADVICE}");
        (1..*least).contains(&ms).then(|| at(&RULES, row, "value", Kind::ShortSpan, text))
    })
}

/// A percent that can pass 100 scales something, as an affinity and an event's do.
fn rates(content: &Content<'_>) -> impl Iterator<Item = Warning> {
    let columns = tables().flat_map(|table| (0..table.columns.len()).map(move |at| (table, at)));
    let rates = columns.filter(|&(table, column)| {
        let Column { name, kind, .. } = table.columns[column];
        name.ends_with("percent") && matches!(kind, ColumnKind::Number(_, 101..))
    });
    rates.flat_map(move |(table, column)| {
        let percent = move |row| stored(content, table, row, column).number();
        let mut percents = (0..row_count(content, table)).filter_map(percent);
        let has_immunities = table.tag == AFFINITY.tag && percents.any(|it| RESISTANCES.contains(&it));
        (0..row_count(content, table)).filter_map(move |row| {
            let percent = percent(row).filter(|it| *it != 1 || !has_immunities);
            let (percent, name) =
                (percent.filter(|it| FACTORS.contains(it))?, table.columns[column].name);
            let text = format!(
                "the {name} of {} is {percent}, which means {percent}% of the usual; for × {percent}, \
                 write {percent}00",
                key(content, table, row)
            );
            Some(at(table, row, name, Kind::FactorAsPercent, text))
        })
    })
}
