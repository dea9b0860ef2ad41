//! What a warrior's ranks come to, and what that makes of his own numbers.

use crate::amount::{Amount, Decimal, Rounding, Sum};
use crate::content::UpgradeTarget::{self, *};
use crate::content::upgrades::STATS;
use crate::limits::MAX_DURATION_MS;

/// By stat, the sum of what adds to it and the scale of the rest. One in which he has no rank is 0, which
/// scales nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Boons {
    full_sums: [Sum; STATS],
    sums: [Decimal; STATS],
    scales: [Decimal; STATS],
    /// What criticals scale his ATK by.
    crit: Decimal,
}

impl Boons {
    pub(crate) const NONE: Self = Self {
        full_sums: [Sum::ZERO; _],
        sums: [Decimal::ZERO; _],
        scales: [Decimal::ZERO; _],
        crit: Decimal::ZERO,
    };

    pub(crate) fn full_sum(&self, stat: usize) -> Sum {
        self.full_sums.get(stat).copied().unwrap_or_default()
    }

    pub(crate) fn set_sum(&mut self, stat: usize, new: Sum) {
        if let Some((full, sum)) = self.full_sums.get_mut(stat).zip(self.sums.get_mut(stat)) {
            (*full, *sum) = (new, new.decimal());
        }
        if [CritChance, CritDamage].iter().any(|&it| it as usize - 1 == stat) {
            let extra =
                self.crit_chance().percent() * (Decimal::ONE + self.crit_damage().percent());
            self.crit = if extra.is_zero() { extra } else { Decimal::ONE + extra };
        }
    }

    pub(crate) fn set_scale(&mut self, stat: usize, scale: Decimal) {
        self.scales.get_mut(stat).into_iter().for_each(|it| *it = scale);
    }

    #[inline]
    fn sum(&self, target: UpgradeTarget) -> Decimal {
        self.sums.get(target as usize - 1).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn scale(&self, target: UpgradeTarget) -> Decimal {
        self.scales.get(target as usize - 1).copied().unwrap_or_default()
    }

    /// In percent, up to 100.
    pub(crate) fn crit_chance(&self) -> Decimal {
        self.sum(CritChance).min(Decimal::new(100, 0))
    }

    pub(crate) fn crit_damage(&self) -> Decimal {
        self.sum(CritDamage)
    }

    pub(crate) fn atk(&self, own: Amount, percent: u32) -> Amount {
        raised(own, self.sum(Atk), &[self.scale(Atk), self.scale(Speed), self.crit], percent)
    }

    pub(crate) fn health(&self, own: Amount, percent: u32) -> Amount {
        raised(own, self.sum(Health), &[self.scale(Health)], percent)
    }

    pub(crate) fn offline_cap_ms(&self, rule_ms: u64) -> u64 {
        let cap = raised(
            Amount::of_word(rule_ms),
            self.sum(OfflineCapMs),
            &[self.scale(OfflineCapMs)],
            100,
        );
        cap.word().min(MAX_DURATION_MS)
    }
}

/// `(own + sum) × scales × percent / 100`, rounded down to at least 1.
#[inline(always)]
fn raised(own: Amount, sum: Decimal, scales: &[Decimal], percent: u32) -> Amount {
    let is_bare = sum.is_zero() && scales.iter().all(|scale| scale.is_zero());
    match (is_bare, percent) {
        (true, 100) => own,
        (true, _) => own.percent(percent, Rounding::Down).max(Amount::of_word(1)),
        (false, _) => upgraded(own, sum, scales, percent),
    }
}

fn upgraded(own: Amount, sum: Decimal, scales: &[Decimal], percent: u32) -> Amount {
    let scales = scales.iter().filter(|scale| !scale.is_zero());
    let (digits, places) =
        scales.fold(Decimal::from(own) + sum, |product, &it| product * it).split();
    let hundredths = u128::from(digits) * u128::from(percent);
    Amount::rounded(hundredths, places - 2, Rounding::Down).max(Amount::of_word(1))
}

#[test]
fn a_sum_keeps_the_digits_that_its_decimal_drops() {
    let sum = Sum::of([Decimal::ONE, Decimal::new(7, -30)].into_iter());
    let (mut boons, stat) = (Boons::NONE, Atk as usize - 1);
    boons.set_sum(stat, sum);
    assert_eq!((boons.sum(Atk), boons.full_sum(stat)), (Decimal::ONE, sum));
}
