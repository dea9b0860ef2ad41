//! What the tests and benchmarks share.

pub mod agreement;
pub mod command;
pub mod disk;
pub mod exact;
pub mod full_game;
#[cfg(feature = "command")]
pub mod fuzzing;
pub mod golden;
pub mod host;
pub mod outputs;
pub mod random;
pub mod reference;
pub mod session;
pub mod tables;

use proptest::test_runner::{Config, RngSeed};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sortie_core::Content;
use sortie_core::battle::KingdomView;

pub const MINUTE_MS: u64 = 60_000;
pub const HOUR_MS: u64 = 60 * MINUTE_MS;
pub const DAY_MS: u64 = 24 * HOUR_MS;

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

/// Runs a property on seeds from 0, and names the seed of a failure.
pub fn for_seeds(count: u64, mut property: impl FnMut(&mut random::Dice<'_>)) {
    struct Blame(u64);
    impl Drop for Blame {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("the property failed with seed {}", self.0);
            }
        }
    }
    for seed in 0..count {
        let (_blame, mut bytes) = (Blame(seed), [0; 8192]);
        SplitMix64::seed_from_u64(seed).fill_bytes(&mut bytes);
        property(&mut random::Dice::new(&bytes));
    }
}

pub fn saved(kingdom: &KingdomView, content: &Content<'_>) -> Vec<u8> {
    saved_with(kingdom, content, &[])
}

pub fn saved_with(kingdom: &KingdomView, content: &Content<'_>, host_data: &[u8]) -> Vec<u8> {
    let mut bytes = vec![0; kingdom.save_size_with(content, host_data).unwrap()];
    kingdom.save_with(content, host_data, &mut bytes).unwrap();
    bytes
}

/// Saves and loads, which must change nothing at all.
pub fn reload(kingdom: &mut KingdomView, content: &Content<'_>) {
    let bytes = saved(kingdom, content);
    let (loaded, adjustments) = session::loaded(content, &bytes);
    assert_eq!(adjustments, [""; 0]);
    assert!(loaded == *kingdom, "{loaded:?} was {kingdom:?}");
    assert_eq!(kingdom.load(content, &bytes), Ok(0));
}

/// Redoes the CRC-32 that ends a pack, a save or a plan, as anyone who edits one on purpose would.
pub fn with_checksum(mut file: Vec<u8>) -> Vec<u8> {
    static CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    if let Some((covered, checksum)) = file.split_last_chunk_mut() {
        *checksum = CHECKSUM.checksum(covered).to_le_bytes();
    }
    file
}

/// Frames a body as the manual says, with a checksum that is right.
pub fn framed(magic: &[u8], format: u32, body: &[u8]) -> Vec<u8> {
    let length = 16 + body.len() as u32;
    with_checksum([magic, &format.to_le_bytes(), &length.to_le_bytes(), body, &[0; 4]].concat())
}
