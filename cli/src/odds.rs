//! What one kill brings, from the chances that the core lists.

use std::collections::BTreeMap;

use sortie_core::Content;

#[derive(Clone, Copy, Default)]
pub struct Odds {
    /// How many on average.
    pub mean: f64,
    /// Minus the logarithm of the chance of none, which adds up over kills.
    pub hazard: f64,
    pub is_certain: bool,
}

impl Odds {
    /// Of at least one.
    pub fn chance(&self) -> f64 {
        -(-self.hazard).exp_m1()
    }
}

pub struct Kill<'c> {
    pub items: BTreeMap<&'c str, Odds>,
}

impl<'c> Kill<'c> {
    pub fn of(content: &Content<'c>, monster: &str) -> Self {
        let mut items = BTreeMap::<_, Odds>::new();
        // Rows of one roll exclude each other, so their chances add. A lone row is its own roll.
        let mut rolls = BTreeMap::<_, f64>::new();
        let mut add = |item, roll, chance: f64, (min, max): (u32, u32)| {
            items.entry(item).or_default().mean += chance * f64::from(min + max) / 2.0;
            let of_any = if min == 0 { f64::from(max) / f64::from(max + 1) } else { 1.0 };
            *rolls.entry((item, roll)).or_default() += chance * of_any;
        };
        let pool = content.monster(monster).map_or(Vec::new(), |it| it.loot().to_vec());
        pool.iter().for_each(|item| add(*item, Ok(""), 1.0 / pool.len() as f64, (1, 1)));
        for (position, row) in content.drops(monster).into_iter().flatten().enumerate() {
            let chance = row.numerator as f64 / row.denominator as f64;
            if let Some(item) = row.item.filter(|_| chance > 0.0) {
                add(item, row.roll.ok_or(position), chance, (row.min, row.max));
            }
        }
        for ((item, _), chance) in rolls {
            let odds = items.entry(item).or_default();
            // The shares of a roll may add up to a hair under 1.
            odds.is_certain |= chance > 1.0 - 1e-13;
            // Finite even for a certain drop.
            odds.hazard -= (-chance.min(1.0 - f64::EPSILON)).ln_1p();
        }
        Self { items }
    }

    /// Items of any kind.
    pub fn mean(&self) -> f64 {
        self.items.values().fold(0.0, |sum, it| sum + it.mean)
    }
}
