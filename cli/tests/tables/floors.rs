//! The columns of floors, the table of upgrades, and their limits.

use sortie::tables::Baked;
use sortie_core::Amount;
use sortie_core::content::{Content, Currency, UpgradeKind, UpgradeTarget};
use sortie_core::limits::*;

use crate::workbooks::bake_sheet;
use crate::{assert_one_error, bake_without};

const TOWER: [(&str, &str); 4] = [
    (
        "dungeons.csv",
        "id,gate_level,floors,pause_ms,hp_growth,atk_growth,gold_growth,xp_growth,renown_growth\n\
         cave,1,900,500,1.55,2,line,3,10\n",
    ),
    (
        "stages.csv",
        "dungeon,monster,hp,atk,gold,xp,floor,count,limit_ms,rest,renown\n\
         cave,imp,70,4,6,8,2,,30s,yes,5\ncave,rat,26,1,2,3,,9,,,\n",
    ),
    ("curves.csv", "id,from,start,step\nline,1,1,6\n"),
    (
        "upgrades.csv",
        "id,name,target,kind,value,value_growth,price,price_growth,currency,max_rank,after,after_rank\n\
         axe,Axe,atk,add,0.5,line,10,2,,,,\nhone,Hone,axe,times,1.5,,1e400,,renown,7,axe,25\n\
         nap,Nap,offline_cap_ms,percent,20,,3,line,bone,4,hone,\n",
    ),
];

/// With each text replaced wherever it is.
fn tower(edits: &[(&str, &str)]) -> Result<Baked, String> {
    let edited =
        |text: &str| edits.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let texts = TOWER.map(|(name, text)| (name, edited(text)));
    assert!(edits.iter().all(|edit| TOWER.iter().any(|it| it.1.contains(edit.0))), "{edits:?}");
    bake_without(&[], &texts.each_ref().map(|(name, text)| (*name, text.as_bytes())))
}

fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

#[test]
fn every_column_reaches_the_pack() {
    let baked = tower(&[]).unwrap();
    assert_eq!(baked.warnings, [""; 0]);
    let content = Content::open(&baked.pack).unwrap();
    let cave = content.dungeon("cave").unwrap();
    assert_eq!((cave.floors, cave.pause_ms, cave.length), (900, 500, 4500));
    let [rat, imp] =
        [1, 2].map(|floor| content.floor_stages("cave", floor).unwrap().next().unwrap());
    assert_eq!((rat.monster, rat.count, rat.limit_ms, rat.rest), ("rat", 9, 0, false));
    assert_eq!((imp.count, imp.limit_ms, imp.rest, imp.xp), (1, 30_000, true, 24));
    assert_eq!([imp.hp, imp.atk, imp.gold, imp.renown], [109, 8, 42, 50]);

    let [axe, hone, nap] = ["axe", "hone", "nap"].map(|id| content.upgrade(id).unwrap());
    assert_eq!(
        (axe.target, axe.kind, axe.currency),
        (UpgradeTarget::Atk, UpgradeKind::Add, Currency::Gold)
    );
    assert_eq!(
        (hone.boosts, hone.kind, hone.currency),
        (Some("axe"), UpgradeKind::Times, Currency::Renown)
    );
    assert_eq!((nap.target, nap.item), (UpgradeTarget::OfflineCapMs, Some("bone")));
    let locks = [axe, hone, nap].map(|it| (it.max_rank, it.after, it.after_rank));
    assert_eq!(locks, [(10_000, None, 1), (7, Some("axe"), 25), (4, Some("hone"), 1)]);
    let ids = ["axe", "hone", "nap"];
    assert_eq!(
        ids.map(|id| content.upgrade_price(id, 3).unwrap()),
        ["40", "1e400", "39"].map(amount)
    );
    assert_eq!(
        ids.map(|id| content.upgrade_effect(id, 2).unwrap().to_string()),
        ["3.5", "2.25", "40"]
    );
}

#[test]
fn amounts_of_any_size_are_read_as_they_are_saved() {
    for (typed, meant) in [
        ("2.5E+20", "2.5e20"),
        ("\"2,5E+20\"", "2.5e20"),
        ("1e400", "1e400"),
        ("1e1000000", "1e1000000"),
        ("9007199254740992", "9.007199254741e15"),
        ("\"250,000,000,000,000,000,000\"", "2.5e20"),
        ("1.0999999999999998E+22", "1.1e22"),
    ] {
        let row = format!("cave,rat,{typed},{typed},{typed},3,,9,,,{typed}");
        let baked = tower(&[
            ("cave,rat,26,1,2,3,,9,,,", &row),
            ("1e400,,renown", &format!("{typed},,renown")),
        ]);
        let pack = baked.unwrap().pack;
        let content = Content::open(&pack).unwrap();
        let (rat, price) = (content.stage(0).unwrap(), content.upgrade_price("hone", 1).unwrap());
        assert_eq!([rat.hp, rat.atk, rat.gold, rat.renown, price], [amount(meant); 5], "{typed}");
    }
}

