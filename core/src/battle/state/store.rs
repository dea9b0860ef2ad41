//! All of a kingdom that grows with its content: shelves of counts, one count for each row of a
//! table, and after them what is [kept](super::kept). They lie in bytes that the host owns.

use core::ops::Range;
use core::panic::RefUnwindSafe;

use super::holding::CELLS_A_HOLDING;
use crate::Content;
use crate::battle::terms::{Exact, Stack, add_what_fits, capped};
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS, UPGRADES};
use crate::limits::WARRIORS;

/// Bytes in which a [`Kingdom`](crate::Kingdom) keeps its counts, such as `[u8; N]`, `Vec<u8>`
/// or `&'static mut [u8]`. They need no alignment, and may hold anything at first.
pub trait Room: AsRef<[u8]> + AsMut<[u8]> + Send + Sync + RefUnwindSafe {}

impl<T: AsRef<[u8]> + AsMut<[u8]> + Send + Sync + RefUnwindSafe + ?Sized> Room for T {}

/// The number in a variant is a slot.
#[derive(Clone, Copy)]
pub(crate) enum Shelf {
    // By item.
    Sack(usize),
    Receipt(usize),
    Bag,
    Unseen,
    /// Empty between calls.
    Basket,
    // By monster.
    Kills(usize),
    Draws(usize),
    DrawParts(usize),
    /// Ten-thousandths of draws that are not made yet. Empty between calls.
    DrawsDue,
    // By dungeon.
    Waivers,
    /// A [`SideCount`](super::standing::SideCount); there only if the content has side dungeons.
    Sides(usize),
    // By upgrade.
    UnseenRanks,
    /// A [`Holding`](super::holding::Holding), which takes several cells.
    Holdings(usize),
}

pub(super) type Cell = [u8; 8];
/// An item shelf's exact sum, so that no view has to walk the shelf.
type Total = [u8; 16];
const ITEM_SHELVES: usize = 2 * WARRIORS + 3;

/// How long the shelves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    items: u16,
    monsters: u16,
    dungeons: u16,
    side_counts: u16,
    upgrades: u16,
    pub kept_bytes: u32,
}

impl Layout {
    pub(crate) const EMPTY: Self = Self::plain(0, 0, 0);
    pub(crate) const STANDARD: Self = Self::plain(64, 128, 32);

    const fn plain(items: usize, monsters: usize, dungeons: usize) -> Self {
        let (items, monsters, dungeons) = (items as u16, monsters as u16, dungeons as u16);
        Self { items, monsters, dungeons, side_counts: 0, upgrades: 0, kept_bytes: 0 }
    }

    pub(crate) fn of(content: &Content<'_>) -> Self {
        let rows = |table| content.rows(table).len();
        let plain = Self::plain(rows(&ITEMS), rows(&MONSTERS), rows(&DUNGEONS));
        let has_sides = content.main_dungeons() < rows(&DUNGEONS);
        Self {
            side_counts: if has_sides { plain.dungeons } else { 0 },
            upgrades: rows(&UPGRADES) as u16,
            ..plain
        }
    }

    /// Where a shelf is, in cells.
    #[inline]
    pub(super) const fn cells(&self, shelf: Shelf) -> Range<usize> {
        let (items, monsters) = (self.items as usize, self.monsters as usize);
        let dungeons = self.dungeons as usize;
        let totals =
            if items > 0 { ITEM_SHELVES * size_of::<Total>() / size_of::<Cell>() } else { 0 };
        let kills = totals + ITEM_SHELVES * items;
        let draws = kills + WARRIORS * monsters;
        let waivers = draws + (2 * WARRIORS + 1) * monsters;
        let (ranks, upgrades) =
            (waivers + dungeons + WARRIORS * self.side_counts as usize, self.upgrades as usize);
        let (first, length) = match shelf {
            Shelf::Kills(_) => (kills, monsters),
            Shelf::Draws(_) | Shelf::DrawParts(_) | Shelf::DrawsDue => (draws, monsters),
            Shelf::Waivers => (waivers, dungeons),
            Shelf::Sides(_) => (waivers + dungeons, self.side_counts as usize),
            Shelf::UnseenRanks => (ranks, upgrades),
            Shelf::Holdings(_) => (ranks + upgrades, CELLS_A_HOLDING * upgrades),
            _ => (totals, items),
        };
        let start = first + shelf.number() * length;
        start..start + length
    }

