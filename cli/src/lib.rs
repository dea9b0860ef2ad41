//! The `sortie` command. This library exists for the project's tests; the command is the interface.

#![doc(hidden)]

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

mod commands;
pub mod failure;
pub mod tables;

use failure::Failure;

/// The workbench of Sortie, the rules core of an idle RPG.
#[derive(Parser)]
#[command(name = "sortie", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Init(commands::init::Arguments),
    Bake(commands::bake::Arguments),
    Balance(commands::balance::Arguments),
    Check(commands::check::Arguments),
    Volley(commands::volley::Arguments),
}

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    // anstream drops colour when the output is not a terminal.
    let mut out = BufWriter::new(anstream::stdout().lock());
    let result = match arguments.command {
        Command::Init(arguments) => commands::init::run(&arguments, &mut out),
        Command::Bake(arguments) => commands::bake::run(&arguments, &mut out),
        Command::Balance(arguments) => commands::balance::run(&arguments, &mut out),
        Command::Check(arguments) => commands::check::run(&arguments, &mut out),
        Command::Volley(arguments) => commands::volley::run(&arguments, &mut out),
    };
    let flushed = out.flush().map_err(Failure::from);
    result.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
