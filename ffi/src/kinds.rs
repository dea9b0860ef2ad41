//! Numbers and ids that mean more than their C types say. The `@` lines are facts for the bindings
//! generator, which `CONTRIBUTING.md` lists; whatever is declared with an alias has its facts.

use core::ffi::c_char;

use crate::id::SORTIE_ID_SIZE;

/// A time or a span that a host passes in, in milliseconds.
/// @range amount
pub type SortieMs = u64;
/// XP, ATK in thousandths or a count of items that a host passes in.
/// @range amount
pub type SortieAmount = u64;
/// The word of an amount, which may pass 2^53 - 1.
/// @amount
pub type SortieAmountWord = u64;
/// A warrior's level.
/// @range level
pub type SortieLevel = u32;
/// A warrior's slot, from 0.
/// @slot
pub type SortieSlot = u32;
/// A hash, a seed or a number of the host's own, in which every bit counts.
/// @bits
pub type SortieBits = u64;
/// A dungeon's id.
/// @id dungeon
pub type SortieDungeonId = [c_char; SORTIE_ID_SIZE];
/// A monster's id.
/// @id monster
pub type SortieMonsterId = [c_char; SORTIE_ID_SIZE];
/// An item's id.
/// @id item
pub type SortieItemId = [c_char; SORTIE_ID_SIZE];
/// An upgrade's id.
/// @id upgrade
pub type SortieUpgradeId = [c_char; SORTIE_ID_SIZE];
/// An element's id.
/// @id element
pub type SortieElementId = [c_char; SORTIE_ID_SIZE];
/// The id of a row of the launch catalogue.
/// @id catalogue
pub type SortieCatalogueId = [c_char; SORTIE_ID_SIZE];
