//! What drop tables and growth add to a random game.

use sortie_core::battle::Modifiers;
use sortie_core::limits::{MAX_AMOUNT, MAX_DROP_QUANTITY, MAX_DROP_WEIGHT, MAX_MEALS};

use super::{Dice, Game};
use crate::command::Order;
use crate::tables::{DropRow, Dungeon, Event, Level, Odds, Tables, dungeon, in_roll, lone};

/// Which of the opt-in rules a game's tables use.
#[derive(Clone, Copy)]
pub(super) struct Features(u64);

#[derive(Clone, Copy)]
pub(super) enum Feature {
    Levels,
    DropTables,
    SideDungeons,
    Events,
    RetaliationByTheClock,
    FarmTime,
    CarriedGold,
    FormerIds,
}

impl Features {
    /// One alone, or none, or any mix, or all.
    pub(super) fn random(dice: &mut Dice<'_>) -> Self {
        let (one, mix) = (1 << dice.below(9), dice.within(0..=255));
        Self(dice.pick(&[one, mix, mix | 1, 255]))
    }

    pub(super) fn has(self, feature: Feature) -> bool {
        self.0 >> feature as u32 & 1 == 1
    }

    /// All but the events, which are placed once the steps are known.
    pub(super) fn add_to(self, tables: &mut Tables, dice: &mut Dice<'_>, scale: u64, span_ms: u64) {
        for row in tables.dungeons.len()..dice.below(6) {
            let gate_level = dice.up_to(10) as u32;
            tables.dungeons.push(Dungeon { gate_level, ..shortened_copy(tables, dice, row) });
        }
        if self.has(Feature::SideDungeons) {
            add_side_dungeons(tables, dice);
        }
        if self.has(Feature::Levels) {
            add_levels(tables, dice, scale);
        }
        if self.has(Feature::DropTables) {
            add_drop_tables(tables, dice);
        }
        if self.has(Feature::RetaliationByTheClock) {
            tables.rules.retaliation_ms = 1 + dice.up_to(tables.rules.hit_ms * 20).min(span_ms);
        }
        if self.has(Feature::FarmTime) {
            let any = dice.within(0..=100);
            tables.rules.farm_time_percent = dice.pick(&[any, any, 0, 99]);
        }
        tables.rules.carry_gold = self.has(Feature::CarriedGold).into();
        if self.has(Feature::FormerIds) {
            add_former_ids(tables, dice);
        }
    }
}

fn shortened_copy(tables: &Tables, dice: &mut Dice<'_>, row: usize) -> Dungeon {
    let mut stages = dice.pick(&tables.dungeons).stages;
    stages.truncate(1 + dice.below(5));
    dice.shuffle(&mut stages);
    dungeon(&format!("dungeon{row}"), 0, &stages)
}

/// They stand anywhere after the first row, and come after any dungeon that was there before.
fn add_side_dungeons(tables: &mut Tables, dice: &mut Dice<'_>) {
    for _ in 0..dice.within(1..=4) {
        let after = dice.one_in(2).then(|| dice.pick(&tables.dungeons).id);
        let (count, gate_level) = (tables.dungeons.len(), dice.up_to(4) as u32);
        let side = Dungeon { side: true, after, gate_level, ..shortened_copy(tables, dice, count) };
        tables.dungeons.insert(1 + dice.below(count), side);
    }
}

fn add_levels(tables: &mut Tables, dice: &mut Dice<'_>, scale: u64) {
    let (lists_atk, lists_health) = (dice.one_in(2), dice.one_in(2));
    let (mut atk, mut health) = (tables.rules.base_atk, tables.rules.base_health);
    let most_xp = if scale > 1 && dice.one_in(2) { MAX_AMOUNT } else { dice.pick(&[20, 4000]) };
    let count = dice.pick(&[8, 12, 12, 20, 3, 1]);
    let levels = (0..count).map(|_| {
        atk += dice.up_to(9) * scale;
        health += dice.up_to(99) * scale;
        let (atk, health) = (lists_atk.then_some(atk), lists_health.then_some(health));
        Level {
            xp_to_next: 1 + dice.within(0..=most_xp - 1) / dice.pick(&[1, 1, 2, 20]),
            atk,
            health,
        }
    });
    tables.set_levels(levels);
    tables.rules.health_growth_percent = tables.rules.health_growth_percent.min(125);
    let stage_xp = most_xp.div_ceil(dice.pick(&[200, 20, 5, 1]));
    for stage in tables.dungeons.iter_mut().flat_map(|it| &mut it.stages) {
        stage.xp = dice.within(0..=stage_xp);
    }
}

