//! A warrior as a view draws him. Reading changes nothing.

use super::room::Kingdom;
use crate::Content;
use crate::amount::{Amount, Decimal};
use crate::battle::fight::{Gates, WarriorStatus};
use crate::battle::state::{Bout, Fighter, Room, Shelf};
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
    pub atk: Amount,
    /// His health: 0 while he is down.
    pub health: Amount,
    /// His max health.
    pub max_health: Amount,
    /// ATK of his own, in thousandths.
    pub innate_atk_milli: u64,
    /// What he wears.
    pub gear: Gear<'c>,
    /// His modifiers.
    pub modifiers: Modifiers,
    /// How many main stages he has cleared, through all their floors, since his last prestige.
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
    /// The gold in his sack, which with the rule `own_purse` is his purse.
    pub sack_gold: Amount,
    /// How many items are in his sack.
    pub sack_items: u64,
    /// What he faces; `None` without a dungeon.
    pub quarry: Option<Quarry<'c>>,
    /// The stage that he cannot win, and farms short of.
    pub wall: Option<Place<'c>>,
    /// His lifetime time-outs.
    pub timeouts: u64,
    /// The renown that he may spend.
    pub renown: Amount,
    /// The renown that a prestige would add to that.
    pub unclaimed_renown: Amount,
    /// His best record ever.
    pub best_record: u32,
    /// How often he has made a prestige.
    pub prestiges: u64,
    /// Whether his standing order to buy covers every upgrade that costs gold.
    pub buys_all: bool,
    /// The percent of his hits that are critical. His ATK already has their mean.
    pub crit_chance: Decimal,
    /// The percent of a plain hit that a critical one deals beyond double.
    pub crit_damage: Decimal,
    /// How much of one gap he fights.
    pub offline_cap_ms: u64,
}

/// Where a stage is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Place<'c> {
    /// Its dungeon's id.
    pub dungeon: &'c str,
    /// Its floor, from 1.
    pub floor: u32,
    /// Its number on that floor, from 0.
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
    /// The number of the stage's row, across all dungeons.
    pub stage: u32,
    /// The stage's number on its floor, from 0.
    pub offset: u32,
    /// The monster's id.
    pub monster: &'c str,
    /// The id of the monster's element.
    pub element: Option<&'c str>,
    /// How hard his weapon hits it.
    pub affinity_percent: u32,
    /// What its gauge shows.
    pub hp_left: Amount,
    /// Its hp when the fight starts.
    pub max_hp: Amount,
    /// Its ATK.
    pub atk: Amount,
    /// Its gold, before anything scales that.
    pub gold: Amount,
    /// His floor, from 1.
    pub floor: u32,
    /// How many stages that floor has.
    pub floor_length: u32,
    /// The highest floor that he may go to in this dungeon.
    pub top_floor: u32,
    /// How long he has yet to wait before the fight begins.
    pub pause_left_ms: u64,
    /// The stage's time limit; 0 for none.
    pub limit_ms: u64,
    /// How much of that is left.
    pub limit_left_ms: u64,
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// A warrior as of his last settlement.
    pub fn snapshot<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<Snapshot<'c>, Refusal> {
        let warrior = self.state.warrior(content, slot)?;
        let (fighter, gates) = (&warrior.fighter, self.gates(content, slot));
        let record = content.number_of(fighter.record);
        let [atk_buff, loot_buff, gold_buff, xp_buff] = fighter.buffs.0.map(|buff| {
            let ends_at_ms = (fighter.clock_ms + buff.left_ms).min(MAX_AMOUNT);
            buff.running().map(|buff| Buff { amount: buff.amount, ends_at_ms })
        });
        Ok(Snapshot {
            clock_ms: fighter.clock_ms,
            tag: warrior.tag,
            status: fighter.status(gates),
            in_operation: warrior.operation.is_under_way(),
            level: fighter.level,
            xp: fighter.xp.whole,
            xp_to_next: content.xp_to_next(fighter.level).unwrap_or(0),
            provisions: (fighter.provisions.carried())
                .map(|(item, meals)| Stack::new(content.rows(&ITEMS).id(item), meals)),
            advances: fighter.advances,
            atk: fighter.atk,
            health: fighter.health(),
            max_health: fighter.max_health,
            innate_atk_milli: fighter.innate_atk_milli,
            gear: fighter.equipment.view(content),
            modifiers: fighter.modifiers,
            record,
            rises_in_ms: fighter.down_left_ms,
            atk_buff,
            loot_buff,
            gold_buff,
            xp_buff,
            kills: warrior.kills,
            falls: warrior.falls,
            sack_gold: fighter.purse.amount(),
            sack_items: self.store().total(Shelf::Sack(slot)),
            quarry: fighter.has_dungeon.then(|| Quarry::of(content, gates, fighter)),
            wall: fighter.wall.map(|wall| Place {
                dungeon: content.rows(&DUNGEONS).id(wall.dungeon()),
                floor: wall.floor(),
                offset: wall.offset().into(),
            }),
            timeouts: fighter.timeouts,
            renown: fighter.renown.amount(),
            unclaimed_renown: fighter.unclaimed_renown.amount(),
            best_record: record.max(fighter.earlier_record),
            prestiges: fighter.prestiges,
            buys_all: fighter.buys_all,
            crit_chance: fighter.boons.crit_chance(),
            crit_damage: fighter.boons.crit_damage(),
            offline_cap_ms: fighter.offline_cap_ms,
        })
    }
}

impl<'c> Quarry<'c> {
    fn of(content: &Content<'c>, gates: Gates<'_>, fighter: &Fighter) -> Self {
        let (stage, numbers, bout) = (fighter.stage, &fighter.quarry, Bout::of(content, fighter));
        Self {
            dungeon: content.rows(&DUNGEONS).id(stage.dungeon()),
            stage: numbers.row.into(),
            offset: stage.offset().into(),
            monster: content.rows(&MONSTERS).id(numbers.monster.into()),
            element: content.element_id(content.monster_element(numbers.monster.into())),
            affinity_percent: bout.affinity_percent,
            hp_left: bout.hp_left(&fighter.effort),
            max_hp: numbers.hp,
            atk: numbers.atk,
            gold: numbers.gold,
            floor: stage.floor(),
            floor_length: numbers.floor_length.into(),
            top_floor: fighter.top_floor(gates, stage.dungeon()),
            pause_left_ms: numbers.pause_ms - fighter.effort.paused_ms,
            limit_ms: numbers.limit_ms,
            limit_left_ms: numbers.limit_ms.saturating_sub(fighter.effort.fought_ms),
        }
    }
}
