//! Parsing, odds and rolls.

use core::ffi::c_char;

use sortie_core::check::{Check, Generator};

use super::text::{optional_text, required_text};
use super::types::{SortieChance, SortieCheck, SortieCheckOutcome, bits};
use crate::boundary::{Output, input, input_list};
use crate::status::{CallError, SortieStatus, call};

/// Reads `check <stat> <difficulty> [who=] [dice=] [bonus=] [else=] [quiet=] -> :label`.
///
/// `default_dice` is the game's `checks.dice` setting; empty is a d20. A malformed line's status is
/// its cause, and `sortie_check_error_column` finds the place. Malformed dice are not an error:
/// they roll nothing and raise a warning.
///
/// In C, `default_dice` may be null too.
/// @optional: default_dice
#[unsafe(export_name = "sortie_check_parse_v3")]
pub unsafe extern "C" fn sortie_check_parse(
    line: *const c_char,
    default_dice: *const c_char,
    check: *mut SortieCheck,
) -> SortieStatus {
    call(|| {
        let (line, default_dice) = unsafe { (required_text(line)?, optional_text(default_dice)?) };
        let output = unsafe { Output::required(check) }?;
        let check = Check::parse(line, default_dice).map_err(|error| error.cause)?;
        output.write(SortieCheck::new(&check));
        Ok(())
    })
}

/// Where `sortie_check_parse` finds fault with a line, in characters from 1; 0 if it finds none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_check_error_column(
    line: *const c_char,
    column: *mut u32,
) -> SortieStatus {
    call(|| {
        let (line, column) = unsafe { (required_text(line)?, Output::required(column)?) };
        column.write(Check::parse(line, None).err().map_or(0, |error| error.column));
        Ok(())
    })
}

/// The exact chance of success, for dice with fewer than 2^64 outcomes.
///
/// `value` is the whole number that the check's `who` has for its `stat`. Pass null if the game
/// knows no such stat or character: it then counts as 0, with a warning.
#[unsafe(export_name = "sortie_check_chance_v3")]
pub unsafe extern "C" fn sortie_check_chance(
    check: *const SortieCheck,
    value: *const i32,
    chance: *mut SortieChance,
) -> SortieStatus {
    call(|| {
        let (check, value) = unsafe { (input(check)?.read()?, stat_value(value)?) };
        let output = unsafe { Output::required(chance) }?;
        let chance = check.chance(value)?;
        output.write(SortieChance {
            ways: chance.ways,
            outcomes: chance.outcomes,
            probability: chance.probability(),
            percent: chance.percent(),
            warnings: bits(check.warnings(value)),
        });
        Ok(())
    })
}

/// Rolls a check, and advances `generator`. `value` may be null, as for `sortie_check_chance`.
///
/// In C, `generator` is the whole state of the dice: set it to any seed, and save it as a number.
/// The same state gives the same rolls on every platform and in every release.
/// @bits: generator
#[unsafe(export_name = "sortie_check_roll_v3")]
pub unsafe extern "C" fn sortie_check_roll(
    check: *const SortieCheck,
    value: *const i32,
    generator: *mut u64,
    outcome: *mut SortieCheckOutcome,
) -> SortieStatus {
    call(|| {
        let (check, value) = unsafe { (input(check)?.read()?, stat_value(value)?) };
        let (state, output) = unsafe { (Output::required(generator)?, Output::required(outcome)?) };
        let mut generator = Generator::new(*unsafe { input(generator) }?);
        output.write(SortieCheckOutcome::new(&check.roll(value, &mut generator)));
        state.write(generator.state());
        Ok(())
    })
}

/// Settles a check with the host's own dice: one face for each die, from 1 to its `sides`. `value`
/// may be null, as for `sortie_check_chance`.
#[unsafe(export_name = "sortie_check_resolve_v3")]
pub unsafe extern "C" fn sortie_check_resolve(
    check: *const SortieCheck,
    value: *const i32,
    faces: *const u16,
    face_count: u32,
    outcome: *mut SortieCheckOutcome,
) -> SortieStatus {
    call(|| {
        let (check, value) = unsafe { (input(check)?.read()?, stat_value(value)?) };
        let (faces, output) =
            unsafe { (input_list(faces, face_count)?, Output::required(outcome)?) };
        output.write(SortieCheckOutcome::new(&check.resolve(value, faces)?));
        Ok(())
    })
}

unsafe fn stat_value(value: *const i32) -> Result<Option<i32>, CallError> {
    if value.is_null() { Ok(None) } else { Ok(Some(*unsafe { input(value) }?)) }
}
