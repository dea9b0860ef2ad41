//! Validators, and the built-in ones. They only read, and all of them run.

use super::assembly::send_out;
use super::limits::*;
use super::loot::Weights;
use super::manifest::Head;
use super::reason::{Found, within};
use super::{
    BagGrid, CatalogueKind as Kind, LaunchError, LaunchReason as Why, Loadout, Manifest, Order,
    Reasons, Weapon,
};
use crate::Content;
use crate::battle::{Fighter, Gear, KingdomView, Refusal};
use crate::content::catalogue::{SOCKETS, at};
use crate::content::schema::ITEMS;

/// A check on an operation, made before anything is paid.
pub trait Validator {
    /// Adds each of its reasons against the draft.
    fn validate(&self, draft: &Draft<'_>, reasons: &mut Reasons);
}

impl<F: Fn(&Draft<'_>, &mut Reasons)> Validator for F {
    fn validate(&self, draft: &Draft<'_>, reasons: &mut Reasons) {
        self(draft, reasons);
    }
}

/// What a validator may read.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Draft<'a> {
    /// What the player chose.
    pub order: &'a Order<'a>,
    /// What has been gathered. Its context `character` has the warrior, settled to now.
    pub manifest: Manifest<'a>,
    /// The kingdom, as of its last settlement.
    pub kingdom: &'a KingdomView,
    /// Its content.
    pub content: &'a Content<'a>,
}

/// What the built-in validators read.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub order: &'a Order<'a>,
    pub manifest: Manifest<'a>,
    pub kingdom: &'a KingdomView,
    pub content: &'a Content<'a>,
    pub fighter: &'a Fighter,
    pub head: &'a Head<'a>,
}

pub(super) fn built_in(draft: &Inputs<'_>, reasons: &mut Reasons) {
    selection(draft, reasons);
    equipment(draft, reasons);
    inventory(draft, reasons);
    loot(draft, reasons);
    assembly(draft, reasons);
}

fn selection(&Inputs { order, content, kingdom, .. }: &Inputs<'_>, reasons: &mut Reasons) {
    if content.catalogue_row(Kind::Scale, order.scale).is_none() {
        reasons.add(Why::UnknownScale, order.scale);
    }
    if let Err(refusal) = kingdom.state.dungeon_row(content, order.region) {
        reasons.add(refusal, order.region);
    }
    if content.catalogue_row(Kind::Difficulty, order.difficulty).is_none() {
        reasons.add(Why::UnknownDifficulty, order.difficulty);
    }
    for (earlier, penalty) in
        reasons.within("penalties", order.penalties, MAX_PENALTIES).iter().enumerate()
    {
        if content.catalogue_row(Kind::Penalty, penalty).is_none() {
            reasons.add(Why::UnknownPenalty, penalty);
        } else if order.penalties.iter().take(earlier).any(|other| other == penalty) {
            reasons.add(Why::PenaltyRepeated, penalty);
        }
    }
    reasons.within("consumables", order.consumables, MAX_CONSUMABLES);
}

/// What is prepared must be sound even where it stays behind, since he returns to it.
fn equipment(&Inputs { order, content, .. }: &Inputs<'_>, reasons: &mut Reasons) {
    let found = &mut |why, subject: &str, amounts| reasons.add_amounts(why, subject, amounts);
    loadout_faults(content, &order.loadout, order.weapon_slot, found);
    if let Some(weapon) = order.swapped_in() {
        weapon_faults(content, &weapon, found);
    }
    if order.armour_worn() != order.loadout.armour {
        armour_faults(content, order.armour_worn(), found);
    }
}

impl Loadout<'_> {
    /// What it comes to with one slot's weapon in hand, for [`Kingdom::equip`](crate::Kingdom::equip)
    /// at the hub.
    pub fn gear<'c>(
        &self,
        content: &Content<'c>,
        weapon_slot: usize,
    ) -> Result<Gear<'c>, LaunchError> {
        let mut is_sound = true;
        loadout_faults(content, self, weapon_slot, &mut |_, _, _| is_sound = false);
        let gear = self.weapon(weapon_slot).gear(content, self.armour);
        if is_sound { Ok(gear) } else { Err(LaunchError::BadLoadout) }
    }
}

fn loadout_faults(
    content: &Content<'_>,
    loadout: &Loadout<'_>,
    weapon_slot: usize,
    found: Found<'_, Why>,
) {
    if weapon_slot >= MAX_WEAPONS {
        found(Why::NoSuchWeaponSlot, "weapon_slot", [0, MAX_WEAPONS as u64]);
    }
    for weapon in within("weapons", loadout.weapons, MAX_WEAPONS, found) {
        weapon_faults(content, weapon, found);
    }
    armour_faults(content, loadout.armour, found);
}

fn armour_faults(content: &Content<'_>, armour: &str, found: Found<'_, Why>) {
    if !armour.is_empty() && content.catalogue_row(Kind::Armour, armour).is_none() {
        found(Why::UnknownArmour, armour, [0; 2]);
    }
}

