//! The working decimal, in which factors and their powers are found.

use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, Mul};

use super::digits::{Rounding, length, shifted, ten_to};
use super::divisor::Divisor;
use super::word::Amount;

const DIGITS: i32 = 19;
const LEAST_DIGITS: u64 = 1_000_000_000_000_000_000;
/// Far past any amount, and small enough that the places of two add up in an `i32`.
const MAX_PLACES: i32 = 1_000_000_000;

/// A number from 0, to 19 significant digits. It holds 1.15 exactly, as a double cannot.
///
/// A sum or a product rounds to the nearest 19th digit, and a half goes up. Past about
/// 1e1000000000 it stops, and as far below 1 it is 0. `Display` prints it in full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Decimal {
    /// Exactly 19 of them, or 0 with no places.
    digits: u64,
    places: i32,
}

impl Decimal {
    pub(crate) const BYTES: usize = 12;
    pub(crate) const ZERO: Self = Self { digits: 0, places: 0 };
    pub(crate) const ONE: Self = Self { digits: LEAST_DIGITS, places: 1 - DIGITS };
    const MAX: Self = Self { digits: 10 * LEAST_DIGITS - 1, places: MAX_PLACES };

    /// `digits × 10^exponent`, so 1.15 is `new(115, -2)`.
    #[inline]
    pub fn new(digits: u64, exponent: i32) -> Self {
        let excess = length(digits.into()) - DIGITS;
        let digits = match excess {
            ..=0 => digits * ten_to(excess.unsigned_abs()) as u64,
            _ => digits / 10 + u64::from(digits % 10 >= 5),
        };
        Self::bounded(digits, exponent.saturating_add(excess))
    }

    pub(crate) fn is_zero(self) -> bool {
        self.digits == 0
    }

    /// A hundredth of it.
    pub(crate) fn percent(self) -> Self {
        Self::bounded(self.digits, self.places - 2)
    }

