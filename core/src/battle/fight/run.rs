//! A run: what a kill, a fall and a time-out do, and rising again.

use core::ops::Range;

use super::admission::Gates;
use super::bout::{Blow, Bout, End};
use super::buying::Purchases;
use super::change::{NextChange, Totals};
use super::route::Surroundings;
use crate::amount::{Amount, Balance, Decimal};
use crate::battle::state::{Fighter, Moment, Shop};
use crate::battle::terms::{Tally, product, quotient};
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
    pub awaited_purse: Option<Balance>,
}

/// From the floor's first. A settlement is at most 3650 days of 100 ms kills, which fit; only a forecast
/// of instants goes further, and it does not read them.
pub(super) type KillsByRow = [u32; MAX_DUNGEON_STAGES];

/// The points from which a run can repeat itself.
pub(super) enum Turn {
    NewLap,
    Fall,
}

/// One warrior, for a stretch of time in which no buff or event starts or ends, and all his kills are on
/// the floor where it began. His clock stays at its start.
pub(super) struct Run<'a> {
    pub gates: Gates<'a>,
    pub shop: Shop<'a>,
    pub surroundings: &'a mut Surroundings,
    pub fighter: &'a mut Fighter,
    pub tally: &'a mut Tally,
    pub trail: &'a mut Trail,
    /// That floor's first stage, its rows, and the kills of each.
    pub counted_floor: Spot,
    pub counted_rows: Range<usize>,
    pub kills_by_row: &'a mut KillsByRow,
    pub may_move_on: bool,
    /// The millionths that each point of a stage's gold, and of its XP, gives before upgrades.
    pub gold_rate: u64,
    pub xp_rate: u64,
    /// What each point of gold gives with them, as digits and a power of ten.
    pub gold_factor: (u64, i32),
    pub totals: Totals,
    pub next: NextChange,
    /// How much of the XP in the totals he has been given.
    pub xp_given: u128,
    /// Whether anything that a lap depends on has changed since fast-forwarding last asked.
    pub has_changed: bool,
}

