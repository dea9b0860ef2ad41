//! Whole numbers of any size.

use std::ops::{Add, AddAssign, Div, Mul, Rem, Sub, SubAssign};
use std::rc::Rc;

use num_bigint::BigUint;
use sortie_core::Amount;
use sortie_core::amount::Rounding;

use crate::exact::Exact;

/// A small one needs no heap: the model is also the plain loop that the benchmarks compare with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Whole {
    Small(u128),
    Large(Rc<BigUint>),
}

impl Whole {
    pub const ZERO: Self = Self::Small(0);

    /// The amount that a cell's word stands for.
    pub fn of_word(word: u64) -> Self {
        Amount::from_word(word).unwrap().into()
    }

    pub fn floor(exact: &Exact) -> Self {
        exact.in_units(0, Rounding::Down).into()
    }

    pub fn exact(&self) -> Exact {
        Exact::new(self.big(), 0)
    }

    /// As a host is shown it.
    pub fn amount(&self) -> Amount {
        match *self {
            Self::Small(small) if small < 1 << 53 => (small as u64).into(),
            _ => self.exact().stored(Rounding::Down),
        }
    }

    pub fn at_most(&self, most: u64) -> u64 {
        match *self {
            Self::Small(small) => small.min(most.into()) as u64,
            Self::Large(_) => most,
        }
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Small(0))
    }

    pub fn div_ceil(&self, divisor: &Self) -> Self {
        (self + divisor - 1) / divisor
    }

    pub fn saturating_sub(&self, other: &Self) -> Self {
        self - self.min(other)
    }

    fn big(&self) -> BigUint {
        match self {
            Self::Small(small) => (*small).into(),
            Self::Large(large) => (**large).clone(),
        }
    }
}

impl Default for Whole {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<u64> for Whole {
    fn from(number: u64) -> Self {
        Self::Small(number as u128)
    }
}

impl From<BigUint> for Whole {
    fn from(big: BigUint) -> Self {
        u128::try_from(&big).map_or_else(|_| Self::Large(big.into()), Self::Small)
    }
}

impl From<Amount> for Whole {
    fn from(amount: Amount) -> Self {
        Self::floor(&Exact::of(amount))
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $checked:ident) => {
        operator!($trait, $method, $checked, Whole);
        operator!($trait, $method, $checked, &Whole);
    };
    ($trait:ident, $method:ident, $checked:ident, $left:ty) => {
        impl $trait<&Whole> for $left {
            type Output = Whole;

            fn $method(self, other: &Whole) -> Whole {
                if let (Whole::Small(left), Whole::Small(right)) = (&self, other)
                    && let Some(small) = left.$checked(*right)
                {
                    return Whole::Small(small);
                }
                self.big().$method(other.big()).into()
            }
        }

        impl $trait<u64> for $left {
            type Output = Whole;

            fn $method(self, other: u64) -> Whole {
                self.$method(&Whole::Small(other as u128))
            }
        }
    };
}

operator!(Add, add, checked_add);
operator!(Sub, sub, checked_sub);
operator!(Mul, mul, checked_mul);
operator!(Div, div, checked_div);
operator!(Rem, rem, checked_rem);

impl AddAssign<&Self> for Whole {
    fn add_assign(&mut self, other: &Self) {
        *self = &*self + other;
    }
}

impl SubAssign<&Self> for Whole {
    fn sub_assign(&mut self, other: &Self) {
        *self = &*self - other;
    }
}