#[test]
fn a_workbook_holds_them_as_numbers_or_past_a_double_as_text() {
    let header = ["id", "target", "kind", "value", "price", "price_growth"];
    let book = bake_sheet("upgrades", &header, |sheet| {
        sheet.write_row(1, 0, ["axe", "ATK", "Add"])?.write_row(1, 3, [0.1 + 0.2, 2.5e20, 1.07])?;
        sheet.write_row(2, 0, ["maul", "atk", "add", "1e390", "1e400", "1.5"])?;
        Ok(())
    });
    let pack = book.unwrap().pack;
    let content = Content::open(&pack).unwrap();
    let ids = ["axe", "maul"];
    assert_eq!(
        ids.map(|id| content.upgrade_price(id, 2).unwrap()),
        ["2.675e20", "1.5e400"].map(amount)
    );
    assert_eq!(ids.map(|id| content.upgrade_effect(id, 1).unwrap().to_string()), ["0.3", "1e390"]);

    let book = bake_sheet("levels", &["level", "xp_to_next", "atk", "health"], |sheet| {
        for level in 1..=3 {
            sheet.write_row(level, 0, [level.into(), 5.0, 2.5e20])?.write(level, 3, "1e400")?;
        }
        Ok(())
    });
    let pack = book.unwrap().pack;
    let level = Content::open(&pack).unwrap().level(1).unwrap();
    assert_eq!([level.atk, level.health], ["2.5e20", "1e400"].map(amount));
}

#[test]
fn each_limit_is_met_and_one_past_it_is_named() {
    for (from, at_limit, past, start, allowed) in [
        (
            ",900,",
            ",1000000,",
            ",1000001,",
            "dungeons.csv, row 2, column C (floors)",
            "1 to 1000000",
        ),
        (",900,", ",1,", ",0,", "dungeons.csv, row 2, column C (floors)", "1 to 1000000"),
        (",500,", ",100,", ",99,", "dungeons.csv, row 2, column D (pause_ms)", "at least 100 ms"),
        (",500,", ",1s,", ",,", "dungeons.csv, row 2", "more than one floor and no pause_ms"),
        (",1.55,", ",1000,", ",1000.01,", "dungeons.csv, row 2, column E (hp_growth)", "1 to 1000"),
        (",1.55,", ",1,", ",0.99,", "dungeons.csv, row 2, column E (hp_growth)", "1 to 1000"),
        (
            ",1.55,",
            ",line,",
            ",x1.5,",
            "dungeons.csv, row 2, column E (hp_growth)",
            "a number from 1 to 1000, or of curves: line",
        ),
        (",,9,", ",,128,", ",,129,", "stages.csv, row 3, column H (count)", "1 to 128"),
        ("8,2,,", "8,1,119,", "8,1,120,", "stages.csv, row 3", "at most 128 a floor"),
        ("8,2,,", "8,2,,", "8,3,,", "stages.csv, row 2, column G (floor)", "without a gap"),
        ("30s", "3650d", "315360000001", "stages.csv, row 2, column I (limit_ms)", "315360000000"),
        (
            ",70,",
            ",1e1000000,",
            ",1.1e1000000,",
            "stages.csv, row 2, column C (hp)",
            "1 to 1e1000000",
        ),
        (",10,2,", ",1,2,", ",0,2,", "upgrades.csv, row 2, column G (price)", "1 to 1e1000000"),
        ("add,0.5", "add,1e-9", "add,0", "upgrades.csv, row 2, column E (value)", "above 0"),
        (
            "times,1.5",
            "times,1",
            "times,0.9",
            "upgrades.csv, row 3, column E (value)",
            "at least 1",
        ),
        (
            "times,1.5,",
            "percent,1.5,2",
            "times,1.5,2",
            "upgrades.csv, row 3, column F (value_growth)",
            "times",
        ),
        (
            "renown,7",
            "renown,100000",
            "renown,100001",
            "upgrades.csv, row 3, column J (max_rank)",
            "1 to 100000",
        ),
        (
            "Nap,offline_cap_ms,percent",
            "Nap,speed,percent",
            "Nap,speed,add",
            "upgrades.csv, row 4",
            "add",
        ),
        (
            "Nap,offline_cap_ms,percent",
            "Nap,gold,percent",
            "Nap,gold,add",
            "upgrades.csv, row 4",
            "add",
        ),
        (
            "Nap,offline_cap_ms,percent",
            "Nap,axe,percent",
            "Nap,axe,add",
            "upgrades.csv, row 4",
            "add",
        ),
        (
            "Nap,offline_cap_ms,percent",
            "Nap,crit_chance,add",
            "Nap,crit_chance,percent",
            "upgrades.csv, row 4",
            "add",
        ),
        (
            "Nap,offline_cap_ms",
            "Nap,axe",
            "Nap,hone",
            "upgrades.csv, row 4, column C (target)",
            "add",
        ),
        (
            "Nap,offline_cap_ms",
            "Nap,health",
            "Nap,helth",
            "upgrades.csv, row 4, column C (target)",
            "health",
        ),
        ("nap,", "doze,", "speed,", "upgrades.csv, row 4, column A (id)", "target"),
        ("bone,4", "gold,4", "bones,4", "upgrades.csv, row 4, column I (currency)", "\"bone\""),
        ("axe,25", ",", "nap,1", "upgrades.csv, row 3, column K (after)", "circle"),
    ] {
        tower(&[(from, at_limit)]).unwrap_or_else(|error| panic!("{at_limit}: {error}"));
        let error = tower(&[(from, past)]).map(|it| it.warnings).expect_err(past);
        assert!(error.contains(start) && error.contains(allowed), "{past}: {error}");
    }
}

