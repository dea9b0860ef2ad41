//! examples/c/welcome_back.c, as a crate that depends on the core.

use sortie_core::battle::Recruit;
use sortie_core::{Content, Kingdom};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = &Content::builtin()?;
    let mut kingdom = Kingdom::new(content, 7).unwrap();
    kingdom.recruit(content, 0, 0, Recruit::at_level(5))?;
    kingdom.dispatch(content, 0, 0, "meadow")?;

    let now_ms = 8 * 60 * 60 * 1000;
    kingdom.settle(content, now_ms)?;
    println!("Collected {} gold", kingdom.collect(content, now_ms, 0)?.gold);
    Ok(())
}
