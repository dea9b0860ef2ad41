//! What hosts and the rules say to each other: amounts, orders, reports and refusals.

mod amount;
mod argument;
mod fields;
mod modifiers;
mod orders;
mod refusal;
mod report;
mod stack;
mod sums;

pub(crate) use amount::{
    Exact, PARTS, add, add_what_fits, capped, in_range, percent_of, product, quotient,
};
pub use argument::Argument;
pub(crate) use fields::fields;
pub use fields::{Declaration, Field, Fields, Member};
pub use modifiers::Modifiers;
pub use orders::{Gear, Recruit};
pub use refusal::Refusal;
pub use report::{Discarded, Report, Tally};
pub use stack::Stack;
pub(crate) use sums::{Sum, flattened, sums};
