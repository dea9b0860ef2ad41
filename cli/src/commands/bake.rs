//! `sortie bake`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sortie_core::content::Content;
use sortie_core::content::authoring::{CURVES, row_count};

use crate::failure::Failure;
use crate::tables::Baked;
use crate::wording::counted;
use crate::{files, tables, warnings};

/// Check tables and bake them into a pack for the game
///
/// Reports every error in one run, each with its file, row and column. The pack is written only if
/// there is none, and the same tables always give the same bytes.
#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of CSV files, or an .xlsx workbook
    source: PathBuf,
    /// Where to write the pack [default: beside SOURCE, named as it is, with .pack]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let source = &arguments.source;
    let Baked { pack, whereabouts, .. } = tables::load_baked(Some(source), &[])?;
    let content = Content::open(&pack).map_err(|error| Failure::reading(source, error))?;
    let path = match &arguments.out {
        Some(path) => path.clone(),
        None => beside(source).map_err(|error| Failure::reading(source, error))?,
    };
    if is_part_of(source, &path) {
        return Err(Failure::reading(
            &path,
            "the pack would replace its own source; give another --out",
        ));
    }
    files::spare_others(&path, files::PACK)?;
    for warning in warnings::of_tables(&content)? {
        match warning.cell.and_then(|(table, row, column)| whereabouts.cell(table, row, column)) {
            Some(place) => tables::warn(&format!("{place}: {warning}")),
            None => tables::warn(&warning.to_string()),
        }
    }
    files::replace(&path, &pack).map_err(|error| Failure::writing(&path, error))?;

    writeln!(out, "Baked {} ({} bytes)", path.display(), pack.len())?;
    let floors: usize = content.dungeons().map(|it| it.floors as usize).sum();
    let has_floors = floors > content.dungeons().len();
    let counts = [
        ("dungeon", content.dungeons().len()),
        ("floor", if has_floors { floors } else { 0 }),
        (if has_floors { "stage row" } else { "stage" }, content.stages().len()),
        ("monster", content.monsters().len()),
        ("item", content.items().len()),
    ];
    let drop_rows = content.monsters().filter_map(|monster| content.drops(monster.id)).flatten();
    let optional = [
        ("drop row", drop_rows.count()),
        ("level", content.levels().count()),
        ("event", content.events().count()),
        ("upgrade", content.upgrades().len()),
        ("curve row", row_count(&content, &CURVES)),
    ];
    let counts = counts.into_iter().chain(optional).filter(|(_, count)| *count > 0);
    let counts: Vec<_> = counts.map(|(noun, count)| counted(count as u64, noun)).collect();
    writeln!(out, "  {}", counts.join(", "))?;
    writeln!(
        out,
        "  revision {}, fingerprint {:016x}",
        content.rules().revision,
        content.fingerprint()
    )?;
    Ok(())
}

fn beside(source: &Path) -> io::Result<PathBuf> {
    if !source.is_dir() {
        return Ok(source.with_extension("pack"));
    }
    // `.` has no name of its own, and the dot in `v1.2` starts no extension.
    let folder =
        if source.file_name().is_some() { source.into() } else { source.canonicalize()? };
    let mut name = folder.file_name().unwrap_or("content".as_ref()).to_owned();
    name.push(".pack");
    Ok(folder.with_file_name(name))
}

fn is_part_of(source: &Path, path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else { return false };
    let files = tables::table_files(source).unwrap_or_else(|_| vec![source.into()]);
    files.iter().any(|file| file.canonicalize().is_ok_and(|file| file == path))
}
