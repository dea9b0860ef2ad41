//! A warrior's buffs: one of each kind.

use core::ops::Index;

use crate::battle::terms::{add, capped, product, quotient};
use crate::content::Effect;

/// In the order of every list of buffs: a fighter's, a save's and a tally's.
#[derive(Clone, Copy)]
pub(crate) enum BuffKind {
    Atk,
    Loot,
    Gold,
    Xp,
}

impl BuffKind {
    /// For each kind, the food that gives it, and the amount that gives no bonus.
    pub(crate) const ALL: [(Effect, u32); 4] = [
        (Effect::WarriorAtk, 100),
        (Effect::LootBonus, 0),
        (Effect::WarriorGold, 100),
        (Effect::WarriorXp, 100),
    ];

    pub(crate) fn neutral(self) -> u32 {
        Self::ALL.get(self as usize).map_or(0, |&(_, neutral)| neutral)
    }
}

/// A buff's time is what is left of it, so moving the clock cannot move it. At its last instant it
/// has no time left and still has its amount, and after that it is [`Self::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunningBuff {
    pub amount: u32,
    pub left_ms: u64,
}

impl RunningBuff {
    const NONE: Self = Self { amount: 0, left_ms: 0 };

    /// If it covers the next millisecond.
    pub(crate) fn running(self) -> Option<Self> {
        (self.left_ms > 0).then_some(self)
    }

    /// As much of `span_ms` as passes before it ends.
    pub(crate) fn steady_ms(self, span_ms: u64) -> u64 {
        self.running().map_or(span_ms, |buff| buff.left_ms.min(span_ms))
    }

    /// Two bonuses merge into the larger, for the time that is worth them both.
    fn feed(&mut self, amount: u32, duration_ms: u64, neutral: u32) {
        let [running, fed] = [self.amount, amount].map(|it| u64::from(it.saturating_sub(neutral)));
        if self.amount == amount {
            add(&mut self.left_ms, duration_ms);
        } else if self.left_ms > 0 && running > 0 && fed > 0 {
            let worth = product(self.left_ms, running) + product(duration_ms, fed);
            let left_ms = capped(quotient(worth, running.max(fed)));
            *self = Self { amount: self.amount.max(amount), left_ms };
        } else {
            *self = Self { amount, left_ms: duration_ms };
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Buffs(pub [RunningBuff; BuffKind::ALL.len()]);

impl Buffs {
    pub(crate) const NONE: Self = Self([RunningBuff::NONE; _]);

    pub(crate) fn feed(&mut self, effect: Effect, amount: u32, duration_ms: u64) {
        for (buff, (its_effect, neutral)) in self.0.iter_mut().zip(BuffKind::ALL) {
            if its_effect == effect {
                buff.feed(amount, duration_ms, neutral);
            }
        }
    }

    /// The percent of his ATK in the millisecond after so many more.
    #[inline]
    pub(crate) fn atk_percent_after(&self, ms: u64) -> u32 {
        let buff = self[BuffKind::Atk];
        if buff.left_ms > ms { buff.amount } else { BuffKind::Atk.neutral() }
    }

    /// The amount that holds in the next millisecond.
    pub(crate) fn next_amount(&self, kind: BuffKind) -> u32 {
        self[kind].running().map_or(kind.neutral(), |buff| buff.amount)
    }

    /// The amount that holds at this instant.
    pub(crate) fn present_amount(&self, kind: BuffKind) -> u32 {
        if self[kind] == RunningBuff::NONE { kind.neutral() } else { self[kind].amount }
    }

    /// As much of `span_ms` as passes before any ends.
    pub(crate) fn steady_ms(&self, span_ms: u64) -> u64 {
        self.0.iter().fold(span_ms, |span_ms, buff| buff.steady_ms(span_ms))
    }

    pub(crate) fn age(&mut self, ms: u64) {
        for buff in &mut self.0 {
            match buff.left_ms.checked_sub(ms) {
                Some(left_ms) => buff.left_ms = left_ms,
                None => *buff = RunningBuff::NONE,
            }
        }
    }
}

impl Index<BuffKind> for Buffs {
    type Output = RunningBuff;

    fn index(&self, kind: BuffKind) -> &RunningBuff {
        self.0.get(kind as usize).unwrap_or(&RunningBuff::NONE)
    }
}
