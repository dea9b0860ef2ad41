//! Experiments on the core: a warrior without gear sets out from an entrance at time 0.

use sortie_core::battle::{Forecast, Recruit, Refusal};
use sortie_core::content::Content;
use sortie_core::limits::MAX_DURATION_MS;

use super::course::Course;
use crate::kingdom::{self, Kingdom};

pub const HOUR_MS: f64 = 3_600_000.0;
const SLOT: usize = 0;
/// A fall later than this many re-dispatches moves the rate by under 1%.
const MOST_ROUNDS: u32 = 100;
pub const LONGEST_LAP_YEARS: u64 = 50_000;
/// Trials settle ten years at a time, so this bounds their work, and keeps them inside the clock.
pub const LONGEST_LAP_MS: u64 = LONGEST_LAP_YEARS * (MAX_DURATION_MS / 10);

#[derive(Clone, Copy)]
pub struct Trial<'c> {
    pub course: &'c Course<'c>,
    pub level: u32,
}

/// From the entrance at full health to the same again. Without a charm, each life repeats the last.
pub struct Life {
    gold: f64,
    drops: f64,
    xp: f64,
    span_ms: u64,
    /// `None` if he never falls; the life is then a sample of his laps.
    fall_ms: Option<u64>,
}

impl Life {
    pub fn gold_per_hour(&self) -> f64 {
        self.gold * (HOUR_MS / self.span_ms as f64)
    }

    pub fn drops_per_hour(&self) -> f64 {
        self.drops * (HOUR_MS / self.span_ms as f64)
    }

    pub fn xp_per_hour(&self) -> f64 {
        self.xp * (HOUR_MS / self.span_ms as f64)
    }

    /// The time of a fall, counting from 1.
    pub fn nth_fall_ms(&self, nth: u64) -> Option<u64> {
        nth.checked_sub(1)?.checked_mul(self.span_ms)?.checked_add(self.fall_ms?)
    }
}

impl<'c> Trial<'c> {
    /// `None` if the content has no such level.
    pub fn new(course: &'c Course<'c>, level: u32) -> Option<Self> {
        (u64::from(level) <= course.arena.rules().max_level).then_some(Self { course, level })
    }

    pub fn at_level(self, level: u32) -> Self {
        Self { level, ..self }
    }

    pub fn finishes(self) -> Result<bool, Refusal> {
        Ok(self.set_out(0)?.forecast()?.conquest_at_ms.is_some())
    }

    /// How many stages he clears before he first falls.
    pub fn reach(self) -> Result<u32, Refusal> {
        let mut outing = self.set_out(0)?;
        let forecast = outing.forecast()?;
        outing.play_to(forecast.conquest_at_ms.or(forecast.fall_at_ms).unwrap_or_default())?;
        Ok(outing.record()? - self.course.dungeon.first_stage)
    }

    /// How long each stage that he clears takes, the first time.
    pub fn first_clears_ms(self) -> Result<Vec<u64>, Refusal> {
        let (mut outing, mut times) = (self.set_out(0)?, Vec::new());
        while let Some(at_ms) = outing.forecast()?.first_clear_at_ms {
            times.push(at_ms - outing.now_ms);
            outing.play_to(at_ms)?;
            // Surplus damage can clear further stages in the same instant.
            times.resize((outing.record()? - self.course.dungeon.first_stage) as usize, 0);
        }
        Ok(times)
    }

    /// His life once he has won the first `won` stages, and can win no more.
    pub fn life(self, won: u32) -> Result<Life, Refusal> {
        let mut outing = self.set_out(won)?;
        let forecast = outing.forecast()?;
        let lap_ms = self.kills_ms(won, self.course.stages.len())?.unwrap_or(u64::MAX);
        // Laps are alike, so one lap and the part before the fall stand for a life of any length.
        let standing_ms = forecast.fall_at_ms.map_or(lap_ms, |at_ms| at_ms.saturating_sub(1));
        let laps = standing_ms / lap_ms;
        outing.play_to(standing_ms % lap_ms)?;
        let (mut gold, mut drops) = (outing.gold, self.course.drops(outing.kills));
        let mut xp = self.course.xp(outing.kills);
        if laps > 0 {
            outing.play_to(lap_ms)?;
            gold += outing.gold * laps as f64;
            xp += self.course.xp(outing.kills) * laps as f64;
            drops += self.course.drops(outing.kills) * laps as f64;
        }
        let fall_ms = forecast.fall_at_ms;
        Ok(Life {
            gold,
            drops,
            xp,
            span_ms: forecast.rise_at_ms.or(fall_ms).unwrap_or(lap_ms),
            fall_ms,
        })
    }

