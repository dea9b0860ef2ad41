//! `sortie inspect`.

use crate::desk;

use desk::{Desk, in_repository};
use serde_json::{Value, json};

const STORED: [&str; 6] = [
    "format-1",
    "format-2",
    "format-2-fractions",
    "format-3",
    "format-3-climber",
    "format-3-launch",
];

fn with_golden_files() -> Desk {
    let desk = Desk::new();
    for name in
        STORED.iter().flat_map(|name| ["save", "pack", "json"].map(|it| format!("{name}.{it}")))
    {
        std::fs::copy(in_repository("tests/golden").join(&name), desk.path(&name)).unwrap();
    }
    desk
}

/// Whether `read` has all that `stored` has. Objects may have gained keys, and digests may change.
fn has_all(read: &Value, stored: &Value) -> bool {
    match (read, stored) {
        (_, Value::Object(stored)) => {
            stored.iter().all(|(key, stored)| key == "digest" || has_all(&read[key], stored))
        }
        (Value::Array(read), Value::Array(stored)) => {
            read.len() == stored.len() && read.iter().zip(stored).all(|it| has_all(it.0, it.1))
        }
        _ => read == stored,
    }
}

#[test]
fn the_stored_saves_show_all_that_they_showed_in_their_own_release() {
    let desk = with_golden_files();
    for name in STORED {
        let read = desk.run(&format!("inspect {name}.save --json --content {name}.pack"), 0);
        let golden: Value = serde_json::from_slice(&desk.read(&format!("{name}.json"))).unwrap();
        assert!(has_all(&serde_json::from_str(&read).unwrap(), &golden), "{name}: {read}");
    }
}

#[test]
fn the_stored_pack_of_format_3_holds_all_of_its_tables() {
    let desk = with_golden_files();
    let mut diff = desk.command();
    diff.args(["diff", "format-3.pack"]).arg(in_repository("tests/golden/format-3"));
    let said = String::from_utf8(diff.output().unwrap().stdout).unwrap();
    assert!(said.ends_with("Nothing changed.\n"), "{said}");
}

#[test]
fn a_save_of_unknown_content_is_still_read_whole() {
    let desk = Desk::new();
    let case = in_repository("tests/vectors/foods/content");
    desk.write(
        "script.json",
        r#"{"seed": 1, "steps": [
        {"at": 0, "do": "recruit", "warrior": 2, "level": 1},
        {"at": 0, "do": "dispatch", "warrior": 2, "dungeon": "cave"},
        {"at": 86400000, "do": "collect", "warrior": 2},
        {"do": "save", "path": "a.save"}]}"#,
    );
    assert!(
        desk.command()
            .args(["replay", "script.json", "--content"])
            .arg(case)
            .output()
            .unwrap()
            .status
            .success()
    );
    let outline = desk.run("inspect a.save", 0);
    for words in ["- warrior 2", "position cave+", "× bone", "receipts:", "away 1d", "ledger:"] {
        assert!(outline.contains(words), "{words}: {outline}");
    }
    assert!(!outline.contains("loaded"));

    desk.run("init other", 0);
    assert!(
        desk.run("inspect a.save --content other", 0)
            .contains("kind dungeon_gone, warrior 2, id cave")
    );
}

#[test]
fn what_is_no_save_is_refused_by_name() {
    let desk = with_golden_files();
    desk.write("cut.save", &desk.read("format-1.save")[..100]);
    assert!(desk.run("inspect cut.save", 2).contains("cut.save: save_cut"));
    assert!(desk.run("inspect format-1.pack", 2).contains("not_a_save"));
    assert!(desk.run("inspect none.save", 2).contains("none.save"));
}

