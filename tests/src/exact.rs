//! Exact numbers, and the manual's rule for storing one. It shares no code with the core.

use num_bigint::BigUint;
use sortie_core::Amount;
use sortie_core::amount::{Decimal, Rounding};

pub const MAX_EXACT: u64 = (1 << 53) - 1;
const OFFSET: u64 = 8_863_192_055_486_251;
const PER_EXPONENT: u64 = 9_000_000_000_000;
const LEAST: u64 = 1_000_000_000_000;
pub const TOP: u64 = 1_000_000 * PER_EXPONENT + LEAST + OFFSET;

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

    /// What `Display` prints.
    pub fn of_decimal(decimal: Decimal) -> Self {
        let text = decimal.to_string();
        let (body, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        let (whole, fraction) = body.split_once('.').unwrap_or((body, ""));
        let digits: u64 = format!("{whole}{fraction}").parse().unwrap();
        Self::new(digits, exponent.parse::<i64>().unwrap() - fraction.len() as i64)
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
