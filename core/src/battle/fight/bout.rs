//! The arithmetic of one stage: how work becomes a kill, and how the monster hits back.
//!
//! The rules are written a millisecond at a time. While ATK is steady every quantity is linear in
//! time, so the instant of the next event is a division.
//!
//! Work is counted in a power of ten that holds his ATK whole, so that it adds up exactly however the
//! time is split. That unit never falls within a fight, and never leaves the hp under 21 digits.

use crate::Content;
use crate::amount::{Amount, Balance, Rounding, length, moved, quotient_and_rest, scaled};
use crate::battle::state::{Effort, Fighter};
use crate::battle::terms::{add, product};
use crate::content::stages::{StageNumbers, WORK_PER_HP_MS};

/// Far more wounds than anyone survives, and far from overflowing a sum.
const FATAL: u128 = 1 << 100;
/// Far later than any time, and far from overflowing a sum.
const NEVER_MS: u64 = 1 << 62;

/// One warrior against the monster of one stage.
pub(crate) struct Bout {
    /// The power of ten that work is counted in.
    unit: i32,
    /// The work that kills is these digits, times `hit_work`, times ten to this power.
    hp: (u64, i32),
    hit_work: u64,
    /// That product. If it stops at `u128::MAX`, he would never get there.
    full: u128,
    /// On old ground, the `spent` that a kill must wait for. 0 on new ground, and with a pause.
    farm: u64,
    pause_ms: u64,
    limit_ms: u64,
    /// Whether work beyond `full` goes on to the next stage.
    carries: bool,
    pub affinity_percent: u32,
    /// What the monster deals, as digits and a power of ten, in the unit of his wounds: in every `period`
    /// hundredths of a millisecond that it stands or, if that is 0, over the whole fight.
    wounds: (u64, i32),
    period: u64,
    /// The power of ten by which that unit is coarser than the monster's ATK. A charge is rounded up to
    /// it, so that the least wound is one.
    coarseness: i32,
    /// His work in a millisecond, as digits and a power of ten, and in the unit.
    rate: (u128, i32),
    work_per_ms: u128,
    spent_per_ms: u64,
}

/// What some time, some surplus or a tap would come to.
pub(super) struct Blow {
    pub effort: Effort,
    pub wounds: u128,
    pub end: Option<End>,
}

/// How a fight ends, unless he falls.
#[derive(Clone, Copy)]
pub(super) enum End {
    /// With the work that goes on to the next stage.
    Kill(Balance),
    TimeOut,
}

impl Bout {
    /// The one that he is in.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn of(content: &Content<'_>, fighter: &Fighter) -> Self {
        Self::counted_in(content, fighter, fighter.effort.unit)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn counted_in(content: &Content<'_>, fighter: &Fighter, least_unit: u32) -> Self {
        let is_old_ground = fighter.stage < fighter.frontier(content);
        Self::new(content, fighter, (&fighter.quarry, is_old_ground), least_unit, 0)
    }

