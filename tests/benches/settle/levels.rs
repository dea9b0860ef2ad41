//! A game of levels and loot, against the plain loop of a step a kill: in instructions, and in time.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sortie_core::Content;
use sortie_core::battle::Kingdom;
use sortie_tests::{DAY_MS, HOUR_MS, MINUTE_MS};

use crate::callgrind::{plain_kills, settlements};
use crate::cases::Case;
use crate::plain::kills::{Player, World};
use crate::targets::{Targets, heading};
use crate::{Game, settle};

/// Each a name, when it begins and how long it is.
const GAPS: [(&str, u64, u64); 5] = [
    ("A first minute", 0, MINUTE_MS),
    ("A first hour", 0, HOUR_MS),
    ("A first night", 0, 8 * HOUR_MS),
    ("A first two weeks", 0, 14 * DAY_MS),
    ("Two weeks, after one", 7 * DAY_MS, 14 * DAY_MS),
];

/// `least` is how many times as fast Sortie must be, in instructions, on the last three gaps.
pub fn compare(targets: &mut Targets, case: &Case, least: [f64; 3]) {
    let content = case.tables.content();
    let world = World::of(content);
    heading(&[&case.name, "Kills", "Sortie", "Plain loop", "Times as fast", "Time", "In time"]);
    for (at, (name, from_ms, gap_ms)) in GAPS.into_iter().enumerate() {
        let (game, mut party) = (case.game(from_ms), World::party(content));
        party.iter_mut().for_each(|player| world.play(player, from_ms));
        let play = |party: &mut [Player; 6]| party.iter_mut().for_each(|it| world.play(it, gap_ms));
        let host = game.host();
        // Taking turns keeps a busy spell from slowing only one side.
        let (mut time, mut plain_time) = (Duration::MAX, Duration::MAX);
        for _ in 0..3 {
            time = time.min(fastest(&host, |host| _ = settle(host, from_ms + gap_ms)));
            plain_time = plain_time.min(fastest(&party, play));
        }
        play(&mut party);
        assert_agree(content, &case.game(from_ms + gap_ms), &party);

        let ([ours], plain) = (settlements(&game, [gap_ms]), plain_kills(&game, gap_ms));
        let (ratio, in_time) = (plain as f64 / ours as f64, plain_time.div_duration_f64(time));
        let kills = settle(&mut game.host(), from_ms + gap_ms).kills;
        println!(
            "| {name} | {kills} | {ours} | {plain} | {ratio:.2} | {time:.0?} | {in_time:.2} |"
        );
        if let Some(target) = at.checked_sub(GAPS.len() - least.len()) {
            targets.at_least(
                &format!("{}: {name}, times as fast", case.name),
                ratio,
                least[target],
            );
        }
    }
}

fn assert_agree(content: &Content<'_>, game: &Game, party: &[Player]) {
    let mut kingdom = Kingdom::empty(vec![0; content.room()]);
    kingdom.load(content, &game.save).unwrap();
    let (mut drops, mut plain_drops) = (0, 0);
    for (slot, Player { hero, sack, bestiary, .. }) in party.iter().enumerate() {
        let his = kingdom.snapshot(content, slot).unwrap();
        assert_eq!(
            (bestiary.iter().sum(), hero.falls, hero.gold, hero.level),
            (his.kills, his.falls, his.sack_gold.word(), his.level),
            "the kills, falls, gold and level of slot {slot}: the game uses a rule that the plain loop lacks"
        );
        (drops, plain_drops) = (drops + his.sack_items, plain_drops + sack.iter().sum::<u64>());
    }
    // Its luck is its own, so this only shows that it rolls the same tables.
    assert!(drops.abs_diff(plain_drops) < 100 + drops / 5, "{drops} drops against {plain_drops}");
}

/// The least of many runs from the same state, which is what a busy machine disturbs least.
fn fastest<S: Clone>(start: &S, mut run: impl FnMut(&mut S)) -> Duration {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    while began.elapsed() < Duration::from_millis(20) {
        let mut state = start.clone();
        let clock = Instant::now();
        run(black_box(&mut state));
        best = best.min(clock.elapsed());
    }
    best
}
