//! What a collection handed over.

use super::layout::Shelf;
use super::store::Store;
use crate::Amount;

/// What one collection handed over. `Kingdom::receipt_items` lists its items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Receipt {
    /// Rises by one with each receipt of the kingdom, from 1. It is 0 if nothing was handed over.
    pub number: u64,
    /// When it was collected.
    pub at_ms: u64,
    /// The host's number for the warrior.
    pub tag: u64,
    /// The gold.
    pub gold: Amount,
    /// How many items.
    pub drops: u64,
    /// Whether it went to the host, and not to the kingdom's wallet and bag.
    pub for_host: bool,
}

/// A slot's last receipt. Its items are in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastReceipt {
    pub number: u64,
    pub at_ms: u64,
    pub tag: u64,
    pub for_host: bool,
    pub gold: Amount,
}

impl LastReceipt {
    pub(crate) const NONE: Self =
        Self { number: 0, at_ms: 0, tag: 0, for_host: false, gold: Amount::ZERO };

    pub(crate) fn view(self, store: Store<'_>, slot: usize) -> Receipt {
        let Self { number, at_ms, tag, for_host, gold } = self;
        Receipt { number, at_ms, tag, gold, drops: store.total(Shelf::Receipt(slot)), for_host }
    }
}
