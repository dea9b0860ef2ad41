//! Wounds and what heals them: a food that a host feeds, and the provisions that a warrior eats.

use super::Refusal;
use super::amount::{percent_of, product, quotient};
use super::fighter::Fighter;
use super::store::{Shelf, Store, StoreMut};
use crate::Content;
use crate::content::{Effect, Food};
use crate::limits::MAX_AMOUNT;
use crate::require::require;

/// Meals of one `heal` food. With none left it is [`Self::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Provisions {
    pub meals: u32,
    pub item: u16,
    /// The food's amount, of which more than 100 heals no more.
    heal_percent: u8,
}

impl Provisions {
    pub(crate) const NONE: Self = Self { meals: 0, item: 0, heal_percent: 0 };

    /// `None` if the item is no `heal` food.
    pub(crate) fn of(content: &Content<'_>, item: usize, meals: u32) -> Option<Self> {
        let food = content.food(item).filter(|food| food.effect == Effect::Heal)?;
        let (item, heal_percent) = (item as u16, food.amount.min(100) as u8);
        Some(if meals > 0 { Self { meals, item, heal_percent } } else { Self::NONE })
    }

    /// The item's row and the meals, if there are any.
    pub(crate) fn carried(self) -> Option<(usize, u64)> {
        (self.meals > 0).then_some((self.item.into(), self.meals.into()))
    }
}

impl Store<'_> {
    /// How many of these meals the bag has no room for.
    pub(super) fn overflow(self, provisions: Provisions) -> u32 {
        let room = MAX_AMOUNT.saturating_sub(self.get(Shelf::Bag, provisions.item.into()));
        u64::from(provisions.meals).saturating_sub(room) as u32
    }
}

impl StoreMut<'_> {
    /// Trades what a warrior has `carried` for what is `wanted` from the bag, and says what he then
    /// has. Meals that the bag has no room for stay with him, unless another food needs their place.
    pub(super) fn exchange(
        &mut self,
        carried: Provisions,
        wanted: Provisions,
    ) -> Result<Provisions, Refusal> {
        let kept = if carried.item == wanted.item { carried.meals.min(wanted.meals) } else { 0 };
        let taken = u64::from(wanted.meals - kept);
        require(self.read().get(Shelf::Bag, wanted.item.into()) >= taken, Refusal::NotInBag)?;
        let returned = Provisions { meals: carried.meals - kept, ..carried };
        let overflow = self.read().overflow(returned);
        require(overflow == 0 || taken == 0, Refusal::BagFull)?;
        self.add(Shelf::Bag, returned.item.into(), returned.meals.into());
        self.take(Shelf::Bag, wanted.item.into(), taken);
        Ok(if overflow > 0 { Provisions { meals: kept + overflow, ..carried } } else { wanted })
    }
}

impl Fighter {
    pub(crate) fn feed(&mut self, food: Food) -> Result<(), Refusal> {
        match food.effect {
            Effect::WarriorAtk => self.atk_buff.feed(food.amount as u32, food.duration_ms, 100),
            Effect::LootBonus => self.loot_buff.feed(food.amount as u32, food.duration_ms, 0),
            Effect::Heal => {
                let missing = if self.is_down() { self.max_health } else { self.wounds };
                require(missing > 0, Refusal::AlreadyHealthy)?;
                self.wounds = missing.saturating_sub(self.healed_by(food.amount));
                self.down_left_ms = 0;
                self.eat_what_is_due();
            }
        }
        Ok(())
    }

    /// Adds wounds, and he eats a meal for as long as none of it would be wasted. What is left is
    /// `max_health` if it fells him, which it cannot while he has a meal.
    #[inline]
    pub(super) fn wound(&mut self, more: u128) {
        let mut wounds = u128::from(self.wounds) + more;
        let meal = self.meal();
        if self.provisions.meals > 0 && wounds >= meal.into() {
            let eaten = quotient(wounds, meal).min(self.provisions.meals.into()) as u32;
            wounds -= product(meal, eaten.into());
            self.provisions.meals -= eaten;
            if self.provisions.meals == 0 {
                self.provisions = Provisions::NONE;
            }
        }
        self.wounds = wounds.min(self.max_health.into()) as u64;
    }

    pub(crate) fn eat_what_is_due(&mut self) {
        self.wound(0);
    }

    /// The wounds that would take his last meal or, without one, fell him. Short of that, a fight
    /// goes the same way whatever he eats.
    #[inline]
    pub(super) fn endurance(&self) -> u128 {
        let whole = match self.provisions.meals {
            0 => self.max_health.into(),
            meals => product(self.meal(), meals.into()),
        };
        whole - u128::from(self.wounds)
    }

    fn meal(&self) -> u64 {
        self.healed_by(self.provisions.heal_percent.into())
    }

    fn healed_by(&self, percent: u64) -> u64 {
        percent_of(self.max_health, percent).max(1)
    }
}
