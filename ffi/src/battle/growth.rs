//! Growth
//!
//! With provisions and the standing order, a warrior eats and moves on while the player is away; with
//! a table of levels, he levels up too. The other calls read how far he has come.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::battle::{MonsterKills, Stack};

use super::{SortieKingdom, SortieStack, change, read};
use crate::boundary::{Output, OutputList, input_flag};
use crate::content::SortieContent;
use crate::enums::SortieFlag;
use crate::id::{input_id, padded};
use crate::kinds::*;
use crate::status::{SORTIE_OK, SortieStatus};

/// The most meals that one warrior carries.
pub const SORTIE_MAX_MEALS: u32 = 1000000;

const _: () = assert!(SORTIE_MAX_MEALS == sortie_core::limits::MAX_MEALS);

/// How far one warrior has come in one dungeon.
#[repr(C)]
pub struct SortieDungeonProgress {
    /// The dungeon that he has yet to conquer, if this one is unreached; otherwise empty.
    pub needs_dungeon: SortieDungeonId,
    /// The gate level, if he is below it and it is not waived; otherwise 0.
    pub needs_level: u32,
    /// How many stages it has, on all its floors.
    pub stage_count: u32,
    /// How many of them he has ever cleared.
    pub cleared: u32,
    /// Whether he has cleared them all, or had before it grew.
    pub conquered: SortieFlag,
    /// Why it is closed to him, UNREACHED or GATED; no error if it admits him.
    pub closed: SortieStatus,
    /// The first floor with a stage that he has not cleared, or else the last.
    pub top_floor: u32,
}

/// One warrior's kills of one monster.
#[repr(C)]
pub struct SortieMonsterKills {
    /// The monster's id.
    pub monster: SortieMonsterId,
    /// How many he has killed.
    pub kills: u64,
}

/// Makes a warrior carry exactly `meals` of one `heal` food from the bag, from 0 to
/// SORTIE_MAX_MEALS. What he carried before goes back first. He eats one as soon as none of it would
/// be wasted, and never falls while he has one. Refusals: NOT_FOOD, NOT_IN_BAG.
/// @range meals: meals
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_provision(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    item: *const c_char,
    meals: u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.provision(content, now_ms, slot as usize, input_id(item)?, meals)?)
        })
    }
}

/// Gives or lifts a warrior's standing order. Under it he goes up the floors, and from the last stage
/// of a main dungeon to the next one if it admits him.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_set_advance(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    on: SortieFlag,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.set_advance(content, now_ms, slot as usize, input_flag(on)?)?)
        })
    }
}

/// Gives a warrior XP, which no percent scales, and the levels that it makes due.
/// Refusal: NO_LEVELS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_grant_xp(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    xp: SortieAmount,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.grant_xp(content, now_ms, slot as usize, xp)?)
        })
    }
}

/// The meals that a warrior carries, as of his last settlement. With none, the item is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_provisions(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    stack: *mut SortieStack,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (output, slot) = (Output::required(stack)?, slot as usize);
            let carried = kingdom.snapshot(content, slot)?.provisions;
            let none = Stack::new("", 0);
            output.write(SortieStack::new(Some(slot), carried.unwrap_or(none)));
            Ok(())
        })
    }
}

/// A warrior's progress in any dungeon, as of his last settlement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_progress(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    dungeon: *const c_char,
    progress: *mut SortieDungeonProgress,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(progress)?;
            let progress = kingdom.progress(content, slot as usize, input_id(dungeon)?)?;
            output.write(SortieDungeonProgress {
                needs_dungeon: padded(progress.needs_dungeon),
                needs_level: progress.needs_level.unwrap_or(0),
                stage_count: progress.stage_count,
                cleared: progress.cleared,
                conquered: progress.conquered.into(),
                closed: progress.closed.map_or(SORTIE_OK, |refusal| refusal.code()),
                top_floor: progress.top_floor,
            });
            Ok(())
        })
    }
}

/// A warrior's lifetime kills, a line for each monster that he has killed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_kills(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    lines: *mut SortieMonsterKills,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let list = OutputList::new(lines, capacity, count)?;
            Ok(list.write(kingdom.kills(content, slot as usize)?.map(
                |MonsterKills { monster, kills, .. }| SortieMonsterKills {
                    monster: padded(monster),
                    kills,
                },
            ))?)
        })
    }
}

/// A warrior's lifetime kills of the monster with this id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_kills_of(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    monster: *const c_char,
    kills: *mut u64,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(kills)?;
            output.write(kingdom.kills_of(content, slot as usize, input_id(monster)?)?);
            Ok(())
        })
    }
}
