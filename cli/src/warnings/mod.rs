//! What is sound and plays, but is unlikely to be the game that its designer meant.
//!
//! `units` finds slips of unit, `listing` what is unused or stands still, and `play` what only a
//! warrior in the core can tell. `floors` has those of floors, upgrades and prestige.
//! Warnings about how a file was read belong to `tables`.

mod floors;
mod listing;
mod play;
mod units;
mod warning;

use sortie_core::battle::Refusal;
use sortie_core::content::Content;

pub use warning::{Kind, Warning, some_of};

/// The likely mistakes, which `bake` gives.
pub fn of_tables(content: &Content<'_>) -> Result<Vec<Warning>, Refusal> {
    let mut found: Vec<_> = play::stranded(content)?.into_iter().collect();
    found.extend(listing::flat_health(content));
    found.extend(listing::no_levelling(content));
    found.extend(floors::wallet_outlives_prestige(content));
    found.extend(floors::atk_without_pause(content));
    found.extend(floors::unreached_places(content));
    found.extend(units::slips(content));
    found.extend(listing::undropped_items(content));
    found.extend(listing::unstaged_monsters(content));
    Ok(found)
}

/// Those, and the fall cap, which is a choice of balance and the default.
pub fn of_game(content: &Content<'_>) -> Result<Vec<Warning>, Refusal> {
    Ok(of_tables(content)?.into_iter().chain(play::fall_cap(content)?).collect())
}
