//! Reading, settling and wording a `check` line.

use proptest::prelude::*;
use sortie_core::check::{Check, CheckError, CheckWarning, Dice, Keep, Wording};
use sortie_tests::seeded;

const CROSSROADS: &str = "check cha 10 who=rpg_hero else=snub -> :gift";

fn parsed(line: &str) -> Check<'_> {
    Check::parse(line, None).unwrap()
}

fn korean(key: &str) -> Option<&'static str> {
    match key {
        "checks/line" => Some("[${check_stat}: ${check_total} 대 ${check_dc}] ${check_result}"),
        "checks/success" => Some("성공"),
        "checks/failure" => Some("실패"),
        "stats/cha" => Some("매력"),
        _ => None,
    }
}

#[test]
fn the_crossroads_in_korean() {
    let check = parsed(CROSSROADS);
    assert_eq!((check.stat, check.who), ("cha", "rpg_hero"));
    for (face, line, label) in [
        (3, "[매력: 11 대 10] 성공", "gift"),
        (2, "[매력: 10 대 10] 성공", "gift"),
        (1, "[매력: 9 대 10] 실패", "snub"),
    ] {
        let outcome = check.resolve(Some(8), &[face]).unwrap();
        assert_eq!(outcome.line(outcome.wording(korean)).unwrap().to_string(), line);
        assert_eq!(outcome.goto_label, Some(label));
        assert_eq!(outcome.warnings().next(), None);
    }
}

#[test]
fn a_quiet_check_leaves_its_variables_and_no_line() {
    let check = parsed("check str 14 quiet=1 dice=2d6+3 bonus=-12 -> :open");
    let outcome = check.resolve(Some(4), &[1, 2]).unwrap();
    assert_eq!((check.who, outcome.goto_label), ("player", None));
    assert!(outcome.line(Wording::default()).is_none());
    let all = "${check_stat} ${check_value} ${check_roll} ${check_bonus} ${check_total} \
               ${check_dc} ${check_result}";
    assert_eq!(outcome.text(all, Wording::default()).to_string(), "str 4 6 -12 -2 14 failure");
}

#[test]
fn host_dice_must_be_exactly_the_dice_of_the_line() {
    let check = parsed("check a 1 dice=2d6 -> :b");
    for faces in [&[1][..], &[1, 2, 3], &[0, 1], &[1, 7], &[1; 101]] {
        assert_eq!(check.resolve(None, faces), Err(CheckError::WrongFaces));
    }
}

#[test]
fn dice_come_from_the_line_then_the_setting_then_a_d20() {
    let dice = |line, setting| Check::parse(line, setting).unwrap().dice;
    assert_eq!(dice("check a 1 dice=d6 -> :b", Some("junk")), "1d6".parse().unwrap());
    assert_eq!(dice("check a 1 -> :b", Some("none")), Dice::NONE);
    assert_eq!(dice("check a 1 -> :b", Some("")), Dice::D20);
    assert_eq!(dice("check a 1 -> :b", None), Dice::D20);
    assert!(Check::parse("check a 1 -> :b", Some("junk")).unwrap().malformed_dice);
}

#[test]
fn dice_read_as_people_type_them() {
    for (text, count, sides, keep, modifier) in [
        ("D20", 1, 20, Keep::All, 0),
        ("d%", 1, 100, Keep::All, 0),
        ("2d6+3", 2, 6, Keep::All, 3),
        ("1d20+-5", 1, 20, Keep::All, -5),
        ("1d20 + -5", 1, 20, Keep::All, -5),
        ("1d20--5", 1, 20, Keep::All, 5),
        ("2d6 - 3", 2, 6, Keep::All, -3),
        ("2D20KH1", 2, 20, Keep::Highest(1), 0),
        ("4d6kl3 +1", 4, 6, Keep::Lowest(3), 1),
        ("100d1000", 100, 1000, Keep::All, 0),
    ] {
        let line = format!("check a 1 dice={text} -> :b");
        assert_eq!(Ok(parsed(&line).dice), Dice::new(count, sides, keep, modifier), "{text}");
    }
}

#[test]
fn both_fallbacks_keep_the_scene_going_and_warn() {
    let malformed = ",d,6,0d6,d0,101d6,d1001,2d6kh3,2d6kh0,2d6+,2d6+-,2d6+--1,2d6+1+1,d6x,-1d6,d4294967302,주사위";
    for dice in malformed.split(',') {
        let line = format!("check luck 2 dice={dice} bonus=2 -> :b");
        let outcome = parsed(&line).resolve(None, &[]).unwrap();
        assert_eq!((outcome.roll, outcome.total, outcome.goto_label), (0, 2, Some("b")), "{dice}");
        assert!(outcome.warnings().eq([CheckWarning::UnknownStat, CheckWarning::MalformedDice]));
    }
    let plain = parsed("check a 1 dice=NONE -> :b").resolve(Some(0), &[]).unwrap();
    assert_eq!(plain.warnings().next(), None);
}

#[test]
fn untidy_lines_read_as_the_clean_one() {
    for line in [
        "  check\tcha   10 who=rpg_hero\telse=snub  ->  :gift \r\n",
        "check cha +10 else=:snub quiet=0 dice=D20 who=rpg_hero bonus=0 -> :gift",
        "\u{feff}check\u{3000}cha 10 who = rpg_hero else=snub->:gift",
        "check cha 10 -> :gift else=snub who=rpg_hero",
    ] {
        assert_eq!(parsed(line), parsed(CROSSROADS), "{line:?}");
    }
}

