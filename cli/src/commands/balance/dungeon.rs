//! The measurements of one dungeon. Its text has been made printable, and is not yet escaped.

use sortie_core::Amount;
use sortie_core::battle::Refusal;
use sortie_core::content::{Content, Rules};

use super::course::Course;
use super::trial::{Life, Trial};
use super::warning::Warning;
use crate::wording::printable;

/// The most steps in a curve of reach by level, however far apart its ends are.
const REACH_STEPS: u64 = 12;

pub struct DungeonSurvey {
    pub id: String,
    pub name: String,
    pub side: bool,
    pub gate_level: u32,
    pub stages: Vec<StageSurvey>,
    /// From the gate level to the finish level, or to `max_level`. Empty if no level is let in.
    pub reach: Vec<Reach>,
    pub finish_level: Option<u32>,
    /// What the gate level needs for the next; `None` without a table of levels, and at the top.
    pub gate_xp_to_next: Option<u64>,
    pub at_gate: Option<Income>,
    pub on_patrol: Option<Income>,
    pub warnings: Vec<Warning>,
}

pub struct StageSurvey {
    pub monster: String,
    pub hp: Amount,
    pub atk: Amount,
    pub gold: Amount,
    pub farm_ms: u64,
    /// What the stage takes in the conquest, at the finish level.
    pub first_clear_ms: Option<u64>,
}

/// How many stages a level clears in one run.
pub struct Reach {
    pub level: u32,
    pub stages: u32,
}

/// What staying in a dungeon brings.
#[derive(Clone, Copy)]
pub struct Income {
    pub gold_per_hour: f64,
    pub drops_per_hour: f64,
    pub xp_per_hour: f64,
    pub absence_ms: u64,
}

impl DungeonSurvey {
    /// Without its warnings.
    pub fn measure(content: &Content<'_>, course: &Course<'_>) -> Result<Self, Refusal> {
        let (rules, dungeon) = (content.rules(), course.dungeon);
        let stages = course.stages.iter().map(|stage| StageSurvey {
            monster: printable(content.monster(stage.monster).map_or(stage.monster, |it| it.name)),
            hp: stage.hp,
            atk: stage.atk,
            gold: stage.gold,
            farm_ms: stage.farm_ms,
            first_clear_ms: None,
        });
        let mut survey = Self {
            id: printable(dungeon.id),
            name: printable(dungeon.name),
            side: dungeon.side,
            gate_level: dungeon.gate_level,
            stages: stages.collect(),
            reach: Vec::new(),
            finish_level: None,
            gate_xp_to_next: (content.level(dungeon.gate_level.max(1)))
                .filter(|it| u64::from(it.level) < rules.max_level)
                .map(|it| it.xp_to_next),
            at_gate: None,
            on_patrol: None,
            warnings: Vec::new(),
        };
        if let Some(gate) = Trial::new(course, dungeon.gate_level.max(1)) {
            survey.finish_level = finish_level(gate, rules.max_level as u32)?;
            let last_level = survey.finish_level.unwrap_or(rules.max_level as u32);
            survey.reach = reach_curve(gate, last_level)?;
            survey.at_gate = Some(Income::of(&gate.life(gate.reach()?)?, rules));
            if let Some(finisher) = survey.finish_level.map(|level| gate.at_level(level)) {
                for (stage, ms) in survey.stages.iter_mut().zip(finisher.first_clears_ms()?) {
                    stage.first_clear_ms = Some(ms);
                }
                survey.on_patrol = Some(Income::of(&finisher.life(dungeon.stage_count)?, rules));
            }
        }
        Ok(survey)
    }

    /// Its name in a list of all.
    pub fn title(&self) -> String {
        format!("{}{}", self.name, if self.side { " (side)" } else { "" })
    }

    pub fn percent(&self, reach: &Reach) -> f64 {
        f64::from(reach.stages) * 100.0 / self.stages.len() as f64
    }

    pub fn stopped_by(&self, reach: &Reach) -> Option<&StageSurvey> {
        self.stages.get(reach.stages as usize)
    }

    pub fn conquer_ms(&self) -> Option<u64> {
        self.stages.iter().map(|stage| stage.first_clear_ms).sum()
    }
}

impl Income {
    fn of(life: &Life, rules: &Rules) -> Self {
        let capped_ms = life.nth_fall_ms(rules.wipe_restart_cap).unwrap_or(u64::MAX);
        Self {
            gold_per_hour: life.gold_per_hour(),
            drops_per_hour: life.drops_per_hour(),
            xp_per_hour: life.xp_per_hour(),
            absence_ms: capped_ms.min(rules.offline_cap_ms),
        }
    }
}

/// Bisects: a level more never clears less, and `max_level` may be a million.
fn finish_level(gate: Trial<'_>, max_level: u32) -> Result<Option<u32>, Refusal> {
    let (mut low, mut high) = (gate.level, max_level + 1);
    while low < high {
        let middle = low.midpoint(high);
        if gate.at_level(middle).finishes()? {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Ok((low <= max_level).then_some(low))
}

fn reach_curve(gate: Trial<'_>, last_level: u32) -> Result<Vec<Reach>, Refusal> {
    let distance = u64::from(last_level - gate.level);
    let steps = distance.min(REACH_STEPS);
    (0..=steps)
        .map(|step| gate.level + (distance * step / steps.max(1)) as u32)
        .map(|level| Ok(Reach { level, stages: gate.at_level(level).reach()? }))
        .collect()
}
