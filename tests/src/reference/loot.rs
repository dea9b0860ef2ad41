//! What a kill drops. Each draw is made alone.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hasher;

use siphasher::sip::SipHasher24;
use sortie_core::battle::Tally;

use super::{CEILING, Model, Warrior, draw};
use crate::tables::{DropRow, Monster, Odds, Tables, in_roll};

/// A roll of chances is drawn as weights out of this.
const WHOLE_ROLL: u128 = 1_000_000_000_000_000_000;

/// One monster's drop table.
#[derive(Clone)]
pub(super) struct Loot {
    first_id: String,
    /// Each with its number among the rows that equal it.
    lone_rows: Vec<(Row, u64)>,
    rolls: Vec<Roll>,
}

/// Rows are ordered by these values, and never by where a sheet has them.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    /// Empty for nothing.
    first_id: String,
    /// In lowest terms; 1 in a roll of weights.
    chance: (u64, u64),
    weight: Option<u64>,
    min: u64,
    max: u64,
    item: Option<usize>,
}

#[derive(Clone)]
struct Roll {
    name: String,
    rows: Vec<Row>,
    /// One for each row, and then what is left of 100%.
    weights: Vec<u64>,
}

impl Loot {
    pub(super) fn of_each_monster(tables: &Tables) -> Vec<Self> {
        let items: HashMap<_, _> = tables.items.iter().zip(0..).collect();
        let row = |it: &DropRow| {
            let first_id =
                |id| tables.former_items.get(id).and_then(|ids| ids.first()).unwrap_or(id);
            let (chance, weight) = match it.odds {
                Odds::Chance(part, whole) => (lowest_terms(part, whole), None),
                Odds::Weight(weight) => ((1, 1), Some(weight)),
            };
            let (first_id, item) =
                it.item.as_ref().map(|id| (first_id(id).clone(), items[id])).unzip();
            Row {
                first_id: first_id.unwrap_or_default(),
                chance,
                weight,
                min: it.min,
                max: it.max,
                item,
            }
        };
        let loot = |monster: &Monster| {
            let mut by_roll = BTreeMap::<_, Vec<_>>::new();
            let pool = monster.loot.iter().map(|id| in_roll("loot", Some(id), Odds::Weight(1)));
            for it in pool.chain(monster.drops.iter().cloned()) {
                by_roll.entry(it.roll.clone()).or_default().push(row(&it));
            }
            let lone = by_roll.remove(&None).unwrap_or_default();
            let equals_before =
                |at: usize| lone[..at].iter().filter(|it| **it == lone[at]).count() as u64;
            Self {
                first_id: monster.formerly.first().unwrap_or(&monster.id).clone(),
                lone_rows: (0..lone.len())
                    .map(|at| (lone[at].clone(), equals_before(at)))
                    .collect(),
                rolls: by_roll
                    .into_iter()
                    .map(|(name, rows)| Roll::new(name.unwrap(), rows))
                    .collect(),
            }
        };
        tables.monsters.iter().map(loot).collect()
    }

    pub(super) fn key(&self, seed: u64, serial: u64) -> u64 {
        let mut hasher = SipHasher24::new_with_keys(seed, serial);
        hasher.write(&(self.first_id.len() as u64).to_le_bytes());
        hasher.write(self.first_id.as_bytes());
        hasher.finish()
    }

    /// Makes each roll once, and tells `found` each row that drops and its quantity.
    fn draw(&self, monster_key: u64, number: u64, found: &mut impl FnMut(&Row, u64)) {
        for (row, equals_before) in &self.lone_rows {
            let Row { chance: (part, whole), min, max, .. } = *row;
            let numbers = [part, whole, min, max, *equals_before];
            let key = draw::named_key(monster_key, &row.first_id, &numbers);
            if let Some(hit) = draw::lone_hit(key, part as u32, whole as u32, number) {
                found(row, draw::quantity_of(key, min as u32, max as u32, hit));
            }
        }
        for roll in &self.rolls {
            let key = draw::named_key(monster_key, &roll.name, &[]);
            let (place, hit) = draw::roll_hit(key, &roll.weights, number);
            if let Some(row) = roll.rows.get(place) {
                let key = draw::row_key(key, place);
                found(row, draw::quantity_of(key, row.min as u32, row.max as u32, hit));
            }
        }
    }
}

impl Roll {
    fn new(name: String, mut rows: Vec<Row>) -> Self {
        rows.sort();
        let share =
            |(part, whole): (u64, u64)| (WHOLE_ROLL * u128::from(part) / u128::from(whole)) as u64;
        let mut weights: Vec<_> =
            rows.iter().map(|it| it.weight.unwrap_or(share(it.chance))).collect();
        weights.push(match rows[0].weight {
            Some(_) => 0,
            None => WHOLE_ROLL as u64 - weights.iter().sum::<u64>(),
        });
        Self { name, rows, weights }
    }
}

impl Model {
    pub(super) fn draw_from_table(
        &self,
        warrior: &mut Warrior,
        monster: usize,
        ten_thousandths: u128,
        tally: &mut Tally,
    ) {
        let (loot, key) = (&self.loot[monster], warrior.drop_keys[monster]);
        if loot.lone_rows.is_empty() && loot.rolls.is_empty() {
            return;
        }
        let made = warrior.draws[monster].whole;
        warrior.draws[monster].add(ten_thousandths);
        for number in made..warrior.draws[monster].whole {
            let found = &mut |row: &Row, count| {
                row.item.into_iter().for_each(|item| warrior.pocket(item, count, tally));
            };
            loot.draw(key, number, found);
        }
    }
}

impl Warrior {
    fn pocket(&mut self, item: usize, count: u64, tally: &mut Tally) {
        let fits = count.min(CEILING - self.sack[item]);
        self.sack[item] += fits;
        tally.drops = CEILING.min(tally.drops + fits);
    }
}

fn lowest_terms(part: u64, whole: u64) -> (u64, u64) {
    let (mut divisor, mut rest) = (whole, part);
    while rest > 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    (part / divisor, whole / divisor)
}
