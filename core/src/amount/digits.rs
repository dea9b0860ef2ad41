//! Counting decimal digits, and dropping them.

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
pub(super) fn ten_to(power: u32) -> u128 {
    POWERS_OF_TEN.get(power as usize).copied().unwrap_or(u128::MAX)
}

/// How many digits it has. 0 has none.
pub(super) fn length(number: u128) -> i32 {
    // 1233 / 4096 is log10(2), so this is right or one short.
    let least = ((u128::BITS - number.leading_zeros()) * 1233) >> 12;
    least as i32 + i32::from(number >= ten_to(least))
}

/// `number × 10^places` as a whole number. The caller sees to it that this fits, and that `number`
/// is under 10^38.
pub(super) fn shifted(number: u128, places: i32, rounding: Rounding) -> u64 {
    let unit = ten_to(places.unsigned_abs());
    if places >= 0 {
        return (number * unit) as u64;
    }
    let kept = wide_quotient(number, unit).unwrap_or(0);
    let dropped = number - kept * unit;
    let goes_up = match rounding {
        Rounding::Down => false,
        Rounding::Up => dropped > 0,
        Rounding::Nearest => dropped >= unit / 2,
    };
    kept as u64 + u64::from(goes_up)
}
