//! Listing content
//!
//! `sortie_content_info` says how many rows each table has. A row is then read by its id, or by its
//! index with the call that ends in `_at`.

use core::ffi::c_char;

use sortie_core::Content;
use sortie_core::battle::Refusal;

use super::rows::*;
use super::storage::{SortieContent, list, read};
use crate::id::{input_id, padded};
use crate::status::SortieStatus;

fn nth<T>(mut rows: impl Iterator<Item = T>, index: u32) -> Result<T, Refusal> {
    rows.nth(index as usize).ok_or(Refusal::OutOfRange)
}

/// A pack's identity, sizes and rules.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_info(
    content: *const SortieContent,
    info: *mut SortieContentInfo,
) -> SortieStatus {
    let describe = |content: &Content<'_>| {
        let rules = content.rules();
        Ok(SortieContentInfo {
            fingerprint: content.fingerprint(),
            revision: rules.revision,
            dungeon_count: content.dungeons().len() as u32,
            stage_count: content.stages().len() as u32,
            monster_count: content.monsters().len() as u32,
            item_count: content.items().len() as u32,
            element_count: content.elements().len() as u32,
            max_level: rules.max_level as u32,
            hit_ms: rules.hit_ms,
            base_atk: rules.base_atk,
            atk_per_level: rules.atk_per_level,
            base_health: rules.base_health,
            health_growth_percent: rules.health_growth_percent,
            retaliation_hits: rules.retaliation_hits,
            recovery_ms: rules.recovery_ms,
            patrol_min_ms: rules.patrol_min_ms,
            wipe_restart_cap: rules.wipe_restart_cap,
            offline_cap_ms: rules.offline_cap_ms,
            retaliation_ms: rules.retaliation_ms,
            farm_time_percent: rules.farm_time_percent as u32,
            carry_gold: rules.carry_gold as u32,
            format: content.format(),
            level_count: content.levels().len() as u32,
            event_count: content.events().len() as u32,
            main_stage_count: content.main_stages().len() as u32,
            max_record: content.max_record(),
            upgrade_count: content.upgrades().len() as u32,
            own_purse: rules.own_purse as u32,
            padding: 0,
        })
    };
    unsafe { read(content, info, describe) }
}

/// The dungeon with this id.
/// @id dungeon: id
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_dungeon(
    content: *const SortieContent,
    id: *const c_char,
    dungeon: *mut SortieDungeon,
) -> SortieStatus {
    unsafe {
        read(content, dungeon, |content| {
            Ok(content.dungeon(input_id(id)?).ok_or(Refusal::UnknownDungeon)?.into())
        })
    }
}

/// The dungeon at `index`, from 0 to below `dungeon_count`: the main ones in order of play, then
/// the side ones.
/// @rows dungeon_count: index
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_dungeon_at(
    content: *const SortieContent,
    index: u32,
    dungeon: *mut SortieDungeon,
) -> SortieStatus {
    unsafe { read(content, dungeon, |content| Ok(nth(content.dungeons(), index)?.into())) }
}

/// The dungeon that a warrior must have conquered to enter this side dungeon. It is empty for one
/// that is open from the start, and for a main dungeon.
/// @id dungeon: after
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_dungeon_after(
    content: *const SortieContent,
    dungeon: *const c_char,
    after: *mut SortieId,
) -> SortieStatus {
    unsafe {
        read(content, after, |content| {
            let found = content.dungeon(input_id(dungeon)?).ok_or(Refusal::UnknownDungeon)?;
            Ok(SortieId { id: padded(found.after) })
        })
    }
}

/// The dungeons that a warrior conquered in one settlement, in order, given the `conquered` and
/// `conquests` of his tally in its report.
/// @id dungeon: conquered dungeons
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_conquests(
    content: *const SortieContent,
    conquered: *const c_char,
    conquests: u32,
    dungeons: *mut SortieId,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(content, (dungeons, capacity, count), |content, list| {
            let last = input_id(conquered)?;
            if conquests > 0 {
                content.dungeon(last).ok_or(Refusal::UnknownDungeon)?;
            }
            let dungeons = content.conquests(last, conquests);
            Ok(list.write(dungeons.map(|dungeon| SortieId { id: padded(dungeon.id) }))?)
        })
    }
}

/// The monster with this id.
/// @id monster: id
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_monster(
    content: *const SortieContent,
    id: *const c_char,
    monster: *mut SortieMonster,
) -> SortieStatus {
    unsafe {
        read(content, monster, |content| {
            Ok(content.monster(input_id(id)?).ok_or(Refusal::UnknownMonster)?.into())
        })
    }
}

/// The monster at `index`, in table order, from 0 to below `monster_count`.
/// @rows monster_count: index
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_monster_at(
    content: *const SortieContent,
    index: u32,
    monster: *mut SortieMonster,
) -> SortieStatus {
    unsafe { read(content, monster, |content| Ok(nth(content.monsters(), index)?.into())) }
}

/// The item with this id.
/// @id item: id
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_item(
    content: *const SortieContent,
    id: *const c_char,
    item: *mut SortieItem,
) -> SortieStatus {
    unsafe {
        read(content, item, |content| {
            Ok(content.item(input_id(id)?).ok_or(Refusal::UnknownItem)?.into())
        })
    }
}

/// The item at `index`, in table order, from 0 to below `item_count`.
/// @rows item_count: index
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_item_at(
    content: *const SortieContent,
    index: u32,
    item: *mut SortieItem,
) -> SortieStatus {
    unsafe { read(content, item, |content| Ok(nth(content.items(), index)?.into())) }
}

/// The row of stages with this number, from 0 across all dungeons to below `stage_count`, at the first
/// floor that has it.
/// @rows stage_count: number
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_stage(
    content: *const SortieContent,
    number: u32,
    stage: *mut SortieStage,
) -> SortieStatus {
    unsafe { read(content, stage, |content| Ok(nth(content.stages(), number)?.into())) }
}

/// The rows of any floor of a dungeon, from 1 to its `floors`, in order of play and with their numbers
/// there.
/// @range floor: floor
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_floor_stages(
    content: *const SortieContent,
    dungeon: *const c_char,
    floor: u32,
    stages: *mut SortieStage,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(content, (stages, capacity, count), |content, list| {
            let dungeon = content.dungeon(input_id(dungeon)?).ok_or(Refusal::UnknownDungeon)?;
            let stages = content.floor_stages(dungeon.id, floor).ok_or(Refusal::OutOfRange)?;
            Ok(list.write_counted(stages.map(Into::into))?)
        })
    }
}

/// The element at `index`, from 0 to below `element_count`.
/// @rows element_count: index
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_element_at(
    content: *const SortieContent,
    index: u32,
    element: *mut SortieId,
) -> SortieStatus {
    unsafe {
        read(content, element, |content| {
            Ok(SortieId { id: padded(nth(content.elements(), index)?) })
        })
    }
}

/// How hard a weapon of one element hits a monster of another: 100 where the table is silent.
/// @id element: attacker defender
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_affinity_percent(
    content: *const SortieContent,
    attacker: *const c_char,
    defender: *const c_char,
    percent: *mut u32,
) -> SortieStatus {
    unsafe {
        read(content, percent, |content| {
            let found = content.affinity_percent(input_id(attacker)?, input_id(defender)?);
            Ok(found.ok_or(Refusal::UnknownElement)?)
        })
    }
}
