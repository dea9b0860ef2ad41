//! Foods that boost gold and XP, and taps.

use sortie_core::Amount;
use sortie_core::amount::Rounding;
use sortie_core::battle::{Modifiers, Recruit, Refusal, Tally};
use sortie_core::content::Effect;
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS};
use sortie_tests::agreement::assert_plays_like_the_model;
use sortie_tests::exact::Exact;
use sortie_tests::random::Game;
use sortie_tests::reference::Pace;
use sortie_tests::session::Session;
use sortie_tests::tables::{Event, Food, Tables, dungeon, stage};
use sortie_tests::{for_seeds, reload};

use crate::growing;

/// One harmless stage of 10 XP, on which a veteran kills every 30 s. `coin` and `book` are the boosts.
fn field(gold: u64, amount: u64, duration_ms: u64) -> Tables {
    growing(|tables| {
        tables.dungeons = vec![dungeon("field", 1, &[stage("rat", 1, 0, gold)])];
        tables.dungeons[0].stages[0].xp = 10;
        for (item, effect) in [("coin", Effect::WarriorGold), ("book", Effect::WarriorXp)] {
            tables.items.push(item.into());
            tables.foods.push(Food { item: item.into(), effect, amount, duration_ms });
        }
    })
}

fn patrol(tables: &Tables) -> Session {
    Session::sent_out(tables, Recruit::at_level(1).with_record(1), "field")
}

#[test]
fn a_boost_pays_its_own_kind_up_to_its_last_instant() {
    for (item, duration_ms, expected) in [
        ("coin", 60_000, [24, 30, 60_000, 0]),
        ("coin", 59_999, [18, 30, 59_999, 0]),
        ("book", 60_000, [12, 60, 0, 60_000]),
    ] {
        let Session { kingdom, content } = &mut patrol(&field(4, 250, duration_ms));
        kingdom.feed_from_host(content, 0, 0, item).unwrap();
        let it = kingdom.settle(content, 90_000).unwrap().total;
        assert_eq!([it.gold.word(), it.xp, it.gold_buff_ms, it.xp_buff_ms], expected);
    }
}

#[test]
fn each_kill_rounds_down_to_a_ten_thousandth() {
    let mut tables = field(1, 33, MAX_DURATION_MS);
    tables.events = vec![event(MAX_DURATION_MS, 50)];
    let Session { kingdom, content } = &mut patrol(&tables);
    kingdom.set_modifiers(content, 0, 0, Modifiers::new(100, 100, 1, 100)).unwrap();
    kingdom.feed_from_host(content, 0, 0, "coin").unwrap();
    // 1 × 1 × 50 × 33 / 100 is 16 and a half.
    let total = kingdom.settle(content, 100_000 * 30_000).unwrap().total;
    assert_eq!((total.kills, total.gold), (100_000, 160.into()));
}

fn event(end_ms: u64, gold_percent: u64) -> Event {
    Event {
        id: "fair".into(),
        start_ms: 0,
        end_ms,
        gold_percent,
        xp_percent: 100,
        drops_percent: 100,
    }
}

#[test]
fn the_largest_percents_for_the_longest_time_are_paid_in_full() {
    let mut tables = field(MAX_AMOUNT, 1000, MAX_DURATION_MS);
    tables.events = vec![event(250_000_000_000_000, 1000)];
    (tables.rules.patrol_min_ms, tables.rules.offline_cap_ms) = (1000, MAX_DURATION_MS);
    let Session { kingdom, content } = &mut patrol(&tables);
    kingdom.set_modifiers(content, 0, 0, Modifiers::new(100, 100, 100_000, 1000)).unwrap();
    for item in ["coin", "book"].into_iter().cycle().take(60_000) {
        kingdom.feed_from_host(content, 0, 0, item).unwrap();
    }
    reload(kingdom, content);
    assert_eq!(kingdom.forecast(content, 0).unwrap().fall_at_ms, None);
    let total = kingdom.settle(content, MAX_DURATION_MS).unwrap().total;
    let gold = Exact::new(u128::from(total.kills) * u128::from(MAX_AMOUNT), 5);
    assert!(total.kills > 3_000_000_000 && total.gold == gold.stored(Rounding::Down), "{total:?}");
}

