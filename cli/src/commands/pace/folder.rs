//! The paced tables, as files.

use std::fs;
use std::path::{Path, PathBuf};

use sortie_core::Content;
use sortie_core::content::authoring::{self, CURVES, DUNGEONS, Kind, LEVELS, Presence, Table};

use crate::failure::Failure;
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

/// The tables of `pack`. They are baked once here, so that what is written is what was played.
pub fn files(source: &Path, baked: &Baked, pack: &[u8]) -> Result<Files, Failure> {
    let paced = Content::open(pack)?;
    let played = typed(&paced)?;
    let files =
        if source.is_dir() { copied(source, baked, &paced, &played)? } else { played.clone() };
    let names: Vec<_> = files.iter().map(|(name, _)| name.to_string_lossy()).collect();
    let named: Vec<_> = names.iter().zip(&files).map(|(name, file)| (&**name, &*file.1)).collect();
    let rebaked = tables::bake_files(&named).ok();
    if rebaked.and_then(|it| typed(&Content::open(&it.pack).ok()?).ok()) != Some(played) {
        let cause = "its tables would not read the same when paced; save them as CSV UTF-8";
        return Err(Failure::reading(source, cause));
    }
    Ok(files)
}

pub fn write(folder: &Path, files: Files) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|cause| Failure::writing(folder, cause))?;
    let files: Vec<_> = files.into_iter().map(|(name, bytes)| (folder.join(name), bytes)).collect();
    files::create_all(&files)
}

/// A folder's own files, with their notes, order and encoding. A table that has other rows or
/// columns when paced is taken from `played` instead.
fn copied(
    source: &Path,
    baked: &Baked,
    paced: &Content<'_>,
    played: &Files,
) -> Result<Files, Failure> {
    let paths = tables::table_files(source).map_err(|cause| Failure::reading(source, cause))?;
    let copy = |path: PathBuf| {
        let bytes = fs::read(&path).map_err(|cause| Failure::reading(&path, cause))?;
        Ok((path.file_name().unwrap_or_default().into(), bytes))
    };
    let mut files = paths.into_iter().map(copy).collect::<Result<Files, Failure>>()?;
    let (given, ids) = (Content::open(&baked.pack)?, CurrentIds::of(paced));
    for table in [&LEVELS, &DUNGEONS, &CURVES] {
        let [old, new] = [&given, paced].map(|content| rows::read(content, table, &ids));
        let edits = edits(baked, table, &old, &new);
        let own = baked.whereabouts.file(table).and_then(|label| Path::new(label).file_name());
        let file = files.iter_mut().find(|file| Some(file.0.as_os_str()) == own);
        let fresh = played.iter().find(|file| file.0.file_stem() == Some(table.name.as_ref()));
        match (edits, file, fresh) {
            (Some(edits), _, _) if edits.is_empty() => {}
            (Some(edits), Some(file), _) if let Some(bytes) = spliced(&file.1, table, &edits) => {
                file.1 = bytes
            }
            (_, Some(file), Some(fresh)) => file.1.clone_from(&fresh.1),
            (_, _, fresh) => files.extend(fresh.cloned()),
        }
    }
    Ok(files)
}

/// `None` if some changed cell has no place in the designer's file.
fn edits(
    baked: &Baked,
    table: &Table,
    old: &[rows::Row<'_>],
    new: &[rows::Row<'_>],
) -> Option<Edits> {
    if old.len() != new.len() {
        return None;
    }
    let mut edits = Edits::new();
    for (row, (old, new)) in old.iter().zip(new).enumerate() {
        for at in (0..old.len()).filter(|&at| old[at].differs(&new[at])) {
            // A file of curves may have another decimal mark than the one that would be written.
            let (_, line, column) =
                baked.whereabouts.position(table, row, at).filter(|_| table.tag != CURVES.tag)?;
            edits.insert((line, column), new[at].text.to_string());
        }
    }
    Some(edits)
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