#[test]
fn a_malformed_line_names_its_column_and_cause() {
    use CheckError::*;
    let long_name = format!("check {} 1 -> :a", "x".repeat(121));
    let long_line = format!("check a 1 -> :a{}", " ".repeat(4096));
    for (line, column, cause) in [
        ("", 1, NotACheck),
        (" text hello", 2, NotACheck),
        ("check", 6, MissingStat),
        ("check -> :a", 7, MissingStat),
        ("check cha -> :a", 11, MissingDifficulty),
        ("check cha who=x -> :a", 11, MissingDifficulty),
        ("check 매력 ten -> :a", 10, BadDifficulty),
        ("check cha 1.5 -> :a", 11, BadDifficulty),
        ("check cha 2147483648 -> :a", 11, BadDifficulty),
        ("check cha 1 bonsu=2 -> :a", 13, UnknownOption),
        ("check cha 1 -> :a b", 19, UnknownOption),
        ("check cha 1 who=a who=b -> :a", 19, Repeated),
        ("check cha 1 -> :a -> :b", 19, Repeated),
        ("check cha 1 quiet -> :a", 13, MissingValue),
        ("check cha 1 else= -> :a", 19, MissingValue),
        ("check cha 1 who= bonus=1 -> :a", 18, MissingValue),
        ("check cha 1 bonus=x -> :a", 19, BadBonus),
        ("check cha 1 quiet=2 -> :a", 19, BadQuiet),
        ("check cha 1\r\n", 12, MissingArrow),
        ("check cha 1 -> a", 16, MissingLabel),
        ("check cha 1 -> :", 16, MissingLabel),
        (&long_name, 7, NameTooLong),
        (&long_line, 4097, LineTooLong),
    ] {
        let error = Check::parse(line, None).unwrap_err();
        assert_eq!((error.column, error.cause), (column, cause), "{line:?}");
    }
}

#[test]
fn errors_print_their_column_or_the_size_needed() {
    let error = Check::parse("check", None).unwrap_err();
    assert_eq!(error.to_string(), "column 6: A stat must follow `check`.");
    let outcome = parsed(CROSSROADS).resolve(Some(8), &[3]).unwrap();
    let short = outcome.text("${check_total}", Wording::default()).write_to(&mut []).unwrap_err();
    assert_eq!(short.to_string(), "the text needs 2 bytes");
}

#[test]
fn the_longest_name_and_the_longest_line_are_allowed() {
    let stat = "x".repeat(120);
    let line = format!("{:4096}", format!("check {stat} 1 -> :a"));
    let outcome = parsed(&line).resolve(None, &[1]).unwrap();
    assert_eq!(outcome.stat_key().to_string(), format!("stats/{stat}"));
}

#[test]
fn the_chance_of_a_line_counts_the_stat_and_the_bonus() {
    let chance = parsed("check a 20 bonus=3 -> :b").chance(Some(5)).unwrap();
    assert_eq!((chance.ways, chance.outcomes), (9, 20));
}

#[test]
fn zero_is_written_without_a_sign() {
    let outcome = parsed(CROSSROADS).resolve(Some(8), &[3]).unwrap();
    assert_eq!(outcome.text("${check_bonus}", Wording::default()).to_string(), "0");
}

#[test]
fn totals_do_not_overflow() {
    let check = parsed("check a -2147483648 bonus=-2147483648 dice=d1-1000000 -> :b");
    let outcome = check.resolve(Some(i32::MIN), &[1]).unwrap();
    assert_eq!(outcome.text("${check_total}", Wording::default()).to_string(), "-4295967295");
    assert_eq!(check.chance(Some(i32::MIN)).unwrap().ways, 0);
}

#[test]
fn only_known_variables_are_filled_in_and_only_once() {
    let outcome = parsed(CROSSROADS).resolve(Some(8), &[3]).unwrap();
    let wording = outcome.wording(|key| (key == "stats/cha").then_some("${check_total}"));
    let text =
        outcome.text("${check_stat} ${gold} $${check_dc} ${${check_dc}} ${check_dc", wording);
    assert_eq!(text.to_string(), "${check_total} ${gold} $10 ${10} ${check_dc");
}

#[test]
fn a_short_buffer_gets_nothing_but_the_size() {
    let outcome = parsed(CROSSROADS).resolve(Some(8), &[3]).unwrap();
    let (line, whole) = (outcome.line(outcome.wording(korean)).unwrap(), "[매력: 11 대 10] 성공");
    for size in 0..whole.len() {
        let mut buffer = vec![0; size];
        assert_eq!(line.write_to(&mut buffer).unwrap_err().needed_bytes, whole.len());
        assert_eq!(buffer, vec![0; size]);
    }
    assert_eq!(line.write_to(&mut vec![0; whole.len()]), Ok(whole));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_line_is_read_or_faulted_within_itself(
        line in "check a 1( |=|->|:|-|\\+|dice|who|else|bonus|d6|2|매|\t| -> :x){0,10}",
    ) {
        match Check::parse(&line, None) {
            Ok(check) => prop_assert!(line.contains(&[":", check.success_label].concat())),
            Err(error) => prop_assert!(error.column as usize <= line.chars().count() + 1),
        }
    }
}
