//! How a table is described. The audit, the writer and the `sortie` command all work from these
//! descriptions, so a new table or column needs no code in any of them.

/// One table: a CSV file or a sheet for designers, rows of 8-byte cells in a pack.
#[derive(Debug)]
pub struct Table {
    /// Its number in a pack.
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
    /// The columns by which a baker sorts the rows, keeping the order of equal ones.
    pub sorted_by: &'static [usize],
    /// Whether a build that does not know it plays the same game without it.
    pub is_skippable: bool,
}

impl Table {
    /// An optional table, keyed by its first column.
    pub(super) const fn new(
        tag: usize,
        name: &'static str,
        max_rows: usize,
        columns: &'static [Column],
    ) -> Self {
        Self {
            tag,
            name,
            columns,
            key_columns: 1,
            max_rows,
            presence: Presence::Optional,
            sorted_by: &[],
            is_skippable: false,
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        self.tag == other.tag
    }

    pub(super) fn formerly_column(&self) -> Option<usize> {
        self.columns.iter().position(|column| matches!(column.kind, Kind::FormerIds))
    }

    /// For constants alone, where a name that is not there fails the build.
    #[allow(clippy::indexing_slicing)]
    pub(super) const fn position(&self, name: &str) -> usize {
        let mut position = 0;
        while !self.columns[position].name.eq_ignore_ascii_case(name) {
            position += 1;
        }
        position
    }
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
    /// What an empty cell holds, if one may be empty. For text and references it is 0, which is
    /// none; for a number it may be [`NOT_GIVEN`].
    pub default: Option<u64>,
    /// Whether a sheet may leave it out, and so give every row the default.
    pub is_optional: bool,
}

/// The default of a number whose absence means something of its own.
pub const NOT_GIVEN: u64 = 1 << 63;

pub(super) const fn column(name: &'static str, kind: Kind) -> Column {
    Column { name, kind, default: None, is_optional: false }
}

impl Column {
    pub(super) const fn or(self, default: u64) -> Self {
        Self { is_optional: true, ..self.or_if_empty(default) }
    }

    pub(super) const fn or_if_empty(self, default: u64) -> Self {
        Self { default: Some(default), ..self }
    }
}

/// What a cell holds.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// The row's id.
    Id,
    /// Text that could be an id, or nothing.
    OptionalId,
    /// The ids that the row had before, oldest first, with one space between each two.
    FormerIds,
    /// Text for people.
    Name,
    /// A whole number from the first bound to the second. Other cells may narrow them.
    Number(u64, u64),
    /// A number with up to three decimals, stored and bounded in thousandths.
    Thousandths(u64, u64),
    /// A number of up to 19 digits, from the first bound to ten to the power of the second. It is
    /// stored as `decimal_cell.rs` says.
    Decimal(u64, u32),
    /// An [`Amount`](crate::Amount) from this bound, stored as its word.
    Amount(u64),
    /// A factor from 1 to 1000, or the id of a curve. It is stored as `growth.rs` says.
    Growth,
    /// From 0 to 1, as [`chance_cell`](super::drops::chance_cell) stores it.
    Chance,
    /// Unix milliseconds.
    Time,
    /// 1 for yes, and 0 for no.
    Flag,
    /// One of these words, stored as its position.
    Choice(&'static [&'static str]),
    /// One of these words, or else the id of a row in that table. Rows are numbered after the words.
    ChoiceOrReference(&'static [&'static str], &'static Table),
    /// The id of a row in that table.
    Reference(&'static Table),
    /// The same, or nothing.
    OptionalReference(&'static Table),
    /// Up to [`MAX_POOL`](crate::limits::MAX_POOL) ids of rows in that table, separated by spaces.
    References(&'static Table),
}
