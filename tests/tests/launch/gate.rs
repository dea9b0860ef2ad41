//! Operations from briefing to return, and the equipment policy.

use sortie_core::battle::{Gear, Refusal, Stack, WarriorStatus};
use sortie_core::launch::*;

use crate::hub::*;

/// (id, entry cost, loot value)
const SCALES: [(&str, u64, u64); 3] =
    [("patrol", 0, 100), ("raid", 100, 600), ("campaign", 400, 3000)];

/// The loadout during an operation, as its context's values in a row.
fn carried(plan: &[u8]) -> String {
    let context = manifest(plan).contribution("loadout").unwrap().context();
    let words = context.filter_map(|entry| match entry.value {
        Value::Id(id) => Some(id.to_owned()),
        Value::Integer(upgrade) if entry.key == "upgrade" => Some(format!("+{upgrade}")),
        _ => None,
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn eighty_one_operations_are_assembled_settled_and_returned() {
    let (mut hub, mut operations) = (Hub::new(), 0);
    let difficulties = [("normal", 0, 100), ("hard", 50, 150), ("nightmare", 200, 250)];
    for (scale, scale_cost, loot_value) in SCALES {
        for region in ["meadow", "forest", "mine"] {
            for (difficulty, difficulty_cost, threat_percent) in difficulties {
                for slot in 0..3 {
                    let mut order = Order::new(slot, scale, region, difficulty);
                    order.loadout = LOADOUT;
                    let (plan, gold) = (hub.plan(&order), hub.gold());
                    assert_eq!(hub.launch(&plan), Ok(manifest(&plan).ticket()));
                    assert_eq!(gold - hub.gold(), scale_cost + difficulty_cost);

                    let summary = manifest(&plan).summary();
                    assert_eq!(
                        (summary.scale, summary.region, summary.difficulty),
                        (scale, region, difficulty)
                    );
                    assert_eq!(
                        (summary.tag, summary.threat_percent),
                        (70 + slot as u64, threat_percent)
                    );
                    assert_eq!(summary.policy, "replace_selected_slot_restore_hub_state");
                    assert_eq!(manifest(&plan).loot().map(|it| it.value).sum::<u64>(), loot_value);

                    let report = hub.kingdom.settle(&hub.content, hub.now_ms + HOUR_MS).unwrap();
                    assert!(report.warriors[slot].kills > 0);
                    let away = hub.kingdom.snapshot(&hub.content, slot).unwrap();
                    assert_eq!((away.in_operation, away.quarry.unwrap().dungeon), (true, region));

                    hub.come_home(slot);
                    let home = hub.kingdom.snapshot(&hub.content, slot).unwrap();
                    assert_eq!(
                        (home.in_operation, home.quarry, home.gear),
                        (false, None, HUB_GEAR)
                    );
                    operations += 1;
                }
            }
        }
    }
    assert_eq!(operations, 81);
}

#[test]
fn twelve_changes_apply_during_the_operation_and_are_undone_on_return() {
    const PARTS: [Weapon<'_>; 1] =
        [Weapon::customised("sword", 0, &[Fitting::new("edge", "keen_edge")], &[])];
    const MODULES: [Weapon<'_>; 1] = [Weapon::customised("staff", 1, &[], &["fury", "might"])];
    const MEAL: [Stack<'_>; 2] = [Stack::new("boar_stew", 2), Stack::new("pickled_poison_herb", 1)];
    type Change = fn(&mut Order<'_>);
    let profiles: [(Change, Gear<'_>, &str); 4] = [
        (
            |order| {
                (order.weapon, order.armour) = (Some("staff"), Some("mail"));
                order.bag = Some(BagGrid::new("rucksack", &[]));
            },
            Gear::new(8000, Some("fire"), 30),
            "staff +0 bow +0 silk_string fury mail rucksack",
        ),
        (
            |order| order.loadout.weapons = &PARTS,
            Gear::new(8500, None, 10),
            "sword +0 keen_edge leather satchel boar_stew bone_broth",
        ),
        (
            |order| order.loadout.weapons = &MODULES,
            Gear::new(17_500, Some("fire"), 10),
            "staff +1 fury might leather satchel boar_stew bone_broth",
        ),
        (
            |order| {
                (order.weapon_slot, order.consumables, order.penalties) =
                    (1, &MEAL, &["no_rest", "fog"])
            },
            Gear::new(13_000, Some("wood"), 10),
            "sword +2 keen_edge hide_grip focus might bow +0 silk_string fury leather satchel boar_stew bone_broth",
        ),
    ];
    for (scale, cost, _) in SCALES {
        for (change, gear, loadout) in profiles {
            let (mut hub, mut order) = (Hub::new(), raid());
            order.scale = scale;
            change(&mut order);
            let plan = hub.plan(&order);
            hub.launch_with(&plan, &order.loadout, &[]).unwrap();
            assert_eq!(
                (hub.gear(0), hub.gold(), carried(&plan).as_str()),
                (gear, CREDITS - cost, loadout)
            );

            let penalties: Vec<_> = manifest(&plan)
                .penalties()
                .map(|it| (it.id, it.threat_percent, it.reward_percent))
                .collect();
            let warrior = hub.kingdom.snapshot(&hub.content, 0).unwrap();
            let effects =
                (warrior.atk_buff.map(|it| it.ends_at_ms), hub.kingdom.summary().bag_items);
            if order.consumables.is_empty() {
                assert_eq!((penalties, effects), (vec![], (None, 15)));
            } else {
                assert_eq!(penalties, [("no_rest", 125, 120), ("fog", 110, 110)]);
                assert_eq!(effects, (Some(HOUR_MS), 12));
            }
            hub.come_home(0);
            assert_eq!(hub.gear(0), HUB_GEAR);
        }
    }
}

#[test]
fn the_prepared_weapon_keeps_its_customisation_and_another_comes_plain_in_its_slot_alone() {
    for (weapon, atk_milli, weapons) in [
        ("sword", 16_000, "sword +2 keen_edge hide_grip focus might bow +0 silk_string fury "),
        ("bow", 5000, "bow +0 bow +0 silk_string fury "),
    ] {
        let (mut hub, mut order) = (Hub::new(), raid());
        order.weapon = Some(weapon);
        let (plan, atk) = (hub.plan(&order), hub.kingdom.snapshot(&hub.content, 0).unwrap().atk);
        hub.launch(&plan).unwrap();
        assert_eq!(hub.gear(0).atk_milli, atk_milli);
        assert!(carried(&plan).starts_with(weapons), "{}", carried(&plan));
        hub.come_home(0);
        let home = hub.kingdom.snapshot(&hub.content, 0).unwrap();
        assert_eq!((home.gear, home.atk), (HUB_GEAR, atk));
    }
}

#[test]
fn a_free_operation_needs_no_money_and_splits_its_loot_by_how_often_each_item_drops() {
    let mut hub = Hub::new();
    hub.kingdom.spend(&hub.content, CREDITS, []).unwrap();
    let mut order = raid();
    order.scale = "patrol";
    let plan = hub.plan(&order);
    hub.launch(&plan).unwrap();
    assert_eq!(manifest(&plan).summary().credits, 0);

    let stages: Vec<_> = hub.content.stages().filter(|stage| stage.dungeon == "meadow").collect();
    let shares: Vec<_> = manifest(&plan).loot().collect();
    assert_eq!(shares.iter().map(|share| share.value).sum::<u64>(), 100);
    for share in &shares {
        let chances = stages.iter().map(|stage| {
            let monster = hub.content.monster(stage.monster).unwrap();
            let entries = monster.loot().iter().filter(|&&item| item == share.item).count();
            entries as f64 / monster.loot().len() as f64
        });
        let fair = 1.0 + (100 - shares.len()) as f64 * chances.sum::<f64>() / stages.len() as f64;
        assert!((share.value as f64 - fair).abs() < 1.0, "{share:?} against {fair}");
    }
}

#[test]
fn an_operation_locks_its_warrior_and_survives_a_save() {
    let (mut hub, mut order) = (Hub::new(), raid());
    order.weapon = Some("staff");
    let ticket = hub.launch(&hub.plan(&order)).unwrap();
    hub.reload();
    assert_eq!(hub.reasons(&order), ["in_operation warrior"]);

    let Hub { content, kingdom, .. } = &mut hub;
    assert_eq!(kingdom.operation_ticket(content, 0), Ok(Some(ticket)));
    let attempts = [
        kingdom.equip(content, 0, 0, Gear::default()),
        kingdom.dispatch(content, 0, 0, "forest"),
        kingdom.recall(content, 0, 0),
        kingdom.dismiss(content, 0, 0),
    ];
    assert_eq!(attempts, [Err(Refusal::InOperation); 4]);

    hub.come_home(0);
    let home = hub.kingdom.snapshot(&hub.content, 0).unwrap();
    assert_eq!((home.gear, home.status), (HUB_GEAR, WarriorStatus::Idle));
    assert!(home.kills > 0, "he is settled before he is recalled");

    let before = hub.saved();
    let again = hub.kingdom.return_to_hub(&hub.content, 9 * HOUR_MS, 0);
    assert_eq!((again, hub.saved()), (Err(LaunchError::NoOperation.into()), before));
}
