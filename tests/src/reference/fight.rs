//! The rules of a fight.

use sortie_core::battle::Tally;

use super::{Buff, CEILING, Model, Pace, Stage, Warrior};

/// What one stage asks of one warrior.
pub struct Terms<'a> {
    number: usize,
    stage: &'a Stage,
    old_ground: bool,
    full: u128,
    farm: u128,
    damage: u64,
}

impl Terms<'_> {
    pub fn share(&self, x: u64, warrior: &Warrior) -> u64 {
        let mut share = u128::from(x) * warrior.work.min(self.full) / self.full;
        if self.old_ground {
            share = share.min(u128::from(x) * warrior.spent.min(self.farm) / self.farm);
        }
        share as u64
    }
}

impl Model {
    pub fn terms(&self, warrior: &Warrior) -> Terms<'_> {
        let number = warrior.stage.unwrap();
        let stage = &self.stages[number];
        Terms {
            number,
            stage,
            old_ground: number < warrior.record,
            full: u128::from(stage.hp * self.rules.hit_ms) * 100 * 100,
            farm: u128::from(stage.farm_ms) * 100,
            damage: stage.atk * self.rules.retaliation_hits,
        }
    }

    /// One step of the model's pace, which goes past neither `end` nor the end of a buff.
    pub(super) fn fight(&self, warrior: &mut Warrior, mut end: u64, tally: &mut Tally) {
        let mut running = |buff: Buff| {
            let is_running = buff.until > warrior.clock;
            end = if is_running { end.min(buff.until) } else { end };
            is_running.then_some(buff.amount)
        };
        let buff = running(warrior.atk_buff).unwrap_or(100);
        let extra_drops = running(warrior.loot_buff).unwrap_or(0);
        let mut terms = self.terms(warrior);
        let rate =
            u128::from(warrior.atk) * u128::from(warrior.affinity[terms.stage.monster] * buff);
        let speed = u128::from(warrior.modifiers.farm_speed_percent);
        let ms = (end - warrior.clock).min(match self.pace {
            Pace::Ticks(ms) => ms,
            Pace::KillByKill => ms_to_next_event(warrior, &terms, rate, speed),
        });
        warrior.clock += ms;
        tally.fought_ms += ms;
        warrior.work += rate * u128::from(ms);
        warrior.spent += speed * u128::from(ms);

        loop {
            if terms.old_ground {
                warrior.work = warrior.work.min(terms.full);
            }
            let share = terms.share(terms.damage, warrior);
            warrior.wounds += share - warrior.charged;
            warrior.charged = share;
            if warrior.wounds >= warrior.max_health {
                return self.fall(warrior, &terms, tally);
            }
            if warrior.work < terms.full || terms.old_ground && warrior.spent < terms.farm {
                return;
            }
            self.kill(warrior, &terms, extra_drops, tally);
            if warrior.work == 0 {
                return;
            }
            terms = self.terms(warrior);
        }
    }

    fn kill(&self, warrior: &mut Warrior, terms: &Terms<'_>, extra_drops: u64, tally: &mut Tally) {
        let (stage, next) = (terms.stage, terms.number + 1);
        let gold = u128::from(stage.gold) * u128::from(warrior.modifiers.gold_percent) / 100;
        let gold = gold.min((CEILING - warrior.sack_gold).into()) as u64;
        warrior.sack_gold += gold;
        tally.gold += gold;
        for draw in 0..=extra_drops {
            let (key, kill) = (warrior.drop_keys[stage.monster], warrior.killed[stage.monster]);
            warrior.sack[stage.pool[drop(key, kill, draw, stage.pool.len())]] += 1;
            tally.drops += 1;
        }
        warrior.killed[stage.monster] += 1;
        warrior.kills += 1;
        warrior.last_kill = (warrior.clock, terms.number);
        tally.kills += 1;
        if !terms.old_ground {
            warrior.record = next;
            tally.first_clears += 1;
            tally.conquests += u32::from(next == stage.end);
        }
        let surplus = warrior.work - terms.full;
        if next == stage.end {
            warrior.start(Some(stage.entrance));
        } else {
            warrior.start(Some(next));
            warrior.work = surplus;
        }
    }

    fn fall(&self, warrior: &mut Warrior, terms: &Terms<'_>, tally: &mut Tally) {
        let Stage { entrance, end, .. } = *terms.stage;
        let won = warrior.record.min(end) - entrance;
        warrior.start(Some(terms.number.min(entrance + won * warrior.recovery as usize / 100)));
        warrior.down_until =
            warrior.clock + self.rules.recovery_ms * (100 - warrior.recovery) / 100;
        warrior.wounds = 0;
        warrior.falls += 1;
        warrior.last_fall = (warrior.clock, terms.number);
        tally.falls += 1;
    }
}

impl Warrior {
    pub(super) fn start(&mut self, stage: Option<usize>) {
        (self.stage, self.work, self.spent, self.charged) = (stage, 0, 0, 0);
    }
}

/// The only shortcut in the model. A test checks it against steps of 1 ms.
fn ms_to_next_event(warrior: &Warrior, terms: &Terms<'_>, rate: u128, speed: u128) -> u64 {
    let fatal_share = warrior.charged + warrior.max_health - warrior.wounds;
    let ms_to = |all: u128, so_far: u128, per_ms: u128| {
        let goal = match fatal_share <= terms.damage {
            true => (all * u128::from(fatal_share)).div_ceil(terms.damage.into()),
            false => all,
        };
        goal.saturating_sub(so_far).div_ceil(per_ms) as u64
    };
    let paced_ms = if terms.old_ground { ms_to(terms.farm, warrior.spent, speed) } else { 0 };
    ms_to(terms.full, warrior.work, rate).max(paced_ms).max(1)
}

/// The entry of a pool that one draw of one kill gives.
fn drop(key: u64, kill: u64, draw: u64, pool: usize) -> usize {
    const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
    fn split_mix(mut z: u64) -> u64 {
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        z ^ (z >> 31)
    }
    let bit = |plane: u64| {
        let stream = split_mix(key.wrapping_add(draw.wrapping_mul(GOLDEN)));
        let counter = (kill / 64)
            .wrapping_mul(GOLDEN)
            .wrapping_add(plane.wrapping_mul(0xD1B5_4A32_D192_ED03));
        (split_mix(stream.wrapping_add(counter)) >> (kill % 64) & 1) as usize
    };
    match pool {
        1 => 0,
        2 => bit(0),
        _ => (0..32)
            .map(|round| bit(2 * round) + 2 * bit(2 * round + 1))
            .find(|&entry| entry < pool)
            .unwrap_or(0),
    }
}
