//! Six warriors fighting in wall-clock time. Start at [`Kingdom`].
//!
//! The source follows the rules from the inside out: `bout` is the arithmetic of one stage, `run`
//! is kills, falls and rising, and `fast_forward` multiplies out what repeats. `settlement` adds
//! buffs and caps and fills the sack by way of `drops`; `clock`, `commands` and `economy` are what
//! a host calls; the rest only reads.

pub(crate) mod amount;
pub(crate) mod bout;
mod clock;
mod commands;
mod digest;
mod drops;
mod economy;
mod fast_forward;
pub(crate) mod fighter;
mod forecast;
pub(crate) mod goods;
pub(crate) mod history;
pub(crate) mod kept;
pub(crate) mod kingdom;
pub(crate) mod ledger;
mod orders;
mod refusal;
mod report;
mod run;
pub(crate) mod settlement;
mod snapshot;
pub(crate) mod unseen;
pub(crate) mod warrior;

pub(crate) use amount::add;
pub use economy::Receipt;
pub use fighter::WarriorStatus;
pub use forecast::Forecast;
pub use goods::Stack;
pub use history::{HistoryKind, HistoryLine};
pub use kingdom::{Kingdom, Summary};
pub use ledger::Ledger;
pub use orders::{Gear, Modifiers, Recruit};
pub use refusal::Refusal;
pub use report::{Discarded, Report, Tally};
pub use snapshot::{Buff, Quarry, Snapshot};
pub use unseen::Unseen;
