//! A warrior's side dungeons, draws and ranks in a save, and the progress that is kept out of play.

use serde_json::{Value, json};
use sortie_core::content::Depth;
use sortie_core::limits::WARRIORS;
use sortie_core::save::format::{Count, Entry, HuntEntry, UpgradeEntry};

use super::counts::counts;

/// `entries` are those after his own.
pub fn warrior(slot: usize, entries: &[Entry<'_>]) -> Value {
    let sides = entries.iter().filter_map(|entry| match entry {
        Entry::Side(side) if side.cleared[slot] > Depth::default() || side.conquered[slot] => {
            Some(json!({
                "id": side.id,
                "floor": side.cleared[slot].floor(),
                "cleared": side.cleared[slot].offset(),
                "conquered": side.conquered[slot],
            }))
        }
        _ => None,
    });
    let by_monster = |count: fn(&HuntEntry<'_>) -> [Count; WARRIORS]| {
        counts(hunts(entries).map(|hunt| (hunt.id, count(hunt)[slot])))
    };
    let ranks = |kept| {
        let own = upgrades(entries).filter(move |it| it.kept == kept);
        counts(own.map(|it| (it.id, Count(it.ranks[slot].into()))))
    };
    let automatic = upgrades(entries).filter(|it| it.automatic[slot]).map(|it| it.id.text());
    json!({
        "ranks": ranks(false),
        "kept_ranks": ranks(true),
        "auto_buy": automatic.collect::<Value>(),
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

pub fn upgrades<'r, 's>(entries: &'r [Entry<'s>]) -> impl Iterator<Item = &'r UpgradeEntry<'s>> {
    entries.iter().filter_map(|entry| match entry {
        Entry::Upgrade(upgrade) => Some(upgrade),
        _ => None,
    })
}
