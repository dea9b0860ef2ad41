//! The C ABI of battle, content and saves: wrong calls are statuses, and right ones say what the
//! core says. The cookbook and the engines' tests use it in earnest.

use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};

use sortie_core::{Coded, Content, Kingdom};
use sortie_ffi::battle::*;
use sortie_ffi::content::*;
use sortie_ffi::save::*;
use sortie_ffi::status::*;
use sortie_tests::host::{Host, ok, status_name, zeroed};
use sortie_tests::outputs::{assert_same_report, list, pairs, read, text};
use sortie_tests::tables::Tables;
use sortie_tests::{DAY_MS, Storage, assert_same, golden, saved};

const LATER: u64 = 1_900_000_000_000;

/// The golden save, in which every part of a kingdom is in use, in the ABI and in the core.
fn loaded() -> (Host, Kingdom, Content<'static>) {
    let (pack, save) = (golden::read("format-1.pack").leak(), golden::read("format-1.save"));
    let (mut host, mut kingdom, content) =
        (Host::new(pack, 0), Kingdom::EMPTY, Content::open(pack).unwrap());
    host.load(&save);
    kingdom.load(&content, &save).unwrap();
    (host, kingdom, content)
}

#[test]
fn wrong_calls_are_named_and_change_nothing() {
    let (mut host, ..) = loaded();
    let (before, (k, c)) = (host.save(), host.pointers());
    let (mut blank, mut other) =
        (Storage::new(sortie_kingdom_size()), Host::new(&Tables::small().pack(), 0));
    let mut report: SortieReport = zeroed();
    report.behind_ms = 77;
    let report = &raw mut report;
    let (mut gear, mut stack): (SortieGear, SortieStack) = (zeroed(), zeroed());
    (gear.element, stack.item) = ([b'x' as c_char; _], [-1i8 as c_char; _]);
    let needed = read(|to| unsafe { sortie_kingdom_size_for(c, null(), 0, to) });
    let calls = unsafe {
        [
            (sortie_settle(null_mut(), c, LATER, report), "null_pointer"),
            (sortie_settle(k, null(), LATER, report), "null_pointer"),
            (sortie_settle(k.byte_add(4), c, LATER, report), "misaligned"),
            (sortie_settle(k, c, LATER, report.byte_add(1)), "misaligned"),
            (sortie_settle(blank.as_mut_ptr(), c, LATER, report), "bad_storage"),
            (sortie_settle(k, blank.as_ptr(), LATER, report), "bad_storage"),
            (sortie_settle(other.pointers().1.cast_mut().cast(), c, LATER, report), "bad_storage"),
            (sortie_settle(k, other.pointers().1, LATER, report), "wrong_content"),
            (sortie_settle(k, c, u64::MAX, report), "out_of_range"),
            (sortie_settle_itemized(k, c, LATER, report, &mut stack, 1, &mut 0), "short_buffer"),
            (sortie_collect(k, c, LATER, u32::MAX, null_mut()), "out_of_range"),
            (sortie_dispatch(k, c, LATER, 0, null()), "null_pointer"),
            (sortie_dispatch(k, c, LATER, 0, c"moon".as_ptr()), "unknown_dungeon"),
            (sortie_feed(k, c, LATER, 0, c"\xff".as_ptr()), "bad_text"),
            (sortie_equip(k, c, LATER, 0, &gear), "bad_text"),
            (sortie_grant(k, c, 5, &stack, 1), "bad_text"),
            (sortie_grant(k, c, 5, null(), 1), "null_pointer"),
            (sortie_snapshot(k, c, 0, null_mut()), "null_pointer"),
            (sortie_load(k, c, before.as_ptr(), 9, null_mut()), "save_cut"),
            (sortie_kingdom_init(k, needed / 2, c, 0), "kingdom_too_small"),
            (sortie_kingdom_init(k, sortie_kingdom_size(), blank.as_ptr(), 0), "bad_storage"),
            (
                sortie_content_builtin(c.cast_mut(), sortie_content_builtin_size() - 1),
                "short_buffer",
            ),
            (sortie_content_open(c.cast_mut(), u32::MAX, before.as_ptr(), 99), "not_a_pack"),
            (sortie_content_dungeon_at(c, 10, &mut zeroed()), "out_of_range"),
            (sortie_content_monster(c, c"yeti".as_ptr(), &mut zeroed()), "unknown_monster"),
        ]
    };
    for (row, (status, name)) in calls.into_iter().enumerate() {
        assert_eq!(status_name(status), name, "row {row}");
    }
    assert_eq!((host.save(), unsafe { (*report).behind_ms }), (before, 77));
}

