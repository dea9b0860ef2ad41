use sortie_core::content::Content;
use sortie_core::limits::*;

use crate::{GROWN, SMALL, assert_one_error, bake, bake_grown, bake_without};

fn rows(start: &str, count: usize, row: impl Fn(usize) -> String) -> String {
    (0..count).fold(start.to_owned(), |text, number| text + &row(number) + "\n")
}

/// Ids and names are as long as they may be, and every cell is filled.
#[test]
fn content_at_every_capacity_bakes() {
    let name = "n".repeat(MAX_NAME_BYTES);
    let id = |n: usize| format!("{n:032}");
    let named = |n: usize| format!("{},{name}", id(n));
    let monster = |n| format!("{},{}", named(n), id(n % MAX_ELEMENTS));
    let stage = |n: usize| format!("{},{},1E+10,0,0,1", id(n % MAX_DUNGEONS), id(n % MAX_MONSTERS));
    let drop = |n: usize| {
        let (monster, item) = (id(n / MAX_MONSTER_DROP_ROWS), id(n % MAX_ITEMS));
        format!("{monster},{item},1000000000,{},0,1000000", id(n % 4))
    };
    let event = |n: usize| format!("{},{1}-01-01,{1}-12-31 12:00", named(n), 2000 + n);
    let tables = [
        ("items.csv", rows("id,name\n", MAX_ITEMS, named)),
        ("monsters.csv", rows("id,name,element\n", MAX_MONSTERS, monster)),
        ("dungeons.csv", rows("id,name,gate_level\n", MAX_DUNGEONS, |n| named(n) + ",1")),
        ("stages.csv", rows("dungeon,monster,hp,atk,gold,xp\n", MAX_STAGES, stage)),
        ("drops.csv", rows("monster,item,weight,roll,min,max\n", MAX_DROP_ROWS, drop)),
        (
            "levels.csv",
            rows("level,xp_to_next,health\n", MAX_LEVEL_ROWS, |n| format!("{},1,1", n + 1)),
        ),
        ("events.csv", rows("id,name,start,end\n", MAX_EVENTS, event)),
    ];
    let files: Vec<_> = tables.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
    let pack = bake_without(&["foods.csv", "affinity.csv"], &files).unwrap().pack;
    let content = Content::open(&pack).unwrap();
    assert_eq!((content.items().len(), content.stages().len()), (16_384, 16_384));
    assert_eq!((content.monsters().len(), content.dungeons().len()), (4096, 1024));
    assert_eq!((content.levels().count(), content.events().count()), (1000, 1024));
    assert_eq!(content.drops(&id(255)).unwrap().count(), 256);
}

#[test]
fn too_many_rows_is_one_problem_however_many_there_are() {
    for count in [MAX_ITEMS + 1, 2 * MAX_ITEMS + 1] {
        assert_one_error(
            bake("items.csv", rows(SMALL[1].1, count - 2, |n| format!("i{n},Item"))),
            &format!(
                "items.csv, row 16386, column A (id): too many rows from \"i16382\" on: items has {count}; allowed: at most 16384"
            ),
        );
    }
}

