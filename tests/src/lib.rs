//! What the tests and benchmarks share.

pub mod golden;

use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that runs the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Zeroed, aligned memory for the C ABI's opaque state.
#[derive(Clone)]
pub struct Storage(Vec<u64>);

impl Storage {
    pub fn new(size: u32) -> Self {
        Self(vec![0; (size as usize).div_ceil(8)])
    }

    pub fn as_ptr<T>(&self) -> *const T {
        self.0.as_ptr().cast()
    }

    pub fn as_mut_ptr<T>(&mut self) -> *mut T {
        self.0.as_mut_ptr().cast()
    }
}
