//! Wounds and what heals them: a food that a host feeds, and the provisions that a warrior eats.

use crate::amount::{Amount, Rounding, scaled};
use crate::battle::state::{Fighter, Provisions};
use crate::battle::terms::{Refusal, product, quotient};
use crate::content::{Effect, Food};
use crate::require::require;

impl Fighter {
    pub(crate) fn feed(&mut self, food: Food) -> Result<(), Refusal> {
        match food.effect {
            Effect::Heal => {
                let missing = if self.is_down() { self.full_health } else { self.wounds };
                require(missing > 0, Refusal::AlreadyHealthy)?;
                self.wounds = missing.saturating_sub(self.healed_by(food.amount));
                self.down_left_ms = 0;
                self.eat_what_is_due();
            }
            buff => self.buffs.feed(buff, food.amount as u32, food.duration_ms),
        }
        Ok(())
    }

    /// Adds wounds, and he eats a meal for as long as none of it would be wasted. What is left is
    /// `full_health` if it fells him, which it cannot while he has a meal.
    #[inline]
    pub(super) fn wound(&mut self, more: u128) {
        let mut wounds = u128::from(self.wounds) + more;
        if self.provisions.meals > 0
            && let meal = self.meal()
            && wounds >= meal.into()
        {
            let eaten = quotient(wounds, meal).min(self.provisions.meals.into()) as u32;
            wounds -= product(meal, eaten.into());
            self.provisions.meals -= eaten;
            if self.provisions.meals == 0 {
                self.provisions = Provisions::NONE;
            }
        }
        self.wounds = wounds.min(self.full_health.into()) as u64;
    }

    pub(crate) fn eat_what_is_due(&mut self) {
        self.wound(0);
    }

    /// The wounds that would take his last meal or, without one, fell him. Short of that, a fight
    /// goes the same way whatever he eats.
    #[inline]
    pub(super) fn endurance(&self) -> u128 {
        let whole = match self.provisions.meals {
            0 => self.full_health.into(),
            meals => product(self.meal(), meals.into()),
        };
        whole - u128::from(self.wounds)
    }

    /// The wounds that would fell him, after all his meals.
    pub(super) fn stamina(&self) -> u128 {
        u128::from(self.full_health - self.wounds)
            + product(self.meal(), self.provisions.meals.into())
    }

    #[inline]
    pub(super) fn meal(&self) -> u64 {
        self.healed_by(self.provisions.heal_percent.into())
    }

    #[inline]
    fn healed_by(&self, percent: u64) -> u64 {
        let healed =
            scaled(self.full_health.into(), (&[percent.min(100)], 0), &[100], Rounding::Down);
        (healed as u64).max(1)
    }

    pub(super) fn is_felled(&self) -> bool {
        self.wounds == self.full_health
    }

    /// 0 while he is down.
    pub(crate) fn health(&self) -> Amount {
        self.wounds_as_amount(if self.is_down() { 0 } else { self.full_health - self.wounds })
    }

    pub(crate) fn wounds_as_amount(&self, wounds: u64) -> Amount {
        Amount::rounded(wounds.into(), self.wound_unit, Rounding::Down)
    }
}
