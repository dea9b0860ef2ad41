//! A warrior's side dungeons and draws in a save, and the progress that is kept out of play.

use serde_json::{Value, json};
use sortie_core::limits::WARRIORS;
use sortie_core::save::format::{Amount, Entry, HuntEntry};

use super::counts::counts;

/// `entries` are those after his own.
pub fn warrior(slot: usize, entries: &[Entry<'_>]) -> Value {
    let sides = entries.iter().filter_map(|entry| match entry {
        Entry::Side(side) if side.cleared[slot] > 0 || side.conquered[slot] => Some(
            json!({ "id": side.id, "cleared": side.cleared[slot], "conquered": side.conquered[slot] }),
        ),
        _ => None,
    });
    let by_monster = |count: fn(&HuntEntry<'_>) -> [Amount; WARRIORS]| {
        counts(hunts(entries).map(|hunt| (hunt.id, count(hunt)[slot])))
    };
    json!({
        "side_dungeons": sides.collect::<Value>(),
        "draws_by_monster": by_monster(|hunt| hunt.draws),
        "draw_parts_by_monster": by_monster(|hunt| hunt.draw_parts),
    })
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
