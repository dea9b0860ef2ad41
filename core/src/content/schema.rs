//! What tables a pack has, and what each cell may hold. The validator and the `sortie` command both
//! work from these descriptions, so a new table needs no code in either.
//!
//! Packs store positions in these lists: add tables, columns and choices at the end only.

use super::rules::RULE_KEYS;
use crate::limits::*;

/// One table: a CSV file or a sheet for designers, rows of 8-byte cells in a pack.
#[derive(Debug)]
pub struct Table {
    /// Its number in a pack, below [`TAGS`].
    pub tag: usize,
    /// Its file or sheet name.
    pub name: &'static str,
    /// Its columns, in pack order.
    pub columns: &'static [Column],
    /// How many leading columns tell one row from another; 0 if rows may repeat.
    pub key_columns: usize,
    /// Its capacity.
    pub max_rows: usize,
    /// Where its rows come from.
    pub presence: Presence,
}

/// Where a table's rows come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Designers write at least one.
    Required,
    /// Designers may leave it empty, or out.
    Optional,
    /// Nobody writes it: an id exists by being named in another table.
    Implied,
}

/// One column.
#[derive(Debug)]
pub struct Column {
    /// Its header.
    pub name: &'static str,
    /// What its cells hold.
    pub kind: Kind,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// The row's id.
    Id,
    /// Text for people.
    Name,
    /// A whole number from the first bound to the second. Other cells may narrow them.
    Number(u64, u64),
    /// A number with up to three decimals, stored and bounded in thousandths.
    Thousandths(u64, u64),
    /// One of these words, stored as its position.
    Choice(&'static [&'static str]),
    /// The id of a row in that table.
    Reference(&'static Table),
    /// The same, or nothing.
    OptionalReference(&'static Table),
    /// From this many up to [`MAX_POOL`] ids of rows in that table, separated by spaces.
    References(usize, &'static Table),
}

/// How many table numbers this release has room for.
pub const TAGS: usize = 24;

pub(super) const fn column(name: &'static str, kind: Kind) -> Column {
    Column { name, kind }
}

pub(super) const ID: Column = column("id", Kind::Id);
pub(super) const NAME: Column = column("name", Kind::Name);
pub(super) const AMOUNT: Kind = Kind::Number(0, MAX_AMOUNT);

/// Overrides of the default rules.
pub static RULES: Table = Table {
    tag: 0,
    name: "rules",
    columns: &[column("key", Kind::Choice(&RULE_KEYS)), column("value", AMOUNT)],
    key_columns: 1,
    max_rows: RULE_KEYS.len(),
    presence: Presence::Optional,
};

/// Everything that can lie in a sack or the bag.
pub static ITEMS: Table = Table {
    tag: 1,
    name: "items",
    columns: &[ID, NAME],
    key_columns: 1,
    max_rows: MAX_ITEMS,
    presence: Presence::Required,
};

/// The items that can be fed.
pub static FOODS: Table = Table {
    tag: 2,
    name: "foods",
    columns: &[
        column("item", Kind::Reference(&ITEMS)),
        column("effect", Kind::Choice(&["heal", "warrior_atk", "loot_bonus"])),
        column("amount", AMOUNT),
        column("duration_ms", Kind::Number(0, MAX_DURATION_MS)),
    ],
    key_columns: 1,
    max_rows: MAX_ITEMS,
    presence: Presence::Optional,
};

/// Every element that another table names.
pub static ELEMENTS: Table = Table {
    tag: 3,
    name: "elements",
    columns: &[ID],
    key_columns: 1,
    max_rows: MAX_ELEMENTS,
    presence: Presence::Implied,
};

/// Monsters and their pools.
pub static MONSTERS: Table = Table {
    tag: 4,
    name: "monsters",
    columns: &[
        ID,
        NAME,
        column("element", Kind::OptionalReference(&ELEMENTS)),
        column("loot", Kind::References(1, &ITEMS)),
    ],
    key_columns: 1,
    max_rows: MAX_MONSTERS,
    presence: Presence::Required,
};

/// Dungeons, in order of play.
pub static DUNGEONS: Table = Table {
    tag: 5,
    name: "dungeons",
    columns: &[ID, NAME, column("gate_level", Kind::Number(0, MAX_LEVEL as u64))],
    key_columns: 1,
    max_rows: MAX_DUNGEONS,
    presence: Presence::Required,
};

/// Stages, in order of play. A pack holds them sorted by dungeon.
pub static STAGES: Table = Table {
    tag: 6,
    name: "stages",
    columns: &[
        column("dungeon", Kind::Reference(&DUNGEONS)),
        column("monster", Kind::Reference(&MONSTERS)),
        column("hp", Kind::Number(1, MAX_AMOUNT)),
        column("atk", AMOUNT),
        column("gold", AMOUNT),
    ],
    key_columns: 0,
    max_rows: MAX_DUNGEONS * MAX_DUNGEON_STAGES,
    presence: Presence::Required,
};

/// How hard a weapon's element hits a monster's.
pub static AFFINITY: Table = Table {
    tag: 7,
    name: "affinity",
    columns: &[
        column("attacker", Kind::Reference(&ELEMENTS)),
        column("defender", Kind::Reference(&ELEMENTS)),
        column("percent", Kind::Number(1, MAX_RATE_PERCENT as u64)),
    ],
    key_columns: 2,
    max_rows: MAX_ELEMENTS * MAX_ELEMENTS,
    presence: Presence::Optional,
};

/// Every table that this build knows. A pack's other tables are ignored.
pub fn tables() -> impl Iterator<Item = &'static Table> + Clone {
    static BATTLE: [&Table; 8] =
        [&RULES, &ITEMS, &FOODS, &ELEMENTS, &MONSTERS, &DUNGEONS, &STAGES, &AFFINITY];
    let tables = BATTLE.iter();
    #[cfg(feature = "launch")]
    let tables = tables.chain(super::catalogue::TABLES);
    tables.copied()
}

/// The position of each column that the core reads.
pub(crate) mod at {
    pub const ID: usize = 0;
    pub const NAME: usize = 1;
    pub const RULE_KEY: usize = 0;
    pub const RULE_VALUE: usize = 1;
    pub const FOOD_ITEM: usize = 0;
    pub const FOOD_EFFECT: usize = 1;
    pub const FOOD_AMOUNT: usize = 2;
    pub const FOOD_DURATION: usize = 3;
    pub const MONSTER_LOOT: usize = 3;
    pub const DUNGEON_GATE: usize = 2;
    pub const STAGE_DUNGEON: usize = 0;
    pub const STAGE_HP: usize = 2;
    pub const STAGE_ATK: usize = 3;
    pub const AFFINITY_ATTACKER: usize = 0;
    pub const AFFINITY_DEFENDER: usize = 1;
    pub const AFFINITY_PERCENT: usize = 2;
}
