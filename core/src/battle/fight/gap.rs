//! One warrior through one gap. Settlements, forecasts and preflight all go this way.

use super::admission::{Gates, WarriorStatus};
use super::change::NextChange;
use super::run::{KillsByStage, Run, Trail};
use crate::battle::state::{BuffKind, Buffs, Fighter, Warrior};
use crate::battle::terms::{Discarded, Exact, Tally};
use crate::content::events::Rates;
use crate::{Amount, Content};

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

/// A span of one warrior's time, and the terms on which it is fought.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub ms: u64,
    pub(super) fought_cap_ms: u64,
    pub(super) fall_cap: u64,
    pub(super) may_move_on: bool,
    calendar: Calendar,
    /// The damage of a tap that it begins with.
    tap: Option<Amount>,
}

impl Gap {
    pub(crate) fn new(
        content: &Content<'_>,
        warrior: &Warrior,
        ms: u64,
        calendar: Calendar,
    ) -> Self {
        let rules = content.rules();
        Self {
            ms,
            fought_cap_ms: rules.offline_cap_ms,
            fall_cap: if rules.wipe_restart_cap == 0 { u64::MAX } else { rules.wipe_restart_cap },
            may_move_on: warrior.fighter.advances && !warrior.operation.is_under_way(),
            calendar,
            tap: None,
        }
    }

    /// A gap of no time that holds one tap, for a warrior who is up.
    pub(crate) fn of_tap(content: &Content<'_>, warrior: &Warrior, damage: Amount) -> Self {
        Self { tap: Some(damage), ..Self::new(content, warrior, 0, Calendar::Followed) }
    }

    /// Plays it for what it does to the fighter alone.
    #[cfg(feature = "launch")]
    pub(crate) fn pass(self, gates: Gates<'_>, fighter: &mut Fighter) {
        let mut tally = Tally::NONE;
        let mut runs = self.runs(fighter, &mut tally);
        while runs.next(gates).is_some() {}
        runs.finish(gates);
    }

    /// The tally starts at zero.
    pub(super) fn runs<'a>(self, fighter: &'a mut Fighter, tally: &'a mut Tally) -> GapRuns<'a> {
        fighter.note_buffs(self.ms, tally);
        let (start_ms, trail) = (fighter.clock_ms, Trail::default());
        GapRuns { gap: self, fighter, tally, trail, start_ms, kills_by_stage: [0; _] }
    }
}

/// A gap under way. Call [`Self::next`] until it gives `None`, and then [`Self::finish`]. By then the
/// fighter's clock has moved by the whole gap, and the tally has all but drops.
pub(super) struct GapRuns<'a> {
    pub gap: Gap,
    pub fighter: &'a mut Fighter,
    pub tally: &'a mut Tally,
    pub trail: Trail,
    start_ms: u64,
    kills_by_stage: KillsByStage,
}

