//! The rules of a fight.

use std::rc::Rc;

use sortie_core::Amount;
use sortie_core::battle::Tally;

use super::{Model, Pace, Place, Stage, Warrior, Whole};

/// How far a fight has come. It starts afresh at each stage.
#[derive(Clone, Default)]
pub struct Effort {
    work: Whole,
    spent: u64,
    /// The milliseconds that began with the monster standing.
    pub fought: u64,
}

/// What one stage asks of one warrior.
pub struct Terms {
    stage: Rc<Stage>,
    old_ground: bool,
    /// 0 where no farm time holds him back.
    farm: u64,
    /// The monster's ATK, in hundredths.
    atk: Whole,
}

impl Terms {
    pub fn share(&self, x: &Whole, effort: &Effort) -> Whole {
        let share = x * (&effort.work).min(&self.stage.full) / &self.stage.full;
        match self.farm {
            0 => share,
            farm => share.min(x * effort.spent.min(farm) / farm),
        }
    }

    fn standing_ms(&self, effort: &Effort, rate: &Whole, most: u64) -> u64 {
        self.stage.full.saturating_sub(&effort.work).div_ceil(rate).at_most(most)
    }

    fn after(&self, effort: &Effort, ms: u64, rate: &Whole, speed: u64) -> Effort {
        let work = rate * ms + &effort.work;
        let is_beaten = work >= self.stage.full;
        Effort {
            work: if self.old_ground && is_beaten { self.stage.full.clone() } else { work },
            spent: effort.spent + speed * ms,
            fought: effort.fought + if is_beaten { self.standing_ms(effort, rate, ms) } else { ms },
        }
    }
}

impl Model {
    pub fn terms(&self, warrior: &Warrior) -> Terms {
        let stage = warrior.stage.clone().unwrap();
        let old_ground = stage.number < self.cleared(warrior, stage.place.dungeon);
        Terms {
            old_ground,
            farm: if old_ground { stage.farm_ms * 100 } else { 0 },
            atk: &stage.atk * u64::from(warrior.modifiers.damage_percent),
            stage,
        }
    }

    /// The wounds that a stage has dealt so far, at the present `damage` modifier.
    fn charge(&self, terms: &Terms, effort: &Effort) -> Whole {
        match self.rules.retaliation_ms {
            0 => terms.share(&(&terms.atk * self.rules.retaliation_hits / 100), effort),
            ms => &terms.atk * effort.fought / (100 * ms),
        }
    }

    pub(super) fn enter(&self, warrior: &mut Warrior, place: Place) {
        let stage = self.stage_at(place);
        if stage.rest {
            warrior.wounds = Whole::ZERO;
        }
        (warrior.pause_left_ms, warrior.effort) = (stage.pause_ms, Effort::default());
        warrior.stage = Some(stage);
    }

    /// One step of the model's pace, which goes past neither `end` nor the end of a buff or a pause.
    pub(super) fn fight(&self, warrior: &mut Warrior, mut end: u64, tally: &mut Tally) {
        for buff in [warrior.atk_buff, warrior.loot_buff, warrior.gold_buff, warrior.xp_buff] {
            end = if buff.until > warrior.clock { end.min(buff.until) } else { end };
        }
        if warrior.pause_left_ms > 0 {
            let ms = warrior.pause_left_ms.min(end - warrior.clock);
            warrior.pause_left_ms -= ms;
            warrior.clock += ms;
            tally.fought_ms += ms;
            return;
        }
        let terms = self.terms(warrior);
        let (rate, speed) =
            (warrior.rate(&terms.stage), warrior.modifiers.farm_speed_percent.into());
        let ms = match self.pace {
            Pace::Ticks(ms) => ms.min(end - warrior.clock),
            Pace::KillByKill => self.ms_to_next_event(warrior, &terms, &rate, end - warrior.clock),
        };
        warrior.clock += ms;
        tally.fought_ms += ms;
        let effort = terms.after(&warrior.effort, ms, &rate, speed);
        self.judge(warrior, terms, effort, tally);
    }

    pub(super) fn strike(&self, warrior: &mut Warrior, damage: Amount, tally: &mut Tally) {
        let terms = self.terms(warrior);
        // The largest amounts are slow to write out, and more than any hp does the same.
        let damage = Whole::from(damage.min(terms.stage.hp.amount()));
        let work = damage * self.rules.hit_ms * 100 * 100 + &warrior.effort.work;
        let effort = Effort { work: work.min(terms.stage.full.clone()), ..warrior.effort };
        self.judge(warrior, terms, effort, tally);
    }

    /// The end of a millisecond that has brought the fight to `effort`.
    fn judge(&self, warrior: &mut Warrior, mut terms: Terms, effort: Effort, tally: &mut Tally) {
        let mut charged = self.charge(&terms, &warrior.effort);
        warrior.effort = effort;
        loop {
            warrior.suffer(&(self.charge(&terms, &warrior.effort) - &charged), tally);
            if warrior.wounds >= warrior.max_health {
                return self.fall(warrior, &terms.stage, tally);
            }
            if warrior.effort.work < terms.stage.full {
                if (1..=warrior.effort.fought).contains(&terms.stage.limit_ms) {
                    self.time_out(warrior, terms.stage.place, tally);
                }
                return;
            }
            if warrior.effort.spent < terms.farm {
                return;
            }
            self.kill(warrior, &terms, tally);
            if warrior.effort.work.is_zero() {
                return;
            }
            (terms, charged) = (self.terms(warrior), Whole::ZERO);
        }
    }

