//! What a kingdom holds. Nothing here plays.

mod basket;
mod boons;
mod buffs;
mod fields;
mod fighter;
mod flow;
mod game;
mod history;
mod holding;
mod kept;
mod layout;
mod ledger;
mod lineage;
mod provisions;
mod receipt;
mod standing;
mod store;
mod unseen;
mod warrior;
mod watch;

pub(crate) use basket::{Basket, DueDraws};
pub(crate) use boons::Boons;
pub(crate) use buffs::{BuffKind, Buffs, RunningBuff};
pub(crate) use fighter::{Attainment, Effort, Equipment, Fighter};
pub use flow::GoldFlow;
pub(crate) use game::State;
pub use history::{HistoryKind, HistoryLine};
pub(crate) use history::{Line, Moment};
pub(crate) use holding::{Holdings, Shop};
pub(crate) use kept::{Kept, KeptItem, SPARE_BYTES};
pub(crate) use layout::{Layout, Shelf};
pub use ledger::Ledger;
pub use lineage::Account;
pub(crate) use lineage::{HostDataMark, Lineage, MAX_STRETCHES, Packed};
pub(crate) use provisions::Provisions;
pub(crate) use receipt::LastReceipt;
pub use receipt::Receipt;
pub use standing::SideCount;
pub use store::Room;
pub(crate) use store::{Store, StoreMut};
pub(crate) use unseen::Accumulated;
pub use unseen::Unseen;
pub(crate) use warrior::{Operation, Warrior};
#[cfg(feature = "session")]
pub(crate) use watch::{MAX_CONQUEST_RUNS, Watched};
