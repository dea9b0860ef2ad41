//! Faults that shipped idle games have had.

use sortie_core::battle::{Gear, Modifiers, Recruit, Refusal, Stack};
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS};
use sortie_core::{Content, Kingdom};
use sortie_tests::tables::{Tables, dungeon, stage};
use sortie_tests::{DAY_MS, HOUR_MS, MINUTE_MS, reload};

use crate::{in_the_cave, in_the_keep, sent_out};

fn digest_after(
    kingdom: &Kingdom,
    content: &Content<'_>,
    times: impl IntoIterator<Item = u64>,
) -> u64 {
    let mut kingdom = kingdom.clone();
    times.into_iter().for_each(|now| _ = kingdom.settle(content, now).unwrap());
    kingdom.digest(content).unwrap()
}

/// What the warrior of `in_the_cave` has killed by then.
fn cave_kills(at_ms: u64) -> u64 {
    3 + (at_ms - 28_000) / 30_000
}

#[test]
fn a_clock_set_back_earns_nothing_and_loses_nothing() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.settle(content, DAY_MS).unwrap();
    let digest = kingdom.digest(content).unwrap();
    let report = kingdom.settle(content, HOUR_MS).unwrap();
    assert_eq!((report.behind_ms, report.total.span_ms()), (23 * HOUR_MS, 0));
    assert_eq!(kingdom.digest(content), Ok(digest));
}

#[test]
fn a_jittering_clock_earns_what_a_steady_one_does() {
    let (kingdom, content) = in_the_cave();
    let jitter = (1..2000).flat_map(|poll| [poll * 250, poll * 250 - 170]);
    assert_eq!(
        digest_after(&kingdom, content, jitter),
        digest_after(&kingdom, content, [1999 * 250])
    );
}

#[test]
fn moving_the_clock_to_and_fro_pays_once() {
    let (kingdom, content) = in_the_cave();
    let to_and_fro = [DAY_MS, 0].repeat(5);
    assert_eq!(
        digest_after(&kingdom, content, to_and_fro),
        digest_after(&kingdom, content, [DAY_MS])
    );
}

#[test]
fn a_warrior_recruited_in_the_past_starts_at_the_kingdoms_clock() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.settle(content, DAY_MS).unwrap();
    kingdom.recruit(content, 0, 1, Recruit::at_level(1)).unwrap();
    kingdom.dispatch(content, 0, 1, "cave").unwrap();
    assert_eq!(kingdom.settle(content, DAY_MS).unwrap().total.kills, 0);
}

#[test]
fn gaps_around_two_to_the_31_and_32_are_ordinary() {
    let (kingdom, content) = in_the_cave();
    for gap_ms in [1 << 31, 1 << 32].into_iter().flat_map(|power| [power - 1, power, power + 1]) {
        let total = kingdom.clone().settle(content, gap_ms).unwrap().total;
        assert_eq!((total.kills, total.fought_ms), (cave_kills(gap_ms), gap_ms));
    }
}

#[test]
fn settling_every_millisecond_rounds_nothing_away() {
    let (mut kingdom, content) = in_the_keep(&Tables::small());
    kingdom.feed(content, 0, 0, "stew").unwrap();
    assert_eq!(
        digest_after(&kingdom, content, 0..=100_000),
        digest_after(&kingdom, content, [100_000])
    );
    let total = kingdom.settle(content, 100_000).unwrap().total;
    assert!(total.kills > 0 && total.falls > 0);
}

#[test]
fn a_30_minute_buff_covers_30_minutes_of_an_8_hour_absence() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.feed(content, 0, 0, "pickle").unwrap();
    let total = kingdom.settle(content, 8 * HOUR_MS).unwrap().total;
    assert_eq!(total.drops, cave_kills(8 * HOUR_MS) + 2 * cave_kills(30 * MINUTE_MS));
    assert_eq!((total.loot_buff_ms, total.atk_buff_ms), (30 * MINUTE_MS, 0));
}

#[test]
fn feeding_or_equipping_after_an_absence_does_not_reach_into_it() {
    let mut tables = Tables::small();
    tables.rules.wipe_restart_cap = 0;
    let (kingdom, content) = in_the_keep(&tables);
    let earned = |kingdom: &Kingdom| kingdom.peek(content).unwrap().report.total;
    let [mut plain, mut fed, mut equipped] = [0; 3].map(|_| kingdom.clone());
    plain.settle(content, DAY_MS).unwrap();
    fed.feed(content, DAY_MS, 0, "pickle").unwrap();
    equipped.equip(content, DAY_MS, 0, Gear::new(1_000_000, Some("water"), 100)).unwrap();
    assert!(earned(&plain).kills > 0);
    assert_eq!([earned(&fed), earned(&equipped)], [earned(&plain); 2]);
}

#[test]
fn collecting_twice_pays_once() {
    let (mut kingdom, content) = in_the_cave();
    assert_eq!(kingdom.collect(content, 28_000, 0).unwrap().gold, 10);
    let before = kingdom.clone();
    assert_eq!(kingdom.collect(content, 28_000, 0), Ok(Default::default()));
    assert_eq!(kingdom, before);
    assert_eq!((kingdom.summary().gold, kingdom.summary().gold_earned), (10.into(), 10.into()));
}

