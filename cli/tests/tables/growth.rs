//! The tables and columns of drops and growth.

use sortie_core::content::Content;

use crate::{GROWN, assert_clean, bake_grown, bake_without};

#[test]
fn cells_and_defaults_reach_the_pack() {
    let baked = bake_grown(&[]).unwrap();
    assert_eq!(baked.warnings, [""; 0]);
    let content = Content::open(&baked.pack).unwrap();
    assert_eq!(
        (content.format(), content.rules().carry_gold, content.rules().max_level),
        (3, 1, 3)
    );

    let drops = |monster| -> Vec<_> {
        let rows = content.drops(monster).unwrap();
        rows.map(|it| (it.item, it.roll, it.numerator, it.denominator, it.min, it.max)).collect()
    };
    let (bone, broth, main, rare) = (Some("bone"), Some("broth"), Some("main"), Some("rare"));
    assert_eq!(drops("rat"), [(broth, None, 7, 20, 1, 3), (bone, None, 1, 1, 1, 1)]);
    assert_eq!(
        drops("bat"),
        [
            (None, main, 3, 10, 1, 1),
            (bone, main, 7, 10, 3, 7),
            (broth, rare, 2, 3, 0, 2),
            (bone, rare, 1, 3, 1, 1)
        ]
    );
    let levels: Vec<_> =
        content.levels().map(|it| (it.xp_to_next, it.atk.word(), it.health.word())).collect();
    assert_eq!(levels, [(10, 5, 100), (25, 8, 120), (0, 8, 150)]);
    let events =
        content.events().map(|it| (it.id, it.gold_percent, it.xp_percent, it.drops_percent));
    assert_eq!(events.collect::<Vec<_>>(), [("eve", 200, 100, 100), ("fair", 100, 300, 100)]);
}

#[test]
fn side_dungeons_go_last_and_take_their_stages_and_references_along() {
    let pack = bake_grown(&[]).unwrap().pack;
    let content = Content::open(&pack).unwrap();
    let dungeons: Vec<_> = content.dungeons().map(|it| (it.id, it.side, it.after)).collect();
    assert_eq!(
        dungeons,
        [
            ("cave", false, None),
            ("keep", false, None),
            ("den", true, Some("pit")),
            ("pit", true, Some("keep"))
        ]
    );
    let stages: Vec<_> = content.stages().map(|it| (it.dungeon, it.hp.word(), it.xp)).collect();
    assert_eq!(stages, [("cave", 26, 4), ("keep", 1300, 50), ("den", 60, 6), ("pit", 70, 0)]);
}

#[test]
fn other_spellings_give_the_same_bytes() {
    let clean = bake_grown(&[]).unwrap().pack;
    for (table, from, to) in [
        ("dungeons", "yes", &["Yes", "TRUE", "1", "1.0", "WAHR"][..]),
        ("dungeons", "no,", &["NO,", "false,", "0,", ","]),
        ("items", "rib shin", &["rib   shin", "\"rib\nshin\""]),
        ("drops", "rat,bone,,,,,", &["rat,bone,100%,,,1,1", "rat,bone"]),
        ("levels", "1,10,5,100\n2,25,8,120", &["2,25,8,120\n1,10,5,100"]),
        ("events", "gold_percent", &["Gold %", "Gold (%)", "Gold Percent"]),
        ("events", ",200,", &[",200%,100"]),
    ] {
        let (name, text) = GROWN.iter().find(|file| file.0.starts_with(table)).unwrap();
        assert!(text.contains(from));
        for to in to {
            let baked = bake_grown(&[(name, &text.replace(from, to))]).unwrap();
            assert!(baked.pack == clean && baked.warnings.is_empty(), "{to}");
        }
    }
}

#[test]
fn what_only_spells_out_a_default_changes_nothing() {
    assert_clean("rules.csv", "key,value\nrevision,3\nhit_ms,4s");
    assert_clean(
        "dungeons.csv",
        "id,name,gate_level,side,after,formerly\ncave,Cave,1,no,,\nkeep,Keep,5,,,",
    );
    assert_clean("drops.csv", "monster,item,chance\n");
    assert_clean("levels.csv", "level,xp_to_next\n");
    assert_clean("events.csv", "id,name,start,end\n");
}

#[test]
fn loot_may_be_left_out_but_not_all_drops_in_silence() {
    let monsters = ("monsters.csv", &b"id,name,element\nrat,Rat,\nimp,Imp,fire"[..]);
    let warnings = |files: &[_]| bake_without(&[], files).unwrap().warnings;
    assert_eq!(warnings(&[monsters, ("drops.csv", b"monster,item\nrat,bone")]), [""; 0]);
    assert_eq!(warnings(&[monsters, ("drops.csv", b"monster,item")]), [""; 0]);
    let lost_comma =
        ("monsters.csv", &b"id,name,element,loot\nrat,Rat,bone\nimp,Imp,fire,bone"[..]);
    for (file, start) in [
        (monsters, "monsters.csv, row 1: there is no \"loot\" column, so nothing drops"),
        (lost_comma, "monsters.csv, row 2, column D (loot): the cell is empty, so nothing drops"),
    ] {
        assert!(matches!(&warnings(&[file])[..], [only] if only.starts_with(start)), "{start}");
    }
}
