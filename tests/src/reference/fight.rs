//! The rules of a fight.

use sortie_core::battle::Tally;

use super::{CEILING, Model, Pace, Stage, Warrior};

/// How far a fight has come. It starts afresh at each stage.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    work: u128,
    spent: u128,
    /// The milliseconds that began with the monster standing.
    fought: u128,
}

/// What one stage asks of one warrior.
pub struct Terms<'a> {
    number: usize,
    stage: &'a Stage,
    old_ground: bool,
    full: u128,
    farm: u128,
    damage_percent: u128,
}

impl Terms<'_> {
    pub fn share(&self, x: u128, effort: Effort) -> u128 {
        let share = x * effort.work.min(self.full) / self.full;
        if self.old_ground { share.min(x * effort.spent.min(self.farm) / self.farm) } else { share }
    }

    fn is_won(&self, effort: Effort) -> bool {
        effort.work >= self.full && (!self.old_ground || effort.spent >= self.farm)
    }

    fn after(&self, effort: Effort, ms: u64, rate: u128, speed: u128) -> Effort {
        let (ms, standing_ms) =
            (u128::from(ms), self.full.saturating_sub(effort.work).div_ceil(rate));
        let work = effort.work + rate * ms;
        Effort {
            work: if self.old_ground { work.min(self.full) } else { work },
            spent: effort.spent + speed * ms,
            fought: effort.fought + ms.min(standing_ms),
        }
    }
}

