//! Lists the built-in tables for `include!`, so that a new file in `content/` needs no code.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=content");
    let variable = |name| env::var(name).expect("Cargo sets it");
    let folder = Path::new(&variable("CARGO_MANIFEST_DIR")).join("content");
    let mut entries: Vec<String> = (fs::read_dir(folder).into_iter().flatten())
        .map(|entry| entry.expect("content/ can be listed").path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "csv"))
        .map(|path| format!("({:?}, include_str!({path:?}))", path.file_stem().unwrap_or_default()))
        .collect();
    entries.sort();
    let list = format!("&[{}]", entries.join(", "));
    fs::write(Path::new(&variable("OUT_DIR")).join("builtin.rs"), list)
        .expect("OUT_DIR is writable");
}
