//! The standing order to buy, outside a fight.

use sortie_tests::session::Session;
use sortie_tests::tables::UpgradeKind::Add;
use sortie_tests::tables::{Tables, Upgrade, upgrade};

use crate::{buying, climbing, tower};

fn ranks(game: &Session) -> Vec<u64> {
    game.kingdom.ranks(game.content, 0).unwrap().map(|it| it.ranks).collect()
}

fn after_sword(id: &str, after_rank: u64) -> Upgrade {
    let open = upgrade(id, "atk", Add, "1", 1, "1");
    Upgrade { after: Some("sword".into()), after_rank, max_rank: 1, ..open }
}

#[test]
fn what_a_gift_of_gold_buys_is_in_the_unseen_report() {
    let Session { kingdom, content } = &mut buying(&tower(|_| {}));
    kingdom.grant_gold(content, 0, 0, 10 + 20 + 40 + 5).unwrap();
    let total = kingdom.peek(content).unwrap().report.total;
    assert_eq!((total.ranks, total.gold_spent), (3, 70.into()));
    let listed = kingdom.peek_ranks(content).unwrap().map(|it| (it.upgrade, it.ranks));
    assert_eq!(listed.collect::<Vec<_>>(), [("sword", 3)]);
}

#[test]
fn one_rank_unlocks_every_upgrade_that_waits_for_it() {
    let mut game = buying(&tower(|it| {
        it.upgrades.extend([after_sword("axe", 1), after_sword("bow", 2), after_sword("club", 1)]);
    }));
    game.kingdom.grant_gold(game.content, 0, 0, 15).unwrap();
    assert_eq!(ranks(&game), [1, 0, 1, 0, 1]);
}

#[test]
fn a_high_rank_unlocks_as_a_low_one_does() {
    let mut game = climbing(&tower(|it| {
        let sword = Upgrade { max_rank: 32_768, ..upgrade("sword", "atk", Add, "1", 1, "1") };
        it.upgrades = vec![sword, after_sword("axe", 32_768)];
    }));
    game.kingdom.set_auto_buy(game.content, 0, 0, Some("axe"), true).unwrap();
    game.kingdom.grant_gold(game.content, 0, 0, 40_000).unwrap();
    for (count, axes) in [(32_767, 0), (1, 1)] {
        game.kingdom.buy(game.content, 0, 0, "sword", count).unwrap();
        assert_eq!(ranks(&game)[1], axes);
    }
}

#[test]
fn the_order_for_an_absent_upgrade_ends_only_when_all_are_taken_off() {
    let with_axe = |it: &mut Tables| it.upgrades.push(upgrade("axe", "atk", Add, "1", 999, "1"));
    for (id, on, stays) in [(None, false, false), (Some("axe"), false, true), (None, true, true)] {
        let mut game = buying(&tower(with_axe));
        game.kingdom.grant_gold(game.content, 0, 0, 10).unwrap();
        let (mut bare, _) = game.under(&tower(|it| {
            with_axe(it);
            it.upgrades.remove(0);
        }));
        bare.kingdom.set_auto_buy(bare.content, 0, 0, id, on).unwrap();
        let (back, _) = bare.under(&tower(with_axe));
        assert_eq!(back.kingdom.offer(back.content, 0, "sword", 1).unwrap().automatic, stays);
    }
}
