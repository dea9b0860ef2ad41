//! A pack's tables as a designer would type them. The core's schema says how to read each column.

use std::borrow::Cow;
use std::collections::HashMap;

use sortie_core::amount::{Amount, Decimal};
use sortie_core::content::Content;
use sortie_core::content::authoring::{Column, Kind, RULES, Table, row_count, stored, tables};

use super::number::{DOUBLE_DIGITS, SHOWN_DIGITS};
use crate::wording::instant;

pub type Row<'c> = Vec<Cell<'c>>;

pub struct Cell<'c> {
    pub text: Cow<'c, str>,
    /// It is empty, and the text is what the rest of its row makes of that.
    is_implied: bool,
    /// It holds what leaving out its column would give.
    pub is_default: bool,
}

impl<'c> Cell<'c> {
    fn new(text: impl Into<Cow<'c, str>>) -> Self {
        Self { text: text.into(), is_implied: false, is_default: false }
    }

    pub fn differs(&self, other: &Self) -> bool {
        self.text != other.text && !(self.is_implied && other.is_implied)
    }
}

pub fn is_keyed_by_id(table: &Table) -> bool {
    table.key_columns == 1 && matches!(table.columns[0].kind, Kind::Id)
}

/// A row's id, then its former ones.
pub fn ids<'c>(content: &Content<'c>, table: &'static Table, row: usize) -> Vec<&'c str> {
    let formerly = table.columns.iter().position(|it| matches!(it.kind, Kind::FormerIds));
    let former = formerly.map_or("", |column| stored(content, table, row, column).text());
    let former = former.split(' ').filter(|id| !id.is_empty());
    [stored(content, table, row, 0).text()].into_iter().chain(former).collect()
}

/// By a table's tag and any id that a row has or had, the id that it has.
pub struct CurrentIds<'c>(HashMap<(usize, &'c str), &'c str>);

impl<'c> CurrentIds<'c> {
    pub fn of(content: &Content<'c>) -> Self {
        let mut current = HashMap::new();
        for table in tables().filter(|table| is_keyed_by_id(table)) {
            for row in 0..row_count(content, table) {
                let ids = ids(content, table, row);
                current.extend(ids.iter().map(|id| ((table.tag, *id), ids[0])));
            }
        }
        Self(current)
    }

    pub fn get(&self, table: &Table, id: &'c str) -> Option<&'c str> {
        self.0.get(&(table.tag, id)).copied()
    }
}

/// References go by their `current` ids, so that a rename is one change and not one for each.
pub fn read<'c>(
    content: &Content<'c>,
    table: &'static Table,
    current: &CurrentIds<'c>,
) -> Vec<Row<'c>> {
    if table.tag == RULES.tag {
        // The rules in force, since spelling out a default changes nothing.
        let rule = |(key, value): (_, u64)| vec![Cell::new(key), Cell::new(value.to_string())];
        return content.rules().iter().map(rule).collect();
    }
    let cell = |row, column: usize| {
        let (cell, kind) = (stored(content, table, row, column), table.columns[column].kind);
        let text = match kind {
            Kind::Id | Kind::OptionalId | Kind::FormerIds | Kind::Name => cell.text().into(),
            Kind::Reference(other) | Kind::OptionalReference(other) | Kind::References(other) => {
                let ids = cell.rows().map(|row| stored(content, other, row, 0).text());
                let ids: Vec<_> = ids.map(|id| current.get(other, id).unwrap_or(id)).collect();
                if let [id] = ids[..] { id.into() } else { ids.join(" ").into() }
            }
            Kind::ChoiceOrReference(words, other) => {
                let number = cell.number().unwrap_or_default() as usize;
                let id = || stored(content, other, number - words.len(), 0).text();
                words
                    .get(number)
                    .copied()
                    .unwrap_or_else(|| current.get(other, id()).unwrap_or(id()))
                    .into()
            }
            Kind::Growth if let Some(curve) = cell.curve(content) => curve.into(),
            Kind::Decimal(..) | Kind::Growth => {
                cell.decimal().map_or("".into(), |it| typed_decimal(it).into())
            }
            _ => cell.implied.or(cell.number()).map_or("".into(), |it| typed(kind, it).into()),
        };
        let Column { is_optional, default, .. } = table.columns[column];
        let is_default = is_optional && default.is_some() && cell.number() == default;
        Cell { text, is_implied: cell.implied.is_some(), is_default }
    };
    let row = |row| (0..table.columns.len()).map(|column| cell(row, column)).collect();
    (0..row_count(content, table)).map(row).collect()
}

/// Exactly, so that two texts are equal only if their numbers are.
fn typed(kind: Kind, number: u64) -> String {
    const MILLIONTHS_OF_A_PERCENT: u64 = 100_000_000;
    match kind {
        Kind::Thousandths(..) => decimal(number, 3),
        Kind::Chance => match (number & u64::from(u32::MAX), number >> 32) {
            (part, whole) if MILLIONTHS_OF_A_PERCENT.is_multiple_of(whole) => {
                decimal(part * (MILLIONTHS_OF_A_PERCENT / whole), 6) + "%"
            }
            (part, whole) => format!("{part}/{whole}"),
        },
        Kind::Amount(_) => Amount::from_word(number).unwrap_or_default().to_string(),
        Kind::Time => instant(number),
        Kind::Flag => if number == 0 { "no" } else { "yes" }.into(),
        Kind::Choice(words) => words[number as usize].into(),
        _ => number.to_string(),
    }
}

/// With zeros after digits that would otherwise be read as a double's, and rounded.
fn typed_decimal(number: Decimal) -> String {
    let text = number.to_string();
    let (body, exponent) = text.split_at(text.find('e').unwrap_or(text.len()));
    let digits = body.replace('.', "").trim_start_matches('0').len();
    if digits <= SHOWN_DIGITS || digits > DOUBLE_DIGITS {
        return text;
    }
    let point = if body.contains('.') { "" } else { "." };
    format!("{body}{point}{}{exponent}", "0".repeat(DOUBLE_DIGITS + 1 - digits))
}

pub(super) fn decimal(number: u64, decimals: u32) -> String {
    let (one, width) = (10u64.pow(decimals), decimals as usize);
    let text = format!("{}.{:0width$}", number / one, number % one);
    text.trim_end_matches('0').trim_end_matches('.').into()
}
