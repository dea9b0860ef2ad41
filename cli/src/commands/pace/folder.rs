//! The paced tables, as files.

use std::fs;
use std::path::{Path, PathBuf};

use sortie_core::Content;
use sortie_core::content::authoring::{self, Kind, LEVELS, Presence, Table};

use super::trial::{Game, XP_COLUMN};
use crate::failure::Failure;
use crate::player::prices;
use crate::tables::rows::{self, CurrentIds};
use crate::tables::splice::{Edits, spliced};
use crate::tables::{self, Baked};
use crate::{files, output};

pub const PRICES_FILE: &str = "prices.csv";

/// Each a name and its bytes.
type Files = Vec<(PathBuf, Vec<u8>)>;

pub fn check(folder: &Path) -> Result<(), Failure> {
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    if folder.symlink_metadata().is_ok() && !is_empty {
        let cause = "already exists, so nothing was written; give --out a new or empty folder";
        return Err(Failure::reading(folder, cause));
    }
    Ok(())
}

/// They are baked once here, so that what is written is what was played.
pub fn files(
    source: &Path,
    baked: &Baked,
    game: &Game<'_>,
    curve: &[u64],
) -> Result<Files, Failure> {
    let pack = game.pack(curve);
    let mut files = match source.is_dir() {
        true => copied(source, baked, game, curve)?,
        false => typed(&Content::open(&pack)?)?,
    };
    let names: Vec<_> = files.iter().map(|(name, _)| name.to_string_lossy()).collect();
    let named: Vec<_> = names.iter().zip(&files).map(|(name, file)| (&**name, &*file.1)).collect();
    let rebaked = tables::bake_files(&named).ok();
    let played = typed(&Content::open(&pack)?)?;
    if rebaked.and_then(|it| typed(&Content::open(&it.pack).ok()?).ok()) != Some(played) {
        let cause = "its tables would not read the same when paced; save them as CSV UTF-8";
        return Err(Failure::reading(source, cause));
    }
    if game.sells_levels() {
        files.push((PRICES_FILE.into(), prices::csv(curve).into()));
    }
    Ok(files)
}

pub fn write(folder: &Path, files: Files) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|cause| Failure::writing(folder, cause))?;
    let files: Vec<_> = files.into_iter().map(|(name, bytes)| (folder.join(name), bytes)).collect();
    files::create_all(&files)
}

/// A folder's own files, with their notes, order and encoding.
fn copied(source: &Path, baked: &Baked, game: &Game<'_>, curve: &[u64]) -> Result<Files, Failure> {
    let changed = game.content.levels().zip(curve).enumerate();
    let changed = changed.filter(|(_, (level, xp))| level.xp_to_next != **xp);
    let (mut edits, mut levels_file) = (Edits::new(), None);
    for (row, (_, xp)) in changed {
        if let Some((file, line, column)) = baked.whereabouts.position(&LEVELS, row, XP_COLUMN) {
            edits.insert((line, column), xp.to_string());
            levels_file = Path::new(file).file_name();
        }
    }
    let paths = tables::table_files(source).map_err(|cause| Failure::reading(source, cause))?;
    let copy = |path: PathBuf| {
        let mut bytes = fs::read(&path).map_err(|cause| Failure::reading(&path, cause))?;
        if path.file_name() == levels_file {
            bytes = spliced(&bytes, &LEVELS, &edits).unwrap_or(bytes);
        }
        Ok((path.file_name().unwrap_or_default().into(), bytes))
    };
    paths.into_iter().map(copy).collect()
}

/// A pack's values, in a file for each table that has rows.
fn typed(content: &Content<'_>) -> Result<Files, Failure> {
    let (ids, mut files) = (CurrentIds::of(content), Files::new());
    for table in authoring::tables().filter(|table| table.presence != Presence::Implied) {
        let rows = rows::read(content, table, &ids);
        // An optional column that holds only its default is left out.
        let is_used = |&at: &usize| {
            let column = &table.columns[at];
            let cell = |row| authoring::stored(content, table, row, at).number();
            let is_set = |row| cell(row).is_some_and(|it| Some(it) != column.default);
            !column.is_optional || (0..rows.len()).any(is_set)
        };
        let used: Vec<_> = (0..table.columns.len()).filter(is_used).collect();
        let header = used.iter().map(|&at| table.columns[at].name.to_owned()).collect();
        let body =
            rows.iter().map(|row| used.iter().map(|&at| cell_text(table, row, at)).collect());
        if !rows.is_empty() {
            let bytes = output::csv([header].into_iter().chain(body))?;
            files.push((format!("{}.csv", table.name).into(), bytes));
        }
    }
    Ok(files)
}

/// A stored pack may hold a name that would be read as another, so that other is written.
fn cell_text(table: &Table, row: &rows::Row<'_>, at: usize) -> String {
    match (table.columns[at].kind, &*row[at].text) {
        (Kind::Name, "") => output::as_text(&row[0].text),
        (Kind::Name, name) => output::as_text(&name.replace('\u{a0}', " ")),
        (_, text) => output::as_text(text),
    }
}
