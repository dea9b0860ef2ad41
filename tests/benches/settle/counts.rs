//! How cost grows with the gap and with the content, in instructions, which a busy machine cannot
//! disturb.

use sortie_core::limits::MAX_DURATION_MS as TEN_YEARS_MS;
use sortie_tests::full_game::Size;
use sortie_tests::{DAY_MS, HOUR_MS};

use crate::callgrind::{FILE_CALLS, files, forecasts, settlements};
use crate::cases::Case;
use crate::targets::{Targets, heading, row};

pub fn run(targets: &mut Targets) {
    pools(targets);
    drop_tables(targets);
    growth(targets);
    cycles_of_falls(targets);
    forecasting(targets);
    polls(targets);
    content_size(targets);
}

fn pools(targets: &mut Targets) {
    heading(&["Case", "14 days", "140 days", "1400 days"]);
    for size in 1..=4 {
        let case = Case::pools(size);
        let gaps = [14, 140, 1400].map(|days| days * DAY_MS);
        let [short, longer, longest] = row(&case.name, settlements(&case.game(0), gaps));
        let growth = (longer / short).max(longest / longer);
        targets.at_most(&format!("{}, 10 times the gap", case.name), growth, 1.25);
    }
}

fn drop_tables(targets: &mut Targets) {
    heading(&["Case", "8 hours", "14 days", "10 years"]);
    let worst = [(false, false, 2.1), (true, false, 3.7), (false, true, 1.5), (true, true, 1.5)]
        .map(|(in_one_roll, is_fastest, most)| (Case::worst_tables(in_one_roll, is_fastest), most));
    for (case, most) in [(Case::drop_tables(), 1.7)].into_iter().chain(worst) {
        let gaps = [8 * HOUR_MS, 14 * DAY_MS, TEN_YEARS_MS];
        let [_, short, long] = row(&case.name, settlements(&case.game(0), gaps));
        targets.at_most(&format!("{}, ten years over 14 days", case.name), long / short, most);
    }
}

fn growth(targets: &mut Targets) {
    heading(&["Levels, meals each, events", "10 years"]);
    let ten_years = |levels, meals, events| {
        let counts = settlements(&Case::growth(levels, meals, events).game(0), [TEN_YEARS_MS]);
        row(&format!("{levels}, {meals}, {events}"), counts)[0]
    };
    let usual = ten_years(100, 1000, 0);
    let (fed, tall, busy) =
        (ten_years(100, 1_000_000, 0), ten_years(1000, 1000, 0), ten_years(100, 1000, 1024));
    targets.at_most("A million meals over a thousand", fed / usual, 0.9);
    targets.at_most("Each further level of a warrior", (tall - usual) / (6.0 * 900.0), 12_000.0);
    targets.at_most("Each start or end of an event", (busy - usual) / (6.0 * 2048.0), 16_500.0);

    heading(&["Case", "14 days", "140 days", "1400 days"]);
    let (grown, gaps) = (Case::growth(100, 1000, 0).game(365 * DAY_MS), [14, 140, 1400]);
    let [short, longer, longest] =
        row("Growth, after a year", settlements(&grown, gaps.map(|days| days * DAY_MS)));
    let growth = (longer / short).max(longest / longer);
    targets.at_most("With nothing left to gain, 10 times the gap", growth, 1.25);
}

fn cycles_of_falls(targets: &mut Targets) {
    heading(&["A cycle of 128 falls", "14 days"]);
    let [calm, busy] = [("Without events", 0), ("With seven", 7)].map(|(name, events)| {
        row(name, settlements(&Case::charmed(events).game(0), [14 * DAY_MS]))[0]
    });
    targets.at_most("Each start or end of an event, in a long cycle", (busy - calm) / 14.0, 3.2e6);
}

fn forecasting(targets: &mut Targets) {
    heading(&[
        "Case",
        "Forecast",
        "Settling to its last answer",
        "Yield of 14 days",
        "Settling them",
    ]);
    for (case, most) in [(Case::starter(), 0.7), (Case::growth(1000, 1000, 1024), 1.15)] {
        let [forecast, to_answer, foretold, settled] =
            row(&case.name, forecasts(&case.game(0), 14 * DAY_MS));
        targets.at_most(
            &format!("{}, a forecast over settling", case.name),
            forecast / to_answer,
            most,
        );
        targets.at_most(&format!("{}, a yield over settling", case.name), foretold / settled, 1.2);
    }
}

fn polls(targets: &mut Targets) {
    heading(&["Content", "A poll without a kill", "With a kill each"]);
    let cases = [("Smallest", 256, 0), ("Largest", 1, 0), ("Smallest, in a side dungeon", 256, 1)];
    let [smallest, largest, side] = cases.map(|(name, parts, dungeon)| {
        let game = Case::polled(Size::one_in(parts), dungeon).game(1000);
        let kills = |gap_ms| crate::settle(&mut game.host(), game.at_ms + gap_ms).kills;
        assert_eq!(kills(250), 0);
        let to_kill_ms = (1..).map(|polls| 250 * polls).find(|&gap_ms| kills(gap_ms) > 0).unwrap();
        row(name, settlements(&game, [250, to_kill_ms]))
    });
    targets.at_most("A poll without a kill", largest[0].max(side[0]), 3500.0);
    targets.at_most("A poll, largest content over smallest", largest[0] / smallest[0], 1.0);
    targets.at_most("With a kill, largest over smallest", largest[1] / smallest[1], 1.25);
}

pub fn content_size(targets: &mut Targets) {
    heading(&[&["Content"][..], FILE_CALLS].concat());
    let [tenth, whole] =
        [("A tenth of each limit", 10), ("Every limit", 1)].map(|(name, parts)| {
            let case = Case::toured(Size::one_in(parts));
            row(name, files(&case.game(0), &case.tables))
        });
    for (call, (tenth, whole)) in FILE_CALLS.iter().zip(tenth.iter().zip(whole)) {
        targets.at_most(&format!("10 times the content, {call}"), whole / tenth, 11.0);
    }
}
