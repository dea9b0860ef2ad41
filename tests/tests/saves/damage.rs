//! Damaged, cut, newer and forged files.

use sortie_core::Coded;
use sortie_core::content::{Content, Depth, PackError};
use sortie_core::limits::{MAX_AMOUNT, MAX_FLOORS, MAX_RANK};
use sortie_core::save::format::*;
use sortie_core::save::{self, AdjustmentKind, SaveError, Saved};
use sortie_tests::tables::Tables;
use sortie_tests::{HOUR_MS, framed, golden, saved, with_checksum};

use crate::Game;

fn one_bit_changes(file: &[u8]) -> impl Iterator<Item = (usize, Vec<u8>)> {
    (0..file.len() * 8).map(|bit| {
        let mut changed = file.to_vec();
        changed[bit / 8] ^= 1 << (bit % 8);
        (bit / 8, changed)
    })
}

fn with_format(file: &[u8], format: u32) -> Vec<u8> {
    framed(&file[..4], format, &file[12..file.len() - 4])
}

/// `errors` is: not ours, cut, damaged, newer.
fn assert_all_damage_is_named<E: Copy + PartialEq + std::fmt::Debug>(
    file: &[u8],
    [foreign, cut, damaged, newer]: [E; 4],
    mut open: impl FnMut(&[u8]) -> Option<E>,
) {
    for (at, changed) in one_bit_changes(file) {
        let claims_more =
            u32::from_le_bytes(changed[8..12].try_into().unwrap()) as usize > file.len();
        let error = if at < 4 {
            foreign
        } else if claims_more {
            cut
        } else {
            damaged
        };
        assert_eq!(open(&changed), Some(error), "byte {at}");
    }
    (0..file.len())
        .for_each(|length| assert_eq!(open(&file[..length]), Some(cut), "{length} bytes"));
    assert_eq!(open(&[file, &[0]].concat()), Some(damaged));
    assert_eq!(open(&with_checksum([file, &[0; 4]].concat())), Some(damaged));
    assert_eq!([0, 4].map(|format| open(&with_format(file, format))), [Some(damaged), Some(newer)]);
    assert_eq!(with_format(file, file[4].into()), file);
}

#[test]
fn every_one_bit_change_and_truncation_of_a_save_is_refused_and_changes_nothing() {
    let Game { kingdom: before, content } = Game::after(&Tables::small(), 1, 0, "cave", HOUR_MS);
    let (mut kingdom, errors) = (
        before.clone(),
        [SaveError::NotASave, SaveError::Cut, SaveError::Damaged, SaveError::TooNew],
    );
    assert_all_damage_is_named(&golden::read("format-1.save"), errors, |file| {
        let error = kingdom.load(content, file).err();
        assert_eq!(save::info(file).err().map(save::Error::Bytes), error);
        save::info(file).err()
    });
    assert_eq!(kingdom, before);
}

#[test]
fn every_one_bit_change_and_truncation_of_a_pack_is_refused() {
    let errors = [PackError::NotAPack, PackError::Cut, PackError::Damaged, PackError::TooNew];
    assert_all_damage_is_named(&Tables::small().pack(), errors, |file| Content::open(file).err());
}

type Forgery = fn(&mut Vec<Entry<'_>>);

fn forged(game: &Game, forge: Forgery) -> Vec<u8> {
    let bytes = saved(&game.kingdom, game.content);
    let mut entries: Vec<_> = Saved::open(&bytes).unwrap().entries().collect();
    forge(&mut entries);
    let encode = |entry: &Entry<'_>| postcard::to_slice(entry, &mut [0; 1024]).unwrap().to_vec();
    framed(b"SRTS", 3, &entries.iter().flat_map(encode).collect::<Vec<_>>())
}

fn warrior<'a, 's>(entries: &'a mut [Entry<'s>]) -> &'a mut WarriorEntry<'s> {
    let Entry::Warrior(warrior) = &mut entries[4] else { panic!("he follows three dungeons") };
    warrior
}

fn receipt(slot: u8, number: u64) -> Entry<'static> {
    let (slot, number, at_ms, gold) = (Slot(slot), Count(number), Count(0), 1.into());
    Entry::Receipt(ReceiptEntry { slot, number, at_ms, tag: 0, for_host: false, gold })
}

/// With the ranks of slots 0 and 1, and the order of slot 1.
fn axe([first, second]: [u32; 2], is_on: bool) -> Entry<'static> {
    Entry::Upgrade(UpgradeEntry {
        id: Id(b"axe"),
        kept: true,
        max_rank: 0,
        costs_gold: true,
        ranks: [first, second, 0, 0, 0, 0],
        automatic: [false, is_on, false, false, false, false],
        unseen: Count(0),
    })
}

fn bare() -> GearEntry<'static> {
    GearEntry { atk_milli: Count(0), element: None, recovery_percent: 0 }
}

