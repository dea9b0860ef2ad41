//! The plain numbers of a game. A line here saves one, checks it on loading, and shows it in
//! `sortie inspect`; a warrior's also enter the digest. Each is left out at its default.
//!
//! Saves store positions in these lists: add at the end only.

use core::ops::RangeInclusive;

use super::fighter::Fighter;
use super::ledger::Ledger;
use crate::battle::terms::{Modifiers, PARTS, Tally};
use crate::limits::{MAX_AMOUNT, MAX_LEVEL, MAX_MODIFIER_PERCENT, MAX_RATE_PERCENT};

/// One saved number.
#[derive(Debug)]
pub struct Field {
    /// What it is called.
    pub name: &'static str,
    /// What it is where a save leaves it out.
    pub default: u64,
    /// What a game can make it.
    pub range: RangeInclusive<u64>,
}

/// A struct of such numbers.
pub trait Fields: Copy + Default {
    /// Each, in the order of their positions.
    const FIELDS: &'static [Field];

    /// Their values, in that order.
    fn field_values(&self) -> impl Iterator<Item = u64>;

    /// A value outside the field's range is the caller's to refuse.
    fn set_field(&mut self, position: usize, value: u64);

    /// The position and the value of each field that is not at its default.
    fn changed_fields(&self) -> impl Iterator<Item = (usize, u64)> {
        let values = self.field_values().zip(Self::FIELDS).enumerate();
        values.filter_map(|(at, (value, field))| (value != field.default).then_some((at, value)))
    }
}

macro_rules! fields {
    ($type:ty { $($name:literal: $($place:ident).+ = $default:literal, $range:expr;)* }) => {
        impl Fields for $type {
            const FIELDS: &'static [Field] =
                &[$(Field { name: $name, default: $default, range: $range }),*];

            fn field_values(&self) -> impl Iterator<Item = u64> {
                [$(self.$($place).+.into()),*].into_iter()
            }

            fn set_field(&mut self, position: usize, value: u64) {
                let mut positions = 0..;
                $(if positions.next() == Some(position) {
                    self.$($place).+ = value.try_into().unwrap_or_default();
                })*
            }
        }
    };
}

const AMOUNT: RangeInclusive<u64> = 0..=MAX_AMOUNT;
const COUNT: RangeInclusive<u64> = 0..=u32::MAX as u64;
const FLAG: RangeInclusive<u64> = 0..=1;
const RATE: RangeInclusive<u64> = 1..=MAX_RATE_PERCENT as u64;
const SCALE: RangeInclusive<u64> = 1..=MAX_MODIFIER_PERCENT as u64;
const REMAINDER: RangeInclusive<u64> = 0..=PARTS - 1;

fields!(Fighter {
    "xp": xp.whole = 0, AMOUNT;
    "xp_parts": xp.parts = 0, REMAINDER;
    "gold_parts": gold_parts = 0, REMAINDER;
    "fought_ms": effort.fought_ms = 0, AMOUNT;
    "advances": advances = 0, FLAG;
    "record_outgrown": record_outgrown = 0, FLAG;
    "kept_level": kept.level = 0, 0..=MAX_LEVEL as u64;
    "kept_xp": kept.xp.whole = 0, AMOUNT;
    "kept_xp_parts": kept.xp.parts = 0, REMAINDER;
});

fields!(Modifiers {
    "atk_percent": atk_percent = 100, SCALE;
    "health_percent": health_percent = 100, SCALE;
    "gold_percent": gold_percent = 100, SCALE;
    "farm_speed_percent": farm_speed_percent = 100, RATE;
    "xp_percent": xp_percent = 100, RATE;
    "drops_percent": drops_percent = 100, RATE;
    "damage_percent": damage_percent = 100, RATE;
});

fields!(Tally {
    "kills": kills = 0, AMOUNT;
    "first_clears": first_clears = 0, COUNT;
    "conquests": conquests = 0, COUNT;
    "falls": falls = 0, AMOUNT;
    "gold": gold = 0, AMOUNT;
    "drops": drops = 0, AMOUNT;
    "fought_ms": fought_ms = 0, AMOUNT;
    "down_ms": down_ms = 0, AMOUNT;
    "idle_ms": discarded.idle_ms = 0, AMOUNT;
    "unreached_ms": discarded.unreached_ms = 0, AMOUNT;
    "gated_ms": discarded.gated_ms = 0, AMOUNT;
    "fall_cap_ms": discarded.fall_cap_ms = 0, AMOUNT;
    "offline_cap_ms": discarded.offline_cap_ms = 0, AMOUNT;
    "atk_buff_ms": atk_buff_ms = 0, AMOUNT;
    "loot_buff_ms": loot_buff_ms = 0, AMOUNT;
    "xp": xp = 0, AMOUNT;
    "levels": levels = 0, COUNT;
    "meals": meals = 0, COUNT;
});

fields!(Ledger {
    "gold_looted": gold_looted = 0, AMOUNT;
    "drops_looted": drops_looted = 0, AMOUNT;
    "drops_collected": drops_collected = 0, AMOUNT;
    "idle_ms": discarded.idle_ms = 0, AMOUNT;
    "unreached_ms": discarded.unreached_ms = 0, AMOUNT;
    "gated_ms": discarded.gated_ms = 0, AMOUNT;
    "fall_cap_ms": discarded.fall_cap_ms = 0, AMOUNT;
    "offline_cap_ms": discarded.offline_cap_ms = 0, AMOUNT;
    "skipped_ms": skipped_ms = 0, AMOUNT;
    "calls_behind": calls_behind = 0, AMOUNT;
    "rebases": rebases = 0, AMOUNT;
    "receipts": receipts = 0, AMOUNT;
    "host_foods": host_foods = 0, AMOUNT;
});
