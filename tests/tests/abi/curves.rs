//! The C ABI of curves.

use sortie_core::Amount;
use sortie_core::amount::Rounding;
use sortie_ffi::content::*;
use sortie_tests::golden;
use sortie_tests::host::{opened, status_name};
use sortie_tests::outputs::read;

#[test]
fn a_curve_is_read_at_any_n() {
    let storage = opened(&golden::read("curves.pack"));
    let (content, nearest) = (storage.as_ptr(), Rounding::Nearest as u32);
    let scale = |id: &std::ffi::CStr, word, n, scaled| unsafe {
        sortie_content_curve_scale(content, id.as_ptr(), word, n, nearest, scaled)
    };
    let word = |text: &str| text.parse::<Amount>().unwrap().word();
    assert_eq!(
        read(|out| unsafe { sortie_content_curve_value(content, c"hp".as_ptr(), 2, out) }),
        1.55
    );
    assert_eq!(read(|out| scale(c"hp", 10, 2, out)), 16);
    assert_eq!(read(|out| scale(c"vast", word("2e100"), 2, out)), word("2e503"));

    let mut untouched = 7;
    for (id, word, n, name) in [
        (c"mp", 1, 1, "unknown_curve"),
        (c"hp", 1, 0, "out_of_range"),
        (c"hp", 1, 1 << 31, "out_of_range"),
        (c"hp", Amount::MAX.word() + 1, 1, "amount_too_large"),
    ] {
        assert_eq!(status_name(scale(id, word, n, &raw mut untouched)), name);
    }
    assert_eq!(untouched, 7);
}

#[test]
fn the_hosts_pack_is_not_stale() {
    let baked = sortie::tables::load(Some(&golden::in_repository("tests/hosts/curves")), &[]);
    let advice = "run `sortie bake tests/hosts/curves -o tests/golden/curves.pack`";
    assert!(baked.unwrap() == golden::read("curves.pack"), "{advice}");
}
