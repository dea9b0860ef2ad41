//! Handing a sack over, and reading the receipt.

use super::room::Kingdom;
use crate::Content;
use crate::amount::Balance;
use crate::battle::state::{LastReceipt, Receipt, Room, Shelf, State, StoreMut};
use crate::battle::terms::{Refusal, Stack, add};
use crate::limits::MAX_AMOUNT;
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// Moves a warrior's sack to the bag and wallet. What does not fit stays in the sack, and with
    /// the rule `own_purse` so does all its gold. An empty sack gives a receipt of zeros.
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
        let (sack, purse) = (Shelf::Sack(slot), &mut warrior.fighter.purse);
        let gold = match (content.rules().own_purse, for_host) {
            (1, _) => Balance::ZERO,
            (_, true) => purse.whole(),
            (_, false) => purse.whole().min(Balance::TOP.minus(self.gold)),
        };
        let can_move = |(item, _)| for_host || store.read().get(Shelf::Bag, item) < MAX_AMOUNT;
        if gold == Balance::ZERO && !store.read().counts(sack).any(can_move) {
            return None;
        }
        *purse = purse.minus(gold);
        if !for_host {
            self.gold = self.gold.plus(gold);
        }
        store.clear(Shelf::Receipt(slot));
        store.for_rows(sack, |store, item| {
            let in_sack = store.read().get(sack, item);
            let handed = if for_host { in_sack } else { store.add(Shelf::Bag, item, in_sack) };
            store.take(sack, item, handed);
            store.set(Shelf::Receipt(slot), item, handed);
        });
        self.gold_earned = self.gold_earned.plus(gold);
        add(&mut self.ledger.drops_collected, store.read().total(Shelf::Receipt(slot)));
        add(&mut self.ledger.receipts, 1);
        let (number, at_ms, tag) = (self.ledger.receipts, self.clock_ms, warrior.tag);
        *receipt = LastReceipt { number, at_ms, tag, for_host, gold: gold.amount() };
        Some(receipt.view(store.read(), slot))
    }
}
