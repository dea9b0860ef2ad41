//! The built-in contributors: who goes, what he carries, and what he consumes.

use super::context::ContextWriter;
use super::limits::{MAX_CONSUMABLES, MAX_MODULES, MAX_PARTS, MAX_PLACEMENTS, MAX_WEAPONS};
use super::tape::{clipped, clipped_id};
use super::{Contributor, Order, Setting, Terms, Value};
use crate::Content;
use crate::battle::Fighter;
use crate::content::is_id;
use crate::limits::MAX_ID_BYTES;

#[derive(Clone, Copy)]
pub(super) enum Topic {
    Character,
    Loadout,
    Utility,
}

/// Each one's id, which is also its context key.
pub(super) const BUILT_IN: [(&str, Topic); 3] =
    [("character", Topic::Character), ("loadout", Topic::Loadout), ("utility", Topic::Utility)];

pub(super) struct BuiltIn<'a> {
    pub id: &'static str,
    pub topic: Topic,
    pub revision: &'a str,
    pub fighter: &'a Fighter,
}

impl Contributor for BuiltIn<'_> {
    fn revision(&self) -> &str {
        self.revision
    }

    fn contribute(&self, setting: &mut Setting<'_>) -> Terms<'_> {
        match self.topic {
            Topic::Character => character(setting.content, self.fighter, &mut setting.context),
            Topic::Loadout => loadout(setting.order, &mut setting.context),
            Topic::Utility => utility(setting.order, &mut setting.context),
        }
        Terms::new(self.id, self.id, 0)
    }
}

/// None is empty text. What is no id is a validator's to report, and not a fault of the context.
fn id(id: &str) -> Value<'_> {
    if is_id(id.as_bytes()) { Value::Id(id) } else { Value::Text(clipped(id, MAX_ID_BYTES)) }
}

fn integer(number: impl TryInto<i64>) -> Value<'static> {
    Value::Integer(number.try_into().unwrap_or(i64::MAX))
}

fn character(content: &Content<'_>, fighter: &Fighter, context: &mut ContextWriter<'_>) {
    context.put_unchecked(0, "level", integer(fighter.level));
    context.put_unchecked(0, "record", integer(content.number_of(fighter.record)));
    context.put_unchecked(0, "max_health", integer(fighter.max_health));
    context.put_unchecked(0, "wounds", integer(fighter.wounds_as_amount(fighter.wounds)));
    context.put_unchecked(0, "is_down", Value::Flag(fighter.is_down()));
}

/// The loadout as it is during the operation.
fn loadout(order: &Order<'_>, context: &mut ContextWriter<'_>) {
    context.put_unchecked(0, "weapon_slot", integer(order.weapon_slot));
    context.put_unchecked(0, "weapons", Value::List);
    let slots = order.loadout.weapons.len().max(order.weapon_slot.saturating_add(1));
    for weapon in (0..slots.min(MAX_WEAPONS)).map(|slot| order.weapon_in(slot)) {
        context.put_unchecked(1, "", Value::Map);
        context.put_unchecked(2, "id", id(weapon.id));
        context.put_unchecked(2, "upgrade", integer(weapon.upgrade));
        context.put_unchecked(2, "parts", Value::Map);
        for fitting in weapon.parts.iter().take(MAX_PARTS) {
            context.put_unchecked(3, clipped_id(fitting.socket), id(fitting.part));
        }
        context.put_unchecked(2, "modules", Value::List);
        for module in weapon.modules.iter().take(MAX_MODULES) {
            context.put_unchecked(3, "", id(module));
        }
    }
    context.put_unchecked(0, "armour", id(order.armour_worn()));

    let bag = order.bag.unwrap_or(order.loadout.bag);
    context.put_unchecked(0, "bag", Value::Map);
    context.put_unchecked(1, "id", id(bag.id));
    context.put_unchecked(1, "placements", Value::List);
    for placement in bag.placements.iter().take(MAX_PLACEMENTS) {
        context.put_unchecked(2, "", Value::Map);
        context.put_unchecked(3, "item", id(placement.item));
        context.put_unchecked(3, "x", integer(placement.x));
        context.put_unchecked(3, "y", integer(placement.y));
        context.put_unchecked(3, "rotated", Value::Flag(placement.rotated));
    }
}

fn utility(order: &Order<'_>, context: &mut ContextWriter<'_>) {
    context.put_unchecked(0, "consumables", Value::List);
    for stack in order.consumables.iter().take(MAX_CONSUMABLES) {
        context.put_unchecked(1, "", Value::Map);
        context.put_unchecked(2, "item", id(stack.item));
        context.put_unchecked(2, "count", integer(stack.count));
    }
}
