//! Upgrades: what each rank costs and does.

use super::Content;
use super::by_row::by_row;
use super::pack::Lookup;
use super::parts::{LINKS_A_ROW, link_count};
use super::rows::{Row, Rows};
use super::schema::{ITEMS, TARGETS, UPGRADES, at};
use crate::amount::{Amount, Decimal, Rounding};
use crate::{Coded, coded_enum};

coded_enum! {
    /// What an upgrade raises.
    pub enum UpgradeTarget {
        Atk = 1, "atk", "His ATK.";
        Speed = 2, "speed", "How fast he deals it, which is counted in his ATK.";
        CritChance = 3, "crit_chance", "The percent of his hits that are critical, up to 100.";
        CritDamage = 4, "crit_damage", "The percent that a critical hit deals beyond double.";
        Health = 5, "health", "His max health.";
        Gold = 6, "gold", "The gold of his kills.";
        OfflineCapMs = 7, "offline_cap_ms", "How much of one gap he fights.";
        Upgrade = 8, "upgrade", "The effect of another upgrade.";
    }
}

coded_enum! {
    /// How an upgrade raises its target.
    pub enum UpgradeKind {
        Add = 1, "add", "Its effect is added.";
        Percent = 2, "percent", "Its effect is a percent more. Such percents are summed.";
        Times = 3, "times", "Its effect is a factor.";
    }
}

coded_enum! {
    /// What an upgrade is paid with.
    pub enum Currency {
        Gold = 1, "gold", "His purse or, without `own_purse`, the wallet.";
        Renown = 2, "renown", "The renown that he has claimed.";
        Item = 3, "item", "An item from the bag.";
    }
}

/// One row of the table of upgrades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Upgrade<'c> {
    /// Its stable id.
    pub id: &'c str,
    /// The designer's name for it.
    pub name: &'c str,
    /// What it raises.
    pub target: UpgradeTarget,
    /// The id of the upgrade that it boosts, if that is its target.
    pub boosts: Option<&'c str>,
    /// How.
    pub kind: UpgradeKind,
    /// What it is paid with.
    pub currency: Currency,
    /// The id of the item, if that is its currency.
    pub item: Option<&'c str>,
    /// Its last rank.
    pub max_rank: u32,
    /// The id of the upgrade that unlocks it.
    pub after: Option<&'c str>,
    /// The rank of that one at which it does.
    pub after_rank: u32,
}

/// How many targets are not upgrades.
pub(crate) const STATS: usize = TARGETS.len();
const CURRENCY_WORDS: usize = 2;

/// The upgrades whose effects come to one number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    /// Those that add to a stat, which is counted from 0.
    Sum(usize),
    /// Those that scale one.
    Scale(usize),
    /// Those that boost the upgrade of this row.
    Boost(usize),
}

impl Group {
    /// The groups of stats come first.
    pub(crate) fn position(self) -> usize {
        match self {
            Self::Sum(stat) => stat,
            Self::Scale(stat) => STATS + stat,
            Self::Boost(row) => 2 * STATS + row,
        }
    }
}

/// The table, by row.
#[derive(Clone, Copy)]
pub(crate) struct Upgrades<'a> {
    pub content: &'a Content<'a>,
    rows: Rows<'a>,
    /// Lists of rows, each as one more than it is, or 0 for the end. For each row, the next of its
    /// group, the first that it unlocks, the next that is unlocked with it, and the highest
    /// rank of it that unlocks any, halved; then each group's first.
    links: &'a [Lookup],
}

impl<'a> Upgrades<'a> {
    pub(crate) fn of(content: &'a Content<'a>) -> Self {
        Self { content, rows: content.rows(&UPGRADES), links: content.upgrade_links() }
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn kind(&self, row: usize) -> UpgradeKind {
        kind(self.rows.row(row))
    }

    pub(crate) fn group(&self, row: usize) -> Group {
        group(self.rows.row(row))
    }

    /// And the item's row, if it is one.
    pub(crate) fn currency(&self, row: usize) -> (Currency, usize) {
        match self.rows.row(row).number(at::UPGRADE_CURRENCY) as usize {
            0 => (Currency::Gold, 0),
            1 => (Currency::Renown, 0),
            item => (Currency::Item, item - CURRENCY_WORDS),
        }
    }

    pub(crate) fn costs_gold(&self, row: usize) -> bool {
        self.currency(row).0 == Currency::Gold
    }

    pub(crate) fn can_be_automatic(&self, row: usize) -> bool {
        self.content.rules().own_purse == 1 && self.costs_gold(row)
    }

    pub(crate) fn max_rank(&self, row: usize) -> u32 {
        self.rows.row(row).number(at::UPGRADE_MAX_RANK) as u32
    }

    /// The row and the rank that unlock it.
    pub(crate) fn lock(&self, row: usize) -> Option<(usize, u32)> {
        let row = self.rows.row(row);
        Some((row.reference(at::UPGRADE_AFTER)?, row.number(at::UPGRADE_AFTER_RANK) as u32))
    }

    pub(crate) fn price(&self, row: usize, rank: u32) -> Amount {
        let row = self.rows.row(row);
        let (price, growth) = (
            row.amount(at::UPGRADE_PRICE),
            self.content.growth(row, at::UPGRADE_PRICE_GROWTH, rank),
        );
        growth.map_or(price, |it| price.scale(it, Rounding::Nearest).max(Amount::of_word(1)))
    }

    /// At rank 0 it has none, which is 0 for every kind.
    pub(crate) fn effect(&self, row: usize, rank: u32) -> Decimal {
        let row = self.rows.row(row);
        let value = row.decimal(at::UPGRADE_VALUE).filter(|_| rank > 0);
        value.map_or(Decimal::ZERO, |value| match kind(row) {
            UpgradeKind::Times => value.pow(rank),
            _ => {
                let growth = self.content.growth(row, at::UPGRADE_VALUE_GROWTH, rank);
                value * growth.unwrap_or_else(|| Decimal::new(rank.into(), 0))
            }
        })
    }

    pub(crate) fn members(&self, group: Group) -> impl Iterator<Item = usize> + Clone + use<'a> {
        self.list(LINKS_A_ROW * self.len() + group.position(), 0)
    }

