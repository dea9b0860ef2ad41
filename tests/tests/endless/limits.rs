//! Each limit allows its last value, and the next is an error that names it.

use sortie_core::battle::Refusal;
use sortie_core::limits::MAX_DURATION_MS;
use sortie_tests::session::Session;
use sortie_tests::tables::UpgradeKind::{Add, Percent, Times};
use sortie_tests::tables::*;

use crate::{climbing, tower};

fn baked(files: &[(String, String)]) -> Result<(), String> {
    let files: Vec<_> = files.iter().map(|(name, text)| (&name[..], text.as_bytes())).collect();
    sortie::tables::bake_files(&files).map(drop).map_err(|failure| failure.to_string())
}

#[track_caller]
fn assert_refused(files: &[(String, String)], words: &[&str]) {
    let error = baked(files).expect_err(words[0]);
    let plain = |text: &str| text.replace(',', "");
    assert!(words.iter().all(|word| plain(&error).contains(&plain(word))), "{words:?} in {error}");
}

fn curve(from: u64) -> CurveRow {
    let [start, step, factor] = ["1", "0", "1"].map(decimal);
    CurveRow { id: "bands".into(), from, start: Some(start), step, factor, every: 1 }
}

fn many_upgrades(count: u64, max_rank: u64) -> Vec<Upgrade> {
    let row = |row| Upgrade { max_rank, ..upgrade(&format!("u{row}"), "atk", Add, "1", 1, "1") };
    (0..count).map(row).collect()
}

fn thousandths(count: u64) -> Growth {
    growth(&format!("{count}e-3"))
}

#[test]
fn each_limit_of_the_tables_is_named() {
    type Edit = fn(&mut Tables, u64);
    let limits: [(Edit, u64, u64, &[&str]); _] = [
        (|it, n| it.dungeons[0].floors = n, 1_000_000, 1_000_001, &["floors", "1,000,000"]),
        (|it, n| it.dungeons[0].floors = n, 1, 0, &["floors", "1 to"]),
        (|it, n| it.dungeons[0].pause_ms = n, 100, 99, &["pause_ms", "100"]),
        (|it, n| it.dungeons[0].pause_ms = n, 100, 0, &["pause_ms", "floor"]),
        (
            |it, n| it.dungeons[0].pause_ms = n,
            MAX_DURATION_MS,
            MAX_DURATION_MS + 1,
            &["pause_ms", "315,360,000,000"],
        ),
        (
            |it, n| it.dungeons[0].stages[1].limit_ms = n,
            MAX_DURATION_MS,
            MAX_DURATION_MS + 1,
            &["limit_ms", "315,360,000,000"],
        ),
        (
            |it, n| it.dungeons[0].hp_growth = thousandths(n),
            1000,
            999,
            &["hp_growth", "1 to 1,000"],
        ),
        (
            |it, n| it.dungeons[0].gold_growth = thousandths(n),
            1_000_000,
            1_000_001,
            &["gold_growth", "1 to 1,000"],
        ),
        (|it, n| it.dungeons[0].stages[0].count = n, 127, 128, &["stages", "128"]),
        (|it, n| it.dungeons[0].stages[0].count = n, 1, 0, &["count", "1 to"]),
        (|it, n| it.dungeons[0].stages[1].floor = n, 2, 3, &["floor 2"]),
        (
            |it, n| {
                let full = Dungeon { floors: 1_000_000, ..it.dungeons[0].clone() };
                let named = |row: u64, floors, count| {
                    let stages = vec![Stage { count, ..stage("rat", 1, 0, 0) }];
                    Dungeon { id: format!("d{row}"), floors, stages, ..full.clone() }
                };
                it.dungeons = (0..16).map(|row| named(row, 1_000_000, 128)).collect();
                it.dungeons.extend([named(16, 1_000_000, 99), named(17, n - 2_147_000_000, 1)]);
            },
            (1 << 31) - 1,
            1 << 31,
            &["floors", "2,147,483,647"],
        ),
        (
            |it, n| it.curves = vec![CurveRow { every: n, ..curve(1) }],
            1_000_000,
            1_000_001,
            &["every", "1,000,000"],
        ),
        (
            |it, n| it.curves = vec![CurveRow { factor: decimal(&n.to_string()), ..curve(1) }],
            1000,
            1001,
            &["factor", "1,000"],
        ),
        (|it, n| it.curves = vec![curve(n)], 1, 2, &["from", "1"]),
        (|it, n| it.curves = (1..=n).map(curve).collect(), 65_536, 65_537, &["curves", "65,536"]),
        (|it, n| it.rules.own_purse = n, 1, 2, &["rules", "0 to 1"]),
        (|it, n| it.upgrades = many_upgrades(n, 1), 512, 513, &["upgrades", "512"]),
        (|it, n| it.upgrades[0].max_rank = n, 100_000, 100_001, &["max_rank", "100,000"]),
        (|it, n| it.upgrades[0].max_rank = n, 1, 0, &["max_rank", "1 to"]),
        (
            |it, n| {
                it.upgrades = many_upgrades(11, 99_999);
                it.upgrades[10].max_rank = n - 999_990;
            },
            1_000_000,
            1_000_001,
            &["max_rank", "1,000,000"],
        ),
        (|it, n| it.upgrades[0].price = n, 1, 0, &["price", "1"]),
        (|it, n| it.upgrades[0].value = decimal(&format!("{n}e-9")), 1, 0, &["value", "above 0"]),
        (
            |it, n| {
                (it.upgrades[0].kind, it.upgrades[0].value) = (Times, decimal(&format!("{n}e-3")))
            },
            1000,
            999,
            &["value", "at least 1"],
        ),
        (
            |it, n| {
                it.set_levels([Level { xp_to_next: 9, atk: None, health: None }; 3]);
                it.dungeons[0].gate_level = n as u32;
            },
            1,
            2,
            &["renown", "prestige"],
        ),
    ];
    for (edit, allowed, refused, words) in limits {
        assert_eq!(baked(&tower(|it| edit(it, allowed)).csv()), Ok(()), "{words:?}");
        assert_refused(&tower(|it| edit(it, refused)).csv(), words);
    }
}

