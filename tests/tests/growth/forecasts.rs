//! Each forecast names what then happens.

use std::collections::BTreeMap;

use sortie_core::battle::{Forecast, KingdomView, Recruit, Stack, Tally};
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS};
use sortie_core::{Content, Kingdom};
use sortie_tests::full_game::Size;
use sortie_tests::random::{Dice, Game};
use sortie_tests::session::Session;
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds};

use crate::growing;

/// Part of the way through a game, with everyone settled.
fn under_way(mut game: Game, dice: &mut Dice<'_>) -> (Kingdom, &'static Content<'static>) {
    game.steps.truncate(8 + dice.below(game.steps.len()));
    let content = game.tables.content();
    let mut kingdom = game.play(content, |_, _, _| {});
    kingdom.settle(content, 0).unwrap();
    (kingdom, content)
}

/// Checks an instant against settling, and counts it as never or as foretold.
fn check(instant: Option<u64>, now: u64, has_happened: impl Fn(u64) -> bool, seen: &mut [u32; 2]) {
    let instant = instant.filter(|&at_ms| at_ms <= now + MAX_DURATION_MS);
    match instant {
        Some(at_ms) => assert_eq!([at_ms - 1, at_ms].map(has_happened), [false, true]),
        None => assert!(!has_happened(now + MAX_DURATION_MS)),
    }
    seen[usize::from(instant.is_some())] += 1;
}

#[test]
fn each_instant_is_when_settling_produces_the_event() {
    let mut seen = [[0; 2]; 7];
    for_seeds(150, |dice| {
        let (kingdom, content) = under_way(Game::growing(dice, 20_000).without_caps(), dice);
        for slot in kingdom.slots() {
            let before = kingdom.snapshot(content, slot).unwrap();
            let have_happened = |at_ms: u64| {
                let mut later = kingdom.clone();
                let it = later.settle_warrior(content, at_ms, slot).unwrap().total;
                let after = later.snapshot(content, slot).unwrap();
                [
                    it.kills > 0,
                    it.falls > 0,
                    it.falls + u64::from(before.rises_in_ms > 0) > u64::from(after.rises_in_ms > 0),
                    it.first_clears > 0,
                    it.conquests > 0,
                    after.level > before.level,
                    before.provisions.is_some() && after.provisions.is_none(),
                ]
            };
            let it = kingdom.forecast(content, slot).unwrap();
            let Forecast { kill_at_ms, fall_at_ms, rise_at_ms, first_clear_at_ms, .. } = it;
            let instants = [kill_at_ms, fall_at_ms, rise_at_ms, first_clear_at_ms].into_iter();
            let instants = instants.chain([it.conquest_at_ms, it.level_at_ms, it.last_meal_at_ms]);
            for (event, instant) in instants.enumerate() {
                check(instant, before.clock_ms, |at| have_happened(at)[event], &mut seen[event]);
            }
        }
    });
    assert!(seen.as_flattened().iter().all(|&count| count > 9), "{seen:?}");
}

#[test]
fn the_cap_is_the_last_instant_that_is_not_discarded() {
    let (mut by_falls, mut by_time, mut never) = (0, 0, 0);
    for_seeds(150, |dice| {
        let (kingdom, content) = under_way(Game::growing(dice, 20_000), dice);
        for slot in kingdom.slots() {
            let capped_ms = |at_ms| {
                let report = kingdom.clone().settle_warrior(content, at_ms, slot).unwrap();
                [report.total.discarded.fall_cap_ms, report.total.discarded.offline_cap_ms]
            };
            let Some(at_ms) = kingdom.forecast(content, slot).unwrap().cap_at_ms else {
                assert_eq!(capped_ms(kingdom.summary().clock_ms + 2 * MAX_DURATION_MS), [0, 0]);
                never += 1;
                continue;
            };
            let [falls_ms, time_ms] = capped_ms(at_ms + 1);
            assert_eq!((capped_ms(at_ms), falls_ms + time_ms), ([0, 0], 1));
            (by_falls, by_time) = (by_falls + falls_ms, by_time + time_ms);
        }
    });
    assert!(by_falls > 9 && by_time > 9 && never > 9, "{by_falls} {by_time} {never}");
}

type Loot<'c> = BTreeMap<&'c str, u64>;

fn summing<'a, 'c>(loot: &'a mut Loot<'c>) -> impl FnMut(Stack<'c>) + 'a {
    |stack| *loot.entry(stack.item).or_default() += stack.count
}

/// For a warrior whose sack was empty.
fn outcome<'c>(
    kingdom: &KingdomView,
    content: &Content<'c>,
    slot: usize,
    tally: Tally,
) -> (Tally, Loot<'c>) {
    (tally, kingdom.sack(content, slot).unwrap().map(|it| (it.item, it.count)).collect())
}

