//! What random games leave out: arguments out of range, rare orders, and what the digest sees.

use std::collections::HashSet;

use sortie_core::Content;
use sortie_core::battle::{Argument, KingdomView, Modifiers, Recruit, Refusal, Stack};
use sortie_core::limits::MAX_AMOUNT;
use sortie_tests::session::Session;
use sortie_tests::tables::{Dungeon, lone};

use crate::growing;

type Call = fn(&mut KingdomView, &Content<'_>, u64) -> Result<(), Refusal>;

fn usual() -> Modifiers {
    Modifiers::default()
}

#[test]
fn each_range_allows_its_last_value_and_refuses_the_next_without_settling() {
    let ranges: [(Call, u64, u64); _] = [
        (|k, c, n| k.provision(c, 9000, 0, "broth", n as u32), 1_000_000, 1_000_001),
        (|k, c, n| k.grant_xp(c, 9000, 0, n), MAX_AMOUNT, MAX_AMOUNT + 1),
        (|k, c, n| k.set_level(c, 9000, 0, n as u32), 10, 11),
        (|k, c, n| k.set_advance(c, n, 0, true), MAX_AMOUNT, MAX_AMOUNT + 1),
        (|k, c, n| k.recruit(c, 9000, 1, Recruit::at_level(1).with_record(n as u32)), 7, 8),
        (|k, c, n| k.set_modifiers(c, 9000, 0, usual().with_xp_percent(n as u32)), 1, 0),
        (|k, c, n| k.set_modifiers(c, 9000, 0, usual().with_xp_percent(n as u32)), 1000, 1001),
        (|k, c, n| k.set_modifiers(c, 9000, 0, usual().with_drops_percent(n as u32)), 1, 0),
        (|k, c, n| k.set_modifiers(c, 9000, 0, usual().with_drops_percent(n as u32)), 1000, 1001),
        (|k, c, n| k.set_modifiers(c, 9000, 0, usual().with_damage_percent(n as u32)), 1, 0),
        (|k, c, n| k.set_modifiers(c, 9000, 0, usual().with_damage_percent(n as u32)), 1000, 1001),
    ];
    let mut start = Session::sent_out(&growing(|_| {}), Recruit::at_level(1), "fair");
    start.kingdom.grant(start.content, 0, [Stack::new("broth", 1 << 20)]).unwrap();
    for (row, (call, allowed, refused)) in ranges.into_iter().enumerate() {
        let Session { mut kingdom, content } = start.clone();
        assert_eq!(call(&mut kingdom, content, refused), Err(Refusal::OutOfRange), "row {row}");
        assert_eq!(kingdom, start.kingdom, "row {row}");
        assert_eq!(call(&mut kingdom, content, allowed), Ok(()), "row {row}");
    }
}

#[test]
fn an_unknown_id_is_refused_by_name() {
    let Session { mut kingdom, content } =
        Session::sent_out(&growing(|_| {}), Recruit::at_level(1), "cave");
    assert_eq!(kingdom.provision(content, 0, 0, "cake", 1), Err(Refusal::UnknownItem));
    assert_eq!(kingdom.progress(content, 0, "moon"), Err(Refusal::UnknownDungeon));
    assert_eq!(kingdom.kills_of(content, 0, "yeti"), Err(Refusal::UnknownMonster));
    assert_eq!(kingdom.kills_of(content, 1, "rat"), Err(Refusal::NoSuchWarrior));
}

#[test]
fn progress_says_what_a_closed_dungeon_needs() {
    let tables = growing(|it| it.dungeons[4].gate_level = 9);
    let mut game = Session::sent_out(&tables, Recruit::at_level(1), "cave");
    let needs = |game: &Session, dungeon| {
        let it = game.kingdom.progress(game.content, 0, dungeon).unwrap();
        (it.closed, it.needs_dungeon, it.needs_level)
    };
    assert_eq!(needs(&game, "vault"), (Some(Refusal::Unreached), Some("fair"), Some(9)));
    assert_eq!(needs(&game, "keep"), (Some(Refusal::Unreached), Some("cave"), Some(3)));
    game.visit("fair", 16_000);
    assert_eq!(needs(&game, "vault"), (Some(Refusal::Gated), None, Some(9)));
    game.kingdom.waive(game.content, 0, "vault").unwrap();
    assert_eq!(needs(&game, "vault"), (None, None, None));
    assert_eq!(game.kingdom.kills_of(game.content, 0, "rat"), Ok(4));
}

#[test]
fn the_digest_sees_all_that_growth_adds() {
    /// One kill under a modifier leaves a remainder, and no other trace of it.
    fn kill_under(
        modifiers: Modifiers,
        kingdom: &mut KingdomView,
        content: &Content<'_>,
    ) -> Result<(), Refusal> {
        kingdom.set_modifiers(content, 0, 0, modifiers)?;
        kingdom.set_modifiers(content, 4000, 0, usual())
    }
    let changes: [Call; _] = [
        |_, _, _| Ok(()),
        |k, c, now| k.grant_xp(c, now, 0, 1),
        |k, c, now| k.set_advance(c, now, 0, true),
        |k, c, now| {
            k.provision(c, now, 0, "broth", 1)
                .and_then(|()| k.grant(c, 0, [Stack::new("broth", 1)]))
        },
        |k, c, now| k.set_modifiers(c, now, 0, usual().with_xp_percent(101)),
        |k, c, now| k.set_modifiers(c, now, 0, usual().with_drops_percent(101)),
        |k, c, now| k.set_modifiers(c, now, 0, usual().with_damage_percent(101)),
        |k, c, _| kill_under(usual().with_xp_percent(101), k, c),
        |k, c, _| kill_under(usual().with_drops_percent(101), k, c),
        |k, c, _| kill_under(usual().with_drops_percent(200), k, c),
        |k, c, _| kill_under(Modifiers::new(100, 100, 101, 100), k, c),
        |k, c, _| k.dispatch(c, 0, 0, "twin"),
    ];
    let tables = growing(|it| {
        it.rules.carry_gold = 1;
        (it.monsters[0].loot, it.monsters[0].drops) = (Vec::new(), vec![lone("gem", 0, 1)]);
        it.dungeons.push(Dungeon { id: "twin".into(), ..it.dungeons[3].clone() });
    });
    let digests = changes.map(|change| {
        let mut game = Session::sent_out(&tables, Recruit::at_level(1), "fair");
        change(&mut game.kingdom, game.content, 4000).unwrap();
        game.kingdom.recall(game.content, 4000, 0).unwrap();
        game.digest()
    });
    assert_eq!(HashSet::from(digests).len(), changes.len());
}

#[test]
fn a_fallen_warrior_eats_nothing_until_a_food_stands_him_up() {
    let tables = growing(|it| it.foods[0].amount = 10);
    let mut game = Session::sent_out(&tables, Recruit::at_level(3).with_record(3), "keep");
    let fall_at_ms = game.kingdom.forecast(game.content, 0).unwrap().fall_at_ms.unwrap();
    game.kingdom.provision(game.content, fall_at_ms, 0, "broth", 12).unwrap();
    assert_eq!(
        (game.warrior().health, game.warrior().provisions),
        (0.into(), Some(Stack::new("broth", 12)))
    );
    // Of 201 health, the food gives 20, and nine meals all but 1 of the rest.
    game.kingdom.feed(game.content, fall_at_ms, 0, "broth").unwrap();
    assert_eq!(
        (game.warrior().health, game.warrior().provisions),
        (200.into(), Some(Stack::new("broth", 3)))
    );
}

#[test]
fn meals_come_from_the_bag_or_from_those_that_he_carries() {
    let Session { mut kingdom, content } =
        Session::sent_out(&growing(|_| {}), Recruit::at_level(1), "cave");
    kingdom.provision(content, 0, 0, "broth", 1000).unwrap();
    assert_eq!(kingdom.feed(content, 0, 0, "broth"), Err(Refusal::NotInBag));
    assert_eq!(kingdom.provision(content, 0, 0, "broth", 1001), Err(Refusal::NotInBag));
    assert_eq!(kingdom.provision(content, 0, 0, "broth", 1000), Ok(()));
}

#[test]
fn polls_without_a_kill_report_their_buffs_and_meals() {
    let tables = growing(|it| it.foods[0].amount = 1);
    let mut game = Session::sent_out(&tables, Recruit::at_level(3).with_record(3), "keep");
    game.kingdom.provision(game.content, 0, 0, "broth", 99).unwrap();
    ["stew", "pickle"]
        .into_iter()
        .for_each(|it| game.kingdom.feed(game.content, 0, 0, it).unwrap());
    let total = game.settle(10_000);
    assert_eq!((total.kills, total.atk_buff_ms, total.loot_buff_ms), (0, 10_000, 10_000));
    let left = game.warrior().provisions.unwrap().count;
    assert!(left < 99 && u64::from(total.meals) == 99 - left);
}

#[test]
fn the_range_of_a_slot_is_that_of_the_six_warriors() {
    assert_eq!(Argument::Slot.range(growing(|_| {}).content()), 0..=5);
}
