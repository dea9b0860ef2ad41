//! Capacities and ceilings. A later release may raise a capacity, never lower it.

/// The ceiling on every amount and time: 2^53 − 1, which a JSON number or a double holds exactly.
pub const MAX_AMOUNT: u64 = (1 << 53) - 1;
/// The longest duration in content, and the longest gap that is fought: 3650 days.
pub const MAX_DURATION_MS: u64 = 3650 * 24 * 60 * 60 * 1000;
/// The highest `max_level` or gate level that content may set.
pub const MAX_LEVEL: u32 = 1_000_000;
/// The highest `atk`, `health` or `gold` modifier.
pub const MAX_MODIFIER_PERCENT: u32 = 100_000;
/// The highest `farm_speed` modifier, affinity or attack buff.
pub const MAX_RATE_PERCENT: u32 = 1000;
/// The most extra drops that a `loot_bonus` buff adds to a kill.
pub const MAX_LOOT_BONUS: u32 = 16;

/// Slots in a kingdom.
pub const WARRIORS: usize = 6;
/// History lines that a warrior keeps, and that the kingdom shows.
pub const HISTORY_LINES: usize = 10;

/// Dungeons in a pack.
pub const MAX_DUNGEONS: usize = 32;
/// Stages in one dungeon.
pub const MAX_DUNGEON_STAGES: usize = 32;
/// Monsters in a pack.
pub const MAX_MONSTERS: usize = 128;
/// Items in a pack.
pub const MAX_ITEMS: usize = 64;
/// Elements in a pack.
pub const MAX_ELEMENTS: usize = 16;
/// Items in one monster's pool.
pub const MAX_POOL: usize = 4;
/// Bytes of UTF-8 in an id.
pub const MAX_ID_BYTES: usize = 32;
/// Bytes of UTF-8 in a name.
pub const MAX_NAME_BYTES: usize = 255;
/// Bytes in a pack.
pub const MAX_PACK_BYTES: usize = 1 << 20;
/// Items that a kingdom keeps although its content no longer knows them.
pub const MAX_KEPT_ITEMS: usize = 64;
