//! `sortie demo`, and `sortie` with no command: an absence, its welcome-back report, and the
//! collection. They differ only in their default content. A game of floors or upgrades is told by
//! `ascent`.

mod ascent;
mod loot;
mod party;
mod story;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use sortie_core::Content;
use sortie_core::limits::MAX_AMOUNT;
use story::{Returned, Story};

use super::assignment::assignment;
use crate::failure::Failure;
use crate::spans::HOUR_MS;
use crate::{climb, kingdom, tables};

/// The player leaves this long before the first event, so that a night meets it.
const BEFORE_EVENT_MS: u64 = 2 * HOUR_MS;

#[derive(clap::Args)]
pub struct Arguments {
    /// How long the player is away, such as 90m, 8h or 14d
    #[arg(long, value_name = "SPAN", default_value = "8h", value_parser = span_ms)]
    away: u64,
    /// Override a rule, such as wipe_restart_cap=0; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = assignment::<String>)]
    rules: Vec<(String, String)>,
    /// A folder of CSV files, a workbook or a pack [default: the starter game for `demo`, or else the
    /// built-in content]
    #[arg(long, value_name = "SOURCE")]
    content: Option<PathBuf>,
    /// Play the climber, which has endless floors, auto-buy and prestige
    #[arg(long, conflicts_with = "content")]
    climber: bool,
    /// The kingdom's seed, which decides every drop
    #[arg(long, value_name = "N", default_value_t = 7)]
    seed: u64,
}

fn span_ms(text: &str) -> Result<u64, String> {
    let span: Duration = humantime::parse_duration(text).map_err(|cause| cause.to_string())?;
    let ms = u64::try_from(span.as_millis()).ok().filter(|&ms| ms <= MAX_AMOUNT);
    ms.ok_or_else(|| "the longest span is 2^53 - 1 ms".into())
}

pub fn run(
    arguments: &Arguments,
    default_tables: &[(&str, &str)],
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let pack = match &arguments.content {
        Some(source) => tables::load(Some(source), &arguments.rules)?,
        None if arguments.climber => tables::from_csv(tables::CLIMBER, &arguments.rules)?.pack,
        None => tables::from_csv(default_tables, &arguments.rules)?.pack,
    };
    let content = &Content::open(&pack)?;
    let start_ms =
        content.events().next().map_or(0, |first| first.start_ms.saturating_sub(BEFORE_EVENT_MS));
    let end_ms = (start_ms + arguments.away).min(MAX_AMOUNT);

    let mut kingdom = kingdom::new(content, arguments.seed)?;
    if climb::is_climb(content) {
        return ascent::tell(out, content, kingdom, start_ms..end_ms);
    }
    let party = if content.levels().len() > 0 {
        party::recruits(content)
    } else {
        party::veterans(content)
    };
    let mut last_meals = Vec::new();
    for (slot, member) in party.iter().enumerate() {
        member.set_out(&mut kingdom, content, start_ms, slot)?;
        last_meals.push(kingdom.forecast_within(content, slot, end_ms - start_ms)?.last_meal_at_ms);
    }

    let report = kingdom.settle(content, end_ms)?;
    let mut warriors = Vec::new();
    for (slot, (member, last_meal_at_ms)) in party.into_iter().zip(last_meals).enumerate() {
        warriors.push(Returned { member, now: kingdom.snapshot(content, slot)?, last_meal_at_ms });
    }
    Story { content, start_ms, end_ms, report, warriors }.write(out)?;

    for slot in kingdom.slots() {
        kingdom.collect(content, end_ms, slot)?;
    }
    loot::write(out, &kingdom, content)
}