#[test]
fn the_limits_of_whole_tables_are_named() {
    let upgrades = |count: usize, max_rank: u32, last: u32| {
        let row = |n| format!("u{n},atk,add,1,1,{}\n", if n == count { last } else { max_rank });
        let text = "id,target,kind,value,price,max_rank\n".to_owned()
            + &(1..=count).map(row).collect::<String>();
        bake_without(&[], &[("upgrades.csv", text.as_bytes())])
    };
    upgrades(MAX_UPGRADES, 1, 1).unwrap();
    assert_one_error(
        upgrades(MAX_UPGRADES + 1, 1, 1),
        "upgrades.csv, row 514, column A (id): too many rows",
    );
    upgrades(11, 99_999, 10).unwrap();
    assert!(upgrades(11, 99_999, 11).unwrap_err().contains("at most 1000000 in all"));

    let stages = |last_floors: u32| {
        let floors = |n| match n {
            16 => 777_215,
            17 => last_floors,
            _ => MAX_FLOORS,
        };
        let dungeons: String = (0..18).map(|n| format!("d{n},1,{},100\n", floors(n))).collect();
        let rows: String =
            (0..18).map(|n| format!("d{n},rat,1,0,0,{}\n", if n < 17 { 128 } else { 1 })).collect();
        let dungeons = format!("id,gate_level,floors,pause_ms\n{dungeons}");
        let rows = format!("dungeon,monster,hp,atk,gold,count\n{rows}");
        bake_without(&[], &[("dungeons.csv", dungeons.as_bytes()), ("stages.csv", rows.as_bytes())])
    };
    stages(127).unwrap();
    assert!(stages(128).unwrap_err().contains("at most 2147483647 on the floors of all dungeons"));
}

#[test]
fn renown_with_levels_needs_a_first_gate_that_level_1_passes() {
    let with_gate = |gate: &str| {
        let dungeons = TOWER[0].1.replace("cave,1,", gate);
        let levels = ("levels.csv", "level,xp_to_next\n1,5\n2,\n");
        let files = [("dungeons.csv", &*dungeons), TOWER[1], TOWER[2], levels];
        bake_without(&[], &files.map(|(name, text)| (name, text.as_bytes())))
    };
    with_gate("cave,1,").unwrap();
    assert!(with_gate("cave,2,").unwrap_err().contains("after a prestige he is level 1"));
}

#[test]
fn a_column_of_upgrades_under_another_name_is_never_passed_over() {
    for (known, typed) in
        [("price_growth", "multiplier"), ("max_rank", "cap"), ("currency", "paid in")]
    {
        let error = tower(&[(known, typed)]).unwrap_err();
        let named =
            format!("\"{typed}\" looks like data, but is not read, and upgrades lacks {known}");
        assert!(error.contains(&named), "{error}");
    }
    assert_eq!(tower(&[("max_rank", "_cap")]).unwrap().warnings, [""; 0]);
    let shop = bake_without(&[], &[("shop.csv", TOWER[3].1.as_bytes())]).unwrap_err();
    assert!(shop.contains("shop.csv") && shop.contains("upgrades"), "{shop}");
}
