//! The JSON of `replay` and `inspect` that is not a core type's own. Fields may be added, never
//! changed, and that goes for the names of the fields of those types too.

use serde_json::{Value, json};
use sortie_core::battle::{Ranks, Receipt, Report, Stack, Unseen};

/// As text, since a JSON reader may keep only 53 bits of a number.
pub fn hash(number: u64) -> Value {
    format!("{number:016x}").into()
}

pub fn stacks<'a>(stacks: impl Iterator<Item = Stack<'a>>) -> Value {
    stacks.map(|stack| (stack.item, stack.count)).collect()
}

pub fn ranks<'a>(ranks: impl Iterator<Item = Ranks<'a>>) -> Value {
    ranks.map(|it| (it.upgrade, it.ranks)).collect()
}

/// It lists only the warriors for whom time passed.
pub fn report(report: &Report<'_>) -> Value {
    let settled = report.warriors.iter().enumerate().filter(|(_, it)| it.span_ms() > 0);
    let warriors = settled.map(|(slot, it)| {
        merged(json!({ "warrior": slot, "conquered": report.conquered[slot] }), json!(it))
    });
    json!({
        "total": report.total,
        "warriors": warriors.collect::<Value>(),
        "behind_ms": report.behind_ms,
    })
}

pub fn unseen(unseen: &Unseen<'_>, items: Value) -> Value {
    let own = json!({ "number": unseen.number, "away_ms": unseen.away_ms, "items": items });
    merged(own, report(&unseen.report))
}

pub fn receipt(receipt: &Receipt, items: Value) -> Value {
    merged(json!(receipt), json!({ "items": items }))
}

/// The fields of one object, then those of another.
pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (first.as_object_mut(), second) {
        fields.extend(more);
    }
    first
}
