//! `cargo bench`: one `sortie_settle` of six warriors, beside two baselines in the same run.
//!
//! It prints a Markdown table, and fails if a ratio misses its target. Each figure is the fastest of
//! several runs from the same starting state, which is what a busy machine disturbs least.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use sortie_core::Kingdom;
use sortie_core::battle::{Modifiers, Recruit};
use sortie_core::content::Effect;
use sortie_core::limits::{MAX_DURATION_MS, MAX_LOOT_BONUS};
use sortie_ffi::battle::{SortieReport, sortie_settle};
use sortie_tests::command::{Command, Order};
use sortie_tests::host::{Host, ok, zeroed};
use sortie_tests::reference::{Model, Pace};
use sortie_tests::tables::{Tables, dungeon, monster, stage};
use sortie_tests::{DAY_MS, HOUR_MS, saved};

const GAPS: [(&str, u64); 5] = [
    ("1 hour", HOUR_MS),
    ("8 hours", 8 * HOUR_MS),
    ("14 days", 14 * DAY_MS),
    ("140 days", 140 * DAY_MS),
    ("10 years", MAX_DURATION_MS),
];

struct Case {
    name: String,
    tables: Tables,
    /// All at time 0.
    setup: Vec<Command>,
}

impl Case {
    /// Six warriors, no fall cap. `warrior` gives a slot's recruit, dungeon and further orders.
    fn new(
        name: &str,
        mut tables: Tables,
        warrior: impl Fn(usize) -> (Recruit, usize, Vec<Order>),
    ) -> Self {
        tables.rules.wipe_restart_cap = 0;
        let mut setup = Vec::new();
        for slot in 0..6 {
            let (recruit, dungeon, orders) = warrior(slot);
            setup.push(Command::Recruit { slot, recruit });
            let orders = [Order::Dispatch { dungeon }].into_iter().chain(orders);
            setup.extend(orders.map(|order| Command::Order { slot, order }));
        }
        Self { name: name.into(), tables, setup }
    }

    /// Fourteen stages of 30 s. A warrior falls every few dozen laps, and starts again.
    fn thirty_second_ground(pool: usize) -> Self {
        let mut tables = Tables::small();
        let loot = &["bone", "hide", "gem", "broth"][..pool];
        tables.monsters = ["rat", "imp", "orc", "bat"].map(|id| monster(id, None, loot)).into();
        let stages: Vec<_> = (0..14)
            .map(|at| stage(&tables.monsters[at % 4].id, 40 + 4 * at as u64, 3, 5))
            .collect();
        tables.dungeons = vec![dungeon("cave", 1, &stages)];
        let recruit = |slot| (Recruit::at_level(8 + slot as u32), 0, Vec::new());
        Self::new(&format!("30 s ground, pools of {pool}"), tables, recruit)
    }

    fn builtin() -> Self {
        let tables = Tables::builtin();
        let gates: Vec<_> = tables.dungeons.iter().map(|dungeon| dungeon.gate_level).collect();
        Self::new("Built-in, first six dungeons", tables, |slot| {
            (Recruit::at_level(gates[slot] + 3).with_record(138), slot, Vec::new())
        })
    }

    /// A kill every 100 ms on 32 stages, each with 17 draws from a pool of three.
    fn worst() -> Self {
        let mut tables = Tables::small();
        tables.rules.patrol_min_ms = 1000;
        tables.rules.hit_ms = 1;
        tables.dungeons = vec![dungeon("cave", 1, &vec![stage("orc", 1, 1, 1); 32])];
        let pickle = tables.foods.iter_mut().find(|food| food.effect == Effect::LootBonus).unwrap();
        (pickle.amount, pickle.duration_ms) = (MAX_LOOT_BONUS.into(), MAX_DURATION_MS);
        let item = tables.items.iter().position(|item| item == "pickle").unwrap();
        let fastest = Order::SetModifiers(Modifiers::new(100, 100, 100, 1000));
        let orders = vec![fastest, Order::Feed { item, from_host: true }];
        Self::new("Worst that the limits allow", tables, |_| {
            (Recruit::at_level(8), 0, orders.clone())
        })
    }

    fn host(&self) -> Host {
        let content = self.tables.content();
        let mut kingdom = Kingdom::new(content, 7);
        for command in &self.setup {
            command.run(&mut kingdom, content, &self.tables, 0).unwrap();
        }
        let mut host = Host::new(&self.tables.pack(), 7);
        host.load(&saved(&kingdom, content));
        host
    }

