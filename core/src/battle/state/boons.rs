//! What a warrior's ranks come to, and what that makes of his own numbers.

use crate::amount::{Amount, Decimal, Rounding};
use crate::content::UpgradeTarget::{self, *};
use crate::content::upgrades::{Group, STATS};
use crate::limits::MAX_DURATION_MS;

/// The total of each stat's [`Group`]s. One in which he has no rank is 0, which scales nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Boons([Decimal; 2 * STATS]);

impl Boons {
    pub(crate) const NONE: Self = Self([Decimal::ZERO; _]);

    pub(crate) fn set(&mut self, group: Group, total: Decimal) {
        self.0.get_mut(group.position()).into_iter().for_each(|it| *it = total);
    }

    fn total(&self, group: Group) -> Option<Decimal> {
        self.0.get(group.position()).copied().filter(|total| !total.is_zero())
    }

    fn sum(&self, target: UpgradeTarget) -> Option<Decimal> {
        self.total(Group::Sum(target as usize - 1))
    }

    pub(crate) fn scale(&self, target: UpgradeTarget) -> Option<Decimal> {
        self.total(Group::Scale(target as usize - 1))
    }

    /// In percent, up to 100.
    pub(crate) fn crit_chance(&self) -> Decimal {
        self.sum(CritChance).map_or(Decimal::ZERO, |it| it.min(Decimal::new(100, 0)))
    }

    pub(crate) fn crit_damage(&self) -> Decimal {
        self.sum(CritDamage).unwrap_or_default()
    }

    pub(crate) fn atk(&self, own: Amount, percent: u32) -> Amount {
        let extra =
            |_| self.crit_chance().percent() * (Decimal::ONE + self.crit_damage().percent());
        let crit = self.sum(CritChance).map(extra).map(|extra| Decimal::ONE + extra);
        raised(own, self.sum(Atk), &[self.scale(Atk), self.scale(Speed), crit], percent)
    }

    pub(crate) fn health(&self, own: Amount, percent: u32) -> Amount {
        raised(own, self.sum(Health), &[self.scale(Health)], percent)
    }

    pub(crate) fn offline_cap_ms(&self, rule_ms: u64) -> u64 {
        let cap = raised(rule_ms.into(), self.sum(OfflineCapMs), &[self.scale(OfflineCapMs)], 100);
        cap.word().min(MAX_DURATION_MS)
    }
}

/// `(own + sum) × scales × percent / 100`, rounded down to at least 1.
#[inline]
fn raised(own: Amount, sum: Option<Decimal>, scales: &[Option<Decimal>], percent: u32) -> Amount {
    let (digits, places) = match (sum, scales.iter().any(Option::is_some)) {
        (None, false) if percent == 100 => return own,
        (None, false) => own.split(),
        _ => {
            let base = Decimal::from(own) + sum.unwrap_or_default();
            scales.iter().flatten().fold(base, |product, &scale| product * scale).split()
        }
    };
    let raised =
        Amount::rounded(u128::from(digits) * u128::from(percent), places - 2, Rounding::Down);
    raised.max(Amount::of_word(1))
}
