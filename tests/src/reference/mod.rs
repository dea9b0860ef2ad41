//! The rules of battle, written for the eye: every kill is played and every drop is drawn alone.
//! It shares no code with the core. It takes content from [`Tables`], never from a pack.

mod commands;
pub mod draw;
mod fight;
mod growth;
mod loot;
mod wall;

use std::collections::HashMap;
use std::ops::Range;

use sortie_core::battle::{Discarded, Modifiers, Tally};
use sortie_core::content::Rules;

use crate::tables::Tables;
use fight::Effort;
use growth::Exact;
use loot::Loot;

pub const CEILING: u64 = (1 << 53) - 1;

/// How the model moves through time.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// In fixed steps. Steps of 1 ms are the rules as written; longer ones only approximate them.
    Ticks(u64),
    /// Straight to each kill or fall.
    KillByKill,
}

#[derive(Clone)]
pub struct Model {
    pub pace: Pace,
    pub tables: Tables,
    pub rules: Rules,
    /// The main dungeons' stages, then the side ones'.
    pub stages: Vec<Stage>,
    /// By row of `tables.dungeons`, the numbers of its stages.
    pub spans: Vec<Range<usize>>,
    /// By row of `tables.monsters`.
    loot: Vec<Loot>,
    /// Makes each roll with one plain hash, which gives other drops: a yardstick for benchmarks.
    pub rolls_cheaply: bool,
    /// The clock, while a skip is played.
    skipping_from: Option<u64>,
    pub seed: u64,
    pub clock: u64,
    pub recruits: u64,
    pub gold: u64,
    pub gold_earned: u64,
    pub stages_cleared: u64,
    /// By row of `tables.items`, as is a sack.
    pub bag: Vec<u64>,
    pub waived: Vec<bool>,
    pub warriors: [Option<Warrior>; 6],
}

/// A stage with all that its ids stand for.
#[derive(Clone)]
pub struct Stage {
    pub dungeon: usize,
    pub entrance: usize,
    pub end: usize,
    pub monster: usize,
    pub hp: u64,
    pub atk: u64,
    pub gold: u64,
    pub xp: u64,
    pub farm_ms: u64,
}

#[derive(Clone, Default)]
pub struct Warrior {
    pub clock: u64,
    pub level: u64,
    pub xp: Exact,
    pub innate_milli: u64,
    pub gear_milli: u64,
    pub recovery: u64,
    pub modifiers: Modifiers,
    pub atk: u64,
    pub max_health: u64,
    /// By monster: his weapon's affinity, the key of his drops, his kills and his draws.
    pub affinity: Vec<u64>,
    pub drop_keys: Vec<u64>,
    pub killed: Vec<u64>,
    pub draws: Vec<Exact>,

    pub record: usize,
    /// By row of `tables.dungeons`; 0 for a main one.
    pub side_cleared: Vec<usize>,
    /// The rows that he conquered, in order.
    pub conquered: Vec<usize>,
    pub advances: bool,
    pub provisions: Provisions,
    /// `None` while he is idle.
    pub stage: Option<usize>,
    pub wall: Option<usize>,
    pub effort: Effort,
    pub wounds: u64,
    pub down_until: u64,
    pub atk_buff: Buff,
    pub loot_buff: Buff,
    pub gold_buff: Buff,
    pub xp_buff: Buff,

    pub kills: u64,
    pub falls: u64,
    pub sack_gold: u64,
    /// In ten-thousandths.
    pub gold_remainder: u128,
    pub sack: Vec<u64>,
    /// The time and stage of his last kill and last fall.
    pub last_kill: (u64, usize),
    pub last_fall: (u64, usize),
}

#[derive(Clone, Copy, Default)]
pub struct Buff {
    pub amount: u64,
    pub until: u64,
}

