//! Six warriors fighting in wall-clock time. Start at [`Kingdom`], whose calls are described under
//! [`KingdomIn`].
//!
//! The source follows the rules from the inside out. `bout` is the arithmetic of one stage, and
//! `levels`, `food` and `admission` are a rule each. `run` is kills, falls and moving on, and
//! `fast_forward` multiplies out what repeats there. `journey` cuts a gap into runs, within the caps,
//! and `settlement` fills the sack by way of `loot`. `clock`, `commands` and `economy` are what a
//! host calls, `store` holds all that grows with content, and the rest only reads.

pub(crate) mod admission;
pub(crate) mod amount;
mod argument;
mod basket;
pub(crate) mod bout;
mod clock;
mod commands;
mod digest;
mod economy;
mod fast_forward;
pub(crate) mod fields;
pub(crate) mod fighter;
pub(crate) mod food;
mod forecast;
pub(crate) mod history;
pub(crate) mod journey;
pub(crate) mod kept;
pub(crate) mod kingdom;
pub(crate) mod ledger;
mod levels;
pub(crate) mod lineage;
mod loot;
mod orders;
mod progress;
pub(crate) mod receipt;
mod refusal;
mod rehearsal;
mod report;
mod run;
mod settlement;
mod snapshot;
mod standard;
pub(crate) mod store;
pub(crate) mod unseen;
pub(crate) mod warrior;
pub(crate) mod watch;

pub use admission::WarriorStatus;
pub(crate) use amount::add;
pub use argument::Argument;
pub use forecast::Forecast;
pub use history::{HistoryKind, HistoryLine};
pub use kingdom::{KingdomIn, KingdomView, Summary};
pub use ledger::Ledger;
pub use orders::{Gear, Modifiers, Recruit};
pub use progress::{DungeonProgress, MonsterKills};
pub use receipt::Receipt;
pub use refusal::Refusal;
pub use report::{Discarded, Report, Tally};
pub use snapshot::{Buff, Quarry, Snapshot};
pub use standard::Kingdom;
pub use store::{Room, Stack};
pub use unseen::Unseen;