impl Run<'_> {
    pub(super) fn give_xp(&mut self) {
        if self.totals.xp > self.xp_given {
            self.fighter.gain_xp(self.gates.content, self.totals.xp - self.xp_given);
            self.xp_given = self.totals.xp;
        }
    }

    /// Gives him the levels and then the ranks that are due, and finds when the next will be.
    pub(super) fn take_stock(&mut self) {
        self.give_xp();
        let (content, fighter) = (self.gates.content, &mut *self.fighter);
        fighter.buy_what_is_due(content, &mut self.shop, &mut self.trail.purchases);
        match fighter.xp_short(content) {
            Some(short) => self.next.xp = self.totals.xp + short,
            None => (self.next.xp, self.xp_rate) = (u128::MAX, 0),
        }
        let purse = fighter.purse;
        self.gold_factor = match fighter.boons.scale(UpgradeTarget::Gold) {
            _ if purse == Balance::TOP => (0, 0),
            Some(scale) => (scale * Decimal::new(self.gold_rate, -6)).split(),
            None => (self.gold_rate, -6),
        };
        let stops = [fighter.next_price().map(Balance::from), self.trail.awaited_purse];
        let next_gold = stops.into_iter().flatten().fold(purse.next_power(), Balance::min);
        self.next.gold = (purse < Balance::TOP).then_some(next_gold);
        if self.trail.awaited_purse.take_if(|awaited| purse >= *awaited).is_some() {
            self.reach(Milestone::Purse);
        }
        self.has_changed = true;
    }

    /// Plays to the next turn, or to the end of the run.
    pub(super) fn play_to_turn(&mut self) -> Option<Turn> {
        while !self.next.ends_run(&self.totals) {
            if self.fighter.is_down() {
                self.lie_down(self.fighter.down_left_ms.min(self.next.ms - self.totals.ms));
            } else if let Some(turn) = self.fight() {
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

    fn fight(&mut self) -> Option<Turn> {
        let bout = Bout::of(self.gates.content, self.fighter);
        loop {
            let left_ms = self.next.ms - self.totals.ms;
            let (ms, blow) = bout.fight(&self.fighter.effort, self.fighter.endurance(), left_ms);
            if self.fighter.stage.landing() != self.counted_floor
                && matches!(blow.end, Some(End::Kill(_)))
                && blow.wounds < self.fighter.stamina()
            {
                // That kill is the next run's.
                self.next.ms = self.totals.ms;
                return None;
            }
            if !self.skip_like_stages(ms, &blow) {
                self.totals.ms += ms;
                return self.judge(blow);
            }
        }
    }

    /// Plays a run that is one tap.
    pub(super) fn strike(&mut self, damage: Amount) {
        self.take_stock();
        self.judge(Bout::strike(self.gates.content, self.fighter, damage));
        self.give_xp();
    }

    /// The end of a millisecond: his wounds, then a fall, a kill or a time-out, then any surplus.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn judge(&mut self, mut blow: Blow) -> Option<Turn> {
        loop {
            self.fighter.effort = blow.effort;
            self.wound(blow.wounds);
            if self.fighter.is_felled() {
                return Some(self.fall());
            }
            let End::Kill(surplus) = blow.end? else { return Some(self.time_out()) };
            let killed = self.fighter.stage;
            self.kill();
            self.move_on();
            if self.fighter.stage <= killed {
                return Some(Turn::NewLap);
            }
            if surplus == Balance::ZERO || self.fighter.stage != killed.plus(1) {
                return None;
            }
            blow = Bout::of(self.gates.content, self.fighter).carry(surplus);
        }
    }

    #[inline]
    fn wound(&mut self, wounds: u128) {
        let had_meals = self.fighter.provisions.meals > 0;
        self.fighter.wound(wounds);
        if had_meals && self.fighter.provisions.meals == 0 {
            self.reach(Milestone::LastMeal);
            self.has_changed = true;
        }
    }

    /// A kill's gold, and its ten-thousandths of XP. Each kill rounds by itself, so laps can be multiplied.
    #[inline]
    pub(super) fn pay(&self) -> (Balance, u128) {
        let (quarry, (factor, factor_places)) = (&self.fighter.quarry, self.gold_factor);
        let (points, places) = quarry.gold.split();
        let gold = Balance::new(product(points, factor), places + factor_places);
        let gold = if self.gates.content.rules().carry_gold == 0 { gold.whole() } else { gold };
        (gold, quotient(product(quarry.xp, self.xp_rate), 100))
    }

    #[inline]
    fn kill(&mut self) {
        let stage = self.fighter.stage;
        self.trail.last_kill = self.reach(Milestone::Kill);
        self.totals.kills += 1;
        self.count_kills(self.fighter.quarry.row.into(), 1);
        self.fighter.wall.take_if(|wall| *wall == stage);
        if stage == self.fighter.frontier(self.gates.content) {
            self.clear_stage();
        }
        let (gold, xp) = self.pay();
        self.fighter.purse = self.fighter.purse.plus(gold);
        self.totals.xp += xp;
        if self.totals.xp >= self.next.xp {
            self.reach(Milestone::Level);
            self.take_stock();
        } else if self.next.gold.is_some_and(|gold| self.fighter.purse >= gold) {
            self.take_stock();
        }
    }

    #[inline]
    pub(super) fn count_kills(&mut self, row: usize, more: u32) {
        if let Some(kills) = self.kills_by_row.get_mut(row.wrapping_sub(self.counted_rows.start)) {
            *kills = kills.wrapping_add(more);
        }
    }

    /// A first clear.
    fn clear_stage(&mut self) {
        let (content, stage, quarry) =
            (self.gates.content, self.fighter.stage, self.fighter.quarry);
        let (floor, dungeon) = (self.surroundings.floor(content, stage), stage.dungeon());
        let (is_last_floor, is_side) = (floor.is_last, content.is_side(dungeon));
        if quarry.has_renown && !is_side {
            let renown = floor.renown(content, &quarry).into();
            self.fighter.unclaimed_renown = self.fighter.unclaimed_renown.plus(renown);
        }
        self.reach(Milestone::FirstClear);
        let frontier = if stage.offset() + 1 < quarry.floor_length {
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
        self.clear_up_to(frontier, 1);
    }

    pub(super) fn clear_up_to(&mut self, frontier: Spot, stages: u8) {
        if self.gates.content.is_side(self.fighter.stage.dungeon()) {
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
        self.totals.falls += 1;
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
        self.totals.timeouts += 1;
        (self.fighter.wall, self.fighter.wounds) = (Some(self.fighter.stage), 0);
        self.approach(self.fighter.stage.landing());
        Turn::NewLap
    }

    /// Ends the run at this instant if the milestone was awaited, and says when and where it is.
    #[inline]
    fn reach(&mut self, milestone: Milestone) -> Moment {
        if self.trail.awaited & milestone as u16 != 0 {
            self.trail.awaited ^= milestone as u16;
            self.next.ms = self.totals.ms;
        }
        Moment { at_ms: self.fighter.clock_ms + self.totals.ms, stage: self.fighter.stage }
    }
}
