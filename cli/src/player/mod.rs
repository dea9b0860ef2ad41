//! The plain player, whom `simulate` watches and `pace` tunes for. He only gives orders: all that
//! happens between his visits is the core's.

mod absence;
mod essentials;
mod habits;
pub mod prices;
pub mod shopping;
mod spending;

use std::collections::HashMap;

use serde_json::{Value, json};
use sortie_core::battle::{Recruit, Refusal, Snapshot};
use sortie_core::content::{Currency, Dungeon, Effect};
use sortie_core::limits::{MAX_MEALS, WARRIORS};
use sortie_core::{Amount, Content};

use crate::climb;
use crate::kingdom::{self, Kingdom};
pub use absence::{Absence, LEAD};
pub use essentials::essentials;
pub use habits::{Habits, MOST_DAYS, Options, Visits};

pub struct Player<'c> {
    content: Content<'c>,
    habits: &'c Habits,
    /// The gold that takes a warrior from level 1 to 2, from 2 to 3, and so on.
    prices: &'c [u64],
    pub main_line: Vec<Dungeon<'c>>,
    pub climbs: bool,
    /// The percent that each healing food heals.
    foods: HashMap<&'c str, u64>,
    pub kingdom: Kingdom,
    warriors: Vec<Warrior>,
    visits_made: u64,
    now_ms: u64,
    /// His orders as replay steps, if they are wanted.
    steps: Option<Vec<String>>,
}

#[derive(Clone, Copy)]
struct Warrior {
    /// Since his last prestige.
    conquests: usize,
    /// How strong he was when he was sent back, and where to.
    retreat: Option<(Strength, usize)>,
    /// As the last visit left it.
    height: u32,
    /// All that he has ever claimed.
    renown: Amount,
}

/// Level, ATK and max health.
type Strength = (u32, Amount, Amount);

impl Warrior {
    const NEW: Self = Self { conquests: 0, retreat: None, height: 1, renown: Amount::ZERO };
}

impl<'c> Player<'c> {
    /// After his first visit.
    pub fn new(
        content: Content<'c>,
        habits: &'c Habits,
        prices: &'c [u64],
        keeps_script: bool,
    ) -> Result<Self, Refusal> {
        let foods = content.items().filter_map(|item| {
            Some((item.id, item.food.filter(|food| food.effect == Effect::Heal)?.amount))
        });
        let mut player = Self {
            content,
            habits,
            prices,
            main_line: main_line(&content),
            climbs: climb::is_climb(&content),
            foods: foods.collect(),
            kingdom: kingdom::new(&content, habits.seed)?,
            warriors: vec![Warrior::NEW; habits.warriors],
            visits_made: 1,
            now_ms: habits.visit_ms(0),
            steps: keeps_script.then(Vec::new),
        };
        let level = first_level(&content);
        for slot in 0..habits.warriors {
            player.kingdom.recruit(&content, player.now_ms, slot, Recruit::at_level(level))?;
            player.note("recruit", || json!({ "warrior": slot, "level": level }));
            if habits.buys_automatically {
                player.kingdom.set_auto_buy(&content, player.now_ms, slot, None, true)?;
                player.note("set_auto_buy", || json!({ "warrior": slot, "on": true }));
            }
            player.send(slot, false)?;
        }
        Ok(player)
    }

    /// The time since his first visit.
    pub fn played_ms(&self) -> u64 {
        self.now_ms - self.habits.visit_ms(0)
    }

