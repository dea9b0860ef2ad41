//! What a field means in C#, where its C type cannot say.

use crate::model::{Field, Struct, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A count, an amount or a time: `int` or `long`, and never negative.
    Quantity,
    /// Every bit counts, so it keeps its C type.
    Exact,
    /// An `int` in which `SORTIE_NO_SLOT` is -1.
    Slot,
    Flag,
    Enum(&'static str),
    Id(&'static str),
    Text,
    /// Hand-written members stand for it.
    Internal,
}

use Meaning::{Enum, Exact, Flag, Id, Internal, Quantity, Slot, Text};

pub fn meaning(owner: &Struct, field: &Field) -> Meaning {
    let owner_name = owner.name.trim_start_matches("Sortie");
    if matches!(&field.ty, Type::Array(element, _) if **element == Type::Char) {
        return text_meaning(owner_name, &field.name);
    }
    match (owner_name, field.name.as_str()) {
        ("Monster", "loot") => Id("ItemId"),
        (_, "sockets" | "modules" | "penalties") => Id("CatalogueId"),
        ("Value", "kind") => Enum("ValueKind"),
        ("HistoryLine", "kind") => Enum("HistoryKind"),
        ("Snapshot", "status") => Enum("WarriorStatus"),
        ("Item", "effect") => Enum("Effect"),
        ("Adjustment", "kind") => Enum("AdjustmentKind"),
        ("Chance" | "CheckOutcome", "warnings") => Enum("CheckWarning"),
        ("BombPlace", "phase") => Enum("BombPhase"),
        ("SelfCareSettingInfo", "setting") => Enum("SelfCareSetting"),
        ("SelfCareObservation", "caster") => Enum("SelfCareCaster"),
        ("SelfCareStep", "kind") => Enum("SelfCareStepKind"),
        ("SelfCareConfig", _) => Internal,
        ("SelfCareObservation", _) if follows(owner, field, "caster") => Flag,
        ("Receipt", "for_host")
        | ("Snapshot", "in_operation")
        | ("Placement", "rotated")
        | ("Order", "changes_armour" | "changes_bag")
        | ("Check" | "CheckOutcome", "quiet" | "malformed_dice" | "success")
        | ("SelfCareSettingInfo", "is_switch")
        | ("SelfCareStep", "needs_answer" | "yields") => Flag,
        ("Chance", "ways" | "outcomes")
        | (_, "tag" | "seed" | "fingerprint" | "id" | "volley_id" | "item" | "graphic") => Exact,
        (_, "slot") => Slot,
        _ => Quantity,
    }
}

fn text_meaning(owner: &str, field: &str) -> Meaning {
    match (owner, field) {
        ("Dungeon", "id") | (_, "dungeon" | "conquered" | "region") => Id("DungeonId"),
        ("Monster", "id") | (_, "monster") => Id("MonsterId"),
        ("Item", "id") | (_, "item") => Id("ItemId"),
        (_, "element") => Id("ElementId"),
        ("CatalogueEntry" | "Penalty" | "Weapon" | "BagGrid", "id")
        | (_, "scale" | "difficulty" | "socket" | "part" | "weapon" | "armour") => {
            Id("CatalogueId")
        }
        _ => Text,
    }
}

fn follows(owner: &Struct, field: &Field, name: &str) -> bool {
    owner.fields.iter().any(|other| other.name == name && other.offset < field.offset)
}
