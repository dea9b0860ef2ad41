//! From a field's text to the cell that its column's kind asks for.

use std::collections::HashMap;

use sortie_core::content::authoring::{Cell, Column, Kind, Presence, Table};
use sortie_core::limits::{MAX_NAME_BYTES, MAX_POOL};

use super::findings::Findings;
use super::number::{Notation, is_numeric};
use super::records::{Field, Record, Records};
use super::sheet::Form;
use super::words::{folded, hint, listed, quoted};

/// A [`Cell`] that owns what it holds.
pub(super) enum Parsed {
    Number(u64),
    Text(String),
    Rows(Vec<u16>),
    /// No number, for this reason. The audit will say which numbers are allowed there.
    NotANumber(String),
    /// An error that has been reported.
    Reported,
}

impl Parsed {
    /// What is wrong stands in the pack as something that the audit is sure to refuse or pass over.
    pub fn cell(&self, kind: Kind) -> Cell<'_> {
        match (self, kind) {
            (Self::Number(number), _) => Cell::Number(*number),
            // Cut while still too long, so that no text can overfill the pack.
            (Self::Text(text), _) => {
                Cell::Text(&text[..text.ceil_char_boundary(MAX_NAME_BYTES + 1)])
            }
            (Self::Rows(rows), _) => Cell::Rows(rows),
            (_, Kind::Id | Kind::Name) => Cell::Text(""),
            (_, Kind::Number(..) | Kind::Thousandths(..) | Kind::Choice(_)) => {
                Cell::Number(u64::MAX)
            }
            _ => Cell::Rows(&[]),
        }
    }
}

/// The table that a column names rows of.
pub(super) fn target(kind: Kind) -> Option<&'static Table> {
    match kind {
        Kind::Reference(table) | Kind::OptionalReference(table) | Kind::References(_, table) => {
            Some(table)
        }
        _ => None,
    }
}

/// The ids that a cell names.
pub(super) fn named(kind: Kind, text: &str) -> Vec<&str> {
    match kind {
        Kind::References(..) => text.split_whitespace().collect(),
        _ if text.is_empty() => Vec::new(),
        _ => vec![text],
    }
}

/// One table's ids, for the tables that refer to it.
struct Ids<'a> {
    /// If not, the cause has been reported, and an id that is not here may be sound.
    is_whole: bool,
    /// By row; empty where there is none.
    ids: Vec<&'a str>,
    rows: HashMap<&'a str, u16>,
}

pub(super) struct Parser<'a> {
    ids: HashMap<usize, Ids<'a>>,
}

