//! From a field's text to the cell that its column's kind asks for.

use std::cell::RefCell;
use std::collections::HashMap;

use sortie_core::content::authoring::{
    CURVES, Column, Kind, NOT_GIVEN, Presence, Table, chance_cell,
};
use sortie_core::limits::{MAX_ID_BYTES, MAX_POOL};

use super::draft::Parsed;
use super::findings::Findings;
use super::number::{Notation, Unit, is_number, is_numeric};
use super::raw_table::{RawRow, RawTable};
use super::sheet::Field;
use super::words::{folded, guess, hint, listed, quoted, stated};
use super::{chance, flag, time, weights};

/// What people put between the ids of a list, with or without a space.
const LIST_MARKS: [char; 5] = [',', ';', '|', '，', '、'];

const MOST_HINTS: usize = 20;

/// The table that a column names rows of.
pub(super) fn target(kind: Kind) -> Option<&'static Table> {
    match kind {
        Kind::Reference(table) | Kind::OptionalReference(table) | Kind::References(table) => {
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
    listed: Vec<&'a str>,
    /// For the first unknown ids only, since each searches all the known ones.
    hints: RefCell<HashMap<String, String>>,
    rows: HashMap<&'a str, u16>,
}

pub(super) struct Parser<'a> {
    ids: HashMap<usize, Ids<'a>>,
}

