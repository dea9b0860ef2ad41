//! From a monster's drop rows to the streams of [`crate::draws`].
//!
//! A lone row's key is named by its item's first id, its chance's numerator and denominator, `min`,
//! `max` and its number among equal rows. A roll's is named by the roll alone, and its rows stand in
//! the order of `DropLine::sort_key`. A chance there weighs its share of 10^18, rounded down, and one
//! more row weighs what is left; a roll of weights has that row too, at 0. A `loot` pool is a
//! roll of weights like any other.

use core::ops::Range;

use crate::Content;
use crate::content::drops::{DropLine, POOL_ROLL, WHOLE_ROLL};
use crate::content::lone_rows::{Lone, LoneRow};
use crate::draws::{self, Counter};

/// Is told an item's row and a count. It may hear of an item more than once, and of 0.
type Found<'a> = &'a mut dyn FnMut(usize, u64);

/// One monster's rows, for one recruit.
pub(crate) struct DropTable<'a> {
    pub(super) content: &'a Content<'a>,
    pub(super) key: u64,
    pub(super) monster: usize,
    /// Empty if it has a pool instead.
    pub(super) places: Range<usize>,
    pub(super) stored: Option<&'a [LoneRow]>,
}

impl DropTable<'_> {
    /// Makes the draws that have these numbers.
    #[inline]
    pub(crate) fn draw(&self, numbers: Range<u64>, found: Found<'_>) {
        if numbers.is_empty() {
            return;
        } else if self.places.is_empty() {
            return self.draw_pool(numbers, found);
        }
        let mut places = self.places.clone();
        let mut draw = |rows: &[_]| self.draw_lone_rows(rows, numbers.clone(), found);
        places.start += match self.stored {
            Some(rows) => draw(rows),
            None => self.content.work_out_lone_rows(places.clone()).map(|row| draw(&[row])).sum(),
        };
        while !places.is_empty() {
            let roll = self.content.roll_from(places.clone());
            places.start = roll.end;
            self.draw_roll(roll, numbers.clone(), found);
        }
    }

    /// Says how many there are. They stand before any roll.
    #[inline(never)]
    fn draw_lone_rows(&self, rows: &[LoneRow], numbers: Range<u64>, found: Found<'_>) -> usize {
        let counter = Counter::of(numbers.clone());
        for (drawn, row) in rows.iter().enumerate() {
            let Some(lone) = self.content.lone(row) else { return drawn };
            let Lone { item, item_key, numerator, denominator, min, max, equals } = lone;
            let names = [numerator, denominator, min, max, equals].map(u64::from);
            let key = draws::named_key(self.key, item_key, &names);
            // Where every hit brings the same, their numbers do not matter.
            let count = if min == max {
                counter.hits(key, numerator, denominator).saturating_mul(min.into())
            } else {
                let hits = draws::lone(key, numerator, denominator, numbers.clone());
                draws::quantity(key, min, max, hits)
            };
            if count > 0 {
                found(item, count);
            }
        }
        rows.len()
    }

    #[inline(never)]
    fn draw_pool(&self, numbers: Range<u64>, found: Found<'_>) {
        let pool = self.content.pool(self.monster);
        let (key, entries) = (draws::named_key(self.key, POOL_ROLL, &[]), pool.len());
        draws::roll(key, entries + 1, &|row| (row < entries).into(), numbers, &mut |row, hits| {
            if let Some(&item) = pool.get(row) {
                found(item, hits.end - hits.start);
            }
        });
    }

    #[inline(never)]
    fn draw_roll(&self, places: Range<usize>, numbers: Range<u64>, found: Found<'_>) {
        let first = self.content.drop_at(places.start);
        let key = draws::named_key(self.key, first.roll, &[]);
        let weight = |row| places.clone().nth(row).map(|place| self.content.roll_weight_at(place));
        let nothing = match first.weight {
            Some(_) => 0,
            None => WHOLE_ROLL - (0..).map_while(weight).sum::<u64>(),
        };
        let weight = |row| weight(row).unwrap_or(nothing);
        draws::roll(key, places.len() + 1, &weight, numbers, &mut |row, hits| {
            let line = places.clone().nth(row).map(|place| self.content.drop_at(place));
            if let Some(DropLine { item: Some(item), min, max, .. }) = line {
                found(item, draws::quantity(draws::row_key(key, row), min, max, hits));
            }
        });
    }
}
