//! Each folder of `cases/` is laid over `cases/base`, and baked by the command. Most come from real
//! games' sheets.

use std::fs;

use sortie_core::content::Content;

use crate::desk::{Desk, in_repository};

fn game(case: &str) -> Desk {
    let desk = Desk::new();
    for folder in ["base", case] {
        for file in fs::read_dir(in_repository("cli/tests/tables/cases").join(folder)).unwrap() {
            let file = file.unwrap();
            desk.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
        }
    }
    desk
}

fn base_with(name: &str, text: impl AsRef<[u8]>) -> Desk {
    let desk = game("base");
    desk.write(name, text);
    desk
}

/// What it prints has each of the parts.
#[track_caller]
fn bake(desk: &Desk, code: i32, parts: &[&str]) -> String {
    let text = desk.run("bake . -o out.pack", code);
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
    text
}

#[track_caller]
fn silent_pack(desk: &Desk) -> Vec<u8> {
    let text = bake(desk, 0, &[]);
    assert!(!text.contains("warning"), "{text}");
    desk.read("out.pack")
}

#[test]
fn chance_by_another_name() {
    let parts = ["\"prob\" looks like data", "drops lacks chance", "with _"];
    bake(&game("chance-by-another-name"), 2, &parts);
}

#[test]
fn quantity_by_another_name() {
    bake(&game("quantity-by-another-name"), 2, &["\"MinAmount\"", "\"MaxAmount\"", "min, max"]);
}

#[test]
fn xp_by_another_name() {
    bake(&game("xp-by-another-name"), 2, &["\"경험치\" looks like data", "stages lacks xp"]);
}

#[test]
fn levels_without_xp() {
    let stages = "dungeon,monster,hp,atk,gold\nfield,rat,10,1,10\ncave,ogre,20,5,30";
    bake(&base_with("stages.csv", stages), 0, &["warning: no stage has xp"]);
}

#[test]
fn side_by_another_name() {
    bake(&game("side-by-another-name"), 2, &["\"is_side\"", "dungeons lacks side, after"]);
}

#[test]
fn side_in_letters() {
    let dungeons = |no, yes| {
        let text = format!("id,name,gate_level,side\nfield,Field,1,{no}\ncave,Cave,2,{yes}");
        base_with("dungeons.csv", text)
    };
    for (no, yes) in [("N", "Y"), ("x", "o"), ("X", "O"), ("×", "○"), ("", "Ｙ")] {
        assert!(silent_pack(&dungeons(no, yes)) == silent_pack(&dungeons("no", "yes")), "{yes}");
    }
    assert!(silent_pack(&dungeons("X", "X")) == silent_pack(&game("base")));
    bake(&dungeons("", "x"), 2, &["row 3, column D (side): \"x\" may be a tick or a no"]);
}

#[test]
fn drops_without_item() {
    bake(&game("drops-without-item"), 2, &["no \"monster\" column", "no \"item\" column"]);
}

#[test]
fn events_without_name() {
    let pack = silent_pack(&game("events-without-name"));
    let event = Content::open(&pack).unwrap().events().next().unwrap();
    assert_eq!((event.id, event.name, event.gold_percent), ("fair", "fair", 150));
    let pack = silent_pack(&base_with("items.csv", "id\nloaf\nspear\npelt"));
    assert_eq!(Content::open(&pack).unwrap().item("pelt").unwrap().name, "pelt");
}

#[test]
fn no_element() {
    assert!(silent_pack(&game("no-element")) == silent_pack(&game("base")));
}

#[test]
fn underscore() {
    assert!(silent_pack(&game("underscore")) == silent_pack(&game("base")));
}

#[test]
fn plus_percent() {
    bake(&game("plus-percent"), 2, &["(gold_percent): \"+50%\"", "write 150"]);
    for (name, text, advice) in [
        ("foods.csv", "item,effect,amount,duration_ms\nloaf,warrior_atk,+100%,1h", "write 200"),
        ("affinity.csv", "attacker,defender,percent\nfire,wood,＋25", "write 125"),
        ("affinity.csv", "attacker,defender,percent\nfire,wood,-25%", "write 75"),
        ("rules.csv", "key,value\nfarm_time_percent,-10%", "write 90"),
        ("penalties.csv", "id,threat_percent,reward_percent\nfog,+10%,110", "write 110"),
    ] {
        bake(&base_with(name, text), 2, &[advice]);
    }
    let heal = base_with("foods.csv", "item,effect,amount,duration_ms\nloaf,heal,+25%,0");
    assert!(silent_pack(&heal) == silent_pack(&game("base")));
}

#[test]
fn blank_chance() {
    bake(&game("blank-chance"), 0, &["row 4, column C (chance): the cell is empty", "write 100%"]);
    silent_pack(&base_with("drops.csv", "monster,item,chance\nrat,pelt,\nogre,spear,5%"));
}

#[test]
fn blank_health() {
    bake(&game("blank-health"), 0, &["warning:", "(health): the column is empty"]);
}

