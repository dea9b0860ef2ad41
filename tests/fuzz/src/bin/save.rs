#![no_main]

use sortie_tests::fuzzing::{save, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(save::seeds), |bytes: &[u8]| {
    save::run(bytes);
});