#[test]
fn every_status_has_a_name_and_a_sentence() {
    for label in errors() {
        assert_eq!(unsafe { CStr::from_ptr(sortie_status_text(label.code)) }, label.text);
        assert!(label.text.to_bytes().ends_with(b".") && !label.name.is_empty());
    }
    assert_eq!([0, 99].map(status_name), ["ok", "unknown_status"]);
}

#[test]
fn settling_says_what_the_core_says() {
    let (mut host, mut kingdom, content) = loaded();
    let ((k, c), now) = (host.pointers(), kingdom.summary().clock_ms + DAY_MS);
    unsafe {
        ok(sortie_set_level(k, c, 0, 2, 30));
        kingdom.set_level(&content, 0, 2, 30).unwrap();
        let (mut loot, mut report) = (Vec::new(), zeroed());
        let place = &raw mut report;
        let expected =
            kingdom.settle_itemized(&content, now, |slot, stack| loot.push((slot as u32, stack)));
        let stacks = list(|to, capacity, count| {
            sortie_settle_itemized(k, c, now, place, to, capacity, count)
        });
        assert_same_report(&report, &expected.unwrap());
        assert_eq!(text(&report.warriors[2].conquered), "mine");
        assert_eq!(stacks.iter().map(|it| it.slot).zip(pairs(&stacks)).collect::<Vec<_>>(), loot);

        assert_same_report(
            &read(|to| sortie_skip(k, c, 5, DAY_MS, to)),
            &kingdom.skip(&content, 5, DAY_MS).unwrap(),
        );
        let one = read(|to| sortie_settle_warrior(k, c, now + 9, 1, to));
        assert_same_report(&one, &kingdom.settle_warrior(&content, now + 9, 1).unwrap());
        let (abi, core) = (read(|to| sortie_peek(k, c, to)), kingdom.peek(&content).unwrap());
        assert_same!(abi, core, number, away_ms);
        assert_same_report(&abi.report, &core.report);
    }
    assert_eq!(host.save(), saved(&kingdom, &content));
}

#[test]
fn views_say_what_the_core_says() {
    let (mut host, kingdom, content) = loaded();
    let (k, c) = host.pointers();
    for slot in kingdom.slots() {
        let (abi, core) = (
            read(|to| unsafe { sortie_snapshot(k, c, slot as u32, to) }),
            kingdom.snapshot(&content, slot).unwrap(),
        );
        assert_same!(
            abi,
            core,
            clock_ms,
            tag,
            level,
            record,
            atk,
            health,
            max_health,
            innate_atk_milli,
            rises_in_ms,
            kills,
            falls
        );
        assert_same!(abi, core, sack_gold, sack_items, gear.atk_milli, gear.recovery_percent);
        assert_same!(
            abi.modifiers,
            core.modifiers,
            atk_percent,
            health_percent,
            gold_percent,
            farm_speed_percent
        );
        assert_eq!((abi.status, abi.in_operation), (core.status.code(), core.in_operation.into()));
        let buffs = [core.atk_buff, core.loot_buff, core.gold_buff, core.xp_buff]
            .map(|buff| buff.map_or((0, 0), |it| (it.amount, it.ends_at_ms)));
        assert_eq!(
            [&abi.atk_buff, &abi.loot_buff, &abi.gold_buff, &abi.xp_buff]
                .map(|it| (it.amount, it.ends_at_ms)),
            buffs
        );
        let quarry = core.quarry.unwrap();
        assert_same!(abi.quarry, quarry, stage, offset, affinity_percent, hp_left, max_hp);
        let ids = [Some(quarry.dungeon), Some(quarry.monster), quarry.element, core.gear.element];
        assert_eq!(
            [&abi.quarry.dungeon, &abi.quarry.monster, &abi.quarry.element, &abi.gear.element]
                .map(|id| text(id)),
            ids.map(Option::unwrap_or_default)
        );

        let (abi, core) = (
            read(|to| unsafe { sortie_forecast(k, c, slot as u32, to) }),
            kingdom.forecast(&content, slot).unwrap(),
        );
        assert_eq!(
            [
                abi.kill_at_ms,
                abi.fall_at_ms,
                abi.rise_at_ms,
                abi.first_clear_at_ms,
                abi.conquest_at_ms
            ],
            [
                core.kill_at_ms,
                core.fall_at_ms,
                core.rise_at_ms,
                core.first_clear_at_ms,
                core.conquest_at_ms
            ]
            .map(|at| at.unwrap_or(SORTIE_NEVER))
        );
        let sack = list(|to, capacity, count| unsafe {
            sortie_sack(k, c, slot as u32, to, capacity, count)
        });
        assert!(kingdom.sack(&content, slot).unwrap().eq(pairs(&sack)));
    }
    let lines = list(|to, capacity, count| unsafe { sortie_history(k, c, to, capacity, count) });
    assert_eq!(lines.len(), 10);
    for (abi, core) in lines.iter().zip(kingdom.history(&content).unwrap()) {
        assert_same!(abi, core, at_ms, kills, first_clears, gold, drops, falls);
        let stage = core.stage.unwrap();
        assert_eq!(
            (abi.slot as usize, abi.kind, abi.stage),
            (core.slot, core.kind.code(), stage.number)
        );
        assert_eq!((text(&abi.dungeon), text(&abi.monster)), (stage.dungeon, stage.monster));
    }
    unsafe {
        assert_same!(
            read(|to| sortie_summary(k, to)),
            kingdom.summary(),
            clock_ms,
            gold,
            gold_earned,
            stages_cleared,
            bag_items
        );
        let ledger = read(|to| sortie_ledger(k, to));
        assert_same!(
            ledger,
            kingdom.ledger(),
            gold_looted,
            drops_looted,
            drops_collected,
            skipped_ms,
            calls_behind,
            rebases,
            receipts,
            host_foods
        );
        assert_same!(
            read(|to| sortie_last_receipt(k, 2, to)),
            kingdom.last_receipt(2).unwrap(),
            number,
            at_ms,
            tag,
            gold,
            drops
        );
        assert!(
            kingdom
                .kept_items()
                .eq(pairs(&list(|to, capacity, count| sortie_kept_items(k, to, capacity, count))))
        );
        assert_eq!(read(|to| sortie_is_waived(k, c, c"marsh".as_ptr(), to)), 1);
    }
}

