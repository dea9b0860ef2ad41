//! The commands that move goods: collecting, feeding, granting and spending.

use super::amount::{add, add_what_fits, in_range, percent_of, require};
use super::fighter::Fighter;
use super::goods::{Goods, Items, Stacks};
use super::{Kingdom, Refusal, Stack};
use crate::Content;
use crate::content::{Effect, Food};

/// What one collection handed over. [`Kingdom::receipt_items`] lists its items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Receipt {
    /// Rises by one with each receipt of the kingdom, from 1. It is 0 if nothing was handed over.
    pub number: u64,
    /// When it was collected.
    pub at_ms: u64,
    /// The host's number for the warrior.
    pub tag: u64,
    /// The gold.
    pub gold: u64,
    /// How many items.
    pub drops: u64,
    /// Whether it went to the host, and not to the kingdom's wallet and bag.
    pub for_host: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastReceipt {
    pub number: u64,
    pub at_ms: u64,
    pub tag: u64,
    pub for_host: bool,
    pub goods: Goods,
}

impl LastReceipt {
    pub(crate) const NONE: Self =
        Self { number: 0, at_ms: 0, tag: 0, for_host: false, goods: Goods::NONE };

    fn view(&self) -> Receipt {
        let Self { number, at_ms, tag, for_host, ref goods } = *self;
        Receipt { number, at_ms, tag, gold: goods.gold, drops: goods.items.total(), for_host }
    }
}

impl Kingdom {
    /// Moves a warrior's sack to the bag and wallet. What does not fit under the ceiling stays in
    /// the sack. An empty sack gives a receipt of zeros.
    pub fn collect(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Receipt, Refusal> {
        self.hand_over(content, now_ms, slot, false)
    }

    /// [`Self::collect`] for a game with its own inventory: the sack is emptied into the receipt
    /// alone. Save the kingdom, then credit the receipt.
    pub fn collect_for_host(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Receipt, Refusal> {
        self.hand_over(content, now_ms, slot, true)
    }

    /// A slot's last receipt, even if its warrior has been dismissed; zeros if it has had none.
    pub fn last_receipt(&self, slot: usize) -> Result<Receipt, Refusal> {
        self.receipts.get(slot).map(LastReceipt::view).ok_or(Refusal::OutOfRange)
    }

    /// The items of the receipt with this number, while it is the last of its slot. Receipt 0 has none.
    pub fn receipt_items<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        number: u64,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c>, Refusal> {
        self.belongs_to(content)?;
        let receipt = self.receipts.iter().find(|receipt| number > 0 && receipt.number == number);
        require(receipt.is_some() || number == 0, Refusal::NoSuchReceipt)?;
        Ok(Stacks::new(content, receipt.map_or(&[], |receipt| &receipt.goods.items.0)))
    }

    /// Takes one food from the bag, and gives it to one warrior.
    pub fn feed(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        item: &str,
    ) -> Result<(), Refusal> {
        self.belongs_to(content)?;
        let item = Items::row(content, item)?;
        let in_bag = self.owned.items.count(item);
        let fighter = &mut self.settled(content, now_ms, slot)?.fighter;
        let food = content.food(item).ok_or(Refusal::NotFood)?;
        require(in_bag > 0, Refusal::NotInBag)?;
        fighter.eat(food)?;
        if let Some(count) = self.owned.items.0.get_mut(item) {
            *count -= 1;
        }
        Ok(())
    }

    /// [`Self::feed`] with a food that the host supplies. The ledger counts these, so that a host
    /// can tell after a crash whether the last one was eaten.
    pub fn feed_from_host(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        item: &str,
    ) -> Result<(), Refusal> {
        self.belongs_to(content)?;
        let item = Items::row(content, item)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.fighter;
        fighter.eat(content.food(item).ok_or(Refusal::NotFood)?)?;
        add(&mut self.ledger.host_foods, 1);
        Ok(())
    }

    /// Adds to the wallet and the bag, up to the ceiling. It takes no time and settles nobody.
    pub fn grant<'a>(
        &mut self,
        content: &Content<'_>,
        gold: u64,
        items: impl IntoIterator<Item = Stack<'a>>,
    ) -> Result<(), Refusal> {
        let granted = self.goods(content, gold, items)?;
        for (owned, &more) in self.owned.amounts_mut().zip(granted.amounts()) {
            add_what_fits(owned, more);
        }
        Ok(())
    }

    /// Takes from the wallet and the bag, all or nothing. It takes no time and settles nobody.
    pub fn spend<'a>(
        &mut self,
        content: &Content<'_>,
        gold: u64,
        items: impl IntoIterator<Item = Stack<'a>>,
    ) -> Result<(), Refusal> {
        let price = self.goods(content, gold, items)?;
        let affordable = self.owned.amounts().zip(price.amounts()).all(|(owned, due)| owned >= due);
        require(affordable, Refusal::NotEnough)?;
        self.owned.amounts_mut().zip(price.amounts()).for_each(|(owned, due)| *owned -= due);
        Ok(())
    }

    fn goods<'a>(
        &self,
        content: &Content<'_>,
        gold: u64,
        items: impl IntoIterator<Item = Stack<'a>>,
    ) -> Result<Goods, Refusal> {
        self.belongs_to(content)?;
        in_range(gold)?;
        Ok(Goods { gold, items: Items::from_stacks(content, items)? })
    }

    fn hand_over(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        for_host: bool,
    ) -> Result<Receipt, Refusal> {
        self.settled(content, now_ms, slot)?;
        let (warrior, receipt) = self
            .warriors
            .get_mut(slot)
            .zip(self.receipts.get_mut(slot))
            .ok_or(Refusal::OutOfRange)?;
        let mut goods = Goods::NONE;
        let amounts = warrior.sack.amounts_mut().zip(self.owned.amounts_mut());
        for ((in_sack, owned), handed) in amounts.zip(goods.amounts_mut()) {
            *handed = if for_host { *in_sack } else { add_what_fits(owned, *in_sack) };
            *in_sack -= *handed;
        }
        if goods.is_empty() {
            return Ok(Receipt::default());
        }
        add(&mut self.gold_earned, goods.gold);
        add(&mut self.ledger.drops_collected, goods.items.total());
        add(&mut self.ledger.receipts, 1);
        let (number, at_ms, tag) = (self.ledger.receipts, self.clock_ms, warrior.tag);
        *receipt = LastReceipt { number, at_ms, tag, for_host, goods };
        Ok(receipt.view())
    }
}

impl Fighter {
    pub(crate) fn eat(&mut self, food: Food) -> Result<(), Refusal> {
        match food.effect {
            Effect::WarriorAtk => self.atk_buff.feed(food.amount as u32, food.duration_ms),
            Effect::LootBonus => self.loot_buff.feed(food.amount as u32, food.duration_ms),
            Effect::Heal => {
                let missing = if self.is_down() { self.max_health } else { self.wounds };
                require(missing > 0, Refusal::AlreadyHealthy)?;
                self.wounds =
                    missing.saturating_sub(percent_of(self.max_health, food.amount).max(1));
                self.down_left_ms = 0;
            }
        }
        Ok(())
    }
}
