//! The `sortie` command on a game at every limit.

use std::fs;

use serde_json::{Value, json};
use sortie_tests::HOUR_MS;
use sortie_tests::full_game::Size;

fn sortie(arguments: &[&str]) -> String {
    let mut out = Vec::new();
    sortie::run_with(arguments, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn it_bakes_plays_a_night_saves_loads_and_collects() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let [pack, script, save] = ["game.pack", "night.json", "night.save"].map(path);
    for (name, text) in Size::FULL.tables().csv() {
        fs::write(path(&name), text).unwrap();
    }
    let baked = sortie(&["bake", &path(""), "--out", &pack]);
    assert!(baked.contains("1,024 dungeons, 16,384 stages, 4,096 monsters, 16,384 items"));

    let morning_ms = 8 * HOUR_MS;
    let mut steps = vec![json!({"do": "grant", "item": "bread", "count": 600})];
    for warrior in 0..6 {
        let dungeon = format!("dungeon{}", warrior % 2);
        steps.extend([
            json!({"at": 0, "do": "recruit", "warrior": warrior, "level": 1}),
            json!({"at": 0, "do": "provision", "warrior": warrior, "item": "bread", "count": 100}),
            json!({"at": 0, "do": "set_advance", "warrior": warrior, "on": true}),
            json!({"at": 0, "do": "dispatch", "warrior": warrior, "dungeon": dungeon}),
        ]);
    }
    steps.extend([
        json!({"at": morning_ms, "do": "settle"}),
        json!({"do": "save", "path": save}),
        json!({"do": "load", "path": save}),
    ]);
    steps.extend((0..6).map(|slot| json!({"at": morning_ms, "do": "collect", "warrior": slot})));
    fs::write(&script, json!({"seed": 7, "steps": steps}).to_string()).unwrap();

    let printed = sortie(&["replay", &script, "--content", &pack]);
    let lines: Vec<Value> = printed.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(lines.iter().all(|line| line["error"].is_null()));
    let [.., night, _, loaded, _, _, _, _, _, collected] = &lines[..] else { panic!() };
    let total = &night["report"]["total"];
    for gained in ["gold", "drops", "levels", "meals", "conquests"] {
        assert!(total[gained].as_u64().unwrap() > 0, "{total}");
    }
    assert_eq!((&loaded["digest"], &loaded["adjustments"]), (&night["digest"], &json!([])));
    assert_eq!((&collected["gold"], &collected["bag_items"]), (&total["gold"], &total["drops"]));

    let inspected = sortie(&["inspect", &save, "--json", "--content", &pack]);
    let inspected: Value = serde_json::from_str(&inspected).unwrap();
    assert_eq!(inspected["loaded"]["digest"], night["digest"]);
}
