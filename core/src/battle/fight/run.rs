//! A run through one dungeon: what a kill does, what a fall does, rising again and moving on.

use super::admission::{Gates, Ground};
use super::bout::{Blow, Bout};
use crate::battle::state::{Fighter, Moment};
use crate::battle::terms::product;
use crate::limits::MAX_DUNGEON_STAGES;

/// Kills, or falls. The moments mean nothing while the count is 0.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Series {
    pub count: u64,
    pub first_at_ms: u64,
    pub last: Moment,
}

impl Series {
    fn note(&mut self, fighter: &Fighter) {
        if self.count == 0 {
            self.first_at_ms = fighter.clock_ms;
        }
        self.count += 1;
        self.last = Moment { at_ms: fighter.clock_ms, stage: fighter.stage };
    }

    pub(crate) fn first(&self) -> Option<u64> {
        (self.count > 0).then_some(self.first_at_ms)
    }
}

/// What a run has come to so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outcome {
    pub kills: Series,
    pub first_clears: Series,
    pub falls: Series,
    pub conquest_at_ms: Option<u64>,
    pub first_level_at_ms: Option<u64>,
    pub last_meal_at_ms: Option<u64>,
    pub down_ms: u64,
    /// Those that meals healed too, but not those of cycles that were multiplied out.
    pub wounds: u128,
    /// In ten-thousandths.
    pub xp: u128,
}

/// From the dungeon's entrance. A settlement is at most 3650 days of 100 ms kills, which fit; only a
/// forecast of instants goes further, and it does not read them.
pub(super) type KillsByStage = [u32; MAX_DUNGEON_STAGES];

/// The points from which a run can repeat itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turn {
    NewLap,
    Fall,
}

/// One warrior in one dungeon, for a stretch of time in which no buff or event starts or ends.
pub(super) struct Run<'a> {
    pub gates: Gates<'a>,
    pub ground: &'a Ground,
    pub fighter: &'a mut Fighter,
    /// It ends at this time, at its `fall_limit`-th fall, or when he moves on.
    pub end_ms: u64,
    pub fall_limit: u64,
    pub may_move_on: bool,
    /// The ten-thousandths that each point of a stage's XP gives.
    pub xp_rate: u64,
    pub outcome: Outcome,
    pub kills_by_stage: &'a mut KillsByStage,
}

impl Run<'_> {
    pub(crate) fn left_ms(&self) -> u64 {
        self.end_ms - self.fighter.clock_ms
    }

    pub(super) fn falls_left(&self) -> u64 {
        self.fall_limit - self.outcome.falls.count
    }

    /// Plays to the next turn, or to the end of the run.
    pub(super) fn play_to_turn(&mut self) -> Option<Turn> {
        while self.left_ms() > 0 && self.falls_left() > 0 {
            if self.fighter.is_down() {
                self.lie_down();
            } else if let Some(turn) = self.fight() {
                return Some(turn);
            }
        }
        None
    }

    fn lie_down(&mut self) {
        let ms = self.fighter.down_left_ms.min(self.left_ms());
        self.fighter.down_left_ms -= ms;
        self.fighter.clock_ms += ms;
        self.outcome.down_ms += ms;
    }

    fn bout(&self) -> Bout {
        Bout::new(self.gates.content, self.ground, self.fighter)
    }

    fn fight(&mut self) -> Option<Turn> {
        let (ms, mut blow) =
            self.bout().fight(&self.fighter.effort, self.fighter.endurance(), self.left_ms());
        self.fighter.clock_ms += ms;
        loop {
            let Blow { effort, wounds, surplus } = blow;
            self.fighter.effort = effort;
            self.wound(wounds);
            if self.fighter.wounds == self.fighter.max_health {
                return Some(self.fall());
            }
            let surplus = surplus?;
            self.kill();
            if self.fighter.stage + 1 == self.ground.stages.end {
                return self.leave_last_stage();
            }
            self.fighter.start_stage(self.fighter.stage + 1);
            if surplus == 0 {
                return None;
            }
            blow = self.bout().carry(surplus);
        }
    }

    pub(super) fn wound(&mut self, wounds: u128) {
        let had_meals = self.fighter.provisions.meals > 0;
        self.fighter.wound(wounds);
        self.outcome.wounds += wounds;
        if had_meals && self.fighter.provisions.meals == 0 {
            self.outcome.last_meal_at_ms = Some(self.fighter.clock_ms);
        }
    }

    pub(crate) fn gain_xp(&mut self, parts: u128) {
        let level = self.fighter.level;
        if parts > 0 {
            self.fighter.gain_xp(self.gates.content, parts);
            self.outcome.xp += parts;
        }
        if self.fighter.level > level {
            self.outcome.first_level_at_ms.get_or_insert(self.fighter.clock_ms);
        }
    }

    fn kill(&mut self) {
        let (fighter, outcome, ground) = (&mut *self.fighter, &mut self.outcome, self.ground);
        let (content, stage) = (self.gates.content, fighter.stage);
        outcome.kills.note(fighter);
        if let Some(kills) = self.kills_by_stage.get_mut(usize::from(stage - ground.stages.start)) {
            *kills = kills.wrapping_add(1);
        }
        if stage == fighter.frontier(ground) {
            fighter.clear_stage(ground);
            outcome.first_clears.note(fighter);
            if stage + 1 == ground.stages.end {
                outcome.conquest_at_ms = Some(fighter.clock_ms);
            }
        }
        if content.can_rise_from(fighter.level) {
            self.gain_xp(product(content.stage_xp(stage), self.xp_rate));
        }
    }

    /// He goes to the next main dungeon if he may and it admits him, and otherwise starts a lap.
    fn leave_last_stage(&mut self) -> Option<Turn> {
        let next = self.ground.dungeon + 1;
        if self.may_move_on
            && !self.gates.content.is_side(next)
            && self.fighter.dispatch(self.gates, next).is_ok()
        {
            self.end_ms = self.fighter.clock_ms;
            return None;
        }
        self.fighter.start_stage(self.ground.stages.start);
        Some(Turn::NewLap)
    }

    fn fall(&mut self) -> Turn {
        let (fighter, stages) = (&mut *self.fighter, &self.ground.stages);
        self.outcome.falls.note(fighter);
        let charm = u16::from(fighter.equipment.recovery_percent);
        let won = fighter.frontier(self.ground).min(stages.end) - stages.start;
        fighter.start_stage(fighter.stage.min(stages.start + won * charm / 100));
        fighter.down_left_ms = fighter.recovery_ms(self.gates.content);
        fighter.wounds = 0;
        Turn::Fall
    }
}
