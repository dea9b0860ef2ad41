//! A game of levels and loot, at one step a kill and one random word a roll.
//!
//! It has levels, meals, falls, moving on, surplus and `retaliation_ms`. It has no elements, buffs,
//! modifiers, events, charms, walls or ceilings, and its drops are not Sortie's.

use std::collections::HashMap;
use std::num::NonZeroU64;
use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sortie_core::Content;
use sortie_core::content::{DropRow, Effect};

use crate::cases::meals_of;

/// A row comes up if the low half of its roll's word is under `reach`, and no earlier row's is.
struct Prize {
    reach: u64,
    item: usize,
    min: u64,
    values: u64,
}

impl Prize {
    #[inline]
    fn pay(&self, word: u64, sack: &mut [u64]) -> bool {
        let is_won = u64::from(word as u32) < self.reach;
        if is_won {
            sack[self.item] += self.min + (((word >> 32) * self.values) >> 32);
        }
        is_won
    }
}

#[derive(Clone)]
struct Loot {
    lone_rows: Rc<[Prize]>,
    rolls: Rc<[Vec<Prize>]>,
}

struct Stage {
    work: u64,
    atk: u64,
    gold: u64,
    xp: u64,
    farm_ms: u64,
    monster: usize,
    loot: Loot,
    entrance: usize,
    is_last: bool,
    /// The level that the next stage asks for.
    next_gate: u32,
}

#[derive(Clone, Copy)]
struct Level {
    atk: NonZeroU64,
    health: u64,
    meal: u64,
    xp_to_next: u64,
}

/// The main line of a game.
pub struct World {
    retaliation_ms: NonZeroU64,
    recovery_ms: u64,
    stages: Vec<Stage>,
    levels: Vec<Level>,
}

/// How far one fight has got.
#[derive(Clone, Copy, Default)]
struct Fight {
    work: u64,
    spent_ms: u64,
    fought_ms: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Hero {
    pub falls: u64,
    pub gold: u64,
    pub level: u32,
    xp: u64,
    stage: usize,
    record: usize,
    wounds: u64,
    meals: u64,
    down_ms: u64,
    fight: Fight,
}

#[derive(Clone)]
pub struct Player {
    pub hero: Hero,
    pub sack: Vec<u64>,
    pub bestiary: Vec<u64>,
    luck: SplitMix64,
}

impl World {
    pub fn of(content: &Content<'_>) -> Self {
        let rules = *content.rules();
        let retaliation_ms =
            NonZeroU64::new(rules.retaliation_ms).expect("the plain loop needs retaliation_ms");
        let mut foods = content.items().filter_map(|item| item.food);
        let percent = foods.find(|food| food.effect == Effect::Heal).map_or(0, |food| food.amount);
        let level = |level| {
            let health = content.bare_health(level).word();
            let row = content.level(level).filter(|_| u64::from(level) < rules.max_level);
            Level {
                atk: content.bare_atk(level).word().try_into().unwrap(),
                health,
                meal: (health * percent / 100).max(1),
                xp_to_next: row.map_or(u64::MAX, |row| row.xp_to_next),
            }
        };
        let main: Vec<_> = content.dungeons().filter(|dungeon| !dungeon.side).collect();
        let (mut monsters, mut stages) = (HashMap::new(), Vec::new());
        for (row, dungeon) in main.iter().enumerate() {
            let (entrance, next) = (stages.len(), main.get(row + 1));
            for offset in 0..dungeon.stage_count {
                let stage = content.stage(dungeon.first_stage + offset).unwrap();
                let met = monsters.len();
                let (monster, loot) = (monsters.entry(stage.monster))
                    .or_insert_with(|| (met, loot_of(content, stage.monster)))
                    .clone();
                let is_last = offset + 1 == dungeon.stage_count;
                stages.push(Stage {
                    work: stage.hp.word() * rules.hit_ms,
                    atk: stage.atk.word(),
                    gold: stage.gold.word(),
                    xp: stage.xp,
                    farm_ms: stage.farm_ms.max(1),
                    monster,
                    loot,
                    entrance,
                    is_last,
                    next_gate: if is_last {
                        next.map_or(u32::MAX, |next| next.gate_level)
                    } else {
                        0
                    },
                });
            }
        }
        Self {
            retaliation_ms,
            recovery_ms: rules.recovery_ms,
            stages,
            levels: (1..=rules.max_level as u32).map(level).collect(),
        }
    }

    /// The six of [`Case::whole_game`](crate::cases::Case::whole_game).
    pub fn party(content: &Content<'_>) -> [Player; 6] {
        let has_food =
            content.items().any(|it| it.food.is_some_and(|it| it.effect == Effect::Heal));
        std::array::from_fn(|slot| Player {
            hero: Hero {
                level: 1,
                meals: if has_food { meals_of(slot).into() } else { 0 },
                ..Hero::default()
            },
            sack: vec![0; content.items().len()],
            bestiary: vec![0; content.monsters().len()],
            luck: SplitMix64::seed_from_u64(slot as u64),
        })
    }

