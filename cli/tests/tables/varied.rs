//! Seeded copies of the built-in tables, saved in many ways at once, or damaged.

use csv::{QuoteStyle, Terminator};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sortie::tables::{BUILTIN, Baked, bake_csv, bake_files};
use sortie_core::content::Content;
use sortie_core::content::authoring::{Kind, tables};

use crate::workbooks::{bake_workbook, edited};
use crate::{SMALL, bake, utf16};

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Replaces a few bytes with something that a parser acts on.
    fn damage(&mut self, bytes: &mut Vec<u8>, scraps: &[&[u8]]) {
        let start = self.below(bytes.len());
        let end = bytes.len().min(start + self.below(3));
        bytes.splice(start..end, self.pick(scraps).iter().copied());
    }
}

fn respelt(number: &str, dice: &mut Dice) -> String {
    let (thousands, units) = number.split_at(number.len().saturating_sub(3));
    match dice.below(4) {
        0 if !number.contains('.') => format!("{number}.0"),
        1 => format!("{:E}", number.parse::<f64>().unwrap()),
        2 if !number.contains('.') && (4..=6).contains(&number.len()) => {
            format!("{thousands},{units}")
        }
        _ => format!(" {number} "),
    }
}

fn saved_otherwise(name: &str, text: &str, dice: &mut Dice) -> Vec<u8> {
    let table = tables().find(|table| table.name == name).unwrap();
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header: Vec<_> = reader.headers().unwrap().iter().map(String::from).collect();
    let is_number = |at: usize| {
        let column = table.columns.iter().find(|column| column.name == header[at]);
        column.is_some_and(|column| matches!(column.kind, Kind::Number(..) | Kind::Thousandths(..)))
    };
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .delimiter(dice.pick(b",;\t"))
        .terminator(dice.pick(&[Terminator::CRLF, Terminator::Any(b'\n')]))
        .quote_style(dice.pick(&[QuoteStyle::Always, QuoteStyle::Necessary]))
        .from_writer(Vec::new());
    for _ in 0..dice.below(3) {
        writer.write_record([dice.pick(&["밸런스 표; v2, final", "", name])]).unwrap();
    }
    let turn = dice.below(header.len() + 1);
    let mut write = |mut row: Vec<String>, note: &str| {
        row.push(note.into());
        row.rotate_left(turn);
        writer.write_record(row).unwrap();
    };
    let retyped =
        |word: &String| dice.pick(&[word.to_uppercase(), format!(" {} ", word.replace('_', " "))]);
    write(header.iter().map(retyped).collect(), "메모");
    for record in reader.records() {
        if dice.below(10) == 0 {
            write(vec![String::new(); header.len()], dice.pick(&["", "a note"]));
        }
        let cell = |(at, cell): (usize, &str)| {
            if is_number(at) { respelt(cell, dice) } else { cell.into() }
        };
        let row = record.unwrap().iter().enumerate().map(cell).collect();
        write(row, dice.pick(&["", "", "12.5", "#REF!", "too \"easy\";\nsee, later"]));
    }
    let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
    let marked = format!("\u{feff}{text}");
    let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order));
    dice.pick(&[&wide[0][..], &wide[1], marked.as_bytes(), text.as_bytes()]).into()
}

#[test]
fn the_built_in_tables_give_the_same_bytes_however_they_are_saved() {
    let clean = bake_csv(BUILTIN).unwrap();
    for seed in 0..20 {
        let dice = &mut Dice::new(seed);
        let saved: Vec<_> = (BUILTIN.iter())
            .map(|(name, text)| (format!("{name}.csv"), saved_otherwise(name, text, dice)))
            .collect();
        let files: Vec<_> = saved.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect();
        let baked = bake_files(&files).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        assert!(baked.pack == clean, "seed {seed} was misread");
    }
}

#[test]
fn a_wrong_cell_in_any_built_in_column_is_the_one_problem() {
    let dice = &mut Dice::new(1);
    for (at, (name, text)) in BUILTIN.iter().enumerate() {
        let records = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
        let rows: Vec<Vec<_>> = records
            .into_records()
            .map(|row| row.unwrap().iter().map(String::from).collect())
            .collect();
        for column in 0..rows[0].len() * usize::from(rows.len() > 1) {
            let (mut rows, row) = (rows.clone(), 1 + dice.below(rows.len() - 1));
            rows[row][column] = "#REF!".into();
            let mut writer = csv::Writer::from_writer(Vec::new());
            rows.iter().for_each(|row| writer.write_record(row).unwrap());
            let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
            let mut tables = BUILTIN.to_vec();
            tables[at].1 = &text;
            let result = bake_csv(&tables).map(|pack| Baked { pack, ..Baked::default() });
            let (letter, header) = (char::from(b'A' + column as u8), &rows[0][column]);
            let start =
                format!("{name}.csv, row {}, column {letter} ({header}): \"#REF!\"", row + 1);
            crate::assert_one_error(result.map_err(|failure| failure.to_string()), &start);
        }
    }
}

/// Whether it baked.
fn is_sound_or_explained(result: Result<Baked, String>, file_ending: &str) -> bool {
    match &result {
        Ok(baked) => assert!(Content::open(&baked.pack).is_ok()),
        Err(error) => {
            assert!(error.contains(file_ending) && !error.contains("refused as"), "{error}")
        }
    }
    result.is_ok()
}

#[test]
fn damaged_files_give_a_sound_pack_or_a_message() {
    let dice = &mut Dice::new(2);
    let scraps: [&[u8]; 12] =
        [b"", b"\"", b",", b";", b"\n", b"\r", b"\0", b"\xff", b" ", b"#", b"e9", b"\xef\xbb\xbf"];
    let baked = (0..500).filter(|_| {
        let (name, text) = dice.pick(&SMALL);
        let mut bytes = text.as_bytes().to_vec();
        (0..=dice.below(3)).for_each(|_| dice.damage(&mut bytes, &scraps));
        is_sound_or_explained(bake(name, bytes), ".csv")
    });
    assert!((20..480).contains(&baked.count()));
}

#[test]
fn damaged_workbooks_give_a_sound_pack_or_a_message() {
    let dice = &mut Dice::new(3);
    let scraps: [&[u8]; 8] = [b"", b"\"", b"<", b"0", b"-1", b"4294967295", b"ZZZZZZZ", b"1e308"];
    let baked = (0..60).filter(|_| {
        let book = edited(|_, xml| {
            let mut bytes = xml.into_bytes();
            if dice.below(5) == 0 {
                dice.damage(&mut bytes, &scraps);
            }
            String::from_utf8_lossy(&bytes).into_owned()
        });
        is_sound_or_explained(bake_workbook(&book), ".xlsx")
    });
    assert!((5..55).contains(&baked.count()));
}