impl<'a> Parser<'a> {
    pub fn new(tables: &'a [Records]) -> Self {
        let ids = |records: &'a Records| {
            let first = |row: &'a Record| Some(row.first()?.as_ref()?.value.text.as_str());
            let ids: Vec<_> = records.rows.iter().map(|row| first(row).unwrap_or("")).collect();
            // Backwards, so that the first of two duplicates wins.
            let rows = ids.iter().enumerate().rev().map(|(row, id)| (*id, row as u16)).collect();
            let is_void = ids.is_empty() && records.table.presence == Presence::Required;
            let is_spoilt = |field: &Field| {
                field.value.text.is_empty() || matches!(field.value.form, Form::Unusable(_))
            };
            let has_lost_id = records.rows.iter().any(|row| row[0].as_ref().is_none_or(is_spoilt));
            (
                records.table.tag,
                Ids { is_whole: !(records.incomplete || is_void || has_lost_id), ids, rows },
            )
        };
        Self { ids: tables.iter().map(ids).collect() }
    }

    pub fn parse(&self, records: &Records, findings: &mut Findings) -> Vec<Vec<Parsed>> {
        let notation = Notation::of(records);
        let columns = records.table.columns;
        let mut parse_row = |row: &Record| {
            // A rule's key says its value's unit, as a header does for other numbers.
            let key = row[0].as_ref().filter(|_| matches!(columns[0].kind, Kind::Choice(_)));
            let keyed_percent = key.is_some_and(|key| folded(&key.value.text).ends_with("percent"));
            let parse = |(field, column): (&Option<Field>, &Column)| match (field, column.kind) {
                (None, _) => Parsed::Reported,
                (Some(field), kind) if is_numeric(kind) => {
                    let is_percent = keyed_percent || column.name.ends_with("percent");
                    let number = notation.read(field, kind, is_percent, findings);
                    number.map_or_else(Parsed::NotANumber, Parsed::Number)
                }
                (Some(field), kind) => self.words(field, kind, findings),
            };
            row.iter().zip(columns).map(parse).collect()
        };
        records.rows.iter().map(&mut parse_row).collect()
    }

    fn words(&self, field: &Field, kind: Kind, findings: &mut Findings) -> Parsed {
        let text = field.value.text.as_str();
        if matches!(kind, Kind::Name) && (text.contains('\u{fffd}') || text.contains("??")) {
            let message = "may have lost its letters in a legacy encoding; save as CSV UTF-8";
            findings.warn(field.place.clone(), format!("{} {message}", quoted(text)));
        } else if matches!(kind, Kind::Name) && text.is_empty() {
            let message = "the name is empty; if the row is a note, start it with #";
            findings.warn(field.place.clone(), message);
        }
        let result = match (kind, field.value.form) {
            (_, Form::Unusable(reason)) => Err(vec![format!("{} {reason}", quoted(text))]),
            (Kind::Choice(words), _) => choice(text, words).map_err(|message| vec![message]),
            (Kind::Reference(table), _) => self.references(&named(kind, text), 1, table),
            (Kind::OptionalReference(table), _) => self.references(&named(kind, text), 0, table),
            (Kind::References(least, table), _) => match named(kind, text) {
                ids if (least..=MAX_POOL).contains(&ids.len()) => {
                    self.references(&ids, least, table)
                }
                ids => Err(vec![format!(
                    "{} lists {} ids; allowed: {least} to {MAX_POOL} ids from {}, separated by spaces",
                    quoted(text),
                    ids.len(),
                    table.name
                )]),
            },
            _ => Ok(Parsed::Text(text.into())),
        };
        result.unwrap_or_else(|messages| {
            messages.into_iter().for_each(|message| findings.error(field.place.clone(), message));
            Parsed::Reported
        })
    }

    fn references(&self, ids: &[&str], least: usize, table: &Table) -> Result<Parsed, Vec<String>> {
        let known = &self.ids[&table.tag];
        if ids.len() < least {
            let allowed = match table.presence {
                Presence::Implied => "any id".into(),
                _ => format!("an id from {}", table.name),
            };
            return Err(vec![format!("the cell is empty; allowed: {allowed}")]);
        }
        let rows = ids.iter().map(|id| known.rows.get(id).copied()).collect::<Option<_>>();
        rows.map(Parsed::Rows).ok_or_else(|| {
            let unknown = ids.iter().filter(|id| known.is_whole && !known.rows.contains_key(*id));
            let allowed: Vec<_> = known.ids.iter().copied().filter(|id| !id.is_empty()).collect();
            unknown
                .map(|id| {
                    format!("{} is not an id in {}{}", quoted(id), table.name, hint(id, &allowed))
                })
                .collect()
        })
    }
}

fn choice(text: &str, words: &[&str]) -> Result<Parsed, String> {
    let typed = folded(text);
    let exact = words.iter().position(|word| *word == text);
    let alike = || words.iter().position(|word| !typed.is_empty() && folded(word) == typed);
    match exact.or_else(alike) {
        Some(position) => Ok(Parsed::Number(position as u64)),
        None if text.is_empty() => Err(format!("the cell is empty; allowed: {}", listed(words))),
        None => Err(format!("{} is unknown{}", quoted(text), hint(text, words))),
    }
}
