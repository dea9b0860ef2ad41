//! Lists the tables of the games that ship for `include!`, so that a new file needs no code.

use std::path::Path;
use std::{env, fs};

fn main() {
    list("content", "builtin.rs");
    list("starter", "starter.rs");
    list("climber", "climber.rs");
}

fn list(folder: &str, output: &str) {
    println!("cargo::rerun-if-changed={folder}");
    let variable = |name| env::var(name).expect("Cargo sets it");
    let folder = Path::new(&variable("CARGO_MANIFEST_DIR")).join(folder);
    let mut entries: Vec<String> = (fs::read_dir(folder).into_iter().flatten())
        .map(|entry| entry.expect("the folder can be listed").path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "csv"))
        .map(|path| format!("({:?}, include_str!({path:?}))", path.file_stem().unwrap_or_default()))
        .collect();
    entries.sort();
    let list = format!("&[{}]", entries.join(", "));
    fs::write(Path::new(&variable("OUT_DIR")).join(output), list).expect("OUT_DIR is writable");
}
