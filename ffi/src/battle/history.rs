//! History
//!
//! The last ten things that happened, to the kingdom or to one warrior.

use sortie_core::Coded;
use sortie_core::battle::HistoryLine;

use super::{SortieKingdom, read};
use crate::boundary::OutputList;
use crate::content::SortieContent;
use crate::enums::SortieHistoryKind;
use crate::id::padded;
use crate::kinds::*;
use crate::status::SortieStatus;

/// The most lines in a history.
pub const SORTIE_HISTORY_LINES: u32 = 10;

const _: () = assert!(SORTIE_HISTORY_LINES as usize == sortie_core::limits::HISTORY_LINES);

/// The kills, or the falls, of one warrior in one settlement.
#[repr(C)]
pub struct SortieHistoryLine {
    /// Whose line it is.
    pub slot: SortieSlot,
    /// Kills or falls. The other kind's numbers are 0.
    pub kind: SortieHistoryKind,
    /// When the last of them happened.
    pub at_ms: u64,
    /// Where the last of them happened; empty if the content has lost that dungeon since.
    pub dungeon: SortieDungeonId,
    /// The monster there.
    pub monster: SortieMonsterId,
    /// The number of the stage's row, across all dungeons.
    pub stage: u32,
    /// Those of the kills that cleared a stage for the first time.
    pub first_clears: u32,
    /// Monsters killed.
    pub kills: u64,
    /// Gold earned.
    pub gold: SortieAmountWord,
    /// Items earned.
    pub drops: u64,
    /// Times fallen.
    pub falls: u64,
    /// The stage's floor, from 1.
    pub floor: u32,
    /// Ignored.
    pub padding: u32,
}

impl From<HistoryLine<'_>> for SortieHistoryLine {
    fn from(line: HistoryLine<'_>) -> Self {
        Self {
            slot: line.slot as u32,
            kind: line.kind.code(),
            at_ms: line.at_ms,
            dungeon: padded(line.stage.map(|stage| stage.dungeon)),
            monster: padded(line.stage.map(|stage| stage.monster)),
            stage: line.stage.map_or(0, |stage| stage.number),
            first_clears: line.first_clears,
            kills: line.kills,
            gold: line.gold.word(),
            drops: line.drops,
            falls: line.falls,
            floor: line.stage.map_or(0, |stage| stage.floor),
            padding: 0,
        }
    }
}

/// The newest ten lines of all the warriors, newest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_history(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    lines: *mut SortieHistoryLine,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            Ok(OutputList::new(lines, capacity, count)?
                .write(kingdom.history(content)?.map(Into::into))?)
        })
    }
}

/// One warrior's last ten lines, newest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_warrior_history(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    lines: *mut SortieHistoryLine,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let list = OutputList::new(lines, capacity, count)?;
            Ok(list.write(kingdom.warrior_history(content, slot as usize)?.map(Into::into))?)
        })
    }
}
