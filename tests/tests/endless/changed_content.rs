//! Floors, ranks and renown, in saves and on the bench, under changed content.

use sortie_core::battle::{KingdomView, Refusal};
use sortie_tests::random::Game;
use sortie_tests::session::{Session, founded, loaded};
use sortie_tests::tables::UpgradeKind::Add;
use sortie_tests::tables::{Tables, dungeon, stage, upgrade};
use sortie_tests::{HOUR_MS, for_seeds, reload, saved};

use crate::{amount, buying, tower, under_way};

/// He farms floor 9, whose orc is his wall, with eight swords.
fn veteran() -> Session {
    let mut game = buying(&tower(|_| {}));
    game.settle(2 * HOUR_MS);
    assert_eq!((progress(&game), ranks(&game)), ((35, 9, Some((9, 3))), vec![8, 0]));
    game
}

/// His record, his floor and his wall.
fn progress(game: &Session) -> (u32, u32, Option<(u32, u32)>) {
    let he = game.warrior();
    (he.record, he.quarry.unwrap().floor, he.wall.map(|it| (it.floor, it.offset)))
}

fn ranks(game: &Session) -> Vec<u64> {
    game.kingdom.ranks(game.content, 0).unwrap().map(|it| it.ranks).collect()
}

fn kinds(lines: &[String]) -> Vec<&str> {
    lines.iter().map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn more_floors_change_nothing() {
    let game = veteran();
    let (after, lines) = game.under(&tower(|it| it.dungeons[0].floors = 1_000_000));
    assert_eq!((after.warrior(), lines), (game.warrior(), vec![]));
}

#[test]
fn a_place_keeps_its_floor_when_floors_grow_longer_or_a_dungeon_comes_before() {
    let longer = tower(|it| it.dungeons[0].stages.push(stage("imp", 1, 0, 1)));
    assert_eq!(progress(&veteran().under(&longer).0), (8 * 5 + 3, 9, Some((9, 3))));
    let later = tower(|it| it.dungeons.insert(0, dungeon("yard", 1, &[stage("rat", 1, 0, 1)])));
    assert_eq!(progress(&veteran().under(&later).0), (1 + 35, 9, Some((9, 3))));
}

#[test]
fn a_record_past_the_end_of_a_shortened_floor_is_at_the_next_one() {
    let (after, _) = veteran().under(&tower(|it| it.dungeons[0].stages[0].count = 1));
    assert_eq!(after.warrior().record, 9 * 2);
}

#[test]
fn a_record_above_the_last_floor_is_kept_and_returns() {
    let (low, lines) = veteran().under(&tower(|it| it.dungeons[0].floors = 4));
    assert_eq!(progress(&low), (16, 4, None));
    assert!(kinds(&lines).contains(&"record_clamped"), "{lines:?}");
    let (back, lines) = low.under(&tower(|_| {}));
    assert_eq!((back.warrior().record, kinds(&lines)), (35, vec!["record_returned"]));
    assert_eq!(back.warrior().unclaimed_renown, 8);
}

#[test]
fn ranks_that_the_content_cannot_hold_are_kept_out_of_play_and_return() {
    type Edit = fn(&mut Tables);
    let updates: [(Edit, _, _); 2] = [
        (|it| _ = it.upgrades.remove(0), "ranks_kept 0 sword 8 0", 13),
        (|it| it.upgrades[0].max_rank = 2, "ranks_clamped 0 sword 8 2", 19),
    ];
    for (edit, line, atk) in updates {
        let game = veteran();
        let (without, lines) = game.under(&tower(edit));
        assert_eq!((lines, without.warrior().atk), (vec![line.to_owned()], atk.into()));
        let (back, lines) = without.under(&tower(|_| {}));
        assert_eq!((kinds(&lines), back.digest()), (vec!["ranks_returned"], game.digest()));
    }
}

#[test]
fn a_max_rank_that_falls_twice_is_told_once_each_time_and_loses_nothing() {
    let game = veteran();
    let (five, _) = game.under(&tower(|it| it.upgrades[0].max_rank = 5));
    let (two, lines) = five.under(&tower(|it| it.upgrades[0].max_rank = 2));
    assert_eq!(lines, ["ranks_clamped 0 sword 5 2"]);
    assert_eq!(two.under(&tower(|_| {})).0.digest(), game.digest());
}

#[test]
fn ranks_and_the_order_follow_a_renamed_and_moved_upgrade() {
    let mut game = veteran();
    game.kingdom.set_auto_buy(game.content, 0, 0, None, false).unwrap();
    game.kingdom.set_auto_buy(game.content, 0, 0, Some("sword"), true).unwrap();
    let (after, lines) = game.under(&tower(|it| {
        (it.upgrades[0].id, it.upgrades[0].formerly) = ("blade".into(), vec!["sword".into()]);
        it.upgrades.reverse();
    }));
    assert_eq!((ranks(&after), lines), (vec![0, 8], vec![]));
    assert!(after.kingdom.offer(after.content, 0, "blade", 1).unwrap().automatic);
}

#[test]
fn a_new_upgrade_is_bought_at_the_load_only_while_all_are_on() {
    let updated = tower(|it| it.upgrades.push(upgrade("axe", "atk", Add, "1", 1, "1000")));
    let mut game = veteran();
    assert!(ranks(&game.under(&updated).0)[2] > 0);
    game.kingdom.set_auto_buy(game.content, 0, 0, Some("sword"), false).unwrap();
    assert_eq!(ranks(&game.under(&updated).0), [8, 0, 0]);
}

#[test]
fn a_prestige_clears_the_kept_record_and_gold_ranks_and_leaves_the_others() {
    let mut game = veteran();
    game.kingdom.prestige(game.content, 0, 0).unwrap();
    game.kingdom.buy(game.content, 0, 0, "relic", 5).unwrap();
    game.settle(4 * HOUR_MS);
    let (mut bare, _) = game.under(&tower(|it| (it.upgrades, it.dungeons[0].floors) = (vec![], 4)));
    bare.kingdom.prestige(bare.content, 0, 0).unwrap();
    let (back, _) = bare.under(&tower(|_| {}));
    assert_eq!((progress(&back), ranks(&back)), ((0, 1, None), vec![0, 5]));
    assert_eq!(back.warrior().prestiges, 2);
}

#[test]
fn the_bench_keeps_his_purse_his_ranks_his_order_and_his_renown() {
    let mut game = veteran();
    game.kingdom.prestige(game.content, 0, 0).unwrap();
    game.kingdom.buy(game.content, 0, 0, "relic", 5).unwrap();
    game.settle(3 * HOUR_MS);
    let Session { mut kingdom, content } = game;
    kingdom.grant_gold(content, 0, 0, amount("1.234567890123e77")).unwrap();
    kingdom.collect(content, 0, 0).unwrap();
    assert_eq!(kingdom.dismiss(content, 0, 0), Err(Refusal::SackNotEmpty));
    let own = |game: &Session| {
        let he = game.warrior();
        let amounts = [he.sack_gold, he.renown, he.unclaimed_renown, he.atk];
        (
            amounts,
            [he.record, he.best_record],
            [he.prestiges, he.timeouts],
            he.buys_all,
            ranks(game),
        )
    };
    let before = own(&Session { kingdom: kingdom.clone(), content });
    assert!(before.0.iter().all(|&amount| amount > 0), "{before:?}");

    let mut bytes = vec![0; kingdom.bench_size(content, 0, 0).unwrap()];
    kingdom.bench(content, 0, 0, &mut bytes).unwrap();
    for tables in [tower(|_| {}), tower(|it| it.upgrades.clear())] {
        let content = tables.content();
        let mut kingdom = founded(content, 9);
        kingdom.unbench(content, 0, 0, &bytes, drop).unwrap();
        assert_eq!(own(&Session { kingdom, content }.under(&tower(|_| {})).0), before);
    }
}

#[test]
fn a_benched_purse_can_be_collected_once_the_content_has_no_purses() {
    let Session { mut kingdom, content } = veteran();
    let purse = kingdom.snapshot(content, 0).unwrap().sack_gold;
    kingdom.collect(content, 0, 0).unwrap();
    let mut bytes = vec![0; kingdom.bench_size(content, 0, 0).unwrap()];
    kingdom.bench(content, 0, 0, &mut bytes).unwrap();

    let content = tower(|it| it.rules.own_purse = 0).content();
    let mut kingdom = founded(content, 9);
    kingdom.unbench(content, 0, 0, &bytes, drop).unwrap();
    assert_eq!(kingdom.bench_size(content, 0, 0), Err(Refusal::SackNotEmpty));
    kingdom.collect(content, 0, 0).unwrap();
    assert!(purse > 0 && kingdom.bench_size(content, 0, 0).is_ok());
    assert_eq!(kingdom.summary().gold, purse);
}

#[test]
fn no_rank_or_record_is_lost_on_a_visit_to_another_game() {
    let mut ranks_seen = 0;
    for_seeds(150, |dice| {
        let (mut kingdom, content) = under_way(Game::upgraded(dice, HOUR_MS), dice);
        for slot in kingdom.slots().collect::<Vec<_>>() {
            let _ = kingdom.set_auto_buy(content, 0, slot, None, false);
        }
        let other = Game::upgraded(dice, HOUR_MS).tables.content();
        let (mut away, _) = loaded(other, &saved(&kingdom, content));
        reload(&mut away, other);
        let (back, _) = loaded(content, &saved(&away, other));
        for slot in kingdom.slots() {
            let [then, now] = [&kingdom as &KingdomView, &back].map(|it| {
                let he = it.snapshot(content, slot).unwrap();
                let ranks: Vec<_> = it.ranks(content, slot).unwrap().map(|it| it.ranks).collect();
                (he.record, ranks, [he.sack_gold, he.renown, he.unclaimed_renown])
            });
            assert!(now.0 >= then.0, "{now:?} was {then:?}");
            assert_eq!((&now.1, now.2), (&then.1, then.2));
            ranks_seen += then.1.iter().sum::<u64>();
        }
    });
    assert!(ranks_seen > 1000, "{ranks_seen}");
}