#[test]
fn a_yield_is_what_waiting_reports_and_a_skips_is_what_skipping_does() {
    let mut differ = 0;
    for_seeds(150, |dice| {
        let game = Game::growing(dice, HOUR_MS);
        let (dungeons, span_ms) = (game.tables.dungeons.clone(), dice.within(0..=9 * HOUR_MS));
        let (mut kingdom, content) = under_way(game, dice);
        let now = kingdom.summary().clock_ms;
        for slot in kingdom.slots() {
            kingdom.collect_for_host(content, now, slot).unwrap();
            let (mut later, mut loot) = (kingdom.clone(), Loot::new());
            let skip = kingdom.forecast_skip_itemized(content, slot, span_ms, summing(&mut loot));
            let skipped = later.skip(content, now, span_ms).unwrap().warriors[slot];
            assert_eq!((skip.unwrap(), loot), outcome(&later, content, slot, skipped));
            assert_eq!(skip, kingdom.forecast_skip(content, slot, span_ms));

            let his_own = kingdom.snapshot(content, slot).unwrap().quarry.map(|it| it.dungeon);
            for dungeon in his_own.into_iter().chain([&*dice.pick(&dungeons).id]) {
                let (mut later, mut loot) = (kingdom.clone(), Loot::new());
                let foretold = kingdom.forecast_yield_itemized(
                    content,
                    slot,
                    dungeon,
                    span_ms,
                    summing(&mut loot),
                );
                let waited = (later.dispatch(content, now, slot, dungeon))
                    .and_then(|()| later.settle_warrior(content, now + span_ms, slot))
                    .map(|report| outcome(&later, content, slot, report.total));
                assert_eq!(foretold.map(|tally| (tally, loot)), waited);
                differ += u32::from(Some(dungeon) == his_own && foretold != skip);
            }
        }
    });
    assert!(differ > 20, "{differ}");
}

#[test]
fn a_yield_across_hundreds_of_monsters_and_items_is_exact() {
    let mut game = Session::sent_out(&Size::one_in(8).tables(), Recruit::at_level(1), "dungeon0");
    let Session { kingdom, content } = &mut game;
    kingdom.set_advance(content, 0, 0, true).unwrap();
    kingdom.collect(content, HOUR_MS, 0).unwrap();
    let dungeon = kingdom.snapshot(content, 0).unwrap().quarry.unwrap().dungeon;
    let mut loot = Loot::new();
    let foretold =
        kingdom.forecast_yield_itemized(content, 0, dungeon, 9 * DAY_MS, summing(&mut loot));

    let mut told = Vec::new();
    let report = kingdom
        .settle_itemized(content, HOUR_MS + 9 * DAY_MS, |_, it| told.push((it.item, it.count)));
    assert_eq!((foretold.unwrap(), &loot), (report.unwrap().total, &game.sack()));
    told.sort_unstable();
    let monsters = game.kingdom.kills(game.content, 0).unwrap().count();
    assert!(monsters > 128, "{monsters} are too few to need the span played again");
    assert!(loot.len() > 500, "{}", loot.len());
    assert!(told.into_iter().eq(loot), "a settlement names each item once");
}

#[test]
fn a_cap_hides_no_later_event_since_a_player_may_come_back_before_it() {
    let [capped, free] = [1, 0].map(|falls| {
        let tables = growing(|it| it.rules.wipe_restart_cap = falls);
        let game = Session::sent_out(&tables, Recruit::at_level(3).with_record(3), "keep");
        game.kingdom.forecast(game.content, 0).unwrap()
    });
    assert!(capped.cap_at_ms < free.level_at_ms && capped.level_at_ms == free.level_at_ms);
}

#[test]
fn a_fall_cap_is_foretold_long_after_every_other_answer() {
    let tables = growing(|it| it.rules.wipe_restart_cap = 5000);
    let mut game = Session::sent_out(&tables, Recruit::at_level(10).with_record(3), "keep");
    let it = game.kingdom.forecast(game.content, 0).unwrap();
    let cap_at_ms = it.cap_at_ms.unwrap();
    assert!([it.rise_at_ms, it.conquest_at_ms].iter().all(|&at_ms| at_ms < Some(cap_at_ms / 100)));
    assert_eq!([cap_at_ms - 1, cap_at_ms].map(|at_ms| game.settle(at_ms).falls), [4999, 1]);
}

#[test]
fn new_ground_is_foretold_from_a_conquered_dungeon_only_under_the_standing_order() {
    let mut game =
        Session::sent_out(&growing(|_| {}), Recruit::at_level(10).with_record(3), "cave");
    let first_clear =
        |game: &Session| game.kingdom.forecast(game.content, 0).unwrap().first_clear_at_ms;
    assert_eq!(first_clear(&game), None);
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    let at_ms = first_clear(&game).unwrap();
    assert_eq!([at_ms - 1, at_ms].map(|at_ms| game.settle(at_ms).first_clears), [0, 1]);
}

#[test]
fn a_cap_at_the_last_millisecond_of_time_is_foretold() {
    let tables = growing(|it| it.rules.offline_cap_ms = HOUR_MS);
    let Session { mut kingdom, content } = Session::sent_out(&tables, Recruit::at_level(1), "cave");
    kingdom.rebase_clock(content, MAX_AMOUNT - HOUR_MS).unwrap();
    assert_eq!(kingdom.forecast(content, 0).unwrap().cap_at_ms, Some(MAX_AMOUNT));
}
