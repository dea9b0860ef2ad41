//! Stat checks: a stat, dice and a bonus against a difficulty, written as one line of a scenario.
//!
//! [`Check::parse`] reads the line. The host looks up the stat that it names, and then asks for the
//! [`chance`](Check::chance), [`roll`](Check::roll)s with any generator, or
//! [`resolve`](Check::resolve)s with dice of its own. The [`Outcome`] says where the story goes,
//! and fills in any text.
//!
//! ```
//! use sortie_core::check::{Check, Wording};
//!
//! let check = Check::parse("check cha 10 else=snub -> :gift", None)?;
//! assert_eq!(check.chance(Some(8))?.percent(), 95);
//!
//! let outcome = check.resolve(Some(8), &[3])?;
//! assert_eq!(outcome.goto_label, Some("gift"));
//! let line = outcome.line(Wording::default()).unwrap();
//! assert_eq!(line.to_string(), "[cha: 11 vs 10] success");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dice;
mod error;
mod generator;
mod odds;
mod parse;
mod rule;
mod text;

pub use dice::{Dice, Faces, Keep, MAX_DICE, MAX_MODIFIER, MAX_SIDES};
pub use error::{CheckError, CheckWarning, ParseError, ShortBuffer};
pub use generator::Generator;
pub use odds::Chance;
pub use parse::{MAX_LINE_BYTES, MAX_NAME_BYTES};
pub use rule::{Check, Outcome};
pub use text::{CheckVariable, LINE_KEY, Text, Wording};
