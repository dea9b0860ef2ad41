//! What a kingdom has: its figures, its warriors and its goods.

use super::room::Kingdom;
use crate::battle::state::{Room, Shelf, State};
use crate::battle::terms::{Refusal, Stack};
use crate::{Amount, Content};

/// The kingdom's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Summary {
    /// The latest time that it has acted on.
    pub clock_ms: u64,
    /// The wallet.
    pub gold: Amount,
    /// All the gold ever collected from sacks.
    pub gold_earned: Amount,
    /// All the kills ever made, on old ground as on new.
    pub stages_cleared: u64,
    /// How many things are in the bag.
    pub bag_items: u64,
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// The clock, the wallet and the lifetime counters.
    pub fn summary(&self) -> Summary {
        let State { clock_ms, gold, gold_earned, stages_cleared, .. } = self.state;
        let bag_items = self.store().total(Shelf::Bag);
        Summary {
            clock_ms,
            gold: gold.amount(),
            gold_earned: gold_earned.amount(),
            stages_cleared,
            bag_items,
        }
    }

    /// Whether nothing has been set up in it: it has never had a warrior, and has no gold, item or waiver.
    pub fn is_new(&self) -> bool {
        let store = self.store();
        (self.state.recruits, self.state.gold.amount().word(), store.total(Shelf::Bag)) == (0, 0, 0)
            && store.kept().next().is_none()
            && store.counts(Shelf::Waivers).next().is_none()
    }

    /// The slots that hold a warrior.
    pub fn slots(&self) -> impl Iterator<Item = usize> + Clone + use<R> {
        self.state.slots()
    }

    /// What is in the bag.
    pub fn bag<'a, 'c>(
        &'a self,
        content: &Content<'c>,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.belongs_to(content)?;
        Ok(self.store().stacks(content, Shelf::Bag))
    }

    /// The items in a warrior's sack.
    pub fn sack<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.warrior(content, slot)?;
        Ok(self.store().stacks(content, Shelf::Sack(slot)))
    }

    /// Whether a dungeon's level gate is lifted.
    pub fn is_waived(&self, content: &Content<'_>, dungeon: &str) -> Result<bool, Refusal> {
        Ok(self.store().is_waived(self.state.dungeon_row(content, dungeon)?))
    }

    /// Items in the bag or a sack that the content no longer knows. They come back when a save is
    /// loaded under content that does.
    pub fn kept_items(&self) -> impl Iterator<Item = Stack<'_>> + Clone {
        self.store().kept_items().map(|item| Stack::new(item.id, item.total()))
    }
}
