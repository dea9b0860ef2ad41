//! The part of a warrior that a fight reads and changes: small enough to copy for a forecast.

use super::amount::{Exact, add, capped, percent_of, product, quotient};
use super::bout::Effort;
use super::food::Provisions;
use super::{Gear, Modifiers};
use crate::Content;

/// [`Gear`], with its element as a row of the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Equipment {
    pub atk_milli: u64,
    pub element: Option<u8>,
    pub recovery_percent: u8,
}

impl Equipment {
    pub(crate) const NONE: Self = Self { atk_milli: 0, element: None, recovery_percent: 0 };

    pub(crate) fn view<'c>(&self, content: &Content<'c>) -> Gear<'c> {
        let element = content.element_id(self.element.map(usize::from));
        Gear::new(self.atk_milli, element, self.recovery_percent.into())
    }
}

/// A buff's time is what is left of it, so moving the clock cannot move it. An expired buff is
/// [`Self::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunningBuff {
    pub amount: u32,
    pub left_ms: u64,
}

impl RunningBuff {
    pub(crate) const NONE: Self = Self { amount: 0, left_ms: 0 };

    /// Two bonuses merge into the larger, for the time that is worth them both. `neutral` is the
    /// amount that gives no bonus.
    pub(super) fn feed(&mut self, amount: u32, duration_ms: u64, neutral: u32) {
        let [running, fed] = [self.amount, amount].map(|it| u64::from(it.saturating_sub(neutral)));
        if self.amount == amount {
            add(&mut self.left_ms, duration_ms);
        } else if running > 0 && fed > 0 {
            let worth = product(self.left_ms, running) + product(duration_ms, fed);
            let left_ms = capped(quotient(worth, running.max(fed)));
            *self = Self { amount: self.amount.max(amount), left_ms };
        } else {
            *self = Self { amount, left_ms: duration_ms };
        }
        self.age(0);
    }

    fn age(&mut self, ms: u64) {
        self.left_ms = self.left_ms.saturating_sub(ms);
        if self.left_ms == 0 {
            self.amount = 0;
        }
    }

    pub(super) fn running(self) -> Option<Self> {
        (self.left_ms > 0).then_some(self)
    }
}

/// A level, and the XP towards the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Attainment {
    pub level: u32,
    pub xp: Exact,
}

impl Attainment {
    pub(crate) const NONE: Self = Self { level: 0, xp: Exact::ZERO };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub clock_ms: u64,

    pub level: u32,
    pub xp: Exact,
    /// What he had reached before content that cannot hold it. It is out of play.
    pub kept: Attainment,
    pub innate_atk_milli: u64,
    pub equipment: Equipment,
    pub modifiers: Modifiers,
    pub provisions: Provisions,
    /// These three follow from those above, by [`Self::refit`].
    pub atk: u64,
    pub bare_health: u64,
    pub max_health: u64,

    pub record: u16,
    /// He had conquered the dungeon that his record stands in, before it grew.
    pub record_outgrown: bool,
    /// The standing order to move on.
    pub advances: bool,
    pub dungeon: Option<u16>,
    /// He reaches his dungeon. Only a load can take that away, so a poll need not work it out.
    pub has_reached: bool,
    /// In a side dungeon, the stages that he has cleared there; otherwise 0. Each settlement copies
    /// it to the store.
    pub side_cleared: u8,
    /// While he is down, where he will restart. 0 without a dungeon.
    pub stage: u16,
    pub effort: Effort,
    /// Always below `max_health`, and below a meal while he has one; 0 while he is down, since he
    /// rises whole.
    pub wounds: u64,
    pub down_left_ms: u64,
    /// Under `carry_gold`, the ten-thousandths that wait for his next kill.
    pub gold_parts: u16,

    pub atk_buff: RunningBuff,
    pub loot_buff: RunningBuff,
}

impl Fighter {
    pub(crate) const EMPTY: Self = Self {
        clock_ms: 0,
        level: 0,
        xp: Exact::ZERO,
        kept: Attainment::NONE,
        innate_atk_milli: 0,
        equipment: Equipment::NONE,
        modifiers: Modifiers::all(0),
        provisions: Provisions::NONE,
        atk: 0,
        bare_health: 0,
        max_health: 0,
        record: 0,
        record_outgrown: false,
        advances: false,
        dungeon: None,
        has_reached: false,
        side_cleared: 0,
        stage: 0,
        effort: Effort::NONE,
        wounds: 0,
        down_left_ms: 0,
        gold_parts: 0,
        atk_buff: RunningBuff::NONE,
        loot_buff: RunningBuff::NONE,
    };

    /// Works out ATK and max health again, and leaves a standing warrior at least 1 health.
    pub(crate) fn refit(&mut self, content: &Content<'_>) {
        self.refit_from(content, content.bare_health(self.level));
    }

    pub(super) fn refit_from(&mut self, content: &Content<'_>, bare_health: u64) {
        let own_atk = (self.equipment.atk_milli + self.innate_atk_milli) / 1000;
        let atk = content.bare_atk(self.level) + own_atk;
        self.atk = percent_of(atk, self.modifiers.atk_percent.into()).max(1);
        self.bare_health = bare_health;
        self.max_health = percent_of(bare_health, self.modifiers.health_percent.into()).max(1);
        self.wounds = self.wounds.min(self.max_health - 1);
        self.eat_what_is_due();
    }

    pub(crate) fn is_down(&self) -> bool {
        self.down_left_ms > 0
    }

    /// How long a fall keeps him down, with the charm that he wears.
    pub(super) fn recovery_ms(&self, content: &Content<'_>) -> u64 {
        content.rules().recovery_ms * u64::from(100 - self.equipment.recovery_percent) / 100
    }

    pub(crate) fn start_stage(&mut self, stage: u16) {
        (self.stage, self.effort) = (stage, Effort::NONE);
    }

    pub(crate) fn recall(&mut self) {
        (self.dungeon, self.has_reached, self.side_cleared) = (None, false, 0);
        self.start_stage(0);
    }

    /// As much of `span_ms` as passes before a buff ends.
    pub(super) fn steady_ms(&self, span_ms: u64) -> u64 {
        let until_end = |buff: RunningBuff| buff.running().map_or(span_ms, |buff| buff.left_ms);
        span_ms.min(until_end(self.atk_buff)).min(until_end(self.loot_buff))
    }

    pub(super) fn age_buffs(&mut self, ms: u64) {
        self.atk_buff.age(ms);
        self.loot_buff.age(ms);
    }

    /// Moves his clock on, and his buffs and rising with it.
    pub(super) fn wait(&mut self, ms: u64) {
        self.clock_ms += ms;
        self.down_left_ms = self.down_left_ms.saturating_sub(ms);
        self.age_buffs(ms);
    }
}
