//! The time between two visits, and when in it each thing happened to the lead warrior.
//!
//! Instants are found by playing it again on a copy, so the game itself is settled
//! once a visit, as its caps expect. Times here count from the player's leaving.

use std::borrow::Cow;

use sortie_core::battle::{Refusal, Snapshot, Tally};
use sortie_core::{Amount, Content};

use crate::climb;
use crate::kingdom::Kingdom;

/// The warrior whose story is told. He is served first, so the others are seldom ahead of him.
pub const LEAD: usize = 0;

const FIRST_STRIDE_MS: u64 = 4096;

pub struct Absence<'c> {
    pub(super) content: Content<'c>,
    /// As the player left it.
    pub before: Kingdom,
    /// When he left, by the clock and since his first visit.
    pub left_ms: u64,
    pub played_ms: u64,
    pub tally: Tally,
    /// As the visit finds him, and in a climb at what height.
    pub found: Snapshot<'c>,
    pub height: u32,
    /// The renown of a prestige at the visit.
    pub prestige: Option<Amount>,
}

impl<'c> Absence<'c> {
    /// Until the visit, or a cap.
    pub fn active_ms(&self) -> u64 {
        self.tally.fought_ms + self.tally.down_ms
    }

    /// When he makes each conquest, and at what level.
    pub fn conquests(&self) -> Result<Vec<(u64, u32)>, Refusal> {
        let (mut kingdom, mut conquests) = (Cow::Borrowed(&self.before), Vec::new());
        let (mut now_ms, end_ms) = (self.left_ms, self.left_ms + self.active_ms());
        while conquests.len() < self.tally.conquests as usize
            && let Some(at_ms) =
                kingdom.forecast_within(&self.content, LEAD, end_ms - now_ms)?.conquest_at_ms
        {
            now_ms = at_ms;
            let made = kingdom.to_mut().settle_warrior(&self.content, at_ms, LEAD)?.total.conquests;
            let level = kingdom.snapshot(&self.content, LEAD)?.level;
            conquests.extend((0..made).map(|_| (at_ms - self.left_ms, level)));
        }
        Ok(conquests)
    }

    /// When he makes each first clear. A forecast for each would play out the whole game.
    pub fn first_clears(&self) -> Result<Vec<u64>, Refusal> {
        let (mut kingdom, mut clears_ms) = (Cow::Borrowed(&self.before), Vec::new());
        while clears_ms.len() < self.tally.first_clears as usize
            && let Some(quarry) = kingdom.snapshot(&self.content, LEAD)?.quarry
        {
            let last_ms = clears_ms.last().copied().unwrap_or(0);
            let at_ms = self.first_instant(last_ms, |ms| {
                let rest =
                    kingdom.forecast_yield(&self.content, LEAD, quarry.dungeon, ms - last_ms);
                Ok(rest?.first_clears > 0)
            })?;
            let report =
                kingdom.to_mut().settle_warrior(&self.content, self.left_ms + at_ms, LEAD)?;
            clears_ms.extend((0..report.total.first_clears.max(1)).map(|_| at_ms));
        }
        Ok(clears_ms)
    }

    /// When he reaches a height that he has by the end.
    pub fn arrival(&self, height: u32) -> Result<u64, Refusal> {
        let (mut short, mut low_ms, mut high_ms) = (self.before.clone(), 0, self.active_ms());
        while low_ms + 1 < high_ms {
            // Each try goes on from the last that fell short, so the climb is not played again.
            let (mut kingdom, middle_ms) = (short.clone(), low_ms.midpoint(high_ms));
            kingdom.settle_warrior(&self.content, self.left_ms + middle_ms, LEAD)?;
            if climb::height(&self.content, &kingdom, LEAD)? < height {
                (short, low_ms) = (kingdom, middle_ms);
            } else {
                high_ms = middle_ms;
            }
        }
        Ok(high_ms)
    }

    pub fn kingdom_after(&self, span_ms: u64) -> Result<Kingdom, Refusal> {
        let mut kingdom = self.before.clone();
        kingdom.settle_warrior(&self.content, self.left_ms + span_ms, LEAD)?;
        Ok(kingdom)
    }

    /// The first instant after `low_ms` at which something `has_happened`, as it has by the end.
    pub fn first_instant(
        &self,
        mut low_ms: u64,
        has_happened: impl Fn(u64) -> Result<bool, Refusal>,
    ) -> Result<u64, Refusal> {
        // It is often soon, and a short span is cheap to play.
        let (mut high_ms, mut stride_ms) = (self.active_ms(), FIRST_STRIDE_MS);
        while low_ms + 1 < high_ms {
            let middle_ms = low_ms.midpoint(high_ms).min(low_ms + stride_ms);
            *if has_happened(middle_ms)? { &mut high_ms } else { &mut low_ms } = middle_ms;
            stride_ms = high_ms.min(4 * stride_ms);
        }
        Ok(high_ms)
    }
}
