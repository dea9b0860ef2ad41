//! Reading and writing whole files.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;

const MAX_SAVE_MIB: usize = 16;

/// One byte more than the limit at most, which is enough to refuse the file.
pub fn read_up_to(path: &Path, limit_mib: usize) -> io::Result<Vec<u8>> {
    let (file, most) = (fs::File::open(path)?, (limit_mib << 20) as u64 + 1);
    // A buffer that had to grow could end at twice the file's size.
    let size = file.metadata().map_or(0, |it| it.len()).min(most);
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file past the limit is no save, and the core says so.
pub fn read_save(path: &Path) -> Result<Vec<u8>, Failure> {
    read_up_to(path, MAX_SAVE_MIB).map_err(|cause| Failure::reading(path, cause))
}

/// A kind of file that the command writes.
#[derive(Clone, Copy)]
pub struct Written {
    noun: &'static str,
    extension: &'static str,
    opening: &'static [u8],
    /// What gives its path.
    option: &'static str,
}

pub const PAGE: Written =
    Written { noun: "page", extension: "html", opening: b"<!DOCTYPE", option: "--html" };
pub const PACK: Written =
    Written { noun: "pack", extension: "pack", opening: b"SRTP", option: "--out" };
pub const SAVE: Written =
    Written { noun: "save", extension: "save", opening: b"SRTS", option: "path" };
pub const BENCHED: Written =
    Written { noun: "benched warrior", extension: "bench", opening: b"SRTB", option: "path" };
pub const SCRIPT: Written =
    Written { noun: "script", extension: "json", opening: b"{\"seed\"", option: "--script" };

/// A result replaces an earlier one, but no table, script, pack or save besides. `--html
/// content.xlsx` is easily typed for "a page of this workbook".
pub fn spare_others(path: &Path, result: Written) -> Result<(), Failure> {
    const SPARED: [&str; 12] = [
        "csv", "tsv", "txt", "xlsx", "xlsm", "xlsb", "xls", "ods", "numbers", "json", "pack",
        "save",
    ];
    let mut opening = Vec::new();
    // Reading a pipe would wait.
    if !path.is_file() {
        return Ok(());
    } else if let Ok(file) = fs::File::open(path) {
        file.take(16).read_to_end(&mut opening).map_err(|cause| Failure::reading(path, cause))?;
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    // Games name their files as they like, but each of the core's starts so.
    let is_spared = opening.starts_with(b"SRT")
        || (SPARED.contains(&&*extension) && extension != result.extension);
    if is_spared && !opening.starts_with(result.opening) {
        let Written { noun, option, .. } = result;
        let cause = format!("the {noun} would replace this file; {option} names the file to write");
        return Err(Failure::reading(path, cause));
    }
    Ok(())
}

/// All or nothing: a game or a build that reads `path` meanwhile never sees half a file.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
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

/// Leaves none behind if one fails, since they would block the next try.
pub fn create_all(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
    let mut created: Vec<&Path> = Vec::new();
    for (path, bytes) in files {
        let written = fs::File::create_new(path).and_then(|mut file| {
            created.push(path);
            file.write_all(bytes)
        });
        if let Err(error) = written {
            created.iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(Failure::writing(path, error));
        }
    }
    Ok(())
}
