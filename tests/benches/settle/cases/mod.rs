//! The games that are measured.

mod endless;

use sortie_core::Content;
use sortie_core::battle::{Kingdom, Modifiers, Recruit};
use sortie_core::content::Effect;
use sortie_core::limits::{MAX_DURATION_MS, MAX_LOOT_BONUS};
use sortie_tests::command::{Command, Order};
use sortie_tests::full_game::Size;
use sortie_tests::tables::{
    DropRow, Level, Monster, Odds, Stage, Tables, dungeon, event, in_roll, lone, monster, stage,
};
use sortie_tests::{DAY_MS, saved};

use crate::Game;

/// Rows of [`Tables::small`]'s items.
const BROTH: usize = 3;
const PICKLE: usize = 5;

/// What a slot carries at the start of a whole game.
pub fn meals_of(slot: usize) -> u32 {
    if slot.is_multiple_of(2) { 1000 } else { 0 }
}

pub struct Case {
    pub name: String,
    pub tables: Tables,
    /// All at time 0.
    setup: Vec<Command>,
}

impl Case {
    /// Six warriors. `warrior` gives a slot's recruit, dungeon and further orders.
    fn new(
        name: &str,
        tables: Tables,
        warrior: impl Fn(usize) -> (Recruit, usize, Vec<Order>),
    ) -> Self {
        let mut setup = Vec::new();
        for slot in 0..6 {
            let (recruit, dungeon, orders) = warrior(slot);
            setup.push(Command::Recruit { slot, recruit });
            let orders = [Order::Dispatch { dungeon }].into_iter().chain(orders);
            setup.extend(orders.map(|order| Command::Order { slot, order }));
        }
        Self { name: name.into(), tables, setup }
    }

    /// Only so many of six who have the same number of orders.
    fn first(mut self, warriors: usize) -> Self {
        self.setup.truncate(self.setup.len() / 6 * warriors);
        self
    }

    /// Fourteen stages of 30 s. A warrior falls every few dozen laps, and starts again.
    fn thirty_second_ground(name: &str, base: Tables, monsters: Vec<Monster>) -> Self {
        let mut tables = Tables { monsters, ..base };
        let ids: Vec<_> = tables.monsters.iter().map(|it| it.id.clone()).collect();
        let stages: Vec<_> =
            (0..14).map(|at| stage(&ids[at % ids.len()], 40 + 4 * at as u64, 3, 5)).collect();
        tables.dungeons = vec![dungeon("cave", 1, &stages)];
        let recruit = |slot| (Recruit::at_level(8 + slot as u32), 0, Vec::new());
        Self::new(name, tables, recruit)
    }

    pub fn pools(size: usize) -> Self {
        let loot = &["bone", "hide", "gem", "broth"][..size];
        let monsters = ["rat", "imp", "orc", "bat"].map(|id| monster(id, None, loot));
        Self::thirty_second_ground(&format!("Pools of {size}"), Tables::small(), monsters.into())
    }

    pub fn drop_tables() -> Self {
        Self::thirty_second_ground(
            "Drop tables",
            with_items(),
            monsters(14, |row| lone_rows(row, 8)),
        )
    }

    /// 128 monsters of 256 rows, each row with the dearest chance and a quantity to work out. At
    /// the fastest, a kill takes 100 ms and makes 170 draws; otherwise it takes 30 s and makes one.
    pub fn worst_tables(in_one_roll: bool, is_fastest: bool) -> Self {
        let row = |at: usize| {
            let item = format!("item{at}");
            let of_roll = in_roll("all", Some(&item), Odds::Weight(1000 + at as u64));
            DropRow { max: 1_000_000, ..if in_one_roll { of_roll } else { lone(&item, 2, 5) } }
        };
        let monsters = monsters(128, |_| (0..256).map(row).collect());
        let mut tables = Tables { monsters, ..with_items() };
        let stages: Vec<_> = tables.monsters.iter().map(|it| stage(&it.id, 1, 0, 1)).collect();
        tables.dungeons = vec![dungeon("cave", 1, &stages)];
        let orders = if is_fastest { hasten(&mut tables) } else { Vec::new() };
        let rows = if in_one_roll { "rolls" } else { "lone rows" };
        let name = format!("Worst {rows}, {}", if is_fastest { "fastest" } else { "30 s ground" });
        // The other five would cost the same each, and minutes to count.
        Self::new(&name, tables, |_| (Recruit::at_level(8), 0, orders.clone())).first(1)
    }

