//! The meals that a warrior carries, and their way to and from the bag.

use super::layout::Shelf;
use super::store::{Store, StoreMut};
use crate::Content;
use crate::battle::terms::Refusal;
use crate::content::Effect;
use crate::limits::MAX_AMOUNT;
use crate::require::require;

/// Meals of one `heal` food. With none left it is [`Self::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Provisions {
    pub meals: u32,
    pub item: u16,
    /// The food's amount, of which more than 100 heals no more.
    pub heal_percent: u8,
}

impl Provisions {
    pub(crate) const NONE: Self = Self { meals: 0, item: 0, heal_percent: 0 };

    /// `None` if the item is no `heal` food.
    pub(crate) fn of(content: &Content<'_>, item: usize, meals: u32) -> Option<Self> {
        let food = content.food(item).filter(|food| food.effect == Effect::Heal)?;
        let (item, heal_percent) = (item as u16, food.amount.min(100) as u8);
        Some(if meals > 0 { Self { meals, item, heal_percent } } else { Self::NONE })
    }

    /// The item's row and the meals, if there are any.
    pub(crate) fn carried(self) -> Option<(usize, u64)> {
        (self.meals > 0).then_some((self.item.into(), self.meals.into()))
    }
}

impl Store<'_> {
    /// How many of these meals the bag has no room for.
    pub(crate) fn overflow(self, provisions: Provisions) -> u32 {
        let room = MAX_AMOUNT.saturating_sub(self.get(Shelf::Bag, provisions.item.into()));
        u64::from(provisions.meals).saturating_sub(room) as u32
    }
}

impl StoreMut<'_> {
    /// Trades what a warrior has `carried` for what is `wanted` from the bag, and says what he then
    /// has. Meals that the bag has no room for stay with him, unless another food needs their place.
    pub(crate) fn exchange(
        &mut self,
        carried: Provisions,
        wanted: Provisions,
    ) -> Result<Provisions, Refusal> {
        let kept = if carried.item == wanted.item { carried.meals.min(wanted.meals) } else { 0 };
        let taken = u64::from(wanted.meals - kept);
        require(self.read().get(Shelf::Bag, wanted.item.into()) >= taken, Refusal::NotInBag)?;
        let returned = Provisions { meals: carried.meals - kept, ..carried };
        let overflow = self.read().overflow(returned);
        require(overflow == 0 || taken == 0, Refusal::BagFull)?;
        self.add(Shelf::Bag, returned.item.into(), returned.meals.into());
        self.take(Shelf::Bag, wanted.item.into(), taken);
        Ok(if overflow > 0 { Provisions { meals: kept + overflow, ..carried } } else { wanted })
    }
}
