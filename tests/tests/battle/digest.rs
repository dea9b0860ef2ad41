//! What the digest sees, and what it does not.

use std::collections::HashSet;

use sortie_core::battle::{Gear, Modifiers, Recruit, Refusal, Stack};
use sortie_core::{Content, Kingdom};
use sortie_tests::HOUR_MS;
use sortie_tests::tables::Tables;

use crate::{in_the_cave, sent_out};

#[test]
fn every_change_to_the_game_changes_it() {
    type Change = fn(&mut Kingdom, &Content<'_>) -> Result<(), Refusal>;
    let changes: [Change; _] = [
        |_, _| Ok(()),
        |k, c| k.settle(c, 1).map(drop),
        |k, c| k.rebase_clock(c, 1),
        |k, c| k.grant(c, 1, []),
        |k, c| k.grant(c, 0, [Stack::new("bone", 1)]),
        |k, c| k.grant(c, 0, [Stack::new("hide", 1)]),
        |k, c| k.waive(c, 0, "keep"),
        |k, c| k.waive(c, 0, "peak"),
        |k, c| k.recall(c, 0, 0),
        |k, c| k.recruit(c, 0, 1, Recruit::at_level(1)),
        |k, c| k.recruit(c, 0, 2, Recruit::at_level(1)),
        |k, c| k.recruit(c, 0, 2, Recruit::at_level(1).with_record(1)),
        |k, c| k.recruit(c, 0, 2, Recruit::at_level(1).with_innate_atk_milli(1)),
        |k, c| k.recruit(c, 0, 1, Recruit::at_level(1)).and_then(|()| k.dismiss(c, 0, 1)),
        |k, c| k.set_level(c, 0, 0, 2),
        |k, c| k.equip(c, 0, 0, Gear::new(1, None, 0)),
        |k, c| k.equip(c, 0, 0, Gear::new(0, Some("fire"), 0)),
        |k, c| k.equip(c, 0, 0, Gear::new(0, None, 1)),
        |k, c| k.set_modifiers(c, 0, 0, Modifiers::new(100, 100, 101, 100)),
        |k, c| k.set_modifiers(c, 0, 0, Modifiers::new(100, 100, 100, 101)),
        |k, c| k.feed_from_host(c, 0, 0, "stew"),
        |k, c| k.feed_from_host(c, 0, 0, "pickle"),
    ];
    let (start, content) = in_the_cave();
    let digests = changes.map(|change| {
        let mut kingdom = start.clone();
        change(&mut kingdom, content).unwrap();
        kingdom.digest(content).unwrap()
    });
    assert_eq!(HashSet::from(digests).len(), changes.len());
}

#[test]
fn how_the_game_was_watched_does_not_change_it() {
    let (mut watched, content) =
        sent_out(&Tables::small(), Recruit::at_level(1).with_tag(5), "cave");
    for now in (0..=HOUR_MS).step_by(100_000) {
        watched.collect(content, now, 0).unwrap();
        watched.settle(content, 0).unwrap();
        watched.acknowledge(watched.peek(content).unwrap().number).unwrap();
    }
    let (mut unwatched, _) = in_the_cave();
    unwatched.collect(content, HOUR_MS, 0).unwrap();
    assert_eq!(watched.digest(content), unwatched.digest(content));
}

#[test]
fn the_order_of_items_and_monsters_and_unused_rows_do_not_change_it() {
    let mut tables = Tables::small();
    tables.items.insert(2, "cake".into());
    tables.items.reverse();
    tables.monsters.reverse();
    let digests = [Tables::small(), tables].map(|tables| {
        let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "cave");
        kingdom.settle(content, HOUR_MS).unwrap();
        kingdom.digest(content).unwrap()
    });
    assert_eq!(digests[0], digests[1]);
}
