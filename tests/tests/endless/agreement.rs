//! The core against the reference model.

use sortie_core::battle::Tally;
use sortie_core::{Amount, Content};
use sortie_tests::agreement::assert_agrees_until_rounded_apart;
use sortie_tests::random::{Dice, Game};
use sortie_tests::reference::Pace;
use sortie_tests::{HOUR_MS, for_seeds};

use crate::{Case, assert_reached};

const ON_FLOORS: [Case<Tally>; 8] = [
    ("several floors", |it| it.floors > 1),
    ("floors and then a dungeon", |it| it.floors > 0 && it.conquests > 0),
    ("farming below a timed boss", |it| it.timeouts == 1 && it.kills > 5),
    ("time-outs with nowhere to go", |it| it.timeouts > 5),
    ("a time-out and a fall", |it| it.timeouts > 0 && it.falls > 0),
    ("large gold between laps", |it| it.gold > Amount::MAX_EXACT && it.kills > 9),
    ("large gold and meals", |it| it.gold > Amount::MAX_EXACT && it.meals > 0),
    ("large gold and falls", |it| it.gold > Amount::MAX_EXACT && it.falls > 1),
];

const WITH_UPGRADES: [Case<Tally>; 6] = [
    ("ranks between laps", |it| it.ranks > 1 && it.kills > 2 * it.ranks),
    ("several ranks a kill", |it| it.ranks > it.kills),
    ("ranks between falls", |it| it.ranks > 0 && it.falls > 1),
    ("ranks and time-outs", |it| it.ranks > 0 && it.timeouts > 0),
    ("large prices", |it| it.gold_spent > Amount::MAX_EXACT),
    ("a rank by a tap", |it| it.ranks > 0 && it.span_ms() == 0),
];

fn played(games: u64, make: fn(&mut Dice<'_>, u64) -> Game, gap_ms: u64, pace: Pace) -> Vec<Tally> {
    let (mut tallies, mut cut_short) = (Vec::new(), 0);
    for_seeds(games, |dice| {
        let (more, is_whole) = assert_agrees_until_rounded_apart(&make(dice, gap_ms), pace, dice);
        tallies.extend(more);
        cut_short += u64::from(!is_whole);
    });
    assert!(cut_short * 100 <= games, "{cut_short}");
    tallies
}

#[test]
fn floors_equal_stepping_each_millisecond() {
    assert_reached(&played(300, Game::endless, 3000, Pace::Ticks(1)), &ON_FLOORS);
}

#[test]
fn floors_equal_going_kill_by_kill() {
    assert_reached(&played(300, Game::endless, 100_000, Pace::KillByKill), &ON_FLOORS);
}

#[test]
fn upgrades_equal_stepping_each_millisecond() {
    assert_reached(&played(200, Game::upgraded, 3000, Pace::Ticks(1)), &WITH_UPGRADES);
}

#[test]
fn upgrades_equal_going_kill_by_kill() {
    assert_reached(&played(300, Game::upgraded, 100_000, Pace::KillByKill), &WITH_UPGRADES);
}

#[test]
fn tables_baked_from_csv_play_as_those_packed_here() {
    for_seeds(60, |dice| {
        let game = Game::upgraded(dice, HOUR_MS);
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
