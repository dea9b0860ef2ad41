//! How long each part of a pack's [lookups](super::lookups) is.

use super::pack::{Lookup, lookup_count};
use super::schema::{CURVES, DROPS, DUNGEONS, ELEMENTS, MONSTERS, STAGES, TARGETS, UPGRADES};
use super::table::Table;
use crate::amount::Decimal;

/// How many lookups hold the start of one row of a curve.
pub(super) const START_LOOKUPS: usize = Decimal::BYTES / size_of::<Lookup>();
/// How many hold an upgrade's own links. Each group of upgrades has one more.
pub(super) const LINKS_A_ROW: usize = 4;

/// How many words of two lookups hold one drop row.
pub(super) const LONE_ROW_WORDS: usize = 6;

pub(super) const fn link_count(rows: usize) -> usize {
    if rows == 0 { 0 } else { (LINKS_A_ROW + 1) * rows + 2 * TARGETS.len() }
}

/// Where each part after the first two begins, and where the last ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Parts {
    pub curve_starts: u32,
    pub links: u32,
    pub counts: u32,
    pub lone_rows: u32,
    pub end: u32,
}

impl Parts {
    pub(super) fn of(rows: impl Fn(&'static Table) -> usize, has_floors: bool) -> Self {
        // The audit refuses a table with more rows, whatever the lookups are.
        let rows = |table: &'static Table| rows(table).min(2 * table.max_rows);
        let curve_starts = lookup_count(rows(&DUNGEONS), rows(&ELEMENTS));
        let links = curve_starts + rows(&CURVES) * START_LOOKUPS;
        let counts = links + link_count(rows(&UPGRADES));
        let lone_rows =
            counts + usize::from(has_floors) * 2 * (rows(&STAGES) + rows(&DUNGEONS) + 2);
        let words = rows(&MONSTERS) + 1 + rows(&DROPS) * LONE_ROW_WORDS;
        let end = lone_rows + if rows(&DROPS) > 0 { 2 * words } else { 0 };
        let [curve_starts, links, counts, lone_rows, end] =
            [curve_starts, links, counts, lone_rows, end].map(|it| it as u32);
        Self { curve_starts, links, counts, lone_rows, end }
    }
}