impl<'a> Parser<'a> {
    pub fn new(tables: &'a [RawTable]) -> Self {
        let ids = |raw: &'a RawTable| {
            let first = |row: &'a RawRow| Some(row.first()?.as_ref()?.value.text.as_str());
            let ids: Vec<_> = raw.rows.iter().map(|row| first(row).unwrap_or("")).collect();
            // Backwards, so that the first of two duplicates wins.
            let rows = ids.iter().enumerate().rev().map(|(row, id)| (*id, row as u16)).collect();
            let is_void = ids.is_empty() && raw.table.presence == Presence::Required;
            let is_spoilt = |field: &Field| {
                field.value.text.is_empty() || field.value.form.objection().is_some()
            };
            let has_lost_id = raw.rows.iter().any(|row| row[0].as_ref().is_none_or(is_spoilt));
            let is_whole = !(raw.incomplete || is_void || has_lost_id);
            let listed = ids.into_iter().filter(|id| !id.is_empty()).collect();
            (raw.table.tag, Ids { is_whole, listed, hints: RefCell::default(), rows })
        };
        Self { ids: tables.iter().map(ids).collect() }
    }

    pub fn parse(&self, raw: &RawTable, findings: &mut Findings) -> Vec<Vec<Parsed>> {
        let columns = raw.table.columns;
        let notation = Notation::of(raw);
        let mut parse_row = |row: &RawRow| {
            let choice = row.iter().zip(columns).find(|(_, it)| matches!(it.kind, Kind::Choice(_)));
            let choice = choice.and_then(|(field, _)| Some(folded(&field.as_ref()?.value.text)));
            let parse = |((field, column), header): ((&Option<Field>, &Column), &String)| {
                let Some(field) = field else { return Parsed::Reported };
                match (column.kind, column.default) {
                    (_, Some(default)) if field.value.text.is_empty() => Parsed::Number(default),
                    (Kind::Name, _) if field.value.text.is_empty() => {
                        id_as_name(row, field, findings)
                    }
                    (Kind::Decimal(_, exponent), _) => notation
                        .decimal(field, exponent <= 3, findings)
                        .map_or_else(Parsed::NotANumber, Parsed::Decimal),
                    (Kind::Amount(_), _) => notation
                        .amount(field, findings)
                        .map_or_else(Parsed::NotANumber, Parsed::Number),
                    (Kind::Growth, _)
                        if is_number(field.value.text.trim_end_matches(['%', '％'])) =>
                    {
                        notation
                            .decimal(field, true, findings)
                            .map_or_else(Parsed::NotANumber, Parsed::Decimal)
                    }
                    (Kind::Growth, _) => self.words(field, column.kind, findings),
                    (Kind::Id, _)
                        if raw.table.tag == CURVES.tag && is_number(&field.value.text) =>
                    {
                        // The core knows only the plain way to write one.
                        findings.error(field.place.clone(), id_is_number(&field.value.text));
                        Parsed::Reported
                    }
                    (kind, _) if is_numeric(kind) => {
                        let number = match column.name {
                            "weight" => notation.rounded(field, weights::DECIMALS, findings),
                            _ => notation.read(
                                field,
                                kind,
                                unit(column, choice.as_deref()),
                                findings,
                            ),
                        };
                        match number {
                            Ok(NOT_GIVEN) => Parsed::Number(u64::MAX),
                            number => number.map_or_else(Parsed::NotANumber, Parsed::Number),
                        }
                    }
                    (Kind::Chance, _) => {
                        let chance = chance::read(field, notation, header.contains('%'), findings);
                        let cell = chance.map(|(part, whole)| chance_cell(part, whole));
                        or_reported(cell, field, chance::ALLOWED, findings)
                    }
                    (Kind::Time, _) => instant(field, column, findings),
                    (Kind::Flag, _) => {
                        let flag = flag::read(&field.value.text).map(u64::from);
                        let reason =
                            field.value.form.objection().unwrap_or("is neither yes nor no");
                        or_reported(flag.ok_or(reason.into()), field, flag::ALLOWED, findings)
                    }
                    (kind, _) => self.words(field, kind, findings),
                }
            };
            row.iter().zip(columns).zip(&raw.headers).map(parse).collect()
        };
        raw.rows.iter().map(&mut parse_row).collect()
    }

    fn words(&self, field: &Field, kind: Kind, findings: &mut Findings) -> Parsed {
        let text = field.value.text.as_str();
        if matches!(kind, Kind::Name) && (text.contains('\u{fffd}') || text.contains("??")) {
            let message = "may have lost its letters in a legacy encoding; save as CSV UTF-8";
            findings.warn(field.place.clone(), format!("{} {message}", quoted(text)));
        } else if matches!(kind, Kind::FormerIds)
            && former_ids(text).any(|id| id.contains(LIST_MARKS))
        {
            let message = "is read as one id; between two ids, put a space alone";
            findings.warn(field.place.clone(), format!("{} {message}", quoted(text)));
        }
        let result = match (kind, field.value.form.objection()) {
            (_, Some(reason)) => Err(vec![format!("{} {reason}", quoted(text))]),
            (Kind::Choice(words), _) => choice(text, words).map_err(|message| vec![message]),
            (Kind::Growth, _) => {
                self.references(&[text], 1, &CURVES).map(|_| Parsed::Text(text.into()))
            }
            (Kind::ChoiceOrReference(words, table), _) => {
                self.choice_or_reference(text, words, table)
            }
            (Kind::Reference(table), _) => self.references(&named(kind, text), 1, table),
            (Kind::OptionalReference(table), _) => self.references(&named(kind, text), 0, table),
            (Kind::References(table), _) => match self.listed(text, table) {
                ids if ids.len() <= MAX_POOL => self.references(&ids, 0, table),
                ids => Err(vec![format!(
                    "{} lists {} ids; allowed: 1 to {MAX_POOL} ids from {}, separated by spaces",
                    quoted(text),
                    ids.len(),
                    table.name
                )]),
            },
            (Kind::FormerIds, _) => {
                Ok(Parsed::Text(former_ids(text).collect::<Vec<_>>().join(" ")))
            }
            // Text that is pasted from a page has these.
            (Kind::Name, _) => Ok(Parsed::Text(text.replace('\u{a0}', " "))),
            _ => Ok(Parsed::Text(text.into())),
        };
        result.unwrap_or_else(|messages| {
            messages.into_iter().for_each(|message| findings.error(field.place.clone(), message));
            Parsed::Reported
        })
    }

    /// A word as it is spelt comes first, then an id, and then a word in another case or spelling.
    fn choice_or_reference(
        &self,
        text: &str,
        words: &[&str],
        table: &Table,
    ) -> Result<Parsed, Vec<String>> {
        let known = &self.ids[&table.tag];
        match known.rows.get(text).filter(|_| !text.is_empty() && !words.contains(&text)) {
            Some(&row) => Ok(Parsed::Number(words.len() as u64 + u64::from(row))),
            None => choice(text, words).map_err(|_| {
                let all: Vec<_> = words.iter().chain(&known.listed).copied().collect();
                let guess = guess(text, &all);
                let (told, words) = (stated(text, &format!("is unknown{guess}")), words.join(", "));
                let message = format!("{told}; allowed: {words}, or an id from {}", table.name);
                known.is_whole.then_some(message).into_iter().collect()
            }),
        }
    }

    /// The ids of a list. A word that is an id as it stands is never split.
    fn listed<'t>(&self, text: &'t str, table: &Table) -> Vec<&'t str> {
        let is_known = |id: &&str| !id.is_empty() && self.ids[&table.tag].rows.contains_key(id);
        let ids = |word: &'t str| match [word, word.trim_end_matches(LIST_MARKS)]
            .into_iter()
            .find(is_known)
        {
            Some(id) => vec![id],
            None => word.split(LIST_MARKS).filter(|id| !id.is_empty()).collect(),
        };
        text.split_whitespace().flat_map(ids).collect()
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
            // Only a growth names a curve, and it may be a number instead.
            let (fault, numbers) = match table.tag == CURVES.tag {
                true => ("is no factor, nor", "a number from 1 to 1000, or of curves: "),
                false => ("is not", ""),
            };
            let hint = |id: &str| {
                let (guess, ids) = (guess(id, &known.listed), listed(&known.listed));
                format!("{guess}; allowed: {numbers}{ids}")
            };
            let mut hints = known.hints.borrow_mut();
            let message = |id: &str| {
                if hints.len() < MOST_HINTS {
                    hints.entry(id.into()).or_insert_with(|| hint(id));
                }
                let hint = hints.get(id).map_or("", String::as_str);
                format!("{} {fault} an id in {}{hint}", quoted(id), table.name)
            };
            unknown.copied().map(message).collect()
        })
    }
}