#[test]
fn growth_is_shown_with_and_without_the_content() {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    desk.write("game/rules.csv", [desk.read("game/rules.csv"), "base_atk,11\n".into()].concat());
    desk.run("init other", 0);
    desk.write("other/rules.csv", "key,value\ncarry_gold,1\n");
    let steps = json!([
        {"at": 0, "do": "recruit", "warrior": 1, "level": 1},
        {"at": 0, "do": "set_modifiers", "warrior": 1, "drops": 101, "damage": 80},
        {"at": 0, "do": "set_advance", "warrior": 1, "on": true},
        {"do": "grant", "item": "bone_broth", "count": 900},
        {"at": 0, "do": "provision", "warrior": 1, "item": "bone_broth", "count": 900},
        {"at": 0, "do": "waive", "dungeon": "vault"},
        {"at": 0, "do": "dispatch", "warrior": 1, "dungeon": "fair"},
        {"at": 600000, "do": "settle"},
        {"do": "save", "path": "a.save"},
        {"do": "load", "path": "a.save", "content": "other"},
        {"do": "save", "path": "b.save"},
    ]);
    desk.write("script.json", json!({"seed": 1, "steps": steps}).to_string());
    let read = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let night = read(desk.run("replay script.json --content game", 0).lines().nth(7).unwrap());
    let played = &night["warriors"][0];

    let saved = read(&desk.run("inspect a.save --json", 0));
    let warrior = &saved["warriors"][0];
    assert!(saved["loaded"].is_null() && played["xp"] != 0);
    assert_eq!((&warrior["xp"], &warrior["advances"]), (&played["xp"], &json!(true)));
    assert_eq!((&warrior["xp_percent"], &warrior["damage_percent"]), (&json!(100), &json!(80)));
    assert_eq!(warrior["provisions"], json!({"item": "bone_broth", "meals": played["meals"]}));
    assert_eq!(
        warrior["side_dungeons"],
        json!([{"id": "fair", "floor": 1, "cleared": 5, "conquered": true}])
    );
    let of_geese = |counts: &str| warrior[counts]["prize_goose"].as_u64().unwrap();
    let parts = of_geese("draws_by_monster") * 10_000 + of_geese("draw_parts_by_monster");
    assert_eq!(parts, of_geese("kills_by_monster") * 10_100);
    assert_eq!(saved["waivers"], json!(["vault"]));
    assert_eq!(saved["unseen"]["total"], night["report"]["total"]);

    let outline = desk.run("inspect a.save --content game", 0);
    for words in ["provisions: item bone_broth", "- id fair, cleared 5, conquered", "xp to next"] {
        assert!(outline.contains(words), "{words}: {outline}");
    }
    let moved = read(&desk.run("inspect b.save --json", 0));
    assert_eq!(moved["kept_dungeons"], json!(["fair", "vault"]));
    assert!(moved["kept_monsters"].as_array().unwrap().contains(&json!("prize_goose")));
}

#[test]
fn a_history_line_counts_first_clears_past_255() {
    let desk = Desk::new();
    desk.write("items.csv", "id,name\ntail,Tail\n");
    desk.write("monsters.csv", "id,name,element,loot\nrat,Rat,,tail\n");
    desk.write("dungeons.csv", "id,name,gate_level\na,A,1\nb,B,1\nc,C,1\n");
    let stages = ["a", "b", "c"].map(|id| format!("{id},rat,1,0,1\n").repeat(100)).concat();
    desk.write("stages.csv", format!("dungeon,monster,hp,atk,gold\n{stages}"));
    let steps = json!([
        {"at": 0, "do": "recruit", "warrior": 0, "level": 1},
        {"at": 0, "do": "set_advance", "warrior": 0, "on": true},
        {"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "a"},
        {"at": 600000, "do": "settle"},
        {"do": "save", "path": "a.save"},
    ]);
    desk.write("script.json", json!({"seed": 1, "steps": steps}).to_string());
    desk.run("replay script.json --content .", 0);
    let saved: Value = serde_json::from_str(&desk.run("inspect a.save --json", 0)).unwrap();
    assert_eq!(saved["warriors"][0]["history"][0]["first_clears"], 300);
}

#[test]
fn a_save_of_the_starter_is_loaded_without_naming_its_content() {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    desk.write("script.json", r#"{"seed": 1, "steps": [{"do": "save", "path": "a.save"}]}"#);
    desk.run("replay script.json --content game", 0);
    assert!(desk.run("inspect a.save", 0).contains("loaded: digest"));
}
