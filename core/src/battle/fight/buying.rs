//! Buying ranks: by hand, and under the standing order.

use super::effects::term_of;
use crate::Content;
use crate::amount::{Amount, Balance, Rounding};
use crate::battle::state::{Boons, Fighter, Holdings, Shop};
use crate::battle::terms::Refusal;
use crate::content::upgrades::Upgrades;
use crate::require::require;

/// What the standing order has bought.
#[derive(Clone, Copy, Default)]
pub(crate) struct Purchases {
    pub ranks: u64,
    pub gold: Balance,
}

/// What buying so many ranks of one upgrade would come to.
pub(crate) struct Quote {
    pub ranks: u32,
    /// Their sum, rounded up.
    pub price: Amount,
    /// The funds that would be left, unless they are too little.
    pub left: Option<Balance>,
}

impl Quote {
    /// For `count` ranks or, with 0, for as many as the funds allow and at least one. It stops at the last
    /// rank. Each is paid by itself, so that no way of buying them leaves another balance.
    pub(crate) fn of(
        upgrades: &Upgrades<'_>,
        (row, rank): (usize, u32),
        count: u32,
        funds: Balance,
    ) -> Self {
        let (mut ranks, mut sum, mut left) = (0, Balance::ZERO, Some(funds));
        for rank in rank + 1..=upgrades.max_rank(row) {
            let price = Balance::from(upgrades.price(row, rank));
            let after = left.and_then(|left| left.after_paying(price));
            if count == 0 && ranks > 0 && after.is_none() {
                break;
            }
            (ranks, sum, left) = (ranks + 1, sum.sum(price, Rounding::Up), after);
            if ranks == count || count == 0 && left.is_none() {
                break;
            }
        }
        Self { ranks, price: sum.rounded(Rounding::Up), left }
    }
}

impl Holdings<'_> {
    /// Whether he may have so many more ranks, if he can pay.
    pub(crate) fn allow(
        self,
        upgrades: &Upgrades<'_>,
        row: usize,
        more: u32,
    ) -> Result<(), Refusal> {
        let is_open = upgrades.lock(row).is_none_or(|(after, rank)| self.get(after).rank >= rank);
        require(is_open, Refusal::Locked)?;
        require(more <= upgrades.max_rank(row) - self.get(row).rank, Refusal::MaxRank)
    }
}

impl Shop<'_> {
    fn reprice(&mut self, upgrades: &Upgrades<'_>, row: usize) {
        let holding = self.read().get(row);
        let is_due = holding.is_automatic
            && upgrades.can_be_automatic(row)
            && self.read().allow(upgrades, row, 1).is_ok();
        let due = if is_due { upgrades.price(row, holding.rank + 1) } else { Amount::ZERO };
        self.set_due(row, due);
    }
}

impl Fighter {
    /// What the standing order would pay next.
    pub(crate) fn next_price(&self) -> Option<Amount> {
        Some(self.cheapest.0).filter(|&price| price != Amount::ZERO)
    }

    /// Works out again all that follows from his ranks and orders.
    pub(crate) fn restock(&mut self, content: &Content<'_>, shop: &mut Shop<'_>) {
        let upgrades = &Upgrades::of(content);
        self.boons = Boons::of(upgrades, &|row| shop.read().get(row).rank);
        self.reprice(upgrades, shop);
        self.refit(content);
    }

    /// Works out again what his holdings keep beside their ranks and orders.
    pub(crate) fn reprice(&mut self, upgrades: &Upgrades<'_>, shop: &mut Shop<'_>) {
        for row in 0..upgrades.len() {
            let term = term_of(upgrades, row, &|row| shop.read().get(row).rank);
            shop.edit(row, |holding| holding.term = term);
            shop.reprice(upgrades, row);
        }
        self.cheapest = shop.read().cheapest();
    }

    /// Puts one upgrade under the standing order, or with `None` all that cost gold; or takes that back.
    pub(crate) fn set_auto_buy(
        &mut self,
        (upgrades, shop): (&Upgrades<'_>, &mut Shop<'_>),
        row: Option<usize>,
        on: bool,
    ) -> Result<(), Refusal> {
        let has_purse = upgrades.content.rules().own_purse == 1;
        require(
            row.map_or(has_purse, |row| upgrades.can_be_automatic(row)),
            Refusal::NotAutomatic,
        )?;
        let gold_rows = || (0..upgrades.len()).filter(|&row| upgrades.costs_gold(row));
        for row in gold_rows().filter(|&it| row.is_none_or(|row| row == it)) {
            shop.edit(row, |holding| holding.is_automatic = on);
            shop.reprice(upgrades, row);
        }
        self.buys_all = on && gold_rows().all(|row| shop.read().get(row).is_automatic);
        self.cheapest = shop.read().cheapest();
        Ok(())
    }

    /// For ranks that are paid for. He has yet to be [refitted](Self::refit).
    pub(crate) fn raise(
        &mut self,
        upgrades: &Upgrades<'_>,
        shop: &mut Shop<'_>,
        row: usize,
        ranks: u32,
    ) {
        let before = shop.read().get(row).rank;
        for (row, term) in self.boons.raise((upgrades, shop.read()), row, before + ranks) {
            shop.edit(row, |holding| holding.term = term);
        }
        shop.edit(row, |holding| holding.rank += ranks);
        shop.reprice(upgrades, row);
        let is_unlocked = |&row: &usize| {
            upgrades.lock(row).is_some_and(|(_, rank)| before < rank && rank <= before + ranks)
        };
        upgrades
            .followers(row, before)
            .filter(is_unlocked)
            .for_each(|row| shop.reprice(upgrades, row));
        self.cheapest = shop.read().cheapest();
    }

    /// Follows the standing order for as long as his purse allows.
    #[inline]
    pub(crate) fn buy_what_is_due(
        &mut self,
        content: &Content<'_>,
        shop: &mut Shop<'_>,
        bought: &mut Purchases,
    ) {
        if self.next_price().is_some() {
            self.buy_cheapest_first(&Upgrades::of(content), shop, bought);
        }
    }

    fn buy_cheapest_first(
        &mut self,
        upgrades: &Upgrades<'_>,
        shop: &mut Shop<'_>,
        bought: &mut Purchases,
    ) {
        let ranks_before = bought.ranks;
        while let Some(price) = self.next_price().map(Balance::from)
            && let Some(left) = self.purse.after_paying(price)
        {
            let row = self.cheapest.1.into();
            (self.purse, bought.gold) = (left, bought.gold.plus(price));
            bought.ranks += 1;
            shop.report_rank(row);
            self.raise(upgrades, shop, row, 1);
        }
        if bought.ranks > ranks_before {
            self.refit_at_level(upgrades.content);
        }
    }
}