    /// The rows whose `after` is this one, unless this rank of it has unlocked them all.
    pub(crate) fn followers(&self, row: usize, rank: u32) -> impl Iterator<Item = usize> + use<'a> {
        let highest = self.links.get(LINKS_A_ROW * row + 3).map_or(0, |&it| u16::from_le_bytes(it));
        self.list(if rank / 2 <= highest.into() { LINKS_A_ROW * row + 1 } else { usize::MAX }, 2)
    }

    fn list(&self, mut at: usize, next: usize) -> impl Iterator<Item = usize> + Clone + use<'a> {
        let links = self.links;
        core::iter::from_fn(move || {
            let row = usize::from(u16::from_le_bytes(*links.get(at)?)).checked_sub(1)?;
            at = LINKS_A_ROW * row + next;
            Some(row)
        })
    }
}

pub(super) fn kind(row: Row<'_>) -> UpgradeKind {
    let listed = UpgradeKind::ALL.get(row.number(at::UPGRADE_KIND) as usize);
    listed.copied().unwrap_or(UpgradeKind::Add)
}

pub(super) fn group(row: Row<'_>) -> Group {
    match usize::from(row.number(at::UPGRADE_TARGET) as u16) {
        stat @ ..STATS if kind(row) == UpgradeKind::Add => Group::Sum(stat),
        stat @ ..STATS => Group::Scale(stat),
        upgrade => Group::Boost(upgrade - STATS),
    }
}

impl<'c> Content<'c> {
    /// Every upgrade, in table order.
    pub fn upgrades(&self) -> impl ExactSizeIterator<Item = Upgrade<'c>> + Clone {
        by_row(self.rows(&UPGRADES).len(), |row| self.upgrade_at(row))
    }

    /// The upgrade with this id.
    pub fn upgrade(&self, id: &str) -> Option<Upgrade<'c>> {
        self.rows(&UPGRADES).find(id).map(|row| self.upgrade_at(row))
    }

    /// The price of one rank, from 1 to the last.
    pub fn upgrade_price(&self, id: &str, rank: u32) -> Option<Amount> {
        Some(Upgrades::of(self).price(self.upgrade_with(id, rank)?, rank))
    }

    /// An upgrade's own effect at a rank from 1 to the last, before any other boosts it.
    pub fn upgrade_effect(&self, id: &str, rank: u32) -> Option<Decimal> {
        Some(Upgrades::of(self).effect(self.upgrade_with(id, rank)?, rank))
    }

    fn upgrade_with(&self, id: &str, rank: u32) -> Option<usize> {
        let has_rank = |&row: &usize| (1..=Upgrades::of(self).max_rank(row)).contains(&rank);
        self.rows(&UPGRADES).find(id).filter(has_rank)
    }

    fn upgrade_at(&self, number: usize) -> Upgrade<'c> {
        let (upgrades, rows) = (Upgrades::of(self), self.rows(&UPGRADES));
        let (row, (currency, item)) = (rows.row(number), upgrades.currency(number));
        let (stat, boosts) = match group(row) {
            Group::Sum(stat) | Group::Scale(stat) => (stat, None),
            Group::Boost(boosted) => (STATS, Some(rows.id(boosted))),
        };
        Upgrade {
            id: row.text(at::ID),
            name: row.text(at::NAME),
            target: UpgradeTarget::ALL.get(stat).copied().unwrap_or(UpgradeTarget::Upgrade),
            boosts,
            kind: kind(row),
            currency,
            item: (currency == Currency::Item).then(|| self.rows(&ITEMS).id(item)),
            max_rank: upgrades.max_rank(number),
            after: row.reference(at::UPGRADE_AFTER).map(|after| rows.id(after)),
            after_rank: row.number(at::UPGRADE_AFTER_RANK) as u32,
        }
    }

    /// What [`Upgrades`] follows.
    pub(super) fn work_out_links(&self) -> impl Iterator<Item = u16> + use<'c> {
        let rows = self.rows(&UPGRADES);
        // The audit reports a longer table, and this takes the square of its length.
        let count = if rows.len() <= UPGRADES.max_rows { rows.len() } else { 0 };
        let position = move |row| group(rows.row(row)).position();
        let after = move |row| rows.row(row).reference(at::UPGRADE_AFTER);
        let half_rank = move |row| (rows.row(row).number(at::UPGRADE_AFTER_RANK) / 2) as u16;
        let link = |row: Option<usize>| row.map_or(0, |row| row as u16 + 1);
        let of_rows = (0..count).flat_map(move |row| {
            let (own, lock) = (position(row), after(row));
            [
                link((row + 1..count).find(|&it| position(it) == own)),
                link((0..count).find(|&it| after(it) == Some(row))),
                link(lock.and_then(|_| (row + 1..count).find(|&it| after(it) == lock))),
                (0..count).filter(|&it| after(it) == Some(row)).map(half_rank).max().unwrap_or(0),
            ]
        });
        let groups = 0..link_count(count) - LINKS_A_ROW * count;
        of_rows.chain(groups.map(move |group| link((0..count).find(|&it| position(it) == group))))
    }
}
