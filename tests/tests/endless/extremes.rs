//! The top of amounts, and spans that only multiplying out can finish.

use sortie_core::Amount;
use sortie_core::limits::MAX_DURATION_MS;
use sortie_tests::random::Game;
use sortie_tests::session::Session;
use sortie_tests::tables::UpgradeKind::Times;
use sortie_tests::tables::{Level, Tables, growth, upgrade};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload};

use crate::{amount, assert_reached, buying, climbing, tower};

/// Ten years at once, which must equal its forecast and ten years in uneven parts.
fn ten_years(mut game: Session) -> Session {
    let mut polled = game.clone();
    for now_ms in [1, 777, HOUR_MS, DAY_MS + 5, 999 * DAY_MS, MAX_DURATION_MS] {
        polled.settle(now_ms);
        reload(&mut polled.kingdom, game.content);
    }
    let foretold = game.kingdom.forecast_skip(game.content, 0, MAX_DURATION_MS).unwrap();
    assert_eq!(game.settle(MAX_DURATION_MS), foretold);
    assert_eq!(game.digest(), polled.digest());
    assert_eq!(game.kingdom.peek(game.content), polled.kingdom.peek(game.content));
    game
}

fn at_the_top(tables: &mut Tables) {
    let top = Amount::MAX.word();
    tables.set_levels([Level { xp_to_next: 0, atk: Some(top), health: Some(top) }]);
    let tower = &mut tables.dungeons[0];
    (tower.hp_growth, tower.gold_growth, tower.renown_growth) =
        (growth("1000"), growth("1000"), growth("1000"));
    let near = amount("1e999990").word();
    tower.stages.iter_mut().for_each(|it| [it.hp, it.atk, it.gold, it.renown] = [near; 4]);
}

#[test]
fn amounts_stop_at_the_top_and_the_report_says_so() {
    let mut game = climbing(&tower(at_the_top));
    assert_eq!(game.clone().settle(2000).sacks_at_top, 0);
    game = ten_years(game);
    let (he, total) = (game.warrior(), game.kingdom.peek(game.content).unwrap().report.total);
    let quarry = he.quarry.unwrap();
    assert_eq!(
        [he.sack_gold, he.unclaimed_renown, total.gold, quarry.max_hp, quarry.gold],
        [Amount::MAX; 5]
    );
    assert_eq!((total.sacks_at_top, quarry.floor), (1, 30));
}

#[test]
fn atk_and_prices_stop_at_the_top() {
    let game = ten_years(buying(&tower(|it| {
        at_the_top(it);
        it.upgrades =
            vec![upgrade("sun", "atk", Times, "1e900000", amount("1e999995").word(), "1000")];
        it.upgrades[0].max_rank = 2000;
    })));
    let (he, offer) = (game.warrior(), game.kingdom.offer(game.content, 0, "sun", 1).unwrap());
    assert_eq!((offer.rank, he.atk), (2000, Amount::MAX));
    assert_eq!(game.content.upgrade_price("sun", 2000), Some(Amount::MAX));
}

#[test]
fn a_wallet_stops_at_the_top_and_what_does_not_fit_stays_in_the_sack() {
    let mut game = climbing(&tower(|it| it.rules.own_purse = 0));
    let Session { kingdom, content } = &mut game;
    kingdom.grant(content, amount("7e999999"), []).unwrap();
    kingdom.grant_gold(content, 0, 0, amount("5e999999")).unwrap();
    assert_eq!(kingdom.collect(content, 0, 0).unwrap().gold, amount("3e999999"));
    assert_eq!(
        [kingdom.summary().gold, game.warrior().sack_gold],
        [Amount::MAX, amount("2e999999")]
    );
}

#[test]
fn ten_years_below_a_timed_boss_waste_no_second_attempt_on_a_floor() {
    let game = ten_years(buying(&tower(|it| it.dungeons[0].floors = 1_000_000)));
    let he = game.warrior();
    assert!(he.kills > 10_000_000 && he.wall.is_some(), "{he:?}");
    assert!((2..=he.quarry.unwrap().floor.into()).contains(&he.timeouts), "{he:?}");
}

/// A game that had to play its kills one by one would not finish.
#[test]
fn ten_years_of_any_game_finish() {
    let mut tallies = Vec::new();
    for_seeds(200, |dice| {
        let game = Game::upgraded(dice, 3000).without_caps();
        let content = game.tables.content();
        let mut kingdom = game.play(content, |_, _, _| {});
        let now = kingdom.summary().clock_ms;
        tallies.extend(kingdom.skip(content, now, MAX_DURATION_MS).unwrap().warriors);
    });
    assert_reached(
        &tallies,
        &[
            ("laps", |it| it.kills > 100_000_000 && it.ranks > 0),
            ("falls", |it| it.falls > 100_000_000),
            ("time-outs", |it| it.timeouts > 100_000_000),
        ],
    );
}
