//! Random content and play, made from bytes so that property tests and the fuzzer share it.

mod boosts;
mod floors;
mod growth;
mod upgrades;

use std::ops::RangeInclusive;

use arbitrary::Unstructured;
use sortie_core::battle::{Modifiers, Recruit};
use sortie_core::content::Effect;
use sortie_core::limits::MAX_AMOUNT;
use sortie_core::{Content, Kingdom};

use crate::command::{Command, Order};
use crate::tables::{Food, Monster, Tables, dungeon, stage};
use growth::{Feature, Features};

/// Choices read from bytes. When they run out, every choice is the least.
pub struct Dice<'a>(Unstructured<'a>);

impl<'a> Dice<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Unstructured::new(bytes))
    }

    pub fn within(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.int_in_range(range).unwrap()
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.within(0..=count as u64 - 1) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == count - 1
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// Small numbers as often as large ones.
    pub fn up_to(&mut self, max: u64) -> u64 {
        let bits = self.within(0..=u64::from(max.max(1).ilog2()) + 1);
        self.within(0..=max.min(((1u128 << bits) - 1) as u64))
    }

    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        (1..list.len()).for_each(|at| list.swap(at, self.below(at + 1)));
    }
}

/// Content, and commands with their times.
#[derive(Clone, Debug)]
pub struct Game {
    pub tables: Tables,
    pub seed: u64,
    pub steps: Vec<(u64, Command)>,
}

impl Game {
    /// No step is more than `longest_gap_ms` after the one before. One game in four has numbers
    /// near the ceilings. It has no drop table or growth.
    pub fn random(dice: &mut Dice<'_>, longest_gap_ms: u64) -> Self {
        Self::with(None, dice, longest_gap_ms)
    }

    /// [`Self::random`], with drop tables and the rules of growth, alone and mixed.
    pub fn growing(dice: &mut Dice<'_>, longest_gap_ms: u64) -> Self {
        let features = Features::random(dice);
        let mut game = Self::with(Some(features), dice, longest_gap_ms);
        if features.has(Feature::Events) {
            game.tables.events = growth::events(&game, dice);
        }
        game
    }

    /// [`Self::growing`], with taps, and foods that boost gold and XP, between its steps.
    pub fn boosted(dice: &mut Dice<'_>, longest_gap_ms: u64) -> Self {
        let mut game = Self::growing(dice, longest_gap_ms);
        boosts::add_to(&mut game, dice, longest_gap_ms);
        game
    }

    /// [`Self::boosted`], with floors, time limits and, in half the games, amounts far past 2^53.
    pub fn endless(dice: &mut Dice<'_>, longest_gap_ms: u64) -> Self {
        let mut game = Self::growing(dice, longest_gap_ms);
        floors::add_to(&mut game, dice, longest_gap_ms);
        boosts::add_to(&mut game, dice, longest_gap_ms);
        game
    }

    /// [`Self::endless`], with upgrades, auto-buy and prestige.
    pub fn upgraded(dice: &mut Dice<'_>, longest_gap_ms: u64) -> Self {
        let mut game = Self::endless(dice, longest_gap_ms);
        upgrades::add_to(&mut game, dice, longest_gap_ms);
        game
    }

