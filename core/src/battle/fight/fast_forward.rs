//! Multiplying out what repeats, so that the cost of a run does not follow its length.
//!
//! No rule is restated here. A lap or a cycle of falls is played once by the rules, measured, and
//! then added as many whole times as fit before the next change.

use super::change::Totals;
use super::run::{KillsByStage, Run, Turn};

impl Run<'_> {
    /// Plays the whole run.
    pub(super) fn play(&mut self) {
        let terms = |run: &Self| (run.fighter.level, run.fighter.wall);
        let (mut laps, mut measured) = (Laps::default(), terms(self));
        let mut cycles = Cycles { falls_seen: 0, mark: None, kills_at_mark: [0; _] };
        self.take_stock();
        while let Some(turn) = self.play_to_turn() {
            // What was measured holds only while he is as strong as he was, and has the same wall.
            if core::mem::replace(&mut measured, terms(self)) != measured {
                (laps.started, laps.each, cycles.mark, cycles.falls_seen) = (None, None, None, 0);
            }
            match turn {
                Turn::NewLap => laps.skip(self),
                Turn::Fall => {
                    laps.started = None;
                    cycles.skip(self);
                }
            }
        }
        self.take_stock();
    }

    /// Adds `each` as often as it fits, and says how often that was, as stages count kills.
    fn repeat(&mut self, each: &Totals) -> u32 {
        let times = self.next.times_before(&self.totals, each);
        self.totals.add(each, times);
        self.fighter.wound(each.wounds * u128::from(times));
        self.trail.last_kill.at_ms += if each.kills > 0 { each.ms * times } else { 0 };
        self.trail.last_fall.at_ms += if each.falls > 0 { each.ms * times } else { 0 };
        times as u32
    }
}

impl Totals {
    fn since(&self, earlier: &Self) -> Self {
        Self {
            ms: self.ms - earlier.ms,
            down_ms: self.down_ms - earlier.down_ms,
            kills: self.kills - earlier.kills,
            falls: self.falls - earlier.falls,
            wounds: self.wounds - earlier.wounds,
            xp: self.xp - earlier.xp,
            gold: self.gold - earlier.gold,
        }
    }

    fn add(&mut self, each: &Self, times: u64) {
        self.ms += each.ms * times;
        self.down_ms += each.down_ms * times;
        self.kills += each.kills * times;
        self.falls += each.falls * times;
        self.wounds += each.wounds * u128::from(times);
        self.xp += each.xp * u128::from(times);
        self.gold += each.gold * u128::from(times);
    }
}

/// A lap ends at his wall or at the end of a conquered dungeon, so at one level every lap comes to the
/// same. Laps only wear him down, so a wall that has turned him back does so until he falls.
#[derive(Default)]
struct Laps {
    started: Option<Totals>,
    each: Option<Totals>,
}

impl Laps {
    fn skip(&mut self, run: &mut Run<'_>) {
        let each = match (&mut self.each, &self.started) {
            (Some(each), _) => each,
            (each, Some(start)) => each.insert(run.totals.since(start)),
            (_, None) => return self.started = Some(run.totals),
        };
        let (laps, ground) = (run.repeat(each), &run.ground.stages);
        let wall = run.fighter.wall.filter(|&wall| wall > ground.start);
        let stages = wall.map_or(ground.end, |wall| wall.min(ground.end)) - ground.start;
        for kills in run.kills_by_stage.iter_mut().take(stages.into()) {
            *kills = kills.wrapping_add(laps);
        }
    }
}

/// A fallen warrior has no meal left, so at one level all that follows a fall depends on the restart
/// stage and his frontier alone, and two falls that agree on them enclose a cycle. Brent's method
/// finds one of any length with a single mark.
struct Cycles {
    falls_seen: u64,
    /// The restart stage and the frontier at the marked fall, and what the run had come to.
    mark: Option<((u16, u16), Totals)>,
    kills_at_mark: KillsByStage,
}

impl Cycles {
    fn skip(&mut self, run: &mut Run<'_>) {
        let stage_and_frontier = (run.fighter.stage, run.fighter.frontier(run.ground));
        if let Some((marked, totals)) = &self.mark
            && *marked == stage_and_frontier
        {
            // He rises whole, so a cycle leaves no wounds.
            let cycles = run.repeat(&Totals { wounds: 0, ..run.totals.since(totals) });
            let by_stage = run.kills_by_stage.iter_mut().zip(&self.kills_at_mark);
            for (now, &marked) in by_stage.take(run.ground.stages.len()) {
                *now = now.wrapping_add(now.wrapping_sub(marked).wrapping_mul(cycles));
            }
        }
        self.falls_seen += 1;
        if self.falls_seen.is_power_of_two() {
            self.mark = Some((stage_and_frontier, run.totals));
            self.kills_at_mark = *run.kills_by_stage;
        }
    }
}
