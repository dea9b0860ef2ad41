//! A run through one dungeon: what a kill does, what a fall does, rising again and moving on.

use super::admission::{Gates, Ground};
use super::bout::{Blow, Bout};
use super::change::{NextChange, Totals};
use crate::Amount;
use crate::battle::state::{Fighter, Moment};
use crate::battle::terms::{PARTS, Tally, product, quotient};
use crate::limits::MAX_DUNGEON_STAGES;

/// What a forecast may wait for. Each is a bit.
#[derive(Clone, Copy)]
pub(super) enum Milestone {
    Kill = 1,
    Fall = 2,
    FirstClear = 4,
    Conquest = 8,
    Level = 16,
    LastMeal = 32,
}

/// What the runs of one gap leave behind, beside the tally.
#[derive(Default)]
pub(super) struct Trail {
    pub last_kill: Moment,
    pub last_fall: Moment,
    pub conquered: Option<u16>,
    /// The milestones still to come. A run ends at the first that it reaches, and strikes it out.
    pub awaited: u8,
}

/// From the dungeon's entrance. A settlement is at most 3650 days of 100 ms kills, which fit; only a
/// forecast of instants goes further, and it does not read them.
pub(super) type KillsByStage = [u32; MAX_DUNGEON_STAGES];

/// The points from which a run can repeat itself.
pub(super) enum Turn {
    NewLap,
    Fall,
}

/// One warrior in one dungeon, for a stretch of time in which no buff or event starts or ends. His
/// clock stays at its start.
pub(super) struct Run<'a> {
    pub gates: Gates<'a>,
    pub ground: &'a Ground,
    pub fighter: &'a mut Fighter,
    pub tally: &'a mut Tally,
    pub trail: &'a mut Trail,
    pub kills_by_stage: &'a mut KillsByStage,
    pub may_move_on: bool,
    /// The millionths that each point of a stage's gold, and of its XP, gives.
    pub gold_rate: u64,
    pub xp_rate: u64,
    pub totals: Totals,
    pub next: NextChange,
    /// How much of the XP in the totals he has been given.
    pub xp_given: u128,
}

