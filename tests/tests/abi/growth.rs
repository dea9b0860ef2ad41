//! The C ABI of drop tables, growth and kingdoms that are sized by their content.

use std::collections::BTreeMap;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

use sortie_core::Content;
use sortie_core::battle::{Kingdom, Modifiers, Recruit, Stack};
use sortie_core::content::BUILTIN_PACK;
use sortie_ffi::status::sortie_status_text;
use sortie_ffi::{battle::*, content::*, save::*};
use sortie_tests::full_game::Size;
use sortie_tests::host::{Host, kingdom_size_for, ok, opened, status_name, zeroed};
use sortie_tests::outputs::{assert_same_report, assert_same_tally, list, pairs, read, text};
use sortie_tests::tables::{Dungeon, Tables, dungeon, monster, stage};
use sortie_tests::{HOUR_MS, Storage, assert_same, golden, saved};

/// 512 items, and every table.
fn game() -> Tables {
    let mut tables = Size::one_in(32).tables();
    let rules = &mut tables.rules;
    (rules.retaliation_ms, rules.farm_time_percent, rules.carry_gold) = (9000, 70, 1);
    rules.offline_cap_ms = 100 * HOUR_MS;
    tables.events[0].xp_percent = 250;
    tables.events[0].drops_percent = 300;
    tables
}

/// A warrior with meals, the standing order and some XP, in the ABI and in the core.
fn evening() -> (Host, Kingdom<Vec<u8>>, &'static Content<'static>) {
    let (mut host, content) = (Host::new(&game().pack(), 5), game().content());
    let mut kingdom = Kingdom::new_in(vec![0; content.room()], content, 5).unwrap();
    kingdom.grant(content, 0, [Stack::new("bread", 50)]).unwrap();
    kingdom.recruit(content, 0, 1, Recruit::at_level(1)).unwrap();
    kingdom.dispatch(content, 0, 1, "dungeon0").unwrap();
    let save = saved(&kingdom, content);
    host.load(&save);
    kingdom.load(content, &save).unwrap();

    let ((k, c), mut given) = (host.pointers(), SortieModifiers::from(Modifiers::default()));
    (given.xp_percent, given.drops_percent, given.damage_percent) = (150, 220, 130);
    let modifiers = Modifiers::default().with_xp_percent(150).with_drops_percent(220);
    kingdom.set_modifiers(content, 0, 1, modifiers.with_damage_percent(130)).unwrap();
    kingdom.provision(content, 10, 1, "bread", 30).unwrap();
    kingdom.set_advance(content, 20, 1, true).unwrap();
    kingdom.grant_xp(content, 30, 1, 47).unwrap();
    unsafe {
        ok(sortie_set_modifiers(k, c, 0, 1, &given));
        ok(sortie_provision(k, c, 10, 1, c"bread".as_ptr(), 30));
        ok(sortie_set_advance(k, c, 20, 1, 1));
        ok(sortie_grant_xp(k, c, 30, 1, 47));
    }
    assert_eq!(host.save(), saved(&kingdom, content));
    (host, kingdom, content)
}

#[test]
fn a_warrior_is_shown_and_foretold_as_in_the_core() {
    let (mut host, kingdom, content) = evening();
    let (k, c) = host.pointers();
    let shown = read(|to| unsafe { sortie_snapshot(k, c, 1, to) });
    let (xp, modifiers) = ([shown.xp, shown.xp_to_next], shown.modifiers);
    assert_eq!((shown.level, xp, shown.meals, shown.advances), (2, [6, 44], 30, 1));
    assert_eq!(
        [modifiers.xp_percent, modifiers.drops_percent, modifiers.damage_percent],
        [150, 220, 130]
    );
    let carried = read(|to| unsafe { sortie_provisions(k, c, 1, to) });
    assert_eq!((text(&carried.item), carried.count, carried.slot), ("bread", 30, 1));

    let abi = read(|to| unsafe { sortie_forecast(k, c, 1, to) });
    let core = kingdom.forecast(content, 1).unwrap();
    assert_eq!(
        [abi.level_at_ms, abi.last_meal_at_ms, abi.cap_at_ms].map(Some),
        [core.level_at_ms, core.last_meal_at_ms, core.cap_at_ms]
    );

    ok(unsafe { sortie_provision(k, c, 30, 1, c"bread".as_ptr(), 0) });
    let carried = read(|to| unsafe { sortie_provisions(k, c, 1, to) });
    assert_eq!((text(&carried.item), carried.count), ("", 0));
}

