#![no_main]

use sortie_tests::fuzzing::{play, write_seeds};

libfuzzer_sys::fuzz_target!(init: write_seeds(play::seeds), |bytes: &[u8]| {
    play::run(bytes);
});
