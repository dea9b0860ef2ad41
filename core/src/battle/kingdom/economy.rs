//! The commands that fill and draw on the wallet and the bag.

use super::room::Kingdom;
use crate::battle::state::{Basket, Provisions, Room, Shelf, State, StoreMut};
use crate::battle::terms::{Argument, Refusal, Stack, add, in_range};
use crate::hash::Hasher;
use crate::require::require;
use crate::{Amount, Content};

impl<R: Room + ?Sized> Kingdom<R> {
    /// Takes one food from the bag, and gives it to one warrior.
    pub fn feed(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        item: &str,
    ) -> Result<(), Refusal> {
        let item = self.state.item_row(content, item)?;
        let (warrior, mut store) = self.settled(content, now_ms, slot)?;
        let food = content.food(item).ok_or(Refusal::NotFood)?;
        require(store.read().get(Shelf::Bag, item) > 0, Refusal::NotInBag)?;
        warrior.fighter.feed(food)?;
        store.take(Shelf::Bag, item, 1);
        self.act("feed", &[slot as u64, item as u64]);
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
        let item = self.state.item_row(content, item)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.0.fighter;
        fighter.feed(content.food(item).ok_or(Refusal::NotFood)?)?;
        add(&mut self.state.ledger.host_foods, 1);
        self.act("feed_from_host", &[slot as u64, item as u64]);
        Ok(())
    }

    /// Makes a warrior carry exactly `count` of one `heal` food from the bag, after what he carried
    /// has gone back. He eats one as soon as none of it would be wasted, and never falls while he
    /// has one. Meals that the bag has no room for stay with him.
    ///
    /// # Errors
    ///
    /// [`Refusal::OutOfRange`] past [`MAX_MEALS`](crate::limits::MAX_MEALS), then [`Refusal::NotFood`] for any item that is no
    /// `heal` food, then [`Refusal::NotInBag`], then [`Refusal::BagFull`] if another food would
    /// replace meals that cannot go back.
    pub fn provision(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        item: &str,
        count: u32,
    ) -> Result<(), Refusal> {
        let item = self.state.item_row(content, item)?;
        Argument::Meals.check(content, count)?;
        let (warrior, mut store) = self.settled(content, now_ms, slot)?;
        let provisions = Provisions::of(content, item, count).ok_or(Refusal::NotFood)?;
        warrior.fighter.provisions = store.exchange(warrior.fighter.provisions, provisions)?;
        warrior.fighter.eat_what_is_due();
        self.act("provision", &[slot as u64, item as u64, count.into()]);
        Ok(())
    }

    /// Adds to the wallet and the bag, up to their ceilings. It takes no time and settles nobody.
    pub fn grant<'a>(
        &mut self,
        content: &Content<'_>,
        gold: impl Into<Amount>,
        items: impl IntoIterator<Item = Stack<'a>>,
    ) -> Result<(), Refusal> {
        let (gold, (state, store)): (Amount, _) = (gold.into(), self.parts());
        let (basket, _) = state.gather(store, content, &mut items.into_iter())?;
        let goods = pour(basket, &|store, item, count| _ = store.add(Shelf::Bag, item, count));
        state.gold = state.gold.plus(gold.into());
        self.act("grant", &[gold.word(), goods]);
        Ok(())
    }

    /// Takes from the wallet and the bag, all or nothing. It takes no time and settles nobody.
    pub fn spend<'a>(
        &mut self,
        content: &Content<'_>,
        gold: impl Into<Amount>,
        items: impl IntoIterator<Item = Stack<'a>>,
    ) -> Result<(), Refusal> {
        let (gold, (state, store)): (Amount, _) = (gold.into(), self.parts());
        let (basket, is_owned) = state.gather(store, content, &mut items.into_iter())?;
        let left =
            state.gold.after_paying(gold.into()).filter(|_| is_owned).ok_or(Refusal::NotEnough)?;
        let goods = pour(basket, &|store, item, count| store.take(Shelf::Bag, item, count));
        state.gold = left;
        self.act("spend", &[gold.word(), goods]);
        Ok(())
    }
}

/// Empties a basket, and gives a hash of what it held.
fn pour(basket: Basket<'_>, found: &dyn Fn(&mut StoreMut<'_>, usize, u64)) -> u64 {
    let mut goods = Hasher::keyed(0, 0);
    basket.pour(|store, item, count| {
        goods.numbers(&[item as u64, count]);
        found(store, item, count);
    });
    goods.finish()
}

impl State {
    /// Sums a host's list, in which an item may come up more than once, and says whether the bag holds
    /// it all.
    fn gather<'s>(
        &self,
        store: StoreMut<'s>,
        content: &Content<'_>,
        stacks: &mut dyn Iterator<Item = Stack<'_>>,
    ) -> Result<(Basket<'s>, bool), Refusal> {
        self.belongs_to(content)?;
        let (mut basket, mut is_owned) = (Basket::new(store), true);
        for stack in stacks {
            in_range(stack.count)?;
            let item = self.item_row(content, stack.item)?;
            let sum = basket.items.add(&mut basket.store, item, stack.count);
            is_owned &= sum <= basket.store.read().get(Shelf::Bag, item);
        }
        Ok((basket, is_owned))
    }
}
