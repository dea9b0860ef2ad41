//! The built-in numbers are our own. These are the facts that they were tuned to, on the real core.

use std::collections::BTreeSet;

use sortie_core::battle::{Kingdom, Recruit};
use sortie_core::content::{Content, Dungeon, Effect, Rules};

const HOUR_MS: u64 = 3_600_000;
const DAY_MS: u64 = 24 * HOUR_MS;

fn builtin() -> Content<'static> {
    Content::builtin().unwrap()
}

fn builtin_with(rule: &str, value: u64) -> Vec<u8> {
    sortie::tables::load(None, &[(rule.to_owned(), value.to_string())]).unwrap()
}

/// A warrior without gear at the entrance, who has won the dungeon's first `won` stages.
fn sent(content: &Content<'_>, dungeon: Dungeon<'_>, level: u32, won: u32) -> Kingdom {
    let mut kingdom = Kingdom::new(content, 1).unwrap();
    let recruit = Recruit::at_level(level).with_record(dungeon.first_stage + won);
    kingdom.recruit(content, 0, 0, recruit).unwrap();
    kingdom.dispatch(content, 0, 0, dungeon.id).unwrap();
    kingdom
}

fn assert_gate_reach(content: &Content<'_>, least_percent: u32, most_percent: u32) {
    for dungeon in content.dungeons() {
        let mut kingdom = sent(content, dungeon, dungeon.gate_level, 0);
        let tally = kingdom.settle(content, 365 * DAY_MS).unwrap().total;
        let allowed = least_percent * dungeon.stage_count..=most_percent * dungeon.stage_count;
        assert!(allowed.contains(&(tally.first_clears * 100)), "{dungeon:?}: {tally:?}");
    }
}

#[test]
fn ten_dungeons_hold_138_stages_under_the_default_rules() {
    let content = builtin();
    assert_eq!((content.dungeons().len(), content.stages().len()), (10, 138));
    let mut rules = Rules::default();
    rules.revision = 1;
    assert_eq!(*content.rules(), rules);
}

#[test]
fn the_gate_level_gets_50_to_86_percent_through() {
    assert_gate_reach(&builtin(), 50, 86);
}

#[test]
fn with_three_retaliation_hits_it_gets_15_to_36_percent_through() {
    assert_gate_reach(&Content::open(&builtin_with("retaliation_hits", 3)).unwrap(), 15, 36);
}

#[test]
fn three_more_levels_finish_a_dungeon_and_two_do_not() {
    let content = builtin();
    for dungeon in content.dungeons() {
        let finishes = |more| {
            let kingdom = sent(&content, dungeon, dungeon.gate_level + more, 0);
            kingdom.forecast(&content, 0).unwrap().conquest_at_ms.is_some()
        };
        assert!(finishes(3) && !finishes(2), "{dungeon:?}");
    }
}

#[test]
fn each_stage_of_the_last_dungeon_takes_hours() {
    let content = builtin();
    let last = content.dungeons().last().unwrap();
    let mut kingdom = sent(&content, last, last.gate_level + 3, 0);
    for stage in 0..last.stage_count {
        let cleared_ms = kingdom.forecast(&content, 0).unwrap().first_clear_at_ms.unwrap();
        let took_ms = cleared_ms - kingdom.summary().clock_ms;
        assert!((2 * HOUR_MS..6 * HOUR_MS).contains(&took_ms), "stage {stage}: {took_ms} ms");
        kingdom.settle(&content, cleared_ms).unwrap();
    }
}

#[test]
fn gates_rise_from_1_through_7_at_the_third_to_at_most_20_at_the_fifth() {
    let content = builtin();
    let gates: Vec<_> = content.dungeons().map(|dungeon| dungeon.gate_level).collect();
    assert_eq!(content.dungeons().next().unwrap().id, "meadow");
    assert!(gates[0] == 1 && gates[2] == 7 && gates[4] <= 20, "{gates:?}");
    assert!(gates.is_sorted_by(|earlier, later| earlier < later), "{gates:?}");
}

#[test]
fn advancing_at_the_gate_level_pays_better_than_farming_at_any_level() {
    let pack = builtin_with("wipe_restart_cap", 0);
    let content = Content::open(&pack).unwrap();
    let month_of = |mut kingdom: Kingdom| kingdom.settle(&content, 30 * DAY_MS).unwrap().total.gold;
    let mut best_farm = sortie_core::Amount::ZERO;
    for dungeon in content.dungeons() {
        let advancing = month_of(sent(&content, dungeon, dungeon.gate_level, 0));
        assert!(advancing > best_farm, "{dungeon:?}: {advancing} against {best_farm}");
        for level in dungeon.gate_level..=content.rules().max_level as u32 {
            best_farm =
                best_farm.max(month_of(sent(&content, dungeon, level, dungeon.stage_count)));
        }
    }
}

#[test]
fn no_opening_pays_better_than_a_whole_lap() {
    let content = builtin();
    for dungeon in content.dungeons() {
        let mut kingdom = sent(&content, dungeon, dungeon.gate_level + 3, dungeon.stage_count);
        let mut gold_per_ms = Vec::new();
        for _ in 0..dungeon.stage_count {
            let kill_ms = kingdom.forecast(&content, 0).unwrap().kill_at_ms.unwrap();
            kingdom.settle(&content, kill_ms).unwrap();
            let gold = kingdom.snapshot(&content, 0).unwrap().sack_gold;
            gold_per_ms.push(gold.to_f64() / kill_ms as f64);
        }
        let lap = gold_per_ms.pop().unwrap();
        assert!(gold_per_ms.iter().all(|&opening| opening < lap), "{dungeon:?}");
    }
}

#[test]
fn every_monster_is_met_and_every_item_drops_from_a_pool_of_one_or_two() {
    let content = builtin();
    let met: BTreeSet<_> = content.stages().map(|stage| stage.monster).collect();
    assert_eq!(met, content.monsters().map(|monster| monster.id).collect());
    assert!(content.monsters().all(|monster| matches!(monster.loot().len(), 1 | 2)));
    let dropped: BTreeSet<_> = content.monsters().flat_map(|it| it.loot().to_vec()).collect();
    assert_eq!(dropped, content.items().map(|item| item.id).collect());
}

#[test]
fn every_element_is_strong_against_some_monster() {
    let content = builtin();
    assert!(content.affinity_percent("water", "fire") > Some(100));
    for element in content.elements() {
        let mut defenders = content.monsters().filter_map(|monster| monster.element);
        assert!(defenders.any(|it| content.affinity_percent(element, it) > Some(100)), "{element}");
    }
}

#[test]
fn the_three_foods_heal_strengthen_and_add_loot() {
    let foods: Vec<_> = (builtin().items())
        .filter_map(|item| {
            item.food.map(|food| (item.id, food.effect, food.amount, food.duration_ms))
        })
        .collect();
    let expected = [
        ("bone_broth", Effect::Heal, 50, 0),
        ("boar_stew", Effect::WarriorAtk, 150, HOUR_MS / 2),
        ("pickled_poison_herb", Effect::LootBonus, 1, HOUR_MS),
    ];
    assert_eq!(foods, expected);
}
