//! A sum of decimals that is the same in any order, so that one term can be replaced without the rest.

use super::decimal::Decimal;
use super::digits::{Rounding, length, moved};

/// The digits that are kept below the last of the greatest term. With these, 512 terms fit.
const SPARE_DIGITS: i32 = 16;

/// Each term is cut to a unit that only the greatest decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// The C ABI promises hosts an alignment of 8.
#[repr(Rust, packed(8))]
pub(crate) struct Sum {
    digits: u128,
    /// The power of ten of the last digit of the greatest term.
    places: i32,
}

impl Sum {
    pub(crate) const ZERO: Self = Self { digits: 0, places: 0 };

    pub(crate) fn of(terms: impl Iterator<Item = Decimal> + Clone) -> Self {
        Self::under(terms.clone().max().unwrap_or_default(), terms)
    }

    fn under(greatest: Decimal, terms: impl Iterator<Item = Decimal>) -> Self {
        let empty = Self { digits: 0, places: greatest.split().1 };
        Self { digits: terms.map(|term| empty.cut(term)).sum(), ..empty }
    }

    /// With one term replaced. `terms` are all of them with the new one, and are read only if the unit may
    /// change.
    #[inline]
    pub(crate) fn replaced(
        self,
        old: Decimal,
        new: Decimal,
        terms: impl Iterator<Item = Decimal> + Clone,
    ) -> Self {
        if self.digits == 0 || new < old {
            Self::of(terms)
        } else if !new.is_zero() && new.split().1 > self.places {
            Self::under(new, terms)
        } else {
            Self { digits: self.digits - self.cut(old) + self.cut(new), ..self }
        }
    }

    #[inline]
    fn cut(self, term: Decimal) -> u128 {
        let (digits, places) = term.split();
        moved(digits.into(), places - self.places + SPARE_DIGITS, Rounding::Down)
    }

    /// To the nearest 19 digits.
    pub(crate) fn decimal(self) -> Decimal {
        let excess = (length(self.digits) - 19).max(0);
        let digits = moved(self.digits, -excess, Rounding::Nearest);
        Decimal::new(digits as u64, self.places - SPARE_DIGITS + excess)
    }
}

#[test]
fn replacing_a_term_is_summing_again() {
    let terms = [(0, 0), (7, -40), (4, 0), (300, 0), (999, 0), (1000, 0), (5, 40)];
    let terms = terms.map(|(digits, exponent)| Decimal::new(digits, exponent));
    for (old, new) in terms.into_iter().flat_map(|old| terms.map(|new| (old, new))) {
        for other in terms {
            let (before, after) = (Sum::of([old, other].into_iter()), [new, other].into_iter());
            assert_eq!(before.replaced(old, new, after.clone()), Sum::of(after));
        }
    }
}

#[test]
fn the_other_terms_are_not_read_while_the_unit_holds() {
    let sum = |term| Sum::of([Decimal::new(300, 0), term].into_iter());
    for terms in [[0, 0], [4, 4], [4, 50], [4, 999]] {
        let [old, new] = terms.map(|it| Decimal::new(it, 0));
        assert_eq!(sum(old).replaced(old, new, core::iter::empty()), sum(new));
    }
}
