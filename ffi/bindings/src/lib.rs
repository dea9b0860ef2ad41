//! Everything that is generated from the C ABI. `cargo run -p sortie-bindings` writes the files, and
//! a test here fails when a committed one is stale.

use std::path::{Path, PathBuf};

mod baseline;
mod csharp;
mod godot;
mod header;
mod layout;
pub mod model;

/// A generated file.
pub struct File {
    /// From the root of the repository.
    pub path: String,
    pub text: String,
}

/// The root of the repository.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Every generated file, as it should be.
pub fn generate() -> Vec<File> {
    let bindings = header::parse();
    let abi = model::Abi::new(&bindings);
    let mut files = vec![header::file(bindings, &abi), baseline::file(&abi)];
    files.extend(layout::files(&abi));
    files.extend(csharp::files(&abi));
    files.extend(godot::files(&abi));
    files
}

#[test]
fn committed_files_are_current() {
    let stale: Vec<_> = generate()
        .into_iter()
        .filter(|file| {
            std::fs::read_to_string(root().join(&file.path)).ok().as_ref() != Some(&file.text)
        })
        .map(|file| file.path)
        .collect();
    assert!(stale.is_empty(), "run `cargo run -p sortie-bindings`; stale: {stale:?}");
}
