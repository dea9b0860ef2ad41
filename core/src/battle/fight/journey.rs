//! One warrior through one gap: it is fought within the caps, as runs that end where a buff, an event
//! or his dungeon changes. Settlements, forecasts and preflight all go this way.

use super::admission::{Gates, Ground, WarriorStatus};
use super::bout::Bout;
use super::run::{KillsByStage, Outcome, Run};
use crate::Content;
use crate::battle::state::{Fighter, Moment, Warrior};
use crate::battle::terms::{Discarded, Exact, PARTS, Tally, add, capped, product, quotient};
use crate::content::events::Rates;
use crate::content::stages::StageNumbers;

/// How events pay.
#[derive(Clone, Copy)]
pub(crate) enum Calendar {
    /// Each kill by the event that covers it.
    Followed,
    /// As that, but only by the event that is under way at this time.
    SkippedFrom(u64),
}

impl Calendar {
    /// What the millisecond after `now_ms` pays, and for how long that holds.
    fn rates_after(self, content: &Content<'_>, now_ms: u64) -> (Rates, u64) {
        match self {
            Self::SkippedFrom(from_ms) if now_ms - from_ms >= content.rates_after(from_ms).1 => {
                (Rates::USUAL, u64::MAX)
            }
            _ => content.rates_after(now_ms),
        }
    }
}

/// A gap, and the terms on which it is played.
#[derive(Clone, Copy)]
pub(crate) struct Trip {
    gap_ms: u64,
    fought_cap_ms: u64,
    fall_cap: u64,
    calendar: Calendar,
    may_move_on: bool,
}

impl Trip {
    pub(crate) fn new(
        content: &Content<'_>,
        warrior: &Warrior,
        gap_ms: u64,
        calendar: Calendar,
    ) -> Self {
        let rules = content.rules();
        Self {
            gap_ms,
            fought_cap_ms: rules.offline_cap_ms,
            fall_cap: if rules.wipe_restart_cap == 0 { u64::MAX } else { rules.wipe_restart_cap },
            calendar,
            may_move_on: warrior.fighter.advances && !warrior.operation.is_under_way(),
        }
    }

    pub(super) fn uncapped(self) -> Self {
        Self { fought_cap_ms: u64::MAX, fall_cap: u64::MAX, ..self }
    }
}

/// One run of a journey, and what its kills have earned.
pub(crate) struct Leg<'a> {
    pub(super) outcome: Outcome,
    pub(crate) gold: u64,
    /// What each kill adds to his draws of loot, in ten-thousandths.
    pub(crate) draw_parts: u64,
    entrance: u16,
    kills_by_stage: &'a [u32],
}

impl Leg<'_> {
    /// Each stage that had kills, and how many.
    pub(crate) fn kills(&self, content: &Content<'_>) -> impl Iterator<Item = (StageNumbers, u64)> {
        let by_stage = self.kills_by_stage.iter().zip(self.entrance..);
        by_stage
            .filter(|&(&kills, _)| kills > 0)
            .map(|(&kills, stage)| (content.stage_numbers(stage), kills.into()))
    }
}

/// Call [`Self::next_leg`] until it gives `None`. By then the fighter's clock has moved by the whole
/// gap, and the tally, which starts at zero, has all but gold and drops.
pub(crate) struct Journey<'a> {
    fighter: &'a mut Fighter,
    pub(crate) tally: &'a mut Tally,
    trip: Trip,
    start_ms: u64,
    kills_by_stage: KillsByStage,
    pub(crate) last_kill: Moment,
    pub(crate) last_fall: Moment,
    pub(crate) conquered: Option<u16>,
}

impl<'a> Journey<'a> {
    pub(crate) fn new(fighter: &'a mut Fighter, trip: Trip, tally: &'a mut Tally) -> Self {
        fighter.note_buffs(trip.gap_ms, tally);
        let (start_ms, last_kill, last_fall) =
            (fighter.clock_ms, Moment::default(), Moment::default());
        let kills_by_stage = [0; _];
        Self {
            fighter,
            tally,
            trip,
            start_ms,
            kills_by_stage,
            last_kill,
            last_fall,
            conquered: None,
        }
    }

    /// Plays all of a trip for what it does to the fighter alone.
    pub(crate) fn unpaid(gates: Gates<'_>, fighter: &mut Fighter, trip: Trip) -> Tally {
        let mut tally = Tally::NONE;
        let mut journey = Journey::new(fighter, trip, &mut tally);
        while journey.next_leg(gates).is_some() {}
        tally
    }

