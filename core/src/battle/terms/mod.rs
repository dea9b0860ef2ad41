//! What hosts and the rules say to each other: counts, orders, reports and refusals.

mod argument;
mod counting;
mod fields;
mod modifiers;
mod orders;
mod refusal;
mod report;
mod stack;
mod sums;

pub use argument::Argument;
pub(crate) use counting::{Exact, PARTS, add, add_what_fits, capped, in_range, product, quotient};
pub(crate) use fields::fields;
pub use fields::{Declaration, Field, Fields, Member};
pub use modifiers::Modifiers;
pub use orders::{Gear, Recruit};
pub use refusal::Refusal;
pub use report::{Discarded, Report, Tally};
pub use stack::Stack;
pub(crate) use sums::{Sum, flattened, sums};
