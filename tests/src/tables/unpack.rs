//! A pack's battle tables, read back. Former ids are left out.

use std::array::from_fn;

use sortie_core::content::authoring::{
    CURVES, DROPS, DUNGEONS, STAGES, Stored, UPGRADES, row_count, stored,
};
use sortie_core::{Content, content};

use super::UpgradeKind::{Add, Percent, Times};
use super::*;

impl Tables {
    pub fn of(content: &Content<'_>) -> Self {
        let items: Vec<String> = content.items().map(|item| item.id.into()).collect();
        let foods = content.items().filter_map(|item| {
            let (item, food) = (item.id.into(), item.food?);
            let (effect, amount, duration_ms) = (food.effect, food.amount, food.duration_ms);
            Some(Food { item, effect, amount, duration_ms })
        });
        let pairs =
            content.elements().flat_map(|from| content.elements().map(move |to| (from, to)));
        let percent = |from, to| content.affinity_percent(from, to).unwrap().into();
        let levels = content.levels().map(|it| Level {
            xp_to_next: it.xp_to_next.max(1),
            atk: Some(it.atk.word()),
            health: Some(it.health.word()),
        });
        let events = content.events().map(|it| Event {
            id: it.id.into(),
            start_ms: it.start_ms,
            end_ms: it.end_ms,
            gold_percent: it.gold_percent.into(),
            xp_percent: it.xp_percent.into(),
            drops_percent: it.drops_percent.into(),
        });
        let monsters = monsters(content, &items);
        Self {
            rules: *content.rules(),
            foods: foods.collect(),
            dungeons: dungeons(content, &monsters),
            monsters,
            items,
            curves: (0..row_count(content, &CURVES)).map(|row| curve_row(content, row)).collect(),
            upgrades: upgrades(content),
            affinity: pairs.map(|(from, to)| (from.into(), to.into(), percent(from, to))).collect(),
            levels: levels.collect(),
            events: events.collect(),
            ..Self::default()
        }
    }
}

fn monsters(content: &Content<'_>, items: &[String]) -> Vec<Monster> {
    let mut monsters: Vec<_> =
        content.monsters().map(|it| monster(it.id, it.element, it.loot())).collect();
    for row in 0..row_count(content, &DROPS) {
        let [monster, item, chance, weight, roll, min, max] =
            from_fn(|column| stored(content, &DROPS, row, column));
        let odds = weight.number().map(Odds::Weight).unwrap_or_else(|| {
            let cell = chance.number().or(chance.implied).unwrap();
            Odds::Chance(cell & 0xFFFF_FFFF, cell >> 32)
        });
        monsters[monster.rows().next().unwrap()].drops.push(DropRow {
            item: item.rows().next().map(|row| items[row].clone()),
            roll: Some(roll.text().to_owned()).filter(|name| !name.is_empty()),
            odds,
            min: min.number().unwrap(),
            max: max.number().or(max.implied).unwrap(),
        });
    }
    monsters
}

fn dungeons(content: &Content<'_>, monsters: &[Monster]) -> Vec<Dungeon> {
    let mut dungeons = Vec::new();
    for (row, it) in content.dungeons().enumerate() {
        let [hp_growth, atk_growth, gold_growth, xp_growth, renown_growth] = from_fn(|at| {
            growth_of(content, stored(content, &DUNGEONS, row, 8 + at)).unwrap_or(growth("1"))
        });
        dungeons.push(Dungeon {
            side: it.side,
            after: it.after.map(Into::into),
            floors: it.floors.into(),
            pause_ms: it.pause_ms,
            hp_growth,
            atk_growth,
            gold_growth,
            xp_growth,
            renown_growth,
            ..dungeon(it.id, it.gate_level, &[])
        });
    }
    for row in 0..row_count(content, &STAGES) {
        let cell = |column| stored(content, &STAGES, row, column);
        let [dungeon, monster] = from_fn(|column| cell(column).rows().next().unwrap());
        let [hp, atk, gold, xp, floor, count, limit_ms, rest, renown] =
            from_fn(|at| cell(2 + at).number().unwrap());
        let (monster, rest) = (monsters[monster].id.clone(), rest == 1);
        let stage = Stage { monster, hp, atk, gold, xp, renown, floor, count, limit_ms, rest };
        dungeons[dungeon].stages.push(stage);
    }
    dungeons
}

fn growth_of<'c>(content: &Content<'c>, cell: Stored<'c>) -> Option<Growth> {
    cell.curve(content).map(|id| Growth::Curve(id.into())).or(cell.decimal().map(Growth::Factor))
}

fn curve_row(content: &Content<'_>, row: usize) -> CurveRow {
    let [id, from, start, step, factor, every] =
        from_fn(|column| stored(content, &CURVES, row, column));
    CurveRow {
        id: id.text().into(),
        from: from.number().unwrap(),
        start: start.decimal(),
        step: step.decimal().unwrap(),
        factor: factor.decimal().unwrap(),
        every: every.number().unwrap(),
    }
}

fn upgrades(content: &Content<'_>) -> Vec<Upgrade> {
    let upgrade = |(row, it): (usize, content::Upgrade<'_>)| {
        let [target, kind, value, value_growth, price, price_growth, currency] =
            from_fn(|at| stored(content, &UPGRADES, row, 2 + at));
        let choice = |cell: Stored<'_>| cell.number().unwrap() as usize;
        Upgrade {
            id: it.id.into(),
            formerly: Vec::new(),
            target: it.boosts.unwrap_or_else(|| TARGETS[choice(target)]).into(),
            kind: [Add, Percent, Times][choice(kind)],
            value: value.decimal().unwrap(),
            value_growth: growth_of(content, value_growth),
            price: price.number().unwrap(),
            price_growth: growth_of(content, price_growth).unwrap_or(growth("1")),
            currency: it.item.unwrap_or_else(|| CURRENCIES[choice(currency)]).into(),
            max_rank: it.max_rank.into(),
            after: it.after.map(Into::into),
            after_rank: it.after_rank.into(),
        }
    };
    content.upgrades().enumerate().map(upgrade).collect()
}
