//! Which lines are kept, and in what order. The reference model checks what each says.

use sortie_core::Kingdom;
use sortie_core::battle::{HistoryKind, Recruit};
use sortie_tests::tables::{Tables, dungeon, stage};
use sortie_tests::{DAY_MS, HOUR_MS};

use crate::{in_the_cave, in_the_keep, sent_out};

#[test]
fn a_warrior_keeps_his_newest_ten_and_the_kingdom_shows_the_newest_ten_of_all() {
    let (mut kingdom, content) = in_the_cave();
    for (slot, start_ms) in [(4, 0), (2, 1000)] {
        kingdom.recruit(content, start_ms, slot, Recruit::at_level(1)).unwrap();
        kingdom.dispatch(content, start_ms, slot, "cave").unwrap();
    }
    (1..=12).for_each(|poll| _ = kingdom.settle(content, poll * 30_000).unwrap());

    let own: Vec<_> =
        kingdom.warrior_history(content, 4).unwrap().map(|it| (it.slot, it.at_ms)).collect();
    assert_eq!(own, (3..=12).rev().map(|poll| (4, poll * 30_000 - 2000)).collect::<Vec<_>>());
    let all: Vec<_> =
        kingdom.history(content).unwrap().map(|it| (it.slot, it.at_ms / 1000)).collect();
    assert_eq!(
        all,
        [
            (2, 359),
            (0, 358),
            (4, 358),
            (2, 329),
            (0, 328),
            (4, 328),
            (2, 299),
            (0, 298),
            (4, 298),
            (2, 269)
        ]
    );
}

#[test]
fn a_fall_that_a_kill_carried_him_into_is_the_newer_line() {
    let mut tables = Tables::small();
    tables.rules.hit_ms = 1;
    tables.dungeons = vec![dungeon("trap", 1, &[stage("rat", 1, 0, 1), stage("imp", 20, 1000, 1)])];
    let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "trap");
    kingdom.settle(content, 1).unwrap();
    let lines: Vec<_> = kingdom.history(content).unwrap().map(|it| (it.kind, it.at_ms)).collect();
    assert_eq!(lines, [(HistoryKind::Defeat, 1), (HistoryKind::Victory, 1)]);
}

#[test]
fn falls_without_a_kill_write_no_victory() {
    let mut tables = Tables::small();
    tables.dungeons = vec![dungeon("pit", 1, &[stage("rat", 20, 1000, 1)])];
    let (mut kingdom, content) = sent_out(&tables, Recruit::at_level(1), "pit");
    kingdom.settle(content, HOUR_MS).unwrap();
    assert!(kingdom.history(content).unwrap().map(|it| it.kind).eq([HistoryKind::Defeat]));
}

#[test]
fn a_line_keeps_its_date_when_a_buff_ends_after_its_last_event() {
    let mut tables = Tables::small();
    tables.rules.wipe_restart_cap = 0;
    let (mut kingdom, content) = in_the_keep(&tables);
    kingdom.feed(content, 0, 0, "pickle").unwrap();
    let [at_its_end, just_after] = [HOUR_MS / 2, HOUR_MS / 2 + 1].map(|now| {
        let mut kingdom = kingdom.clone();
        kingdom.settle(content, now).unwrap();
        kingdom.history(content).unwrap().collect::<Vec<_>>()
    });
    assert_eq!((at_its_end.len(), &just_after), (2, &at_its_end));
}

#[test]
fn dates_move_with_the_clock_and_stop_at_zero() {
    let (mut kingdom, content) = in_the_cave();
    let dates = |kingdom: &Kingdom| {
        let lines = kingdom.history(content).unwrap().map(|line| line.at_ms);
        lines
            .chain([0, 1].map(|slot| kingdom.last_receipt(slot).unwrap().at_ms))
            .collect::<Vec<_>>()
    };
    kingdom.collect(content, 30_000, 0).unwrap();
    kingdom.rebase_clock(content, DAY_MS).unwrap();
    assert_eq!(dates(&kingdom), [DAY_MS - 2000, DAY_MS, 0]);
    kingdom.skip(content, DAY_MS, HOUR_MS).unwrap();
    assert_eq!(dates(&kingdom), [DAY_MS - 2000, DAY_MS - HOUR_MS - 2000, DAY_MS - HOUR_MS, 0]);
    kingdom.rebase_clock(content, 5000).unwrap();
    assert_eq!(dates(&kingdom), [3000, 0, 0, 0]);
}
