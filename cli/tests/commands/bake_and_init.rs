//! `sortie init` and `sortie bake`, run as a designer runs them.

use crate::desk;

use std::fs;

use desk::Desk;
use sortie_core::content::{BUILTIN_PACK, Content};

/// With the built-in tables in `game`.
fn initialised() -> Desk {
    let desk = Desk::new();
    desk.run("init game", 0);
    desk
}

impl Desk {
    fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).unwrap().count()
    }
}

#[test]
fn what_init_writes_bakes_to_the_built_in_pack_without_a_warning() {
    let desk = initialised();
    let summary = desk.run("bake game/", 0);
    assert!(desk.read("game.pack") == BUILTIN_PACK);
    let content = Content::builtin().unwrap();
    let (revision, fingerprint) = (content.rules().revision, content.fingerprint());
    assert!(
        summary.ends_with(&format!("revision {revision}, fingerprint {fingerprint:016x}\n")),
        "{summary}"
    );

    desk.run("init --xlsx book", 0);
    assert!(!desk.run("bake book/content.xlsx", 0).contains("warning"));
    assert!(desk.read("book/content.pack") == BUILTIN_PACK);
    assert!(desk.run("bake book", 2).contains("content.xlsx?"));
}

#[test]
fn the_summary_counts_the_optional_tables() {
    let desk = initialised();
    let summary = desk.run("bake game", 0);
    assert!(summary.contains(" bytes)\n") && summary.contains(" items\n"), "{summary}");
    desk.write("game/levels.csv", "level,xp_to_next\n1,5\n2,\n");
    desk.write("game/events.csv", "id,name,start,end\nfair,Fair,2027-01-02,2027-01-02 18:00\n");
    let summary = desk.run("bake game", 0);
    assert!(summary.contains(" items, 2 levels, 1 event\n"), "{summary}");
}

#[test]
fn the_starter_bakes_alike_from_files_and_from_a_workbook_without_a_warning() {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    desk.run("init --starter --xlsx book", 0);
    let printed = desk.run("bake game", 0) + &desk.run("bake book/content.xlsx", 0);
    assert!(!printed.contains("warning"), "{printed}");
    let starter = sortie::tables::bake_csv(sortie::STARTER).unwrap();
    assert!(desk.read("game.pack") == starter && desk.read("book/content.pack") == starter);
}

#[test]
fn the_pack_goes_beside_its_folder_or_where_out_says() {
    let desk = initialised();
    desk.run("init v1.2", 0);
    desk.run("bake v1.2", 0);
    desk.run("bake game --out assets/new/game.bytes", 0);
    assert!(desk.read("v1.2.pack") == desk.read("assets/new/game.bytes"));
    // A build server's other users must be able to read it.
    let permissions = |name| fs::metadata(desk.path(name)).unwrap().permissions();
    assert_eq!(permissions("v1.2.pack"), permissions("game/items.csv"));
}

#[test]
fn init_writes_nothing_where_a_designer_has_a_table() {
    let desk = initialised();
    fs::create_dir(desk.path("mine")).unwrap();
    desk.write("mine/Stages.txt", "mine");
    assert!(desk.run("init mine", 2).contains("Stages.txt: already exists"));
    desk.write("mine/content.xlsx", "mine");
    desk.run("init --xlsx mine", 2);
    desk.run("init mine/content.xlsx", 2);
    assert_eq!((desk.count("mine"), desk.read("mine/content.xlsx")), (2, b"mine".to_vec()));
}

#[test]
fn a_failed_bake_leaves_the_old_pack_and_no_other_file() {
    let desk = initialised();
    desk.run("bake game", 0);
    assert!(desk.run("bake game -o game", 1).contains("cannot write game"));
    desk.write("game/rules.csv", "key,value\nhit_ms,0\n");
    assert!(desk.run("bake game", 2).contains("rules.csv, row 2, column B (value)"));
    desk.run("bake game -o new.pack", 2);
    assert!(desk.read("game.pack") == BUILTIN_PACK);
    assert_eq!(desk.count("."), 2);
}

#[test]
fn bake_never_replaces_its_source() {
    let desk = initialised();
    let items = desk.read("game/items.csv");
    assert!(desk.run("bake game -o game/../game/items.csv", 2).contains("its own source"));
    assert_eq!(desk.read("game/items.csv"), items);
    desk.run("init --xlsx .", 0);
    assert!(desk.run("bake content.xlsx -o content.xlsx", 2).contains("its own source"));
}

#[test]
fn warnings_are_printed_and_the_pack_is_written() {
    let desk = initialised();
    desk.write("game/bosses.csv", "id\n");
    assert!(desk.run("bake game", 0).contains("bosses.csv: not read"));
    assert!(desk.read("game.pack") == BUILTIN_PACK);
}

#[test]
fn a_source_that_is_not_tables_is_refused_by_its_cause() {
    let desk = initialised();
    assert!(desk.run("bake nowhere", 2).starts_with("error: nowhere: "));
    assert!(desk.run("bake game/items.csv", 2).contains("allowed: a folder of CSV files"));
    desk.write("empty.xlsx", "");
    assert!(desk.run("bake empty.xlsx", 2).contains("the file is empty"));
}

#[test]
fn a_pack_loads_as_it_is_but_takes_no_overrides() {
    let desk = initialised();
    let load = |overrides: &[_]| {
        sortie::tables::load(Some(&desk.path("game.pack")), overrides).map_err(|e| e.to_string())
    };
    desk.write("game.pack", BUILTIN_PACK);
    assert!(load(&[]).unwrap() == BUILTIN_PACK);
    assert!(load(&[("hit_ms".into(), "1".into())]).unwrap_err().contains("cannot be overridden"));
    desk.write("game.pack", &BUILTIN_PACK[..100]);
    assert!(load(&[]).unwrap_err().contains("cut short"));
}
