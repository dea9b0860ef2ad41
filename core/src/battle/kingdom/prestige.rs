//! Starting again, for renown.

use super::room::Kingdom;
use crate::Content;
use crate::amount::{Amount, Balance};
use crate::battle::fight::Gates;
use crate::battle::state::{Attainment, Room};
use crate::battle::terms::{Exact, Refusal, add};
use crate::content::Spot;
use crate::content::upgrades::Upgrades;
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// Makes a warrior's unclaimed renown his to spend, and says how much that was. He loses his record,
    /// his wounds, his wall, the gold in his sack, his ranks that cost gold and, with a table of levels, his
    /// level and XP. He stands, and if he has a dungeon he is at the very first stage. All else stays.
    ///
    /// # Errors
    ///
    /// [`Refusal::NoRenown`], then [`Refusal::InOperation`].
    pub fn prestige(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Amount, Refusal> {
        let (warrior, mut store) = self.settled(content, now_ms, slot)?;
        require(warrior.fighter.unclaimed_renown != Balance::ZERO, Refusal::NoRenown)?;
        require(!warrior.operation.is_under_way(), Refusal::InOperation)?;
        let (fighter, upgrades) = (&mut warrior.fighter, Upgrades::of(content));
        let claimed = core::mem::take(&mut fighter.unclaimed_renown);
        fighter.renown = fighter.renown.plus(claimed);
        add(&mut fighter.prestiges, 1);
        fighter.earlier_record = fighter.earlier_record.max(content.number_of(fighter.record));
        (fighter.record, fighter.record_outgrown, fighter.purse) =
            (Spot::START, false, Balance::ZERO);
        (fighter.wounds, fighter.down_left_ms) = (0, 0);
        if content.has_levels() {
            (fighter.level, fighter.xp, fighter.kept) = (1, Exact::ZERO, Attainment::NONE);
        }
        if fighter.has_dungeon {
            fighter.send(Gates { content, store: store.read(), slot }, Spot::START);
        }
        store.prestige_in_kept(slot);
        let shop = &mut store.shop(slot, false).1;
        for row in (0..upgrades.len()).filter(|&row| upgrades.costs_gold(row)) {
            shop.edit(row, |holding| holding.rank = 0);
        }
        fighter.restock(content, shop);
        self.act("prestige", &[slot as u64]);
        Ok(claimed.amount())
    }
}
