use crate::{GROWN, SMALL, assert_one_error, bake, bake_grown, bake_without};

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
dungeons | gate_level | gate_levl | row 1, column C: "gate_levl" is not a column (did you mean "gate_level"?)
dungeons | gate_level | notes | row 1: the header has no "gate_level" column; needed: id, gate_level and any of name,
monsters | bone broth | bone brth | row 3, column D (loot): "brth" is not an id in items (did you mean "broth"?); allowed: bone, broth
monsters | bone broth | bone bone bone bone bone | row 3, column D (loot): "bone bone bone bone bone" lists 5 ids; allowed: 1 to 4
dungeons | Keep,5 | Keep,5¶cave,Again,9 | row 4, column A (id): "cave" is a duplicate of row 2
dungeons | Keep,5 | Keep,5¶tower,Tower,9 | row 4, column A (id): "tower" has no row in stages
stages | keep | kep | row 3, column A (dungeon): "kep" is not an id in dungeons (did you mean "keep"?)
stages | 1300 | 0 | row 3, column C (hp): "0" is out of range; allowed: a whole number from 1 to 1e1000000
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

/// Likewise, in the tables of drops and growth.
const GROWN_CASES: &str = r##"
rules | gold,1 | gold,2 | row 3, column B (value): "2" is out of range; allowed: a whole number from 0 to 1
rules | gold,1 | gold,0¶carry_gold,0 | row 4, column A (key): "carry_gold" is a duplicate of row 3
rules | revision,3 | farm_time_percent,101% | row 2, column B (value): "101%" is out of range; allowed: a whole number from 0 to 100
rules | revision,3 | max_level,60 | row 2, column B (value): "60" is not the last row of levels; allowed: 3, or no max_level rule
rules | revision,3 | max_level,0 | row 2, column B (value): "0" is out of range
items | Broth, | Broth,soup bone | row 3, column C (formerly): "bone" is the id of row 2
items | Broth, | Broth,soup shin | row 3, column C (formerly): "shin" is a former id in row 2 too
items | shin | rib | row 2, column C (formerly): "rib" is listed twice
items | shin | bone | row 2, column C (formerly): "bone" is the id of row 2
items | shin | s23456789012345678901234567890123 | row 2, column C (formerly): "s23456789012345678901234567890123" is 33 bytes long
monsters | Rat,, | Rat,,bone | row 2, column D (loot): "rat" has this pool and rows in drops too
dungeons | 2,yes,pit | 2,maybe,pit | row 2, column D (side): "maybe" is neither yes nor no; allowed: yes or no
dungeons | 2,yes,pit | 2,2,pit | row 2, column D (side): "2" is neither yes nor no
dungeons | yes,pit | yes,pt | row 2, column E (after): "pt" is not an id in dungeons (did you mean "pit"?)
dungeons | yes,pit | yes,den | row 2, column E (after): "den" leads back to "den"
dungeons | 3,, | 3,,cave | row 5, column E (after): "cave" is the after of a main dungeon
dungeons | no,¶pit,Pit,2,yes,keep¶keep,Keep,3,, | yes,¶pit,Pit,2,yes,¶keep,Keep,3,yes, | row 2, column D (side): every dungeon is a side one
dungeons | Keep,3,, | Keep,3,,¶moat,Moat,1,, | row 6, column A (id): "moat" has no row in stages
stages | 2500,50 | 2500,5.5 | row 4, column F (xp): "5.5" has a fraction
stages | den,bat | dn,bat | row 3, column A (dungeon): "dn" is not an id in dungeons
drops | rat,bone | rot,bone | row 2, column A (monster): "rot" is not an id in monsters
drops | rat,bone | rat,bon | row 2, column B (item): "bon" is not an id in items
drops | rat,bone | rat, | row 2, column B (item): the cell is empty; allowed: an id from items, or nothing in a row that has a roll
drops | 35%, | ,35 | row 3, column D (weight): "35" is a weight in a row without a roll
drops | 35%,,,1,3 | 1/10,000,,,1,3 | row 3, column C: the row has a cell too many, perhaps from 1/10,000
drops | 35%,,,1,3 | 35%,,,1,500, | row 3, column F: the row has a cell too many, perhaps from 1,500
drops | 1,3 | 4,3 | row 3, column F (min): "4" is above max, "3"
drops | 1,3 | ,0 | row 3, column F (min): max is "0", and an empty min is 1
drops | 1,3 | x,3 | row 3, column F (min): "x" is not a number
drops | 1,3 | 1,1000001 | row 3, column G (max): "1000001" is out of range; allowed: a whole number from 0 to 1000000
drops | 1,3 | 1,9223372036854775808 | row 3, column G (max): "9223372036854775808" is out of range
drops | ,70, | ,1000000001, | row 4, column D (weight): "1000000001" is out of range; allowed: a number from 0 to 1000000000
drops | ,,30 | ,30%,30 | row 5, column D (weight): "30" is a weight beside a chance
drops | ,,30 | ,, | row 5, column C (chance): a row of the roll "main" of "bat" has no chance and no weight
drops | ,,30 | ,30%, | row 5, column C (chance): the roll "main" of "bat" mixes weights and chances, here and in row 4
drops | 70,main,3,7¶bat,,,30 | 0,main,3,7¶bat,,,0 | row 5, column D (weight): every weight of the roll "main" of "bat" is 0
drops | 30,main | 30,Main | row 5, column E (roll): "Main" and "main" (row 4) would be two rolls
drops | 30,main | 30,main. | row 5, column E (roll): "main." and "main" (row 4) would be two rolls
drops | 30,main | 30,ｍａｉｎ | row 5, column E (roll): "ｍａｉｎ" and "main" (row 4) would be two rolls
drops | 2/3 | 66.7% | row 7, column C (chance): with "66.7%", the chances of the roll "rare" of "bat" are over 100%
drops | 1/3 | 3-Jan | row 6, column C (chance): "3-Jan" is a date
drops | chance | chanse | row 1, column C: "chanse" looks like data, but is not read, and drops lacks chance;
drops | item | item_id | row 1, column B: "item_id" is not a column (did you mean "item"?); needed: monster, item and any of chance, weight, roll, min, max
drops | monster, | rat,bone,5%,,,1,2¶monster, | row 1: a row of data is above the header
levels | 3,,8 | 4,,8 | row 4, column A (level): level 3 is missing before "4"
levels | 2,25 | 2,25,8,120¶2,25 | row 4, column A (level): "2" is a duplicate of row 3
levels | 2,25 | two,25 | row 3, column A (level): "two" is not a number
levels | 2,25 | 2, | row 3, column B (xp_to_next): the cell is empty; allowed: a whole number from 1 to
levels | xp_to_next | xp_to_nxt | row 1, column B: "xp_to_nxt" is not a column (did you mean "xp_to_next"?)
levels | 25,8 | 25, | row 3, column C (atk): the cell is empty; allowed: atk for every level, or for none
levels | 25,8 | 25,x | row 3, column C (atk): "x" is not a number
levels | 10,5 | 10,0 | row 2, column C (atk): "0" is out of range
levels | 150 | 119 | row 4, column D (health): "119" is less than the level before has; allowed: 120 or more
events | 01-10 18:00 | 01-09 00:00 | row 2, column D (end): "2027-01-09 00:00" is not after the start, "2027-01-09"
events | 01-03 06:00 | 01-09 00:00:00.001 | row 2, column C (start): "2027-01-09" is before the end of "eve" in row 3
events | 2027-01-03 06:00 | soon | row 3, column D (end): "soon" is not a time
events | 2027-01-02 |  | row 3, column C (start): the cell is empty; allowed: a time such as
events | 300 | 1001 | row 2, column F (xp_percent): "1001" is out of range; allowed: a whole number from 1 to 1000
"##;

