//! The promise, on random content and random play.

use sortie_core::Amount;
use sortie_core::battle::{Forecast, Snapshot, Stack, Tally};
use sortie_core::limits::MAX_DURATION_MS;
use sortie_core::{Content, Kingdom};
use sortie_tests::agreement::assert_plays_like_the_model;
use sortie_tests::random::{Game, poll_before};
use sortie_tests::reference::Pace;
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds};

/// Fails if the random games have stopped reaching the cases that matter.
fn assert_varied(tallies: &[Tally], many: u64) {
    let seen = |case: &dyn Fn(&Tally) -> bool| tallies.iter().filter(|it| case(it)).count();
    assert!(seen(&|it| it.kills > many && it.falls == 0) > 5, "laps");
    assert!(seen(&|it| it.kills > many && it.falls > many / 4) > 5, "cycles of falls");
    assert!(seen(&|it| it.first_clears > 1 && it.falls > 0) > 5, "progress between falls");
    assert!(seen(&|it| it.drops > it.kills && it.loot_buff_ms < it.fought_ms) > 2, "a buff's end");
    assert!(seen(&|it| it.discarded.fall_cap_ms > 0) > 5, "the fall cap");
    assert!(seen(&|it| it.discarded.offline_cap_ms > 0) > 5, "the offline cap");
}

#[test]
fn the_core_equals_stepping_each_millisecond() {
    let mut tallies = Vec::new();
    for_seeds(250, |dice| {
        tallies.extend(assert_plays_like_the_model(
            &Game::random(dice, 3000),
            Pace::Ticks(1),
            dice,
        ));
    });
    assert_varied(&tallies, 3);
}

#[test]
fn the_core_equals_going_kill_by_kill() {
    let mut tallies = Vec::new();
    for_seeds(300, |dice| {
        let game = Game::random(dice, 200_000);
        tallies.extend(assert_plays_like_the_model(&game, Pace::KillByKill, dice));
    });
    assert_varied(&tallies, 64);
}

fn digest_at_its_clock(mut kingdom: Kingdom, content: &Content<'_>) -> u64 {
    kingdom.settle(content, 0).unwrap();
    kingdom.digest(content).unwrap()
}

#[test]
fn any_split_of_time_gives_the_same_digest() {
    for_seeds(100, |dice| {
        let game = Game::random(dice, DAY_MS).without_caps();
        let content = game.tables.content();
        let polled = game.play(content, |kingdom, now, command| {
            poll_before(kingdom, content, now, command, dice);
        });
        let unwatched = game.play(content, |_, _, _| {});
        assert_eq!(digest_at_its_clock(polled, content), digest_at_its_clock(unwatched, content));
    });
}

#[test]
fn the_order_of_warriors_does_not_matter() {
    for_seeds(60, |dice| {
        let game = Game::random(dice, HOUR_MS);
        let content = game.tables.content();
        let mut together = game.play(content, |_, _, _| {});
        let (mut singly, now) = (together.clone(), together.summary().clock_ms + DAY_MS);
        let report = together.settle(content, now).unwrap();
        let mut slots: Vec<_> = singly.slots().collect();
        dice.shuffle(&mut slots);
        for &slot in &slots {
            let alone = singly.settle_warrior(content, now, slot).unwrap();
            assert_eq!(
                (alone.total, alone.conquered[slot]),
                (report.warriors[slot], report.conquered[slot])
            );
        }
        assert!(slots.is_empty() || singly == together);
    });
}

#[test]
fn a_report_equals_the_change_in_state() {
    for_seeds(80, |dice| {
        let game = Game::random(dice, HOUR_MS);
        let content = game.tables.content();
        let before = game.play(content, |_, _, _| {});
        let (mut after, mut loot) = (before.clone(), Vec::new());
        let now = before.summary().clock_ms + dice.up_to(DAY_MS);
        let report =
            after.settle_itemized(content, now, |slot, stack| loot.push((slot, stack))).unwrap();
        assert_eq!(report, before.clone().settle(content, now).unwrap());

        let mut gained = Vec::new();
        for slot in after.slots() {
            let [old, new] = [&before, &after].map(|it| it.snapshot(content, slot).unwrap());
            let numbers = |it: Snapshot<'_>| {
                [it.kills, it.falls, it.sack_items, it.record.into(), it.clock_ms]
            };
            let change: Vec<_> =
                numbers(new).iter().zip(numbers(old)).map(|(new, old)| new - old).collect();
            let it = report.warriors[slot];
            assert_eq!(
                change,
                [it.kills, it.falls, it.drops, it.first_clears.into(), it.span_ms()]
            );
            assert_sum(new.sack_gold, [old.sack_gold, it.gold]);
            assert_eq!(
                report.conquered[slot],
                new.quarry.map(|it| it.dungeon).filter(|_| it.conquests == 1)
            );
            for stack in after.sack(content, slot).unwrap() {
                let had = before.sack(content, slot).unwrap().find(|it| it.item == stack.item);
                gained.push((
                    slot,
                    Stack::new(stack.item, stack.count - had.map_or(0, |it| it.count)),
                ));
            }
        }
        gained.retain(|(_, stack)| stack.count > 0);
        assert_eq!(loot, gained);
        assert_eq!(
            report.total.kills,
            after.summary().stages_cleared - before.summary().stages_cleared
        );
        assert_eq!(after.summary().gold, before.summary().gold, "settling pays nothing out");
        assert_sum(report.total.gold, report.warriors.map(|it| it.gold));
        let parts: [fn(&Tally) -> u64; 10] = [
            |it| it.drops,
            |it| it.falls,
            |it| (it.first_clears + 1000 * it.conquests).into(),
            |it| it.fought_ms,
            |it| it.down_ms,
            |it| it.discarded.total_ms(),
            |it| it.atk_buff_ms,
            |it| it.loot_buff_ms,
            |it| it.gold_buff_ms,
            |it| it.xp_buff_ms,
        ];
        for part in parts {
            let sum: u64 = report.warriors.iter().map(part).sum();
            assert_eq!(part(&report.total), sum.min(sortie_core::limits::MAX_AMOUNT));
        }
    });
}

