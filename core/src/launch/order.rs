//! What the player has prepared and chosen, and the equipment policy that joins the two.

use serde::Serialize;

use super::CatalogueKind as Kind;
use super::limits::{MAX_MODULES, MAX_PARTS, MAX_WEAPONS};
use super::tape::Tape;
use crate::Content;
use crate::battle::{Gear, Stack};
use crate::content::catalogue::at;
use crate::hash::Hasher;

/// A part in a socket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Fitting<'a> {
    /// The socket's id.
    pub socket: &'a str,
    /// The part's id.
    pub part: &'a str,
}

impl<'a> Fitting<'a> {
    /// `part` in `socket`.
    pub const fn new(socket: &'a str, part: &'a str) -> Self {
        Self { socket, part }
    }
}

/// A weapon slot. The default is an empty one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Weapon<'a> {
    /// The weapon's id, or empty.
    pub id: &'a str,
    /// How often it has been upgraded.
    pub upgrade: u32,
    /// Its parts.
    pub parts: &'a [Fitting<'a>],
    /// The ids of its modules. One may come up more than once.
    pub modules: &'a [&'a str],
}

impl<'a> Weapon<'a> {
    /// A weapon in its initial state.
    pub const fn new(id: &'a str) -> Self {
        Self::customised(id, 0, &[], &[])
    }

    /// A weapon with these upgrades, parts and modules.
    pub const fn customised(
        id: &'a str,
        upgrade: u32,
        parts: &'a [Fitting<'a>],
        modules: &'a [&'a str],
    ) -> Self {
        Self { id, upgrade, parts, modules }
    }

    /// What the catalogue does not know counts for nothing; the validators name it.
    pub(super) fn gear<'c>(&self, content: &Content<'c>, armour: &str) -> Gear<'c> {
        let number = |kind, id, at| content.catalogue_row(kind, id).map_or(0, |row| row.number(at));
        let mut gear = Gear::new(0, None, number(Kind::Armour, armour, at::ARMOUR_RECOVERY) as u32);
        if let Some(row) = content.catalogue_row(Kind::Weapon, self.id) {
            let upgrade = row.number(at::WEAPON_MAX_UPGRADE).min(self.upgrade.into());
            gear.element = content.element_id(row.reference(at::WEAPON_ELEMENT));
            gear.atk_milli = row.number(at::ATK) + upgrade * row.number(at::WEAPON_UPGRADE_ATK);
            let parts = self.parts.iter().take(MAX_PARTS).map(|it| (Kind::Part, it.part));
            let modules = self.modules.iter().take(MAX_MODULES).map(|&id| (Kind::Module, id));
            for (kind, id) in parts.chain(modules) {
                gear.atk_milli += number(kind, id, at::ATK);
            }
        }
        gear
    }
}

/// An item in a bag grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Placement<'a> {
    /// The item's id.
    pub item: &'a str,
    /// Its leftmost column, from 0.
    pub x: u32,
    /// Its top row, from 0.
    pub y: u32,
    /// Whether its width and height are swapped.
    pub rotated: bool,
}

impl<'a> Placement<'a> {
    /// `item` with its top left corner at `x`, `y`.
    pub const fn new(item: &'a str, x: u32, y: u32, rotated: bool) -> Self {
        Self { item, x, y, rotated }
    }
}

/// A bag and how it is packed. The default is no bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct BagGrid<'a> {
    /// The bag's id, or empty.
    pub id: &'a str,
    /// What lies in it.
    pub placements: &'a [Placement<'a>],
}

impl<'a> BagGrid<'a> {
    /// The bag `id`, packed like this.
    pub const fn new(id: &'a str, placements: &'a [Placement<'a>]) -> Self {
        Self { id, placements }
    }
}

/// What is prepared at the hub. It is the host's data, and Sortie never changes it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Loadout<'a> {
    /// The weapon slots. Those past the end are empty.
    pub weapons: &'a [Weapon<'a>],
    /// The armour's id, or empty.
    pub armour: &'a str,
    /// The bag.
    pub bag: BagGrid<'a>,
}

impl<'a> Loadout<'a> {
    /// A loadout of these three.
    pub const fn new(weapons: &'a [Weapon<'a>], armour: &'a str, bag: BagGrid<'a>) -> Self {
        Self { weapons, armour, bag }
    }

    pub(super) fn weapon(&self, slot: usize) -> Weapon<'a> {
        self.weapons.get(slot).copied().unwrap_or_default()
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        let mut batch = Batch { hasher, tape: Tape::EMPTY };
        batch.add(&(self.weapons.len().max(MAX_WEAPONS), self.armour, self.bag.id));
        for Weapon { id, upgrade, parts, modules } in (0..MAX_WEAPONS).map(|at| self.weapon(at)) {
            batch.add(&(id, upgrade, parts.len(), modules.len()));
            parts.iter().for_each(|fitting| batch.add(&(fitting.socket, fitting.part)));
            modules.iter().for_each(|module| batch.add(module));
        }
        for &Placement { item, x, y, rotated } in self.bag.placements {
            batch.add(&(item, x, y, rotated));
        }
        batch.flush();
    }
}

/// Hashes pieces many at a time, since each call on the hasher costs as much as fifty bytes.
struct Batch<'a> {
    hasher: &'a mut Hasher,
    tape: Tape<256>,
}

impl Batch<'_> {
    fn add(&mut self, piece: &impl Serialize) {
        if !self.tape.push(piece) {
            // A piece that does not fit even now holds no ids. The flush alone changes the hash.
            self.flush();
            self.tape.push(piece);
        }
    }

    fn flush(&mut self) {
        self.hasher.bytes(self.tape.bytes());
        self.tape.clear();
    }
}

/// Everything that the player chose on the briefing screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Order<'a> {
    /// The warrior who goes.
    pub slot: usize,
    /// The scale's id.
    pub scale: &'a str,
    /// The dungeon's id.
    pub region: &'a str,
    /// The difficulty's id.
    pub difficulty: &'a str,
    /// The ids of the penalties.
    pub penalties: &'a [&'a str],
    /// Foods from the kingdom's bag, which he eats in this order as he leaves.
    pub consumables: &'a [Stack<'a>],
    /// What is prepared at the hub.
    pub loadout: Loadout<'a>,
    /// The weapon slot that he fights with.
    pub weapon_slot: usize,
    /// The weapon for that slot. Any but the prepared one comes in its initial state.
    pub weapon: Option<&'a str>,
    /// An armour for this operation, in place of the prepared one.
    pub armour: Option<&'a str>,
    /// A bag for this operation, in place of the prepared one.
    pub bag: Option<BagGrid<'a>>,
}

impl<'a> Order<'a> {
    /// An order with no penalties, consumables or equipment. Set those fields afterwards.
    pub fn new(slot: usize, scale: &'a str, region: &'a str, difficulty: &'a str) -> Self {
        Self { slot, scale, region, difficulty, ..Self::default() }
    }

    /// The chosen weapon, unless it is the one prepared in its slot.
    pub(super) fn swapped_in(&self) -> Option<Weapon<'a>> {
        self.weapon.filter(|&id| id != self.loadout.weapon(self.weapon_slot).id).map(Weapon::new)
    }

    /// What a slot holds during the operation.
    pub(super) fn weapon_in(&self, slot: usize) -> Weapon<'a> {
        self.swapped_in().filter(|_| slot == self.weapon_slot).unwrap_or(self.loadout.weapon(slot))
    }

    pub(super) fn armour_worn(&self) -> &'a str {
        self.armour.unwrap_or(self.loadout.armour)
    }
}
