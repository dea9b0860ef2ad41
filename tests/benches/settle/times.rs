//! One `sortie_settle` of six warriors, timed beside two baselines in the same run. Each figure is
//! the fastest of several runs from the same state, which is what a busy machine disturbs least.

use std::hint::black_box;
use std::time::{Duration, Instant};

use sortie_core::limits::MAX_DURATION_MS;
use sortie_tests::command::Command;
use sortie_tests::reference::Pace;
use sortie_tests::{DAY_MS, HOUR_MS};

use crate::cases::Case;
use crate::{Targets, settle};

type Gap = (&'static str, u64);

const NIGHT: Gap = ("8 hours", 8 * HOUR_MS);
const FORTNIGHT: Gap = ("14 days", 14 * DAY_MS);
const TEN_YEARS: Gap = ("10 years", MAX_DURATION_MS);

const MID_GAME_MS: u64 = 7 * DAY_MS;

const BOTH: [Pace; 2] = [Pace::KillByKill, Pace::Ticks(250)];
const KILLS: [Pace; 1] = [Pace::KillByKill];

pub fn run_game(targets: &mut Targets, case: &Case) {
    println!("| Case | Gap | Kills | Sortie | Kill by kill | 250 ms ticks |");
    println!("|---|---|--:|--:|--:|--:|");

    let [ratio] = measure(case, 0, ("A first night", NIGHT.1), KILLS, 5);
    targets.at_most(&format!("{}, a first night over kill by kill", case.name), 1.0 / ratio, 0.25);
    let [ratio] = measure(case, MID_GAME_MS, ("14 days, after a week", FORTNIGHT.1), KILLS, 3);
    targets.at_least(
        &format!("{}, 14 days mid-game, against kill by kill", case.name),
        ratio,
        50.0,
    );
    measure(case, 0, TEN_YEARS, [], 1);
}

pub fn run(targets: &mut Targets) {
    run_game(targets, &Case::starter());

    let case = Case::drop_tables();
    measure(&case, 0, NIGHT, BOTH, 2);
    measure(&case, 0, FORTNIGHT, KILLS, 3);
    let [ratio] = measure(&case, 365 * DAY_MS, ("14 days, after a year", FORTNIGHT.1), KILLS, 3);
    targets.at_least("Drop tables, 14 days after a year, against kill by kill", ratio, 60.0);
    let [ratio] = measure(&case, 0, TEN_YEARS, KILLS, 1);
    targets.at_least("Drop tables, ten years, against kill by kill", ratio, 18_000.0);

    let case = Case::growth(100, 1000, 4);
    measure(&case, 0, NIGHT, BOTH, 2);
    measure(&case, 0, FORTNIGHT, KILLS, 2);
    let [ratio] = measure(&case, 0, TEN_YEARS, KILLS, 1);
    targets.at_least("Growth, ten years, against kill by kill", ratio, 2500.0);
    let mut case = Case::growth(1000, 1_000_000, 1024);
    case.name = "A million meals, 1,000 levels, 1,024 events".into();
    measure(&case, 0, TEN_YEARS, [], 1);

    for in_one_roll in [false, true] {
        measure(&Case::worst_tables(in_one_roll, true), 0, TEN_YEARS, [], 1);
    }

    for case in [Case::pools(1), Case::pools(2), Case::pools(3), Case::pools(4), Case::builtin()] {
        if case.name == "Pools of 2" {
            measure(&case, 0, NIGHT, BOTH, 2);
            let [kills, ticks] = measure(&case, 0, FORTNIGHT, BOTH, 3);
            targets.at_least("Pools of 2, 14 days, against kill by kill", kills, 300.0);
            targets.at_least("Pools of 2, 14 days, against ticks", ticks, 17_000.0);
        } else {
            measure(&case, 0, FORTNIGHT, KILLS, 2);
        }
        measure(&case, 0, TEN_YEARS, [], 2);
    }

    let case = Case::worst_pools();
    measure(&case, 0, NIGHT, KILLS, 1);
    measure(&case, 0, FORTNIGHT, [], 1);
    measure(&case, 0, TEN_YEARS, [], 1);
}

/// Prints a row, and returns how many times as long each pace took.
fn measure<const N: usize>(
    case: &Case,
    from_ms: u64,
    (gap, gap_ms): Gap,
    paces: [Pace; N],
    rounds: usize,
) -> [f64; N] {
    let (host, now_ms) = (case.game(from_ms).host(), from_ms + gap_ms);
    let models = paces.map(|pace| case.model(pace, from_ms));
    let core = || fastest(&host, |host| settle(host, now_ms));
    let (mut best, mut baselines) = (core(), [(Duration::MAX, 0); N]);
    // Taking turns keeps a busy spell from slowing only one side of a ratio.
    for _ in 0..rounds {
        for (baseline, model) in baselines.iter_mut().zip(&models) {
            *baseline = (*baseline).min(fastest(model, |model| {
                model.run(now_ms, &Command::Settle).unwrap().iter().map(|it| it.kills).sum()
            }));
        }
        if best.0 < Duration::from_secs(1) {
            best = best.min(core());
        }
    }
    let (time, kills) = best;
    if let Some(&(_, reference_kills)) = baselines.first() {
        assert_eq!(reference_kills, kills, "the core and the reference must do the same work");
    }
    let ratios = baselines.map(|(slow, _)| slow.as_secs_f64() / time.as_secs_f64());
    print!("| {} | {gap} | {kills} | {time:.1?} |", case.name);
    baselines
        .iter()
        .zip(ratios)
        .for_each(|((slow, _), ratio)| print!(" {slow:.1?} ({ratio:.0}×) |"));
    println!("{}", " |".repeat(BOTH.len() - N));
    ratios
}

/// The time and the kills.
fn fastest<S: Clone>(start: &S, mut settle: impl FnMut(&mut S) -> u64) -> (Duration, u64) {
    let (began, mut best) = (Instant::now(), (Duration::MAX, 0));
    while began.elapsed() < Duration::from_millis(50) {
        let mut state = start.clone();
        let clock = Instant::now();
        let kills = black_box(settle(black_box(&mut state)));
        best = best.min((clock.elapsed(), kills));
    }
    best
}