impl GapRuns<'_> {
    /// Plays one run, unless the gap is over or something keeps him from fighting.
    pub(super) fn next(&mut self, gates: Gates<'_>) -> Option<RunKills<'_>> {
        let (tap, gap, before) = (self.gap.tap.take(), &self.gap, *self.fighter);
        let allowed_ms = gap.ms.min(gap.fought_cap_ms) - (before.clock_ms - self.start_ms);
        let falls = gap.fall_cap - self.tally.falls;
        let goes_on = tap.is_some() || allowed_ms > 0 && falls > 0;
        let ground = before.battlefield(gates).ok().filter(|_| goes_on)?;
        // A tap is paid as its own instant is, and time as the milliseconds to come.
        let (rates, steady_ms) = match tap {
            Some(_) => (gates.content.rates_at(before.clock_ms), 0),
            None => gap.calendar.rates_after(gates.content, before.clock_ms),
        };
        let amount = if tap.is_some() { Buffs::present_amount } else { Buffs::next_amount };
        let rate = |own: u32, event: u32| u64::from(own) * u64::from(event);
        let buff = |kind| u64::from(amount(&before.buffs, kind));
        let ms = before.buffs.steady_ms(allowed_ms.min(steady_ms));
        self.kills_by_stage = [0; _];
        let mut run = Run {
            gates,
            ground: &ground,
            fighter: self.fighter,
            tally: self.tally,
            trail: &mut self.trail,
            kills_by_stage: &mut self.kills_by_stage,
            may_move_on: gap.may_move_on,
            gold_rate: rate(before.modifiers.gold_percent, rates.gold_percent)
                * buff(BuffKind::Gold),
            xp_rate: rate(before.modifiers.xp_percent, rates.xp_percent) * buff(BuffKind::Xp),
            totals: Default::default(),
            next: NextChange { ms, falls, ..Default::default() },
            xp_given: 0,
        };
        match tap {
            Some(damage) => run.strike(damage),
            None => run.play(),
        }

        let Run { fighter, tally, totals, .. } = run;
        fighter.clock_ms += totals.ms;
        fighter.buffs.age(totals.ms);
        let mut gold = Exact { whole: tally.gold, parts: fighter.gold_parts };
        let mut xp = Exact { whole: tally.xp, parts: before.xp.parts };
        gold.add_parts(totals.gold);
        xp.add_parts(totals.xp);
        (tally.gold, fighter.gold_parts, tally.xp) = (gold.whole, gold.parts, xp.whole);
        tally.kills += totals.kills;
        tally.falls += totals.falls;
        tally.fought_ms += totals.ms - totals.down_ms;
        tally.down_ms += totals.down_ms;
        tally.levels += fighter.level - before.level;
        tally.meals += before.provisions.meals - fighter.provisions.meals;

        let draws = 1 + buff(BuffKind::Loot);
        Some(RunKills {
            draw_parts: draws * rate(before.modifiers.drops_percent, rates.drops_percent),
            entrance: ground.stages.start,
            by_stage: self.kills_by_stage.get(..ground.stages.len()).unwrap_or_default(),
        })
    }

    /// Discards what is left of the gap, under its cause.
    pub(super) fn finish(&mut self, gates: Gates<'_>) {
        let left_ms = self.gap.ms - (self.fighter.clock_ms - self.start_ms);
        let Discarded { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms } =
            &mut self.tally.discarded;
        let (cause, down_ms) = match self.fighter.battlefield(gates) {
            Ok(_) if self.tally.falls == self.gap.fall_cap => (fall_cap_ms, 0),
            Ok(_) => (offline_cap_ms, 0),
            Err(WarriorStatus::Unreached) => (unreached_ms, self.fighter.down_left_ms),
            Err(WarriorStatus::Gated) => (gated_ms, self.fighter.down_left_ms),
            Err(_) => (idle_ms, self.fighter.down_left_ms),
        };
        *cause = left_ms.saturating_sub(down_ms);
        self.tally.down_ms += down_ms.min(left_ms);
        self.fighter.wait(left_ms);
    }
}

/// The kills of one run.
pub(super) struct RunKills<'a> {
    /// What each adds to his draws of loot, in ten-thousandths.
    pub draw_parts: u64,
    entrance: u16,
    by_stage: &'a [u32],
}

impl RunKills<'_> {
    /// The monster of each stage that had kills, and how many.
    pub(super) fn iter(&self, content: &Content<'_>) -> impl Iterator<Item = (usize, u64)> {
        (self.by_stage.iter().zip(self.entrance..))
            .filter(|&(&kills, _)| kills > 0)
            .map(|(&kills, stage)| (content.stage_numbers(stage).monster, kills.into()))
    }
}

impl Fighter {
    pub(super) fn note_buffs(&self, gap_ms: u64, tally: &mut Tally) {
        for (ms, buff) in tally.buff_ms_mut().into_iter().zip(&self.buffs.0) {
            *ms = buff.left_ms.min(gap_ms);
        }
    }
}
