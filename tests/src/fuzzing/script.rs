//! Any bytes as a replay script, beside what a JSON library makes of the whole text.

use std::sync::LazyLock;

use serde_json::Value;
use sortie_core::limits::MAX_DURATION_MS;

use super::desk::Desk;
use super::tables;
use crate::DAY_MS;

const OPENING: &str = r#"{"at":0,"do":"recruit","warrior":0,"level":3,"innate_atk":1.5,"record":1,"tag":9},
{"do":"grant","gold":500,"item":"bone_broth","count":9}"#;
const SENT_OUT: &str = r#"{"at":0,"do":"dispatch","warrior":0,"dungeon":"meadow"}"#;
const ENDINGS: [&str; 9] = [
    r#"{"at":0,"do":"bench","warrior":0,"path":"a.bench"},{"at":5,"do":"unbench","warrior":1,"path":"a.bench"}"#,
    r#"{"at":0,"do":"grant_gold","warrior":0,"gold":"2e20"},{"at":0,"do":"spend_gold","warrior":0,"gold":3},
    {"at":1,"do":"buy","warrior":0,"upgrade":"sword","count":0},{"at":2,"do":"set_floor","warrior":0,"floor":1},
    {"at":3,"do":"set_auto_buy","warrior":0,"on":true},{"at":9e5,"do":"prestige","warrior":0}"#,
    r#"{"at":6e4,"do":"settle"},{"at":90000,"do":"settle","warrior":0},{"do":"peek"},
    {"do":"acknowledge","number":1},{"at":99000,"do":"collect","warrior":0,"for_host":true}"#,
    r#"{"at":1,"do":"provision","warrior":0,"item":"bone_broth","count":3},
    {"at":2,"do":"set_advance","warrior":0,"on":true},{"at":3,"do":"grant_xp","warrior":0,"xp":40},
    {"at":3,"do":"strike","warrior":0,"damage":"1e45"},
    {"do":"forecast","warrior":0},{"at":4,"do":"skip","ms":60000}"#,
    r#"{"at":1,"do":"set_modifiers","warrior":0,"atk":120,"xp":200,"drops":300,"damage":50},
    {"at":2,"do":"equip","warrior":0,"gear_atk":12.75,"element":"fire","recovery":59},
    {"at":3,"do":"feed","warrior":0,"item":"boar_stew","from_host":true}"#,
    r#"{"at":1,"do":"set_level","warrior":0,"level":7},{"at":2,"do":"waive","dungeon":"vault"},
    {"at":3,"do":"rebase_clock"},{"at":4,"do":"dismiss","warrior":0},{"do":"spend","gold":-1}"#,
    r#"{"at":0,"do":"recall","warrior":0},{"at":0,"do":"launch","warrior":0,"scale":"raid",
    "region":"meadow","difficulty":"hard","penalties":["fog"],"weapon":"sword","upgrade":2,
    "parts":[{"socket":"edge","part":"keen_edge"}],"modules":["focus"],"armour":"leather",
    "bag":"satchel","placements":[{"item":"bone_broth","x":0,"y":0,"rotated":false}],
    "consumables":[{"item":"bone_broth","count":1}]},{"at":9000,"do":"return","warrior":0}"#,
    r#"{"do":"save","path":"a.save"},{"do":"load","path":"a.save","content":"old.pack"},
    {"do":"save","path":"b.save"},{"do":"load","path":"b.save","content":"new.pack"}"#,
    "{ \"d\\u006f\" : \"peek\" ,\r\n\t\"at\" : null }",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let script = |ending| format!(r#"{{"seed":7,"steps":[{OPENING},{SENT_OUT},{ending}]}}"#);
    ENDINGS.map(|ending| script(ending).into()).into()
}

pub fn run(bytes: &[u8]) -> bool {
    let whole = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let whole = serde_json::from_slice::<Value>(whole).ok();
    let steps = whole.as_ref().and_then(|it| it["steps"].as_array());
    // A skip knows no cap, and years of drawn drops are slow by design.
    let skips_ms = steps.into_iter().flatten().filter_map(|step| step["ms"].as_f64());
    let skipped_ms: f64 = skips_ms.filter(|ms| (0.0..=MAX_DURATION_MS as f64).contains(ms)).sum();
    if may_name_another_folder(bytes) || skipped_ms > DAY_MS as f64 {
        return false;
    }
    let Some(lines) = replayed(bytes) else { return false };
    assert_eq!(Some(lines.lines().count()), steps.map(Vec::len));
    for line in lines.lines() {
        assert!(serde_json::from_str::<Value>(line).unwrap()["digest"].is_string());
    }
    let respelt = format!("{:#}", whole.unwrap());
    assert!(replayed(respelt.as_bytes()) == Some(lines), "the spelling changed the game");
    true
}

/// A script reads and writes any path that it is given, so one that could leave its desk is not run.
fn may_name_another_folder(script: &[u8]) -> bool {
    let text = String::from_utf8_lossy(script).to_lowercase();
    ["/", "..", r"\\", r"\u002e", r"\u002f", r"\u005c"].iter().any(|it| text.contains(it))
}

/// Its lines, if it runs to the end.
fn replayed(script: &[u8]) -> Option<String> {
    static PACKS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(tables::capped_packs);

    let files = [("script.json", script), ("old.pack", &PACKS[0]), ("new.pack", &PACKS[1])];
    let desk = Desk::with(&files);
    let (lines, result) = desk.run("replay script.json --content new.pack", &[]);
    let Err(failure) = result else { return Some(lines) };
    // Only a file that a step cannot read or write stops a script that has begun.
    if !failure.to_string().starts_with("step ") {
        assert_eq!((&*lines, desk.file_count()), ("", files.len()), "{failure}");
    }
    None
}
