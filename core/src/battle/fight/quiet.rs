//! Most polls hold no kill or fall, and need none of a run's bookkeeping.

use super::admission::Gates;
use super::bout::Bout;
use crate::battle::state::{BuffKind, Fighter};
use crate::battle::terms::Tally;

impl Fighter {
    /// A quiet gap is settled into the timers and meals of `tally`. Any other changes nothing.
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
        // The other buffs touch only kills.
        let steady_ms = self.buffs[BuffKind::Atk].steady_ms(self.offline_cap_ms);
        if self.is_down() || gap_ms > steady_ms || self.may_fight(gates).is_err() {
            return false;
        } else if gap_ms == 0 {
            return true;
        }
        // Wounds and work only grow, so a bout that is undecided at the end was undecided all along.
        let Some(blow) = Bout::of(gates.content, self).undecided_after(&self.effort, gap_ms) else {
            return false;
        };
        let (wounds, provisions) = (self.wounds, self.provisions);
        self.wound(blow.wounds);
        if self.is_felled() {
            (self.wounds, self.provisions) = (wounds, provisions);
            return false;
        }
        self.effort = blow.effort;
        (tally.fought_ms, tally.meals) = (gap_ms, provisions.meals - self.provisions.meals);
        self.note_buffs(gap_ms, tally);
        self.wait(gap_ms);
        true
    }
}
