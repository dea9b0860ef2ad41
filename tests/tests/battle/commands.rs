//! What a command refuses before it touches anything. The reference model covers the other refusals.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sortie_core::battle::{Gear, Modifiers, Recruit, Refusal, Stack, WarriorStatus};
use sortie_core::limits::MAX_AMOUNT;
use sortie_core::{Content, Kingdom};
use sortie_tests::HOUR_MS as NOW;
use sortie_tests::tables::Tables;

use crate::{in_the_cave, sent_out};

type Call = fn(&mut Kingdom, &Content<'_>) -> Option<Refusal>;

const OVER: u64 = MAX_AMOUNT + 1;
const NOVICE: Recruit = Recruit::at_level(1);

fn assert_refused_untouched(refusal: Refusal, content: &Content<'_>, calls: &[Call]) {
    let (before, _) = in_the_cave();
    for (row, call) in calls.iter().enumerate() {
        let mut kingdom = before.clone();
        assert_eq!(call(&mut kingdom, content), Some(refusal), "row {row}");
        assert_eq!(kingdom, before, "row {row}");
    }
}

#[test]
fn arguments_out_of_range_change_nothing() {
    assert_refused_untouched(
        Refusal::OutOfRange,
        in_the_cave().1,
        &[
            |k, c| k.settle(c, OVER).err(),
            |k, c| k.settle_warrior(c, NOW, 6).err(),
            |k, c| k.skip(c, NOW, OVER).err(),
            |k, c| k.skip(c, OVER, 0).err(),
            |k, c| k.rebase_clock(c, OVER).err(),
            |k, c| k.recruit(c, OVER, 0, NOVICE).err(),
            |k, c| k.recruit(c, NOW, 6, NOVICE).err(),
            |k, c| k.recruit(c, NOW, 1, Recruit::at_level(0)).err(),
            |k, c| k.recruit(c, NOW, 1, Recruit::at_level(61)).err(),
            |k, c| k.recruit(c, NOW, 1, NOVICE.with_record(8)).err(),
            |k, c| k.recruit(c, NOW, 1, NOVICE.with_innate_atk_milli(OVER)).err(),
            |k, c| k.set_level(c, NOW, 0, 0).err(),
            |k, c| k.set_level(c, NOW, 0, 61).err(),
            |k, c| k.set_modifiers(c, NOW, 0, Modifiers::new(0, 1, 1, 1)).err(),
            |k, c| k.set_modifiers(c, NOW, 0, Modifiers::new(1, 100_001, 1, 1)).err(),
            |k, c| k.set_modifiers(c, NOW, 0, Modifiers::new(1, 1, 0, 1)).err(),
            |k, c| k.set_modifiers(c, NOW, 0, Modifiers::new(1, 1, 1, 0)).err(),
            |k, c| k.set_modifiers(c, NOW, 0, Modifiers::new(1, 1, 1, 1001)).err(),
            |k, c| k.equip(c, NOW, 0, Gear::new(0, None, 101)).err(),
            |k, c| k.equip(c, NOW, 0, Gear::new(OVER, None, 0)).err(),
            |k, c| k.waive(c, OVER, "keep").err(),
            |k, c| k.collect(c, OVER, 0).err(),
            |k, c| k.grant(c, 0, [Stack::new("stew", OVER)]).err(),
            |k, c| k.spend(c, 0, [Stack::new("stew", OVER)]).err(),
            |k, c| k.forecast_yield(c, 0, "cave", OVER).err(),
            |k, _| k.last_receipt(6).err(),
        ],
    );
}

#[test]
fn the_ends_of_each_range_are_allowed() {
    let veteran =
        Recruit::at_level(60).with_record(7).with_innate_atk_milli(MAX_AMOUNT).with_tag(9);
    let (mut kingdom, content) = sent_out(&Tables::small(), veteran, "peak");
    let (gear, modifiers) =
        (Gear::new(MAX_AMOUNT, Some("fire"), 100), Modifiers::new(100_000, 1, 100_000, 1000));
    kingdom.equip(content, 0, 0, gear).unwrap();
    kingdom.set_modifiers(content, 0, 0, modifiers).unwrap();
    let it = kingdom.snapshot(content, 0).unwrap();
    assert_eq!((it.gear, it.modifiers, it.status), (gear, modifiers, WarriorStatus::Patrolling));
    assert_eq!(
        (it.level, it.record, it.innate_atk_milli, it.tag, it.in_operation),
        (60, 7, MAX_AMOUNT, 9, false)
    );
}

#[test]
fn empty_slots_unknown_ids_and_short_funds_change_nothing() {
    let content = in_the_cave().1;
    assert_refused_untouched(
        Refusal::NoSuchWarrior,
        content,
        &[
            |k, c| k.dispatch(c, NOW, 1, "cave").err(),
            |k, c| k.snapshot(c, 5).err(),
            |k, c| k.forecast(c, 1).err(),
            |k, c| k.sack(c, 1).err(),
            |k, c| k.warrior_history(c, 1).err(),
        ],
    );
    assert_refused_untouched(
        Refusal::SlotTaken,
        content,
        &[|k, c| k.recruit(c, NOW, 0, NOVICE).err()],
    );
    assert_refused_untouched(
        Refusal::UnknownDungeon,
        content,
        &[|k, c| k.dispatch(c, NOW, 0, "cav").err(), |k, c| k.waive(c, NOW, "").err()],
    );
    assert_refused_untouched(
        Refusal::UnknownItem,
        content,
        &[
            |k, c| k.feed(c, NOW, 0, "cake").err(),
            |k, c| k.grant(c, 5, [Stack::new("bone", 1), Stack::new("cake", 1)]).err(),
        ],
    );
    assert_refused_untouched(
        Refusal::UnknownElement,
        content,
        &[|k, c| k.equip(c, NOW, 0, Gear::new(0, Some("ice"), 0)).err()],
    );
    assert_refused_untouched(
        Refusal::NotEnough,
        content,
        &[
            |k, c| k.spend(c, 1, [Stack::new("stew", 1)]).err(),
            |k, c| k.spend(c, 0, [Stack::new("stew", 5); 2]).err(),
        ],
    );
}

#[test]
fn other_content_is_refused_by_every_call() {
    let mut tables = Tables::small();
    tables.rules.revision = 2;
    assert_refused_untouched(
        Refusal::WrongContent,
        tables.content(),
        &[
            |k, c| k.settle(c, NOW).err(),
            |k, c| k.rebase_clock(c, NOW).err(),
            |k, c| k.recruit(c, NOW, 1, NOVICE).err(),
            |k, c| k.dispatch(c, NOW, 0, "cave").err(),
            |k, c| k.equip(c, NOW, 0, Gear::default()).err(),
            |k, c| k.feed(c, NOW, 0, "stew").err(),
            |k, c| k.collect(c, NOW, 0).err(),
            |k, c| k.grant(c, 1, []).err(),
            |k, c| k.snapshot(c, 0).err(),
            |k, c| k.history(c).err(),
            |k, c| k.bag(c).err(),
            |k, c| k.peek(c).err(),
            |k, c| k.peek_items(c).err(),
            |k, c| k.receipt_items(c, 0).err(),
            |k, c| k.digest(c).err(),
        ],
    );
}

#[test]
fn a_waiver_lifts_one_gate_and_never_the_record() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.waive(content, 0, "keep").unwrap();
    assert_eq!(
        ["cave", "keep", "peak"].map(|id| kingdom.is_waived(content, id).unwrap()),
        [false, true, false]
    );
    assert_eq!(kingdom.dispatch(content, 27_999, 0, "keep"), Err(Refusal::Unreached));
    assert_eq!(kingdom.dispatch(content, 28_000, 0, "keep"), Ok(()));
    let quarry = kingdom.snapshot(content, 0).unwrap().quarry.unwrap();
    assert_eq!((quarry.dungeon, quarry.element, quarry.max_hp), ("keep", Some("fire"), 190.into()));
}

#[test]
fn a_kingdom_is_seeded_from_any_generator_and_reset_in_place() {
    let (mut kingdom, content) = in_the_cave();
    kingdom.reset(content, SplitMix64::seed_from_u64(3).next_u64()).unwrap();
    assert_eq!(kingdom, Kingdom::from_rng(content, &mut SplitMix64::seed_from_u64(3)).unwrap());
    assert_ne!(kingdom, Kingdom::new(content, 3).unwrap());
}

#[test]
fn a_kingdom_prints_its_summary_for_debugging() {
    let (kingdom, _) = in_the_cave();
    assert!(format!("{kingdom:?}").contains(&format!("{:?}", kingdom.summary())));
}