#[test]
fn fractional_weights() {
    let weights = |[pelt, loaf, none]: [&str; 3]| {
        let rows = format!("rat,pelt,{pelt},main\nrat,loaf,{loaf},main\nrat,,{none},main");
        base_with("drops.csv", format!("monster,item,weight,roll\n{rows}"))
    };
    let pack = |desk: Desk| {
        bake(&desk, 0, &[]);
        desk.read("out.pack")
    };
    assert!(pack(game("fractional-weights")) == pack(weights(["7", "1", "32"])));
    let beside_a_chance = |rows| {
        pack(base_with(
            "drops.csv",
            format!("monster,item,chance,weight,roll\nrat,loaf,0.5\n{rows}"),
        ))
    };
    assert!(
        beside_a_chance("rat,pelt,,1.125,a\nrat,,,1,a")
            == beside_a_chance("rat,pelt,,9,a\nrat,,,8,a")
    );
    let thirds = pack(weights(["33.3333333333333", "66.6666666666667", "0"]));
    let thirds = Content::open(&thirds).unwrap();
    let pelt = thirds.drops("rat").unwrap().find(|row| row.item == Some("pelt")).unwrap();
    assert!((pelt.numerator as f64 / pelt.denominator as f64 - 1.0 / 3.0).abs() < 1e-8);
    bake(&weights(["0.001", "1E9", "1"]), 2, &["\"0.001\" is too small beside"]);
    bake(&weights(["1E-12", "1", "1"]), 2, &["\"1E-12\" is too small"]);
}

#[test]
fn xp_to_reach() {
    bake(&game("xp-to-reach"), 2, &["looks like the XP to reach a level"]);
}

#[test]
fn korean_time() {
    let start =
        |desk: Desk| Content::open(&silent_pack(&desk)).unwrap().events().next().unwrap().start_ms;
    const THREE_IN_THE_AFTERNOON_MS: u64 = 1_812_294_000_000;
    assert_eq!(start(game("korean-time")), THREE_IN_THE_AFTERNOON_MS);
    let events =
        |time| base_with("events.csv", format!("id,start,end\nfair,{time},2028-01-01 0:00"));
    for time in [
        "2027년 6월 6일 오후 3:00",
        "2027. 6. 7. 오전 12:00:00 UTC+9",
        "2027/06/06 午後3:00",
        "2027-06-07 00:00 (UTC+9)",
        "2027-06-06 20:30 GMT+0530",
        "6 Jun 2027 10:00 UTC-05:00",
        "2027-06-06 24:00 UTC+9",
        "2027-06-06T24:00:00+09:00",
        "2027-06-06 3:00\u{202f}PM",
    ] {
        assert_eq!(start(events(time)), THREE_IN_THE_AFTERNOON_MS, "{time}");
    }
    for time in ["2027-06-06 24:00:01", "2027-06-06 15:00 UTC+nine", "2027-06-06 15:00+01:00 UTC+9"]
    {
        bake(&events(time), 2, &["(start)"]);
    }
}

#[test]
fn affinity_of_one() {
    bake(&game("affinity-of-one"), 0, &["warning:", "for × 1, write 100"]);
    let immune = "attacker,defender,percent\nwater,wood,1\nwood,wood,25";
    silent_pack(&base_with("affinity.csv", immune));
}

#[test]
fn one_kind_of_mistake_down_a_column_is_a_few_examples_and_a_count() {
    let rows = (2..1002).map(|n| format!("\nrat{n},\"a \"\"{n}\",{n}"));
    let drops = format!("monster,item,chance{}", rows.collect::<String>());
    let text = bake(&base_with("drops.csv", drops), 2, &["\"rat2\"", "(and 995 more like it)"]);
    assert!(text.lines().count() < 25, "{text}");
}

#[test]
fn too_many_rows_or_columns_are_refused_as_they_are_read() {
    let rows = base_with("items.csv", format!("id,name\n{}", "a\n".repeat(1_999_000)));
    bake(&rows, 2, &["row 250001: too many rows; allowed: at most 250000"]);
    let columns = base_with("items.csv", format!("id,name{}", ",a".repeat(16_383)));
    bake(&columns, 2, &["too many columns; allowed: at most 16384"]);
}

#[test]
fn utf_16_without_a_mark_is_not_guessed() {
    let items = crate::utf16("id,name\nloaf,Loaf\nspear,Spear\npelt,Pelt", u16::to_le_bytes);
    bake(&base_with("items.csv", items), 2, &["UTF-16 without a byte-order mark"]);
}

#[test]
fn a_missing_table_under_another_name() {
    let desk = game("base");
    fs::rename(desk.path("drops.csv"), desk.path("loot.csv")).unwrap();
    desk.write("settings.csv", "key;value\nHit (ms);1000");
    bake(&desk, 2, &["loot.csv: not read", "name it drops.csv", "name it rules.csv"]);
}
