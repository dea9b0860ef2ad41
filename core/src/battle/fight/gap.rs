//! One warrior through one gap. Settlements, forecasts and preflight all go this way.

use super::admission::{Gates, WarriorStatus};
use super::change::NextChange;
use super::pay::Pay;
use super::run::{KillsByRow, Run, Trail};
use super::streak::Wins;
use super::surroundings::Surroundings;
use crate::amount::Balance;
use crate::battle::state::{BuffKind, Buffs, Fighter, GoldFlow, Shop, Warrior};
use crate::battle::terms::{Discarded, Exact, Tally, add};
use crate::content::events::Rates;
use crate::limits::MAX_DUNGEON_STAGES;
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
            fought_cap_ms: warrior.fighter.offline_cap_ms,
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

    pub(super) fn lift_caps(&mut self) {
        (self.fought_cap_ms, self.fall_cap) = (u64::MAX, u64::MAX);
    }

    /// Plays it for what it does to the fighter alone.
    #[cfg(feature = "launch")]
    pub(crate) fn pass(self, gates: Gates<'_>, fighter: &mut Fighter) {
        let mut tally = Tally::NONE;
        let mut runs = self.runs(fighter, &mut tally);
        runs.rehearse(gates, |runs, shop| while runs.next(gates, shop.reborrow()).is_some() {});
        runs.finish(gates);
    }

    /// The tally starts at zero.
    pub(super) fn runs<'a>(self, fighter: &'a mut Fighter, tally: &'a mut Tally) -> GapRuns<'a> {
        fighter.note_buffs(self.ms, tally);
        let (start_ms, start_purse) = (fighter.clock_ms, fighter.purse);
        let (trail, surroundings, wins) = Default::default();
        GapRuns {
            gap: self,
            fighter,
            tally,
            trail,
            start_ms,
            start_purse,
            surroundings,
            wins,
            kills_by_row: [0; _],
        }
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
    start_purse: Balance,
    surroundings: Surroundings,
    wins: Wins,
    kills_by_row: KillsByRow,
}