#[test]
fn each_limit_passed_by_one_is_named() {
    let assert_refused = |tables: &[(&str, String)], message: &str| {
        let files: Vec<_> = tables.iter().map(|(name, text)| (*name, text.as_bytes())).collect();
        assert_one_error(bake_without(&[], &files), message);
    };
    let monsters = |count: usize, loot: &str| {
        (
            "monsters.csv",
            rows("id,name,element,loot\nrat,Rat,,bone\nimp,Imp,,bone\n", count - 2, |n| {
                format!("m{n},M,,{loot}")
            }),
        )
    };
    let dungeons =
        |count: usize| ("dungeons.csv", rows(SMALL[4].1, count - 2, |n| format!("d{n},D,1")));
    let stages = |count: usize, dungeons: usize| {
        let stage = |n| format!("d{},rat,1,1,1", n % (dungeons - 2));
        ("stages.csv", rows(SMALL[5].1, count - 2, stage))
    };
    let drops = |count, each: usize| {
        ("drops.csv", rows("monster,item\n", count, |n| format!("m{},bone", n / each)))
    };
    assert_refused(
        &[monsters(4097, "bone")],
        "monsters.csv, row 4098, column A (id): too many rows from \"m4094\" on: monsters has 4097; allowed: at most 4096",
    );
    assert_refused(
        &[dungeons(1025), stages(1025, 1025)],
        "dungeons.csv, row 1026, column A (id): too many rows from \"d1022\" on: dungeons has 1025; allowed: at most 1024",
    );
    assert_refused(
        &[dungeons(202), stages(16_385, 202)],
        "stages.csv, row 16386, column A (dungeon): too many rows from \"d182\" on: stages has 16385; allowed: at most 16384",
    );
    assert_refused(
        &[dungeons(3), stages(2 + 129, 3)],
        "stages.csv, row 132, column A (dungeon): \"d0\" has too many stages from this row on; allowed: at most 128",
    );
    assert_refused(
        &[monsters(400, ""), drops(65_537, 200)],
        "drops.csv, row 65538, column A (monster): too many rows from \"m327\" on: drops has 65537; allowed: at most 65536",
    );
    assert_refused(
        &[monsters(3, ""), drops(257, 257)],
        "drops.csv, row 258, column A (monster): \"m0\" has too many rows; allowed: at most 256 a monster",
    );
    assert_refused(
        &[("affinity.csv", rows(SMALL[6].1, 63, |n| format!("e{n},fire,100")))],
        "affinity.csv, row 65, column A (attacker): too many rows from \"e62\" on: elements has 65; allowed: at most 64",
    );
    assert_refused(
        &[("levels.csv", rows("level,xp_to_next,health\n", 1001, |n| format!("{},1,1", n + 1)))],
        "levels.csv, row 1002, column A (level): too many rows from \"1001\" on: levels has 1001; allowed: at most 1000",
    );
    let event = |n| format!("e{n},E,{0}-01-01,{0}-01-01 12:00", 2000 + n);
    assert_refused(
        &[("events.csv", rows("id,name,start,end\n", 1025, event))],
        "events.csv, row 1026, column A (id): too many rows from \"e1024\" on: events has 1025; allowed: at most 1024",
    );
}

#[test]
fn former_ids_may_take_2048_bytes() {
    let with = |last: &str| {
        let ids = (0..63).fold(String::new(), |ids, n| format!("{ids}{n:031} "));
        bake_grown(&[("items.csv", &GROWN[1].1.replace("rib shin", &(ids + last)))])
    };
    assert!(with(&"x".repeat(32)).is_ok());
    let error = with(&format!("y {}", "x".repeat(31))).unwrap_err();
    assert!(error.contains("is 2049 bytes long; allowed: up to 2048 bytes of ids"), "{error}");
}

/// A hint searches every id, so a hint for each of thousands of rows would take minutes.
#[test]
fn among_many_ids_only_the_first_unknown_ones_get_a_hint() {
    let items = rows(SMALL[1].1, 4998, |n| format!("i{n},Item"));
    let foods = rows(SMALL[2].1, 3000, |n| format!("j{n},heal,1,0"));
    let files = [("items.csv", items.as_bytes()), ("foods.csv", foods.as_bytes())];
    let error = bake_without(&[], &files).unwrap_err();
    assert_eq!(error.matches("did you mean").count(), 5);
    assert!(error.ends_with("\"j4\" is not an id in items (did you mean \"i4\"?); allowed: bone, broth, i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13 and 4984 more (and 2,995 more like it)"), "{error}");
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
        bake("items.csv", vec![b'\n'; (32 << 20) + 1]),
        "items.csv: the file is too large; allowed: at most 32 MiB",
    );
    assert_one_error(
        bake("items.csv", format!("id,name\n{}", ("a,".repeat(1000) + "\n").repeat(2000))),
        "items.csv, row 2001: too many filled cells; allowed: at most 2000000",
    );
}
