//! What a kill pays. Each rounds by itself, so kills can be multiplied.
//!
//! A run sums its gold in one unit, and banks that in his purse at each change. That gives the very purse
//! that adding each kill's would, as long as the unit is the purse's own last digit, or is coarser and yet
//! holds every kill's gold whole.

use crate::amount::{Amount, Balance, Decimal, Rounding, length, moved};
use crate::battle::terms::{PARTS, product, quotient};

/// A kill's gold keeps this many digits, which hold any exact amount to a ten-thousandth.
const GOLD_DIGITS: i32 = 20;
/// The unit is this many digits finer than his stage's gold, since the next row's may be less.
const SPARE_DIGITS: i32 = 4;

/// Neither a kill's gold nor the sum before it reaches this, so together they fit a balance whole.
const MOST: u128 = Balance::LIMIT / 2;

#[derive(Clone, Copy)]
pub(super) struct Pay {
    /// The millionths that each point of a stage's gold, and of its XP, gives before upgrades.
    gold_rate: u64,
    pub xp_rate: u64,
    /// The power of ten below which a kill's gold is lost.
    least_places: i32,
    /// What each point of gold gives, as digits and a power of ten.
    factor: (u64, i32),
    /// The power of ten that the run's gold is counted in, and whether that is the purse's last digit.
    unit: i32,
    is_purses_unit: bool,
}

impl Pay {
    pub(super) fn new(gold_rate: u64, xp_rate: u64, carries_gold: bool) -> Self {
        let least_places = if carries_gold { -4 } else { 0 };
        Self { gold_rate, xp_rate, least_places, factor: (0, 0), unit: 0, is_purses_unit: true }
    }

    /// For a run with no gold left to bank. `scale` is that of his upgrades or 0, and `sample` his stage's gold.
    #[inline]
    pub(super) fn reset(&mut self, purse: Balance, scale: Decimal, sample: Amount) {
        self.factor = match scale {
            _ if purse == Balance::TOP => (0, 0),
            _ if !scale.is_zero() => (scale * Decimal::new(self.gold_rate, -6)).split(),
            _ if self.gold_rate.is_multiple_of(100) => (self.gold_rate / 100, -4),
            _ => (self.gold_rate, -6),
        };
        let is_large = sample > Amount::MAX_EXACT || !scale.is_zero();
        let coarsest = is_large
            .then(|| self.gain(sample))
            .filter(|gain| gain.0 > 0)
            .map(|gain| gain.1 - SPARE_DIGITS);
        self.unit = coarsest.unwrap_or(i32::MIN).max(purse.places());
        self.is_purses_unit = self.unit == purse.places();
    }

