//! Six warriors fighting in wall-clock time. Start at [`Kingdom`].
//!
//! The source is four layers, each of which imports only those before it: `terms`, `state`, `fight`
//! and `kingdom`.

mod fight;
mod kingdom;
mod state;
mod terms;

pub use fight::{Forecast, WarriorStatus};
pub use kingdom::{
    Buff, DungeonProgress, Kingdom, KingdomView, MonsterKills, NoRoom, Offer, Place, Purchase,
    Quarry, Ranks, Snapshot, StandardRoom, Summary,
};
pub use state::{HistoryKind, HistoryLine, Ledger, Receipt, Room, Unseen};
pub use terms::{Argument, Discarded, Gear, Modifiers, Recruit, Refusal, Report, Stack, Tally};

// For `sortie inspect`, by way of a save's entries.
#[doc(hidden)]
pub use state::{Account, GoldFlow, SideCount};

// For the command and the bindings generator.
#[doc(hidden)]
pub use terms::{Declaration, Field, Fields, Member};

// All that saves, sessions and launch may know beyond that.
pub(crate) use fight::{Gates, Standing};
pub(crate) use state::{
    Accumulated, Attainment, Boons, Bout, BuffKind, Buffs, Effort, Equipment, Fighter,
    HostDataMark, Kept, KeptItem, LastReceipt, Line, Lineage, MAX_STRETCHES, Operation, Packed,
    Provisions, RunningBuff, Shelf, State, Store, StoreMut, Warrior,
};
#[cfg(feature = "session")]
pub(crate) use state::{MAX_CONQUEST_RUNS, Watched};
pub(crate) use terms::{Exact, PARTS, add, add_what_fits, in_range};
