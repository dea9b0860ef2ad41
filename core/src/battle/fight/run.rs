//! A run: what a kill, a fall and a time-out do, and rising again.

use core::ops::Range;

use super::admission::Gates;
use super::bout::{Blow, End, Surplus};
use super::buying::Purchases;
use super::change::{Counts, NextChange, Step};
use super::pay::Pay;
use super::streak::{Course, Streak, Wins};
use super::surroundings::Surroundings;
use crate::amount::Amount;
use crate::battle::state::{Bout, Fighter, Moment, Shop};
use crate::battle::terms::{Exact, Tally};
use crate::content::{Spot, UpgradeTarget};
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
    NewFloor = 64,
    TimeOut = 128,
    Purse = 256,
}

/// What the runs of one gap leave behind, beside the tally.
#[derive(Default)]
pub(super) struct Trail {
    pub last_kill: Moment,
    pub last_fall: Moment,
    pub conquered: Option<u16>,
    pub purchases: Purchases,
    /// The milestones still to come. A run ends at the first that it reaches, and strikes it out.
    pub awaited: u16,
    /// The purse of that milestone.
    pub awaited_purse: Option<Amount>,
}

/// From the first that a run counts. A settlement is at most 3650 days of 100 ms kills, which fit; only a forecast
/// of instants goes further, and it does not read them.
pub(super) type KillsByRow = [u32; MAX_DUNGEON_STAGES];

/// What the whole fight of a stage would deal him: more than anyone has, if he would time out.
#[derive(Clone, Copy)]
pub(super) struct Ordeal {
    pub stage: Spot,
    pub wounds: u128,
    pub is_rest: bool,
}

/// The points from which a run can repeat itself.
pub(super) enum Turn {
    NewLap,
    Fall,
}

/// One warrior, for a stretch of time in which no buff or event starts or ends, and all his kills are of
/// the rows about the one where it began. His clock stays at its start.
pub(super) struct Run<'a> {
    pub gates: Gates<'a>,
    pub shop: Shop<'a>,
    pub surroundings: &'a mut Surroundings,
    pub fighter: &'a mut Fighter,
    pub tally: &'a mut Tally,
    pub trail: &'a mut Trail,
    /// Those rows, and the kills of each.
    pub counted_rows: Range<usize>,
    pub kills_by_row: &'a mut KillsByRow,
    pub may_move_on: bool,
    pub pay: Pay,
    pub ms: u64,
    pub counts: Counts,
    /// What he has earned and has yet to be given.
    pub xp: u128,
    pub gold: u128,
    /// All the XP of the run, after the fraction that he began with.
    pub xp_earned: Exact,
    pub next: NextChange,
    /// What has been worked out since the last change: of the stages that he has won, and of one that
    /// he has sized up.
    pub wins: &'a mut Wins,
    pub ordeal: Option<Ordeal>,
    /// Whether anything that a lap depends on has changed since fast-forwarding last asked.
    pub has_changed: bool,
}

