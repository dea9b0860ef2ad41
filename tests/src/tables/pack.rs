//! The tables as a pack, without the baker, so that a test can also pack what a baker would refuse.

use std::collections::HashMap;

use sortie_core::content::authoring::{self as schema, Cell, Kind, NOT_GIVEN, Table, TableCells};
use sortie_core::{Coded, amount};

use super::{CURRENCIES, DropRow, Growth, Odds, TARGETS, Tables, Upgrade, growth};
use Value::{Decimal, Number, Refers, Text};

/// A [`Cell`] that owns its text and references.
enum Value {
    Number(u64),
    Decimal(amount::Decimal),
    Text(String),
    Refers(Vec<u16>),
}

/// The first row with each id.
struct Rows<'a>(HashMap<&'a str, u16>);

impl<'a> Rows<'a> {
    fn of(ids: impl Iterator<Item = &'a str>) -> Self {
        let mut rows = HashMap::new();
        ids.zip(0..).for_each(|(id, row)| _ = rows.entry(id).or_insert(row));
        Self(rows)
    }

    /// An unknown id gives a row that does not exist.
    fn refer<'b>(&self, ids: impl IntoIterator<Item = &'b String>) -> Value {
        Refers(ids.into_iter().map(|id| *self.0.get(id.as_str()).unwrap_or(&60_000)).collect())
    }

    /// The rows are numbered after the words.
    fn choose(&self, words: &[&str], id: &str) -> Value {
        let row = || words.len() + usize::from(*self.0.get(id).unwrap_or(&60_000));
        Number(words.iter().position(|word| *word == id).unwrap_or_else(row) as u64)
    }
}

impl Tables {
    /// The pack of these tables, whether or not they are valid. A row's name is its id.
    pub fn pack(&self) -> Vec<u8> {
        let mut dungeons: Vec<_> = self.dungeons.iter().collect();
        dungeons.sort_by_key(|it| it.side);
        let mut events: Vec<_> = self.events.iter().collect();
        events.sort_by_key(|it| it.start_ms);
        let elements = self.elements();
        let item_rows = Rows::of(self.items.iter().map(String::as_str));
        let element_rows = Rows::of(elements.iter().copied());
        let monster_rows = Rows::of(self.monsters.iter().map(|it| it.id.as_str()));
        let dungeon_rows = Rows::of(dungeons.iter().map(|it| it.id.as_str()));
        let text = |text: &str| Text(text.into());

        let rules = self.rules.iter().map(|(_, value)| value).enumerate();
        let rules = rules.map(|(key, value)| [key as u64, value].map(Number));
        let items = self.items.iter().map(|id| {
            let formerly = self.former_items.get(id).map(|ids| ids.join(" "));
            [text(id), text(id), Text(formerly.unwrap_or_default())]
        });
        let foods = self.foods.iter().map(|it| {
            let Kind::Choice(effects) = schema::FOODS.columns[1].kind else { unreachable!() };
            let effect = effects.iter().position(|&name| name == it.effect.name()).unwrap() as u64;
            [item_rows.refer([&it.item]), Number(effect), Number(it.amount), Number(it.duration_ms)]
        });
        let monsters = self.monsters.iter().map(|it| {
            let (element, loot) = (element_rows.refer(&it.element), item_rows.refer(&it.loot));
            [text(&it.id), text(&it.id), element, loot, Text(it.formerly.join(" "))]
        });
        let stages = (0..).zip(&dungeons).flat_map(|(row, dungeon)| {
            let monster_rows = &monster_rows;
            let mut stages: Vec<_> = dungeon.stages.iter().collect();
            stages.sort_by_key(|it| it.floor);
            stages.into_iter().map(move |it| {
                let [hp, atk, gold, xp] = [it.hp, it.atk, it.gold, it.xp].map(Number);
                let [floor, count, limit, rest, renown] =
                    [it.floor, it.count, it.limit_ms, it.rest.into(), it.renown].map(Number);
                let (dungeon, monster) = (Refers(vec![row]), monster_rows.refer([&it.monster]));
                [dungeon, monster, hp, atk, gold, xp, floor, count, limit, rest, renown]
            })
        });
        let dungeons = dungeons.iter().map(|it| {
            let [gate, side] = [it.gate_level.into(), it.side.into()].map(Number);
            let (formerly, after) = (Text(it.formerly.join(" ")), dungeon_rows.refer(&it.after));
            let ([id, name], [floors, pause]) =
                ([&*it.id; 2].map(text), [it.floors, it.pause_ms].map(Number));
            let [hp, atk, gold, xp, renown] = it.growths().map(growth_unless_flat);
            [id, name, gate, formerly, side, after, floors, pause, hp, atk, gold, xp, renown]
        });
        let affinity = self.affinity.iter().map(|(from, to, percent)| {
            [element_rows.refer([from]), element_rows.refer([to]), Number(*percent)]
        });
        let drops = self.monsters.iter().flat_map(|monster| {
            monster
                .drops
                .iter()
                .map(|it| drop_row(monster_rows.refer([&monster.id]), it, &item_rows))
        });
        let levels = (1..).zip(&self.levels).map(|(level, it)| {
            let [atk, health] = [it.atk, it.health].map(|it| it.unwrap_or(NOT_GIVEN));
            [level, it.xp_to_next, atk, health].map(Number)
        });
        let events = events.iter().map(|it| {
            let [start, end, gold, xp, drops] =
                [it.start_ms, it.end_ms, it.gold_percent, it.xp_percent, it.drops_percent]
                    .map(Number);
            [text(&it.id), text(&it.id), start, end, gold, xp, drops]
        });
        let mut curves: Vec<_> = self.curves.iter().collect();
        curves.sort_by_key(|it| (&it.id, it.from));
        let curves = curves.into_iter().map(|it| {
            let start = it.start.map_or(Number(NOT_GIVEN), Decimal);
            [
                text(&it.id),
                Number(it.from),
                start,
                Decimal(it.step),
                Decimal(it.factor),
                Number(it.every),
            ]
        });
        let upgrade_rows = Rows::of(self.upgrades.iter().map(|it| it.id.as_str()));
        let upgrades = self.upgrades.iter().map(|it| upgrade_row(it, &upgrade_rows, &item_rows));
        write(&[
            filled(&schema::RULES, rules),
            filled(&schema::ITEMS, items),
            filled(&schema::FOODS, foods),
            filled(&schema::ELEMENTS, elements.iter().map(|id| [text(id)])),
            filled(&schema::MONSTERS, monsters),
            filled(&schema::DUNGEONS, dungeons),
            filled(&schema::STAGES, stages),
            filled(&schema::AFFINITY, affinity),
            filled(&schema::DROPS, drops),
            filled(&schema::LEVELS, levels),
            filled(&schema::EVENTS, events),
            filled(&schema::CURVES, curves),
            filled(&schema::UPGRADES, upgrades),
        ])
    }
}