    pub(super) fn next_leg(&mut self, gates: Gates<'_>) -> Option<Leg<'_>> {
        let played_ms = self.fighter.clock_ms - self.start_ms;
        let (left_ms, tally) = (self.trip.gap_ms - played_ms, &mut *self.tally);
        let allowed_ms = left_ms.min(self.trip.fought_cap_ms - played_ms);
        let Discarded { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms } =
            &mut tally.discarded;
        let (cause, down_ms) = match self.fighter.battlefield(gates) {
            Ok(_) if tally.falls == self.trip.fall_cap => (fall_cap_ms, 0),
            Ok(_) if allowed_ms == 0 => (offline_cap_ms, 0),
            Ok(ground) => return Some(self.run(gates, &ground, allowed_ms)),
            Err(WarriorStatus::Unreached) => (unreached_ms, self.fighter.down_left_ms),
            Err(WarriorStatus::Gated) => (gated_ms, self.fighter.down_left_ms),
            Err(_) => (idle_ms, self.fighter.down_left_ms),
        };
        *cause = left_ms.saturating_sub(down_ms);
        tally.fought_ms = played_ms - tally.down_ms;
        tally.down_ms += down_ms.min(left_ms);
        self.fighter.wait(left_ms);
        None
    }

    fn run(&mut self, gates: Gates<'_>, ground: &Ground, allowed_ms: u64) -> Leg<'_> {
        let (content, before) = (gates.content, *self.fighter);
        let (rates, steady_ms) = self.trip.calendar.rates_after(content, before.clock_ms);
        let rate = |own: u32, event: u32| u64::from(own) * u64::from(event);
        self.kills_by_stage = [0; _];
        let mut run = Run {
            gates,
            ground,
            fighter: self.fighter,
            end_ms: before.clock_ms + before.steady_ms(allowed_ms.min(steady_ms)),
            fall_limit: self.trip.fall_cap - self.tally.falls,
            may_move_on: self.trip.may_move_on,
            xp_rate: rate(before.modifiers.xp_percent, rates.xp_percent),
            outcome: Outcome::default(),
            kills_by_stage: &mut self.kills_by_stage,
        };
        run.play();
        let outcome = run.outcome;
        self.fighter.age_buffs(self.fighter.clock_ms - before.clock_ms);
        self.count(&outcome, &before, ground);

        let draws = 1 + u64::from(before.loot_buff.amount);
        let mut leg = Leg {
            outcome,
            gold: 0,
            draw_parts: draws * rate(before.modifiers.drops_percent, rates.drops_percent),
            entrance: ground.stages.start,
            kills_by_stage: self.kills_by_stage.get(..ground.stages.len()).unwrap_or_default(),
        };
        let gold_rate = rate(before.modifiers.gold_percent, rates.gold_percent);
        leg.gold = self.fighter.earn_gold(content, &leg, gold_rate);
        leg
    }

    fn count(&mut self, outcome: &Outcome, before: &Fighter, ground: &Ground) {
        let tally = &mut *self.tally;
        tally.kills += outcome.kills.count;
        tally.first_clears += outcome.first_clears.count as u32;
        tally.falls += outcome.falls.count;
        tally.down_ms += outcome.down_ms;
        add(&mut tally.xp, capped(quotient(outcome.xp + u128::from(before.xp.parts), PARTS)));
        tally.levels += self.fighter.level - before.level;
        tally.meals += before.provisions.meals - self.fighter.provisions.meals;
        if outcome.kills.count > 0 {
            self.last_kill = outcome.kills.last;
        }
        if outcome.falls.count > 0 {
            self.last_fall = outcome.falls.last;
        }
        if outcome.conquest_at_ms.is_some() {
            tally.conquests += 1;
            self.conquered = Some(ground.dungeon as u16);
        }
    }
}

impl Fighter {
    /// What a leg's kills pay, at `rate` ten-thousandths for each of a stage's gold.
    fn earn_gold(&mut self, content: &Content<'_>, leg: &Leg<'_>, rate: u64) -> u64 {
        let mut gold = Exact { whole: 0, parts: self.gold_parts };
        for (stage, kills) in leg.kills(content) {
            let (each, kills) = (product(stage.gold, rate), u128::from(kills));
            match content.rules().carry_gold {
                0 => add(&mut gold.whole, capped(quotient(each, PARTS) * kills)),
                _ => gold.add_parts(each * kills),
            }
        }
        self.gold_parts = gold.parts;
        gold.whole
    }

    /// Most polls hold no kill or fall, and need none of a journey's bookkeeping. If this is one, it
    /// is settled into the timers and meals of `tally`; if not, nothing has changed.
    ///
    /// What it calls is forced inline, so that the steps share their reads of the pack. That saves a
    /// poll about 900 instructions, but would cost firmware 2 KB of flash.
    #[inline]
    pub(crate) fn settle_quietly(
        &mut self,
        gates: Gates<'_>,
        gap_ms: u64,
        tally: &mut Tally,
    ) -> bool {
        let content = gates.content;
        let is_steady = !self.is_down() && gap_ms <= self.steady_ms(content.rules().offline_cap_ms);
        let (true, Ok(ground)) = (is_steady, self.battlefield(gates)) else { return false };
        // Wounds and work only grow, so a bout that is undecided at the end was undecided all along.
        let blow = Bout::new(content, &ground, self).after(&self.effort, gap_ms);
        let (wounds, provisions) = (self.wounds, self.provisions);
        self.wound(blow.wounds);
        if blow.surplus.is_some() || self.wounds == self.max_health {
            (self.wounds, self.provisions) = (wounds, provisions);
            return false;
        }
        self.effort = blow.effort;
        (tally.fought_ms, tally.meals) = (gap_ms, provisions.meals - self.provisions.meals);
        self.note_buffs(gap_ms, tally);
        self.wait(gap_ms);
        true
    }

    fn note_buffs(&self, gap_ms: u64, tally: &mut Tally) {
        tally.atk_buff_ms = self.atk_buff.left_ms.min(gap_ms);
        tally.loot_buff_ms = self.loot_buff.left_ms.min(gap_ms);
    }
}
