//! `sortie` with no command: an absence, its welcome-back report, and the collection.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use sortie_core::battle::{Gear, Recruit, Refusal, Report, Snapshot, Tally};
use sortie_core::content::Dungeon;
use sortie_core::limits::{MAX_AMOUNT, WARRIORS};
use sortie_core::{Coded, Content, Kingdom};

use super::assignment::assignment;
use crate::failure::Failure;
use crate::layout::{BOLD, WARNING, write_table};
use crate::tables;
use crate::wording::{counted, printable, span, whole};

#[derive(clap::Args)]
pub struct Arguments {
    /// How long the player is away, such as 90m, 8h or 14d
    #[arg(long, value_name = "SPAN", default_value = "8h", value_parser = span_ms)]
    away: u64,
    /// Override a rule, such as wipe_restart_cap=0; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = assignment::<String>)]
    rules: Vec<(String, String)>,
    /// A folder of CSV files, a workbook or a pack [default: the built-in content]
    #[arg(long, value_name = "SOURCE")]
    content: Option<PathBuf>,
    /// The kingdom's seed, which decides every drop
    #[arg(long, value_name = "N", default_value_t = 7)]
    seed: u64,
}

/// Each warrior's name, his levels above his dungeon's gate, and his charm.
const PARTY: [(&str, u32, u32); WARRIORS] = [
    ("Scout", 0, 0),
    ("Archer", 3, 0),
    ("Lancer", 1, 60),
    ("Monk", 5, 0),
    ("Knight", 3, 90),
    ("Captain", 12, 0),
];

fn span_ms(text: &str) -> Result<u64, String> {
    let span: Duration = humantime::parse_duration(text).map_err(|cause| cause.to_string())?;
    let ms = u64::try_from(span.as_millis()).ok().filter(|&ms| ms <= MAX_AMOUNT);
    ms.ok_or_else(|| "the longest span is 2^53 - 1 ms".into())
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let pack = tables::load(arguments.content.as_deref(), &arguments.rules)?;
    let content = &Content::open(&pack)?;
    let mut kingdom = Kingdom::new(content, arguments.seed);
    let dungeons: Vec<_> = content.dungeons().cycle().take(WARRIORS).collect();
    for (slot, dungeon) in dungeons.iter().enumerate() {
        send_out(&mut kingdom, content, slot, dungeon)?;
    }

    let report = kingdom.settle(content, arguments.away)?;
    writeln!(out, "{BOLD}Welcome back. You were away for {}.{BOLD:#}\n", span(arguments.away))?;
    let snapshots = kingdom.slots().map(|slot| kingdom.snapshot(content, slot));
    write_roster(out, &report, &snapshots.collect::<Result<Vec<_>, _>>()?, &dungeons)?;
    write_notes(out, content, &report, &dungeons)?;

    for slot in kingdom.slots() {
        kingdom.collect(content, arguments.away, slot)?;
    }
    let summary = kingdom.summary();
    let (gold, items) = (whole(summary.gold), counted(summary.bag_items, "item"));
    writeln!(out, "\n{BOLD}Collected {gold} gold and {items}.{BOLD:#}")?;
    let stacks: Vec<_> = kingdom.bag(content)?.collect();
    let rows = stacks.chunks(3).map(|row| {
        let name = |id| content.item(id).map_or(id, |item| item.name);
        row.iter().map(|it| format!("{} × {}", whole(it.count), printable(name(it.item)))).collect()
    });
    Ok(write_table(out, rows, 0, 3)?)
}

fn send_out(
    kingdom: &mut Kingdom,
    content: &Content<'_>,
    slot: usize,
    dungeon: &Dungeon<'_>,
) -> Result<(), Refusal> {
    let (_, levels_above_gate, charm) = PARTY[slot];
    let level = (dungeon.gate_level + levels_above_gate).clamp(1, content.rules().max_level as u32);
    kingdom.recruit(content, 0, slot, Recruit::at_level(level).with_record(dungeon.first_stage))?;
    kingdom.equip(content, 0, slot, Gear::new(0, None, charm))?;
    // A lowered `max_level` should not keep anybody at home.
    kingdom.waive(content, 0, dungeon.id)?;
    kingdom.dispatch(content, 0, slot, dungeon.id)
}

fn write_roster(
    out: &mut dyn Write,
    report: &Report<'_>,
    snapshots: &[Snapshot<'_>],
    dungeons: &[Dungeon<'_>],
) -> std::io::Result<()> {
    let row = |words: [&str; 3], cleared: String, tally: &Tally| {
        let numbers = [tally.kills, tally.falls, tally.gold, tally.drops].map(whole);
        words.map(printable).into_iter().chain([cleared]).chain(numbers).collect()
    };
    let headings = ["Warrior", "Dungeon", "Now", "Cleared", "Kills", "Falls", "Gold", "Drops"];
    let warriors = snapshots.iter().zip(dungeons).enumerate().map(|(slot, (warrior, dungeon))| {
        let name = format!("{} {}", PARTY[slot].0, warrior.level);
        let cleared = format!("{}/{}", warrior.record - dungeon.first_stage, dungeon.stage_count);
        row([&name, dungeon.name, warrior.status.name()], cleared, &report.warriors[slot])
    });
    let total = row(["Total", "", ""], String::new(), &report.total);
    write_table(
        out,
        [headings.map(String::from).into()].into_iter().chain(warriors).chain([total]),
        1,
        3,
    )
}

fn write_notes(
    out: &mut dyn Write,
    content: &Content<'_>,
    report: &Report<'_>,
    dungeons: &[Dungeon<'_>],
) -> std::io::Result<()> {
    writeln!(out)?;
    for (((name, ..), tally), dungeon) in PARTY.iter().zip(&report.warriors).zip(dungeons) {
        if tally.conquests > 0 {
            writeln!(out, "{name} conquered {}.", printable(dungeon.name))?;
        }
    }
    let fall_cap = format!("the cap of {}", counted(content.rules().wipe_restart_cap, "fall"));
    for ((name, ..), tally) in PARTY.iter().zip(&report.warriors) {
        let (discarded, played) = (tally.discarded, span(tally.fought_ms + tally.down_ms));
        let caps =
            [(&*fall_cap, discarded.fall_cap_ms), ("the offline cap", discarded.offline_cap_ms)];
        for (cap, ms) in caps.into_iter().filter(|&(_, ms)| ms > 0) {
            let lost = span(ms);
            writeln!(
                out,
                "{WARNING}{name} stopped at {cap}{WARNING:#} after {played}; {lost} earned nothing."
            )?;
        }
    }
    if report.total.discarded.fall_cap_ms > 0 {
        writeln!(out, "With --rule wipe_restart_cap=0, absence earns exactly what watching does.")?;
    }
    Ok(())
}
