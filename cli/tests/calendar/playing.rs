//! What the plain player does, and what `simulate` says of it.

use crate::{row_of, simulate, starter, tiny};

#[track_caller]
fn assert_hours(days: &str, hours: f64) {
    assert!((days.parse::<f64>().unwrap() * 24.0 / hours - 1.0).abs() < 1e-4, "{days} days");
}

#[test]
fn the_calendar_has_the_instants_between_visits() {
    let rows = simulate(&tiny(&[]), "--content game --days 20 --visits 08:00");
    assert_hours(&row_of(&rows, "dungeon", "yard")["conquered_day"], 1.0);
    let cave = row_of(&rows, "dungeon", "cave");
    assert_hours(&cave["entered_day"], 30.0);
    assert_hours(&cave["conquered_day"], 31.0);
    let wall = row_of(&rows, "wall", "");
    assert_eq!([&wall["dungeon"], &wall["cause"]], ["cave", "gate"]);
    assert_hours(&wall["days"], 30.0);
    let days = ["1", "2", "4"].map(|day| row_of(&rows, "day", day));
    assert_eq!(
        days.map(|day| [&day["level"], &day["gold"]]),
        [["1", "240"], ["2", "480"], ["3", "960"]]
    );
}

#[test]
fn odds_follow_kills_warriors_and_events() {
    let kills = |share: f64, chance: f64| (1.0 - share).ln() / (1.0 - chance).ln();
    let desk = tiny(&[]);
    let rows = simulate(&desk, "--content game --days 20");
    let (gem, pearl) = (row_of(&rows, "item", "gem"), row_of(&rows, "item", "pearl"));
    assert_eq!([&gem["dungeon"], &gem["per_hour"], &gem["on_his_way"]], ["cave", "0.01", "yes"]);
    assert_hours(&gem["half_day"], kills(0.5, 0.01));
    assert_hours(&gem["nine_in_ten_day"], kills(0.9, 0.01));
    assert_eq!(
        [&pearl["dungeon"], &pearl["per_hour"], &pearl["on_his_way"]],
        ["pond", "0.1", "no"]
    );
    assert_hours(&pearl["half_day"], kills(0.5, 0.1));

    desk.write(
        "game/events.csv",
        "id,name,start,end,drops_percent\nfair,Fair,2027-01-01 09:00,2027-01-01 11:00,300\n",
    );
    let rows = simulate(&desk, "--content game --days 20 --warriors 2 --start 2027-01-01");
    assert_hours(&row_of(&rows, "item", "gem")["half_day"], kills(0.5, 0.01) / 2.0 - 4.0);
}

#[test]
fn a_warrior_who_kills_nothing_goes_back_until_he_gains_a_level() {
    let rows = simulate(
        &tiny(&[("cave,rat,10,0", "cave,rat,1000,0")]),
        "--content game --days 8 --visits 08:00",
    );
    let places = ["2", "3", "4", "5"].map(|day| &row_of(&rows, "day", day)["dungeon"]);
    assert_eq!(places, ["cave", "yard", "yard", "cave"]);
}

#[test]
fn a_warrior_is_left_to_farm_short_of_his_wall() {
    let desk = tiny(&[("cave,rat,10,0", "cave,rat,10,100")]);
    let rows = simulate(&desk, "--content game --days 8 --visits 08:00");
    let places = ["2", "3", "4", "5"].map(|day| &row_of(&rows, "day", day)["dungeon"]);
    assert_eq!(places, ["yard", "yard", "cave", "cave"]);
    // 78 kills for two levels, 12 minutes and 8 s for his one fall, and then the cave's hour.
    assert_hours(&row_of(&rows, "dungeon", "cave")["conquered_day"], 79.2 + 8.0 / 3600.0);
    assert_hours(&row_of(&rows, "dungeon", "cave")["entered_day"], 30.0);
    assert_eq!(row_of(&rows, "wall", "")["cause"], "fight");
}

#[test]
fn a_cap_costs_the_casual_player_and_not_the_keen_one() {
    let players = "--visits 08:00 --visits 20:00,08:00";
    let rows = simulate(
        &tiny(&[]),
        &format!("--content game --days 4 --rule offline_cap_ms=43200000 {players}"),
    );
    let capped = rows.iter().filter(|row| row["cause"] == "offline_cap");
    let capped: Vec<_> = capped.map(|row| [&row["visits"], &row["days"]]).collect();
    assert_eq!(capped, [["08:00", "2"], ["08:00, 20:00", "0"]]);
}

#[test]
fn the_script_replays_to_the_same_digest_without_a_refusal() {
    let desk = starter();
    desk.write("prices.csv", "level,gold\n2,100\n3,400\n4,900\n5,9000\n");
    for (content, player, step) in [
        ("--content game", "--days 90 --start 2027-02-01", "provision"),
        ("--content game", "--days 5 --warriors 6", "provision"),
        ("", "--days 9 --warriors 3 --level-prices prices.csv", "set_level"),
    ] {
        let rows = simulate(&desk, &format!("{content} {player} --script script.json"));
        assert!(String::from_utf8(desk.read("script.json")).unwrap().contains(step));
        let lines = desk.run(&format!("replay script.json {content}"), 0);
        assert!(lines.lines().all(|line| line.starts_with("{\"error\":null")));
        assert!(lines.lines().last().unwrap().contains(&row_of(&rows, "digest", "")["digest"]));
    }
}

#[test]
fn prices_are_read_as_they_are_saved_and_spent() {
    let desk = tiny(&[]);
    std::fs::remove_file(desk.path("game/levels.csv")).unwrap();
    for prices in [
        "level,gold\n2,100\n3,1000\n",
        "\u{feff}Gold;Level;Note\r\n1 000;3;dear\r\n100;2;\r\n0;1;\r\n",
        "level,gold\n1,100\n2,1000\n",
    ] {
        desk.write("prices.csv", prices);
        let rows =
            simulate(&desk, "--content game --days 5 --visits 08:00 --level-prices prices.csv");
        let days = ["1", "4", "5"].map(|day| row_of(&rows, "day", day));
        assert_eq!(days.map(|day| &day["level"]), ["2", "2", "3"], "{prices}");
        let gold = |column: &str| days[2][column].parse::<u64>().unwrap();
        assert_eq!(gold("gold") - gold("gold_in_hand"), 1100);
    }
}
