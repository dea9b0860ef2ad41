//! Handing a sack over, and reading the receipt.

use super::room::Kingdom;
use crate::Content;
use crate::battle::state::{LastReceipt, Receipt, Room, Shelf, State, StoreMut};
use crate::battle::terms::{Refusal, Stack, add, add_what_fits};
use crate::content::schema::ITEMS;
use crate::limits::MAX_AMOUNT;
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// Moves a warrior's sack to the bag and wallet. What does not fit under the ceiling stays in
    /// the sack. An empty sack gives a receipt of zeros.
    ///
    /// # Errors
    ///
    /// [`Refusal::NoSuchWarrior`], and those of [`Self::settle`].
    pub fn collect(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Receipt, Refusal> {
        self.settled(content, now_ms, slot)?;
        let (state, store) = self.parts();
        Ok(state.hand_over(store, content, slot, false).unwrap_or_default())
    }

    /// [`Self::collect`] for a game with its own inventory: the sack is emptied into the receipt
    /// alone. Save the kingdom, then credit the receipt.
    pub fn collect_for_host(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Receipt, Refusal> {
        self.settled(content, now_ms, slot)?;
        let (state, store) = self.parts();
        let receipt = state.hand_over(store, content, slot, true).unwrap_or_default();
        self.act("collect_for_host", &[slot as u64]);
        Ok(receipt)
    }

    /// A slot's last receipt, even if its warrior has been dismissed; zeros if it has had none.
    pub fn last_receipt(&self, slot: usize) -> Result<Receipt, Refusal> {
        Ok(self.state.receipts.get(slot).ok_or(Refusal::OutOfRange)?.view(self.store(), slot))
    }

    /// The items of the receipt with this number, while it is the last of its slot. Receipt 0 has none.
    pub fn receipt_items<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        number: u64,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.belongs_to(content)?;
        let slot = self.state.receipts.iter().position(|it| number > 0 && it.number == number);
        require(slot.is_some() || number == 0, Refusal::NoSuchReceipt)?;
        // Between calls the basket is empty.
        Ok(self.store().stacks(content, slot.map_or(Shelf::Basket, Shelf::Receipt)))
    }
}

impl State {
    /// `None` if there is nothing to hand over, and then the slot's last receipt stands.
    fn hand_over(
        &mut self,
        mut store: StoreMut<'_>,
        content: &Content<'_>,
        slot: usize,
        for_host: bool,
    ) -> Option<Receipt> {
        let (warrior, receipt) = self.warriors.get_mut(slot).zip(self.receipts.get_mut(slot))?;
        let (sack, in_sack) = (Shelf::Sack(slot), warrior.sack_gold);
        let gold = if for_host { in_sack } else { add_what_fits(&mut self.gold, in_sack) };
        let can_move = |(item, _)| for_host || store.read().get(Shelf::Bag, item) < MAX_AMOUNT;
        if gold == 0 && !store.read().counts(sack).any(can_move) {
            return None;
        }
        warrior.sack_gold -= gold;
        store.clear(Shelf::Receipt(slot));
        let mut items = 0..content.rows(&ITEMS).len();
        while let Some(item) = store.read().first_counted(sack, items.clone()) {
            let in_sack = store.read().get(sack, item);
            let handed = if for_host { in_sack } else { store.add(Shelf::Bag, item, in_sack) };
            store.take(sack, item, handed);
            store.set(Shelf::Receipt(slot), item, handed);
            items.start = item + 1;
        }
        add(&mut self.gold_earned, gold);
        add(&mut self.ledger.drops_collected, store.read().total(Shelf::Receipt(slot)));
        add(&mut self.ledger.receipts, 1);
        let (number, at_ms, tag) = (self.ledger.receipts, self.clock_ms, warrior.tag);
        *receipt = LastReceipt { number, at_ms, tag, for_host, gold };
        Some(receipt.view(store.read(), slot))
    }
}
