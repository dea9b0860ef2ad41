//! The rules of a fight. From the outside in:
//!
//! - A `gap` is one warrior's time since he was last settled. It is fought within the caps, as runs.
//! - A `run` is his time in one dungeon under one set of buffs and one event. It is fought as bouts,
//!   most of them in a `streak`, and has each kill's `pay`. Its `change` says how far it can go as it is going.
//!   A tap is a gap of no time, with one run of one blow.
//! - A `bout` is one stage's monster.
//!
//! They draw on `admission`, his `route`, the `wall`, `levels`, `food`, `loot`, and `buying` with its
//! `effects`. A gap is played to `settle` it, to `preview` what it would yield, or for a `forecast`.
//! `quiet`, `surroundings` and `fast_forward` only save time.

mod admission;
mod bout;
mod buying;
mod change;
mod effects;
mod fast_forward;
mod food;
mod forecast;
mod gap;
mod levels;
mod loot;
mod pay;
mod preview;
mod quiet;
mod route;
mod run;
mod settle;
mod streak;
mod surroundings;
mod wall;

pub use admission::WarriorStatus;
pub(crate) use admission::{Gates, Standing};
pub(crate) use buying::{Purchases, Quote};
pub use forecast::Forecast;
pub(crate) use gap::{Calendar, Gap};
pub(crate) use loot::Loot;
