//! Multiplying out what repeats, so that the cost of a run does not follow its length.
//!
//! No rule is restated here. One of a row's like stages, a lap or a cycle of falls is played once by the
//! rules, measured, and then added as many whole times as fit before the next change.
//!
//! Whatever repeats makes its kills on one floor. He leaves a floor downward only from a first stage that
//! he cannot win at his best, so he kills nothing there again until something changes.

use super::bout::{Blow, End};
use super::change::{Step, Totals};
use super::run::{KillsByRow, Milestone, Run, Turn};
use crate::amount::Balance;
use crate::battle::state::Moment;
use crate::battle::terms::product;
use crate::content::Spot;

impl Run<'_> {
    /// Plays the whole run.
    pub(super) fn play(&mut self) {
        let (mut laps, mut cycles) = (Laps::default(), Cycles::default());
        self.take_stock();
        while let Some(turn) = self.play_to_turn() {
            // The one place where what was measured is forgotten.
            if core::mem::take(&mut self.has_changed) {
                (laps.mark, laps.known, cycles.mark, cycles.falls_seen) = (None, None, None, 0);
            }
            match turn {
                Turn::NewLap => laps.skip(self),
                Turn::Fall => {
                    laps.mark = None;
                    cycles.skip(self);
                }
            }
        }
        self.give_xp();
    }

    /// Passes the stages that are like this one, given the whole of its fight, up to the last that leads
    /// to another such. Says whether there were any.
    #[inline]
    pub(super) fn skip_like_stages(&mut self, ms: u64, blow: &Blow) -> bool {
        let like_stages = self.fighter.quarry.row_end - self.fighter.stage.offset() - 1;
        like_stages > 0 && self.skip_up_to(like_stages, ms, blow)
    }

    fn skip_up_to(&mut self, like_stages: u8, ms: u64, blow: &Blow) -> bool {
        let (fighter, quarry) = (&*self.fighter, &self.fighter.quarry);
        let frontier = fighter.frontier(self.gates.content);
        let is_new = fighter.stage == frontier;
        let awaited =
            Milestone::Kill as u16 | if is_new { Milestone::FirstClear as u16 } else { 0 };
        let is_alike = matches!(blow.end, Some(End::Kill(_)))
            && fighter.effort.is_fresh()
            && self.trail.awaited & awaited == 0
            && (!is_new || quarry.pause_ms > 0 && !quarry.has_renown)
            && (!quarry.is_rest || blow.wounds == 0 && fighter.wounds == 0);
        if !is_alike {
            return false;
        }
        let short_of = |stop: Option<Spot>| {
            stop.and_then(|it| fighter.stage.stages_to(it))
                .map_or(u8::MAX, |it| it.saturating_sub(1))
        };
        let most =
            like_stages.min(short_of(fighter.wall)).min(short_of((!is_new).then_some(frontier)));
        let (gold, xp) = self.pay();
        let totals = Totals { ms, kills: 1, xp, ..Totals::default() };
        let each = Step { totals, wounds: blow.wounds, gold: fighter.purse.digits_of(gold) };
        let times = self.repeat(&each, most.into()) as u8;
        let Some(before_last) = times.checked_sub(1) else { return false };
        let (stage, at_ms) = (self.fighter.stage, self.fighter.clock_ms + self.totals.ms);
        self.trail.last_kill = Moment { at_ms, stage: stage.plus(before_last) };
        self.fighter.stage = stage.plus(times);
        self.count_kills(self.fighter.quarry.row.into(), times.into());
        if is_new {
            self.clear_up_to(self.fighter.stage, times);
        }
        true
    }

    /// Adds `each` as often as it fits, and says how often that was, as rows count kills.
    fn repeat(&mut self, each: &Step, most: u64) -> u32 {
        let times = self.next.times_before((&self.totals, self.fighter), each, most);
        if times > 0 {
            let each_ms = |count: u64| if count > 0 { each.totals.ms * times } else { 0 };
            self.trail.last_kill.at_ms += each_ms(each.totals.kills);
            self.trail.last_fall.at_ms += each_ms(each.totals.falls);
            self.totals.add(&each.totals, times);
            self.fighter.wound(each.wounds * u128::from(times));
            self.fighter.purse.add_digits(each.gold * u128::from(times));
        }
        times as u32
    }

    fn mark(&self) -> Mark {
        let fighter = &*self.fighter;
        Mark {
            place: (fighter.stage, fighter.wall),
            wounds: fighter.wounds,
            meals: fighter.provisions.meals,
            purse: fighter.purse,
            totals: self.totals,
            last_kill: self.trail.last_kill,
        }
    }

    /// `None` if he is not where he was, or if he has healed since and yet has other wounds.
    fn since(&self, mark: &Mark) -> Option<Step> {
        let (fighter, totals) = (&*self.fighter, self.totals.since(&mark.totals));
        let eaten =
            product(fighter.meal(), mark.meals.checked_sub(fighter.provisions.meals)?.into());
        let wounds = (eaten + u128::from(fighter.wounds)).checked_sub(mark.wounds.into())?;
        let repeats = mark.place == (fighter.stage, fighter.wall)
            && (!totals.heals() || fighter.wounds == mark.wounds);
        repeats.then(|| Step { totals, wounds, gold: mark.purse.digits_to(fighter.purse) })
    }
}

