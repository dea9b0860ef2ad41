//! Whole-number arithmetic that stops at the ceiling and never wraps.

use super::Refusal;
use crate::limits::MAX_AMOUNT;

/// Both terms are amounts already, so the sum fits 64 bits.
#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline)]
pub(crate) fn add(total: &mut u64, more: u64) {
    *total += more;
    if *total > MAX_AMOUNT {
        core::hint::cold_path();
        *total = MAX_AMOUNT;
    }
}

/// Adds what fits under the ceiling, and says how much that was.
pub(super) fn add_what_fits(total: &mut u64, more: u64) -> u64 {
    let fits = more.min(MAX_AMOUNT.saturating_sub(*total));
    *total += fits;
    fits
}

pub(super) fn percent_of(amount: u64, percent: u64) -> u64 {
    (amount.saturating_mul(percent) / 100).min(MAX_AMOUNT)
}

pub(crate) fn in_range(amount: u64) -> Result<(), Refusal> {
    require(amount <= MAX_AMOUNT, Refusal::OutOfRange)
}

pub(crate) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}
