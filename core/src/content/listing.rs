//! Content as hosts read it: listed in order, or looked up by id.

use super::Content;
use super::by_row::by_row;
use super::rows::Row;
use super::schema::{DUNGEONS, ELEMENTS, FOODS, ITEMS, MONSTERS, at};
use crate::limits::{MAX_AMOUNT, MAX_LOOT_BONUS, MAX_POOL, MAX_RATE_PERCENT};
use crate::{Coded, coded_enum};

coded_enum! {
    /// What a food does.
    pub enum Effect {
        Heal = 1, "heal", "Restores `amount` percent of max health, and stands a fallen warrior up.";
        WarriorAtk = 2, "warrior_atk", "Attacks at `amount` percent of normal while it lasts.";
        LootBonus = 3, "loot_bonus", "Adds `amount` drops to each kill while it lasts.";
        WarriorGold = 4, "warrior_gold", "Kills pay `amount` percent of their gold while it lasts.";
        WarriorXp = 5, "warrior_xp", "Kills give `amount` percent of their XP while it lasts.";
    }
}

impl Effect {
    pub(super) fn of(food: Row<'_>) -> Option<Self> {
        Self::ALL.get(usize::try_from(food.number(at::FOOD_EFFECT)).ok()?).copied()
    }

    /// The least and the greatest `amount` of such a food.
    pub(crate) fn bounds(self) -> (u64, u64) {
        match self {
            Self::Heal => (0, MAX_AMOUNT),
            Self::WarriorAtk | Self::WarriorGold | Self::WarriorXp => (1, MAX_RATE_PERCENT.into()),
            Self::LootBonus => (0, MAX_LOOT_BONUS.into()),
        }
    }
}

/// What feeding an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Food {
    /// Its kind.
    pub effect: Effect,
    /// A percent, or a number of drops.
    pub amount: u64,
    /// How long a buff lasts.
    pub duration_ms: u64,
}

/// Something that can lie in a sack or the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Item<'c> {
    /// Its stable id.
    pub id: &'c str,
    /// The designer's name for it.
    pub name: &'c str,
    /// What feeding it does, if it is a food.
    pub food: Option<Food>,
}

/// A kind of monster.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Monster<'c> {
    /// Its stable id.
    pub id: &'c str,
    /// The designer's name for it.
    pub name: &'c str,
    /// Its element's id.
    pub element: Option<&'c str>,
    loot: heapless::Vec<&'c str, MAX_POOL>,
}

impl<'c> Monster<'c> {
    /// The ids in its pool. Each draw gives one entry, all equally likely. It is empty if the monster
    /// has a [drop table](Content::drops), or drops nothing.
    pub fn loot(&self) -> &[&'c str] {
        &self.loot
    }
}

/// A dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Dungeon<'c> {
    /// Its stable id.
    pub id: &'c str,
    /// The designer's name for it.
    pub name: &'c str,
    /// The level that lets a warrior in without a waiver.
    pub gate_level: u32,
    /// The number of its first stage. In the main line, that is also the record that lets a
    /// warrior in.
    pub first_stage: u32,
    /// How many stages it has.
    pub stage_count: u32,
    /// Whether it is outside the main line.
    pub side: bool,
    /// The id of the dungeon that a warrior must have conquered to enter this side dungeon.
    pub after: Option<&'c str>,
}

/// One fight of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Stage<'c> {
    /// Its number, from 0 across all dungeons.
    pub number: u32,
    /// Its dungeon's id.
    pub dungeon: &'c str,
    /// Its monster's id.
    pub monster: &'c str,
    /// The monster's hp here.
    pub hp: u64,
    /// The monster's ATK here.
    pub atk: u64,
    /// What a kill pays.
    pub gold: u64,
    /// The XP of a kill.
    pub xp: u64,
    /// The least time that a kill takes once this is old ground.
    pub farm_ms: u64,
}

