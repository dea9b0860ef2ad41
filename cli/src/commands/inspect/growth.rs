//! A warrior's growth in a save, and the progress that is kept out of play.

use serde_json::{Value, json};
use sortie_core::limits::WARRIORS;
use sortie_core::save::entry::{Amount, Entry, HuntEntry, WARRIOR_FIELDS};

use super::counts::counts;
use crate::json::merged;

/// `entries` are those after his own.
pub fn warrior(slot: usize, entries: &[Entry<'_>]) -> Value {
    let mut numbers: Vec<_> = WARRIOR_FIELDS.iter().map(|field| field.default).collect();
    let mut provisions = None;
    for entry in entries {
        match entry {
            // A save that opens has no field that this build does not know.
            Entry::Field(field) => numbers[field.position as usize] = field.value,
            Entry::Provisions(carried) => provisions = Some(carried),
            _ => break,
        }
    }
    let fields = WARRIOR_FIELDS.iter().zip(numbers).map(|(field, number)| {
        (field.name, if field.range == (0..=1) { json!(number == 1) } else { json!(number) })
    });
    let sides = entries.iter().filter_map(|entry| match entry {
        Entry::Side(side) if side.cleared[slot] > 0 || side.conquered[slot] => Some(
            json!({ "id": side.id, "cleared": side.cleared[slot], "conquered": side.conquered[slot] }),
        ),
        _ => None,
    });
    let by_monster = |count: fn(&HuntEntry<'_>) -> [Amount; WARRIORS]| {
        counts(hunts(entries).map(|hunt| (hunt.id, count(hunt)[slot])))
    };
    let rest = json!({
        "provisions": provisions,
        "side_dungeons": sides.collect::<Value>(),
        "draws_by_monster": by_monster(|hunt| hunt.draws),
        "draw_parts_by_monster": by_monster(|hunt| hunt.draw_parts),
    });
    merged(fields.collect(), rest)
}

/// Where the save has progress that its content had no place for.
pub fn kept(entries: &[Entry<'_>]) -> Value {
    let dungeons = entries.iter().filter_map(|entry| match entry {
        Entry::Side(side) if side.is_kept() => Some(side.id.text()),
        Entry::Record(record) => Some(record.id.text()),
        _ => None,
    });
    let monsters = hunts(entries).filter(|hunt| hunt.kept).map(|hunt| hunt.id.text());
    json!({
        "kept_dungeons": dungeons.collect::<Value>(),
        "kept_monsters": monsters.collect::<Value>(),
    })
}

fn hunts<'r, 's>(entries: &'r [Entry<'s>]) -> impl Iterator<Item = &'r HuntEntry<'s>> {
    entries.iter().filter_map(|entry| match entry {
        Entry::Hunt(hunt) => Some(hunt),
        _ => None,
    })
}
