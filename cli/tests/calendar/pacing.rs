//! What `pace` solves, writes and explains.

use crate::desk::Desk;
use crate::{row_of, simulate, starter, tiny};

const STARTER_DAYS: [(&str, f64); 12] = [
    ("meadow", 0.02),
    ("forest", 0.3),
    ("mine", 1.0),
    ("coast", 2.5),
    ("marsh", 5.0),
    ("crypt", 10.0),
    ("desert", 17.0),
    ("glacier", 26.0),
    ("canopy", 38.0),
    ("volcano", 52.0),
    ("citadel", 70.0),
    ("abyss", 90.0),
];

/// Paces `game` into `paced`, and has `simulate` confirm each day.
fn pace_and_confirm(desk: &Desk, goals: &[(&str, f64)], prices: &str) {
    let rows: Vec<_> = goals.iter().map(|(id, day)| format!("{id},{day}")).collect();
    desk.write("goals.csv", format!("dungeon,day\n{}", rows.join("\n")));
    desk.run("pace --content game --goals goals.csv --visits 08:00,20:00 -o paced", 0);
    let rows = simulate(desk, &format!("--content paced --days 95 --visits 08:00,20:00 {prices}"));
    for (id, goal) in goals {
        let day: f64 = row_of(&rows, "dungeon", id)["conquered_day"].parse().unwrap();
        assert!((day - goal).abs() <= (goal * 0.03).max(0.5), "{id}: {day} for {goal}");
    }
}

#[test]
fn the_starter_is_paced_to_90_days_and_to_14_by_a_smooth_rising_curve() {
    for days in [90.0, 14.0] {
        let desk = starter();
        pace_and_confirm(&desk, &STARTER_DAYS.map(|(id, day)| (id, day * days / 90.0)), "");
        let mut curve = Vec::<f64>::new();
        for (name, text) in sortie::STARTER {
            let paced = String::from_utf8(desk.read(&format!("paced/{name}.csv"))).unwrap();
            if *name != "levels" {
                assert_eq!(paced, *text);
                continue;
            }
            for (old, new) in text.lines().zip(paced.lines()).skip(1).take(99) {
                let [mut old, new] = [old, new].map(|line| line.split(',').collect::<Vec<_>>());
                old[1] = new[1];
                assert_eq!(old, new);
                curve.push(new[1].parse().unwrap());
            }
        }
        assert!(curve.len() == 99 && curve.is_sorted(), "{curve:?}");
        assert!(curve[25..].windows(2).all(|it| it[1] < it[0] * 1.35), "{curve:?}");
    }
}

#[test]
fn a_game_without_levels_gets_prices() {
    let desk = Desk::new();
    desk.run("init game", 0);
    let goals = [("mine", 4.0), ("crypt", 15.0), ("glacier", 40.0)];
    pace_and_confirm(&desk, &goals, "--level-prices paced/prices.csv");
    assert_eq!(desk.read("paced/stages.csv"), desk.read("game/stages.csv"));
}

#[test]
fn the_levels_file_keeps_its_notes_order_and_encoding() {
    let levels = |xp: &str| {
        format!("\u{feff}sep=;\r\nnote;level;atk;XP to next\r\n\r\n\"a;\r\n\"\"b\"\"\";3;10;\r\né;2;10;5\"\r\n;1;10;{xp}")
            .replace("5\"", "\"9 000\"")
    };
    let utf_16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for encoded in [String::into_bytes as fn(String) -> Vec<u8>, utf_16] {
        let desk = tiny(&[]);
        desk.write("game/levels.csv", encoded(levels("30")));
        pace_and_confirm(&desk, &[("cave", 10.0)], "");
        desk.run("bake paced", 0);
        let pack = desk.read("paced.pack");
        let content = sortie_core::Content::open(&pack).unwrap();
        let [first, second] = [1, 2].map(|it| content.level(it).unwrap().xp_to_next.to_string());
        assert_eq!(
            desk.read("paced/levels.csv"),
            encoded(levels(&first).replace("\"9 000\"", &second))
        );
    }
}

#[test]
fn a_workbook_and_a_pack_are_paced_as_their_folder_is() {
    let desk = starter();
    desk.run("init --starter --xlsx book", 0);
    desk.run("bake game", 0);
    desk.write("goals.csv", "dungeon,day\nmarsh,3\n");
    for (source, out) in [("game", "a"), ("book/content.xlsx", "b"), ("game.pack", "c")] {
        desk.run(&format!("pace --content {source} --goals goals.csv -o {out}"), 0);
        // The digest, which is last, covers the pack's bytes, and so how its rules are spelt out.
        let [own, first] =
            [out, "a"].map(|it| simulate(&desk, &format!("--content {it} --days 4")));
        assert_eq!(own[..own.len() - 1], first[..first.len() - 1]);
    }
}

