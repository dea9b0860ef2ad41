//! The arithmetic of one stage: how work becomes a kill, and how the monster hits back.
//!
//! The rules are written a millisecond at a time. While ATK is steady every quantity is linear in
//! time, so the instant of the next event is a division.

use super::admission::Ground;
use crate::battle::state::{BuffKind, Effort, Fighter};
use crate::battle::terms::{add, product, quotient};
use crate::content::stages::WORK_PER_HP_MS;
use crate::{Amount, Content};

/// One warrior against the monster of his stage, whose row is read here alone.
pub(crate) struct Bout {
    /// The work that kills.
    full: u64,
    /// On old ground, the `spent` that a kill must wait for. 0 on new ground.
    farm: u64,
    pub affinity_percent: u32,
    pub gold: u64,
    pub xp: u64,
    retaliation: Retaliation,
    work_per_ms: u128,
    spent_per_ms: u64,
}

enum Retaliation {
    /// The whole fight deals these wounds, however long it takes.
    ByShare(u64),
    /// The monster deals `wounds` in every `period_ms` that it stands.
    ByClock { wounds: u64, period_ms: u64 },
}

/// What some time, some surplus or a tap would come to.
pub(super) struct Blow {
    pub effort: Effort,
    pub wounds: u128,
    /// If it kills, the work beyond `full`, of which old ground leaves none.
    pub surplus: Option<u128>,
}

impl Bout {
    /// The one that he is in.
    pub(crate) fn of(content: &Content<'_>, fighter: &Fighter) -> Self {
        let dungeon = content.stage_numbers(fighter.stage).dungeon;
        Self::new(content, &Ground::of(content, dungeon), fighter)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn new(content: &Content<'_>, ground: &Ground, fighter: &Fighter) -> Self {
        let (rules, stage) = (content.rules(), content.stage_numbers(fighter.stage));
        let affinity = |weapon: u8| {
            Some(content.affinity_of(weapon.into(), content.monster_element(stage.monster)?))
        };
        let affinity_percent = fighter.equipment.element.and_then(affinity).unwrap_or(100);
        let buff_percent = fighter.buffs.next_amount(BuffKind::Atk);
        let is_old_ground = fighter.stage < fighter.frontier(ground);
        let atk_hundredths = stage.atk * u64::from(fighter.modifiers.damage_percent);
        Self {
            full: stage.hp * rules.hit_ms * WORK_PER_HP_MS,
            farm: if is_old_ground { content.farm_ms(stage.hp, ground.gate_atk) * 100 } else { 0 },
            affinity_percent,
            gold: stage.gold,
            xp: stage.xp,
            retaliation: match rules.retaliation_ms {
                0 => Retaliation::ByShare(atk_hundredths * rules.retaliation_hits / 100),
                ms => Retaliation::ByClock { wounds: atk_hundredths, period_ms: 100 * ms },
            },
            work_per_ms: product(fighter.atk, (affinity_percent * buff_percent).into()),
            spent_per_ms: fighter.modifiers.farm_speed_percent.into(),
        }
    }

    /// The part of `whole` that the fight's progress so far stands for.
    #[inline]
    pub(crate) fn share(&self, whole: u64, effort: &Effort) -> u64 {
        let is_pace_behind = product(effort.spent, self.full) < product(effort.work, self.farm);
        let (part, of) =
            if is_pace_behind { (effort.spent, self.farm) } else { (effort.work, self.full) };
        if part >= of { whole } else { quotient(product(whole, part), of) as u64 }
    }

    /// What the whole fight would deal him.
    pub(super) fn whole_wounds(&self) -> u128 {
        let fought_ms = self.work_ms(&Effort::NONE, self.full);
        self.charge(&Effort { work: self.full, spent: self.farm, fought_ms })
    }

    /// The wounds that the stage has charged so far.
    #[inline]
    fn charge(&self, effort: &Effort) -> u128 {
        match self.retaliation {
            Retaliation::ByShare(_) if effort.work == 0 => 0,
            Retaliation::ByShare(whole) => self.share(whole, effort).into(),
            Retaliation::ByClock { wounds, period_ms } => {
                quotient(product(wounds, effort.fought_ms), period_ms)
            }
        }
    }

    /// Fights until the kill, until the wounds reach `endurance`, or for `limit_ms`, whichever comes
    /// first. Says how long that was.
    #[inline]
    pub(super) fn fight(&self, from: &Effort, endurance: u128, limit_ms: u64) -> (u64, Blow) {
        let ms = self.ms_to_reach(from, self.full, self.farm).min(limit_ms);
        let blow = self.after(from, ms);
        if blow.wounds < endurance {
            return (ms, blow);
        }
        let ms = self.ms_to_charge(from, self.charge(from) + endurance);
        (ms, self.after(from, ms))
    }

    /// Fights for all of `ms`, whatever that brings.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn after(&self, from: &Effort, ms: u64) -> Blow {
        let mut to =
            Effort { spent: (from.spent + self.spent_per_ms * ms).min(self.farm), ..*from };
        let work = u128::from(from.work) + self.work_per_ms * u128::from(ms);
        if let Retaliation::ByClock { .. } = self.retaliation {
            let stands = work < self.full.into();
            add(&mut to.fought_ms, if stands { ms } else { self.work_ms(from, self.full) });
        }
        self.land(from, to, work)
    }

