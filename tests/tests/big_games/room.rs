//! The room that a kingdom needs, and the size of its saves.

use sortie_core::battle::{Gear, Modifiers, Recruit, Stack};
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS, MAX_ITEMS, WARRIORS};
use sortie_core::save::{self, SaveError};
use sortie_core::{Content, Kingdom};
use sortie_tests::full_game::Size;
use sortie_tests::golden::in_repository;
use sortie_tests::random::Game;
use sortie_tests::session::{Session, SizedKingdom, founded};
use sortie_tests::tables::{
    DropRow, Level, Monster, Stage, Tables, dungeon, lone, monster, side_dungeon, stage,
};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload, saved};

/// What a size query may ask for beyond the least that works: room for what is kept.
const SPARE_BYTES: usize = 8 * 1024;

#[test]
fn a_kingdom_of_the_built_in_content_takes_at_most_34_kb() {
    let bytes = size_of::<Kingdom<[u8; 0]>>() + Content::builtin().unwrap().room();
    println!("{bytes} bytes");
    assert!(bytes <= 34 * 1024);
}

#[test]
fn a_room_of_dirty_unaligned_bytes_plays_as_a_kingdom_does() {
    for_seeds(40, |dice| {
        let game = Game::growing(dice, HOUR_MS);
        let (content, bytes) = (game.tables.content(), vec![0xA5; 30_000].leak());
        let room = &mut bytes[1 + dice.below(7)..][..content.room()];
        let mut kingdom = Kingdom::new_in(room, content, game.seed).unwrap();
        for (now, command) in &game.steps {
            let _ = command.run(&mut kingdom, content, &game.tables, *now);
        }
        assert_eq!(kingdom, game.play(content, |_, _, _| {}));
    });
}

#[test]
fn the_size_query_is_tight() {
    let tables = [Tables::small(), Tables::builtin(), Size::one_in(16).tables()];
    for content in tables.iter().map(Tables::content) {
        let fits =
            |bytes| Kingdom::new_in(vec![0; bytes], content, 1).map(drop).map_err(|it| it.needed);
        assert_eq!(fits(content.room()), Ok(()));
        assert_eq!(fits(content.room().saturating_sub(SPARE_BYTES + 1)), Err(content.room()));
    }
}

#[test]
fn the_standard_room_holds_the_starter_and_a_refusal_says_how_much_is_needed() {
    let starter = std::fs::read(in_repository("examples/godot/starter.pack")).unwrap();
    assert!(Kingdom::new(&Content::open(&starter).unwrap(), 1).is_ok());

    let content = Size::one_in(16).tables().content();
    let refusal = Kingdom::new(content, 1).unwrap_err();
    assert_eq!((refusal.room, refusal.needed), (Kingdom::ROOM, content.room()));
    assert!(refusal.to_string().ends_with(&format!("needs {}.", content.room())));
    let save = saved(&founded(content, 1), content);
    assert_eq!({ Kingdom::EMPTY }.load(content, &save), Err(refusal.into()));
}

#[test]
fn a_load_or_a_reset_that_does_not_fit_leaves_the_game_as_it_was() {
    let mut game = Session::sent_out(&Tables::small(), Recruit::at_level(1), "cave");
    game.settle(HOUR_MS);
    let (before, large) = (game.clone(), Size::one_in(16).tables().content());
    assert!(matches!(game.kingdom.load(large, &before.saved()), Err(save::Error::NoRoom(_))));
    assert!(game.kingdom.reset(large, 1).is_err());
    assert_eq!(game.kingdom, before.kingdom);
}

/// The bag holds as many as it can of each of `count` further items.
fn hoard(prefix: &str, count: usize) -> (Tables, Session) {
    let mut tables = Tables::small();
    tables.items.extend((0..count).map(|row| format!("{prefix}{row:031}")));
    let mut game = Session::sent_out(&tables, Recruit::at_level(1), "cave");
    game.settle(HOUR_MS);
    game.kingdom
        .grant(game.content, 0, tables.items[6..].iter().map(|id| Stack::new(id, MAX_AMOUNT)))
        .unwrap();
    (tables, game)
}

#[test]
fn a_thousand_retired_items_are_kept_in_the_room_asked_for_and_return() {
    let (tables, before) = hoard("a", 1000);
    let (after, adjustments) = before.under(&Tables::small());
    assert!(adjustments.len() == 1000 && adjustments.iter().all(|it| it.starts_with("item_kept")));
    assert_eq!((after.kingdom.kept_items().count(), after.digest()), (1000, before.digest()));
    assert_eq!(after.under(&tables).0.kingdom, before.kingdom);

    let (content, save) = (after.content, before.saved());
    assert!(after.saved().len() <= save::max_size_for(content, Some(&save)).unwrap());
    let mut cramped =
        SizedKingdom::empty(vec![0; save::room_for(content, &save).unwrap() - SPARE_BYTES - 1]);
    let Err(save::Error::NoRoom(refusal)) = cramped.load(content, &save) else { panic!() };
    assert_eq!(Ok(refusal.needed), save::room_for(content, &save));
}