/// A column's name says its unit, unless the row's folded `choice` does: a rule's key, or an effect.
fn unit(column: &Column, choice: Option<&str>) -> Unit {
    match (column.name, choice) {
        ("amount", Some("heal")) | ("recovery_percent", _) => Unit::Share,
        ("amount", Some("warrioratk" | "warriorgold" | "warriorxp")) => Unit::Percent,
        ("value", Some(key)) if key.ends_with("percent") => Unit::Percent,
        (name, _) if name.ends_with("percent") => Unit::Percent,
        (name, _) if name.ends_with("_ms") => Unit::Milliseconds,
        ("value", Some(key)) if key.ends_with("ms") => Unit::Milliseconds,
        _ => Unit::None,
    }
}

pub(super) fn id_is_number(id: &str) -> String {
    format!("{} reads as a number; allowed: a curve's id that does not, such as \"hp\"", quoted(id))
}

pub(super) fn former_ids(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().map(|id| id.trim_end_matches(LIST_MARKS)).filter(|id| !id.is_empty())
}

fn id_as_name(row: &RawRow, name: &Field, findings: &mut Findings) -> Parsed {
    if name.place.column.is_some() {
        let message = "the name is empty, so it is the id; if the row is a note, start it with #";
        findings.warn(name.place.clone(), message);
    }
    // An id that is no fit name is no fit id, and has its own message.
    let id = row[0].as_ref().map(|field| field.value.text.clone());
    Parsed::Text(id.filter(|id| id.len() <= MAX_ID_BYTES && !id.contains('\0')).unwrap_or_default())
}

fn or_reported(
    number: Result<u64, String>,
    field: &Field,
    allowed: &str,
    findings: &mut Findings,
) -> Parsed {
    number.map(Parsed::Number).unwrap_or_else(|reason| {
        let message = format!("{}; allowed: {allowed}", stated(&field.value.text, &reason));
        findings.error(field.place.clone(), message);
        Parsed::Reported
    })
}

fn instant(field: &Field, column: &Column, findings: &mut Findings) -> Parsed {
    let instant = time::read(&field.value);
    if column.name.ends_with("end") && instant.as_ref().is_ok_and(|it| it.is_bare_date) {
        let message =
            "a bare date is 00:00, so that day is left out; write the time too, to be sure";
        findings.warn(field.place.clone(), message);
    }
    or_reported(instant.map(|it| it.ms).map_err(String::from), field, time::ALLOWED, findings)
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
