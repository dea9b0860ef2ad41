#![no_main]

use sortie_tests::fuzzing::{pack, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(pack::seeds), |bytes: &[u8]| {
    pack::run(bytes);
});
