//! How an amount is held in a word, and how an exact number becomes one.

use core::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::digits::{Rounding, length, moved, shifted, ten_to};
use super::error::AmountError;
use crate::limits::{MAX_AMOUNT, MAX_EXPONENT};
use crate::require::require;

/// How many significant digits an amount has past 2^53 − 1.
pub(super) const DIGITS: i32 = 13;
const TOP_EXPONENT: i32 = MAX_EXPONENT as i32;
const LEAST_DIGITS: u64 = 1_000_000_000_000;
const WORDS_PER_EXPONENT: u64 = 9 * LEAST_DIGITS;
/// Gives the word 2^53 to 9.007199254741e15, the first amount past 2^53 − 1. So no word is left
/// out, and no amount has two.
const OFFSET: u64 = MAX_AMOUNT + 1 - (15 * WORDS_PER_EXPONENT + 9_007_199_254_741);

/// A whole number from 0 to 1e1000000: exact up to 2^53 − 1, and to 13 significant digits past it.
///
/// The operators round down, and stop at 0 and at [`Amount::MAX`]. `Display` prints it in full.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(u64);

impl Amount {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// 2^53 − 1. Up to here every whole number is an amount, and is its own word.
    pub const MAX_EXACT: Self = Self(MAX_AMOUNT);
    /// 1e1000000, where every result stops.
    pub const MAX: Self = Self(TOP_EXPONENT as u64 * WORDS_PER_EXPONENT + LEAST_DIGITS + OFFSET);

    /// The form in which it is stored, and given to other languages. Words are under 2^63, and
    /// compare as their amounts do.
    pub const fn word(self) -> u64 {
        self.0
    }

    /// The amount that has this word. Every word up to that of [`Amount::MAX`] is one.
    pub fn from_word(word: u64) -> Result<Self, AmountError> {
        // Hosts that have only signed integers pass a negative one as its bits.
        require(word.cast_signed() >= 0, AmountError::Negative)?;
        require(word <= Self::MAX.0, AmountError::TooLarge).map(|()| Self(word))
    }

    /// For a word that has been checked.
    pub(crate) const fn of_word(word: u64) -> Self {
        Self(word)
    }

    /// The power of ten of its first digit, as in scientific notation. That of 0 is 0.
    pub fn exponent(self) -> i32 {
        let (digits, places) = self.split();
        (length(digits.into()) - 1).max(0) + places
    }

    /// It is exactly `digits × 10^places`. A larger amount never has fewer places.
    #[inline]
    pub(crate) fn split(self) -> (u64, i32) {
        if self <= Self::MAX_EXACT {
            return (self.0, 0);
        }
        let count = self.0 - OFFSET - LEAST_DIGITS;
        let (exponent, digits) = (count / WORDS_PER_EXPONENT, count % WORDS_PER_EXPONENT);
        (digits + LEAST_DIGITS, exponent as i32 - (DIGITS - 1))
    }

    /// `digits × 10^places`, with `digits` under 10^38. Every result is rounded here, and only here.
    pub(crate) fn rounded(digits: u128, places: i32, rounding: Rounding) -> Self {
        if digits == 0 || places == 0 && digits <= MAX_AMOUNT.into() {
            return Self(digits as u64);
        }
        let length = length(digits);
        let exponent = length - 1 + places;
        if exponent >= TOP_EXPONENT {
            return Self::MAX;
        }
        if exponent <= 15 {
            let whole = shifted(digits, places, rounding);
            if whole <= MAX_AMOUNT {
                return Self(whole);
            }
        }
        // Digits that round up to 10^13 make the first word of the next exponent. Those that
        // round down to 9.007199254740e15 make the word before 2^53, so they stop at 2^53 − 1.
        let digits = shifted(digits, DIGITS - length, rounding);
        Self(exponent as u64 * WORDS_PER_EXPONENT + digits + OFFSET)
    }

    /// The same for input, which is refused past the top and does not stop there.
    pub(super) fn read(digits: u128, places: i64, rounding: Rounding) -> Result<Self, AmountError> {
        // Further out, nothing but 0 is in range, and nothing rounds differently.
        let places = places.clamp(-100, i64::from(TOP_EXPONENT) + 1) as i32;
        let most = u32::try_from(TOP_EXPONENT - places).map_or(0, ten_to);
        require(digits <= most, AmountError::TooLarge)?;
        Ok(Self::rounded(digits, places, rounding))
    }
}

/// The number, and not the word. Past 2^53 − 1 it rounds down.
impl From<u64> for Amount {
    fn from(number: u64) -> Self {
        Self::rounded(number.into(), 0, Rounding::Down)
    }
}

/// The number, and not the word.
impl TryFrom<Amount> for i64 {
    type Error = AmountError;

    fn try_from(amount: Amount) -> Result<Self, AmountError> {
        let (digits, places) = amount.split();
        Self::try_from(u128::from(digits).saturating_mul(ten_to(places as u32)))
            .map_err(|_| AmountError::PastInteger)
    }
}

/// With the number, and not the word.
impl PartialEq<u64> for Amount {
    fn eq(&self, number: &u64) -> bool {
        self.partial_cmp(number) == Some(Ordering::Equal)
    }
}

/// With the number, and not the word.
impl PartialOrd<u64> for Amount {
    fn partial_cmp(&self, number: &u64) -> Option<Ordering> {
        let (digits, places) = self.split();
        Some(moved(digits.into(), places, Rounding::Down).cmp(&(*number).into()))
    }
}

/// Its word. For people it is a number up to 2^53 − 1, and past that its full text.
impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() && *self > Self::MAX_EXACT {
            return serializer.collect_str(self);
        }
        serializer.serialize_u64(self.0)
    }
}

/// From its word.
impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_word(u64::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
