//! Items that the content no longer knows.

use sortie_core::Kingdom;
use sortie_core::battle::{Recruit, Stack};
use sortie_core::limits::{MAX_AMOUNT, MAX_ID_BYTES, WARRIORS};
use sortie_core::save::AdjustmentKind::*;
use sortie_core::save::Saved;
use sortie_core::save::format::Entry;
use sortie_tests::tables::Tables;
use sortie_tests::{HOUR_MS, saved};

use crate::round_trip::fullest;
use crate::{Game, edited};

/// Two bones in the bag, and one in the sack of slot 1.
fn with_bones() -> Game {
    let Game { mut kingdom, content } = Game::after(&Tables::small(), 1, 0, "cave", 0);
    kingdom.recall(content, 0, 0).unwrap();
    kingdom.recruit(content, 0, 1, Recruit::at_level(1)).unwrap();
    kingdom.dispatch(content, 0, 1, "cave").unwrap();
    kingdom.recall(content, 8000, 1).unwrap();
    kingdom.grant(content, 0, [Stack::new("bone", 2)]).unwrap();
    Game { kingdom, content }
}

fn without_bones() -> Tables {
    edited(|it| {
        it.items.remove(0);
        it.monsters.iter_mut().for_each(|monster| monster.loot = vec!["hide".into()]);
    })
}

#[test]
fn an_unknown_item_is_kept_where_it_was_and_comes_back() {
    let bone = |kind, from, to| (kind, None, "bone".to_owned(), from, to);
    let (game, lines) = with_bones().under(&without_bones());
    assert_eq!(lines, [bone(ItemUnlisted, 0, 0), bone(ItemKept, 3, 0)]);
    assert!(game.kingdom.kept_items().eq([Stack::new("bone", 3)]));
    assert_eq!(game.kingdom.summary().bag_items, 0);
    assert_eq!(
        game.kingdom.digest(game.content),
        with_bones().kingdom.digest(with_bones().content)
    );

    let (game, lines) = game.under(&Tables::small());
    assert_eq!(lines, [bone(ItemReturned, 0, 3)]);
    assert_eq!((game.goods(), game.kingdom.kept_items().count()), (with_bones().goods(), 0));
}

#[test]
fn an_item_is_counted_without_its_content() {
    let bytes = saved(&with_bones().kingdom, with_bones().content);
    let totals = Saved::open(&bytes).unwrap().entries().filter_map(|entry| match entry {
        Entry::Item(item) => Some((item.id.text(), item.total())),
        _ => None,
    });
    assert!(totals.eq([("bone", 3)]));
}

#[test]
fn an_unknown_item_that_only_a_receipt_lists_is_reported() {
    let mut game = with_bones();
    game.kingdom.collect_for_host(game.content, 0, 1).unwrap();
    game.kingdom.spend(game.content, 0, [Stack::new("bone", 2)]).unwrap();
    game.kingdom.acknowledge(1).unwrap();
    assert_eq!(game.under(&without_bones()).1, [(ItemUnlisted, None, "bone".into(), 0, 0)]);
}

#[test]
fn a_dismissed_warriors_kept_items_come_back_to_the_bag() {
    let (Game { mut kingdom, content }, _) = with_bones().under(&without_bones());
    kingdom.collect(content, 0, 1).unwrap();
    for _ in 0..2 {
        let before = kingdom.clone();
        kingdom.dismiss(content, 0, 1).unwrap();
        assert_ne!(kingdom, before);
        kingdom.recruit(content, 0, 1, Recruit::at_level(1)).unwrap();
    }
    assert_eq!(kingdom.ledger().drops_collected, 1);
    let goods = Game { kingdom, content }.under(&Tables::small()).0.goods();
    assert_eq!((goods.get(&(6, "bone")), goods.get(&(1, "bone"))), (Some(&3), None));
}

#[test]
fn kingdoms_that_keep_different_counts_are_not_equal() {
    let mut richer = with_bones();
    richer.kingdom.grant(richer.content, 0, [Stack::new("bone", 1)]).unwrap();
    let [plain, richer] = [with_bones(), richer].map(|it| it.under(&without_bones()).0.kingdom);
    assert_ne!(plain, richer);
}

#[test]
fn an_item_with_the_longest_id_is_kept_in_the_bag_and_all_six_sacks() {
    let id = "x".repeat(MAX_ID_BYTES);
    let tables = edited(|it| {
        it.items.push(id.clone());
        it.monsters[0].loot = vec![id.clone()];
    });
    let Game { mut kingdom, content } = Game::after(&tables, 1, 0, "cave", 0);
    for slot in 1..WARRIORS {
        kingdom.recruit(content, 0, slot, Recruit::at_level(1)).unwrap();
        kingdom.dispatch(content, 0, slot, "cave").unwrap();
    }
    kingdom.grant(content, 0, [Stack::new(&id, 1 << 52)]).unwrap();
    kingdom.settle(content, 1000 * HOUR_MS).unwrap();
    let game = Game { kingdom, content };
    assert_eq!(game.under(&Tables::small()).0.under(&tables).0.goods(), game.goods());
}

/// The bag holds `count` of each of 64 items with the longest ids.
fn hoard(count: u64) -> Game {
    let content = fullest("a").content();
    let mut kingdom = Kingdom::new(content, 7).unwrap();
    kingdom.grant(content, 0, content.items().map(|item| Stack::new(item.id, count))).unwrap();
    Game { kingdom, content }
}

#[test]
fn the_standard_room_keeps_sixty_four_in_the_bag_and_in_every_sack() {
    let Game { mut kingdom, content } = hoard(MAX_AMOUNT);
    for slot in 0..WARRIORS {
        kingdom.recruit(content, 0, slot, Recruit::at_level(1)).unwrap();
        kingdom.dispatch(content, 0, slot, content.dungeons().next().unwrap().id).unwrap();
    }
    assert!(kingdom.settle(content, HOUR_MS).unwrap().total.drops > 0);
    let before = Game { kingdom, content };
    let (after, lines) = before.under(&fullest("b"));
    assert_eq!(lines.iter().filter(|line| line.0 == ItemKept).count(), 64);
    assert_eq!(after.under(&fullest("a")).0.goods(), before.goods());
}
