//! The bodies of the fuzz targets, which `tests/fuzz` hands to libFuzzer.
//!
//! Each has `seeds`, and a `run` that panics on a finding. `run` says whether the input got past
//! the checks at the door, so that a test notices when seeds no longer do.

pub mod abi;
pub mod amount;
pub mod bench;
pub mod cells;
pub mod check;
pub mod commands;
mod desk;
pub mod forgery;
pub mod keeper;
mod onward;
pub mod pack;
pub mod plan;
pub mod play;
pub mod save;
pub mod script;
pub mod tables;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Starts the corpus in the folder that `scripts/fuzz` names.
pub fn write_seeds(seeds: fn() -> Vec<Vec<u8>>) {
    let Some(corpus) = std::env::var_os("SORTIE_FUZZ_CORPUS") else { return };
    for (number, seed) in seeds().into_iter().enumerate() {
        std::fs::write(std::path::Path::new(&corpus).join(format!("seed-{number}")), seed).unwrap();
    }
}

fn noise(seed: u64, size: usize) -> Vec<u8> {
    let mut bytes = vec![0; size];
    SplitMix64::seed_from_u64(seed).fill_bytes(&mut bytes);
    bytes
}

/// Choices for what follows the opening of a file. They hang on its last bytes alone, which
/// resealing overwrites, so the fuzzer can vary the file and the play separately.
fn choices_for(file: &[u8]) -> Vec<u8> {
    noise(file.last_chunk().map_or(0, |last| u32::from_le_bytes(*last).into()), 512)
}

/// The golden files with this extension.
fn golden_files(extension: &str) -> Vec<Vec<u8>> {
    let folder = std::fs::read_dir(crate::golden::in_repository("tests/golden")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}
