//! The player's own blow.

use super::clock::reported;
use super::room::Kingdom;
use crate::battle::fight::{Gap, Gates};
use crate::battle::state::Room;
use crate::battle::terms::{Refusal, Report};
use crate::require::require;
use crate::{Amount, Content};

impl<R: Room + ?Sized> Kingdom<R> {
    /// A tap: settles a warrior, then deals his monster `damage` hp in no time. No affinity, buff or
    /// modifier scales it, and none carries to the next stage. Old ground still takes its farm time.
    ///
    /// The report covers the tap alone. A kill or a fall by it counts as a settlement's does.
    ///
    /// # Errors
    ///
    /// [`Refusal::NotFighting`] while he is down, pausing, idle, unreached or gated.
    #[inline]
    pub fn strike<'c>(
        &mut self,
        content: &Content<'c>,
        now_ms: u64,
        slot: usize,
        damage: Amount,
    ) -> Result<Report<'c>, Refusal> {
        reported(|report| {
            self.state.warrior(content, slot)?;
            report.behind_ms = self.settle_unreported(content, now_ms, slot..slot + 1)?;
            let (state, store) = self.parts();
            let warrior = state.warrior(content, slot)?;
            let (fighter, gates) = (&warrior.fighter, Gates { content, store: store.read(), slot });
            let is_fighting =
                fighter.may_fight(gates).is_ok() && !fighter.is_down() && !fighter.is_pausing();
            require(is_fighting, Refusal::NotFighting)?;
            let gap = Gap::of_tap(content, warrior, damage);
            state.settle_gap(store, content, (slot, gap), report, &mut |_, _, _| {});
            self.act("strike", &[slot as u64, damage.word()]);
            Ok(())
        })
    }
}
