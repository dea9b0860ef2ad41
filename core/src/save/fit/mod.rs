//! Fitting a save to content that may have changed, and keeping what that cannot hold.

mod admission;
mod counts;
mod dungeons;
mod fitter;
mod ranks;
mod records;
mod seat;
mod verdict;
mod warrior;

pub(super) use fitter::{Fitter, Needs};
pub(super) use verdict::Verdict;
pub use verdict::check;