#[test]
fn as_many_items_are_kept_as_content_can_have_and_no_more() {
    let (_, first) = hoard("a", MAX_ITEMS - 6);
    let (tables, _) = hoard("b", 7);
    let (mut game, _) = first.under(&tables);
    let (small, mut room_with) = (Tables::small().content(), |ids: &[String]| {
        game.kingdom.grant(game.content, 0, ids.iter().map(|id| Stack::new(id, 1))).unwrap();
        game.saved()
    });
    assert!(save::room_for(small, &room_with(&tables.items[6..12])).is_ok());
    assert_eq!(
        save::room_for(small, &room_with(&tables.items[12..])),
        Err(SaveError::TooManyUnknownItems)
    );
}

#[test]
fn a_kingdom_holds_the_fullest_content_of_format_1_with_room_to_keep() {
    let mut tables = Tables::small();
    tables.items.extend((6..64).map(|row| row.to_string()));
    tables.monsters.extend((3..128).map(|row| monster(&row.to_string(), None, &["gem"])));
    tables
        .dungeons
        .extend((3..32).map(|row| dungeon(&row.to_string(), 1, &[stage("rat", 1, 0, 0)])));
    assert_eq!(tables.content().room(), Kingdom::ROOM);
}

/// The longest ids. Every item and the gold reach the ceiling within a year in any dungeon.
fn richest(rows: usize) -> Tables {
    let id = |row: usize| format!("{row:032}");
    let mut tables = Tables { items: (0..rows).map(id).collect(), ..Tables::small() };
    (tables.rules.hit_ms, tables.rules.patrol_min_ms, tables.rules.carry_gold) = (1, 1000, 1);
    (tables.foods[0].item, tables.foods[1].item, tables.foods[2].item) = (id(0), id(1), id(2));
    tables.foods[1..].iter_mut().for_each(|food| food.duration_ms = MAX_DURATION_MS);
    let heap = |row| DropRow { min: 1_000_000, max: 1_000_000, ..lone(&id(row), 1, 1) };
    let element = Some(id(0));
    tables.monsters = (0..rows)
        .map(|row| Monster {
            element: element.clone(),
            drops: vec![heap(row)],
            ..monster(&id(row), None, &[])
        })
        .collect();
    let stages: Vec<_> =
        (0..rows).map(|row| Stage { xp: 99, ..stage(&id(row), 1, 1, 1 << 40) }).collect();
    tables.dungeons = (0..rows).map(|row| side_dungeon(&id(row), None, &stages)).collect();
    tables.dungeons[0].side = false;
    tables.set_levels([Level { xp_to_next: MAX_AMOUNT, atk: None, health: Some(999_999) }; 2]);
    (tables.rules.wipe_restart_cap, tables.rules.recovery_ms) = (0, 0);
    tables
}

#[test]
fn the_largest_save_is_within_the_query_and_not_far_from_it() {
    for (rows, least_percent) in [(3, 35), (40, 60)] {
        let content = richest(rows).content();
        let (mut kingdom, mut now) = (founded(content, u64::MAX), MAX_AMOUNT / 2);
        let (item, modifiers) =
            (|row| content.items().nth(row).unwrap().id, Modifiers::new(99_999, 999, 99_999, 999));
        let modifiers =
            modifiers.with_xp_percent(999).with_drops_percent(999).with_damage_percent(999);
        for slot in 0..WARRIORS {
            let recruit = Recruit::at_level(1).with_tag(u64::MAX).with_innate_atk_milli(MAX_AMOUNT);
            kingdom.recruit(content, now, slot, recruit).unwrap();
            kingdom.equip(content, now, slot, Gear::new(MAX_AMOUNT, Some(item(0)), 99)).unwrap();
            kingdom.set_modifiers(content, now, slot, modifiers).unwrap();
        }
        for visit in 0..12 {
            for slot in 0..WARRIORS {
                kingdom.dispatch(content, now, slot, item(visit % rows)).unwrap();
                kingdom.feed_from_host(content, now, slot, item(1 + visit % 2)).unwrap();
                if visit == 6 {
                    kingdom.collect_for_host(content, now, slot).unwrap();
                }
            }
            now += 3000 * DAY_MS;
        }
        kingdom
            .grant(content, MAX_AMOUNT, content.items().map(|it| Stack::new(it.id, MAX_AMOUNT)))
            .unwrap();
        (0..WARRIORS)
            .for_each(|slot| kingdom.provision(content, now, slot, item(0), 1_000_000).unwrap());
        let (size, most) =
            (saved(&kingdom, content).len(), save::max_size_for(content, None).unwrap());
        assert!(most * least_percent / 100 <= size && size <= most, "{size} of {most}");
    }
}

