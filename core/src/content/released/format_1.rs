//! Format 1: two cells describe a table, and there are no indexes, lookups or marks. Its tables are
//! short enough to walk, and what it does not know is passed over.

use crate::content::index::Entry;
use crate::content::pack::{self, PackError, Span};
use crate::content::rows::Rows;
use crate::content::schema::{DUNGEONS, MONSTERS, RULES, at};
use crate::content::table::Table;
use crate::content::tags::{TAGS, tables};
use crate::content::{Content, audit};
use crate::envelope::OVERHEAD_BYTES;
use crate::require::require;

const MAX_PACK_BYTES: usize = 1 << 20;
const DUNGEON_STAGES: usize = 32;
const RULE_COUNT: u16 = 12;

/// By tag, a table's columns and its most rows.
const SHAPES: [(u16, u16); 18] = [
    (2, RULE_COUNT),
    (2, 64),   // items
    (4, 64),   // foods
    (1, 16),   // elements
    (4, 128),  // monsters
    (3, 32),   // dungeons
    (5, 1024), // stages
    (3, 256),  // affinity
    (4, 32),   // scales
    (5, 32),   // difficulties
    (4, 64),   // penalties
    (2, 32),   // sockets
    (8, 256),  // weapons
    (4, 256),  // parts
    (4, 256),  // modules
    (3, 256),  // armours
    (4, 32),   // bags
    (3, 64),   // shapes
];

pub(super) fn directory(body: &[u8]) -> Result<[Span; TAGS], PackError> {
    require(body.len() + OVERHEAD_BYTES <= MAX_PACK_BYTES, PackError::Invalid)?;
    let mut spans = [Span::default(); TAGS];
    for &[place, shape] in pack::entries(body)? {
        let listed = pack::Listed::read(body, place, shape)?;
        if let (Some(table), Some(&(columns, max_rows)), Some(span)) =
            (listed.table(), SHAPES.get(listed.tag), spans.get_mut(listed.tag))
        {
            require(listed.rows <= max_rows.into(), PackError::Invalid)?;
            *span = listed.span(table.columns.get(..columns.into()).unwrap_or_default())?;
        }
    }
    Ok(spans)
}

pub(super) fn admit(content: &mut Content<'_>) -> Result<(), PackError> {
    let mut lookups = content.outline.worked_out_lookups;
    lookups.iter_mut().zip(content.work_out_lookups()).for_each(|(to, from)| *to = from);
    content.outline.worked_out_lookups = lookups;
    let mut is_sound = is_within_limits(content)
        && tables().all(|table| !has_duplicates(table, content.rows(table)));
    audit::meaning_faults(content, &mut |_| is_sound = false);
    require(is_sound, PackError::Invalid)
}

fn is_within_limits(content: &Content<'_>) -> bool {
    content.rows(&RULES).iter().all(|rule| rule.number(at::RULE_KEY) < RULE_COUNT.into())
        && content.rows(&MONSTERS).iter().all(|monster| monster.number(at::MONSTER_LOOT) != 0)
        && (0..content.rows(&DUNGEONS).len())
            .all(|dungeon| content.stage_rows(dungeon).len() <= DUNGEON_STAGES)
}

fn has_duplicates(table: &Table, rows: Rows<'_>) -> bool {
    let entry = |row| Entry { former: 0, row };
    let is_repeat = |row| (0..row).any(|first| rows.compare(entry(first), entry(row)).is_eq());
    table.key_columns > 0 && (0..rows.len()).any(is_repeat)
}
