//! What can be wrong with a check.

use core::fmt;

use crate::coded_enum;

coded_enum! {
    /// Why a check was refused.
    pub error CheckError {
        NotACheck = 500, "not_a_check", "The line must start with the word `check`.";
        MissingStat = 501, "check_missing_stat", "A stat must follow `check`.";
        MissingDifficulty = 502, "check_missing_difficulty", "A difficulty must follow the stat.";
        BadDifficulty = 503, "check_bad_difficulty", "The difficulty must be a whole number that fits in 32 bits.";
        UnknownOption = 504, "check_unknown_option", "Expected `who=`, `dice=`, `bonus=`, `else=`, `quiet=` or `-> :label`.";
        Repeated = 505, "check_repeated_option", "This option or arrow is given twice.";
        MissingValue = 506, "check_missing_value", "The option has no value.";
        BadBonus = 507, "check_bad_bonus", "The bonus must be a whole number that fits in 32 bits.";
        BadQuiet = 508, "check_bad_quiet", "`quiet` must be 1, 0, true or false.";
        MissingArrow = 509, "check_missing_arrow", "The line needs `-> :label`, to say where success goes.";
        MissingLabel = 510, "check_missing_label", "A label such as `:gift` must follow the arrow.";
        NameTooLong = 511, "check_name_too_long", "A stat, character or label is longer than 120 bytes.";
        LineTooLong = 512, "check_line_too_long", "The line is longer than 4096 bytes.";
        BadDice = 513, "check_bad_dice", "Dice are written like d20, 2d6+3 or 4d6kh3, with at most 100 dice of 1000 sides.";
        WrongFaces = 514, "check_wrong_faces", "Give one face for each die, from 1 to its number of sides.";
        TooManyOutcomes = 515, "check_too_many_outcomes", "Exact odds need dice with fewer than 2^64 outcomes.";
    }
}

coded_enum! {
    /// A fallback that kept the scene going. Each number is one bit.
    pub enum CheckWarning {
        UnknownStat = 1, "unknown_stat", "The stat or the character is unknown, so the stat counts as 0.";
        MalformedDice = 2, "malformed_dice", "The dice are malformed, so nothing is rolled.";
    }
}

/// Where and why a line is malformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ParseError {
    /// Counted in characters, from 1.
    pub column: u32,
    /// What is wrong there.
    pub cause: CheckError,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: {}", self.column, self.cause)
    }
}

impl core::error::Error for ParseError {}

/// A text did not fit, and nothing was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ShortBuffer {
    /// The size that would do.
    pub needed_bytes: usize,
}

impl fmt::Display for ShortBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the text needs {} bytes", self.needed_bytes)
    }
}

impl core::error::Error for ShortBuffer {}