    /// His gold an hour on patrol if he is recalled and sent back after every `stages` kills.
    pub fn gold_per_hour_repeating(self, stages: u32) -> Result<f64, Refusal> {
        let won = self.course.dungeon.stage_count;
        let Some(round_ms) = self.kills_ms(won, stages as usize)? else { return Ok(0.0) };
        let mut outing = self.set_out(won)?;
        for _ in 0..MOST_ROUNDS {
            let (forecast, end_ms) = (outing.forecast()?, outing.now_ms + round_ms);
            if let Some(at_ms) = forecast.fall_at_ms.filter(|&at_ms| at_ms <= end_ms) {
                outing.play_to(at_ms)?;
                outing.play_to(forecast.rise_at_ms.unwrap_or(at_ms))?;
                break;
            }
            outing.play_to(end_ms)?;
            if end_ms > LONGEST_LAP_MS {
                break;
            }
            outing.kingdom.recall(self.course.arena, end_ms, SLOT)?;
            outing.kingdom.dispatch(self.course.arena, end_ms, SLOT, self.course.dungeon.id)?;
        }
        Ok(outing.gold * (HOUR_MS / outing.now_ms as f64))
    }

    /// When he has made so many kills, up to a lap. `None` if he falls first.
    fn kills_ms(self, won: u32, kills: usize) -> Result<Option<u64>, Refusal> {
        let mut outing = self.set_out(won)?;
        let fall_ms = outing.forecast()?.fall_at_ms.unwrap_or(u64::MAX);
        let mut next_ms = Some(self.course.least_times_ms(self.level).take(kills).sum());
        while let Some(at_ms) = next_ms.filter(|&at_ms| at_ms < fall_ms) {
            outing.play_to(at_ms)?;
            if outing.kills >= kills {
                return Ok(Some(at_ms));
            }
            next_ms = outing.forecast()?.kill_at_ms;
        }
        Ok(None)
    }

    fn set_out(self, won: u32) -> Result<Outing<'c>, Refusal> {
        let recruit =
            Recruit::at_level(self.level).with_record(self.course.dungeon.first_stage + won);
        let mut kingdom = kingdom::new(self.course.arena, 0)?;
        kingdom.recruit(self.course.arena, 0, SLOT, recruit)?;
        kingdom.dispatch(self.course.arena, 0, SLOT, self.course.dungeon.id)?;
        Ok(Outing { content: self.course.arena, kingdom, now_ms: 0, gold: 0.0, kills: 0 })
    }
}

/// A trial under way, and what it has earned.
struct Outing<'c> {
    content: &'c Content<'c>,
    kingdom: Kingdom,
    now_ms: u64,
    gold: f64,
    kills: usize,
}

impl Outing<'_> {
    fn forecast(&self) -> Result<Forecast, Refusal> {
        self.kingdom.forecast(self.content, SLOT)
    }

    fn record(&self) -> Result<u32, Refusal> {
        Ok(self.kingdom.snapshot(self.content, SLOT)?.record)
    }

    /// No trial plays past a fall in one call, so the fall cap never discards anything.
    fn play_to(&mut self, end_ms: u64) -> Result<(), Refusal> {
        while self.now_ms < end_ms {
            self.now_ms = end_ms.min(self.now_ms + self.content.rules().offline_cap_ms);
            let tally = self.kingdom.settle_warrior(self.content, self.now_ms, SLOT)?.total;
            self.gold += tally.gold.to_f64();
            self.kills += tally.kills as usize;
        }
        Ok(())
    }
}
