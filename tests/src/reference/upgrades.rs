//! Upgrades, buying and prestige.

use sortie_core::amount::Rounding;
use sortie_core::battle::Tally;

use super::growth::Carried;
use super::{LONGEST_MS, Model, Place, Warrior, Whole, bare_atk, bare_health};
use crate::exact::{Exact, ten_to};
use crate::tables::{Upgrade, UpgradeKind};

/// What he has of one upgrade.
#[derive(Clone)]
pub struct Holding {
    pub rank: u64,
    pub is_automatic: bool,
    effect: Option<Exact>,
    next_price: Whole,
}

fn hundredths(exact: &Exact) -> Exact {
    exact.times(&Exact::new(1u8, -2))
}

fn one_plus_percent(percent: &Exact) -> Exact {
    Exact::new(1u8, 0).plus(&hundredths(percent))
}

impl Model {
    pub(super) fn holding(&self, upgrade: &Upgrade, rank: u64, is_automatic: bool) -> Holding {
        let value = Exact::of_decimal(upgrade.value);
        let effect = (rank > 0).then(|| match (upgrade.kind, &upgrade.value_growth) {
            (UpgradeKind::Times, _) => {
                Exact::new(value.digits.pow(rank as u32), value.places * rank as i64)
            }
            (_, Some(growth)) => value.times(&self.growth_at(growth, rank)),
            (_, None) => value.times(&Exact::new(rank, 0)),
        });
        let next_price = self.grown(upgrade.price, &upgrade.price_growth, rank + 1).max(1.into());
        Holding { rank, is_automatic, effect, next_price }
    }