    /// A tap, which takes no time and leaves no surplus.
    pub(super) fn strike(&self, content: &Content<'_>, from: &Effort, damage: Amount) -> Blow {
        // A word that is not its own number is above every hp, as its amount is.
        let more = product(damage.word(), content.rules().hit_ms * WORK_PER_HP_MS);
        self.land(from, *from, (u128::from(from.work) + more).min(self.full.into()))
    }

    /// Starts this bout with the surplus of a first clear, in no time.
    pub(super) fn carry(&self, surplus: u128) -> Blow {
        self.land(&Effort::NONE, Effort::NONE, surplus)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn land(&self, from: &Effort, to: Effort, work: u128) -> Blow {
        let effort = Effort { work: work.min(self.full.into()) as u64, ..to };
        let surplus = work.checked_sub(self.full.into()).filter(|_| effort.spent >= self.farm);
        Blow {
            effort,
            wounds: self.charge(&effort) - self.charge(from),
            surplus: surplus.map(|surplus| if self.farm == 0 { surplus } else { 0 }),
        }
    }

    /// For a charge that the fight does reach.
    fn ms_to_charge(&self, from: &Effort, charge: u128) -> u64 {
        let least = |all: u64, whole: u64| {
            let whole = whole.max(1);
            quotient(charge * u128::from(all) + u128::from(whole - 1), whole) as u64
        };
        match self.retaliation {
            Retaliation::ByShare(whole) => {
                self.ms_to_reach(from, least(self.full, whole), least(self.farm, whole))
            }
            Retaliation::ByClock { wounds, period_ms } => least(period_ms, wounds) - from.fought_ms,
        }
    }

    fn ms_to_reach(&self, from: &Effort, work: u64, spent: u64) -> u64 {
        let spent_ms = spent.saturating_sub(from.spent).div_ceil(self.spent_per_ms.max(1));
        self.work_ms(from, work).max(spent_ms).max(1)
    }

    fn work_ms(&self, from: &Effort, work: u64) -> u64 {
        // A rate past 64 bits covers any gap in one millisecond, and so does `u64::MAX`.
        let per_ms = u64::try_from(self.work_per_ms).unwrap_or(u64::MAX).max(1);
        work.saturating_sub(from.work).div_ceil(per_ms)
    }
}

impl Fighter {
    /// The work and the `spent` that end his fight. With its monster, they tell it from any other.
    pub(crate) fn fight_identity(&self, content: &Content<'_>) -> (u64, u64) {
        let Bout { full, farm, .. } = Bout::of(content, self);
        (full, farm)
    }
}
