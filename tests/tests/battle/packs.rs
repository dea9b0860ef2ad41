//! A pack's layout, and packs that no release of the command would write.

use sortie_core::content::authoring::{self, Cell, ITEMS, Problem, TableCells, audit};
use sortie_core::content::{Content, PackError};
use sortie_core::limits::*;
use sortie_tests::tables::{Tables, dungeon, stage};
use sortie_tests::with_checksum;

const HEADER_BYTES: usize = 12;

/// The directory's half-cells for a table, by its place there: tag, first cell, rows, columns.
fn entry(place: usize, half: usize) -> usize {
    HEADER_BYTES + 8 + 32 * place + 4 * half
}

fn number_at(pack: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(pack[at..][..4].try_into().unwrap())
}

fn with_number(pack: &[u8], at: usize, number: u32) -> Vec<u8> {
    let mut pack = pack.to_vec();
    pack[at..][..4].copy_from_slice(&number.to_le_bytes());
    with_checksum(pack)
}

fn problems(pack: &[u8]) -> Result<Vec<Problem>, PackError> {
    let mut found = Vec::new();
    audit(pack, &mut |fault| found.push(fault.problem)).map(|()| found)
}

/// From an id and a name for each.
fn of_items(cells: &[Cell<'_>]) -> Vec<u8> {
    let cells = &cells.chunks(2).flat_map(|it| [it[0], it[1], Cell::Text("")]).collect::<Vec<_>>();
    let tables = [TableCells { table: &ITEMS, cells }];
    let mut pack = vec![0; authoring::pack_size(&tables)];
    authoring::write_pack(&tables, &mut pack);
    pack
}

#[test]
fn a_table_that_leaves_the_pack_or_lacks_columns_is_refused() {
    let pack = of_items(&[Cell::Text("a"), Cell::Text("b"), Cell::Text("c"), Cell::Text("d")]);
    let [first_cell, rows, columns] = [1, 2, 3].map(|half| entry(1, half));
    assert_eq!(number_at(&pack, entry(1, 0)), ITEMS.tag as u32);
    let room = (pack.len() - HEADER_BYTES - 4) as u32 / 8 - number_at(&pack, first_cell);
    let last_start = number_at(&pack, first_cell) + room - 4;
    for (at, most) in [(first_cell, last_start), (rows, room / 2)] {
        assert!(problems(&with_number(&pack, at, most)).is_ok());
    }
    let past_the_end =
        [(first_cell, last_start + 1), (rows, room / 2 + 1), (columns, room / 2 + 1)];
    for (at, number) in past_the_end.into_iter().chain([(columns, 1), (columns, 0)]) {
        let forged = with_number(&pack, at, number);
        assert_eq!(problems(&forged), Err(PackError::Invalid), "{number} at {at}");
    }
}

#[test]
fn a_pool_may_not_name_the_row_after_the_last_item() {
    let (tables, monsters) = (Tables::small(), 4);
    let pack = tables.pack();
    let first_pool = HEADER_BYTES + 8 * (number_at(&pack, entry(monsters, 1)) as usize + 3);
    let naming = |row: usize| problems(&with_number(&pack, first_pool, row as u32 + 1));
    assert_eq!(naming(tables.items.len() - 1), Ok(vec![]));
    assert_eq!(naming(tables.items.len()), Ok(vec![Problem::BadReference]));
}

#[test]
fn a_name_has_at_most_255_bytes_and_no_nul() {
    let is_bad = |name: &str| {
        problems(&of_items(&[Cell::Text("a"), Cell::Text(name)]))
            .unwrap()
            .contains(&Problem::BadName)
    };
    let names = [&*"x".repeat(255), "", &"x".repeat(256), "a\0b"].map(is_bad);
    assert_eq!(names, [false, false, true, true]);
}

#[test]
fn repeats_that_overfill_a_table_are_all_named() {
    let found = problems(&of_items(&vec![Cell::Text("a"); 2 * (MAX_ITEMS + 9)])).unwrap();
    let repeats = found.iter().filter(|&&problem| problem == Problem::Duplicate(0));
    assert_eq!(repeats.count(), MAX_ITEMS + 8);
}

#[test]
fn the_last_dungeon_and_the_last_affinity_of_full_tables_are_read() {
    let mut tables = Tables::small();
    let stages = [stage("rat", 1, 0, 0), stage("imp", 1, 0, 0)];
    tables.dungeons = (0..MAX_DUNGEONS).map(|row| dungeon(&row.to_string(), 1, &stages)).collect();
    let element = |row: usize| if row == 0 { "fire".into() } else { format!("e{row}") };
    tables.affinity = (0..MAX_ELEMENTS * MAX_ELEMENTS)
        .map(|row| (element(row / MAX_ELEMENTS), element(row % MAX_ELEMENTS), row as u64 % 999 + 2))
        .collect();
    let content = tables.content();
    let last = content.dungeon("1023").unwrap();
    assert_eq!((last.first_stage, last.stage_count), (2046, 2));
    assert_eq!(content.affinity_percent("e63", "e63"), Some(101));
}

#[test]
fn content_is_debugged_by_its_fingerprint() {
    let content = Content::builtin().unwrap();
    assert!(format!("{content:?}").contains(&content.fingerprint().to_string()));
}
