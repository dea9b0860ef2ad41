use crate::{SMALL, assert_one_error, bake, bake_without};

/// Each case: a table, a text in it, what replaces that text, and the one message's start.
const CASES: &str = r##"
rules | revision | revison | row 2, column A (key): "revison" is unknown (did you mean "revision"?); allowed: revision, hit_ms,
rules | revision,3 | hit_ms,-4 | row 2, column B (value): "-4" is negative; allowed: a whole number from 1 to 315360000000
rules | revision,3 | retaliation_hits,1e30 | row 2, column B (value): "1e30" is out of range
rules | revision,3 | max_level, | row 2, column B (value): the cell is empty; allowed: a whole number from 1 to 1000000
rules | 3 | 3¶Revision,4 | row 3, column A (key): "revision" is a duplicate of row 2
foods | 150 | 99999999999999999999 | row 2, column C (amount): "99999999999999999999" is out of range; allowed: a whole number from 1 to 1000
foods | warrior_atk | attack | row 2, column B (effect): "attack" is unknown; allowed: heal, warrior_atk, loot_bonus
items | 뼈 | #REF! | row 2, column B (name): "#REF!" is a formula's error
items | 뼈 | "Bone | row 2, column B: ""Bone" opens a quote
items | 뼈 | "Big" Bone | row 2, column B: ""Big" Bone" opens a quote
items | 뼈 | Bone, big | row 2, column C: "big" is past the header's 2 columns
items | 뼈 | Bone¶¶Exported on Monday | row 4, column A: "Exported on Monday" is alone in its row
items | 뼈 | Bone¶,Nameless | row 3, column A (id): the cell is empty; allowed: an id of 1 to 32 bytes
items | 뼈 | Bone¶가나다라마바사아자차카,Long | row 3, column A (id): "가나다라마바사아자차카" is 33 bytes long
items | id,name¶ |  | row 1: no header: this row starts with "bone"
items | id,name | id,name,ID | row 1, column C: "ID" is a duplicate of column A
monsters | element | elemnt | row 1, column C: "elemnt" is not a column (did you mean "element"?)
monsters | element | notes | row 1: the header has no "element" column; needed: id, name, element, loot
monsters | bone broth | bone brth | row 3, column D (loot): "brth" is not an id in items (did you mean "broth"?); allowed: bone, broth
monsters | bone broth | bone bone bone bone bone | row 3, column D (loot): "bone bone bone bone bone" lists 5 ids; allowed: 1 to 4
monsters | ,,bone | ,, | row 2, column D (loot): "" lists 0 ids
dungeons | Keep,5 | Keep,5¶cave,Again,9 | row 4, column A (id): "cave" is a duplicate of row 2
dungeons | Keep,5 | Keep,5¶tower,Tower,9 | row 4, column A (id): "tower" has no row in stages
stages | keep | kep | row 3, column A (dungeon): "kep" is not an id in dungeons (did you mean "keep"?)
stages | 1300 | 0 | row 3, column C (hp): "0" is out of range; allowed: a whole number from 1 to 230584300921
stages | 1300 | 1,300 | row 3, column C: the row has a cell too many, perhaps from 1,300
stages | gold¶cave,rat,26 | gold,notes¶cave,rat,9,9,9¶cave,rat,1,026 | row 3, column C: the row has a cell too many
stages | dungeon, | cave,rat,9,9,9¶dungeon, | row 1: a row of data is above the header
stages | 2¶keep,imp | 2¶¶¶,,,,¶keep,ipm | row 6, column B (monster): "ipm"
affinity | fire | Fire | row 2, column B (defender): "Fire" and "fire" (monsters.csv, row 3, column C (element)) would be two elements
affinity | 150 | 150¶water,fire,50 | row 3, column A (attacker): "water", "fire" is a duplicate of row 2
"##;

#[test]
fn each_mistake_gets_one_message_that_names_its_cell() {
    for case in CASES.trim().lines() {
        let case = case.replace('¶', "\n");
        let [table, from, to, message] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let (name, text) = SMALL.iter().find(|file| file.0.starts_with(table)).unwrap();
        for line_end in ["\n", "\r\n"] {
            let text = text.replacen(from, to, 1).replace('\n', line_end);
            assert_one_error(bake(name, text), &format!("{name}, {message}"));
        }
    }
}

#[test]
fn a_legacy_encoding_is_named_once() {
    assert_one_error(
        bake("items.csv", b"id,name\nbone,\xbb\xc0\nbroth,\xbb\xe7\xb0\xf1\n"),
        "items.csv, row 2, column B (name): \"\u{fffd}\u{fffd}\" is in a legacy encoding",
    );
}

#[test]
fn health_past_the_ceiling_names_the_rules_to_lower() {
    assert_one_error(
        bake("rules.csv", "key,value\nmax_level,200"),
        "rules.csv, row 2, column A (key): health at max_level is too large",
    );
}

#[test]
fn a_missing_empty_misspelt_or_doubled_table_is_one_problem() {
    assert_one_error(bake_without(&["items.csv"], &[]), "the tables: no items table");
    assert_one_error(bake_without(&["stages.csv"], &[]), "the tables: no stages table");
    assert_one_error(
        bake("dungeons.csv", "id,name,gate_level"),
        "dungeons.csv: the table has no rows",
    );
    assert_one_error(bake("items.tsv", ""), "items.tsv: items.csv is the items table too");
    for name in ["food.csv", "foods (1).csv", "Game - foods.csv", "foods.csv.txt", "foods.xlsx"] {
        let result = bake_without(&["foods.csv"], &[(name, SMALL[2].1.as_bytes())]);
        assert_one_error(result, &format!("{name}: not a table (did you mean \"foods.csv\"?)"));
    }
}

#[test]
fn one_run_reports_every_problem_and_groups_repeats() {
    let stages = "dungeon,monster,hp,atk,gold\nkeep,bat,1.5,1,1\ncave,bat,1,-1,1\ncave,bat,1,1,1";
    let files = [
        ("rules.csv", &b"key,value\nhit_ms,0\nspeed,1"[..]),
        ("foods.csv", b"item,effect,amount\nsoup,heal,1"),
        ("stages.csv", stages.as_bytes()),
    ];
    let error = bake_without(&[], &files).unwrap_err();
    let places: Vec<_> = error.lines().map(|line| line.split(':').next().unwrap().trim()).collect();
    let expected = [
        "7 problems in the tables",
        "foods.csv, row 1",
        "foods.csv, row 2, column A (item)",
        "rules.csv, row 2, column B (value)",
        "rules.csv, row 3, column A (key)",
        "stages.csv, row 2, column B (monster)",
        "stages.csv, row 2, column C (hp)",
        "stages.csv, row 3, column D (atk)",
    ];
    assert_eq!(places, expected);
    assert!(error.contains("(also in rows 3, 4)"), "{error}");
}
