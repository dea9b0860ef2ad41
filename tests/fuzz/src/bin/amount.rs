#![no_main]

use sortie_tests::fuzzing::{amount, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(amount::seeds), |bytes: &[u8]| {
    amount::run(bytes);
});
