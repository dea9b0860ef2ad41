//! The arithmetic of one stage: how work becomes a kill, and how the monster hits back.
//!
//! The rules are written a millisecond at a time. While ATK is steady every quantity is linear in
//! time, so the instant of the next event is a division.
//!
//! Work is counted in a power of ten that holds his ATK whole, so that it adds up exactly however the
//! time is split. That unit never falls within a fight, and never leaves the hp under 21 digits.

use crate::Content;
use crate::amount::{Amount, Balance, Rounding, length, moved, quotient_and_rest, scaled};
use crate::battle::state::{Bout, Effort, Fighter, Lull};
use crate::battle::terms::{add, product};
use crate::content::stages::{StageNumbers, WORK_PER_HP_MS};

/// Far more wounds than anyone survives, and far from overflowing a sum.
const FATAL: u128 = 1 << 100;
/// Far later than any time, and far from overflowing a sum.
const NEVER_MS: u64 = 1 << 62;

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
    Kill(Surplus),
    TimeOut,
}

/// Work that is left over, as digits and a power of ten.
#[derive(Clone, Copy, Default)]
pub(super) struct Surplus(u128, i32);

impl Surplus {
    pub(super) const NONE: Self = Self(0, 0);

    pub(super) fn is_none(&self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    fn less(self, work: u128, unit: i32) -> Self {
        let coarser = unit.max(self.1);
        let (own, less) = (
            moved(self.0, self.1 - coarser, Rounding::Down),
            moved(work, unit - coarser, Rounding::Up),
        );
        Self(own.saturating_sub(less), coarser)
    }

    /// For one that narrow numbers have left.
    #[inline(always)]
    pub(super) fn narrowed(self) -> Self {
        Self((self.0 as u64).into(), 0)
    }
}

/// All that a bout needs of a warrior and of the rules.
#[derive(Clone, Copy)]
pub(super) struct Might {
    atk: Amount,
    element: Option<u8>,
    buff_percent: u16,
    damage_percent: u16,
    farm_speed_percent: u16,
    wound_unit: i32,
    hit_work: u64,
    retaliation_ms: u64,
    retaliation_hits: u64,
}

impl Might {
    /// With the buff of the millisecond that is so long after his clock.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn of(content: &Content<'_>, fighter: &Fighter, after_ms: u64) -> Self {
        let rules = content.rules();
        Self {
            atk: fighter.atk,
            element: fighter.equipment.element,
            buff_percent: fighter.buffs.atk_percent_after(after_ms) as u16,
            damage_percent: fighter.modifiers.damage_percent as u16,
            farm_speed_percent: fighter.modifiers.farm_speed_percent as u16,
            wound_unit: fighter.wound_unit,
            hit_work: rules.hit_ms * WORK_PER_HP_MS,
            retaliation_ms: rules.retaliation_ms,
            retaliation_hits: rules.retaliation_hits,
        }
    }

    /// The same in 32 bits, if it has no more.
    #[inline(always)]
    pub(super) fn narrowed(&self) -> Option<Self> {
        let narrow = |number: u64| u32::try_from(number).ok().map(u64::from);
        Some(Self {
            atk: Amount::of_word(narrow(self.atk.word())?),
            wound_unit: (self.wound_unit == 0).then_some(0)?,
            hit_work: narrow(self.hit_work)?,
            retaliation_hits: u16::try_from(self.retaliation_hits).ok()?.into(),
            ..*self
        })
    }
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
        Self::new(
            content,
            &Might::of(content, fighter, 0),
            (&fighter.quarry, is_old_ground),
            least_unit,
        )
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn new(
        content: &Content<'_>,
        might: &Might,
        (stage, is_old_ground): (&StageNumbers, bool),
        least_unit: u32,
    ) -> Self {
        let affinity = |weapon: u8| {
            Some(content.affinity_of(weapon.into(), content.monster_element(stage.monster.into())?))
        };
        let affinity_percent = might.element.and_then(affinity).unwrap_or(100);
        let ((hp, hp_places), (atk, atk_places)) = (stage.hp.split(), might.atk.split());
        let unit = atk_places.max(least_unit as i32).min((hp_places - 8).max(0));
        let rate = product(atk, u64::from(affinity_percent as u16) * u64::from(might.buff_percent));
        let (hit_work, period) = (might.hit_work, 100 * might.retaliation_ms);
        let (blows, places) = stage.atk.split();
        let hundredths = blows * u64::from(might.damage_percent);
        let (wounds, places) = match period {
            0 => hundredth(product(hundredths, might.retaliation_hits), places),
            _ => (hundredths, places),
        };
        Self {
            unit,
            hp: (hp, hp_places - unit),
            hit_work,
            full: moved(product(hp, hit_work), hp_places - unit, Rounding::Down),
            farm: if is_old_ground { stage.farm_ms * 100 } else { 0 },
            pause_ms: stage.pause_ms,
            limit_ms: if stage.limit_ms == 0 { 2 * NEVER_MS } else { stage.limit_ms },
            carries: !is_old_ground && stage.pause_ms == 0,
            affinity_percent,
            wounds: (wounds, (places - might.wound_unit).max(0)),
            coarseness: (might.wound_unit - places).max(0),
            period,
            rate: (rate, atk_places),
            work_per_ms: moved(rate, atk_places - unit, Rounding::Up),
            spent_per_ms: might.farm_speed_percent.into(),
        }
    }

