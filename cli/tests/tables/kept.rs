//! Tables as they are really kept: with units, lists, markers, merges and formulas.

use std::io::Cursor;

use rust_xlsxwriter::{Format, Formula, Worksheet, XlsxError};
use sortie::tables::Baked;
use sortie_core::content::Content;
use zip::write::SimpleFileOptions;

use crate::workbooks::{bake_sheet, bake_workbook};
use crate::{SMALL, assert_clean, assert_one_error, bake, bake_grown, bake_without};

fn food(cells: &str) -> String {
    format!("item,effect,amount,duration_ms\nbroth,{cells}\n")
}

#[test]
fn an_amount_is_a_percent_unless_it_counts_drops() {
    assert_clean("foods.csv", food("Warrior ATK,150 %,60000"));
    assert_one_error(
        bake("foods.csv", food("loot_bonus,2%,60000")),
        "foods.csv, row 2, column C (amount): \"2%\" has a percent sign",
    );
    assert_one_error(bake("foods.csv", food("heal,50,5%")), "foods.csv, row 2, column D");
}

#[test]
fn milliseconds_may_be_a_span_in_columns_and_rules() {
    for span in ["1m", "60s", "1 min", "0.5m 30S", "60000ms", "1 Minute", "6E4"] {
        assert_clean("foods.csv", food(&format!("warrior_atk,150,{span}")));
    }
    let pack = bake("rules.csv", "key,value\nOffline Cap (ms),1d 12h\nhit_ms,1.5s").unwrap().pack;
    let rules = *Content::open(&pack).unwrap().rules();
    assert_eq!((rules.offline_cap_ms, rules.hit_ms), (129_600_000, 1500));
}

#[test]
fn a_span_in_doubt_or_out_of_place_is_an_error() {
    for (span, cause) in [
        ("3 fortnights", "has an unknown unit"),
        ("30M", "may mean minutes, months or millions"),
        ("1h 30", "is not a number, or a span"),
        ("1500us", "has a fraction of a millisecond"),
        ("11y", "is out of range"),
    ] {
        assert_one_error(
            bake("foods.csv", food(&format!("heal,50,{span}"))),
            &format!("foods.csv, row 2, column D (duration_ms): \"{span}\" {cause}"),
        );
    }
    assert_one_error(bake("foods.csv", food("heal,5m,0")), "foods.csv, row 2, column C");
    assert_one_error(bake("rules.csv", "key,value\nmax_level,1m"), "rules.csv, row 2, column B");
    assert_one_error(
        bake("foods.csv", format!("bone,heal,50%,1m\n{}", SMALL[2].1)),
        "foods.csv, row 1: a row of data is above the header",
    );
}

#[test]
fn a_list_may_have_marks_between_its_ids_and_an_id_may_hold_one() {
    for list in ["bone,broth", "bone , broth,", "bone; broth", "bone|broth", "bone、broth"] {
        assert_clean("monsters.csv", SMALL[3].1.replace("bone broth", &format!("\"{list}\"")));
    }
    let items = format!("{}\"bone,broth\",Both\n", SMALL[1].1);
    let monsters = SMALL[3].1.replace("bone broth", "\"bone,broth, bone bone,broth\"");
    let files = [("items.csv", items.as_bytes()), ("monsters.csv", monsters.as_bytes())];
    let pack = bake_without(&[], &files).unwrap().pack;
    let imp = Content::open(&pack).unwrap().monster("imp").unwrap();
    assert_eq!(imp.loot(), ["bone,broth", "bone", "bone,broth"]);

    let unquoted = "id,name,element,loot,notes\nrat,Rat,,bone,\nimp,Imp,fire,bone, broth,";
    assert!(bake("monsters.csv", unquoted).unwrap().warnings[0].contains("if \"broth\" belongs"));
    let former = bake("items.csv", "id,name,formerly\nbone,Bone,\"rib,shin\"\nbroth,Broth,");
    assert!(former.unwrap().warnings[0].contains("\"rib,shin\" is read as one id"));
}

#[test]
fn the_mark_in_a_chance_never_makes_a_thousand_one() {
    let drops =
        |cells| bake_grown(&[("drops.csv", &format!("monster;item;chance;min\nrat;bone;{cells}"))]);
    for cells in ["0,35;1.000", "0.35;1,000"] {
        assert_eq!(drops(cells).unwrap().pack, drops("35%;1000").unwrap().pack);
    }
    for cells in ["0.35;1.000", "0,35;1,000"] {
        assert!(drops(cells).unwrap_err().contains("may mean 1000 or 1;"));
    }
}

