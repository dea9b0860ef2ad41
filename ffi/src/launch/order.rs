//! What the player has prepared and chosen, and lending it to the core.

use sortie_core::battle::Stack;
use sortie_core::launch::{BagGrid, Fitting, Loadout, Order, Placement, Weapon};

use super::{
    SORTIE_LAUNCH_MAX_CONSUMABLES, SORTIE_LAUNCH_MAX_MODULES, SORTIE_LAUNCH_MAX_PARTS,
    SORTIE_LAUNCH_MAX_PENALTIES, SORTIE_LAUNCH_MAX_PLACEMENTS, SORTIE_LAUNCH_MAX_WEAPONS,
};
use crate::battle::{SortieGear, SortieStack};
use crate::boundary::{Output, input, input_flag};
use crate::content::{self, SortieContent, SortieId};
use crate::enums::SortieFlag;
use crate::id::field_id;
use crate::kinds::*;
use crate::status::{CallError, Failure, SortieStatus, call};

/// A part in a socket.
/// @new socket part
#[repr(C)]
pub struct SortieFitting {
    /// The socket's id.
    pub socket: SortieCatalogueId,
    /// The part's id.
    pub part: SortieCatalogueId,
}

/// A weapon slot. All zeros is an empty one.
/// @new id
#[repr(C)]
pub struct SortieWeapon {
    /// The weapon's id.
    pub id: SortieCatalogueId,
    /// Its parts.
    pub parts: [SortieFitting; SORTIE_LAUNCH_MAX_PARTS],
    /// Its modules. One may come up more than once.
    /// @id catalogue
    pub modules: [SortieId; SORTIE_LAUNCH_MAX_MODULES],
    /// How many parts it has.
    pub part_count: u32,
    /// How many modules it has.
    pub module_count: u32,
    /// How often it has been upgraded.
    pub upgrade: u32,
}

/// An item in a bag grid.
/// @new item x y
#[repr(C)]
pub struct SortiePlacement {
    /// The item's id.
    pub item: SortieItemId,
    /// Its leftmost column, from 0.
    pub x: u32,
    /// Its top row, from 0.
    pub y: u32,
    /// Whether its width and height are swapped.
    pub rotated: SortieFlag,
}

/// A bag and how it is packed. All zeros is no bag.
/// @new id
#[repr(C)]
pub struct SortieBagGrid {
    /// The bag's id.
    pub id: SortieCatalogueId,
    /// What lies in it.
    pub placements: [SortiePlacement; SORTIE_LAUNCH_MAX_PLACEMENTS],
    /// How many things lie in it.
    pub placement_count: u32,
    /// Ignored.
    pub padding: u32,
}

/// What is prepared at the hub. It is the host's data, and Sortie never changes it.
///
/// Here and in an order, a count may be larger than its array. Nothing past the array is read, and
/// preflight gives the reason "over_capacity".
#[repr(C)]
pub struct SortieLoadout {
    /// The weapon slots.
    pub weapons: [SortieWeapon; SORTIE_LAUNCH_MAX_WEAPONS],
    /// The armour's id, or empty.
    pub armour: SortieCatalogueId,
    /// The bag.
    pub bag: SortieBagGrid,
    /// How many entries of `weapons` are used. The other slots are empty.
    pub weapon_count: u32,
}

/// Everything that the player chose on the briefing screen.
///
/// In C, zero it, then fill what applies.
#[repr(C)]
pub struct SortieOrder {
    /// The scale's id.
    pub scale: SortieCatalogueId,
    /// The dungeon's id.
    pub region: SortieDungeonId,
    /// The difficulty's id.
    pub difficulty: SortieCatalogueId,
    /// The penalties.
    /// @id catalogue
    pub penalties: [SortieId; SORTIE_LAUNCH_MAX_PENALTIES],
    /// Foods from the kingdom's bag, 1 to 99 a stack, which he eats in this order as he leaves.
    pub consumables: [SortieStack; SORTIE_LAUNCH_MAX_CONSUMABLES],
    /// What is prepared at the hub.
    pub loadout: SortieLoadout,
    /// The weapon for `weapon_slot`, or empty for the prepared one. Any other comes in its initial
    /// state, for this operation only.
    pub weapon: SortieCatalogueId,
    /// If `changes_armour`, the armour for this operation; empty for none.
    pub armour: SortieCatalogueId,
    /// If `changes_bag`, the bag for this operation.
    pub bag: SortieBagGrid,
    /// The warrior who goes.
    pub slot: SortieSlot,
    /// The weapon slot that he fights with.
    pub weapon_slot: u32,
    /// How many penalties there are.
    pub penalty_count: u32,
    /// How many stacks of consumables there are.
    pub consumable_count: u32,
    /// Whether to wear `armour` in place of the prepared one.
    pub changes_armour: SortieFlag,
    /// Whether to carry `bag` in place of the prepared one.
    pub changes_bag: SortieFlag,
}

