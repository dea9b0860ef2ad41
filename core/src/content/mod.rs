//! Content: the designers' tables, baked into a pack that is validated once and read in place.
//!
//! Start at [`Content::open`], or at [`Content::builtin`] until there are tables of your own. Then
//! list what the pack holds, or look it up by id:
//!
//! ```
//! let content = sortie_core::Content::builtin()?;
//! let meadow = content.dungeon("meadow").expect("the first dungeon");
//! let stage = content.stage(meadow.first_stage).expect("every dungeon has a stage");
//! let monster = content.monster(stage.monster).expect("every stage has a monster");
//! assert_eq!((monster.name, monster.loot()), ("Dew Slime", &["slime_jelly"][..]));
//! assert_eq!(content.items().filter(|item| item.food.is_some()).count(), 3);
//! # Ok::<(), sortie_core::content::PackError>(())
//! ```

// What the tables are:    table, rules, schema, catalogue, tags
// How a pack holds them:  pack, decimal_cell, growth, rows, index, outline, parts, lookups, opening
// What they mean:         levels, spot, floors, stages, upgrades, events, curves, drops, lone_rows, order
// As hosts read them:     by_row, listing, dungeons
// Checking and baking:    fault, audit, stored, writer
// The way in:             door, through which earlier formats come by way of released

mod audit;
mod by_row;
#[cfg(feature = "launch")]
pub(crate) mod catalogue;
mod curves;
mod decimal_cell;
mod door;
pub(crate) mod drops;
mod dungeons;
pub(crate) mod events;
mod fault;
mod floors;
mod growth;
mod index;
mod levels;
mod listing;
pub(crate) mod lone_rows;
mod lookups;
mod opening;
mod order;
mod outline;
mod pack;
mod parts;
mod released;
pub(crate) mod rows;
mod rules;
pub(crate) mod schema;
mod spot;
pub(crate) mod stages;
mod stored;
pub(crate) mod table;
mod tags;
pub(crate) mod upgrades;
mod writer;

pub(crate) use audit::is_id;
pub use curves::Curve;
pub use door::BUILTIN_PACK;
pub use drops::DropRow;
pub use dungeons::{Dungeon, Stage};
pub use events::TimedEvent;
pub use levels::LevelRow;
pub use listing::{Effect, Food, Item, Monster};
pub use outline::Content;
#[doc(hidden)]
pub use outline::Outline;
pub use pack::PackError;
pub use rules::Rules;
#[doc(hidden)]
pub use spot::Depth;
pub(crate) use spot::Spot;
pub use upgrades::{Currency, Upgrade, UpgradeKind, UpgradeTarget};

/// How the `sortie` command bakes packs. It changes with the command, and is no part of the
/// compatibility promise.
#[doc(hidden)]
pub mod authoring {
    pub use super::audit::audit;
    pub use super::drops::chance_cell;
    pub use super::fault::{Fault, Problem};
    pub use super::schema::*;
    pub use super::stored::{Stored, row_count, stored};
    pub use super::table::{Column, Kind, NOT_GIVEN, Presence, Table};
    pub use super::tags::tables;
    pub use super::writer::{Cell, TableCells, pack_size, write_pack};
}
