//! The tables of battle, and what each cell may hold.
//!
//! Packs store positions in these lists: add tables, columns and choices at the end only. A new
//! column has a default, under which the game is as it was.

use super::rules::RULE_KEYS;
use super::table::{Column, Kind, NOT_GIVEN, Presence, Table, column};
use crate::limits::*;

pub(super) const ID: Column = column("id", Kind::Id);
pub(super) const NAME: Column = column("name", Kind::Name);
pub(super) const AMOUNT: Kind = Kind::Number(0, MAX_AMOUNT);
const RATE: Kind = Kind::Number(1, MAX_RATE_PERCENT as u64);
const QUANTITY: Kind = Kind::Number(0, MAX_DROP_QUANTITY as u64);
const DECIMAL: Kind = Kind::Decimal(0, MAX_EXPONENT);
const FACTOR: Kind = Kind::Decimal(1, 3);
const ANY_AMOUNT: Kind = Kind::Amount(0);
const POSITIVE_AMOUNT: Kind = Kind::Amount(1);
const DURATION: Kind = Kind::Number(0, MAX_DURATION_MS);
const RANK: Kind = Kind::Number(1, MAX_RANK as u64);
const FORMERLY: Column = column("formerly", Kind::FormerIds).or(0);

/// What an upgrade may raise, beside another upgrade.
pub const TARGETS: [&str; 7] =
    ["atk", "speed", "crit_chance", "crit_damage", "health", "gold", "offline_cap_ms"];

const fn growth(name: &'static str) -> Column {
    column(name, Kind::Growth).or(NOT_GIVEN)
}

/// The rules that the designer sets. In a pack, the others follow them at their defaults.
pub static RULES: Table = Table::new(
    0,
    "rules",
    RULE_KEYS.len(),
    &[column("key", Kind::Choice(&RULE_KEYS)), column("value", AMOUNT)],
);

/// Everything that can lie in a sack or the bag.
pub static ITEMS: Table = Table {
    presence: Presence::Required,
    ..Table::new(1, "items", MAX_ITEMS, &[ID, NAME, FORMERLY])
};

/// The items that can be fed.
pub static FOODS: Table = Table::new(
    2,
    "foods",
    MAX_ITEMS,
    &[
        column("item", Kind::Reference(&ITEMS)),
        column(
            "effect",
            Kind::Choice(&["heal", "warrior_atk", "loot_bonus", "warrior_gold", "warrior_xp"]),
        ),
        column("amount", AMOUNT),
        column("duration_ms", DURATION),
    ],
);

/// Every element that another table names.
pub static ELEMENTS: Table =
    Table { presence: Presence::Implied, ..Table::new(3, "elements", MAX_ELEMENTS, &[ID]) };

/// Monsters and their pools.
pub static MONSTERS: Table = Table {
    presence: Presence::Required,
    ..Table::new(
        4,
        "monsters",
        MAX_MONSTERS,
        &[
            ID,
            NAME,
            column("element", Kind::OptionalReference(&ELEMENTS)),
            column("loot", Kind::References(&ITEMS)).or(0),
            FORMERLY,
        ],
    )
};

/// The main dungeons in order of play, then the side ones.
pub static DUNGEONS: Table = Table {
    presence: Presence::Required,
    sorted_by: &[4],
    ..Table::new(
        5,
        "dungeons",
        MAX_DUNGEONS,
        &[
            ID,
            NAME,
            column("gate_level", Kind::Number(0, MAX_LEVEL as u64)),
            FORMERLY,
            column("side", Kind::Flag).or(0),
            column("after", Kind::OptionalReference(&DUNGEONS)).or(0),
            column("floors", Kind::Number(1, MAX_FLOORS as u64)).or(1),
            column("pause_ms", DURATION).or(0),
            growth("hp_growth"),
            growth("atk_growth"),
            growth("gold_growth"),
            growth("xp_growth"),
            growth("renown_growth"),
        ],
    )
};

