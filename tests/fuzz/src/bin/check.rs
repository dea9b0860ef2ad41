#![no_main]

use sortie_tests::fuzzing::{check, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(check::seeds), |bytes: &[u8]| {
    check::run(bytes);
});
