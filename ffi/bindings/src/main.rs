//! Rewrites every generated file.

use sortie_bindings::{File, declared, generate, root};

fn main() -> std::io::Result<()> {
    // The rest is made from the ffi crate's source, of which this is a part.
    write(declared::file())?;
    generate().into_iter().try_for_each(write)
}

/// A file that is current is left alone, so that nothing is built again for it.
fn write(File { path, text }: File) -> std::io::Result<()> {
    let path = root().join(path);
    if std::fs::read_to_string(&path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    std::fs::write(path, text)
}
