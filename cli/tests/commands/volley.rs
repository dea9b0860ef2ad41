//! `sortie volley`.

use std::process::Command;

use serde_json::{Value, json};

/// The exit code, the JSON and the standard error.
fn volley(flags: &str) -> (Option<i32>, Option<Value>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sortie"));
    let output = command.args(["volley", "--json"]).args(flags.split(' ')).output().unwrap();
    let report = serde_json::from_slice(&output.stdout).ok();
    (output.status.code(), report, String::from_utf8(output.stderr).unwrap())
}

#[test]
fn json_lists_the_explosions() {
    let report = volley("--distance 6").1.unwrap();
    let shown = |at: &Value| {
        let [time_s, distance] = ["time_s", "distance"].map(|key| at[key].as_f64().unwrap());
        format!("{} {time_s:.3} {distance:.3}", at["bounce"])
    };
    let explosions: Vec<_> = report["explosions"].as_array().unwrap().iter().map(shown).collect();
    assert_eq!(explosions, ["0 0.667 6.000", "1 1.040 8.700", "2 1.312 10.455"]);
}

#[test]
fn a_warning_stays_out_of_the_json() {
    let (code, report, errors) = volley("--distance 10 --bounces 0 --tune throw_speed_mps=20");
    let landing = json!({"time_s": 0.5, "distance": 10.0, "bounce": 0});
    assert_eq!((code, report), (Some(0), Some(json!({"explosions": [landing]}))));
    assert!(errors.contains("slower than the throw"));
}

#[test]
fn bad_input_exits_with_2_and_the_cause() {
    for (flags, cause) in [
        ("--distance -1", "cannot be negative"),
        ("--distance NaN", "not finite"),
        ("--distance 6 --bounces 3", "at most twice"),
        ("--distance 6 --tune bounce_speed_mps=0", "no fixed flight time"),
        ("--distance 6 --tune BounceMinDistance=2", "retired. Use bounce_distance_m."),
        ("--distance 6 --tune colour=2", "The keys are throw_speed_mps, "),
    ] {
        let (code, report, errors) = volley(flags);
        assert_eq!((code, report), (Some(2), None));
        assert!(errors.contains(cause), "{errors}");
    }
}
