//! The rows that the listing calls write.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::content::{Dungeon, Item, Monster, Stage};

use crate::enums::{SortieEffect, SortieFlag};
use crate::id::{SORTIE_ID_SIZE, SORTIE_NAME_SIZE, padded};
use crate::kinds::*;

/// A pack's identity, sizes and rules.
#[repr(C)]
pub struct SortieContentInfo {
    /// A hash of the whole pack.
    pub fingerprint: SortieBits,
    /// The designer's own number for the pack.
    pub revision: u64,
    /// How many dungeons it has.
    pub dungeon_count: u32,
    /// How many rows of stages it has, in all dungeons.
    pub stage_count: u32,
    /// How many monsters it has.
    pub monster_count: u32,
    /// How many items it has.
    pub item_count: u32,
    /// How many elements it has.
    pub element_count: u32,
    /// The highest level.
    pub max_level: u32,
    /// The time in which a warrior deals his ATK once.
    pub hit_ms: u64,
    /// ATK before levels and gear.
    pub base_atk: u64,
    /// ATK for each level.
    pub atk_per_level: u64,
    /// Health at level 1.
    pub base_health: u64,
    /// Each level's health as a percent of the one before.
    pub health_growth_percent: u64,
    /// How many times a monster deals its ATK over a whole fight.
    pub retaliation_hits: u64,
    /// How long a fallen warrior without a charm stays down.
    pub recovery_ms: u64,
    /// The least farm time of any stage.
    pub patrol_min_ms: u64,
    /// A warrior stops at this many falls in one settlement; 0 for never.
    pub wipe_restart_cap: u64,
    /// Only this much of one gap is fought.
    pub offline_cap_ms: u64,
    /// Above 0, a monster deals its ATK once in this time for as long as it stands, and
    /// `retaliation_hits` is not used.
    pub retaliation_ms: u64,
    /// Scales every stage's farm time, down to `patrol_min_ms`.
    pub farm_time_percent: u32,
    /// Whether a warrior keeps each kill's fraction of gold for his next.
    pub carry_gold: SortieFlag,
    /// The pack's format, for display. It changes no result.
    pub format: u32,
    /// How many rows its table of levels has; 0 without one.
    pub level_count: u32,
    /// How many events it has.
    pub event_count: u32,
    /// How many of its rows of stages are in main dungeons.
    pub main_stage_count: u32,
    /// The highest record: the stages of the main line, on all its floors.
    pub max_record: u32,
    /// How many upgrades it has.
    pub upgrade_count: u32,
    /// Whether the gold in a warrior's sack is his purse, which collecting leaves and he buys with.
    pub own_purse: SortieFlag,
    /// Ignored.
    pub padding: u32,
}

/// A dungeon.
#[repr(C)]
pub struct SortieDungeon {
    /// Its stable id.
    pub id: SortieDungeonId,
    /// The designer's name for it.
    pub name: [c_char; SORTIE_NAME_SIZE],
    /// The level that lets a warrior in without a waiver.
    pub gate_level: u32,
    /// The number of its first row of stages.
    pub first_stage: u32,
    /// How many rows of stages it has.
    pub stage_count: u32,
    /// Whether it is outside the main line. `sortie_content_dungeon_after` says what opens it.
    pub side: SortieFlag,
    /// How many floors it has.
    pub floors: u32,
    /// How many stages it has, on all its floors.
    pub length: u32,
    /// The stages of the dungeons before it. In the main line, that is the record that reaches it.
    pub first_record: u32,
    /// Ignored.
    pub padding: u32,
    /// The wait before each stage, or 0 if farm times pace it.
    pub pause_ms: u64,
}

