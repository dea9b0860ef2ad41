//! The working decimal, and its power.

use sortie_core::Amount;
use sortie_core::amount::{Decimal, Notation, Rounding, Style};
use sortie_tests::for_seeds;

use crate::exact::*;

fn decimal(exact: &Exact) -> Decimal {
    Decimal::new((&exact.digits).try_into().unwrap(), exact.places as i32)
}

#[test]
fn a_product_is_the_nearest_of_19_digits() {
    let check = |left: u64, right: u64| {
        let [left, right] = [left, right].map(|digits| Exact::new(digits, -7));
        let product = left.times(&right).to_digits(19, Rounding::Nearest);
        assert_eq!(decimal(&left) * decimal(&right), decimal(&product));
    };
    for_seeds(5000, |dice| {
        let (left, most) = (dice.within(10u64.pow(18) + 1..=10u64.pow(19)), 10u64.pow(19));
        check(left, dice.up_to(most));
        // Next to 10^37, where rounding may add a digit.
        check(left, (10u128.pow(37) / u128::from(left)) as u64 + dice.within(0..=1));
    });
    check(10u64.pow(19) - 1, 10u64.pow(19) - 1);
    check(10u64.pow(18) + 1, 15);
    assert_eq!(Decimal::new(u64::MAX, 0), Decimal::new(1_844_674_407_370_955_162, 1));
}

#[test]
fn a_sum_is_the_nearest_of_19_digits_and_order_is_by_size() {
    for_seeds(5000, |dice| {
        let [left, right] = [(); 2].map(|()| {
            let any = dice.up_to(10u64.pow(19) - 1);
            let digits = dice.pick(&[any, any, any, 0, 5, 10u64.pow(19) - 1]);
            Exact::new(digits, dice.within(0..=44) as i64 - 22)
        });
        let sum = left.plus(&right).to_digits(19, Rounding::Nearest);
        assert_eq!(decimal(&left) + decimal(&right), decimal(&sum));
        let (one, other, _) = left.beside(&right);
        assert_eq!(decimal(&left).cmp(&decimal(&right)), one.cmp(&other));
        let nearest: f64 = format!("{}e{}", left.digits, left.places).parse().unwrap();
        assert_eq!(
            (decimal(&left).to_f64(), decimal(&left).to_string().parse()),
            (nearest, Ok(nearest))
        );
    });
}

#[test]
fn a_power_is_within_its_bound_of_the_exact_one() {
    for_seeds(300, |dice| {
        let (digits, power) = (1 + dice.up_to(10u64.pow(18)), dice.up_to(1500) as u32);
        let exact = Exact::new(Exact::new(digits, 0).digits.pow(power), 0);
        // The manual's method, in big integers.
        let (mut square, mut found) = (Exact::new(digits, 0), Exact::new(1u8, 0));
        for bit in 0..11 {
            if power >> bit & 1 == 1 {
                found = found.times(&square).to_digits(19, Rounding::Nearest);
            }
            square = square.times(&square).to_digits(19, Rounding::Nearest);
        }
        assert_eq!(Decimal::new(digits, 0).pow(power), decimal(&found));
        let (exact, found, _) = exact.beside(&found);
        let error = (&exact).max(&found) - (&exact).min(&found);
        assert!(error * ten_to(18) <= exact * power);
    });
}

/// Stored games depend on these, to the last digit.
#[test]
fn powers_are_pinned() {
    for (base, power, digits, exponent) in [
        (Decimal::new(115, -2), 8, 30_590_228_625_390_625, -16),
        (Decimal::new(115, -2), 5_079, 1_924_558_674_132_980_586, 290),
        (Decimal::new(115, -2), 6_000, 1_538_303_831_202_432_684, 346),
        (Decimal::new(107, -2), 99_999, 2_230_410_203_916_932_968, 2_920),
        (Decimal::new(155, -2), 139, 2_858_288_392_687_580_180, 8),
        (Decimal::new(77, -1), 453, 3_804_508_012_929_650_959, 383),
        (Decimal::new(2, 0), 64, 1_844_674_407_370_955_162, 1),
        (Decimal::new(999, 0), 999_999, 3_080_778_636_856_120_594, 2_999_544),
        (Decimal::new(1_000_001, -6), 999_999, 2_718_277_751_041_630_061, -18),
        (Decimal::new(5, -1), 100, 7_888_609_052_210_118_056, -49),
    ] {
        assert_eq!(base.pow(power), Decimal::new(digits, exponent), "{base:?} to the {power}");
    }
}

#[test]
fn powers_go_past_a_double() {
    let style = Style::new(Notation::Scientific).digits(6).rounding(Rounding::Nearest);
    for (power, text) in [(5079, "1.92456e308"), (6000, "1.53830e364")] {
        let grown = amount("1").scale(Decimal::new(115, -2).pow(power), Rounding::Down);
        assert_eq!(grown.print(style).unwrap().to_string(), text);
    }
}

#[test]
fn powers_stop_at_either_end() {
    for exponent in [3, 1_000_000_000, i32::MAX] {
        let [huge, tiny] = [exponent, -exponent].map(|it| Decimal::new(7, it).pow(u32::MAX));
        assert_eq!(amount("1").scale(huge, Rounding::Down), Amount::MAX);
        assert_eq!(Amount::MAX.scale(huge, Rounding::Up), Amount::MAX);
        assert_eq!(Amount::ZERO.scale(huge, Rounding::Up), Amount::ZERO);
        assert_eq!(Amount::MAX.scale(tiny, Rounding::Down), Amount::ZERO);
    }
    assert_eq!(Decimal::new(0, 5).pow(0), Decimal::new(1, 0));
    assert_eq!(Decimal::new(0, 5).pow(9), Decimal::new(0, 0));
}

#[test]
fn a_product_half_way_to_another_digit_gains_it() {
    // Exactly 10^37 less half of its 19th digit.
    let product = Decimal::new(11_875, 14) * Decimal::new(8_421_052_631_578_947_368, 0);
    assert_eq!(product, Decimal::new(1, 37));
}

#[test]
fn a_decimal_is_kept_up_to_either_end_and_no_further() {
    let text = |exponent| Decimal::new(2, exponent).to_string();
    assert_eq!(
        [text(-999_999_982), text(-999_999_983), text(i32::MIN)],
        ["2e-999999982", "0", "0"]
    );
    assert_eq!(
        [text(1_000_000_018), text(1_000_000_019)],
        ["2e1000000018", "9.999999999999999999e1000000018"]
    );
}