/// Most monsters get rows, some keep their pool, and some have neither.
fn add_drop_tables(tables: &mut Tables, dice: &mut Dice<'_>) {
    for monster in &mut tables.monsters {
        if dice.one_in(5) {
            continue;
        }
        monster.loot.clear();
        for _ in 0..dice.below(4) {
            let Odds::Chance(part, whole) = chance(dice, 1) else { unreachable!() };
            let row = lone(&dice.pick(&tables.items), part, whole);
            let row = with_quantity(row, dice);
            monster.drops.extend(vec![row; dice.pick(&[1, 1, 1, 3])]);
        }
        for roll in ["main", "extra"].into_iter().take(dice.below(3)) {
            let (count, has_weights) = (dice.within(1..=5), dice.one_in(2));
            for row in 0..count {
                let weight = dice.up_to(MAX_DROP_WEIGHT.into()) >> dice.pick(&[24, 24, 0]);
                let odds = match has_weights {
                    true => Odds::Weight(weight.max((row == 0).into())),
                    false => chance(dice, count),
                };
                let item = (!dice.one_in(5)).then(|| dice.pick(&tables.items));
                monster.drops.push(with_quantity(in_roll(roll, item.as_deref(), odds), dice));
            }
        }
        dice.shuffle(&mut monster.drops);
    }
}

/// At most one in `shares`.
fn chance(dice: &mut Dice<'_>, shares: u64) -> Odds {
    let whole = dice.pick(&[100, 100, 2, 3, 1, 500, 100_000_007]);
    let any = dice.within(0..=whole);
    Odds::Chance(dice.pick(&[any, any, 1, whole]), whole * shares)
}

fn with_quantity(row: DropRow, dice: &mut Dice<'_>) -> DropRow {
    if !dice.one_in(3) {
        return row;
    }
    let min = dice.up_to(5);
    DropRow { min, max: min + dice.up_to(u64::from(MAX_DROP_QUANTITY) - min), ..row }
}

fn add_former_ids(tables: &mut Tables, dice: &mut Dice<'_>) {
    let mut former = |id: &str| {
        let ages = ["z_first", "a_second"].into_iter().take(dice.below(3));
        ages.map(|age| format!("{age}_{id}")).collect::<Vec<_>>()
    };
    tables.former_items = tables.items.iter().map(|id| (id.clone(), former(id))).collect();
    tables.monsters.iter_mut().for_each(|it| it.formerly = former(&it.id));
    tables.dungeons.iter_mut().for_each(|it| it.formerly = former(&it.id));
}

/// Events that start and end within a millisecond of a step or a kill. Some touch.
pub(super) fn events(game: &Game, dice: &mut Dice<'_>) -> Vec<Event> {
    let (pack, mut instants) = (game.tables.pack(), Vec::new());
    let content = &sortie_core::Content::open(&pack).unwrap();
    game.play(content, |kingdom, now, _| {
        instants.push(now);
        instants.extend(
            kingdom.slots().flat_map(|slot| kingdom.forecast(content, slot).unwrap().kill_at_ms),
        );
    });
    // A date has four digits of year.
    instants.retain(|&at_ms| at_ms < 250_000_000_000_000);
    let edges = 2 + dice.below(8);
    let mut edge = |_| (dice.pick(&instants) + dice.pick(&[1, 1, 0, 2])).saturating_sub(1);
    let mut edges: Vec<_> = (0..edges).map(&mut edge).collect();
    edges.sort_unstable();
    edges.dedup();
    let mut events = Vec::new();
    for (row, span) in edges.windows(2).enumerate() {
        let [gold_percent, xp_percent, drops_percent] = [(); 3].map(|()| rate(dice).into());
        let (id, start_ms, end_ms) = (format!("event{row}"), span[0], span[1]);
        if !dice.one_in(3) {
            events.push(Event { id, start_ms, end_ms, gold_percent, xp_percent, drops_percent });
        }
    }
    dice.shuffle(&mut events);
    events
}

/// Mostly modest, since the model makes each draw alone.
fn rate(dice: &mut Dice<'_>) -> u32 {
    let any = dice.within(1..=250) as u32;
    dice.pick(&[any, any, any, any, 100, 100, 1, 1000])
}

pub(super) fn modifiers(released: Modifiers, dice: &mut Dice<'_>) -> Modifiers {
    released
        .with_xp_percent(rate(dice))
        .with_drops_percent(rate(dice))
        .with_damage_percent(rate(dice))
}

/// Rows 0 and 3 of `items` heal.
pub(super) fn provision(dice: &mut Dice<'_>) -> Order {
    let (any, most) = (dice.below(8), dice.pick(&[9, 99, 999, MAX_MEALS.into()]));
    Order::Provision { item: dice.pick(&[0, 0, 0, 3, 3, any]), count: dice.up_to(most) as u32 }
}

pub(super) fn order(dice: &mut Dice<'_>, tables: &Tables) -> Order {
    let level = tables.levels.get(dice.below(8)).map_or(9, |level| level.xp_to_next);
    match dice.below(6) {
        0..=1 => provision(dice),
        2 => Order::SetAdvance(!dice.one_in(3)),
        3 if dice.one_in(8) => Order::GrantXp(MAX_AMOUNT),
        3 => Order::GrantXp(dice.up_to(level)),
        4 => Order::Dispatch { dungeon: dice.below(tables.dungeons.len()) },
        _ => Order::SetModifiers(modifiers(super::modifiers(dice), dice)),
    }
}
