//! The running sum, which is wider than a word so that many small gains equal one large one.

use serde::{Deserialize, Serialize, Serializer};

use super::digits::{Rounding, length, moved, ten_to};
use super::error::AmountError;
use super::word::Amount;
use crate::limits::{MAX_AMOUNT, MAX_EXPONENT};
use crate::require::require;

const DIGITS: i32 = 36;
const LIMIT: u128 = Balance::LIMIT;
/// It counts ten-thousandths for as long as they fit.
const DECIMALS: i32 = 4;
const PARTS: u64 = 10u64.pow(DECIMALS as u32);

/// A number from 0, to 36 digits or to a ten-thousandth, whichever is coarser.
///
/// A gain is cut to the sum's last digit before it is added. So between two powers of ten the same gain
/// always adds the same digits, and those can be multiplied.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "(u32, u128)")]
// The C ABI promises hosts an alignment of 8.
#[repr(Rust, packed(8))]
pub struct Balance {
    /// The last digit is a ten-thousandth times ten to this power. Above 0, there are all 36.
    shift: u32,
    digits: u128,
}

impl Balance {
    /// Its digits are always under this.
    pub(crate) const LIMIT: u128 = 10u128.pow(DIGITS as u32);
    pub(crate) const ZERO: Self = Self { shift: 0, digits: 0 };
    /// [`Amount::MAX`].
    pub(crate) const TOP: Self =
        Self { shift: MAX_EXPONENT - (DIGITS - 1 - DECIMALS) as u32, digits: LIMIT / 10 };

    /// `digits × 10^places`, rounded down. It may be past the top.
    #[inline]
    pub(crate) fn new(digits: u128, places: i32) -> Self {
        let given = places + DECIMALS;
        let is_small = given <= 0 && digits < LIMIT || digits == 0;
        let shift = if is_small { 0 } else { (given + length(digits) - DIGITS).max(0) };
        Self { shift: shift as u32, digits: moved(digits, given - shift, Rounding::Down) }
    }

    /// In units of `10^places`. It stops at `u128::MAX`.
    pub(crate) fn in_units(self, places: i32, rounding: Rounding) -> u128 {
        moved(self.digits, self.places() - places, rounding)
    }

    /// The power of ten of its last digit.
    pub(crate) fn places(self) -> i32 {
        self.shift as i32 - DECIMALS
    }

    /// Rounded down.
    pub fn amount(self) -> Amount {
        match u64::try_from(self.digits).map(|parts| parts / PARTS) {
            Ok(whole @ ..=MAX_AMOUNT) => Amount::of_word(whole),
            _ => self.rounded(Rounding::Down),
        }
    }

    pub(crate) fn rounded(self, rounding: Rounding) -> Amount {
        Amount::rounded(self.digits, self.places(), rounding)
    }

    /// Its fraction, in ten-thousandths.
    pub(crate) fn parts(self) -> u64 {
        if self.shift == 0 { (self.digits % u128::from(PARTS)) as u64 } else { 0 }
    }

    /// Without its fraction.
    #[inline]
    pub(crate) fn whole(self) -> Self {
        match u64::try_from(self.digits) {
            Ok(parts) => Self { shift: 0, digits: (parts - parts % PARTS).into() },
            Err(_) if self.places() >= 0 => self,
            Err(_) => Self::new(self.in_units(0, Rounding::Down), 0),
        }
    }

    /// Rounded down. It stops at the top.
    #[inline]
    #[must_use]
    pub(crate) fn plus(self, more: Self) -> Self {
        let digits = self.digits + more.digits;
        if self.shift | more.shift == 0 && digits < LIMIT {
            return Self { shift: 0, digits };
        }
        self.sum(more, Rounding::Down)
    }

    /// It stops at the top.
    #[inline(never)]
    pub(crate) fn sum(self, more: Self, rounding: Rounding) -> Self {
        let (high, low) = (self.max(more), self.min(more));
        let (shift, digits) = (high.shift, high.digits + low.in_units(high.places(), rounding));
        let sum = match digits {
            ..LIMIT => Self { shift, digits },
            _ => Self { shift: shift + 1, digits: moved(digits, -1, rounding) },
        };
        sum.min(Self::TOP)
    }

    /// Rounded down. It stops at 0.
    #[must_use]
    pub(crate) fn minus(self, less: Self) -> Self {
        let less = less.in_units(self.places(), Rounding::Up);
        Self::new(self.digits.saturating_sub(less), self.places())
    }

    /// What is left after a price, if it holds that.
    pub(crate) fn after_paying(self, price: Self) -> Option<Self> {
        (self >= price).then(|| self.minus(price))
    }

    /// All of it, for a hash.
    pub(crate) fn words(self) -> [u64; 3] {
        [self.shift.into(), (self.digits >> 64) as u64, self.digits as u64]
    }
}

impl From<Amount> for Balance {
    #[inline]
    fn from(amount: Amount) -> Self {
        match amount.split() {
            (whole, 0) => Self { shift: 0, digits: u128::from(whole) * u128::from(PARTS) },
            (digits, places) => Self::new(digits.into(), places),
        }
    }
}

impl TryFrom<(u32, u128)> for Balance {
    type Error = AmountError;

    fn try_from((shift, digits): (u32, u128)) -> Result<Self, AmountError> {
        let (read, least) = (Self { shift, digits }, if shift > 0 { ten_to(35) } else { 0 });
        let is_sound = (least..LIMIT).contains(&digits) && read <= Self::TOP;
        require(is_sound, AmountError::TooLarge).map(|()| read)
    }
}

/// For people, as its amount.
impl Serialize for Balance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return self.amount().serialize(serializer);
        }
        (self.shift, self.digits).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NINES: u128 = 999_999_999_999_999_999_999_999_999_999_999_999;

    #[test]
    fn the_top_is_that_of_amounts() {
        assert_eq!(Balance::from(Amount::MAX), Balance::TOP);
    }

    #[test]
    fn it_parts_into_a_whole_number_and_a_fraction() {
        for whole in [0, 12, ten_to(25) + 1] {
            let balance = Balance::new(whole * 100 + 75, -2);
            assert_eq!((balance.whole(), balance.parts()), (Balance::new(whole, 0), 7500));
        }
        let large = Balance::new(NINES, 9);
        assert_eq!((large.whole(), large.parts()), (large, 0));
    }

    #[test]
    fn a_sum_that_reaches_37_digits_drops_one() {
        let sum = Balance::new(NINES, -4).plus(Balance::new(1, -4));
        assert_eq!(sum, Balance::new(1, 32));
    }

    #[test]
    fn all_of_it_is_hashed() {
        assert_eq!(Balance::new(5 << 64 | 7, -4).words(), [0, 5, 7]);
        assert_eq!(Balance::new(NINES, 0).words()[0], 4);
    }

    #[test]
    fn a_stored_one_has_all_its_digits_and_is_not_past_the_top() {
        let (least, top) = (ten_to(35), 999_969);
        for sound in [(0, 0), (0, NINES), (1, least), (top, least)] {
            assert!(Balance::try_from(sound).is_ok(), "{sound:?}");
        }
        for unsound in [(0, NINES + 1), (1, least - 1), (top, least + 1), (top + 1, least)] {
            assert!(Balance::try_from(unsound).is_err(), "{unsound:?}");
        }
    }
}