    /// One warrior with a charm of 100, on 128 stages of a second each. He falls at every 199th, so his
    /// falls repeat only after 128 of them. Each event lasts a day.
    pub fn charmed(events: u64) -> Self {
        let mut tables = Tables::small();
        let rules = &mut tables.rules;
        (rules.hit_ms, rules.retaliation_ms, rules.patrol_min_ms) = (1000, 1000, 1000);
        rules.farm_time_percent = 100;
        tables.set_levels([Level { xp_to_next: 0, atk: Some(10), health: Some(200) }]);
        tables.dungeons = vec![dungeon("cave", 1, &vec![stage("rat", 10, 1, 3); 128])];
        let event = |row| {
            let start_ms = 2 * row * DAY_MS + DAY_MS / 2;
            event(&format!("event{row}"), start_ms, start_ms + DAY_MS, 150)
        };
        tables.events = (0..events).map(event).collect();
        let charm = Order::Equip { atk_milli: 0, element: None, recovery: 100 };
        Self::new("Charmed", tables, |_| (Recruit::at_level(1), 0, vec![charm.clone()])).first(1)
    }

    /// From level 1 through twelve dungeons of ten stages, with standing orders and these meals
    /// each. The top level takes some months, and an event comes every three days.
    pub fn growth(levels: u64, meals: u32, events: u64) -> Self {
        let monsters = monsters(36, |row| lone_rows(row, 4));
        let mut tables = Tables { monsters, ..with_items() };
        let power = |level: u64| 10 + 1000 * level / levels;
        tables.set_levels((1..=levels).map(|level| Level {
            xp_to_next: 1 + 30_000_000 * level * level / levels.pow(3),
            atk: Some(power(level)),
            health: Some(10 * power(level)),
        }));
        tables.rules.retaliation_ms = 2000;
        let dungeon = |row: u64| {
            let gate = 1 + row * levels / 12;
            let stage = |at: u64| {
                let id = &tables.monsters[(3 * row + at % 3) as usize].id;
                let stage = stage(id, power(gate) * (3 + at % 4), power(gate) / 8, 4 + row);
                Stage { xp: 5 + 5 * row, ..stage }
            };
            dungeon(&format!("dungeon{row}"), gate as u32, &(0..10).map(stage).collect::<Vec<_>>())
        };
        tables.dungeons = (0..12).map(dungeon).collect();
        let event = |row| {
            event(&format!("event{row}"), (3 * row + 1) * DAY_MS, (3 * row + 2) * DAY_MS, 150)
        };
        tables.events = (0..events).map(event).collect();
        tables.foods[0].amount = 10;
        let orders = vec![Order::SetAdvance(true), Order::Provision { item: BROTH, count: meals }];
        let mut case = Self::new("Growth", tables, |_| (Recruit::at_level(1), 0, orders.clone()));
        case.setup.insert(0, Command::Grant { gold: 0, item: BROTH, count: 6 * u64::from(meals) });
        case
    }

    /// A whole game as its players start it: at level 1 in the first dungeon, under the standing
    /// order. Every other warrior has 1,000 meals of the first healing food.
    pub fn whole_game(name: &str, pack: &[u8]) -> Self {
        let tables = Tables::of(&Content::open(pack).unwrap());
        let food = tables.foods.iter().find(|food| food.effect == Effect::Heal);
        let item = food.and_then(|food| tables.items.iter().position(|id| *id == food.item));
        let mut case = Self::new(name, tables, |slot| {
            let meals = item.filter(|_| meals_of(slot) > 0);
            let meals = meals.map(|item| Order::Provision { item, count: meals_of(slot) });
            (Recruit::at_level(1), 0, [Order::SetAdvance(true)].into_iter().chain(meals).collect())
        });
        case.setup.splice(..0, item.map(|item| Command::Grant { gold: 0, item, count: 3000 }));
        case
    }

