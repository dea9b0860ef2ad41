//! A warrior as a view draws him. Reading changes nothing.

use super::room::Kingdom;
use crate::Content;
use crate::battle::fight::{Bout, WarriorStatus};
use crate::battle::state::{Fighter, Room, Shelf};
use crate::battle::terms::{Gear, Modifiers, Refusal, Stack};
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS};
use crate::limits::MAX_AMOUNT;

/// A warrior as of his own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Snapshot<'c> {
    /// When he was last settled.
    pub clock_ms: u64,
    /// The host's number for him.
    pub tag: u64,
    /// What he is doing.
    pub status: WarriorStatus,
    /// Whether he is locked into an operation.
    pub in_operation: bool,
    /// His level.
    pub level: u32,
    /// His whole XP towards the next level.
    pub xp: u64,
    /// The XP at which he gains it; 0 at the top level, and without a table of levels.
    pub xp_to_next: u64,
    /// The meals that he carries.
    pub provisions: Option<Stack<'c>>,
    /// Whether he has the standing order to move on.
    pub advances: bool,
    /// His ATK, before affinity and buffs.
    pub atk: u64,
    /// His health: 0 while he is down.
    pub health: u64,
    /// His max health.
    pub max_health: u64,
    /// ATK of his own, in thousandths.
    pub innate_atk_milli: u64,
    /// What he wears.
    pub gear: Gear<'c>,
    /// His modifiers.
    pub modifiers: Modifiers,
    /// How many main stages he has ever cleared.
    pub record: u32,
    /// How long until he rises; 0 while he stands.
    pub rises_in_ms: u64,
    /// His `warrior_atk` buff.
    pub atk_buff: Option<Buff>,
    /// His `loot_bonus` buff.
    pub loot_buff: Option<Buff>,
    /// His `warrior_gold` buff.
    pub gold_buff: Option<Buff>,
    /// His `warrior_xp` buff.
    pub xp_buff: Option<Buff>,
    /// His lifetime kills. When this rises between two snapshots the quarry is a new monster, so a
    /// view can let the old one die before it shows a full gauge.
    pub kills: u64,
    /// His lifetime falls.
    pub falls: u64,
    /// The gold in his sack.
    pub sack_gold: u64,
    /// How many items are in his sack.
    pub sack_items: u64,
    /// What he faces; `None` without a dungeon.
    pub quarry: Option<Quarry<'c>>,
    /// The stage that he cannot win, and farms short of.
    pub wall: Option<Place<'c>>,
}

/// Where a stage is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Place<'c> {
    /// Its dungeon's id.
    pub dungeon: &'c str,
    /// Its number within the dungeon, from 0.
    pub offset: u32,
}

/// A running buff.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Buff {
    /// A percent of normal ATK, gold or XP, or extra drops a kill.
    pub amount: u32,
    /// The last instant that it covers.
    pub ends_at_ms: u64,
}

/// The monster that a warrior faces. While he is down, the one at his restart stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Quarry<'c> {
    /// His dungeon's id.
    pub dungeon: &'c str,
    /// The stage's number across all dungeons.
    pub stage: u32,
    /// The stage's number within the dungeon, from 0.
    pub offset: u32,
    /// The monster's id.
    pub monster: &'c str,
    /// The id of the monster's element.
    pub element: Option<&'c str>,
    /// How hard his weapon hits it.
    pub affinity_percent: u32,
    /// What its gauge shows.
    pub hp_left: u64,
    /// Its hp when the fight starts.
    pub max_hp: u64,
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// A warrior as of his last settlement.
    pub fn snapshot<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<Snapshot<'c>, Refusal> {
        let warrior = self.state.warrior(content, slot)?;
        let fighter = &warrior.fighter;
        let [atk_buff, loot_buff, gold_buff, xp_buff] = fighter.buffs.0.map(|buff| {
            let ends_at_ms = (fighter.clock_ms + buff.left_ms).min(MAX_AMOUNT);
            buff.running().map(|buff| Buff { amount: buff.amount, ends_at_ms })
        });
        Ok(Snapshot {
            clock_ms: fighter.clock_ms,
            tag: warrior.tag,
            status: fighter.status(self.gates(content, slot)),
            in_operation: warrior.operation.is_under_way(),
            level: fighter.level,
            xp: fighter.xp.whole,
            xp_to_next: content.xp_to_next(fighter.level).unwrap_or(0),
            provisions: (fighter.provisions.carried())
                .map(|(item, meals)| Stack::new(content.rows(&ITEMS).id(item), meals)),
            advances: fighter.advances,
            atk: fighter.atk,
            health: if fighter.is_down() { 0 } else { fighter.max_health - fighter.wounds },
            max_health: fighter.max_health,
            innate_atk_milli: fighter.innate_atk_milli,
            gear: fighter.equipment.view(content),
            modifiers: fighter.modifiers,
            record: fighter.record.into(),
            rises_in_ms: fighter.down_left_ms,
            atk_buff,
            loot_buff,
            gold_buff,
            xp_buff,
            kills: warrior.kills,
            falls: warrior.falls,
            sack_gold: warrior.sack_gold,
            sack_items: self.store().total(Shelf::Sack(slot)),
            quarry: fighter.dungeon.map(|_| Quarry::of(content, fighter)),
            wall: fighter.wall.map(|stage| content.locate(stage)).map(|(dungeon, offset)| Place {
                dungeon: content.rows(&DUNGEONS).id(dungeon),
                offset: offset.into(),
            }),
        })
    }
}

impl<'c> Quarry<'c> {
    fn of(content: &Content<'c>, fighter: &Fighter) -> Self {
        let stage = content.stage_numbers(fighter.stage);
        let bout = Bout::of(content, fighter);
        Self {
            dungeon: content.rows(&DUNGEONS).id(stage.dungeon),
            stage: fighter.stage.into(),
            offset: content.locate(fighter.stage).1.into(),
            monster: content.rows(&MONSTERS).id(stage.monster),
            element: content.element_id(content.monster_element(stage.monster)),
            affinity_percent: bout.affinity_percent,
            hp_left: stage.hp - bout.share(stage.hp, &fighter.effort),
            max_hp: stage.hp,
        }
    }
}
