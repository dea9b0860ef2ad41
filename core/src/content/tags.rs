//! The tables of every system together, and the tags that a pack may hold.

use super::schema::*;
use super::table::Table;

/// Where a pack keeps its lookups. No table has this tag.
pub(super) const LOOKUPS_TAG: usize = 21;
/// How many tags this release knows.
pub(super) const TAGS: usize = UPGRADES.tag + 1;

/// Every table that this build knows.
pub fn tables() -> impl Iterator<Item = &'static Table> + Clone {
    static BATTLE: &[&Table] = &[
        &RULES, &ITEMS, &FOODS, &ELEMENTS, &MONSTERS, &DUNGEONS, &STAGES, &AFFINITY, &DROPS,
        &LEVELS, &EVENTS, &CURVES, &UPGRADES,
    ];
    let tables = BATTLE.iter();
    #[cfg(feature = "launch")]
    let tables = tables.chain(super::catalogue::TABLES);
    tables.copied()
}
