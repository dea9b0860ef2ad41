use sortie_core::content::Content;
use sortie_core::limits::{
    MAX_DUNGEON_STAGES, MAX_DUNGEONS, MAX_ITEMS, MAX_MONSTERS, MAX_NAME_BYTES,
};

use crate::{SMALL, assert_one_error, bake, bake_without};

fn rows(start: &str, count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).fold(start.to_owned(), |text, number| text + &row(number) + "\n")
}

#[test]
fn content_at_every_capacity_bakes() {
    let name = "n".repeat(MAX_NAME_BYTES);
    let stage_count = MAX_DUNGEONS * MAX_DUNGEON_STAGES;
    let tables = [
        ("items.csv", rows("id,name\n", MAX_ITEMS, |n| format!("{n:032},{name}"))),
        (
            "monsters.csv",
            rows("id,name,element,loot\n", MAX_MONSTERS, |n| format!("m{n},{name},,{:032}", 0)),
        ),
        ("dungeons.csv", rows("id,name,gate_level\n", MAX_DUNGEONS, |n| format!("d{n},{name},1"))),
        (
            "stages.csv",
            rows("dungeon,monster,hp,atk,gold\n", stage_count, |n| {
                format!("d{},m0,1E+10,0,0", n % MAX_DUNGEONS)
            }),
        ),
    ];
    let files: Vec<_> = tables.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    let pack = bake_without(&["foods.csv"], &files).unwrap().pack;
    assert_eq!(Content::open(&pack).unwrap().stages().len(), stage_count);
}

#[test]
fn too_many_rows_is_one_problem_however_many_there_are() {
    for count in [MAX_ITEMS + 1, 5000] {
        assert_one_error(
            bake("items.csv", rows(SMALL[1].1, count - 2, |n| format!("i{n},Item"))),
            &format!(
                "items.csv, row 66, column A (id): too many rows from \"i62\" on: items has {count}; allowed: at most 64"
            ),
        );
    }
    assert_one_error(
        bake("stages.csv", rows(SMALL[5].1, 40, |_| "cave,rat,1,1,1".into())),
        "stages.csv, row 35, column A (dungeon): \"cave\" has too many stages",
    );
    assert_one_error(
        bake("affinity.csv", rows(SMALL[6].1, 50, |n| format!("e{n},fire,100"))),
        "affinity.csv, row 17, column A (attacker): too many rows from \"e14\" on: elements has 52",
    );
}

#[test]
fn a_name_larger_than_any_pack_is_still_reported_by_its_cell() {
    assert_one_error(
        bake("items.csv", SMALL[1].1.replace('뼈', &"n".repeat(1 << 20))),
        &format!(
            "items.csv, row 2, column B (name): \"{}…\" is 1048576 bytes long",
            "n".repeat(48)
        ),
    );
}

#[test]
fn oversized_files_are_refused() {
    assert_one_error(
        bake("items.csv", vec![b'\n'; (8 << 20) + 1]),
        "items.csv: the file is too large; allowed: at most 8 MiB",
    );
    assert_one_error(
        bake("items.csv", format!("id,name\n{}", "a,b,c,d,e\n".repeat(40_000))),
        "items.csv, row 40001: too many filled cells; allowed: at most 200000",
    );
}