#[test]
fn a_night_says_what_the_core_says() {
    let (mut host, mut kingdom, content) = evening();
    let ((k, c), now) = (host.pointers(), 8 * HOUR_MS);
    let report = read(|to| unsafe { sortie_settle(k, c, now, to) });
    assert_same_report(&report, &kingdom.settle(content, now).unwrap());
    let tally = &report.warriors[1];
    assert!(tally.xp > 0 && tally.levels > 1 && tally.meals > 1 && tally.conquests > 1);

    let conquered = list(|to, capacity, count| unsafe {
        sortie_content_conquests(c, tally.conquered.as_ptr(), tally.conquests, to, capacity, count)
    });
    let main_line = (0..tally.conquests).map(|at| format!("dungeon{}", 4 * at));
    assert!(conquered.iter().map(|it| text(&it.id)).eq(main_line));

    let lines = list(|to, capacity, count| unsafe { sortie_kills(k, c, 1, to, capacity, count) });
    assert_eq!(lines.iter().map(|line| line.kills).sum::<u64>(), tally.kills);
    for line in &lines {
        let asked = read(|to| unsafe { sortie_kills_of(k, c, 1, line.monster.as_ptr(), to) });
        assert_eq!(
            [line.kills, asked].map(Ok),
            [kingdom.kills_of(content, 1, text(&line.monster)); 2]
        );
    }
}

#[test]
fn progress_says_why_a_dungeon_is_closed() {
    let (mut host, ..) = evening();
    let (k, c) = host.pointers();
    let progress = |dungeon: &CStr| {
        let it = read(|to| unsafe { sortie_progress(k, c, 1, dungeon.as_ptr(), to) });
        (it.cleared, it.conquered, status_name(it.closed))
    };
    assert_eq!([c"dungeon1", c"dungeon2"].map(progress), [(0, 0, "ok"), (0, 0, "unreached")]);
    let closed = read(|to| unsafe { sortie_progress(k, c, 1, c"dungeon8".as_ptr(), to) });
    let Dungeon { gate_level, stages, .. } = &game().dungeons[8];
    assert_eq!(
        (text(&closed.needs_dungeon), closed.needs_level, closed.stage_count as usize),
        ("dungeon4", *gate_level, stages.len())
    );
    ok(unsafe { sortie_settle(k, c, HOUR_MS, null_mut()) });
    ok(unsafe { sortie_set_level(k, c, HOUR_MS, 1, 1) });
    let length = game().dungeons[0].stages.len() as u32;
    assert_eq!((progress(c"dungeon0"), progress(c"dungeon4").2), ((length, 1, "ok"), "gated"));
}

fn by_item(stacks: &[SortieStack]) -> BTreeMap<&str, u64> {
    let merged: BTreeMap<_, _> = pairs(stacks).iter().map(|it| (it.item, it.count)).collect();
    assert_eq!(merged.len(), stacks.len(), "an item has two lines");
    merged
}

/// The core names an item once for each row that drops it.
#[test]
fn itemized_forecasts_have_one_line_an_item_and_come_true() {
    let (mut waiting, kingdom, content) = evening();
    let (mut skipping, span) = (waiting.clone(), 8 * HOUR_MS);
    let mut named = 0;
    kingdom.forecast_yield_itemized(content, 1, "dungeon0", span, |_| named += 1).unwrap();
    let (mut tally, mut report) = (zeroed(), zeroed());
    let (tally_place, report_place) = (&raw mut tally, &raw mut report);

    let (k, c) = waiting.pointers();
    let foretold = list(|to, capacity, count| unsafe {
        let dungeon = c"dungeon0".as_ptr();
        sortie_forecast_yield_itemized(k, c, 1, dungeon, span, tally_place, to, capacity, count)
    });
    let earned = list(|to, capacity, count| unsafe {
        sortie_settle_itemized(k, c, 30 + span, report_place, to, capacity, count)
    });
    assert!(named > foretold.len() && foretold.iter().all(|stack| stack.slot == 1));
    assert_eq!(by_item(&foretold), by_item(&earned));
    assert_same!(tally, report.total, gold, xp, drops);

    let (k, c) = skipping.pointers();
    let foretold = list(|to, capacity, count| unsafe {
        sortie_forecast_skip_itemized(k, c, 1, span, tally_place, to, capacity, count)
    });
    let plain = read(|to| unsafe { sortie_forecast_skip(k, c, 1, span, to) });
    for tally in [&tally, &plain] {
        assert_same_tally(tally, &kingdom.forecast_skip(content, 1, span).unwrap());
    }
    assert!(plain.gold < report.total.gold, "a skip does not reach the event");
    ok(unsafe { sortie_skip(k, c, 30, span, null_mut()) });
    let sack = list(|to, capacity, count| unsafe { sortie_sack(k, c, 1, to, capacity, count) });
    assert_eq!(by_item(&foretold), by_item(&sack));
}