    /// `after_ms` is how far from his clock its buff is judged.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn new(
        content: &Content<'_>,
        fighter: &Fighter,
        (stage, is_old_ground): (&StageNumbers, bool),
        least_unit: u32,
        after_ms: u64,
    ) -> Self {
        let rules = content.rules();
        let affinity = |weapon: u8| {
            Some(content.affinity_of(weapon.into(), content.monster_element(stage.monster.into())?))
        };
        let affinity_percent = fighter.equipment.element.and_then(affinity).unwrap_or(100);
        let ((hp, hp_places), (atk, atk_places)) = (stage.hp.split(), fighter.atk.split());
        let unit = atk_places.max(least_unit as i32).min((hp_places - 8).max(0));
        let rate =
            product(atk, (affinity_percent * fighter.buffs.atk_percent_after(after_ms)).into());
        let (hit_work, period) = (rules.hit_ms * WORK_PER_HP_MS, 100 * rules.retaliation_ms);
        let (blows, places) = stage.atk.split();
        let hundredths = blows * u64::from(fighter.modifiers.damage_percent);
        let (wounds, places) = match period {
            0 => hundredth(product(hundredths, rules.retaliation_hits), places),
            _ => (hundredths, places),
        };
        Self {
            unit,
            hp: (hp, hp_places - unit),
            hit_work,
            full: moved(product(hp, hit_work), hp_places - unit, Rounding::Down),
            farm: if is_old_ground { stage.farm_ms * 100 } else { 0 },
            pause_ms: stage.pause_ms,
            limit_ms: if stage.limit_ms == 0 { NEVER_MS } else { stage.limit_ms },
            carries: !is_old_ground && stage.pause_ms == 0,
            affinity_percent,
            wounds: (wounds, (places - fighter.wound_unit).max(0)),
            coarseness: (fighter.wound_unit - places).max(0),
            period,
            rate: (rate, atk_places),
            work_per_ms: moved(rate, atk_places - unit, Rounding::Up),
            spent_per_ms: fighter.modifiers.farm_speed_percent.into(),
        }
    }

    /// Whether he would win a stage from its start, with this much stamina, `after_ms` from his clock.
    pub(super) fn would_win(
        content: &Content<'_>,
        (fighter, stamina): (&Fighter, u128),
        stage: &StageNumbers,
        after_ms: u64,
    ) -> bool {
        let bout = Self::new(content, fighter, (stage, false), 0, after_ms);
        let fought_ms = bout.work_ms(0, bout.full);
        fought_ms <= bout.limit_ms
            && bout.charge(&Effort { work: bout.full, fought_ms, ..Effort::NONE }) < stamina
    }

    /// What the gauge shows.
    pub(crate) fn hp_left(&self, effort: &Effort) -> Amount {
        let (effort, (hp, tens)) = (self.resumed(effort), self.hp);
        let mut dealt = scaled(effort.work, (&[], 0), &[self.hit_work], Rounding::Down);
        if self.farm > 0 {
            let paced = scaled(hp.into(), (&[effort.spent], tens), &[self.farm], Rounding::Down);
            dealt = dealt.min(paced);
        }
        let whole = Balance::new(hp.into(), tens + self.unit);
        whole.minus(Balance::new(dealt, self.unit)).rounded(Rounding::Up)
    }

    /// Whether this fight could have come that far.
    pub(crate) fn allows(&self, effort: &Effort) -> bool {
        i64::from(effort.unit) <= self.unit.into()
            && self.resumed(effort).work <= self.full
            && effort.spent <= self.farm
            && effort.paused_ms <= self.pause_ms
            && (effort.fought_ms < self.limit_ms || self.resumed(effort).work == self.full)
    }

    /// In this bout's unit.
    #[inline]
    fn resumed(&self, effort: &Effort) -> Effort {
        let work = moved(effort.work, effort.unit as i32 - self.unit, Rounding::Down);
        Effort { work, unit: self.unit as u32, ..*effort }
    }

    /// The wounds that the stage has charged so far.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn charge(&self, effort: &Effort) -> u128 {
        moved(self.fine_charge(effort), -self.coarseness, Rounding::Up).min(FATAL)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn fine_charge(&self, effort: &Effort) -> u128 {
        let ((wounds, tens), (hp, hp_tens)) = (self.wounds, self.hp);
        let share = |part: u64, of| scaled(part.into(), (&[wounds], tens), &[of], Rounding::Down);
        if wounds == 0 || effort.work == 0 {
            return 0;
        } else if self.period > 0 {
            return share(effort.fought_ms, self.period);
        }
        let by_work = match { effort.work } {
            work if work == self.full => moved(wounds.into(), tens, Rounding::Down),
            work => scaled(work, (&[wounds], tens - hp_tens), &[hp, self.hit_work], Rounding::Down),
        };
        let by_pace =
            if effort.spent < self.farm { share(effort.spent, self.farm) } else { by_work };
        by_work.min(by_pace)
    }

    /// Fights until the fight ends, until the wounds reach `endurance`, or for `most_ms`, whichever
    /// comes first. Says how long that was.
    #[inline]
    pub(super) fn fight(&self, from: &Effort, endurance: u128, most_ms: u64) -> (u64, Blow) {
        let (from, waiting_ms) = (&self.resumed(from), self.pause_ms - from.paused_ms);
        let (work_ms, left_ms) =
            (self.work_ms(from.work, self.full), self.limit_ms.saturating_sub(from.fought_ms));
        let ms =
            if work_ms > left_ms { left_ms } else { work_ms.max(self.pace_ms(from, self.farm)) };
        let ms = (waiting_ms + ms.max(1)).min(most_ms);
        let blow = self.after_working(from, ms, work_ms);
        if blow.wounds < endurance {
            return (ms, blow);
        }
        let ms = ms.min(waiting_ms + self.ms_to_charge(from, self.charge(from) + endurance).max(1));
        (ms, self.after_working(from, ms, work_ms))
    }

    /// Fights for all of `ms`, unless the fight may end in that time.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn undecided_after(&self, from: &Effort, ms: u64) -> Option<Blow> {
        let from = &self.resumed(from);
        let work_ms = self.work_ms(from.work, self.full);
        let fighting_ms = ms.saturating_sub(self.pause_ms - from.paused_ms);
        let is_in_time = from.fought_ms + fighting_ms.min(work_ms) < self.limit_ms;
        is_in_time.then(|| self.after_working(from, ms, work_ms)).filter(|it| it.end.is_none())
    }

    /// `work_ms` is how long the monster has left to stand.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn after_working(&self, from: &Effort, ms: u64, work_ms: u64) -> Blow {
        let waiting_ms = (self.pause_ms - from.paused_ms).min(ms);
        let ms = ms - waiting_ms;
        let mut to = Effort {
            work: if ms < work_ms {
                from.work + self.work_per_ms * u128::from(ms)
            } else {
                self.full
            },
            spent: (from.spent + self.spent_per_ms * ms).min(self.farm),
            paused_ms: from.paused_ms + waiting_ms,
            ..*from
        };
        add(&mut to.fought_ms, ms.min(work_ms));
        self.land(from, to, || {
            let earlier = from.work + self.work_per_ms * u128::from(work_ms.saturating_sub(1));
            Balance::new(self.rate.0, self.rate.1)
                .minus(Balance::new(self.full - earlier, self.unit))
        })
    }

    /// A tap, which takes no time and leaves no surplus.
    pub(super) fn strike(content: &Content<'_>, fighter: &Fighter, damage: Amount) -> Blow {
        let (digits, places) = damage.split();
        let bout = Self::counted_in(content, fighter, fighter.effort.unit.max(places as u32));
        let from = bout.resumed(&fighter.effort);
        let more = moved(product(digits, bout.hit_work), places - bout.unit, Rounding::Down);
        let work = from.work.saturating_add(more).min(bout.full);
        bout.land(&from, Effort { work, ..from }, || Balance::ZERO)
    }

    /// Starts this bout with the surplus of a first clear, in no time.
    pub(super) fn carry(&self, surplus: Balance) -> Blow {
        let work = surplus.in_units(self.unit, Rounding::Down).min(self.full);
        let to = Effort { work, unit: self.unit as u32, ..Effort::NONE };
        self.land(&Effort::NONE, to, || surplus.minus(Balance::new(self.full, self.unit)))
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn land(&self, from: &Effort, to: Effort, surplus: impl FnOnce() -> Balance) -> Blow {
        let end = match to.work == self.full {
            true if self.carries => Some(End::Kill(surplus())),
            true => (to.spent >= self.farm).then_some(End::Kill(Balance::ZERO)),
            false => (to.fought_ms >= self.limit_ms).then_some(End::TimeOut),
        };
        let wounds = match self.charge(&to) {
            // Only a great loss of max health in mid-fight leaves him standing under such a charge.
            FATAL if self.period == 0 || to.fought_ms > from.fought_ms => FATAL,
            charge => charge - self.charge(from),
        };
        Blow { effort: to, wounds, end }
    }

    /// For a charge that the fight does reach.
    #[cold]
    fn ms_to_charge(&self, from: &Effort, charge: u128) -> u64 {
        let ((wounds, tens), (hp, hp_tens)) = (self.wounds, self.hp);
        let charge =
            moved(charge.min(FATAL) - 1, self.coarseness, Rounding::Down).saturating_add(1);
        let least =
            |of: u64| scaled(charge, (&[of], -tens), &[wounds], Rounding::Up).min(NEVER_MS.into());
        if self.period > 0 {
            return (least(self.period) as u64).saturating_sub(from.fought_ms);
        }
        let work = scaled(charge, (&[hp, self.hit_work], hp_tens - tens), &[wounds], Rounding::Up);
        self.work_ms(from.work, work).max(self.pace_ms(from, least(self.farm) as u64))
    }

    #[inline]
    fn pace_ms(&self, from: &Effort, spent: u64) -> u64 {
        spent.saturating_sub(from.spent).div_ceil(self.spent_per_ms.max(1))
    }

    #[inline]
    fn work_ms(&self, from: u128, to: u128) -> u64 {
        let (ms, rest) = quotient_and_rest(to.saturating_sub(from), self.work_per_ms);
        ms.min(NEVER_MS.into()) as u64 + u64::from(rest > 0)
    }
}

/// A hundredth of `digits × 10^places`, as a whole number or, past 64 bits, to 19 digits.
#[inline]
fn hundredth(digits: u128, places: i32) -> (u64, i32) {
    match u64::try_from(digits) {
        Ok(digits) if places == 0 => (digits / 100, 0),
        _ => {
            let dropped = (length(digits) - 19).max(2 - places).max(0);
            (moved(digits, -dropped, Rounding::Down) as u64, places + dropped - 2)
        }
    }
}

impl Fighter {
    /// With its monster and that one's ATK, what tells his fight from any other.
    pub(crate) fn fight_identity(&self, content: &Content<'_>) -> (u64, u64) {
        let bout = Bout::of(content, self);
        (self.quarry.hp.word().wrapping_mul(bout.hit_work), bout.farm)
    }
}
