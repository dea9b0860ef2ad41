//! Stat checks.

mod lines;
mod odds;
