//! Content as plain tables that a test can write, edit and pack. An amount is its word.

mod csv;
mod pack;
mod unpack;

use std::collections::BTreeMap;

use sortie_core::Content;
use sortie_core::amount::Decimal;
use sortie_core::content::{Effect, Rules};

/// In a pack's order.
const TARGETS: [&str; 7] =
    ["atk", "speed", "crit_chance", "crit_damage", "health", "gold", "offline_cap_ms"];
const CURRENCIES: [&str; 2] = ["gold", "renown"];

#[derive(Clone, Debug, Default)]
pub struct Tables {
    pub rules: Rules,
    pub items: Vec<String>,
    /// The `formerly` column of the items that have one.
    pub former_items: BTreeMap<String, Vec<String>>,
    pub foods: Vec<Food>,
    pub monsters: Vec<Monster>,
    pub dungeons: Vec<Dungeon>,
    /// Attacker, defender and percent.
    pub affinity: Vec<(String, String, u64)>,
    /// From level 1.
    pub levels: Vec<Level>,
    pub events: Vec<Event>,
    pub curves: Vec<CurveRow>,
    pub upgrades: Vec<Upgrade>,
}

#[derive(Clone, Debug)]
pub struct Food {
    pub item: String,
    pub effect: Effect,
    pub amount: u64,
    pub duration_ms: u64,
}

