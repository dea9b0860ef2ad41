//! How soon players have each item: the odds of every kill that the plain player makes, added up.
//! His own luck plays no part.

use std::collections::HashMap;
use std::f64::consts::{LN_2, LN_10};
use std::ops::Range;

use sortie_core::Content;
use sortie_core::battle::Refusal;
use sortie_core::content::{Dungeon, Item, Stage};

use crate::climb;
use crate::kingdom::Kingdom;
use crate::odds::{Kill, Odds};
use crate::player::LEAD;

const HOUR_MS: f64 = 3_600_000.0;
/// The hazards at which half, and nine in ten, of players have one.
const SHARES: [f64; 2] = [LN_2, LN_10];

pub struct Find<'c> {
    pub item: Item<'c>,
    /// Where it drops best, and how many one warrior finds there in an hour.
    pub source: Option<(Dungeon<'c>, f64)>,
    /// He kills something that drops it. If not, the figures are for farming its source.
    pub is_on_his_way: bool,
    /// Until half, and nine in ten, of players have one.
    pub owned_ms: [Option<f64>; 2],
}

/// All his time in one dungeon.
struct Stay<'c> {
    dungeon: Dungeon<'c>,
    span_ms: u64,
    /// Each monster's kills, as events scale them.
    draws: HashMap<&'c str, f64>,
}

pub struct Finds<'c> {
    content: Content<'c>,
    /// Each is taken to kill what the lead does.
    warriors: f64,
    odds: HashMap<&'c str, Kill<'c>>,
    counted: HashMap<&'c str, u64>,
    /// By first stage.
    stays: HashMap<u32, Stay<'c>>,
    /// By item: the hazard so far, and when it passed each share.
    hazards: HashMap<&'c str, (f64, [Option<f64>; 2])>,
}

impl<'c> Finds<'c> {
    pub fn new(content: Content<'c>, warriors: usize) -> Self {
        let odds = content.monsters().map(|it| (it.id, Kill::of(&content, it.id))).collect();
        let (counted, stays, hazards) = Default::default();
        Self { content, warriors: warriors as f64, odds, counted, stays, hazards }
    }

    /// Takes the kills that `kingdom` has gained since the last call as spread evenly over a span.
    pub fn count(
        &mut self,
        kingdom: &Kingdom,
        dungeon: Dungeon<'c>,
        span_ms: Range<u64>,
        drops_percent: f64,
    ) -> Result<(), Refusal> {
        let stay = Stay { dungeon, span_ms: 0, draws: HashMap::new() };
        let stay = self.stays.entry(dungeon.first_stage).or_insert(stay);
        let length_ms = span_ms.end - span_ms.start;
        stay.span_ms += length_ms;
        let mut gained = HashMap::<_, f64>::new();
        for kills in kingdom.kills(&self.content, LEAD)? {
            let new = kills.kills - self.counted.insert(kills.monster, kills.kills).unwrap_or(0);
            if new > 0 {
                let kill = &self.odds[kills.monster];
                let draws = new as f64 * drops_percent / 100.0;
                *stay.draws.entry(kills.monster).or_default() += draws;
                for (item, odds) in &kill.items {
                    *gained.entry(*item).or_default() += odds.hazard * draws * self.warriors;
                }
            }
        }
        for (item, gained) in gained {
            let (hazard, owned_ms) = self.hazards.entry(item).or_default();
            for (at_ms, share) in owned_ms.iter_mut().zip(SHARES) {
                let part = (share - *hazard) / gained;
                if at_ms.is_none() && part <= 1.0 {
                    *at_ms = Some(span_ms.start as f64 + part * length_ms as f64);
                }
            }
            *hazard += gained;
        }
        Ok(())
    }

    /// In the order of the content's table.
    pub fn by_item(&self) -> Vec<Find<'c>> {
        // For each item, the dungeon that gives the most of it, and the one that is quickest.
        let (mut met, mut farmed) = (HashMap::new(), HashMap::new());
        for dungeon in self.content.dungeons() {
            if let Some(stay) = self.stays.get(&dungeon.first_stage) {
                let mut draws: Vec<_> = stay.draws.iter().map(|(id, it)| (*id, *it)).collect();
                draws.sort_by_key(|&(monster, _)| monster);
                for (item, odds) in self.sum(draws) {
                    let source = (stay.dungeon, odds.mean * HOUR_MS / stay.span_ms.max(1) as f64);
                    keep_best(&mut met, item, odds.mean, source);
                }
            }
            let rows = climb::rows(&self.content, dungeon);
            let rows: Vec<_> = rows.filter(|it| it.floor <= dungeon.floors).collect();
            for floor in rows.chunk_by(|a, b| a.floor == b.floor) {
                let least_ms = |it: &Stage<'_>| it.farm_ms.max(dungeon.pause_ms).max(1) as f64;
                let lap_ms: f64 = floor.iter().map(|it| least_ms(it) * f64::from(it.count)).sum();
                let kills = floor.iter().map(|it| (it.monster, f64::from(it.count) / lap_ms));
                for (item, odds) in self.sum(kills) {
                    keep_best(&mut farmed, item, odds.hazard, (dungeon, odds.mean * HOUR_MS));
                }
            }
        }
        let find = |item: Item<'c>| match (met.get(item.id), farmed.get(item.id)) {
            (Some(&(_, source)), _) => {
                let owned_ms = self.hazards[item.id].1;
                Find { item, source: Some(source), is_on_his_way: true, owned_ms }
            }
            (None, farmed) => Find {
                item,
                source: farmed.map(|&(_, source)| source),
                is_on_his_way: false,
                owned_ms: SHARES.map(|share| Some(share / (farmed?.0 * self.warriors))),
            },
        };
        self.content.items().map(find).collect()
    }

    fn sum(&self, draws: impl IntoIterator<Item = (&'c str, f64)>) -> HashMap<&'c str, Odds> {
        let mut sums = HashMap::<_, Odds>::new();
        for (monster, draws) in draws {
            for (item, odds) in &self.odds[monster].items {
                let sum = sums.entry(*item).or_default();
                sum.mean += odds.mean * draws;
                sum.hazard += odds.hazard * draws;
            }
        }
        sums
    }
}

fn keep_best<'c, T>(best: &mut HashMap<&'c str, (f64, T)>, item: &'c str, score: f64, value: T) {
    if best.get(item).is_none_or(|(known, _)| score > *known) {
        best.insert(item, (score, value));
    }
}