/// One row of a dungeon's stages, with its numbers at one floor.
#[repr(C)]
pub struct SortieStage {
    /// Its dungeon's id.
    pub dungeon: SortieDungeonId,
    /// Its monster's id.
    pub monster: SortieMonsterId,
    /// The monster's hp here.
    pub hp: SortieAmountWord,
    /// The monster's ATK here.
    pub atk: SortieAmountWord,
    /// What a kill pays.
    pub gold: SortieAmountWord,
    /// The least time that a kill takes once this is old ground; 0 in a dungeon with a pause.
    pub farm_ms: u64,
    /// The XP of a kill.
    pub xp: u64,
    /// What a first clear in the main line adds to his unclaimed renown.
    pub renown: SortieAmountWord,
    /// Its time limit; 0 for none.
    pub limit_ms: u64,
    /// The floor, from 1.
    pub floor: u32,
    /// Where on that floor the first of its stages stands, from 0.
    pub offset: u32,
    /// How many stages in a row it stands for.
    pub count: u32,
    /// Whether entering it heals him.
    pub rest: SortieFlag,
}

/// An id in a list.
#[repr(C)]
pub struct SortieId {
    /// The id.
    pub id: [c_char; SORTIE_ID_SIZE],
}

/// A kind of monster.
#[repr(C)]
pub struct SortieMonster {
    /// Its stable id.
    pub id: SortieMonsterId,
    /// The designer's name for it.
    pub name: [c_char; SORTIE_NAME_SIZE],
    /// Its element's id, or empty.
    pub element: SortieElementId,
    /// The items in its pool, each entry equally likely. For a drop table, see
    /// `sortie_content_drops`.
    /// @id item
    pub loot: [SortieId; 4],
    /// How many entries of `loot` are used.
    pub loot_count: u32,
}

/// Something that can lie in a sack or the bag.
#[repr(C)]
pub struct SortieItem {
    /// Its stable id.
    pub id: SortieItemId,
    /// The designer's name for it.
    pub name: [c_char; SORTIE_NAME_SIZE],
    /// A food's percent, or its number of drops.
    pub amount: u64,
    /// How long a food's buff lasts.
    pub duration_ms: u64,
    /// What it does, or 0 if it is not a food.
    pub effect: SortieEffect,
    /// Ignored.
    pub padding: u32,
}

impl From<Dungeon<'_>> for SortieDungeon {
    fn from(dungeon: Dungeon<'_>) -> Self {
        Self {
            id: padded(dungeon.id),
            name: padded(dungeon.name),
            gate_level: dungeon.gate_level,
            first_stage: dungeon.first_stage,
            stage_count: dungeon.stage_count,
            side: dungeon.side.into(),
            floors: dungeon.floors,
            length: dungeon.length,
            first_record: dungeon.first_record,
            padding: 0,
            pause_ms: dungeon.pause_ms,
        }
    }
}

impl From<Stage<'_>> for SortieStage {
    fn from(stage: Stage<'_>) -> Self {
        Self {
            dungeon: padded(stage.dungeon),
            monster: padded(stage.monster),
            hp: stage.hp.word(),
            atk: stage.atk.word(),
            gold: stage.gold.word(),
            farm_ms: stage.farm_ms,
            xp: stage.xp,
            renown: stage.renown.word(),
            limit_ms: stage.limit_ms,
            floor: stage.floor,
            offset: stage.offset,
            count: stage.count,
            rest: stage.rest.into(),
        }
    }
}

impl From<Monster<'_>> for SortieMonster {
    fn from(monster: Monster<'_>) -> Self {
        Self {
            id: padded(monster.id),
            name: padded(monster.name),
            element: padded(monster.element),
            loot: core::array::from_fn(|at| SortieId {
                id: padded(monster.loot().get(at).copied()),
            }),
            loot_count: monster.loot().len() as u32,
        }
    }
}

impl From<Item<'_>> for SortieItem {
    fn from(Item { id, name, food, .. }: Item<'_>) -> Self {
        let (effect, amount, duration_ms) =
            food.map_or((0, 0, 0), |food| (food.effect.code(), food.amount, food.duration_ms));
        Self { id: padded(id), name: padded(name), amount, duration_ms, effect, padding: 0 }
    }
}