    pub fn starter() -> Self {
        Self::whole_game("Starter", include_bytes!("../../../../examples/godot/starter.pack"))
    }

    /// The generated game, early in a fight on old ground. Each warrior has all that a poll must
    /// look at: an element, both buffs, provisions and a standing order. Dungeon 0 is main, and
    /// dungeon 1 is a side one that comes after it.
    pub fn polled(size: Size, dungeon: usize) -> Self {
        use sortie_tests::full_game::{BREAD, PICKLE, STEW};
        let orders = vec![
            Order::Equip { atk_milli: 5000, element: Some("element0".into()), recovery: 0 },
            Order::Feed { item: STEW, from_host: true },
            Order::Feed { item: PICKLE, from_host: true },
            Order::Provision { item: BREAD, count: 1000 },
            Order::SetAdvance(true),
        ];
        // These would differ with the size: the first monster's rows, and the first two dungeons.
        let mut tables = size.tables();
        tables.monsters[0].drops.truncate(16);
        tables.dungeons[0].stages.truncate(1);
        tables.dungeons[1].stages = tables.dungeons[0].stages.clone();
        tables.dungeons[1].after = Some(tables.dungeons[0].id.clone());
        let recruit = Recruit::at_level(1).with_record(1);
        let mut case = Self::new("Polled", tables, |_| (recruit, dungeon, orders.clone()));
        case.setup.insert(0, Command::Grant { gold: 0, item: BREAD, count: 6000 });
        if dungeon == 1 {
            // Long enough for a first clear, and over before the second kill.
            case.setup.push(Command::Skip { ms: 10_000 });
        }
        case
    }

    /// The generated game after everyone has fought through the main line, so that the save grows
    /// with the content.
    pub fn toured(size: Size) -> Self {
        let top = Recruit::at_level(size.levels as u32);
        let mut case =
            Self::new("Toured", size.tables(), |_| (top, 0, vec![Order::SetAdvance(true)]));
        case.setup.push(Command::Skip { ms: 100 * DAY_MS });
        case
    }

    /// The kingdom settled at this time.
    pub fn game(&self, at_ms: u64) -> Game {
        let content = self.tables.content();
        let mut kingdom = Kingdom::new_in(vec![0; content.room()], content, 7).unwrap();
        for command in &self.setup {
            command.run(&mut kingdom, content, &self.tables, 0).unwrap();
        }
        kingdom.settle(content, at_ms).unwrap();
        Game { pack: self.tables.pack(), save: saved(&kingdom, content), at_ms }
    }
}

fn with_items() -> Tables {
    let mut tables = Tables::small();
    tables.items.extend((0..256).map(|row| format!("item{row}")));
    tables
}

fn monsters(count: usize, drops: impl Fn(usize) -> Vec<DropRow>) -> Vec<Monster> {
    let monster =
        |row| Monster { drops: drops(row), ..monster(&format!("monster{row}"), None, &[]) };
    (0..count).map(monster).collect()
}

/// Chances from 1/2 to 1/10,000, of which the second brings one to three.
fn lone_rows(monster: usize, count: usize) -> Vec<DropRow> {
    let chances = [(1, 2), (35, 100), (1, 5), (1, 10), (1, 20), (1, 100), (1, 500), (1, 10_000)];
    let row = |(at, (n, d)): (usize, (u64, u64))| DropRow {
        max: if at == 1 { 3 } else { 1 },
        ..lone(&format!("item{}", (monster * 3 + at) % 48), n, d)
    };
    chances.into_iter().step_by(8 / count).enumerate().map(row).collect()
}

/// Makes a kill take 100 ms and bring all the draws that it can, and returns the orders for it.
fn hasten(tables: &mut Tables) -> Vec<Order> {
    (tables.rules.patrol_min_ms, tables.rules.hit_ms) = (1000, 1);
    let pickle = tables.foods.iter_mut().find(|food| food.effect == Effect::LootBonus).unwrap();
    (pickle.amount, pickle.duration_ms) = (MAX_LOOT_BONUS.into(), MAX_DURATION_MS);
    let modifiers = Modifiers::new(100, 100, 100, 1000).with_drops_percent(1000);
    vec![Order::SetModifiers(modifiers), Order::Feed { item: PICKLE, from_host: true }]
}
