//! The unseen report, receipts, the ledger and skips.

use sortie_core::battle::{Recruit, Refusal, Stack, Tally};
use sortie_core::{Content, Kingdom};
use sortie_tests::command::Command;
use sortie_tests::random::{Dice, Game, poll_before};
use sortie_tests::tables::Tables;
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload};

use crate::{in_the_cave, in_the_keep, sent_out};

/// Sums are exact only under the ceiling.
fn modest_game(dice: &mut Dice<'_>) -> Game {
    let mut game = Game::random(dice, HOUR_MS);
    game.tables.dungeons.iter_mut().flat_map(|it| &mut it.stages).for_each(|it| it.gold %= 1000);
    game
}

#[test]
fn the_unseen_report_does_not_depend_on_polling_or_reloads() {
    for_seeds(80, |dice| {
        let mut game = modest_game(dice).without_caps();
        let content = game.tables.content();
        // What an acknowledgement clears is whatever has been settled by then.
        game.steps.retain(|(_, command)| !matches!(command, Command::Acknowledge));
        let watched = game.play(content, |kingdom, now, command| {
            poll_before(kingdom, content, now, command, dice);
            if dice.one_in(4) {
                reload(kingdom, content);
            }
        });
        let [watched, unwatched] =
            [watched, game.play(content, |_, _, _| {})].map(|mut kingdom| {
                kingdom.settle(content, 0).unwrap();
                let items: Vec<_> = kingdom.peek_items(content).unwrap().collect();
                (kingdom.peek(content).unwrap(), items)
            });
        assert_eq!(watched, unwatched);
        assert_eq!(watched.0.report.total.drops, watched.1.iter().map(|it| it.count).sum::<u64>());
    });
}

#[test]
fn what_was_looted_is_what_was_collected_plus_what_is_in_the_sacks() {
    let mut collected = 0;
    for_seeds(80, |dice| {
        let game = modest_game(dice);
        let content = game.tables.content();
        let kingdom = game.play(content, |kingdom, _, _| {
            let warriors: Vec<_> =
                kingdom.slots().map(|slot| kingdom.snapshot(content, slot).unwrap()).collect();
            let (gold, items) = warriors.iter().fold((sortie_core::Amount::ZERO, 0), |sum, it| {
                (sum.0 + it.sack_gold, sum.1 + it.sack_items)
            });
            let ledger = kingdom.ledger();
            assert_eq!(ledger.gold_looted, kingdom.summary().gold_earned + gold);
            assert_eq!(ledger.drops_looted, ledger.drops_collected + items);
        });
        collected += kingdom.ledger().drops_collected;
    });
    assert!(collected > 1000);
}

#[test]
fn a_skip_earns_what_waiting_would() {
    for_seeds(80, |dice| {
        let game = Game::random(dice, HOUR_MS);
        let content = game.tables.content();
        let mut skipped = game.play(content, |_, _, _| {});
        let (now, span_ms) = (skipped.summary().clock_ms + dice.up_to(HOUR_MS), dice.up_to(DAY_MS));
        let mut waited = skipped.clone();
        waited.settle(content, now).unwrap();
        assert_eq!(skipped.skip(content, now, span_ms), waited.settle(content, now + span_ms));
        assert_eq!(skipped.summary().clock_ms, now);
        waited.rebase_clock(content, now).unwrap();
        assert_eq!(skipped.digest(content), waited.digest(content));
        assert_eq!(skipped.peek(content), waited.peek(content));
    });
}

#[test]
fn a_commands_own_settlement_is_unseen_until_acknowledged_once() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.recruit(content, 20_000, 1, Recruit::at_level(1)).unwrap();
    kingdom.set_level(content, 30_000, 0, 2).unwrap();
    kingdom.settle(content, 29_000).unwrap();
    kingdom.settle(content, 29_500).unwrap();
    let unseen = kingdom.peek(content).unwrap();
    assert_eq!((unseen.number, unseen.away_ms, unseen.report.behind_ms), (1, 30_000, 1000));
    assert_eq!((unseen.report.total.gold, unseen.report.conquered[0]), (10.into(), Some("cave")));

    assert_eq!(kingdom.acknowledge(2), Err(Refusal::StaleReport));
    assert_eq!(kingdom.acknowledge(1), Ok(()));
    assert_eq!(kingdom.acknowledge(1), Err(Refusal::StaleReport));
    let next = kingdom.peek(content).unwrap();
    assert_eq!((next.number, next.away_ms, next.report), (2, 0, Default::default()));
    assert_eq!(kingdom.peek_items(content).unwrap().count(), 0);
}

#[test]
fn a_dismissed_warrior_stays_in_the_total_and_leaves_his_slot_clean() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.collect(content, HOUR_MS, 0).unwrap();
    let before = kingdom.peek(content).unwrap().report;
    kingdom.dismiss(content, HOUR_MS, 0).unwrap();
    reload(&mut kingdom, content);
    let after = kingdom.peek(content).unwrap().report;
    assert_eq!(
        (after.total, after.warriors[0], after.conquered[0]),
        (before.total, Tally::default(), None)
    );
}