    /// The bytes of all the shelves.
    pub(crate) const fn shelf_bytes(&self) -> usize {
        self.cells(Shelf::Holdings(WARRIORS - 1)).end * size_of::<Cell>()
    }

    pub(super) fn used_bytes(&self) -> usize {
        self.shelf_bytes() + self.kept_bytes as usize
    }
}

impl Shelf {
    /// Its place among the shelves of its length.
    const fn number(self) -> usize {
        match self {
            Self::Sack(slot)
            | Self::Kills(slot)
            | Self::Draws(slot)
            | Self::Sides(slot)
            | Self::Holdings(slot) => slot,
            Self::Receipt(slot) | Self::DrawParts(slot) => WARRIORS + slot,
            Self::Bag | Self::DrawsDue => 2 * WARRIORS,
            Self::Unseen => 2 * WARRIORS + 1,
            Self::Basket => 2 * WARRIORS + 2,
            Self::Waivers | Self::UnseenRanks => 0,
        }
    }

    fn has_total(self) -> bool {
        matches!(self, Self::Sack(_) | Self::Receipt(_) | Self::Bag)
    }
}

/// The shelves, to read. A row that a shelf lacks counts 0.
#[derive(Clone, Copy)]
pub(crate) struct Store<'a> {
    pub layout: &'a Layout,
    pub bytes: &'a [u8],
}

impl<'a> Store<'a> {
    pub(super) fn cells(self, shelf: Shelf) -> &'a [Cell] {
        self.bytes.as_chunks().0.get(self.layout.cells(shelf)).unwrap_or_default()
    }

    pub(crate) fn get(self, shelf: Shelf, row: usize) -> u64 {
        self.cells(shelf).get(row).map_or(0, |&cell| u64::from_ne_bytes(cell))
    }

    pub(crate) fn by_slot(self, shelf: fn(usize) -> Shelf, row: usize) -> [u64; WARRIORS] {
        core::array::from_fn(|slot| self.get(shelf(slot), row))
    }

    pub(crate) fn draws(self, slot: usize, monster: usize) -> Exact {
        let parts = self.get(Shelf::DrawParts(slot), monster) as u16;
        Exact { whole: self.get(Shelf::Draws(slot), monster), parts }
    }

    /// How many things are in the bag, a sack or a receipt.
    pub(crate) fn total(self, shelf: Shelf) -> u64 {
        let total = self.bytes.as_chunks().0.get(shelf.number()).filter(|_| self.layout.items > 0);
        total.map_or(0, |&total: &Total| capped(u128::from_ne_bytes(total)))
    }

    /// Each row that counts anything, and its count.
    pub(crate) fn counts(self, shelf: Shelf) -> impl Iterator<Item = (usize, u64)> + Clone + 'a {
        let counts = self.cells(shelf).iter().map(|&cell| u64::from_ne_bytes(cell));
        counts.enumerate().filter(|&(_, count)| count > 0)
    }

    pub(crate) fn first_counted(self, shelf: Shelf, rows: Range<usize>) -> Option<usize> {
        let mut cells = self.cells(shelf).get(rows.start..)?.iter().take(rows.len());
        cells.position(|&cell| cell != [0; 8]).map(|offset| rows.start + offset)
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

    /// Says what the count was.
    pub(crate) fn set(&mut self, shelf: Shelf, row: usize, count: u64) -> u64 {
        let cells = self.bytes.as_chunks_mut().0.get_mut(self.layout.cells(shelf));
        let Some(cell) = cells.and_then(|cells| cells.get_mut(row)) else { return 0 };
        let was = u64::from_ne_bytes(core::mem::replace(cell, count.to_ne_bytes()));
        let total: Option<&mut Total> = self.bytes.as_chunks_mut().0.get_mut(shelf.number());
        if let Some(total) = total.filter(|_| shelf.has_total()) {
            let sum = u128::from_ne_bytes(*total) + u128::from(count) - u128::from(was);
            *total = sum.to_ne_bytes();
        }
        was
    }

    /// Adds what fits under the ceiling, and says how much that was.
    pub(crate) fn add(&mut self, shelf: Shelf, row: usize, more: u64) -> u64 {
        if more == 0 {
            return 0;
        }
        let mut count = self.read().get(shelf, row);
        let added = add_what_fits(&mut count, more);
        self.set(shelf, row, count);
        added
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

    pub(crate) fn clear(&mut self, shelf: Shelf) {
        for row in 0..self.layout.cells(shelf).len() {
            self.set(shelf, row, 0);
        }
    }
}