    fn kill(&self, warrior: &mut Warrior, terms: &Terms, tally: &mut Tally) {
        let (stage, place) = (&*terms.stage, terms.stage.place);
        self.pay(warrior, stage, tally);
        self.auto_buy(warrior, tally);
        warrior.suffer(&Whole::ZERO, tally);

        warrior.killed[stage.monster] += 1;
        warrior.kills += 1;
        warrior.wall.take_if(|wall| *wall == place);
        warrior.last_kill = (warrior.clock, stage.row);
        tally.kills += 1;
        if !terms.old_ground {
            self.first_clear(warrior, stage, tally);
        }
        if place.offset + 1 == self.layouts[place.dungeon].length(place.floor) {
            self.approach(warrior, self.place_after_a_lap(warrior, place));
            return;
        }
        let surplus = &warrior.effort.work - &stage.full;
        if self.approach(warrior, Place { offset: place.offset + 1, ..place })
            && stage.pause_ms == 0
        {
            warrior.effort.work = surplus;
        }
    }

    fn pay(&self, warrior: &mut Warrior, stage: &Stage, tally: &mut Tally) {
        let (event, modifiers) = (self.event_percents(warrior.clock), warrior.modifiers);
        let loot_bonus = warrior.loot_buff.at(warrior.clock).unwrap_or(0);
        let gold_buff = warrior.gold_buff.at(warrior.clock).unwrap_or(100);
        let xp_buff = warrior.xp_buff.at(warrior.clock).unwrap_or(100);

        let (part, whole) = &warrior.gold_scale;
        let percents = u64::from(modifiers.gold_percent) * event.gold * gold_buff;
        let gold = &stage.gold * part * percents / &(whole * 100) + &warrior.gold_remainder;
        if self.rules.carry_gold == 1 {
            warrior.gold_remainder = &gold % 10_000;
        }
        let gold = gold / 10_000;
        warrior.sack_gold += &gold;
        warrior.looted += &gold;

        let scaled = |count: u64, his: u32, events: u64| {
            u128::from(count) * u128::from(his) * u128::from(events)
        };
        let draws = scaled(1 + loot_bonus, modifiers.drops_percent, event.drops);
        self.draw_from_table(warrior, stage.monster, draws, tally);
        let xp = scaled(stage.xp, modifiers.xp_percent, event.xp) * u128::from(xp_buff) / 100;
        self.gain_xp(warrior, xp, tally);
    }

    fn first_clear(&self, warrior: &mut Warrior, stage: &Stage, tally: &mut Tally) {
        let dungeon = stage.place.dungeon;
        if self.tables.dungeons[dungeon].side {
            warrior.side_cleared[dungeon] += 1;
        } else {
            warrior.record += 1;
            warrior.best_record = warrior.best_record.max(warrior.record);
            warrior.unclaimed_renown += &stage.renown;
        }
        tally.first_clears += 1;
        if self.has_conquered(warrior, dungeon) {
            tally.conquests += 1;
            warrior.conquered.push(dungeon);
        } else if self.has_won_floor(warrior, stage.place) {
            tally.floors += 1;
        }
    }

    fn fall(&self, warrior: &mut Warrior, stage: &Stage, tally: &mut Tally) {
        let kept = self.won_on_floor(warrior, stage.place) * warrior.recovery / 100;
        let restart = Place { offset: stage.place.offset.min(kept), ..stage.place };
        warrior.down_until =
            warrior.clock + self.rules.recovery_ms * (100 - warrior.recovery) / 100;
        warrior.wounds = Whole::ZERO;
        if !self.would_win(warrior, restart) {
            warrior.wall = Some(restart);
        } else if stage.limit_ms > 0 {
            warrior.wall = Some(stage.place);
        }
        self.approach(warrior, restart);
        warrior.falls += 1;
        warrior.last_fall = (warrior.clock, stage.row);
        tally.falls += 1;
    }

    fn time_out(&self, warrior: &mut Warrior, place: Place, tally: &mut Tally) {
        (warrior.wall, warrior.wounds) = (Some(place), Whole::ZERO);
        self.approach(warrior, Place { offset: 0, ..place });
        warrior.timeouts += 1;
        tally.timeouts += 1;
    }

    /// The only shortcut in a fight. A test checks it against steps of 1 ms.
    fn ms_to_next_event(&self, warrior: &Warrior, terms: &Terms, rate: &Whole, most: u64) -> u64 {
        let (effort, speed) = (&warrior.effort, warrior.modifiers.farm_speed_percent.into());
        let beaten_ms = terms.standing_ms(effort, rate, most);
        let paced_ms = terms.farm.saturating_sub(effort.spent).div_ceil(speed);
        let end_ms = match terms.stage.limit_ms.saturating_sub(effort.fought) {
            left_ms if (1..beaten_ms).contains(&left_ms) => left_ms,
            _ => beaten_ms.max(paced_ms).clamp(1, most),
        };

        let fatal =
            self.charge(terms, effort) + &warrior.food() + &warrior.max_health - &warrior.wounds;
        let has_fallen = |ms| self.charge(terms, &terms.after(effort, ms, rate, speed)) >= fatal;
        if !has_fallen(end_ms) {
            return end_ms;
        }
        let (mut standing_ms, mut fallen_ms) = (0, end_ms);
        while fallen_ms - standing_ms > 1 {
            let ms = standing_ms.midpoint(fallen_ms);
            *if has_fallen(ms) { &mut fallen_ms } else { &mut standing_ms } = ms;
        }
        fallen_ms
    }
}

impl Warrior {
    pub fn place(&self) -> Option<Place> {
        self.stage.as_ref().map(|it| it.place)
    }

    /// His work in the next millisecond.
    pub(super) fn rate(&self, stage: &Stage) -> Whole {
        &self.atk * (self.affinity[stage.monster] * self.atk_buff.at(self.clock + 1).unwrap_or(100))
    }
}
