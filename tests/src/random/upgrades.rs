//! What upgrades, auto-buy and prestige add to a random game.

use sortie_core::Amount;
use sortie_core::amount::{Decimal, Rounding};

use super::floors::{any_growth, shifted};
use super::{Dice, Game};
use crate::command::Order;
use crate::tables::UpgradeKind::{Add, Percent, Times};
use crate::tables::{Tables, Upgrade, decimal, upgrade};

pub(super) fn add_to(game: &mut Game, dice: &mut Dice<'_>, span_ms: u64) {
    let tables = &mut game.tables;
    tables.rules.own_purse = (!dice.one_in(5)).into();
    if dice.one_in(4) {
        tables.rules.offline_cap_ms = dice.within(1..=span_ms / 2);
    }
    let places = dice.pick(&[0, 0, 0, 15, 40]);
    for stage in tables.dungeons.iter_mut().flat_map(|it| &mut it.stages) {
        stage.renown = shifted(dice.up_to(7), places);
    }
    for row in 0..dice.within(1..=9) {
        let mut it = effect(&format!("upgrade{row}"), tables, dice, span_ms);
        (it.currency, it.price) = match dice.below(8) {
            0 => ("renown".into(), shifted(1 + dice.up_to(9), places)),
            1 => (dice.pick(&tables.items[..4]), 1 + dice.up_to(9)),
            _ => ("gold".into(), some_gold(tables, dice).word().max(1)),
        };
        // Equal prices, so that the earlier row has to win.
        if let Some(last) = tables.upgrades.last().filter(|_| dice.one_in(5)) {
            (it.price, it.price_growth) = (last.price, last.price_growth.clone());
        }
        if row > 0 && dice.one_in(4) {
            let before = dice.pick(&tables.upgrades);
            (it.after, it.after_rank) = (Some(before.id), dice.within(1..=before.max_rank.min(6)));
        }
        tables.upgrades.push(it);
    }
    dice.shuffle(&mut tables.upgrades);
    game.interleave(dice, orders);
}

fn effect(id: &str, tables: &Tables, dice: &mut Dice<'_>, span_ms: u64) -> Upgrade {
    let adds = tables.upgrades.iter().filter(|it| it.kind == Add).map(|it| it.id.as_str());
    let mut targets = vec!["atk", "atk", "atk", "health", "health", "gold", "speed"];
    targets.extend(["crit_chance", "crit_damage", "offline_cap_ms"].into_iter().chain(adds));
    let target = dice.pick(&targets);
    let kind = match target {
        "crit_chance" | "crit_damage" => Add,
        "atk" | "health" | "offline_cap_ms" => dice.pick(&[Add, Add, Percent, Times]),
        _ => dice.pick(&[Percent, Times]),
    };
    let (rules, first) = (tables.rules, tables.levels.first());
    let near = |word| Amount::from_word(word).unwrap().exponent() - 1;
    let places = match (kind, target) {
        (Add, "atk") => near(first.and_then(|it| it.atk).unwrap_or(rules.base_atk)),
        (Add, "health") => near(first.and_then(|it| it.health).unwrap_or(rules.base_health)),
        (Add, "offline_cap_ms") => near(span_ms) - 1,
        _ => 0,
    };
    let value = match kind {
        Times => decimal(dice.pick(&["1", "1.07", "1.25", "1.9", "2", "10"])),
        _ => Decimal::new(1 + dice.up_to(300), places - 1),
    };
    Upgrade {
        value,
        value_growth: (kind != Times && dice.one_in(3)).then(|| any_growth(dice)),
        price_growth: any_growth(dice),
        max_rank: dice.pick(&[1, 5, 12, 30, 30]),
        ..upgrade(id, target, kind, "1", 1, "1")
    }
}

/// What some stage pays, up to 40 times over.
fn some_gold(tables: &Tables, dice: &mut Dice<'_>) -> Amount {
    let stages = dice.pick(&tables.dungeons).stages;
    let gold = Amount::from_word(dice.pick(&stages).gold.max(1)).unwrap();
    gold.percent(100 * (1 + dice.up_to(39)) as u32, Rounding::Down)
}

fn orders(tables: &Tables, dice: &mut Dice<'_>, is_new: bool) -> Vec<Order> {
    let upgrade = dice.below(tables.upgrades.len());
    let buy = Order::Buy { upgrade, count: dice.pick(&[0, 0, 1, 1, 2, 10]) };
    match dice.below(24) {
        0..18 if is_new => vec![Order::SetAutoBuy { upgrade: None, on: true }],
        0..3 => vec![buy],
        3 => vec![Order::Collect { for_host: false }, buy],
        4 => vec![Order::SetAutoBuy { upgrade: Some(upgrade), on: dice.one_in(2) }],
        5 if dice.one_in(2) => vec![Order::SetAutoBuy { upgrade: None, on: !dice.one_in(3) }],
        6 => vec![Order::GrantGold(some_gold(tables, dice)), buy],
        7 => vec![Order::SpendGold(some_gold(tables, dice))],
        8 => vec![Order::Prestige, buy],
        _ => Vec::new(),
    }
}
