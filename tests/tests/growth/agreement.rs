//! The core against the reference model, on games that use every rule.

use sortie_core::Content;
use sortie_core::battle::{Recruit, Tally};
use sortie_tests::agreement::assert_plays_like_the_model;
use sortie_tests::command::{Command, Order};
use sortie_tests::full_game::{BREAD, PICKLE, Size};
use sortie_tests::random::{Dice, Game};
use sortie_tests::reference::Pace;
use sortie_tests::{HOUR_MS, for_seeds};

/// Fails if the random games have stopped reaching the cases that matter.
fn assert_agrees(games: u64, longest_gap_ms: u64, pace: Pace, many: u64) {
    let mut settled = Vec::new();
    for_seeds(games, |dice| {
        let game = Game::growing(dice, longest_gap_ms);
        let tallies = assert_plays_like_the_model(&game, pace, dice);
        let by_the_clock = game.tables.rules.retaliation_ms > 0;
        settled.extend(tallies.into_iter().map(|tally| (tally, by_the_clock)));
    });
    type Case = fn(&Tally, u64, bool) -> bool;
    let cases: [(&str, Case); _] = [
        ("levels between laps", |it, many, _| it.levels > 0 && it.kills > many && it.falls == 0),
        ("levels between falls", |it, _, _| it.levels > 0 && it.falls > 1),
        ("several levels a kill", |it, _, _| u64::from(it.levels) > it.kills),
        ("meals between laps", |it, many, _| it.meals > 1 && it.kills > many),
        ("a fall after the last meal", |it, _, _| it.meals > 0 && it.falls > 0),
        ("moving on", |it, _, _| it.conquests > 1),
        ("meals by the clock", |it, _, by_the_clock| by_the_clock && it.meals > 0),
        ("falls by the clock", |it, _, by_the_clock| by_the_clock && it.falls > 1),
        ("fewer drops than kills", |it, many, _| it.drops < it.kills && it.kills > many),
    ];
    for (name, case) in cases {
        let seen =
            settled.iter().filter(|(it, by_the_clock)| case(it, many, *by_the_clock)).count();
        assert!(seen > 3, "{name}: {seen}");
    }
}

#[test]
fn the_core_equals_stepping_each_millisecond() {
    assert_agrees(300, 3000, Pace::Ticks(1), 3);
}

#[test]
fn the_core_equals_going_kill_by_kill() {
    assert_agrees(800, 100_000, Pace::KillByKill, 40);
}

/// Like stages in a row are worked out once, so each is also followed by one that differs in a single cell.
#[test]
fn runs_of_like_stages_equal_going_kill_by_kill() {
    for_seeds(30, |dice| {
        let mut game = Game::growing(dice, 1_000_000);
        for dungeon in &mut game.tables.dungeons {
            let Some(last) = dungeon.stages.last().filter(|_| dungeon.stages.len() < 100) else {
                continue;
            };
            let mut unlike = last.clone();
            let cell = dice.below(4);
            *[&mut unlike.hp, &mut unlike.atk, &mut unlike.gold, &mut unlike.xp][cell] /= 2;
            unlike.hp = unlike.hp.max(1);
            let more = [vec![last.clone(); dice.below(5)], vec![unlike; 1 + dice.below(3)]];
            dungeon.stages.extend(more.concat());
        }
        assert_plays_like_the_model(&game, Pace::KillByKill, dice);
    });
}

#[test]
fn a_night_of_a_large_game_equals_going_kill_by_kill() {
    let mut steps = vec![(0, Command::Grant { gold: 0, item: BREAD, count: 900 })];
    for (slot, dungeon) in [0, 1].into_iter().enumerate() {
        steps.push((0, Command::Recruit { slot, recruit: Recruit::at_level(1) }));
        let orders = [
            Order::Dispatch { dungeon },
            Order::SetAdvance(true),
            Order::Provision { item: BREAD, count: 20 },
            Order::Feed { item: PICKLE, from_host: true },
        ];
        steps.extend(orders.map(|order| (0, Command::Order { slot, order })));
    }
    steps.push((6 * HOUR_MS, Command::Settle));
    let game = Game { tables: Size::one_in(8).tables(), seed: 3, steps };
    let night = assert_plays_like_the_model(&game, Pace::KillByKill, &mut Dice::new(&[]))[0];
    assert!(night.conquests > 20 && night.levels > 50 && night.meals == 20, "{night:?}");
}

#[test]
fn tables_baked_from_csv_play_as_those_packed_here() {
    for_seeds(60, |dice| {
        let game = Game::boosted(dice, HOUR_MS);
        let files = game.tables.csv();
        let files: Vec<_> = files.iter().map(|(name, text)| (&name[..], text.as_bytes())).collect();
        let [baked, packed] =
            [sortie::tables::bake_files(&files).unwrap().pack, game.tables.pack()].map(|pack| {
                let content = &Content::open(&pack).unwrap();
                game.play(content, |_, _, _| {}).digest(content).unwrap()
            });
        assert_eq!(baked, packed);
    });
}
