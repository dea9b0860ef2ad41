//! What the commands ask of a game with floors or upgrades.

use sortie_core::amount::Decimal;
use sortie_core::battle::{Place, Refusal};
use sortie_core::content::authoring::{DUNGEONS, STAGES, Table, stored};
use sortie_core::content::{Currency, Dungeon, Stage, Upgrade, UpgradeTarget};
use sortie_core::{Amount, Content};

use crate::kingdom::Kingdom;
use crate::powers;

/// Whether its story is one of floors, ranks and prestiges.
pub fn is_climb(content: &Content<'_>) -> bool {
    content.upgrades().len() > 0 || content.dungeons().any(|it| !is_plain(content, it))
}

/// Whether it is one floor with a stage a row, paced by farm times, and with exact numbers.
pub fn is_plain(content: &Content<'_>, dungeon: Dungeon<'_>) -> bool {
    let is_plain = |it: Stage<'_>| {
        (it.count, it.floor, it.limit_ms, it.rest, it.renown) == (1, 1, 0, false, Amount::ZERO)
            && it.hp.max(it.atk).max(it.gold) <= Amount::MAX_EXACT
    };
    (dungeon.floors, dungeon.pause_ms) == (1, 0) && rows(content, dungeon).all(is_plain)
}

/// Its rows of stages, each at the first floor that has it.
pub fn rows<'c>(content: &Content<'c>, dungeon: Dungeon<'_>) -> impl Iterator<Item = Stage<'c>> {
    let numbers = dungeon.first_stage..dungeon.first_stage + dungeon.stage_count;
    numbers.filter_map(|number| content.stage(number))
}

pub fn stage_at<'c>(content: &Content<'c>, place: Place<'_>) -> Option<Stage<'c>> {
    content.floor_stages(place.dungeon, place.floor)?.filter(|it| it.offset <= place.offset).last()
}

/// How many floors its pattern has.
pub fn pattern_length(content: &Content<'_>, dungeon: Dungeon<'_>) -> u32 {
    content.stage(dungeon.first_stage + dungeon.stage_count - 1).map_or(1, |last| last.floor)
}

/// The floor with a warrior's next first clear, counted through all the main dungeons.
pub fn height(content: &Content<'_>, kingdom: &Kingdom, slot: usize) -> Result<u32, Refusal> {
    let record = kingdom.snapshot(content, slot)?.record;
    let begun = content.dungeons().take_while(|it| !it.side && it.first_record <= record);
    begun.map(|it| Ok(kingdom.progress(content, slot, it.id)?.top_floor)).sum()
}

/// Whether the gates of the main line never rise, so that a level says nothing of how far he is.
pub fn has_no_gates(content: &Content<'_>) -> bool {
    let mut gates = content.dungeons().filter(|it| !it.side).map(|it| it.gate_level.max(1));
    let first = gates.next();
    gates.all(|gate| Some(gate) <= first)
}

/// By the cells, since a curve of renown often starts from 0.
pub fn gives_renown(content: &Content<'_>) -> bool {
    let renown = |row| stored(content, &STAGES, row, column(&STAGES, "renown")).number();
    (0..content.main_stages().len()).any(|row| renown(row) > Some(0))
}

pub fn raises_atk(content: &Content<'_>, upgrade: &Upgrade<'_>) -> bool {
    use UpgradeTarget::{Atk, CritChance, CritDamage, Speed};
    let boosted = upgrade.boosts.and_then(|id| content.upgrade(id));
    matches!(boosted.unwrap_or(*upgrade).target, Atk | Speed | CritChance | CritDamage)
}

/// The ids of the upgrades that are paid with it.
pub fn sold_for<'c>(content: &Content<'c>, currency: Currency) -> Vec<&'c str> {
    content.upgrades().filter(|it| it.currency == currency).map(|it| it.id).collect()
}

/// The position of a column of the core's schema.
pub fn column(table: &Table, name: &str) -> usize {
    table.columns.iter().position(|it| it.name == name).expect("the schema has the column")
}

/// A dungeon's growth cell.
#[derive(Clone, Copy)]
pub enum Growth<'c> {
    Factor(Decimal),
    Curve(&'c str),
}

impl<'c> Growth<'c> {
    pub fn of(content: &Content<'c>, dungeon: &str, name: &str) -> Self {
        let row = content.dungeons().position(|it| it.id == dungeon).unwrap_or_default();
        let cell = stored(content, &DUNGEONS, row, column(&DUNGEONS, name));
        let factor = || Self::Factor(cell.decimal().unwrap_or(Decimal::new(1, 0)));
        cell.curve(content).map_or_else(factor, Self::Curve)
    }

    pub fn at(self, content: &Content<'_>, floor: u32) -> Decimal {
        match self {
            Self::Factor(factor) => factor.pow(floor - 1),
            Self::Curve(id) => content.curve(id).and_then(|it| it.at(floor)).unwrap_or_default(),
        }
    }

    /// By how many powers of ten it grows between two floors. From 0 or to it, by none.
    pub fn rise(self, content: &Content<'_>, from: u32, to: u32) -> f64 {
        let [from, to] = [from, to].map(|floor| powers::of_decimal(self.at(content, floor)));
        Some(to - from).filter(|rise| rise.is_finite()).unwrap_or(0.0)
    }
}
