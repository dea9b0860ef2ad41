//! The rules, and the speed-ups that stand apart from them.

mod admission;
mod bout;
mod fast_forward;
mod food;
mod forecast;
mod journey;
mod levels;
mod loot;
mod rehearsal;
mod run;
mod settlement;

pub use admission::WarriorStatus;
pub(crate) use admission::{Gates, Ground, Standing};
pub(crate) use bout::Bout;
pub use forecast::Forecast;
pub(crate) use journey::{Calendar, Journey, Trip};
pub(crate) use loot::Loot;
pub(crate) use rehearsal::Rehearsal;
pub(crate) use settlement::Settlement;