    /// After each step, `orders` may give some more, at the same time. It is told of a new recruit.
    fn interleave(
        &mut self,
        dice: &mut Dice<'_>,
        orders: impl Fn(&Tables, &mut Dice<'_>, bool) -> Vec<Order>,
    ) {
        for (now, command) in std::mem::take(&mut self.steps) {
            let (slot, is_new) = match command {
                Command::Recruit { slot, .. } => (slot, true),
                _ => (dice.up_to(3) as usize, false),
            };
            self.steps.push((now, command));
            let orders = orders(&self.tables, dice, is_new).into_iter();
            self.steps.extend(orders.map(|order| (now, Command::Order { slot, order })));
        }
    }

    fn with(features: Option<Features>, dice: &mut Dice<'_>, longest_gap_ms: u64) -> Self {
        let scale = if dice.one_in(4) { 1 << dice.within(20..=36) } else { 1 };
        let mut tables = tables(dice, scale, longest_gap_ms);
        let (mut now, mut steps) = (dice.pick(&[0u64, 1_800_000_000_000]), Vec::new());
        if let Some(features) = features {
            features.add_to(&mut tables, dice, scale, longest_gap_ms);
            for item in [0, 3] {
                let count = dice.pick(&[5_000_000, 5_000_000, 300, 9]);
                steps.push((now, Command::Grant { gold: 0, item, count }));
            }
        }
        for slot in 0..=dice.below(4) {
            let (recruit, dungeon) =
                (recruit(dice, &tables, scale), dice.below(tables.dungeons.len()));
            steps.push((now, Command::Recruit { slot, recruit }));
            let mut orders = vec![
                Order::Dispatch { dungeon: 0 },
                Order::Dispatch { dungeon },
                equip(dice, &tables, scale),
            ];
            if features.is_some() {
                let modifiers = Order::SetModifiers(growth::modifiers(Modifiers::default(), dice));
                let more = [Order::SetAdvance(true), growth::provision(dice), modifiers];
                orders.extend(more.into_iter().filter(|_| !dice.one_in(3)));
            }
            steps.extend(orders.into_iter().map(|order| (now, Command::Order { slot, order })));
        }
        for _ in 0..dice.within(5..=30) {
            let gap_ms = if dice.one_in(2) {
                dice.within(0..=longest_gap_ms)
            } else {
                dice.up_to(longest_gap_ms)
            };
            now = if dice.one_in(12) { now.saturating_sub(gap_ms) } else { now + gap_ms };
            let command = if features.is_some() && dice.one_in(4) {
                Command::Order { slot: dice.up_to(3) as usize, order: growth::order(dice, &tables) }
            } else {
                command(dice, &tables, scale, longest_gap_ms)
            };
            steps.push((now, command));
        }
        Self { tables, seed: dice.within(0..=u64::MAX), steps }
    }

    pub fn without_caps(mut self) -> Self {
        self.tables.rules.wipe_restart_cap = 0;
        self.tables.rules.offline_cap_ms = sortie_core::limits::MAX_DURATION_MS;
        self
    }

    /// Plays every step, refused or not, calling `before` with the time of each.
    pub fn play(
        &self,
        content: &Content<'_>,
        mut before: impl FnMut(&mut Kingdom, u64, &Command),
    ) -> Kingdom {
        let mut kingdom = Kingdom::new(content, self.seed).unwrap();
        for (now, command) in &self.steps {
            before(&mut kingdom, *now, command);
            let _ = command.run(&mut kingdom, content, &self.tables, *now);
        }
        kingdom
    }
}

/// Settles a few times on the way to a command, if the command will move the clock that far anyway.
pub fn poll_before(
    kingdom: &mut Kingdom,
    content: &Content<'_>,
    now: u64,
    command: &Command,
    dice: &mut Dice<'_>,
) {
    let moves_the_clock = match *command {
        Command::Settle | Command::Skip { .. } | Command::Waive { .. } => true,
        Command::Order { slot, .. } => kingdom.slots().any(|present| present == slot),
        _ => false,
    };
    for _ in 0..if moves_the_clock { dice.below(5) } else { 0 } {
        let clock_ms = kingdom.summary().clock_ms;
        kingdom.settle(content, clock_ms + dice.up_to(now.saturating_sub(clock_ms))).unwrap();
    }
}

fn tables(dice: &mut Dice<'_>, scale: u64, span_ms: u64) -> Tables {
    const ELEMENTS: [&str; 3] = ["fire", "water", "wood"];
    let mut tables = Tables::default();
    let rules = &mut tables.rules;
    rules.hit_ms = 1 + dice.up_to(span_ms.min(4000) / 40);
    rules.base_atk = (1 + dice.up_to(20)) * scale;
    rules.atk_per_level = dice.up_to(7) * scale;
    rules.base_health = (1 + dice.up_to(300)) * scale;
    rules.health_growth_percent = dice.within(100..=150);
    rules.max_level = 8;
    rules.retaliation_hits = dice.pick(&[1, 1, 3, 0]);
    rules.recovery_ms = dice.up_to(span_ms / 10);
    rules.patrol_min_ms = 1000 + dice.up_to(span_ms / 50);
    rules.wipe_restart_cap = dice.pick(&[0, 0, 40, 3, 1]);
    if dice.one_in(5) {
        rules.offline_cap_ms = dice.within(1..=span_ms);
    }

    tables.items = (0..8).map(|row| format!("item{row}")).collect();
    let effects =
        [(Effect::Heal, 0, 120), (Effect::WarriorAtk, 1, 1000), (Effect::LootBonus, 0, 16)];
    for (item, (effect, min, max)) in tables.items.iter().zip(effects.repeat(2)) {
        let (amount, duration_ms) = (dice.within(min..=max), dice.up_to(2 * span_ms));
        tables.foods.push(Food { item: item.clone(), effect, amount, duration_ms });
    }
    for row in 0..dice.within(1..=5) {
        let element = (!dice.one_in(3)).then(|| dice.pick(&ELEMENTS).into());
        let loot = (0..dice.within(1..=4)).map(|_| dice.pick(&tables.items)).collect();
        tables.monsters.push(Monster {
            id: format!("monster{row}"),
            element,
            loot,
            ..Monster::default()
        });
    }
    for (from, to) in ELEMENTS.into_iter().zip(["wood", "fire", "water"]) {
        tables.affinity.push((from.into(), to.into(), 1 + dice.up_to(999)));
    }
    for row in 0..dice.within(1..=3) {
        let (length, danger) =
            (if dice.one_in(10) { 32 } else { dice.within(1..=7) }, dice.up_to(400));
        let stages = (0..length).map(|_| {
            let gold = dice.up_to(if scale > 1 { MAX_AMOUNT >> 6 } else { 99 });
            stage(
                &dice.pick(&tables.monsters).id,
                1 + dice.up_to(120) * scale,
                dice.up_to(danger) * scale,
                gold,
            )
        });
        let stages: Vec<_> = stages.collect();
        let gate_level = 1 + dice.up_to(2 * row) as u32;
        tables.dungeons.push(dungeon(&format!("dungeon{row}"), gate_level, &stages));
    }
    tables
}

fn recruit(dice: &mut Dice<'_>, tables: &Tables, scale: u64) -> Recruit {
    let main_line = tables.dungeons.iter().filter(|dungeon| !dungeon.side);
    let stages: usize = main_line.map(|dungeon| dungeon.stages.len()).sum();
    Recruit::at_level(dice.within(1..=tables.rules.max_level.min(8)) as u32)
        .with_innate_atk_milli(dice.up_to(5000) * scale)
        .with_record(if dice.one_in(2) { dice.below(stages + 1) as u32 } else { 0 })
        .with_tag(dice.up_to(u64::MAX))
}

fn equip(dice: &mut Dice<'_>, tables: &Tables, scale: u64) -> Order {
    let element = (!dice.one_in(4)).then(|| dice.pick(&tables.elements()).into());
    let any = dice.within(0..=100) as u32;
    let atk_milli = dice.up_to(MAX_AMOUNT.min(3_000_000 * scale));
    Order::Equip { atk_milli, element, recovery: dice.pick(&[0, any, any, 100]) }
}

fn modifiers(dice: &mut Dice<'_>) -> Modifiers {
    let percent = |max: u64| if dice.one_in(2) { 1 + dice.up_to(max - 1) as u32 } else { 100 };
    let [atk, health, gold, speed] = [100_000, 100_000, 100_000, 1000].map(percent);
    Modifiers::new(atk, health, gold, speed)
}

fn command(dice: &mut Dice<'_>, tables: &Tables, scale: u64, span_ms: u64) -> Command {
    let (slot, item, dungeon) =
        (dice.up_to(5) as usize, dice.below(8), dice.below(tables.dungeons.len()));
    let amount = |dice: &mut Dice<'_>| {
        if dice.one_in(10) { MAX_AMOUNT - dice.up_to(99) } else { dice.up_to(9) }
    };
    let order = match dice.below(28) {
        0..=4 => return Command::Settle,
        5 => return Command::Skip { ms: dice.within(0..=span_ms) },
        6 => return Command::Rebase,
        7 => return Command::Waive { dungeon },
        8..=9 => return Command::Grant { gold: amount(dice), item, count: amount(dice) },
        10 => return Command::Spend { gold: dice.up_to(9), item, count: dice.up_to(3) },
        11 => return Command::Acknowledge,
        12 => return Command::Recruit { slot, recruit: recruit(dice, tables, scale) },
        13 => Order::Settle,
        14 => Order::Dismiss,
        15..=16 => Order::Dispatch { dungeon },
        17 => Order::Recall,
        18 => Order::SetLevel(1 + dice.up_to(tables.rules.max_level - 1) as u32),
        19..=20 => Order::SetModifiers(modifiers(dice)),
        21 => equip(dice, tables, scale),
        22..=25 => Order::Feed { item, from_host: !dice.one_in(3) },
        _ => Order::Collect { for_host: dice.one_in(3) },
    };
    Command::Order { slot, order }
}
