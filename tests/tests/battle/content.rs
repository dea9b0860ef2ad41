//! What a pack must satisfy, and reading one back.

use sortie_core::content::authoring::{Problem, audit};
use sortie_core::content::{Content, Effect, PackError};
use sortie_core::limits::*;
use sortie_tests::tables::{
    DropRow, Level, Monster, Odds, Tables, dungeon, event, in_roll, lone, monster, side_dungeon,
    stage,
};

/// Sets one number or count of the tables.
type Edit = fn(&mut Tables, u64);

/// A fault's table, cell and problem.
type Found = (&'static str, Option<(usize, usize)>, Problem);

fn faults(tables: &Tables) -> Vec<Found> {
    let (pack, mut found) = (tables.pack(), Vec::new());
    audit(&pack, &mut |fault| found.push((fault.table.name, fault.cell, fault.problem))).unwrap();
    assert_eq!(Content::open(&pack).err(), (!found.is_empty()).then_some(PackError::Invalid));
    found
}

fn add_drops(tables: &mut Tables, rows: &[DropRow]) {
    tables.monsters.push(Monster { drops: rows.into(), ..monster("bat", None, &[]) });
}

#[test]
fn each_limit_allows_its_last_value_and_refuses_the_next() {
    let top = sortie_core::Amount::MAX.word();
    let limits: [(Edit, u64, u64, &str); _] = [
        (|it, n| it.rules.hit_ms = n, 1, 0, "rules"),
        (|it, n| it.rules.base_atk = n, 1, 0, "rules"),
        (|it, n| it.rules.base_health = n, 1, 0, "rules"),
        (|it, n| it.rules.health_growth_percent = n, 100, 99, "rules"),
        (|it, n| it.rules.patrol_min_ms = n, 1000, 999, "rules"),
        (|it, n| it.rules.recovery_ms = n, MAX_DURATION_MS, MAX_DURATION_MS + 1, "rules"),
        (|it, n| it.rules.offline_cap_ms = n, 315_360_000_000, 315_360_000_001, "rules"),
        (|it, n| it.rules.max_level = n, 92, 93, "rules"),
        (
            |it, n| {
                (it.rules.max_level, it.rules.base_health, it.rules.health_growth_percent) =
                    (2, MAX_AMOUNT, n)
            },
            100,
            101,
            "rules",
        ),
        (|it, n| it.dungeons[0].stages[0].hp = n, 1, 0, "stages"),
        (|it, n| it.dungeons[0].stages[0].hp = n, top, top + 1, "stages"),
        (
            |it, n| (it.rules.retaliation_hits, it.dungeons[0].stages[0].atk) = (3, n),
            top,
            top + 1,
            "stages",
        ),
        (|it, n| it.dungeons[0].stages[0].gold = n, top, top + 1, "stages"),
        (|it, n| it.affinity[0].2 = n, 1000, 1001, "affinity"),
        (|it, n| it.affinity[0].2 = n, 1, 0, "affinity"),
        (|it, n| it.foods[1].amount = n, 1000, 1001, "foods"),
        (|it, n| it.foods[1].amount = n, 1, 0, "foods"),
        (|it, n| it.foods[2].amount = n, 16, 17, "foods"),
        (|it, n| it.foods[2].duration_ms = n, MAX_DURATION_MS, MAX_DURATION_MS + 1, "foods"),
        (|it, n| it.items.push("x".repeat(n as usize)), 32, 33, "items"),
        (|it, n| it.items.push("x".repeat(n as usize)), 1, 0, "items"),
        (|it, n| it.items.push(char::from(n as u8).into()), 32, 31, "items"),
        (|it, n| it.items.extend((6..n).map(|row| row.to_string())), 16_384, 16_385, "items"),
        (
            |it, n| it.monsters.extend((3..n).map(|row| monster(&row.to_string(), None, &["gem"]))),
            4096,
            4097,
            "monsters",
        ),
        (
            |it, n| it.dungeons[0].stages.resize(n as usize, stage("rat", 1, 0, 0)),
            128,
            129,
            "stages",
        ),
        (|it, n| it.dungeons[1].stages.truncate(n as usize), 1, 0, "dungeons"),
        (
            |it, n| {
                it.dungeons.extend(
                    (3..n).map(|row| dungeon(&row.to_string(), 1, &[stage("rat", 1, 0, 0)])),
                )
            },
            1024,
            1025,
            "dungeons",
        ),
        (|it, n| it.rules.farm_time_percent = n, 100, 101, "rules"),
        (|it, n| it.rules.carry_gold = n, 1, 2, "rules"),
        (|it, n| it.rules.retaliation_ms = n, MAX_DURATION_MS, MAX_DURATION_MS + 1, "rules"),
        (
            |it, n| it.affinity.extend((2..n).map(|row| ("fire".into(), row.to_string(), 50))),
            64,
            65,
            "elements",
        ),
        (
            |it, n| {
                let stages = vec![stage("rat", 1, 0, 0); n as usize];
                let cut = stages.chunks(128).enumerate();
                it.dungeons = cut.map(|(row, part)| dungeon(&row.to_string(), 1, part)).collect();
            },
            16_384,
            16_385,
            "stages",
        ),
        (|it, n| add_drops(it, &vec![lone("gem", 1, 2); n as usize]), 256, 257, "drops"),
        (
            |it, n| add_drops(it, &[DropRow { max: n, ..lone("gem", 1, 2) }]),
            1_000_000,
            1_000_001,
            "drops",
        ),
        (|it, n| add_drops(it, &[DropRow { min: n, ..lone("gem", 1, 2) }]), 1, 2, "drops"),
        (|it, n| add_drops(it, &[lone("gem", n, 7)]), 7, 8, "drops"),
        (|it, n| add_drops(it, &[in_roll("a", None, Odds::Weight(n))]), 1, 0, "drops"),
        (
            |it, n| add_drops(it, &[in_roll("a", None, Odds::Weight(n))]),
            1_000_000_000,
            1_000_000_001,
            "drops",
        ),
        (
            |it, n| add_drops(it, &vec![in_roll("a", Some("gem"), Odds::Chance(1, 3)); n as usize]),
            3,
            4,
            "drops",
        ),
        (
            |it, n| it.set_levels([Level { xp_to_next: n, atk: None, health: None }; 2]),
            1,
            0,
            "levels",
        ),
        (|it, n| it.events = vec![event("a", 5, 9, n)], 1000, 1001, "events"),
        (|it, n| it.events = vec![event("a", 5, 9, n)], 1, 0, "events"),
        (|it, n| it.events = vec![event("a", 5, n, 100)], 6, 5, "events"),
        (|it, n| it.events = vec![event("a", 5, n, 100), event("b", 9, 12, 100)], 9, 10, "events"),
        (
            |it, n| it.events.extend((0..n).map(|at| event(&at.to_string(), at, at + 1, 100))),
            1024,
            1025,
            "events",
        ),
    ];
    for (row, (edit, allowed, refused, table)) in limits.into_iter().enumerate() {
        let tables_in = |number| {
            let mut tables = Tables::small();
            edit(&mut tables, number);
            let mut names: Vec<_> = faults(&tables).into_iter().map(|(table, ..)| table).collect();
            names.dedup();
            names
        };
        assert_eq!((tables_in(allowed), tables_in(refused)), (vec![], vec![table]), "row {row}");
    }
}

#[test]
fn every_fault_is_found_with_its_cell() {
    let mut tables = Tables::small();
    tables.items.push("hide".into());
    tables.monsters[1].loot[1] = "cake".into();
    tables.dungeons[1].stages[0].monster = "yeti".into();
    tables.affinity.extend(
        [("fire", "fire"), ("water", "water"), ("water", "fire")]
            .map(|(from, to)| (from.into(), to.into(), 50)),
    );
    assert_eq!(
        faults(&tables),
        [
            ("monsters", Some((1, 3)), Problem::BadReference),
            ("stages", Some((3, 1)), Problem::BadReference),
            ("items", Some((6, 0)), Problem::Duplicate(1)),
            ("affinity", Some((3, 0)), Problem::Duplicate(0)),
        ]
    );
    let empty: Vec<_> = faults(&Tables::default());
    assert_eq!(
        empty,
        ["items", "monsters", "dungeons", "stages"].map(|table| (table, None, Problem::NoRows))
    );
}

#[test]
fn a_pack_past_the_size_limit_is_refused_unread() {
    assert_eq!(Content::open(&vec![0; (32 << 20) + 1]).err(), Some(PackError::TooLarge));
    assert_eq!(Content::open(&vec![0; 32 << 20]).err(), Some(PackError::NotAPack));
}

#[test]
fn content_is_listed_in_order_and_found_by_id() {
    let content = Tables::small().content();
    let dungeons: Vec<_> = content
        .dungeons()
        .map(|it| (it.id, it.gate_level, it.first_stage, it.stage_count))
        .collect();
    assert_eq!(dungeons, [("cave", 1, 0, 3), ("keep", 3, 3, 2), ("peak", 5, 5, 2)]);
    assert_eq!(content.dungeon("keep"), content.dungeons().nth(1));
    assert_eq!(content.monster("imp").unwrap().loot(), ["bone", "hide"]);
    assert_eq!(
        content.monsters().map(|it| it.element).collect::<Vec<_>>(),
        [None, Some("fire"), None]
    );
    assert_eq!(content.elements().collect::<Vec<_>>(), ["fire", "water"]);

    let stew = content.item("stew").unwrap().food.unwrap();
    assert_eq!((stew.effect, stew.amount, stew.duration_ms), (Effect::WarriorAtk, 200, 1_800_000));
    assert_eq!(
        content.items().filter(|it| it.food.is_none()).map(|it| it.name).collect::<Vec<_>>(),
        ["bone", "hide", "gem"]
    );

    // The floor for quick fights; otherwise a bare warrior at the gate, who deals 19 in 4 s.
    assert_eq!(
        content.stages().map(|it| it.farm_ms).take(5).collect::<Vec<_>>(),
        [30_000, 30_000, 30_000, 40_000, 80_000]
    );
    let last = content.stage(6).unwrap();
    assert_eq!(
        (last.dungeon, last.monster, last.hp, last.atk, last.gold),
        ("peak", "orc", 2000.into(), 200.into(), 200.into())
    );
    let pairs = [("water", "fire"), ("fire", "water"), ("ice", "fire")];
    assert_eq!(
        pairs.map(|(from, to)| content.affinity_percent(from, to)),
        [Some(150), Some(100), None]
    );
    assert!(
        content.stage(7).is_none()
            && content.item("imp").is_none()
            && content.monster("").is_none()
    );
}

#[test]
fn a_fault_between_rows_is_told_once_at_the_row_to_mend() {
    let mut tables = Tables::small();
    tables.dungeons[1].stages.resize(200, stage("rat", 1, 0, 0));
    // A chain of 20, whose last two come after each other.
    tables.dungeons.extend((0..20).map(|row| {
        let after = if row < 19 { row + 1 } else { 18 };
        side_dungeon(&row.to_string(), Some(&after.to_string()), &[stage("rat", 1, 0, 0)])
    }));
    add_drops(&mut tables, &[Odds::Weight(0), Odds::Chance(0, 1)].map(|it| in_roll("a", None, it)));
    tables.events = [1, 2, 3].map(|start| event(&start.to_string(), start, 9, 100)).into();
    let found = faults(&tables);
    let rows = |name| {
        let of_table = found.iter().filter(|(table, ..)| *table == name);
        of_table.map(|(_, cell, _)| cell.unwrap().0).collect::<Vec<_>>()
    };
    assert_eq!(["stages", "dungeons", "drops"].map(rows), [vec![3 + 128], vec![21, 22], vec![1]]);
    assert_eq!(found.iter().filter(|it| it.2 == Problem::Overlaps(0)).count(), 2);
}
