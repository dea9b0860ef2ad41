//! A load destroys no progress, and strands nobody.

use sortie_core::battle::{Recruit, Stack, WarriorStatus};
use sortie_core::content::Effect;
use sortie_core::limits::MAX_AMOUNT;
use sortie_core::save::{self, SaveError};
use sortie_tests::random::{Dice, Game};
use sortie_tests::session::Session;
use sortie_tests::tables::{Tables, stage};
use sortie_tests::{HOUR_MS, for_seeds, reload};

use crate::changed_content::other_tables;
use crate::growing;

const PEAK: usize = 2;
const FAIR: usize = 3;

/// Of level 9 with 40 XP, one stage into the peak, with three stages of the fair, and idle.
fn veteran() -> Session {
    let mut game = Session::sent_out(&growing(|_| {}), Recruit::at_level(1).with_record(6), "fair");
    let Session { kingdom, content } = &mut game;
    kingdom.recall(content, 12_000, 0).unwrap();
    kingdom.set_level(content, 0, 0, 9).unwrap();
    kingdom.grant_xp(content, 0, 0, 40).unwrap();
    game
}

fn standing(game: &Session) -> (u32, u64, u32, u32) {
    let (it, fair) = (game.warrior(), game.kingdom.progress(game.content, 0, "fair"));
    (it.level, it.xp, it.record, fair.map_or(0, |fair| fair.cleared))
}

fn shrunk(levels: usize, main_dungeons: usize, fair_stages: usize) -> Tables {
    growing(|it| {
        it.set_levels(it.levels[..levels].to_vec());
        it.dungeons.iter_mut().for_each(|dungeon| dungeon.gate_level = 1);
        it.dungeons[FAIR].stages.truncate(fair_stages);
        it.dungeons.drain(main_dungeons..FAIR);
    })
}

#[test]
fn what_content_cannot_hold_returns_as_far_as_later_content_can() {
    assert_eq!(standing(&veteran()), (9, 40, 6, 3));
    let (mut game, _) = veteran().under(&shrunk(3, 1, 1));
    assert_eq!(standing(&game), (3, 0, 3, 1));
    assert!(game.visit("cave", HOUR_MS).kills > 0);
    game.kingdom.recall(game.content, 0, 0).unwrap();

    let (game, lines) = game.under(&shrunk(9, 2, 2));
    assert_eq!(standing(&game), (9, 0, 5, 2));
    assert_eq!(lines[..2], ["record_returned 0 keep 3 5", "level_returned 0 3 9"]);
    let (game, _) = game.under(&growing(|_| {}));
    assert_eq!(standing(&game), standing(&veteran()));
    assert_eq!(save::room_for(game.content, &game.saved()), Ok(game.content.room()));
}

#[test]
fn a_record_in_a_last_dungeon_that_was_cut_short_returns_without_a_conquest() {
    let long = growing(|it| it.dungeons[PEAK].stages = vec![stage("rat", 13, 0, 1); 9]);
    let game = Session::sent_out(&long, Recruit::at_level(9).with_record(12), "cave");
    let (cut, lines) = game.under(&growing(|_| {}));
    assert_eq!((cut.warrior().record, lines), (7, vec!["record_clamped 0 peak 7 2".into()]));
    assert_eq!(cut.under(&long).0.kingdom, game.kingdom);
}

#[test]
fn a_new_level_or_a_dismissal_forgets_what_was_kept_for_him() {
    let (small, _) = veteran().under(&shrunk(3, 1, 1));
    let (mut trained, mut reborn) = (small.clone(), small.clone());
    trained.kingdom.set_level(small.content, 0, 0, 1).unwrap();
    assert_eq!(standing(&trained.under(&growing(|_| {})).0), (1, 0, 6, 3));
    reborn.kingdom.collect(small.content, 0, 0).unwrap();
    reborn.kingdom.dismiss(small.content, 0, 0).unwrap();
    reborn.kingdom.recruit(small.content, 0, 0, Recruit::at_level(1)).unwrap();
    assert_eq!(standing(&reborn.under(&growing(|_| {})).0), (1, 0, 0, 0));
}