#[test]
fn each_forecast_instant_is_when_settling_produces_the_event() {
    let (mut foretold, mut never) = ([0; 5], [0; 5]);
    for_seeds(120, |dice| {
        let game = Game::random(dice, 20_000).without_caps();
        let content = game.tables.content();
        let mut kingdom = game.play(content, |_, _, _| {});
        let now = kingdom.summary().clock_ms;
        kingdom.settle(content, now).unwrap();
        for slot in kingdom.slots() {
            let was_down = kingdom.snapshot(content, slot).unwrap().rises_in_ms > 0;
            let have_happened = |at_ms: u64| {
                let mut later = kingdom.clone();
                let it = later.settle_warrior(content, at_ms, slot).unwrap().total;
                let is_down = later.snapshot(content, slot).unwrap().rises_in_ms > 0;
                let rises = it.falls + u64::from(was_down) - u64::from(is_down);
                [it.kills, it.falls, rises, it.first_clears.into(), it.conquests.into()]
                    .map(|count| count > 0)
            };
            let Forecast {
                kill_at_ms,
                fall_at_ms,
                rise_at_ms,
                first_clear_at_ms,
                conquest_at_ms,
                ..
            } = kingdom.forecast(content, slot).unwrap();
            let instants = [kill_at_ms, fall_at_ms, rise_at_ms, first_clear_at_ms, conquest_at_ms];
            for (event, instant) in instants.into_iter().enumerate() {
                if let Some(at_ms) = instant.filter(|&at_ms| at_ms <= now + MAX_DURATION_MS) {
                    assert_eq!(
                        [at_ms - 1, at_ms].map(|at_ms| have_happened(at_ms)[event]),
                        [false, true]
                    );
                    foretold[event] += 1;
                } else {
                    assert!(!have_happened(now + MAX_DURATION_MS)[event]);
                    never[event] += 1;
                }
            }
        }
    });
    assert!(foretold.iter().chain(&never).all(|&count| count > 2), "{foretold:?} {never:?}");
}

#[test]
fn a_forecast_yield_is_what_dispatching_and_settling_report() {
    for_seeds(60, |dice| {
        let game = Game::random(dice, HOUR_MS);
        let content = game.tables.content();
        let mut kingdom = game.play(content, |_, _, _| {});
        let now = kingdom.summary().clock_ms;
        for slot in kingdom.slots() {
            kingdom.collect_for_host(content, now, slot).unwrap();
            let (dungeon, span_ms) = (dice.pick(&game.tables.dungeons).id, dice.up_to(DAY_MS));
            let (mut later, mut loot) = (kingdom.clone(), Vec::new());
            let foretold =
                kingdom
                    .forecast_yield_itemized(content, slot, &dungeon, span_ms, |it| loot.push(it));
            let settled = (later.dispatch(content, now, slot, &dungeon))
                .and_then(|()| later.settle_warrior(content, now + span_ms, slot));
            assert_eq!(foretold, settled.map(|report| report.total));
            assert_eq!(foretold, kingdom.forecast_yield(content, slot, &dungeon, span_ms));
            assert!(later.sack(content, slot).unwrap().eq(loot));
        }
    });
}

/// Past 2^53 − 1, each part is shown without the digits after its 13th.
fn assert_sum<const PARTS: usize>(whole: Amount, parts: [Amount; PARTS]) {
    let sum = parts.into_iter().fold(Amount::ZERO, |sum, part| sum + part);
    let slack = if whole > Amount::MAX_EXACT { 2 * PARTS as u64 } else { 0 };
    assert!((sum.word()..=sum.word() + slack).contains(&whole.word()), "{whole} of {parts:?}");
}
