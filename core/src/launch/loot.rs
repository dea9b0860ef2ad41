//! The loot contract: a scale's value, split over what a region drops.

use super::limits::MAX_LOOT_LINES;
use crate::Content;
use crate::content::schema::{ITEMS, MONSTERS, at};
use crate::wide::wide_quotient;

/// The weight of half an item a lap. The chances that designers write divide it, and so does every
/// size of pool, so that equal expectations tie.
const HALF_ITEM: u64 = 1_000_000_000 * 8 * 9 * 7 * 11 * 13;
/// Items are weighed this many at a time, since the stack has no room for all.
const BLOCK_ITEMS: usize = 32;

/// The items that a region drops most of, in table order, each with its expected quantity a lap.
pub(super) struct Weights {
    items: [u16; MAX_LOOT_LINES],
    weights: [u128; MAX_LOOT_LINES],
    count: usize,
}

impl Weights {
    pub(super) const NONE: Self = Self { items: [0; _], weights: [0; _], count: 0 };

    /// Fills [`Self::NONE`] in place, since each move would take another kilobyte of stack.
    pub(super) fn weigh(&mut self, content: &Content<'_>, dungeon: usize) -> &Self {
        let mut next_item = Some(0);
        while let Some(first) = next_item.take() {
            let mut block = [0; BLOCK_ITEMS];
            each_drop(content, dungeon, &mut |item, weight| match item
                .checked_sub(first)
                .map(|offset| block.get_mut(offset))
            {
                Some(Some(sum)) => *sum += weight,
                Some(None) => next_item = Some(item.min(next_item.unwrap_or(item))),
                None => {}
            });
            for (weight, item) in
                block.iter().copied().zip(first..).filter(|&(weight, _)| weight > 0)
            {
                self.consider(content, item as u16, weight);
            }
        }
        self
    }

    /// Items come in table order, and stay in it.
    fn consider(&mut self, content: &Content<'_>, item: u16, weight: u128) {
        if self.count == MAX_LOOT_LINES {
            let rank = |(item, weight): (u16, u128)| {
                (weight, core::cmp::Reverse(content.rows(&ITEMS).id(item.into())))
            };
            let lightest = self.lines().enumerate().min_by_key(|&(_, line)| rank(line));
            let Some((at, _)) = lightest.filter(|&(_, line)| rank(line) < rank((item, weight)))
            else {
                return;
            };
            close_up(&mut self.items, at);
            close_up(&mut self.weights, at);
            self.count -= 1;
        }
        if let Some(line) = self.items.get_mut(self.count).zip(self.weights.get_mut(self.count)) {
            (*line.0, *line.1) = (item, weight);
            self.count += 1;
        }
    }

    fn lines(&self) -> impl Iterator<Item = (u16, u128)> {
        self.items.iter().copied().zip(self.weights.iter().copied()).take(self.count)
    }

    /// How many items are listed, which is the least value that gives each a share.
    pub(super) fn item_count(&self) -> u64 {
        self.count as u64
    }

    /// Each item's row and share: 1, and of the rest by its weight. Rounding the running total and
    /// not each share makes them sum exactly. There are none if the value is too small for that.
    pub(super) fn split(&self, value: u64) -> impl Iterator<Item = (usize, u64)> {
        let rest = value.checked_sub(self.item_count());
        let total: u128 = self.lines().map(|(_, weight)| weight).sum();
        // Weights lose their last bits where their product with a value would not fit.
        let excess_bits = 64u32.saturating_sub(total.leading_zeros());
        let (mut weight_so_far, mut given) = (0, 0);
        self.lines().filter_map(move |(item, weight)| {
            weight_so_far += weight;
            let due = u128::from(rest?) * (weight_so_far >> excess_bits);
            let due = wide_quotient(due, total >> excess_bits)? as u64;
            Some((item.into(), 1 + due - core::mem::replace(&mut given, due)))
        })
    }
}

fn close_up<T: Default>(list: &mut [T], at: usize) {
    list.iter_mut().skip(at).rev().fold(T::default(), |later, it| core::mem::replace(it, later));
}

/// Tells `found` the item and the weight of each pool entry and drop row of a lap.
fn each_drop(content: &Content<'_>, dungeon: usize, found: &mut dyn FnMut(usize, u128)) {
    let rows = content.stage_rows(dungeon);
    for row in rows.flat_map(|row| core::iter::repeat_n(row, content.count_of(row).into())) {
        let monster = content.monster_of(row);
        let pool = content.rows(&MONSTERS).row(monster).references(at::MONSTER_LOOT);
        if let Some(each) = (2 * HALF_ITEM).checked_div(pool.clone().count() as u64) {
            pool.for_each(|item| found(item, each.into()));
            continue;
        }
        for (line, chance) in content.drop_chances(monster) {
            if let Some(item) = line.item {
                found(item, u128::from(chance.of(HALF_ITEM)) * u128::from(line.min + line.max));
            }
        }
    }
}
