//! What must hold between the cells of a drop row, and between the rows of a roll.

use core::ops::Range;

use crate::content::Content;
use crate::content::drops::{DropLine, WHOLE_ROLL};
use crate::content::fault::{Fault, Found, Problem};
use crate::content::schema::{DROPS, MONSTERS, at};
use crate::limits::MAX_MONSTER_DROP_ROWS;

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    for (number, monster) in content.rows(&MONSTERS).iter().enumerate() {
        let mut places = content.drop_places(number);
        if !places.is_empty() && monster.number(at::MONSTER_LOOT) != 0 {
            found(Fault::at(&MONSTERS, number, at::MONSTER_LOOT, Problem::PoolAndDropRows));
        }
        if places.len() > MAX_MONSTER_DROP_ROWS {
            let last = places.clone().map(|place| content.drop_at(place).row).max().unwrap_or(0);
            found(Fault::at(&DROPS, last, at::DROP_MONSTER, Problem::TooManyDropRows));
        }
        while !places.is_empty() {
            let roll = content.roll_from(places.clone());
            places.start = roll.end;
            roll_faults(content, roll, found);
        }
    }
}

fn roll_faults(content: &Content<'_>, places: Range<usize>, found: Found<'_>) {
    let lines = || places.clone().map(|place| content.drop_at(place));
    let Some(first) = lines().min_by_key(|line| line.row) else { return };
    let (mut total, mut last_row, mut is_uniform) = (0u64, 0, true);
    for (line, place) in lines().zip(places.clone()) {
        if line.min > line.max {
            found(Fault::at(&DROPS, line.row, at::DROP_MIN, Problem::MinAboveMax));
        }
        if let Some((column, problem)) = odds_problem(content, &line, &first) {
            found(Fault::at(&DROPS, line.row, column, problem));
            is_uniform = false;
        }
        total = total.saturating_add(content.roll_weight_at(place));
        last_row = line.row.max(last_row);
    }
    match first.weight {
        _ if first.roll.is_empty() || !is_uniform => {}
        Some(_) if total == 0 => {
            found(Fault::at(&DROPS, last_row, at::DROP_WEIGHT, Problem::WeightlessRoll));
        }
        None if total > WHOLE_ROLL => {
            found(Fault::at(&DROPS, last_row, at::DROP_CHANCE, Problem::RollOverCertain));
        }
        _ => {}
    }
}

fn odds_problem(
    content: &Content<'_>,
    line: &DropLine<'_>,
    first: &DropLine<'_>,
) -> Option<(usize, Problem)> {
    let has_chance = content.rows(&DROPS).row(line.row).given(at::DROP_CHANCE).is_some();
    let has_weight = line.weight.is_some();
    let column = if has_weight { at::DROP_WEIGHT } else { at::DROP_CHANCE };
    match line.roll {
        [] if has_weight => Some((column, Problem::LoneRowWithWeight)),
        [] => line.item.is_none().then_some((at::DROP_ITEM, Problem::LoneRowWithoutItem)),
        _ if has_chance == has_weight => Some((column, Problem::NotChanceOrWeight)),
        _ => (has_weight != first.weight.is_some())
            .then_some((column, Problem::MixedRoll(first.row))),
    }
}
