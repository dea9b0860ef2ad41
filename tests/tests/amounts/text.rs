//! Parsing and printing.

use num_bigint::BigUint;
use sortie_core::amount::{AmountError, Notation, Rounding, Style};
use sortie_core::{Amount, Coded};
use sortie_tests::{for_seeds, golden};

use crate::exact::*;

/// Reads any notation back. The units of groups are letters, from A for 10^4.
fn meaning(text: &str, notation: Notation) -> Exact {
    let term = |text: &str| {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let places = match (notation, unit.as_bytes()) {
            (_, []) => 0,
            (Notation::Suffix, [_]) => 3 * (1 + "KMBT".find(unit).unwrap() as i64),
            (Notation::Suffix, letters) => {
                let shorter: i64 = (2..letters.len() as u32).map(|it| 26i64.pow(it)).sum();
                let rank = letters.iter().fold(0, |rank, it| rank * 26 + i64::from(it - b'a'));
                3 * (5 + shorter + rank)
            }
            (_, [b'e', ..]) => unit[1..].parse().unwrap(),
            (_, letter) => 4 * i64::from(letter[0] - b'A' + 1),
        };
        let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
        assert!(whole == "0" || !whole.starts_with('0'), "{text}");
        let most = [16, 3, if unit.is_empty() { 3 } else { 1 }, 4][notation.code() as usize];
        assert!(whole.len() <= most, "{text}");
        let digits: BigUint = [whole, decimals].concat().parse().unwrap();
        Exact::new(digits, places - decimals.len() as i64)
    };
    let sum = |sum: Exact, term: Exact| {
        let (sum, term, places) = sum.beside(&term);
        Exact::new(sum + term, places)
    };
    text.split(' ').map(term).reduce(sum).unwrap()
}

#[test]
fn an_amount_printed_in_full_parses_to_itself() {
    for_seeds(10_000, |dice| {
        let any = Amount::from_word(dice.within(0..=Amount::MAX.word())).unwrap();
        for amount in [pair(dice)[0], any] {
            assert_eq!(Amount::parse(&amount.to_string(), dice.pick(&ROUNDINGS)), Ok(amount));
        }
    });
}

#[test]
fn what_is_printed_is_the_amount_rounded_once() {
    for_seeds(20_000, |dice| {
        let ([amount, _], rounding) = (pair(dice), dice.pick(&ROUNDINGS));
        let (notation, digits) = (dice.pick(&Notation::ALL[1..]), dice.within(1..=16) as i64);
        let style = Style::new(notation).digits(digits as u32).rounding(rounding);
        let text = amount.print(style.units("A,B,C,D,E,F,G")).unwrap().to_string();
        assert!(notation == Notation::Groups || text.len() < 32);

        let exact = Exact::of(amount);
        let mut places = if amount < 1000 { 0 } else { exact.exponent() + 1 - digits };
        if notation == Notation::Groups && !text.contains('e') {
            places -= places.rem_euclid(4);
        }
        let wanted = Exact::new(exact.in_units(places, rounding), places);
        let (shown, wanted, _) = meaning(&text, notation).beside(&wanted);
        assert_eq!(shown, wanted, "{amount} as {text}");
    });
}

#[test]
fn any_spelling_parses_to_the_exact_number_rounded_once() {
    for_seeds(10_000, |dice| {
        let alphabet = dice.pick(&["0123456789", "09", "00000000000000000001", "05", "49"]);
        let length = dice.within(1..=60) as usize;
        let digits: String = (0..length).map(|_| dice.pick(alphabet.as_bytes()) as char).collect();
        let (whole, fraction) = digits.split_at(dice.below(length + 1));
        let exponent = dice.pick(&[-20, 0, 20, 999_960]) + dice.within(0..=40) as i64;
        let text = format!("{whole}.{fraction}{}{exponent:+}", dice.pick(&["e", "E"]));

        let exact =
            Exact::new(digits.parse::<BigUint>().unwrap(), exponent - fraction.len() as i64);
        let rounding = dice.pick(&ROUNDINGS);
        let wanted = if exact.places < 0 && &exact.digits % ten_to(-exact.places) > BigUint::ZERO {
            Err(AmountError::NotWhole)
        } else if exponent > 999 && exact.in_units(1_000_000, Rounding::Up) > 1u8.into() {
            Err(AmountError::TooLarge)
        } else {
            Ok(exact.stored(rounding))
        };
        assert_eq!(Amount::parse(&text, rounding), wanted, "{text}");
    });
}

#[test]
fn the_hosts_cases_parse_and_print_alike_from_rust() {
    let mut checked = 0;
    for line in String::from_utf8(golden::read("amounts.txt")).unwrap().lines() {
        let way = |name| Rounding::from_name(name).unwrap();
        let found = match line.split('|').collect::<Vec<_>>()[..] {
            ["parse", text, rounding, _] => {
                Amount::parse(text, way(rounding)).map(|amount| amount.word().to_string())
            }
            ["print", text, notation, digits, rounding, units, _] => {
                let style = Style::new(Notation::from_name(notation).unwrap());
                let style =
                    if digits == "0" { style } else { style.digits(digits.parse().unwrap()) };
                amount(text)
                    .print(style.rounding(way(rounding)).units(units))
                    .map(|it| it.to_string())
            }
            _ => continue,
        };
        let found = found.unwrap_or_else(|error| error.name().into());
        assert_eq!(found, line.rsplit('|').next().unwrap(), "{line}");
        checked += 1;
    }
    assert!(checked > 60);
}

#[test]
fn text_lines_up_in_a_column() {
    assert_eq!(
        format!("{0:7}|{0:<7}|{0:*^8}|{0:2}", amount("1e40")),
        "   1e40|1e40   |**1e40**|1e40"
    );
}

#[test]
fn json_has_a_number_while_that_is_exact_and_then_text() {
    let amounts = ["7", "9007199254740991", "9007199254741000"].map(amount);
    assert_eq!(
        serde_json::to_string(&amounts).unwrap(),
        r#"[7,9007199254740991,"9.007199254741e15"]"#
    );
    assert_eq!(format!("{amounts:?}"), "[7, 9007199254740991, 9.007199254741e15]");
}