/// A turn of a run, from which he starts a stage afresh.
#[derive(Clone, Copy)]
struct Mark {
    /// His stage and his wall.
    place: (Spot, Option<Spot>),
    wounds: u64,
    meals: u32,
    purse: Balance,
    totals: Totals,
    last_kill: Moment,
}

impl Totals {
    fn heals(&self) -> bool {
        (self.falls | self.timeouts | self.rests) > 0
    }

    fn since(&self, earlier: &Self) -> Self {
        Self {
            ms: self.ms - earlier.ms,
            down_ms: self.down_ms - earlier.down_ms,
            kills: self.kills - earlier.kills,
            falls: self.falls - earlier.falls,
            timeouts: self.timeouts - earlier.timeouts,
            rests: self.rests - earlier.rests,
            xp: self.xp - earlier.xp,
        }
    }

    fn add(&mut self, each: &Self, times: u64) {
        self.ms += each.ms * times;
        self.down_ms += each.down_ms * times;
        self.kills += each.kills * times;
        self.falls += each.falls * times;
        self.timeouts += each.timeouts * times;
        self.rests += each.rests * times;
        self.xp += each.xp * u128::from(times);
    }
}

/// A lap runs from a floor's first stage to its end, his wall or a time-out. One without healing comes to
/// the same whatever his wounds, and one with it does from the same wounds. Either way his stamina at the
/// wall never rises, so a wall that has turned him back does so until he falls.
#[derive(Default)]
struct Laps {
    mark: Option<Mark>,
    /// A lap, and where it began. It outlasts a fall.
    known: Option<(Mark, Step)>,
}

impl Laps {
    fn skip(&mut self, run: &mut Run<'_>) {
        let now = run.mark();
        let holds = |(from, lap): &(Mark, Step)| {
            from.place == now.place && (!lap.totals.heals() || from.wounds == now.wounds)
        };
        if !self.known.as_ref().is_some_and(holds) {
            self.known = self.mark.replace(now).and_then(|mark| Some((now, run.since(&mark)?)));
        }
        let Some((from, lap)) = &self.known else { return };
        self.mark = None;
        let (laps, mut left) = (run.repeat(lap, u64::MAX), lap.totals.kills as u32);
        if laps > 0 && left > 0 {
            // Since a fall he may have come here by a time-out, without this lap's last kill.
            let at_ms = from.last_kill.at_ms + (run.totals.ms - from.totals.ms);
            run.trail.last_kill = Moment { at_ms, ..from.last_kill };
        }
        for row in run.counted_rows.clone() {
            let kills = left.min(run.gates.content.count_of(row).into());
            if kills == 0 || laps == 0 {
                break;
            }
            run.count_kills(row, kills.wrapping_mul(laps));
            left -= kills;
        }
    }
}

/// A fallen warrior has no meal left, so until something changes all that follows a fall depends on the
/// restart stage and his wall alone, and two falls that agree on them enclose a cycle. Brent's method
/// finds one of any length with a single mark.
#[derive(Default)]
struct Cycles {
    falls_seen: u64,
    mark: Option<(Mark, KillsByRow)>,
}

impl Cycles {
    fn skip(&mut self, run: &mut Run<'_>) {
        if let Some((mark, marked_kills)) = &self.mark
            && let Some(cycle) = run.since(mark)
        {
            let cycles = run.repeat(&cycle, u64::MAX);
            let by_row = run.kills_by_row.iter_mut().zip(marked_kills);
            for (now, &marked) in by_row.take(run.counted_rows.len()) {
                *now = now.wrapping_add(now.wrapping_sub(marked).wrapping_mul(cycles));
            }
        }
        self.falls_seen += 1;
        if self.falls_seen.is_power_of_two() {
            self.mark = Some((run.mark(), *run.kills_by_row));
        }
    }
}
