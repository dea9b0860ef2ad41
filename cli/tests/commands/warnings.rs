//! Each warning about a game is raised by one small change, and not by a near one.

use crate::desk;

use std::fs;

use desk::Desk;

const STAGES: &str = "dungeon,monster,hp,atk,gold\ncave,rat,30,0,3\nkeep,rat,60,";
const FALL_CAP: &str = "the fall cap ends an 8-hour night early";
const FOOD: &str = "item,effect,amount,duration_ms\nstew,";

fn game(changed: &[(&str, &str)]) -> Desk {
    let (desk, stages) = (Desk::new(), format!("{STAGES}0,6"));
    fs::create_dir(desk.path("game")).unwrap();
    let sound = [
        ("items", "id,name\nstew,Stew"),
        ("monsters", "id,name,element,loot\nrat,Rat,wood,stew"),
        ("dungeons", "id,name,gate_level\ncave,Cave,0\nkeep,Keep,2"),
        ("stages", &stages),
    ];
    sound
        .iter()
        .chain(changed)
        .for_each(|(name, text)| desk.write(&format!("game/{name}.csv"), text));
    desk
}

fn warnings(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.strip_prefix("warning: ")).collect()
}

/// Baking gives one warning, which has this part, or with `None` none.
#[track_caller]
fn assert_warning(changed: &[(&str, &str)], part: Option<&str>) {
    let text = game(changed).run("bake game", 0);
    let found = warnings(&text);
    assert_eq!(found.len(), part.iter().len(), "{text}");
    assert!(part.is_none_or(|part| found[0].contains(part)), "{text}");
}

#[test]
fn the_built_in_content_and_the_starter_draw_no_warning() {
    for flags in ["", "--starter"] {
        let desk = Desk::new();
        desk.run(&format!("init {flags} game"), 0);
        assert_eq!(warnings(&desk.run("bake game", 0)), [""; 0]);
        assert_eq!(warnings(&desk.run("balance --content game", 0)), [""; 0]);
    }
}

/// In the cave he falls in his second lap, each minute or so.
#[test]
fn a_fall_cap_that_ends_a_night() {
    let desk = game(&[("stages", &format!("{STAGES}0,6").replace("30,0", "30,60"))]);
    let balance =
        |cap| desk.run(&format!("balance --content game --rule wipe_restart_cap={cap}"), 0);
    let warning = format!("{FALL_CAP} in 1 dungeon, soonest in cave at level 1, after ");
    assert!(balance(40).contains(&warning));
    assert!(!balance(1000).contains(FALL_CAP) && !balance(0).contains(FALL_CAP));
}

/// At level 2 he has 142 health.
#[test]
fn a_main_dungeon_that_would_strand_a_warrior() {
    let keep = |atk| format!("{STAGES}{atk},6");
    let stranded = Some("never win the first stage of keep (rat) at its gate level, 2,");
    assert_warning(&[("stages", &keep(150))], stranded);
    assert_warning(&[("stages", &keep(141))], None);
    let side = "id,name,gate_level,side\ncave,Cave,0,no\nkeep,Keep,2,yes";
    assert_warning(&[("stages", &keep(150)), ("dungeons", side)], None);
    // Fights of days, of which a cap lets a settlement see a minute or two.
    let slow = ("rules", "key,value\nhit_ms,1d\noffline_cap_ms,2m");
    assert_warning(&[("stages", &keep(150)), slow], stranded);
    assert_warning(&[("stages", &keep(141)), slow], None);
}

#[test]
fn health_that_stops_growing() {
    let rules = |percent| format!("key,value\nbase_health,10\nhealth_growth_percent,{percent}");
    assert_warning(&[("rules", &rules(109))], Some("health never grows"));
    assert_warning(&[("rules", &rules(110))], None);
    assert_warning(&[("rules", &rules(100))], None);
    let levels = |last_gain: u32| {
        let rows = (1..=9).map(|level| format!("\n{level},5,{}", 10 * level.min(last_gain)));
        format!("level,xp_to_next,health{}", rows.collect::<String>())
    };
    let stages = ("stages", &*format!("{}0,6,1", STAGES.replace("gold", "gold,xp")));
    assert_warning(&[stages], Some("there is no levels table"));
    assert_warning(&[stages, ("levels", &levels(4))], Some("levels has 40 from level 4 to 9"));
    assert_warning(&[stages, ("levels", &levels(5)), ("rules", &rules(109))], None);
}

#[test]
fn items_that_nothing_drops_are_one_line() {
    let items: String = (1..=7).map(|number| format!("\ngem{number},Gem")).collect();
    assert_warning(
        &[("items", &format!("id,name\nstew,Stew{items}"))],
        Some("nothing drops 7 items: gem1, gem2, gem3, gem4, gem5 and 2 more"),
    );
    let bare = ("monsters", "id,name,element\nrat,Rat,");
    let never = ("drops", "monster,item,chance\nrat,stew,0");
    assert_warning(&[bare, never], Some("nothing drops 1 item: stew"));
    assert_warning(&[bare, ("drops", "monster,item,chance\nrat,stew,1/9000")], None);
    assert_warning(&[bare, never, ("foods", &format!("{FOOD}heal,1,0"))], None);
}

#[test]
fn monsters_on_no_stage_are_one_line() {
    let monsters = "id,name,element,loot\nbat,Bat,,stew\nrat,Rat,,stew\nimp,Imp,,stew";
    assert_warning(&[("monsters", monsters)], Some("no stage has 2 monsters: bat, imp"));
    let stages = format!("{STAGES}0,6\nkeep,bat,1,0,0\nkeep,imp,1,0,0");
    assert_warning(&[("monsters", monsters), ("stages", &stages)], None);
}

#[test]
fn slips_of_unit() {
    let event = "id,name,start,end,xp_percent\nfair,Fair,2027-01-02,2027-01-03 00:00,";
    for (table, start, slip, sound, part) in [
        ("foods", FOOD, "warrior_atk,99,3m", "warrior_atk,100,3m", "stew cuts ATK to 99%"),
        ("foods", FOOD, "loot_bonus,1,3600", "loot_bonus,1,10s", "stew lasts 3600 milliseconds"),
        ("affinity", "attacker,defender,percent\nfire,wood,", "2", "25", "for × 2, write 200"),
        ("events", event, "3", "10", "column E (xp_percent): the xp_percent of fair is 3"),
        ("rules", "key,value\nrevision,2\nrecovery_ms,", "8", "0", "row 3, column B (value)"),
        ("rules", "key,value\noffline_cap_ms,", "28800", "8h", "is 28800 milliseconds"),
    ] {
        assert_warning(&[(table, &format!("{start}{slip}"))], Some(part));
        assert_warning(&[(table, &format!("{start}{sound}"))], None);
    }
}

#[test]
fn a_whole_column_of_slips_is_a_few_lines_also_from_a_pack() {
    let rows: String = (0..40).map(|number| format!("\ntier{number},wood,2")).collect();
    let desk = game(&[("affinity", &format!("attacker,defender,percent{rows}"))]);
    desk.run("bake game", 0);
    let text = desk.run("bake game.pack -o copy.pack", 0);
    let found = warnings(&text);
    assert!(found.len() == 5 && found[4].ends_with("(and 35 more like it)"), "{text}");
    assert!(found[0].starts_with("the percent of tier0 against wood"), "{text}");
}
