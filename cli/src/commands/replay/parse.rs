//! Serde's derive on a script's text, with messages that name the step and the field.

use std::{fmt, iter};

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, MapDeserializer};
use serde::de::{Deserializer, IntoDeserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::numbers::Whole;
use super::step::Step;
use crate::wording::printable;

/// The fields that every step has.
#[derive(Deserialize)]
struct Head {
    #[serde(rename = "do")]
    name: String,
    at: Option<Whole>,
}

/// An object's fields as they are written. A map would hide one that is given twice.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        iter::from_fn(|| fields.next_entry().transpose()).collect()
    }
}

/// Serde's own `tag = "do"` would not say which field is wrong, so the step is handed over as
/// `{name: fields}`.
pub fn timed_step(json: &RawValue) -> Result<(u64, Step), String> {
    let Head { name, at } = object(json)?;
    let fields = json.deserialize_map(Fields).map_err(|cause| cause.to_string())?;
    let fields =
        MapDeserializer::new(fields.into_iter().filter(|(it, _)| it != "do" && it != "at"));
    let tagged = MapDeserializer::new(iter::once((name.into_deserializer(), fields)));
    let step: Step = serde_path_to_error::deserialize(MapAccessDeserializer::new(tagged))
        .map_err(|error| explained(&error, 1))?;
    let at = at.or(step.is_timeless().then_some(Whole(0))).ok_or("missing field \"at\"")?;
    Ok((at.0, step))
}

pub fn in_step(number: usize, json: &RawValue, cause: &str) -> String {
    match Head::deserialize(json) {
        Ok(head) => format!("step {number} ({:.60}): {cause}", printable(&head.name)),
        Err(_) => format!("step {number}: {cause}"),
    }
}

pub fn object<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Result<T, String> {
    if !json.get().starts_with('{') {
        return Err("must be a JSON object".into());
    }
    serde_path_to_error::deserialize(json).map_err(|error| explained(&error, 0))
}

/// Serde's message after the field that it is about, whose path leaves out `outer` segments.
fn explained(error: &serde_path_to_error::Error<serde_json::Error>, outer: usize) -> String {
    let cause = error.inner();
    // The position counts from the start of one value, not of the file.
    let position = format!(" at line {} column {}", cause.line(), cause.column());
    let message = cause.to_string();
    let message = message.trim_end_matches(&position).replace("unknown variant", "unknown step");
    let path: Vec<_> = error.path().iter().skip(outer).map(ToString::to_string).collect();
    let path = printable(&format!("{:.60}", path.join(".").replace(".[", "[")));
    let message = printable(&format!("{message:.600}"));
    match message.split(' ').next() {
        _ if path.is_empty() => message.replace('`', "\""),
        Some("unknown") if !path.contains('.') => message.replace('`', "\""),
        Some("must") => format!("\"{path}\" {message}"),
        _ => format!("\"{path}\": {}", message.replace('`', "\"")),
    }
}
