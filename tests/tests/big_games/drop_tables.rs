//! From rows to drops. The drop function's own statistics are tested apart from any table.

use sortie_core::battle::{Modifiers, Recruit};
use sortie_core::content::authoring::{DROPS, NOT_GIVEN, chance_cell, stored};
use sortie_core::limits::MAX_AMOUNT;
use sortie_tests::random::Game;
use sortie_tests::session::Session;
use sortie_tests::tables::{DropRow, Odds, in_roll, lone};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds};

use crate::{KILL_MS, in_the_field, rat_dropping};

/// How many of `item` each of the next kills drops.
fn each_kill(game: &mut Session, item: &str, kills: usize) -> Vec<u64> {
    let next = |_| {
        let had = game.sack().get(item).copied().unwrap_or(0);
        game.settle(game.kingdom.summary().clock_ms + KILL_MS);
        game.sack().get(item).copied().unwrap_or(0) - had
    };
    (0..kills).map(next).collect()
}

/// Within four and a half standard deviations.
#[track_caller]
fn assert_likely(hits: u64, draws: u64, chance: f64) {
    let mean = draws as f64 * chance;
    assert!(
        (hits as f64 - mean).abs() <= 4.5 * (mean * (1.0 - chance)).sqrt(),
        "{hits} for {mean}"
    );
}

fn mixed_rows() -> Vec<DropRow> {
    vec![
        lone("bone", 35, 100),
        in_roll("main", Some("hide"), Odds::Weight(70)),
        in_roll("main", Some("gem"), Odds::Weight(5)),
        in_roll("main", None, Odds::Weight(25)),
        in_roll("prize", Some("broth"), Odds::Chance(1, 3)),
        in_roll("prize", Some("stew"), Odds::Chance(1, 500)),
        DropRow { min: 0, max: 1, ..lone("pickle", 1, 2) },
    ]
}

#[test]
fn each_row_drops_as_often_as_it_is_listed_to() {
    let mut game = in_the_field(&rat_dropping(&mixed_rows()));
    let listed: Vec<_> = game.content.drops("rat").unwrap().collect();
    let chances = listed.iter().map(|it| (it.item, it.numerator, it.denominator));
    let expected = [
        (Some("bone"), 7, 20),
        (Some("pickle"), 1, 2),
        (None, 1, 4),
        (Some("gem"), 1, 20),
        (Some("hide"), 7, 10),
        (Some("broth"), 1, 3),
        (Some("stew"), 1, 500),
    ];
    assert_eq!(chances.collect::<Vec<_>>(), expected);

    let kills = game.settle(10_000_000 * KILL_MS).kills;
    for row in listed.iter().filter(|row| row.item.is_some()) {
        let mean_quantity = f64::from(row.min + row.max) / 2.0;
        let chance = mean_quantity * row.numerator as f64 / row.denominator as f64;
        assert_likely(game.sack()[row.item.unwrap()], kills, chance);
    }
}

#[test]
fn equal_lone_rows_are_independent_and_a_rolls_rows_exclude_each_other() {
    let drops =
        each_kill(&mut in_the_field(&rat_dropping(&vec![lone("gem", 3, 10); 3])), "gem", 3000);
    for (count, chance) in (0..).zip([0.343, 0.441, 0.189, 0.027]) {
        assert_likely(drops.iter().filter(|&&it| it == count).count() as u64, 3000, chance);
    }
    let thirds = vec![in_roll("main", Some("gem"), Odds::Chance(1, 3)); 3];
    assert_eq!(each_kill(&mut in_the_field(&rat_dropping(&thirds)), "gem", 500), [1; 500]);
}

#[test]
fn a_rehire_does_not_repeat_his_predecessor() {
    let mut game = in_the_field(&rat_dropping(&[lone("gem", 1, 2)]));
    let first = each_kill(&mut game, "gem", 1000);
    let Session { kingdom, content } = &mut game;
    kingdom.collect(content, 0, 0).unwrap();
    kingdom.dismiss(content, 0, 0).unwrap();
    kingdom.recruit(content, 0, 0, Recruit::at_level(1).with_record(1)).unwrap();
    game.visit("field", 0);
    let alike = first.into_iter().zip(each_kill(&mut game, "gem", 1000)).filter(|(a, b)| a == b);
    assert_likely(alike.count() as u64, 1000, 0.5);
}

