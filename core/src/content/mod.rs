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

// Each layer imports only from those above it here.
//
// What the tables are:    table, rules, schema, catalogue, tags
// How a pack holds them:  pack, rows, index, outline, lookups, opening
// What they mean:         levels, stages, events, drops, order, by_row, listing
// Checking and baking:    fault, audit, stored, writer
// Earlier formats:        released, which only opening calls

mod audit;
mod by_row;
#[cfg(feature = "launch")]
pub(crate) mod catalogue;
pub(crate) mod drops;
pub(crate) mod events;
mod fault;
mod index;
mod levels;
mod listing;
mod lookups;
mod opening;
mod order;
mod outline;
mod pack;
mod released;
pub(crate) mod rows;
mod rules;
pub(crate) mod schema;
pub(crate) mod stages;
mod stored;
pub(crate) mod table;
mod tags;
mod writer;

pub(crate) use audit::is_id;
pub use drops::DropRow;
pub use events::TimedEvent;
pub use levels::LevelRow;
pub use listing::{Dungeon, Effect, Food, Item, Monster, Stage};
#[doc(hidden)]
pub use outline::Outline;
pub use pack::PackError;
pub use rules::Rules;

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

/// The pack of the built-in content. `sortie init` writes out its tables.
pub static BUILTIN_PACK: &[u8] = include_bytes!("builtin.pack");

/// A validated pack. Every call on a kingdom takes the content that the kingdom was made or loaded
/// with.
#[derive(Clone, Copy)]
pub struct Content<'c> {
    body: &'c [u8],
    outline: Outline,
}

impl Content<'static> {
    /// The built-in content: ten dungeons, 138 stages and three foods.
    ///
    /// # Errors
    ///
    /// None in a sound build: it is [`Self::open`] of [`BUILTIN_PACK`].
    pub fn builtin() -> Result<Self, PackError> {
        let mut opened = Self::open(BUILTIN_PACK);
        opened.iter_mut().for_each(|content| content.outline.is_builtin = true);
        opened
    }
}

impl<'c> Content<'c> {
    /// Validates a pack. The bytes need no alignment and are not copied.
    ///
    /// # Errors
    ///
    /// [`PackError::TooNew`] if the pack uses anything that this build does not know and may not
    /// skip. Every other error means that `sortie bake` did not write these bytes.
    ///
    /// # Examples
    ///
    /// ```
    /// use sortie_core::content::{BUILTIN_PACK, Content, PackError};
    ///
    /// let pack = BUILTIN_PACK.to_vec(); // Or the file that `sortie bake` wrote.
    /// assert_eq!(Content::open(&pack)?.dungeons().len(), 10);
    /// assert_eq!(Content::open(&pack[..100]).err(), Some(PackError::Cut));
    /// # Ok::<(), PackError>(())
    /// ```
    pub fn open(pack: &'c [u8]) -> Result<Self, PackError> {
        let mut opened = Self::unaudited(pack);
        // Audited where it lies, since each move would take another kilobyte of stack.
        if let Ok(content) = &mut opened {
            released::admit(content)?;
        }
        opened
    }
}
