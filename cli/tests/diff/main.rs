//! `sortie diff`, as a live team runs it.

#[path = "../desk/mod.rs"]
mod desk;
mod exactness;
mod players;

use std::fs;

use desk::Desk;

const GAME: [(&str, &str); 7] = [
    ("rules", "key,value\nrevision,1\nmax_level,20\n"),
    ("items", "id,name,formerly\nbone,Bone,rib\nhide,Hide,\ngem,Gem,\n"),
    ("monsters", "id,name,element,formerly\nrat,Rat,,\nwolf,Wolf,wood,\nimp,Imp,,\n"),
    ("drops", "monster,item,chance,min,max\nrat,bone,100%,,\nwolf,hide,30%,1,2\nwolf,gem,1/3,,\n"),
    (
        "dungeons",
        "id,name,gate_level,side,formerly\ncave,Cave,1,no,\nkeep,Keep,1,no,\nden,Den,1,yes,\npit,Pit,1,yes,\n",
    ),
    (
        "stages",
        "dungeon,monster,hp,atk,gold\ncave,rat,10,0,1\ncave,wolf,20,0,2\ncave,imp,30,0,3\nkeep,rat,40,0,4\nkeep,imp,50,0,5\nden,rat,60,0,6\npit,rat,70,0,7\n",
    ),
    ("events", "id,name,start,end,gold_percent\nfair,Fair,2027-01-09,2027-01-10 18:00,200\n"),
];

/// The game in `old`, and in `new` with a later revision and each text replaced in every table.
fn update(edits: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    ["old", "new"].iter().for_each(|side| fs::create_dir(desk.path(side)).unwrap());
    for (table, text) in GAME {
        desk.write(&format!("old/{table}.csv"), text);
        let edits = [("revision,1", "revision,2")].iter().chain(edits);
        let edited = edits.fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        desk.write(&format!("new/{table}.csv"), edited);
    }
    desk
}

/// The listed changes, each after its table's name.
fn changes(report: &str) -> Vec<String> {
    let tables = report.split("\n\n").skip(1).take_while(|part| !part.starts_with("For players"));
    let lines = tables.flat_map(|part| {
        let table = part.split(':').next().unwrap();
        part.lines().skip(1).map(move |line| format!("{table} {}", line.trim_start()))
    });
    lines.collect()
}

#[track_caller]
fn assert_changes(edits: &[(&str, &str)], expected: &[&str]) {
    assert_eq!(changes(&update(edits).run("diff old new", 0))[1..], *expected);
}

#[test]
fn either_side_is_a_folder_a_workbook_or_a_pack() {
    let desk = Desk::new();
    for command in ["init --starter folder", "init --starter --xlsx book", "bake folder"] {
        desk.run(command, 0);
    }
    for sides in ["folder book/content.xlsx", "book/content.xlsx folder.pack"] {
        assert!(desk.run(&format!("diff {sides} --check"), 0).ends_with("\nNothing changed.\n"));
    }
}

#[test]
fn what_means_the_same_is_no_change() {
    let desk = update(&[
        ("revision,2", "hit_ms,4000\nrevision,1"),
        ("wolf,hide,30%,1,2\nwolf,gem,1/3,,", "wolf,gem,2 in 6,1,1\nwolf,hide,0.3,,2"),
    ]);
    assert!(desk.run("diff old new --check", 0).contains("Nothing changed but how"));
}

#[test]
fn a_rename_is_one_change_and_so_is_each_id_that_joins_a_row() {
    assert_changes(
        &[("wolf,Wolf,wood,", "dog,Wolf,wood,WAS"), ("wolf", "dog"), ("WAS", "wolf")],
        &["monsters dog: renamed from wolf"],
    );
    assert_changes(
        &[("hide,Hide,\n", ""), ("Bone,rib", "Bone,rib hide"), ("wolf,hide", "wolf,bone")],
        &["items bone: renamed from hide"],
    );
}

#[test]
fn an_inserted_or_removed_row_moves_no_other() {
    assert_changes(
        &[("cave,rat,10", "cave,rat,5,0,0\ncave,rat,10"), ("imp,30", "imp,31")],
        &[
            "stages cave #1: added (monster rat, hp 5, atk 0, gold 0)",
            "stages cave #4: hp from 30 to 31",
        ],
    );
    assert_changes(
        &[("bone,Bone", "ore,Ore,\nbone,Bone"), ("wolf,hide,30%,1,2\n", "")],
        &["items ore: added (name Ore)", "drops wolf hide: removed (chance 30%, max 2)"],
    );
}

#[test]
fn a_moved_stage_is_told_from_a_changed_one() {
    assert_changes(
        &[("cave,rat,10,0,1\n", ""), ("keep,rat", "cave,rat,11,0,1\nkeep,rat")],
        &["stages cave #3: moved from place 1 to 3", "stages cave #3: hp from 10 to 11"],
    );
}

#[test]
fn a_long_list_is_summed_up_unless_all_is_asked_for() {
    let items: String = (0..40).map(|number| format!("\nore{number},Ore,")).collect();
    let desk = update(&[("gem,Gem,", &format!("gem,Jewel,{items}"))]);
    let report = desk.run("diff old new", 0);
    assert!(report.contains("items: name changed in 1, 40 added\n"), "{report}");
    assert_eq!(changes(&report)[13..], ["items and 29 more; --all lists them"]);
    assert_eq!(changes(&desk.run("diff old new --all", 0)).len(), 42);
}

#[test]
fn names_stay_text_in_each_form() {
    let desk = update(&[("Hide", "=1+<script>\u{1b}"), ("gem", "@gem")]);
    assert!(desk.run("diff old new", 0).contains("name from Hide to =1+<script>\\u{1b}\n"));
    let csv = desk.run("diff old new --csv", 0);
    assert!(
        csv.starts_with("kind,table,row,column,old,new,note\nchanged,rules,revision,value,1,2,\n")
    );
    for row in ["changed,items,hide,name,Hide,'=1+<", "added,items,'@gem,", "id_removed,items,gem,"]
    {
        assert!(csv.contains(row), "{csv}");
    }
    desk.run("diff old new --html page.html --check", 1);
    let page = String::from_utf8(desk.read("page.html")).unwrap();
    assert!(page.contains("=1+&lt;script&gt;") && page.contains("gem is gone from items"));
    assert!(!page.contains("<script"));
}

#[test]
fn a_bad_flag_or_file_is_named_and_nothing_is_written() {
    let desk = update(&[]);
    desk.write("notes.txt", "no pack");
    for (arguments, cause) in [
        ("old missing", "missing: "),
        ("notes.txt new", "notes.txt: not a workbook or a pack"),
        ("old new --now 1/2/2027", "does not start with its year"),
        ("old new --save notes.txt", "notes.txt: not_a_save"),
    ] {
        let text = desk.run(&format!("diff {arguments} --check --html page.html"), 2);
        assert!(!desk.path("page.html").exists());
        assert!(text.starts_with("error: ") && text.contains(cause), "{text}");
    }
}
