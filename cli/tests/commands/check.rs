//! `sortie check`.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn check(line: &str, flags: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sortie")).args(["check", line]).args(flags).output().unwrap()
}

fn report(line: &str, flags: &[&str]) -> Value {
    serde_json::from_slice(&check(line, &[flags, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn json_has_the_variables_the_branch_and_the_chance() {
    let flags =
        ["--stat=cha=8", "--faces=3", "--text=stats/cha=매력", "--text=checks/success=성공"];
    assert_eq!(
        report("check cha 10 who=rpg_hero else=snub -> :gift", &flags),
        json!({
            "check_stat": "매력", "check_value": 8, "check_roll": 3, "check_bonus": 0,
            "check_total": 11, "check_dc": 10, "check_result": "성공", "goto": "gift",
            "line": "[매력: 11 vs 10] 성공", "chance": 0.95, "warnings": [],
        })
    );
}

#[test]
fn a_seed_rolls_as_a_game_does() {
    let roll = &report("check a 1 -> :b", &["--seed=7", "--dice=8d20"])["check_roll"];
    assert_eq!(roll, [1, 16, 5, 5, 3, 11, 10, 6].iter().sum::<i32>());
}

#[test]
fn what_is_absent_is_null_and_fallbacks_are_listed() {
    let fallen_back = report("check luck 1 quiet=1 dice=2x6 -> :b", &[]);
    assert!(fallen_back["goto"].is_null() && fallen_back["line"].is_null());
    assert_eq!(fallen_back["warnings"], json!(["unknown_stat", "malformed_dice"]));
    assert_eq!(report("check a 350 dice=100d6 -> :b", &[]).get("chance"), Some(&Value::Null));
}

#[test]
fn bad_input_exits_with_2_and_the_cause() {
    for (line, flag, cause) in [
        ("check cha ten -> :a", "--json", "column 11, at \"ten -> :a\": The difficulty"),
        ("check cha 10", "--json", "column 13, at the end of the line"),
        ("check cha 10 -> :a", "--stat=cha", "expected a name"),
        ("check cha 10 -> :a", "--stat=cha=high", "\"high\""),
        ("check cha 10 -> :a", "--faces=3,4", "The line rolls 1d20"),
    ] {
        let output = check(line, &[flag]);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{cause}");
    }
}
