//! What holds for any order, on a kingdom that is in the middle of fighting.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;
use sortie_core::battle::{Refusal, Stack};
use sortie_core::launch::*;
use sortie_tests::seeded;

use crate::hub::*;

/// Everyone has fought for a while, and is unsettled since. `now_ms` may be behind the clock.
fn hubs() -> impl Strategy<Value = Hub> {
    let postings = [(); 3].map(|()| select(&["meadow", "forest", "mine"][..]));
    (postings, 0..HOUR_MS, 0..3 * HOUR_MS).prop_map(|(postings, clock_ms, now_ms)| {
        let mut hub = Hub::new();
        for (slot, dungeon) in postings.into_iter().enumerate() {
            hub.kingdom.dispatch(&hub.content, 0, slot, dungeon).unwrap();
        }
        hub.kingdom.settle_warrior(&hub.content, clock_ms, 1).unwrap();
        Hub { now_ms, ..hub }
    })
}

/// About a third of these can start.
fn orders() -> impl Strategy<Value = Order<'static>> {
    let scale = select(&["patrol", "raid", "campaign"][..]);
    let region = select(&["meadow", "forest", "mine", "marsh"][..]);
    let weapon = proptest::option::of(select(&["sword", "bow", "staff", "staff", "axe"][..]));
    let stack = (select(&FOODS[..]), 1..4u64).prop_map(|(item, count)| Stack::new(item, count));
    let extras =
        (proptest::collection::vec(stack, 0..3), subsequence(&["fog", "no_rest"][..], 0..=2));
    (0..3usize, scale, region, 0..3usize, weapon, extras).prop_map(
        |(slot, scale, region, weapon_slot, weapon, (consumables, penalties))| {
            let mut order = Order::new(slot, scale, region, "hard");
            (order.loadout, order.weapon_slot, order.weapon) = (LOADOUT, weapon_slot, weapon);
            (order.consumables, order.penalties) = (consumables.leak(), penalties.leak());
            order
        },
    )
}

impl std::fmt::Debug for Hub {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} at {}", self.kingdom, self.now_ms)
    }
}

/// The launch, made of battle's own commands.
fn by_hand(hub: &mut Hub, order: &Order<'_>, summary: LaunchSummary<'_>) -> Result<(), Refusal> {
    let (Hub { content, kingdom, now_ms }, slot) = (hub, order.slot);
    kingdom.spend(content, summary.credits, [])?;
    kingdom.equip(content, *now_ms, slot, summary.gear)?;
    for stack in order.consumables {
        (0..stack.count).try_for_each(|_| kingdom.feed(content, *now_ms, slot, stack.item))?;
    }
    kingdom.dispatch(content, *now_ms, slot, order.region)
}

#[test]
fn whatever_preflight_accepts_assembles_as_battles_own_commands_would_and_nothing_else_could() {
    let (accepted, refused, healed) = (Cell::new(0), Cell::new(0), Cell::new(0));
    let property = |(mut hub, order): (Hub, Order<'_>)| {
        let mut manual = hub.clone();
        match hub.brief(Preflight::default(), &order) {
            Ok(plan) => {
                prop_assert!(hub.launch(&plan).is_ok());
                prop_assert_eq!(by_hand(&mut manual, &order, manifest(&plan).summary()), Ok(()));
                let view = |hub: &Hub| {
                    let mut warrior = hub.kingdom.snapshot(&hub.content, order.slot).unwrap();
                    warrior.in_operation = true;
                    (warrior, hub.kingdom.summary())
                };
                prop_assert_eq!(view(&hub), view(&manual));
                accepted.update(|count| count + 1);
                let heals = order.consumables.iter().any(|stack| stack.item == "bone_broth");
                healed.update(|count| count + u32::from(heals));
            }
            Err(briefing) if order.weapon != Some("axe") => {
                prop_assert!(by_hand(&mut manual, &order, briefing.manifest().summary()).is_err());
                refused.update(|count| count + 1);
            }
            Err(_) => {}
        }
        Ok(())
    };
    TestRunner::new(seeded(1000)).run(&(hubs(), orders()), property).unwrap();
    assert!(
        accepted.get() > 200 && refused.get() > 200 && healed.get() > 5,
        "{accepted:?} {refused:?} {healed:?}"
    );
}

