//! Sums and products of amounts. Each is exact until it is rounded, once.

use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul, MulAssign, Sub, SubAssign};

use super::decimal::Decimal;
use super::digits::{Rounding, ten_to};
use super::word::Amount;
use crate::limits::MAX_AMOUNT;

impl Amount {
    /// This times a factor, such as a [power](Decimal::pow).
    #[must_use]
    pub fn scale(self, factor: Decimal, rounding: Rounding) -> Self {
        self.times(factor.split(), rounding)
    }

    /// So many hundredths of this: 150 adds a half.
    #[must_use]
    pub fn percent(self, percent: u32, rounding: Rounding) -> Self {
        self.times((percent.into(), -2), rounding)
    }

    fn times(self, (factor, factor_places): (u64, i32), rounding: Rounding) -> Self {
        let (digits, places) = self.split();
        Self::rounded(u128::from(digits) * u128::from(factor), places + factor_places, rounding)
    }
}

/// The digits of both in one unit, and that unit's power of ten.
fn aligned(larger: Amount, smaller: Amount) -> (u128, u128, i32) {
    let ((high, high_places), (low, low_places)) = (larger.split(), smaller.split());
    // From 20 places down, the smaller is below every digit that is kept. It then matters only
    // whether it is 0, so it may as well stand there.
    let gap = (high_places - low_places).min(20);
    (u128::from(high) * ten_to(gap as u32), low.into(), high_places - gap)
}

impl Add for Amount {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.word() + other.word() {
            exact @ ..=MAX_AMOUNT => Self::of_word(exact),
            _ => large_sum(self, other),
        }
    }
}

fn large_sum(one: Amount, other: Amount) -> Amount {
    let (high, low, places) = aligned(one.max(other), one.min(other));
    Amount::rounded(high + low, places, Rounding::Down)
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let (high, low, places) = aligned(self, other.min(self));
        Self::rounded(high - low, places, Rounding::Down)
    }
}

impl Mul for Amount {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.times(other.split(), Rounding::Down)
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign for Amount {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
