//! How far a run has come, and how far it can go before something changes.

use crate::amount::quotient_and_rest;

/// What some fighting comes to. As room for fighting, it is what lies before the next change.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub ms: u64,
    /// Those that meals heal too.
    pub wounds: u128,
    /// In ten-thousandths.
    pub xp: u128,
    /// In the run's unit.
    pub gold: u128,
}

impl Step {
    #[inline]
    pub(super) fn times(&self, times: u64) -> Self {
        let [wounds, xp, gold] = [self.wounds, self.xp, self.gold].map(|it| it * u128::from(times));
        Self { ms: self.ms * times, wounds, xp, gold }
    }

    /// For a fight of narrow numbers, whose time, XP and gold have 63 bits.
    #[inline(always)]
    pub(super) fn narrowed(&self) -> Option<[u64; 4]> {
        let narrow = [self.ms, self.wounds as u64, self.xp as u64, self.gold as u64];
        (self.wounds < NarrowRoom::MOST).then_some(narrow)
    }

    /// The kill that brings a change may take more XP or gold than was left, and the sum is still right.
    #[inline(always)]
    pub(super) fn less(&self, other: &Self) -> Self {
        Self {
            ms: self.ms - other.ms,
            wounds: self.wounds - other.wounds,
            xp: self.xp.wrapping_sub(other.xp),
            gold: self.gold.wrapping_sub(other.gold),
        }
    }

    /// How often `each` fits in this room. It stops short of any change, and of the run's last instant,
    /// at which a wall is judged by the next buff.
    pub(super) fn times_holding(&self, each: &Self, most: u64) -> u64 {
        let mut times = most.min(self.ms.saturating_sub(1) / each.ms.max(1));
        for (left, each) in [(self.gold, each.gold), (self.xp, each.xp), (self.wounds, each.wounds)]
        {
            if times > 0 && each > 0 {
                times = quotient_and_rest(left.saturating_sub(1), each).0.min(times.into()) as u64;
            }
        }
        times
    }
}

/// Room in 64 bits: time, wounds, XP and gold, as they were and as they are left.
pub(super) struct NarrowRoom {
    whole: [i64; 4],
    left: [i64; 4],
}

impl NarrowRoom {
    const MOST: u128 = 1 << 62;

    /// More XP or gold than it holds counts as a change that comes early, which does no harm.
    #[inline(always)]
    pub(super) fn of(room: &Step) -> Option<Self> {
        let whole =
            [room.ms.into(), room.wounds, room.xp, room.gold].map(|it| it.min(Self::MOST) as i64);
        (room.wounds <= Self::MOST).then_some(Self { whole, left: whole })
    }

    /// Takes a fight that is won in time, and leaves him standing.
    #[inline(always)]
    pub(super) fn take(&mut self, fight: [u64; 4]) -> bool {
        let ([ms, wounds, xp, gold], left) = (fight.map(u64::cast_signed), self.left);
        let fits = ms <= left[0] && wounds < left[1];
        if fits {
            self.left = [left[0] - ms, left[1] - wounds, left[2] - xp, left[3] - gold];
        }
        fits
    }

    /// Of XP or gold.
    #[inline(always)]
    pub(super) fn has_run_out(&self) -> bool {
        self.left[2] <= 0 || self.left[3] <= 0
    }

    #[inline(always)]
    pub(super) fn taken(&self) -> Step {
        let ([ms, wounds, xp, gold], left) = (self.whole, self.left);
        let taken = |whole: i64, left: i64| whole.wrapping_sub(left).cast_unsigned();
        Step {
            ms: taken(ms, left[0]),
            wounds: taken(wounds, left[1]).into(),
            xp: taken(xp, left[2]).into(),
            gold: taken(gold, left[3]).into(),
        }
    }
}

/// What a run counts.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub down_ms: u64,
    pub kills: u64,
    pub falls: u64,
    pub timeouts: u64,
    /// The rest stages that he has entered.
    pub rests: u64,
}

impl Counts {
    pub(super) fn heal(&self) -> bool {
        (self.falls | self.timeouts | self.rests) > 0
    }

    pub(super) fn since(&self, earlier: &Self) -> Self {
        Self {
            down_ms: self.down_ms - earlier.down_ms,
            kills: self.kills - earlier.kills,
            falls: self.falls - earlier.falls,
            timeouts: self.timeouts - earlier.timeouts,
            rests: self.rests - earlier.rests,
        }
    }

    pub(super) fn add(&mut self, each: &Self, times: u64) {
        self.down_ms += each.down_ms * times;
        self.kills += each.kills * times;
        self.falls += each.falls * times;
        self.timeouts += each.timeouts * times;
        self.rests += each.rests * times;
    }
}

/// Where a run stops going as it has. Whichever is reached first is the next change, and so is his last
/// meal or, without one, his fall.
#[derive(Default)]
pub(super) struct NextChange {
    /// A buff's or an event's edge, the offline cap, or the end.
    pub ms: u64,
    /// The fall cap.
    pub falls: u64,
    /// Of what he has yet to be given: the XP of his next level, and the gold at which he buys or his
    /// purse needs another unit.
    pub xp: u128,
    pub gold: u128,
}
