//! The rules core of an idle RPG: `no_std`, no allocation, no clock, and the same result on every
//! platform. The host owns the memory and passes in the time.
//!
//! # A night
//!
//! [`Content`] is what designers wrote, and a [`Kingdom`] is one player's game. [`Kingdom::settle`]
//! plays the time since the last call, however long, and [`Kingdom::collect`] pays it out. The pack
//! here is the starter game's: `sortie init --starter game`, then `sortie bake game`.
//!
//! ```
//! use sortie_core::battle::Recruit;
//! use sortie_core::{Content, Kingdom};
//!
//! # let pack = include_bytes!("../../examples/godot/starter.pack");
//! let content = Content::open(pack)?;
//! let (seed, evening_ms, slot) = (7, 0, 0);
//! let mut kingdom = Kingdom::new(&content, seed)?;
//! kingdom.recruit(&content, evening_ms, slot, Recruit::at_level(5))?;
//! kingdom.dispatch(&content, evening_ms, slot, "meadow")?;
//!
//! let morning_ms = 8 * 60 * 60 * 1000;
//! let report = kingdom.settle(&content, morning_ms)?;
//! let receipt = kingdom.collect(&content, morning_ms, slot)?;
//! assert!(receipt.gold > 0 && receipt.gold == report.total.gold);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The layers
//!
//! Each of the first three builds on the one before.
//!
//! ## [`content`]: the tables
//!
//! `sortie bake` turns spreadsheets into a pack, which [`Content::open`] validates once and then
//! reads in place. Everything in it is named by id. Drop tables, levels, side dungeons and events
//! are optional tables and columns; the starter game (`sortie init --starter`) has them all. The climber
//! (`sortie init --climber`) has curves, floors and upgrades.
//!
//! ```
//! # let pack = include_bytes!("../../examples/godot/starter.pack");
//! let content = sortie_core::Content::open(pack)?;
//! let mut rows = content.drops("burrow_rat").expect("a monster of the starter");
//! assert!(rows.any(|row| row.item == Some("rat_whisker")));
//! assert_eq!(content.levels().len(), 100);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## [`battle`]: the kingdom
//!
//! Six warriors, a wallet and a bag: the commands, settlement, and what hosts read. Warriors gain
//! levels, eat their provisions, climb floors and buy ranks inside a settlement, so how often the host
//! settles does not change the game, [caps aside](Kingdom::settle).
//!
//! A kingdom counts every item and monster for every warrior, so its size follows its content.
//! [`Kingdom::new`] gives it a fixed room for small games. [`Kingdom::new_in`] takes any bytes of the
//! host's, and [`Content::room`] says how many.
//!
//! ```
//! # use sortie_core::{Kingdom, battle::Recruit};
//! # let content = sortie_core::Content::open(include_bytes!("../../examples/godot/starter.pack"))?;
//! let mut away = Kingdom::new_in(vec![0; content.room()], &content, 7)?;
//! away.recruit(&content, 0, 0, Recruit::at_level(1))?;
//! away.dispatch(&content, 0, 0, "meadow")?;
//! away.set_advance(&content, 0, 0, true)?;
//!
//! let mut watched = away.clone();
//! for minute in 1..=480 {
//!     watched.settle(&content, minute * 60_000)?;
//! }
//! let night = away.settle(&content, 480 * 60_000)?.total;
//! assert!(night.levels > 0 && night.conquests > 0 && night.drops > 0);
//! assert_eq!(away.digest(&content)?, watched.digest(&content)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ## [`save`]: the kingdom as bytes
//!
//! A save loads in every later release, and under later content, which it follows by id. It can
//! carry the host's own data, so that one write holds a purchase and its effect.
//!
//! ```
//! # use sortie_core::{Content, Kingdom, save};
//! # let content = Content::builtin()?;
//! # let kingdom = Kingdom::new(&content, 7)?;
//! let mut buffer = vec![0; kingdom.save_size_with(&content, b"gems=100")?];
//! let bytes = kingdom.save_with(&content, b"gems=100", &mut buffer)?;
//!
//! save::check(&content, bytes)?;
//! let mut loaded = Kingdom::new_in(vec![0; save::room_for(&content, bytes)?], &content, 0)?;
//! loaded.load(&content, bytes)?;
//! assert_eq!(loaded.digest(&content)?, kingdom.digest(&content)?);
//! assert_eq!(save::host_data(bytes)?, b"gems=100");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Above that, the [`keeper`](save::keeper) tells the host which file to read, back up or write, so
//! that no crash, import or second instance loses a game.
//!
//! ## [`amount`]: numbers past 2^53
//!
//! Gold, prices, hp, ATK and health are [`Amount`]s, up to 1e1000000. Their arithmetic and printing
//! need no kingdom, and serve a game's own currencies too.
//!
//! ## The optional systems
//!
//! | Module | Feature | |
//! |---|---|---|
//! | `session` | `session` | A running game: when to poll and save, the clock's rules, and the events to raise |
//! | `launch` | `launch` | Preflight, payment and return for an operation. It builds on `battle`. |
//! | `check` | `check` | Dice checks for dialogue, with exact odds |
//! | `volley` | `volley` | Bombs that bounce, and hit each enemy once |
//! | `self_care` | `self-care` | An auto-potion loop for a real-time fight |
//!
//! All five are on by default, and the last three need no kingdom. The feature `defmt` adds logging
//! formats for firmware, and `serialize` gives tallies, ledgers, receipts, forecasts and adjustments
//! serde's `Serialize`. No feature changes a kingdom's size or its saves.
//!
//! # Errors and limits
//!
//! No call panics. Errors and other listed values are [`Coded`] enums, whose numbers and names are
//! fixed. Capacities and ceilings are in [`limits`].

#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]
#![cfg_attr(
    not(test),
    deny(clippy::indexing_slicing, clippy::unwrap_used, clippy::expect_used, clippy::panic)
)]

pub mod amount;
pub mod battle;
mod coded;
pub mod content;
mod decimal;
#[doc(hidden)]
pub mod draws;
mod envelope;
mod hash;
pub mod limits;
mod require;
pub mod save;
mod splitmix;
mod wide;

#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "launch")]
pub mod launch;
#[cfg(feature = "self-care")]
pub mod self_care;
#[cfg(feature = "session")]
pub mod session;
#[cfg(feature = "volley")]
pub mod volley;

pub use amount::Amount;
pub use battle::Kingdom;
pub use coded::Coded;
#[doc(hidden)]
pub use coded::Label;
pub use content::Content;
pub use rand_core;
