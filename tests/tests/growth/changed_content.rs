//! A growing warrior under content that has changed.

use sortie_core::battle::{Recruit, Refusal, Stack, WarriorStatus};
use sortie_core::content::Effect;
use sortie_core::save;
use sortie_tests::random::{Dice, Game};
use sortie_tests::session::{Session, founded, loaded};
use sortie_tests::tables::{Tables, dungeon, side_dungeon, stage};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload, saved};

use crate::growing;

/// Rows of [`growing`]'s dungeons.
const KEEP: usize = 1;
const PEAK: usize = 2;
const FAIR: usize = 3;

fn recruited(level: u32, record: u32, dungeon: &str) -> Session {
    Session::sent_out(&growing(|_| {}), Recruit::at_level(level).with_record(record), dungeon)
}

/// At level 1, he has cleared this many of the fair's four stages, and is idle.
fn back_from_the_fair(stages: u64, record: u32) -> Session {
    let mut game = recruited(1, record, "fair");
    game.kingdom.recall(game.content, 4000 * stages, 0).unwrap();
    game
}

/// Stages cleared, whether it is conquered, and why it is closed.
fn progress(game: &Session, dungeon: &str) -> (u32, bool, Option<Refusal>) {
    let it = game.kingdom.progress(game.content, 0, dungeon).unwrap();
    (it.cleared, it.conquered, it.closed)
}

fn with_xp(level: u32, xp: u64) -> Session {
    let mut game = recruited(level, 0, "fair");
    game.kingdom.grant_xp(game.content, 0, 0, xp).unwrap();
    game
}

fn level_and_xp(game: &Session) -> (u32, u64) {
    (game.warrior().level, game.warrior().xp)
}

#[test]
fn a_load_keeps_level_and_xp_and_gains_the_levels_that_are_due() {
    let costing = |xp| growing(|it| it.levels.iter_mut().for_each(|level| level.xp_to_next = xp));
    let (game, lines) = with_xp(2, 90).under(&costing(91));
    assert_eq!((level_and_xp(&game), lines), ((2, 90), vec![]));
    let (game, lines) = with_xp(2, 90).under(&costing(40));
    assert_eq!((level_and_xp(&game), lines), ((4, 10), vec!["level_gained 0 2 4".into()]));
    assert_eq!((game.warrior().atk, game.warrior().max_health), (22.into(), 285.into()));
}

#[test]
fn at_the_top_of_a_shorter_table_his_xp_is_0() {
    let (game, lines) = with_xp(5, 90).under(&growing(|it| it.set_levels(it.levels[..3].to_vec())));
    assert_eq!(lines, ["level_clamped 0 5 3", "xp_cleared 0 90 0"]);
    assert_eq!(level_and_xp(&game), (3, 0));
}

#[test]
fn without_a_table_xp_is_kept_and_unused() {
    let (mut game, lines) = with_xp(2, 90).under(&Tables::small());
    assert_eq!(lines, ["xp_kept 0 90 0", "dungeon_gone 0 fair 0 0", "redeployed 0 cave 0 0"]);
    assert_eq!((game.visit("cave", HOUR_MS).xp, level_and_xp(&game)), (0, (2, 0)));
    assert_eq!(game.kingdom.grant_xp(game.content, 0, 0, 1), Err(Refusal::NoLevels));
    assert_eq!(level_and_xp(&game.under(&growing(|_| {})).0), (2, 90));
}

#[test]
fn a_changed_retaliation_ms_restarts_the_fight() {
    let by_the_clock = |ms| growing(|it| it.rules.retaliation_ms = ms);
    for (old, new) in [(0, 9000), (9000, 9001), (9000, 0), (9000, 9000)] {
        let mut game =
            Session::sent_out(&by_the_clock(old), Recruit::at_level(3).with_record(3), "keep");
        game.settle(20_000);
        let (after, lines) = game.under(&by_the_clock(new));
        let (restarts, hp_left) = if old == new { (0, 95) } else { (1, 190) };
        assert_eq!(lines, vec!["fight_restarted 0 keep 0 0"; restarts]);
        assert_eq!(after.warrior().quarry.unwrap().hp_left, hp_left);
        assert_eq!(after.warrior().health, game.warrior().health);
    }
}

/// With 201 health, 25 wounds and seven meals of 100.
fn wounded() -> Session {
    let mut game = recruited(3, 3, "keep");
    game.kingdom.provision(game.content, 20_000, 0, "broth", 7).unwrap();
    assert_eq!(game.warrior().health, 201 - 25);
    game
}

