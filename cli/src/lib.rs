//! The `sortie` command. This library exists for the project's tests; the command is the interface.

#![doc(hidden)]

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

mod changes;
mod climb;
mod commands;
pub mod failure;
mod files;
mod json;
mod kingdom;
mod layout;
mod odds;
mod output;
mod player;
mod powers;
mod progress;
mod spans;
pub mod tables;
mod warnings;
mod wording;

use failure::Failure;
pub use tables::{CLIMBER, STARTER};

/// The workbench of Sortie, the rules core of an idle RPG.
///
/// Without a command, it sends six warriors out for a night in the built-in content, prints their
/// welcome-back report and collects.
#[derive(Parser)]
#[command(name = "sortie", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit codes: 0 done, 1 a result could not be written or a check failed, 2 bad input."
)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    demo: commands::demo::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play a night of a starter game, and tell its story
    ///
    /// Six recruits set out at level 1, each with another outfit. The report shows their levels,
    /// meals and conquests, and the odds of their rarest finds.
    Demo(commands::demo::Arguments),
    Init(commands::init::Arguments),
    Bake(commands::bake::Arguments),
    Balance(commands::balance::Arguments),
    Simulate(commands::simulate::Arguments),
    Pace(commands::pace::Arguments),
    Diff(commands::diff::Arguments),
    Replay(commands::replay::Arguments),
    Inspect(commands::inspect::Arguments),
    Check(commands::check::Arguments),
    Volley(commands::volley::Arguments),
}

pub fn main() -> ExitCode {
    let arguments = CommandLine::parse();
    // anstream drops colour when the output is not a terminal.
    let mut out = BufWriter::new(anstream::stdout().lock());
    let result = run(arguments, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// The command with these arguments, for tests that cannot reach its binary.
pub fn run_with(arguments: &[&str], out: &mut dyn Write) -> Result<(), Failure> {
    run(
        CommandLine::try_parse_from(["sortie"].iter().chain(arguments)).map_err(Failure::input)?,
        out,
    )
}

fn run(arguments: CommandLine, out: &mut dyn Write) -> Result<(), Failure> {
    match arguments.command {
        None => commands::demo::run(&arguments.demo, tables::BUILTIN, out),
        Some(Command::Demo(arguments)) => commands::demo::run(&arguments, STARTER, out),
        Some(Command::Init(arguments)) => commands::init::run(&arguments, out),
        Some(Command::Bake(arguments)) => commands::bake::run(&arguments, out),
        Some(Command::Balance(arguments)) => commands::balance::run(&arguments, out),
        Some(Command::Diff(arguments)) => commands::diff::run(&arguments, out),
        Some(Command::Simulate(arguments)) => commands::simulate::run(&arguments, out),
        Some(Command::Pace(arguments)) => commands::pace::run(&arguments, out),
        Some(Command::Replay(arguments)) => commands::replay::run(&arguments, out),
        Some(Command::Inspect(arguments)) => commands::inspect::run(&arguments, out),
        Some(Command::Check(arguments)) => commands::check::run(&arguments, out),
        Some(Command::Volley(arguments)) => commands::volley::run(&arguments, out),
    }
}
