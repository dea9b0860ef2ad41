//! What a field or an argument means in C#. Flags and enums say so by their types, and ids by their
//! names.

use crate::model::{Field, Function, Parameter, Shape, Struct, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning<'a> {
    /// A count, an amount or a time: `int` or `long`, and never negative.
    Quantity,
    /// Every bit counts, so it keeps its C type.
    Exact,
    /// An `int` in which `SORTIE_NO_SLOT` is -1.
    Slot,
    Flag,
    Enum(&'a str),
    Id(&'static str),
    Text,
    /// Hand-written members stand for it.
    Internal,
}

use Meaning::{Enum, Exact, Flag, Id, Internal, Quantity, Slot, Text};

pub fn meaning<'a>(owner: &Struct, field: &'a Field) -> Meaning<'a> {
    let owner = owner.name.trim_start_matches("Sortie");
    match &field.ty {
        _ if owner == "SelfCareConfig" => Internal,
        Type::Array(element, _) if **element == Type::Char => text_meaning(owner, &field.name),
        ty => typed_meaning(owner, &field.name, ty),
    }
}

/// An argument called `id` is that of the struct which the call writes.
pub fn argument_meaning<'a>(function: &Function, parameter: &'a Parameter) -> Meaning<'a> {
    let written = function.parameters.iter().find_map(|other| match &other.ty {
        Type::Named(name) if other.written => name.strip_prefix("Sortie"),
        _ => None,
    });
    if parameter.shape == Shape::Text || parameter.ty == Type::Named("SortieId".into()) {
        text_meaning(written.unwrap_or_default(), &parameter.name)
    } else {
        typed_meaning("", &parameter.name, &parameter.ty)
    }
}

fn typed_meaning<'a>(owner: &str, name: &str, ty: &'a Type) -> Meaning<'a> {
    match (ty, owner, name) {
        (Type::Flag, ..) => Flag,
        (Type::Enum(name), ..) => Enum(name),
        (_, "Monster", "loot") => Id("ItemId"),
        (_, _, "sockets" | "modules" | "penalties") => Id("CatalogueId"),
        (_, "Chance", "ways" | "outcomes")
        | (
            _,
            _,
            "tag" | "seed" | "fingerprint" | "digest" | "id" | "volley_id" | "item" | "graphic",
        ) => Exact,
        (_, "SessionHost", "ticks_ms") => Exact,
        (_, _, "slot") => Slot,
        _ => Quantity,
    }
}

fn text_meaning(owner: &str, field: &str) -> Meaning<'static> {
    match (owner, field) {
        ("Dungeon", "id")
        | (_, "dungeon" | "dungeons" | "after" | "needs_dungeon" | "conquered" | "region") => {
            Id("DungeonId")
        }
        ("Monster", "id") | (_, "monster") => Id("MonsterId"),
        ("Item", "id") | (_, "item") => Id("ItemId"),
        (_, "element" | "attacker" | "defender") => Id("ElementId"),
        ("CatalogueEntry" | "Penalty" | "Weapon" | "BagGrid", "id")
        | (_, "scale" | "difficulty" | "socket" | "part" | "weapon" | "armour") => {
            Id("CatalogueId")
        }
        _ => Text,
    }
}
