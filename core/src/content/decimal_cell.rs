//! How a cell holds a decimal.
//!
//! A whole number up to 2^53 − 1 is the cell itself, as in a column of whole numbers, so such a
//! column can come to hold decimals. Any other lies among the pack's text, and the cell is
//! [`IN_TEXT`] plus its offset. The other high bits are free to mark what is no number.

use crate::amount::Decimal;
use crate::limits::MAX_AMOUNT;

pub(super) const IN_TEXT: u64 = 1 << 62;

/// The cell but for any offset, and the bytes that go among the text.
pub(super) fn written(decimal: Decimal) -> (u64, Option<[u8; Decimal::BYTES]>) {
    match decimal.whole() {
        Some(whole @ ..=MAX_AMOUNT) => (whole, None),
        _ => (IN_TEXT, Some(decimal.to_bytes())),
    }
}

/// `None` if the cell holds no decimal.
pub(super) fn read(cell: u64, body: &[u8]) -> Option<Decimal> {
    if cell <= MAX_AMOUNT {
        return Some(Decimal::new(cell, 0));
    }
    Decimal::from_bytes(bytes(cell, body)?)
}

/// The pack's text from the cell's offset on, if it has one.
pub(super) fn bytes(cell: u64, body: &[u8]) -> Option<&[u8]> {
    body.get(u32::try_from(cell ^ IN_TEXT).ok()? as usize..)
}
