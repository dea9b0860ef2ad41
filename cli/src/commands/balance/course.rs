//! One dungeon, laid out for trials.

use sortie_core::Amount;
use sortie_core::content::{Content, Dungeon, Stage};

use crate::climb;
use crate::odds::Kill;

pub struct Course<'c> {
    pub arena: &'c Content<'c>,
    /// As the designer's content has it, and so are the stages.
    pub dungeon: Dungeon<'c>,
    pub stages: Vec<Stage<'c>>,
    /// The items that a kill at each stage brings on average.
    drops: Vec<f64>,
}

impl<'c> Course<'c> {
    pub fn new(content: &Content<'c>, arena: &'c Content<'c>, dungeon: Dungeon<'c>) -> Self {
        let stages: Vec<_> = climb::rows(content, dungeon).collect();
        let drops = stages.iter().map(|stage| Kill::of(content, stage.monster).mean()).collect();
        Self { arena, dungeon, stages, drops }
    }

    /// What so many kills from the entrance bring on average, up to a lap.
    pub fn drops(&self, kills: usize) -> f64 {
        self.drops.iter().take(kills).fold(0.0, |sum, drops| sum + drops)
    }

    /// Likewise.
    pub fn xp(&self, kills: usize) -> f64 {
        self.stages.iter().take(kills).fold(0.0, |sum, stage| sum + stage.xp as f64)
    }

    /// For each stage, a time that a bare warrior cannot beat on old ground. Trials skip that far
    /// ahead, and leave it to the core to say when he kills.
    pub fn least_times_ms(&self, level: u32) -> impl Iterator<Item = u64> {
        let (hit_ms, atk) = (self.arena.rules().hit_ms, self.arena.bare_atk(level));
        // A plain dungeon's hp is exact. Past that, the word of an ATK is less than the ATK.
        let least_ms = move |hp: Amount| match atk > Amount::MAX_EXACT {
            true => 0,
            false => (u128::from(hp.word()) * u128::from(hit_ms) / u128::from(atk.word()))
                .try_into()
                .unwrap_or(u64::MAX),
        };
        self.stages.iter().map(move |stage| stage.farm_ms.max(least_ms(stage.hp)))
    }

    /// The opening stages with the most gold for their least time: that gold a millisecond, and how
    /// many they are, up to `most`. No life on old ground pays better.
    pub fn richest_opening(&self, level: u32, most: u32) -> (f64, u32) {
        let (mut gold, mut span_ms, mut richest) = (0.0, 0.0, (0.0, 0));
        for ((count, stage), ms) in (1..=most).zip(&self.stages).zip(self.least_times_ms(level)) {
            gold += stage.gold.to_f64();
            span_ms += ms as f64;
            if gold / span_ms > richest.0 {
                richest = (gold / span_ms, count);
            }
        }
        richest
    }
}
