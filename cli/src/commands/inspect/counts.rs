//! Counts by id, without the zeros.

use serde_json::Value;
use sortie_core::save::format::{Count, Entry, Id, ItemEntry};

pub fn counts<'a>(counts: impl Iterator<Item = (Id<'a>, Count)>) -> Value {
    counts.filter(|(_, count)| count.0 > 0).map(|(id, count)| (id.text(), count.0)).collect()
}

pub fn items(entries: &[Entry<'_>], count: impl Fn(&ItemEntry<'_>) -> Count) -> Value {
    counts(entries.iter().filter_map(|entry| match entry {
        Entry::Item(item) => Some((item.id, count(item))),
        _ => None,
    }))
}
