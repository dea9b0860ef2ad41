use sortie_core::content::Content;

use crate::{SMALL, assert_clean, bake, bake_without, small_pack, utf16};

#[test]
fn encodings_and_line_ends() {
    for (name, text) in SMALL {
        let marked = format!("\u{feff}{text}");
        assert_clean(name, &marked);
        assert_clean(name, text.replace('\n', "\r\n"));
        assert_clean(name, text.replace('\n', "\r"));
        assert_clean(name, text.trim_end());
        assert_clean(name, utf16(&marked, u16::to_le_bytes));
        assert_clean(name, utf16(&marked, u16::to_be_bytes));
    }
}

#[test]
fn separators_headers_titles_and_notes() {
    for stages in [
        "dungeon\tmonster\thp\tatk\tgold\ncave\trat\t26\t1\t2\nkeep\timp\t1,300\t5\t2.5E+03\n",
        "dungeon;monster;hp;atk;gold\ncave;rat;26,0;1;2\nkeep;imp;1.300;5;2,5E+03\n",
        "sep=:\r\ndungeon:monster:hp:atk:gold\r\ncave:rat:26:1:2\r\nkeep:imp:1300:5:2500\r\n",
        "Stages, draft 3, by the gold team\n\ndungeon;monster;hp;atk;gold\ncave;rat;26;1;2\nkeep;imp;1300;5;2500",
        " Gold , ATK,\"H P\",Monster,DUNGEON\n2, 1 ,26, \"rat\",cave\n2500,5,1300.0,imp\u{a0},\"keep\" \n",
        ",,,,,\n,dungeon,monster,hp,atk,gold\n\n,cave,rat,26,1,2\n,,,,,\n,keep,imp,1300,5,2500,,\n",
        "dungeon,notes,monster,hp,atk,gold,\ncave,\"a \"\"b\"\",\nc\",rat,26,1,2,#REF!\n,only a note\nkeep,,imp,1300,5,2500,ask\n",
        "dungeon,monster,hp,atk,gold\n# early, easy\ncave,rat,26,1,2\ndungeon,monster,hp,atk,gold\n// cave,rat,1,1,1\nkeep,imp,1300,5,2500\n",
        "# dungeon,monster,hp,atk,gold\ndungeon,monster,hp,atk,gold\ncave,rat,26,1,2\nkeep,imp,1300,5,2500",
        "dungeon,monster,hp,atk,gold\nkeep,imp,1300,5,2500\ncave,=\"rat\",26,1,2\n",
    ] {
        assert_clean("stages.csv", stages);
    }
    assert_clean("foods.csv", "Item,Effect,Amount,Duration (ms)\nbroth,Warrior ATK,150,60000\n");
    assert_clean("affinity.csv", "attacker,defender,percent\nwater,fire,150%\n");
}

#[test]
fn decomposed_hangul_is_composed() {
    assert_clean("items.csv", SMALL[1].1.replace('뼈', "\u{1108}\u{1167}"));
}

#[test]
fn a_no_break_space_in_a_name_is_a_space() {
    assert_clean("items.csv", SMALL[1].1.replace(' ', "\u{a0}"));
}

#[test]
fn a_legacy_encoding_in_the_notes_does_no_harm() {
    assert_clean("rules.csv", b"key,value,\xb8\xde\xb8\xf0\nrevision,3,caf\xe9\n");
}

#[test]
fn file_names_in_any_case_beside_other_files() {
    let stages = SMALL[5].1.as_bytes();
    let files = [
        ("Stages.TXT", stages),
        ("_stages.csv", b"x"),
        ("README.md", b"x"),
        ("stages.csv.meta", b"x"),
    ];
    let baked = bake_without(&["stages.csv"], &files).unwrap();
    assert_eq!((baked.pack, baked.warnings), (small_pack(), vec![]));
}

#[test]
fn optional_tables_may_be_missing_or_empty() {
    let missing = bake_without(&["rules.csv", "foods.csv", "affinity.csv"], &[]).unwrap();
    let empty = [
        ("rules.csv", &b"key,value"[..]),
        ("foods.csv", b",,,\n,,,\n"),
        ("affinity.csv", b"# none yet"),
    ];
    assert_eq!(bake_without(&[], &empty).unwrap().pack, missing.pack);
}

#[test]
fn stages_keep_their_order_within_a_dungeon() {
    let rows: String =
        (1..=60).map(|hp| format!("{},rat,{hp},0,0\n", ["cave", "keep"][hp % 2])).collect();
    let pack = bake("stages.csv", format!("dungeon,monster,hp,atk,gold\n{rows}")).unwrap().pack;
    let hp: Vec<_> = Content::open(&pack).unwrap().stages().map(|stage| stage.hp).collect();
    assert_eq!(hp, (2..=60).step_by(2).chain((1..60).step_by(2)).collect::<Vec<_>>());
}

#[test]
fn what_may_be_a_slip_gives_a_warning() {
    for (name, text, warning) in [
        (
            "affinity.csv",
            "attacker,defender,percent\nwater,fier,150",
            "affinity.csv, row 2, column B (defender): \"fier\" and \"fire\" (monsters.csv, row 3",
        ),
        (
            "dungeons.csv",
            "id,name,gate_level\ncave,???,1\nkeep,Keep,5",
            "dungeons.csv, row 2, column B (name): \"???\" may have lost",
        ),
        (
            "items.csv",
            "id,name\nbone,Bone\nFoods,\nbroth,Broth",
            "items.csv, row 3, column B (name): the name is empty",
        ),
        (
            "items.csv",
            "axe,Axe\nid,name\nbone,Bone\nbroth,Broth",
            "items.csv, row 1: a row above the header is not read",
        ),
        (
            "bags.csv",
            "id,width,height\npouch,3,2\nsack,4,4\nTotal,7,6",
            "bags.csv, row 4, column A (id): \"Total\" is the sum",
        ),
        ("foods.csv", "", "foods.csv: empty"),
        ("bosses.csv", "id", "bosses.csv: not read"),
    ] {
        let warnings = bake(name, text).unwrap().warnings;
        assert!(matches!(&warnings[..], [only] if only.starts_with(warning)), "{warnings:?}");
    }
}