#[test]
fn the_order_of_the_rows_changes_no_drop() {
    for_seeds(80, |dice| {
        let mut game = Game::growing(dice, HOUR_MS);
        let digest = |game: &Game| {
            let content = game.tables.content();
            game.play(content, |_, _, _| {}).digest(content)
        };
        let before = digest(&game);
        game.tables.monsters.iter_mut().for_each(|monster| dice.shuffle(&mut monster.drops));
        dice.shuffle(&mut game.tables.monsters);
        assert_eq!(digest(&game), before);
    });
}

#[test]
fn neither_other_rolls_nor_the_order_of_items_change_a_roll() {
    let sack = |tables| {
        let mut game = in_the_field(&tables);
        game.settle(5000 * KILL_MS);
        game.sack()
    };
    let mut other =
        rat_dropping(&[&mixed_rows()[1..], &[lone("bone", 1, 9), lone("bone", 1, 2)]].concat());
    other.items.reverse();
    let [mut before, mut after] = [rat_dropping(&mixed_rows()), other].map(sack);
    assert_ne!(before.remove("bone"), after.remove("bone"));
    assert_eq!(before, after);
}

#[test]
fn his_draws_are_kept_while_a_monster_has_no_rows_or_is_gone() {
    let rows = [DropRow { max: 1_000_000, ..lone("gem", 1, 1) }];
    let mut with_other_rows = rat_dropping(&[]);
    (with_other_rows.monsters[1].loot, with_other_rows.monsters[1].drops) =
        (Vec::new(), rows.to_vec());
    let mut gone = with_other_rows.clone();
    gone.monsters[0].id = "bat".into();
    gone.dungeons[0].stages[0].monster = "bat".into();

    let mut start = in_the_field(&rat_dropping(&rows));
    start
        .kingdom
        .set_modifiers(start.content, 0, 0, Modifiers::default().with_drops_percent(130))
        .unwrap();
    start.settle(7 * KILL_MS);
    let uninterrupted = each_kill(&mut start.clone(), "gem", 20);
    for meanwhile in [rat_dropping(&[]), with_other_rows, gone] {
        let (mut game, _) = start.under(&meanwhile);
        game.settle(50 * KILL_MS);
        assert_eq!(each_kill(&mut game.under(&rat_dropping(&rows)).0, "gem", 20), uninterrupted);
    }
}

#[test]
fn draws_that_are_kept_are_no_kills() {
    let mut start = in_the_field(&rat_dropping(&[lone("gem", 1, 2)]));
    start.settle(7 * KILL_MS);
    let mut tables = rat_dropping(&[]);
    let (kept, _) = start.under(&tables);
    tables.monsters.remove(0);
    tables.dungeons[0].stages[0].monster = "imp".into();
    assert_eq!(kept.under(&tables).1, ["monster_gone rat 7 0"]);
}

#[test]
fn a_settlement_names_no_item_of_which_the_sack_took_none() {
    let heap = DropRow { min: 1_000_000, max: 1_000_000, ..lone("gem", 1, 1) };
    let mut tables = rat_dropping(&vec![heap; 256]);
    tables.rules.patrol_min_ms = 1000;
    let (mut game, mut told) = (in_the_field(&tables), Vec::new());
    for now_ms in [999 * DAY_MS, 1000 * DAY_MS] {
        game.kingdom.settle_itemized(game.content, now_ms, |_, it| told.push(it.count)).unwrap();
    }
    assert_eq!(told, [MAX_AMOUNT]);
}

#[test]
fn an_empty_chance_or_max_is_read_as_what_it_stands_for() {
    let row =
        DropRow { odds: Odds::Weight(NOT_GIVEN), min: 3, max: NOT_GIVEN, ..lone("gem", 1, 1) };
    let content = rat_dropping(&[row]).content();
    let column = |name| DROPS.columns.iter().position(|it| it.name == name).unwrap();
    let implied = |name| stored(content, &DROPS, 0, column(name)).implied;
    assert_eq!(["chance", "min", "max"].map(implied), [Some(chance_cell(1, 1)), None, Some(3)]);
}
