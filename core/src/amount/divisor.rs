//! Dividing 128 bits by a power of ten with two multiplications, by Möller and Granlund's method.

/// A divisor, shifted until its top bit is set, and its reciprocal.
#[derive(Clone, Copy)]
pub(super) struct Divisor {
    shifted: u64,
    reciprocal: u64,
    shift: u32,
}

#[expect(clippy::indexing_slicing, reason = "the compiler evaluates it")]
static POWERS_OF_TEN: [Divisor; 20] = {
    let (mut powers, mut at) = ([Divisor::TEN_TO_19; 20], 0);
    while at < powers.len() {
        powers[at] = Divisor::new(10u64.pow(at as u32));
        at += 1;
    }
    powers
};

impl Divisor {
    pub(super) const TEN_TO_19: Self = Self::new(10u64.pow(19));

    const fn new(divisor: u64) -> Self {
        let shift = divisor.leading_zeros();
        let shifted = divisor << shift;
        Self { shifted, reciprocal: (u128::MAX / shifted as u128) as u64, shift }
    }

    /// If it fits 64 bits.
    #[inline]
    pub(super) fn ten_to(power: u32) -> Option<&'static Self> {
        POWERS_OF_TEN.get(power as usize)
    }

    /// The quotient and the rest, for a quotient that fits 64 bits.
    #[inline(always)]
    pub(super) fn divide(&self, dividend: u128) -> (u64, u64) {
        let dividend = dividend << (self.shift % 64);
        let (high, low) = ((dividend >> 64) as u64, dividend as u64);
        let guess = (u128::from(self.reciprocal) * u128::from(high)).wrapping_add(dividend);
        let mut quotient = ((guess >> 64) as u64).wrapping_add(1);
        let mut rest = low.wrapping_sub(quotient.wrapping_mul(self.shifted));
        if rest > guess as u64 {
            (quotient, rest) = (quotient.wrapping_sub(1), rest.wrapping_add(self.shifted));
        }
        if rest >= self.shifted {
            (quotient, rest) = (quotient + 1, rest - self.shifted);
        }
        (quotient, rest >> (self.shift % 64))
    }

    #[inline]
    pub(super) fn divide_any(&self, dividend: u128) -> (u128, u128) {
        let (high, divisor) = ((dividend >> 64) as u64, (self.shifted >> (self.shift % 64)).max(1));
        let (above, high) =
            if high < divisor { (0, high) } else { (high / divisor, high % divisor) };
        let (quotient, rest) = self.divide(u128::from(high) << 64 | u128::from(dividend as u64));
        (u128::from(above) << 64 | u128::from(quotient), rest.into())
    }
}

#[test]
fn it_agrees_with_plain_division() {
    let mut random = 1u128;
    for round in 0..200_000 {
        random = random.wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645).wrapping_add(1);
        let (power, divisor) = (round % 20, 10u128.pow(round % 20));
        let number = random >> (round / 20 % 128);
        for dividend in
            [number, number - number % divisor, (number - number % divisor).wrapping_sub(1)]
        {
            let divided = Divisor::ten_to(power).unwrap().divide_any(dividend);
            assert_eq!(divided, (dividend / divisor, dividend % divisor));
        }
    }
}
