//! Everything that is generated from the C ABI. `cargo run -p sortie-bindings` writes the files, and
//! a test here fails when a committed one is stale.

mod csharp;
pub mod declared;
mod godot;
mod header;
mod layout;
pub mod model;
mod source;
mod typescript;

pub use source::{File, root};

/// Every generated file, as it should be.
pub fn generate() -> Vec<File> {
    let (bindings, abi) = source::read();
    let mut files = vec![declared::file(), header::file(bindings, &abi)];
    files.extend(layout::files(&abi));
    files.extend(csharp::files(&abi));
    files.extend(godot::files(&abi));
    files.extend(typescript::files(&abi));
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
