//! From a monster's drop rows to the streams of [`crate::draws`].
//!
//! A lone row's key is named by its item's first id, its chance's numerator and denominator, `min`,
//! `max` and its number among equal rows. A roll's is named by the roll alone, and its rows stand in
//! the order of `DropLine::sort_key`. A chance there weighs its share of 10^18, rounded down, and one
//! more row weighs what is left; a roll of weights has that row too, at 0. A `loot` pool is a
//! roll of weights like any other.

use core::ops::Range;

use crate::content::drops::{DropLine, POOL_ROLL, WHOLE_ROLL};
use crate::limits::MAX_POOL;
use crate::{Content, draws};

/// Is told an item's row and a count. It may hear of an item more than once, and of 0.
type Found<'a> = &'a mut dyn FnMut(usize, u64);

/// One monster's rows, for one recruit.
pub(crate) struct DropTable<'a> {
    pub(super) content: &'a Content<'a>,
    pub(super) key: u64,
    pub(super) pool: heapless::Vec<usize, MAX_POOL>,
    pub(super) places: Range<usize>,
}

impl DropTable<'_> {
    /// Makes the draws that have these numbers.
    pub(crate) fn draw(&self, numbers: Range<u64>, found: Found<'_>) {
        if !self.pool.is_empty() {
            return self.draw_pool(numbers, found);
        }
        let (mut places, mut previous, mut equals) = (self.places.clone(), None, 0);
        while !places.is_empty() && !numbers.is_empty() {
            let line = self.content.drop_at(places.start);
            if line.roll.is_empty() {
                let values = Some((line.item, line.numbers()));
                equals = if core::mem::replace(&mut previous, values) == values {
                    equals + 1
                } else {
                    0
                };
                self.draw_lone(&line, equals, numbers.clone(), found);
                places.start += 1;
            } else {
                let roll = self.content.roll_from(places.clone());
                places.start = roll.end;
                self.draw_roll(&line, roll, numbers.clone(), found);
            }
        }
    }

    fn draw_pool(&self, numbers: Range<u64>, found: Found<'_>) {
        let (key, entries) = (draws::named_key(self.key, POOL_ROLL, &[]), self.pool.len());
        draws::roll(key, entries + 1, &|row| (row < entries).into(), numbers, &mut |row, hits| {
            if let Some(&item) = self.pool.get(row) {
                found(item, hits.end - hits.start);
            }
        });
    }

    fn draw_lone(&self, line: &DropLine<'_>, equals: u64, numbers: Range<u64>, found: Found<'_>) {
        let [numerator, denominator, _, min, max] = line.numbers();
        let key =
            draws::named_key(self.key, line.item_key, &[numerator, denominator, min, max, equals]);
        pay(line, key, draws::lone(key, numerator as u32, denominator as u32, numbers), found);
    }

    fn draw_roll(
        &self,
        first: &DropLine<'_>,
        places: Range<usize>,
        numbers: Range<u64>,
        found: Found<'_>,
    ) {
        let key = draws::named_key(self.key, first.roll, &[]);
        let weight = |row| places.clone().nth(row).map(|place| self.content.roll_weight_at(place));
        let nothing = match first.weight {
            Some(_) => 0,
            None => WHOLE_ROLL - (0..).map_while(weight).sum::<u64>(),
        };
        let weight = |row| weight(row).unwrap_or(nothing);
        draws::roll(key, places.len() + 1, &weight, numbers, &mut |row, hits| {
            if let Some(place) = places.clone().nth(row) {
                pay(&self.content.drop_at(place), draws::row_key(key, row), hits, found);
            }
        });
    }
}

fn pay(line: &DropLine<'_>, key: u64, hits: Range<u64>, found: Found<'_>) {
    if let Some(item) = line.item.filter(|_| !hits.is_empty()) {
        found(item, draws::quantity(key, line.min, line.max, hits));
    }
}