#[test]
fn a_waiver_and_a_monsters_kills_return_under_any_content() {
    let mut game = Session::sent_out(&Tables::small(), Recruit::at_level(5), "cave");
    game.kingdom.waive(game.content, 0, "peak").unwrap();
    game.kingdom.recall(game.content, 30_000, 0).unwrap();
    let mut without = Tables::small();
    without.dungeons.pop();
    without.monsters[0].id = "bat".into();
    let stages = without.dungeons.iter_mut().flat_map(|it| &mut it.stages);
    stages.filter(|it| it.monster == "rat").for_each(|it| it.monster = "bat".into());
    let (back, _) = game.under(&without).0.under(&Tables::small());
    assert!(back.kingdom.kills_of(back.content, 0, "rat").unwrap() > 0);
    assert_eq!(
        (back.kingdom.is_waived(back.content, "peak"), back.digest()),
        (Ok(true), game.digest())
    );
}

/// With fewer dungeons at the end, and fewer stages in any.
fn earlier(tables: &Tables, dice: &mut Dice<'_>) -> Tables {
    let mut tables = tables.clone();
    let first_main = tables.dungeons.iter().position(|it| !it.side).unwrap();
    tables.dungeons.truncate(1 + first_main.max(dice.below(tables.dungeons.len())));
    for dungeon in &mut tables.dungeons {
        dungeon.after = None;
        dungeon.stages.truncate(1 + dice.below(9));
    }
    tables
}

#[test]
fn a_trip_through_any_other_content_or_through_earlier_ones_lowers_nothing() {
    for_seeds(600, |dice| {
        let play = Game::growing(dice, HOUR_MS);
        let content = play.tables.content();
        let kingdom = play.play(content, |_, _, _| {});
        let kingdom =
            sortie_tests::session::loaded(content, &sortie_tests::saved(&kingdom, content)).0;
        let (before, mut away) = (Session { kingdom, content }, None);
        let stops = 1 + dice.below(3);
        for _ in 0..stops {
            let mut other = if stops == 1 {
                other_tables(&play.tables, dice)
            } else {
                earlier(&play.tables, dice)
            };
            let gates = other.dungeons.iter().map(|it| it.gate_level as usize);
            let top = gates.fold(1 + dice.below(9), usize::max);
            if other.levels.len() > top {
                other.set_levels(other.levels[..top].to_vec());
            }
            away = Some(away.as_ref().unwrap_or(&before).under(&other).0);
        }
        let (after, _) = away.unwrap().under(&play.tables);
        for slot in before.kingdom.slots() {
            let [old, new] =
                [&before, &after].map(|it| it.kingdom.snapshot(content, slot).unwrap());
            assert!((new.level, new.xp) >= (old.level, old.xp), "{new:?} was {old:?}");
            for dungeon in content.dungeons() {
                let [old, new] = [&before, &after]
                    .map(|it| it.kingdom.progress(content, slot, dungeon.id).unwrap());
                assert!(new.cleared >= old.cleared, "{}: {new:?} was {old:?}", dungeon.id);
            }
            let kills = |it: &Session| it.kingdom.kills(content, slot).unwrap().collect::<Vec<_>>();
            assert_eq!(kills(&after), kills(&before));
        }
    });
}

fn benched(game: &mut Session, slot: usize) -> Vec<u8> {
    game.kingdom.collect(game.content, 0, slot).unwrap();
    game.kingdom.bench(game.content, 0, slot, &mut [0; 999]).unwrap().to_vec()
}

#[test]
fn a_benched_hero_is_refused_under_an_older_pack_and_otherwise_loses_nothing() {
    let (mut game, _) = veteran().under(&growing(|it| it.rules.revision = 2));
    let hero = benched(&mut game, 0);
    let (mut older, _) = game.under(&shrunk(3, 1, 1));
    let (content, before) = (older.content, older.kingdom.clone());
    let refusal = older.kingdom.unbench(content, 0, 4, &hero, drop);
    assert_eq!(
        (refusal, &older.kingdom),
        (Err(save::Error::Bytes(SaveError::WouldLoseProgress)), &before)
    );

    older.kingdom.unbench_accepting_loss(content, 0, 4, &hero, drop).unwrap();
    reload(&mut older.kingdom, content);
    assert_eq!(older.kingdom.snapshot(content, 4).unwrap().level, 3);
    let hero = benched(&mut older, 4);
    game.kingdom.unbench(game.content, 0, 0, &hero, drop).unwrap();
    assert_eq!(standing(&game), standing(&veteran()));
}

