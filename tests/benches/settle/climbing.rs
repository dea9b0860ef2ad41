//! What floors, ranks and offers cost one warrior, in instructions.

use sortie_core::limits::MAX_DURATION_MS as TEN_YEARS_MS;
use sortie_tests::{DAY_MS, HOUR_MS};

use crate::callgrind::{offers, plain_climbs, settlements};
use crate::cases::Case;
use crate::plain::climb::Climber;
use crate::settle;
use crate::targets::{Targets, heading, row};

const NIGHT_MS: u64 = 8 * HOUR_MS;
const FORTNIGHT_MS: u64 = 14 * DAY_MS;

pub fn run(targets: &mut Targets) {
    floors(targets);
    wall(targets);
    shop(targets);
}

/// A game of auto-buy, against both plain loops in doubles.
pub fn compare(targets: &mut Targets, case: &Case, most_a_rank: [f64; 3]) {
    let (game, climber) = (case.game(0), Climber::of(&case.tables));
    let gaps = [("A night", NIGHT_MS), ("Two weeks", FORTNIGHT_MS), ("Ten years", TEN_YEARS_MS)];
    let counts = settlements(&game, gaps.map(|(_, gap_ms)| gap_ms));
    let loops = ["A step a kill", "Times as fast", "A step each 100 ms", "Times as fast"];
    heading(&[&[&case.name, "Kills", "Ranks", "Sortie", "A rank"][..], &loops].concat());
    for (((name, gap_ms), ours), most_a_rank) in gaps.into_iter().zip(counts).zip(most_a_rank) {
        let tally = settle(&mut game.host(), gap_ms);
        let a_rank = ours as f64 / tally.ranks as f64;
        print!("| {name} | {} | {} | {ours} | {a_rank:.0} |", tally.kills, tally.ranks);
        targets.at_most(&format!("{}: {name}, each rank", case.name), a_rank, most_a_rank);
        // The loops would take minutes to count, and cost the same each week.
        if gap_ms > FORTNIGHT_MS {
            println!(" | | | |");
            continue;
        }
        // A tick rounds each fight up, and so makes fewer kills.
        let paces = [(Climber::play_kills as fn(&mut _, _), 0.02), (Climber::play_ticks, 0.2)];
        for ((play, tolerance), plain) in paces.into_iter().zip(plain_climbs(&game, gap_ms)) {
            let mut climber = climber.clone();
            play(&mut climber, gap_ms);
            for (its, ours) in [(climber.kills, tally.kills), (climber.ranks, tally.ranks)] {
                let is_near = its.abs_diff(ours) as f64 <= tolerance * ours as f64;
                assert!(is_near, "{its} against {ours}: the game uses a rule that the loop lacks");
            }
            print!(" {plain} | {:.2} |", plain as f64 / ours as f64);
        }
        println!();
    }
}

fn floors(targets: &mut Targets) {
    heading(&["A new floor", "Floors", "Instructions", "Each"]);
    let cases = [
        ("Ten like stages and a timed boss", vec![10, 1], 6000.0),
        ("Eleven different rows", vec![1; 11], 20_000.0),
        ("128 different rows", vec![1; 128], 200_000.0),
    ];
    for (name, counts, most) in cases {
        let game = Case::tower(&counts, "1e3000", 1).game(0);
        let floors = u64::from(settle(&mut game.host(), NIGHT_MS).floors);
        let [count] = settlements(&game, [NIGHT_MS]);
        let [.., each] = row(name, [floors, count, count / floors]);
        targets.at_most(&format!("A new floor: {name}"), each, most);
    }
}

fn wall(targets: &mut Targets) {
    heading(&["Case", "14 days", "140 days", "1400 days"]);
    let (game, gaps) = (Case::tower(&[10, 1], "1e40", 1).game(DAY_MS), [14, 140, 1400]);
    assert_eq!(settle(&mut game.host(), 1400 * DAY_MS).floors, 0);
    let [short, longer, longest] =
        row("At the wall", settlements(&game, gaps.map(|it| it * DAY_MS)));
    targets.at_most("At the wall, 10 times the gap", (longer / short).max(longest / longer), 1.25);

    heading(&["Case", "A poll without a kill"]);
    let case = Case::tower(&[10, 1], "1e40", 6);
    // Past a pause, and short of the kill.
    let is_quiet = |game: &crate::Game| settle(&mut game.host(), game.at_ms + 1000).kills == 0;
    let start = (0..).map(|at| case.game(DAY_MS + 250 * at)).find(is_quiet).unwrap();
    let [poll] = row("Six on floors, past 2^53", settlements(&case.game(start.at_ms + 750), [250]));
    targets.at_most("A poll without a kill, past 2^53", poll, 3500.0);
}

fn shop(targets: &mut Targets) {
    heading(&["Offers", "Of one rank", "Of ten", "Of the most"]);
    let [one, ten, most] = row("A shop of 30", offers(&Case::shop(101).game(0), [1, 10, 0]));
    let [leaping, ..] = row("Each about to leap", offers(&Case::shop(100).game(0), [1, 10, 0]));
    targets.at_most("Offers of one rank", one, 100_000.0);
    targets.at_most("Offers of one rank, each of which leaps", leaping, 135_000.0);
    targets.at_most("Offers of ten ranks", ten, 300_000.0);
    targets.at_most("Offers of the most", most, 12e6);

    heading(&["Auto-buy", "Ranks", "Instructions", "Each"]);
    let game = Case::dearest_shop().game(0);
    let (ranks, [count]) = (settle(&mut game.host(), HOUR_MS).ranks, settlements(&game, [HOUR_MS]));
    let [.., each] = row("The dearest shop", [ranks, count, count / ranks]);
    targets.at_most("A rank in the dearest shop", each, 7000.0);
}
