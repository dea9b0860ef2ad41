//! Rewrites every generated file.

fn main() -> std::io::Result<()> {
    for file in sortie_bindings::generate() {
        let path = sortie_bindings::root().join(&file.path);
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        std::fs::write(path, file.text)?;
    }
    Ok(())
}