    /// This to a power. Anything to the power 0 is 1.
    ///
    /// The method is part of the result, and never changes. It squares again and again, and
    /// multiplies in the squares that `power`'s bits name, from the lowest bit up. A power that fits
    /// 19 digits is exact. Any other is off by less than `power` parts in 10^18.
    #[must_use]
    pub fn pow(self, mut power: u32) -> Self {
        // A product that has stopped at the top or at 0 stays there, so it is bounded once, at the end.
        let times = |(one, places): (u64, i64), (other, more): (u64, i64)| {
            let (digits, dropped) = leading_product(one, other);
            (digits, places + more + dropped)
        };
        if power == 0 {
            return Self::ONE;
        }
        let mut square = (self.digits, i64::from(self.places));
        while power & 1 == 0 {
            (square, power) = (times(square, square), power >> 1);
        }
        let mut product = square;
        while power > 1 {
            (square, power) = (times(square, square), power >> 1);
            if power & 1 == 1 {
                product = times(product, square);
            }
        }
        Self::bounded(product.0, product.1.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// [`Self::pow`] of a factor from 1, given it and its squares as a pack holds them.
    #[inline]
    pub(crate) fn pow_by_squares(squares: &[[u8; Self::BYTES]], mut power: u32) -> Self {
        let mut named = core::iter::from_fn(|| {
            let (digits, places) = Self::read(squares.get(power.trailing_zeros() as usize)?);
            power &= power.wrapping_sub(1);
            Some(Self { digits, places })
        });
        let first = named.next().unwrap_or(Self::ONE);
        named.fold(first, |product, square| {
            let (digits, dropped) = leading_product(product.digits, square.digits);
            Self { digits, places: product.places + square.places + dropped as i32 }
        })
    }

    #[inline]
    fn read(bytes: &[u8; Self::BYTES]) -> (u64, i32) {
        let [digits @ .., a, b, c, d] = *bytes;
        (u64::from_le_bytes(digits), i32::from_le_bytes([a, b, c, d]))
    }

    /// The number, if it is whole and has at most 19 digits.
    pub(crate) fn whole(self) -> Option<u64> {
        let whole = |rounding| shifted(self.digits.into(), self.places, rounding);
        let down = (self.places <= 0).then(|| whole(Rounding::Down))?;
        (down == whole(Rounding::Up)).then_some(down)
    }

    /// As a pack stores it: the digits and then the places, both little-endian.
    pub(crate) fn to_bytes(self) -> [u8; Self::BYTES] {
        let bits = u128::from(self.digits) | u128::from(self.places.cast_unsigned()) << 64;
        let [bytes @ .., _, _, _, _] = bits.to_le_bytes();
        bytes
    }

    /// `None` for bytes that [`Self::to_bytes`] never gives.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (digits, places) = Self::read(bytes.first_chunk()?);
        let read = Self { digits, places };
        let is_sound = (LEAST_DIGITS..=Self::MAX.digits).contains(&digits)
            && (-MAX_PLACES..=MAX_PLACES).contains(&places);
        (is_sound || read == Self::ZERO).then_some(read)
    }

    /// It is exactly `digits × 10^places`.
    pub(crate) fn split(self) -> (u64, i32) {
        (self.digits, self.places)
    }

    /// Undoes [`Self::split`].
    pub(crate) fn joined(digits: u64, places: i32) -> Self {
        Self { digits, places }
    }

    /// `digits` has 19 of them, or is 0.
    #[inline]
    fn bounded(digits: u64, places: i32) -> Self {
        if digits == 0 || places < -MAX_PLACES {
            Self::ZERO
        } else if places > MAX_PLACES {
            Self::MAX
        } else {
            Self { digits, places }
        }
    }
}

impl From<Amount> for Decimal {
    fn from(amount: Amount) -> Self {
        let (digits, places) = amount.split();
        Self::new(digits, places)
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let size = |it: &Self| (it.digits > 0, it.places, it.digits);
        size(self).cmp(&size(other))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Plain from 0.000001 to under 1e16, and otherwise as `2.5e20`.
impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exponent = if self.digits == 0 { 0 } else { self.places + DIGITS - 1 };
        let shown_exponent = if (-6..16).contains(&exponent) { 0 } else { exponent };
        let (mut digits, mut decimals) = (self.digits, (shown_exponent - self.places) as u32);
        while decimals > 0 && digits % 10 == 0 {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        let whole = shifted(digits.into(), -(decimals as i32), Rounding::Down);
        write!(f, "{whole}")?;
        if decimals > 0 {
            let fraction = u128::from(digits) - u128::from(whole) * ten_to(decimals);
            write!(f, ".{fraction:0width$}", width = decimals as usize)?;
        }
        if shown_exponent == 0 { Ok(()) } else { write!(f, "e{shown_exponent}") }
    }
}

impl Add for Decimal {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (high, low) = (self.max(other), self.min(other));
        let gap = high.places - low.places;
        // Further down, it is less than a tenth of the last digit.
        if low.digits == 0 || gap > DIGITS {
            return high;
        }
        let unit = (ten_to(gap as u32) as u64).max(1);
        let (kept, dropped) = (low.digits / unit, low.digits % unit);
        let rounded = kept + u64::from(dropped >= unit - unit / 2);
        if rounded <= Self::MAX.digits - high.digits {
            return Self { digits: high.digits + rounded, places: high.places };
        }
        // It has 20 digits, so the last of those decides, and what was dropped cannot.
        let tens = high.digits / 10 + kept / 10 + (high.digits % 10 + kept % 10 + 5) / 10;
        Self::bounded(tens, high.places + 1)
    }
}

impl Mul for Decimal {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let (digits, dropped) = leading_product(self.digits, other.digits);
        Self::bounded(digits, self.places + other.places + dropped as i32)
    }
}

/// The nearest 19 digits to the product of two such, and how many were dropped.
#[inline(always)]
fn leading_product(one: u64, other: u64) -> (u64, i64) {
    const UNIT: u128 = 10 * LEAST_DIGITS as u128;
    /// The least product that has 38 digits once it is rounded. The others have 37.
    const LONG: u128 = UNIT * UNIT / 10 - UNIT / 20;

    let product = u128::from(one) * u128::from(other);
    let (product, dropped) =
        if product < LONG { (10 * product, DIGITS - 1) } else { (product, DIGITS) };
    (Divisor::TEN_TO_19.divide(product + UNIT / 2).0, dropped.into())
}

#[test]
fn only_a_whole_number_of_19_digits_at_most_is_whole() {
    let found = [(0, 0), (1500, -2), (1, 18), (15, -1), (1, 19)]
        .map(|(digits, exponent)| Decimal::new(digits, exponent).whole());
    assert_eq!(found, [Some(0), Some(15), Some(LEAST_DIGITS), None, None]);
}

#[test]
fn bytes_that_no_decimal_has_are_refused() {
    let read = |digits, places| Decimal::from_bytes(&Decimal { digits, places }.to_bytes());
    assert_eq!([read(0, 0), read(LEAST_DIGITS, -18)], [Decimal::ZERO, Decimal::ONE].map(Some));
    assert_eq!([read(0, 1), read(15, -1), read(LEAST_DIGITS, MAX_PLACES + 1)], [None; 3]);
}