#[test]
fn the_time_away_outlasts_a_dismissal_and_is_not_counted_twice_for_one_who_stays() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.recruit(content, 0, 1, sortie_core::battle::Recruit::at_level(1)).unwrap();
    kingdom.collect(content, HOUR_MS, 0).unwrap();
    kingdom.dismiss(content, HOUR_MS, 0).unwrap();
    reload(&mut kingdom, content);
    assert_eq!(kingdom.peek(content).unwrap().away_ms, HOUR_MS);
    kingdom.settle(content, 2 * HOUR_MS).unwrap();
    assert_eq!(kingdom.peek(content).unwrap().away_ms, 2 * HOUR_MS);
}

fn receipt_items<'c>(
    kingdom: &Kingdom,
    content: &Content<'c>,
    number: u64,
) -> Result<Vec<Stack<'c>>, Refusal> {
    kingdom.receipt_items(content, number).map(Iterator::collect)
}

#[test]
fn the_last_receipt_of_a_slot_can_be_read_until_the_next() {
    let (mut kingdom, content) =
        sent_out(&Tables::small(), Recruit::at_level(1).with_tag(77), "cave");
    let first = kingdom.collect(content, 8000, 0).unwrap();
    assert_eq!(
        (first.number, first.at_ms, first.tag, first.gold, first.drops, first.for_host),
        (1, 8000, 77, 2.into(), 1, false)
    );
    assert_eq!(kingdom.collect(content, 9000, 0).unwrap().number, 0);
    assert_eq!(kingdom.last_receipt(0), Ok(first));
    assert_eq!(receipt_items(&kingdom, content, 1), Ok(vec![Stack::new("bone", 1)]));
    assert_eq!(receipt_items(&kingdom, content, 0), Ok(vec![]));

    let owned = kingdom.summary();
    let second = kingdom.collect_for_host(content, 28_000, 0).unwrap();
    assert_eq!((second.number, second.gold, second.drops, second.for_host), (2, 8.into(), 2, true));
    assert_eq!(
        (kingdom.summary().gold, kingdom.summary().bag_items),
        (owned.gold, owned.bag_items)
    );
    kingdom.dismiss(content, 28_000, 0).unwrap();
    assert_eq!(kingdom.last_receipt(0), Ok(second));
    assert_eq!(receipt_items(&kingdom, content, 1), Err(Refusal::NoSuchReceipt));
}

#[test]
fn a_warrior_recalled_while_down_is_idle_only_once_he_is_up() {
    let (mut kingdom, content) = in_the_keep(&Tables::small());
    let fall_at_ms = kingdom.forecast(content, 0).unwrap().fall_at_ms.unwrap();
    kingdom.recall(content, fall_at_ms, 0).unwrap();
    let total = kingdom.settle(content, fall_at_ms + 20_000).unwrap().total;
    assert_eq!((total.down_ms, total.discarded.idle_ms), (8000, 12_000));
}

#[test]
fn the_ledger_says_where_time_went_across_acknowledgements() {
    let mut tables = Tables::small();
    (tables.rules.offline_cap_ms, tables.rules.wipe_restart_cap) = (DAY_MS, 40);
    let (mut kingdom, content) = in_the_keep(&tables);
    kingdom.recruit(content, 0, 1, Recruit::at_level(1)).unwrap();
    kingdom.recruit(content, 0, 2, Recruit::at_level(1)).unwrap();
    kingdom.dispatch(content, 0, 2, "cave").unwrap();
    let capped_ms = kingdom.settle(content, 3 * DAY_MS).unwrap().warriors[0].discarded.fall_cap_ms;
    kingdom.acknowledge(1).unwrap();
    kingdom.set_level(content, 0, 0, 2).unwrap();
    kingdom.feed_from_host(content, 3 * DAY_MS, 0, "stew").unwrap();
    assert_eq!(
        kingdom.feed_from_host(content, 3 * DAY_MS, 1, "broth"),
        Err(Refusal::AlreadyHealthy)
    );
    kingdom.skip(content, 3 * DAY_MS, HOUR_MS).unwrap();
    kingdom.rebase_clock(content, 0).unwrap();

    let ledger = kingdom.ledger();
    let time = ledger.discarded;
    assert!(capped_ms > 2 * DAY_MS);
    assert_eq!(
        [time.fall_cap_ms, time.offline_cap_ms, time.idle_ms, time.gated_ms],
        [capped_ms, 2 * DAY_MS, 3 * DAY_MS + HOUR_MS, HOUR_MS]
    );
    assert_eq!(
        [ledger.skipped_ms, ledger.calls_behind, ledger.rebases, ledger.host_foods],
        [HOUR_MS, 1, 1, 1]
    );
}