    /// As digits and a power of ten.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn gain(&self, gold: Amount) -> (u128, i32) {
        let ((points, places), (factor, factor_places)) = (gold.split(), self.factor);
        let (digits, places) = (product(points, factor), places + factor_places);
        let is_short = digits < 10u128.pow(GOLD_DIGITS as u32);
        let excess = if is_short { 0 } else { length(digits) - GOLD_DIGITS };
        let dropped = excess.max(self.least_places - places);
        (moved(digits, -dropped, Rounding::Down), places + dropped)
    }

    /// A stage's gold in the run's unit, if it can be summed in that.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn gold(&self, gold: Amount) -> Option<u128> {
        let (digits, places) = self.gain(gold);
        let fits = places >= self.unit || self.is_purses_unit || digits == 0;
        fits.then(|| moved(digits, places - self.unit, Rounding::Down)).filter(|&it| it < MOST)
    }

    /// A stage's gold, to go straight to the purse.
    pub(super) fn gold_alone(&self, gold: Amount) -> Balance {
        let (digits, places) = self.gain(gold);
        Balance::new(digits, places)
    }

    /// In ten-thousandths.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn xp(&self, xp: u64) -> u128 {
        quotient(product(xp, self.xp_rate), 100)
    }

    pub(super) fn banked(&self, purse: Balance, sum: u128) -> Balance {
        purse.plus(Balance::new(sum, self.unit))
    }

    /// A sum that is reached no later than the purse reaches `goal`, or outgrows the unit.
    #[inline]
    pub(super) fn sum_until(&self, purse: Balance, goal: Amount) -> u128 {
        let (digits, places) = goal.split();
        let goal = moved(digits.into(), places - self.unit, Rounding::Down).min(Balance::LIMIT);
        goal.saturating_sub(purse.in_units(self.unit, Rounding::Up)).clamp(1, MOST)
    }

    /// The same in 30 bits, if it has no more, and pays whole ten-thousandths that are all kept.
    #[inline(always)]
    pub(super) fn narrowed(&self) -> Option<Self> {
        let narrow = |rate: u64| (rate < 1 << 30).then_some(rate % (1 << 30));
        let (factor, xp_rate) = ((narrow(self.factor.0)?, -4), narrow(self.xp_rate)?);
        let keeps_all = self.least_places == -4 || factor.0.is_multiple_of(PARTS);
        let narrowed =
            Self { factor, xp_rate, least_places: -4, unit: -4, is_purses_unit: true, ..*self };
        (self.unit == -4 && self.is_purses_unit && self.factor.1 == -4 && keeps_all)
            .then_some(narrowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn amount(text: &str) -> Amount {
        text.parse().unwrap()
    }

    /// At the usual rates.
    fn pay(purse: &str, scale: Decimal, sample: &str) -> Pay {
        let mut pay = Pay::new(1_000_000, 1_000_000, true);
        pay.reset(amount(purse).into(), scale, amount(sample));
        pay
    }

    #[test]
    fn a_kill_keeps_20_digits_of_its_gold() {
        let pay = pay("0", Decimal::new(1_234_567_890_123_456_789, -18), "1");
        let gold = pay.gold_alone(amount("1.111111111111e40"));
        assert_eq!(gold, Balance::new(13_717_421_001_370_370_357, 21));
    }

    #[test]
    fn large_gold_is_summed_in_a_unit_that_holds_it_whole() {
        for (pay, gold) in [
            (pay("0", Decimal::ZERO, "1e40"), "1e40"),
            (pay("0", Decimal::new(1, 36), "10000"), "10000"),
        ] {
            let sum = pay.gold(amount(gold)).unwrap();
            assert_eq!(pay.banked(Balance::ZERO, 3 * sum).amount(), amount("3e40"));
        }
        let pay = pay("0", Decimal::ZERO, "1e40");
        let found = ["0", "3", "1e36", "4e55", "5e55"].map(|gold| pay.gold(amount(gold)));
        assert_eq!(found, [Some(0), None, Some(10u128.pow(16)), Some(4 * 10u128.pow(35)), None]);
    }

    #[test]
    fn gold_below_the_last_digit_of_his_purse_adds_nothing() {
        assert_eq!(pay("1e60", Decimal::ZERO, "3").gold(amount("3")), Some(0));
    }

    #[test]
    fn small_rates_and_a_small_purse_are_narrow_and_pay_the_same() {
        let narrowed = |gold_rate, xp_rate, purse| {
            let mut pay = Pay::new(gold_rate, xp_rate, true);
            pay.reset(amount(purse).into(), Decimal::ZERO, amount("7"));
            pay.narrowed().map(|pay| (pay.gold(amount("7")), pay.xp(3)))
        };
        assert_eq!(narrowed(1_500_000, 2_000_000, "9"), Some((Some(105_000), 60_000)));
        assert_eq!(narrowed(2_000_000_000, 0, "9"), Some((Some(140_000_000), 0)));
        let wide = [narrowed(100, 1 << 30, "9"), narrowed(100, 0, "1e40"), narrowed(101, 0, "9")];
        assert_eq!(wide, [None; 3]);
    }

    #[test]
    fn a_rate_whose_fractions_are_lost_is_not_narrow() {
        let narrowed = [2_000_000, 1_500_000].map(|gold_rate| {
            let mut pay = Pay::new(gold_rate, 0, false);
            pay.reset(Balance::ZERO, Decimal::ZERO, amount("7"));
            pay.narrowed().and_then(|pay| pay.gold(amount("7")))
        });
        assert_eq!(narrowed, [Some(140_000), None]);
    }
}
