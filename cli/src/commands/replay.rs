//! `sortie replay`.
//!
//! `script` reads the file, and has `parse` make each `step`. Then `game` runs each, and `line`
//! shows the kingdom.

mod game;
mod launch;
mod line;
mod numbers;
mod parse;
mod percents;
mod script;
mod step;
mod stop;

use std::io::Write;
use std::path::PathBuf;

use game::Game;
pub use script::MAX_SCRIPT_MIB;
use script::Script;
use serde_json::json;
use sortie_core::Content;
use step::Step;
use stop::Stop;

use crate::failure::Failure;
use crate::{json, tables};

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

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let pack = tables::load(arguments.content.as_deref(), &[])?;
    let content = Content::open(&pack)?;
    let Script { seed, turns } = Script::read(&arguments.script, content)
        .map_err(|cause| Failure::reading(&arguments.script, cause))?;
    let last_save = turns.iter().rposition(|turn| matches!(turn.step, Step::Save { .. }));
    let mut game = Game::new(content, seed)?;
    for (number, turn) in (1..).zip(&turns) {
        let (error, results) = match game.play(turn) {
            Ok(results) => (None, results),
            Err(Stop::Refused(name, details)) => (Some(name), details),
            Err(Stop::Failed(failure)) => return Err(failure.within(format_args!("step {number}"))),
        };
        let line =
            json::merged(json!({ "error": error }), line::state(&game.kingdom, &game.content)?);
        match writeln!(out, "{}", json::merged(line, results)).map_err(Failure::from) {
            // The reader has what it wanted, but the script's saves are still owed.
            Err(Failure::ClosedPipe) if Some(number) <= last_save => {}
            written => written?,
        }
    }
    Ok(())
}
