//! Drop tables, levels and events
//!
//! What a bestiary, an XP bar and a calendar show. Content without these tables gives empty lists.

use core::ffi::c_char;

use sortie_core::battle::{Argument, Refusal};
use sortie_core::content::{DropRow, LevelRow, TimedEvent};

use super::storage::{SortieContent, list, read};
use crate::boundary::input_enum;
use crate::enums::SortieArgument;
use crate::id::{SORTIE_ID_SIZE, SORTIE_NAME_SIZE, input_id, padded};
use crate::kinds::*;
use crate::status::SortieStatus;

/// One row of a monster's drop table.
#[repr(C)]
pub struct SortieDropRow {
    /// The item's id; empty for a roll's row of nothing.
    pub item: SortieItemId,
    /// The roll whose other rows it excludes; empty for a row that stands alone.
    pub roll: [c_char; SORTIE_ID_SIZE],
    /// One draw gives it with exactly this chance in `denominator`, in lowest terms. A weight is
    /// shown as its share of the roll.
    pub numerator: u64,
    /// At least 1.
    pub denominator: u64,
    /// The least quantity.
    pub min: u32,
    /// The greatest quantity. Each from `min` to this is equally likely.
    pub max: u32,
}

/// One row of the table of levels.
#[repr(C)]
pub struct SortieLevelRow {
    /// The XP that takes a warrior to the next level; 0 at the top.
    pub xp_to_next: u64,
    /// A bare warrior's ATK.
    pub atk: SortieAmountWord,
    /// A bare warrior's health.
    pub health: SortieAmountWord,
    /// From 1.
    pub level: u32,
    /// Ignored.
    pub padding: u32,
}

/// An event. It covers the kills after `start_ms`, and up to `end_ms` inclusive.
#[repr(C)]
pub struct SortieTimedEvent {
    /// Its stable id.
    pub id: [c_char; SORTIE_ID_SIZE],
    /// The designer's name for it.
    pub name: [c_char; SORTIE_NAME_SIZE],
    /// In Unix milliseconds.
    pub start_ms: u64,
    /// In Unix milliseconds.
    pub end_ms: u64,
    /// Scales each kill's gold.
    pub gold_percent: u32,
    /// Scales each kill's XP.
    pub xp_percent: u32,
    /// Scales each kill's draws from a drop table.
    pub drops_percent: u32,
    /// Ignored.
    pub padding: u32,
}

impl From<DropRow<'_>> for SortieDropRow {
    fn from(DropRow { item, roll, numerator, denominator, min, max, .. }: DropRow<'_>) -> Self {
        Self { item: padded(item), roll: padded(roll), numerator, denominator, min, max }
    }
}

impl From<LevelRow> for SortieLevelRow {
    fn from(LevelRow { level, xp_to_next, atk, health, .. }: LevelRow) -> Self {
        Self { xp_to_next, atk: atk.word(), health: health.word(), level, padding: 0 }
    }
}

impl From<Option<TimedEvent<'_>>> for SortieTimedEvent {
    fn from(event: Option<TimedEvent<'_>>) -> Self {
        Self {
            id: padded(event.map(|it| it.id)),
            name: padded(event.map(|it| it.name)),
            start_ms: event.map_or(0, |it| it.start_ms),
            end_ms: event.map_or(0, |it| it.end_ms),
            gold_percent: event.map_or(100, |it| it.gold_percent),
            xp_percent: event.map_or(100, |it| it.xp_percent),
            drops_percent: event.map_or(100, |it| it.drops_percent),
            padding: 0,
        }
    }
}

/// A monster's drop table, of at most 256 rows: its lone rows, then each roll's. A monster with a
/// `loot` pool has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_drops(
    content: *const SortieContent,
    monster: *const c_char,
    rows: *mut SortieDropRow,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(content, (rows, capacity, count), |content, list| {
            let rows = content.drops(input_id(monster)?).ok_or(Refusal::UnknownMonster)?;
            Ok(list.write(rows.map(Into::into))?)
        })
    }
}

/// The table of levels. Without one, nobody gains XP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_levels(
    content: *const SortieContent,
    rows: *mut SortieLevelRow,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(content, (rows, capacity, count), |content, list| {
            Ok(list.write(content.levels().map(Into::into))?)
        })
    }
}

/// One row of the table of levels, from 1 to `level_count`.
/// @rows level_count 1: level
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_level(
    content: *const SortieContent,
    level: u32,
    row: *mut SortieLevelRow,
) -> SortieStatus {
    unsafe { read(content, row, |it| Ok(it.level(level).ok_or(Refusal::OutOfRange)?.into())) }
}

/// Every event, earliest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_events(
    content: *const SortieContent,
    events: *mut SortieTimedEvent,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(content, (events, capacity, count), |content, list| {
            Ok(list.write(content.events().map(|event| Some(event).into()))?)
        })
    }
}

/// The event that covers the millisecond after `now_ms`. With none, its id is empty and each percent
/// is 100.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_current_event(
    content: *const SortieContent,
    now_ms: SortieMs,
    current: *mut SortieTimedEvent,
) -> SortieStatus {
    unsafe { read(content, current, |content| Ok(content.current_event(now_ms).into())) }
}

/// The least and the greatest value of a kind of argument.
#[repr(C)]
pub struct SortieArgumentRange {
    /// The least.
    pub min: u64,
    /// The greatest.
    pub max: u64,
}

/// What a kind of argument may be under this content, for a message that explains OUT_OF_RANGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_argument_range(
    content: *const SortieContent,
    argument: SortieArgument,
    range: *mut SortieArgumentRange,
) -> SortieStatus {
    unsafe {
        read(content, range, |content| {
            let argument: Argument = input_enum(argument)?;
            let (min, max) = argument.range(content).into_inner();
            Ok(SortieArgumentRange { min, max })
        })
    }
}