    /// The whole fight after this surplus, whatever its wounds: its time, those wounds and the surplus that
    /// it leaves. `None` if he would time out.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn win_with(&self, surplus: Surplus) -> Option<(u64, u128, Surplus)> {
        let from = Effort { work: self.carried(surplus), ..Effort::NONE };
        if from.work == self.full {
            return Some((0, self.final_charge(0), surplus.less(self.full, self.unit)));
        }
        self.win_from(&from)
    }

    /// The same for the rest of a fight that has begun.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn finish(&self, from: &Effort) -> Option<(u64, u128, Surplus)> {
        let from = &self.resumed(from);
        let (ms, wounds, surplus) = self.win_from(from).filter(|win| win.1 < FATAL)?;
        Some((ms, wounds - self.charge(from), surplus))
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn win_from(&self, from: &Effort) -> Option<(u64, u128, Surplus)> {
        let work_ms = self.work_ms(from.work, self.full);
        let surplus = if self.carries { self.surplus(from.work, work_ms) } else { Surplus::NONE };
        Some((
            self.ms_to_kill(from, work_ms)?,
            self.final_charge(from.fought_ms + work_ms),
            surplus,
        ))
    }

    /// `work_ms` is how long the monster has left to stand. `None` if the time limit is nearer.
    #[inline(always)]
    fn ms_to_kill(&self, from: &Effort, work_ms: u64) -> Option<u64> {
        let paced_ms = if self.farm > 0 { self.pace_ms(from, self.farm) } else { 0 };
        (work_ms <= self.limit_ms.saturating_sub(from.fought_ms))
            .then(|| self.pause_ms - from.paused_ms + work_ms.max(paced_ms).max(1))
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn final_charge(&self, fought_ms: u64) -> u128 {
        self.charge(&Effort { work: self.full, spent: self.farm, fought_ms, ..Effort::NONE })
    }

    /// What the whole fight would deal him. `None` if he would time out.
    #[inline]
    pub(super) fn whole_wounds(&self) -> Option<u128> {
        // Most walls are timed, and a product says so sooner than a quotient.
        let is_late =
            self.work_per_ms.checked_mul(self.limit_ms.into()).is_some_and(|work| work < self.full);
        (!is_late || self.limit_ms > NEVER_MS)
            .then(|| self.final_charge(self.work_ms(0, self.full)))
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
        let by_work = if effort.work == self.full {
            moved(wounds.into(), tens, Rounding::Down)
        } else {
            scaled(effort.work, (&[wounds], tens - hp_tens), &[hp, self.hit_work], Rounding::Down)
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
        let work_ms = self.work_ms(from.work, self.full);
        let ms = self.ms_to_end(from, work_ms).min(most_ms);
        let blow = self.after_working(from, ms, work_ms);
        if blow.wounds < endurance {
            return (ms, blow);
        }
        let ms = ms.min(waiting_ms + self.ms_to_charge(from, self.charge(from) + endurance).max(1));
        (ms, self.after_working(from, ms, work_ms))
    }

    /// Until a kill or a time-out.
    #[inline]
    fn ms_to_end(&self, from: &Effort, work_ms: u64) -> u64 {
        let timed_out_ms = self.limit_ms.saturating_sub(from.fought_ms).max(1);
        self.ms_to_kill(from, work_ms).unwrap_or(self.pause_ms - from.paused_ms + timed_out_ms)
    }

    /// The rest of this fight.
    pub(super) fn lull(self, from: &Effort) -> Lull {
        let from = &self.resumed(from);
        let work_ms = self.work_ms(from.work, self.full);
        Lull { bout: self, ms: self.ms_to_end(from, work_ms), work_ms, charge: self.charge(from) }
    }

    /// `work_ms` is how long the monster has left to stand.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn after_working(&self, from: &Effort, ms: u64, work_ms: u64) -> Blow {
        self.land(from, self.worked(from, ms, work_ms), || self.surplus(from.work, work_ms))
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn worked(&self, from: &Effort, ms: u64, work_ms: u64) -> Effort {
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
        to
    }

    /// What is left of the last of the `work_ms` that finish the work.
    #[inline(always)]
    fn surplus(&self, work: u128, work_ms: u64) -> Surplus {
        let earlier = work + self.work_per_ms * u128::from(work_ms.saturating_sub(1));
        Surplus(self.rate.0, self.rate.1).less(self.full - earlier, self.unit)
    }

    /// A tap, which takes no time and leaves no surplus.
    pub(super) fn strike(content: &Content<'_>, fighter: &Fighter, damage: Amount) -> Blow {
        let (digits, places) = damage.split();
        let bout = Self::counted_in(content, fighter, fighter.effort.unit.max(places as u32));
        let from = bout.resumed(&fighter.effort);
        let more = moved(product(digits, bout.hit_work), places - bout.unit, Rounding::Down);
        let work = from.work.saturating_add(more).min(bout.full);
        bout.land(&from, Effort { work, ..from }, || Surplus::NONE)
    }

    /// Starts this bout with the surplus of a first clear, in no time.
    pub(super) fn carry(&self, surplus: Surplus) -> Blow {
        let work = self.carried(surplus);
        let to = Effort { work, unit: self.unit as u32, ..Effort::NONE };
        self.land(&Effort::NONE, to, || surplus.less(self.full, self.unit))
    }

    #[inline(always)]
    fn carried(&self, surplus: Surplus) -> u128 {
        moved(surplus.0, surplus.1 - self.unit, Rounding::Down).min(self.full)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn land(&self, from: &Effort, to: Effort, surplus: impl FnOnce() -> Surplus) -> Blow {
        let end = match to.work == self.full {
            true if self.carries => Some(End::Kill(surplus())),
            true => (to.spent >= self.farm).then_some(End::Kill(Surplus::NONE)),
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

    #[inline(always)]
    fn pace_ms(&self, from: &Effort, spent: u64) -> u64 {
        spent.saturating_sub(from.spent).div_ceil(self.spent_per_ms.max(1))
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn work_ms(&self, from: u128, to: u128) -> u64 {
        let (ms, rest) = quotient_and_rest(to.saturating_sub(from), self.work_per_ms);
        ms.min(NEVER_MS.into()) as u64 + u64::from(rest > 0)
    }
}

impl Lull {
    /// Fights for a shorter time than it lasts, and gives his effort and the wounds of that time. `None`
    /// if they are past counting.
    #[inline]
    pub(super) fn pass(&mut self, from: &Effort, ms: u64) -> Option<(Effort, u128)> {
        let to = self.bout.worked(&self.bout.resumed(from), ms, self.work_ms);
        let charge = Some(self.bout.charge(&to)).filter(|&it| it < FATAL)?;
        let wounds = charge - self.charge;
        self.work_ms = self.work_ms.saturating_sub(ms - (to.paused_ms - from.paused_ms));
        (self.ms, self.charge) = (self.ms - ms, charge);
        Some((to, wounds))
    }
}

/// A hundredth of `digits × 10^places`, as a whole number or, past 64 bits, to 19 digits.
#[cfg_attr(not(target_os = "none"), inline(always))]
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
