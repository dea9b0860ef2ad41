//! What a pack holds, and what a build does with a part that it does not know.

use sortie_core::battle::{Kingdom, Recruit};
use sortie_core::content::authoring::{
    self, DROPS, EVENTS, FOODS, ITEMS, LEVELS, MONSTERS, RULES, STAGES, Table,
};
use sortie_core::content::{Content, PackError};
use sortie_tests::tables::{DropRow, Level, Odds, Tables, event, in_roll, lone};
use sortie_tests::{DAY_MS, framed, golden, with_checksum};

const HEADER_BYTES: usize = 12;
/// The halves of a directory entry's four cells.
const TAG: usize = 0;
const FIRST_CELL: usize = 1;
const ROWS: usize = 2;
const COLUMNS: usize = 3;
const INDEX: usize = 4;
const MARKS: usize = 6;

#[test]
fn a_pack_is_format_3_and_holds_every_rule_though_the_tables_set_none() {
    for mut tables in [Tables::small(), Tables::of(&Content::open(&with_everything()).unwrap())] {
        tables.affinity.clear();
        let files = tables.csv();
        let files = files.iter().filter(|(name, _)| name != "rules.csv");
        let files: Vec<_> = files.map(|(name, text)| (&name[..], text.as_bytes())).collect();
        let pack = sortie::tables::bake_files(&files).unwrap().pack;
        let content = Content::open(&pack).unwrap();
        let held = (0..authoring::row_count(&content, &RULES)).map(|row| {
            [0, 1].map(|column| authoring::stored(&content, &RULES, row, column).number().unwrap())
        });
        let in_force = (0..).zip(tables.rules.iter()).map(|(key, (_, value))| [key, value]);
        assert_eq!(held.collect::<Vec<_>>(), in_force.collect::<Vec<_>>());
        assert_eq!([content.format(), half(&pack, 4)], [3, 3]);
    }
}

#[test]
fn the_released_built_in_and_starter_packs_open_with_every_row() {
    for (name, format, counts) in
        [("builtin", 1, [10, 138, 46, 28]), ("starter", 2, [17, 176, 63, 69])]
    {
        let pack = golden::read(&format!("released/{name}.pack"));
        let it = Content::open(&pack).unwrap();
        let found = [it.dungeons().len(), it.stages().len(), it.monsters().len(), it.items().len()];
        assert_eq!((it.format(), found), (format, counts));
    }
}

#[test]
fn a_format_1_pack_opens_with_every_column_that_it_holds() {
    let pack = golden::read("released/builtin.pack");
    let content = Content::open(&pack).unwrap();
    for table in authoring::tables().filter(|table| table.tag < DROPS.tag) {
        let [first, columns] = [FIRST_CELL, COLUMNS].map(|it| format_1_half(&pack, table, it));
        let last = HEADER_BYTES + 8 * (first + columns - 1);
        let held = u64::from_le_bytes(pack[last..][..8].try_into().unwrap());
        let read = authoring::stored(&content, table, 0, columns - 1).number();
        assert_eq!(read, Some(held), "{}", table.name);
    }
}

fn format_1_half(pack: &[u8], table: &Table, which: usize) -> usize {
    let mut entries = (0..).map(|at| HEADER_BYTES + 8 + 16 * at);
    let entry = entries.find(|&entry| half(pack, entry) == table.tag as u32).unwrap();
    half(pack, entry + 4 * which) as usize
}

fn half(pack: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(pack[at..][..4].try_into().unwrap())
}

/// Where a pack's directory keeps one of a table's halves.
fn place(pack: &[u8], table: &Table, which: usize) -> usize {
    let mut entries = (0..half(pack, HEADER_BYTES) as usize).map(|at| HEADER_BYTES + 8 + 32 * at);
    entries.find(|&entry| half(pack, entry) == table.tag as u32).unwrap() + 4 * which
}

fn with(pack: &[u8], changes: &[(usize, u32)]) -> Vec<u8> {
    let mut pack = pack.to_vec();
    changes.iter().for_each(|(at, to)| pack[*at..][..4].copy_from_slice(&to.to_le_bytes()));
    with_checksum(pack)
}

