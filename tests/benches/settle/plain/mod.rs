//! The baselines: loops that a studio would write for itself, with its tables laid out beforehand.

pub mod climb;
pub mod kills;