/// Runs the flow so that one step fails. The hub is returned as it stood before that step.
fn fail_at(step: usize, hub: &mut Hub, order: &Order<'_>, plan: &[u8]) -> (Vec<u8>, String) {
    let Hub { content, now_ms, .. } = *hub;
    match step {
        2 | 4 => hub.kingdom.spend(&content, CREDITS - 49, []).unwrap(),
        9 => hub.kingdom.set_level(&content, 0, order.slot, 1).unwrap(),
        _ => {}
    }
    let before = hub.saved();
    let veto = |_: &Draft<'_>, reasons: &mut Reasons| reasons.refuse("veto", "", "No.");
    let cause = match step {
        0 => hub.reasons_with(Preflight::new(&[("a", &Fixed::new("a", -5))], &[]), order).concat(),
        1 => hub.reasons_with(Preflight::new(&[], &[&veto]), order).concat(),
        2 => hub.reasons(order).concat(),
        3 => hub.launch(&plan[..plan.len() - 1]).unwrap_err().into(),
        _ => {
            let paid = Plan::open(plan, KEY).unwrap().pay(&mut hub.kingdom, &content, &LOADOUT, []);
            let outcome = paid.and_then(|paid| {
                let (mut receipt, mut now_ms) = (paid.receipt(), now_ms);
                match step {
                    5 => receipt.scale = "other",
                    6 => receipt.credits -= 1,
                    7 => receipt.context_hash ^= 1,
                    8 => now_ms = u64::MAX,
                    10 => return Ok(0),
                    _ => {}
                }
                paid.confirm(receipt)?.assemble(now_ms)
            });
            outcome.map_or_else(Error::name, |_| "dropped").into()
        }
    };
    (before, cause)
}

#[test]
fn a_failure_at_any_step_leaves_the_saved_bytes_as_they_were() {
    let causes = [
        "negative_cost a",
        "veto ",
        "not_enough_credits credits",
        "plan_cut",
        "not_enough",
        "receipt_differs",
        "receipt_differs",
        "receipt_differs",
        "out_of_range",
        "gated",
        "dropped",
    ];
    let flows = Cell::new(0);
    let property = |(hub, mut order): (Hub, Order<'_>)| {
        // A gate to close on him, and no healing, whose refusal could come before the gate's.
        order.region = "forest";
        let foods = order.consumables.iter().copied().filter(|stack| stack.item != "bone_broth");
        order.consumables = foods.collect::<Vec<_>>().leak();
        let Ok(plan) = hub.brief(Preflight::default(), &order) else { return Ok(()) };
        for (step, expected) in causes.into_iter().enumerate() {
            let mut hub = hub.clone();
            let (before, cause) = fail_at(step, &mut hub, &order, &plan);
            prop_assert_eq!(cause, expected);
            prop_assert!(hub.saved() == before, "step {step} changed the kingdom");
        }
        flows.update(|count| count + 1);
        Ok(())
    };
    TestRunner::new(seeded(100)).run(&(hubs(), orders()), property).unwrap();
    assert!(flows.get() > 50);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn registration_order_never_changes_the_plan(
        (sorted, shuffled) in proptest::collection::btree_map("[a-z]{1,3}", 0..999i64, 0..=16)
            .prop_map(Vec::from_iter)
            .prop_flat_map(|all| (Just(all.clone()), Just(all).prop_shuffle()))
    ) {
        let hub = Hub::new();
        let plan = |given: &[(String, i64)]| {
            let all: Vec<_> = given.iter().map(|(id, cost)| Fixed::new(id, *cost)).collect();
            hub.brief(Preflight::new(&Fixed::registered(&all), &[]), &raid()).unwrap()
        };
        let plan_of_shuffled = plan(&shuffled);
        prop_assert_eq!(&plan_of_shuffled, &plan(&sorted));
        let manifest = manifest(&plan_of_shuffled);
        prop_assert!(manifest.contributions().map(|it| it.id).is_sorted());
        let extra: i64 = sorted.iter().map(|(_, cost)| cost).sum();
        prop_assert_eq!(manifest.summary().credits, 100 + extra as u64);
    }
}
