//! `sortie check`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use serde_json::json;
use sortie_core::Coded;
use sortie_core::check::{Chance, Check, CheckError, Generator, Outcome, ParseError, Wording};

use super::assignment::{assignment, last_assigned};
use crate::failure::Failure;

/// Roll one `check` line, and show its exact chance.
#[derive(clap::Args)]
pub struct Arguments {
    /// The line, such as 'check cha 10 else=snub -> :gift'.
    line: String,
    /// A stat of the line's character, such as cha=8. May be repeated.
    #[arg(long = "stat", value_name = "STAT=VALUE", value_parser = assignment::<i32>)]
    stats: Vec<(String, i32)>,
    /// Roll as a game does from this seed. Without it, every run differs.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take these faces instead of rolling, one for each die.
    #[arg(long, value_name = "N,N", value_delimiter = ',', conflicts_with = "seed")]
    faces: Option<Vec<u16>>,
    /// The game's checks.dice setting, for a line without dice= (default: d20).
    #[arg(long)]
    dice: Option<String>,
    /// A translation of checks/line, checks/success, checks/failure or stats/STAT. May be repeated.
    #[arg(long = "text", value_name = "KEY=TEXT", value_parser = assignment::<String>)]
    texts: Vec<(String, String)>,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let check = Check::parse(&arguments.line, arguments.dice.as_deref())
        .map_err(|error| malformed(&arguments.line, error))?;
    let value = last_assigned(&arguments.stats, check.stat).copied();
    let outcome = match &arguments.faces {
        Some(faces) => check.resolve(value, faces).map_err(|error| {
            let (count, sides) = (check.dice.count(), check.dice.sides());
            Failure::input(format!("--faces: {error} The line rolls {count}d{sides}."))
        })?,
        None => {
            let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            check.roll(value, &mut Generator::new(seed))
        }
    };
    let wording = outcome.wording(|key| last_assigned(&arguments.texts, key).map(String::as_str));
    let print = if arguments.json { print_json } else { print_text };
    Ok(print(&outcome, wording, check.chance(value), out)?)
}

fn malformed(line: &str, error: ParseError) -> Failure {
    let rest: String = line.chars().skip(error.column as usize - 1).take(24).collect();
    let place = match rest.trim_end() {
        "" => "the end of the line".to_owned(),
        rest => format!("{rest:?}"),
    };
    Failure::input(format!("column {}, at {place}: {}", error.column, error.cause))
}

fn print_json(
    outcome: &Outcome,
    wording: Wording,
    chance: Result<Chance, CheckError>,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    let report = json!({
        "check_stat": outcome.text("${check_stat}", wording).to_string(),
        "check_value": outcome.value,
        "check_roll": outcome.roll,
        "check_bonus": outcome.bonus,
        "check_total": outcome.total,
        "check_dc": outcome.difficulty,
        "check_result": outcome.text("${check_result}", wording).to_string(),
        "goto": outcome.goto_label,
        "line": outcome.line(wording).map(|line| line.to_string()),
        "chance": chance.ok().map(|chance| chance.probability()),
        "warnings": outcome.warnings().map(|warning| warning.name()).collect::<Vec<_>>(),
    });
    writeln!(out, "{report}")
}

fn print_text(
    outcome: &Outcome,
    wording: Wording,
    chance: Result<Chance, CheckError>,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    if let Some(line) = outcome.line(wording) {
        writeln!(out, "{line}")?;
    }
    let sum = "${check_total} = stat ${check_value} + roll ${check_roll} + bonus ${check_bonus}";
    writeln!(out, "total    {}", outcome.text(sum, wording))?;
    match chance {
        Ok(odds) => {
            writeln!(out, "chance   {}% ({} of {})", odds.percent(), odds.ways, odds.outcomes)?;
        }
        Err(error) => writeln!(out, "chance   unknown. {error}")?,
    }
    match outcome.goto_label {
        Some(label) => writeln!(out, "goto     :{label}")?,
        None => writeln!(out, "goto     the next line")?,
    }
    outcome.warnings().try_for_each(|warning| writeln!(out, "warning  {}", warning.text()))
}
