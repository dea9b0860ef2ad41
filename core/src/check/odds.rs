//! Exact odds, counted by formula so that they need no table.
//!
//! Every count is taken modulo 2^64. Terms on the way may be larger than that, but the answer is
//! at most the number of outcomes, which is smaller, so it comes out exact.

use core::num::Wrapping;

use super::{CheckError, Dice, Keep};

type Ways = Wrapping<u64>;

/// An exact chance: `ways` out of `outcomes`, not reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Chance {
    /// The outcomes that succeed.
    pub ways: u64,
    /// All the equally likely outcomes; at least 1.
    pub outcomes: u64,
}

impl Chance {
    /// From 0 to 1.
    pub fn probability(&self) -> f64 {
        self.ways as f64 / self.outcomes as f64
    }

    /// The nearest whole percentage, halves up, except that only certainty shows as 0 or 100.
    pub fn percent(&self) -> u32 {
        if self.ways == 0 {
            return 0;
        }
        if self.ways >= self.outcomes {
            return 100;
        }
        // Comparing spares small targets a 128-bit division.
        let rounds_up_to = |percent: &u32| {
            u128::from(self.ways) * 200 >= u128::from(self.outcomes) * u128::from(2 * percent - 1)
        };
        (2..100).rev().find(rounds_up_to).unwrap_or(1)
    }
}

impl Dice {
    /// The chance that a roll, modifier included, is `target` or more.
    ///
    /// Dice with 2^64 outcomes or more are refused, unless the answer is 0 or 1 out of 1.
    pub fn chance_at_least(&self, target: i64) -> Result<Chance, CheckError> {
        let (count, sides, kept) = (self.count(), self.sides(), self.kept());
        let target = target.saturating_sub(self.modifier().into());
        let outcomes = u64::from(sides).checked_pow(count);
        let certain = target <= kept.into();
        if certain || target > (kept * sides).into() {
            let outcomes = outcomes.unwrap_or(1);
            return Ok(Chance { ways: if certain { outcomes } else { 0 }, outcomes });
        }
        let outcomes = outcomes.ok_or(CheckError::TooManyOutcomes)?;
        let target = target as u32;
        let ways = match self.keep() {
            Keep::All => sums_reaching(count, sides, target),
            Keep::Highest(_) => highest_reaching(count, sides, kept, target),
            // Turn each die over: the lowest faces become the highest, and success becomes failure.
            Keep::Lowest(_) => {
                let turned = kept * (sides + 1) - target + 1;
                Wrapping(outcomes) - highest_reaching(count, sides, kept, turned)
            }
        };
        Ok(Chance { ways: ways.0, outcomes })
    }
}

/// The rolls of `count` dice that add up to `target` or more.
fn sums_reaching(count: u32, sides: u32, target: u32) -> Ways {
    let mut ways = power(sides, count);
    // Take away the rolls that fall short: inclusion and exclusion over dice pushed past `sides`.
    for pushed in 0..=count {
        let Some(room) = target.checked_sub(1 + pushed * sides) else { break };
        let term = choose(count, pushed) * choose(room, count);
        ways += if pushed % 2 == 0 { -term } else { term };
    }
    ways
}

/// The rolls whose `kept` highest dice add up to `target` or more, grouped by the lowest kept face
/// and by how many dice are above it.
fn highest_reaching(count: u32, sides: u32, kept: u32, target: u32) -> Ways {
    let mut ways = Wrapping(0);
    for floor in 1..=sides {
        for above in 0..kept {
            let others = count - above;
            let with_enough_on_the_floor: Ways = (kept - above..=others)
                .map(|level| choose(others, level) * power(floor - 1, others - level))
                .sum();
            let reaching = sums_reaching(above, sides - floor, target.saturating_sub(kept * floor));
            ways += choose(count, above) * with_enough_on_the_floor * reaching;
        }
    }
    ways
}

fn power(base: u32, exponent: u32) -> Ways {
    Wrapping(u64::from(base).wrapping_pow(exponent))
}

/// The binomial coefficient. Only odd numbers divide modulo 2^64, so twos are counted apart.
#[inline(never)]
fn choose(from: u32, taken: u32) -> Ways {
    let Some(left) = from.checked_sub(taken) else { return Wrapping(0) };
    let odd_part = |factor: u32| Wrapping(u64::from(factor >> factor.trailing_zeros()));
    let (mut numerator, mut denominator, mut twos) = (Wrapping(1), Wrapping(1), 0);
    for step in 1..=taken.min(left) {
        let factor = from - step + 1;
        numerator *= odd_part(factor);
        denominator *= odd_part(step);
        twos = twos + factor.trailing_zeros() - step.trailing_zeros();
    }
    // An odd number is its own inverse to 3 bits, and each of Newton's steps doubles that.
    let mut inverse = denominator;
    for _ in 0..5 {
        inverse *= Wrapping(2) - denominator * inverse;
    }
    (numerator * inverse) << twos as usize
}
