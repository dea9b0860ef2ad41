//! `sortie init`.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use rust_xlsxwriter::{Format, Workbook};
use sortie_core::content::authoring;

use crate::failure::Failure;
use crate::tables::{self, BUILTIN, CLIMBER, STARTER};

const WORKBOOK_NAME: &str = "content.xlsx";

/// Write the built-in tables or a starter game, to start your own from
///
/// Never overwrites: if DIR holds tables already, nothing is written.
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder for the tables; it is made if it is missing
    dir: PathBuf,
    /// Write one workbook, DIR/content.xlsx, instead of CSV files
    #[arg(long)]
    xlsx: bool,
    /// Write the starter game, which has levels, drop tables, side dungeons and events
    #[arg(long)]
    starter: bool,
    /// Write the climber, which has endless floors, timed bosses, heroes to buy and prestige
    #[arg(long, conflicts_with = "starter")]
    climber: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let dir = &arguments.dir;
    if dir.exists() && !dir.is_dir() {
        return Err(Failure::reading(
            dir,
            "this is a file; allowed: a folder, or a name for a new one",
        ));
    }
    let written = match arguments {
        Arguments { starter: true, .. } => STARTER,
        Arguments { climber: true, .. } => CLIMBER,
        _ => BUILTIN,
    };
    let (source, files) = if arguments.xlsx {
        let path = dir.join(WORKBOOK_NAME);
        let bytes = workbook(written).map_err(|error| Failure::writing(&path, error))?;
        (path.clone(), vec![(path, bytes)])
    } else {
        let file = |(name, text): &(&str, &str)| {
            (dir.join(format!("{name}.csv")), text.as_bytes().to_vec())
        };
        (dir.clone(), written.iter().map(file).collect())
    };

    let mut taken = tables::table_files(&source).unwrap_or_default();
    taken.extend(
        files.iter().map(|(path, _)| path.clone()).filter(|path| path.symlink_metadata().is_ok()),
    );
    if let Some(path) = taken.first() {
        return Err(Failure::reading(
            path,
            "already exists, so nothing was written; give a folder without tables",
        ));
    }
    fs::create_dir_all(dir).map_err(|error| Failure::writing(dir, error))?;
    crate::files::create_all(&files)?;

    writeln!(out, "Wrote {} tables to {}", written.len(), source.display())?;
    writeln!(out, "Edit them, then run: sortie bake {}", source.display())?;
    Ok(())
}

fn workbook(written: &[(&str, &str)]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut workbook = Workbook::new();
    let bold = Format::new().set_bold();
    // Text stays text as designers edit it: the pool `1 2` or the id `mar1` is no date.
    let as_text = Format::new().set_num_format("@");
    for table in authoring::tables() {
        let Some((name, text)) = written.iter().find(|(name, _)| *name == table.name) else {
            continue;
        };
        let sheet = workbook.add_worksheet().set_name(*name)?.set_freeze_panes(1, 0)?;
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        for (row, record) in (0..).zip(reader.into_records()) {
            for (column, cell) in (0..).zip(&record?) {
                match cell.parse::<f64>() {
                    _ if row == 0 => sheet.write_with_format(row, column, cell, &bold),
                    Ok(number) if number.to_string() == cell => sheet.write(row, column, number),
                    _ => sheet.write_with_format(row, column, cell, &as_text),
                }?;
            }
        }
        sheet.autofit();
    }
    Ok(workbook.save_to_buffer()?)
}