impl Run<'_> {
    /// Gives him what he has earned, and any levels that it buys.
    pub(super) fn bank(&mut self) {
        if let xp @ 1.. = core::mem::take(&mut self.xp) {
            self.fighter.gain_xp(self.gates.content, xp);
            self.xp_earned.add_parts(xp);
        }
        if let gold @ 1.. = core::mem::take(&mut self.gold) {
            self.fighter.purse = self.pay.banked(self.fighter.purse, gold);
        }
    }

    /// Gives him the levels and then the ranks that are due, and finds when the next will be.
    pub(super) fn take_stock(&mut self) {
        self.bank();
        let (content, fighter) = (self.gates.content, &mut *self.fighter);
        fighter.buy_what_is_due(content, &mut self.shop, &mut self.trail.purchases);
        match fighter.xp_short(content) {
            Some(short) => self.next.xp = short,
            None => (self.next.xp, self.pay.xp_rate) = (u128::MAX, 0),
        }
        let purse = fighter.purse;
        self.pay.reset(purse, fighter.boons.scale(UpgradeTarget::Gold), fighter.quarry.gold);
        let goal = self.trail.awaited_purse.or(fighter.next_price()).unwrap_or(Amount::MAX);
        self.next.gold = self.pay.sum_until(purse, goal);
        if self.trail.awaited_purse.take_if(|awaited| purse >= (*awaited).into()).is_some() {
            self.reach(Milestone::Purse);
        }
        self.wins.forget();
        (self.ordeal, self.has_changed) = (None, true);
    }

    /// What lies before the next change.
    #[inline]
    pub(super) fn room(&self) -> Step {
        let (ms, wounds) = (self.next.ms - self.ms, self.fighter.endurance());
        Step { ms, wounds, xp: self.next.xp - self.xp, gold: self.next.gold - self.gold }
    }

    /// For fighting that leaves him standing, with a meal if he had one.
    #[inline]
    pub(super) fn add(&mut self, step: &Step) {
        (self.ms, self.xp, self.gold) =
            (self.ms + step.ms, self.xp + step.xp, self.gold + step.gold);
        if step.wounds > 0 {
            self.fighter.wound(step.wounds);
        }
    }

    /// Plays to the next turn, or to the end of the run.
    pub(super) fn play_to_turn(&mut self) -> Option<Turn> {
        while self.ms < self.next.ms && self.counts.falls < self.next.falls {
            if self.fighter.is_down() {
                self.lie_down(self.fighter.down_left_ms.min(self.next.ms - self.ms));
            } else if let Some(turn) = self.fight() {
                return Some(turn);
            }
        }
        None
    }

    fn lie_down(&mut self, ms: u64) {
        self.fighter.down_left_ms -= ms;
        self.ms += ms;
        self.counts.down_ms += ms;
    }

    #[inline]
    fn fight(&mut self) -> Option<Turn> {
        if self.counts_his_row()
            && let streak @ Streak { kills: 1.., .. } = self.streak()
        {
            self.add(&streak.sum);
            self.counts.rests += u64::from(streak.has_rested);
            return match self.after_kills(streak.kills, streak.surplus) {
                Ok(turn) => turn,
                Err(surplus) => {
                    self.judge(Bout::of(self.gates.content, self.fighter).carry(surplus))
                }
            };
        }
        self.fight_one_stage()
    }

    fn counts_his_row(&self) -> bool {
        self.counted_rows.contains(&self.fighter.quarry.row.into())
    }

    #[inline]
    fn streak(&mut self) -> Streak {
        let (content, fighter, room) = (self.gates.content, &*self.fighter, self.room());
        let (landing, next) = (fighter.stage.landing(), fighter.stage.plus(1));
        let frontier = landing.stages_to(fighter.frontier(content)).unwrap_or(0);
        let mut end = fighter.quarry.floor_length;
        if let Some(wall) = fighter.wall.filter(|&wall| wall >= next) {
            end = end.min(landing.stages_to(wall).unwrap_or(0));
        }
        if self.trail.awaited & Milestone::Kill as u16 != 0 {
            end = next.offset();
        } else if self.trail.awaited & Milestone::FirstClear as u16 != 0 {
            end = end.min(frontier.saturating_add(1));
        }
        let course = Course { content, fighter, pay: &self.pay, frontier, end, room };
        let floor = self.surroundings.floor(content, landing);
        let kills =
            self.kills_by_row.get_mut(floor.rows.start.wrapping_sub(self.counted_rows.start)..);
        course.play(floor, kills.unwrap_or_default(), self.wins)
    }

    /// For a fight that does not simply end in a kill.
    #[inline(never)]
    fn fight_one_stage(&mut self) -> Option<Turn> {
        let (bout, room) = (Bout::of(self.gates.content, self.fighter), self.room());
        let (ms, blow) = bout.fight(&self.fighter.effort, room.wounds, room.ms);
        if !self.counts_his_row()
            && matches!(blow.end, Some(End::Kill(_)))
            && blow.wounds < self.fighter.stamina()
        {
            // That kill is the next run's.
            self.next.ms = self.ms;
            return None;
        }
        self.ms += ms;
        self.judge(blow)
    }

    /// Plays a run that is one tap.
    pub(super) fn strike(&mut self, damage: Amount) {
        self.take_stock();
        self.judge(Bout::strike(self.gates.content, self.fighter, damage));
    }

    /// The end of a millisecond: his wounds, then a fall, a kill or a time-out, then any surplus.
    #[inline(never)]
    fn judge(&mut self, mut blow: Blow) -> Option<Turn> {
        loop {
            let had_meals = self.fighter.provisions.meals > 0;
            self.fighter.effort = blow.effort;
            self.fighter.wound(blow.wounds);
            if had_meals && self.fighter.provisions.meals == 0 {
                self.reach(Milestone::LastMeal);
                self.has_changed = true;
            }
            if self.fighter.is_felled() {
                return Some(self.fall());
            }
            let End::Kill(surplus) = blow.end? else { return Some(self.time_out()) };
            self.pay_alone();
            match self.after_kills(1, surplus) {
                Ok(turn) => return turn,
                Err(surplus) => blow = Bout::of(self.gates.content, self.fighter).carry(surplus),
            }
        }
    }

    /// For a kill that is in no streak.
    fn pay_alone(&mut self) {
        let (quarry, gold) = (&self.fighter.quarry, core::mem::take(&mut self.gold));
        let purse = self.pay.banked(self.fighter.purse, gold);
        self.fighter.purse = purse.plus(self.pay.gold_alone(quarry.gold));
        (self.xp, self.next.gold) = (self.xp + self.pay.xp(quarry.xp), 0);
        let row = usize::from(quarry.row).wrapping_sub(self.counted_rows.start);
        self.kills_by_row.get_mut(row).into_iter().for_each(|kills| *kills = kills.wrapping_add(1));
    }

    /// What follows so many kills from his stage on, which have been paid. Gives back any surplus that the
    /// next stage has to take.
    #[inline]
    fn after_kills(&mut self, kills: u8, surplus: Surplus) -> Result<Option<Turn>, Surplus> {
        let first = self.fighter.stage;
        let last = first.plus(kills - 1);
        self.trail.last_kill = Moment { stage: last, ..self.reach(Milestone::Kill) };
        self.counts.kills += u64::from(kills);
        self.fighter.wall.take_if(|wall| *wall == first);
        let first_clears = self.fighter.frontier(self.gates.content).stages_to(last);
        if let Some(before_last) = first_clears {
            self.clear_up_to(last, before_last + 1);
        }
        if self.xp >= self.next.xp {
            self.reach(Milestone::Level);
        }
        if self.xp >= self.next.xp || self.gold >= self.next.gold {
            self.take_stock();
        }
        self.move_on(last);
        match self.fighter.stage {
            stage if stage <= last => return Ok(Some(Turn::NewLap)),
            stage if stage == last.plus(1) && !surplus.is_none() => return Err(surplus),
            // Past a floor's first clear, nothing that this run has measured holds.
            _ if first_clears.is_some() && !self.counts_his_row() => self.next.ms = self.ms,
            _ => {}
        }
        Ok(None)
    }

    /// So many first clears, of which only the last can have had renown.
    fn clear_up_to(&mut self, stage: Spot, stages: u8) {
        let (content, dungeon) = (self.gates.content, stage.dungeon());
        let floor = self.surroundings.floor(content, stage);
        let (is_last_floor, is_side) = (floor.is_last, content.is_side(dungeon));
        if content.has_renown() && !is_side {
            let renown = floor.renown_at(content, stage.offset()).into();
            self.fighter.unclaimed_renown = self.fighter.unclaimed_renown.plus(renown);
        }
        self.reach(Milestone::FirstClear);
        let frontier = if stage.offset() + 1 < self.fighter.quarry.floor_length {
            stage.plus(1)
        } else if !is_last_floor {
            self.reach(Milestone::NewFloor);
            self.tally.floors += 1;
            stage.on_floor(stage.floor() + 1)
        } else {
            self.reach(Milestone::Conquest);
            self.tally.conquests += 1;
            self.trail.conquered = Some(dungeon as u16);
            self.fighter.record_outgrown &= is_side;
            if is_side { stage.plus(1) } else { Spot::entrance(dungeon + 1) }
        };
        if is_side {
            self.fighter.side_cleared = frontier.depth();
        } else {
            self.fighter.record = frontier;
        }
        self.tally.first_clears += u32::from(stages);
        self.has_changed = true;
    }

    #[cold]
    fn fall(&mut self) -> Turn {
        self.trail.last_fall = self.reach(Milestone::Fall);
        self.counts.falls += 1;
        let (content, fighter) = (self.gates.content, &mut *self.fighter);
        let (landing, length) = (fighter.stage.landing(), fighter.quarry.floor_length);
        let won = landing.stages_to(fighter.frontier(content)).unwrap_or(0).min(length);
        let kept = u16::from(won) * u16::from(fighter.equipment.recovery_percent) / 100;
        (fighter.down_left_ms, fighter.wounds) = (fighter.recovery_ms(content), 0);
        let restart = fighter.stage.min(landing.plus(kept as u8));
        self.restart_at(restart);
        Turn::Fall
    }

    #[cold]
    fn time_out(&mut self) -> Turn {
        self.reach(Milestone::TimeOut);
        self.counts.timeouts += 1;
        (self.fighter.wall, self.fighter.wounds) = (Some(self.fighter.stage), 0);
        self.approach(self.fighter.stage.landing());
        Turn::NewLap
    }

    /// Ends the run at this instant if the milestone was awaited, and says when and where it is.
    #[inline]
    fn reach(&mut self, milestone: Milestone) -> Moment {
        if self.trail.awaited & milestone as u16 != 0 {
            self.trail.awaited ^= milestone as u16;
            self.next.ms = self.ms;
        }
        Moment { at_ms: self.now_ms(), stage: self.fighter.stage }
    }

    pub(super) fn now_ms(&self) -> u64 {
        self.fighter.clock_ms + self.ms
    }
}
