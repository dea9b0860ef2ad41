//! Levels, provisions and events.

use sortie_core::battle::Tally;

use super::{CEILING, Model, Warrior, Whole};
use crate::tables::Event;

/// A whole count, which stops at the ceiling, and ten-thousandths.
#[derive(Clone, Copy, Default)]
pub struct Carried {
    pub whole: u64,
    pub remainder: u64,
}

impl Carried {
    /// Says how many wholes that came to, whether or not they fitted.
    pub(super) fn add(&mut self, ten_thousandths: u128) -> u64 {
        let sum = u128::from(self.remainder) + ten_thousandths;
        let wholes = (sum / 10_000).min(CEILING.into()) as u64;
        (self.whole, self.remainder) = (CEILING.min(self.whole + wholes), (sum % 10_000) as u64);
        wholes
    }
}

/// What an event does to a kill.
#[derive(Clone, Copy)]
pub(super) struct Percents {
    pub gold: u64,
    pub xp: u64,
    pub drops: u64,
}

impl Model {
    pub(super) fn event_percents(&self, kill_at_ms: u64) -> Percents {
        let covers = |it: &Event, at_ms| it.start_ms < at_ms && at_ms <= it.end_ms;
        let counts = |it: &Event| self.skipping_from.is_none_or(|now| covers(it, now + 1));
        let event = self.tables.events.iter().find(|it| covers(it, kill_at_ms) && counts(it));
        event.map_or(Percents { gold: 100, xp: 100, drops: 100 }, |it| Percents {
            gold: it.gold_percent,
            xp: it.xp_percent,
            drops: it.drops_percent,
        })
    }

    /// `None` at the top level, and without a table.
    pub fn xp_to_next(&self, warrior: &Warrior) -> Option<u64> {
        let (levels, level) = (&self.tables.levels, warrior.level as usize);
        (level < levels.len()).then(|| levels[level - 1].xp_to_next)
    }

    pub(super) fn gain_xp(&self, warrior: &mut Warrior, ten_thousandths: u128, tally: &mut Tally) {
        if self.xp_to_next(warrior).is_none() {
            return;
        }
        tally.xp = CEILING.min(tally.xp + warrior.xp.add(ten_thousandths));
        while let Some(due) = self.xp_to_next(warrior).filter(|&due| warrior.xp.whole >= due) {
            warrior.xp.whole -= due;
            warrior.level += 1;
            tally.levels += 1;
            self.work_out_stats(warrior);
        }
        if self.xp_to_next(warrior).is_none() {
            warrior.xp = Carried::default();
        }
    }
}

impl Warrior {
    /// What one of his meals heals.
    fn meal(&self) -> Whole {
        (&self.max_health * self.provisions.heal_percent.min(100) / 100).max(1.into())
    }

    /// What all of them heal.
    pub(super) fn food(&self) -> Whole {
        self.meal() * self.provisions.meals
    }

    /// Adds wounds, and eats as soon as nothing would be wasted.
    pub(super) fn suffer(&mut self, more: &Whole, tally: &mut Tally) {
        self.wounds += more;
        if self.provisions.meals > 0 {
            let meal = self.meal();
            let meals = (&self.wounds / &meal).at_most(self.provisions.meals);
            self.wounds -= &(meal * meals);
            self.provisions.meals -= meals;
            tally.meals += meals as u32;
        }
    }
}
