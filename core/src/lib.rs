//! The rules core of an idle RPG.

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

pub mod battle;
mod coded;
pub mod content;
mod envelope;
mod hash;
pub mod limits;
pub mod save;

#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "launch")]
pub mod launch;
#[cfg(feature = "self-care")]
pub mod self_care;
#[cfg(feature = "volley")]
pub mod volley;

pub use battle::Kingdom;
pub use coded::{Coded, Label};
pub use content::Content;
pub use rand_core;
