//! What every line shows of the kingdom.

use serde_json::{Value, json};
use sortie_core::battle::Refusal;
use sortie_core::{Coded, Content};

use crate::json;
use crate::kingdom::Kingdom;

pub fn state(kingdom: &Kingdom, content: &Content<'_>) -> Result<Value, Refusal> {
    let summary = kingdom.summary();
    let warriors = kingdom.slots().map(|slot| warrior(kingdom, content, slot));
    Ok(json!({
        "clock_ms": summary.clock_ms,
        "gold": summary.gold,
        "gold_earned": summary.gold_earned,
        "stages_cleared": summary.stages_cleared,
        "bag": json::stacks(kingdom.bag(content)?),
        "bag_items": summary.bag_items,
        "kept": json::stacks(kingdom.kept_items()),
        "digest": json::hash(kingdom.digest(content)?),
        "warriors": warriors.collect::<Result<Value, _>>()?,
    }))
}

fn warrior(kingdom: &Kingdom, content: &Content<'_>, slot: usize) -> Result<Value, Refusal> {
    let warrior = kingdom.snapshot(content, slot)?;
    let progress = warrior.quarry.map(|quarry| kingdom.progress(content, slot, quarry.dungeon));
    let line = json!({
        "warrior": slot,
        "tag": warrior.tag,
        "status": warrior.status.name(),
        "in_operation": warrior.in_operation,
        "level": warrior.level,
        "atk": warrior.atk,
        "health": warrior.health,
        "max_health": warrior.max_health,
        "record": warrior.record,
        "dungeon": warrior.quarry.map(|quarry| quarry.dungeon),
        "stage": warrior.quarry.map(|quarry| quarry.stage),
        "floor": warrior.quarry.map(|quarry| quarry.floor),
        "offset": warrior.quarry.map(|quarry| quarry.offset),
        "wall": warrior.wall,
        "quarry_hp": warrior.quarry.map(|quarry| quarry.hp_left),
        "down_until": (warrior.rises_in_ms > 0).then_some(warrior.clock_ms + warrior.rises_in_ms),
        "kills": warrior.kills,
        "falls": warrior.falls,
        "timeouts": warrior.timeouts,
        "sack_gold": warrior.sack_gold,
        "sack": json::stacks(kingdom.sack(content, slot)?),
        "sack_items": warrior.sack_items,
        "xp": warrior.xp,
        "xp_to_next": warrior.xp_to_next,
        "food": warrior.provisions.map(|it| it.item),
        "meals": warrior.provisions.map_or(0, |it| it.count),
        "advances": warrior.advances,
        "cleared": progress.transpose()?.map(|it| it.cleared),
    });
    if content.upgrades().len() == 0 && warrior.unclaimed_renown + warrior.renown == 0 {
        return Ok(line);
    }
    let climb = json!({
        "ranks": json::ranks(kingdom.ranks(content, slot)?),
        "renown": warrior.renown,
        "unclaimed_renown": warrior.unclaimed_renown,
    });
    Ok(json::merged(line, climb))
}
