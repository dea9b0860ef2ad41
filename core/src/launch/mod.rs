//! Launch preflight: nothing is paid for an operation that cannot start. Start at [`Preflight`].
//!
//! Each step is a method of what the step before it returned, so no other order compiles:
//! [`Preflight::gather`], [`Gathered::validate`], [`Validated::quote`], [`Quoted::seal`],
//! [`Plan::pay`], [`Paid::assemble`], and later [`Kingdom::return_to_hub`](crate::Kingdom::return_to_hub).
//! Only the last two change the kingdom, and only if they succeed.
//!
//! ```
//! use sortie_core::battle::Recruit;
//! use sortie_core::launch::{Briefing, Order, Preflight, limits::MAX_PLAN_BYTES};
//! use sortie_core::{Content, Kingdom};
//!
//! let content = Content::builtin()?;
//! let mut kingdom = Kingdom::new(&content, 7)?;
//! kingdom.recruit(&content, 0, 0, Recruit::at_level(3))?;
//!
//! let (preflight, order) = (Preflight::default(), Order::new(0, "patrol", "meadow", "normal"));
//! let (mut briefing, mut bytes) = (Briefing::EMPTY, [0; MAX_PLAN_BYTES]);
//! let gathered = preflight.gather(&mut briefing, &kingdom, &content, 0, &order)?;
//! let quoted = gathered.validate().quote().expect("a patrol is free");
//! let plan = quoted.seal(b"the host's key..", &mut bytes)?;
//! plan.pay(&mut kingdom, &content, &order.loadout, preflight.revisions())?.assemble(0)?;
//! kingdom.return_to_hub(&content, 60_000, 0)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What has not been validated has no quote:
//!
//! ```compile_fail,E0599
//! fn skip_validation(gathered: sortie_core::launch::Gathered<'_, '_>) {
//!     gathered.quote();
//! }
//! ```

mod assembly;
mod briefing;
mod built_in;
mod catalogue;
mod context;
mod contributor;
mod error;
mod gathering;
pub mod limits;
mod loot;
mod manifest;
mod operation;
mod order;
mod plan;
mod preflight;
mod reason;
mod tape;
mod validators;

pub use briefing::{Briefing, Quoted};
pub use catalogue::{CatalogueEntry, CatalogueKind};
pub use context::{Entry, Value};
pub use contributor::{Contributor, Setting, Terms};
pub use error::{Error, LaunchError};
pub use manifest::{
    Contribution, EQUIPMENT_POLICY, LaunchReceipt, LaunchSummary, LootShare, Manifest, Penalty,
};
pub use operation::Paid;
pub use order::{BagGrid, Fitting, Loadout, Order, Placement, Weapon};
pub use plan::{Key, Plan};
#[doc(hidden)]
pub use preflight::Agent;
pub use preflight::{Gathered, Preflight, Refused, Validated};
pub use reason::{LaunchReason, Reason, Reasons};
pub use validators::{Draft, Validator};
