//! Content: its storage, and the calls that read it.

mod curves;
mod growth;
mod listing;
mod rows;
mod storage;
mod upgrades;

pub use curves::*;
pub use growth::*;
pub use listing::*;
pub use rows::*;
pub use storage::*;
pub use upgrades::*;
