//! The commands, for arguments that are in range.

use sortie_core::battle::{Recruit, Tally};
use sortie_core::content::Effect;

use super::{Buff, CEILING, Exact, Model, Provisions, Warrior};
use crate::command::{Command, Order};
use crate::tables::Food;

type Refused = &'static str;

impl Model {
    /// Says what a settlement, a skip or a strike came to for each slot.
    pub fn run(&mut self, now: u64, command: &Command) -> Result<[Tally; 6], Refused> {
        let mut tallies = [Tally::default(); 6];
        match *command {
            Command::Settle => tallies = self.settle_all(self.clock.max(now)),
            Command::Skip { ms } => {
                let clock = self.clock.max(now);
                self.settle_all(clock);
                self.skipping_from = Some(clock);
                tallies = self.settle_all(clock + ms);
                self.skipping_from = None;
                self.shift_to(clock);
            }
            Command::Rebase => {
                self.settle_all(self.clock);
                self.shift_to(now);
            }
            Command::Waive { dungeon } => {
                self.settle_all(self.clock.max(now));
                self.waived[dungeon] = true;
            }
            Command::Grant { gold, item, count } => {
                self.gold = CEILING.min(self.gold + gold);
                self.bag[item] = CEILING.min(self.bag[item] + count);
            }
            Command::Spend { gold, item, count } => {
                let left = self.gold.checked_sub(gold).zip(self.bag[item].checked_sub(count));
                (self.gold, self.bag[item]) = left.ok_or("not_enough")?;
            }
            Command::Acknowledge => {}
            Command::Recruit { slot, .. } if self.warriors[slot].is_some() => {
                return Err("slot_taken");
            }
            Command::Recruit { slot, recruit } => {
                self.clock = self.clock.max(now);
                self.warriors[slot] = Some(self.recruit(recruit));
            }
            Command::Order { slot, .. } if self.warriors[slot].is_none() => {
                return Err("no_such_warrior");
            }
            Command::Order { slot, ref order } => {
                self.clock = self.clock.max(now);
                let tally = self.settle(slot);
                let mut warrior = self.warriors[slot].clone().unwrap();
                let deed = self.obey(&mut warrior, order)?;
                self.stages_cleared += deed.kills;
                self.warriors[slot] = (!matches!(order, Order::Dismiss)).then_some(warrior);
                tallies[slot] = if matches!(order, Order::Settle) { tally } else { deed };
            }
        }
        Ok(tallies)
    }

    fn settle_all(&mut self, clock: u64) -> [Tally; 6] {
        self.clock = clock;
        std::array::from_fn(|slot| self.settle(slot))
    }

    fn shift_to(&mut self, clock: u64) {
        for warrior in self.warriors.iter_mut().flatten() {
            let shifted = |time: u64| (time + clock).saturating_sub(self.clock);
            let Warrior { atk_buff, loot_buff, gold_buff, xp_buff, .. } = warrior;
            for buff in [atk_buff, loot_buff, gold_buff, xp_buff] {
                let amount = buff.at(self.clock).unwrap_or(0);
                *buff = Buff { amount, until: shifted(buff.until) };
            }
            (warrior.down_until, warrior.clock) = (shifted(warrior.down_until), clock);
        }
        self.clock = clock;
    }

    fn recruit(&mut self, recruit: Recruit) -> Warrior {
        self.recruits += 1;
        let monsters = &self.tables.monsters;
        let mut warrior = Warrior {
            clock: self.clock,
            level: recruit.level.into(),
            innate_milli: recruit.innate_atk_milli,
            record: recruit.record as usize,
            affinity: vec![100; monsters.len()],
            drop_keys: self.loot.iter().map(|loot| loot.key(self.seed, self.recruits)).collect(),
            draws: vec![Exact::default(); monsters.len()],
            side_cleared: vec![0; self.spans.len()],
            killed: vec![0; monsters.len()],
            sack: vec![0; self.bag.len()],
            ..Warrior::default()
        };
        self.work_out_stats(&mut warrior);
        warrior
    }

