//! Reading a save without content.

mod entries;
mod saved;
mod soundness;
mod sums;

pub use entries::Entries;
pub use saved::{SaveInfo, Saved, info};
