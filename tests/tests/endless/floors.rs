//! Floors by example: their numbers, and the wall among them.

use sortie_core::battle::{Modifiers, Recruit, Refusal};
use sortie_core::limits::MAX_DURATION_MS;
use sortie_tests::session::Session;
use sortie_tests::tables::{Dungeon, Level, Stage, Tables, dungeon, growth, stage};
use sortie_tests::{HOUR_MS, MINUTE_MS};

use crate::{amount, climbing, tower};

fn only(dungeon: Dungeon) -> Tables {
    Tables { dungeons: vec![dungeon], ..Tables::small() }
}

fn yard() -> Dungeon {
    dungeon("yard", 1, &[stage("rat", 1, 0, 1)])
}

fn wall(game: &Session) -> Option<(&'static str, u32, u32)> {
    game.warrior().wall.map(|it| (it.dungeon, it.floor, it.offset))
}

#[test]
fn floors_and_counts_each_work_without_the_other() {
    let floors = Dungeon { floors: 3, pause_ms: 100, ..yard() };
    let counted = dungeon("yard", 1, &[Stage { count: 3, ..stage("rat", 1, 0, 1) }]);
    assert_eq!([floors, counted].map(|it| only(it).content().max_record()), [3, 3]);
}

#[test]
fn a_dungeon_is_as_long_as_its_own_floors() {
    let content = tower(|it| it.dungeons.insert(0, yard())).content();
    assert_eq!(content.dungeons().map(|it| it.length).collect::<Vec<_>>(), [1, 30 * 4]);
}

#[test]
fn each_number_follows_its_own_growth() {
    let [hp_growth, atk_growth, gold_growth, xp_growth, renown_growth] =
        ["2", "3", "4", "5", "6"].map(growth);
    let mut tables = only(Dungeon {
        floors: 3,
        pause_ms: 100,
        hp_growth,
        atk_growth,
        gold_growth,
        xp_growth,
        renown_growth,
        ..dungeon("yard", 1, &[Stage { xp: 1, renown: 1, ..stage("rat", 1, 1, 1) }])
    });
    tables.set_levels([Level { xp_to_next: 9, atk: None, health: None }; 2]);
    let rat = tables.content().floor_stages("yard", 3).unwrap().next().unwrap();
    assert_eq!([rat.hp, rat.atk, rat.gold, rat.xp.into(), rat.renown], [4, 9, 16, 25, 36]);
}

#[test]
fn a_farm_time_follows_hp_over_atk_at_any_size() {
    let farm_ms = |hp, atk, percent| {
        let mut tables = only(dungeon("yard", 1, &[stage("rat", amount(hp).word(), 0, 1)]));
        tables.set_levels([Level { xp_to_next: 0, atk: Some(amount(atk).word()), health: None }]);
        tables.rules.farm_time_percent = percent;
        tables.content().stage(0).unwrap().farm_ms
    };
    assert_eq!(farm_ms("5e31", "1e30", 100), 50 * 4000);
    // Twenty years at first, and a quarter of that.
    assert_eq!(farm_ms("157680000", "1", 25), MAX_DURATION_MS / 2);
}

#[test]
fn a_stage_past_32_bits_keeps_its_numbers_among_small_ones() {
    let (small, large) = (stage("rat", 13, 0, 1), stage("orc", (1 << 32) + 13, 0, (1 << 32) + 1));
    let tables = only(dungeon("yard", 1, &[small.clone(), small.clone(), small, large]));
    let tally = Session::sent_out(&tables, Recruit::at_level(1), "yard").settle(HOUR_MS);
    assert_eq!((tally.kills, tally.gold), (3, 3.into()));
}

#[test]
fn a_fall_to_a_timed_boss_makes_it_his_wall() {
    let mut game = climbing(&tower(|it| it.dungeons[0].stages[1].atk = 500));
    assert_eq!((game.settle(HOUR_MS).falls, wall(&game)), (1, Some(("tower", 1, 3))));
}

/// He has cleared some floors of a `tower`, but now falls at its very first stage, and farms the `yard`.
fn thrown_out(gate_level: u32) -> Session {
    let tables = tower(|it| {
        (it.dungeons[0].gate_level, it.dungeons[0].stages[0].atk) = (gate_level, 50);
        it.dungeons[0].stages[0].hp = 100;
        it.dungeons.insert(0, yard());
    });
    let mut game = Session::sent_out(&tables, Recruit::at_level(2).with_record(1 + 2 * 4), "tower");
    let Session { kingdom, content } = &mut game;
    kingdom.set_advance(content, 0, 0, true).unwrap();
    kingdom.set_floor(content, 0, 0, 1).unwrap();
    kingdom.set_modifiers(content, 0, 0, Modifiers::default().with_health_percent(1)).unwrap();
    game.settle(MINUTE_MS);
    assert_eq!(wall(&game), Some(("tower", 1, 0)));
    game
}

#[test]
fn he_moves_on_to_the_floor_of_his_wall_and_not_his_top_floor() {
    let mut game = thrown_out(1);
    assert_eq!((game.settle(HOUR_MS).falls, wall(&game)), (0, Some(("tower", 1, 0))));
}

#[test]
fn a_challenge_does_not_take_him_through_a_gate() {
    let Session { kingdom, content } = &mut thrown_out(2);
    kingdom.set_level(content, MINUTE_MS, 0, 1).unwrap();
    assert_eq!(kingdom.challenge(content, MINUTE_MS, 0), Err(Refusal::Gated));
}
