//! The part of a game that decides how the plain player fares, for a search that plays it many times.

use std::collections::HashSet;

use sortie_core::Content;
use sortie_core::content::Effect;
use sortie_core::content::authoring::*;

use crate::tables::edited::{Editable, OwnedCell};

const DROP_MONSTER: usize = 0;
const DROP_ITEM: usize = 1;
const DROP_ROLL: usize = 4;

/// He never leaves the main line or launches, and uses only items that heal or buy ranks. Drops are keyed
/// by ids, so those that are left fall as they did.
pub fn essentials<'c>(content: &Content<'c>) -> Editable<'c> {
    let mut game = Editable::of(content);
    for table in tables().filter(|table| table.is_skippable) {
        game.retain(table, &vec![false; row_count(content, table)]);
    }
    game.retain(&DUNGEONS, &content.dungeons().map(|it| !it.side).collect::<Vec<_>>());
    game.retain(&MONSTERS, &game.named(&MONSTERS, &[&STAGES]));

    let buys_ranks = |id| content.upgrades().any(|it| it.item == Some(id));
    let is_used: Vec<_> = (content.items())
        .map(|item| {
            item.food.is_some_and(|food| food.effect == Effect::Heal) || buys_ranks(item.id)
        })
        .collect();
    let has_use =
        |row: &[OwnedCell<'c>]| row[DROP_ITEM].1.iter().any(|&it| is_used[usize::from(it)]);
    let roll = |row: &[OwnedCell<'c>]| match row[DROP_ROLL].0 {
        Cell::Text(name) if !name.is_empty() => Some((row[DROP_MONSTER].1[0], name)),
        _ => None,
    };
    // The rows of a roll exclude each other, so it stays whole.
    let used_rolls: HashSet<_> =
        game.rows(&DROPS).filter(|row| has_use(row)).filter_map(roll).collect();
    let stays =
        |row: &[OwnedCell<'c>]| roll(row).map_or(has_use(row), |it| used_rolls.contains(&it));
    game.retain(&DROPS, &game.rows(&DROPS).map(stays).collect::<Vec<_>>());

    let mut items = game.named(&ITEMS, &[&DROPS, &MONSTERS, &UPGRADES]);
    // Content needs an item.
    items[0] = true;
    game.retain(&ITEMS, &items);
    game
}