fn with_everything() -> Vec<u8> {
    let mut tables = Tables::small();
    tables.monsters[0].loot.clear();
    tables.monsters[0].drops = vec![lone("gem", 1, 3)];
    tables.set_levels([Level { xp_to_next: 9, atk: Some(5), health: Some(50) }]);
    tables.events = vec![event("fair", 0, 9, 200)];
    tables.pack()
}

#[test]
fn an_unknown_table_is_too_new_unless_it_is_marked_safe_to_skip() {
    let pack = with_everything();
    let (tag, marks) = (place(&pack, &EVENTS, TAG), place(&pack, &EVENTS, MARKS));
    let events = |pack: Vec<u8>| Content::open(&pack).map(|it| it.events().len());
    assert_eq!(events(pack.clone()), Ok(1));
    assert_eq!(events(with(&pack, &[(tag, 77)])), Err(PackError::TooNew));
    assert_eq!(events(with(&pack, &[(tag, 77), (marks, 2)])), Err(PackError::TooNew));
    assert_eq!(events(with(&pack, &[(tag, 77), (marks, 1)])), Ok(0));
}

#[test]
fn an_unknown_column_is_too_new_unless_it_is_marked_safe_to_skip() {
    // The table has one row, so the cell after it can stand for a further column.
    let pack = with_everything();
    let [rows, columns, marks] = [ROWS, COLUMNS, MARKS].map(|which| place(&pack, &LEVELS, which));
    assert_eq!([rows, columns].map(|at| half(&pack, at)), [1, 4]);
    let atk =
        |mark| Content::open(&with(&pack, &[(columns, 5), (marks, mark)])).map(|it| it.bare_atk(1));
    assert_eq!([0, 1, 1 << 4, 1 << 6].map(atk), [Err(PackError::TooNew); 4]);
    assert_eq!(atk(1 << 5), Ok(5.into()));
}

#[test]
fn an_unknown_rule_is_too_new() {
    let pack = with_everything();
    let first_key = HEADER_BYTES + 8 * half(&pack, place(&pack, &RULES, FIRST_CELL)) as usize;
    assert_eq!(Content::open(&with(&pack, &[(first_key, 77)])).err(), Some(PackError::TooNew));
}

#[test]
fn columns_that_hold_only_their_defaults_are_left_out() {
    let pack = with_everything();
    let columns =
        [&MONSTERS, &STAGES, &DROPS].map(|table| half(&pack, place(&pack, table, COLUMNS)));
    assert_eq!(columns, [4, 5, 3]);
    let row = Content::open(&pack).unwrap().drops("rat").unwrap().next().map(|it| (it.min, it.max));
    assert_eq!(row, Some((1, 1)));
}

#[test]
fn an_index_or_a_lookup_that_is_untrue_is_invalid() {
    let mut tables = Tables::small();
    tables.former_items.insert("stew".into(), vec!["xx".into(), "yz".into()]);
    let pack = tables.pack();
    // An entry is a row, and above 20 bits where a former id starts. The last two are `xx` and `yz`.
    let first = HEADER_BYTES + half(&pack, place(&pack, &ITEMS, INDEX)) as usize;
    let (last, entry) = (first + 4 * 7, |row: u32, former: u32| row | former << 20);
    assert_eq!([first, last].map(|at| half(&pack, at)), [entry(0, 0), entry(4, 4)]);
    let first_lookup = HEADER_BYTES + half(&pack, lookups_place(&pack)) as usize;
    let lies = [
        (first, entry(1, 0)),
        (first, entry(6, 0)),
        (first, entry(4, 7)),
        (last, entry(4, 5)),
        (place(&pack, &ITEMS, INDEX + 1), 4 * 7),
        (first_lookup, half(&pack, first_lookup) + (1 << 16)),
    ];
    for lie in lies {
        assert_eq!(Content::open(&with(&pack, &[lie])).err(), Some(PackError::Invalid), "{lie:?}");
    }
}

