//! Whole-number arithmetic that stops at the ceiling and never wraps.

use super::refusal::Refusal;
use crate::limits::MAX_AMOUNT;
use crate::require::require;
use crate::wide::wide_quotient;

/// Both terms are under the ceiling already, so the sum fits 64 bits.
#[inline]
pub(crate) fn add(total: &mut u64, more: u64) {
    *total = (*total + more).min(MAX_AMOUNT);
}

/// Adds what fits under the ceiling, and says how much that was.
pub(crate) fn add_what_fits(total: &mut u64, more: u64) -> u64 {
    let fits = more.min(MAX_AMOUNT.saturating_sub(*total));
    *total += fits;
    fits
}

pub(crate) fn capped(amount: u128) -> u64 {
    amount.min(MAX_AMOUNT.into()) as u64
}

pub(crate) fn product(one: u64, other: u64) -> u128 {
    u128::from(one) * u128::from(other)
}

/// Rounded down. Nearly every dividend fits 64 bits, where division is one instruction.
#[inline]
pub(crate) fn quotient(dividend: u128, divisor: u64) -> u128 {
    let divisor = divisor.max(1);
    match u64::try_from(dividend) {
        Ok(dividend) => (dividend / divisor).into(),
        Err(_) => wide_quotient(dividend, divisor.into()).unwrap_or(0),
    }
}

/// The parts of one whole: what two percents multiply to.
pub(crate) const PARTS: u64 = 100 * 100;

/// A count that is kept to a ten-thousandth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Exact {
    pub whole: u64,
    pub parts: u16,
}

impl Exact {
    pub(crate) const ZERO: Self = Self { whole: 0, parts: 0 };

    /// The remainder advances even where the whole amount has stopped at the ceiling.
    pub(crate) fn add_parts(&mut self, parts: u128) {
        let parts = parts + u128::from(self.parts);
        let whole = quotient(parts, PARTS);
        self.parts = (parts - whole * u128::from(PARTS)) as u16;
        add(&mut self.whole, capped(whole));
    }

    pub(crate) fn in_parts(self) -> u128 {
        product(self.whole, PARTS) + u128::from(self.parts)
    }
}

pub(crate) fn in_range(amount: u64) -> Result<(), Refusal> {
    require(amount <= MAX_AMOUNT, Refusal::OutOfRange)
}