    #[inline(never)]
    pub fn play(&self, player: &mut Player, mut left_ms: u64) {
        let (mut hero, mut luck) = (player.hero, player.luck.clone());
        let (sack, bestiary) = (&mut player.sack[..], &mut player.bestiary[..]);
        let mut level = &self.levels[hero.level as usize - 1];
        hero.rest(&mut left_ms);
        loop {
            let stage = &self.stages[hero.stage];
            let is_new = hero.stage == hero.record;
            // What was left over from the last kill may be enough for this one.
            if !is_new || hero.fight.work < stage.work {
                if left_ms == 0 {
                    break;
                }
                if !self.fight(&mut hero, (stage, is_new), level, &mut left_ms) {
                    continue;
                }
            }

            hero.gold += stage.gold;
            bestiary[stage.monster] += 1;
            for prize in &*stage.loot.lone_rows {
                prize.pay(luck.next_u64(), sack);
            }
            for roll in &*stage.loot.rolls {
                let word = luck.next_u64();
                _ = roll.iter().any(|prize| prize.pay(word, sack));
            }
            hero.xp += stage.xp;
            if hero.xp >= level.xp_to_next {
                while hero.xp >= level.xp_to_next {
                    hero.xp -= level.xp_to_next;
                    level = &self.levels[hero.level as usize];
                    hero.level += 1;
                }
                hero.eat(level.meal);
            }

            let mut work = 0;
            if is_new {
                hero.record += 1;
                if !stage.is_last {
                    work = hero.fight.work - stage.work;
                }
            }
            hero.fight = Fight { work, ..Fight::default() };
            hero.stage = if hero.level < stage.next_gate { stage.entrance } else { hero.stage + 1 };
        }
        (player.hero, player.luck) = (hero, luck);
    }

    /// Until he kills, falls or runs out of time. Says whether he killed.
    #[inline]
    fn fight(
        &self,
        hero: &mut Hero,
        (stage, is_new): (&Stage, bool),
        level: &Level,
        left_ms: &mut u64,
    ) -> bool {
        let (fight, period) = (hero.fight, self.retaliation_ms);
        let work_ms = stage.work.saturating_sub(fight.work).div_ceil(level.atk.get());
        let (mut kill_ms, mut taken) = (if is_new { 1 } else { stage.farm_ms }, 0);
        if fight.spent_ms > 0 {
            kill_ms = kill_ms.saturating_sub(fight.spent_ms).max(1);
            taken = stage.atk * fight.fought_ms / period;
        }
        let kill_ms = kill_ms.max(work_ms);
        let ms = kill_ms.min(*left_ms);
        let fought_ms = fight.fought_ms + work_ms.min(ms);
        let wounds = hero.wounds + stage.atk * fought_ms / period - taken;
        if wounds >= level.health && wounds >= level.health + hero.meals * level.meal {
            let stamina = level.health + hero.meals * level.meal - hero.wounds;
            *left_ms -= ((taken + stamina) * period.get()).div_ceil(stage.atk) - fight.fought_ms;
            (hero.wounds, hero.meals, hero.fight) = Default::default();
            (hero.stage, hero.down_ms) = (stage.entrance, self.recovery_ms);
            hero.falls += 1;
            hero.rest(left_ms);
            return false;
        }
        *left_ms -= ms;
        hero.wounds = wounds;
        hero.eat(level.meal);
        hero.fight.work += ms * level.atk.get();
        if ms < kill_ms {
            (hero.fight.spent_ms, hero.fight.fought_ms) = (fight.spent_ms + ms, fought_ms);
        }
        ms == kill_ms
    }
}

impl Hero {
    fn rest(&mut self, left_ms: &mut u64) {
        let ms = self.down_ms.min(*left_ms);
        (self.down_ms, *left_ms) = (self.down_ms - ms, *left_ms - ms);
    }

    fn eat(&mut self, meal: u64) {
        while self.meals > 0 && self.wounds >= meal {
            (self.meals, self.wounds) = (self.meals - 1, self.wounds - meal);
        }
    }
}

fn loot_of(content: &Content<'_>, monster: &str) -> Loot {
    let prize = |reach: f64, item: Option<&str>, min: u32, max: u32| {
        let reach = (reach * 2f64.powi(32)).round() as u64;
        match item.and_then(|id| content.item_index(id)) {
            Some(item) => Prize { reach, item, min: min.into(), values: (max - min + 1).into() },
            None => Prize { reach, item: 0, min: 0, values: 0 },
        }
    };
    let rows: Vec<_> = content.drops(monster).unwrap().collect();
    let roll = |rows: &[DropRow<'_>]| {
        let prizes = rows.iter().scan(0.0, |reach, row| {
            *reach += row.numerator as f64 / row.denominator as f64;
            Some(prize(*reach, row.item, row.min, row.max))
        });
        prizes.collect()
    };
    let monster = content.monster(monster).unwrap();
    let entries = monster.loot().iter().zip(1..);
    let share = 1.0 / monster.loot().len() as f64;
    let pool: Vec<_> =
        entries.map(|(id, nth)| prize(share * f64::from(nth), Some(id), 1, 1)).collect();
    let rolls = rows.chunk_by(|one, next| one.roll.is_some() && one.roll == next.roll).map(roll);
    let rolls = rolls.chain(Some(pool).filter(|pool| !pool.is_empty()));
    let (lone_rows, rolls): (Vec<_>, Vec<_>) = rolls.partition(|roll| roll.len() == 1);
    Loot { lone_rows: lone_rows.into_iter().flatten().collect(), rolls: rolls.into() }
}