#[test]
fn a_table_without_columns_is_invalid() {
    let pack = with_everything();
    let hollow =
        with(&pack, &[ROWS, COLUMNS, INDEX + 1].map(|which| (place(&pack, &EVENTS, which), 0)));
    assert_eq!(Content::open(&hollow).err(), Some(PackError::Invalid));
}

#[test]
fn a_format_1_pack_is_held_to_the_limits_of_format_1() {
    let pack = golden::read("released/builtin.pack");
    let first_row = |table: &Table, column: usize| {
        HEADER_BYTES + 8 * (format_1_half(&pack, table, FIRST_CELL) + column)
    };
    let [no_loot, later_effect] = [(first_row(&MONSTERS, 3), 0), (first_row(&FOODS, 1), 77)];
    let later_rule = (first_row(&RULES, 0), 12);
    let repeated_key = (first_row(&FOODS, 4), half(&pack, first_row(&FOODS, 0)));
    for cell in [no_loot, later_effect, later_rule, repeated_key] {
        assert_eq!(Content::open(&with(&pack, &[cell])).err(), Some(PackError::Invalid));
    }

    let error_at = |pack: &[u8], bytes: usize| {
        let mut body = pack[HEADER_BYTES..pack.len() - 4].to_vec();
        body.resize(bytes - HEADER_BYTES - 4, 0);
        Content::open(&framed(b"SRTP", half(pack, 4), &body)).err()
    };
    assert_eq!(
        [1 << 20, (1 << 20) + 1].map(|it| error_at(&pack, it)),
        [None, Some(PackError::Invalid)]
    );
    assert_eq!(error_at(&with_everything(), (1 << 20) + 1), None);
}

#[test]
fn a_build_without_launch_may_skip_its_tables_but_not_those_of_battle() {
    assert_eq!([shapes(), &DROPS].map(|it| it.is_skippable), [true, false]);
}

fn shapes() -> &'static Table {
    authoring::tables().find(|it| it.name == "shapes").unwrap()
}

/// Where the directory has the lookups' offset, and after it their size.
fn lookups_place(pack: &[u8]) -> usize {
    let entry = (0..).map(|at| HEADER_BYTES + 8 + 32 * at).find(|&at| half(pack, at) == 21);
    entry.unwrap() + 4 * INDEX
}

#[test]
fn lone_rows_that_are_untrue_are_invalid() {
    // Three monsters and the number of rows, and then the one row's six words.
    let pack = with_everything();
    for at in (1..=10).map(|word| pack.len() - 4 - 4 * word) {
        let lie = with(&pack, &[(at, half(&pack, at) + 1)]);
        assert_eq!(Content::open(&lie).err(), Some(PackError::Invalid), "{at}");
    }
}

#[test]
fn a_pack_without_lone_rows_gives_the_same_drops() {
    let mut tables = Tables::small();
    tables.former_items.insert("gem".into(), vec!["a_long_former_id".into()]);
    tables.monsters[0].loot.clear();
    tables.monsters[0].drops = vec![
        lone("gem", 1, 3),
        lone("gem", 1, 3),
        DropRow { max: 9, ..lone("broth", 4, 5) },
        in_roll("prize", Some("stew"), Odds::Chance(1, 4)),
    ];
    let pack = tables.pack();
    let size = lookups_place(&pack) + 4;
    let sacks = [with(&pack, &[(size, half(&pack, size) - 4 * (4 + 6 * 4))]), pack].map(|pack| {
        let content = Content::open(pack.leak()).unwrap();
        let mut kingdom = Kingdom::new(&content, 7).unwrap();
        kingdom.recruit(&content, 0, 0, Recruit::at_level(1)).unwrap();
        kingdom.dispatch(&content, 0, 0, "cave").unwrap();
        kingdom.settle(&content, DAY_MS).unwrap();
        kingdom.peek_items(&content).unwrap().collect::<Vec<_>>()
    });
    assert_eq!((&sacks[0], sacks[0].len()), (&sacks[1], 5));
}
