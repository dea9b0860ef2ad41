//! The battle core, through its Rust API.

mod commands;
mod content;
mod digest;
mod drops;
mod faults;
mod history;
mod live_game;
mod packs;
mod properties;

use sortie_core::battle::{Recruit, Stack};
use sortie_core::{Content, Kingdom};
use sortie_tests::tables::Tables;

/// A kingdom whose one warrior, in slot 0, entered `dungeon` at time 0 with every food in the bag.
fn sent_out(
    tables: &Tables,
    recruit: Recruit,
    dungeon: &str,
) -> (Kingdom, &'static Content<'static>) {
    let content = tables.content();
    let mut kingdom = Kingdom::new(content, 7).unwrap();
    kingdom.grant(content, 0, tables.foods.iter().map(|food| Stack::new(&food.item, 9))).unwrap();
    kingdom.recruit(content, 0, 0, recruit).unwrap();
    kingdom.dispatch(content, 0, 0, dungeon).unwrap();
    (kingdom, content)
}

/// He kills at 8, 24 and 28 s, then every 30 s, and is never hurt.
fn in_the_cave() -> (Kingdom, &'static Content<'static>) {
    sent_out(&Tables::small(), Recruit::at_level(1), "cave")
}

/// He clears the first stage at 40 s, and always falls on the second.
fn in_the_keep(tables: &Tables) -> (Kingdom, &'static Content<'static>) {
    sent_out(tables, Recruit::at_level(3).with_record(3), "keep")
}
