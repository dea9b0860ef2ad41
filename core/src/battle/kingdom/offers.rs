//! What a shop screen shows. Reading changes nothing.

use super::room::Kingdom;
use crate::battle::fight::Quote;
use crate::battle::state::{Fighter, Room, Shelf};
use crate::battle::terms::Refusal;
use crate::content::schema::UPGRADES;
use crate::content::upgrades::Upgrades;
use crate::{Amount, Content};

/// What buying ranks of one upgrade would cost and give, as of the warrior's last settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Offer<'c> {
    /// The upgrade's id.
    pub upgrade: &'c str,
    /// The rank that he has.
    pub rank: u32,
    /// Whether it is under his standing order to buy.
    pub automatic: bool,
    /// How many ranks are on offer: those asked for, up to the last rank. Pass this to
    /// [`Kingdom::buy`]. It is 0 only at the last rank.
    pub ranks: u32,
    /// Their prices together, rounded up.
    pub price: Amount,
    /// Whether he has that much.
    pub can_pay: bool,
    /// Why buying them would be refused.
    pub refusal: Option<Refusal>,
    /// His ATK with them, before the standing order buys any more.
    pub atk: Amount,
    /// His max health with them.
    pub max_health: Amount,
}

/// So many ranks of one upgrade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Ranks<'c> {
    /// The upgrade's id.
    pub upgrade: &'c str,
    /// How many.
    pub ranks: u64,
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// The offer of `count` ranks or, with 0, of as many as he can pay for and at least one.
    pub fn offer<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        upgrade: &str,
        count: u32,
    ) -> Result<Offer<'c>, Refusal> {
        let row = self.state.upgrade_row(content, upgrade)?;
        Ok(self.offer_at(content, (slot, &self.state.warrior(content, slot)?.fighter), row, count))
    }

    /// [`Self::offer`] for every upgrade, in the order of the content's table.
    pub fn offers<'a, 'c>(
        &'a self,
        content: &'a Content<'c>,
        slot: usize,
        count: u32,
    ) -> Result<impl ExactSizeIterator<Item = Offer<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        let fighter = &self.state.warrior(content, slot)?.fighter;
        let rows = 0..content.rows(&UPGRADES).len();
        Ok(rows.map(move |row| self.offer_at(content, (slot, fighter), row, count)))
    }

    /// A warrior's rank of every upgrade, in the order of the content's table.
    pub fn ranks<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<impl ExactSizeIterator<Item = Ranks<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.warrior(content, slot)?;
        let (rows, holdings) = (content.rows(&UPGRADES), self.store().holdings(slot));
        Ok((0..rows.len())
            .map(move |row| Ranks { upgrade: rows.id(row), ranks: holdings.get(row).rank.into() }))
    }

    /// The ranks that the unseen report's standing orders bought, by upgrade.
    pub fn peek_ranks<'a, 'c>(
        &'a self,
        content: &Content<'c>,
    ) -> Result<impl Iterator<Item = Ranks<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.belongs_to(content)?;
        let (rows, counts) = (content.rows(&UPGRADES), self.store().counts(Shelf::UnseenRanks));
        Ok(counts.map(move |(row, ranks)| Ranks { upgrade: rows.id(row), ranks }))
    }

    fn offer_at<'c>(
        &self,
        content: &Content<'c>,
        (slot, fighter): (usize, &Fighter),
        row: usize,
        count: u32,
    ) -> Offer<'c> {
        let (upgrades, holdings) = (&Upgrades::of(content), self.store().holdings(slot));
        let (holding, funds) =
            (holdings.get(row), self.state.funds(self.store(), upgrades, slot, row));
        let Quote { ranks, price, left } = Quote::of(upgrades, (row, holding.rank), count, funds);
        let mut boons = fighter.boons;
        boons.raise((upgrades, holdings), row, holding.rank + ranks);
        let (atk, max_health) = fighter.strength(content, &boons);
        let allowed = holdings.allow(upgrades, row, ranks.max(1));
        Offer {
            upgrade: content.rows(&UPGRADES).id(row),
            rank: holding.rank,
            automatic: holding.is_automatic,
            ranks,
            price,
            can_pay: left.is_some() && ranks > 0,
            refusal: allowed.and(left.ok_or(Refusal::NotEnough)).err(),
            atk,
            max_health,
        }
    }
}
