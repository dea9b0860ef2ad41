#![no_main]

use sortie_tests::fuzzing::{tables, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(tables::seeds), |bytes: &[u8]| {
    tables::run(bytes);
});
