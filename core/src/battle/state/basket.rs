//! Summing by row, where the stack has no room for a whole shelf and a poll no time to walk one.

use super::store::{Shelf, StoreMut};
use crate::limits::MAX_ITEMS;

const BLOCK_ROWS: usize = 64;

/// Sums on a shelf that is otherwise empty, with a bit for each block of rows that has any.
pub(crate) struct Sums {
    shelf: Shelf,
    blocks: [u64; MAX_ITEMS / BLOCK_ROWS / 64],
}

impl Sums {
    pub(crate) fn on(shelf: Shelf) -> Self {
        Self { shelf, blocks: [0; _] }
    }

    /// Gives the row's sum so far, which may pass the ceiling.
    pub(crate) fn add(&mut self, store: &mut StoreMut<'_>, row: usize, more: u64) -> u64 {
        let (block, sum) =
            (row / BLOCK_ROWS, store.read().get(self.shelf, row).saturating_add(more));
        if let Some(bits) = self.blocks.get_mut(block / 64) {
            *bits |= 1 << (block % 64);
        }
        store.set(self.shelf, row, sum);
        sum
    }

    /// Takes out each sum, in the order of the rows.
    pub(crate) fn drain(
        &mut self,
        store: &mut StoreMut<'_>,
        mut found: impl FnMut(&mut StoreMut<'_>, usize, u64),
    ) {
        for (word, bits) in self.blocks.iter_mut().enumerate() {
            while *bits != 0 {
                let first = (word * 64 + bits.trailing_zeros() as usize) * BLOCK_ROWS;
                let mut rows = first..first + BLOCK_ROWS;
                while let Some(row) = store.read().first_counted(self.shelf, rows.clone()) {
                    let sum = store.set(self.shelf, row, 0);
                    found(store, row, sum);
                    rows.start = row + 1;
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
    pub items: Sums,
}

impl<'a> Basket<'a> {
    pub(crate) fn new(store: StoreMut<'a>) -> Self {
        Self { store, items: Sums::on(Shelf::Basket) }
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
