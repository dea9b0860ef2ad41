//! What a warrior has of each upgrade, as it lies in the store.

use super::layout::{CELLS_A_HOLDING, Cell, Shelf};
use super::store::{Store, StoreMut};
use crate::amount::{Amount, Decimal};
use crate::limits::MAX_UPGRADES;

type Stored = [Cell; CELLS_A_HOLDING];
const AUTOMATIC: u32 = 1 << 31;
const RANK_BITS: u32 = 20;
const WINNER: u64 = (AUTOMATIC - (1 << RANK_BITS)) as u64;

/// One upgrade of one warrior's. All zeros is rank 0, under no order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Holding {
    pub rank: u32,
    /// It is under his standing order to buy.
    pub is_automatic: bool,
    /// These two follow from his ranks and orders. The price of its next rank if the order would buy
    /// that, or else 0.
    due: Amount,
    /// Its effect, with any boosts.
    pub term: Decimal,
    /// The rows are the leaves of a tournament for the lowest price that is due, and each but the first
    /// holds one of its matches: one more than the row that wins it, or 0 for none.
    winner: u16,
}

impl Holding {
    #[inline]
    fn read(stored: &Stored) -> Self {
        let [due, digits, rest] = stored.map(u64::from_ne_bytes);
        Self {
            rank: rest as u32 % (1 << RANK_BITS),
            winner: ((rest & WINNER) >> RANK_BITS) as u16,
            is_automatic: rest as u32 & AUTOMATIC != 0,
            due: Amount::of_word(due),
            term: Decimal::joined(digits, (rest >> 32) as i32),
        }
    }

    #[inline]
    fn stored(self) -> Stored {
        let (digits, places) = self.term.split();
        let rank = self.rank
            | u32::from(self.winner) << RANK_BITS
            | if self.is_automatic { AUTOMATIC } else { 0 };
        let rest = u64::from(places.cast_unsigned()) << 32 | u64::from(rank);
        [self.due.word(), digits, rest].map(u64::to_ne_bytes)
    }
}

/// One warrior's, by row.
#[derive(Clone, Copy)]
pub(crate) struct Holdings<'a>(&'a [Stored]);

impl Holdings<'_> {
    #[inline]
    pub(crate) fn get(self, row: usize) -> Holding {
        self.0.get(row).map(Holding::read).unwrap_or_default()
    }

    /// The lowest price that is due, or 0, and the first row that has it.
    pub(crate) fn cheapest(self) -> (Amount, u16) {
        let (due, winner) = self.entrant(1);
        (Amount::of_word(due.wrapping_add(1)), winner.saturating_sub(1))
    }

    /// Who comes from a match or a leaf: one less than his price, which puts 0 last, and one more than
    /// his row.
    #[inline]
    fn entrant(self, node: usize) -> (u64, u16) {
        let row = match self.0.get(node) {
            Some(stored) => usize::from(Holding::read(stored).winner).wrapping_sub(1),
            None => node - self.0.len(),
        };
        match self.0.get(row).map(|stored| Holding::read(stored).due.word()) {
            Some(due @ 1..) => (due - 1, row as u16 + 1),
            _ => (u64::MAX, 0),
        }
    }

    /// Lends a copy, which takes 12 KB of stack.
    #[inline(never)]
    pub(crate) fn with_copy(self, play: &mut dyn FnMut(Shop<'_>)) {
        let mut copy = heapless::Vec::<Stored, MAX_UPGRADES>::new();
        _ = copy.extend_from_slice(self.0);
        play(Shop { holdings: &mut copy, unseen: &mut [] });
    }
}

/// One warrior's holdings, to change.
#[derive(Default)]
pub(crate) struct Shop<'a> {
    holdings: &'a mut [Stored],
    /// By row, the ranks that the unseen report lists. It is empty for purchases that are no part of that.
    unseen: &'a mut [Cell],
}

impl Shop<'_> {
    pub(crate) fn read(&self) -> Holdings<'_> {
        Holdings(self.holdings)
    }

    pub(crate) fn reborrow(&mut self) -> Shop<'_> {
        Shop { holdings: self.holdings, unseen: self.unseen }
    }

    #[inline]
    pub(crate) fn edit(&mut self, row: usize, change: impl FnOnce(&mut Holding)) {
        if let Some(stored) = self.holdings.get_mut(row) {
            let mut holding = Holding::read(stored);
            change(&mut holding);
            *stored = holding.stored();
        }
    }

    /// Sets the price that the standing order would pay for a row's next rank, or 0.
    pub(crate) fn set_due(&mut self, row: usize, due: Amount) {
        self.edit(row, |holding| holding.due = due);
        let mut node = self.holdings.len() + row;
        let mut best = self.read().entrant(node);
        while node > 1 {
            let rival = self.read().entrant(node ^ 1);
            if rival.0 < best.0 || rival.0 == best.0 && rival.1 < best.1 {
                best = rival;
            }
            node /= 2;
            if let Some([.., rest]) = self.holdings.get_mut(node) {
                *rest = (u64::from_ne_bytes(*rest) & !WINNER | u64::from(best.1) << RANK_BITS)
                    .to_ne_bytes();
            }
        }
    }

    pub(crate) fn report_rank(&mut self, row: usize) {
        if let Some(cell) = self.unseen.get_mut(row) {
            *cell = (u64::from_ne_bytes(*cell) + 1).min(crate::limits::MAX_AMOUNT).to_ne_bytes();
        }
    }
}

impl<'a> Store<'a> {
    pub(crate) fn holdings(self, slot: usize) -> Holdings<'a> {
        Holdings(self.cells(Shelf::Holdings(slot)).as_chunks().0)
    }
}

impl StoreMut<'_> {
    /// A slot's holdings, beside all the shelves that are not by upgrade.
    pub(crate) fn shop(&mut self, slot: usize, is_unseen: bool) -> (Store<'_>, Shop<'_>) {
        let [unseen, own] =
            [Shelf::UnseenRanks, Shelf::Holdings(slot)].map(|it| self.layout.cells(it));
        let cells = self.bytes.as_chunks_mut().0;
        let (earlier, unseen_and_later) =
            cells.split_at_mut_checked(unseen.start).unwrap_or_default();
        let (listed, later) =
            unseen_and_later.split_at_mut_checked(unseen.len()).unwrap_or_default();
        let holdings =
            later.get_mut(own.start - unseen.end..own.end - unseen.end).unwrap_or_default();
        let shop = Shop {
            holdings: holdings.as_chunks_mut().0,
            unseen: if is_unseen { listed } else { &mut [] },
        };
        (Store { layout: self.layout, bytes: earlier.as_flattened() }, shop)
    }
}
