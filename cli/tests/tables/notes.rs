//! The rule for notes, and for unknown columns, files and sheets.

use sortie::tables::Baked;

use crate::{GROWN, SMALL, assert_clean, assert_one_error, bake, bake_grown, small_pack};

#[track_caller]
fn assert_unread(name: &str, text: &str, part: &str) {
    let Baked { pack, warnings, .. } = bake(name, text).unwrap_or_else(|error| panic!("{error}"));
    assert!(pack == small_pack(), "{text} was read");
    let is_right = |it: &String| it.contains(part) && it.ends_with("start its name with _");
    assert!(matches!(&warnings[..], [only] if is_right(only)), "{text}: {warnings:?}");
}

/// A table of [`SMALL`] with these cells after its header and its two rows.
fn widened(table: usize, cells: [&str; 3]) -> String {
    SMALL[table].1.lines().zip(cells).map(|(row, cell)| format!("{row},{cell}\n")).collect()
}

#[test]
fn a_name_makes_a_note() {
    for name in ["_gold", "#gold", "# xp", "Notes", "comment", "DESCRIPTION"] {
        assert_clean("stages.csv", widened(5, [name, "5", "rat"]));
        assert_clean(&format!("{name}.csv"), "monster,item\nrat,bone");
    }
}

#[test]
fn a_known_name_is_that_thing() {
    assert_one_error(bake("levels.csv", "level,xp\n1,10"), "levels.csv, row 1: the header has no");
    assert_one_error(bake("drops.txt", "Later, perhaps."), "drops.txt, row 1: no header");
    assert_one_error(
        bake("events.xlsx", ""),
        "events.xlsx: not read, as a folder's tables are CSV",
    );
    assert_clean("items.xlsx", "");
    for (table, cells, start) in [
        (5, ["xp", "lots", "1"], "row 2, column F (xp): \"lots\" is not a number"),
        (4, ["side", "", "east"], "row 3, column D (side): \"east\" is neither yes nor no"),
        (4, ["after", "", "cave"], "row 3, column D (after): \"cave\" is the after of a main"),
    ] {
        let name = SMALL[table].0;
        assert_one_error(bake(name, widened(table, cells)), &format!("{name}, {start}"));
    }
    let former = |ids| bake("items.csv", widened(1, ["formerly", ids, ""])).unwrap().pack;
    assert!(former("Old Bone") != small_pack() && former("\"Old, Bone\"") == former("Old Bone"));
}

#[test]
fn an_unknown_column_draws_a_warning_if_one_cell_looks_like_data() {
    let figures = ["7", "35%", "3/10000", "1 in 5", "2-6", "x2", "30 min", "1h 30m", "3개", "５"];
    for cell in figures.into_iter().chain(["Y", "false", "keep", "fire", "bone broth"]) {
        for header in ["extra", ""] {
            let monsters = widened(3, [header, "ask Kim", cell]);
            assert_unread("monsters.csv", &monsters, "looks like data, but is not read");
        }
    }
    for cell in ["", "rat.png", "3 more than before", "2027-01-02", "v2", "a bone or two"] {
        assert_clean("monsters.csv", widened(3, ["chance", "", cell]));
    }
    assert_unread("stages.csv", &widened(5, ["exp", "5", "12"]), "\"exp\" looks like data");
    assert_unread("dungeons.csv", &widened(4, ["order", "1", "2"]), "\"order\" looks like data");
}

#[test]
fn it_is_an_error_where_a_default_would_stand_in() {
    for (table, from, to, lack) in [
        ("stages", "xp", "exp", "xp"),
        ("levels", "health", "HP", "health"),
        ("events", "gold_percent", "gold", "gold_percent, drops_percent"),
        ("drops", "max", "most", "max"),
        ("dungeons", "after", "needs", "after"),
    ] {
        let (name, text) = GROWN.iter().find(|file| file.0.starts_with(table)).unwrap();
        let baked = |to: &str| bake_grown(&[(name, &text.replace(from, to))]);
        let error = baked(to).unwrap_err();
        let cause = format!("\"{to}\" looks like data, but is not read, and {table} lacks {lack};");
        assert!(error.contains(&cause), "{error}");
        assert!(baked(&format!("_{to}")).is_ok());
    }
    let error = bake("dungeons.csv", widened(4, ["optional", "0", "1"])).unwrap_err();
    assert!(error.contains("dungeons lacks side, after"), "{error}");
    let whole = GROWN[6].1.replace("health\n", "health,total\n").replace("0\n", "0,9\n");
    assert_eq!(bake_grown(&[("levels.csv", &whole)]).unwrap().warnings.len(), 1);
}

#[test]
fn chances_that_became_dates_or_failed_formulas_are_data_too() {
    for cell in ["2027-01-05", "5-Jan", "#REF!"] {
        let drops = format!("monster,item,prob\nrat,bone,{cell}");
        assert!(bake_grown(&[("drops.csv", &drops)]).unwrap_err().contains("lacks chance"));
    }
}

#[test]
fn a_few_words_repeated_in_drops_may_be_its_rolls() {
    let drops = |more: &str, [first, second]: [&str; 2]| {
        let rows = format!("rat,bone,5%,{first}\nrat,broth,5%,{second}");
        bake_grown(&[("drops.csv", &format!("monster,item,chance,group{more}\n{rows}"))])
    };
    assert!(drops("", ["main", "main"]).unwrap_err().contains("\"group\" looks like data"));
    for (more, cells) in
        [(",roll", ["main"; 2]), ("", ["main", "rare"]), ("", ["ask Kim first"; 2])]
    {
        assert_eq!(drops(more, cells).unwrap().warnings, [""; 0]);
    }
}

#[test]
fn text_beside_a_missing_name_is_not_passed_over_in_silence() {
    let warnings = bake("items.csv", SMALL[1].1.replace("name", "title")).unwrap().warnings;
    assert!(warnings[0].contains("\"title\" is not read, and without a name"), "{warnings:?}");
}

#[test]
fn an_unknown_file_is_a_note_unless_it_holds_a_missing_table() {
    for text in [
        "idea,owner\nmore bones,Kim",
        "id,name\nbone,Os",
        "monster,item\ndragon,hoard",
        "id,width,height\nlogo,64,64",
        "key,value\nhit_ms,5",
        "\"unclosed",
    ] {
        assert_unread("ideas.csv", text, "ideas.csv: not read, as the tables are");
    }
    assert_unread("loot.xlsx", "", "loot.xlsx: not read");
    for (text, table) in
        [("Monster\tItem\nrat\tgem", "drops"), ("Curve\n\nlevel,xp_to_next\n1,10", "levels")]
    {
        let start = format!("other.txt: not read, though it looks like the missing {table} table");
        assert_one_error(bake("other.txt", text), &start);
    }
}