#[test]
fn lubans_marked_rows_are_passed_over_wherever_they_are() {
    let rows = ",bone,뼈\n##,old,Retired\n##x,id,name\n,broth,\"Broth, hot\"";
    for header in ["##var,id,name\n##var,a,b", "##comment,id,name\n##var,id,name", "##,id,name"] {
        assert_clean("items.csv", format!("{header}\n##type,string,string\n{rows}"));
    }
    assert_clean("items.csv", SMALL[1].1.replace("name\n", "name\n##type,string\n## Loot,old\n"));
    // Without that layout, these are an id and a note.
    let pack = bake("items.csv", format!("{}##1,First", SMALL[1].1)).unwrap().pack;
    assert!(Content::open(&pack).unwrap().item("##1").is_some());
    assert_clean("items.csv", "note,id,name\n## rare,bone,뼈\n,broth,\"Broth, hot\"");
}

/// The grown game's levels with a column of notes, after `edit`.
fn levels(edit: impl FnOnce(&mut Worksheet) -> Result<(), XlsxError>) -> Result<Baked, String> {
    bake_sheet("levels", &["level", "xp_to_next", "atk", "health", "notes"], |sheet| {
        edit(sheet.write_row_matrix(1, 0, [[1, 10, 5, 100], [2, 25, 8, 120], [3, 0, 8, 150]])?)
    })
}

#[track_caller]
fn assert_levels_kept(result: Result<Baked, String>) {
    let baked = result.unwrap();
    assert_eq!((baked.pack, baked.warnings), (levels(|_| Ok(())).unwrap().pack, vec![]));
}

#[test]
fn a_formulas_stand_in_is_never_a_result() {
    let formula = |result: &str| Formula::new("=A2*5").set_result(result);
    for stand_in in ["0", ""] {
        assert_one_error(
            levels(|sheet| sheet.write(3, 1, formula(stand_in)).map(drop)),
            "book.xlsx, sheet levels, row 4, column B (xp_to_next): \"=…\" is a formula with no saved",
        );
    }
    assert_levels_kept(levels(|sheet| sheet.write(1, 4, formula("0")).map(drop)));
    assert_levels_kept(levels(|sheet| sheet.write(1, 2, formula("5")).map(drop)));
    let mixed =
        levels(|sheet| sheet.write(1, 2, formula("5"))?.write(3, 1, formula("0")).map(drop));
    assert!(mixed.unwrap().warnings[0].contains("row 4, column B (xp_to_next): the formula's 0"));
}

#[test]
fn a_formulas_fraction_suggests_round() {
    assert_one_error(
        levels(|sheet| sheet.write(1, 2, Formula::new("=11/2").set_result("5.5")).map(drop)),
        "book.xlsx, sheet levels, row 2, column C (atk): \"5.5\" has a fraction (put its formula in ROUND(…, 0))",
    );
    let typed = |xp| bake_grown(&[("levels.csv", &format!("level,xp_to_next\n1,{xp}\n2,0"))]);
    assert!(typed("33.3333333").unwrap_err().contains("ROUND"));
    assert!(!typed("33.5").unwrap_err().contains("ROUND"));
}

#[test]
fn a_merge_hides_what_lies_under_it_and_may_not_cover_a_column() {
    let plain = Format::new();
    assert_one_error(
        levels(|sheet| sheet.merge_range(1, 2, 1, 3, "5", &plain).map(drop)),
        "book.xlsx, sheet levels, row 2, column D (health): C2:D2 is merged across columns",
    );
    assert_levels_kept(levels(|sheet| {
        sheet.merge_range(2, 2, 3, 2, "8", &plain)?.write(3, 2, 999)?;
        sheet.merge_range(3, 1, 4, 1, "", &plain)?.write(4, 1, 999)?;
        sheet.merge_range(1, 3, 1, 5, "100", &plain)?.merge_range(2, 4, 2, 6, "a note", &plain)?;
        sheet.merge_range(6, 0, 6, 3, "Endgame", &plain)?.write(6, 1, 999).map(drop)
    }));
}

#[test]
fn a_binary_workbook_is_refused_by_name() {
    let mut book = zip::ZipWriter::new(Cursor::new(Vec::new()));
    book.start_file("xl/workbook.bin", SimpleFileOptions::default()).unwrap();
    assert_one_error(
        bake_workbook(&book.finish().unwrap().into_inner()),
        "book.xlsx: this is a binary workbook (.xlsb); save it as .xlsx",
    );
}