#[test]
fn meals_go_back_if_their_food_stops_healing() {
    let edits: [fn(&mut Tables); _] =
        [|it| _ = it.foods.remove(0), |it| it.foods[0].effect = Effect::WarriorAtk];
    for edit in edits {
        let (game, lines) = wounded().under(&growing(edit));
        assert_eq!(lines, ["meals_returned 0 broth 7 0"]);
        assert_eq!((game.warrior().provisions, game.in_bag("broth")), (None, 1000));
    }
}

#[test]
fn meals_of_an_item_that_is_gone_are_kept_for_the_bag() {
    let mut before = wounded();
    before.kingdom.spend(before.content, 0, [Stack::new("broth", 993)]).unwrap();
    let (game, lines) = before.under(&growing(|it| _ = (it.foods.remove(0), it.items.remove(3))));
    assert_eq!(lines, ["meals_returned 0 broth 7 0", "item_kept broth 7 0"]);
    assert_eq!(game.under(&growing(|_| {})).0.in_bag("broth"), 7);
}

#[test]
fn he_eats_at_once_after_a_load_has_clamped_his_wounds() {
    let (game, lines) = wounded().under(&growing(|it| it.rules.base_health = 10));
    assert_eq!(lines, ["wounds_clamped 0 25 18", "meals_eaten 0 broth 7 5"]);
    assert_eq!((game.warrior().health, game.warrior().max_health), (19.into(), 19.into()));
}

#[test]
fn adding_removing_or_swapping_side_dungeons_moves_no_record() {
    let edits: [fn(&mut Tables); _] = [
        |it| it.dungeons.insert(0, side_dungeon("yard", None, &[stage("rat", 1, 1, 1)])),
        |it| it.dungeons.truncate(FAIR),
        |it| it.dungeons.swap(FAIR, FAIR + 1),
        |it| it.dungeons.rotate_right(2),
    ];
    for (edit, record) in edits.into_iter().flat_map(|edit| [0, 3, 4, 7].map(|it| (edit, it))) {
        let (game, lines) = back_from_the_fair(3, record).under(&growing(edit));
        assert!(lines.iter().all(|line| line == "side_kept fair 0 0"), "{lines:?}");
        assert_eq!(game.warrior().record, record);
        assert_eq!(progress(&game.under(&growing(|_| {})).0, "fair"), (3, false, None));
    }
}

#[test]
fn progress_in_a_retired_side_dungeon_returns_with_it_but_not_to_a_successor() {
    let before = back_from_the_fair(4, 0);
    let (mut retired, lines) = before.under(&growing(|it| it.dungeons.truncate(FAIR)));
    assert_eq!((lines, retired.digest()), (vec!["side_kept fair 0 0".into()], before.digest()));
    let (back, lines) = retired.under(&growing(|_| {}));
    assert_eq!((lines, back.digest()), (vec!["side_returned fair 0 0".into()], before.digest()));
    assert_eq!(
        [progress(&back, "fair"), progress(&back, "vault")],
        [(4, true, None), (0, false, None)]
    );

    retired.kingdom.collect(retired.content, 0, 0).unwrap();
    retired.kingdom.dismiss(retired.content, 0, 0).unwrap();
    retired.kingdom.recruit(retired.content, 0, 0, Recruit::at_level(1)).unwrap();
    assert_eq!(progress(&retired.under(&growing(|_| {})).0, "fair"), (0, false, None));
}

#[test]
fn a_main_dungeon_that_becomes_a_side_one_keeps_what_he_had_cleared() {
    for (record, cleared, record_after) in
        [(2, 0, 2), (3, 0, 3), (4, 1, 3), (5, 2, 3), (6, 2, 4), (7, 2, 5)]
    {
        let (game, lines) =
            recruited(9, record, "cave").under(&growing(|it| it.dungeons[KEEP].side = true));
        assert_eq!(lines[0], "became_side keep 0 0");
        assert_eq!(progress(&game, "keep"), (cleared, cleared == 2, None));
        assert_eq!(game.warrior().record, record_after);
    }
}

#[test]
fn he_fights_on_in_a_dungeon_that_becomes_a_side_one() {
    let mut before = recruited(5, 3, "keep");
    before.settle(60_800);
    let (mut game, _) = before.under(&growing(|it| it.dungeons[KEEP].side = true));
    assert_eq!(
        (game.warrior().status, game.warrior().quarry.unwrap().hp_left),
        (WarriorStatus::Advancing, 190.into())
    );
    assert_eq!(game.settle(HOUR_MS), before.settle(HOUR_MS));
    assert_eq!((game.warrior().record, progress(&game, "keep")), (3, (2, true, None)));
}

