//! Settling a gap: its kills are turned into drops, counts and history.

use super::admission::Gates;
use super::gap::Gap;
use super::loot::Loot;
use crate::battle::state::{Basket, DueDraws, GoldFlow, Shelf, StoreMut, Warrior};
use crate::battle::terms::{Tally, add};

impl Gap {
    /// Plays it into `tally`, which starts at zero. Tells `earned` the row and the count of each item
    /// that enters the sack, and gives the tally's gold in full, and the dungeon that he conquered last.
    pub(crate) fn settle(
        self,
        (slot, warrior): (usize, &mut Warrior),
        (store, is_unseen): (StoreMut<'_>, bool),
        loot: Loot<'_>,
        tally: &mut Tally,
        earned: &mut dyn FnMut(usize, u64),
    ) -> (GoldFlow, Option<u16>) {
        let (content, mut basket) = (loot.content, Basket::new(store));
        let Basket { store, items } = &mut basket;
        // Summed by monster, so that each drop table is read once however many runs there are.
        let mut draws_due = DueDraws::NONE;
        let mut runs = self.runs(&mut warrior.fighter, tally);
        loop {
            let (shelves, shop) = store.shop(slot, is_unseen);
            let Some(run) = runs.next(Gates { content, store: shelves, slot }, shop) else { break };
            run.by_monster(content, |monster, kills| {
                store.add(Shelf::Kills(slot), monster, kills);
                draws_due.add(store, monster, kills * run.draw_parts);
            });
        }
        let gates = Gates { content, store: store.read(), slot };
        let gold = runs.finish(gates);
        let trail = runs.trail;
        add(&mut warrior.kills, tally.kills);
        add(&mut warrior.falls, tally.falls);
        if let Some(side) = warrior.fighter.dungeon().filter(|&it| content.is_side(it)) {
            let count = warrior.fighter.count_in(gates, side);
            store.raise_side_count(slot, side, count);
        }

        draws_due.drain(store, |store, monster, parts| {
            if let Some(table) = loot.table(monster) {
                let draws = store.add_draws(slot, monster, parts.into());
                table.draw(draws, &mut |item, count| _ = items.add(store, item, count));
            }
        });
        basket.pour(|store, item, count| {
            let added = store.add(Shelf::Sack(slot), item, count);
            add(&mut tally.drops, added);
            if added > 0 {
                if is_unseen {
                    store.add(Shelf::Unseen, item, added);
                }
                earned(item, added);
            }
        });
        warrior.history.write(tally, trail.last_kill, trail.last_fall);
        (gold, trail.conquered)
    }
}
