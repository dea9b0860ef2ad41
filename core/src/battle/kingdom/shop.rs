//! Upgrades: buying them, the standing order to, and a warrior's purse.

use super::room::Kingdom;
use crate::Content;
use crate::amount::{Amount, Balance};
use crate::battle::fight::{Purchases, Quote};
use crate::battle::state::{GoldFlow, Room, Shelf, State, Store, StoreMut};
use crate::battle::terms::{Refusal, Tally};
use crate::content::Currency;
use crate::content::upgrades::Upgrades;

/// What a purchase came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Purchase {
    /// How many ranks he bought.
    pub ranks: u32,
    /// Their prices together, rounded up.
    pub price: Amount,
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// Buys exactly `count` ranks of an upgrade, or nothing. With 0, it buys as many as he can pay for and
    /// the last rank allows, and at least one.
    ///
    /// # Errors
    ///
    /// [`Refusal::Locked`], then [`Refusal::MaxRank`], then [`Refusal::NotEnough`].
    pub fn buy(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        upgrade: &str,
        count: u32,
    ) -> Result<Purchase, Refusal> {
        let (row, upgrades) = (self.state.upgrade_row(content, upgrade)?, &Upgrades::of(content));
        self.settled(content, now_ms, slot)?;
        let (state, mut store) = self.parts();
        let holdings = store.read().holdings(slot);
        holdings.allow(upgrades, row, count.max(1))?;
        let funds = state.funds(store.read(), upgrades, slot, row);
        let Quote { ranks, price, left } =
            Quote::of(upgrades, (row, holdings.get(row).rank), count, funds);
        let left = left.ok_or(Refusal::NotEnough)?;
        let fighter = &mut state.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)?.fighter;
        match upgrades.currency(row) {
            (Currency::Gold, _) if upgrades.can_be_automatic(row) => fighter.purse = left,
            (Currency::Gold, _) => state.gold = left,
            (Currency::Renown, _) => fighter.renown = left,
            (Currency::Item, item) => _ = store.set(Shelf::Bag, item, left.amount().word()),
        }
        fighter.raise(upgrades, &mut store.shop(slot, false).1, row, ranks);
        fighter.refit_at_level(content);
        state.follow_order(store, content, slot);
        self.act("buy", &[slot as u64, row as u64, ranks.into()]);
        Ok(Purchase { ranks, price })
    }

    /// Puts one upgrade under a warrior's standing order to buy, or takes it off. `None` is all that cost
    /// gold, and any that an update adds while all are on. He buys the cheapest first, at once and after
    /// each kill.
    ///
    /// # Errors
    ///
    /// [`Refusal::NotAutomatic`] without the rule `own_purse`, or for another currency.
    pub fn set_auto_buy(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        upgrade: Option<&str>,
        on: bool,
    ) -> Result<(), Refusal> {
        let row = upgrade.map(|id| self.state.upgrade_row(content, id)).transpose()?;
        let (warrior, mut store) = self.settled(content, now_ms, slot)?;
        let shop = &mut store.shop(slot, false).1;
        warrior.fighter.set_auto_buy((&Upgrades::of(content), shop), row, on)?;
        if row.is_none() && !on {
            store.end_orders_in_kept(slot);
        }
        self.follow_order(content, slot);
        self.act("set_auto_buy", &[slot as u64, row.map_or(u64::MAX, |row| row as u64), on.into()]);
        Ok(())
    }

    /// Adds gold to a warrior's sack, up to the top.
    pub fn grant_gold(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        gold: impl Into<Amount>,
    ) -> Result<(), Refusal> {
        let (gold, fighter): (Amount, _) =
            (gold.into(), &mut self.settled(content, now_ms, slot)?.0.fighter);
        fighter.purse = fighter.purse.plus(gold.into());
        self.follow_order(content, slot);
        self.act("grant_gold", &[slot as u64, gold.word()]);
        Ok(())
    }

    /// Takes gold from a warrior's sack.
    ///
    /// # Errors
    ///
    /// [`Refusal::NotEnough`].
    pub fn spend_gold(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        gold: impl Into<Amount>,
    ) -> Result<(), Refusal> {
        let (gold, fighter): (Amount, _) =
            (gold.into(), &mut self.settled(content, now_ms, slot)?.0.fighter);
        fighter.purse = fighter.purse.after_paying(gold.into()).ok_or(Refusal::NotEnough)?;
        self.act("spend_gold", &[slot as u64, gold.word()]);
        Ok(())
    }

    /// Buys what a warrior's standing order now can. Only a command that adds to his purse or opens an
    /// upgrade to the order, or a load, can leave anything.
    pub(crate) fn follow_order(&mut self, content: &Content<'_>, slot: usize) {
        let (state, store) = self.parts();
        state.follow_order(store, content, slot);
    }
}

impl State {
    /// What he has of an upgrade's currency.
    pub(super) fn funds(
        &self,
        store: Store<'_>,
        upgrades: &Upgrades<'_>,
        slot: usize,
        row: usize,
    ) -> Balance {
        let Some(fighter) = self.warriors.get(slot).map(|it| &it.fighter) else {
            return Balance::ZERO;
        };
        match upgrades.currency(row) {
            (Currency::Gold, _) if upgrades.can_be_automatic(row) => fighter.purse,
            (Currency::Gold, _) => self.gold,
            (Currency::Renown, _) => fighter.renown,
            (Currency::Item, item) => Amount::of_word(store.get(Shelf::Bag, item)).into(),
        }
    }

    fn follow_order(&mut self, mut store: StoreMut<'_>, content: &Content<'_>, slot: usize) {
        let Some(warrior) = self.warriors.get_mut(slot) else { return };
        // What he buys while a session runs, the player sees.
        let (watched, mut bought) = (self.watch.of(slot, 0), Purchases::default());
        let shop = &mut store.shop(slot, watched.is_none()).1;
        warrior.fighter.buy_what_is_due(content, shop, &mut bought);
        if bought.ranks == 0 {
            return;
        }
        let tally = &Tally { ranks: bought.ranks, ..Tally::NONE };
        if let Some(watched) = watched {
            watched.add(warrior.serial, tally, None);
        } else {
            let gold = GoldFlow { spent: bought.gold, ..GoldFlow::NONE };
            self.unseen.add(Some(slot), (tally, &gold), None);
        }
    }
}
