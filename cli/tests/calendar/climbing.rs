//! `simulate` and `pace` on games of floors, upgrades and prestige.

use sortie_core::Amount;

use crate::desk::Desk;
use crate::{Row, row_of, simulate, tiny};

fn climber() -> Desk {
    let desk = Desk::new();
    desk.run("init --climber game", 0);
    desk
}

/// A tower in which a kill takes a second of pause and a fight, and brings 10 gold.
fn tower(stages: &str, upgrades: &str) -> Desk {
    let desk = tiny(&[]);
    std::fs::remove_file(desk.path("game/levels.csv")).unwrap();
    desk.write("game/rules.csv", "key,value\nhit_ms,1000\natk_per_level,0\nown_purse,1");
    desk.write("game/dungeons.csv", "id,gate_level,floors,pause_ms\nyard,1,3,1000");
    desk.write(
        "game/stages.csv",
        format!("dungeon,floor,monster,gold,hp,atk,limit_ms,renown\n{stages}"),
    );
    desk.write(
        "game/upgrades.csv",
        format!("id,target,kind,value,price,currency,max_rank\n{upgrades}"),
    );
    desk
}

/// The ids that the player buys in a day of one visit, in order.
fn purchases(desk: &Desk, days: u32) -> Vec<String> {
    simulate(desk, &format!("--content game --days {days} --visits 08:00 --script script.json"));
    let script: serde_json::Value = serde_json::from_slice(&desk.read("script.json")).unwrap();
    let steps = script["steps"].as_array().unwrap().iter();
    let told = steps.filter(|it| it["do"] == "buy" || it["do"] == "prestige");
    let mut ids: Vec<_> =
        told.map(|it| it["upgrade"].as_str().unwrap_or("PRESTIGE").to_owned()).collect();
    ids.dedup();
    ids
}

fn amount(row: &Row, column: &str) -> Amount {
    row[column].parse().unwrap()
}

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

#[test]
fn the_climber_has_a_prestige_in_a_day_and_still_climbs_past_a_double_after_three_months() {
    let desk = climber();
    let rows = simulate(&desk, "--content game --auto-buy");
    let prestiges: Vec<_> = rows.iter().filter(|row| row["kind"] == "prestige").collect();
    assert!(number(prestiges[0], "day") <= 1.0 && prestiges.len() > 60);
    let mut claimed = Amount::ZERO;
    for prestige in &prestiges {
        assert!(amount(prestige, "renown") >= claimed, "{prestige:?}");
        claimed += amount(prestige, "renown");
    }
    let best = |day: u32| number(row_of(&rows, "day", &day.to_string()), "best_floor");
    assert!((1..=87).all(|day| best(day + 3) > best(day)));
    let (last, double) = (row_of(&rows, "day", "90"), "1.8e308".parse::<Amount>().unwrap());
    assert!(amount(last, "atk") > double && amount(last, "gold") > double, "{last:?}");
    assert_eq!(row_of(&rows, "dungeon", "spire")["conquered_day"], "");

    let page = desk.run("simulate --content game --auto-buy --html", 0);
    assert_eq!(page.matches("<title>Prestige on day").count(), 3 * prestiges.len());
    assert!(page.contains(">1e300<") && page.contains("<title>Floor 70 holds him"));
    assert!(!page.contains("NaN") && !page.contains("inf"));
}

#[test]
fn a_climbers_script_replays_to_the_same_digest_without_a_refusal() {
    let desk = climber();
    desk.write("prices.csv", "level,gold\n2,100\n3,400\n");
    for (player, step) in [
        ("--days 8", "prestige"),
        ("--days 3 --auto-buy --warriors 2", "set_auto_buy"),
        ("--days 1 --level-prices prices.csv", "spend_gold"),
    ] {
        let rows = simulate(&desk, &format!("--content game {player} --script script.json"));
        assert!(String::from_utf8(desk.read("script.json")).unwrap().contains(step));
        let lines = desk.run("replay script.json --content game", 0);
        assert!(lines.lines().all(|line| line.starts_with("{\"error\":null")));
        assert!(lines.lines().last().unwrap().contains(&row_of(&rows, "digest", "")["digest"]));
    }
    let refused = desk.run("simulate --content game --auto-buy --rule own_purse=0", 2);
    assert!(refused.contains("--auto-buy needs the rule own_purse"));
}

#[test]
fn he_buys_the_most_atk_for_the_price_and_health_when_falls_stop_him() {
    // A day brings about 432,000 gold, which pays for one of them.
    let shop = "club,atk,add,10,300000,,1\naxe,atk,add,20,400000,,1\ncoat,health,add,50,400000,,1";
    let with_boss = |boss| tower(&format!("yard,1,rat,10,10,0,,\nyard,2,rat,10,{boss},"), shop);
    assert_eq!(purchases(&with_boss("1000,0,30s"), 1), ["axe"]);
    assert_eq!(purchases(&with_boss("10,120,"), 1), ["coat"]);
    assert_eq!(purchases(&with_boss("10,120,30s"), 1), ["coat"]);
}