fn weapon_faults(content: &Content<'_>, weapon: &Weapon<'_>, found: Found<'_, Why>) {
    let row = content.catalogue_row(Kind::Weapon, weapon.id);
    if row.is_none() && *weapon != Weapon::default() {
        found(Why::UnknownWeapon, weapon.id, [0; 2]);
    }

    let parts = within("parts", weapon.parts, MAX_PARTS, found);
    for (earlier, fitting) in parts.iter().enumerate() {
        let socket = content.rows(&SOCKETS).find(fitting.socket);
        let why = match content.catalogue_row(Kind::Part, fitting.part) {
            None => Why::UnknownPart,
            Some(part) if part.reference(at::PART_SOCKET) != socket => Why::WrongSocket,
            _ if row.is_some_and(|row| {
                row.references(at::WEAPON_SOCKETS).all(|own| Some(own) != socket)
            }) =>
            {
                Why::MissingSocket
            }
            _ if parts.iter().take(earlier).any(|it| it.socket == fitting.socket) => {
                Why::SocketTaken
            }
            _ => continue,
        };
        found(why, fitting.part, [0; 2]);
    }

    let mut module_cost = 0;
    for module in within("modules", weapon.modules, MAX_MODULES, found) {
        match content.catalogue_row(Kind::Module, module) {
            Some(module) => module_cost += module.number(at::MODULE_COST),
            None => found(Why::UnknownModule, module, [0; 2]),
        }
    }

    let Some(row) = row else { return };
    for (why, needed, column) in [
        (Why::ModulesOverCapacity, module_cost, at::WEAPON_MODULE_CAPACITY),
        (Why::OverUpgraded, weapon.upgrade.into(), at::WEAPON_MAX_UPGRADE),
    ] {
        if needed > row.number(column) {
            found(why, weapon.id, [needed, row.number(column)]);
        }
    }
}

fn inventory(&Inputs { order, content, .. }: &Inputs<'_>, reasons: &mut Reasons) {
    bag_faults(content, &order.loadout.bag, reasons);
    if let Some(bag) = order.bag.filter(|bag| *bag != order.loadout.bag) {
        bag_faults(content, &bag, reasons);
    }
}

/// The cells from the first bounds up to the second, across and down.
struct Area([u64; 2], [u64; 2]);

impl Area {
    fn overlaps(&self, &Self([left, top], [right, bottom]): &Self) -> bool {
        let Self([own_left, own_top], [own_right, own_bottom]) = *self;
        left < own_right && own_left < right && top < own_bottom && own_top < bottom
    }
}

fn bag_faults(content: &Content<'_>, bag: &BagGrid<'_>, reasons: &mut Reasons) {
    let row = content.catalogue_row(Kind::Bag, bag.id);
    if row.is_none() && *bag != BagGrid::default() {
        reasons.add(Why::UnknownBag, bag.id);
    }
    let mut taken = heapless::Vec::<Area, MAX_PLACEMENTS>::new();
    for placement in reasons.within("placements", bag.placements, MAX_PLACEMENTS) {
        let Some(item) = content.rows(&ITEMS).find(placement.item) else {
            reasons.add(Refusal::UnknownItem, placement.item);
            continue;
        };
        let [width, height] = content.shape(item);
        let (width, height) = if placement.rotated { (height, width) } else { (width, height) };
        let (left, top) = (u64::from(placement.x), u64::from(placement.y));
        let (right, bottom) = (left + width, top + height);
        if row.is_some_and(|it| {
            right > it.number(at::BAG_WIDTH) || bottom > it.number(at::BAG_HEIGHT)
        }) {
            reasons.add(Why::OutsideBag, placement.item);
        }
        let area = Area([left, top], [right, bottom]);
        if taken.iter().any(|other| other.overlaps(&area)) {
            reasons.add(Why::BagOverlap, placement.item);
        }
        // The loop takes no more placements than the list has room for.
        let _ = taken.push(area);
    }
}

/// A loot value of 0 is met by a contract with no lines.
fn loot(
    &Inputs { order, manifest, kingdom, content, head, .. }: &Inputs<'_>,
    reasons: &mut Reasons,
) {
    let value = head.loot_value;
    let allotted: u64 = manifest.loot().map(|share| share.value).sum();
    if let (Ok(dungeon), true) =
        (kingdom.state.dungeon_row(content, order.region), value != allotted)
    {
        let mut weights = Weights::NONE;
        let least = weights.weigh(content, dungeon).item_count();
        reasons.add_amounts(Why::LootNotAllotted, order.scale, [least, value]);
    }
}

fn assembly(
    &Inputs { order, manifest, kingdom, content, fighter, head }: &Inputs<'_>,
    reasons: &mut Reasons,
) {
    let found = &mut |why, subject: &str, amounts| reasons.add_amounts(why, subject, amounts);
    match kingdom.state.warrior(content, order.slot) {
        Ok(warrior) => {
            send_out(kingdom, content, (head, &manifest), (warrior, &mut { *fighter }), found)
        }
        Err(refusal) => found(refusal, "warrior", [0; 2]),
    }
}
