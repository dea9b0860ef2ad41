//! Summing by row, where the stack has no room for a whole shelf and a poll no time to walk one.

use super::layout::{BLOCK_ROWS, Shelf};
use super::store::StoreMut;
use crate::limits::MAX_ITEMS;

/// Sums on a shelf that is otherwise empty, with a bit for each block of rows that has any.
pub(crate) struct Sums<const OF_ITEMS: bool> {
    blocks: [u64; MAX_ITEMS / BLOCK_ROWS / 64],
}

/// By monster, ten-thousandths of draws.
pub(crate) type DueDraws = Sums<false>;

impl<const OF_ITEMS: bool> Sums<OF_ITEMS> {
    pub(crate) const NONE: Self = Self { blocks: [0; _] };
    const SHELF: Shelf = if OF_ITEMS { Shelf::Basket } else { Shelf::DrawsDue };

    /// Gives the row's sum so far, which may pass the ceiling.
    #[inline]
    pub(crate) fn add(&mut self, store: &mut StoreMut<'_>, row: usize, more: u64) -> u64 {
        let block = row / BLOCK_ROWS;
        if let Some(bits) = self.blocks.get_mut(block / 64) {
            *bits |= 1 << (block % 64);
        }
        store.change(Self::SHELF, row, |sum| sum.saturating_add(more)).1
    }

    /// Takes out each sum, in the order of the rows.
    pub(crate) fn drain(
        &mut self,
        store: &mut StoreMut<'_>,
        mut found: impl FnMut(&mut StoreMut<'_>, usize, u64),
    ) {
        for (word, bits) in self.blocks.iter_mut().enumerate() {
            while *bits != 0 {
                let block = word * 64 + bits.trailing_zeros() as usize;
                for row in store.read().marked(Self::SHELF, block) {
                    let sum = store.set(Self::SHELF, row, 0);
                    found(store, row, sum);
                }
                *bits &= *bits - 1;
            }
        }
    }
}

/// Items on their way somewhere. Dropping it forgets them, so neither a refusal nor a host's panic
/// leaves any behind.
pub(crate) struct Basket<'a> {
    pub store: StoreMut<'a>,
    pub items: Sums<true>,
}

impl<'a> Basket<'a> {
    pub(crate) fn new(store: StoreMut<'a>) -> Self {
        Self { store, items: Sums::NONE }
    }

    pub(crate) fn pour(mut self, found: impl FnMut(&mut StoreMut<'_>, usize, u64)) {
        self.items.drain(&mut self.store, found);
    }
}

impl Drop for Basket<'_> {
    fn drop(&mut self) {
        self.items.drain(&mut self.store, |_, _, _| {});
    }
}
