//! All of a kingdom that grows with its content: shelves of counts, one count for each row of a
//! table, and after them what is [kept](super::kept). They lie in bytes that the host owns.

use core::num::NonZeroU64;
use core::ops::Range;
use core::panic::RefUnwindSafe;

use super::layout::{BLOCK_ROWS, Cell, Layout, Shelf, Total};
use crate::Content;
use crate::battle::terms::{Exact, Stack, capped};
use crate::content::schema::ITEMS;
use crate::limits::{MAX_AMOUNT, WARRIORS};

/// Bytes in which a [`Kingdom`](crate::Kingdom) keeps its counts, such as `[u8; N]`, `Vec<u8>`
/// or `&'static mut [u8]`. They need no alignment, and may hold anything at first.
pub trait Room: AsRef<[u8]> + AsMut<[u8]> + Send + Sync + RefUnwindSafe {}

impl<T: AsRef<[u8]> + AsMut<[u8]> + Send + Sync + RefUnwindSafe + ?Sized> Room for T {}

/// The rows of one block whose bits are set, in order.
#[derive(Clone)]
pub(super) struct Marked {
    pub block: usize,
    pub bits: u64,
}

impl Iterator for Marked {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let bit = NonZeroU64::new(self.bits)?.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.block * BLOCK_ROWS + bit as usize)
    }
}

/// The shelves, to read. A row that a shelf lacks counts 0.
#[derive(Clone, Copy)]
pub(crate) struct Store<'a> {
    pub layout: &'a Layout,
    pub bytes: &'a [u8],
}

impl<'a> Store<'a> {
    #[inline]
    pub(super) fn cells(self, shelf: Shelf) -> &'a [Cell] {
        self.bytes.as_chunks().0.get(self.layout.cells(shelf)).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn get(self, shelf: Shelf, row: usize) -> u64 {
        let place = self.layout.cells(shelf);
        if row >= place.len() {
            return 0;
        }
        self.bytes.as_chunks().0.get(place.start + row).map_or(0, |&cell| u64::from_ne_bytes(cell))
    }

    #[inline]
    pub(crate) fn by_slot(self, shelf: fn(usize) -> Shelf, row: usize) -> [u64; WARRIORS] {
        core::array::from_fn(|slot| self.get(shelf(slot), row))
    }

    pub(crate) fn draws(self, slot: usize, monster: usize) -> Exact {
        let parts = self.get(Shelf::DrawParts(slot), monster) as u16;
        Exact { whole: self.get(Shelf::Draws(slot), monster), parts }
    }

    /// How many things are in the bag, a sack or a receipt.
    pub(crate) fn total(self, shelf: Shelf) -> u64 {
        let total =
            self.bytes.as_chunks().0.get(shelf.number()).filter(|_| self.layout.has_totals());
        total.map_or(0, |&total: &Total| capped(u128::from_ne_bytes(total)))
    }

    pub(super) fn blocks(self, shelf: Shelf) -> Range<usize> {
        0..self.layout.cells(shelf).len().div_ceil(BLOCK_ROWS)
    }

    /// The rows of one of a shelf's blocks that count anything; all of them, if it has no marks.
    #[inline]
    pub(super) fn marked(self, shelf: Shelf, block: usize) -> Marked {
        let marks = self.bytes.as_chunks().0.get(self.layout.cells(shelf).end + block);
        let bits = marks.map_or(0, |&marks| u64::from_ne_bytes(marks));
        Marked { block, bits: if shelf.has_marks() { bits } else { u64::MAX } }
    }

    /// Each row that counts anything, and its count.
    pub(crate) fn counts(self, shelf: Shelf) -> impl Iterator<Item = (usize, u64)> + Clone + 'a {
        let rows = self.blocks(shelf).flat_map(move |block| self.marked(shelf, block));
        rows.map(move |row| (row, self.get(shelf, row))).filter(|&(_, count)| count > 0)
    }

    /// Tells `found` each row that any of these shelves counts, or that is among `others`, in order. The
    /// shelves are of one length, and have marks.
    pub(crate) fn for_rows_on(
        self,
        shelves: impl Iterator<Item = Shelf> + Clone,
        others: &[usize],
        found: &mut dyn FnMut(usize),
    ) {
        for block in shelves.clone().next().map_or(0..0, |shelf| self.blocks(shelf)) {
            let counted = shelves.clone().map(|shelf| self.marked(shelf, block).bits);
            let others = others.iter().filter(|&row| row / BLOCK_ROWS == block);
            let bits = counted.chain(others.map(|row| 1 << (row % BLOCK_ROWS)));
            Marked { block, bits: bits.fold(0, |all, bits| all | bits) }.for_each(&mut *found);
        }
    }

    /// What is on a shelf of items, in the order of the content's table.
    pub(crate) fn stacks<'c>(
        self,
        content: &Content<'c>,
        shelf: Shelf,
    ) -> impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c> {
        let items = content.rows(&ITEMS);
        self.counts(shelf).map(move |(row, count)| Stack::new(items.id(row), count))
    }

    pub(crate) fn used(self) -> &'a [u8] {
        self.bytes.get(..self.layout.used_bytes()).unwrap_or_default()
    }
}

