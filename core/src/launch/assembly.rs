//! What a launch asks of the kingdom, tried on a copy of the warrior.
//!
//! Preflight lists the refusals that it meets here; payment and assembly stop at the first. So the
//! two cannot disagree.

use super::limits::{MAX_CONSUMABLES, MAX_SERVINGS};
use super::manifest::{Basis, Head};
use super::reason::Found;
use super::{LaunchReason, Loadout, Manifest};
use crate::Content;
use crate::battle::{Fighter, KingdomView, Refusal, Shelf, Stack, Warrior, add};
use crate::content::schema::{DUNGEONS, ITEMS};
use crate::hash::Hasher;
use crate::limits::MAX_AMOUNT;

/// Equips, feeds and dispatches the settled copy of `warrior`, going on after each refusal.
#[inline(never)]
pub(super) fn send_out(
    kingdom: &KingdomView,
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
    let Ok(dungeon) = kingdom.state.dungeon_row(content, head.region) else { return };
    // Admission names only the first obstacle, so each is asked about. They are asked even if he is
    // there already: he may be standing at a gate that has closed.
    let gates = kingdom.gates(content, head.slot as usize);
    if !fighter.reaches(gates, dungeon) {
        let (subject, needed, cleared) = match content.dungeon_before(dungeon) {
            Some(after) if content.is_side(dungeon) => {
                let (needed, count) = (content.length_of(after), fighter.count_in(gates, after));
                (content.rows(&DUNGEONS).id(after), needed, content.stages_to(after, count.cleared))
            }
            _ => (head.region, content.stages_before(dungeon), content.number_of(fighter.record)),
        };
        found(Refusal::Unreached, subject, [needed.into(), cleared.into()]);
    }
    if !fighter.passes_gate(gates, dungeon) {
        found(
            Refusal::Gated,
            head.region,
            [content.gate_level(dungeon).into(), fighter.level.into()],
        );
    }
    // Its only refusals are those of admission.
    let _ = fighter.dispatch(gates, dungeon);
}

fn feed(content: &Content<'_>, fighter: &mut Fighter, stack: Stack<'_>) -> Result<(), Refusal> {
    let item = content.rows(&ITEMS).find(stack.item).ok_or(Refusal::UnknownItem)?;
    let food = content.food(item).ok_or(Refusal::NotFood)?;
    if !(1..=MAX_SERVINGS).contains(&stack.count) {
        return Err(Refusal::OutOfRange);
    }
    (0..stack.count).try_for_each(|_| fighter.feed(food))
}

/// What the wallet and the bag lack of the price. An item may be in more than one stack.
#[inline(never)]
pub(super) fn shortfalls(
    kingdom: &KingdomView,
    content: &Content<'_>,
    credits: u64,
    manifest: &Manifest<'_>,
    found: Found<'_, LaunchReason>,
) {
    let wallet = kingdom.state.gold.amount();
    if wallet < credits {
        found(LaunchReason::NotEnoughCredits, "credits", [credits, wallet.word()]);
    }
    let items = content.rows(&ITEMS);
    let mut rows = heapless::Vec::<_, MAX_CONSUMABLES>::new();
    for stack in manifest.consumables() {
        // A draft has no more stacks than the list has room for.
        let _ = items.find(stack.item).map(|item| rows.push((item, stack.count)));
    }
    let (stacks, mut previous) = (|| rows.iter().copied(), None);
    while let Some(item) = stacks().map(|(item, _)| item).filter(|&it| Some(it) > previous).min() {
        previous = Some(item);
        let (mut due, owned) = (0, kingdom.store().get(Shelf::Bag, item));
        stacks()
            .filter(|it| it.0 == item)
            .for_each(|(_, count)| add(&mut due, count.min(MAX_AMOUNT)));
        if due > owned {
            found(LaunchReason::NotEnoughConsumables, items.id(item), [due, owned]);
        }
    }
}

impl Basis {
    pub(super) fn of(kingdom: &KingdomView, warrior: &Warrior, loadout: &Loadout<'_>) -> Self {
        let worn = warrior.fighter.equipment;
        let element = worn.element.map_or(u64::MAX, u64::from);
        let mut hasher = Hasher::keyed(0, 0);
        loadout.hash_into(hasher.numbers(&[worn.atk_milli, element, worn.recovery_percent.into()]));
        Self {
            content_fingerprint: kingdom.state.fingerprint,
            // Hashed, because a plan may be shown to the player and the seed foretells his drops.
            warrior_hash: Hasher::keyed(kingdom.state.seed, warrior.serial.into()).finish(),
            launches: warrior.launches,
            loadout_hash: hasher.finish(),
        }
    }
}
