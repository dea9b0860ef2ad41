//! Exact numbers, and the manual's rule for storing one. It shares no code with the core.

use num_bigint::BigUint;
use sortie_core::Amount;
use sortie_core::amount::Rounding;
use sortie_tests::random::Dice;

pub const ROUNDINGS: [Rounding; 3] = [Rounding::Down, Rounding::Up, Rounding::Nearest];
pub const MAX_EXACT: u64 = (1 << 53) - 1;
const OFFSET: u64 = 8_863_192_055_486_251;
const PER_EXPONENT: u64 = 9_000_000_000_000;
const LEAST: u64 = 1_000_000_000_000;
const TOP: u64 = 1_000_000 * PER_EXPONENT + LEAST + OFFSET;

/// `digits × 10^places`.
#[derive(Clone, Debug)]
pub struct Exact {
    pub digits: BigUint,
    pub places: i64,
}

pub fn ten_to(power: i64) -> BigUint {
    BigUint::from(10u8).pow(power.try_into().unwrap())
}

pub fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

impl Exact {
    pub fn new(digits: impl Into<BigUint>, places: i64) -> Self {
        Self { digits: digits.into(), places }
    }

    pub fn of(amount: Amount) -> Self {
        if amount.word() <= MAX_EXACT {
            return Self::new(amount.word(), 0);
        }
        let exponent = (amount.word() - OFFSET - LEAST) / PER_EXPONENT;
        Self::new(amount.word() - OFFSET - exponent * PER_EXPONENT, exponent as i64 - 12)
    }

    pub fn exponent(&self) -> i64 {
        self.digits.to_string().len() as i64 - 1 + self.places
    }

    /// How many times 10^`places` it is.
    pub fn in_units(&self, places: i64, rounding: Rounding) -> BigUint {
        if places <= self.places {
            return &self.digits * ten_to(self.places - places);
        }
        let unit = ten_to(places - self.places);
        match rounding {
            Rounding::Down => &self.digits / unit,
            Rounding::Up => (&self.digits + &unit - 1u8) / unit,
            _ => (&self.digits * 2u8 + &unit) / (unit * 2u8),
        }
    }

    pub fn to_digits(&self, count: i64, rounding: Rounding) -> Self {
        let places = self.exponent() + 1 - count;
        Self::new(self.in_units(places, rounding), places)
    }

    /// The digits of both in one unit, and that unit's places.
    pub fn beside(&self, other: &Self) -> (BigUint, BigUint, i64) {
        let places = self.places.min(other.places);
        (self.in_units(places, Rounding::Down), other.in_units(places, Rounding::Down), places)
    }

    pub fn plus(&self, other: &Self) -> Self {
        let (left, right, places) = self.beside(other);
        Self::new(left + right, places)
    }

    pub fn times(&self, other: &Self) -> Self {
        Self::new(&self.digits * &other.digits, self.places + other.places)
    }

    pub fn stored(&self, rounding: Rounding) -> Amount {
        if self.digits == BigUint::ZERO {
            return Amount::ZERO;
        }
        let whole = (self.exponent() < 20).then(|| self.in_units(0, rounding));
        let word = whole.filter(|whole| *whole <= MAX_EXACT.into()).unwrap_or_else(|| {
            let kept = self.to_digits(13, rounding);
            let digits = kept.in_units(kept.exponent() - 12, rounding);
            let word = digits + kept.exponent() as u128 * u128::from(PER_EXPONENT) + OFFSET;
            word.clamp(MAX_EXACT.into(), TOP.into())
        });
        Amount::from_word(word.try_into().unwrap()).unwrap()
    }
}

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
