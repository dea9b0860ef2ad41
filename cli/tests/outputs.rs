//! A slip on the command line does not write over a designer's work.

mod desk;

use desk::Desk;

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
