//! Each forecast names the instant at which the thing then happens.

use sortie_core::amount::Rounding;
use sortie_core::battle::Tally;
use sortie_core::limits::MAX_DURATION_MS;
use sortie_tests::random::Game;
use sortie_tests::{HOUR_MS, for_seeds};

use crate::under_way;

/// Checks an instant against settling, and counts it as not by then or as foretold.
fn check(
    instant: Option<u64>,
    end_ms: u64,
    has_happened: impl Fn(u64) -> bool,
    seen: &mut [u32; 2],
) {
    match instant {
        Some(at_ms) => assert!(at_ms <= end_ms && !has_happened(at_ms - 1) && has_happened(at_ms)),
        None => assert!(!has_happened(end_ms)),
    }
    seen[usize::from(instant.is_some())] += 1;
}

#[test]
fn each_instant_within_the_horizon_is_when_settling_produces_the_event() {
    let mut seen = [[0; 2]; 8];
    for_seeds(300, |dice| {
        let (kingdom, content) = under_way(Game::upgraded(dice, 3000).without_caps(), dice);
        for slot in kingdom.slots() {
            let before = kingdom.snapshot(content, slot).unwrap();
            let meals = before.provisions.map(|it| it.count);
            let have_happened = |at_ms: u64| {
                let it = kingdom.clone().settle_warrior(content, at_ms, slot).unwrap().total;
                let Tally {
                    kills, falls, timeouts, first_clears, floors, conquests, levels, ..
                } = it;
                let counts = [
                    kills,
                    falls,
                    timeouts,
                    first_clears.into(),
                    floors.into(),
                    conquests.into(),
                    levels.into(),
                    (meals == Some(it.meals.into())).into(),
                ];
                counts.map(|count| count > 0)
            };
            let any_ms = dice.up_to(HOUR_MS);
            let horizon_ms = dice.pick(&[any_ms, MAX_DURATION_MS]);
            let it = kingdom.forecast_within(content, slot, horizon_ms).unwrap();
            let instants = [
                it.kill_at_ms,
                it.fall_at_ms,
                it.timeout_at_ms,
                it.first_clear_at_ms,
                it.floor_at_ms,
                it.conquest_at_ms,
                it.level_at_ms,
                it.last_meal_at_ms,
            ];
            for (event, instant) in instants.into_iter().enumerate() {
                let end_ms = before.clock_ms + horizon_ms;
                check(instant, end_ms, |at| have_happened(at)[event], &mut seen[event]);
            }
        }
    });
    assert!(seen.as_flattened().iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn gold_is_foretold_for_a_warrior_who_buys_nothing() {
    let mut seen = [0; 2];
    for_seeds(200, |dice| {
        let (kingdom, content) = under_way(Game::upgraded(dice, 20_000).without_caps(), dice);
        for slot in kingdom.slots() {
            let (mut thrifty, now) = (kingdom.clone(), kingdom.summary().clock_ms);
            // It is refused only where he buys nothing anyway.
            let _ = thrifty.set_auto_buy(content, now, slot, None, false);
            let purse = |at_ms| {
                let mut later = thrifty.clone();
                later.settle_warrior(content, at_ms, slot).unwrap();
                later.snapshot(content, slot).unwrap().sack_gold
            };
            let span_ms = dice.up_to(MAX_DURATION_MS);
            let gold = purse(now + span_ms).percent(dice.pick(&[100, 100, 61, 150]), Rounding::Up);
            let instant = kingdom.forecast_gold(content, slot, gold, span_ms).unwrap();
            if gold <= purse(now) {
                assert_eq!(instant, Some(now));
            } else {
                check(instant, now + span_ms, |at_ms| purse(at_ms) >= gold, &mut seen);
            }
        }
    });
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}