    pub fn warrior(&self, slot: usize) -> Result<Snapshot<'c>, Refusal> {
        self.kingdom.snapshot(&self.content, slot)
    }

    /// Makes his next visit, and returns what led up to it.
    pub fn visit(&mut self) -> Result<Absence<'c>, Refusal> {
        let (before, left_ms, played_ms) = (self.kingdom.clone(), self.now_ms, self.played_ms());
        self.now_ms = self.habits.visit_ms(self.visits_made);
        self.visits_made += 1;
        let report = self.kingdom.settle(&self.content, self.now_ms)?;
        self.note("settle", || json!({}));
        for slot in self.kingdom.slots() {
            self.warriors[slot].conquests += report.warriors[slot].conquests as usize;
            self.kingdom.collect(&self.content, self.now_ms, slot)?;
            self.note("collect", || json!({ "warrior": slot }));
        }
        let (found, mut prestiges) = (self.warrior(LEAD)?, [None; WARRIORS]);
        let height =
            if self.climbs { climb::height(&self.content, &self.kingdom, LEAD)? } else { 0 };
        self.buy_levels()?;
        let climbers = if self.climbs { self.warriors.len() } else { 0 };
        for (slot, prestige) in prestiges.iter_mut().enumerate().take(climbers) {
            *prestige = self.prestige_if_due(slot)?;
            self.buy_ranks(slot, &report.warriors[slot])?;
        }
        self.share_food()?;
        for slot in self.kingdom.slots() {
            self.send(slot, report.warriors[slot].kills == 0 && prestiges[slot].is_none())?;
        }
        let (content, tally, prestige) = (self.content, report.warriors[LEAD], prestiges[LEAD]);
        Ok(Absence { content, before, left_ms, played_ms, tally, found, height, prestige })
    }

    /// The replay script of all that he has done.
    pub fn script(&self) -> Option<String> {
        let steps = self.steps.as_ref()?.join(",\n");
        Some(format!("{{\"seed\": {}, \"steps\": [\n{steps}\n]}}\n", self.habits.seed))
    }

    /// The best food is the one whose whole stock heals the most.
    fn share_food(&mut self) -> Result<(), Refusal> {
        for slot in self.kingdom.slots() {
            if let Some(carried) = self.warrior(slot)?.provisions {
                self.provision(slot, carried.item, 0)?;
            }
        }
        let stocks = self.kingdom.bag(&self.content)?.filter_map(|stack| {
            Some((self.foods.get(stack.item)?.saturating_mul(stack.count), stack.item, stack.count))
        });
        let Some((_, item, stock)) = stocks.max() else { return Ok(()) };
        let mouths = self.warriors.len() as u64;
        for slot in 0..mouths.min(stock) {
            let share = (stock - slot).div_ceil(mouths).min(MAX_MEALS.into());
            self.provision(slot as usize, item, share as u32)?;
        }
        Ok(())
    }

    fn provision(&mut self, slot: usize, item: &str, count: u32) -> Result<(), Refusal> {
        self.kingdom.provision(&self.content, self.now_ms, slot, item, count)?;
        self.note("provision", || json!({ "warrior": slot, "item": item, "count": count }));
        Ok(())
    }

    fn send(&mut self, slot: usize, killed_nothing: bool) -> Result<(), Refusal> {
        let now = self.warrior(slot)?;
        let here = now.quarry.map(|quarry| quarry.dungeon);
        let Warrior { conquests, mut retreat, .. } = self.warriors[slot];
        let strength = (now.level, now.atk, now.max_health);
        retreat = retreat.filter(|&(then, _)| then == strength);
        if killed_nothing
            && self.can_grow(slot, now.level)?
            && let Some(place) = self.main_line.iter().position(|it| Some(it.id) == here)
        {
            if let Some(floor @ 1..) = now.quarry.map(|quarry| quarry.floor - 1) {
                self.kingdom.set_floor(&self.content, self.now_ms, slot, floor)?;
                self.note("set_floor", || json!({ "warrior": slot, "floor": floor }));
                retreat = Some((strength, place));
            } else if place > 0 {
                retreat = Some((strength, place - 1));
            }
        }
        self.warriors[slot].retreat = retreat;
        let (on, furthest) = (retreat.is_none(), retreat.map_or(conquests, |(_, place)| place));
        if on != now.advances {
            self.kingdom.set_advance(&self.content, self.now_ms, slot, on)?;
            self.note("set_advance", || json!({ "warrior": slot, "on": on }));
        }
        let admits = |id: &&str| {
            self.kingdom.progress(&self.content, slot, id).is_ok_and(|it| it.closed.is_none())
        };
        let goal = self.main_line.iter().take(furthest + 1).rev().map(|it| it.id).find(admits);
        let is_farming = on && now.wall.is_some();
        if let Some(dungeon) = goal.filter(|_| goal != here && !is_farming) {
            self.kingdom.dispatch(&self.content, self.now_ms, slot, dungeon)?;
            self.note("dispatch", || json!({ "warrior": slot, "dungeon": dungeon }));
        }
        Ok(())
    }

    /// If not, going back would strand him: a long fight is all that is left to him.
    fn can_grow(&self, slot: usize, level: u32) -> Result<bool, Refusal> {
        let top = self.content.levels().len().max(self.prices.len() + 1) as u64;
        let for_gold = climb::sold_for(&self.content, Currency::Gold);
        let mut offers = self.kingdom.offers(&self.content, slot, 1)?;
        let atk = self.warrior(slot)?.atk;
        Ok(u64::from(level) < top.min(self.content.rules().max_level)
            || offers.any(|it| it.atk > atk && for_gold.contains(&it.upgrade)))
    }

    fn note(&mut self, step: &str, fields: impl FnOnce() -> Value) {
        if let Some(steps) = &mut self.steps {
            let head = json!({ "at": self.now_ms, "do": step });
            steps.push(crate::json::merged(head, fields()).to_string());
        }
    }
}

pub fn main_line<'c>(content: &Content<'c>) -> Vec<Dungeon<'c>> {
    content.dungeons().filter(|dungeon| !dungeon.side).collect()
}

/// A recruit's level: that of the first gate, or he would never play.
pub fn first_level(content: &Content<'_>) -> u32 {
    let gate = content.dungeons().next().map_or(1, |first| first.gate_level);
    gate.clamp(1, content.rules().max_level as u32)
}
