//! Stat checks.
