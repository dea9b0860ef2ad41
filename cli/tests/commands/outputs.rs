//! A slip on the command line does not write over a designer's work.

use crate::desk;

use desk::Desk;
use serde_json::json;

#[test]
fn a_page_or_a_pack_never_replaces_content_of_another_kind() {
    let desk = Desk::new();
    desk.run("init tables", 0);
    desk.write("content.XLSX", "a workbook");
    desk.write("shipped.pack", "a pack");
    desk.write("notes.csv", "a table");
    for (command, file) in [
        ("balance --html", "content.XLSX"),
        ("balance --html", "shipped.pack"),
        ("balance --content tables --html", "tables/stages.csv"),
        ("bake tables -o", "content.XLSX"),
        ("bake tables -o", "notes.csv"),
    ] {
        let before = desk.read(file);
        assert!(desk.run(&format!("{command} {file}"), 2).contains("would replace"));
        assert_eq!(desk.read(file), before);
    }
    desk.run("bake tables -o shipped.pack", 0);
    assert!(desk.read("shipped.pack").starts_with(b"SRTP"));
}

#[test]
fn a_page_gets_its_folder_and_replaces_an_earlier_page() {
    let desk = Desk::new();
    desk.run("balance --html reports/today.html", 0);
    let page = desk.read("reports/today.html");
    desk.write("reports/today.html", "earlier");
    desk.run("balance --html reports/today.html", 0);
    assert_eq!(desk.read("reports/today.html"), page);
}

#[test]
fn a_pack_never_replaces_a_save_whatever_its_name() {
    let desk = Desk::new();
    desk.run("init tables", 0);
    for file in ["kingdom.save", "slot1.dat"] {
        let script = json!({"seed": 1, "steps": [{"do": "save", "path": file}]});
        desk.write("script.json", script.to_string());
        desk.run("replay script.json", 0);
        desk.run("replay script.json", 0);
        assert!(desk.run(&format!("bake tables -o {file}"), 2).contains("would replace"));
        assert!(desk.read(file).starts_with(b"SRTS"));
    }
}

#[test]
fn a_scripts_save_never_replaces_a_table_a_pack_or_the_script() {
    let desk = Desk::new();
    desk.run("init tables", 0);
    desk.run("bake tables -o content.bytes", 0);
    for file in ["tables/stages.csv", "content.bytes", "script.json"] {
        let steps = ["first.save", file].map(|path| json!({"do": "save", "path": path}));
        desk.write("script.json", json!({"seed": 1, "steps": steps}).to_string());
        let before = desk.read(file);
        assert!(desk.run("replay script.json", 2).contains("would replace"));
        assert!(desk.read(file) == before && !desk.path("first.save").exists());
    }
}
