//! `sortie bake`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sortie_core::content::Content;

use crate::failure::Failure;
use crate::tables;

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
    let pack = tables::load(Some(source), &[])?;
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
    replace(&path, &pack).map_err(|error| Failure::writing(&path, error))?;

    writeln!(out, "Baked {} ({} bytes)", path.display(), pack.len())?;
    let counts = [
        ("dungeon", content.dungeons().len()),
        ("stage", content.stages().len()),
        ("monster", content.monsters().len()),
        ("item", content.items().len()),
    ];
    let counted =
        counts.map(|(noun, count)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    writeln!(out, "  {}", counted.join(", "))?;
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

/// All or nothing: a game or a build that reads `path` meanwhile never sees half a pack.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe is written to, not replaced.
        return fs::write(path, bytes);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Opened as any file is, since a temporary file's own permissions are private.
    let mut draft =
        tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