#[test]
fn each_amount_of_the_tables_stops_at_the_top() {
    const MARK: u64 = 777_777;
    type Edit = fn(&mut Tables);
    let cells: [(Edit, &str); _] = [
        (|it| it.dungeons[0].stages[0].hp = MARK, "hp"),
        (|it| it.dungeons[0].stages[0].atk = MARK, "atk"),
        (|it| it.dungeons[0].stages[0].gold = MARK, "gold"),
        (|it| it.dungeons[0].stages[0].renown = MARK, "renown"),
        (|it| it.upgrades[0].price = MARK, "price"),
        (|it| it.set_levels([Level { xp_to_next: 1, atk: Some(MARK), health: None }]), "atk"),
        (|it| it.set_levels([Level { xp_to_next: 1, atk: None, health: Some(MARK) }]), "health"),
    ];
    for (edit, column) in cells {
        let with = |cell| {
            let typed = |(name, text): (_, String)| (name, text.replace(&MARK.to_string(), cell));
            tower(edit).csv().into_iter().map(typed).collect::<Vec<_>>()
        };
        assert_eq!(baked(&with("1e1000000")), Ok(()));
        assert_refused(&with("1.000000000001e1000000"), &[column, "1e1000000"]);
    }
}

#[test]
fn each_rule_of_an_upgrade_is_named() {
    let row = |target, kind| upgrade("ring", target, kind, "2", 1, "1");
    let rows = [
        (row("speed", Add), "no add"),
        (row("gold", Add), "no add"),
        (row("sword", Add), "no add"),
        (row("crit_chance", Percent), "only add"),
        (row("crit_damage", Times), "only add"),
        (row("relic", Times), "only an add upgrade"),
        (row("luck", Times), "luck"),
        (Upgrade { id: "health".into(), ..row("atk", Add) }, "a target's name"),
        (Upgrade { value_growth: Some(growth("2")), ..row("atk", Times) }, "no value_growth"),
        (Upgrade { price_growth: growth("steep"), ..row("atk", Add) }, "steep"),
        (Upgrade { currency: "pearl".into(), ..row("atk", Add) }, "pearl"),
        (Upgrade { after: Some("ring".into()), ..row("atk", Add) }, "after"),
    ];
    for (row, words) in rows {
        assert_refused(&tower(|it| it.upgrades.push(row)).csv(), &[words, "upgrades"]);
    }
}

#[test]
fn without_renown_the_first_gate_may_be_above_level_1() {
    let tables = tower(|it| {
        it.set_levels([Level { xp_to_next: 9, atk: None, health: None }; 3]);
        (it.dungeons[0].gate_level, it.dungeons[0].stages[1].renown) = (2, 0);
    });
    assert_eq!(baked(&tables.csv()), Ok(()));
}

#[test]
fn a_floor_past_his_top_is_refused() {
    let mut game = climbing(&tower(|_| {}));
    game.settle(60_000);
    let top = game.warrior().quarry.unwrap().top_floor;
    let Session { kingdom, content } = &mut game;
    let refusals = [0, top, top + 1, u32::MAX].map(|it| kingdom.set_floor(content, 0, 0, it).err());
    let [range, unreached] = [Refusal::OutOfRange, Refusal::Unreached].map(Some);
    assert_eq!(refusals, [range, None, unreached, unreached]);
}

#[test]
fn a_farm_time_and_a_raised_cap_stop_at_ten_years() {
    let mut game = climbing(&tower(|it| {
        it.dungeons.push(dungeon("moat", 1, &[stage("orc", crate::amount("1e99").word(), 0, 0)]));
        (it.rules.offline_cap_ms, it.upgrades[0].target) =
            (MAX_DURATION_MS - 4, "offline_cap_ms".into());
    }));
    assert_eq!(game.content.stage(2).unwrap().farm_ms, MAX_DURATION_MS);
    game.kingdom.grant_gold(game.content, 0, 0, 30).unwrap();
    for cap_ms in [MAX_DURATION_MS - 1, MAX_DURATION_MS] {
        game.kingdom.buy(game.content, 0, 0, "sword", 1).unwrap();
        assert_eq!(game.warrior().offline_cap_ms, cap_ms);
    }
}
