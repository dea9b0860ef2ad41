//! `sortie balance`, run as a designer runs it, on content small enough to work out on paper.

use std::collections::HashMap;
use std::fs;
use std::process::{Command, Output, Stdio};

use sortie_core::battle::{Kingdom, Recruit};
use sortie_core::content::Content;
use sortie_core::limits::MAX_DURATION_MS;
use tempfile::TempDir;

/// ATK is 10 a second at every level, so 600 hp take a minute. Health is 100, 200, 400...
const RULES: &str = "key,value
hit_ms,1000
atk_per_level,0
health_growth_percent,200
max_level,10
recovery_ms,10000
wipe_restart_cap,40
";
const CAVE: &str =
    "cave,rat,600,40,10\ncave,rat,600,40,20\ncave,rat,600,40,30\ncave,rat,600,40,40\n";

struct Tables(TempDir);

impl Tables {
    fn new(dungeons: &str, stages: &str) -> Self {
        let tables = Self(TempDir::new().unwrap());
        tables.write("rules", RULES);
        tables.write("items", "id,name\ntail,Tail\n");
        tables.write("monsters", "id,name,element,loot\nrat,Rat,,tail\n");
        tables.write("dungeons", &format!("id,name,gate_level\n{dungeons}\n"));
        tables.write("stages", &format!("dungeon,monster,hp,atk,gold\n{stages}"));
        tables
    }

    fn cave() -> Self {
        Self::new("cave,Cave,1", CAVE)
    }

