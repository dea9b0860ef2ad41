//! Checks through the C ABI, with right and wrong arguments.

use std::ffi::{CStr, c_char};
use std::mem::zeroed;
use std::ptr::{null, null_mut};

use sortie_core::Coded;
use sortie_core::check::{CheckError, CheckWarning};
use sortie_ffi::check::*;
use sortie_ffi::status::{CallError, SORTIE_OK};

fn parsed(line: &CStr) -> SortieCheck {
    let mut check = unsafe { zeroed() };
    assert_eq!(unsafe { sortie_check_parse(line.as_ptr(), null(), &mut check) }, SORTIE_OK);
    check
}

fn resolved(check: &SortieCheck, faces: &[u16]) -> Result<SortieCheckOutcome, u32> {
    let mut outcome = unsafe { zeroed() };
    let count = faces.len() as u32;
    match unsafe { sortie_check_resolve(check, &8, faces.as_ptr(), count, &mut outcome) } {
        SORTIE_OK => Ok(outcome),
        status => Err(status),
    }
}

fn text(field: &[c_char]) -> &str {
    unsafe { CStr::from_ptr(field.as_ptr()) }.to_str().unwrap()
}

#[test]
fn the_korean_line_is_written_whole_or_not_at_all() {
    let check = parsed(c"check cha 10 who=rpg_hero else=snub -> :gift");
    let outcome = resolved(&check, &[3]).unwrap();
    assert_eq!([text(&check.who), text(&outcome.goto_label)], ["rpg_hero", "gift"]);
    let keys = [text(&outcome.line_key), text(&outcome.stat_key), text(&outcome.result_key)];
    assert_eq!(keys, ["checks/line", "stats/cha", "checks/success"]);

    let template = c"[${check_stat}: ${check_total} 대 ${check_dc}] ${check_result}";
    let [template, stat, result] = [template, c"매력", c"성공"].map(CStr::as_ptr);
    let whole = "[매력: 11 대 10] 성공";
    for capacity in 0..40 {
        let (mut buffer, mut size) = ([1; 40], 0);
        let start = buffer.as_mut_ptr();
        let status = unsafe {
            sortie_check_line(&outcome, template, stat, result, start, capacity, &mut size)
        };
        assert_eq!(size as usize, whole.len() + 1);
        if capacity < size {
            assert_eq!((status, buffer), (CallError::ShortBuffer.code(), [1; 40]));
        } else {
            assert_eq!((status, text(&buffer)), (SORTIE_OK, whole));
        }
    }
}

#[test]
fn a_quiet_check_has_an_empty_line_and_still_fills_in_text() {
    let outcome = resolved(&parsed(c"check str 14 quiet=1 bonus=-1 -> :open"), &[2]).unwrap();
    assert_eq!(text(&outcome.goto_label), "");
    let (mut buffer, mut size) = ([1; 40], 0);
    let start = buffer.as_mut_ptr();
    unsafe { sortie_check_line(&outcome, null(), null(), null(), start, 40, &mut size) };
    assert_eq!((text(&buffer), size), ("", 1));
    let own = c"${check_value}+${check_roll}${check_bonus} ${check_result}".as_ptr();
    unsafe { sortie_check_text(&outcome, own, null(), null(), buffer.as_mut_ptr(), 40, &mut size) };
    assert_eq!(text(&buffer), "8+2-1 failure");
}

#[test]
fn a_saved_generator_carries_on_and_a_refusal_leaves_it_alone() {
    let check = parsed(c"check a 1 dice=4d20kl1 -> :b");
    let (mut generator, mut outcome) = (7, unsafe { zeroed::<SortieCheckOutcome>() });
    let mut faces = Vec::new();
    for _ in 0..2 {
        let refused = unsafe { sortie_check_roll(&check, &0, &mut generator, null_mut()) };
        assert_eq!(refused, CallError::NullPointer.code());
        assert_eq!(unsafe { sortie_check_roll(&check, null(), &mut generator, &mut outcome) }, 0);
        let rolled = &outcome.faces[..outcome.face_count as usize];
        assert_eq!(outcome.roll, i32::from(*rolled.iter().min().unwrap()));
        faces.extend_from_slice(rolled);
    }
    assert_eq!(faces, [1, 16, 5, 5, 3, 11, 10, 6]);
    assert_eq!(outcome.warnings, CheckWarning::UnknownStat.code());
}

#[test]
fn chances_come_with_the_warnings_of_the_roll() {
    let mut chance = SortieChance::default();
    unsafe { sortie_check_chance(&parsed(c"check cha 10 -> :a"), &8, &mut chance) };
    assert_eq!((chance.ways, chance.outcomes, chance.percent, chance.warnings), (19, 20, 95, 0));
    assert_eq!(chance.probability, 0.95);
    unsafe { sortie_check_chance(&parsed(c"check cha 10 dice=x -> :a"), null(), &mut chance) };
    assert_eq!((chance.ways, chance.outcomes, chance.warnings), (0, 1, 3));
}

#[test]
fn a_malformed_line_has_a_cause_and_a_column() {
    let mut check = parsed(c"check a 1 -> :b");
    let (before, mut column) = (check, 0);
    let line = c"check 매력 ten -> :a".as_ptr();
    unsafe {
        assert_eq!(sortie_check_parse(line, null(), &mut check), CheckError::BadDifficulty.code());
        assert_eq!((sortie_check_error_column(line, &mut column), column), (SORTIE_OK, 10));
        sortie_check_error_column(c"check a 1 -> :b".as_ptr(), &mut column);
        assert_eq!(sortie_check_parse(null(), null(), &mut check), CallError::NullPointer.code());
        let not_utf8 = c"check \xff 1 -> :b".as_ptr();
        assert_eq!(sortie_check_parse(not_utf8, null(), &mut check), CallError::BadText.code());
    }
    assert_eq!((check, column), (before, 0));
}

#[test]
fn a_check_that_the_host_spoilt_is_refused() {
    let refusal = |spoil: fn(&mut SortieCheck)| {
        let mut check = parsed(c"check a 1 -> :b");
        spoil(&mut check);
        resolved(&check, &[20]).unwrap_err()
    };
    assert_eq!(refusal(|check| *check = unsafe { zeroed() }), CheckError::MissingStat.code());
    assert_eq!(refusal(|check| check.who.fill(65)), CallError::BadText.code());
    assert_eq!(refusal(|check| check.quiet = 2), CallError::UnknownValue.code());
    assert_eq!(refusal(|check| check.dice.count = 101), CheckError::BadDice.code());
    assert_eq!(refusal(|check| check.dice.sides = 0), CheckError::BadDice.code());
    assert_eq!(refusal(|check| check.dice.sides = 6), CheckError::WrongFaces.code());
}
