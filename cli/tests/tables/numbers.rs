use sortie_core::content::Content;

use crate::bake;

/// The gold that `text` gives beside an `atk` written so, and how many warnings; or the error.
fn gold(separator: &str, atk: &str, text: &str) -> Result<(u64, usize), String> {
    let rows = "dungeon|monster|hp|atk|gold\nkeep|imp|1|1|1\ncave|rat|1|\"ATK\"|\"GOLD\"\n";
    let rows = rows.replace('|', separator).replace("ATK", atk).replace("GOLD", text);
    let baked = bake("stages.csv", rows)?;
    Ok((Content::open(&baked.pack).unwrap().stage(0).unwrap().gold.word(), baked.warnings.len()))
}

#[test]
fn unmistakable_numbers_are_read_exactly() {
    for (number, texts) in [
        (
            1300,
            &["1300.0", "1300,00", "+1300", "01300", "1 300", "1\u{202f}300", "1'300", "1_300"][..],
        ),
        (1300, &["1,300.00", "1.300,00", "1.3E+03", "1,3e3", "13000e-1", "１３００", "'1300"]),
        (1300, &["1300.0000000000002", "1299.9999999999998", "1.300000E+03"]),
        (1_300_000, &["1,300,000", "1.300.000", "13,00,000"]),
        (0, &["0", "-0", "0.000", "0E+00"]),
        (10_000_000_000, &["1E+10"]),
        (9_007_199_254_740_991, &["9007199254740991", "9007199254740991.0"]),
    ] {
        for (text, separator) in texts.iter().flat_map(|text| [",", ";", "\t"].map(|s| (text, s))) {
            assert_eq!(gold(separator, "1", text), Ok((number, 0)), "{text} with {separator:?}");
        }
    }
}

#[test]
fn one_mark_before_three_digits_is_read_as_the_file_shows() {
    assert_eq!(gold(",", "1", "1,300"), Ok((1300, 0)));
    assert_eq!(gold("\t", "1", "1,300"), Ok((1300, 0)));
    assert_eq!(gold(";", "1", "1,300"), Ok((1300, 1)));
    assert_eq!(gold(";", "1.0", "1,300"), Ok((1300, 0)));
    assert_eq!(gold(";", "1,0", "1.300"), Ok((1300, 0)));
    assert_eq!(gold(";", "1,0", "2,000"), Ok((2, 0)));
    assert_eq!(gold(",", "1.0", "2.000"), Ok((2, 0)));
    assert!(gold(";", "1,0", "1,300").unwrap_err().contains("\"1,300\" has a fraction"));
    for separator in [",", ";"] {
        assert!(gold(separator, "1", "1.300").unwrap_err().contains("may mean 1300 or 1.3;"));
        assert!(gold(separator, "1", "2.000").unwrap_err().contains("may mean 2000 or 2;"));
    }
}

#[test]
fn scientific_notation_that_may_hide_digits_is_not_taken_in_silence() {
    assert_eq!(gold(",", "1", "1.23E+05"), Ok((123_000, 1)));
    assert!(gold(",", "1", "1.23457E+11").unwrap_err().contains("looks rounded"));
}

#[test]
fn other_text_is_refused_with_its_cause() {
    for (cause, texts) in [
        (
            "has a fraction",
            &["12.5", "1,5", "1e-1", "0.300", "1300.0001", "9007199254740990.5"][..],
        ),
        ("is negative", &["-1", "−1,300"]),
        ("is out of range", &["1.000000000001e1000000", "1e1000001", "1e2000000000"]),
        (
            "is not a number",
            &["1,30,0", "1 3", "1.2.3", "0x10", "12k", "NaN", "inf", "-", "e3", "3-Mar"],
        ),
        ("has a percent sign", &["50%"]),
        ("is a formula's error; mend the formula", &["#REF!", "Err:502"]),
    ] {
        for text in texts {
            let allowed = "allowed: a whole number from 0 to 1e1000000";
            let error =
                format!("stages.csv, row 3, column E (gold): \"{text}\" {cause}; {allowed}");
            assert_eq!(gold(",", "1", text), Err(error));
        }
    }
}