#[test]
fn a_prestige_waits_until_he_is_stuck_and_it_would_double_his_renown() {
    let stages = "yard,1,rat,10,10,0,,5\nyard,2,rat,10,1e9,0,30s,";
    let desk = tower(stages, "dear,atk,add,1,4,renown,9\ncheap,atk,add,1,1,renown,2");
    assert_eq!(purchases(&desk, 1), [""; 0]);
    // The second brings 5 to his 5, and a third would bring 5 to his 10.
    assert_eq!(purchases(&desk, 9), ["PRESTIGE", "cheap", "PRESTIGE", "dear"]);
    let rows = simulate(&desk, "--content game --days 9 --visits 08:00");
    let walls = rows.iter().filter(|row| row["kind"] == "wall");
    let walls: Vec<_> = walls.map(|it| [&it["floor"], &it["day"], &it["days"]]).collect();
    assert_eq!(walls, [["2", "1", "1"], ["2", "3", "1"], ["2", "5", "4"]]);
}

#[test]
fn at_the_top_level_he_stays_in_a_fight_that_outlasts_an_absence() {
    let desk = tiny(&[("cave,rat,10,0", "cave,rat,1000,0"), ("2,48,10,20\n3,,10,500", "2,,10,20")]);
    let rows = simulate(&desk, "--content game --days 8 --visits 08:00");
    let hours = number(row_of(&rows, "dungeon", "cave"), "conquered_day") * 24.0;
    assert!((hours - 130.0).abs() < 0.01, "{hours}");
}

/// Has `simulate` confirm each day, as nearly as its days can.
fn pace_and_confirm(desk: &Desk, source: &str, player: &str, goals: &[(u32, u32)]) {
    let rows: Vec<_> = goals.iter().map(|(floor, day)| format!("{floor},{day}")).collect();
    desk.write("goals.csv", format!("floor,day\n{}", rows.join("\n")));
    let report =
        desk.run(&format!("pace --content {source} --goals goals.csv {player} -o paced --csv"), 0);
    let mut report = csv::Reader::from_reader(report.as_bytes());
    let results: Vec<Row> = report.deserialize().map(Result::unwrap).collect();
    let days = simulate(desk, &format!("--content paced --days 32 {player}"));
    assert_eq!(results.len(), goals.len());
    for (result, &(floor, goal)) in results.iter().zip(goals) {
        let day = number(result, "result_day");
        assert!((day / f64::from(goal) - 1.0).abs() <= 0.03, "{result:?}");
        let best = |day: f64| number(row_of(&days, "day", &day.to_string()), "best_floor");
        assert!(best(day.floor()) < floor.into() && best(day.ceil()) >= floor.into(), "{result:?}");
    }
}

#[test]
fn goals_of_floors_are_met_within_3_percent_by_the_curve_of_hp_alone() {
    let desk = climber();
    pace_and_confirm(&desk, "game", "--auto-buy", &[(150, 4), (400, 20), (600, 30)]);
    let changes = desk.run("diff game paced --csv", 0);
    let mut changes = changes.lines().skip(1).filter(|line| !line.starts_with("revision"));
    assert!(changes.all(|line| line.contains(",curves,hp from ")));
    assert_eq!(desk.read("paced/upgrades.csv"), desk.read("game/upgrades.csv"));
}

#[test]
fn a_factor_or_a_shared_curve_gives_way_to_a_new_curve() {
    for growth in ["1.4", "gold"] {
        let desk = climber();
        let dungeons = String::from_utf8(desk.read("game/dungeons.csv")).unwrap();
        desk.write("game/dungeons.csv", dungeons.replace(",hp,", &format!(",{growth},")));
        pace_and_confirm(&desk, "game", "", &[(150, 20)]);
        assert_eq!(
            desk.read("paced/dungeons.csv"),
            dungeons.replace(",hp,", ",paced_hp_1,").as_bytes()
        );
        assert!(!desk.run("diff game paced", 0).contains("gold from"));
    }
}

#[test]
fn a_bad_goal_of_a_floor_is_named() {
    let desk = climber();
    for (goals, code, cause) in [
        ("floor,day\n2501,3", 2, "is past the end: spire has 2,500 floors"),
        ("floor,day\n1,3", 2, "allowed: 2 to 1000000"),
        ("floor,day\n50,3\n50,4", 2, "has a goal already"),
        ("Dungeon;Floor;Day\nspyre;50;3", 2, "did you mean \"spire\""),
        ("dungeon,day\nspire,3", 2, "give the goals a floor column"),
        ("floor,day\n100,4\n110,2", 1, "on day 2.00: the goal before it comes later"),
    ] {
        desk.write("goals.csv", goals);
        let message = desk.run("pace --content game --goals goals.csv --auto-buy -o paced", code);
        assert!(message.contains(cause), "{message}");
        assert_eq!(desk.path("paced").exists(), code == 1);
    }
}
