//! The largest numbers that content and commands allow, over spans too long for the reference model.

use sortie_core::amount::Rounding;
use sortie_core::battle::{Modifiers, Recruit, Stack};
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS};
use sortie_tests::exact::Exact;
use sortie_tests::session::Session;
use sortie_tests::tables::{DropRow, Level, Tables, dungeon, event, lone, stage};
use sortie_tests::{DAY_MS, reload};

use crate::growing;

const KILLS: u64 = MAX_DURATION_MS / 100;

/// A kill every 100 ms for ten years, each with 1,700 draws and a hundred times the XP.
fn fastest(edit: impl FnOnce(&mut Tables)) -> Session {
    let tables = growing(|it| {
        (it.rules.hit_ms, it.rules.patrol_min_ms, it.rules.carry_gold) = (1, 1000, 1);
        (it.foods[2].amount, it.foods[2].duration_ms) = (16, MAX_DURATION_MS);
        it.dungeons = vec![dungeon("cave", 1, &[stage("rat", 1, 0, 0)])];
        it.monsters[0].loot.clear();
        it.events = vec![event("fair", 0, 2 * MAX_DURATION_MS, 1000)];
        edit(it);
    });
    let mut game = Session::sent_out(&tables, Recruit::at_level(1).with_record(1), "cave");
    let modifiers = Modifiers::new(100, 100, 99_999, 1000).with_xp_percent(1000);
    let modifiers = modifiers.with_drops_percent(1000).with_damage_percent(1000);
    game.kingdom.set_modifiers(game.content, 0, 0, modifiers).unwrap();
    game.kingdom.feed(game.content, 0, 0, "pickle").unwrap();
    game
}

/// Ten years at once, which must equal its forecast and ten years in uneven parts.
fn ten_years(mut game: Session) -> Session {
    let mut polled = game.clone();
    for now_ms in [1, 777, DAY_MS + 5, 999 * DAY_MS, MAX_DURATION_MS] {
        polled.settle(now_ms);
        reload(&mut polled.kingdom, game.content);
    }
    let foretold = game.kingdom.forecast_skip(game.content, 0, MAX_DURATION_MS).unwrap();
    assert_eq!(game.settle(MAX_DURATION_MS), foretold);
    assert_eq!(game.digest(), polled.digest());
    assert_eq!(game.kingdom.peek(game.content), polled.kingdom.peek(game.content));
    game
}

#[test]
fn the_most_draws_that_a_gap_can_hold_are_all_made() {
    let rows = vec![lone("bone", 1, 1), lone("gem", 1, 1_000_000_000)];
    let sack = ten_years(fastest(|it| it.monsters[0].drops = rows)).sack();
    assert_eq!(sack["bone"], KILLS * 1700);
    assert!(sack["gem"].abs_diff(5361) < 5 * 73, "{sack:?}");
}

#[test]
fn items_stop_at_the_ceiling_and_gold_passes_it() {
    let heap = |item, min| DropRow { min, max: 1_000_000, ..lone(item, 1, 1) };
    let game = ten_years(fastest(|it| {
        it.monsters[0].drops = [vec![heap("bone", 1_000_000); 9], vec![heap("gem", 0)]].concat();
        it.dungeons[0].stages[0].gold = MAX_AMOUNT;
    }));
    assert_eq!(game.sack(), [("bone", MAX_AMOUNT), ("gem", MAX_AMOUNT)].into());
    let gold =
        Exact::new(u128::from(KILLS) * u128::from(MAX_AMOUNT) * 99_999, -1).stored(Rounding::Down);
    assert_eq!((game.warrior().sack_gold, game.warrior().sack_items), (gold, MAX_AMOUNT));
}

#[test]
fn xp_stops_at_the_ceiling_before_levels_are_taken_off() {
    let mut game = fastest(|it| {
        it.set_levels([Level { xp_to_next: MAX_AMOUNT / 3, atk: Some(1), health: Some(1) }; 1000]);
        it.dungeons[0].stages[0].xp = MAX_AMOUNT;
    });
    let level = ten_years(game.clone()).warrior().level;
    assert_eq!((level, game.settle(100).xp), (1000, MAX_AMOUNT));
    assert_eq!((game.warrior().level, game.warrior().xp), (4, MAX_AMOUNT % 3));
}

#[test]
fn a_million_of_the_largest_meals_are_eaten_to_the_millisecond() {
    let mut game = fastest(|it| {
        it.set_levels([Level { xp_to_next: 0, atk: Some(1), health: Some(MAX_AMOUNT) }]);
        (it.foods[0].amount, it.rules.retaliation_ms) = (100, 1);
        it.dungeons[0].stages[0].atk = MAX_AMOUNT;
    });
    game.kingdom.grant(game.content, 0, [Stack::new("broth", 1_000_000)]).unwrap();
    game.kingdom.provision(game.content, 0, 0, "broth", 1_000_000).unwrap();
    // The first millisecond of each fight deals ten times his health.
    let forecast = game.kingdom.forecast(game.content, 0).unwrap();
    assert_eq!(
        [forecast.last_meal_at_ms, forecast.fall_at_ms],
        [Some(9_999_901), Some(10_000_001)]
    );
    assert_eq!(ten_years(game).warrior().kills, 100_000);
}
