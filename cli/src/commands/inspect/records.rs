//! A save's records, gathered into one JSON object.

use serde_json::{Value, json};
use sortie_core::battle::Receipt;
use sortie_core::save::Saved;
use sortie_core::save::record::{Amount, Id, ItemRecord, ReceiptRecord, Record, WarriorRecord};

use crate::json::{self, merged};

pub fn describe(saved: &Saved<'_>, size: usize) -> Value {
    let records: Vec<_> = saved.records().collect();
    let (mut waivers, mut warriors, mut receipts) = (Vec::new(), Vec::new(), Vec::new());
    for record in &records {
        match record {
            Record::Dungeon(dungeon) if dungeon.waived => waivers.push(dungeon.id.0),
            Record::Warrior(saved_warrior) => {
                warriors.push(warrior(saved, saved_warrior, &records))
            }
            Record::Receipt(saved_receipt) => receipts.push(receipt(saved_receipt, &records)),
            _ => {}
        }
    }
    let info = saved.info;
    json!({
        "format": info.format,
        "bytes": size,
        "revision": info.revision,
        "fingerprint": json::hash(info.fingerprint),
        "seed": info.seed,
        "clock_ms": info.clock_ms,
        "gold": info.gold,
        "gold_earned": info.gold_earned,
        "stages_cleared": info.stages_cleared,
        "bag": items(&records, |item| item.bag),
        "kept": items(&records, |item| Amount(if item.kept { item.total() } else { 0 })),
        "waivers": waivers,
        "warriors": warriors,
        "receipts": receipts,
        "unseen": json::unseen(&saved.unseen(), items(&records, |item| item.unseen)),
        "ledger": json::ledger(&saved.ledger()),
    })
}

fn counts<'a>(counts: impl Iterator<Item = (Id<'a>, Amount)>) -> Value {
    counts.filter(|(_, count)| count.0 > 0).map(|(id, count)| (id.0, count.0)).collect()
}

fn items(records: &[Record<'_>], count: impl Fn(&ItemRecord<'_>) -> Amount) -> Value {
    counts(records.iter().filter_map(|record| match record {
        Record::Item(item) => Some((item.id, count(item))),
        _ => None,
    }))
}

/// A record's own fields, which are as frozen as the format.
fn fields(record: &impl serde::Serialize, hidden: &[&str]) -> Value {
    let mut fields = json!(record);
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|name, _| name != "slot" && !hidden.contains(&name.as_str()));
    }
    fields
}

fn warrior(saved: &Saved<'_>, warrior: &WarriorRecord<'_>, records: &[Record<'_>]) -> Value {
    let slot = warrior.slot.index();
    let (mut history, mut operation, mut kills) = (Vec::new(), Value::Null, Vec::new());
    for record in records.iter().rev() {
        match record {
            Record::Victory(line) if line.slot.index() == slot => {
                history.push(merged(json!({ "kind": "victory" }), fields(line, &[])));
            }
            Record::Defeat(line) if line.slot.index() == slot => {
                history.push(merged(json!({ "kind": "defeat" }), fields(line, &[])));
            }
            Record::Operation(it) if it.slot.index() == slot => operation = fields(it, &[]),
            Record::Monster(monster) => kills.push((monster.id, monster.kills[slot])),
            _ => {}
        }
    }
    let first = json!({
        "warrior": slot,
        "record": saved.stage_number(warrior.record),
        "frontier": warrior.record,
    });
    let last = json!({
        "sack": items(records, |item| item.sacks[slot]),
        "kills_by_monster": counts(kills.into_iter().rev()),
        "operation": operation,
        "history": history,
    });
    merged(merged(first, fields(warrior, &["record", "fight", "work", "spent"])), last)
}

fn receipt(saved: &ReceiptRecord, records: &[Record<'_>]) -> Value {
    let slot = saved.slot.index();
    let items = items(records, |item| item.receipts[slot]);
    let mut receipt = Receipt::default();
    (receipt.number, receipt.at_ms, receipt.tag) = (saved.number.0, saved.at_ms.0, saved.tag);
    (receipt.for_host, receipt.gold) = (saved.for_host, saved.gold.0);
    let counts = items.as_object().into_iter().flat_map(|items| items.values());
    receipt.drops = counts.filter_map(Value::as_u64).fold(0, u64::saturating_add);
    merged(json!({ "warrior": slot }), json::receipt(&receipt, items))
}
