//! What a launch asks of the kingdom, tried on a copy of the warrior.
//!
//! Preflight lists the refusals that it meets here; payment and assembly stop at the first. So the
//! two cannot disagree.

use super::limits::MAX_SERVINGS;
use super::manifest::{Basis, Head};
use super::reason::Found;
use super::{LaunchReason, Loadout, Manifest};
use crate::battle::amount::in_range;
use crate::battle::fighter::Fighter;
use crate::battle::goods::Items;
use crate::battle::settlement::Settlement;
use crate::battle::warrior::Warrior;
use crate::battle::{Refusal, Stack, Tally};
use crate::content::schema::ITEMS;
use crate::hash::Hasher;
use crate::limits::MAX_AMOUNT;
use crate::{Content, Kingdom};

/// A warrior as settling him at `now_ms` would leave him.
#[inline(never)]
pub(super) fn settled_copy(
    kingdom: &Kingdom,
    content: &Content<'_>,
    now_ms: u64,
    warrior: &Warrior,
) -> Result<Fighter, Refusal> {
    in_range(now_ms)?;
    let (mut copy, mut loot) = (warrior.clone(), Items::NONE);
    let gap_ms = kingdom.clock_ms.max(now_ms) - copy.fighter.clock_ms;
    let (seed, waivers, loot) = (kingdom.seed, kingdom.waivers, &mut loot);
    Settlement { content, seed, waivers, loot }.play(&mut copy, gap_ms, &mut Tally::default());
    Ok(copy.fighter)
}

/// Equips, feeds and dispatches the settled copy of `warrior`, going on after each refusal.
#[inline(never)]
pub(super) fn send_out(
    kingdom: &Kingdom,
    content: &Content<'_>,
    (head, manifest): (&Head<'_>, &Manifest<'_>),
    (warrior, fighter): (&Warrior, &mut Fighter),
    found: Found<'_, Refusal>,
) {
    if warrior.operation.is_under_way() {
        found(Refusal::InOperation, "warrior", [0; 2]);
    }
    if warrior.launches == u32::MAX {
        found(Refusal::OutOfRange, "warrior", [0; 2]);
    }
    match head.gear().resolve(content) {
        Ok(equipment) => fighter.equipment = equipment,
        Err(refusal) => found(refusal, "gear", [0; 2]),
    }
    fighter.refit(content);
    for stack in manifest.consumables() {
        if let Err(refusal) = feed(content, fighter, stack) {
            found(refusal, stack.item, [0; 2]);
        }
    }

    // The region's own validator reports an unknown one, even where there is no warrior to try.
    let Ok(dungeon) = kingdom.dungeon_row(content, head.region) else { return };
    // Admission names only the first obstacle, so it is asked about each with the other removed.
    // It is asked even if he is there already: he may be standing at a gate that has closed.
    let by_record = [content.stage_range(dungeon).start.into(), fighter.record.into()];
    let by_level = [content.gate_level(dungeon).into(), fighter.level.into()];
    for (probe, amounts) in [
        (Fighter { level: u32::MAX, ..*fighter }, by_record),
        (Fighter { record: u16::MAX, ..*fighter }, by_level),
    ] {
        if let Err(refusal) = probe.admission(content, kingdom.waivers, dungeon) {
            found(refusal, head.region, amounts);
        }
    }
    // Its only refusals are those of admission.
    let _ = fighter.dispatch(content, kingdom.waivers, dungeon);
}

fn feed(content: &Content<'_>, fighter: &mut Fighter, stack: Stack<'_>) -> Result<(), Refusal> {
    let food = content.food(Items::row(content, stack.item)?).ok_or(Refusal::NotFood)?;
    if !(1..=MAX_SERVINGS).contains(&stack.count) {
        return Err(Refusal::OutOfRange);
    }
    (0..stack.count).try_for_each(|_| fighter.eat(food))
}

/// What the wallet and the bag lack of the price. An item may be in more than one stack.
#[inline(never)]
pub(super) fn shortfalls(
    kingdom: &Kingdom,
    content: &Content<'_>,
    credits: u64,
    manifest: &Manifest<'_>,
    found: Found<'_, LaunchReason>,
) {
    let owned = &kingdom.owned;
    if credits > owned.gold {
        found(LaunchReason::NotEnoughCredits, "credits", [credits, owned.gold]);
    }
    let mut due = Items::NONE;
    for stack in manifest.consumables() {
        if let Ok(item) = Items::row(content, stack.item) {
            due.add(item, stack.count.min(MAX_AMOUNT));
        }
    }
    for (item, (&due, &owned)) in due.0.iter().zip(&owned.items.0).enumerate() {
        if due > owned {
            let id = content.rows(&ITEMS).id(item);
            found(LaunchReason::NotEnoughConsumables, id, [due, owned]);
        }
    }
}

impl Basis {
    pub(super) fn of(kingdom: &Kingdom, warrior: &Warrior, loadout: &Loadout<'_>) -> Self {
        let worn = warrior.fighter.equipment;
        let element = worn.element.map_or(u64::MAX, u64::from);
        let mut hasher = Hasher::keyed(0, 0);
        loadout.hash_into(hasher.numbers(&[worn.atk_milli, element, worn.recovery_percent.into()]));
        Self {
            content_fingerprint: kingdom.fingerprint,
            // Hashed, because a plan may be shown to the player and the seed foretells his drops.
            warrior_hash: Hasher::keyed(kingdom.seed, warrior.serial.into()).finish(),
            launches: warrior.launches,
            loadout_hash: hasher.finish(),
        }
    }
}
