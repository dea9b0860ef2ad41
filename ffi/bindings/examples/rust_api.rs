//! Prints a line for each public item in rustdoc's JSON, for `scripts/list-api`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let json = std::env::args().nth(1).ok_or("usage: rust_api RUSTDOC.json")?;
    let lister = public_api::Builder::from_rustdoc_json(json);
    print!("{}", lister.omit_blanket_impls(true).omit_auto_trait_impls(true).build()?);
    Ok(())
}
