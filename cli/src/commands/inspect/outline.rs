//! The JSON of a save as an indented outline, without what is zero or empty.

use std::io::{self, Write};

use serde_json::{Map, Value};

use crate::layout::BOLD;
use crate::wording::{printable, span, whole};

const WIDTH: usize = 100;
/// Objects whose keys are the designers' ids, and say nothing about their values.
const COUNTS_BY_ID: [&str; 9] = [
    "bag",
    "kept",
    "sack",
    "items",
    "ranks",
    "kept_ranks",
    "kills_by_monster",
    "draws_by_monster",
    "draw_parts_by_monster",
];
/// Numbers that are labels or instants: shown as written, and when they are 0.
const AS_WRITTEN: [&str; 10] = [
    "warrior", "offset", "revision", "seed", "ticket", "clock_ms", "at_ms", "from", "to", "number",
];

pub fn write(out: &mut dyn Write, save: &Value) -> io::Result<()> {
    save.as_object().map_or(Ok(()), |fields| write_object(out, "save", fields, 0))
}

fn is_blank(name: &str, value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::Number(floor) if name == "floor" => floor.as_u64() == Some(1),
        Value::Number(number) => number.as_u64() == Some(0) && !AS_WRITTEN.contains(&name),
        Value::Array(values) => values.is_empty(),
        Value::Object(fields) => fields.iter().all(|(name, value)| is_blank(name, value)),
        _ => false,
    }
}

/// A field as a few words, unless it needs lines of its own.
fn phrase(parent: &str, name: &str, value: &Value) -> Option<String> {
    let words = name.replace('_', " ");
    Some(match value {
        Value::Number(count) if COUNTS_BY_ID.contains(&parent) => {
            format!("{} × {}", whole(count.as_u64()?), printable(name))
        }
        Value::Number(number) if name == "tag" || AS_WRITTEN.contains(&name) => {
            format!("{words} {number}")
        }
        Value::Number(number) => match words.strip_suffix(" ms") {
            Some(words) => format!("{words} {}", span(number.as_u64()?)),
            None => format!("{words} {}", whole(number.as_u64()?)),
        },
        Value::String(text) => format!("{words} {}", printable(text)),
        Value::Bool(_) => words,
        Value::Array(ids) => {
            let ids = ids.iter().map(|id| id.as_str().map(printable));
            format!("{words} {}", ids.collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ if COUNTS_BY_ID.contains(&name) => return None,
        place => {
            let (dungeon, offset) = (printable(place["dungeon"].as_str()?), &place["offset"]);
            match place["floor"].as_u64() {
                Some(floor @ 2..) => format!("{words} {dungeon} floor {}+{offset}", whole(floor)),
                _ => format!("{words} {dungeon}+{offset}"),
            }
        }
    })
}

fn write_object(
    out: &mut dyn Write,
    name: &str,
    fields: &Map<String, Value>,
    depth: usize,
) -> io::Result<()> {
    let shown = fields.iter().filter(|(name, value)| !is_blank(name, value));
    let (mut phrases, mut nested) = (Vec::new(), Vec::new());
    for (field, value) in shown {
        match phrase(name, field, value) {
            Some(phrase) => phrases.push(phrase),
            None => nested.push((field, value)),
        }
    }
    let title = if name.is_empty() { "-".into() } else { name.replace('_', " ") + ":" };
    write_wrapped(out, &title, &phrases, depth)?;
    for (field, value) in nested {
        match value {
            Value::Object(fields) => write_object(out, field, fields, depth + 1)?,
            _ => {
                write_object(out, field, &Map::new(), depth + 1)?;
                for entry in value.as_array().into_iter().flatten().filter_map(Value::as_object) {
                    write_object(out, "", entry, depth + 2)?;
                }
            }
        }
    }
    Ok(())
}

fn write_wrapped(
    out: &mut dyn Write,
    title: &str,
    phrases: &[String],
    depth: usize,
) -> io::Result<()> {
    let indent = "  ".repeat(depth);
    write!(out, "{indent}{BOLD}{title}{BOLD:#}")?;
    let mut column = indent.len() + title.len();
    for (position, phrase) in phrases.iter().enumerate() {
        let (comma, width) =
            (if position + 1 < phrases.len() { "," } else { "" }, phrase.chars().count() + 2);
        if column + width > WIDTH {
            write!(out, "\n{indent} ")?;
            column = indent.len() + 1;
        }
        write!(out, " {phrase}{comma}")?;
        column += width;
    }
    writeln!(out)
}