    fn write(&self, table: &str, text: &str) {
        fs::write(self.0.path().join(format!("{table}.csv")), text).unwrap();
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    fn balance(&self, flags: &[&str]) -> String {
        balance(&[&["--content", self.path()], flags].concat())
    }

    fn rows(&self, flags: &[&str]) -> Vec<Row> {
        rows(&self.balance(&[&["--csv"], flags].concat()))
    }
}

type Row = HashMap<String, String>;

fn command(flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sortie"));
    command.arg("balance").args(flags).env_remove("CLICOLOR_FORCE");
    command
}

fn balance(flags: &[&str]) -> String {
    let Output { status, stdout, stderr } = command(flags).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn rows(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[track_caller]
fn assert_cells(row: &Row, expected: &[(&str, &str)]) {
    let found: Vec<_> = expected.iter().map(|&(key, _)| (key, row[key].as_str())).collect();
    assert_eq!(found, expected);
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn every_figure_matches_the_arithmetic() {
    // Level 1 earns 30 gold and falls halfway through stage 3, at 150 s; he rises at 160 s.
    // Level 2 earns a lap's 100 gold and falls at the very end of the next stage, at 300 s.
    assert_cells(
        &Tables::cave().rows(&[])[0],
        &[
            ("dungeon", "cave"),
            ("stages", "4"),
            ("gate_level", "1"),
            ("gate_stages_cleared", "2"),
            ("gate_reach_percent", "50"),
            ("gate_gold_per_hour", "675"),
            ("gate_absence_ms", &(39 * 160_000 + 150_000).to_string()),
            ("finish_level", "2"),
            ("conquer_ms", "240000"),
            ("patrol_gold_per_hour", "1161.29"),
            ("patrol_drops_per_hour", "46.4516"),
            ("patrol_absence_ms", &(39 * 310_000 + 300_000).to_string()),
            ("warnings", ""),
        ],
    );
}

#[test]
fn the_built_in_content_has_no_cap_and_is_printed_without_colour_in_a_pipe() {
    let text = balance(&[]);
    assert_has(&text, &["10 dungeons, 138 stages", "Clover Meadow", "no fall cap"]);
    assert!(!text.contains('\x1b'));
}

#[test]
fn caps_bound_the_absence_and_leave_the_rates_alone() {
    let cave = Tables::cave();
    for (rule, absence_ms) in [
        ("wipe_restart_cap=1", "300000"),
        ("wipe_restart_cap=0", "315360000000"),
        ("wipe_restart_cap=9007199254740991", "315360000000"),
        ("offline_cap_ms=1", "1"),
    ] {
        let expected = [("patrol_absence_ms", absence_ms), ("patrol_gold_per_hour", "1161.29")];
        assert_cells(&cave.rows(&["--rule", rule])[0], &expected);
    }
    assert_has(&cave.balance(&["--rule", "wipe_restart_cap=0"]), &["no fall cap", "no limit"]);
}

#[test]
fn harmless_monsters_never_stop_a_patrol() {
    assert_cells(
        &Tables::cave().rows(&["--rule", "retaliation_hits=0"])[0],
        &[
            ("finish_level", "1"),
            ("patrol_gold_per_hour", "1500"),
            ("patrol_drops_per_hour", "60"),
            ("patrol_absence_ms", "315360000000"),
        ],
    );
}

#[test]
fn farming_that_beats_advancing_is_named() {
    let with_pit =
        |gold| Tables::new("cave,Cave,1\npit,Pit,2", &format!("{CAVE}pit,rat,600,0,{gold}"));
    assert_has(
        &with_pit(19).balance(&[]),
        &[
            "Pit: farming beats advancing",
            "patrolling Cave earns 1,161 gold an hour, against 1,140",
        ],
    );
    assert_eq!(with_pit(20).rows(&[])[1]["warnings"], "");
}

#[test]
fn a_rich_opening_is_named() {
    let stages = "cave,rat,600,30,40\ncave,rat,600,30,60\ncave,rat,600,30,0\n";
    // Either life is six kills in 410 s: three openings of 100 gold, or two laps of 100.
    let text = Tables::new("cave,Cave,2", stages).balance(&[]);
    assert_has(
        &text,
        &["Cave: re-dispatching pays", "first 2 stages earns 2,634", "against 1,756"],
    );
}

#[test]
fn dead_ends_have_a_warning_and_empty_figures() {
    let stages = format!("{CAVE}cave,rat,600,99999,50\npit,rat,600,1,99\n");
    let tables = Tables::new("cave,Cave,1\npit,Pit,11", &stages);
    let rows = tables.rows(&[]);
    assert_cells(
        &rows[0],
        &[("gate_reach_percent", "40"), ("finish_level", ""), ("warnings", "never_finished")],
    );
    assert_cells(&rows[1], &[("gate_reach_percent", ""), ("warnings", "gate_out_of_reach")]);
    for flags in [&[][..], &["--html"]] {
        assert_has(&tables.balance(flags), &["clears 4 of 5 stages", "max_level is 10"]);
    }
}

#[test]
fn zero_gold_and_extreme_numbers_stay_numbers() {
    let stages = "cave,rat,1,0,0\ncave,rat,1,0,0\npit,rat,10000000000,99,9007199254740991\n";
    let tables =
        Tables::new("cave,Cave,0\npit,Pit,1", &format!("{stages}pit,rat,1,0,9007199254740991"));
    assert_cells(&tables.rows(&[])[0], &[("patrol_gold_per_hour", "0"), ("warnings", "")]);
    let old = Tables::cave();
    for format in [&[][..], &["--csv"], &["--html"]] {
        let text = tables.balance(&[&["--against", old.path()], format].concat());
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
    }
}

#[test]
fn gold_at_the_ceiling_and_stages_longer_than_a_settlement_are_measured_in_full() {
    let rich = Tables::new("cave,Cave,1", "cave,rat,36000,1,4503599627370496\n");
    // He earns 99 times in a life of 100 hours, far more than one sack holds.
    let gold: f64 =
        rich.rows(&["--rule", "recovery_ms=0"])[0]["patrol_gold_per_hour"].parse().unwrap();
    assert!((gold / 2f64.powi(52) - 0.99).abs() < 1e-9, "{gold}");
    let slow = Tables::new("cave,Cave,1", "cave,rat,10000000000,0,1000000000\n");
    assert_cells(
        &slow.rows(&[])[0],
        &[("conquer_ms", "1000000000000"), ("patrol_gold_per_hour", "3600")],
    );
}

#[test]
fn a_million_levels_are_searched_at_once() {
    let flat = ["--rule", "max_level=1000000", "--rule", "health_growth_percent=100"];
    assert_cells(&Tables::cave().rows(&flat)[0], &[("warnings", "never_finished")]);
    // At 1% a level, health climbs by 1 from 100, and first passes the cave's 160 at level 62.
    let slow = ["--rule", "max_level=3000", "--rule", "health_growth_percent=101"];
    assert_cells(&Tables::cave().rows(&slow)[0], &[("finish_level", "62")]);
}

#[test]
fn against_matches_dungeons_by_id_in_every_format() {
    let old = Tables::new("gone,Gone,1\ncave,Cave,1", &format!("gone,rat,600,0,1\n{CAVE}"));
    let new = Tables::new("cave,Cavern,1\npit,Pit,2", &format!("{CAVE}pit,rat,600,0,1"));
    let flags = ["--against", old.path(), "--rule", "retaliation_hits=2"];
    let rows = new.rows(&flags);
    assert_cells(
        &rows[0],
        &[("change", "changed"), ("old_finish_level", "2"), ("finish_level", "3")],
    );
    assert_cells(&rows[1], &[("dungeon", "pit"), ("change", "added"), ("old_stages", "")]);
    assert_cells(&rows[2], &[("dungeon", "gone"), ("change", "removed"), ("stages", "")]);
    let notes =
        ["Pit (pit)", "Gone (gone)", "retaliation_hits from 1 to 2", "New warning", "-25 points"];
    assert_has(&new.balance(&flags), &notes);
    assert_has(&new.balance(&[&flags[..], &["--html"]].concat()), &notes);
    assert_has(&old.balance(&["--against", new.path()]), &["Warning gone: Pit: farming beats"]);
}

#[test]
fn content_against_itself_shows_no_change() {
    assert_has(&balance(&["--against"]), &["No figure changed."]);
    assert!(rows(&balance(&["--csv", "--against"])).iter().all(|row| row["change"] == "same"));
}

#[test]
fn korean_names_keep_the_columns_aligned() {
    let tables = Tables::new(
        "cave,Cave,1\npit,어두운 동굴,1",
        &format!("{CAVE}{}", CAVE.replace("cave", "pit")),
    );
    let text = tables.balance(&[]);
    let line = |name| text.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    // Five syllables two columns wide, and a space, are seven columns more than "Cave".
    assert_eq!(line("Cave"), format!("{}{}", " ".repeat(7), line("어두운 동굴")));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    for (name, cell) in
        [("=1+1", "'=1+1"), ("@a", "'@a"), ("-a, b", "'-a, b"), ("a;+1", "a;'+1"), ("a-b", "a-b")]
    {
        assert_eq!(Tables::new(&format!("cave,\"{name}\",1"), CAVE).rows(&[])[0]["name"], cell);
    }
}

#[test]
fn control_characters_are_spelt_out() {
    let tables = Tables::new("cave,\"a\x1b[2Jb\nc\u{202e}d\",1", CAVE);
    for format in [&[][..], &["--csv"], &["--html"]] {
        assert_has(&tables.balance(format), &[r"a\u{1b}[2Jb\nc\u{202e}d"]);
    }
}

#[test]
fn the_page_is_self_contained_and_names_stay_text() {
    let tables = Tables::new("cave,</svg><script>,1", CAVE);
    tables.write("monsters", "id,name,element,loot\nrat,<b>&=1+1,,tail\n");
    let page = tables.balance(&["--html"]);
    assert_has(
        &page,
        &["falls to &lt;b&gt;&amp;=1+1", "Reach by level", "Income by dungeon", "Time by stage"],
    );
    for foreign in ["<b>", "<script", "href=", "src=", "url(", "@import"] {
        assert!(!page.contains(foreign), "{foreign}");
    }
    let file = format!("{}/report.html", tables.path());
    tables.balance(&["--html", &file]);
    assert_eq!(fs::read_to_string(file).unwrap(), page.trim_end());
}

#[test]
fn bad_arguments_name_their_cause_and_leave_an_earlier_page() {
    let tables = Tables::cave();
    let page = format!("{}/report.html", tables.path());
    fs::write(&page, "earlier").unwrap();
    for (flags, code, cause) in [
        (&["--rule", "hit_ms"][..], 2, "KEY=VALUE"),
        (&["--rule", "hit_msec=1", "--html", &page], 2, "hit_msec"),
        (&["--against", "nowhere", "--html", &page], 2, "nowhere"),
        (
            &["--rule", "hit_ms=1200000000", "--rule", "base_atk=1", "--rule", "atk_per_level=0"],
            2,
            "over 50000 years",
        ),
        (&["--csv", "--html"], 2, "--html"),
        (&["--html", tables.path()], 1, "cannot write"),
    ] {
        let output = command(flags).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{flags:?}");
        assert_has(&String::from_utf8_lossy(&output.stderr), &[cause]);
    }
    assert_eq!(fs::read_to_string(page).unwrap(), "earlier");
}

#[test]
fn a_closed_pipe_ends_in_silence() {
    for format in [&[][..], &["--csv"], &["--html"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(format).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn the_figures_hold_over_a_real_absence() {
    // A cap ends an absence with a whole life, and ten years end part of the way through one.
    let by_the_clock = "retaliation_ms,90000\nfarm_time_percent,20\npatrol_min_ms,1000\n";
    assert_figures_hold("", 10, 1e-3);
    assert_figures_hold("wipe_restart_cap,40", 10, 1e-5);
    assert_figures_hold(&format!("{by_the_clock}wipe_restart_cap,40"), 7, 1e-5);
}

/// In the built-in content under these rules.
fn assert_figures_hold(rules: &str, least_finished: usize, tolerance: f64) {
    let tables = Tables(TempDir::new().unwrap());
    sortie::tables::BUILTIN.iter().for_each(|(name, text)| tables.write(name, text));
    tables.write("rules", &format!("key,value\n{rules}"));
    let pack = sortie::tables::load(Some(tables.0.path()), &[]).unwrap();
    let content = Content::open(&pack).unwrap();
    let finished = content.dungeons().zip(tables.rows(&[]));
    let finished: Vec<_> = finished.filter(|(_, row)| !row["finish_level"].is_empty()).collect();
    assert!(finished.len() >= least_finished);
    for (dungeon, row) in finished {
        let figure = |key: &str| row[key].parse::<f64>().unwrap();
        let gate = ("gate", figure("gate_level"), figure("gate_stages_cleared"));
        for (who, level, won) in [gate, ("patrol", figure("finish_level"), figure("stages"))] {
            let mut kingdom = Kingdom::new(&content, 1).unwrap();
            let recruit =
                Recruit::at_level(level as u32).with_record(dungeon.first_stage + won as u32);
            kingdom.recruit(&content, 0, 0, recruit).unwrap();
            let tally = kingdom.forecast_yield(&content, 0, dungeon.id, MAX_DURATION_MS).unwrap();
            let absence_ms = (tally.fought_ms + tally.down_ms) as f64;
            assert_eq!(absence_ms, figure(&format!("{who}_absence_ms")), "{who} {row:?}");
            let hours = (absence_ms + content.rules().recovery_ms as f64) / 3_600_000.0;
            let (earned, shown) =
                (tally.gold.to_f64() / hours, figure(&format!("{who}_gold_per_hour")));
            assert!((earned - shown).abs() <= shown * tolerance, "{who} {row:?}: {earned}");
        }
    }
}

#[test]
fn a_pack_with_a_short_offline_cap_differs_only_in_absence() {
    let tables = Tables::new("cave,\"동굴; \"\"a\"\", b\",1", CAVE);
    let mut expected = tables.rows(&[]);
    for key in ["gate_absence_ms", "patrol_absence_ms"] {
        expected[0].insert(key.to_owned(), "1".to_owned());
    }
    tables.write("rules", &format!("{RULES}offline_cap_ms,1\n"));
    let pack = format!("{}/capped.pack", tables.path());
    fs::write(&pack, sortie::tables::load(Some(tables.0.path()), &[]).unwrap()).unwrap();
    assert_eq!(rows(&balance(&["--content", &pack, "--csv"])), expected);
}

#[test]
fn a_warrior_is_measured_at_his_level_and_outside_events() {
    let plain = Tables::cave();
    let growing = Tables::cave();
    growing.write("rules", &RULES.replace("max_level,10", "max_level,3"));
    growing.write(
        "stages",
        &format!("dungeon,monster,hp,atk,gold,xp\n{}", CAVE.replace('\n', ",9\n")),
    );
    growing.write("levels", "level,xp_to_next\n1,1\n2,1\n3,\n");
    growing.write(
        "events",
        "id,name,start,end,gold_percent\nboom,Boom,1970-01-01,2070-01-01 00:00,900\n",
    );
    let (mut rows, of_xp) =
        (growing.rows(&[]), ["gate_xp_per_hour", "gate_level_up_ms", "patrol_xp_per_hour"]);
    assert_eq!(of_xp.map(|key| rows[0].remove(key).unwrap()), ["405", "8889", "418.065"]);
    assert_eq!(rows, plain.rows(&[]));
    assert_has(&growing.balance(&[]), &["held at his level"]);
}

#[test]
fn a_side_dungeon_is_measured_as_a_main_one_and_need_not_pay_more() {
    let stages = format!("{CAVE}{}", CAVE.replace("cave", "pit"));
    let tables = Tables::new("", &format!("{stages}well,rat,600,0,1\n"));
    tables.write(
        "dungeons",
        "id,name,gate_level,side,after\nwell,Well,2,yes,pit\ncave,Cave,1,,\npit,Pit,1,yes,cave\n",
    );
    let mut rows = tables.rows(&[]);
    assert_cells(
        &rows[1],
        &[("dungeon", "well"), ("patrol_gold_per_hour", "60"), ("warnings", "")],
    );
    rows.iter_mut().for_each(|row| row.retain(|key, _| key != "dungeon" && key != "name"));
    assert_eq!(rows[2], rows[0]);
    assert_has(&tables.balance(&[]), &["Pit (side)"]);
}

#[test]
fn drop_tables_count_by_their_means() {
    let tables = Tables::new("cave,Cave,1", "cave,rat,600,0,1\ncave,bat,600,0,1\n");
    tables.write("monsters", "id,name,element\nrat,Rat,\nbat,Bat,\n");
    let rows = "rat,tail,25%,,,1,3\nrat,tail,,1,main,8,\nrat,,,3,main,,\n";
    tables.write("drops", &format!("monster,item,chance,weight,roll,min,max\n{rows}"));
    // Thirty rats an hour, of 0.5 + 2 tails each.
    assert_cells(&tables.rows(&[])[0], &[("patrol_drops_per_hour", "75")]);
}

#[test]
fn a_patrol_goes_at_his_own_pace_where_farm_times_are_short() {
    // At 10 ATK a second, 600 hp take a minute. At 7, they take 85,715 ms.
    let tables = Tables::new("cave,Cave,1", "cave,rat,600,0,85715\ncave,rat,600,0,85715\n");
    let rows = tables.rows(&["--rule", "farm_time_percent=0", "--rule", "base_atk=7"]);
    assert_cells(&rows[0], &[("patrol_gold_per_hour", "3600000")]);
}