#[test]
fn a_kept_record_goes_to_the_bench_and_returns_in_another_slot() {
    let (mut game, _) = veteran().under(&shrunk(9, 1, 3));
    let bytes = benched(&mut game, 0);
    game.kingdom.unbench(game.content, 0, 4, &bytes, drop).unwrap();
    let (back, _) = game.under(&growing(|_| {}));
    assert_eq!(back.kingdom.snapshot(back.content, 4).unwrap().record, 6);
}

#[test]
fn a_record_returns_from_a_main_line_that_was_reordered_and_then_cut() {
    let (reordered, _) = veteran().under(&growing(|it| it.dungeons.swap(0, PEAK)));
    let (cut, _) = reordered.under(&shrunk(9, 2, 3));
    for away in [reordered, cut] {
        assert_eq!(away.under(&growing(|_| {})).0.warrior().record, 6);
    }
}

fn inside(dungeon: &str) -> Session {
    Session::sent_out(&growing(|_| {}), Recruit::at_level(9).with_record(6), dungeon)
}

#[test]
fn a_warrior_whom_an_update_bars_goes_to_the_furthest_main_dungeon_that_admits_him() {
    type Update = fn(&mut Tables);
    let updates: [(&str, Update, &str); _] = [
        ("peak", |it| it.dungeons[PEAK].gate_level = 10, "keep"),
        ("fair", |it| it.dungeons[FAIR].gate_level = 10, "peak"),
        ("fair", |it| it.dungeons[FAIR].after = Some("peak".into()), "peak"),
        ("fair", |it| it.dungeons.truncate(FAIR), "peak"),
    ];
    for (was_in, update, goes_to) in updates {
        let (mut game, lines) = inside(was_in).under(&growing(update));
        assert_eq!(lines.last(), Some(&format!("redeployed 0 {goes_to} 0 0")));
        assert_eq!(game.warrior().quarry.map(|it| (it.dungeon, it.offset)), Some((goes_to, 0)));
        let night = game.settle(HOUR_MS);
        assert!(night.gold > 0 && night.discarded.total_ms() == 0);
    }
}

#[test]
fn a_waiver_keeps_him_where_he_is_and_so_does_having_been_barred_already() {
    let raised = growing(|it| it.dungeons[PEAK].gate_level = 10);
    let mut waived = inside("peak");
    waived.kingdom.waive(waived.content, 0, "peak").unwrap();
    assert_eq!(waived.under(&raised).0.warrior().quarry.unwrap().dungeon, "peak");

    let mut demoted = inside("peak");
    demoted.kingdom.set_level(demoted.content, 0, 0, 1).unwrap();
    assert_eq!(demoted.under(&raised).0.warrior().status, WarriorStatus::Gated);
    let (idle, lines) = veteran().under(&raised);
    assert_eq!((idle.warrior().status, lines), (WarriorStatus::Idle, vec![]));
}

#[test]
fn meals_that_a_full_bag_cannot_take_back_stay_in_his_sack() {
    let mut game = inside("fair");
    game.kingdom.provision(game.content, 0, 0, "broth", 10).unwrap();
    let room_for_3 = Stack::new("broth", MAX_AMOUNT - 3 - game.in_bag("broth"));
    game.kingdom.grant(game.content, 0, [room_for_3]).unwrap();
    let (game, _) = game.under(&growing(|it| {
        let broth = it.foods.iter_mut().find(|food| food.item == "broth").unwrap();
        (broth.effect, broth.duration_ms) = (Effect::WarriorAtk, 1000);
    }));
    assert_eq!((game.in_bag("broth"), game.sack()["broth"]), (MAX_AMOUNT, 7));
}
