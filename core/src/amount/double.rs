//! To and from doubles. Only their bits are touched, so no processor's rounding has a say.

use super::decimal::Decimal;
use super::digits::{Rounding, length, shifted, ten_to};
use super::error::AmountError;
use super::word::Amount;
use crate::require::require;
use crate::wide::wide_quotient;

const FRACTION_BITS: u32 = 52;
const BIAS: i32 = 1023;
/// The exponent field of infinity and NaN.
const NOT_FINITE: i32 = 0x7ff;

impl Amount {
    /// The nearest double, which is infinity past about 1.8e308.
    pub fn to_f64(self) -> f64 {
        let (digits, places) = self.split();
        nearest_double(digits.into(), places)
    }

    /// The nearest amount. The double 1e23 is a little under 10^23, and must not become 9.99…e22.
    pub fn from_f64(number: f64) -> Result<Self, AmountError> {
        Self::from_parts(number, 0)
    }

    /// What stands before the [exponent](Self::exponent) in scientific notation: from 1 to under
    /// 10, or 0.
    pub fn mantissa(self) -> f64 {
        let (digits, places) = self.split();
        nearest_double(digits.into(), places - self.exponent())
    }

    /// The amount nearest to `mantissa × 10^exponent`. The mantissa may be of any size.
    pub fn from_parts(mantissa: f64, exponent: i64) -> Result<Self, AmountError> {
        let (digits, places) = leading_digits(mantissa)?;
        Self::read(digits, exponent.saturating_add(places.into()), Rounding::Nearest)
    }

    /// This divided by `whole`, for a gauge: the nearest double, or its neighbour. It is 0 if
    /// `whole` is.
    pub fn ratio(self, whole: Self) -> f64 {
        let ((part, part_places), (whole, whole_places)) = (self.split(), whole.split());
        let (part, whole) = (u128::from(part), u128::from(whole));
        let widening = 38 - length(part);
        let quotient = wide_quotient(part * ten_to(widening as u32), whole).unwrap_or(0);
        nearest_double(quotient, part_places - widening - whole_places)
    }
}

impl Decimal {
    /// The nearest double, which is infinity past about 1.8e308.
    pub fn to_f64(self) -> f64 {
        let (digits, places) = self.split();
        nearest_double(digits.into(), places)
    }

    /// The double to 15 significant digits. That gives back any number that was typed with no more,
    /// so 1.15 is exactly 1.15.
    pub fn from_f64(number: f64) -> Result<Self, AmountError> {
        let (digits, places) = leading_digits(number)?;
        let excess = length(digits) - 15;
        Ok(Self::new(shifted(digits, -excess, Rounding::Nearest), places + excess))
    }
}

/// A double's first 20 digits or more, as `digits × 10^places`.
fn leading_digits(number: f64) -> Result<(u128, i32), AmountError> {
    let bits = number.to_bits();
    let field = (bits >> FRACTION_BITS) as i32 & NOT_FINITE;
    require(field != NOT_FINITE, AmountError::NotANumber)?;
    let significand = bits & ((1 << FRACTION_BITS) - 1) | u64::from(field > 0) << FRACTION_BITS;
    require(bits >> 63 == 0 || significand == 0, AmountError::Negative)?;
    let twos = field.max(1) - BIAS - FRACTION_BITS as i32;
    // 1233 / 4096 is log10(2).
    let places = (((twos + 64 - significand.leading_zeros() as i32) * 1233) >> 12) - 22;
    Ok((rescaled(significand.into(), twos, -places).0, places))
}

/// The double nearest to `digits × 10^places`, or the even one of two. Under about 2.2e-308, where
/// doubles lose digits, it is 0.
fn nearest_double(digits: u128, places: i32) -> f64 {
    let exponent = length(digits) - 1 + places;
    if digits == 0 || exponent < f64::MIN_10_EXP - 1 {
        return 0.0;
    }
    if exponent > f64::MAX_10_EXP {
        return f64::INFINITY;
    }
    // 1701 / 512 is log2(10), so this leaves 55 to 61 bits.
    let twos = ((exponent * 1701) >> 9) - 56;
    let (bits, is_inexact) = rescaled(digits, -twos, places);
    let bits = bits as u64 | u64::from(is_inexact);
    let excess = (63 - FRACTION_BITS).saturating_sub(bits.leading_zeros()).max(1);
    let significand = (bits + (1 << (excess - 1)) - 1 + (bits >> excess & 1)) >> excess;
    let field = twos + (excess + FRACTION_BITS) as i32 + BIAS;
    match field {
        ..=0 => 0.0,
        NOT_FINITE.. => f64::INFINITY,
        // The significand's leading bit adds 1 to the field, or 2 if rounding carried.
        _ => f64::from_bits(((field as u64 - 1) << FRACTION_BITS) + significand),
    }
}

/// `number × 2^twos × 10^tens` rounded down, which must fit, and whether that lost anything.
fn rescaled(number: u128, twos: i32, tens: i32) -> (u128, bool) {
    // Lowest first. Across the range of a double, no step needs more than 900 bits.
    let mut limbs = heapless::Vec::<u32, 32>::new();
    _ = limbs.extend_from_slice(&[0, 32, 64, 96].map(|shift| (number >> shift) as u32));
    let factors = |sign: i32| powers(2, 31, sign * (twos + tens)).chain(powers(5, 13, sign * tens));
    for factor in factors(1) {
        let mut carry = 0;
        for limb in &mut limbs {
            carry += u64::from(*limb) * factor;
            (*limb, carry) = (carry as u32, carry >> 32);
        }
        if carry > 0 {
            _ = limbs.push(carry as u32);
        }
    }
    let mut is_inexact = false;
    for divisor in factors(-1).filter_map(core::num::NonZero::new) {
        let mut left = 0;
        for limb in limbs.iter_mut().rev() {
            left = left << 32 | u64::from(*limb);
            (*limb, left) = ((left / divisor) as u32, left % divisor);
        }
        is_inexact |= left > 0;
    }
    (limbs.iter().rfold(0, |high, &limb| high << 32 | u128::from(limb)), is_inexact)
}

/// `base^power` as factors of at most `base^step`. There are none unless `power` is above 0.
fn powers(base: u64, step: i32, mut power: i32) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let taken = power.min(step);
        power -= taken;
        (taken > 0).then(|| base.pow(taken as u32))
    })
}
