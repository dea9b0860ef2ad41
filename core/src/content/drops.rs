//! A monster's drop table, as rolls of rows in an order that no sheet's order can change.

use core::ops::Range;

use super::Content;
use super::index::Entry;
use super::pack::halves;
use super::rows::Row;
use super::schema::{DROPS, ITEMS, MONSTERS, at};
use crate::limits::MAX_POOL;
use crate::wide::wide_quotient;

/// An exact chance, in lowest terms.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Chance {
    /// From 0 to the denominator.
    pub numerator: u64,
    /// At least 1.
    pub denominator: u64,
}

impl Chance {
    pub(super) fn reduced(numerator: u64, denominator: u64) -> Self {
        let (mut divisor, mut rest) = (denominator, numerator);
        while let Some(remainder) = divisor.checked_rem(rest) {
            (divisor, rest) = (rest, remainder);
        }
        let divisor = divisor.max(1);
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    pub(super) fn from_cell(cell: u64) -> Self {
        let (numerator, denominator) = halves(cell);
        Self { numerator: numerator.into(), denominator: denominator.into() }
    }

    fn of_row(cells: Row<'_>) -> Self {
        Self::from_cell(cells.given(at::DROP_CHANCE).unwrap_or(CERTAIN))
    }

    /// Its share of `whole`, rounded down.
    pub(crate) fn of(self, whole: u64) -> u64 {
        let share = u128::from(whole) * u128::from(self.numerator);
        wide_quotient(share, self.denominator.into()).unwrap_or(0) as u64
    }
}

/// A chance as a pack stores it: in lowest terms, the numerator in the low half of the cell.
pub fn chance_cell(numerator: u32, denominator: u32) -> u64 {
    let chance = Chance::reduced(numerator.into(), denominator.into());
    chance.numerator | chance.denominator << 32
}

/// The cell of a chance of 1.
pub(super) const CERTAIN: u64 = 1 | 1 << 32;

/// A `loot` pool is drawn as a roll of this name, in which each entry weighs 1.
pub(crate) const POOL_ROLL: &[u8] = b"loot";

/// In a roll of chances, a row weighs its share of this, rounded down.
pub(crate) const WHOLE_ROLL: u64 = 1_000_000_000_000_000_000;

/// One row of a monster's drop table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct DropRow<'c> {
    /// The item's id; `None` for a roll's row of nothing.
    pub item: Option<&'c str>,
    /// The roll whose other rows it excludes; `None` for a row that stands alone.
    pub roll: Option<&'c str>,
    /// One draw gives it with exactly this chance in `denominator`, in lowest terms. A weight is
    /// shown as its share of the roll.
    pub numerator: u64,
    /// At least 1.
    pub denominator: u64,
    /// The least quantity.
    pub min: u32,
    /// The greatest quantity. Each from `min` to this is equally likely.
    pub max: u32,
}

/// A row's values, with what its empty cells stand for.
#[derive(Clone, Copy)]
pub(crate) struct DropLine<'c> {
    /// Where the designer's table has it.
    pub row: usize,
    pub monster: u64,
    /// Empty for a lone row.
    pub roll: &'c [u8],
    pub item: Option<usize>,
    /// The item's first id; empty for nothing.
    pub item_key: &'c [u8],
    /// 1 where none is given.
    pub chance: Chance,
    pub weight: Option<u64>,
    pub min: u32,
    pub max: u32,
}

impl DropLine<'_> {
    /// The order of a monster's rows, which is frozen with the drops: by roll, item, chance (its
    /// numerator, then its denominator), weight and quantities. Text is ordered by its bytes.
    pub(super) fn sort_key(&self) -> (u64, [&[u8]; 2], [u64; 5]) {
        (self.monster, [self.roll, self.item_key], self.numbers())
    }

    pub(crate) fn numbers(&self) -> [u64; 5] {
        let Self { chance, weight, min, max, .. } = *self;
        [chance.numerator, chance.denominator, weight.unwrap_or(0), min.into(), max.into()]
    }
}

