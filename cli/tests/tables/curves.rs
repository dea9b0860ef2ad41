//! The table of curves, and its decimals.

use sortie::tables::Baked;
use sortie_core::content::Content;
use sortie_core::limits::MAX_CURVE_ROWS;

use crate::workbooks::bake_sheet;
use crate::{assert_one_error, bake};

const HEADER: &str = "id,from,start,step,factor,every";

fn curves(rows: &str) -> Result<Baked, String> {
    bake("curves.csv", format!("{HEADER}\n{rows}"))
}

fn at(baked: &Baked, n: u32) -> String {
    Content::open(&baked.pack).unwrap().curve("hp").unwrap().at(n).unwrap().to_string()
}

#[test]
fn a_decimal_is_read_as_it_was_meant() {
    for (typed, meant) in [
        ("0", "0"),
        (".5", "0.5"),
        ("\"0,5\"", "0.5"),
        ("１.５", "1.5"),
        ("\"1,300.25\"", "1300.25"),
        ("1.145", "1.145"),
        ("2.5E+20", "2.5e20"),
        ("1.25e30", "1.25e30"),
        ("1e400", "1e400"),
        ("1E-07", "1e-7"),
        ("1.5499999999999998", "1.55"),
        ("1.0999999999999998E+22", "1.1e22"),
        ("9007199254740991", "9007199254740991"),
        ("6.66666666666666667e-1", "0.666666666666666667"),
        ("0.666666666666666666666666", "0.6666666666666666667"),
        ("99999999999999999999999", "1e23"),
    ] {
        let baked = curves(&format!("hp,1,{typed},,,")).unwrap();
        assert_eq!((&*at(&baked, 1), &baked.warnings[..]), (meant, &[][..]), "{typed}");
    }
    let shortened = curves("hp,1,1.23457E+20,,,").unwrap().warnings;
    assert!(shortened.len() == 1 && shortened[0].contains("may hide digits"), "{shortened:?}");
}

#[test]
fn every_form_gives_one_pack() {
    let clean = curves("gold,1,2,,,\nhp,1,1,,1.145,\nhp,20,,2.5,,7").unwrap().pack;
    for text in [
        "every,factor,step,start,from,id\n7,1,2.50,,20,hp\n1,1.1450,0,1.0,1,hp\n,,,2,1,gold",
        "Id;From;Start;Step;Factor;Every\nhp;1;1;;1,145;\ngold;1;2;;;\nhp;20;;2,5;;7",
    ] {
        let baked = bake("curves.csv", text).unwrap();
        assert!(baked.pack == clean && baked.warnings.is_empty(), "{text}");
    }
    // Nothing else shows the decimal mark, but no factor has thousands.
    assert_eq!(at(&bake("curves.csv", "id;from;start;factor\nhp;1;1;1,145").unwrap(), 2), "1.145");
    assert_one_error(
        bake("curves.csv", "id;from;start;factor\nhp;1;1;1,000"),
        "curves.csv, row 2, column D (factor): \"1,000\" may mean 1000 or 1",
    );
}

#[test]
fn a_workbook_gives_the_values_of_its_csv() {
    let book = bake_sheet("curves", &["id", "from", "start", "step", "factor"], |sheet| {
        sheet.write(1, 0, "hp")?.write_row(1, 1, [1.0, 1.1 * 1e22, 0.1 + 0.2, 1.145])?;
        sheet.write(2, 0, "hp")?.write(2, 1, 9)?.write(2, 2, "1e400")?.write(2, 3, 2.5e300)?;
        Ok(())
    });
    let text = "id,from,start,step,factor\nhp,1,1.1E+22,0.3,1.145\nhp,9,1e400,2.5E+300,";
    let values = |baked: Baked| [1, 2, 9, 10].map(|n| at(&baked, n));
    assert_eq!(values(book.unwrap()), values(bake("curves.csv", text).unwrap()));
}

#[test]
fn each_mistake_is_one_message() {
    let decimals = "allowed: 0, or a number from 1e-1000000 to 1e1000000";
    let factors = "allowed: a number from 1 to 1000";
    for (rows, place, words) in [
        (
            "hp,2,1,,,",
            "2, column B",
            "\"2\" is the least from of the curve \"hp\"; allowed: a curve whose first row is from 1",
        ),
        ("hp,5,1,,,\nhp,1,,1,,", "3, column C", "the curve \"hp\" has no start at 1"),
        ("hp,1,1,,,\nhp,5,,,,\nhp,5,2,,,", "4, column A", "\"hp\", \"5\" is a duplicate of row 3"),
        ("hp,1,1,,,\nhp,1,,,2,", "3, column A", "is a duplicate of row 2"),
        ("1.5,1,1,,,", "2, column A", "\"1.5\" reads as a number"),
        ("\"1,5\",1,1,,,", "2, column A", "\"1,5\" reads as a number"),
        ("1e99999999999,1,1,,,", "2, column A", "reads as a number"),
        ("hp,1,1,,,\n,5,,,2,", "3, column A", "allowed: an id of 1 to 32 bytes"),
        ("hp,0,1,,,\nhp,5,,,,", "2, column B", "allowed: a whole number from 1 to 2147483647"),
        ("hp,one,1,,,\nhp,5,,,,", "2, column B", "is not a number"),
        ("hp,1,1,,,\nhp,2147483648,,,,", "3, column B", "is out of range"),
        ("hp,1,1.000000000001e1000000,,,", "2, column C", decimals),
        ("hp,1,9e-1000001,,,", "2, column C", decimals),
        ("hp,1,1e-2000000000,,,", "2, column C", decimals),
        ("hp,1,1.23457E+11,,,", "2, column C", "looks rounded by a spreadsheet"),
        ("hp,1,5K,,,", "2, column C", "is not a number"),
        ("hp,1,1,-0.5,,", "2, column D", "is negative"),
        ("hp,1,1,,0.9999,", "2, column E", factors),
        ("hp,1,1,,0,", "2, column E", factors),
        ("hp,1,1,,1000.0001,", "2, column E", factors),
        ("hp,1,1,,15%,", "2, column E", "has a percent sign"),
        ("hp,1,1,,,0", "2, column F", "allowed: a whole number from 1 to 1000000"),
        ("hp,1,1,,,1000001", "2, column F", "allowed: a whole number from 1 to 1000000"),
    ] {
        let error = curves(rows).expect_err(rows);
        assert!(error.contains(words), "{error}");
        assert_one_error(Err(error), &format!("curves.csv, row {place}"));
    }
    assert!(curves("e1,1,1e1000000,,1000,1000000\n1-2,1,0,,,\n1-2,2147483647,,,,").is_ok());
    assert_one_error(
        bake("curves.csv", "id,from,start,growth\nhp,1,1,1.15"),
        "curves.csv, row 1, column D: \"growth\" looks like data, but is not read, and curves lacks",
    );
}

#[test]
fn one_row_too_many_is_named() {
    let rows: String = (1..=MAX_CURVE_ROWS + 1).map(|from| format!("hp,{from},1,,,\n")).collect();
    assert_one_error(
        curves(&rows),
        "curves.csv, row 65538, column A (id): too many rows from \"hp\" on: curves has 65537; allowed: at most 65536",
    );
}
