//! The line of a player's acts. Settling is exact, so two saves of one game differ only by those, and
//! the line says whether one descends from the other. It is outside the digest.
//!
//! Acts are counted in stretches, each named by a hash of all that led to its first act. A line can
//! fork only where a save is loaded, so a stretch starts there. Two devices may begin with the same
//! acts, so one also starts at the second act, and at the first after that with a later clock.

use crate::hash::Hasher;

/// For each of the last 32 loads that were followed by an act.
pub(crate) const MAX_STRETCHES: usize = 3 * 32;

/// A [`Stretch`] as a save holds it, so that saving a line is one copy.
pub(crate) type Packed = [u8; 16];

#[derive(Clone, Copy, Default)]
struct Stretch {
    name: u64,
    /// How many acts followed its first.
    later_acts: u32,
    /// A hash of all that led to its last act.
    seal: u32,
}

impl Stretch {
    fn unpack(packed: &Packed) -> Self {
        let bits = u128::from_le_bytes(*packed);
        Self { name: bits as u64, later_acts: (bits >> 64) as u32, seal: (bits >> 96) as u32 }
    }

    fn pack(self) -> Packed {
        let Self { name, later_acts, seal } = self;
        (u128::from(name) | u128::from(later_acts) << 64 | u128::from(seal) << 96).to_le_bytes()
    }

    fn includes(self, other: Self) -> bool {
        self.name == other.name && (self.later_acts > other.later_acts || self.seal == other.seal)
    }
}

/// Whether the next act starts a stretch.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NextAct {
    First,
    Second,
    /// It does if the clock reads anything else.
    StillAt(u64),
    Later,
}

#[derive(Clone)]
pub(crate) struct Lineage {
    /// Oldest first.
    stretches: [Packed; MAX_STRETCHES],
    count: usize,
    next: NextAct,
}

impl Lineage {
    pub(crate) const EMPTY: Self = Self { stretches: [[0; _]; _], count: 0, next: NextAct::First };

    pub(crate) fn stretches(&self) -> &[Packed] {
        self.stretches.get(..self.count).unwrap_or_default()
    }

    /// Goes on from a save's line.
    pub(crate) fn resume(&mut self, stretches: &[Packed]) {
        let copied = self.stretches.iter_mut().zip(stretches).map(|(to, from)| *to = *from);
        (self.count, self.next) = (copied.count(), NextAct::First);
    }

    /// Begins a line of its own, which only the same `origin` shares.
    pub(crate) fn begin(&mut self, origin: u64) {
        self.resume(&[Stretch { name: origin, ..Stretch::default() }.pack()]);
    }

    /// Whether there has been an act since the line was begun or resumed.
    pub(crate) fn has_acted(&self) -> bool {
        self.next != NextAct::First
    }

    /// `what` and `details` tell the act from any other at that time.
    #[inline(never)]
    pub(crate) fn act(&mut self, clock_ms: u64, what: &str, details: &[u64]) {
        let last = self.stretches().last().map(Stretch::unpack).unwrap_or_default();
        let mut hasher =
            Hasher::keyed(last.name, u64::from(last.later_acts) << 32 | u64::from(last.seal));
        let hash = hasher.bytes(what.as_bytes()).numbers(&[clock_ms]).numbers(details).finish();
        let (goes_on, next) = match self.next {
            NextAct::First => (false, NextAct::Second),
            NextAct::Second => (false, NextAct::StillAt(clock_ms)),
            NextAct::StillAt(at_ms) if at_ms != clock_ms => (false, NextAct::Later),
            next => (true, next),
        };
        self.next = next;
        match last.later_acts.checked_add(1).filter(|_| goes_on) {
            Some(later_acts) => {
                self.count = self.count.saturating_sub(1);
                self.push(Stretch { later_acts, seal: hash as u32, ..last });
            }
            None => self.push(Stretch { name: hash, ..Stretch::default() }),
        }
    }

    /// Whether this line has every act of the other, as far as it reaches back.
    pub(crate) fn descends_from(&self, other: &Self) -> bool {
        other.stretches().last().is_some_and(|last| self.includes(last))
    }

    /// An act that also takes in the other's line, so that this one descends from both.
    pub(crate) fn supersede(&mut self, clock_ms: u64, other: &Self) {
        // Half of the record stays this line's own.
        let older = other.count.saturating_sub(MAX_STRETCHES / 2);
        let own_last = self.stretches().last().map(Stretch::unpack).unwrap_or_default();
        for stretch in other.stretches().iter().skip(older) {
            if !self.includes(stretch) {
                self.push(Stretch::unpack(stretch));
            }
        }
        self.next = NextAct::First;
        let lasts = [own_last, other.stretches().last().map(Stretch::unpack).unwrap_or_default()];
        self.act(clock_ms, "supersede", &lasts.map(|last| last.name ^ u64::from(last.seal)));
    }

    fn includes(&self, stretch: &Packed) -> bool {
        self.stretches().iter().any(|own| Stretch::unpack(own).includes(Stretch::unpack(stretch)))
    }

    fn push(&mut self, stretch: Stretch) {
        match self.stretches.get_mut(self.count) {
            Some(free) => (*free, self.count) = (stretch.pack(), self.count + 1),
            // Each takes its elder's place, and the oldest is forgotten.
            None => {
                let newest_first = self.stretches.iter_mut().rev();
                newest_first.fold(stretch.pack(), |newer, own| core::mem::replace(own, newer));
            }
        }
    }
}

/// What a kingdom knows of the host data that it was loaded with, or was last told of.
#[derive(Clone, Copy)]
pub(crate) struct HostDataMark {
    /// 0 for none.
    pub hash: u64,
    pub account: Account,
}

/// What explains a save's host data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    /// The host recorded its last change, as an act or as bookkeeping.
    Recorded,
    /// It changed unrecorded, between a load and a save that have an act between them.
    BesideAct,
    /// It changed, and nothing else did.
    Unexplained,
}

impl HostDataMark {
    pub(crate) const NONE: Self = Self { hash: 0, account: Account::Recorded };

    pub(crate) fn of(data: &[u8], account: Account) -> Self {
        let hash = if data.is_empty() { 0 } else { Hasher::keyed(0, 0).bytes(data).finish() | 1 };
        Self { hash, account }
    }
}
