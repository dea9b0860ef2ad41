//! Growth cells and curves, by the steps that the manual pins.

use sortie_core::amount::{Decimal, Rounding};

use super::{Model, Whole};
use crate::exact::Exact;
use crate::tables::Growth;

fn to_19_digits(exact: Exact) -> Exact {
    exact.to_digits(19, Rounding::Nearest)
}

fn power(base: Decimal, exponent: u64) -> Exact {
    let (mut product, mut square) = (Exact::new(1u8, 0), Exact::of_decimal(base));
    for bit in 0..u64::BITS - exponent.leading_zeros() {
        if exponent >> bit & 1 == 1 {
            product = to_19_digits(product.times(&square));
        }
        square = to_19_digits(square.times(&square));
    }
    product
}

impl Model {
    pub(super) fn growth_at(&self, growth: &Growth, n: u64) -> Exact {
        match growth {
            Growth::Factor(factor) => power(*factor, n - 1),
            Growth::Curve(id) => self.curve_at(id, n, n),
        }
    }

    /// A cell's word times its growth, as the nearest amount.
    pub(super) fn grown(&self, word: u64, growth: &Growth, n: u64) -> Whole {
        let exact = Whole::of_word(word).exact().times(&self.growth_at(growth, n));
        exact.stored(Rounding::Nearest).into()
    }

    /// What the row that covers `covered` gives at `n`.
    fn curve_at(&self, id: &str, covered: u64, n: u64) -> Exact {
        let rows = self.tables.curves.iter().filter(|it| it.id == id && it.from <= covered);
        let row = rows.max_by_key(|it| it.from).unwrap();
        let carried = || self.curve_at(id, row.from - 1, row.from);
        let (start, k) = (row.start.map_or_else(carried, Exact::of_decimal), n - row.from);
        let steps = to_19_digits(Exact::of_decimal(row.step).times(&Exact::new(k, 0)));
        to_19_digits(to_19_digits(start.plus(&steps)).times(&power(row.factor, k / row.every)))
    }
}