/// The shelves, to change.
pub(crate) struct StoreMut<'a> {
    pub layout: &'a mut Layout,
    pub bytes: &'a mut [u8],
}

impl StoreMut<'_> {
    pub(crate) fn read(&self) -> Store<'_> {
        Store { layout: self.layout, bytes: self.bytes }
    }

    pub(crate) fn reborrow(&mut self) -> StoreMut<'_> {
        StoreMut { layout: self.layout, bytes: self.bytes }
    }

    /// Gives the count before and after.
    #[inline]
    pub(super) fn change(
        &mut self,
        shelf: Shelf,
        row: usize,
        to: impl FnOnce(u64) -> u64,
    ) -> (u64, u64) {
        let (cells, place) = (self.bytes.as_chunks_mut().0, self.layout.cells(shelf));
        let Some(cell) = cells.get_mut(place.start + row).filter(|_| row < place.len()) else {
            return (0, 0);
        };
        let was = u64::from_ne_bytes(*cell);
        let count = to(was);
        *cell = count.to_ne_bytes();
        if shelf.has_marks()
            && was.min(count) == 0
            && let Some(marks) = cells.get_mut(place.end + row / BLOCK_ROWS)
        {
            let flip = u64::from(was != count) << (row % BLOCK_ROWS);
            *marks = (u64::from_ne_bytes(*marks) ^ flip).to_ne_bytes();
        }
        let total: Option<&mut Total> = self.bytes.as_chunks_mut().0.get_mut(shelf.number());
        if let Some(total) = total.filter(|_| shelf.has_total()) {
            let sum = u128::from_ne_bytes(*total) + u128::from(count) - u128::from(was);
            *total = sum.to_ne_bytes();
        }
        (was, count)
    }

    /// Says what the count was.
    #[inline]
    pub(crate) fn set(&mut self, shelf: Shelf, row: usize, count: u64) -> u64 {
        self.change(shelf, row, |_| count).0
    }

    /// Adds what fits under the ceiling, and says how much that was.
    #[inline]
    pub(crate) fn add(&mut self, shelf: Shelf, row: usize, more: u64) -> u64 {
        if more == 0 {
            return 0;
        }
        let (was, count) = self.change(shelf, row, |was| was.saturating_add(more).min(MAX_AMOUNT));
        count - was
    }

    pub(crate) fn take(&mut self, shelf: Shelf, row: usize, less: u64) {
        self.set(shelf, row, self.read().get(shelf, row).saturating_sub(less));
    }

    /// Says which draws that completes, by their numbers.
    pub(crate) fn add_draws(&mut self, slot: usize, monster: usize, parts: u128) -> Range<u64> {
        let mut draws = self.read().draws(slot, monster);
        draws.add_parts(parts);
        self.set(Shelf::DrawParts(slot), monster, draws.parts.into());
        self.set(Shelf::Draws(slot), monster, draws.whole)..draws.whole
    }

    /// Tells `found` each row that counts anything, in order. It may change that row.
    pub(crate) fn for_rows(&mut self, shelf: Shelf, mut found: impl FnMut(&mut Self, usize)) {
        for block in self.read().blocks(shelf) {
            self.read().marked(shelf, block).for_each(|row| found(self, row));
        }
    }

    pub(crate) fn clear(&mut self, shelf: Shelf) {
        let (place, cells) = (self.layout.cells(shelf), self.bytes.as_chunks_mut().0);
        let shelf_on = cells.get_mut(place.start..).unwrap_or_default();
        let (counts, later) = shelf_on.split_at_mut_checked(place.len()).unwrap_or_default();
        if !shelf.has_marks() {
            return counts.fill([0; _]);
        }
        for (counts, marks) in counts.chunks_mut(BLOCK_ROWS).zip(later) {
            for row in (Marked { block: 0, bits: u64::from_ne_bytes(core::mem::take(marks)) }) {
                counts.get_mut(row).map(core::mem::take);
            }
        }
        let total: Option<&mut Total> = self.bytes.as_chunks_mut().0.get_mut(shelf.number());
        total.filter(|_| shelf.has_total()).map(core::mem::take);
    }

    /// Makes empty shelves, for which there is room, and forgets what was kept.
    pub(crate) fn lay_out(&mut self, layout: Layout) {
        self.layout.kept_bytes = 0;
        if core::mem::replace(self.layout, layout) == layout {
            Shelf::all().for_each(|shelf| self.clear(shelf));
        } else {
            self.bytes.get_mut(..layout.shelf_bytes()).unwrap_or_default().fill(0);
        }
    }
}