impl Buff {
    /// Its amount, if it covers this instant.
    fn at(self, instant: u64) -> Option<u64> {
        (self.amount > 0 && instant <= self.until).then_some(self.amount)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Provisions {
    pub item: usize,
    pub heal_percent: u64,
    pub meals: u64,
}

impl Model {
    pub fn new(tables: &Tables, seed: u64, pace: Pace) -> Self {
        let (rules, mut stages) = (tables.rules, Vec::new());
        let mut spans = vec![0..0; tables.dungeons.len()];
        let monsters: HashMap<_, _> = tables.monsters.iter().map(|it| &it.id).zip(0..).collect();
        let mut dungeons: Vec<_> = tables.dungeons.iter().enumerate().collect();
        dungeons.sort_by_key(|(_, dungeon)| dungeon.side);
        for (row, dungeon) in dungeons {
            let (entrance, end) = (stages.len(), stages.len() + dungeon.stages.len());
            spans[row] = entrance..end;
            let gate_atk = bare_atk(tables, dungeon.gate_level.into());
            for stage in &dungeon.stages {
                let bare_ms = (stage.hp * rules.hit_ms).div_ceil(gate_atk);
                stages.push(Stage {
                    dungeon: row,
                    entrance,
                    end,
                    monster: monsters[&stage.monster],
                    hp: stage.hp,
                    atk: stage.atk,
                    gold: stage.gold,
                    xp: stage.xp,
                    farm_ms: rules.patrol_min_ms.max(bare_ms * rules.farm_time_percent / 100),
                });
            }
        }
        Self {
            pace,
            rules,
            stages,
            spans,
            loot: Loot::of_each_monster(tables),
            rolls_cheaply: false,
            skipping_from: None,
            seed,
            clock: 0,
            recruits: 0,
            gold: 0,
            gold_earned: 0,
            stages_cleared: 0,
            bag: vec![0; tables.items.len()],
            waived: vec![false; tables.dungeons.len()],
            warriors: Default::default(),
            tables: tables.clone(),
        }
    }

    /// How many of a dungeon's stages he has ever cleared.
    pub fn cleared(&self, warrior: &Warrior, dungeon: usize) -> usize {
        let Range { start, end } = self.spans[dungeon];
        match self.tables.dungeons[dungeon].side {
            true => warrior.side_cleared[dungeon],
            false => warrior.record.clamp(start, end) - start,
        }
    }

    pub fn has_conquered(&self, warrior: &Warrior, dungeon: usize) -> bool {
        self.cleared(warrior, dungeon) == self.spans[dungeon].len()
    }

    pub fn why_closed(&self, warrior: &Warrior, row: usize) -> Option<&'static str> {
        let (dungeons, dungeon) = (&self.tables.dungeons, &self.tables.dungeons[row]);
        let is_reached = match &dungeon.after {
            Some(id) => {
                self.has_conquered(warrior, dungeons.iter().position(|it| it.id == *id).unwrap())
            }
            None => dungeon.side || warrior.record >= self.spans[row].start,
        };
        if !is_reached {
            Some("unreached")
        } else if warrior.level < u64::from(dungeon.gate_level) && !self.waived[row] {
            Some("gated")
        } else {
            None
        }
    }

    /// The status that a warrior has once he stands.
    pub fn standing_status(&self, warrior: &Warrior) -> &'static str {
        let Some(number) = warrior.stage else { return "idle" };
        let Stage { dungeon, entrance, .. } = self.stages[number];
        if let Some(reason) = self.why_closed(warrior, dungeon) {
            reason
        } else if self.has_conquered(warrior, dungeon) {
            "patrolling"
        } else if number - entrance < self.cleared(warrior, dungeon) {
            "retrying"
        } else {
            "advancing"
        }
    }

    fn may_fight(&self, warrior: &Warrior) -> bool {
        matches!(self.standing_status(warrior), "patrolling" | "retrying" | "advancing")
    }

    fn work_out_stats(&self, warrior: &mut Warrior) {
        let bonus = (warrior.gear_milli + warrior.innate_milli) / 1000;
        let Modifiers { atk_percent, health_percent, .. } = warrior.modifiers;
        warrior.atk = scaled(bare_atk(&self.tables, warrior.level) + bonus, atk_percent.into());
        warrior.max_health =
            scaled(bare_health(&self.tables, warrior.level), health_percent.into());
        warrior.wounds = warrior.wounds.min(warrior.max_health - 1);
    }

    /// Brings one warrior up to the kingdom's clock.
    pub fn settle(&mut self, slot: usize) -> Tally {
        let mut tally = Tally::default();
        let Some(mut warrior) = self.warriors[slot].take() else { return tally };
        let (start, now) = (warrior.clock, self.clock);
        tally.atk_buff_ms = warrior.atk_buff.until.clamp(start, now) - start;
        tally.loot_buff_ms = warrior.loot_buff.until.clamp(start, now) - start;
        tally.gold_buff_ms = warrior.gold_buff.until.clamp(start, now) - start;
        tally.xp_buff_ms = warrior.xp_buff.until.clamp(start, now) - start;

        let status = self.standing_status(&warrior);
        let fights = self.may_fight(&warrior);
        let end = if fights { now.min(start + self.rules.offline_cap_ms) } else { now };
        let capped = |tally: &Tally| tally.falls > 0 && tally.falls == self.rules.wipe_restart_cap;
        while warrior.clock < end && !capped(&tally) {
            if warrior.down_until > warrior.clock {
                tally.down_ms += warrior.down_until.min(end) - warrior.clock;
                warrior.clock = warrior.down_until.min(end);
            } else if fights {
                self.fight(&mut warrior, end, &mut tally);
            } else {
                break;
            }
        }
        let (
            is_capped,
            Discarded { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms, .. },
        ) = (capped(&tally), &mut tally.discarded);
        *match status {
            "idle" => idle_ms,
            "unreached" => unreached_ms,
            "gated" => gated_ms,
            _ if is_capped => fall_cap_ms,
            _ => offline_cap_ms,
        } = now - warrior.clock;
        warrior.clock = now;
        self.stages_cleared += tally.kills;
        self.warriors[slot] = Some(warrior);
        tally
    }
}

fn scaled(x: u64, percent: u64) -> u64 {
    (u128::from(x) * u128::from(percent) / 100).clamp(1, CEILING.into()) as u64
}

/// A gate's level may lie outside the table.
fn bare_atk(tables: &Tables, level: u64) -> u64 {
    let row = tables.levels.get((level as usize).min(tables.levels.len()).max(1) - 1);
    row.and_then(|row| row.atk)
        .unwrap_or(tables.rules.base_atk + tables.rules.atk_per_level * level)
}

fn bare_health(tables: &Tables, level: u64) -> u64 {
    let Rules { base_health, health_growth_percent, .. } = tables.rules;
    let listed = tables.levels.get(level as usize - 1).and_then(|row| row.health);
    listed.unwrap_or_else(|| {
        (1..level).fold(base_health, |health, _| scaled(health, health_growth_percent))
    })
}
