//! Under the same content.

use sortie_core::battle::{Fields, Tally};
use sortie_core::battle::{Gear, Modifiers, Recruit, Stack};
use sortie_core::limits::*;
use sortie_core::save::{self, MAX_SAVE_BYTES, SaveError, Saved};
use sortie_core::{Content, Kingdom};
use sortie_tests::random::Game;
use sortie_tests::tables::{Tables, dungeon, monster, stage};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds, reload, saved};

#[test]
fn saving_and_loading_at_random_instants_ends_on_the_uninterrupted_digest() {
    for_seeds(100, |dice| {
        let game = Game::random(dice, HOUR_MS);
        let content = game.tables.content();
        let interrupted = game.play(content, |kingdom, _, _| {
            if dice.one_in(3) {
                reload(kingdom, content);
            }
        });
        assert_eq!(interrupted.digest(content), game.play(content, |_, _, _| {}).digest(content));

        let bytes = saved(&interrupted, content);
        let unloaded = Saved::open(&bytes).unwrap();
        assert_eq!(
            (Ok(unloaded.unseen()), unloaded.ledger()),
            (interrupted.peek(content), interrupted.ledger())
        );
    });
}

#[test]
fn an_item_that_only_the_unseen_report_lists_is_saved() {
    let tables = crate::edited(|it| it.monsters[1].loot = vec!["hide".into()]);
    let crate::Game { mut kingdom, content } = crate::Game::after(&tables, 1, 0, "cave", 0);
    // The rat's bone leaves for the host, and the imp's receipt then replaces its own.
    for now_ms in [8000, 24_000] {
        assert_eq!(kingdom.collect_for_host(content, now_ms, 0).unwrap().drops, 1);
    }
    reload(&mut kingdom, content);
    assert!(kingdom.peek_items(content).unwrap().map(|it| it.item).eq(["bone", "hide"]));
}

#[test]
fn six_warriors_after_14_days_of_the_built_in_content_save_in_8_kb() {
    let content = &Content::builtin().unwrap();
    let (mut kingdom, mut now) = (Kingdom::new(content, u64::MAX).unwrap(), 1_800_000_000_000);
    for slot in 0..WARRIORS {
        kingdom
            .recruit(content, now, slot, Recruit::at_level(60).with_record(138).with_tag(u64::MAX))
            .unwrap();
        kingdom.equip(content, now, slot, Gear::new(1_000_000_000, Some("fire"), 50)).unwrap();
        kingdom.set_modifiers(content, now, slot, Modifiers::new(100, 100, 100, 1000)).unwrap();
    }
    // Everyone tours every dungeon twice, so that sacks, receipts and histories are all full.
    for (visit, dungeon) in content.dungeons().chain(content.dungeons()).enumerate() {
        for slot in 0..WARRIORS {
            kingdom.dispatch(content, now, slot, dungeon.id).unwrap();
            if visit == 10 {
                kingdom.collect(content, now, slot).unwrap();
            }
        }
        now += 14 * DAY_MS / 20;
    }
    kingdom.settle(content, now).unwrap();
    assert!(kingdom.bag(content).unwrap().count() > 20);
    let size = saved(&kingdom, content).len();
    println!("{size} bytes");
    assert!(size <= 6 * 1024);
}

const ITEMS: usize = 64;
const MONSTERS: usize = 128;
const DUNGEONS: usize = 32;

/// Every table as full as the standard room allows, with the longest ids, starting with `prefix`.
pub fn fullest(prefix: &str) -> Tables {
    let id = |row: usize| format!("{prefix}{row:031}");
    let mut tables = Tables { items: (0..ITEMS).map(id).collect(), ..Tables::default() };
    tables.monsters =
        (0..MONSTERS).map(|row| monster(&id(row), Some(&id(0)), &[&id(row % ITEMS)])).collect();
    for row in 0..DUNGEONS {
        let stages: Vec<_> =
            (0..32).map(|at| stage(&id((32 * row + at) % MONSTERS), 1, 0, MAX_AMOUNT)).collect();
        tables.dungeons.push(dungeon(&id(row), 1, &stages));
    }
    tables
}

#[test]
fn the_largest_save_is_within_the_published_maximum() {
    let (old, new) = (fullest("a").content(), fullest("b").content());
    let mut kingdom = Kingdom::new(old, u64::MAX).unwrap();
    kingdom.grant(old, 0, old.items().map(|item| Stack::new(item.id, MAX_AMOUNT))).unwrap();
    kingdom.load(new, &saved(&kingdom, old)).unwrap();
    let mut now = MAX_AMOUNT / 2;
    for slot in 0..WARRIORS {
        kingdom
            .recruit(new, now, slot, Recruit::at_level(60).with_record(1024).with_tag(u64::MAX))
            .unwrap();
        kingdom.equip(new, now, slot, Gear::new(MAX_AMOUNT, new.elements().next(), 100)).unwrap();
    }
    for dungeon in new.dungeons() {
        (0..WARRIORS).for_each(|slot| kingdom.dispatch(new, now, slot, dungeon.id).unwrap());
        now += HOUR_MS;
    }
    // Play cannot fill every count in a test's time, so each is charged its 7 further bytes here,
    // and each entry of a warrior, line, receipt or report as much again as its numbers can grow.
    let counts = ITEMS * (2 + 2 * WARRIORS) + MONSTERS * WARRIORS;
    let growth = 7 * counts + WARRIORS * (250 + HISTORY_LINES * 16 + 50 + 150) + 400;
    let size = saved(&kingdom, new).len();
    assert_eq!(kingdom.kept_items().count(), 64);
    let fields = 10 * (3 * WARRIORS + 2) * Tally::FIELDS.len();
    assert!(size + growth + fields <= MAX_SAVE_BYTES);
}

#[test]
fn a_save_that_cannot_be_written_leaves_the_buffer_alone() {
    let crate::Game { kingdom, content } =
        crate::Game::after(&Tables::small(), 1, 0, "cave", HOUR_MS);
    let size = kingdom.save_size(content).unwrap();
    let mut buffer = vec![0xAA; size + 1];
    assert_eq!(kingdom.save(content, &mut buffer[..size - 1]), Err(SaveError::ShortBuffer));
    assert_eq!(
        kingdom.save(&Content::builtin().unwrap(), &mut buffer),
        Err(SaveError::WrongContent)
    );
    assert!(buffer.iter().all(|&byte| byte == 0xAA));
    assert_eq!(kingdom.save(content, &mut buffer).map(<[u8]>::len), Ok(size));
    assert_eq!(buffer[size], 0xAA);
}

#[test]
fn a_save_describes_itself_without_being_loaded() {
    let tables = crate::edited(|it| it.rules.revision = 12);
    let crate::Game { mut kingdom, content } = crate::Game::after(&tables, 9, 0, "cave", 0);
    kingdom.recruit(content, 0, 3, Recruit::at_level(4).with_record(6)).unwrap();
    kingdom.collect(content, 10_000, 0).unwrap();
    kingdom.spend(content, 1, []).unwrap();
    kingdom.settle(content, 40_000).unwrap();
    let it = save::info(&saved(&kingdom, content)).unwrap();
    assert_eq!(
        (it.format, it.revision, it.fingerprint, it.seed, it.clock_ms),
        (3, 12, content.fingerprint(), 7, 40_000)
    );
    assert_eq!((it.warriors, it.best_level, it.best_record), (2, 9, 6));
    assert_eq!(
        (it.gold, it.gold_earned, it.sack_gold, it.stages_cleared),
        (9.into(), 10.into(), 2.into(), 4)
    );
}
