//! What the plain player does with gold, renown and items at a visit.

use std::collections::BTreeMap;

use serde_json::json;
use sortie_core::Amount;
use sortie_core::amount::{Decimal, Rounding};
use sortie_core::battle::{Refusal, Snapshot, Tally};
use sortie_core::content::Currency;

use super::Player;
use super::shopping::{Shopper, Want};
use crate::climb;

impl<'c> Player<'c> {
    /// Always for the lowest warrior, until the gold runs out. With purses, each pays for himself.
    pub(super) fn buy_levels(&mut self) -> Result<(), Refusal> {
        let slots: Vec<_> = self.kingdom.slots().filter(|_| !self.prices.is_empty()).collect();
        for payers in slots.chunks(if self.has_purses() { 1 } else { self.warriors.len() }) {
            let levels = payers.iter().map(|&slot| Ok(self.warrior(slot)?.level));
            let before = levels.collect::<Result<Vec<_>, Refusal>>()?;
            let (mut levels, funds, mut gold) =
                (before.clone(), self.gold(payers[0])?, Amount::ZERO);
            while let Some(level) = levels.iter_mut().min()
                && u64::from(*level) < self.content.rules().max_level
                && let Some(&price) = self.prices.get(*level as usize - 1)
                && funds >= gold + price.into()
            {
                (*level, gold) = (*level + 1, gold + price.into());
            }
            if gold > 0 && self.has_purses() {
                self.kingdom.spend_gold(&self.content, self.now_ms, payers[0], gold)?;
                self.note("spend_gold", || json!({ "warrior": payers[0], "gold": gold }));
            } else if gold > 0 {
                self.kingdom.spend(&self.content, gold, None)?;
                self.note("spend", || json!({ "gold": gold }));
            }
            for ((&slot, level), _) in
                payers.iter().zip(levels).zip(before).filter(|it| it.0.1 > it.1)
            {
                self.kingdom.set_level(&self.content, self.now_ms, slot, level)?;
                self.note("set_level", || json!({ "warrior": slot, "level": level }));
            }
        }
        Ok(())
    }

    /// Returns the renown, if he has reached no new floor and it would double all that he has had.
    pub(super) fn prestige_if_due(&mut self, slot: usize) -> Result<Option<Amount>, Refusal> {
        let height = climb::height(&self.content, &self.kingdom, slot)?;
        let (unclaimed, warrior) = (self.warrior(slot)?.unclaimed_renown, &mut self.warriors[slot]);
        let is_stuck = std::mem::replace(&mut warrior.height, height) == height;
        if !is_stuck || unclaimed == 0 || unclaimed < warrior.renown {
            return Ok(None);
        }
        *warrior = super::Warrior { renown: warrior.renown + unclaimed, ..super::Warrior::NEW };
        self.kingdom.prestige(&self.content, self.now_ms, slot)?;
        self.note("prestige", || json!({ "warrior": slot }));
        Ok(Some(unclaimed))
    }

    pub(super) fn buy_ranks(&mut self, slot: usize, tally: &Tally) -> Result<(), Refusal> {
        let now = self.warrior(slot)?;
        // The wallet and the bag are shared evenly with the warriors still to be served.
        let share =
            Decimal::from_f64(1.0 / (self.warriors.len() - slot) as f64).unwrap_or_default();
        let shared = |amount: Amount| amount.scale(share, Rounding::Up).min(amount);
        let gold = if self.has_purses() { now.sack_gold } else { shared(self.gold(slot)?) };
        let mut by_item = BTreeMap::<_, (Vec<_>, _)>::new();
        for (item, id) in self.content.upgrades().filter_map(|it| Some((it.item?, it.id))) {
            let stack = self.kingdom.bag(&self.content)?.find(|it| it.item == item);
            let stock = stack.map_or(0, |it| it.count);
            by_item.entry(item).or_insert((Vec::new(), shared(stock.into()))).0.push(id);
        }
        let want = if self.is_stopped_by_falls(&now, tally) { Want::Health } else { Want::Atk };

        let content = self.content;
        let mut shopper = Shopper::new(&content, &mut self.kingdom, slot)?;
        shopper.cheapest_first(&climb::sold_for(&content, Currency::Renown), now.renown)?;
        for (ids, stock) in by_item.values() {
            shopper.cheapest_first(ids, *stock)?;
        }
        if !self.habits.buys_automatically {
            shopper.best_first(&climb::sold_for(&content, Currency::Gold), gold, want)?;
        }
        for offer in shopper.bought.into_iter().map(|it| it.offer) {
            let (upgrade, count) = (offer.upgrade, offer.ranks);
            self.note("buy", || json!({ "warrior": slot, "upgrade": upgrade, "count": count }));
        }
        Ok(())
    }

    /// Short of a wall he no longer falls, so there it is the time limit that tells.
    fn is_stopped_by_falls(&self, now: &Snapshot<'_>, tally: &Tally) -> bool {
        let Some(wall) = now.wall else { return tally.falls > 0 && tally.first_clears == 0 };
        climb::stage_at(&self.content, wall).is_some_and(|stage| {
            let fight_ms = stage.hp.ratio(now.atk) * self.content.rules().hit_ms as f64;
            stage.limit_ms == 0 || fight_ms <= stage.limit_ms as f64
        })
    }

    fn has_purses(&self) -> bool {
        self.content.rules().own_purse == 1
    }

    /// What a warrior's purchases come out of.
    pub fn gold(&self, slot: usize) -> Result<Amount, Refusal> {
        Ok(if self.has_purses() {
            self.warrior(slot)?.sack_gold
        } else {
            self.kingdom.summary().gold
        })
    }
}