#[test]
fn a_side_dungeon_that_becomes_main_counts_as_inserted() {
    let fair_before_the_keep = |it: &mut Tables| {
        it.dungeons[FAIR].side = false;
        it.dungeons[KEEP..=FAIR].rotate_right(1);
    };
    for (record, record_after, cleared) in [(2, 2, 0), (4, 8, 4)] {
        let (game, lines) = back_from_the_fair(3, record).under(&growing(fair_before_the_keep));
        assert_eq!(lines, ["became_main fair 0 0"]);
        assert_eq!((game.warrior().record, progress(&game, "fair").0), (record_after, cleared));
    }
}

#[test]
fn a_side_count_is_clamped_to_a_shorter_dungeon() {
    let mut before = recruited(1, 0, "fair");
    before.settle(12_000);
    let (game, lines) = before.under(&growing(|it| it.dungeons[FAIR].stages.truncate(2)));
    assert_eq!(lines, ["stage_clamped 0 fair 3 1", "side_clamped 0 fair 3 2"]);
    assert_eq!(
        [progress(&game, "fair"), progress(&game, "vault")],
        [(2, true, None), (0, false, None)]
    );
    assert_eq!(game.warrior().status, WarriorStatus::Patrolling);
}

#[test]
fn a_conquered_side_dungeon_that_grows_still_opens_what_comes_after_it() {
    let longer = growing(|it| it.dungeons[FAIR].stages.resize(6, stage("rat", 13, 0, 1)));
    let (mut game, lines) = back_from_the_fair(4, 0).under(&longer);
    assert_eq!(lines, ["conquest_kept 0 fair 4 0"]);
    let mut revised = longer.clone();
    revised.rules.revision += 1;
    assert_eq!(game.under(&revised).1, [""; 0]);
    assert_eq!(
        [progress(&game, "fair"), progress(&game, "vault")],
        [(4, true, None), (0, false, None)]
    );
    assert_eq!(game.visit("fair", 125_000).first_clears, 1);
    assert_eq!(
        [progress(&game, "fair"), progress(&game, "vault")],
        [(5, true, None), (0, false, None)]
    );

    let (game, lines) = back_from_the_fair(3, 0).under(&longer);
    assert_eq!((lines, progress(&game, "vault").2), (vec![], Some(Refusal::Unreached)));
}

#[test]
fn so_does_the_last_main_dungeon_even_if_what_comes_after_it_is_added_later() {
    let longer = |it: &mut Tables| it.dungeons[PEAK].stages.push(stage("rat", 1, 0, 1));
    let with_an_epilogue = growing(|it| {
        longer(it);
        it.dungeons[FAIR].after = Some("peak".into());
    });
    for (record, closed) in [(7, None), (6, Some(Refusal::Unreached))] {
        let before = recruited(9, record, "cave");
        for game in [before.under(&growing(longer)).0, before] {
            let (game, _) = game.under(&with_an_epilogue);
            assert_eq!((game.warrior().record, progress(&game, "fair").2), (record, closed));
        }
    }
}

#[test]
fn a_load_without_room_to_keep_progress_is_refused() {
    let id = |row: usize| format!("{row:032}");
    let tables = growing(|it| {
        it.dungeons
            .extend((0..900).map(|row| side_dungeon(&id(row), None, &[stage("rat", 1, 0, 0)])));
    });
    let mut game = Session::sent_out(&tables, Recruit::at_level(1), "cave");
    (0..900).for_each(|row| assert_eq!(game.visit(&id(row), 400).conquests, 1));
    game.visit("cave", 0);
    let conquests = |game: &Session| (0..900).filter(|&row| progress(game, &id(row)).1).count();
    assert_eq!(conquests(&game.under(&growing(|_| {})).0.under(&tables).0), 900);

    let without = growing(|_| {}).content();
    let mut small = founded(without, 1);
    assert!(matches!(small.load(without, &game.saved()), Err(save::Error::NoRoom(_))));
    assert_eq!(small, founded(without, 1));
}

/// Any other game's tables, since random games share their ids, or this game's with a few changes.
pub fn other_tables(tables: &Tables, dice: &mut Dice<'_>) -> Tables {
    let (other, mut tables) = (Game::growing(dice, HOUR_MS).tables, tables.clone());
    if dice.one_in(3) {
        return other;
    }
    for dungeon in &mut tables.dungeons {
        dungeon.side ^= dice.one_in(4);
        dungeon.after.take_if(|_| !dungeon.side);
        let length = if dice.one_in(3) { 1 + dice.below(9) } else { dungeon.stages.len() };
        dungeon.stages.resize(length, dungeon.stages[0].clone());
    }
    tables.dungeons.retain(|_| !dice.one_in(5));
    let ids: Vec<_> = tables.dungeons.iter().map(|it| it.id.clone()).collect();
    tables.dungeons.iter_mut().for_each(|it| _ = it.after.take_if(|id| !ids.contains(id)));
    tables.dungeons.push(dungeon("new", 1, &[stage("monster0", 9, 9, 9)]));
    if dice.one_in(2) {
        dice.shuffle(&mut tables.dungeons);
    }
    tables.foods.retain(|_| !dice.one_in(4));
    tables.levels.iter_mut().for_each(|it| it.xp_to_next = 1 + dice.up_to(it.xp_to_next));
    tables
}

