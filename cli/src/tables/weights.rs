//! Weights with fractions. A pack holds whole ones, so each roll is scaled to keep its odds.

use std::collections::HashMap;

use sortie_core::content::authoring::NOT_GIVEN;
use sortie_core::limits::MAX_DROP_WEIGHT;

use super::draft::{Draft, Parsed};

/// Weights are read to this many.
pub(super) const DECIMALS: i64 = 9;
const ONE: u64 = 10u64.pow(DECIMALS as u32);
const MOST: u64 = MAX_DROP_WEIGHT as u64;
/// A weight that has to be rounded keeps at least four digits.
const LEAST_ROUNDED: u64 = 1000;

pub(super) fn make_whole(drops: &mut Draft) {
    let (Some(weight), Some(roll)) = (drops.column("weight"), drops.column("roll")) else { return };
    let mut rolls = HashMap::<_, Vec<_>>::new();
    for (row, cells) in drops.cells.iter().enumerate() {
        // One that is out of range stays so, for the audit.
        if let Parsed::Number(number) = cells[weight]
            && number != NOT_GIVEN
            && number <= MOST * ONE
        {
            rolls
                .entry((drops.text(row, 0), drops.text(row, roll)))
                .or_default()
                .push((row, number));
        }
    }
    for rows in rolls.into_values().collect::<Vec<_>>() {
        let weights = || rows.iter().map(|(_, weight)| *weight);
        let unit = match weights().all(|weight| weight.is_multiple_of(ONE)) {
            true => ONE,
            false => weights().fold(0, greatest_common_divisor),
        };
        let unit = unit.max(weights().max().unwrap_or_default().div_ceil(MOST));
        for (row, number) in rows {
            drops.cells[row][weight] = match number.is_multiple_of(unit)
                || number / unit >= LEAST_ROUNDED
            {
                true => Parsed::Number((number + unit / 2) / unit),
                false => Parsed::NotANumber("is too small beside its roll's largest weight".into()),
            };
        }
    }
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
