//! Any bytes as designers' tables. What bakes is played.
//!
//! An input is files with [`SEPARATOR`] between them, each a line with its name and then its bytes.
//! They replace their namesakes in a sound folder, or in a sound workbook if one is XML, so that
//! an edit gets past the other tables and past the zip's checksums. A zip is taken as it is.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use sortie::failure::Failure;
use sortie::tables::{BUILTIN, Baked, bake_files};
use sortie_core::Content;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{choices_for, pack};
use crate::golden::in_repository;
use crate::random::Dice;

const SEPARATOR: u8 = 0x1c;

type Files = BTreeMap<String, Vec<u8>>;

/// The built-in tables, cut down to their first dungeon.
static FOLDER: LazyLock<Files> = LazyLock::new(|| {
    let stages = BUILTIN.iter().find(|(name, _)| *name == "stages").unwrap().1;
    let in_meadow = |row: &&str| row.starts_with("meadow,");
    let meadow: String = stages.lines().filter(in_meadow).collect();
    let file = |&(name, text): &(&str, &str)| {
        let rows = text.lines().skip(1).filter(|row| match name {
            "dungeons" | "stages" => in_meadow(row),
            "monsters" => meadow.contains(row.split(',').next().unwrap()),
            _ => true,
        });
        let lines: Vec<_> = text.lines().take(1).chain(rows).collect();
        (format!("{name}.csv"), lines.join("\n").into())
    };
    BUILTIN.iter().map(file).collect()
});

/// The parts of a workbook that a spreadsheet saved.
static WORKBOOK: LazyLock<Files> = LazyLock::new(|| {
    let mut archive = ZipArchive::new(Cursor::new(designed_workbook())).unwrap();
    let count = archive.len();
    let part = |index| {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().to_string(), bytes)
    };
    (0..count).map(part).filter(|(name, _)| !name.starts_with("docProps")).collect()
});

fn designed_workbook() -> Vec<u8> {
    std::fs::read(in_repository("cli/tests/tables/designed.xlsx")).unwrap()
}

/// A small pack with every table.
pub(super) fn small_pack() -> Vec<u8> {
    baked(b"").unwrap().pack
}

pub fn seeds() -> Vec<Vec<u8>> {
    let seed = |name: &str, bytes: &[u8]| [name.as_bytes(), b"\n", bytes].concat();
    let files = FOLDER.iter().chain(WORKBOOK.iter());
    let mut seeds: Vec<_> = files.map(|(name, bytes)| seed(name, bytes)).collect();
    let utf_16 = "\u{feff}key\tvalue\r\nhit_ms\t\"4,000\"\r\n".encode_utf16();
    seeds.push(seed("rules.csv", &utf_16.flat_map(u16::to_le_bytes).collect::<Vec<_>>()));
    seeds.push(seed("rules.csv", b"sep=;\nKey;Value;#note\nrecovery_ms;1E+03;x\n\n"));
    seeds.push(designed_workbook());
    seeds
}

pub fn run(bytes: &[u8]) -> bool {
    match baked(bytes) {
        Ok(Baked { pack, warnings }) => {
            warnings.iter().for_each(|warning| assert_fit_for_a_terminal(warning));
            pack::use_content(&Content::open(&pack).unwrap(), &mut Dice::new(&choices_for(bytes)));
            true
        }
        Err(failure) => {
            assert!(matches!(failure, Failure::Input(_)), "{failure:?}");
            assert_fit_for_a_terminal(&failure.to_string());
            false
        }
    }
}

/// A cell's control characters must not reach the designer's terminal as commands.
fn assert_fit_for_a_terminal(message: &str) {
    let is_command = |letter: char| letter.is_control() && letter != '\n';
    assert!(!message.is_empty() && !message.contains(is_command), "{message:?}");
}

fn baked(input: &[u8]) -> Result<Baked, Failure> {
    if input.starts_with(b"PK") {
        return bake_files(&[("game.xlsx", input)]);
    }
    let given = input.split(|&byte| byte == SEPARATOR).filter_map(|file| {
        let (name, bytes) = file.split_at(file.iter().position(|&byte| byte == b'\n')?);
        Some((String::from_utf8_lossy(name).into_owned(), bytes[1..].to_vec()))
    });
    let given: Files = given.collect();
    let is_workbook = given.keys().any(|name| name.contains(".xml") || name.ends_with(".rels"));
    let mut files = if is_workbook { WORKBOOK.clone() } else { FOLDER.clone() };
    files.extend(given);
    if is_workbook {
        return bake_files(&[("game.xlsx", &zipped(&files))]);
    }
    bake_files(&files.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect::<Vec<_>>())
}

fn zipped(parts: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