#[test]
fn a_save_that_no_game_could_have_written_is_refused_whole() {
    const ONE_IN_SLOT_1: [Count; 6] = [Count(0), Count(1), Count(0), Count(0), Count(0), Count(0)];
    let forgeries: [Forgery; _] = [
        |it| it.clear(),
        |it| it.swap(0, 1),
        |it| it.swap(4, 5),
        |it| {
            it.splice(
                1..1,
                (0..1022).map(|_| {
                    Entry::Dungeon(DungeonEntry {
                        id: Id(b"x"),
                        stage_count: 1,
                        end: Depth(1),
                        waived: false,
                    })
                }),
            )
            .for_each(drop)
        },
        |it| {
            it[3] = Entry::Dungeon(DungeonEntry {
                id: Id(b"peak"),
                stage_count: 129,
                end: Depth(129),
                waived: false,
            })
        },
        |it| warrior(it).slot = Slot(6),
        |it| warrior(it).serial = 0,
        |it| warrior(it).serial = 2,
        |it| warrior(it).level = 0,
        |it| warrior(it).clock_ms.0 += 1,
        |it| warrior(it).kills = Count(MAX_AMOUNT + 1),
        |it| warrior(it).gear.recovery_percent = 101,
        |it| warrior(it).gear.element = Some(Id(b"")),
        |it| warrior(it).modifiers.values.farm_speed_percent = 0,
        |it| warrior(it).provisions = Some(ProvisionsEntry { item: Id(b"broth"), meals: 0 }),
        |it| {
            warrior(it).provisions = Some(ProvisionsEntry { item: Id(b"broth"), meals: 1_000_001 })
        },
        |it| warrior(it).record.dungeon = Id(b"unlisted"),
        |it| warrior(it).record.floor = 0,
        |it| warrior(it).record.floor = MAX_FLOORS + 1,
        |it| warrior(it).record.offset = 129,
        |it| warrior(it).position.as_mut().unwrap().offset = 129,
        |it| warrior(it).wall = Some(Place { offset: 129, ..warrior(it).record }),
        |it| it.push(axe([MAX_RANK + 1, 0], false)),
        |it| it.push(axe([1, 1], false)),
        |it| it.push(axe([1, 0], true)),
        |it| (warrior(it).wounds, warrior(it).down_left_ms) = (1, Count(1)),
        |it| warrior(it).atk_buff.amount = 1001,
        |it| warrior(it).atk_buff.left_ms = Count(1),
        |it| warrior(it).loot_buff = BuffEntry { amount: 17, left_ms: Count(1) },
        |it| warrior(it).gold_buff = BuffEntry { amount: 1001, left_ms: Count(1) },
        |it| warrior(it).xp_buff.left_ms = Count(1),
        |it| {
            it.push(Entry::Operation(OperationEntry { slot: Slot(0), ticket: 0, hub_gear: bare() }))
        },
        |it| {
            it.push(Entry::Operation(OperationEntry { slot: Slot(1), ticket: 1, hub_gear: bare() }))
        },
        |it| {
            it.push(Entry::Operation(OperationEntry {
                slot: Slot(0),
                ticket: 1,
                hub_gear: GearEntry { recovery_percent: 101, ..bare() },
            }))
        },
        |it| {
            let (id, (kept, draws, draw_parts)) = (Id(b"orc"), Default::default());
            it.push(Entry::Hunt(HuntEntry { id, kept, kills: ONE_IN_SLOT_1, draws, draw_parts }))
        },
        |it| {
            it.push(Entry::Item(ItemEntry {
                id: Id(b"gem"),
                kept: false,
                bag: Count(0),
                sacks: ONE_IN_SLOT_1,
                receipts: ONE_IN_SLOT_1,
                unseen: Count(0),
            }))
        },
        |it| it.push(receipt(0, 0)),
        |it| it.push(receipt(6, 1)),
    ];
    let game = Game::after(&Tables::small(), 1, 0, "cave", HOUR_MS);
    let mut kingdom = game.kingdom.clone();
    assert_eq!(forged(&game, |_| {}), saved(&kingdom, game.content));
    save::info(&forged(&game, |it| it.push(axe([MAX_RANK, 0], false)))).unwrap();
    for (row, forge) in forgeries.into_iter().enumerate() {
        assert_eq!(
            kingdom.load(game.content, &forged(&game, forge)),
            Err(SaveError::Invalid.into()),
            "row {row}"
        );
    }
    assert_eq!(kingdom, game.kingdom);
}

#[test]
fn forged_progress_restarts_the_fight() {
    let game = Game::after(&Tables::small(), 1, 0, "cave", HOUR_MS);
    let forgeries: [Forgery; _] =
        [|it| warrior(it).work = [u64::MAX; 2], |it| warrior(it).spent = u64::MAX];
    for forge in forgeries {
        let mut kinds = Vec::new();
        save::adjustments(game.content, &forged(&game, forge), |it| kinds.push(it.kind)).unwrap();
        assert_eq!(kinds, [AdjustmentKind::FightRestarted]);
    }
}

#[test]
fn a_forged_position_past_his_record_is_clamped() {
    let game = Game::after(&Tables::small(), 1, 0, "cave", 0);
    let save = forged(&game, |it| warrior(it).position.as_mut().unwrap().offset = 2);
    let mut changes = Vec::new();
    save::adjustments(game.content, &save, |it| changes.push((it.kind, it.from, it.to))).unwrap();
    assert_eq!(changes, [(AdjustmentKind::StageClamped, 2, 0)]);
}

#[test]
fn an_error_is_found_by_its_name() {
    let found = ["save_cut", "save_too_new", "cut"].map(SaveError::from_name);
    assert_eq!(found, [Some(SaveError::Cut), Some(SaveError::TooNew), None]);
}
