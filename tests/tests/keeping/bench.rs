use sortie_core::battle::{Gear, Modifiers, Refusal, Snapshot, Stack, WarriorStatus};
use sortie_core::save::{self, SaveError};
use sortie_core::{Coded, Content};
use sortie_tests::session::{Session, SizedKingdom, founded};
use sortie_tests::tables::{Level, Tables, side_dungeon, stage};
use sortie_tests::{HOUR_MS, reload, saved, with_checksum};

use crate::{tables, veteran};

fn growing(edit: impl FnOnce(&mut Tables)) -> Tables {
    tables(|it| {
        it.set_levels([Level { xp_to_next: 1_000_000, atk: None, health: None }; 50]);
        it.dungeons.push(side_dungeon("fair", None, &vec![stage("orc", 13, 9, 1); 4]));
        it.dungeons.iter_mut().flat_map(|it| &mut it.stages).for_each(|it| it.xp = 10);
        edit(it);
    })
}

/// With something of everything, and an empty sack.
fn well_travelled() -> Session {
    let mut game = veteran(&growing(|_| {}));
    let (kingdom, content) = (&mut game.kingdom, game.content);
    kingdom.equip(content, 0, 0, Gear::new(1500, Some("water"), 30)).unwrap();
    kingdom
        .set_modifiers(content, 0, 0, Modifiers::new(110, 120, 130, 140).with_xp_percent(33))
        .unwrap();
    kingdom.set_advance(content, 0, 0, true).unwrap();
    kingdom.provision(content, 0, 0, "broth", 10).unwrap();
    game.settle(50_000);
    game.visit("fair", HOUR_MS);
    game.kingdom.feed(game.content, 0, 0, "stew").unwrap();
    game.kingdom.collect(game.content, 0, 0).unwrap();
    game
}

fn benched(game: &mut Session) -> Vec<u8> {
    let now_ms = game.kingdom.summary().clock_ms;
    let mut bytes = vec![0; game.kingdom.bench_size(game.content, now_ms, 0).unwrap()];
    game.kingdom.bench(game.content, now_ms, 0, &mut bytes).unwrap();
    bytes
}

/// In slot 4 of a new kingdom, with the names of the adjustments.
fn brought_back(content: &'static Content<'static>, bytes: &[u8]) -> (Session, Vec<&'static str>) {
    let (mut kingdom, mut kinds, mut foretold) = (founded(content, 9), Vec::new(), Vec::new());
    kingdom.unbench(content, 5, 4, bytes, |it| kinds.push(it)).unwrap();
    save::bench_adjustments(content, 4, bytes, |it| foretold.push(it)).unwrap();
    assert_eq!(kinds, foretold);
    reload(&mut kingdom, content);
    (Session { kingdom, content }, kinds.iter().map(|it| it.kind.name()).collect())
}

fn own(it: &Snapshot<'_>) -> String {
    let numbers = [it.xp, it.kills, it.falls, it.rises_in_ms, it.tag];
    format!(
        "{:?}",
        (it.level, it.record, it.gear, it.modifiers, [it.health, it.max_health, it.atk], numbers)
    )
}

#[test]
fn benching_frees_the_slot_as_a_dismissal_does() {
    let (mut game, mut dismissed) = (well_travelled(), well_travelled());
    benched(&mut game);
    dismissed.kingdom.dismiss(game.content, game.kingdom.summary().clock_ms, 0).unwrap();
    assert_eq!((game.in_bag("broth"), &game.kingdom), (1000, &dismissed.kingdom));
}

#[test]
fn he_comes_back_idle_and_otherwise_as_he_was() {
    let mut game = well_travelled();
    let (content, before) = (game.content, game.clone());
    let (back, kinds) = brought_back(content, &benched(&mut game));
    let (then, now) = (before.warrior(), back.kingdom.snapshot(content, 4).unwrap());
    assert!(then.xp > 0 && then.health < then.max_health && then.atk_buff.is_some());
    assert_eq!((own(&now), kinds), (own(&then), vec![]));
    assert_eq!((now.status, now.clock_ms), (WarriorStatus::Idle, 5));
    assert_eq!((now.atk_buff, now.provisions, now.advances), (None, None, false));
    assert!(back.kingdom.kills(content, 4).unwrap().eq(before.kingdom.kills(content, 0).unwrap()));
    assert!(back.kingdom.progress(content, 4, "fair").unwrap().conquered);
}

#[test]
fn his_time_to_rise_waits_for_him() {
    let mut game = veteran(&tables(|it| it.dungeons[0].stages[0].atk = 1 << 50));
    game.settle(3000);
    let rises_in_ms = game.warrior().rises_in_ms;
    let bytes = benched(&mut game);
    game.kingdom.unbench(game.content, HOUR_MS, 0, &bytes, |_| {}).unwrap();
    assert!(rises_in_ms > 0 && game.warrior().rises_in_ms == rises_in_ms);
    assert_eq!(game.warrior().falls, 1);
}

#[test]
fn his_record_follows_its_dungeon_through_an_update() {
    let updated = growing(|it| it.dungeons[0].stages.push(stage("rat", 1, 0, 0))).content();
    let (back, kinds) = brought_back(updated, &benched(&mut well_travelled()));
    assert_eq!((back.kingdom.snapshot(updated, 4).unwrap().record, kinds), (5, vec![]));
}

