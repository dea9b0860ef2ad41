//! In play, no row's luck says anything of another's: the keys keep every stream apart.

use sortie_core::battle::{Kingdom, Recruit};
use sortie_tests::tables::{DropRow, Odds, Tables, dungeon, in_roll, lone, monster, stage};
use sortie_tests::{DAY_MS, HOUR_MS, MINUTE_MS};

use crate::measures::{LIMIT, offset, samples};

/// What each item is drawn by, and so the variance of its count after one draw.
const ITEMS: [(&str, f64); 7] = [
    ("lone", 0.21),
    ("alike", 0.21),
    ("thrice", 3.0 * 0.21),
    ("weighed", 0.21),
    ("weighed_alike", 0.21),
    ("by_chance", 0.21),
    ("both_monsters", 2.0 * 0.21),
];

/// Every row has a chance of 30%, so that two rows which shared a key would drop together.
fn tables() -> Tables {
    let weighed = |roll, item| {
        [in_roll(roll, Some(item), Odds::Weight(3)), in_roll(roll, None, Odds::Weight(7))]
    };
    let mut rows: Vec<DropRow> = ["lone", "alike", "thrice", "thrice", "thrice", "both_monsters"]
        .map(|item| lone(item, 3, 10))
        .into();
    rows.extend(weighed("first", "weighed").into_iter().chain(weighed("second", "weighed_alike")));
    rows.push(in_roll("third", Some("by_chance"), Odds::Chance(3, 10)));

    let mut tables = Tables { items: ITEMS.map(|(id, _)| id.into()).into(), ..Tables::default() };
    tables.monsters = vec![monster("rat", None, &[]), monster("bat", None, &[])];
    tables.monsters[0].drops = rows;
    tables.monsters[1].drops = vec![lone("both_monsters", 3, 10)];
    tables.dungeons = vec![dungeon("cave", 1, &[stage("rat", 1, 0, 1), stage("bat", 1, 0, 1)])];
    tables
}

/// For each seed and each of two warriors, how far each item's count is from its mean, in standard
/// deviations.
fn luck(gap_ms: u64) -> Vec<[[f64; ITEMS.len()]; 2]> {
    let content = tables().content();
    let play = |seed| {
        let mut kingdom = Kingdom::new_in(vec![0; content.room()], content, seed).unwrap();
        for slot in 0..2 {
            kingdom.recruit(content, 0, slot, Recruit::at_level(1).with_record(2)).unwrap();
            kingdom.dispatch(content, 0, slot, "cave").unwrap();
        }
        let mut luck = [[0.0; ITEMS.len()]; 2];
        let report = kingdom.settle_itemized(content, gap_ms, |slot, stack| {
            let item = ITEMS.iter().position(|&(id, _)| id == stack.item).unwrap();
            luck[slot][item] += stack.count as f64;
        });
        let kills = report.unwrap().warriors[0].kills;
        assert!(kills > 0 && kills % 2 == 0, "each monster must be drawn as often");
        luck.map(|counts| {
            std::array::from_fn(|item| {
                let variance = ITEMS[item].1 * (kills / 2) as f64;
                (counts[item] - variance / 0.7) / variance.sqrt()
            })
        })
    };
    (0..samples(1500)).map(play).collect()
}

#[test]
fn rows_rolls_monsters_warriors_and_seeds_are_independent() {
    for gap_ms in [2 * MINUTE_MS, 8 * HOUR_MS, 3650 * DAY_MS] {
        let luck = luck(gap_ms);
        let judge = |what: String, values: &mut dyn Iterator<Item = f64>, expected| {
            let score = offset(values, expected);
            assert!(score < LIMIT, "{what} after {gap_ms} ms: {score:.1}");
        };
        for (a, (name, _)) in ITEMS.iter().enumerate() {
            judge(format!("the mean of {name}"), &mut luck.iter().map(|it| it[0][a]), 0.0);
            for (b, (other, _)) in ITEMS.iter().enumerate() {
                let of = |whose| format!("{name} and {whose} {other}");
                let own = &mut luck.iter().map(|it| it[0][a] * it[0][b]);
                judge(of("his own"), own, f64::from(a == b));
                judge(of("a comrade's"), &mut luck.iter().map(|it| it[0][a] * it[1][b]), 0.0);
                for slot in 0..2 {
                    let next = &mut luck.windows(2).map(|it| it[0][slot][a] * it[1][0][b]);
                    judge(of("the next seed's"), next, 0.0);
                }
            }
        }
    }
}
