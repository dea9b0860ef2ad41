//! Where each shelf lies in a kingdom's room.
//!
//! A shelf is a cell for each row, and then its marks: a bit for each row, set if that counts anything.
//! Nearly all cells are 0, so whatever lists or clears a shelf goes by the marks.

use core::ops::Range;

use crate::Content;
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS, UPGRADES};
use crate::limits::WARRIORS;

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

impl Shelf {
    /// Its place among the shelves of its length.
    pub(super) const fn number(self) -> usize {
        match self {
            Self::Sack(slot) | Self::Kills(slot) | Self::Sides(slot) | Self::Holdings(slot) => slot,
            Self::Receipt(slot) | Self::Draws(slot) => WARRIORS + slot,
            Self::DrawParts(slot) => 2 * WARRIORS + slot,
            Self::DrawsDue => 3 * WARRIORS,
            Self::Bag => 2 * WARRIORS,
            Self::Unseen => 2 * WARRIORS + 1,
            Self::Basket => 2 * WARRIORS + 2,
            Self::Waivers | Self::UnseenRanks => 0,
        }
    }

    /// Those by item that count anything between calls.
    pub(crate) fn of_items() -> impl Iterator<Item = Self> + Clone {
        let own = (0..WARRIORS).flat_map(|slot| [Self::Sack(slot), Self::Receipt(slot)]);
        own.chain([Self::Bag, Self::Unseen])
    }

    /// And those by monster.
    pub(crate) fn of_monsters() -> impl Iterator<Item = Self> + Clone {
        (0..WARRIORS).flat_map(|slot| [Self::Kills(slot), Self::Draws(slot), Self::DrawParts(slot)])
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let own = (0..WARRIORS).flat_map(|slot| [Self::Sides(slot), Self::Holdings(slot)]);
        let shared = [Self::Basket, Self::DrawsDue, Self::Waivers, Self::UnseenRanks];
        Self::of_items().chain(Self::of_monsters()).chain(own).chain(shared)
    }

    /// Those by upgrade are short, and a [`Shop`](super::holding::Shop) writes them in place.
    pub(super) const fn has_marks(self) -> bool {
        !matches!(self, Self::UnseenRanks | Self::Holdings(_))
    }

    pub(super) fn has_total(self) -> bool {
        matches!(self, Self::Sack(_) | Self::Receipt(_) | Self::Bag)
    }
}

pub(super) type Cell = [u8; 8];
/// An item shelf's exact sum, so that no view has to walk the shelf. These come first in the room.
pub(super) type Total = [u8; 16];
/// The rows that one cell of marks stands for.
pub(super) const BLOCK_ROWS: usize = 64;

pub(super) const CELLS_A_HOLDING: usize = 3;

const ITEM_SHELVES: usize = 2 * WARRIORS + 3;
const MONSTER_SHELVES: usize = 3 * WARRIORS + 1;
const TOTAL_CELLS: usize = ITEM_SHELVES * size_of::<Total>() / size_of::<Cell>();

/// The size of one kind of shelf.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Size {
    rows: u16,
    /// With its marks.
    cells: u16,
}

impl Size {
    const fn of(rows: usize) -> Self {
        Self { rows: rows as u16, cells: (rows + rows.div_ceil(BLOCK_ROWS)) as u16 }
    }

    const fn unmarked(cells: usize) -> Self {
        Self { rows: cells as u16, cells: cells as u16 }
    }

    const fn times(self, shelves: usize) -> usize {
        shelves * self.cells as usize
    }
}

/// How long the shelves are, and the cell at which each kind begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    items: Size,
    monsters: Size,
    dungeons: Size,
    side_counts: Size,
    upgrades: u32,
    by_monster: u32,
    by_dungeon: u32,
    by_upgrade: u32,
    pub kept_bytes: u32,
}

impl Layout {
    pub(crate) const EMPTY: Self = Self::new([0; _]);
    pub(crate) const STANDARD: Self = Self::new([64, 128, 32, 0, 0]);

    const fn new([items, monsters, dungeons, side_counts, upgrades]: [usize; 5]) -> Self {
        let (items, monsters) = (Size::of(items), Size::of(monsters));
        let (dungeons, side_counts) = (Size::of(dungeons), Size::of(side_counts));
        let by_monster = if items.rows > 0 { TOTAL_CELLS + items.times(ITEM_SHELVES) } else { 0 };
        let by_dungeon = by_monster + monsters.times(MONSTER_SHELVES);
        let by_upgrade = by_dungeon + dungeons.times(1) + side_counts.times(WARRIORS);
        Self {
            items,
            monsters,
            dungeons,
            side_counts,
            upgrades: upgrades as u32,
            by_monster: by_monster as u32,
            by_dungeon: by_dungeon as u32,
            by_upgrade: by_upgrade as u32,
            kept_bytes: 0,
        }
    }

    pub(crate) fn of(content: &Content<'_>) -> Self {
        let rows = |table| content.rows(table).len();
        let dungeons = rows(&DUNGEONS);
        let side_counts = if content.main_dungeons() < dungeons { dungeons } else { 0 };
        Self::new([rows(&ITEMS), rows(&MONSTERS), dungeons, side_counts, rows(&UPGRADES)])
    }

    /// Where a shelf's counts are.
    #[inline]
    pub(super) const fn cells(&self, shelf: Shelf) -> Range<usize> {
        let (by_dungeon, by_upgrade) = (self.by_dungeon as usize, self.by_upgrade as usize);
        let (first, size) = match shelf {
            Shelf::Kills(_) | Shelf::Draws(_) | Shelf::DrawParts(_) | Shelf::DrawsDue => {
                (self.by_monster as usize, self.monsters)
            }
            Shelf::Waivers => (by_dungeon, self.dungeons),
            Shelf::Sides(_) => (by_dungeon + self.dungeons.times(1), self.side_counts),
            Shelf::UnseenRanks => (by_upgrade, Size::unmarked(self.upgrades as usize)),
            Shelf::Holdings(_) => {
                let upgrades = self.upgrades as usize;
                (by_upgrade + upgrades, Size::unmarked(CELLS_A_HOLDING * upgrades))
            }
            _ => (TOTAL_CELLS, self.items),
        };
        let start = first + size.times(shelf.number());
        start..start + size.rows as usize
    }

    pub(super) const fn has_totals(&self) -> bool {
        self.items.rows > 0
    }

    /// The bytes of all the shelves.
    pub(crate) const fn shelf_bytes(&self) -> usize {
        self.cells(Shelf::Holdings(WARRIORS - 1)).end * size_of::<Cell>()
    }

    pub(super) fn used_bytes(&self) -> usize {
        self.shelf_bytes() + self.kept_bytes as usize
    }
}
