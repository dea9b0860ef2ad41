//! The structs of a check, and their conversions.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::check::{
    Check, CheckError, CheckWarning, Dice, Keep, LINE_KEY, MAX_DICE, MAX_NAME_BYTES, Outcome,
};

use crate::boundary::{input_flag, input_text};
use crate::enums::{SortieCheckWarning, SortieFlag};
use crate::id::padded;
use crate::kinds::*;
use crate::status::{CallError, Failure};

/// The size of a check's text fields. A stat, character or label has at most 120 bytes.
pub const SORTIE_CHECK_NAME_SIZE: usize = 128;
/// The most dice in one roll.
pub const SORTIE_CHECK_MAX_DICE: usize = 100;
const _: () = assert!(SORTIE_CHECK_MAX_DICE == MAX_DICE && SORTIE_CHECK_NAME_SIZE > MAX_NAME_BYTES);

/// Dice such as 4d6kh3+1. All zeros is no dice.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SortieDice {
    /// How many dice are rolled.
    pub count: u32,
    /// The sides of each.
    pub sides: u32,
    /// If not 0, only this many of the highest count.
    pub keep_highest: u32,
    /// If not 0, only this many of the lowest count.
    pub keep_lowest: u32,
    /// Added to the dice that count.
    pub modifier: i32,
}

/// A parsed `check` line. It is plain data: keep it, copy it, or change its bonus before a roll.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortieCheck {
    /// The stat to look up.
    pub stat: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// Whose stat it is: "player" unless the line says otherwise.
    pub who: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// Where success goes, without the colon.
    pub success_label: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// Where failure goes. Empty is the next line.
    pub failure_label: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// The line's dice, else the game's, else a d20.
    pub dice: SortieDice,
    /// The lowest total that succeeds.
    pub difficulty: i32,
    /// Added to the total.
    pub bonus: i32,
    /// Whether the standard line is left out.
    pub quiet: SortieFlag,
    /// Whether the dice could not be read, so that there are none.
    pub malformed_dice: SortieFlag,
}

/// An exact chance of success.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieChance {
    /// The outcomes that succeed.
    pub ways: SortieBits,
    /// All the equally likely outcomes; at least 1.
    pub outcomes: SortieBits,
    /// From 0 to 1.
    pub probability: f64,
    /// The nearest whole percentage, except that only certainty is 0 or 100.
    pub percent: u32,
    /// `SORTIE_CHECK_WARNING_*` bits that a roll would raise.
    pub warnings: SortieCheckWarning,
}

/// What came of a check.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortieCheckOutcome {
    /// `check_total`: value + roll + bonus.
    pub total: i64,
    /// `check_value`: the stat's value.
    pub value: i32,
    /// `check_roll`: the kept dice and their modifier.
    pub roll: i32,
    /// `check_bonus`.
    pub bonus: i32,
    /// `check_dc`.
    pub difficulty: i32,
    /// Whether the total reached the difficulty.
    pub success: SortieFlag,
    /// Whether the standard line is left out.
    pub quiet: SortieFlag,
    /// `SORTIE_CHECK_WARNING_*` bits.
    pub warnings: SortieCheckWarning,
    /// How many of `faces` were rolled.
    pub face_count: u32,
    /// Every die in the order rolled, dropped ones too.
    pub faces: [u16; SORTIE_CHECK_MAX_DICE],
    /// The label to go to. Empty is the next line.
    pub goto_label: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// The stat's id.
    pub stat: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// The translation key of the stat's name, such as "stats/cha".
    pub stat_key: [c_char; SORTIE_CHECK_NAME_SIZE],
    /// The translation key of the result: "checks/success" or "checks/failure".
    pub result_key: [c_char; 32],
    /// The translation key of the standard line: "checks/line".
    pub line_key: [c_char; 32],
}

