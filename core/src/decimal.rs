//! A number as text. `core::fmt` would bring panics with it.

pub(crate) fn decimal(number: i64, digits: &mut [u8; 20]) -> &str {
    digits.fill(b'-');
    let mut left = number.unsigned_abs();
    let mut length = usize::from(number < 0);
    for digit in digits.iter_mut().rev() {
        *digit = b'0' + (left % 10) as u8;
        left /= 10;
        length += 1;
        if left == 0 {
            break;
        }
    }
    let written = digits.get(digits.len().saturating_sub(length)..).unwrap_or_default();
    str::from_utf8(written).unwrap_or_default()
}
