//! Capacities and ceilings. A later release may raise a capacity, never lower it.

/// The ceiling on every count and time, and the greatest exact [`Amount`](crate::Amount):
/// 2^53 − 1, which a JSON number or a double holds exactly.
pub const MAX_AMOUNT: u64 = (1 << 53) - 1;
/// The power of ten of the greatest [`Amount`](crate::Amount), and of the greatest decimal in a table.
pub const MAX_EXPONENT: u32 = 1_000_000;
/// The longest duration in content, and the longest gap that is fought: 3650 days.
pub const MAX_DURATION_MS: u64 = 3650 * 24 * 60 * 60 * 1000;
/// The highest `max_level` or gate level that content may set.
pub const MAX_LEVEL: u32 = 1_000_000;
/// The highest `atk`, `health` or `gold` modifier.
pub const MAX_MODIFIER_PERCENT: u32 = 100_000;
/// The highest of the other modifiers, and the highest percent of an affinity, a buff or an event.
pub const MAX_RATE_PERCENT: u32 = 1000;
/// The most extra drops that a `loot_bonus` buff adds to a kill.
pub const MAX_LOOT_BONUS: u32 = 16;

/// Slots in a kingdom.
pub const WARRIORS: usize = 6;
/// History lines that a warrior keeps, and that the kingdom shows.
pub const HISTORY_LINES: usize = 10;

/// Dungeons in a pack.
pub const MAX_DUNGEONS: usize = 1024;
/// Floors of one dungeon.
pub const MAX_FLOORS: u32 = 1_000_000;
/// The shortest pause before a stage.
pub const MIN_PAUSE_MS: u64 = 100;
/// Stages on all the floors of a pack: 2^31 − 1.
pub const MAX_ALL_STAGES: u32 = i32::MAX as u32;
/// Stages on one floor. An ordinary dungeon is one floor.
pub const MAX_DUNGEON_STAGES: usize = 128;
/// Rows of stages in a pack.
pub const MAX_STAGES: usize = 16_384;
/// Monsters in a pack.
pub const MAX_MONSTERS: usize = 4096;
/// Items in a pack.
pub const MAX_ITEMS: usize = 16_384;
/// Elements in a pack.
pub const MAX_ELEMENTS: usize = 64;
/// Items in one monster's pool.
pub const MAX_POOL: usize = 4;
/// Drop rows in a pack.
pub const MAX_DROP_ROWS: usize = 65_536;
/// Drop rows of one monster.
pub const MAX_MONSTER_DROP_ROWS: usize = 256;
/// The highest weight of a drop row.
pub const MAX_DROP_WEIGHT: u32 = 1_000_000_000;
/// The largest quantity of a drop row.
pub const MAX_DROP_QUANTITY: u32 = 1_000_000;
/// Rows in the table of levels.
pub const MAX_LEVEL_ROWS: usize = 1000;
/// Events in a pack.
pub const MAX_EVENTS: usize = 1024;
/// Rows of all curves in a pack.
pub const MAX_CURVE_ROWS: usize = 65_536;
/// The highest `n` of a curve, and so its highest `from`: 2^31 − 1.
pub const MAX_CURVE_N: u32 = i32::MAX as u32;
/// The highest `every` of a curve's row.
pub const MAX_CURVE_EVERY: u32 = 1_000_000;
/// Upgrades in a pack.
pub const MAX_UPGRADES: usize = 512;
/// The highest `max_rank` of an upgrade.
pub const MAX_RANK: u32 = 100_000;
/// The `max_rank` of all upgrades together.
pub const MAX_ALL_RANKS: u32 = 1_000_000;
/// Meals that one warrior carries.
pub const MAX_MEALS: u32 = 1_000_000;
/// Bytes of UTF-8 in an id.
pub const MAX_ID_BYTES: usize = 32;
/// Bytes of UTF-8 in a name.
pub const MAX_NAME_BYTES: usize = 255;
/// Bytes of UTF-8 in one row's former ids, with the spaces between them.
pub const MAX_FORMERLY_BYTES: usize = 2048;
/// Bytes in a pack.
pub const MAX_PACK_BYTES: usize = 32 << 20;
