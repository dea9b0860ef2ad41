//! The plain numbers of a warrior. A line here saves one, checks it on loading, shows it in
//! `sortie inspect` and enters it in the digest. Each is left out at its default.
//!
//! Saves store positions in this list: add at the end only.

use core::ops::RangeInclusive;

use super::fighter::Fighter;
use crate::battle::terms::{Field, Fields, PARTS, fields};
use crate::limits::{MAX_ALL_STAGES, MAX_AMOUNT, MAX_EXPONENT, MAX_LEVEL};

const COUNT: RangeInclusive<u64> = 0..=MAX_AMOUNT;
const FLAG: RangeInclusive<u64> = 0..=1;
const REMAINDER: RangeInclusive<u64> = 0..=PARTS - 1;

fields!(Fighter {
    "xp" => xp.whole = 0, COUNT;
    "xp_parts" => xp.parts = 0, REMAINDER;
    "fought_ms" => effort.fought_ms = 0, COUNT;
    "advances" => advances = 0, FLAG;
    "record_outgrown" => record_outgrown = 0, FLAG;
    "kept_level" => kept.level = 0, 0..=MAX_LEVEL as u64;
    "kept_xp" => kept.xp.whole = 0, COUNT;
    "kept_xp_parts" => kept.xp.parts = 0, REMAINDER;
    "paused_ms" => effort.paused_ms = 0, COUNT;
    "work_unit" => effort.unit = 0, 0..=MAX_EXPONENT as u64;
    "timeouts" => timeouts = 0, COUNT;
    "buys_all" => buys_all = 0, FLAG;
    "prestiges" => prestiges = 0, COUNT;
    "earlier_record" => earlier_record = 0, 0..=MAX_ALL_STAGES as u64;
});
