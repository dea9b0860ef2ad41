//! From a warrior's ranks to his boons. Each total is a pure function of the ranks, so a load finds the
//! same digits that the purchases did.

use crate::amount::Decimal;
use crate::battle::state::{Boons, Holdings};
use crate::content::UpgradeKind;
use crate::content::upgrades::{Group, STATS, Upgrades};

impl Boons {
    /// Worked out from nothing.
    pub(crate) fn of(upgrades: &Upgrades<'_>, rank: &dyn Fn(usize) -> u32) -> Self {
        let groups = (0..STATS).flat_map(|stat| [Group::Sum(stat), Group::Scale(stat)]);
        let mut boons = Self::NONE;
        for group in groups.filter(|_| upgrades.len() > 0) {
            boons.set(group, total(upgrades, group, |row| term_of(upgrades, row, rank)));
        }
        boons
    }
}

/// A row's effect with its boosts, from the ranks alone.
pub(super) fn term_of(upgrades: &Upgrades<'_>, row: usize, rank: &dyn Fn(usize) -> u32) -> Decimal {
    term(upgrades, (row, rank(row)), |boost| upgrades.effect(boost, rank(boost)))
}

fn term(
    upgrades: &Upgrades<'_>,
    (row, rank): (usize, u32),
    of: impl Fn(usize) -> Decimal,
) -> Decimal {
    let effect = upgrades.effect(row, rank);
    let scale = if effect.is_zero() { effect } else { total(upgrades, Group::Boost(row), of) };
    if scale.is_zero() { effect } else { effect * scale }
}

/// A sum or a scale, in the order of the rows; 0 if no member has any effect.
fn total(upgrades: &Upgrades<'_>, group: Group, term: impl Fn(usize) -> Decimal) -> Decimal {
    let terms = upgrades.members(group).map(|row| (row, term(row))).filter(|it| !it.1.is_zero());
    if let Group::Sum(_) = group {
        return terms.fold(Decimal::ZERO, |sum, (_, term)| sum + term);
    }
    let times = |product: Option<Decimal>, factor| Some(product.map_or(factor, |it| it * factor));
    let (mut percents, mut product) = (Decimal::ZERO, None);
    for (row, term) in terms {
        match upgrades.kind(row) {
            UpgradeKind::Times => product = times(product, term),
            _ => percents = percents + term,
        }
    }
    if !percents.is_zero() {
        product = times(product, Decimal::ONE + percents.percent());
    }
    product.unwrap_or_default()
}

/// All that one upgrade's going to another rank changes.
pub(crate) struct Raise {
    /// The new term of that row, and then of the one that it boosts. If none, the first stands twice.
    pub(super) terms: [(usize, Decimal); 2],
    group: Group,
    total: Decimal,
}

impl Raise {
    pub(crate) fn of(
        upgrades: &Upgrades<'_>,
        holdings: Holdings<'_>,
        row: usize,
        rank: u32,
    ) -> Self {
        let with = |(changed, new): (usize, Decimal)| {
            move |row| if row == changed { new } else { holdings.get(row).term }
        };
        let own = (row, term(upgrades, (row, rank), |boost| holdings.get(boost).term));
        let (last, group) = match upgrades.group(row) {
            Group::Boost(row) => (
                (row, term(upgrades, (row, holdings.get(row).rank), with(own))),
                upgrades.group(row),
            ),
            group => (own, group),
        };
        Self { terms: [own, last], group, total: total(upgrades, group, with(last)) }
    }

    pub(crate) fn apply_to(&self, boons: &mut Boons) {
        boons.set(self.group, self.total);
    }
}
