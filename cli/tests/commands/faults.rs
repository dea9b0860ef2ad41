//! Each input in `faults/` is `faults/clean` with one kind of change that designers really make.

use crate::desk;

use desk::{Desk, in_repository};

/// With `@` for the folder of inputs, which the output is spared.
fn run(desk: &Desk, arguments: &str, code: i32) -> String {
    let folder = format!("{}/", in_repository("cli/tests/faults").display());
    let arguments = arguments.split(' ').map(|argument| argument.replace('@', &folder));
    let output = desk.command().args(arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    text.replace(&folder, "").replace('\\', "/")
}

/// The pack, and the warnings.
fn bake(input: &str) -> (Vec<u8>, Vec<String>) {
    let desk = Desk::new();
    let text = run(&desk, &format!("bake @{input} -o pack"), 0);
    let warnings = text.lines().filter_map(|line| line.strip_prefix("warning: "));
    (desk.read("pack"), warnings.map(String::from).collect())
}

#[track_caller]
fn assert_warnings(input: &str, starts: &[&str]) {
    let warnings = bake(input).1;
    assert_eq!(warnings.len(), starts.len(), "{warnings:#?}");
    for (warning, start) in warnings.iter().zip(starts) {
        assert!(warning.trim_start_matches(input).starts_with(start), "{warning}");
    }
}

#[test]
fn other_spellings_give_the_clean_pack_in_silence() {
    let clean = (bake("clean").0, vec![]);
    for input in ["clean", "percent-amount", "loot-commas", "durations", "luban", "luban-text-only"]
    {
        assert_eq!(bake(input), clean, "{input}");
    }
}

#[test]
fn what_a_workbook_does_not_show_is_an_error() {
    let desk = Desk::new();
    let error = run(&desk, "bake @dummy-results.xlsx -o pack", 2);
    assert!(error.contains("sheet stages, row 2, column E (gold)"), "{error}");
    assert!(error.ends_with("(also in row 3)\n") && error.contains("open the workbook in a"));
    let error = run(&desk, "bake @merged-across.xlsx -o pack", 2);
    assert!(error.contains("row 3, column D (atk): C3:D3 is merged across columns"), "{error}");
    assert!(!desk.path("pack").exists());
}

#[test]
fn columns_that_look_like_data_are_named_and_not_read() {
    assert_eq!(bake("unread-columns").0, bake("clean").0);
    assert_warnings(
        "unread-columns",
        &[
            "/monsters.csv, row 1, column E: \"drop_chance\" looks like data, but is not read",
            "/monsters.csv, row 1, column F: \"loot2\" looks like data, but is not read",
        ],
    );
}

#[test]
fn slips_of_unit_are_named_by_cell() {
    assert_warnings(
        "buff-units",
        &[
            "/foods.csv, row 3, column C (amount): stew cuts ATK to 2%",
            "/foods.csv, row 3, column D (duration_ms): stew lasts 30 milliseconds",
        ],
    );
    let no_time = "/foods.csv, row 4, column D (duration_ms): herb lasts 0 milliseconds";
    assert_warnings("buff-without-time", &[no_time]);
    let factor = "/affinity.csv, row 2, column C (percent): the percent of fire against wood is 2,";
    assert_warnings("affinity-factor", &[factor]);
}

const UNWINNABLE: &str = "a new warrior without gear can never win the first stage of cave (rat)";
const FLAT: &str = "health never grows: health_growth_percent 108 of base_health 10 rounds down";

#[test]
fn bake_and_balance_warn_of_a_game_that_cannot_start_or_grow() {
    let balance = |input| run(&Desk::new(), &format!("balance --content @{input}"), 0);
    for (input, warning) in [("unwinnable-start", UNWINNABLE), ("flat-health", FLAT)] {
        assert_warnings(input, &[warning]);
        let text = balance(input);
        assert!(text.contains(warning) && !text.contains("No warnings."), "{text}");
    }
    assert!(balance("clean").ends_with("No warnings.\n"));
}

const CHANGES: [(&str, &[&str]); 4] = [
    ("changed-food", &["stew: amount from 150 to 300"]),
    ("changed-loot", &["wolf: loot from bone hide to bone"]),
    ("changed-affinity", &["fire against wood: percent from 200 to 50"]),
    ("changed-id", &["hide: removed", "pelt: added"]),
];

#[test]
fn diff_and_balance_name_what_no_figure_shows() {
    for (input, parts) in CHANGES {
        for command in ["diff @clean", "balance --against @clean --content"] {
            let text = run(&Desk::new(), &format!("{command} @{input}"), 0);
            assert!(parts.iter().all(|part| text.contains(part)), "{text}");
        }
    }
}
