//! `sortie replay`.

mod fields;
mod launch;
mod repeats;
mod script;

use std::io::Write;
use std::path::PathBuf;

use script::{Script, Step};
use serde_json::{Value, json};
use sortie_core::battle::{Gear, Refusal, Stack};
use sortie_core::content::PackError;
use sortie_core::launch::LaunchError;
use sortie_core::save::{self, MAX_SAVE_BYTES};
use sortie_core::{Coded, Content, Kingdom};

use crate::failure::Failure;
use crate::{files, json, tables};

/// Run a JSON script of commands, and print the kingdom after each
///
/// Prints one JSON line a step, a refused one too. The whole script is checked before its first
/// step runs.
#[derive(clap::Args)]
pub struct Arguments {
    /// The script, such as {"seed": 7, "steps": [{"at": 0, "do": "settle"}]}
    script: PathBuf,
    /// A folder of CSV files, a workbook or a pack [default: the built-in content]
    #[arg(long, value_name = "SOURCE")]
    content: Option<PathBuf>,
}

/// Why a step did not do what it says.
enum Stop {
    /// The game said no, and the script goes on: its name, and any fields that say more.
    Refused(&'static str, Value),
    Failed(Failure),
}

macro_rules! refusals {
    ($($error:ty),*) => {$(
        impl From<$error> for Stop {
            fn from(refusal: $error) -> Self {
                Self::Refused(refusal.name(), Value::Null)
            }
        }
    )*};
}
refusals!(Refusal, PackError, save::SaveError, LaunchError, sortie_core::launch::Error);

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let pack = tables::load(arguments.content.as_deref(), &[])?;
    let mut content = Content::open(&pack)?;
    let script = Script::read(&arguments.script, &content)?;
    let mut kingdom = Kingdom::new(&content, script.seed);
    let last_save = script.steps.iter().rposition(|(_, step)| matches!(step, Step::Save { .. }));
    for (number, (now_ms, step)) in (1..).zip(&script.steps) {
        let (error, results) = match play(&mut kingdom, &mut content, *now_ms, step) {
            Ok(results) => (None, results),
            Err(Stop::Refused(name, details)) => (Some(name), details),
            Err(Stop::Failed(failure)) => return Err(failure.within(format_args!("step {number}"))),
        };
        let line = json::merged(json!({ "error": error }), state(&kingdom, &content)?);
        match writeln!(out, "{}", json::merged(line, results)).map_err(Failure::from) {
            // The reader has what it wanted, but the script's saves are still owed.
            Err(Failure::ClosedPipe) if last_save.is_some_and(|index| index >= number) => {}
            written => written?,
        }
    }
    Ok(())
}