    fn effects<'a>(
        &'a self,
        warrior: &'a Warrior,
        target: &'a str,
        kind: UpgradeKind,
    ) -> impl Iterator<Item = (&'a Upgrade, &'a Exact)> {
        let held = self.tables.upgrades.iter().zip(&warrior.holdings);
        held.filter(move |(it, _)| it.kind == kind && it.target == target)
            .filter_map(|(it, holding)| Some((it, holding.effect.as_ref()?)))
    }

    fn scale(&self, warrior: &Warrior, target: &str) -> Exact {
        let percents = self.effects(warrior, target, UpgradeKind::Percent);
        let percent = percents.fold(Exact::new(0u8, 0), |sum, (_, effect)| sum.plus(effect));
        let factors = self.effects(warrior, target, UpgradeKind::Times);
        factors.fold(one_plus_percent(&percent), |product, (_, effect)| product.times(effect))
    }

    pub fn sum(&self, warrior: &Warrior, target: &str) -> Exact {
        let adds = self.effects(warrior, target, UpgradeKind::Add);
        let boosted = adds.map(|(it, effect)| effect.times(&self.scale(warrior, &it.id)));
        boosted.fold(Exact::new(0u8, 0), |sum, effect| sum.plus(&effect))
    }

    pub(super) fn work_out_stats(&self, warrior: &mut Warrior) {
        let total = |own: Whole, target| {
            own.exact().plus(&self.sum(warrior, target)).times(&self.scale(warrior, target))
        };
        let modified = |total: Exact, percent: u32| {
            let amount = total.times(&Exact::new(percent, -2)).stored(Rounding::Down);
            Whole::from(amount).max(1.into())
        };
        let (chance, certain, places) =
            self.sum(warrior, "crit_chance").beside(&Exact::new(100u8, 0));
        let chance = Exact::new(chance.min(certain), places);
        let crit =
            one_plus_percent(&chance.times(&one_plus_percent(&self.sum(warrior, "crit_damage"))));

        let own_atk = bare_atk(&self.tables, warrior.level)
            + (warrior.gear_milli + warrior.innate_milli) / 1000;
        let atk =
            total(own_atk.amount().into(), "atk").times(&self.scale(warrior, "speed")).times(&crit);
        let health = total(bare_health(&self.tables, warrior.level), "health");
        let cap = total(self.rules.offline_cap_ms.into(), "offline_cap_ms");
        let gold = self.scale(warrior, "gold");

        let places = gold.places.min(0);
        warrior.gold_scale = (gold.in_units(places, Rounding::Down).into(), ten_to(-places).into());
        warrior.offline_cap_ms = Whole::floor(&cap).at_most(LONGEST_MS);
        warrior.atk = modified(atk, warrior.modifiers.atk_percent);
        warrior.max_health = modified(health, warrior.modifiers.health_percent);
        warrior.most_health = (&warrior.most_health).max(&warrior.max_health).clone();
        warrior.wounds = warrior.wounds.clone().min(&warrior.max_health - 1);
    }

    fn is_locked(&self, warrior: &Warrior, row: usize) -> bool {
        let upgrades = &self.tables.upgrades;
        let rank_of = |id: &String| {
            warrior.holdings[upgrades.iter().position(|it| it.id == *id).unwrap()].rank
        };
        upgrades[row].after.as_ref().is_some_and(|id| rank_of(id) < upgrades[row].after_rank)
    }

    fn set_rank(&self, warrior: &mut Warrior, row: usize, rank: u64) {
        let is_automatic = warrior.holdings[row].is_automatic;
        warrior.holdings[row] = self.holding(&self.tables.upgrades[row], rank, is_automatic);
    }

    pub(super) fn auto_buy(&self, warrior: &mut Warrior, tally: &mut Tally) {
        loop {
            let open = warrior.holdings.iter().enumerate().filter(|&(row, it)| {
                it.is_automatic
                    && it.next_price <= warrior.sack_gold
                    && it.rank < self.tables.upgrades[row].max_rank
                    && !self.is_locked(warrior, row)
            });
            let Some((price, row, rank)) =
                open.map(|(row, it)| (it.next_price.clone(), row, it.rank)).min()
            else {
                return;
            };
            warrior.sack_gold -= &price;
            warrior.spent += &price;
            tally.ranks += 1;
            self.set_rank(warrior, row, rank + 1);
            self.work_out_stats(warrior);
        }
    }

    pub(super) fn set_auto_buy(
        &self,
        warrior: &mut Warrior,
        row: Option<usize>,
        on: bool,
    ) -> Result<(), &'static str> {
        let costs_gold = |row: usize| self.tables.upgrades[row].currency == "gold";
        if self.rules.own_purse == 0 || row.is_some_and(|row| !costs_gold(row)) {
            return Err("not_automatic");
        }
        for (each, holding) in warrior.holdings.iter_mut().enumerate() {
            if row.map_or(costs_gold(each), |row| row == each) {
                holding.is_automatic = on;
            }
        }
        Ok(())
    }

    /// A refusal leaves the warrior half changed, and the kingdom as it was.
    pub(super) fn buy(
        &mut self,
        warrior: &mut Warrior,
        row: usize,
        count: u64,
    ) -> Result<(), &'static str> {
        let Upgrade { max_rank, ref currency, .. } = self.tables.upgrades[row];
        let owned = warrior.holdings[row].rank;
        if self.is_locked(warrior, row) {
            return Err("locked");
        }
        if owned + count.max(1) > max_rank {
            return Err("max_rank");
        }
        let item = self.tables.items.iter().position(|id| id == currency);
        let mut funds = match currency.as_str() {
            "gold" if self.rules.own_purse == 1 => warrior.sack_gold.clone(),
            "gold" => self.gold.clone(),
            "renown" => warrior.renown.clone(),
            _ => self.bag[item.unwrap()].into(),
        };
        for rank in owned + 1..=if count == 0 { max_rank } else { owned + count } {
            if warrior.holdings[row].next_price > funds {
                break;
            }
            funds -= &warrior.holdings[row].next_price;
            self.set_rank(warrior, row, rank);
            self.work_out_stats(warrior);
        }
        if warrior.holdings[row].rank < owned + count.max(1) {
            return Err("not_enough");
        }
        match currency.as_str() {
            "gold" if self.rules.own_purse == 1 => warrior.sack_gold = funds,
            "gold" => self.gold = funds,
            "renown" => warrior.renown = funds,
            _ => self.bag[item.unwrap()] = funds.at_most(u64::MAX),
        }
        Ok(())
    }

    pub(super) fn prestige(&self, warrior: &mut Warrior) -> Result<(), &'static str> {
        if warrior.unclaimed_renown.is_zero() {
            return Err("no_renown");
        }
        warrior.renown += &std::mem::take(&mut warrior.unclaimed_renown);
        warrior.prestiges += 1;
        (warrior.record, warrior.wall, warrior.down_until) = (0, None, 0);
        (warrior.wounds, warrior.sack_gold, warrior.gold_remainder) = Default::default();
        for (row, upgrade) in self.tables.upgrades.iter().enumerate() {
            if upgrade.currency == "gold" {
                self.set_rank(warrior, row, 0);
            }
        }
        if !self.tables.levels.is_empty() {
            (warrior.level, warrior.xp) = (1, Carried::default());
        }
        if warrior.stage.is_some() {
            let first = self.tables.dungeons.iter().position(|it| !it.side).unwrap();
            self.enter(warrior, Place::entrance(first, 1));
        }
        Ok(())
    }
}
