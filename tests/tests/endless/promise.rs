//! How a game is watched changes nothing.

use sortie_core::battle::{Snapshot, Tally};
use sortie_core::{Amount, Kingdom};
use sortie_tests::command::Command;
use sortie_tests::random::{Dice, Game, poll_before};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload};

use crate::{amount, assert_reached};

/// Each warrior at the end, with all that he did.
fn watched_or_not(make: fn(&mut Dice<'_>, u64) -> Game) -> Vec<(Snapshot<'static>, Tally)> {
    let mut warriors = Vec::new();
    for_seeds(300, |dice| {
        let longest_gap_ms = dice.pick(&[5000, HOUR_MS, DAY_MS, 100 * DAY_MS]);
        let mut game = make(dice, longest_gap_ms).without_caps();
        // What an acknowledgement clears is whatever has been settled by then.
        game.steps.retain(|(_, command)| !matches!(command, Command::Acknowledge));
        let content = game.tables.content();
        let mut watched = game.play(content, |kingdom, now, command| {
            poll_before(kingdom, content, now, command, dice);
            reload(kingdom, content);
        });
        let outcome = |kingdom: &mut Kingdom| {
            kingdom.settle(content, 0).unwrap();
            let ranks: Vec<_> = kingdom.peek_ranks(content).unwrap().collect();
            let seen: Vec<_> =
                kingdom.slots().map(|it| kingdom.snapshot(content, it).unwrap()).collect();
            (seen, kingdom.peek(content).unwrap(), ranks, kingdom.digest(content).unwrap())
        };
        let unwatched = outcome(&mut game.play(content, |_, _, _| {}));
        assert_eq!(outcome(&mut watched), unwatched);
        let (seen, unseen, ..) = unwatched;
        warriors.extend(seen.into_iter().zip(watched.slots().map(|it| unseen.report.warriors[it])));
    });
    warriors
}

fn is_vast(it: Amount) -> bool {
    it > amount("1e40")
}

#[test]
fn any_polling_and_reloads_give_the_same_game_on_floors() {
    assert_reached(
        &watched_or_not(Game::endless),
        &[
            ("vast gold over many laps", |(_, it)| is_vast(it.gold) && it.kills > 10_000),
            ("vast hp", |(he, it)| he.quarry.is_some_and(|it| is_vast(it.max_hp)) && it.kills > 99),
            ("vast meals", |(he, it)| is_vast(he.max_health) && it.meals > 9),
            ("vast falls", |(he, it)| is_vast(he.max_health) && it.falls > 99),
            ("vast time-outs", |(he, it)| is_vast(he.atk) && it.timeouts > 0),
            ("farming at a wall", |(he, it)| he.wall.is_some() && it.kills > 10_000),
            ("cycles of time-outs", |(_, it)| it.timeouts > 1000),
        ],
    );
}

#[test]
fn any_polling_and_reloads_give_the_same_game_with_auto_buy() {
    assert_reached(
        &watched_or_not(Game::upgraded),
        &[
            ("vast prices", |(_, it)| is_vast(it.gold_spent)),
            ("ranks and meals", |(_, it)| it.ranks > 9 && it.meals > 9),
            ("ranks and falls", |(_, it)| it.ranks > 9 && it.falls > 99),
            ("ranks at a wall", |(he, it)| it.ranks > 9 && he.wall.is_some()),
            ("ranks and a prestige", |(he, it)| it.ranks > 9 && he.prestiges > 0),
        ],
    );
}