#[test]
fn an_impossible_goal_is_named_with_its_reason_and_the_nearest_day() {
    let long_cave = "cave,rat,40,0,10,1\n".repeat(12) + "pond,clam";
    for (change, goals, reason, end) in [
        (
            ("", ""),
            "yard,5\ncave,9",
            "Yard (yard) cannot be conquered on day 5.00: he wins it at level 1",
            "The nearest is day 0.04.",
        ),
        (
            ("pond,clam", &*long_cave),
            "cave,1",
            "take longer however little levels cost",
            "The nearest is day 2.08.",
        ),
        (("Cave,2", "Cave,9"), "cave,3", "its gate is level 9", "the top level is 3."),
        (
            ("cave,rat,10,0", "cave,rat,10,900"),
            "cave,3",
            "never gets through",
            "even at the top level, 3.",
        ),
        (
            ("yard,rat,10,", "yard,rat,480,"),
            "yard,2\ncave,1",
            "it comes after Yard, on day 2.00",
            "The nearest is day 2.04.",
        ),
    ] {
        let desk = tiny(&[change]);
        desk.write("goals.csv", format!("dungeon,day\n{goals}"));
        let report = desk.run("pace --content game --goals goals.csv -o paced", 1);
        let misses: Vec<_> = report.lines().filter(|line| line.starts_with("missed:")).collect();
        assert!(
            misses.len() == 1 && misses[0].contains(reason) && misses[0].ends_with(end),
            "{report}"
        );
    }
}

#[test]
fn names_in_the_paced_tables_stay_text_and_read_back_the_same() {
    let desk = tiny(&[("Yard", "=2+1"), ("Cave", "''@a;-b"), ("Pond", "'Tis")]);
    desk.run("bake game", 0);
    desk.write("goals.csv", "dungeon,day\nyard,0.04");
    desk.run("pace --content game.pack --goals goals.csv -o paced", 0);
    let written = String::from_utf8(desk.read("paced/dungeons.csv")).unwrap();
    assert!([",'=2+1,", ",''@a;'-b,", ",'Tis,"].iter().all(|it| written.contains(it)), "{written}");
    desk.run("bake paced", 0);
    let pack = desk.read("paced.pack");
    let content = sortie_core::Content::open(&pack).unwrap();
    assert_eq!(
        content.dungeons().map(|it| it.name).collect::<Vec<_>>(),
        ["=2+1", "'@a;-b", "'Tis"]
    );
}

#[test]
fn curves_are_whole_in_the_paced_tables() {
    let desk = tiny(&[]);
    let curves = "id,from,start,step,factor,every\nhp,9,,1.23457e11,1.145,25\n\
        hp,1,6.66666666666666667e-1,1e400,,\nxp,1,1.23456789012345600e30,0.123456789012345670,,\n\
        xp,2,9007199254740991,9007199254740993.00,1000,\n";
    desk.write("game/curves.csv", curves);
    desk.run("bake game", 0);
    desk.write("goals.csv", "dungeon,day\nyard,0.04");
    for (source, out) in [("game", "a"), ("game.pack", "b")] {
        desk.run(&format!("pace --content {source} --goals goals.csv -o {out}"), 0);
        assert!(desk.run(&format!("bake {out}"), 0).contains("4 curve rows"));
        let values = ["game", out].map(|name| {
            let pack = desk.read(&format!("{name}.pack"));
            let content = sortie_core::Content::open(&pack).unwrap();
            ["hp", "xp"].map(|id| [1, 2, 3, 9, 99].map(|n| content.curve(id).unwrap().at(n)))
        });
        assert_eq!(values[0], values[1]);
    }
    assert!(
        String::from_utf8(desk.read("b/curves.csv"))
            .unwrap()
            .contains("hp,9,,123457000000,1.145,25")
    );
}

#[test]
fn a_price_loses_a_formulas_decimals_but_no_typed_fraction() {
    let desk = Desk::new();
    for (gold, code) in [("12.49999", 0), ("12.5", 2), ("1.23457E+11", 2)] {
        desk.write("prices.csv", format!("level,gold\n2,{gold}"));
        desk.run("simulate --days 1 --level-prices prices.csv", code);
    }
}

#[test]
fn a_goals_day_is_read_as_a_tables_number_is() {
    let report = |day| {
        let desk = tiny(&[]);
        desk.write("goals.csv", format!("dungeon,day\nyard,{day}"));
        desk.run("pace --content game --goals goals.csv -o paced", 0)
    };
    for day in ["０.０４", "０．０４", "０.０４０００１", "3.99999E-2"] {
        assert_eq!(report(day), report("0.04"));
    }
}

/// A release baked it from the base of the tables' cases, with these two names.
#[test]
fn a_stored_pack_with_an_empty_name_or_a_no_break_space_is_paced() {
    let desk = Desk::new();
    desk.write("old.pack", include_bytes!("odd-names.pack"));
    desk.write("goals.csv", "dungeon,day\nfield,0.3");
    desk.run("pace --content old.pack --goals goals.csv -o paced", 0);
    assert!(desk.read("paced/items.csv").starts_with(b"id,name\nloaf,loaf\nspear,Big Spear\n"));
}

/// The search plays a game without its side dungeons, or the items that the player never uses.
#[test]
fn the_days_that_are_reported_are_those_of_the_whole_game() {
    let desk = starter();
    desk.write("goals.csv", "dungeon,day\nmine,1\nmarsh,5\ndesert,17");
    let report =
        desk.run("pace --content game --goals goals.csv --visits 08:00,20:00 -o paced --csv", 0);
    let rows = simulate(&desk, "--content paced --days 20 --visits 08:00,20:00");
    for id in ["mine", "marsh", "desert"] {
        let day = &row_of(&rows, "dungeon", id)["conquered_day"];
        let line = report.lines().find(|line| line.contains(id)).unwrap();
        assert!(line.split(',').any(|cell| cell == day), "{day} in {line}");
    }
}