/// Converts the first `count` of `from` into `room`, which has one place more than `from`. So a
/// count that is too large reaches the core as a list that is too long, and the core names it.
pub(super) fn lend<'a, 'r, From, To>(
    from: &'a [From],
    count: u32,
    room: &'r mut [To],
    mut convert: impl FnMut(&'a From) -> Result<To, CallError>,
) -> Result<&'r [To], CallError> {
    for (to, from) in room.iter_mut().zip(from).take(count as usize) {
        *to = convert(from)?;
    }
    Ok(room.get(..count as usize).unwrap_or(room))
}

type BagRoom<'a> = [Placement<'a>; SORTIE_LAUNCH_MAX_PLACEMENTS + 1];

impl SortieBagGrid {
    fn lend<'a, 'r>(&'a self, room: &'r mut BagRoom<'a>) -> Result<BagGrid<'r>, CallError> {
        let placements = lend(&self.placements, self.placement_count, room, |it| {
            Ok(Placement::new(field_id(&it.item)?, it.x, it.y, input_flag(it.rotated)?))
        })?;
        Ok(BagGrid::new(field_id(&self.id)?, placements))
    }
}

#[derive(Default)]
struct WeaponRoom<'a> {
    parts: [Fitting<'a>; SORTIE_LAUNCH_MAX_PARTS + 1],
    modules: [&'a str; SORTIE_LAUNCH_MAX_MODULES + 1],
}

impl SortieWeapon {
    fn lend<'a, 'r>(&'a self, room: &'r mut WeaponRoom<'a>) -> Result<Weapon<'r>, CallError> {
        let parts = lend(&self.parts, self.part_count, &mut room.parts, |it| {
            Ok(Fitting::new(field_id(&it.socket)?, field_id(&it.part)?))
        })?;
        let modules =
            lend(&self.modules, self.module_count, &mut room.modules, |it| field_id(&it.id))?;
        Ok(Weapon::customised(field_id(&self.id)?, self.upgrade, parts, modules))
    }
}

impl SortieLoadout {
    /// Out of line, so that its lists leave the stack as it returns.
    #[inline(never)]
    pub(super) fn lend<T>(
        &self,
        borrower: impl FnOnce(Loadout<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut rooms: [WeaponRoom<'_>; SORTIE_LAUNCH_MAX_WEAPONS] = Default::default();
        let (mut rooms, mut bag) = (rooms.iter_mut(), BagRoom::default());
        let mut weapons = [Weapon::default(); SORTIE_LAUNCH_MAX_WEAPONS + 1];
        let weapons = lend(&self.weapons, self.weapon_count, &mut weapons, |weapon| {
            weapon.lend(rooms.next().ok_or(CallError::ShortBuffer)?)
        })?;
        borrower(Loadout::new(weapons, field_id(&self.armour)?, self.bag.lend(&mut bag)?))
    }
}

impl SortieOrder {
    pub(super) fn lend(
        &self,
        borrower: impl FnOnce(&Order<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.loadout.lend(|loadout| {
            let mut penalties = [""; SORTIE_LAUNCH_MAX_PENALTIES + 1];
            let mut consumables = [Stack::new("", 0); SORTIE_LAUNCH_MAX_CONSUMABLES + 1];
            let mut bag = BagRoom::default();
            let (scale, region) = (field_id(&self.scale)?, field_id(&self.region)?);
            let mut order =
                Order::new(self.slot as usize, scale, region, field_id(&self.difficulty)?);
            order.penalties =
                lend(&self.penalties, self.penalty_count, &mut penalties, |it| field_id(&it.id))?;
            order.consumables =
                lend(&self.consumables, self.consumable_count, &mut consumables, |it| {
                    Ok(Stack::new(field_id(&it.item)?, it.count))
                })?;
            (order.loadout, order.weapon_slot) = (loadout, self.weapon_slot as usize);
            order.weapon = Some(field_id(&self.weapon)?).filter(|id| !id.is_empty());
            if input_flag(self.changes_armour)? {
                order.armour = Some(field_id(&self.armour)?);
            }
            if input_flag(self.changes_bag)? {
                order.bag = Some(self.bag.lend(&mut bag)?);
            }
            borrower(&order)
        })
    }
}

/// What a loadout comes to with one slot's weapon in hand, for `sortie_equip` at the hub. Refusal:
/// BAD_LOADOUT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_loadout_gear(
    content: *const SortieContent,
    loadout: *const SortieLoadout,
    weapon_slot: u32,
    gear: *mut SortieGear,
) -> SortieStatus {
    call(|| unsafe {
        let (output, content) = (Output::required(gear)?, content::get(content)?);
        let gear = input(loadout)?.lend(|it| Ok(it.gear(&content, weapon_slot as usize)?))?;
        output.write(gear.into());
        Ok(())
    })
}
