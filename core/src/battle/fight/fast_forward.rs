//! Multiplying out what repeats, so that the cost of a run does not follow its length.
//!
//! No rule is restated here. A lap or a cycle of falls is played once by the rules, measured, and
//! then added as many whole times as fit before anything would change: a level, the last meal, a
//! fall or the end of the run.

use super::run::{KillsByStage, Outcome, Run, Series, Turn};
use crate::wide::wide_quotient;

impl Run<'_> {
    /// Plays the whole run.
    pub(crate) fn play(&mut self) {
        let (mut laps, mut cycles) = (Laps::default(), Cycles::default());
        let mut level = self.fighter.level;
        while let Some(turn) = self.play_to_turn() {
            if core::mem::replace(&mut level, self.fighter.level) != level {
                (laps, cycles.mark, cycles.falls_seen) = (Laps::default(), None, 0);
            }
            match turn {
                Turn::NewLap => laps.skip(self),
                Turn::Fall => {
                    laps.started = None;
                    cycles.skip(self);
                }
            }
        }
    }

    /// How often a stretch of `ms` and `xp` fits before the end of the run and before a level.
    fn repeats(&self, ms: u64, xp: u128) -> u64 {
        let xp_short = self.fighter.xp_short(self.gates.content).unwrap_or(u128::MAX);
        (self.left_ms() / ms.max(1)).min(times_short_of(xp_short, xp))
    }
}

fn times_short_of(limit: u128, each: u128) -> u64 {
    wide_quotient(limit - 1, each).and_then(|times| times.try_into().ok()).unwrap_or(u64::MAX)
}

/// A time, wounds and XP: at a point of a life, or between two.
#[derive(Clone, Copy)]
struct Toll {
    ms: u64,
    wounds: u128,
    xp: u128,
}

/// A lap starts only in a conquered dungeon, where at one level every lap takes the same toll.
#[derive(Default)]
struct Laps {
    started: Option<Toll>,
    each: Option<Toll>,
}

impl Laps {
    fn skip(&mut self, run: &mut Run<'_>) {
        let Outcome { wounds, xp, .. } = run.outcome;
        let now = Toll { ms: run.fighter.clock_ms, wounds, xp };
        let since = |start: Toll| Toll {
            ms: now.ms - start.ms,
            wounds: now.wounds - start.wounds,
            xp: now.xp - start.xp,
        };
        self.each = self.each.or(self.started.map(since));
        self.started = Some(now);
        let Some(each) = self.each else { return };

        let endured = times_short_of(run.fighter.endurance(), each.wounds);
        let laps = run.repeats(each.ms, each.xp).min(endured);
        run.fighter.clock_ms += laps * each.ms;
        run.wound(u128::from(laps) * each.wounds);
        run.gain_xp(u128::from(laps) * each.xp);
        run.outcome.kills.count += laps * run.ground.stages.len() as u64;
        run.outcome.kills.last.at_ms = run.fighter.clock_ms;
        for kills in run.kills_by_stage.iter_mut().take(run.ground.stages.len()) {
            *kills = kills.wrapping_add(laps as u32);
        }
    }
}

/// A fallen warrior has no meal left, so at one level all that follows a fall depends on the restart
/// stage and his frontier alone, and two falls that agree on them enclose a cycle. Brent's method
/// finds one of any length with a single mark.
#[derive(Default)]
struct Cycles {
    mark: Option<Mark>,
    falls_seen: u64,
}

struct Mark {
    stage_and_frontier: (u16, u16),
    clock_ms: u64,
    outcome: Outcome,
    kills_by_stage: KillsByStage,
}

impl Cycles {
    fn skip(&mut self, run: &mut Run<'_>) {
        let stage_and_frontier = (run.fighter.stage, run.fighter.frontier(run.ground));
        if let Some(mark) = &self.mark
            && mark.stage_and_frontier == stage_and_frontier
        {
            mark.repeat(run);
        }
        self.falls_seen += 1;
        if self.falls_seen.is_power_of_two() {
            self.mark = Some(Mark {
                stage_and_frontier,
                clock_ms: run.fighter.clock_ms,
                outcome: run.outcome,
                kills_by_stage: *run.kills_by_stage,
            });
        }
    }
}

impl Mark {
    /// Adds again, as often as it fits and the fall cap allows, all that has happened since the mark.
    fn repeat(&self, run: &mut Run<'_>) {
        let (period_ms, xp) =
            (run.fighter.clock_ms - self.clock_ms, run.outcome.xp - self.outcome.xp);
        let falls = run.outcome.falls.count - self.outcome.falls.count;
        let times = run.repeats(period_ms, xp).min(run.falls_left() / falls.max(1));

        let grow = |now: &mut u64, marked: u64| *now += times * (*now - marked);
        let grow_series = |now: &mut Series, marked: &Series| {
            if now.count > marked.count {
                grow(&mut now.count, marked.count);
                now.last.at_ms += times * period_ms;
            }
        };
        grow(&mut run.fighter.clock_ms, self.clock_ms);
        grow(&mut run.outcome.down_ms, self.outcome.down_ms);
        grow_series(&mut run.outcome.kills, &self.outcome.kills);
        grow_series(&mut run.outcome.falls, &self.outcome.falls);
        run.gain_xp(u128::from(times) * xp);
        let by_stage = run.kills_by_stage.iter_mut().zip(&self.kills_by_stage);
        for (now, &marked) in by_stage.take(run.ground.stages.len()) {
            *now = now.wrapping_add(now.wrapping_sub(marked).wrapping_mul(times as u32));
        }
    }
}
