//! Seeded amounts, and the exact numbers that they are held to.

use sortie_core::Amount;
use sortie_core::amount::Rounding;
pub use sortie_tests::exact::*;
use sortie_tests::random::Dice;

pub const ROUNDINGS: [Rounding; 3] = [Rounding::Down, Rounding::Up, Rounding::Nearest];

/// An amount with about this exponent, and often with digits at which rounding is delicate.
pub fn around(dice: &mut Dice<'_>, exponent: u64) -> Amount {
    let places = exponent as i64 - 15 - dice.up_to(24) as i64 + 12;
    let digits = match dice.below(6) {
        0 => dice.pick(&[1, 2, 5]) * 10u64.pow(15),
        1 => 10u64.pow(16) - 1,
        _ => dice.within(10u64.pow(15)..=10u64.pow(16)),
    };
    let word = Exact::new(digits, places).stored(Rounding::Down).word();
    Amount::from_word((word + dice.pick(&[0, 0, 1, 2])).min(TOP)).unwrap()
}

/// Two amounts near enough to line up: small, astride 2^53, anywhere, or at the top.
pub fn pair(dice: &mut Dice<'_>) -> [Amount; 2] {
    let anywhere = dice.within(20..=1_000_000);
    let exponent = dice.pick(&[3, 10, 15, 15, 30, 300, 500_000, anywhere, 1_000_000]);
    [(); 2].map(|()| match dice.below(8) {
        0 if exponent <= 300 => Amount::from_word(MAX_EXACT - 20 + dice.within(0..=40)).unwrap(),
        1 if exponent <= 300 => dice.up_to(1000).into(),
        2 if exponent >= 300 => around(dice, exponent - 40),
        _ => around(dice, exponent),
    })
}
