//! The plain numbers of a warrior. A line here saves one, checks it on loading, shows it in
//! `sortie inspect` and enters it in the digest. Each is left out at its default.
//!
//! Saves store positions in this list: add at the end only.

use core::ops::RangeInclusive;

use super::fighter::Fighter;
use crate::battle::terms::{Field, Fields, PARTS, fields};
use crate::limits::{MAX_AMOUNT, MAX_LEVEL};

const AMOUNT: RangeInclusive<u64> = 0..=MAX_AMOUNT;
const FLAG: RangeInclusive<u64> = 0..=1;
const REMAINDER: RangeInclusive<u64> = 0..=PARTS - 1;

fields!(Fighter {
    "xp" => xp.whole = 0, AMOUNT;
    "xp_parts" => xp.parts = 0, REMAINDER;
    "gold_parts" => gold_parts = 0, REMAINDER;
    "fought_ms" => effort.fought_ms = 0, AMOUNT;
    "advances" => advances = 0, FLAG;
    "record_outgrown" => record_outgrown = 0, FLAG;
    "kept_level" => kept.level = 0, 0..=MAX_LEVEL as u64;
    "kept_xp" => kept.xp.whole = 0, AMOUNT;
    "kept_xp_parts" => kept.xp.parts = 0, REMAINDER;
});
