//! Doubles, against the standard library's exact parser and printer.

use sortie_core::Amount;
use sortie_core::amount::{AmountError, Decimal, Rounding};
use sortie_tests::for_seeds;

use crate::exact::*;

fn double(exact: &Exact) -> f64 {
    format!("{}e{}", exact.digits, exact.places).parse().unwrap()
}

/// No double has more than 767 digits.
fn exactly(double: f64) -> Exact {
    let text = format!("{double:.800e}").replace('.', "");
    let (digits, exponent) = text.split_once('e').unwrap();
    Exact { digits: digits.parse().unwrap(), places: exponent.parse::<i64>().unwrap() - 800 }
}

#[test]
fn an_amount_becomes_the_nearest_double_and_comes_back() {
    for_seeds(10_000, |dice| {
        let exponent = dice.within(0..=320);
        let amount = around(dice, exponent);
        assert_eq!(amount.to_f64(), double(&Exact::of(amount)), "{amount}");
        if amount.to_f64().is_finite() {
            assert_eq!(Amount::from_f64(amount.to_f64()), Ok(amount));
        }
    });
    // The first is half way between two doubles.
    for text in ["1e23", "1.797693134862e308", "1.797693134863e308", "1e1000000", "0"] {
        assert_eq!(amount(text).to_f64(), text.parse::<f64>().unwrap());
    }
}

#[test]
fn any_double_becomes_the_nearest_amount() {
    for_seeds(3000, |dice| {
        let anywhere = dice.within(0..=2046);
        let field = dice.pick(&[0, 1022, 1030, 1074, 1075, 1076, 2046, anywhere, anywhere]);
        let number = f64::from_bits(field << 52 | dice.up_to((1 << 52) - 1));
        let exact = exactly(number);
        assert_eq!(Amount::from_f64(number), Ok(exact.stored(Rounding::Nearest)), "{number:e}");
        let exponent = dice.within(0..=800) as i64 - 300;
        let moved = exact.times(&Exact::new(1u8, exponent)).stored(Rounding::Nearest);
        assert_eq!(Amount::from_parts(number, exponent), Ok(moved), "{number:e}");
    });
}

#[test]
fn a_mantissa_and_an_exponent_give_the_amount_back() {
    for_seeds(5000, |dice| {
        let [amount, _] = pair(dice);
        let (exact, exponent) = (Exact::of(amount), i64::from(amount.exponent()));
        assert_eq!(exponent, exact.exponent());
        assert_eq!(amount.mantissa(), double(&exact.times(&Exact::new(1u8, -exponent))));
        // From 8, doubles are too far apart for a mantissa of 16 digits.
        let slack = u64::from((8 * 10u64.pow(15)..=MAX_EXACT).contains(&amount.word()));
        let back = Amount::from_parts(amount.mantissa(), exponent).unwrap();
        assert!(back.word().abs_diff(amount.word()) <= slack, "{amount} became {back}");
    });
}

#[test]
fn a_ratio_is_the_nearest_double_or_its_neighbour() {
    for_seeds(5000, |dice| {
        let [part, whole] = pair(dice);
        let (above, below, _) = Exact::of(part).beside(&Exact::of(whole));
        let quotient = || double(&Exact::new(above * ten_to(400) / below, -400));
        let wanted = if whole == Amount::ZERO { 0.0 } else { quotient() };
        let found = part.ratio(whole);
        let is_close = found.to_bits().abs_diff(wanted.to_bits()) <= 1;
        assert!(part >= whole || found < 1.0, "a gauge is full at {part} of {whole}");
        assert!(is_close || wanted < f64::MIN_POSITIVE && found == 0.0, "{part} / {whole}");
    });
}

#[test]
fn a_ratio_stops_where_doubles_do() {
    assert_eq!(Amount::MAX.ratio(Amount::MAX), 1.0);
    assert_eq!(amount("1").ratio(Amount::MAX), 0.0);
    assert_eq!(Amount::MAX.ratio(amount("1")), f64::INFINITY);
    assert_eq!(amount("3").ratio(amount("1e308")), 3e-308);
    for part in ["1", "2"] {
        assert_eq!(amount(part).ratio(amount("1e308")), 0.0);
    }
}

#[test]
fn a_factor_is_what_was_typed() {
    for_seeds(3000, |dice| {
        let (digits, places) = (dice.up_to(10u64.pow(15)), dice.within(0..=580) as i32 - 300);
        let typed = double(&Exact::new(digits, places.into()));
        assert_eq!(Decimal::from_f64(typed), Ok(Decimal::new(digits, places)));
    });
}

#[test]
fn what_is_no_amount_is_refused() {
    use AmountError::*;
    for (number, error) in [(f64::NAN, NotANumber), (f64::INFINITY, NotANumber), (-0.1, Negative)] {
        assert_eq!(Amount::from_f64(number), Err(error));
        assert_eq!(Decimal::from_f64(number), Err(error));
    }
    assert_eq!(Amount::from_f64(-0.0), Ok(Amount::ZERO));
    assert_eq!(Amount::from_parts(1.0, 1_000_000), Ok(Amount::MAX));
    assert_eq!(Amount::from_parts(1.000000000001, 1_000_000), Err(TooLarge));
    assert_eq!(Amount::from_parts(5e-324, i64::MAX), Err(TooLarge));
    assert_eq!(Amount::from_parts(0.0, i64::MAX), Ok(Amount::ZERO));
    assert_eq!(Amount::from_parts(f64::MAX, i64::MIN), Ok(Amount::ZERO));
}
