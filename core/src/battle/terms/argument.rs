//! The range of each number that a host passes in, so that a message can name the one at fault.

use core::ops::RangeInclusive;

use super::refusal::Refusal;
use crate::limits::{
    MAX_AMOUNT, MAX_CURVE_N, MAX_FLOORS, MAX_MEALS, MAX_MODIFIER_PERCENT, MAX_RANK,
    MAX_RATE_PERCENT, WARRIORS,
};
use crate::require::require;
use crate::{Content, coded_enum};

coded_enum! {
    /// A kind of number that a call refuses as `out_of_range`.
    pub enum Argument {
        Slot = 1, "slot", "A warrior's slot.";
        Amount = 2, "amount", "A time, a span, ATK in thousandths, XP or a count of items.";
        Level = 3, "level", "A warrior's level.";
        Record = 4, "record", "A recruit's record.";
        RecoveryPercent = 5, "recovery_percent", "A charm.";
        ScalePercent = 6, "scale_percent", "The modifier of ATK, health or gold.";
        RatePercent = 7, "rate_percent", "The modifier of farm speed, XP, drops or damage.";
        Meals = 8, "meals", "A count of provisions.";
        CurveN = 9, "curve_n", "The n at which a curve is read.";
        Floor = 10, "floor", "A floor.";
        Rank = 11, "rank", "A rank of an upgrade.";
    }
}

impl Argument {
    /// What it may be under this content.
    pub fn range(self, content: &Content<'_>) -> RangeInclusive<u64> {
        match self {
            Self::Level => 1..=content.rules().max_level,
            Self::Record => 0..=content.max_record().into(),
            _ => self.widest_range(),
        }
    }

    /// What no content lets it pass.
    pub(crate) const fn widest_range(self) -> RangeInclusive<u64> {
        match self {
            Self::Slot => 0..=WARRIORS as u64 - 1,
            Self::Amount | Self::Level | Self::Record => 0..=MAX_AMOUNT,
            Self::RecoveryPercent => 0..=100,
            Self::ScalePercent => 1..=MAX_MODIFIER_PERCENT as u64,
            Self::RatePercent => 1..=MAX_RATE_PERCENT as u64,
            Self::Meals => 0..=MAX_MEALS as u64,
            Self::CurveN => 1..=MAX_CURVE_N as u64,
            Self::Floor => 1..=MAX_FLOORS as u64,
            Self::Rank => 1..=MAX_RANK as u64,
        }
    }

    pub(crate) fn check(self, content: &Content<'_>, value: u32) -> Result<(), Refusal> {
        require(self.range(content).contains(&value.into()), Refusal::OutOfRange)
    }
}
