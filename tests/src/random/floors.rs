//! What floors, time limits and large amounts add to a random game.

use sortie_core::Amount;
use sortie_core::amount::{Decimal, Rounding};

use super::{Dice, Game};
use crate::command::{Command, Order};
use crate::tables::{CurveRow, Dungeon, Growth, Level, Tables, decimal, growth};

pub(super) fn add_to(game: &mut Game, dice: &mut Dice<'_>, span_ms: u64) {
    let tables = &mut game.tables;
    tables.curves = curves(dice);
    for dungeon in &mut tables.dungeons {
        add_floors(dungeon, dice, tables.rules.hit_ms, span_ms);
    }
    if dice.one_in(2) {
        let gold_places = enlarge(tables, dice);
        for (_, command) in &mut game.steps {
            if let Command::Grant { gold, .. } | Command::Spend { gold, .. } = command {
                *gold = shifted(*gold, gold_places);
            }
        }
    }
    game.interleave(dice, |_, dice, is_new| match dice.below(12) {
        0..10 if is_new => vec![Order::SetAdvance(true)],
        0 => vec![Order::Challenge],
        1 => vec![Order::SetFloor(1 + dice.up_to(7) as u32)],
        _ => Vec::new(),
    });
}

/// `bands` has a carried start and may step down, `line` is straight, and `late` begins at nothing.
fn curves(dice: &mut Dice<'_>) -> Vec<CurveRow> {
    let row = |id: &str, from, start: Option<&str>, step, factor, every| CurveRow {
        id: id.into(),
        from,
        start: start.map(decimal),
        step: decimal(step),
        factor: decimal(factor),
        every,
    };
    let mut rows = vec![
        row("bands", 1, Some("1"), "0", dice.pick(&["1.4", "1.55", "3"]), 1),
        row("bands", dice.within(2..=5), None, "0.1", "1.03", 1),
        row("bands", dice.within(6..=12), Some("8"), "2.5", "2", dice.within(1..=4)),
        row("line", 1, Some("0.5"), "0.75", "1", 1),
        row("late", 1, Some("0"), "0", "1", 1),
        row("late", 3, Some("0.7"), "0", "1.2", 1),
    ];
    dice.shuffle(&mut rows);
    rows
}

pub(super) fn any_growth(dice: &mut Dice<'_>) -> Growth {
    let cells = ["1", "1.07", "1.07", "1.15", "1.31", "1.55", "2", "7.7", "1000"];
    growth(if dice.one_in(3) { dice.pick(&["bands", "line", "late"]) } else { dice.pick(&cells) })
}

fn add_floors(dungeon: &mut Dungeon, dice: &mut Dice<'_>, hit_ms: u64, span_ms: u64) {
    dungeon.floors = dice.pick(&[1, 1, 2, 3, 3, 7, 40]);
    if dungeon.floors > 1 || dice.one_in(2) {
        dungeon.pause_ms = 100 + dice.up_to(span_ms.min(100_000) / 50);
    }
    let Dungeon { hp_growth, atk_growth, gold_growth, xp_growth, renown_growth, .. } = dungeon;
    for growth in [hp_growth, atk_growth, gold_growth, xp_growth, renown_growth] {
        *growth = any_growth(dice);
    }
    let period = dice.within(1..=3).min(dungeon.floors).min(dungeon.stages.len() as u64);
    for (row, stage) in (0..).zip(&mut dungeon.stages) {
        stage.floor = 1 + row % period;
        stage.count = dice.pick(&[1, 1, 1, 2, 4]);
        stage.limit_ms = if dice.one_in(3) { 1 + dice.up_to(12 * hit_ms) } else { 0 };
        stage.rest = dice.one_in(5);
    }
}

/// A word's amount times 10^`places`.
pub(super) fn shifted(word: u64, places: i32) -> u64 {
    Amount::from_word(word).unwrap().scale(Decimal::new(1, places), Rounding::Down).word()
}

/// Shifts hp with ATK, wounds with health, and gold by the places that it returns.
fn enlarge(tables: &mut Tables, dice: &mut Dice<'_>) -> i32 {
    let [offence, defence, gold] = [(); 3].map(|()| dice.pick(&[0, 13, 14, 17, 30, 45, 320]));
    if tables.levels.is_empty() {
        tables.set_levels([Level { xp_to_next: 9, atk: None, health: None }; 8]);
    }
    let rules = tables.rules;
    for (level, it) in (1..).zip(&mut tables.levels) {
        it.atk =
            Some(shifted(it.atk.unwrap_or(rules.base_atk + rules.atk_per_level * level), offence));
        it.health = Some(shifted(it.health.unwrap_or(rules.base_health * level), defence));
    }
    for it in tables.dungeons.iter_mut().flat_map(|it| &mut it.stages) {
        (it.hp, it.atk) = (shifted(it.hp, offence), shifted(it.atk, defence));
        it.gold = shifted(it.gold, gold);
    }
    gold
}