#[test]
fn each_mistake_in_format_2_gets_one_message_that_names_its_cell() {
    for case in GROWN_CASES.trim().lines() {
        let case = case.replace('¶', "\n");
        let [table, from, to, message] = case.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let (name, text) = GROWN.iter().find(|file| file.0.starts_with(table)).unwrap();
        let baked = bake_grown(&[(name, &text.replacen(from, to, 1))]);
        assert_one_error(baked, &format!("{name}, {message}"));
    }
}

#[test]
fn each_dungeon_of_a_circle_is_named() {
    let error =
        bake_grown(&[(GROWN[3].0, &GROWN[3].1.replace("yes,keep", "yes,den"))]).unwrap_err();
    assert!(error.starts_with("2 problems"), "{error}");
    assert!(error.contains("row 2, column E (after): \"pit\" leads back to \"den\""), "{error}");
    assert!(error.contains("row 4, column E (after): \"den\" leads back to \"pit\""), "{error}");
}

#[test]
fn many_levels_need_a_health_column_or_slower_growth() {
    let levels = (1..=100).fold("level,xp_to_next\n".into(), |text, n| format!("{text}{n},9\n"));
    assert_one_error(
        bake_grown(&[("levels.csv", &levels)]),
        "levels.csv: health at the last level is too large by the formula",
    );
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
    for name in ["food.csv", "foods (1).csv", "Game - foods.csv", "foods.csv.txt"] {
        let result = bake_without(&["foods.csv"], &[(name, SMALL[2].1.as_bytes())]);
        assert_one_error(
            result,
            &format!("{name}: not read, though it looks like the missing foods"),
        );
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
