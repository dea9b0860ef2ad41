//! The plain player, whom `simulate` watches and `pace` tunes for. He only gives orders: all that
//! happens between his visits is the core's.

mod absence;
mod habits;
pub mod prices;

use std::collections::HashMap;

use serde_json::{Value, json};
use sortie_core::Content;
use sortie_core::battle::{Recruit, Refusal, Snapshot};
use sortie_core::content::{Dungeon, Effect};
use sortie_core::limits::MAX_MEALS;

use crate::kingdom::{self, Kingdom};
pub use absence::{Absence, LEAD};
pub use habits::{Habits, MOST_DAYS, Options, Visits};

pub struct Player<'c> {
    content: Content<'c>,
    habits: &'c Habits,
    /// The gold that takes a warrior from level 1 to 2, from 2 to 3, and so on.
    prices: &'c [u64],
    pub main_line: Vec<Dungeon<'c>>,
    /// The percent that each healing food heals.
    foods: HashMap<&'c str, u64>,
    pub kingdom: Kingdom,
    warriors: Vec<Warrior>,
    visits_made: u64,
    now_ms: u64,
    /// His orders as replay steps, if they are wanted.
    steps: Option<Vec<String>>,
}

#[derive(Clone, Copy, Default)]
struct Warrior {
    conquests: usize,
    /// The level at which he was sent back, and where to.
    retreat: Option<(u32, usize)>,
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
            foods: foods.collect(),
            kingdom: kingdom::new(&content, habits.seed)?,
            warriors: vec![Warrior::default(); habits.warriors],
            visits_made: 1,
            now_ms: habits.visit_ms(0),
            steps: keeps_script.then(Vec::new),
        };
        let level = first_level(&content);
        for slot in 0..habits.warriors {
            player.kingdom.recruit(&content, player.now_ms, slot, Recruit::at_level(level))?;
            player.note("recruit", || json!({ "warrior": slot, "level": level }));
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
        self.buy_levels()?;
        self.share_food()?;
        for slot in self.kingdom.slots() {
            self.send(slot, report.warriors[slot].kills == 0)?;
        }
        let tally = report.warriors[LEAD];
        Ok(Absence { content: self.content, before, left_ms, played_ms, tally })
    }

    /// The replay script of all that he has done.
    pub fn script(&self) -> Option<String> {
        let steps = self.steps.as_ref()?.join(",\n");
        Some(format!("{{\"seed\": {}, \"steps\": [\n{steps}\n]}}\n", self.habits.seed))
    }

    /// Always for the lowest warrior, until the gold runs out.
    fn buy_levels(&mut self) -> Result<(), Refusal> {
        if self.prices.is_empty() {
            return Ok(());
        }
        let levels = self.kingdom.slots().map(|slot| Ok(self.warrior(slot)?.level));
        let before = levels.collect::<Result<Vec<_>, Refusal>>()?;
        let (mut levels, wallet, mut gold) = (before.clone(), self.kingdom.summary().gold, 0);
        while let Some(level) = levels.iter_mut().min()
            && u64::from(*level) < self.content.rules().max_level
            && let Some(price) = self.prices.get(*level as usize - 1)
            && wallet >= gold + price
        {
            (*level, gold) = (*level + 1, gold + price);
        }
        if gold > 0 {
            self.kingdom.spend(&self.content, gold, None)?;
            self.note("spend", || json!({ "gold": gold }));
        }
        for (slot, level) in levels.into_iter().enumerate().filter(|&(at, it)| it > before[at]) {
            self.kingdom.set_level(&self.content, self.now_ms, slot, level)?;
            self.note("set_level", || json!({ "warrior": slot, "level": level }));
        }
        Ok(())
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
        let Warrior { conquests, retreat } = &mut self.warriors[slot];
        *retreat = retreat.filter(|&(level, _)| level == now.level);
        if killed_nothing
            && let Some(place @ 1..) = self.main_line.iter().position(|it| Some(it.id) == here)
        {
            *retreat = Some((now.level, place - 1));
        }
        let (on, furthest) = (retreat.is_none(), retreat.map_or(*conquests, |(_, place)| place));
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
