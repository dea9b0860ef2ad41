//! Committed results.

use std::path::{Path, PathBuf};

/// A path from the root of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

pub fn read(name: &str) -> Vec<u8> {
    let path = in_repository("tests/golden").join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Compares with a golden file that follows the built-in content, and may be rewritten when that changes.
pub fn assert_current(name: &str, actual: &str) {
    if std::env::var_os("SORTIE_REWRITE_GOLDEN").is_some() {
        std::fs::write(in_repository("tests/golden").join(name), actual).unwrap();
    }
    let advice = "if the built-in content changed, run this test with SORTIE_REWRITE_GOLDEN=1";
    assert_eq!(actual, String::from_utf8(read(name)).unwrap(), "{advice}");
}