    fn baseline(&self, pace: Pace, gap_ms: u64) -> (Duration, u64) {
        let mut model = Model::new(&self.tables, 7, pace);
        self.setup.iter().for_each(|command| _ = model.run(0, command).unwrap());
        fastest(&model, |model| {
            model.run(gap_ms, &Command::Settle).unwrap().iter().map(|it| it.kills).sum()
        })
    }
}

/// The time and the kills.
fn fastest<S: Clone>(start: &S, mut settle: impl FnMut(&mut S) -> u64) -> (Duration, u64) {
    let (began, mut best) = (Instant::now(), (Duration::MAX, 0));
    while began.elapsed() < Duration::from_millis(100) {
        let mut state = start.clone();
        let clock = Instant::now();
        let kills = black_box(settle(black_box(&mut state)));
        best = best.min((clock.elapsed(), kills));
    }
    best
}

/// Returns the kills.
fn settle(host: &mut Host, gap_ms: u64) -> u64 {
    let ((kingdom, content), mut report) = (host.pointers(), zeroed::<SortieReport>());
    // Through a pointer, as a host calls it, and so that callgrind sees the call.
    let sortie_settle = black_box(sortie_settle as unsafe extern "C" fn(_, _, _, _) -> _);
    ok(unsafe { sortie_settle(kingdom, content, gap_ms, &raw mut report) });
    report.total.kills
}

/// Prints a case's rows, and returns its two ratios at its longest gap that has baselines.
fn measure(case: &Case, gaps: usize, baseline_gaps: usize, rounds: usize) -> [f64; 2] {
    let mut ratios = [0.0; 2];
    for (row, &(gap, gap_ms)) in GAPS.iter().enumerate().take(gaps) {
        let paces = [Pace::KillByKill, Pace::Ticks(250)];
        let paces = if row < baseline_gaps { &paces[..] } else { &[] };
        // Taking turns keeps a busy spell from slowing only one side of a ratio.
        let mut best = vec![(Duration::MAX, 0); 1 + paces.len()];
        for _ in 0..rounds {
            best[0] = best[0].min(fastest(&case.host(), |host| settle(host, gap_ms)));
            for (best, &pace) in best[1..].iter_mut().zip(paces) {
                *best = case.baseline(pace, gap_ms).min(*best);
            }
        }
        let (time, kills) = best[0];
        print!("| {} | {gap} | {kills} | {time:.1?} |", if row == 0 { &case.name } else { "" });
        if let [_, (kill_by_kill, reference_kills), (ticks, _)] = best[..] {
            assert_eq!(reference_kills, kills, "the core and the reference must do the same work");
            ratios = [kill_by_kill, ticks].map(|slow| slow.as_secs_f64() / time.as_secs_f64());
            println!(" {kill_by_kill:.1?} ({:.0}×) | {ticks:.1?} ({:.0}×) |", ratios[0], ratios[1]);
        } else {
            println!(" | |");
        }
    }
    ratios
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [once, pool, days] = arguments.as_slice()
        && once == "--once"
    {
        // For `scripts/count-growth`, which counts this one call's instructions.
        let mut host = Case::thirty_second_ground(pool.parse().unwrap()).host();
        assert!(settle(&mut host, days.parse::<u64>().unwrap() * DAY_MS) > 0);
        return ExitCode::SUCCESS;
    }
    println!(
        "| Case | Gap | Kills | Sortie | Kill by kill | 250 ms ticks |\n|---|---|--:|--:|--:|--:|"
    );
    let [_, of_two, ..] = [1, 2, 3, 4].map(|pool| {
        measure(&Case::thirty_second_ground(pool), 5, 3, if pool == 2 { 10 } else { 3 })
    });
    measure(&Case::builtin(), 5, 3, 3);
    // The rest of the worst case takes minutes, so it runs only on request.
    let (gaps, baseline_gaps) = if arguments == ["--full"] { (5, 3) } else { (3, 2) };
    measure(&Case::worst(), gaps, baseline_gaps, 1);

    let [kill_by_kill, ticks] = of_two;
    println!(
        "\n14 days, pools of 2: {kill_by_kill:.0}× kill by kill (target 250×), {ticks:.0}× ticks (target 10000×)"
    );
    ExitCode::from(u8::from(kill_by_kill < 250.0 || ticks < 10_000.0))
}
