//! The rules of battle, written for the eye: every kill is played and every drop is drawn alone.
//! It shares no code with the core. It takes content from [`Tables`], never from a pack.

mod commands;
mod curves;
pub mod draw;
mod fight;
mod floors;
mod growth;
mod loot;
mod upgrades;
mod wall;
mod whole;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use sortie_core::battle::{Discarded, Modifiers, Tally};
use sortie_core::content::Rules;

use crate::DAY_MS;
use crate::tables::Tables;
use fight::Effort;
use floors::Layout;
pub use floors::{Place, Stage};
use growth::Carried;
use loot::Loot;
use upgrades::Holding;
pub use whole::Whole;

/// Where counts stop. Amounts never do here: their top is too large to play with.
pub const CEILING: u64 = (1 << 53) - 1;
const LONGEST_MS: u64 = 3650 * DAY_MS;

/// How the model moves through time.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// In fixed steps. Steps of 1 ms are the rules as written; longer ones only approximate them.
    Ticks(u64),
    /// Straight to each kill, fall or time-out.
    KillByKill,
}

#[derive(Clone)]
pub struct Model {
    pub pace: Pace,
    pub tables: Tables,
    pub rules: Rules,
    /// By row of `tables.dungeons`.
    layouts: Vec<Layout>,
    known_stages: RefCell<BTreeMap<Place, Rc<Stage>>>,
    /// By row of `tables.monsters`.
    loot: Vec<Loot>,
    /// The clock, while a skip is played.
    skipping_from: Option<u64>,
    pub seed: u64,
    pub clock: u64,
    pub recruits: u64,
    pub gold: Whole,
    pub gold_earned: Whole,
    /// No sack or wallet has held or taken in more.
    pub most_gold: Whole,
    pub stages_cleared: u64,
    /// By row of `tables.items`, as is a sack.
    pub bag: Vec<u64>,
    pub waived: Vec<bool>,
    pub warriors: [Option<Warrior>; 6],
}

#[derive(Clone, Default)]
pub struct Warrior {
    pub clock: u64,
    pub level: u64,
    pub xp: Carried,
    pub innate_milli: u64,
    pub gear_milli: u64,
    pub recovery: u64,
    pub modifiers: Modifiers,
    pub atk: Whole,
    pub max_health: Whole,
    /// The greatest that has been.
    pub most_health: Whole,
    pub offline_cap_ms: u64,
    /// What his upgrades make of gold, as a fraction.
    gold_scale: (Whole, Whole),
    /// By row of `tables.upgrades`.
    pub holdings: Vec<Holding>,
    pub renown: Whole,
    pub unclaimed_renown: Whole,
    pub prestiges: u64,
    /// By monster: his weapon's affinity, the key of his drops, his kills and his draws.
    pub affinity: Vec<u64>,
    pub drop_keys: Vec<u64>,
    pub killed: Vec<u64>,
    pub draws: Vec<Carried>,

    pub record: u64,
    pub best_record: u64,
    /// By row of `tables.dungeons`; 0 for a main one.
    pub side_cleared: Vec<u64>,
    /// The rows that he conquered, in order.
    pub conquered: Vec<usize>,
    pub advances: bool,
    pub provisions: Provisions,
    /// `None` while he is idle.
    pub stage: Option<Rc<Stage>>,
    pub wall: Option<Place>,
    pub pause_left_ms: u64,
    pub effort: Effort,
    pub wounds: Whole,
    pub down_until: u64,
    pub atk_buff: Buff,
    pub loot_buff: Buff,
    pub gold_buff: Buff,
    pub xp_buff: Buff,

    pub kills: u64,
    pub falls: u64,
    pub timeouts: u64,
    pub sack_gold: Whole,
    /// Since his last tally.
    looted: Whole,
    spent: Whole,
    /// In ten-thousandths.
    pub gold_remainder: Whole,
    pub sack: Vec<u64>,
    /// The time and the stage's row of his last kill and last fall.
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
        Self {
            pace,
            rules: tables.rules,
            layouts: Layout::of_each_dungeon(tables),
            known_stages: RefCell::default(),
            loot: Loot::of_each_monster(tables),
            skipping_from: None,
            seed,
            clock: 0,
            recruits: 0,
            gold: Whole::ZERO,
            gold_earned: Whole::ZERO,
            most_gold: Whole::ZERO,
            stages_cleared: 0,
            bag: vec![0; tables.items.len()],
            waived: vec![false; tables.dungeons.len()],
            warriors: Default::default(),
            tables: tables.clone(),
        }
    }

    pub fn why_closed(&self, warrior: &Warrior, row: usize) -> Option<&'static str> {
        let (dungeons, dungeon) = (&self.tables.dungeons, &self.tables.dungeons[row]);
        let is_reached = match &dungeon.after {
            Some(id) => {
                self.has_conquered(warrior, dungeons.iter().position(|it| it.id == *id).unwrap())
            }
            None => dungeon.side || warrior.record >= self.layouts[row].first,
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
        let Some(place) = warrior.place() else { return "idle" };
        if let Some(reason) = self.why_closed(warrior, place.dungeon) {
            reason
        } else if self.has_won_floor(warrior, place) {
            "patrolling"
        } else if place.offset < self.won_on_floor(warrior, place) {
            "retrying"
        } else {
            "advancing"
        }
    }

    fn may_fight(&self, warrior: &Warrior) -> bool {
        matches!(self.standing_status(warrior), "patrolling" | "retrying" | "advancing")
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
        let end = if fights { now.min(start + warrior.offline_cap_ms) } else { now };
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
        self.account_for_gold(&mut warrior, &mut tally);
        self.stages_cleared += tally.kills;
        self.warriors[slot] = Some(warrior);
        tally
    }

    /// Moves the gold that he has looted and spent into a tally.
    fn account_for_gold(&mut self, warrior: &mut Warrior, tally: &mut Tally) {
        let handled = &warrior.sack_gold + &warrior.spent + &self.gold + &self.gold_earned;
        self.most_gold = handled.max(self.most_gold.clone());
        tally.gold = std::mem::take(&mut warrior.looted).amount();
        tally.gold_spent = std::mem::take(&mut warrior.spent).amount();
    }
}

/// A gate's level may lie outside the table.
fn bare_atk(tables: &Tables, level: u64) -> Whole {
    let row = tables.levels.get((level as usize).min(tables.levels.len()).max(1) - 1);
    let by_formula = || (tables.rules.base_atk + tables.rules.atk_per_level * level).into();
    row.and_then(|row| row.atk).map_or_else(by_formula, Whole::of_word)
}

fn bare_health(tables: &Tables, level: u64) -> Whole {
    let Rules { base_health, health_growth_percent, .. } = tables.rules;
    let by_formula =
        || (1..level).fold(base_health.into(), |it: Whole, _| it * health_growth_percent / 100);
    let listed = tables.levels.get(level as usize - 1).and_then(|row| row.health);
    listed.map_or_else(by_formula, Whole::of_word)
}