#[test]
fn a_game_at_every_limit_plays_a_year_saves_loads_and_collects() {
    let mut game = Session::sent_out(&Size::FULL.tables(), Recruit::at_level(1), "dungeon1");
    assert_eq!(game.settle(DAY_MS).first_clears, 128);
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    let year = game.visit("dungeon0", 365 * DAY_MS);
    assert_eq!((year.conquests, game.warrior().level), (256, 1000));
    assert_eq!(game.kingdom.progress(game.content, 0, "dungeon1021").unwrap().closed, None);
    assert!(game.saved().len() <= save::max_size_for(game.content, None).unwrap());
    reload(&mut game.kingdom, game.content);
    let drops = game.warrior().sack_items;
    assert_eq!(game.kingdom.collect(game.content, 0, 0).unwrap().drops, drops);
    assert!(game.kingdom.bag(game.content).unwrap().count() > 5000);
}

/// The bytes of a kingdom's room, and of its largest save.
fn sizes(tables: &Tables) -> [usize; 2] {
    [tables.content().room(), save::max_size_for(tables.content(), None).unwrap()]
}

#[test]
fn each_row_costs_the_bytes_that_the_manual_gives() {
    let plain = Tables::small();
    let mut rich = plain.clone();
    (rich.monsters[0].loot, rich.monsters[0].drops) = (Vec::new(), vec![lone("gem", 1, 2)]);
    rich.dungeons[2].side = true;
    let rows: [(fn(&mut Tables), _, _); _] = [
        (|it| it.items.push("cake".into()), [120, 148], [120, 148]),
        (|it| it.monsters.push(monster("bat", None, &["gem"])), [152, 144], [152, 144]),
        (|it| it.dungeons.push(dungeon("pit", 1, &[stage("rat", 1, 0, 0)])), [8, 82], [56, 82]),
    ];
    for (add_row, in_plain, in_rich) in rows {
        for (mut tables, cost) in [(plain.clone(), in_plain), (rich.clone(), in_rich)] {
            let before = sizes(&tables);
            add_row(&mut tables);
            assert_eq!(sizes(&tables), [before[0] + cost[0], before[1] + cost[1]]);
        }
    }
    assert_eq!(sizes(&Tables::builtin())[1], 25_924);
}

#[test]
fn what_is_retired_counts_towards_the_largest_save_as_its_row_did() {
    let mut tables = Tables::small();
    tables.rules.carry_gold = 1;
    let mut game = Session::sent_out(&tables, Recruit::at_level(1), "cave");
    game.settle(HOUR_MS);
    let [_, most] = sizes(&tables);
    (tables.foods, tables.items) = (Vec::new(), tables.items[..3].to_vec());
    tables.monsters.drain(..2);
    let stages = tables.dungeons.iter_mut().flat_map(|it| &mut it.stages);
    stages.for_each(|it| it.monster = "orc".into());
    assert_eq!(save::max_size_for(tables.content(), Some(&game.saved())), Ok(most));
}

#[test]
fn every_slots_receipt_outlasts_the_others_drops() {
    let content = Tables::small().content();
    let mut kingdom = founded(content, 1);
    for slot in 0..WARRIORS {
        kingdom.recruit(content, 0, slot, Recruit::at_level(1)).unwrap();
        kingdom.dispatch(content, 0, slot, "cave").unwrap();
    }
    let receipts = [0, 1, 2, 3, 4, 5].map(|slot| kingdom.collect(content, HOUR_MS, slot).unwrap());
    kingdom.settle(content, DAY_MS).unwrap();
    for receipt in receipts {
        let items = kingdom.receipt_items(content, receipt.number).unwrap();
        assert_eq!(items.map(|it| it.count).sum::<u64>(), receipt.drops);
    }
}

#[test]
fn ten_years_of_six_warriors_counts_of_a_retired_monster_are_kept() {
    let tables = richest(3);
    let content = tables.content();
    let mut game = Session { kingdom: founded(content, 1), content };
    for slot in 0..WARRIORS {
        let (kingdom, modifiers) =
            (&mut game.kingdom, Modifiers::default().with_drops_percent(997));
        kingdom.recruit(content, 0, slot, Recruit::at_level(2)).unwrap();
        kingdom.set_modifiers(content, 0, slot, modifiers).unwrap();
        kingdom.dispatch(content, 0, slot, &tables.dungeons[0].id).unwrap();
    }
    (0..WARRIORS).for_each(|slot| game.kingdom.recall(content, MAX_DURATION_MS, slot).unwrap());
    let mut retired = tables.clone();
    retired.monsters.pop();
    let stages = retired.dungeons.iter_mut().map(|it| &mut it.stages);
    stages.for_each(|it| it[2] = it[0].clone());
    assert_eq!(game.under(&retired).0.under(&tables).0.digest(), game.digest());
}
