//! The drop function: which draws of a stream hit, counted in time logarithmic in their number.
//!
//! It is frozen, because any change here changes every player's drops. It knows nothing of content:
//! a stream is a key and a chance. `CONTRIBUTING.md` explains the method.

mod normal;
mod quantity;
mod roll;
mod span;
mod stream;

use crate::splitmix::{STEP, mix};

pub use quantity::quantity;
pub use roll::{roll, row_key};
pub(crate) use stream::Counter;
pub use stream::lone;

/// Draws are numbered below this. A range that goes further is cut here.
pub const END: u64 = 1 << 53;

/// The key of a row or a roll, from its monster's: each step takes the word at the next address. The
/// addresses are the name's length, its bytes in little-endian eights, and the numbers.
///
/// A first night starts thousands of streams, and a SipHash for each took a quarter of its time.
#[inline]
pub fn named_key(monster_key: u64, name: &[u8], numbers: &[u64]) -> u64 {
    let (eights, rest) = name.as_chunks();
    let key = word(monster_key, name.len() as u64);
    let key = eights.iter().fold(key, |key, &eight| word(key, u64::from_le_bytes(eight)));
    let rest = match name.last_chunk() {
        Some(&last) => u64::from_le_bytes(last) >> 8 >> (56 - 8 * rest.len()),
        None => rest.iter().rfold(0, |later, &byte| later << 8 | u64::from(byte)),
    };
    let key = word(key, rest);
    numbers.iter().fold(key, |key, &number| word(key, number))
}

/// The only randomness. Every use of a key has addresses of its own: a stream takes those below
/// [`FORKS`], and so on up.
fn word(key: u64, address: u64) -> u64 {
    mix(key.wrapping_add(address.wrapping_mul(STEP)))
}

const FORKS: u64 = 4 << 61;
const ROWS: u64 = 5 << 61;
const HANDS: u64 = 6 << 61;
const VALUES: u64 = 7 << 61;

/// The product of a number and a fraction of 2^64, rounded down.
fn scale(number: u64, fraction: u64) -> u64 {
    ((u128::from(number) * u128::from(fraction)) >> 64) as u64
}

/// A word with its lowest `count` bits set, up to all 64.
fn low_bits(count: u64) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}

/// How many of a word's lowest `count` bits are set. Often none is, and counting takes a dozen steps.
fn ones_below(bits: u64, count: u64) -> u64 {
    match bits & low_bits(count) {
        0 => 0,
        bits => bits.count_ones().into(),
    }
}
