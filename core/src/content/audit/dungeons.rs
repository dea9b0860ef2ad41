//! What must hold between dungeons.

use crate::content::Content;
use crate::content::fault::{Fault, Found, Problem};
use crate::content::schema::{DUNGEONS, at};
use crate::limits::MAX_DUNGEONS;

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    let dungeons = content.rows(&DUNGEONS);
    if dungeons.len() > 0 && content.main_dungeons() == 0 {
        found(Fault::at(&DUNGEONS, 0, at::DUNGEON_SIDE, Problem::NoMainDungeon));
    }
    for (number, dungeon) in dungeons.iter().enumerate() {
        if !content.is_side(number) && dungeon.reference(at::DUNGEON_AFTER).is_some() {
            found(Fault::at(&DUNGEONS, number, at::DUNGEON_AFTER, Problem::AfterOnMain));
        }
    }
    circles(content, found);
}

/// Each walk stops where an earlier one has been, so that a long chain is walked once.
fn circles(content: &Content<'_>, found: Found<'_>) {
    let after =
        |&dungeon: &usize| content.dungeon_before(dungeon).filter(|&it| content.is_side(it));
    let mut walked = [0u8; MAX_DUNGEONS / 8];
    let mut is_new = |dungeon: usize| {
        let bit = 1 << (dungeon % 8);
        walked
            .get_mut(dungeon / 8)
            .is_some_and(|bits| core::mem::replace(bits, *bits | bit) & bit == 0)
    };
    for start in content.main_dungeons()..content.rows(&DUNGEONS).len() {
        let walk = || core::iter::successors(Some(start), after);
        let new_steps = walk().take_while(|&dungeon| is_new(dungeon)).count();
        // It is a circle if the walk ran into itself, and not into an earlier one.
        let end = walk().nth(new_steps);
        for dungeon in walk().take(new_steps).skip_while(|&dungeon| Some(dungeon) != end) {
            found(Fault::at(&DUNGEONS, dungeon, at::DUNGEON_AFTER, Problem::AfterInCircle));
        }
    }
}