/// Runs one step, and returns the fields that it adds to its line.
fn play<'c>(
    kingdom: &mut Kingdom,
    in_force: &mut Content<'c>,
    now_ms: u64,
    step: &'c Step,
) -> Result<Value, Stop> {
    let content = &*in_force;
    let report = |report| Ok(json!({ "report": json::report(&report) }));
    let stack = |item: &'c Option<(String, u64)>| item.as_ref().map(|(id, n)| Stack::new(id, *n));
    match *step {
        Step::Recruit { slot, recruit } => kingdom.recruit(content, now_ms, slot, recruit)?,
        Step::Dismiss { slot } => kingdom.dismiss(content, now_ms, slot)?,
        Step::Dispatch { slot, ref dungeon } => kingdom.dispatch(content, now_ms, slot, dungeon)?,
        Step::Recall { slot } => kingdom.recall(content, now_ms, slot)?,
        Step::SetLevel { slot, level } => kingdom.set_level(content, now_ms, slot, level)?,
        Step::SetModifiers { slot, to } => kingdom.set_modifiers(content, now_ms, slot, to)?,
        Step::Equip { slot, atk_milli, ref element, recovery } => {
            let gear = Gear::new(atk_milli, element.as_deref(), recovery);
            kingdom.equip(content, now_ms, slot, gear)?;
        }
        Step::Waive { ref dungeon } => kingdom.waive(content, now_ms, dungeon)?,
        Step::Feed { slot, ref item, from_host } => {
            let feed = if from_host { Kingdom::feed_from_host } else { Kingdom::feed };
            feed(kingdom, content, now_ms, slot, item)?;
        }
        Step::Grant { gold, ref item } => kingdom.grant(content, gold, stack(item))?,
        Step::Spend { gold, ref item } => kingdom.spend(content, gold, stack(item))?,
        Step::RebaseClock => kingdom.rebase_clock(content, now_ms)?,
        Step::Acknowledge { number } => {
            kingdom.acknowledge(number.unwrap_or(kingdom.peek(content)?.number))?;
        }
        Step::Settle { slot: None } => return report(kingdom.settle(content, now_ms)?),
        Step::Settle { slot: Some(slot) } => {
            return report(kingdom.settle_warrior(content, now_ms, slot)?);
        }
        Step::Skip { span_ms } => return report(kingdom.skip(content, now_ms, span_ms)?),
        Step::Collect { slot, for_host } => {
            let collect = if for_host { Kingdom::collect_for_host } else { Kingdom::collect };
            let receipt = collect(kingdom, content, now_ms, slot)?;
            let items = json::stacks(kingdom.receipt_items(content, receipt.number)?);
            return Ok(json!({ "receipt": json::receipt(&receipt, items) }));
        }
        Step::Launch(ref launch) => return launch.play(kingdom, content, now_ms),
        Step::Return { slot } => kingdom.return_to_hub(content, now_ms, slot)?,
        Step::Peek => {
            let unseen =
                json::unseen(&kingdom.peek(content)?, json::stacks(kingdom.peek_items(content)?));
            return Ok(json!({ "unseen": unseen, "ledger": json::ledger(&kingdom.ledger()) }));
        }
        Step::Forecast { slot } => {
            return Ok(json!({ "forecast": json::forecast(&kingdom.forecast(content, slot)?) }));
        }
        Step::Save { ref path } => {
            files::replace(path, kingdom.save(content, &mut vec![0; MAX_SAVE_BYTES])?)
                .map_err(|cause| Stop::Failed(Failure::writing(path, cause)))?
        }
        Step::Load { ref path, ref pack } => {
            let bytes = files::read_save(path).map_err(Stop::Failed)?;
            let content = pack.as_deref().map_or(Ok(*content), Content::open)?;
            let mut adjustments = Vec::new();
            save::adjustments(&content, &bytes, |it| adjustments.push(json::adjustment(it)))?;
            kingdom.load(&content, &bytes)?;
            *in_force = content;
            return Ok(json!({ "adjustments": adjustments }));
        }
    }
    Ok(Value::Null)
}

fn state(kingdom: &Kingdom, content: &Content<'_>) -> Result<Value, Refusal> {
    let summary = kingdom.summary();
    let warriors = kingdom.slots().map(|slot| warrior(kingdom, content, slot));
    Ok(json!({
        "clock_ms": summary.clock_ms,
        "gold": summary.gold,
        "gold_earned": summary.gold_earned,
        "stages_cleared": summary.stages_cleared,
        "bag": json::stacks(kingdom.bag(content)?),
        "bag_items": summary.bag_items,
        "kept": json::stacks(kingdom.kept_items()),
        "digest": json::hash(kingdom.digest(content)?),
        "warriors": warriors.collect::<Result<Value, _>>()?,
    }))
}

fn warrior(kingdom: &Kingdom, content: &Content<'_>, slot: usize) -> Result<Value, Refusal> {
    let warrior = kingdom.snapshot(content, slot)?;
    Ok(json!({
        "warrior": slot,
        "tag": warrior.tag,
        "status": warrior.status.name(),
        "in_operation": warrior.in_operation,
        "level": warrior.level,
        "atk": warrior.atk,
        "health": warrior.health,
        "max_health": warrior.max_health,
        "record": warrior.record,
        "dungeon": warrior.quarry.map(|quarry| quarry.dungeon),
        "stage": warrior.quarry.map(|quarry| quarry.stage),
        "quarry_hp": warrior.quarry.map(|quarry| quarry.hp_left),
        "down_until": (warrior.rises_in_ms > 0).then_some(warrior.clock_ms + warrior.rises_in_ms),
        "kills": warrior.kills,
        "falls": warrior.falls,
        "sack_gold": warrior.sack_gold,
        "sack": json::stacks(kingdom.sack(content, slot)?),
        "sack_items": warrior.sack_items,
    }))
}
