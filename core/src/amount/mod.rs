//! Whole numbers from 0 to 1e1000000 in one 64-bit word, with the same results on every platform.
//!
//! An [`Amount`] is exact up to 2^53 − 1, and has 13 significant digits past it. Each operation
//! finds the exact answer and rounds it once. Factors and their powers are [`Decimal`]s. A kingdom's
//! gold, renown, prices, hp, ATK and health are amounts.
//!
//! ```
//! use sortie_core::amount::{Amount, Decimal, Notation, Rounding, Style};
//!
//! let growth = Decimal::new(115, -2);
//! let price = Amount::from(10).scale(growth.pow(6000), Rounding::Up);
//! let purse: Amount = "2.5E+400".parse()?;
//! assert!(price < purse && purse - price < purse);
//!
//! let style = Style::new(Notation::Scientific).rounding(Rounding::Up);
//! assert_eq!(price.print(style)?.to_string(), "1.54e365");
//! # Ok::<(), sortie_core::amount::AmountError>(())
//! ```

mod arithmetic;
mod balance;
mod decimal;
mod digits;
mod divisor;
mod double;
mod error;
mod parse;
mod print;
mod ratio;
mod sum;
mod word;

#[doc(hidden)]
pub use balance::Balance;
pub use decimal::Decimal;
pub use digits::Rounding;
pub(crate) use digits::{length, moved, quotient_and_rest};
pub use error::AmountError;
pub use parse::MAX_TEXT_BYTES;
pub(crate) use parse::is_number;
pub use print::{MAX_DIGITS, Notation, Printed, Style};
pub(crate) use ratio::scaled;
pub(crate) use sum::Sum;
pub use word::Amount;
