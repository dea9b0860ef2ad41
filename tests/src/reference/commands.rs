//! The commands, for arguments that are in range.

use sortie_core::battle::{Recruit, Tally};
use sortie_core::content::Effect;

use super::{Buff, CEILING, Carried, Model, Provisions, Warrior, Whole};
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
                self.gold += &Whole::of_word(gold);
                self.bag[item] = CEILING.min(self.bag[item] + count);
            }
            Command::Spend { gold, item, count } => {
                let gold = Whole::of_word(gold);
                if gold > self.gold || count > self.bag[item] {
                    return Err("not_enough");
                }
                self.gold -= &gold;
                self.bag[item] -= count;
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
            record: recruit.record.into(),
            best_record: recruit.record.into(),
            holdings: self.tables.upgrades.iter().map(|it| self.holding(it, 0, false)).collect(),
            affinity: vec![100; monsters.len()],
            drop_keys: self.loot.iter().map(|loot| loot.key(self.seed, self.recruits)).collect(),
            draws: vec![Carried::default(); monsters.len()],
            side_cleared: vec![0; self.layouts.len()],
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
            Order::Dismiss
                if !warrior.sack_gold.is_zero() || warrior.sack.iter().any(|&it| it > 0) =>
            {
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
                if warrior.place().map(|it| it.dungeon) == Some(dungeon) => {}
            Order::Dispatch { dungeon } => {
                self.why_closed(warrior, dungeon).map_or(Ok(()), Err)?;
                warrior.wall = None;
                self.enter(warrior, self.top_entrance(warrior, dungeon));
            }
            Order::Strike(_)
                if warrior.down_until > warrior.clock
                    || warrior.pause_left_ms > 0
                    || !self.may_fight(warrior) =>
            {
                return Err("not_fighting");
            }
            Order::Strike(damage) => {
                warrior.conquered.clear();
                self.strike(warrior, damage, &mut tally);
                self.account_for_gold(warrior, &mut tally);
            }
            Order::Recall => (warrior.wall, warrior.stage) = (None, None),
            Order::SetFloor(floor) => self.set_floor(warrior, floor.into())?,
            Order::Buy { upgrade, count } => self.buy(warrior, upgrade, count.into())?,
            Order::SetAutoBuy { upgrade, on } => self.set_auto_buy(warrior, upgrade, on)?,
            Order::GrantGold(gold) => warrior.sack_gold += &gold.into(),
            Order::SpendGold(gold) if warrior.sack_gold < gold.into() => return Err("not_enough"),
            Order::SpendGold(gold) => warrior.sack_gold -= &gold.into(),
            Order::Prestige => self.prestige(warrior)?,
            Order::Challenge => self.challenge(warrior)?,
            Order::SetLevel(level) if warrior.level == u64::from(level) => {}
            Order::SetLevel(level) => {
                (warrior.level, warrior.xp) = (level.into(), Carried::default())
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
                if self.rules.own_purse == 0 {
                    let gold = std::mem::take(&mut warrior.sack_gold);
                    self.gold_earned += &gold;
                    self.gold += if for_host { &Whole::ZERO } else { &gold };
                }
                for (from, to) in warrior.sack.iter_mut().zip(&mut self.bag) {
                    let moved = if for_host { *from } else { (*from).min(CEILING - *to) };
                    *from -= moved;
                    *to += if for_host { 0 } else { moved };
                }
            }
        }
        self.work_out_stats(warrior);
        self.auto_buy(warrior, &mut Tally::default());
        warrior.suffer(&Whole::ZERO, &mut Tally::default());
        self.account_for_gold(warrior, &mut Tally::default());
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
            _ if warrior.down_until <= now && warrior.wounds.is_zero() => {
                return Err("already_healthy");
            }
            _ => {
                let lost =
                    if warrior.down_until > now { &warrior.max_health } else { &warrior.wounds };
                let healed = (&warrior.max_health * food.amount / 100).max(1.into());
                warrior.wounds = lost.saturating_sub(&healed);
                warrior.down_until = 0;
            }
        }
        self.bag[item] -= u64::from(!from_host);
        Ok(())
    }
}
