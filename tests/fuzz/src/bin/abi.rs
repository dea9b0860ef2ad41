#![no_main]

use sortie_tests::fuzzing::{abi, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(abi::seeds), |bytes: &[u8]| {
    abi::run(bytes);
});