/// Stages: by dungeon, by their place in its pattern of floors, and in order of play.
pub static STAGES: Table = Table {
    key_columns: 0,
    presence: Presence::Required,
    sorted_by: &[0, 6],
    ..Table::new(
        6,
        "stages",
        MAX_STAGES,
        &[
            column("dungeon", Kind::Reference(&DUNGEONS)),
            column("monster", Kind::Reference(&MONSTERS)),
            column("hp", POSITIVE_AMOUNT),
            column("atk", ANY_AMOUNT),
            column("gold", ANY_AMOUNT),
            column("xp", AMOUNT).or(0),
            column("floor", Kind::Number(1, MAX_STAGES as u64)).or(1),
            column("count", Kind::Number(1, MAX_DUNGEON_STAGES as u64)).or(1),
            column("limit_ms", DURATION).or(0),
            column("rest", Kind::Flag).or(0),
            column("renown", ANY_AMOUNT).or(0),
        ],
    )
};

/// How hard a weapon's element hits a monster's.
pub static AFFINITY: Table = Table {
    key_columns: 2,
    ..Table::new(
        7,
        "affinity",
        MAX_ELEMENTS * MAX_ELEMENTS,
        &[
            column("attacker", Kind::Reference(&ELEMENTS)),
            column("defender", Kind::Reference(&ELEMENTS)),
            column("percent", RATE),
        ],
    )
};

/// What monsters drop, in any order.
pub static DROPS: Table = Table {
    key_columns: 0,
    ..Table::new(
        18,
        "drops",
        MAX_DROP_ROWS,
        &[
            column("monster", Kind::Reference(&MONSTERS)),
            column("item", Kind::OptionalReference(&ITEMS)),
            column("chance", Kind::Chance).or(NOT_GIVEN),
            column("weight", Kind::Number(0, MAX_DROP_WEIGHT as u64)).or(NOT_GIVEN),
            column("roll", Kind::OptionalId).or(0),
            column("min", QUANTITY).or(1),
            column("max", QUANTITY).or(NOT_GIVEN),
        ],
    )
};

/// Levels, from 1.
pub static LEVELS: Table = Table {
    sorted_by: &[0],
    ..Table::new(
        19,
        "levels",
        MAX_LEVEL_ROWS,
        &[
            column("level", Kind::Number(1, MAX_LEVEL_ROWS as u64)),
            column("xp_to_next", AMOUNT).or_if_empty(0),
            column("atk", POSITIVE_AMOUNT).or(NOT_GIVEN),
            column("health", POSITIVE_AMOUNT).or(NOT_GIVEN),
        ],
    )
};

/// Spans of the host's clock in which kills pay otherwise.
pub static EVENTS: Table = Table {
    sorted_by: &[2],
    ..Table::new(
        20,
        "events",
        MAX_EVENTS,
        &[
            ID,
            NAME,
            column("start", Kind::Time),
            column("end", Kind::Time),
            column("gold_percent", RATE).or(100),
            column("xp_percent", RATE).or(100),
            column("drops_percent", RATE).or(100),
        ],
    )
};

/// The pieces of every curve, in the order of their keys.
pub static CURVES: Table = Table {
    key_columns: 2,
    ..Table::new(
        22,
        "curves",
        MAX_CURVE_ROWS,
        &[
            ID,
            column("from", Kind::Number(1, MAX_CURVE_N as u64)),
            column("start", DECIMAL).or(NOT_GIVEN),
            column("step", DECIMAL).or(0),
            column("factor", FACTOR).or(1),
            column("every", Kind::Number(1, MAX_CURVE_EVERY as u64)).or(1),
        ],
    )
};

/// What a warrior can buy ranks of.
pub static UPGRADES: Table = Table::new(
    23,
    "upgrades",
    MAX_UPGRADES,
    &[
        ID,
        NAME,
        column("target", Kind::ChoiceOrReference(&TARGETS, &UPGRADES)),
        column("kind", Kind::Choice(&["add", "percent", "times"])),
        column("value", DECIMAL),
        growth("value_growth"),
        column("price", POSITIVE_AMOUNT),
        growth("price_growth"),
        column("currency", Kind::ChoiceOrReference(&["gold", "renown"], &ITEMS)).or(0),
        column("max_rank", RANK).or(10_000),
        column("after", Kind::OptionalReference(&UPGRADES)).or(0),
        column("after_rank", RANK).or(1),
        FORMERLY,
    ],
);

