//! What hosts and the rules say to each other: amounts, orders, reports and refusals.

mod amount;
mod argument;
mod orders;
mod refusal;
mod report;
mod stack;

pub(crate) use amount::{
    Exact, PARTS, add, add_what_fits, capped, in_range, percent_of, product, quotient,
};
pub use argument::Argument;
pub use orders::{Gear, Modifiers, Recruit};
pub use refusal::Refusal;
pub use report::{Discarded, Report, Tally};
pub use stack::Stack;
