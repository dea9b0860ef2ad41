//! What happened while the player watched, for a session to tell. It is no part of the unseen report,
//! so it is never in a welcome, and it is not saved.

use crate::battle::terms::{Tally, add};
use crate::limits::WARRIORS;

/// How many runs of neighbouring dungeons one warrior's news names. Each takes a dispatch.
pub(crate) const MAX_CONQUEST_RUNS: usize = 16;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Watch {
    /// A gap shorter than this was watched. It is 0 unless a session runs the kingdom.
    pub under_ms: u64,
    pub warriors: [Watched; WARRIORS],
}

/// One warrior's news, since a session last took it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Watched {
    /// Whose it is, since the slot may have changed hands.
    pub serial: u32,
    pub kills: u64,
    pub levels: u32,
    pub floors: u32,
    /// Those that his standing order bought.
    pub ranks: u64,
    pub has_timed_out: bool,
    pub has_fallen: bool,
    pub has_eaten: bool,
    /// In order, each a first row and a count. Unused ones count 0.
    pub conquests: [(u16, u16); MAX_CONQUEST_RUNS],
}

impl Watch {
    pub(crate) const OFF: Self = Self { under_ms: 0, warriors: [Watched::NONE; WARRIORS] };

    /// A slot's news, if a gap of this length was watched.
    pub(crate) fn of(&mut self, slot: usize, gap_ms: u64) -> Option<&mut Watched> {
        self.warriors.get_mut(slot).filter(|_| gap_ms < self.under_ms)
    }
}

impl Watched {
    pub(crate) const NONE: Self = Self {
        serial: 0,
        kills: 0,
        levels: 0,
        floors: 0,
        ranks: 0,
        has_timed_out: false,
        has_fallen: false,
        has_eaten: false,
        conquests: [(0, 0); _],
    };

    /// Takes in one settlement, and the last dungeon that it conquered.
    #[inline(never)]
    pub(crate) fn add(&mut self, serial: u32, tally: &Tally, conquered: Option<u16>) {
        if self.serial != serial {
            *self = Self { serial, ..Self::NONE };
        }
        add(&mut self.kills, tally.kills);
        self.levels = self.levels.saturating_add(tally.levels);
        self.floors = self.floors.saturating_add(tally.floors);
        add(&mut self.ranks, tally.ranks);
        self.has_timed_out |= tally.timeouts > 0;
        self.has_fallen |= tally.falls > 0;
        self.has_eaten |= tally.meals > 0;
        // Only the standing order conquers more than one in a settlement, and it follows the rows.
        let Some(end) = conquered.map(|row| row + 1) else { return };
        let first = end.saturating_sub(tally.conquests as u16);
        let mut runs = self.conquests.iter_mut().peekable();
        while let Some((start, count)) = runs.next() {
            let is_latest = runs.peek().is_none_or(|next| next.1 == 0);
            if *count == 0 {
                (*start, *count) = (first, end - first);
                return;
            } else if is_latest && *start + *count == first {
                *count = end - *start;
                return;
            }
        }
    }
}
