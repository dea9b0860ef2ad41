//! `sortie balance`.

use std::io::Write;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: &Arguments, _out: &mut dyn Write) -> Result<(), Failure> {
    Err(Failure::input("this command is not built yet"))
}