#[test]
fn under_any_other_content_the_game_goes_on_and_keeps_the_promise() {
    for_seeds(200, |dice| {
        let play = Game::growing(dice, HOUR_MS);
        let (content, mut tables) = (play.tables.content(), other_tables(&play.tables, dice));
        (tables.rules.wipe_restart_cap, tables.rules.offline_cap_ms) = (0, 999 * DAY_MS);
        let mut before = play.play(content, |_, _, _| {});
        before.settle(content, 0).unwrap();
        let (now_ms, other) = (before.summary().clock_ms, tables.content());
        let (mut away, _) = loaded(other, &saved(&before, content));
        let mut watched = away.clone();
        for gap_ms in [0, 1, dice.up_to(HOUR_MS), HOUR_MS] {
            watched.settle(other, now_ms + gap_ms).unwrap();
            reload(&mut watched, other);
        }
        away.settle(other, now_ms + HOUR_MS).unwrap();
        assert_eq!(away.digest(other), watched.digest(other));
        reload(&mut loaded(content, &saved(&away, other)).0, content);
    });
}

#[test]
fn a_conquered_last_dungeon_that_grows_and_then_becomes_a_side_one_stays_conquered() {
    let mut tables = growing(|it| it.dungeons[PEAK].stages.push(stage("rat", 13, 0, 1)));
    let (game, _) = recruited(5, 7, "fair").under(&tables);
    tables.dungeons[PEAK].side = true;
    assert_eq!(progress(&game.under(&tables).0, "peak"), (2, true, None));
}

#[test]
fn a_conquest_that_is_outgrown_holds_for_its_own_dungeon_until_he_has_cleared_it_again() {
    let mut tables = growing(|it| {
        it.dungeons[PEAK].stages.extend(vec![stage("rat", 1_000_000, 0, 1); 2]);
        it.dungeons.insert(FAIR, dungeon("moon", 1, &vec![stage("rat", 1_000_000, 0, 1); 2]));
        it.rules.base_health = 1_000_000;
    });
    let (mut game, _) = recruited(10, 7, "peak").under(&tables);
    tables.dungeons[FAIR].side = true;
    for game in [&game, &game.under(&tables).0] {
        assert!(progress(game, "peak").1 && !progress(game, "moon").1);
    }
    for (id, cleared, conquered) in [("peak", 3, true), ("peak", 4, true), ("moon", 1, false)] {
        game.visit(id, 0);
        game.settle(game.kingdom.forecast(game.content, 0).unwrap().first_clear_at_ms.unwrap());
        assert_eq!(progress(&game, id), (cleared, conquered, None));
    }
}

#[test]
fn stages_of_a_dungeon_that_becomes_a_side_one_count_in_no_new_dungeon() {
    for (record, record_after) in [(4, 3), (6, 4)] {
        let (game, _) = recruited(9, record, "cave").under(&growing(|it| {
            it.dungeons[KEEP].side = true;
            it.dungeons[PEAK].id = "summit".into();
        }));
        assert_eq!(game.warrior().record, record_after);
    }
}

#[test]
fn a_dismissal_leaves_all_that_is_kept_for_others() {
    let mut before = back_from_the_fair(4, 0);
    before.kingdom.recruit(before.content, 0, 1, Recruit::at_level(1)).unwrap();
    let (mut retired, _) = before.under(&growing(|it| {
        it.dungeons.truncate(FAIR);
        it.foods.clear();
        it.items.truncate(3);
    }));
    for game in [&mut before, &mut retired] {
        game.kingdom.dismiss(game.content, 0, 1).unwrap();
    }
    assert_eq!((retired.kingdom.kept_items().count(), retired.digest()), (3, before.digest()));
}

#[test]
fn a_fight_on_old_ground_restarts_when_its_stage_changes() {
    let mut before = recruited(1, 3, "cave");
    before.settle(1000);
    let (_, lines) = before.under(&growing(|it| it.dungeons[0].stages[0].atk = 1));
    assert_eq!(lines, ["fight_restarted 0 cave 0 0"]);
}
