//! Any bytes as a benched warrior, brought into a game in progress under any of the contents.

use std::sync::LazyLock;

use sortie_core::save;
use sortie_core::{Coded, Content};

use super::forgery::resealed;
use super::onward::play_on;
use super::save::{CONTENTS, played};
use super::{choices_for, golden_files};
use crate::random::Dice;
use crate::session::{SizedKingdom, loaded};

/// One for each of [`CONTENTS`].
static KINGDOMS: LazyLock<Vec<SizedKingdom>> =
    LazyLock::new(|| CONTENTS.iter().map(|it| loaded(it, &played(it, 0)).0).collect());

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = golden_files("bench");
    for (seed, content) in (0..12).zip(CONTENTS.iter().cycle()) {
        let (mut kingdom, _) = loaded(content, &played(content, seed));
        seeds.extend((0..2).filter_map(|slot| benched(&mut kingdom, content, slot)));
    }
    seeds
}

pub fn run(bytes: &[u8]) -> bool {
    let (file, choices) = (resealed(bytes), choices_for(bytes));
    let dice = &mut Dice::new(&choices);
    let at = dice.below(CONTENTS.len());
    let (content, mut kingdom) = (&CONTENTS[at], KINGDOMS[at].clone());
    let is_free = |slot: &usize| kingdom.slots().all(|taken| taken != *slot);
    let (slot, now_ms) = ((0..6).rfind(is_free).unwrap(), kingdom.summary().clock_ms);
    assert!(file == bytes || save::bench_adjustments(content, slot, bytes, drop).is_err());

    let foretold = save::bench_adjustments(content, slot, &file, drop);
    let result = kingdom.unbench_accepting_loss(content, now_ms, slot, &file, drop);
    let is_cramped = matches!(result, Err(save::Error::NoRoom(_)));
    assert!(is_cramped || result == foretold.map_err(save::Error::Bytes));
    if let Err(error) = result {
        assert!(kingdom == KINGDOMS[at], "{error} The kingdom changed.");
        return false;
    }
    let (before, after) = (KINGDOMS[at].summary(), kingdom.summary());
    assert_eq!((before.gold, before.bag_items), (after.gold, after.bag_items));
    assert_eq!(kingdom.snapshot(content, slot).unwrap().sack_items, 0);

    let again = benched(&mut kingdom.clone(), content, slot).unwrap();
    let fits = |it: save::Adjustment<'_>| assert!(it.kind.name().ends_with("kept"), "{it:?}");
    save::bench_adjustments(content, slot, &again, fits).unwrap();
    let dungeon = content.dungeons().nth(dice.below(content.dungeons().len())).unwrap();
    let _ = kingdom.dispatch(content, now_ms, slot, dungeon.id);
    play_on(&mut kingdom, content, dice, 4);
    true
}

/// Loot is collected first. Under content without purses, the gold that he came back with is loot too.
fn benched(kingdom: &mut SizedKingdom, content: &Content<'_>, slot: usize) -> Option<Vec<u8>> {
    let now_ms = kingdom.summary().clock_ms;
    kingdom.collect_for_host(content, now_ms, slot).ok()?;
    let mut bytes = vec![0; kingdom.bench_size(content, now_ms, slot).ok()?];
    kingdom.bench(content, now_ms, slot, &mut bytes).unwrap();
    Some(bytes)
}
