//! What a designer should look at before players find it.

use std::fmt;

use sortie_core::battle::Refusal;
use sortie_core::content::{Content, Dungeon};

use super::survey::DungeonSurvey;
use super::trial::Trial;
use crate::wording::{amount, counted, printable};

/// Less than this is the rounding of whole gold.
const FARMING_MARGIN: f64 = 1.01;
/// Less than this is where in a stage the fall happens to come, and not worth a player's taps.
const REDISPATCH_MARGIN: f64 = 1.05;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    GateOutOfReach,
    NeverFinished,
    FarmingPays,
    RedispatchPays,
}

impl Kind {
    /// Its name in CSV.
    pub fn key(self) -> &'static str {
        match self {
            Self::GateOutOfReach => "gate_out_of_reach",
            Self::NeverFinished => "never_finished",
            Self::FarmingPays => "farming_pays",
            Self::RedispatchPays => "redispatch_pays",
        }
    }

    pub fn headline(self) -> &'static str {
        match self {
            Self::GateOutOfReach => "no level opens the gate",
            Self::NeverFinished => "no level finishes it",
            Self::FarmingPays => "farming beats advancing",
            Self::RedispatchPays => "re-dispatching pays",
        }
    }
}

pub struct Warning {
    pub kind: Kind,
    evidence: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}.", self.kind.headline(), self.evidence)
    }
}

pub fn find(
    content: &Content<'_>,
    dungeon: Dungeon<'_>,
    survey: &DungeonSurvey,
) -> Result<Vec<Warning>, Refusal> {
    let found = [
        dead_end(content, survey),
        farming(content, dungeon, survey)?,
        redispatch(content, dungeon, survey)?,
    ];
    Ok(found.into_iter().flatten().collect())
}

fn dead_end(content: &Content<'_>, survey: &DungeonSurvey) -> Option<Warning> {
    let max_level = content.rules().max_level;
    let Some(best) = survey.reach.last() else {
        let evidence = format!("It asks for {}, and max_level is {max_level}", survey.gate_level);
        return Some(Warning { kind: Kind::GateOutOfReach, evidence });
    };
    let monster = &survey.stopped_by(best)?.monster;
    let stages = counted(survey.stages.len() as u64, "stage");
    let evidence = format!(
        "At max_level {max_level} a warrior clears {} of {stages}, and does not get past {monster}",
        best.stages
    );
    Some(Warning { kind: Kind::NeverFinished, evidence })
}

/// Sends the warrior who has just reached this gate back to each earlier dungeon.
fn farming(
    content: &Content<'_>,
    dungeon: Dungeon<'_>,
    survey: &DungeonSurvey,
) -> Result<Option<Warning>, Refusal> {
    let (Some(here), Some(gate)) = (survey.at_gate, survey.reach.first()) else { return Ok(None) };
    let mut best = (here.gold_per_hour * FARMING_MARGIN, None);
    for earlier in content.dungeons().take_while(|earlier| earlier.id != dungeon.id) {
        // He has passed that gate too, even where it is higher than this one.
        let Some(trial) = Trial::new(content, earlier, gate.level.max(earlier.gate_level)) else {
            continue;
        };
        let gold_per_hour = trial.life(earlier.stage_count)?.gold_per_hour();
        if gold_per_hour > best.0 {
            best = (gold_per_hour, Some(earlier));
        }
    }
    Ok(best.1.map(|earlier| Warning {
        kind: Kind::FarmingPays,
        evidence: format!(
            "At level {}, patrolling {} earns {} gold an hour, against {} here",
            gate.level,
            printable(earlier.name),
            amount(best.0),
            amount(here.gold_per_hour)
        ),
    }))
}

/// Picks the opening stages with the most gold for their farm time, and plays only those.
fn redispatch(
    content: &Content<'_>,
    dungeon: Dungeon<'_>,
    survey: &DungeonSurvey,
) -> Result<Option<Warning>, Refusal> {
    let trial = survey.finish_level.and_then(|level| Trial::new(content, dungeon, level));
    let (Some(trial), Some(patrol)) = (trial, survey.on_patrol) else { return Ok(None) };
    let (mut gold, mut farm_ms, mut richest) = (0.0, 0.0, (0.0, 0));
    for (count, stage) in (1..dungeon.stage_count).zip(&survey.stages) {
        gold += stage.gold as f64;
        farm_ms += stage.farm_ms as f64;
        if gold / farm_ms > richest.0 {
            richest = (gold / farm_ms, count);
        }
    }
    let opening = match richest.1 {
        0 => return Ok(None),
        1 => "stage".to_owned(),
        count => format!("{count} stages"),
    };
    let gold_per_hour = trial.life_repeating(richest.1)?.gold_per_hour();
    Ok((gold_per_hour > patrol.gold_per_hour * REDISPATCH_MARGIN).then(|| Warning {
        kind: Kind::RedispatchPays,
        evidence: format!(
            "Repeating the first {opening} earns {} gold an hour, against {} on patrol",
            amount(gold_per_hour),
            amount(patrol.gold_per_hour)
        ),
    }))
}
