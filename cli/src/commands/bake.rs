//! `sortie bake`.

use std::io::Write;
use std::path::PathBuf;

use crate::failure::Failure;
use crate::tables;

/// Check tables and bake them into a pack for the game
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of CSV files, or an .xlsx workbook
    source: PathBuf,
    /// Where to write the pack [default: beside SOURCE, as SOURCE.pack]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let pack = tables::load(Some(&arguments.source), &[])?;
    let path = arguments.out.clone().unwrap_or_else(|| arguments.source.with_extension("pack"));
    std::fs::write(&path, pack).map_err(|error| Failure::writing(&path, error))?;
    Ok(writeln!(out, "Baked {}", path.display())?)
}