impl SortieDice {
    fn new(dice: Dice) -> Self {
        Self {
            count: dice.count(),
            sides: dice.sides(),
            keep_highest: if let Keep::Highest(kept) = dice.keep() { kept } else { 0 },
            keep_lowest: if let Keep::Lowest(kept) = dice.keep() { kept } else { 0 },
            modifier: dice.modifier(),
        }
    }

    fn read(&self) -> Result<Dice, Failure> {
        if *self == Self::default() {
            return Ok(Dice::NONE);
        }
        let keep = match (self.keep_highest, self.keep_lowest) {
            (0, 0) => Keep::All,
            (kept, 0) => Keep::Highest(kept),
            (0, kept) => Keep::Lowest(kept),
            _ => return Err(CheckError::BadDice.into()),
        };
        Ok(Dice::new(self.count, self.sides, keep, self.modifier)?)
    }
}

impl SortieCheck {
    pub(super) fn new(check: &Check) -> Self {
        Self {
            stat: padded(check.stat),
            who: padded(check.who),
            success_label: padded(check.success_label),
            failure_label: padded(check.failure_label),
            dice: SortieDice::new(check.dice),
            difficulty: check.difficulty,
            bonus: check.bonus,
            quiet: check.quiet.into(),
            malformed_dice: check.malformed_dice.into(),
        }
    }

    pub(super) fn read(&self) -> Result<Check<'_>, Failure> {
        let stat = name(&self.stat)?.ok_or(CheckError::MissingStat)?;
        let success_label = name(&self.success_label)?.ok_or(CheckError::MissingLabel)?;
        let mut check = Check::new(stat, self.difficulty, success_label);
        check.who = name(&self.who)?.unwrap_or(check.who);
        check.failure_label = name(&self.failure_label)?;
        check.dice = self.dice.read()?;
        check.bonus = self.bonus;
        check.quiet = input_flag(self.quiet)?;
        check.malformed_dice = input_flag(self.malformed_dice)?;
        Ok(check)
    }
}

impl SortieCheckOutcome {
    pub(super) fn new(outcome: &Outcome) -> Self {
        let mut faces = [0; SORTIE_CHECK_MAX_DICE];
        faces.iter_mut().zip(&*outcome.faces).for_each(|(place, &face)| *place = face);
        Self {
            total: outcome.total,
            value: outcome.value,
            roll: outcome.roll,
            bonus: outcome.bonus,
            difficulty: outcome.difficulty,
            success: outcome.success.into(),
            quiet: outcome.quiet.into(),
            warnings: bits(outcome.warnings()),
            face_count: outcome.faces.len() as u32,
            faces,
            goto_label: padded(outcome.goto_label),
            stat: padded(outcome.stat),
            stat_key: padded(&*outcome.stat_key()),
            result_key: padded(outcome.result_key()),
            line_key: padded(LINE_KEY),
        }
    }

    /// As much of the outcome as a text can show.
    pub(super) fn read(&self) -> Result<Outcome<'_>, Failure> {
        let mut outcome = Outcome::default();
        outcome.stat = name(&self.stat)?.ok_or(CheckError::MissingStat)?;
        outcome.value = self.value;
        outcome.roll = self.roll;
        outcome.bonus = self.bonus;
        outcome.total = self.total;
        outcome.difficulty = self.difficulty;
        outcome.success = input_flag(self.success)?;
        outcome.quiet = input_flag(self.quiet)?;
        Ok(outcome)
    }
}

pub(super) fn bits(warnings: impl Iterator<Item = CheckWarning>) -> u32 {
    warnings.fold(0, |bits, warning| bits | warning.code())
}

/// `None` if the field is empty.
fn name(field: &[c_char; SORTIE_CHECK_NAME_SIZE]) -> Result<Option<&str>, CallError> {
    let text = unsafe { input_text(field.as_ptr(), MAX_NAME_BYTES) }?;
    Ok(Some(text).filter(|text| !text.is_empty()))
}
