//! Multiplying out what repeats, so that the cost of a run does not follow its length.
//!
//! No rule is restated here. A lap or a cycle of falls is played once by the rules, measured, and
//! then added as many whole times as fit.

use super::run::{Events, Outcome, Run, Turn};

impl Run<'_> {
    /// Plays the whole run, and takes its time off the buffs.
    #[inline(never)]
    pub(super) fn play(&mut self) {
        let start_ms = self.fighter.clock_ms;
        let (mut laps, mut cycles) = (Laps::default(), Cycles::default());
        while let Some(turn) = self.play_to_turn() {
            match turn {
                Turn::NewLap => laps.skip(self),
                Turn::Fall => {
                    laps.started = None;
                    cycles.skip(self);
                }
            }
        }
        self.fighter.age_buffs(self.fighter.clock_ms - start_ms);
    }
}

/// A time and wounds: at a point of a life, or between two.
#[derive(Clone, Copy)]
struct Toll {
    ms: u64,
    wounds: u64,
}

/// A lap starts only in a conquered dungeon, where every lap takes the same toll.
#[derive(Default)]
struct Laps {
    started: Option<Toll>,
    each: Option<Toll>,
}

impl Laps {
    fn skip(&mut self, run: &mut Run<'_>) {
        let now = Toll { ms: run.fighter.clock_ms, wounds: run.fighter.wounds };
        let since = |start: Toll| Toll { ms: now.ms - start.ms, wounds: now.wounds - start.wounds };
        self.each = self.each.or(self.started.map(since));
        self.started = Some(now);
        let Some(each) = self.each else { return };

        let survivable = (run.fighter.max_health - 1 - now.wounds).checked_div(each.wounds);
        let laps = (run.left_ms() / each.ms.max(1)).min(survivable.unwrap_or(u64::MAX));
        run.fighter.clock_ms += laps * each.ms;
        run.fighter.wounds += laps * each.wounds;
        run.outcome.kills.count += laps * run.stages.len() as u64;
        run.outcome.kills.last.at_ms = run.fighter.clock_ms;
        for kills in run.outcome.kills_by_stage.iter_mut().take(run.stages.len()) {
            *kills += laps;
        }
    }
}

/// All that follows a fall depends on the restart stage and the record alone, so two falls that
/// agree on them enclose a cycle. Brent's method finds one of any length with a single mark.
#[derive(Default)]
struct Cycles {
    mark: Option<Mark>,
    falls_seen: u64,
}

struct Mark {
    stage_and_record: (u16, u16),
    clock_ms: u64,
    outcome: Outcome,
}

impl Cycles {
    fn skip(&mut self, run: &mut Run<'_>) {
        let stage_and_record = (run.fighter.stage, run.fighter.record);
        if let Some(mark) = &self.mark
            && mark.stage_and_record == stage_and_record
        {
            mark.repeat(run);
        }
        self.falls_seen += 1;
        if self.falls_seen.is_power_of_two() {
            let (clock_ms, outcome) = (run.fighter.clock_ms, run.outcome);
            self.mark = Some(Mark { stage_and_record, clock_ms, outcome });
        }
    }
}

impl Mark {
    /// Adds again, as often as time and the fall cap allow, all that has happened since the mark.
    fn repeat(&self, run: &mut Run<'_>) {
        let period_ms = run.fighter.clock_ms - self.clock_ms;
        let falls = run.outcome.falls.count - self.outcome.falls.count;
        let times = (run.left_ms() / period_ms.max(1)).min(run.falls_left() / falls.max(1));

        let grow = |now: &mut u64, marked: u64| *now += times * (*now - marked);
        let grow_events = |now: &mut Events, marked: &Events| {
            if now.count > marked.count {
                grow(&mut now.count, marked.count);
                now.last.at_ms += times * period_ms;
            }
        };
        grow(&mut run.fighter.clock_ms, self.clock_ms);
        grow(&mut run.outcome.down_ms, self.outcome.down_ms);
        grow_events(&mut run.outcome.kills, &self.outcome.kills);
        grow_events(&mut run.outcome.falls, &self.outcome.falls);
        for (now, &marked) in
            run.outcome.kills_by_stage.iter_mut().zip(&self.outcome.kills_by_stage)
        {
            grow(now, marked);
        }
    }
}
