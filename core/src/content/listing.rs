//! Items, monsters and elements as hosts read them: listed in order, or looked up by id.

use super::Content;
use super::by_row::by_row;
use super::rows::Row;
use super::schema::{ELEMENTS, FOODS, ITEMS, MONSTERS, at};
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
}
