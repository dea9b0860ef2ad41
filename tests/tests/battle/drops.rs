//! Drops are fair and independent. The reference model shows that they are a pure function.

use sortie_core::battle::Recruit;
use sortie_core::{Content, Kingdom};
use sortie_tests::tables::{Tables, dungeon, monster, stage};

const POOL: [&str; 4] = ["bone", "hide", "gem", "broth"];
const KILL_MS: u64 = 30_000;

fn field(pool: usize) -> &'static Content<'static> {
    let mut tables = Tables::small();
    tables.monsters = vec![monster("rat", None, &POOL[..pool])];
    tables.dungeons = vec![dungeon("field", 1, &[stage("rat", 1, 0, 0)])];
    tables.foods[2].amount = 1;
    tables.foods[2].duration_ms = 100_000 * KILL_MS;
    tables.content()
}

fn hire(kingdom: &mut Kingdom, content: &Content<'_>, slot: usize) {
    kingdom.recruit(content, 0, slot, Recruit::at_level(1).with_record(1)).unwrap();
    kingdom.dispatch(content, 0, slot, "field").unwrap();
}

/// How many of each item of the pool the next `kills` kills drop.
fn next(kingdom: &mut Kingdom, content: &Content<'_>, slot: usize, kills: u64) -> [u64; 4] {
    let (now, mut counts) = (kingdom.summary().clock_ms + kills * KILL_MS, [0; 4]);
    let position = |id| POOL.iter().position(|&item| item == id).unwrap();
    let settled = kingdom.settle_itemized(content, now, |whose, stack| {
        counts[position(stack.item)] += if whose == slot { stack.count } else { 0 };
    });
    assert_eq!(settled.unwrap().warriors[slot].kills, kills);
    counts
}

/// The entry of the pool that each of the next kills drops.
fn sequence(kingdom: &mut Kingdom, content: &Content<'_>, slot: usize) -> Vec<usize> {
    let entry = |counts: [u64; 4]| counts.iter().position(|&count| count == 1).unwrap();
    (0..3000).map(|_| entry(next(kingdom, content, slot, 1))).collect()
}

/// Pearson's test, against a bound that fair counts pass about 9,999 times in 10,000.
fn assert_even(counts: &[u64]) {
    let expected = counts.iter().sum::<u64>() as f64 / counts.len() as f64;
    let chi_squared: f64 =
        counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt() + 9.0, "{counts:?}");
}

fn assert_unrelated(pool: usize, one: &[usize], other: &[usize]) {
    let mut pairs = vec![0; pool * pool];
    one.iter().zip(other).for_each(|(one, other)| pairs[one * pool + other] += 1);
    assert_even(&pairs);
}

#[test]
fn ten_million_kills_are_even_over_each_size_of_pool() {
    for pool in 2..=4 {
        let (content, mut kingdom) = (field(pool), Kingdom::EMPTY);
        kingdom.reset(content, 0).unwrap();
        hire(&mut kingdom, content, 0);
        assert_even(&next(&mut kingdom, content, 0, 10_000_000)[..pool]);
    }
}

#[test]
fn a_drop_says_nothing_of_later_kills_other_seeds_other_recruits_or_a_rehire() {
    for pool in 2..=4 {
        let content = field(pool);
        let [mut kingdom, mut next_seed] = [0, 1].map(|seed| {
            let mut kingdom = Kingdom::new(content, seed).unwrap();
            (0..2).for_each(|slot| hire(&mut kingdom, content, slot));
            kingdom
        });
        let comrade = sequence(&mut kingdom.clone(), content, 1);
        let own = sequence(&mut kingdom, content, 0);
        kingdom.collect(content, 0, 0).unwrap();
        kingdom.dismiss(content, 0, 0).unwrap();
        hire(&mut kingdom, content, 0);
        let others =
            [comrade, sequence(&mut kingdom, content, 0), sequence(&mut next_seed, content, 0)];
        others.iter().for_each(|other| assert_unrelated(pool, &own, other));
        [1, 2, 32, 64, 128].iter().for_each(|&lag| assert_unrelated(pool, &own, &own[lag..]));
    }
}

#[test]
fn the_extra_drop_of_a_kill_is_drawn_anew() {
    let content = field(2);
    let mut kingdom = Kingdom::new(content, 0).unwrap();
    hire(&mut kingdom, content, 0);
    kingdom.feed_from_host(content, 0, 0, "pickle").unwrap();
    let mut by_bones = [0; 3];
    (0..4000).for_each(|_| by_bones[next(&mut kingdom, content, 0, 1)[0] as usize] += 1);
    assert_even(&[by_bones[0], by_bones[1] / 2, by_bones[2]]);
}

#[test]
fn going_out_again_does_not_repeat_or_reroll() {
    let content = field(4);
    let mut stayed = Kingdom::new(content, 0).unwrap();
    hire(&mut stayed, content, 0);
    next(&mut stayed, content, 0, 10);
    let mut returned = stayed.clone();
    returned.recall(content, 0, 0).unwrap();
    returned.dispatch(content, 0, 0, "field").unwrap();
    assert_eq!(next(&mut returned, content, 0, 500), next(&mut stayed, content, 0, 500));
}