impl Run<'_> {
    /// Gives him the XP that he has earned, and finds what of the next change depends on him.
    pub(super) fn take_stock(&mut self) {
        let (content, totals) = (self.gates.content, &self.totals);
        if totals.xp > self.xp_given {
            self.fighter.gain_xp(content, totals.xp - self.xp_given);
            self.xp_given = totals.xp;
        }
        self.next.wounds = totals.wounds + self.fighter.endurance();
        match self.fighter.xp_short(content) {
            Some(short) => self.next.xp = totals.xp + short,
            None => (self.next.xp, self.xp_rate) = (u128::MAX, 0),
        }
    }

    /// Plays to the next turn, or to the end of the run.
    pub(super) fn play_to_turn(&mut self) -> Option<Turn> {
        while !self.next.ends_run(&self.totals) {
            let left_ms = self.next.ms - self.totals.ms;
            if self.fighter.is_down() {
                self.lie_down(self.fighter.down_left_ms.min(left_ms));
            } else if let Some(turn) = self.fight(left_ms) {
                return Some(turn);
            }
        }
        None
    }

    fn lie_down(&mut self, ms: u64) {
        self.fighter.down_left_ms -= ms;
        self.totals.ms += ms;
        self.totals.down_ms += ms;
    }

    fn fight(&mut self, limit_ms: u64) -> Option<Turn> {
        let (content, endurance) = (self.gates.content, self.next.wounds - self.totals.wounds);
        let bout = Bout::new(content, self.ground, self.fighter);
        let (ms, blow) = bout.fight(&self.fighter.effort, endurance, limit_ms);
        self.totals.ms += ms;
        self.judge(bout, blow)
    }

    /// Plays a run that is one tap.
    pub(super) fn strike(&mut self, damage: Amount) {
        self.take_stock();
        let bout = Bout::new(self.gates.content, self.ground, self.fighter);
        let blow = bout.strike(self.gates.content, &self.fighter.effort, damage);
        self.judge(bout, blow);
        self.take_stock();
    }

    /// The end of a millisecond: his wounds, then a fall or a kill, then any surplus.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn judge(&mut self, mut bout: Bout, mut blow: Blow) -> Option<Turn> {
        loop {
            let Blow { effort, wounds, surplus } = blow;
            self.fighter.effort = effort;
            self.wound(wounds);
            if self.fighter.wounds == self.fighter.max_health {
                return Some(self.fall());
            }
            let surplus = surplus?;
            self.kill(&bout);
            if self.fighter.stage + 1 == self.ground.stages.end {
                return self.leave_last_stage();
            }
            self.fighter.start_stage(self.fighter.stage + 1);
            if self.face_wall() {
                return Some(Turn::NewLap);
            }
            if surplus == 0 {
                return None;
            }
            bout = Bout::new(self.gates.content, self.ground, self.fighter);
            blow = bout.carry(surplus);
        }
    }

    fn wound(&mut self, wounds: u128) {
        let had_meals = self.fighter.provisions.meals > 0;
        self.fighter.wound(wounds);
        self.totals.wounds += wounds;
        if had_meals && self.totals.wounds >= self.next.wounds {
            self.reach(Milestone::LastMeal);
            self.take_stock();
        }
    }

    fn kill(&mut self, bout: &Bout) {
        let (stage, ground) = (self.fighter.stage, self.ground);
        self.trail.last_kill = self.reach(Milestone::Kill);
        self.totals.kills += 1;
        if let Some(kills) = self.kills_by_stage.get_mut(usize::from(stage - ground.stages.start)) {
            *kills = kills.wrapping_add(1);
        }
        self.fighter.wall.take_if(|wall| *wall == stage);
        if stage == self.fighter.frontier(ground) {
            self.fighter.clear_stage(ground);
            self.reach(Milestone::FirstClear);
            self.tally.first_clears += 1;
            if stage + 1 == ground.stages.end {
                self.reach(Milestone::Conquest);
                self.tally.conquests += 1;
                self.trail.conquered = Some(ground.dungeon as u16);
            }
        }
        // Each kill rounds to a ten-thousandth by itself, so laps can be multiplied.
        let parts = |points, rate| quotient(product(points, rate), 100);
        let gold = parts(bout.gold, self.gold_rate);
        self.totals.gold += match self.gates.content.rules().carry_gold {
            0 => quotient(gold, PARTS) * u128::from(PARTS),
            _ => gold,
        };
        self.totals.xp += parts(bout.xp, self.xp_rate);
        if self.totals.xp >= self.next.xp {
            self.reach(Milestone::Level);
            self.take_stock();
        }
    }

    /// He goes to the next main dungeon if he may and it admits him, and otherwise starts a lap.
    fn leave_last_stage(&mut self) -> Option<Turn> {
        let next = self.ground.dungeon + 1;
        let may_leave = self.may_move_on && !self.gates.content.is_side(next);
        if !may_leave || self.fighter.go_to(self.gates, next).is_err() {
            self.fighter.start_stage(self.ground.stages.start);
        }
        self.face_wall();
        (!self.end_if_gone()).then_some(Turn::NewLap)
    }

    /// A run is in one dungeon. Says whether he has left it.
    fn end_if_gone(&mut self) -> bool {
        let is_gone = !self.ground.stages.contains(&self.fighter.stage);
        if is_gone {
            self.next.ms = self.totals.ms;
        }
        is_gone
    }

    fn fall(&mut self) -> Turn {
        self.trail.last_fall = self.reach(Milestone::Fall);
        self.totals.falls += 1;
        let (fighter, stages) = (&mut *self.fighter, &self.ground.stages);
        let charm = u16::from(fighter.equipment.recovery_percent);
        let won = fighter.frontier(self.ground).min(stages.end) - stages.start;
        fighter.start_stage(fighter.stage.min(stages.start + won * charm / 100));
        fighter.down_left_ms = fighter.recovery_ms(self.gates.content);
        fighter.wounds = 0;
        self.take_stock();
        self.judge_restart();
        self.end_if_gone();
        Turn::Fall
    }

    /// Ends the run at this instant if the milestone was awaited, and says when and where it is.
    fn reach(&mut self, milestone: Milestone) -> Moment {
        if self.trail.awaited & milestone as u8 != 0 {
            self.trail.awaited ^= milestone as u8;
            self.next.ms = self.totals.ms;
        }
        Moment { at_ms: self.fighter.clock_ms + self.totals.ms, stage: self.fighter.stage }
    }
}
