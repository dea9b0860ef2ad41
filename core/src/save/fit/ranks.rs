//! Fitting ranks and standing orders to upgrades that may have changed or gone.

use super::fitter::{Fitter, Target};
use crate::battle::{Boons, Fighter, Kept, Shelf};
use crate::content::schema::UPGRADES;
use crate::content::upgrades::Upgrades;
use crate::limits::{MAX_UPGRADES, WARRIORS};
use crate::save::AdjustmentKind as Kind;
use crate::save::format::{Entry, Slot, UpgradeEntry};

impl<'s> Fitter<'_, 's> {
    /// Gives him his boons, and his holdings if there is a kingdom. Where two ids meet in one row, the
    /// higher rank stands.
    #[inline(never)]
    pub(super) fn ranks(&self, fighter: &mut Fighter, slot: Slot, kingdom: Target<'_, '_>) {
        let (upgrades, mut ranks) = (&Upgrades::of(self.content), [0; MAX_UPGRADES]);
        let mut shop =
            kingdom.map(|(_, store)| store.shop(slot.index(), false).1).unwrap_or_default();
        let own = self.saved.column_of(slot);
        for entry in
            self.saved.entries().take_while(|it| !matches!(it, Entry::Item(_) | Entry::Hunt(_)))
        {
            if let Entry::Upgrade(saved) = entry
                && let Some((&rank, &is_on)) = saved.ranks.get(own).zip(saved.automatic.get(own))
                && let Some(row) = self.content.rows(&UPGRADES).find_saved(saved.id.0)
                && let Some(best) = ranks.get_mut(row)
            {
                *best = rank.min(upgrades.max_rank(row)).max(*best);
                shop.edit(row, |it| (it.rank, it.is_automatic) = (*best, it.is_automatic || is_on));
            }
        }
        for row in 0..upgrades.len() {
            let is_on = |was_on| upgrades.costs_gold(row) && (was_on || fighter.buys_all);
            shop.edit(row, |it| it.is_automatic = is_on(it.is_automatic));
        }
        fighter.boons = Boons::of(upgrades, &|row| ranks.get(row).copied().unwrap_or(0));
        fighter.reprice(upgrades, &mut shop);
    }

    /// Keeps what [`Self::ranks`] had no place for.
    pub(super) fn upgrade(&mut self, saved: &UpgradeEntry<'s>, mut kingdom: Target<'_, '_>) {
        let (id, upgrades) = (Some(saved.id), Upgrades::of(self.content));
        let row = self.content.rows(&UPGRADES).find_saved(saved.id.0);
        let max_rank = row.map_or(0, |row| upgrades.max_rank(row));
        for (slot, rank) in (0..).map(Slot).zip(saved.ranks) {
            let (before, after) = (rank.min(saved.max_rank), rank.min(max_rank));
            let kind = match row {
                // The entry of what was in play tells of that.
                _ if after == before || saved.kept && after < before => continue,
                _ if after > before => Kind::RanksReturned,
                Some(_) => Kind::RanksClamped,
                None => Kind::RanksKept,
            };
            self.note(kind, Some(slot), id, [before.into(), after.into()]);
        }
        if let (Some(row), Some((_, store))) = (row, &mut kingdom) {
            store.add(Shelf::UnseenRanks, row, saved.unseen.0);
        }
        let kept = Kept::Ranks {
            id: saved.id.text(),
            costs_gold: row.map_or(saved.costs_gold, |row| upgrades.costs_gold(row)),
            ranks: saved.ranks.map(|rank| if rank > max_rank { rank.into() } else { 0 }),
            automatic: if row.is_none() { saved.automatic.map(u64::from) } else { [0; WARRIORS] },
        };
        self.keep(&kept, kingdom);
    }
}
