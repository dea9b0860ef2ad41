//! `sortie inspect`.

mod desk;

use desk::{Desk, in_repository};
use serde_json::Value;

fn with_golden_files() -> Desk {
    let desk = Desk::new();
    for name in ["format-1.save", "format-1.pack", "format-1.json"] {
        std::fs::copy(in_repository("tests/golden").join(name), desk.path(name)).unwrap();
    }
    desk
}

#[test]
fn the_golden_save_reads_as_it_always_has() {
    let desk = with_golden_files();
    let read = desk.run("inspect format-1.save --json --content format-1.pack", 0);
    let golden: Value = serde_json::from_slice(&desk.read("format-1.json")).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&read).unwrap(), golden);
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
