//! The tables of the launch catalogue.

use super::schema::{AMOUNT, ELEMENTS, ID, ITEMS, NAME};
use super::table::{Column, Kind, Table, column};
use crate::limits::{MAX_ITEMS, MAX_MODIFIER_PERCENT};

/// With the highest upgrade and every socket and module filled, gear ATK stays under the ceiling.
const ATK: Kind = Kind::Thousandths(0, 1_000_000_000_000);
const MODULE_POINTS: Kind = Kind::Number(0, 1_000_000);
const PERCENT: Kind = Kind::Number(0, MAX_MODIFIER_PERCENT as u64);

const ENTRY_COST: Column = column("entry_cost", AMOUNT);
const THREAT: Column = column("threat_percent", PERCENT);
const REWARD: Column = column("reward_percent", PERCENT);
const WIDTH: Column = column("width", Kind::Number(1, 64));
const HEIGHT: Column = column("height", Kind::Number(1, 64));

const fn table(
    tag: usize,
    name: &'static str,
    max_rows: usize,
    columns: &'static [Column],
) -> Table {
    Table { is_skippable: true, ..Table::new(tag, name, max_rows, columns) }
}

pub(crate) static SCALES: Table =
    table(8, "scales", 32, &[ID, NAME, ENTRY_COST, column("loot_value", AMOUNT)]);

pub(crate) static DIFFICULTIES: Table =
    table(9, "difficulties", 32, &[ID, NAME, ENTRY_COST, THREAT, REWARD]);

pub(crate) static PENALTIES: Table = table(10, "penalties", 64, &[ID, NAME, THREAT, REWARD]);

pub(crate) static SOCKETS: Table = table(11, "sockets", 32, &[ID, NAME]);

pub(crate) static WEAPONS: Table = table(
    12,
    "weapons",
    256,
    &[
        ID,
        NAME,
        column("atk", ATK),
        column("element", Kind::OptionalReference(&ELEMENTS)),
        column("sockets", Kind::References(&SOCKETS)),
        column("module_capacity", MODULE_POINTS),
        column("max_upgrade", Kind::Number(0, 1000)),
        column("upgrade_atk", ATK),
    ],
);

pub(crate) static PARTS: Table = table(
    13,
    "parts",
    256,
    &[ID, NAME, column("atk", ATK), column("socket", Kind::Reference(&SOCKETS))],
);

pub(crate) static MODULES: Table =
    table(14, "modules", 256, &[ID, NAME, column("atk", ATK), column("cost", MODULE_POINTS)]);

pub(crate) static ARMOURS: Table =
    table(15, "armours", 256, &[ID, NAME, column("recovery_percent", Kind::Number(0, 100))]);

pub(crate) static BAGS: Table = table(16, "bags", 32, &[ID, NAME, WIDTH, HEIGHT]);

pub(crate) static SHAPES: Table =
    table(17, "shapes", MAX_ITEMS, &[column("item", Kind::Reference(&ITEMS)), WIDTH, HEIGHT]);

pub(super) static TABLES: &[&Table] = &[
    &SCALES,
    &DIFFICULTIES,
    &PENALTIES,
    &SOCKETS,
    &WEAPONS,
    &PARTS,
    &MODULES,
    &ARMOURS,
    &BAGS,
    &SHAPES,
];

/// The position of each column after the id and the name.
pub(crate) mod at {
    pub const ENTRY_COST: usize = 2;
    pub const SCALE_LOOT_VALUE: usize = 3;
    pub const DIFFICULTY_THREAT: usize = 3;
    pub const DIFFICULTY_REWARD: usize = 4;
    pub const PENALTY_THREAT: usize = 2;
    pub const PENALTY_REWARD: usize = 3;
    pub const ATK: usize = 2;
    pub const WEAPON_ELEMENT: usize = 3;
    pub const WEAPON_SOCKETS: usize = 4;
    pub const WEAPON_MODULE_CAPACITY: usize = 5;
    pub const WEAPON_MAX_UPGRADE: usize = 6;
    pub const WEAPON_UPGRADE_ATK: usize = 7;
    pub const PART_SOCKET: usize = 3;
    pub const MODULE_COST: usize = 3;
    pub const ARMOUR_RECOVERY: usize = 2;
    pub const BAG_WIDTH: usize = 2;
    pub const BAG_HEIGHT: usize = 3;
    pub const SHAPE_WIDTH: usize = 1;
    pub const SHAPE_HEIGHT: usize = 2;
}
