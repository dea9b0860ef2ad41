//! The climber, and what `balance`, `demo`, `diff` and `inspect` say of it.

use serde_json::{Value, json};

use crate::desk::{Desk, in_repository};

/// In `game`, with each text replaced in its table, and as it ships in `old`.
fn climber(edits: &[(&str, &str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.run("init --climber game", 0);
    desk.run("init --climber old", 0);
    for (table, from, to) in edits {
        let path = format!("game/{table}.csv");
        let text = String::from_utf8(desk.read(&path)).unwrap();
        assert!(text.contains(from), "{from}");
        desk.write(&path, text.replacen(from, to, 1));
    }
    desk
}

fn warnings(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.trim_start().strip_prefix("warning: ")).collect()
}

/// The warrior's line at each of these seconds under auto-buy. The last is saved.
fn play(desk: &Desk, seconds: &[u64]) -> Vec<Value> {
    let mut steps = vec![
        json!({"at": 0, "do": "recruit", "warrior": 0, "level": 1}),
        json!({"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "spire"}),
        json!({"at": 0, "do": "set_advance", "warrior": 0, "on": true}),
        json!({"at": 0, "do": "set_auto_buy", "warrior": 0, "on": true}),
    ];
    steps.extend(seconds.iter().map(|second| json!({"at": second * 1000, "do": "settle"})));
    steps.push(json!({"do": "save", "path": "a.save"}));
    desk.write("script.json", json!({"seed": 1, "steps": steps}).to_string());
    let lines = desk.run("replay script.json --content game", 0);
    let warrior = |line| serde_json::from_str::<Value>(line).unwrap()["warriors"][0].take();
    lines.lines().skip(4).take(seconds.len()).map(warrior).collect()
}

#[test]
fn ten_minutes_bring_a_hero_a_boss_a_wall_and_a_skill() {
    let lines = play(&climber(&[]), &[30, 120, 240, 600]);
    assert_eq!(lines[0]["ranks"]["pip"], 1);
    assert!(lines[1]["floor"].as_u64() > Some(5) && lines[1]["timeouts"] == 0);
    assert_eq!(lines[2]["wall"]["floor"], 10);
    assert!(lines[3]["floor"].as_u64() > Some(20) && lines[3]["ranks"]["odo"] != 0);
    assert_eq!(lines[3]["ranks"]["hot_wick"], 1);
}

#[test]
fn it_draws_no_warning_and_its_workbook_is_the_same_game() {
    let desk = climber(&[]);
    let baked = desk.run("bake game", 0);
    assert!(
        baked.contains("2,500 floors")
            && baked.contains("41 upgrades")
            && warnings(&baked).is_empty()
    );
    desk.run("init --climber --xlsx book", 0);
    desk.run("bake book/content.xlsx -o book.pack", 0);
    assert!(desk.read("book.pack") == desk.read("game.pack"));
    let text = desk.run("balance --content game", 0);
    assert!(
        text.contains("Gold keeps up to the last floor") && text.contains("No warnings"),
        "{text}"
    );
    assert!(text.contains("climbs 2,500 floors and buys 11,774 ranks: about 73.9 million"));
}

#[test]
fn balance_finds_a_planted_flaw_in_the_gold_curve_and_a_hero_who_is_not_worth_his_price() {
    for (row, cause) in [
        ("gold,600,,,1.3,", "From floor 600 to"),
        ("gold,600,1e77,,1.4,", "From floor 599 to 600, gold grows by × 1e-10"),
    ] {
        let desk = climber(&[
            ("curves", "renown,1,", &format!("{row}\nrenown,1,")),
            ("upgrades", "legend,", "dud,<b>,atk,add,1,,1e9,1.12,,50,,\nlegend,"),
        ]);
        let text = desk.run("balance --content game", 0);
        let [stall, dud] = warnings(&text)[..] else { panic!("{text}") };
        let floor = stall.strip_prefix("gold stops keeping up at floor ").unwrap();
        let floor: u32 = floor.split(' ').next().unwrap().parse().unwrap();
        assert!((600..800).contains(&floor) && stall.contains(cause), "{stall}");
        assert!(dud.starts_with("never worth buying") && dud.ends_with(": dud"));
        let csv = desk.run("balance --content game --csv", 0);
        assert!(
            csv.contains(&format!("gold_falls_behind,{floor},"))
                && csv.contains("never_worth_buying")
        );
        let page = desk.run("balance --content game --html", 0);
        assert!(page.contains("<title>Gold stops keeping up") && !page.contains("NaN"));
    }
}

#[test]
fn a_game_without_gates_has_one_dead_end_and_no_flood() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("game")).unwrap();
    let rows = |row: fn(i32) -> String| (0..100).map(row).collect::<String>();
    desk.write("game/items.csv", "id\ngem");
    desk.write("game/monsters.csv", "id,loot\nrat,gem");
    desk.write("game/dungeons.csv", "id,gate_level\n".to_owned() + &rows(|n| format!("d{n},1\n")));
    let stage =
        |n| format!("d{n},rat,{:.0},{:.0},{}\n", 1.2f64.powi(n) * 50.0, 1.35f64.powi(n), n + 1);
    desk.write("game/stages.csv", "dungeon,monster,hp,atk,gold\n".to_owned() + &rows(stage));
    let text = desk.run("balance --content game", 0);
    assert!(
        matches!(warnings(&text)[..], [only] if only.contains("no level finishes it")),
        "{text}"
    );
}

#[test]
fn demo_shows_what_auto_buy_and_a_prestige_are_worth() {
    let story = Desk::new().run("demo --climber", 0);
    let floors = ["Without auto-buy", "With auto-buy", "After a prestige"].map(|night| {
        let row = story.lines().find(|line| line.starts_with(night)).unwrap();
        row.split_whitespace().nth_back(4).unwrap().parse::<u32>().unwrap()
    });
    assert!(floors.is_sorted_by(|a, b| a + 20 < *b), "{story}");
    assert!(story.contains("× Pip the Lamplighter") && story.contains("His wall is "));
}

#[test]
fn the_outline_of_a_save_has_floors_the_wall_ranks_and_renown() {
    let desk = climber(&[]);
    let line = &play(&desk, &[1800])[0];
    let outline = desk.run("inspect a.save", 0).split_whitespace().collect::<Vec<_>>().join(" ");
    for part in [
        format!("position spire floor {}+{}", line["floor"], line["offset"]),
        format!("wall spire floor {}+0", line["wall"]["floor"]),
        format!("ranks: {} × pip,", line["ranks"]["pip"]),
        format!("unclaimed renown {}", line["unclaimed_renown"]),
        "loaded: digest".into(),
    ] {
        assert!(outline.contains(&part), "{part}: {outline}");
    }
}

#[test]
fn diff_warns_of_what_takes_from_players_and_not_of_what_gives() {
    let patrons = "patrons,Patrons,gold,percent,25,,3,2,renown,40,,\n";
    for (table, from, to, warning) in [
        (
            "dungeons",
            ",2500,",
            ",2000,",
            "spire goes from 2500 floors to 2000. At its last stage, a record of 10499 loads as 8400",
        ),
        ("stages", "dust_mote,3", "dust_mote,2", "spire goes from 10500 stages to 10375."),
        ("upgrades", patrons, "", "patrons is gone from upgrades, and saves name it (ranks_kept)."),
        ("upgrades", "renown,40", "renown,39", "patrons goes from 40 ranks to 39."),
        (
            "upgrades",
            ",3,2,renown",
            ",3,2.1,renown",
            "patrons costs more: rank 3 goes from 12 to 13.",
        ),
        ("upgrades", ",3,2,renown", ",3,2,gem", "patrons is paid in another currency"),
        (
            "upgrades",
            "Patrons,gold,percent,25",
            "Patrons,gold,percent,24",
            "patrons is weaker: its effect at rank 1 goes from 25 to 24.",
        ),
        ("upgrades", "Patrons,gold", "Patrons,speed", "patrons has another target or kind"),
        (
            "curves",
            "training,25,",
            "training,6000,1,,,\ntraining,25,",
            "aurel is weaker: its effect at rank 6,000",
        ),
        ("dungeons", ",2500,", ",3000,", ""),
        ("upgrades", "percent,25,,3,2,renown,40", "percent,30,,2,2,renown,50", ""),
    ] {
        let desk = climber(&[(table, from, to), ("rules", "revision,1", "revision,2")]);
        let text = desk.run("diff old game --check", (!warning.is_empty()).into());
        let found = warnings(&text);
        assert!(found.len() <= 1 && found.iter().all(|it| it.starts_with(warning)), "{text}");
    }
}

#[test]
fn bake_warns_of_a_lasting_wallet_of_farm_times_and_of_floors_that_are_never_played() {
    for (table, from, to, parts) in [
        ("rules", "own_purse,1", "own_purse,0", &["the wallet outlives a prestige"][..]),
        (
            "dungeons",
            ",2500,",
            ",19,",
            &["column D (floors): spire has 19 floors, but its stages go up to floor 20"],
        ),
        ("dungeons", ",2500,", ",20,", &[]),
        (
            "dungeons",
            "2500,hp,gold,renown,500",
            "1,,,,",
            &["farm times ignore them", "has 1 floor,"],
        ),
    ] {
        let text = climber(&[(table, from, to)]).run("bake game", 0);
        let found = warnings(&text);
        assert!(
            found.len() == parts.len() && found.iter().zip(parts).all(|it| it.0.contains(it.1)),
            "{text}"
        );
    }
}

#[test]
fn every_command_plays_the_vectors_of_floors_and_upgrades() {
    let (desk, mut played) = (Desk::new(), 0);
    for entry in std::fs::read_dir(in_repository("tests/vectors")).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if !name.starts_with("floors-") && !name.starts_with("upgrades-") {
            continue;
        }
        for command in ["demo", "balance --html", "simulate --days 3 --warriors 2 --html"] {
            let mut sortie = desk.command();
            let output =
                sortie.args(command.split(' ')).arg("--content").arg(entry.path().join("content"));
            let output = output.output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(output.status.success(), "{command} of {name}: {text}");
            assert!(!text.contains("NaN") && !text.contains("inf"), "{command} of {name}: {text}");
        }
        played += 1;
    }
    assert!(played > 30);
}
