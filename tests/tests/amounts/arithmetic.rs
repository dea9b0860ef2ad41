//! Sums, products and words.

use sortie_core::Amount;
use sortie_core::amount::{AmountError, Decimal, Rounding};
use sortie_tests::for_seeds;

use crate::exact::*;

#[test]
fn each_result_is_the_exact_one_rounded_once() {
    for_seeds(20_000, |dice| {
        let [left, right] = pair(dice);
        let (exact, other) = (Exact::of(left), Exact::of(right));
        let (first, second, places) = exact.beside(&other);
        assert_eq!(left.cmp(&right), first.cmp(&second));
        assert_eq!(left + right, Exact::new(&first + &second, places).stored(Rounding::Down));
        let rest = &first - (&second).min(&first);
        assert_eq!(left - right, Exact::new(rest, places).stored(Rounding::Down));
        assert_eq!(left * right, exact.times(&other).stored(Rounding::Down));

        let (rounding, percent) = (dice.pick(&ROUNDINGS), dice.up_to(u32::MAX.into()));
        let share = exact.times(&Exact::new(percent, -2));
        assert_eq!(left.percent(percent as u32, rounding), share.stored(rounding));
        let (digits, places) = (dice.up_to(10u64.pow(19)), dice.within(0..=90) as i32 - 70);
        let scaled = exact.times(&Exact::new(digits, places.into()));
        assert_eq!(left.scale(Decimal::new(digits, places), rounding), scaled.stored(rounding));
    });
}

#[test]
fn integers_convert_both_ways() {
    for_seeds(2000, |dice| {
        let number = dice.up_to(u64::MAX);
        let stored = Amount::from(number);
        assert_eq!(stored, Exact::new(number, 0).stored(Rounding::Down));
        let back = i64::try_from(Exact::of(stored).in_units(0, Rounding::Down));
        assert_eq!(i64::try_from(stored), back.map_err(|_| AmountError::PastInteger));
    });
    assert_eq!(amount("9.223372036854e18").try_into(), Ok(9_223_372_036_854_000_000i64));
    for past in [amount("9.223372036855e18"), Amount::MAX] {
        assert_eq!(i64::try_from(past), Err(AmountError::PastInteger));
    }
}

#[test]
fn words_run_on_without_a_gap_and_end_at_the_top() {
    assert_eq!(amount("9007199254740991").word(), MAX_EXACT);
    assert_eq!(amount("9007199254741000").word(), MAX_EXACT + 1);
    assert_eq!(amount("9.999999999999e20").word() + 1, amount("1e21").word());
    assert_eq!(amount("1e1000000"), Amount::MAX);
    assert!(Amount::MAX.word() < 1 << 63);
    assert_eq!(Amount::from_word(Amount::MAX.word() + 1), Err(AmountError::TooLarge));
    assert_eq!(Amount::from_word(u64::MAX), Err(AmountError::Negative));
}

#[test]
fn small_results_are_exact() {
    let mut product = amount("11");
    product *= 3.into();
    assert_eq!(product.word(), 33);
    for power in [8, 15] {
        let mut sum = Amount::from(10u64.pow(power));
        sum += 1.into();
        assert_eq!(sum.word(), 10u64.pow(power) + 1);
    }
    assert_eq!(amount("10").scale(Decimal::new(155, -2), Rounding::Nearest).word(), 16);
}

#[test]
fn a_gain_never_lowers_a_balance() {
    for gain in 1..9 {
        assert_eq!(Amount::MAX_EXACT + gain.into(), Amount::MAX_EXACT);
    }
    assert_eq!(Amount::MAX + 1.into(), Amount::MAX);
}

#[test]
fn a_purse_that_is_all_spent_is_never_below_0() {
    let (purse, price) = (amount("2.99921982538e47"), amount("1e20"));
    let count = purse.scale(Decimal::new(1, -20), Rounding::Down);
    assert_eq!(purse - count * price, Amount::ZERO);
    let mut left = purse;
    left -= (count + amount("1e15")) * price;
    assert_eq!(left, Amount::ZERO);
    // Nothing is free, however small beside the purse.
    assert_eq!((purse - price).word(), purse.word() - 1);
    assert_eq!((Amount::MAX - 1.into()).word(), Amount::MAX.word() - 1);
}

#[test]
fn a_list_adds_up() {
    assert_eq!(["1e20", "2e19", "3e18"].map(amount).into_iter().sum::<Amount>(), amount("1.23e20"));
}
