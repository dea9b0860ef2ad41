//! How the plain player chooses among upgrades. Every price and gain is the core's offer.

use sortie_core::amount::Rounding;
use sortie_core::battle::{Offer, Refusal};
use sortie_core::{Amount, Content};

use crate::kingdom::Kingdom;
use crate::powers;

/// One part in so many of his gold goes evenly to all that is on sale, whatever it does.
const SMALL_CHANGE: u64 = 20;
/// He stops with this percent of it left, which would buy many ranks and little strength.
const LEFT_OVER_PERCENT: u32 = 1;

#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Atk,
    Health,
}

pub struct Bought<'c> {
    pub offer: Offer<'c>,
    pub atk_before: Amount,
}

pub struct Shopper<'s, 'c> {
    content: &'s Content<'c>,
    kingdom: &'s mut Kingdom,
    slot: usize,
    now_ms: u64,
    pub atk: Amount,
    max_health: Amount,
    pub bought: Vec<Bought<'c>>,
}

impl<'s, 'c> Shopper<'s, 'c> {
    pub fn new(
        content: &'s Content<'c>,
        kingdom: &'s mut Kingdom,
        slot: usize,
    ) -> Result<Self, Refusal> {
        let now = kingdom.snapshot(content, slot)?;
        let (now_ms, atk, max_health) = (now.clock_ms, now.atk, now.max_health);
        Ok(Self { content, kingdom, slot, now_ms, atk, max_health, bought: Vec::new() })
    }

    /// The next rank of each that is unlocked and has one.
    pub fn on_sale(&self, ids: &[&str]) -> Vec<Offer<'c>> {
        ids.iter().filter_map(|id| self.offer(id, 1)).collect()
    }

    /// Small change first, and then the most of `want` for the price. Returns what is left.
    pub fn best_first(
        &mut self,
        ids: &[&'c str],
        mut budget: Amount,
        want: Want,
    ) -> Result<Amount, Refusal> {
        let left_over = budget.percent(LEFT_OVER_PERCENT, Rounding::Down);
        self.spend_small_change(ids, &mut budget)?;
        let mut offers = self.on_sale(ids);
        let want =
            if offers.iter().any(|it| self.worth(it, want).is_some()) { want } else { Want::Atk };
        while budget > left_over {
            let payable = offers.iter().filter(|it| is_within(it, budget));
            let mut ranked: Vec<_> =
                payable.filter_map(|it| Some((self.worth(it, want)?, *it))).collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            let Some(&(_, best)) = ranked.first() else { break };
            let rival = ranked.get(1).map(|it| it.0);
            let offer = self.most_of(best, budget, |more| self.worth(more, want) >= rival);
            self.buy(offer, &mut budget)?;
            offers = self.on_sale(ids);
        }
        Ok(budget)
    }

    /// Returns what is left.
    pub fn cheapest_first(
        &mut self,
        ids: &[&'c str],
        mut budget: Amount,
    ) -> Result<Amount, Refusal> {
        loop {
            let mut offers = self.on_sale(ids);
            offers.retain(|it| is_within(it, budget));
            offers.sort_by_key(|it| it.price);
            let Some(&cheapest) = offers.first() else { return Ok(budget) };
            let rival = offers.get(1).map_or(Amount::MAX, |it| it.price);
            let offer = self.most_of(cheapest, budget, |more| {
                self.content.upgrade_price(more.upgrade, more.rank + more.ranks) <= Some(rival)
            });
            self.buy(offer, &mut budget)?;
        }
    }

    /// This is what buys more gold, a longer cap, and the ranks that unlock something better.
    fn spend_small_change(&mut self, ids: &[&'c str], budget: &mut Amount) -> Result<(), Refusal> {
        let parts = SMALL_CHANGE * self.on_sale(ids).len().max(1) as u64;
        let share = powers::amount(powers::of(*budget) - (parts as f64).log10());
        let mut waiting = ids.to_vec();
        // A purchase may unlock an earlier row.
        while let Some(at) = waiting.iter().position(|id| self.offer(id, 1).is_some()) {
            let (id, mut left) = (waiting.remove(at), share.min(*budget));
            while let Some(one) = self.offer(id, 1).filter(|it| is_within(it, left)) {
                let offer = self.most_of(one, left, |_| true);
                self.buy(offer, budget)?;
                left -= offer.price;
            }
        }
        Ok(())
    }

    /// Doubles the ranks while he can pay and `is_good`, since thousands may be due at one visit.
    fn most_of(
        &self,
        mut offer: Offer<'c>,
        budget: Amount,
        is_good: impl Fn(&Offer<'c>) -> bool,
    ) -> Offer<'c> {
        while let Some(more) = self.offer(offer.upgrade, 2 * offer.ranks)
            && more.ranks > offer.ranks
            && is_within(&more, budget)
            && is_good(&more)
        {
            offer = more;
        }
        offer
    }

    /// The gain for the price, as a power of ten, if there is a gain.
    fn worth(&self, offer: &Offer<'_>, want: Want) -> Option<f64> {
        let (now, then) = match want {
            Want::Atk => (self.atk, offer.atk),
            Want::Health => (self.max_health, offer.max_health),
        };
        (then > now).then(|| powers::of(then - now) - powers::of(offer.price))
    }

    fn offer(&self, id: &str, count: u32) -> Option<Offer<'c>> {
        let offer = self.kingdom.offer(self.content, self.slot, id, count).ok()?;
        matches!(offer.refusal, None | Some(Refusal::NotEnough)).then_some(offer)
    }

    fn buy(&mut self, offer: Offer<'c>, budget: &mut Amount) -> Result<(), Refusal> {
        self.kingdom.buy(self.content, self.now_ms, self.slot, offer.upgrade, offer.ranks)?;
        self.bought.push(Bought { offer, atk_before: self.atk });
        (self.atk, self.max_health) = (offer.atk, offer.max_health);
        *budget -= offer.price;
        Ok(())
    }
}

fn is_within(offer: &Offer<'_>, budget: Amount) -> bool {
    offer.can_pay && offer.price <= budget
}