impl GapRuns<'_> {
    /// Lends `play` a copy of his holdings, if he could buy anything.
    pub(super) fn rehearse(
        &mut self,
        gates: Gates<'_>,
        mut play: impl FnMut(&mut Self, &mut Shop<'_>),
    ) {
        let may_buy = self.fighter.next_price().is_some();
        let play: &mut dyn FnMut(Shop<'_>) = &mut |mut shop| play(self, &mut shop);
        if may_buy {
            gates.store.holdings(gates.slot).with_copy(play)
        } else {
            play(Shop::default())
        }
    }

    /// Plays one run, unless the gap is over or something keeps him from fighting.
    pub(super) fn next(&mut self, gates: Gates<'_>, shop: Shop<'_>) -> Option<RunKills<'_>> {
        let (content, tap, gap, fighter) =
            (gates.content, self.gap.tap.take(), &self.gap, &*self.fighter);
        let allowed_ms = gap.ms.min(gap.fought_cap_ms) - (fighter.clock_ms - self.start_ms);
        let falls = gap.fall_cap - self.tally.falls;
        let goes_on = tap.is_some() || allowed_ms > 0 && falls > 0;
        fighter.may_fight(gates).ok().filter(|()| goes_on)?;
        // A tap is paid as its own instant is, and time as the milliseconds to come.
        let ((rates, steady_ms), amount): (_, fn(&Buffs, BuffKind) -> u32) = match tap {
            Some(_) => ((content.rates_at(fighter.clock_ms), 0), Buffs::present_amount),
            None => (gap.calendar.rates_after(content, fighter.clock_ms), Buffs::next_amount),
        };
        let rate = |own: u32, event: u32| u64::from(own) * u64::from(event);
        let buff = |kind| u64::from(amount(&fighter.buffs, kind));
        let draw_parts =
            rate(fighter.modifiers.drops_percent, rates.drops_percent) * (1 + buff(BuffKind::Loot));
        let gold_rate =
            rate(fighter.modifiers.gold_percent, rates.gold_percent) * buff(BuffKind::Gold);
        let xp_rate = rate(fighter.modifiers.xp_percent, rates.xp_percent) * buff(BuffKind::Xp);
        let (level, meals) = (fighter.level, fighter.provisions.meals);
        // His whole dungeon's, if they fit, so that a climb is one run.
        let rows = Some(content.stage_rows(fighter.stage.dungeon()))
            .filter(|it| it.len() <= MAX_DUNGEON_STAGES);
        let rows =
            rows.unwrap_or_else(|| self.surroundings.floor(content, fighter.stage).rows.clone());
        let ms = fighter.buffs.steady_ms(allowed_ms.min(steady_ms));
        self.kills_by_row.iter_mut().take(rows.len()).for_each(|kills| *kills = 0);
        let mut run = Run {
            gates,
            shop,
            counted_rows: rows.clone(),
            may_move_on: gap.may_move_on,
            pay: Pay::new(gold_rate, xp_rate, content.rules().carry_gold == 1),
            ms: 0,
            counts: Default::default(),
            xp: 0,
            gold: 0,
            xp_earned: Exact { whole: self.tally.xp, parts: fighter.xp.parts },
            next: NextChange { ms, falls, ..Default::default() },
            wins: &mut self.wins,
            ordeal: None,
            has_changed: false,
            surroundings: &mut self.surroundings,
            fighter: self.fighter,
            tally: self.tally,
            trail: &mut self.trail,
            kills_by_row: &mut self.kills_by_row,
        };
        match tap {
            Some(damage) => run.strike(damage),
            None => run.play(),
        }

        let Run { fighter, tally, ms, counts, xp_earned, .. } = run;
        fighter.clock_ms += ms;
        fighter.buffs.age(ms);
        add(&mut fighter.timeouts, counts.timeouts);
        tally.xp = xp_earned.whole;
        tally.kills += counts.kills;
        tally.falls += counts.falls;
        tally.timeouts += counts.timeouts;
        tally.fought_ms += ms - counts.down_ms;
        tally.down_ms += counts.down_ms;
        tally.levels += fighter.level - level;
        tally.meals += meals - fighter.provisions.meals;
        let by_row = self.kills_by_row.get(..rows.len()).unwrap_or_default();
        Some(RunKills { draw_parts, first_row: rows.start, by_row })
    }

    /// Discards what is left of the gap, under its cause, and gives the tally's gold in full.
    pub(super) fn finish(&mut self, gates: Gates<'_>) -> GoldFlow {
        let left_ms = self.gap.ms - (self.fighter.clock_ms - self.start_ms);
        let Discarded { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms } =
            &mut self.tally.discarded;
        let (cause, down_ms) = match self.fighter.may_fight(gates) {
            Ok(_) if self.tally.falls == self.gap.fall_cap => (fall_cap_ms, 0),
            Ok(_) => (offline_cap_ms, 0),
            Err(WarriorStatus::Unreached) => (unreached_ms, self.fighter.down_left_ms),
            Err(WarriorStatus::Gated) => (gated_ms, self.fighter.down_left_ms),
            Err(_) => (idle_ms, self.fighter.down_left_ms),
        };
        *cause = left_ms.saturating_sub(down_ms);
        self.tally.down_ms += down_ms.min(left_ms);
        self.fighter.wait(left_ms);
        if self.tally.kills == 0 {
            return GoldFlow::NONE;
        }
        let (purse, bought) = (self.fighter.purse, self.trail.purchases);
        let earned = purse.whole().plus(bought.gold).minus(self.start_purse.whole());
        let gold = GoldFlow { earned, spent: bought.gold };
        gold.show_in(self.tally);
        (self.tally.ranks, self.tally.sacks_at_top) =
            (bought.ranks, (purse == Balance::TOP).into());
        gold
    }
}

/// The kills of one run.
pub(super) struct RunKills<'a> {
    /// What each adds to his draws of loot, in ten-thousandths.
    pub draw_parts: u64,
    first_row: usize,
    by_row: &'a [u32],
}

impl RunKills<'_> {
    /// Tells `found` each monster that he killed, and how often. Rows of one monster that stand together
    /// are told as one.
    #[inline]
    pub(super) fn by_monster(&self, content: &Content<'_>, mut found: impl FnMut(usize, u64)) {
        let (mut monster, mut sum) = (0, 0);
        for (&kills, row) in self.by_row.iter().zip(self.first_row..).filter(|it| *it.0 > 0) {
            let earlier = core::mem::replace(&mut monster, content.monster_of(row));
            if earlier != monster && sum > 0 {
                found(earlier, core::mem::take(&mut sum));
            }
            sum += u64::from(kills);
        }
        if sum > 0 {
            found(monster, sum);
        }
    }
}

impl Fighter {
    pub(super) fn note_buffs(&self, gap_ms: u64, tally: &mut Tally) {
        for (ms, buff) in tally.buff_ms_mut().into_iter().zip(&self.buffs.0) {
            *ms = buff.left_ms.min(gap_ms);
        }
    }
}
