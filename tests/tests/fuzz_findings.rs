//! The fuzz targets on their seeds, and what fuzzing has found.

use sortie_tests::fuzzing::*;

/// Runs every seed, whole and cut short. Nearly all must get in, or fuzzing starts from nothing.
fn assert_seeds_get_in(seeds: Vec<Vec<u8>>, run: fn(&[u8]) -> bool) {
    let admitted = seeds.iter().filter(|seed| run(seed)).count();
    assert!(admitted * 4 > seeds.len() * 3, "{admitted} of {} seeds got in", seeds.len());
    for seed in seeds {
        run(&seed[..seed.len() * 2 / 3]);
    }
    run(&[]);
}

macro_rules! seed_tests {
    ($($target:ident)*) => {
        mod seeds {
            $(#[test]
            fn $target() {
                super::assert_seeds_get_in(super::$target::seeds(), super::$target::run);
            })*
        }
    };
}
seed_tests!(abi check pack plan play save tables);
