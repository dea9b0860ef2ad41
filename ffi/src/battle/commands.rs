//! Warriors
//!
//! Recruit a warrior into a slot and dispatch him to a dungeon; he then fights until he is
//! recalled. Each command first settles him, so a change never reaches back in time.

use core::ffi::c_char;

use sortie_core::battle::{Gear, Recruit};

use super::{SortieKingdom, SortieModifiers, SortieReport, change};
use crate::amount::input_amount;
use crate::boundary::{Output, input};
use crate::content::SortieContent;
use crate::id::{field_id, input_id, padded};
use crate::kinds::*;
use crate::status::SortieStatus;

/// A new warrior.
/// @new level
#[repr(C)]
pub struct SortieRecruit {
    /// From 1 to the content's `max_level`.
    /// @initial 1
    pub level: SortieLevel,
    /// Main stages that he has cleared already, for an imported player or a hero off the bench.
    /// @range record
    pub record: u32,
    /// ATK of his own, in thousandths.
    pub innate_atk_milli: SortieAmount,
    /// The host's own number for him. Sortie only hands it back.
    pub tag: SortieBits,
}

/// What a warrior wears.
/// @new atk_milli
#[repr(C)]
pub struct SortieGear {
    /// ATK from all his gear, in thousandths.
    pub atk_milli: SortieAmount,
    /// The id of his weapon's element, or empty.
    pub element: SortieElementId,
    /// His charm, from 0 to 100: how much sooner he rises, and how far in he restarts.
    /// @range recovery_percent
    pub recovery_percent: u32,
    /// Ignored.
    pub padding: u32,
}

impl From<Gear<'_>> for SortieGear {
    fn from(Gear { atk_milli, element, recovery_percent, .. }: Gear<'_>) -> Self {
        Self { atk_milli, element: padded(element), recovery_percent, padding: 0 }
    }
}

/// Fills a slot with a warrior, idle and at full health. Refusal: SLOT_TAKEN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_recruit(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    recruit: *const SortieRecruit,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let given = input(recruit)?;
            let recruit = Recruit::at_level(given.level)
                .with_record(given.record)
                .with_innate_atk_milli(given.innate_atk_milli)
                .with_tag(given.tag);
            Ok(kingdom.recruit(content, now_ms, slot as usize, recruit)?)
        })
    }
}

/// Frees a slot. His provisions go back to the bag. Refusals: IN_OPERATION, SACK_NOT_EMPTY.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_dismiss(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.dismiss(content, now_ms, slot as usize)?)
        })
    }
}

/// Sends a warrior to his top floor in the dungeon with this id, even while he is down. To the
/// dungeon that he is in already, it does nothing. Refusals: IN_OPERATION, UNREACHED, GATED.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_dispatch(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    dungeon: *const c_char,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.dispatch(content, now_ms, slot as usize, input_id(dungeon)?)?)
        })
    }
}

/// Takes a warrior to the first stage of a floor of his dungeon, from 1, even while he is down. To
/// the floor that he is on, it does nothing. Refusal: UNREACHED.
/// @refusable
/// @range floor: floor
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_set_floor(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    floor: u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.set_floor(content, now_ms, slot as usize, floor)?)
        })
    }
}

/// Makes a warrior idle. His wounds stay. Refusal: IN_OPERATION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_recall(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.recall(content, now_ms, slot as usize)?)
        })
    }
}

/// Puts a warrior at his wall at once, even while he is down, and removes it. Refusals: NO_WALL,
/// GATED, IN_OPERATION.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_challenge(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.challenge(content, now_ms, slot as usize)?)
        })
    }
}

/// Sets a warrior's level; another level clears his XP. Wounds stay, but leave him at least 1
/// health, so lowering a level can erase wounds: do not offer that to players.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_set_level(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    level: SortieLevel,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.set_level(content, now_ms, slot as usize, level)?)
        })
    }
}

/// Sets all of a warrior's modifiers. Wounds stay as for `sortie_set_level`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_set_modifiers(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    modifiers: *const SortieModifiers,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let modifiers = input(modifiers)?.into();
            Ok(kingdom.set_modifiers(content, now_ms, slot as usize, modifiers)?)
        })
    }
}

/// Replaces what a warrior wears. His progress on the stage stays. Refusal: IN_OPERATION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_equip(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    gear: *const SortieGear,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let given = input(gear)?;
            let element = Some(field_id(&given.element)?).filter(|id| !id.is_empty());
            let gear = Gear::new(given.atk_milli, element, given.recovery_percent);
            Ok(kingdom.equip(content, now_ms, slot as usize, gear)?)
        })
    }
}

/// Settles everyone, then lifts one dungeon's level gate for the whole kingdom, for good. A
/// warrior still needs the record that reaches it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_waive(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    dungeon: *const c_char,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.waive(content, now_ms, input_id(dungeon)?)?)
        })
    }
}

/// A tap: deals a warrior's monster `damage` hp in no time. `damage` is an amount. No affinity, buff
/// or modifier scales it, and none carries to the next stage. Old ground still takes its farm time.
/// The report covers the tap alone. Refusal: NOT_FIGHTING.
///
/// In C, `report` may be null.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_strike(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    damage: SortieAmountWord,
    report: *mut SortieReport,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (output, damage) = (Output::optional(report)?, input_amount(damage)?);
            output.write_settled(&kingdom.strike(content, now_ms, slot as usize, damage))
        })
    }
}