#[test]
fn progress_in_a_retired_dungeon_comes_back_with_it() {
    let retired = growing(|it| _ = it.dungeons.pop()).content();
    let (back, kinds) = brought_back(retired, &benched(&mut well_travelled()));
    assert_eq!(kinds, ["side_kept"]);
    let (back, _) = back.under(&growing(|_| {}));
    assert!(back.kingdom.progress(back.content, 4, "fair").unwrap().conquered);
}

#[test]
fn a_refusal_leaves_everyone_where_he_was() {
    let mut game = well_travelled();
    let (content, bytes) = (game.content, benched(&mut game.clone()));
    let (before, save) = (game.kingdom.clone(), game.saved());
    let mut short = vec![0; bytes.len() - 1];
    assert_eq!(game.kingdom.bench(content, 0, 0, &mut short), Err(SaveError::ShortBuffer.into()));
    let mut unbench =
        |slot, bytes| game.kingdom.unbench(content, before.summary().clock_ms, slot, bytes, |_| {});
    assert_eq!(unbench(0, &bytes), Err(save::Error::Refused(Refusal::SlotTaken)));
    assert_eq!(unbench(6, &bytes), Err(save::Error::Refused(Refusal::OutOfRange)));
    assert_eq!(unbench(1, &save), Err(save::Error::Bytes(SaveError::NotABenchedWarrior)));
    assert_eq!(unbench(1, &bytes[..40]), Err(save::Error::Bytes(SaveError::Cut)));
    assert_eq!(game.digest(), before.digest(content).unwrap());
    assert_eq!(game.kingdom.bench_size(content, 2 * HOUR_MS, 0), Err(Refusal::SackNotEmpty));
}

#[test]
fn an_error_has_the_code_and_the_words_of_its_cause() {
    let told = |it: save::Error| (it.code(), it.to_string());
    let (refusal, error) = (Refusal::SlotTaken, SaveError::Cut);
    assert_eq!(told(refusal.into()), (refusal.code(), refusal.to_string()));
    assert_eq!(told(error.into()), (error.code(), error.to_string()));
}

#[test]
fn his_record_counts_in_a_dungeon_that_has_become_a_side_one() {
    let updated = growing(|it| it.dungeons[1].side = true).content();
    let (back, _) = brought_back(updated, &benched(&mut well_travelled()));
    assert_eq!(back.kingdom.progress(updated, 4, "keep").unwrap().cleared, 1);
}

#[test]
fn his_kills_of_a_retired_monster_go_to_the_bench_with_him() {
    let before = well_travelled();
    let (mut retired, _) = before.under(&growing(|it| {
        it.monsters.pop();
        let stages = it.dungeons.iter_mut().flat_map(|it| &mut it.stages);
        stages.filter(|it| it.monster == "orc").for_each(|it| it.monster = "rat".into());
    }));
    let (back, _) = brought_back(before.content, &benched(&mut retired));
    let orcs = before.kingdom.kills_of(before.content, 0, "orc").unwrap();
    assert!(orcs > 0 && back.kingdom.kills_of(back.content, 4, "orc") == Ok(orcs));
}

#[test]
fn a_kingdoms_waivers_stay_behind_and_so_does_his_place_in_a_fight() {
    let mut game = well_travelled();
    ["peak", "fair"].into_iter().for_each(|id| game.kingdom.waive(game.content, 0, id).unwrap());
    let disguised_save = with_checksum([b"SRTB", &game.saved()[4..]].concat());
    let without_either = growing(|it| it.dungeons.truncate(2)).content();
    for bytes in [benched(&mut game), disguised_save] {
        assert_eq!(brought_back(without_either, &bytes).1, ["side_kept"]);
    }
}

#[test]
fn what_is_kept_for_him_joins_what_the_kingdom_keeps() {
    let (mut game, _) = well_travelled()
        .under(&growing(|it| _ = (it.dungeons.pop(), it.foods.pop(), it.items.pop())));
    let bytes = benched(&mut game);
    game.kingdom.unbench(game.content, 0, 4, &bytes, |_| {}).unwrap();
    reload(&mut game.kingdom, game.content);
    let (back, _) = game.under(&growing(|_| {}));
    assert!(back.kingdom.progress(back.content, 4, "fair").unwrap().conquered);
    assert_eq!(back.in_bag("pickle"), 1000);
}

#[test]
fn an_adjustment_names_the_slot_that_he_comes_back_to() {
    let (lower, mut slots) = (growing(|it| it.set_levels(it.levels[..9].to_vec())), Vec::new());
    let bytes = benched(&mut well_travelled());
    save::bench_adjustments(lower.content(), 4, &bytes, |it| slots.push(it.slot)).unwrap();
    slots.dedup();
    assert_eq!(slots, [Some(4)]);
}

#[test]
fn kept_items_do_not_count_towards_the_limit_of_kept_progress() {
    let tables = growing(|it| it.items.extend((0..8192).map(|row| row.to_string())));
    let (content, retired) = (tables.content(), growing(|it| _ = it.dungeons.pop()).content());
    let (mut hoard, mut kinds) = (founded(content, 1), Vec::new());
    hoard.grant(content, 0, tables.items.iter().map(|id| Stack::new(id, 1))).unwrap();
    let mut roomy = SizedKingdom::empty(vec![0; 1 << 20]);
    roomy.load(retired, &saved(&hoard, content)).unwrap();
    let bytes = benched(&mut well_travelled());
    roomy.unbench(retired, 0, 0, &bytes, |it| kinds.push(it.kind.name())).unwrap();
    assert_eq!(kinds, ["side_kept"]);
}
