//! A number times a fraction and a power of ten, exactly, however wide the product is on the way.

use super::digits::{Rounding, quotient_and_rest, ten_to};

/// Past these, no two divisors bring a number back into 128 bits.
type Limbs = [u64; 6];
/// The greatest power of ten in a limb.
const LIMB_DIGITS: u32 = 19;

/// `number × the product of over × 10^tens / the product of under`, rounded down or up. It stops at
/// `u128::MAX`. There are at most two of each, and a divisor of 0 counts as 1.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(crate) fn scaled(
    number: u128,
    (over, tens): (&[u64], i32),
    under: &[u64],
    rounding: Rounding,
) -> u128 {
    let product =
        |first: u64, all: &[u64]| all.iter().try_fold(first, |it, &by| it.checked_mul(by));
    let dividend = u64::try_from(number).ok().and_then(|number| product(number, over));
    match (dividend, product(1, under), tens) {
        (Some(dividend), Some(divisor @ 1..), 0) if rounding == Rounding::Up => {
            dividend.div_ceil(divisor).into()
        }
        (Some(dividend), Some(divisor @ 1..), 0) => (dividend / divisor).into(),
        _ => by_limbs(number, (over, tens), under, rounding).unwrap_or(u128::MAX),
    }
}

#[inline(never)]
fn by_limbs(
    number: u128,
    (over, tens): (&[u64], i32),
    under: &[u64],
    rounding: Rounding,
) -> Option<u128> {
    let mut limbs: Limbs = [number as u64, (number >> 64) as u64, 0, 0, 0, 0];
    over.iter().try_for_each(|&factor| multiply(&mut limbs, factor))?;
    let (mut left, mut has_rest) = (tens.unsigned_abs(), false);
    while left > 0 && limbs != [0; _] {
        let step = left.min(LIMB_DIGITS);
        match tens {
            1.. => multiply(&mut limbs, ten_to(step) as u64)?,
            _ => has_rest |= divide(&mut limbs, ten_to(step) as u64),
        }
        left -= step;
    }
    under.iter().for_each(|&divisor| has_rest |= divide(&mut limbs, divisor));
    let [low, high, 0, 0, 0, 0] = limbs else { return None };
    let more = has_rest && rounding == Rounding::Up;
    (u128::from(high) << 64 | u128::from(low)).checked_add(more.into())
}

/// `None` if it overflows.
fn multiply(limbs: &mut Limbs, factor: u64) -> Option<()> {
    let mut carry = 0;
    for limb in limbs {
        (*limb, carry) = limb.carrying_mul(factor, carry);
    }
    (carry == 0).then_some(())
}

/// Says whether anything was left over.
fn divide(limbs: &mut Limbs, divisor: u64) -> bool {
    let mut rest = 0;
    for limb in limbs.iter_mut().rev().skip_while(|limb| **limb == 0) {
        let quotient;
        (quotient, rest) = quotient_and_rest(rest << 64 | u128::from(*limb), divisor.into());
        *limb = quotient as u64;
    }
    rest > 0
}

#[test]
fn anything_left_over_rounds_up_and_nothing_else_does() {
    let both = |number, over: &[u64], tens, under: &[u64]| {
        [Rounding::Down, Rounding::Up].map(|it| scaled(number, (over, tens), under, it))
    };
    let large = ten_to(30);
    assert_eq!(both(10, &[2], 0, &[3]), [6, 7]);
    assert_eq!(both(12, &[2], 0, &[3]), [8, 8]);
    assert_eq!(both(large, &[6], 0, &[2, 3]), [large, large]);
    assert_eq!(both(large + 1, &[3], 0, &[2, 3]), [large / 2, large / 2 + 1]);
    assert_eq!(both(large, &[7], -30, &[]), [7, 7]);
    assert_eq!(both(large + 1, &[7], -30, &[]), [7, 8]);
    assert_eq!(both(1, &[1], 31, &[10]), [large, large]);
    assert_eq!(both(1, &[1], 40, &[10]), [u128::MAX; 2]);
}
