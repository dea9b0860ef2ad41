//! How a game is watched changes nothing.

use sortie_core::Kingdom;
use sortie_tests::command::Command;
use sortie_tests::random::{Game, poll_before};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload};

#[test]
fn any_polling_and_any_reloads_give_the_same_digest_and_the_same_report() {
    for_seeds(250, |dice| {
        let longest_gap_ms = dice.pick(&[5000, HOUR_MS, DAY_MS]);
        let mut game = Game::boosted(dice, longest_gap_ms).without_caps();
        // What an acknowledgement clears is whatever has been settled by then.
        game.steps.retain(|(_, command)| !matches!(command, Command::Acknowledge));
        let content = game.tables.content();
        let watched = game.play(content, |kingdom, now, command| {
            poll_before(kingdom, content, now, command, dice);
            if dice.one_in(3) {
                reload(kingdom, content);
            }
        });
        let outcome = |mut kingdom: Kingdom| {
            kingdom.settle(content, 0).unwrap();
            let loot: Vec<_> = kingdom.peek_items(content).unwrap().collect();
            (kingdom.peek(content).unwrap(), loot, kingdom.digest(content).unwrap())
        };
        assert_eq!(outcome(watched), outcome(game.play(content, |_, _, _| {})));
    });
}

#[test]
fn a_skip_earns_what_waiting_would_if_no_event_followed_the_present_one() {
    let mut in_an_event = 0;
    for_seeds(150, |dice| {
        let game = Game::boosted(dice, HOUR_MS);
        let content = game.tables.content();
        let mut skipped = game.play(content, |_, _, _| {});
        let mut tables = game.tables.clone();
        let edges = tables.events.iter().flat_map(|it| [it.start_ms, it.end_ms]);
        let now = dice.pick(&edges.chain([0]).collect::<Vec<_>>()).saturating_sub(dice.up_to(1));
        skipped.rebase_clock(content, now).unwrap();

        tables.events.retain(|it| it.start_ms <= now && now < it.end_ms);
        in_an_event += tables.events.len();
        let (alone, mut waited) = (tables.content(), Kingdom::EMPTY);
        assert_eq!(waited.load(alone, &sortie_tests::saved(&skipped, content)), Ok(0));

        let span_ms = dice.up_to(DAY_MS);
        assert_eq!(skipped.skip(content, now, span_ms), waited.settle(alone, now + span_ms));
        waited.rebase_clock(alone, now).unwrap();
        assert_eq!(skipped.digest(content), waited.digest(alone));
    });
    assert!(in_an_event > 20);
}
