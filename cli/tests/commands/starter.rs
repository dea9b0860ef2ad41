//! The starter game is whole, and keeps its pace when it is played.

use crate::desk;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sortie_core::Content;
use sortie_core::battle::{Gear, Kingdom, Recruit, Tally};
use sortie_core::content::Effect;

const HOUR_MS: u64 = 3_600_000;
const VISIT_MS: u64 = 8 * HOUR_MS;
/// 2027-02-01, so that a month has two weekend events.
const START_MS: u64 = 1_801_440_000_000;

static PACK: LazyLock<Vec<u8>> =
    LazyLock::new(|| sortie::tables::bake_csv(sortie::STARTER).unwrap());

fn starter() -> Content<'static> {
    Content::open(&PACK).unwrap()
}

/// One warrior under the standing order, and what his player does at each visit.
struct Player {
    content: Content<'static>,
    kingdom: Kingdom<Vec<u8>>,
    now_ms: u64,
    /// His gear's ATK, as a share of his bare ATK.
    gear_percent: u64,
    packs_food: bool,
}

impl Player {
    fn new(gear_percent: u64, packs_food: bool) -> Self {
        let content = starter();
        let mut kingdom = Kingdom::new_in(vec![0; content.room()], &content, 1).unwrap();
        kingdom.recruit(&content, START_MS, 0, Recruit::at_level(1)).unwrap();
        kingdom.set_advance(&content, START_MS, 0, true).unwrap();
        kingdom.dispatch(&content, START_MS, 0, "meadow").unwrap();
        Self { content, kingdom, now_ms: START_MS, gear_percent, packs_food }
    }

    fn level(&self) -> u32 {
        self.kingdom.snapshot(&self.content, 0).unwrap().level
    }

    /// Leaves for `away_ms`. Then collects, renews the gear, and packs the food that heals the most.
    fn visit_after(&mut self, away_ms: u64) -> Tally {
        self.now_ms += away_ms;
        let tally = self.kingdom.settle(&self.content, self.now_ms).unwrap().total;
        let gear =
            Gear::new(self.content.bare_atk(self.level()).word() * self.gear_percent * 10, None, 0);
        let Self { content, kingdom, now_ms, .. } = self;
        kingdom.collect(content, *now_ms, 0).unwrap();
        kingdom.equip(content, *now_ms, 0, gear).unwrap();
        if self.packs_food {
            kingdom.provision(content, *now_ms, 0, "hearth_bread", 0).unwrap();
            let meals = kingdom.bag(content).unwrap().filter_map(|stack| {
                let food = content.item(stack.item)?.food.filter(|it| it.effect == Effect::Heal)?;
                Some((food.amount * stack.count, stack.item, stack.count as u32))
            });
            if let Some((_, item, count)) = meals.max() {
                kingdom.provision(content, *now_ms, 0, item, count).unwrap();
            }
        }
        tally
    }

    /// Until he has the top level and the last main dungeon, at three visits a day.
    fn days_to_finish(mut self) -> u64 {
        let is_done = |player: &Self| {
            let last = player.kingdom.progress(&player.content, 0, "abyss").unwrap();
            player.level() == 100 && last.conquered
        };
        let visits = (1..600).find(|_| {
            self.visit_after(VISIT_MS);
            is_done(&self)
        });
        visits.unwrap() / 3
    }
}

#[test]
fn every_item_drops_and_every_monster_has_a_stage() {
    let content = starter();
    let met: BTreeSet<_> = content.stages().map(|stage| stage.monster).collect();
    assert_eq!(met, content.monsters().map(|monster| monster.id).collect());
    let rows = met.iter().flat_map(|monster| content.drops(monster).unwrap());
    let dropped: BTreeSet<_> = rows.filter_map(|row| row.item).collect();
    assert_eq!(dropped, content.items().map(|item| item.id).collect());
}

#[test]
fn a_bare_warrior_at_the_gate_wins_a_first_stage_and_not_the_last() {
    let content = starter();
    for dungeon in content.dungeons().filter(|dungeon| !dungeon.side) {
        let mut kingdom = Kingdom::new_in(vec![0; content.room()], &content, 1).unwrap();
        let recruit = Recruit::at_level(dungeon.gate_level).with_record(dungeon.first_stage);
        kingdom.recruit(&content, 0, 0, recruit).unwrap();
        kingdom.dispatch(&content, 0, 0, dungeon.id).unwrap();
        let forecast = kingdom.forecast(&content, 0).unwrap();
        let fall_at_ms = forecast.fall_at_ms.unwrap();
        assert!(forecast.first_clear_at_ms.unwrap() < fall_at_ms, "{dungeon:?}");
        assert!(forecast.conquest_at_ms.is_none_or(|at_ms| at_ms > fall_at_ms), "{dungeon:?}");
    }
}

#[test]
fn the_first_hour_is_lively_and_the_first_night_modest() {
    let mut player = Player::new(50, true);
    let hour: Vec<_> = (0..6).map(|_| player.visit_after(HOUR_MS / 6)).collect();
    let conquests: u32 = hour.iter().map(|tally| tally.conquests).sum();
    let level = player.level();
    let night = player.visit_after(VISIT_MS);
    println!("first hour: level {level}, {conquests} conquests; night: {} levels", night.levels);
    assert!(hour[0].levels >= 2 && conquests >= 2 && (6..=8).contains(&level));
    assert!((5..=10).contains(&night.levels));
}

#[test]
fn it_lasts_about_a_month_and_both_gear_and_provisions_shorten_it() {
    let players = [(50, true), (50, false), (0, true), (0, false)];
    let [both, gear, food, neither] =
        players.map(|(gear, food)| Player::new(gear, food).days_to_finish());
    println!("days: {both} with both, {gear} with gear, {food} with food, {neither} with neither");
    assert!((27..=33).contains(&both));
    assert!(food * 100 >= both * 140 && neither * 100 >= gear * 140);
    assert!(gear * 100 >= both * 108 && neither * 100 >= food * 108);
}

#[test]
fn balance_finds_nothing_to_warn_of() {
    let desk = desk::Desk::new();
    desk.run("init --starter game", 0);
    let report = desk.run("balance --content game", 0);
    assert!(report.contains("No warnings."), "{report}");
}