/// The position of each column that the core reads.
pub(crate) mod at {
    use super::*;

    pub const ID: usize = 0;
    pub const NAME: usize = 1;
    pub const RULE_KEY: usize = RULES.position("key");
    pub const RULE_VALUE: usize = RULES.position("value");
    pub const FOOD_EFFECT: usize = FOODS.position("effect");
    pub const FOOD_AMOUNT: usize = FOODS.position("amount");
    pub const FOOD_DURATION: usize = FOODS.position("duration_ms");
    pub const MONSTER_ELEMENT: usize = MONSTERS.position("element");
    pub const MONSTER_LOOT: usize = MONSTERS.position("loot");
    pub const DUNGEON_GATE: usize = DUNGEONS.position("gate_level");
    pub const DUNGEON_SIDE: usize = DUNGEONS.position("side");
    pub const DUNGEON_AFTER: usize = DUNGEONS.position("after");
    pub const DUNGEON_FLOORS: usize = DUNGEONS.position("floors");
    pub const DUNGEON_PAUSE: usize = DUNGEONS.position("pause_ms");
    /// The first of five.
    pub const DUNGEON_GROWTHS: usize = DUNGEONS.position("hp_growth");
    pub const STAGE_DUNGEON: usize = STAGES.position("dungeon");
    pub const STAGE_XP: usize = STAGES.position("xp");
    pub const STAGE_FLOOR: usize = STAGES.position("floor");
    pub const STAGE_COUNT: usize = STAGES.position("count");
    pub const STAGE_LIMIT: usize = STAGES.position("limit_ms");
    pub const STAGE_REST: usize = STAGES.position("rest");
    pub const STAGE_RENOWN: usize = STAGES.position("renown");
    pub const AFFINITY_PERCENT: usize = AFFINITY.position("percent");
    pub const DROP_MONSTER: usize = DROPS.position("monster");
    pub const DROP_ITEM: usize = DROPS.position("item");
    pub const DROP_CHANCE: usize = DROPS.position("chance");
    pub const DROP_WEIGHT: usize = DROPS.position("weight");
    pub const DROP_ROLL: usize = DROPS.position("roll");
    pub const DROP_MIN: usize = DROPS.position("min");
    pub const DROP_MAX: usize = DROPS.position("max");
    pub const LEVEL: usize = LEVELS.position("level");
    pub const LEVEL_XP: usize = LEVELS.position("xp_to_next");
    pub const LEVEL_ATK: usize = LEVELS.position("atk");
    pub const LEVEL_HEALTH: usize = LEVELS.position("health");
    pub const EVENT_START: usize = EVENTS.position("start");
    pub const EVENT_END: usize = EVENTS.position("end");
    pub const EVENT_GOLD: usize = EVENTS.position("gold_percent");
    pub const EVENT_XP: usize = EVENTS.position("xp_percent");
    pub const EVENT_DROPS: usize = EVENTS.position("drops_percent");
    pub const CURVE_FROM: usize = CURVES.position("from");
    pub const CURVE_START: usize = CURVES.position("start");
    pub const CURVE_STEP: usize = CURVES.position("step");
    pub const CURVE_FACTOR: usize = CURVES.position("factor");
    pub const CURVE_EVERY: usize = CURVES.position("every");
    pub const UPGRADE_TARGET: usize = UPGRADES.position("target");
    pub const UPGRADE_KIND: usize = UPGRADES.position("kind");
    pub const UPGRADE_VALUE: usize = UPGRADES.position("value");
    pub const UPGRADE_VALUE_GROWTH: usize = UPGRADES.position("value_growth");
    pub const UPGRADE_PRICE: usize = UPGRADES.position("price");
    pub const UPGRADE_PRICE_GROWTH: usize = UPGRADES.position("price_growth");
    pub const UPGRADE_CURRENCY: usize = UPGRADES.position("currency");
    pub const UPGRADE_MAX_RANK: usize = UPGRADES.position("max_rank");
    pub const UPGRADE_AFTER: usize = UPGRADES.position("after");
    pub const UPGRADE_AFTER_RANK: usize = UPGRADES.position("after_rank");
}
