//! Snapshots
//!
//! To draw a warrior, settle and then take his snapshot.

use sortie_core::Coded;
use sortie_core::battle::{Buff, Place, Quarry, Snapshot};

use super::{SortieGear, SortieKingdom, SortieModifiers, read};
use crate::boundary::Output;
use crate::content::SortieContent;
use crate::enums::{SortieFlag, SortieWarriorStatus};
use crate::id::padded;
use crate::kinds::*;
use crate::status::SortieStatus;

/// A buff; all zeros when none is running.
#[repr(C)]
pub struct SortieBuff {
    /// The last instant that it covers.
    pub ends_at_ms: u64,
    /// A percent of normal ATK, gold or XP, or extra drops a kill.
    pub amount: u32,
    /// Ignored.
    pub padding: u32,
}

/// The monster that a warrior faces. While he is down, the one at his restart stage.
#[repr(C)]
pub struct SortieQuarry {
    /// His dungeon's id. Without a dungeon it is empty, and all the rest is zero.
    pub dungeon: SortieDungeonId,
    /// The monster's id.
    pub monster: SortieMonsterId,
    /// The id of the monster's element, or empty.
    pub element: SortieElementId,
    /// What its gauge shows.
    pub hp_left: SortieAmountWord,
    /// Its hp when the fight starts.
    pub max_hp: SortieAmountWord,
    /// The number of the stage's row, across all dungeons.
    pub stage: u32,
    /// The stage's number on its floor, from 0.
    pub offset: u32,
    /// How hard his weapon hits it.
    pub affinity_percent: u32,
    /// His floor, from 1.
    pub floor: u32,
    /// How many stages that floor has.
    pub floor_length: u32,
    /// The highest floor that he may go to in this dungeon.
    pub top_floor: u32,
    /// Its ATK.
    pub atk: SortieAmountWord,
    /// Its gold, before anything scales that.
    pub gold: SortieAmountWord,
    /// How long he has yet to wait before the fight begins.
    pub pause_left_ms: u64,
    /// The stage's time limit; 0 for none.
    pub limit_ms: u64,
    /// How much of that is left.
    pub limit_left_ms: u64,
}

/// Where a stage is.
#[repr(C)]
pub struct SortiePlace {
    /// Its dungeon's id, or empty for no place.
    pub dungeon: SortieDungeonId,
    /// Its number on its floor, from 0.
    pub offset: u32,
    /// Its floor, from 1.
    pub floor: u32,
}

/// A warrior as of his own clock.
#[repr(C)]
pub struct SortieSnapshot {
    /// When he was last settled.
    pub clock_ms: u64,
    /// The host's number for him.
    pub tag: SortieBits,
    /// What he is doing.
    pub status: SortieWarriorStatus,
    /// Whether he is locked into an operation.
    pub in_operation: SortieFlag,
    /// His level.
    pub level: u32,
    /// How many main stages he has cleared, through all their floors, since his last prestige.
    pub record: u32,
    /// His ATK, before affinity and buffs.
    pub atk: SortieAmountWord,
    /// His health: 0 while he is down.
    pub health: SortieAmountWord,
    /// His max health.
    pub max_health: SortieAmountWord,
    /// ATK of his own, in thousandths.
    pub innate_atk_milli: u64,
    /// How long until he rises; 0 while he stands.
    pub rises_in_ms: u64,
    /// His lifetime kills. When this rises between two snapshots the quarry is a new monster, so a
    /// view can let the old one die before it shows a full gauge.
    pub kills: u64,
    /// His lifetime falls.
    pub falls: u64,
    /// The gold in his sack, which with the rule `own_purse` is his purse.
    pub sack_gold: SortieAmountWord,
    /// How many items are in his sack.
    pub sack_items: u64,
    /// What he wears.
    pub gear: SortieGear,
    /// His modifiers.
    pub modifiers: SortieModifiers,
    /// His `warrior_atk` buff.
    pub atk_buff: SortieBuff,
    /// His `loot_bonus` buff.
    pub loot_buff: SortieBuff,
    /// What he faces.
    pub quarry: SortieQuarry,
    /// His whole XP towards the next level.
    pub xp: u64,
    /// The XP at which he gains it; 0 at the top level, and without a table of levels.
    pub xp_to_next: u64,
    /// How many meals he carries. `sortie_provisions` names the food.
    pub meals: u32,
    /// Whether he has the standing order to move on.
    pub advances: SortieFlag,
    /// His `warrior_gold` buff.
    pub gold_buff: SortieBuff,
    /// His `warrior_xp` buff.
    pub xp_buff: SortieBuff,
    /// The stage that he cannot win, and farms short of.
    pub wall: SortiePlace,
    /// His lifetime time-outs.
    pub timeouts: u64,
    /// The renown that he may spend.
    pub renown: SortieAmountWord,
    /// The renown that a prestige would add to that.
    pub unclaimed_renown: SortieAmountWord,
    /// How often he has made a prestige.
    pub prestiges: u64,
    /// His best record ever.
    pub best_record: u32,
    /// Whether his standing order to buy covers every upgrade that costs gold.
    pub buys_all: SortieFlag,
    /// How much of one gap he fights.
    pub offline_cap_ms: u64,
    /// The percent of his hits that are critical, for display. His ATK already has their mean.
    pub crit_chance: f64,
    /// The percent of a plain hit that a critical one deals beyond double, for display.
    pub crit_damage: f64,
}

