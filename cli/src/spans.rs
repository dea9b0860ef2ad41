//! Spans of time, in the core's milliseconds.

pub const MINUTE_MS: u64 = 60_000;
pub const HOUR_MS: u64 = 60 * MINUTE_MS;
pub const DAY_MS: u64 = 24 * HOUR_MS;

pub fn in_days(ms: u64) -> f64 {
    ms as f64 / DAY_MS as f64
}
