//! What the audit can find. The `sortie` command puts each in the designer's words.

use super::table::Table;

/// One thing wrong with a pack.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// The table that it is in.
    pub table: &'static Table,
    /// The row and the column, from 0, unless it is about the whole table.
    pub cell: Option<(usize, usize)>,
    /// What is wrong.
    pub problem: Problem,
}

impl Fault {
    pub(super) fn at(table: &'static Table, row: usize, column: usize, problem: Problem) -> Self {
        Self { table, cell: Some((row, column)), problem }
    }
}

/// What is wrong with a cell or a table. The limits are those of [`crate::limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The number is not from the first bound to the second, as its column's kind states them.
    OutOfRange(u64, u64),
    /// Not 1 to `MAX_ID_BYTES` bytes of UTF-8 without control characters.
    BadId,
    /// Not up to `MAX_FORMERLY_BYTES` of ids, with one space between each two.
    BadFormerIds,
    /// Not up to `MAX_NAME_BYTES` bytes of UTF-8 without a NUL.
    BadName,
    /// Not a fraction from 0 to 1 in lowest terms.
    BadChance,
    /// Names no row where one is needed, or a row that does not exist.
    BadReference,
    /// Has the same key as this earlier row.
    Duplicate(usize),
    /// Lists an id that this row has, or lists too. It may be the same row.
    FormerIdTaken(usize),
    /// The table is required, and empty.
    NoRows,
    /// This is the first row past the table's capacity.
    TooManyRows,
    /// The row should come before the one above it, by the table's `sorted_by` or a curve's key.
    OutOfOrder,
    /// The table's index, or a lookup, is not what the tables imply. No baker writes that.
    BadIndex,
    /// The dungeon has no stage.
    NoStages,
    /// This is the first stage past its floor's `MAX_DUNGEON_STAGES`.
    TooManyStages,
    /// With this dungeon's floors, there are more stages than `MAX_ALL_STAGES`.
    TooManyStagesInAll,
    /// The dungeon's pattern has no row for this floor, and has one for a later.
    FloorMissing(u32),
    /// The dungeon has more than one floor, and no pause.
    NoPause,
    /// The pause is above 0 and under `MIN_PAUSE_MS`.
    ShortPause,
    /// With this upgrade's, there are more ranks than `MAX_ALL_RANKS`.
    TooManyRanks,
    /// The stage has renown, but a prestige would leave him below the first gate.
    PrestigeBehindGate,
    /// Every dungeon is a side one.
    NoMainDungeon,
    /// A main dungeon has an `after`.
    AfterOnMain,
    /// Following `after` from this row leads back to it.
    AfterInCircle,
    /// Health at `max_level` is past `MAX_AMOUNT`.
    HealthPastCeiling,
    /// The rule `max_level` is not this, the last of the table of levels.
    MaxLevelDiffers(u64),
    /// This level was due here. Only the first gap is reported.
    LevelMissing(u64),
    /// Some levels give this column, and this one does not.
    LevelValueMissing,
    /// It is less than this, the value of the level before.
    LevelValueFalls(u64),
    /// The event's end is not after its start.
    EndNotAfterStart,
    /// The event starts before the end of this row's.
    Overlaps(usize),
    /// The monster has both a `loot` pool and drop rows.
    PoolAndDropRows,
    /// This is the last row of a monster that has more than `MAX_MONSTER_DROP_ROWS`.
    TooManyDropRows,
    /// A row without a `roll` has no item.
    LoneRowWithoutItem,
    /// A row without a `roll` has a weight.
    LoneRowWithWeight,
    /// A row of a roll has both a chance and a weight, or neither.
    NotChanceOrWeight,
    /// It has a weight where this row of its roll has a chance, or the reverse.
    MixedRoll(usize),
    /// With this, the last of its rows, the roll's chances are over 100%.
    RollOverCertain,
    /// Every weight of the roll is 0.
    WeightlessRoll,
    /// `min` is above `max`.
    MinAboveMax,
    /// The curve's id reads as a number.
    IdIsNumber,
    /// This is its curve's first row, and is not from 1.
    CurveNotFromOne,
    /// This is its curve's first row, and has no start.
    CurveWithoutStart,
    /// A rule of the table that the others do not cover, as a sentence that says what is allowed.
    Other(&'static str),
}

/// Is told each fault.
pub type Found<'a> = &'a mut dyn FnMut(Fault);
