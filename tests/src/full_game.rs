//! A playable game of any size up to the limits, which uses every table and column.
//!
//! Rows are `item0`, `monster0`, `dungeon0` and so on, but for three foods. Every fourth dungeon is
//! main, from `dungeon0`. `dungeon1` is the longest, and is open from the start. `monster0` has the
//! most drop rows. An event begins every three days, the first at 04:00 on the day of time 0.

use sortie_core::content::Effect;

use crate::tables::{
    DropRow, Dungeon, Food, Level, Monster, Odds, Stage, Tables, dungeon, event, in_roll, lone,
    stage,
};
use crate::{DAY_MS, HOUR_MS};

/// Rows of `items`.
pub const BREAD: usize = 0;
pub const STEW: usize = 1;
pub const PICKLE: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub items: usize,
    pub monsters: usize,
    pub dungeons: usize,
    pub stages: usize,
    pub most_stages: usize,
    pub drop_rows: usize,
    pub most_drop_rows: usize,
    pub elements: usize,
    pub levels: usize,
    pub events: usize,
}

impl Size {
    pub const FULL: Self = Self::one_in(1);

    /// That share of each limit, from 1 to 256.
    pub const fn one_in(parts: usize) -> Self {
        assert!(1 <= parts && parts <= 256);
        Self {
            items: 16_384 / parts,
            monsters: 4096 / parts,
            dungeons: 1024 / parts,
            stages: 16_384 / parts,
            most_stages: 16 + 112 / parts,
            drop_rows: 65_536 / parts,
            most_drop_rows: 16 + 240 / parts,
            elements: 64usize.div_ceil(parts),
            levels: 1000 / parts,
            events: 1024 / parts,
        }
    }

    pub fn tables(self) -> Tables {
        let mut tables = Tables { items: ids("item", self.items), ..Tables::default() };
        tables.rules.wipe_restart_cap = 0;
        let foods = [
            (BREAD, "bread", Effect::Heal, 25, 0),
            (STEW, "stew", Effect::WarriorAtk, 200, HOUR_MS),
            (PICKLE, "pickle", Effect::LootBonus, 2, HOUR_MS),
        ];
        for (row, id, effect, amount, duration_ms) in foods {
            tables.items[row] = id.into();
            tables.foods.push(Food { item: id.into(), effect, amount, duration_ms });
        }
        let renamed =
            tables.items.iter().enumerate().map(|(row, id)| (id.clone(), formerly(row, id)));
        tables.former_items = renamed.filter(|(_, former)| !former.is_empty()).collect();

        let elements = ids("element", self.elements);
        let beaten = elements.iter().cycle().skip(1);
        tables.affinity =
            elements.iter().zip(beaten).map(|(from, to)| (from.clone(), to.clone(), 150)).collect();
        tables.monsters = self.monsters(&tables.items, &elements);
        tables.set_levels((1..=self.levels as u64).map(|level| Level {
            xp_to_next: xp_to_next(level),
            atk: Some(bare_atk(level)),
            health: Some(bare_health(level)),
        }));
        tables.dungeons = self.dungeons(&tables.monsters);
        for (row, id) in (0..).zip(ids("event", self.events)) {
            let start_ms = 4 * HOUR_MS + row * 3 * DAY_MS;
            tables.events.push(event(&id, start_ms, start_ms + DAY_MS, 110 + row % 7 * 15));
        }
        tables
    }

    /// The last has a pool of one item.
    fn monsters(self, items: &[String], elements: &[String]) -> Vec<Monster> {
        let mut row_counts = shares(self.drop_rows - self.most_drop_rows, self.monsters - 2);
        row_counts.insert(0, self.most_drop_rows);
        row_counts.push(0);
        let mut next_items = items.iter().cycle();
        let rows = ids("monster", self.monsters).into_iter().zip(row_counts).enumerate();
        rows.map(|(row, (id, count))| Monster {
            element: Some(elements[row % elements.len()].clone()),
            loot: if count == 0 { vec![items[BREAD].clone()] } else { Vec::new() },
            drops: (0..count).zip(&mut next_items).map(|(at, item)| drop_row(at, item)).collect(),
            formerly: formerly(row, &id),
            id,
        })
        .collect()
    }

    fn dungeons(self, monsters: &[Monster]) -> Vec<Dungeon> {
        let mut lengths = shares(self.stages - self.most_stages, self.dungeons - 1);
        lengths.insert(1, self.most_stages);
        let (ids, mut next_monsters) = (ids("dungeon", self.dungeons), monsters.iter().cycle());
        let dungeon = |(row, length): (usize, usize)| {
            let gate = 1 + (row / 4 * 4 * (self.levels - 1) / self.dungeons) as u64;
            let stage = |(at, monster): (u64, &Monster)| Stage {
                xp: xp_to_next(gate) / 8,
                ..stage(
                    &monster.id,
                    bare_atk(gate) * (2 + at % 4),
                    1 + bare_health(gate) / (2 * length as u64),
                    3 * gate + at,
                )
            };
            let stages: Vec<_> = (0..length as u64).zip(&mut next_monsters).map(stage).collect();
            Dungeon {
                formerly: formerly(row, &ids[row]),
                side: row % 4 > 0,
                after: (row % 4 > 0 && row > 1).then(|| ids[row - 1].clone()),
                ..dungeon(&ids[row], gate as u32, &stages)
            }
        };
        lengths.into_iter().enumerate().map(dungeon).collect()
    }
}

/// Of each 16 rows, nine stand alone, four are a roll by weight and three a roll by chance.
fn drop_row(at: usize, item: &str) -> DropRow {
    let roll = |name: &str, odds| in_roll(&format!("{name}{}", at / 16), Some(item), odds);
    match at as u64 % 16 {
        0 => lone(item, 1, 1),
        1 => DropRow { max: 3, ..lone(item, 35, 100) },
        2 => DropRow { min: 0, max: 6000, ..lone(item, 1, 50) },
        rarity @ 3..=8 => lone(item, 1, 5u64.pow(rarity as u32 - 2)),
        rank @ 9..=12 => roll("common", Odds::Weight(3u64.pow(rank as u32 - 9))),
        rank => roll("prize", Odds::Chance(1, 3 * (rank - 12))),
    }
}

fn ids(prefix: &str, count: usize) -> Vec<String> {
    (0..count).map(|row| format!("{prefix}{row}")).collect()
}

fn formerly(row: usize, id: &str) -> Vec<String> {
    (row % 16 == 3).then(|| format!("old_{id}")).into_iter().collect()
}

/// `count` nearly equal numbers that add up to `total`.
fn shares(total: usize, count: usize) -> Vec<usize> {
    (0..count).map(|at| total * (at + 1) / count - total * at / count).collect()
}

fn bare_atk(level: u64) -> u64 {
    10 + 5 * level
}

fn bare_health(level: u64) -> u64 {
    100 + 40 * level
}

fn xp_to_next(level: u64) -> u64 {
    40 + level * level
}