    /// Says what a strike came to.
    fn obey(&mut self, warrior: &mut Warrior, order: &Order) -> Result<Tally, Refused> {
        let mut tally = Tally::default();
        match *order {
            Order::Settle => {}
            Order::Dismiss if warrior.sack_gold > 0 || warrior.sack.iter().any(|&it| it > 0) => {
                return Err("sack_not_empty");
            }
            Order::Dismiss => {
                let Provisions { item, meals, .. } = warrior.provisions;
                if self.bag[item] + meals > CEILING {
                    return Err("bag_full");
                }
                self.bag[item] += meals;
            }
            Order::Dispatch { dungeon }
                if warrior.stage.map(|at| self.stages[at].dungeon) == Some(dungeon) => {}
            Order::Dispatch { dungeon } => {
                self.why_closed(warrior, dungeon).map_or(Ok(()), Err)?;
                warrior.wall = None;
                warrior.start(Some(self.spans[dungeon].start));
            }
            Order::Strike(_) if warrior.down_until > warrior.clock || !self.may_fight(warrior) => {
                return Err("not_fighting");
            }
            Order::Strike(damage) => {
                warrior.conquered.clear();
                self.strike(warrior, damage.word(), &mut tally);
            }
            Order::Recall => {
                warrior.wall = None;
                warrior.start(None);
            }
            Order::Challenge => self.challenge(warrior)?,
            Order::SetLevel(level) if warrior.level == u64::from(level) => {}
            Order::SetLevel(level) => {
                (warrior.level, warrior.xp) = (level.into(), Exact::default())
            }
            Order::GrantXp(_) if self.tables.levels.is_empty() => return Err("no_levels"),
            Order::GrantXp(xp) => {
                self.gain_xp(warrior, u128::from(xp) * 10_000, &mut Tally::default())
            }
            Order::SetAdvance(on) => warrior.advances = on,
            Order::Provision { item, count } => self.provision(warrior, item, count.into())?,
            Order::SetModifiers(modifiers) => warrior.modifiers = modifiers,
            Order::Equip { atk_milli, ref element, recovery } => {
                (warrior.gear_milli, warrior.recovery) = (atk_milli, recovery.into());
                for (percent, monster) in warrior.affinity.iter_mut().zip(&self.tables.monsters) {
                    let pair = element.as_ref().zip(monster.element.as_ref());
                    let row =
                        self.tables.affinity.iter().find(|(from, to, _)| Some((from, to)) == pair);
                    *percent = row.map_or(100, |row| row.2);
                }
            }
            Order::Feed { item, from_host } => self.feed(warrior, item, from_host)?,
            Order::Collect { for_host } => {
                let hand_over = |from: &mut u64, to: &mut u64| {
                    let moved = if for_host { *from } else { (*from).min(CEILING - *to) };
                    *from -= moved;
                    *to += if for_host { 0 } else { moved };
                    moved
                };
                self.gold_earned = CEILING
                    .min(self.gold_earned + hand_over(&mut warrior.sack_gold, &mut self.gold));
                for (from, to) in warrior.sack.iter_mut().zip(&mut self.bag) {
                    hand_over(from, to);
                }
            }
        }
        self.work_out_stats(warrior);
        warrior.suffer(0, &mut Tally::default());
        Ok(tally)
    }

    fn food(&self, item: usize) -> Option<&Food> {
        self.tables.foods.iter().find(|food| food.item == self.tables.items[item])
    }

    fn provision(&mut self, warrior: &mut Warrior, item: usize, meals: u64) -> Result<(), Refused> {
        let food = self.food(item).filter(|food| food.effect == Effect::Heal).ok_or("not_food")?;
        let (heal_percent, carried) = (food.amount, warrior.provisions);
        if self.bag[item] + if carried.item == item { carried.meals } else { 0 } < meals {
            return Err("not_in_bag");
        }
        let mut bag = self.bag.clone();
        bag[carried.item] += carried.meals;
        bag[item] -= meals;
        let left_over = bag[carried.item].saturating_sub(CEILING);
        bag[carried.item] -= left_over;
        warrior.provisions = match left_over {
            0 => Provisions { item, heal_percent, meals },
            _ if carried.item == item || meals == 0 => {
                Provisions { meals: meals + left_over, ..carried }
            }
            _ => return Err("bag_full"),
        };
        self.bag = bag;
        Ok(())
    }

    fn feed(&mut self, warrior: &mut Warrior, item: usize, from_host: bool) -> Result<(), Refused> {
        let food = self.food(item).ok_or("not_food")?;
        if !from_host && self.bag[item] == 0 {
            return Err("not_in_bag");
        }
        let now = warrior.clock;
        let fed = |buff: Buff, neutral: u64| {
            let (left, is_running) = (buff.until.saturating_sub(now), buff.until > now);
            let (amount, left) = if is_running && buff.amount == food.amount {
                (food.amount, left + food.duration_ms)
            } else if is_running && buff.amount > neutral && food.amount > neutral {
                let (running, new) = (buff.amount - neutral, food.amount - neutral);
                let worth = left * running + food.duration_ms * new;
                (buff.amount.max(food.amount), worth / running.max(new))
            } else {
                (food.amount, food.duration_ms)
            };
            Buff { amount, until: now + left.min(CEILING) }
        };
        match food.effect {
            Effect::WarriorAtk => warrior.atk_buff = fed(warrior.atk_buff, 100),
            Effect::LootBonus => warrior.loot_buff = fed(warrior.loot_buff, 0),
            Effect::WarriorGold => warrior.gold_buff = fed(warrior.gold_buff, 100),
            Effect::WarriorXp => warrior.xp_buff = fed(warrior.xp_buff, 100),
            _ if warrior.down_until <= now && warrior.wounds == 0 => return Err("already_healthy"),
            _ => {
                let health =
                    if warrior.down_until > now { 0 } else { warrior.max_health - warrior.wounds };
                let healed = (warrior.max_health * food.amount / 100).max(1);
                warrior.wounds = warrior.max_health.saturating_sub(health + healed);
                warrior.down_until = 0;
            }
        }
        self.bag[item] -= u64::from(!from_host);
        Ok(())
    }
}