fn growth_cell(growth: &Growth) -> Value {
    match growth {
        Growth::Factor(factor) => Decimal(*factor),
        Growth::Curve(id) => Text(id.clone()),
    }
}

fn growth_unless_flat(it: &Growth) -> Value {
    if *it == growth("1") { Number(NOT_GIVEN) } else { growth_cell(it) }
}

fn upgrade_row(it: &Upgrade, upgrades: &Rows<'_>, items: &Rows<'_>) -> [Value; 13] {
    [
        Text(it.id.clone()),
        Text(it.id.clone()),
        upgrades.choose(&TARGETS, &it.target),
        Number(it.kind as u64),
        Decimal(it.value),
        it.value_growth.as_ref().map_or(Number(NOT_GIVEN), growth_cell),
        Number(it.price),
        growth_unless_flat(&it.price_growth),
        items.choose(&CURRENCIES, &it.currency),
        Number(it.max_rank),
        upgrades.refer(&it.after),
        Number(it.after_rank),
        Text(it.formerly.join(" ")),
    ]
}

fn drop_row(monster: Value, row: &DropRow, items: &Rows<'_>) -> [Value; 7] {
    let (chance, weight) = match row.odds {
        Odds::Chance(part, whole) => (schema::chance_cell(part as u32, whole as u32), NOT_GIVEN),
        Odds::Weight(weight) => (NOT_GIVEN, weight),
    };
    let [chance, weight, min, max] = [chance, weight, row.min, row.max].map(Number);
    let roll = Text(row.roll.clone().unwrap_or_default());
    [monster, items.refer(&row.item), chance, weight, roll, min, max]
}

fn filled<const COLUMNS: usize>(
    table: &'static Table,
    rows: impl Iterator<Item = [Value; COLUMNS]>,
) -> (&'static Table, Vec<Value>) {
    assert_eq!(COLUMNS, table.columns.len(), "{}", table.name);
    (table, rows.flatten().collect())
}

fn write(tables: &[(&'static Table, Vec<Value>)]) -> Vec<u8> {
    fn cell(value: &Value) -> Cell<'_> {
        match value {
            Number(number) => Cell::Number(*number),
            Decimal(decimal) => Cell::Decimal(*decimal),
            Text(text) => Cell::Text(text),
            Refers(rows) => Cell::Rows(rows),
        }
    }
    let cells: Vec<Vec<_>> =
        tables.iter().map(|(_, values)| values.iter().map(cell).collect()).collect();
    let tables: Vec<_> =
        tables.iter().zip(&cells).map(|(&(table, _), cells)| TableCells { table, cells }).collect();
    let mut pack = vec![0; schema::pack_size(&tables)];
    schema::write_pack(&tables, &mut pack);
    pack
}
