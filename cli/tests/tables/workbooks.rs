//! The two .xlsx files here were saved by LibreOffice 7.4.

use std::io::{Cursor, Read, Write};

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};
use sortie::tables::{Baked, bake_csv, bake_files};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::{GROWN, assert_one_error, bake_without};

/// Has formulas, merged cells, percent, padded and scientific formats, numeric ids, a title, and
/// errors and dates in its notes.
pub const DESIGNED: &[u8] = include_bytes!("designed.xlsx");

pub fn bake_workbook(bytes: &[u8]) -> Result<Baked, String> {
    bake_files(&[("book.xlsx", bytes)]).map_err(|failure| failure.to_string())
}

/// Bakes [`GROWN`] as a workbook of text, but for one sheet, whose rows `fill` writes.
pub fn bake_sheet(
    name: &str,
    header: &[&str],
    fill: impl FnOnce(&mut Worksheet) -> Result<(), XlsxError>,
) -> Result<Baked, String> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name(name).unwrap();
    fill(sheet.write_row(0, 0, header.iter().copied()).unwrap()).unwrap();
    for (file, text) in GROWN.iter().filter(|file| !file.0.starts_with(name)) {
        let sheet = book.add_worksheet().set_name(file.trim_end_matches(".csv")).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    bake_workbook(&book.save_to_buffer().unwrap())
}

#[test]
fn a_workbooks_true_and_false_are_flags() {
    let book = bake_sheet("dungeons", &["id", "name", "gate_level", "after", "side"], |sheet| {
        for (row, line) in
            (1..).zip(["den,Den,2,pit", "cave,Cave,1", "pit,Pit,2,keep", "keep,Keep,3"])
        {
            sheet.write_row(row, 0, line.split(','))?.write(row, 4, row % 2 == 1)?;
        }
        Ok(())
    });
    let files = GROWN.map(|(name, text)| (name, text.as_bytes()));
    assert!(
        book.unwrap().pack == bake_without(&["foods.csv", "affinity.csv"], &files).unwrap().pack
    );
}

/// [`DESIGNED`], with each of its XML parts passed through `edit`.
pub fn edited(mut edit: impl FnMut(&str, String) -> String) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(DESIGNED)).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for at in 0..archive.len() {
        let (mut part, mut xml) = (archive.by_index(at).unwrap(), String::new());
        part.read_to_string(&mut xml).unwrap();
        let name = String::from_utf8_lossy(part.name_raw());
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        copy.start_file(&name, stored).unwrap();
        copy.write_all(edit(&name, xml).as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_real_workbook_gives_the_bytes_of_its_plain_tables() {
    let plain = bake_csv(&[
        ("rules", "key,value\nrevision,7\nhealth_growth_percent,110"),
        ("items", "id,name\n007,뼈\n1001,사골국"),
        ("foods", "item,effect,amount,duration_ms\n1001,warrior_atk,150,1800000"),
        (
            "monsters",
            "id,name,element,loot\nrat,<b>&=1+1,,007\nimp,도깨비,불,007 1001\nogre,Big Ogre,불,1001",
        ),
        ("dungeons", "id,name,gate_level\ncave,동굴,1\nkeep,Keep,5"),
        (
            "stages",
            "dungeon,monster,hp,atk,gold\ncave,rat,1100,0,1300\ncave,imp,2500,3,2\nkeep,ogre,123456789012,9,1300",
        ),
        ("affinity", "attacker,defender,percent\n물,불,200"),
    ]);
    let baked = bake_workbook(DESIGNED).unwrap();
    assert_eq!((baked.pack, baked.warnings), (plain.unwrap(), vec![]));
}

#[test]
fn a_real_workbooks_mistakes_are_named_by_sheet_and_cell() {
    let error = bake_workbook(include_bytes!("mistakes.xlsx")).unwrap_err();
    let expected = [
        "Afinity: not read, though it looks like the missing affinity table",
        "Dungeons, row 3, column B (name): \"2024-03-01\" is a date",
        "Stages, row 2, column C (hp): \"#DIV/0!\" is a formula's error",
        "Stages, row 2, column D (atk): \"2024-03-01\" is a date",
        "Stages, row 2, column E (gold): \"2.5\" has a fraction",
        "Stages, row 3, column C (hp): \"#N/A\" is a formula's error",
        "Stages, row 3, column D (atk): \"200%\" has a percent sign",
    ];
    assert!(error.starts_with("7 problems"), "{error}");
    for (line, start) in error.lines().skip(1).zip(expected) {
        assert!(line.starts_with(&format!("  book.xlsx, sheet {start}")), "{line}");
    }
}

#[test]
fn a_formula_without_a_result_is_not_an_empty_cell() {
    let book = edited(|_, xml| xml.replace("<v>1800000</v>", ""));
    assert_one_error(
        bake_workbook(&book),
        "book.xlsx, sheet Foods, row 2, column D (duration_ms): \"=…\" is a formula with no saved result",
    );
}

#[test]
fn a_stray_cell_in_the_last_corner_costs_nothing() {
    let corner = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let book = edited(|_, xml| xml.replace("</sheetData>", corner));
    assert_eq!(bake_workbook(&book).unwrap().pack, bake_workbook(DESIGNED).unwrap().pack);
}

#[test]
fn other_files_are_refused_by_their_cause() {
    assert_one_error(
        bake_workbook(&DESIGNED[..DESIGNED.len() / 2]),
        "book.xlsx: cannot be read as an .xlsx workbook",
    );
    assert_one_error(
        bake_workbook(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"),
        "book.xlsx: this is an .xls workbook, or has a password",
    );
    assert_one_error(
        bake_workbook(&Workbook::new().save_to_buffer().unwrap()),
        "book.xlsx: no tables here",
    );
    assert_one_error(crate::bake("items.csv", DESIGNED), "items.csv: this is a workbook");
}

#[test]
fn a_workbook_that_unzips_past_the_limit_is_refused() {
    let mut book = edited(|_, xml| xml);
    let entry = book.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let unzipped_size = entry + 24..entry + 28;
    book[unzipped_size].copy_from_slice(&(257u32 << 20).to_le_bytes());
    assert_one_error(
        bake_workbook(&book),
        "book.xlsx: the workbook is too large; allowed: at most 256 MiB",
    );
}