#[test]
fn modifiers_left_at_zero_are_100() {
    let (mut host, ..) = evening();
    let ((k, c), mut given) = (host.pointers(), zeroed::<SortieModifiers>());
    given.gold_percent = 120;
    ok(unsafe { sortie_set_modifiers(k, c, 30, 1, &given) });
    let set = read(|to| unsafe { sortie_snapshot(k, c, 1, to) }).modifiers;
    assert_eq!(
        [set.gold_percent, set.atk_percent, set.farm_speed_percent, set.damage_percent],
        [120, 100, 100, 100]
    );
}

#[test]
fn content_lists_its_drops_levels_and_events() {
    let (storage, content) = (opened(&game().pack()), game().content());
    let c = storage.as_ptr();
    unsafe {
        let info = read(|to| sortie_content_info(c, to));
        assert_eq!((info.retaliation_ms, info.farm_time_percent, info.carry_gold), (9000, 70, 1));
        assert_eq!([info.format, info.level_count, info.event_count], [3, 31, 32]);
        let main = game().dungeons.into_iter().filter(|it| !it.side).map(|it| it.stages.len());
        assert_eq!(info.main_stage_count as usize, main.sum::<usize>());
        assert_eq!(read(|to| sortie_content_stage(c, 0, to)).xp, 5);
        let shape = |id: &CStr| {
            let after = read(|to| sortie_content_dungeon_after(c, id.as_ptr(), to));
            (read(|to| sortie_content_dungeon(c, id.as_ptr(), to)).side, text(&after.id).to_owned())
        };
        assert_eq!(
            [c"dungeon4", c"dungeon1", c"dungeon2"].map(shape),
            [(0, String::new()), (1, String::new()), (1, "dungeon1".into())]
        );

        let rows = list(|to, n, count| sortie_content_drops(c, c"monster0".as_ptr(), to, n, count));
        assert_eq!(rows.len(), game().monsters[0].drops.len());
        for (abi, core) in rows.iter().zip(content.drops("monster0").unwrap()) {
            assert_same!(abi, core, numerator, denominator);
            assert_eq!([abi.min, abi.max], [core.min, core.max]);
            let ids = [core.item, core.roll].map(Option::unwrap_or_default);
            assert_eq!([text(&abi.item), text(&abi.roll)], ids);
        }

        let levels = list(|to, capacity, count| sortie_content_levels(c, to, capacity, count));
        for row in [&levels[2], &read(|to| sortie_content_level(c, 3, to))] {
            assert_eq!((row.level, row.xp_to_next, row.atk, row.health), (3, 49, 25, 220));
        }
        let events = list(|to, capacity, count| sortie_content_events(c, to, capacity, count));
        assert_eq!((levels.len(), events.len()), (31, 32));
        let at = |now_ms| read(|to| sortie_content_current_event(c, now_ms, to));
        for it in [&events[0], &at(4 * HOUR_MS)] {
            assert_eq!(
                (text(&it.id), it.start_ms, it.end_ms),
                ("event0", 4 * HOUR_MS, 28 * HOUR_MS)
            );
            assert_eq!([it.gold_percent, it.xp_percent, it.drops_percent], [110, 250, 300]);
        }
        let none = at(4 * HOUR_MS - 1);
        assert_eq!((text(&none.id), none.gold_percent), ("", 100));
    }
}

#[test]
fn wrong_calls_are_named_and_change_nothing() {
    let (mut host, ..) = evening();
    let (before, (k, c)) = (host.save(), host.pointers());
    let (yeti, bread, mut stack) = (c"yeti".as_ptr(), c"bread".as_ptr(), zeroed());
    let mut too_high = SortieModifiers::from(Modifiers::default());
    too_high.damage_percent = 1001;
    let mut plain = Host::new(&Tables::small().pack(), 0);
    let (plain_k, plain_c) = plain.pointers();
    let calls = unsafe {
        ok(sortie_recruit(plain_k, plain_c, 0, 0, &SortieRecruit { level: 1, ..zeroed() }));
        [
            (sortie_grant_xp(plain_k, plain_c, 0, 0, 1), "no_levels"),
            (sortie_grant_xp(k, c, 30, 0, 1), "no_such_warrior"),
            (sortie_provision(k, c, 30, 1, bread, SORTIE_MAX_MEALS + 1), "out_of_range"),
            (sortie_provision(k, c, 30, 1, bread, 51), "not_in_bag"),
            (sortie_provision(k, c, 30, 1, c"stew".as_ptr(), 1), "not_food"),
            (sortie_set_advance(k, c, 99, 1, 2), "unknown_value"),
            (sortie_set_modifiers(k, c, 99, 1, &too_high), "out_of_range"),
            (sortie_progress(k, c, 1, yeti, &mut zeroed()), "unknown_dungeon"),
            (sortie_kills_of(k, c, 1, yeti, &mut 0), "unknown_monster"),
            (sortie_forecast_skip(k, c, 1, 5, null_mut()), "null_pointer"),
            (
                sortie_forecast_skip_itemized(k, c, 1, 5, &mut zeroed(), &mut stack, 1, &mut 0),
                "short_buffer",
            ),
            (sortie_content_drops(c, yeti, null_mut(), 0, &mut 0), "unknown_monster"),
            (sortie_content_conquests(c, yeti, 1, null_mut(), 0, &mut 0), "unknown_dungeon"),
            (sortie_content_dungeon_after(c, yeti, &mut zeroed()), "unknown_dungeon"),
            (sortie_content_level(c, 0, &mut zeroed()), "out_of_range"),
            (sortie_content_level(c, 32, &mut zeroed()), "out_of_range"),
            (sortie_kingdom_size_for(c, before.as_ptr(), 9, &mut 0), "save_cut"),
            (sortie_save_max_size_for(c, null(), 9, &mut 0), "null_pointer"),
        ]
    };
    for (row, (status, name)) in calls.into_iter().enumerate() {
        assert_eq!(status_name(status), name, "row {row}");
    }
    assert_eq!(host.save(), before);
}

