//! One warrior's settlement: his journey, turned into gold, drops, counts and history.

use super::admission::Gates;
use super::journey::{Journey, Leg, Trip};
use super::loot::Loot;
use crate::Content;
use crate::battle::state::{Basket, Shelf, StoreMut, Sums, Warrior};
use crate::battle::terms::{Tally, add, add_what_fits};

pub(crate) struct Settlement<'a> {
    content: &'a Content<'a>,
    loot: Loot<'a>,
    slot: usize,
    is_unseen: bool,
    basket: Basket<'a>,
    /// Summed by monster, so that each drop table is counted once however many legs there are.
    draws_due: Sums,
}

impl<'a> Settlement<'a> {
    pub(crate) fn new(loot: Loot<'a>, store: StoreMut<'a>, slot: usize, is_unseen: bool) -> Self {
        let (basket, draws_due) = (Basket::new(store), Sums::on(Shelf::DrawsDue));
        Self { content: loot.content, loot, slot, is_unseen, basket, draws_due }
    }

    /// Plays the trip into `tally`, which starts at zero. Tells `earned` the row and the count of each
    /// item that enters the sack, and says which dungeon he conquered last.
    pub(crate) fn play(
        mut self,
        warrior: &mut Warrior,
        trip: Trip,
        tally: &mut Tally,
        earned: &mut dyn FnMut(usize, u64),
    ) -> Option<u16> {
        let mut journey = Journey::new(&mut warrior.fighter, trip, tally);
        let mut gold = 0;
        while let Some(leg) = journey.next_leg(self.gates()) {
            add(&mut gold, leg.gold);
            self.count_kills(&leg);
        }
        let Journey { last_kill, last_fall, conquered, .. } = journey;
        add(&mut warrior.kills, tally.kills);
        add(&mut warrior.falls, tally.falls);
        tally.gold = add_what_fits(&mut warrior.sack_gold, gold);
        if let Some(dungeon) = warrior.fighter.dungeon.map(usize::from) {
            let count = warrior.fighter.count_in(self.gates(), dungeon);
            if self.content.is_side(dungeon) {
                self.basket.store.raise_side_count(self.slot, dungeon, count);
            }
        }

        self.make_draws();
        self.basket.pour(|store, item, count| {
            let added = store.add(Shelf::Sack(self.slot), item, count);
            if self.is_unseen {
                store.add(Shelf::Unseen, item, added);
            }
            add(&mut tally.drops, added);
            if added > 0 {
                earned(item, added);
            }
        });
        warrior.history.write(tally, last_kill, last_fall);
        conquered
    }

    fn gates(&self) -> Gates<'_> {
        Gates { content: self.content, store: self.basket.store.read(), slot: self.slot }
    }

    fn count_kills(&mut self, leg: &Leg<'_>) {
        let store = &mut self.basket.store;
        for (stage, kills) in leg.kills(self.content) {
            store.add(Shelf::Kills(self.slot), stage.monster, kills);
            self.draws_due.add(store, stage.monster, kills * leg.draw_parts);
        }
    }

    fn make_draws(&mut self) {
        let Basket { store, items } = &mut self.basket;
        self.draws_due.drain(store, |store, monster, parts| {
            if let Some(table) = self.loot.table(monster) {
                let draws = store.add_draws(self.slot, monster, parts.into());
                table.draw(draws, &mut |item, count| _ = items.add(store, item, count));
            }
        });
    }
}
