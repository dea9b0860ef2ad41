#![no_main]

use sortie_tests::fuzzing::{plan, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(plan::seeds), |bytes: &[u8]| {
    plan::run(bytes);
});