#[test]
fn content_and_saves_say_what_the_core_says() {
    let (mut host, _, content) = loaded();
    let (save, c, rules) = (host.save(), host.pointers().1, *content.rules());
    unsafe {
        let info = read(|to| sortie_content_info(c, to));
        assert_same!(
            info,
            rules,
            revision,
            hit_ms,
            base_atk,
            atk_per_level,
            base_health,
            health_growth_percent
        );
        assert_same!(
            info,
            rules,
            retaliation_hits,
            recovery_ms,
            patrol_min_ms,
            wipe_restart_cap,
            offline_cap_ms
        );
        assert_eq!(
            [
                info.dungeon_count,
                info.stage_count,
                info.monster_count,
                info.item_count,
                info.element_count
            ],
            [10, 138, 46, 28, 6]
        );
        assert_same!(
            read(|to| sortie_content_stage(c, 137, to)),
            content.stage(137).unwrap(),
            hp,
            atk,
            gold,
            farm_ms
        );
        assert_same!(
            read(|to| sortie_content_dungeon_at(c, 2, to)),
            content.dungeon("mine").unwrap(),
            gate_level,
            first_stage,
            stage_count
        );
        let toad = read(|to| sortie_content_monster(c, c"bog_toad".as_ptr(), to));
        assert_eq!(
            (text(&toad.name), text(&toad.element), toad.loot_count, text(&toad.loot[1].id)),
            ("Bog Toad", "water", 2, "slime_jelly")
        );
        let stew = read(|to| sortie_content_item(c, c"boar_stew".as_ptr(), to));
        assert_eq!((stew.effect, stew.amount, stew.duration_ms), (2, 150, 1_800_000));

        let (abi, core) = (
            read(|to| sortie_save_info(save.as_ptr(), save.len() as u32, to)),
            sortie_core::save::info(&save).unwrap(),
        );
        assert_same!(
            abi,
            core,
            format,
            revision,
            fingerprint,
            seed,
            clock_ms,
            warriors,
            best_level,
            best_record,
            gold,
            gold_earned,
            sack_gold,
            stages_cleared
        );

        let (mut other, mut expected) = (Host::new(&Tables::small().pack(), 0), Vec::new());
        let note = |it: sortie_core::save::Adjustment<'_>| {
            expected.push((it.kind.code(), it.id.unwrap_or_default().to_owned(), it.from, it.to))
        };
        sortie_core::save::adjustments(Tables::small().content(), &save, note).unwrap();
        let (k, c) = other.pointers();
        let lines = list(|to, capacity, count| {
            sortie_save_adjustments(c, save.as_ptr(), save.len() as u32, to, capacity, count)
        });
        assert_eq!(
            lines
                .iter()
                .map(|it| (it.kind, text(&it.id).to_owned(), it.from, it.to))
                .collect::<Vec<_>>(),
            expected
        );
        assert_eq!(
            read(|to| sortie_load(k, c, save.as_ptr(), save.len() as u32, to)),
            lines.len() as u32
        );
    }
}
