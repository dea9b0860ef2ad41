//! Random content and commands on the core and on the reference model, with splits and reloads.

use sortie_core::Content;

use super::noise;
use super::onward::play_on;
use crate::agreement::assert_agrees_until_rounded_apart;
use crate::command::Command;
use crate::random::{Dice, Game};
use crate::reference::Pace;
use crate::saved;
use crate::session::loaded;

pub fn seeds() -> Vec<Vec<u8>> {
    (0..16).map(|seed| noise(seed, 4096)).collect()
}

pub fn run(bytes: &[u8]) -> bool {
    let dice = &mut Dice::new(bytes);
    let is_ticked = dice.one_in(8);
    // The model plays the last two in big integers, and may time out each millisecond.
    let (make, longest_gap_ms) = dice.pick(&[
        (Game::random as fn(&mut _, _) -> _, 200_000),
        (Game::growing, 200_000),
        (Game::endless, 8000),
        (Game::upgraded, 8000),
    ]);
    let (pace, longest_gap_ms) =
        if is_ticked { (Pace::Ticks(1), 1000) } else { (Pace::KillByKill, longest_gap_ms) };
    let mut game = make(dice, longest_gap_ms);
    for _ in 0..dice.below(6) {
        let at = 1 + dice.below(game.steps.len() - 1);
        let (before_ms, after_ms) = (game.steps[at - 1].0, game.steps[at].0);
        let split_ms = dice.within(before_ms.min(after_ms)..=after_ms);
        game.steps.insert(at, (split_ms, Command::Settle));
    }
    let (tallies, _) = assert_agrees_until_rounded_apart(&game, pace, dice);

    // Gaps that the model is too slow for, checked against the core's own forecasts and splits.
    let pack = game.tables.pack();
    let content = &Content::open(&pack).unwrap();
    let (mut kingdom, _) = loaded(content, &saved(&game.play(content, |_, _, _| {}), content));
    play_on(&mut kingdom, content, dice, 3);
    tallies.iter().any(|tally| tally.fought_ms > 0)
}