impl Model {
    pub fn terms(&self, warrior: &Warrior) -> Terms<'_> {
        let number = warrior.stage.unwrap();
        let stage = &self.stages[number];
        Terms {
            number,
            stage,
            old_ground: number - stage.entrance < self.cleared(warrior, stage.dungeon),
            full: u128::from(stage.hp * self.rules.hit_ms) * 100 * 100,
            farm: u128::from(stage.farm_ms) * 100,
            damage_percent: warrior.modifiers.damage_percent.into(),
        }
    }

    /// The wounds that a stage has dealt so far, at the present `damage` modifier.
    fn charge(&self, terms: &Terms<'_>, effort: Effort) -> u128 {
        let atk = u128::from(terms.stage.atk) * terms.damage_percent;
        match self.rules.retaliation_ms {
            0 => terms.share(atk * u128::from(self.rules.retaliation_hits) / 100, effort),
            ms => atk * effort.fought / (100 * u128::from(ms)),
        }
    }

    /// One step of the model's pace, which goes past neither `end` nor the end of a buff.
    pub(super) fn fight(&self, warrior: &mut Warrior, mut end: u64, tally: &mut Tally) {
        for buff in [warrior.atk_buff, warrior.loot_buff, warrior.gold_buff, warrior.xp_buff] {
            end = if buff.until > warrior.clock { end.min(buff.until) } else { end };
        }
        let buff = warrior.atk_buff.at(warrior.clock + 1).unwrap_or(100);
        let terms = self.terms(warrior);
        let rate =
            u128::from(warrior.atk) * u128::from(warrior.affinity[terms.stage.monster] * buff);
        let speed = u128::from(warrior.modifiers.farm_speed_percent);
        let ms = (end - warrior.clock).min(match self.pace {
            Pace::Ticks(ms) => ms,
            Pace::KillByKill => self.ms_to_next_event(warrior, &terms, rate, speed),
        });
        warrior.clock += ms;
        tally.fought_ms += ms;
        self.judge(warrior, terms.after(warrior.effort, ms, rate, speed), tally);
    }

    /// A tap. A word past the ceiling stands for more than it reads, which is more than any hp.
    pub(super) fn strike(&self, warrior: &mut Warrior, damage: u64, tally: &mut Tally) {
        let more = u128::from(damage) * u128::from(self.rules.hit_ms) * 100 * 100;
        let work = (warrior.effort.work + more).min(self.terms(warrior).full);
        self.judge(warrior, Effort { work, ..warrior.effort }, tally);
    }

    /// The end of a millisecond that has brought the fight to `effort`.
    fn judge(&self, warrior: &mut Warrior, effort: Effort, tally: &mut Tally) {
        let mut terms = self.terms(warrior);
        let mut charged = self.charge(&terms, warrior.effort);
        warrior.effort = effort;
        loop {
            warrior.suffer(self.charge(&terms, warrior.effort) - charged, tally);
            if warrior.wounds >= warrior.max_health {
                return self.fall(warrior, &terms, tally);
            }
            if !terms.is_won(warrior.effort) {
                return;
            }
            self.kill(warrior, &terms, tally);
            if warrior.effort.work == 0 {
                return;
            }
            (terms, charged) = (self.terms(warrior), 0);
        }
    }

    fn kill(&self, warrior: &mut Warrior, terms: &Terms<'_>, tally: &mut Tally) {
        let (stage, next) = (terms.stage, terms.number + 1);
        let (event, modifiers) = (self.event_percents(warrior.clock), warrior.modifiers);
        let scaled = |amount: u64, his: u32, events: u64| {
            u128::from(amount) * u128::from(his) * u128::from(events)
        };

        let loot_bonus = warrior.loot_buff.at(warrior.clock).unwrap_or(0);
        let gold_buff = u128::from(warrior.gold_buff.at(warrior.clock).unwrap_or(100));
        let xp_buff = u128::from(warrior.xp_buff.at(warrior.clock).unwrap_or(100));

        let gold = scaled(stage.gold, modifiers.gold_percent, event.gold) * gold_buff / 100
            + warrior.gold_remainder;
        warrior.gold_remainder = if self.rules.carry_gold == 1 { gold % 10_000 } else { 0 };
        let gold = (gold / 10_000).min((CEILING - warrior.sack_gold).into()) as u64;
        warrior.sack_gold += gold;
        tally.gold += gold;
        let draws = scaled(1 + loot_bonus, modifiers.drops_percent, event.drops);
        self.draw_from_table(warrior, stage.monster, draws, tally);
        let xp = scaled(stage.xp, modifiers.xp_percent, event.xp) * xp_buff / 100;
        self.gain_xp(warrior, xp, tally);

        warrior.killed[stage.monster] += 1;
        warrior.kills += 1;
        warrior.wall.take_if(|wall| *wall == terms.number);
        warrior.last_kill = (warrior.clock, terms.number);
        tally.kills += 1;
        if !terms.old_ground {
            if self.tables.dungeons[stage.dungeon].side {
                warrior.side_cleared[stage.dungeon] += 1;
            } else {
                warrior.record += 1;
            }
            tally.first_clears += 1;
        }
        if next < stage.end {
            let surplus = warrior.effort.work - terms.full;
            if self.approach(warrior, next) {
                warrior.effort.work = surplus;
            }
            return;
        }
        if !terms.old_ground {
            tally.conquests += 1;
            warrior.conquered.push(stage.dungeon);
        }
        self.approach(warrior, self.spans[self.dungeon_after_a_lap(warrior, stage.dungeon)].start);
    }

    fn fall(&self, warrior: &mut Warrior, terms: &Terms<'_>, tally: &mut Tally) {
        let Stage { dungeon, entrance, .. } = *terms.stage;
        let won = self.cleared(warrior, dungeon);
        let restart = terms.number.min(entrance + won * warrior.recovery as usize / 100);
        warrior.down_until =
            warrior.clock + self.rules.recovery_ms * (100 - warrior.recovery) / 100;
        warrior.wounds = 0;
        if !self.would_win(warrior, restart) {
            warrior.wall = Some(restart);
        }
        self.approach(warrior, restart);
        warrior.falls += 1;
        warrior.last_fall = (warrior.clock, terms.number);
        tally.falls += 1;
    }

    /// The only shortcut in the model. A test checks it against steps of 1 ms.
    fn ms_to_next_event(
        &self,
        warrior: &Warrior,
        terms: &Terms<'_>,
        rate: u128,
        speed: u128,
    ) -> u64 {
        let effort = warrior.effort;
        let beaten_ms = terms.full.saturating_sub(effort.work).div_ceil(rate);
        let paced_ms = terms.farm.saturating_sub(effort.spent).div_ceil(speed);
        let kill_ms = beaten_ms.max(if terms.old_ground { paced_ms } else { 0 }).max(1) as u64;

        let food = u128::from(warrior.provisions.meals) * u128::from(warrior.meal());
        let fatal =
            self.charge(terms, effort) + food + u128::from(warrior.max_health - warrior.wounds);
        let has_fallen = |ms| self.charge(terms, terms.after(effort, ms, rate, speed)) >= fatal;
        if !has_fallen(kill_ms) {
            return kill_ms;
        }
        let (mut standing_ms, mut fallen_ms) = (0, kill_ms);
        while fallen_ms - standing_ms > 1 {
            let ms = standing_ms.midpoint(fallen_ms);
            *if has_fallen(ms) { &mut fallen_ms } else { &mut standing_ms } = ms;
        }
        fallen_ms
    }
}

impl Warrior {
    pub(super) fn start(&mut self, stage: Option<usize>) {
        (self.stage, self.effort) = (stage, Effort::default());
    }
}