impl From<Option<Buff>> for SortieBuff {
    fn from(buff: Option<Buff>) -> Self {
        let (ends_at_ms, amount) = buff.map_or((0, 0), |buff| (buff.ends_at_ms, buff.amount));
        Self { ends_at_ms, amount, padding: 0 }
    }
}

impl From<Place<'_>> for SortiePlace {
    fn from(place: Place<'_>) -> Self {
        Self { dungeon: padded(place.dungeon), offset: place.offset, floor: place.floor }
    }
}

impl From<Quarry<'_>> for SortieQuarry {
    fn from(quarry: Quarry<'_>) -> Self {
        Self {
            dungeon: padded(quarry.dungeon),
            monster: padded(quarry.monster),
            element: padded(quarry.element),
            hp_left: quarry.hp_left.word(),
            max_hp: quarry.max_hp.word(),
            stage: quarry.stage,
            offset: quarry.offset,
            affinity_percent: quarry.affinity_percent,
            floor: quarry.floor,
            floor_length: quarry.floor_length,
            top_floor: quarry.top_floor,
            atk: quarry.atk.word(),
            gold: quarry.gold.word(),
            pause_left_ms: quarry.pause_left_ms,
            limit_ms: quarry.limit_ms,
            limit_left_ms: quarry.limit_left_ms,
        }
    }
}

impl From<Snapshot<'_>> for SortieSnapshot {
    fn from(warrior: Snapshot<'_>) -> Self {
        Self {
            clock_ms: warrior.clock_ms,
            tag: warrior.tag,
            status: warrior.status.code(),
            in_operation: warrior.in_operation.into(),
            level: warrior.level,
            record: warrior.record,
            atk: warrior.atk.word(),
            health: warrior.health.word(),
            max_health: warrior.max_health.word(),
            innate_atk_milli: warrior.innate_atk_milli,
            rises_in_ms: warrior.rises_in_ms,
            kills: warrior.kills,
            falls: warrior.falls,
            sack_gold: warrior.sack_gold.word(),
            sack_items: warrior.sack_items,
            gear: warrior.gear.into(),
            modifiers: warrior.modifiers.into(),
            atk_buff: warrior.atk_buff.into(),
            loot_buff: warrior.loot_buff.into(),
            quarry: warrior.quarry.unwrap_or_default().into(),
            xp: warrior.xp,
            xp_to_next: warrior.xp_to_next,
            meals: warrior.provisions.map_or(0, |stack| stack.count as u32),
            advances: warrior.advances.into(),
            gold_buff: warrior.gold_buff.into(),
            xp_buff: warrior.xp_buff.into(),
            wall: warrior.wall.unwrap_or_default().into(),
            timeouts: warrior.timeouts,
            renown: warrior.renown.word(),
            unclaimed_renown: warrior.unclaimed_renown.word(),
            prestiges: warrior.prestiges,
            best_record: warrior.best_record,
            buys_all: warrior.buys_all.into(),
            offline_cap_ms: warrior.offline_cap_ms,
            crit_chance: warrior.crit_chance.to_f64(),
            crit_damage: warrior.crit_damage.to_f64(),
        }
    }
}

/// A warrior as of his last settlement. Reading changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_snapshot(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    snapshot: *mut SortieSnapshot,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            Output::required(snapshot)?.write(kingdom.snapshot(content, slot as usize)?.into());
            Ok(())
        })
    }
}
