//! The kingdom: its storage, and a file for each group of calls on it.

mod commands;
mod economy;
mod forecast;
#[rustfmt::skip]
mod generated;
mod growth;
mod history;
mod ledger;
mod report;
mod settle;
mod snapshot;
mod storage;
mod upgrades;

pub use commands::*;
pub use economy::*;
pub use forecast::*;
pub use generated::*;
pub use growth::*;
pub use history::*;
pub use ledger::*;
pub use report::*;
pub use settle::*;
pub use snapshot::*;
pub use storage::*;
pub use upgrades::*;
