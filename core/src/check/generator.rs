//! The generator behind the C ABI and the command.

use rand_core::{Infallible, TryRng, utils};

use crate::splitmix::{STEP, mix};

/// SplitMix64, for rolls that replay alike in every host and release.
///
/// A 32-bit draw is the high half of a 64-bit one. It is predictable, so keep it away from real
/// stakes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Generator(u64);

impl Generator {
    /// Starts from any seed, or carries on from a saved [`state`](Self::state).
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// All there is to save.
    pub const fn state(&self) -> u64 {
        self.0
    }
}

impl TryRng for Generator {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.try_next_u64()? >> 32) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0 = self.0.wrapping_add(STEP);
        Ok(mix(self.0))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}