impl<'c> Content<'c> {
    /// Every item, in table order.
    pub fn items(&self) -> impl ExactSizeIterator<Item = Item<'c>> + Clone {
        by_row(self.rows(&ITEMS).len(), |row| self.item_at(row))
    }

    /// The item with this id.
    pub fn item(&self, id: &str) -> Option<Item<'c>> {
        self.rows(&ITEMS).find(id).map(|row| self.item_at(row))
    }

    /// For the C ABI, which sums lines in place: where [`Self::items`] has the item with this id.
    #[doc(hidden)]
    pub fn item_index(&self, id: &str) -> Option<usize> {
        self.rows(&ITEMS).find(id)
    }

    /// Every monster, in table order.
    pub fn monsters(&self) -> impl ExactSizeIterator<Item = Monster<'c>> + Clone {
        by_row(self.rows(&MONSTERS).len(), |row| self.monster_at(row))
    }

    /// The monster with this id.
    pub fn monster(&self, id: &str) -> Option<Monster<'c>> {
        self.rows(&MONSTERS).find(id).map(|row| self.monster_at(row))
    }

    /// Every dungeon: the main ones in order of play, then the side ones.
    pub fn dungeons(&self) -> impl ExactSizeIterator<Item = Dungeon<'c>> + Clone {
        by_row(self.rows(&DUNGEONS).len(), |row| self.dungeon_at(row))
    }

    /// The dungeon with this id.
    pub fn dungeon(&self, id: &str) -> Option<Dungeon<'c>> {
        self.rows(&DUNGEONS).find(id).map(|row| self.dungeon_at(row))
    }

    /// The `count` dungeons that one settlement conquered, in order, given the id of the `last`: a
    /// tally's `conquests` and its report's `conquered`.
    pub fn conquests(&self, last: &str, count: u32) -> impl Iterator<Item = Dungeon<'c>> + Clone {
        // Only the standing order conquers more than one, and it follows the main line.
        let end = self.rows(&DUNGEONS).find(last).map_or(0, |row| row + 1);
        let count = if end > self.main_dungeons() { count.min(1) } else { count };
        (end.saturating_sub(count as usize)..end).map(|row| self.dungeon_at(row))
    }

    /// Every stage, in the order of the dungeons.
    pub fn stages(&self) -> impl ExactSizeIterator<Item = Stage<'c>> + Clone {
        by_row(self.stage_count().into(), |number| self.stage_at(number as u16))
    }

    /// The stages of the main line. A warrior's record is how many of these he has cleared.
    pub fn main_stages(&self) -> impl ExactSizeIterator<Item = Stage<'c>> + Clone {
        self.stages().take(self.main_stage_count().into())
    }

    /// The stage with this number.
    pub fn stage(&self, number: u32) -> Option<Stage<'c>> {
        (number < self.stage_count().into()).then(|| self.stage_at(number as u16))
    }

    /// Every element's id.
    pub fn elements(&self) -> impl ExactSizeIterator<Item = &'c str> + Clone + use<'c> {
        self.rows(&ELEMENTS).iter().map(|row| row.text(at::ID))
    }

    /// How hard a weapon of one element hits a monster of another, in percent: 100 where the table
    /// is silent, and `None` if either element is unknown.
    pub fn affinity_percent(&self, attacker: &str, defender: &str) -> Option<u32> {
        let elements = self.rows(&ELEMENTS);
        Some(self.affinity_of(elements.find(attacker)?, elements.find(defender)?))
    }

    pub(crate) fn food(&self, item: usize) -> Option<Food> {
        let row = self.rows(&FOODS).about(&[item])?;
        Some(Food {
            effect: Effect::of(row)?,
            amount: row.number(at::FOOD_AMOUNT),
            duration_ms: row.number(at::FOOD_DURATION),
        })
    }

    pub(crate) fn element_id(&self, element: Option<usize>) -> Option<&'c str> {
        element.map(|row| self.rows(&ELEMENTS).id(row))
    }

    fn item_at(&self, item: usize) -> Item<'c> {
        let row = self.rows(&ITEMS).row(item);
        Item { id: row.text(at::ID), name: row.text(at::NAME), food: self.food(item) }
    }

    fn monster_at(&self, monster: usize) -> Monster<'c> {
        let row = self.rows(&MONSTERS).row(monster);
        let mut loot = heapless::Vec::new();
        for item in row.references(at::MONSTER_LOOT) {
            // A cell holds no more references than the list has room for.
            let _ = loot.push(self.rows(&ITEMS).id(item));
        }
        let element = self.element_id(self.monster_element(monster));
        Monster { id: row.text(at::ID), name: row.text(at::NAME), element, loot }
    }

    fn dungeon_at(&self, dungeon: usize) -> Dungeon<'c> {
        let (row, stages) = (self.rows(&DUNGEONS).row(dungeon), self.stage_range(dungeon));
        Dungeon {
            id: row.text(at::ID),
            name: row.text(at::NAME),
            gate_level: self.gate_level(dungeon),
            first_stage: stages.start.into(),
            stage_count: stages.len() as u32,
            side: self.is_side(dungeon),
            after: row.reference(at::DUNGEON_AFTER).map(|after| self.rows(&DUNGEONS).id(after)),
        }
    }

    fn stage_at(&self, number: u16) -> Stage<'c> {
        let stage = self.stage_numbers(number);
        Stage {
            number: number.into(),
            dungeon: self.rows(&DUNGEONS).id(stage.dungeon),
            monster: self.rows(&MONSTERS).id(stage.monster),
            hp: stage.hp,
            atk: stage.atk,
            gold: stage.gold,
            xp: stage.xp,
            farm_ms: self.farm_ms(stage.hp, self.gate_atk(stage.dungeon)),
        }
    }
}