#[derive(Clone, Debug, Default)]
pub struct Monster {
    pub id: String,
    pub formerly: Vec<String>,
    pub element: Option<String>,
    pub loot: Vec<String>,
    pub drops: Vec<DropRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DropRow {
    pub item: Option<String>,
    pub roll: Option<String>,
    pub odds: Odds,
    pub min: u64,
    pub max: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    /// Numerator and denominator.
    Chance(u64, u64),
    Weight(u64),
}

#[derive(Clone, Debug)]
pub struct Dungeon {
    pub id: String,
    pub formerly: Vec<String>,
    pub gate_level: u32,
    pub side: bool,
    pub after: Option<String>,
    pub floors: u64,
    pub pause_ms: u64,
    pub hp_growth: Growth,
    pub atk_growth: Growth,
    pub gold_growth: Growth,
    pub xp_growth: Growth,
    pub renown_growth: Growth,
    pub stages: Vec<Stage>,
}

impl Dungeon {
    fn growths(&self) -> [&Growth; 5] {
        [&self.hp_growth, &self.atk_growth, &self.gold_growth, &self.xp_growth, &self.renown_growth]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Growth {
    Factor(Decimal),
    Curve(String),
}

#[derive(Clone, Debug)]
pub struct CurveRow {
    pub id: String,
    pub from: u64,
    pub start: Option<Decimal>,
    pub step: Decimal,
    pub factor: Decimal,
    pub every: u64,
}

#[derive(Clone, Debug)]
pub struct Upgrade {
    pub id: String,
    pub formerly: Vec<String>,
    pub target: String,
    pub kind: UpgradeKind,
    pub value: Decimal,
    pub value_growth: Option<Growth>,
    pub price: u64,
    pub price_growth: Growth,
    pub currency: String,
    pub max_rank: u64,
    pub after: Option<String>,
    pub after_rank: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UpgradeKind {
    Add,
    Percent,
    Times,
}

#[derive(Clone, Debug)]
pub struct Stage {
    pub monster: String,
    pub hp: u64,
    pub atk: u64,
    pub gold: u64,
    pub xp: u64,
    pub renown: u64,
    pub floor: u64,
    pub count: u64,
    pub limit_ms: u64,
    pub rest: bool,
}

/// `atk` and `health` are each in every row or in none.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    pub xp_to_next: u64,
    pub atk: Option<u64>,
    pub health: Option<u64>,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub id: String,
    pub start_ms: u64,
    pub end_ms: u64,
    pub gold_percent: u64,
    pub xp_percent: u64,
    pub drops_percent: u64,
}

pub fn stage(monster: &str, hp: u64, atk: u64, gold: u64) -> Stage {
    Stage {
        monster: monster.into(),
        hp,
        atk,
        gold,
        xp: 0,
        renown: 0,
        floor: 1,
        count: 1,
        limit_ms: 0,
        rest: false,
    }
}

pub fn dungeon(id: &str, gate_level: u32, stages: &[Stage]) -> Dungeon {
    Dungeon {
        id: id.into(),
        formerly: Vec::new(),
        gate_level,
        side: false,
        after: None,
        floors: 1,
        pause_ms: 0,
        hp_growth: growth("1"),
        atk_growth: growth("1"),
        gold_growth: growth("1"),
        xp_growth: growth("1"),
        renown_growth: growth("1"),
        stages: stages.into(),
    }
}

/// Digits with any point and any exponent, such as `1.07` or `2e30`.
pub fn decimal(text: &str) -> Decimal {
    let (body, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = body.split_once('.').unwrap_or((body, ""));
    let places = exponent.parse::<i32>().unwrap() - fraction.len() as i32;
    Decimal::new(format!("{whole}{fraction}").parse().unwrap(), places)
}

/// A growth cell as it is typed.
pub fn growth(cell: &str) -> Growth {
    match cell.starts_with(|first: char| first.is_ascii_digit()) {
        true => Growth::Factor(decimal(cell)),
        false => Growth::Curve(cell.into()),
    }
}

/// One that costs gold, and is open from the start.
pub fn upgrade(
    id: &str,
    target: &str,
    kind: UpgradeKind,
    value: &str,
    price: u64,
    price_growth: &str,
) -> Upgrade {
    Upgrade {
        id: id.into(),
        formerly: Vec::new(),
        target: target.into(),
        kind,
        value: decimal(value),
        value_growth: None,
        price,
        price_growth: growth(price_growth),
        currency: "gold".into(),
        max_rank: 10_000,
        after: None,
        after_rank: 1,
    }
}

pub fn side_dungeon(id: &str, after: Option<&str>, stages: &[Stage]) -> Dungeon {
    Dungeon { side: true, after: after.map(Into::into), ..dungeon(id, 1, stages) }
}

pub fn monster(id: &str, element: Option<&str>, loot: &[&str]) -> Monster {
    let loot = loot.iter().map(|&item| item.into()).collect();
    Monster { id: id.into(), element: element.map(Into::into), loot, ..Monster::default() }
}

/// A row that stands alone, and drops one of `item`.
pub fn lone(item: &str, numerator: u64, denominator: u64) -> DropRow {
    let odds = Odds::Chance(numerator, denominator);
    DropRow { item: Some(item.into()), roll: None, odds, min: 1, max: 1 }
}

pub fn in_roll(roll: &str, item: Option<&str>, odds: Odds) -> DropRow {
    DropRow { item: item.map(Into::into), roll: Some(roll.into()), odds, min: 1, max: 1 }
}

/// An event that scales gold, XP and drops alike.
pub fn event(id: &str, start_ms: u64, end_ms: u64, percent: u64) -> Event {
    let [gold_percent, xp_percent, drops_percent] = [percent; 3];
    Event { id: id.into(), start_ms, end_ms, gold_percent, xp_percent, drops_percent }
}

impl Tables {
    /// Default rules; a level 1 warrior deals 13 hp in 4 s, and has 100 health.
    pub fn small() -> Self {
        let food = |item: &str, effect, amount, duration_ms| Food {
            item: item.into(),
            effect,
            amount,
            duration_ms,
        };
        Self {
            rules: Rules::default(),
            items: ["bone", "hide", "gem", "broth", "stew", "pickle"].map(Into::into).into(),
            foods: vec![
                food("broth", Effect::Heal, 50, 0),
                food("stew", Effect::WarriorAtk, 200, 1_800_000),
                food("pickle", Effect::LootBonus, 2, 1_800_000),
            ],
            monsters: vec![
                monster("rat", None, &["bone"]),
                monster("imp", Some("fire"), &["bone", "hide"]),
                monster("orc", None, &["gem", "hide", "bone"]),
            ],
            dungeons: vec![
                dungeon(
                    "cave",
                    1,
                    &[stage("rat", 26, 0, 2), stage("imp", 52, 0, 3), stage("rat", 13, 0, 5)],
                ),
                dungeon("keep", 3, &[stage("imp", 190, 50, 10), stage("orc", 380, 300, 40)]),
                dungeon("peak", 5, &[stage("orc", 1000, 100, 90), stage("orc", 2000, 200, 200)]),
            ],
            affinity: vec![("water".into(), "fire".into(), 150)],
            ..Self::default()
        }
    }

    pub fn builtin() -> Self {
        Self::of(&Content::builtin().unwrap())
    }

    /// Gives the `levels` table, and the `max_level` that goes with it.
    pub fn set_levels(&mut self, levels: impl IntoIterator<Item = Level>) {
        self.levels = levels.into_iter().collect();
        self.rules.max_level = self.levels.len() as u64;
    }

    pub fn elements(&self) -> Vec<&str> {
        let of_monsters = self.monsters.iter().filter_map(|monster| monster.element.as_deref());
        let of_affinity = self.affinity.iter().flat_map(|(from, to, _)| [from.as_str(), to]);
        let mut elements: Vec<_> = of_monsters.chain(of_affinity).collect();
        elements.sort_unstable();
        elements.dedup();
        elements
    }

    /// Content that lives as long as the test.
    pub fn content(&self) -> &'static Content<'static> {
        Box::leak(Box::new(Content::open(self.pack().leak()).unwrap()))
    }
}