impl<'c> Content<'c> {
    /// A monster's drop table: its lone rows, then each roll's. `None` if there is no such monster.
    /// A `loot` pool is listed by [`Monster::loot`](super::Monster::loot), and not here.
    pub fn drops(&self, monster: &str) -> Option<impl Iterator<Item = DropRow<'c>> + Clone> {
        let monster = self.rows(&MONSTERS).find(monster)?;
        Some(self.drop_chances(monster).map(|(line, chance)| DropRow {
            item: line.item.map(|item| self.rows(&ITEMS).id(item)),
            roll: str::from_utf8(line.roll).ok().filter(|roll| !roll.is_empty()),
            numerator: chance.numerator,
            denominator: chance.denominator,
            min: line.min,
            max: line.max,
        }))
    }

    /// Each of a monster's rows, and the chance that a draw gives it.
    pub(crate) fn drop_chances(
        &self,
        monster: usize,
    ) -> impl Iterator<Item = (DropLine<'c>, Chance)> + Clone {
        let mut total = 0;
        let places = self.drop_places(monster);
        let (mut roll, end) = (places.start..places.start, places.end);
        places.map(move |place| {
            if place == roll.end {
                roll = self.roll_from(place..end);
                total = roll.clone().filter_map(|place| self.drop_at(place).weight).sum();
            }
            let line = self.drop_at(place);
            (line, line.weight.map_or(line.chance, |weight| Chance::reduced(weight, total)))
        })
    }

    /// The items of a monster's `loot` pool, in the order that they would have as rows of a roll.
    pub(crate) fn pool(&self, monster: usize) -> heapless::Vec<usize, MAX_POOL> {
        let key = |item: usize| self.rows(&ITEMS).row(item).first_id();
        let mut pool = heapless::Vec::<usize, MAX_POOL>::new();
        for item in self.rows(&MONSTERS).row(monster).references(at::MONSTER_LOOT) {
            let mut held = item;
            for listed in pool.iter_mut() {
                if key(held) < key(*listed) {
                    core::mem::swap(listed, &mut held);
                }
            }
            // A cell holds no more references than the list has room for.
            let _ = pool.push(held);
        }
        pool
    }

    /// Where a monster's rows stand in the order of all drop rows.
    pub(crate) fn drop_places(&self, monster: usize) -> Range<usize> {
        let (drops, cell) = (self.rows(&DROPS), monster as u64 + 1);
        let entries = drops.entries();
        let owner = |&raw: &_| {
            let [.., owner] = drops.leading::<{ at::DROP_MONSTER + 1 }>(Entry::read(raw).row);
            owner
        };
        let first = entries.partition_point(|entry| owner(entry) < cell);
        let later = entries.get(first..).unwrap_or_default();
        first..first + later.iter().take_while(|it| owner(it) == cell).count()
    }

    /// The places of the first roll among some of a monster's rows. A lone row is a roll of its own.
    pub(crate) fn roll_from(&self, places: Range<usize>) -> Range<usize> {
        let roll_at = |place| self.rows(&DROPS).row(self.drop_row_at(place)).bytes(at::DROP_ROLL);
        let (first, roll) = (places.start, roll_at(places.start));
        let others = places.skip(1).take_while(|&it| !roll.is_empty() && roll_at(it) == roll);
        first..first + 1 + others.count()
    }

    /// What a row weighs among those of its roll. A roll asks often, so no other cell is read.
    pub(crate) fn roll_weight_at(&self, place: usize) -> u64 {
        let cells = self.rows(&DROPS).row(self.drop_row_at(place));
        cells.given(at::DROP_WEIGHT).unwrap_or_else(|| Chance::of_row(cells).of(WHOLE_ROLL))
    }

    pub(crate) fn drop_at(&self, place: usize) -> DropLine<'c> {
        self.drop_line(self.drop_row_at(place))
    }

    fn drop_row_at(&self, place: usize) -> usize {
        self.rows(&DROPS).entries().get(place).map_or(0, |&raw| Entry::read(raw).row)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn drop_line(&self, row: usize) -> DropLine<'c> {
        let cells = self.rows(&DROPS).row(row);
        let (item, min) = (cells.reference(at::DROP_ITEM), cells.number(at::DROP_MIN));
        DropLine {
            row,
            monster: cells.number(at::DROP_MONSTER),
            roll: cells.bytes(at::DROP_ROLL),
            item,
            item_key: item.map(|item| self.rows(&ITEMS).row(item).first_id()).unwrap_or_default(),
            chance: Chance::of_row(cells),
            weight: cells.given(at::DROP_WEIGHT),
            min: min as u32,
            max: cells.given(at::DROP_MAX).unwrap_or(min) as u32,
        }
    }
}
