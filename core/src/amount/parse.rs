//! An amount from text.

use core::str::FromStr;

use super::digits::{Rounding, ten_to};
use super::error::AmountError;
use super::word::Amount;
use crate::require::require;

/// The longest text that is parsed, in bytes.
pub const MAX_TEXT_BYTES: usize = 255;

impl Amount {
    /// Reads a whole number such as `1500`, `2.5E+20` or `1e400`, with any spaces around it.
    /// `rounding` is for the digits after the 13th of a number past 2^53 − 1.
    pub fn parse(text: &str, rounding: Rounding) -> Result<Self, AmountError> {
        require(text.len() <= MAX_TEXT_BYTES, AmountError::TextTooLong)?;
        let (is_negative, text) = signed(text.trim().as_bytes());
        let (number, exponent) = cut(text, b'e');
        let (whole, fraction) = cut(number, b'.');
        let written = whole.iter().chain(fraction.unwrap_or_default());
        require(are_digits(written.clone()), AmountError::NotANumber)?;

        // The power of ten of the digit last read.
        let mut place = exponent.map_or(Ok(0), parse_exponent)? + whole.len() as i64;
        let (mut digits, mut places, mut has_fraction) = (0, 0, false);
        for digit in written.map(|byte| u128::from(byte - b'0')) {
            place -= 1;
            has_fraction |= place < 0 && digit > 0;
            if digits < ten_to(30) {
                (digits, places) = (digits * 10 + digit, place);
            } else {
                // So far down, rounding asks only whether anything is there.
                digits |= u128::from(digit > 0);
            }
        }
        require(!is_negative || digits == 0, AmountError::Negative)?;
        require(!has_fraction, AmountError::NotWhole)?;
        Self::read(digits, places, rounding)
    }
}

/// [`Amount::parse`], rounding down.
impl FromStr for Amount {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        Self::parse(text, Rounding::Down)
    }
}

/// Whether it is written as a number, of any sign or size.
pub(crate) fn is_number(text: &[u8]) -> bool {
    let (number, exponent) = cut(signed(text).1, b'e');
    let (whole, fraction) = cut(number, b'.');
    are_digits(whole.iter().chain(fraction.unwrap_or_default()))
        && exponent.is_none_or(|exponent| are_digits(signed(exponent).1.iter()))
}

fn parse_exponent(text: &[u8]) -> Result<i64, AmountError> {
    let (is_negative, digits) = signed(text);
    require(are_digits(digits.iter()), AmountError::NotANumber)?;
    let size = digits
        .iter()
        .fold(0u32, |size, byte| size.saturating_mul(10).saturating_add((byte - b'0').into()));
    Ok(if is_negative { -i64::from(size) } else { size.into() })
}

fn are_digits<'a>(mut text: impl Iterator<Item = &'a u8>) -> bool {
    text.next().is_some_and(u8::is_ascii_digit) && text.all(u8::is_ascii_digit)
}

/// Whether it has a minus, and what follows any sign.
fn signed(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// What is before the first `mark`, in either case, and what is after it.
fn cut(text: &[u8], mark: u8) -> (&[u8], Option<&[u8]>) {
    let mut parts = text.splitn(2, |byte| byte.eq_ignore_ascii_case(&mark));
    (parts.next().unwrap_or_default(), parts.next())
}
