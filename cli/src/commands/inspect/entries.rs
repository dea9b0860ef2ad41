//! A save's entries, gathered into one JSON object.

use serde_json::{Value, json};
use sortie_core::battle::Receipt;
use sortie_core::save::Saved;
use sortie_core::save::format::{Count, Entry, ReceiptEntry, WarriorEntry};

use super::counts::{counts, items};
use super::growth;
use crate::json::{self, merged};

pub fn describe(saved: &Saved<'_>, size: usize) -> Value {
    let entries: Vec<_> = saved.entries().collect();
    let (mut waivers, mut warriors, mut receipts) = (Vec::new(), Vec::new(), Vec::new());
    for (position, entry) in entries.iter().enumerate() {
        match entry {
            Entry::Dungeon(dungeon) if dungeon.waived => waivers.push(dungeon.id.text()),
            Entry::Side(side) if side.waived => waivers.push(side.id.text()),
            Entry::Warrior(saved_warrior) => {
                warriors.push(warrior(saved, saved_warrior, &entries[position + 1..]))
            }
            Entry::Receipt(saved_receipt) => receipts.push(receipt(saved_receipt, &entries)),
            _ => {}
        }
    }
    let info = saved.info;
    let unseen = json::unseen(&saved.unseen(), items(&entries, |item| item.unseen));
    let bought = growth::upgrades(&entries).map(|upgrade| (upgrade.id, upgrade.unseen));
    let described = json!({
        "format": info.format,
        "bytes": size,
        "revision": info.revision,
        "fingerprint": json::hash(info.fingerprint),
        "seed": info.seed,
        "clock_ms": info.clock_ms,
        "gold": info.gold,
        "gold_earned": info.gold_earned,
        "stages_cleared": info.stages_cleared,
        "bag": items(&entries, |item| item.bag),
        "kept": items(&entries, |item| Count(if item.kept { item.total() } else { 0 })),
        "waivers": waivers,
        "warriors": warriors,
        "receipts": receipts,
        "unseen": merged(unseen, json!({ "ranks": counts(bought) })),
        "ledger": saved.ledger(),
        "host_data_size": info.host_data_size,
    });
    merged(described, growth::kept(&entries))
}

/// An entry's own fields, which are as frozen as the format.
fn fields(entry: &impl serde::Serialize, hidden: &[&str]) -> Value {
    let mut fields = json!(entry);
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|name, _| name != "slot" && !hidden.contains(&name.as_str()));
    }
    fields
}

/// `entries` are those after his own.
fn warrior(saved: &Saved<'_>, warrior: &WarriorEntry<'_>, entries: &[Entry<'_>]) -> Value {
    let slot = warrior.slot.index();
    let (mut history, mut operation, mut kills) = (Vec::new(), Value::Null, Vec::new());
    for entry in entries {
        match entry {
            Entry::Victory(line) if line.slot.index() == slot => {
                history.push(merged(json!({ "kind": "victory" }), fields(line, &[])));
            }
            Entry::Defeat(line) if line.slot.index() == slot => {
                history.push(merged(json!({ "kind": "defeat" }), fields(line, &[])));
            }
            Entry::Operation(it) if it.slot.index() == slot => operation = fields(it, &[]),
            Entry::Hunt(hunt) => kills.push((hunt.id, hunt.kills[slot])),
            _ => {}
        }
    }
    history.reverse();
    let first = json!({
        "warrior": slot,
        "record": saved.record_number(warrior),
        "frontier": warrior.record,
    });
    let last = json!({
        "wounds": warrior.wounds_as_amount(),
        "gold_parts": warrior.gold_parts(),
        "sack": items(entries, |item| item.sacks[slot]),
        "kills_by_monster": counts(kills.into_iter()),
        "operation": operation,
        "history": history,
    });
    let own = fields(
        warrior,
        &[
            "record",
            "cleared",
            "fight",
            "work",
            "spent",
            "wounds",
            "wound_unit",
            "modifiers",
            "numbers",
        ],
    );
    let [modifiers, numbers] = ["modifiers", "numbers"].map(|name| json!(warrior)[name].take());
    [own, modifiers, numbers, growth::warrior(slot, entries), last].into_iter().fold(first, merged)
}

fn receipt(saved: &ReceiptEntry, entries: &[Entry<'_>]) -> Value {
    let slot = saved.slot.index();
    let items = items(entries, |item| item.receipts[slot]);
    let mut receipt = Receipt::default();
    (receipt.number, receipt.at_ms, receipt.tag) = (saved.number.0, saved.at_ms.0, saved.tag);
    (receipt.for_host, receipt.gold) = (saved.for_host, saved.gold);
    let counts = items.as_object().into_iter().flat_map(|items| items.values());
    receipt.drops = counts.filter_map(Value::as_u64).fold(0, u64::saturating_add);
    merged(json!({ "warrior": slot }), json::receipt(&receipt, items))
}
