//! `sortie simulate` and `sortie pace`, as a designer runs them.

mod abridged;
mod climbing;
#[path = "../desk/mod.rs"]
mod desk;
mod pacing;
mod playing;

use std::collections::HashMap;

use desk::Desk;

type Row = HashMap<String, String>;

/// Every kill takes an hour, and brings 1 XP and 10 gold. The gem is 1 in 100.
const TINY: [(&str, &str); 7] = [
    ("rules", "key,value\nhit_ms,3600000\npatrol_min_ms,3600000\nwipe_restart_cap,0\n"),
    ("items", "id,name\ngem,=Gem<b>\npearl,Pearl\n"),
    ("monsters", "id,name,element,loot\nrat,Rat,,\nclam,Clam,,\n"),
    ("drops", "monster,item,chance\nrat,gem,1%\nclam,pearl,10%\n"),
    ("dungeons", "id,name,gate_level,side\nyard,Yard,1,\ncave,Cave,2,\npond,Pond,1,yes\n"),
    (
        "stages",
        "dungeon,monster,hp,atk,gold,xp\nyard,rat,10,0,10,1\ncave,rat,10,0,10,1\npond,clam,10,0,10,1\n",
    ),
    ("levels", "level,xp_to_next,atk,health\n1,30,10,10\n2,48,10,20\n3,,10,500\n"),
];

fn tiny(changes: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("game")).unwrap();
    for (name, text) in TINY {
        let text = changes.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
        desk.write(&format!("game/{name}.csv"), text);
    }
    desk
}

fn starter() -> Desk {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    desk
}

fn simulate(desk: &Desk, arguments: &str) -> Vec<Row> {
    let arguments = format!("simulate --csv {arguments}");
    let output = desk.command().args(arguments.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    csv::Reader::from_reader(&output.stdout[..]).deserialize().map(Result::unwrap).collect()
}

/// The first row of a kind that has `key` in its column of that name, or any if `key` is empty.
fn row_of<'r>(rows: &'r [Row], kind: &str, key: &str) -> &'r Row {
    rows.iter().find(|it| it["kind"] == kind && (key.is_empty() || it[kind] == key)).unwrap()
}

#[test]
fn names_stay_text() {
    let desk = tiny(&[("Yard", "=Yard<b>")]);
    desk.write("goals.csv", "dungeon,day\nyard,0.04\n");
    for command in ["simulate --days 2", "pace --goals goals.csv -o paced"] {
        for (form, shown) in [("--csv", ",'=Yard<b>,"), ("--html", "=Yard&lt;b&gt;")] {
            _ = std::fs::remove_dir_all(desk.path("paced"));
            let printed = desk.run(&format!("{command} --content game {form}"), 0);
            assert!(printed.contains(shown) && !printed.contains(",=Gem"), "{printed}");
            assert!(form == "--csv" || !printed.contains("<b>"));
        }
    }
}

#[test]
fn a_bad_flag_or_file_is_named_and_nothing_is_written() {
    let desk = tiny(&[]);
    let simulate = "simulate --script out --html page.html";
    let pace = "pace --content game --goals list.csv -o out --html page.html";
    let priced = &format!("{simulate} --level-prices list.csv");
    for (command, flags, list, cause) in [
        (simulate, "--visits 25:00", "", "\"25:00\" is no time of day"),
        (simulate, "--days 0", "", "1..=3650"),
        (simulate, "--warriors 7", "", "1..=6"),
        (simulate, "--start 1/2/2027", "", "does not start with its year"),
        (simulate, "--visits 08:00 --visits 09:00", "", "give --visits once"),
        (simulate, "--rule hit_ms=5", "", "replay takes no --rule"),
        ("simulate --script out", "--html list.csv", "", "would replace"),
        ("simulate", "--script list.csv", "", "would replace"),
        (priced, "--content game", "level,gold\n2,5", "without a levels table"),
        (priced, "", "level,gold\n2,5\n4,6", "leaves out level 3"),
        (priced, "", "level,gold\n2,5\n2,6", "is given twice"),
        (priced, "", "level,price\n2,5", "no \"gold\" column"),
        (pace, "", "dungeon,day\n", "0 rows"),
        (pace, "", "dungeon,day\nCave,3", "did you mean \"cave\""),
        (pace, "", "dungeon,day\npond,3", "side dungeon"),
        (pace, "", "dungeon,day\ncave,3\ncave,4", "has a goal already"),
        (pace, "", "dungeon,day\ncave,soon", "\"soon\" is not a number"),
        (pace, "", "dungeon,day\ncave,4000", "allowed: 0 to 3650"),
        (
            "pace --content game --goals list.csv",
            "-o game",
            "dungeon,day\ncave,3",
            "already exists",
        ),
    ] {
        desk.write("list.csv", list);
        let message = desk.run(&format!("{command} {flags}"), 2);
        assert!(message.contains(cause), "{flags} {list}: {message}");
        assert!(!desk.path("out").exists() && !desk.path("page.html").exists());
    }
}