fn assert_names_the_size_query(status: u32) {
    let said = unsafe { CStr::from_ptr(sortie_status_text(status)) }.to_str().unwrap();
    assert!(said.contains("sortie_kingdom_size_for"), "{said}");
}

fn largest_of_format_1() -> Vec<u8> {
    let mut tables = Tables::small();
    let ids = |prefix: &'static str, from, to| (from..to).map(move |row| format!("{prefix}{row}"));
    tables.items.extend(ids("item", tables.items.len(), 64));
    let monsters = ids("monster", tables.monsters.len(), 128);
    tables.monsters.extend(monsters.map(|id| monster(&id, None, &["bone"])));
    let dungeons = ids("dungeon", tables.dungeons.len(), 32);
    tables.dungeons.extend(dungeons.map(|id| dungeon(&id, 5, &[stage("rat", 1, 1, 1)])));
    tables.pack()
}

#[test]
fn a_kingdom_takes_the_size_that_its_content_needs() {
    assert!(kingdom_size_for(&opened(BUILTIN_PACK), &[]) <= 34 * 1024);
    Host::in_storage(opened(&largest_of_format_1()), SORTIE_KINGDOM_SIZE, 0);
    Host::in_storage(opened(&golden::read("format-1.pack")), SORTIE_KINGDOM_SIZE, 0)
        .load(&golden::read("format-1.save"));
    Host::in_storage(opened(&Size::one_in(256).tables().pack()), SORTIE_KINGDOM_SIZE, 0);

    let content = opened(&game().pack());
    let needed = kingdom_size_for(&content, &[]);
    let mut storage = Storage::new(needed);
    for size in [0, needed / 2, needed * 9 / 10] {
        assert_names_the_size_query(unsafe {
            sortie_kingdom_init(storage.as_mut_ptr(), size, content.as_ptr(), 0)
        });
    }
    let unused = unsafe { sortie_summary(storage.as_ptr(), &mut zeroed()) };
    assert_eq!(status_name(unused), "bad_storage");
    Host::in_storage(content, needed, 0);
}

#[test]
fn a_save_with_retired_items_is_sized_for() {
    let (mut before, ..) = evening();
    let (k, c) = before.pointers();
    ok(unsafe { sortie_settle(k, c, 8 * HOUR_MS, null_mut()) });
    let (save, content) = (before.save(), opened(&Tables::small().pack()));
    let (bytes, size) = (save.as_ptr(), save.len() as u32);
    let [alone, with_save] = [&[][..], &save].map(|save| kingdom_size_for(&content, save));
    assert!(with_save > alone);

    let mut small = Host::in_storage(content.clone(), alone - 8 * 1024, 0);
    let (untouched, (k, c)) = (small.save(), small.pointers());
    assert_names_the_size_query(unsafe { sortie_load(k, c, bytes, size, null_mut()) });
    assert_eq!(small.save(), untouched);

    let mut large = Host::in_storage(content, with_save, 0);
    let (k, c) = large.pointers();
    let lines =
        list(|to, n, count| unsafe { sortie_save_adjustments(c, bytes, size, to, n, count) });
    assert_eq!(read(|to| unsafe { sortie_load(k, c, bytes, size, to) }) as usize, lines.len());
    let kept = list(|to, capacity, count| unsafe { sortie_kept_items(k, to, capacity, count) });
    assert!(kept.len() > 64);
    let most = read(|to| unsafe { sortie_save_max_size_for(c, bytes, size, to) });
    assert!(large.save().len() <= most as usize);
}
