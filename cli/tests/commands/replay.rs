//! `sortie replay`.

use crate::desk;

use std::fs;

use desk::{Desk, in_repository};
use serde_json::{Value, json};
use sortie_core::battle::{Kingdom, Stack};
use sortie_core::{Amount, Content, save};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// `actual` without the fields that `expected` does not have.
fn cut_to(expected: &Value, actual: &Value) -> Value {
    match (expected, actual) {
        (Value::Object(fields), Value::Object(all)) => {
            let present = fields.iter().filter(|(name, _)| all.contains_key(*name));
            present.map(|(name, value)| (name, cut_to(value, &all[name]))).collect()
        }
        (Value::Array(values), Value::Array(all)) if values.len() == all.len() => {
            values.iter().zip(all).map(|(value, actual)| cut_to(value, actual)).collect()
        }
        _ => actual.clone(),
    }
}

/// `actual`, but with each amount of 10^9 or more as `expected` has it if they agree to a part in a million.
fn within_tolerance(expected: &Value, actual: &mut Value) {
    let amount = |it: &Value| it.as_str().map_or(it.to_string(), Into::into).parse::<Amount>().ok();
    match (expected, actual) {
        (Value::Object(fields), Value::Object(all)) => {
            let amounts = [
                "gold",
                "gold_earned",
                "sack_gold",
                "atk",
                "health",
                "max_health",
                "quarry_hp",
                "renown",
                "unclaimed_renown",
            ];
            for (name, value) in
                all.iter_mut().filter(|it| it.0 == "warriors" || amounts.contains(&it.0.as_str()))
            {
                within_tolerance(&fields[name], value);
            }
        }
        (Value::Array(values), Value::Array(all)) => {
            values.iter().zip(all).for_each(|(value, actual)| within_tolerance(value, actual));
        }
        (_, actual) => {
            let both = amount(expected).zip(amount(actual)).filter(|it| it.0 >= 1_000_000_000);
            if both.is_some_and(|(wanted, given)| (given.ratio(wanted) - 1.0).abs() <= 1e-6) {
                *actual = expected.clone();
            }
        }
    }
}

fn assert_has(actual: &Value, expected: Value) {
    assert_eq!(cut_to(&expected, actual), expected);
}

