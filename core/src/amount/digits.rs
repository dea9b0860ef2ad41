//! Counting decimal digits, and dropping them.

use super::divisor::Divisor;
use crate::wide::wide_quotient;

crate::coded_enum! {
    /// Which way a number goes when digits are dropped.
    pub enum Rounding {
        Down = 0, "down", "Never more than the exact number: for what a player has.";
        Up = 1, "up", "Never less than the exact number: for a price.";
        Nearest = 2, "nearest", "To the nearer, and a half goes up.";
    }
}

#[expect(clippy::indexing_slicing, reason = "the compiler evaluates it")]
static POWERS_OF_TEN: [u128; 39] = {
    let (mut powers, mut at) = ([1; 39], 1);
    while at < powers.len() {
        powers[at] = powers[at - 1] * 10;
        at += 1;
    }
    powers
};

/// Past 10^38 it is `u128::MAX`, which is more than twice any number that is divided here.
#[inline]
pub(super) fn ten_to(power: u32) -> u128 {
    POWERS_OF_TEN.get(power as usize).copied().unwrap_or(u128::MAX)
}

/// How many digits it has. 0 has none.
#[inline]
pub(crate) fn length(number: u128) -> i32 {
    // 1233 / 4096 is log10(2), so this is right or one short.
    let least = ((u128::BITS - number.leading_zeros()) * 1233) >> 12;
    least as i32 + i32::from(number >= ten_to(least))
}

/// Nearly every dividend fits 64 bits, where division is one instruction. A divisor of 0 counts as 1.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn quotient_and_rest(dividend: u128, divisor: u128) -> (u128, u128) {
    let divisor = divisor.max(1);
    if (dividend | divisor) >> 64 == 0 {
        let (dividend, divisor) = (dividend as u64, (divisor as u64).max(1));
        return ((dividend / divisor).into(), (dividend % divisor).into());
    }
    let quotient = wide_quotient(dividend, divisor).unwrap_or(0);
    (quotient, dividend - quotient * divisor)
}

/// `number × 10^places` as a whole number. It stops at `u128::MAX`.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn moved(number: u128, places: i32, rounding: Rounding) -> u128 {
    match (places, rounding) {
        (0, _) => number,
        (1.., _) => times_ten_to(number, places.unsigned_abs()),
        (_, Rounding::Down) => over_ten_to(number, places.unsigned_abs()),
        (_, Rounding::Up) if number == 0 => 0,
        (_, Rounding::Up) => over_ten_to(number - 1, places.unsigned_abs()) + 1,
        (_, Rounding::Nearest) => {
            let half = ten_to(places.unsigned_abs()) / 2;
            number.checked_sub(half).map_or(0, |past| over_ten_to(past, places.unsigned_abs()) + 1)
        }
    }
}

#[inline]
fn times_ten_to(number: u128, power: u32) -> u128 {
    match u64::try_from(number) {
        Ok(number) if power <= 19 => u128::from(number) * u128::from(ten_to(power) as u64),
        _ => number.saturating_mul(ten_to(power)),
    }
}

fn over_ten_to(number: u128, power: u32) -> u128 {
    match (Divisor::ten_to(power), u64::try_from(number)) {
        (Some(_), Ok(number)) => (number / (ten_to(power) as u64).max(1)).into(),
        (Some(divisor), Err(_)) => divisor.divide_any(number).0,
        (None, _) => {
            let coarse = Divisor::TEN_TO_19.divide_any(number).0;
            Divisor::ten_to(power - 19).map_or(0, |divisor| divisor.divide_any(coarse).0)
        }
    }
}

/// The same, where the caller sees to it that this fits, and that `number` is under 10^38.
#[inline]
pub(super) fn shifted(number: u128, places: i32, rounding: Rounding) -> u64 {
    moved(number, places, rounding) as u64
}

#[test]
fn wide_numbers_are_divided_whole() {
    assert_eq!(quotient_and_rest(7 << 64, 2 << 64), (3, 1 << 64));
    assert_eq!(quotient_and_rest((1 << 64) + 9, (1 << 64) + 2), (1, 7));
}
