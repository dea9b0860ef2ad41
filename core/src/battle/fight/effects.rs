//! From a warrior's ranks to his boons. Each total is a pure function of the ranks, so a load finds the
//! same digits that the purchases did.

use crate::amount::{Decimal, Sum};
use crate::battle::state::{Boons, Holdings};
use crate::content::UpgradeKind;
use crate::content::upgrades::{Group, STATS, Upgrades};

impl Boons {
    /// Worked out from nothing.
    pub(crate) fn of(upgrades: &Upgrades<'_>, rank: &dyn Fn(usize) -> u32) -> Self {
        let (mut boons, term) = (Self::NONE, |row| term_of(upgrades, row, rank));
        for stat in (0..STATS).filter(|_| upgrades.len() > 0) {
            boons.set_sum(stat, Sum::of(upgrades.members(Group::Sum(stat)).map(term)));
            boons.set_scale(stat, scale(upgrades, Group::Scale(stat), &term));
        }
        boons
    }

    /// Takes one upgrade to another rank. Gives the new term of its row, and then of the one that it
    /// boosts; if none, the first stands twice.
    pub(crate) fn raise(
        &mut self,
        (upgrades, holdings): (&Upgrades<'_>, Holdings<'_>),
        row: usize,
        rank: u32,
    ) -> [(usize, Decimal); 2] {
        let with = |(changed, new): (usize, Decimal)| {
            move |row| if row == changed { new } else { holdings.get(row).term }
        };
        let own = (row, term(upgrades, (row, rank), &|boost| holdings.get(boost).term));
        let (last, group) = match upgrades.group(row) {
            Group::Boost(row) => (
                (row, term(upgrades, (row, holdings.get(row).rank), &with(own))),
                upgrades.group(row),
            ),
            group => (own, group),
        };
        match group {
            Group::Sum(stat) => {
                let (old, terms) =
                    (holdings.get(last.0).term, upgrades.members(group).map(with(last)));
                self.set_sum(stat, self.full_sum(stat).replaced(old, last.1, terms));
            }
            Group::Scale(stat) => self.set_scale(stat, scale(upgrades, group, &with(last))),
            Group::Boost(_) => {}
        }
        [own, last]
    }
}

/// A row's effect with its boosts, from the ranks alone.
pub(super) fn term_of(upgrades: &Upgrades<'_>, row: usize, rank: &dyn Fn(usize) -> u32) -> Decimal {
    term(upgrades, (row, rank(row)), &|boost| upgrades.effect(boost, rank(boost)))
}

#[inline]
fn term(
    upgrades: &Upgrades<'_>,
    (row, rank): (usize, u32),
    of: &impl Fn(usize) -> Decimal,
) -> Decimal {
    let effect = upgrades.effect(row, rank);
    let scale = if effect.is_zero() { effect } else { scale(upgrades, Group::Boost(row), of) };
    if scale.is_zero() { effect } else { effect * scale }
}

/// In the order of the rows; 0 if no member has any effect.
fn scale(upgrades: &Upgrades<'_>, group: Group, term: &impl Fn(usize) -> Decimal) -> Decimal {
    let terms = upgrades.members(group).map(|row| (row, term(row))).filter(|it| !it.1.is_zero());
    let times =
        |product: Decimal, factor| if product.is_zero() { factor } else { product * factor };
    let (mut percents, mut product) = (Decimal::ZERO, Decimal::ZERO);
    for (row, term) in terms {
        match upgrades.kind(row) {
            UpgradeKind::Times => product = times(product, term),
            _ => percents = percents + term,
        }
    }
    if percents.is_zero() { product } else { times(product, Decimal::ONE + percents.percent()) }
}
