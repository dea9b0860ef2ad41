//! How large a save can be.

use super::fit::Needs;
use super::{SaveError, Saved};
use crate::Content;
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS, UPGRADES};
use crate::limits::{MAX_ID_BYTES, WARRIORS};

/// The frame, and every entry that no table multiplies: warriors, history, receipts, reports
/// and the line of acts.
const FIXED_BYTES: usize = 14 * 1024;
/// An entry's kind, its id and two flags.
const HEAD_BYTES: usize = 2 + MAX_ID_BYTES + 2;
const AMOUNT_BYTES: usize = 8;
const DUNGEON_BYTES: usize = HEAD_BYTES + 5 * (2 + WARRIORS) + WARRIORS;
const ITEM_BYTES: usize = HEAD_BYTES + (2 + 2 * WARRIORS) * AMOUNT_BYTES;
const HUNT_BYTES: usize = HEAD_BYTES + WARRIORS * (2 * AMOUNT_BYTES + 2);

/// No save of a kingdom of this content is larger, if the kingdom is new or, with `save`, was
/// loaded from that.
pub fn max_size_for(content: &Content<'_>, save: Option<&[u8]>) -> Result<usize, SaveError> {
    let kept = match save {
        Some(save) => Saved::open(save)?.needs(content)?,
        None => Needs::default(),
    };
    let rows = |table| content.rows(table).len();
    Ok(FIXED_BYTES
        + rows(&DUNGEONS) * DUNGEON_BYTES
        + (rows(&ITEMS) + kept.items) * ITEM_BYTES
        + (rows(&MONSTERS) + rows(&UPGRADES) + kept.progress) * HUNT_BYTES)
}
