//! Most polls hold no kill or fall, and need none of a run's bookkeeping.

use super::admission::Gates;
use crate::battle::state::{Bout, BuffKind, Lull, Warrior};
use crate::battle::terms::Tally;

impl Warrior {
    /// A quiet gap is settled into the timers and meals of `tally`. Any other leaves the fighter as he
    /// was, and must be settled in full.
    #[inline]
    pub(crate) fn settle_quietly(
        &mut self,
        gates: Gates<'_>,
        gap_ms: u64,
        tally: &mut Tally,
    ) -> bool {
        if self.lull.0.is_none() {
            self.find_lull(gates);
        }
        let Self { fighter, lull, .. } = self;
        let Some(lull) =
            lull.0.as_mut().filter(|it| gap_ms < it.ms && gap_ms <= fighter.offline_cap_ms)
        else {
            return false;
        };
        if gap_ms == 0 {
            return true;
        }
        let Some((effort, more_wounds)) = lull.pass(&fighter.effort, gap_ms) else { return false };
        let (wounds, provisions) = (fighter.wounds, fighter.provisions);
        if more_wounds > 0 {
            fighter.wound(more_wounds);
        }
        if fighter.is_felled() {
            (fighter.wounds, fighter.provisions) = (wounds, provisions);
            return false;
        }
        fighter.effort = effort;
        (tally.fought_ms, tally.meals) = (gap_ms, provisions.meals - fighter.provisions.meals);
        fighter.note_buffs(gap_ms, tally);
        fighter.wait(gap_ms);
        true
    }

    /// He has none unless he is fighting.
    #[inline(never)]
    pub(crate) fn find_lull(&mut self, gates: Gates<'_>) {
        let fighter = &self.fighter;
        self.lull.0 = (!fighter.is_down() && fighter.may_fight(gates).is_ok()).then(|| {
            let lull = Bout::of(gates.content, fighter).lull(&fighter.effort);
            // The other buffs touch only kills.
            Lull { ms: fighter.buffs[BuffKind::Atk].steady_ms(lull.ms), ..lull }
        });
    }
}
