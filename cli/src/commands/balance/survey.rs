//! The measurements of every dungeon. Its text has been made printable, and is not yet escaped.

use sortie_core::battle::Refusal;
use sortie_core::content::{Content, Dungeon, Rules};

use super::trial::{LONGEST_LAP_MS, LONGEST_LAP_YEARS, Life, Trial, farm_ms};
use super::warning::{self, Warning};
use crate::failure::Failure;
use crate::wording::{counted, printable, span};

/// The most steps in a curve of reach by level, however far apart its ends are.
const REACH_STEPS: u64 = 12;

pub struct Survey {
    /// Where the content came from.
    pub label: String,
    pub rules: Rules,
    pub dungeons: Vec<DungeonSurvey>,
}

pub struct DungeonSurvey {
    pub id: String,
    pub name: String,
    pub gate_level: u32,
    pub stages: Vec<StageSurvey>,
    /// From the gate level to the finish level, or to `max_level`. Empty if no level is let in.
    pub reach: Vec<Reach>,
    pub finish_level: Option<u32>,
    pub at_gate: Option<Income>,
    pub on_patrol: Option<Income>,
    pub warnings: Vec<Warning>,
}

pub struct StageSurvey {
    pub monster: String,
    pub hp: u64,
    pub atk: u64,
    pub gold: u64,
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
    pub absence_ms: u64,
}

impl Survey {
    /// `rules` are the designer's; those of `content` may have the offline cap lifted.
    pub fn measure(label: &str, content: &Content<'_>, rules: Rules) -> Result<Self, Failure> {
        let label = printable(label);
        let too_long =
            |each: &Dungeon<'_>| farm_ms(content, *each, each.stage_count) > LONGEST_LAP_MS;
        if let Some(dungeon) = content.dungeons().find(too_long) {
            return Err(Failure::input(format_args!(
                "{label}: a lap of {} takes over {LONGEST_LAP_YEARS} years, which is too long to \
                 measure; lower its hp or hit_ms",
                printable(dungeon.id)
            )));
        }
        let dungeons = content.dungeons().map(|each| DungeonSurvey::measure(content, &rules, each));
        let dungeons = dungeons.collect::<Result<_, _>>().map_err(Failure::input)?;
        Ok(Self { label, rules, dungeons })
    }

    pub fn dungeon(&self, id: &str) -> Option<&DungeonSurvey> {
        self.dungeons.iter().find(|dungeon| dungeon.id == id)
    }

    pub fn warnings(&self) -> impl Iterator<Item = (&DungeonSurvey, &Warning)> {
        self.dungeons.iter().flat_map(|each| each.warnings.iter().map(move |found| (each, found)))
    }

    pub fn summary(&self) -> String {
        let stages = self.dungeons.iter().map(|dungeon| dungeon.stages.len() as u64).sum();
        let fall_cap = match self.rules.wipe_restart_cap {
            0 => "no fall cap".to_owned(),
            falls => format!("fall cap {falls}"),
        };
        format!(
            "{}, {}, revision {}, {fall_cap}, offline cap {}",
            counted(self.dungeons.len() as u64, "dungeon"),
            counted(stages, "stage"),
            self.rules.revision,
            span(self.rules.offline_cap_ms)
        )
    }
}

impl DungeonSurvey {
    fn measure(
        content: &Content<'_>,
        rules: &Rules,
        dungeon: Dungeon<'_>,
    ) -> Result<Self, Refusal> {
        let stages = content.stages().skip(dungeon.first_stage as usize);
        let stages = stages.take(dungeon.stage_count as usize).map(|stage| StageSurvey {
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
            gate_level: dungeon.gate_level,
            stages: stages.collect(),
            reach: Vec::new(),
            finish_level: None,
            at_gate: None,
            on_patrol: None,
            warnings: Vec::new(),
        };
        if let Some(gate) = Trial::new(content, dungeon, dungeon.gate_level.max(1)) {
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
        survey.warnings = warning::find(content, dungeon, &survey)?;
        Ok(survey)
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