#[test]
fn each_boost_shows_in_the_digest() {
    let tables = field(4, 200, 60_000);
    let mut digests = [&[][..], &["coin"], &["book"], &["coin", "coin"]].map(|items| {
        let Session { kingdom, content } = &mut patrol(&tables);
        items.iter().for_each(|it| kingdom.feed_from_host(content, 0, 0, it).unwrap());
        kingdom.digest(content).unwrap()
    });
    digests.sort_unstable();
    assert!(digests.windows(2).all(|pair| pair[0] != pair[1]));
}

/// He is on new ground, against a monster that only a tap kills in time.
fn before_a_giant(edit: impl FnOnce(&mut Tables)) -> Session {
    let mut tables = field(4, 300, 1000);
    tables.dungeons[0].stages[0].hp = 1_000_000;
    edit(&mut tables);
    Session::sent_out(&tables, Recruit::at_level(1), "field")
}

#[test]
fn a_tap_is_paid_by_the_buff_and_the_event_of_its_own_instant() {
    // The buff is fed at 0 for a second, and the event covers the instants after 0 up to 500.
    for (at_ms, gold) in [(0, 12), (1, 24), (500, 24), (501, 12), (1000, 12), (1001, 4)] {
        let Session { kingdom, content } =
            &mut before_a_giant(|it| it.events = vec![event(500, 200)]);
        kingdom.feed_from_host(content, 0, 0, "coin").unwrap();
        kingdom.settle(content, at_ms).unwrap();
        reload(kingdom, content);
        let total = kingdom.strike(content, at_ms, 0, Amount::MAX).unwrap().total;
        assert_eq!((total.kills, total.gold, total.span_ms()), (1, gold.into(), 0), "at {at_ms}");
        assert_eq!(kingdom.peek(content).unwrap().report.total.gold, gold);
    }
}

#[test]
fn a_tap_does_not_hurry_old_ground() {
    let Session { kingdom, content } = &mut patrol(&field(4, 100, 0));
    assert_eq!(kingdom.strike(content, 0, 0, Amount::MAX).unwrap().total.kills, 0);
    assert_eq!(kingdom.forecast(content, 0).unwrap().kill_at_ms, Some(30_000));
}

#[test]
fn a_tap_can_fell_him_and_is_then_refused() {
    let Session { kingdom, content } =
        &mut before_a_giant(|it| it.dungeons[0].stages[0].atk = 9999);
    let total = kingdom.strike(content, 0, 0, Amount::MAX).unwrap().total;
    assert_eq!((total.kills, total.falls), (0, 1));
    let before = kingdom.digest(content);
    assert_eq!(kingdom.strike(content, 0, 0, 1.into()), Err(Refusal::NotFighting));
    assert_eq!(kingdom.digest(content), before);
}

/// Fails if the random games have stopped reaching the cases that matter.
fn assert_agrees(games: u64, longest_gap_ms: u64, pace: Pace) {
    let mut tallies = Vec::new();
    for_seeds(games, |dice| {
        let game = Game::boosted(dice, longest_gap_ms);
        tallies.extend(assert_plays_like_the_model(&game, pace, dice));
    });
    let seen = |case: fn(&Tally) -> bool| tallies.iter().filter(|it| case(it)).count();
    assert!(seen(|it| it.gold > 0 && (1..it.fought_ms).contains(&it.gold_buff_ms)) > 5, "gold");
    assert!(seen(|it| it.xp > 0 && (1..it.fought_ms).contains(&it.xp_buff_ms)) > 5, "XP");
    assert!(seen(|it| it.span_ms() == 0 && it.levels > 0) > 5, "a level by a tap");
    assert!(seen(|it| it.span_ms() == 0 && it.conquests > 0) > 5, "a conquest by a tap");
    assert!(seen(|it| it.span_ms() == 0 && it.falls > 0) > 5, "a fall by a tap");
    assert!(seen(|it| it.span_ms() == 0 && it.meals > 0) > 5, "a meal by a tap");
}

#[test]
fn the_core_equals_stepping_each_millisecond() {
    assert_agrees(500, 3000, Pace::Ticks(1));
}

#[test]
fn the_core_equals_going_kill_by_kill() {
    assert_agrees(300, 100_000, Pace::KillByKill);
}