#[test]
fn ten_years_of_dying_every_millisecond() {
    let mut tables = Tables::small();
    (tables.rules.wipe_restart_cap, tables.rules.recovery_ms) = (0, 0);
    tables.dungeons = vec![dungeon("pit", 1, &[stage("rat", 1000, MAX_AMOUNT, 1)])];
    let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "pit");
    let total = kingdom.settle(content, MAX_DURATION_MS).unwrap().total;
    assert_eq!((total.falls, total.kills, total.down_ms), (MAX_DURATION_MS, 0, 0));
    assert_eq!(kingdom.history(content).unwrap().next().unwrap().falls, MAX_DURATION_MS);
}

#[test]
fn any_fall_cap_is_met_exactly_when_several_falls_repeat_as_one_cycle() {
    let mut tables = Tables::small();
    tables.rules.patrol_min_ms = 1000;
    // The best charm restarts him where he fell, which is one stage further each time.
    tables.dungeons = vec![dungeon("ring", 1, &vec![stage("rat", 1, 60, 1); 3])];
    for cap in [40, 41, 42, 100_000_000] {
        tables.rules.wipe_restart_cap = cap;
        let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1).with_record(3), "ring");
        kingdom.equip(content, 0, 0, Gear::new(0, None, 100)).unwrap();
        let total = kingdom.settle(content, MAX_DURATION_MS).unwrap().total;
        assert_eq!((total.falls, total.kills), (cap, cap));
    }
}

#[test]
fn a_fall_years_into_one_fight_comes_at_its_exact_instant() {
    let mut tables = Tables::small();
    // Half of the fight is fatal, and the whole would take 400 million seconds.
    tables.dungeons = vec![dungeon("siege", 1, &[stage("rat", 1_300_000_000, 200, 1)])];
    let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "siege");
    assert_eq!(kingdom.settle(content, MAX_DURATION_MS).unwrap().total.falls, 1);
    assert_eq!(kingdom.history(content).unwrap().next().unwrap().at_ms, 200_000_000_000);
}

#[test]
fn gold_passes_the_ceiling_of_items_and_what_does_not_fit_stays_in_the_sack() {
    let mut tables = Tables::small();
    tables.dungeons = vec![dungeon("vault", 1, &[stage("rat", 1, 0, MAX_AMOUNT)])];
    let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "vault");
    kingdom.set_modifiers(content, 0, 0, Modifiers::new(100, 100, 100_000, 100)).unwrap();
    kingdom.grant(content, 5, [Stack::new("bone", MAX_AMOUNT - 3)]).unwrap();
    let total = kingdom.settle(content, MAX_DURATION_MS).unwrap().total;
    assert_eq!(total.gold, sortie_core::Amount::from(MAX_AMOUNT) * (total.kills * 1000).into());

    let receipt = kingdom.collect(content, 0, 0).unwrap();
    assert_eq!((receipt.gold, receipt.drops), (total.gold, 3));
    let warrior = kingdom.snapshot(content, 0).unwrap();
    assert_eq!((warrior.sack_gold, warrior.sack_items), (0.into(), total.drops - 3));
    assert_eq!(kingdom.collect(content, 0, 0), Ok(Default::default()));
    assert_eq!(kingdom.dismiss(content, 0, 0), Err(Refusal::SackNotEmpty));

    kingdom.grant(content, MAX_AMOUNT, [Stack::new("bone", MAX_AMOUNT); 3]).unwrap();
    assert_eq!(kingdom.summary().bag_items, MAX_AMOUNT);
    assert!(kingdom.summary().gold > total.gold);
    reload(&mut kingdom, content);
}

#[test]
fn the_last_millisecond_of_time_is_ordinary() {
    let (mut kingdom, content) = in_the_keep(&Tables::small());
    kingdom.rebase_clock(content, MAX_AMOUNT - 1000).unwrap();
    kingdom.feed(content, 0, 0, "stew").unwrap();
    assert_eq!(kingdom.forecast(content, 0), Ok(Default::default()), "nothing happens in time");
    assert_eq!(kingdom.snapshot(content, 0).unwrap().atk_buff.unwrap().ends_at_ms, MAX_AMOUNT);
    let skipped = kingdom.skip(content, MAX_AMOUNT, MAX_AMOUNT).unwrap().total;
    assert_eq!(skipped.fought_ms + skipped.down_ms, content.rules().offline_cap_ms);
    reload(&mut kingdom, content);
}

#[test]
fn the_strongest_blow_carries_through_a_whole_dungeon_in_one_millisecond() {
    let mut tables = Tables::small();
    let toughest = i64::MAX as u64 / 10_000 / tables.rules.hit_ms;
    tables.rules.base_atk = MAX_AMOUNT;
    tables.affinity[0].2 = 1000;
    tables.foods[1].amount = 1000;
    tables.dungeons = vec![dungeon("wall", 1, &vec![stage("imp", toughest, 0, 1); 32])];
    let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "wall");
    kingdom.equip(content, 0, 0, Gear::new(MAX_AMOUNT, Some("water"), 0)).unwrap();
    kingdom.feed(content, 0, 0, "stew").unwrap();
    assert_eq!(kingdom.snapshot(content, 0).unwrap().atk, 9_016_206_453_995_000);
    let report = kingdom.settle(content, 1).unwrap();
    assert_eq!((report.total.first_clears, report.conquered[0]), (32, Some("wall")));
}
