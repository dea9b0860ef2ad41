//! Offers and purchases, and the faults that other games have had in them.

use sortie_core::Amount;
use sortie_core::battle::{Offer, Refusal};
use sortie_tests::random::Game;
use sortie_tests::session::Session;
use sortie_tests::tables::growth;
use sortie_tests::{for_seeds, reload};

use crate::{amount, assert_reached, climbing, tower, under_way};

#[test]
fn an_offer_is_what_the_purchase_then_gives() {
    let mut offers = Vec::new();
    for_seeds(200, |dice| {
        let (mut kingdom, content) = under_way(Game::upgraded(dice, 100_000), dice);
        let now = kingdom.summary().clock_ms;
        for slot in kingdom.slots().collect::<Vec<_>>() {
            // His standing order would go on to buy what a purchase unlocks.
            let _ = kingdom.set_auto_buy(content, now, slot, None, false);
            let (gold, count) =
                (amount(dice.pick(&["0", "900", "1e20", "1e400"])), dice.pick(&[0, 1, 10]));
            kingdom.grant_gold(content, now, slot, gold).unwrap();
            for offer in kingdom.offers(content, slot, count).unwrap() {
                assert_eq!(kingdom.offer(content, slot, offer.upgrade, count), Ok(offer));
                let mut after = kingdom.clone();
                let ranks = if count == 0 { 0 } else { offer.ranks };
                let bought = after.buy(content, now, slot, offer.upgrade, ranks);
                assert_eq!(bought.err(), offer.refusal);
                if let Ok(bought) = bought {
                    let he = after.snapshot(content, slot).unwrap();
                    assert_eq!(
                        (bought.ranks, bought.price, he.atk, he.max_health, true),
                        (offer.ranks, offer.price, offer.atk, offer.max_health, offer.can_pay)
                    );
                    reload(&mut after, content);
                }
                offers.push(offer);
            }
        }
    });
    assert_reached::<Offer<'_>>(
        &offers,
        &[
            ("many ranks", |it| it.refusal.is_none() && it.ranks > 9),
            ("a large price", |it| it.refusal.is_none() && it.price > Amount::MAX_EXACT),
            ("a large ATK", |it| it.refusal.is_none() && it.atk > Amount::MAX_EXACT),
            ("locked", |it| it.refusal == Some(Refusal::Locked)),
            ("the last rank", |it| it.refusal == Some(Refusal::MaxRank)),
            ("too dear", |it| it.refusal == Some(Refusal::NotEnough)),
        ],
    );
}

/// A customer for the sword, at time 0.
struct Customer(Session);

impl Customer {
    fn new(price: &str, price_growth: &str) -> Self {
        Self(climbing(&tower(|it| {
            let sword = &mut it.upgrades[0];
            (sword.price, sword.price_growth) = (amount(price).word(), growth(price_growth));
            sword.max_rank = 200;
        })))
    }

    fn earn(&mut self, gold: impl Into<Amount>) {
        self.0.kingdom.grant_gold(self.0.content, 0, 0, gold).unwrap();
    }

    fn quote(&self, count: u32) -> Amount {
        self.0.kingdom.offer(self.0.content, 0, "sword", count).unwrap().price
    }

    fn buy(&mut self, count: u32) -> Result<u32, Refusal> {
        self.0.kingdom.buy(self.0.content, 0, 0, "sword", count).map(|it| it.ranks)
    }

    fn purse(&self) -> Amount {
        self.0.warrior().sack_gold
    }
}

#[test]
fn several_ranks_cost_their_sum_and_not_the_last() {
    let he = &mut Customer::new("10", "2");
    assert_eq!([2, 3].map(|count| he.quote(count)), [30, 70]);
    he.earn(149);
    assert_eq!((he.buy(4), he.purse()), (Err(Refusal::NotEnough), 149.into()));
    assert_eq!((he.buy(0), he.purse()), (Ok(3), 79.into()));
}

#[test]
fn exactly_the_quoted_price_buys_one_and_never_none() {
    for (price, growth) in [("30", "1.3"), ("1e15", "1.07"), ("7e300", "1.15")] {
        let he = &mut Customer::new(price, growth);
        for owned in 0..200 {
            assert!((price, owned) != ("30", 4) || he.quote(1) == 86);
            he.earn(he.quote(1));
            assert_eq!((he.buy(0), he.purse()), (Ok(1), Amount::ZERO), "{price} with {owned}");
        }
    }
}

#[test]
fn the_quoted_price_of_many_is_enough() {
    for count in 1..=200 {
        let he = &mut Customer::new("30", "1.9");
        he.earn(he.quote(count));
        assert_eq!(he.buy(0), Ok(count));
    }
}

#[test]
fn buying_the_most_twice_is_refused() {
    for (gold, ranks, refusal) in [("1000", 6, Refusal::NotEnough), ("1e99", 200, Refusal::MaxRank)]
    {
        let he = &mut Customer::new("10", "2");
        he.earn(amount(gold));
        assert_eq!([he.buy(0), he.buy(0)], [Ok(ranks), Err(refusal)]);
    }
}

#[test]
fn the_count_starts_from_the_ranks_that_he_owns() {
    let he = &mut Customer::new("10", "2");
    he.earn(30 + 120);
    assert_eq!((he.buy(2), he.quote(2), he.quote(0)), (Ok(2), 120.into(), 120.into()));
    assert_eq!((he.buy(199), he.buy(2), he.purse()), (Err(Refusal::MaxRank), Ok(2), Amount::ZERO));
}

#[test]
fn one_by_one_and_at_once_leave_the_same_purse_to_the_bit() {
    // In the last, the first prices are far below the purse's last digit.
    for (growth, gold) in
        [("1.07", "123456789"), ("1.3", "2.99921982538e27"), ("1.9", "2.99921982538e60")]
    {
        let [mut singly, mut at_once] = [(); 2].map(|()| Customer::new("30", growth));
        [&mut singly, &mut at_once].into_iter().for_each(|he| he.earn(amount(gold)));
        (0..150).for_each(|_| assert_eq!(singly.buy(1), Ok(1)));
        assert_eq!(at_once.buy(150), Ok(150));
        assert_eq!(singly.0.digest(), at_once.0.digest());
        assert!(singly.purse() < amount(gold));
    }
}

#[test]
fn a_large_purse_is_never_spent_below_nothing() {
    let he = &mut Customer::new("1e47", "1");
    he.earn(amount("2.99921982538e47"));
    let Session { kingdom, content } = &mut he.0;
    (0..1000).for_each(|_| kingdom.spend_gold(content, 0, 0, amount("1e40")).unwrap());
    assert_eq!((he.buy(0), he.purse()), (Ok(2), amount("9.9911982538e46")));
}

#[test]
fn he_cannot_pay_without_the_price_nor_at_the_last_rank() {
    let he = &mut Customer::new("10", "1");
    let can_pay = |he: &Customer| he.0.kingdom.offer(he.0.content, 0, "sword", 1).unwrap().can_pay;
    assert!(!can_pay(he));
    he.earn(9000);
    assert!(can_pay(he));
    assert_eq!((he.buy(0), can_pay(he)), (Ok(200), false));
}
