//! What an update does to players who have saves.

use crate::update;

const BEFORE: &str = "2027-01-08";
const DURING: &str = "2027-01-09T09:01+09:00";

/// `--check` fails with exactly these warnings, each given by its start, or passes with none.
#[track_caller]
fn assert_risks(edits: &[(&str, &str)], now: &str, starts: &[&str]) {
    let desk = update(edits);
    let text = desk.run(&format!("diff old new --check --now {now}"), (!starts.is_empty()).into());
    let risks: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("  warning: ")).collect();
    assert_eq!(risks.len(), starts.len(), "{text}");
    assert!(risks.iter().zip(starts).all(|(risk, start)| risk.starts_with(start)), "{text}");
}

#[test]
fn other_numbers_and_more_rows_are_safe() {
    let more = ("keep,imp,50,0,5", "keep,imp,55,1,9\nkeep,wolf,90,0,9");
    assert_risks(&[more, ("30%", "5%"), ("max_level,20", "max_level,30")], DURING, &[]);
}

#[test]
fn a_removed_id_is_named_with_its_likely_heir() {
    let gone = "hide is gone from items, and saves name it (item_kept).";
    let advice = format!("{gone} If pelt is its new id, put hide in the formerly of pelt.");
    assert_risks(&[("hide", "pelt"), ("bone,Bone", "ore,Ore,\nbone,Bone")], BEFORE, &[&advice]);
    assert_risks(&[("hide", "pelt"), ("Hide", "Pelt")], BEFORE, &[&advice]);
    assert_risks(&[("hide", "pelt"), ("Hide,", "Pelt,hide")], BEFORE, &[]);
    assert_risks(&[("rib", "")], BEFORE, &["rib is gone from formerly in items"]);
    assert_risks(&[("wood", "")], BEFORE, &["wood is gone from elements"]);
    let removed = update(&[("hide,Hide,\n", ""), ("wolf,hide,30%,1,2\n", "")]);
    assert!(removed.run("diff old new", 0).ends_with(&format!("{gone}\n")));
}

#[test]
fn the_loader_says_what_a_reordered_main_line_does_to_records() {
    let swap = ("cave,Cave,1,no,\nkeep,Keep,1,no,", "keep,Keep,1,no,\ncave,Cave,1,no,");
    let risks = [
        "cave moves from place 1 to 2 in the main line. At its last stage, a record of 2 loads as 4 (record_moved).",
        "keep moves from place 2 to 1 in the main line. At its last stage, a record of 4 loads as 1 (record_moved).",
    ];
    assert_risks(&[swap], BEFORE, &risks);
    assert_risks(
        &[("den,Den,1,yes,\npit,Pit,1,yes,", "pit,Pit,1,yes,\nden,Den,1,yes,")],
        BEFORE,
        &[],
    );
    assert_risks(&[("Keep,1,no", "Keep,1,yes")], BEFORE, &["keep leaves the main line"]);
}

#[test]
fn stages_that_are_sorted_or_cut() {
    let sorted = ("keep,rat,40,0,4\nkeep,imp,50,0,5", "keep,imp,50,0,5\nkeep,rat,40,0,4");
    assert_risks(&[sorted], BEFORE, &["keep has 2 stages moved"]);
    let twice = "keep,rat,40,0,4\nkeep,rat,40,0,4\nkeep,imp,50,0,5\nkeep,imp,50,0,5";
    let desk =
        update(&[(sorted.0, "keep,imp,55,0,5\nkeep,imp,55,0,5\nkeep,rat,44,0,4\nkeep,rat,44,0,4")]);
    desk.write("old/stages.csv", crate::GAME[5].1.replace(sorted.0, twice));
    assert!(desk.run("diff old new --check", 1).contains("keep has 2 stages moved"));
    let cut = "cave goes from 3 stages to 1. At its last stage, a record of 2 loads as 1 (record_clamped).";
    assert_risks(&[("cave,wolf,20,0,2\ncave,imp,30,0,3\n", "")], BEFORE, &[cut]);
}

#[test]
fn an_event_may_change_until_it_starts() {
    for (edit, risk) in [
        (
            ("18:00,200", "18:00,300"),
            "The event fair is changed after its start, 2027-01-09T00:00:00Z",
        ),
        (("fair,Fair,2027-01-09,2027-01-10 18:00,200", ""), "The event fair is removed after"),
    ] {
        assert_risks(&[edit], BEFORE, &[]);
        assert_risks(&[edit], DURING, &[risk]);
    }
    assert_risks(&[("Fair", "Market")], DURING, &[]);
    // By the clock, this start is past.
    update(&[("2027-01-09", "2020-01-09")]).run("diff old new --check", 1);
}

#[test]
fn rules_that_go_back() {
    let lowered =
        "max_level falls from 20 to 19. A warrior of level 20 loads at 19 (level_clamped).";
    assert_risks(&[("max_level,20", "max_level,19")], BEFORE, &[lowered]);
    assert_risks(
        &[("revision,2", "revision,1"), ("Gem", "Jewel")],
        BEFORE,
        &["revision is 1, and was 1"],
    );
}

#[test]
fn a_dungeon_that_shuts_out_those_inside_is_warned_of() {
    let moved = "Whoever can no longer fight there is sent to the furthest main dungeon";
    let gate = format!("keep raises its gate from 1 to 9. {moved}");
    assert_risks(&[("keep,Keep,1", "keep,Keep,9")], BEFORE, &[&gate]);
    let after = [("side,formerly", "side,after"), ("pit,Pit,1,yes,", "pit,Pit,1,yes,den")];
    assert_risks(&after, BEFORE, &[&format!("pit now comes after den. {moved}")]);
    let retired = [("pit,Pit,1,yes,\n", ""), ("pit,rat,70,0,7\n", "")];
    let gone = format!("pit is gone from dungeons, and saves name it (side_kept). {moved}");
    assert_risks(&retired, BEFORE, &[&gone]);
}

#[test]
fn a_real_save_shows_its_own_adjustments() {
    let desk = update(&[("max_level,20", "max_level,10"), ("bone", "tusk")]);
    desk.write(
        "night.json",
        r#"{"seed": 7, "steps": [
            {"at": 0, "do": "recruit", "warrior": 2, "level": 15},
            {"at": 0, "do": "dispatch", "warrior": 2, "dungeon": "cave"},
            {"at": 1000, "do": "collect", "warrior": 2},
            {"do": "save", "path": "night.save"}]}"#,
    );
    desk.run("replay night.json --content old", 0);
    let text = desk.run("diff old new --save night.save", 0);
    for part in [
        "level_clamped: Warrior 2. His level is above max_level, and is kept until content can hold it: levels from 15 to 10.",
        "item_kept: Item bone is unknown: 1 of it are kept",
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(desk.run("diff old old --save night.save --check", 0).ends_with("loads as it is\n"));

    desk.write("new/rules.csv", "key,value\nmax_level,10");
    let text = desk.run("diff new new --save night.save --check", 1);
    assert!(text.contains("night.save: refused as "), "{text}");
}