/// Runs steps after sending a level 1 warrior to the meadow at time 0, and returns their lines.
fn replay(desk: &Desk, steps: Value) -> Vec<Value> {
    let mut all = vec![
        json!({"at": 0, "do": "recruit", "warrior": 0, "level": 1}),
        json!({"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "meadow"}),
    ];
    all.extend(steps.as_array().unwrap().clone());
    desk.write("script.json", json!({"seed": 7, "steps": all}).to_string());
    lines(&desk.run("replay script.json", 0)).split_off(2)
}

fn errors(lines: &[Value]) -> Vec<&str> {
    lines.iter().map(|line| line["error"].as_str().unwrap_or("")).collect()
}

#[test]
fn every_vector_matches() {
    let cases: Vec<_> = fs::read_dir(in_repository("tests/vectors")).unwrap().collect();
    assert_eq!(cases.len(), 80);
    for case in cases.into_iter().map(|entry| entry.unwrap().path()) {
        let arguments = ["replay", "script.json", "--content", "content"];
        let output = Desk::new().command().current_dir(&case).args(arguments).output().unwrap();
        let actual = lines(str::from_utf8(&output.stdout).unwrap());
        let expected = lines(&fs::read_to_string(case.join("expected.jsonl")).unwrap());
        assert!(output.status.success() && actual.len() == expected.len(), "{case:?}");
        for (line, (actual, expected)) in actual.iter().zip(expected).enumerate() {
            let mut actual = cut_to(&expected, actual);
            // These were worked out on exact numbers, and an amount keeps 13 digits.
            if ["floors-", "upgrades-"]
                .iter()
                .any(|it| case.file_name().unwrap().to_str().unwrap().starts_with(it))
            {
                within_tolerance(&expected, &mut actual);
            }
            assert_eq!(actual, expected, "{case:?}, line {}", line + 1);
        }
    }
}

#[test]
fn a_malformed_script_names_its_step_and_runs_nothing() {
    let mistakes = [
        (
            json!({"at": 0, "do": "dance"}),
            "step 2 (dance): unknown step \"dance\", expected one of \"recruit\",",
        ),
        (
            json!({"at": 0, "do": "settle", "worrier": 0}),
            "unknown field \"worrier\", expected \"warrior\"",
        ),
        (json!({"do": "settle"}), "step 2 (settle): missing field \"at\""),
        (json!({"at": 1.5, "do": "settle"}), "\"at\" must be a whole number, not 1.5"),
        (json!({"at": 0, "do": "recall", }), "step 2 (recall): missing field \"warrior\""),
        (json!({"at": 0, "do": "recall", "warrior": "a"}), "(recall): \"warrior\" must be a whole"),
        (json!({"at": 0, "do": "waive", "dungeon": 3}), "\"dungeon\": invalid type: integer"),
        (json!({"at": 0, "do": "set_modifiers", "atk": 5}), "missing field \"warrior\""),
        (json!({"at": 0, "do": "set_modifiers", "xp": 1.5}), "\"xp\" must be a whole number"),
        (
            json!({"at": 0, "do": "set_modifiers", "luck": 5}),
            "(set_modifiers): unknown field \"luck\", expected one of \"warrior\", \"atk\", \"health\"",
        ),
        (json!({"do": "peek", "warrior": 0}), "(peek): unknown field \"warrior\""),
        (
            json!({"at": 0, "do": "launch", "parts": [{"socket": "grip"}]}),
            "(launch): \"parts[0]\": missing field \"part\"",
        ),
        (json!({"at": 0, "do": "\u{1b}[2J"}), r#"(\u{1b}[2J): unknown step "\u{1b}[2J""#),
        (
            json!({"at": 0, "do": "waive", "dungeon": "moon"}),
            "\"dungeon\" is \"moon\", which the content does not have",
        ),
        (json!({"at": 0, "do": "feed", "warrior": 0, "item": "cake"}), "\"item\" is \"cake\""),
        (json!({"at": 0, "do": "equip", "warrior": 0, "element": "tin"}), "\"element\" is \"tin\""),
        (
            json!({"at": 0, "do": "equip", "warrior": 0, "gear_atk": 0.0005}),
            "at most three decimals",
        ),
        (
            json!({"at": 0, "do": "provision", "warrior": 0, "item": "cake", "count": 1}),
            "\"item\" is \"cake\"",
        ),
        (
            json!({"at": 0, "do": "set_advance", "warrior": 0, "on": 1}),
            "\"on\": invalid type: integer",
        ),
        (json!({"do": "grant", "count": 2}), "needs \"gold\", or \"item\" with \"count\""),
        (
            json!({"do": "load", "path": "x", "content": "nowhere"}),
            "\"content\" is refused: nowhere",
        ),
        (json!("settle"), "step 2: must be a JSON object"),
    ];
    let desk = Desk::new();
    for (step, message) in mistakes {
        desk.write(
            "script.json",
            json!({"seed": 1, "steps": [{"do": "save", "path": "a.save"}, step]}).to_string(),
        );
        let error = desk.run("replay script.json", 2);
        assert!(error.contains("step 2") && error.contains(message), "{error}");
        assert!(!desk.path("a.save").exists());
    }
    for (script, message) in [
        ("{", "not JSON"),
        (r#"{"steps": []}"#, "missing field \"seed\""),
        (
            r#"{"seed": 1, "steps": [{"do": "grant", "gold": 1, "gold": 9}]}"#,
            "step 1 (grant): duplicate field \"gold\"\n",
        ),
        (r#"{"seed": 1, "steps": [{"at": 1, "do": "settle", "at": 2}]}"#, "duplicate field \"at\""),
        (
            r#"{"seed": 1, "steps": [{"at": 0, "do": "set_modifiers", "xp": 1, "xp": 9}]}"#,
            "step 1 (set_modifiers): duplicate field \"xp\"\n",
        ),
        (r#"{"seed": 1, "seed": 2, "steps": []}"#, "duplicate field \"seed\""),
        ("[1, []]", "must be a JSON object"),
    ] {
        desk.write("script.json", script);
        let error = desk.run("replay script.json", 2);
        assert!(error.contains(message), "{error}");
    }
    assert!(desk.run("replay none.json", 2).contains("none.json"));
}

#[test]
fn null_is_a_field_left_out() {
    let equip = json!({"at": 0, "do": "equip", "warrior": 0, "gear_atk": null, "element": null});
    let lines = replay(&Desk::new(), json!([equip, {"at": null, "do": "peek"}]));
    assert_eq!(errors(&lines), ["", ""]);
}

#[test]
fn numbers_out_of_range_are_refusals_and_leave_the_clock() {
    let lines = replay(
        &Desk::new(),
        json!([
            {"at": 9, "do": "recall", "warrior": -1},
            {"at": 9, "do": "recall", "warrior": 4294967296u64},
            {"at": -1, "do": "settle"},
            {"at": 1e30, "do": "settle"},
            {"at": 9, "do": "set_level", "warrior": 0, "level": 0},
            {"at": 9, "do": "equip", "warrior": 0, "gear_atk": -0.001},
            {"at": 9, "do": "equip", "warrior": 0, "recovery": 101},
        ]),
    );
    assert_eq!(errors(&lines), ["out_of_range"; 7]);
    assert_eq!(lines[6]["clock_ms"], 0);
}

#[test]
fn a_load_goes_back_to_the_save_and_a_damaged_one_is_a_refusal() {
    let desk = Desk::new();
    desk.write("cut.save", "SRTS");
    let lines = replay(
        &desk,
        json!([
            {"at": 3.6e6, "do": "settle"},
            {"do": "save", "path": "a.save"},
            {"at": 7200000, "do": "collect", "warrior": 0},
            {"do": "load", "path": "cut.save"},
            {"do": "load", "path": "a.save"},
        ]),
    );
    assert_eq!(errors(&lines), ["", "", "", "save_cut", ""]);
    let digests: Vec<_> = lines.iter().map(|line| &line["digest"]).collect();
    assert!(digests[0] == digests[4] && digests[2] == digests[3] && digests[0] != digests[2]);

    desk.write("script.json", r#"{"seed": 1, "steps": [{"do": "load", "path": "none.save"}]}"#);
    assert!(desk.run("replay script.json", 2).contains("step 1: none.save"));
}

#[test]
fn a_load_can_move_the_game_to_other_content() {
    let desk = Desk::new();
    desk.run("init next", 0);
    for table in ["next/dungeons.csv", "next/stages.csv"] {
        desk.write(table, String::from_utf8(desk.read(table)).unwrap().replace("meadow,", "lawn,"));
    }
    let lines = replay(
        &desk,
        json!([
            {"do": "save", "path": "a.save"},
            {"do": "load", "path": "a.save", "content": "next"},
            {"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "lawn"},
        ]),
    );
    assert_has(
        &lines[1]["adjustments"][1],
        json!({"kind": "dungeon_gone", "warrior": 0, "id": "meadow"}),
    );
    assert_has(&lines[2], json!({"error": null, "warriors": [{"dungeon": "lawn"}]}));
}

#[test]
fn a_load_makes_room_for_larger_content_and_a_save_keeps_retired_items_and_host_data() {
    let desk = Desk::new();
    desk.run("init large", 0);
    let ids: Vec<_> =
        (0..1000).map(|number| format!("a_relic_of_a_past_season_{number}")).collect();
    let rows: String = ids.iter().map(|id| format!("{id},Relic\n")).collect();
    desk.write("large/items.csv", [desk.read("large/items.csv"), rows.into()].concat());
    desk.run("init small", 0);
    let pack = sortie::tables::load(Some(&desk.path("large")), &[]).unwrap();
    let large = Content::open(&pack).unwrap();
    let mut kingdom = Kingdom::new_in(vec![0; large.room()], &large, 1).unwrap();
    kingdom.grant(&large, 0, ids.iter().map(|id| Stack::new(id, 2))).unwrap();
    desk.write("a.save", kingdom.save_with(&large, b"gems=5", &mut vec![0; 1 << 20]).unwrap());

    let load = |content| json!({"do": "load", "path": "a.save", "content": content});
    let save = json!({"do": "save", "path": "a.save"});
    let lines = replay(&desk, json!([load("large"), load("small"), save, load("large")]));
    assert_eq!(errors(&lines), [""; 4]);
    assert_eq!(lines[1]["kept"], lines[0]["bag"]);
    assert_has(&lines[3], json!({"bag_items": 2000, "digest": lines[0]["digest"]}));
    assert_eq!(save::host_data(&desk.read("a.save")), Ok(&b"gems=5"[..]));
    assert!(desk.run("inspect a.save", 0).contains("host data size 6"));
}

#[test]
fn growth_shows_in_the_line_the_report_and_the_forecast() {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    let steps = json!([
        {"at": 0, "do": "recruit", "warrior": 0, "level": 1},
        {"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "meadow"},
        {"do": "grant", "item": "hearth_bread", "count": 3},
        {"at": 0, "do": "provision", "warrior": 0, "item": "hearth_bread", "count": 3},
        {"at": 0, "do": "set_advance", "warrior": 0, "on": true},
        {"at": 0, "do": "grant_xp", "warrior": 0, "xp": 5},
        {"do": "forecast", "warrior": 0},
        {"at": 3600000, "do": "settle"},
    ]);
    desk.write("script.json", json!({"seed": 7, "steps": steps}).to_string());
    let lines = lines(&desk.run("replay script.json --content game", 0));
    let [.., before, after] = &lines[..] else { panic!() };
    assert_has(
        &before["warriors"][0],
        json!({"xp": 5, "food": "hearth_bread", "meals": 3, "advances": true, "cleared": 0}),
    );
    let forecast = &before["forecast"];
    assert!(forecast["level_at_ms"].is_u64() && forecast["last_meal_at_ms"].is_u64());
    let levels = after["warriors"][0]["level"].as_u64().unwrap() - 1;
    assert_has(&after["report"]["total"], json!({"levels": levels, "meals": 3}));
    assert_has(&after["warriors"][0], json!({"food": null, "meals": 0, "dungeon": "forest"}));
}

#[test]
fn a_strike_takes_a_number_or_a_string_and_reports_the_tap() {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    let strike = |damage| json!({"at": 0, "do": "strike", "warrior": 0, "damage": damage});
    let script = |last| {
        let steps = json!([
            {"at": 0, "do": "recruit", "warrior": 0, "level": 1},
            strike(json!(1)),
            {"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "meadow"},
            strike(json!(3)),
            strike(last),
        ]);
        desk.write("script.json", json!({"seed": 7, "steps": steps}).to_string());
    };
    for huge in [json!("1e45"), json!(1e45)] {
        script(huge);
        let lines = lines(&desk.run("replay script.json --content game", 0));
        let hp = |line: usize| lines[line]["warriors"][0]["quarry_hp"].as_u64().unwrap();
        assert_eq!((&lines[1]["error"], hp(2) - hp(3)), (&json!("not_fighting"), 3));
        assert_has(&lines[4]["report"]["total"], json!({"kills": 1, "fought_ms": 0}));
    }
    for (wrong, cause) in [(json!(-1), "negative"), (json!("1e1000001"), "at most 1e1000000")] {
        script(wrong);
        let said = desk.run("replay script.json --content game", 2);
        assert!(said.contains("damage") && said.contains(cause), "{said}");
    }
}

#[test]
fn the_live_games_commands_are_steps() {
    let lines = replay(
        &Desk::new(),
        json!([
            {"at": 0, "do": "recruit", "warrior": 1, "level": 2, "record": 8, "tag": u64::MAX},
            {"do": "grant", "gold": 50, "item": "boar_stew", "count": 2},
            {"do": "spend", "gold": 51},
            {"do": "spend", "gold": 20, "item": "boar_stew", "count": 1},
            {"at": 0, "do": "feed", "warrior": 0, "item": "pickled_poison_herb", "from_host": true},
            {"do": "forecast", "warrior": 1},
            {"at": 0, "do": "skip", "ms": 60000},
            {"at": 0, "do": "collect", "warrior": 0, "for_host": true},
            {"do": "peek"},
            {"do": "acknowledge"},
            {"do": "acknowledge", "number": 1},
        ]),
    );
    assert_eq!(errors(&lines), ["", "", "not_enough", "", "", "", "", "", "", "", "stale_report"]);
    assert_has(&lines[0]["warriors"][1], json!({"record": 8, "tag": u64::MAX}));
    assert_has(&lines[5]["forecast"], json!({"kill_at_ms": null}));
    let gold = &lines[6]["report"]["total"]["gold"];
    assert!(gold.as_u64().unwrap() > 0);
    assert_has(
        &lines[7],
        json!({"gold": 30, "bag": {"boar_stew": 1}, "receipt": {"number": 1, "gold": gold}}),
    );
    assert_has(
        &lines[8],
        json!({"unseen": {"away_ms": 60000}, "ledger": {"skipped_ms": 60000, "host_foods": 1}}),
    );
}

#[test]
fn an_operation_is_launched_and_returned() {
    let launch = json!({
        "at": 0, "do": "launch", "warrior": 0, "scale": "raid", "region": "meadow", "difficulty": "normal",
        "weapon": "sword", "upgrade": 2, "parts": [{"socket": "grip", "part": "hide_grip"}],
    });
    let lines = replay(
        &Desk::new(),
        json!([
            {"at": 0, "do": "recall", "warrior": 0},
            launch,
            {"do": "grant", "gold": 130},
            launch,
            {"at": 0, "do": "recall", "warrior": 0},
            {"at": 0, "do": "return", "warrior": 0},
        ]),
    );
    assert_eq!(errors(&lines), ["", "launch_refused", "", "", "in_operation", ""]);
    assert_eq!(lines[1]["reasons"].as_array().unwrap().len(), 1);
    assert_has(
        &lines[3],
        json!({"gold": 30, "warriors": [{"in_operation": true, "atk": 13 + 6 + 3 + 1}]}),
    );
    assert_has(&lines[5], json!({"warriors": [{"status": "idle", "atk": 13}]}));
}

#[test]
fn a_launch_needs_no_weapon_unless_it_customises_one() {
    let launch = |upgrade| {
        json!({"at": 0, "do": "launch", "warrior": 0, "scale": "patrol", "region": "meadow",
            "difficulty": "normal", "upgrade": upgrade})
    };
    let lines = replay(&Desk::new(), json!([launch(2), launch(0)]));
    assert_eq!(errors(&lines), ["launch_refused", ""]);
    assert_has(&lines[0]["reasons"][0], json!({"code": "unknown_weapon"}));
}

#[test]
fn a_closed_pipe_does_not_cancel_a_later_save() {
    let desk = Desk::new();
    // More lines than any buffer holds back.
    let mut steps = vec![json!({"do": "grant", "gold": 1}); 1000];
    steps.push(json!({"do": "save", "path": "late.save"}));
    desk.write("script.json", json!({"seed": 7, "steps": steps}).to_string());
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = desk.command().args(["replay", "script.json"]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    assert!(desk.run("inspect late.save", 0).contains("gold 1,000"));
}

#[test]
fn a_script_dated_in_seconds_draws_a_warning_where_there_are_events() {
    let desk = Desk::new();
    desk.run("init --starter game", 0);
    let warns = |times: &[u64], flags| {
        let steps: Vec<_> = times.iter().map(|at| json!({"at": at, "do": "settle"})).collect();
        desk.write("script.json", json!({"seed": 7, "steps": steps}).to_string());
        desk.run(&format!("replay script.json {flags}"), 0).contains("is in seconds, write")
    };
    assert!(warns(&[1_798_848_000], "--content game") && !warns(&[1_798_848_000], ""));
    assert!(!warns(&[1_798_848_000_000], "--content game"));
    assert!(!warns(&[0, 1_798_848_000], "--content game"));
}

#[test]
fn a_script_may_have_a_byte_order_mark_but_no_legacy_encoding() {
    let desk = Desk::new();
    let script = "\u{feff}{\"seed\": 7, \"steps\": [{\"do\": \"grant\", \"gold\": 5}]}";
    let wide = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|order| script.encode_utf16().flat_map(order).collect());
    for bytes in wide.into_iter().chain([Vec::from(script)]) {
        desk.write("script.json", bytes);
        assert_eq!(lines(&desk.run("replay script.json", 0))[0]["gold"], 5);
    }
    desk.write(
        "script.json",
        b"{\"seed\": 7, \"steps\": [{\"do\": \"save\", \"path\": \"\xe9\"}]}",
    );
    assert!(desk.run("replay script.json", 2).contains("save it as UTF-8"));
}

#[test]
fn a_long_string_makes_no_long_message() {
    let (desk, long) = (Desk::new(), "한".repeat(100_000));
    for step in [
        json!({"at": 0, "do": "waive", "dungeon": long}),
        json!({"at": long, "do": "settle"}),
        json!({"at": 0, "do": long}),
        json!({"do": "peek", &long: 0}),
    ] {
        desk.write("script.json", json!({"seed": 1, "steps": [step]}).to_string());
        let error = desk.run("replay script.json", 2);
        assert!(error.contains("step 1") && error.chars().count() < 1000, "{error:.200}");
    }
}

/// They are the names of the core's fields, so a rename there would change them.
#[test]
fn the_keys_of_the_cores_values_stay() {
    let lines = replay(
        &Desk::new(),
        json!([
            {"at": 60000, "do": "collect", "warrior": 0},
            {"do": "forecast", "warrior": 0},
            {"do": "peek"},
        ]),
    );
    let (ledger, total) = (&lines[2]["ledger"], &lines[2]["unseen"]["total"]);
    for (value, keys) in [
        (&lines[0]["receipt"], "number at_ms tag for_host gold drops items"),
        (
            &lines[1]["forecast"],
            "kill_at_ms fall_at_ms rise_at_ms first_clear_at_ms conquest_at_ms",
        ),
        (&lines[1]["forecast"], "level_at_ms last_meal_at_ms cap_at_ms"),
        (ledger, "gold_looted drops_looted drops_collected discarded skipped_ms calls_behind"),
        (ledger, "rebases receipts host_foods"),
        (total, "kills first_clears conquests falls gold drops fought_ms down_ms atk_buff_ms"),
        (total, "loot_buff_ms xp levels meals gold_buff_ms xp_buff_ms"),
        (&total["discarded"], "idle_ms unreached_ms gated_ms fall_cap_ms offline_cap_ms"),
    ] {
        assert!(keys.split(' ').all(|key| value.get(key).is_some()), "{keys}: {value}");
    }
}

#[test]
fn a_benched_warrior_comes_back_from_his_file() {
    let desk = Desk::new();
    let lines = replay(
        &desk,
        json!([
            {"at": 60000, "do": "bench", "warrior": 0, "path": "hero.bench"},
            {"at": 60000, "do": "collect", "warrior": 0},
            {"at": 60000, "do": "bench", "warrior": 0, "path": "hero.bench"},
            {"at": 70000, "do": "unbench", "warrior": 3, "path": "hero.bench"},
            {"at": 70000, "do": "unbench", "warrior": 3, "path": "hero.bench"},
        ]),
    );
    let errors: Vec<_> = lines.iter().map(|line| line["error"].as_str()).collect();
    assert_eq!(errors, [Some("sack_not_empty"), None, None, None, Some("slot_taken")]);
    assert_eq!(lines[2]["warriors"], json!([]));
    let (before, after) = (&lines[1]["warriors"][0], &lines[3]["warriors"][0]);
    assert!(before["kills"].as_u64() > Some(0));
    for field in ["level", "kills", "record", "health"] {
        assert_eq!(after.get(field).unwrap(), &before[field], "{field}");
    }
    assert_eq!(lines[3]["adjustments"], json!([]));
}

#[test]
fn a_benched_warrior_of_another_game_needs_leave_and_is_given_room() {
    let desk = Desk::new();
    let mut steps = json!([
        {"at": 0, "do": "recruit", "warrior": 0, "level": 1},
        {"at": 0, "do": "dispatch", "warrior": 0, "dungeon": "meadow"},
        {"at": 0, "do": "set_advance", "warrior": 0, "on": true},
        {"at": 864000000, "do": "collect", "warrior": 0},
        {"at": 864000000, "do": "bench", "warrior": 0, "path": "hero.bench"},
    ]);
    desk.run("init --starter game", 0);
    desk.write("script.json", json!({"seed": 1, "steps": steps}).to_string());
    desk.run("replay script.json --content game", 0);

    let unbench = |slot, accepts: bool| json!({"at": 0, "do": "unbench", "warrior": slot, "path": "hero.bench", "accept_loss": accepts});
    steps = [unbench(0, false)].into_iter().chain((0..6).map(|slot| unbench(slot, true))).collect();
    desk.run("init --climber other", 0);
    desk.write("script.json", json!({"seed": 1, "steps": steps}).to_string());
    let lines = lines(&desk.run("replay script.json --content other", 0));
    assert_eq!(lines[0]["error"], "save_would_lose_progress");
    assert_eq!(lines[6]["warriors"].as_array().unwrap().len(), 6);
    assert_ne!(lines[6]["adjustments"], json!([]));
}
