//! What a gap would yield. It plays a copy of the warrior by the same rules.
//!
//! His counts of draws cannot be copied, since they grow with content. So a list holds those of the
//! monsters that he meets, and only if it overflows is the gap played again for the rest.

use super::admission::Gates;
use super::gap::Gap;
use super::loot::Loot;
use crate::battle::state::Fighter;
use crate::battle::terms::{Tally, add};
use crate::limits::MAX_AMOUNT;

/// One monster's draws, in ten-thousandths.
#[derive(Clone, Copy)]
#[repr(Rust, packed(2))]
struct Due {
    monster: u16,
    parts: u64,
}

/// The first monsters from the row `first` on, in order, and the first that had no room.
#[derive(Default)]
struct DrawsDue {
    first: u16,
    list: heapless::Vec<Due, 128>,
    left_out: Option<u16>,
}

impl DrawsDue {
    fn add(&mut self, monster: u16, parts: u64) {
        if monster < self.first || self.left_out.is_some_and(|row| monster >= row) {
            return;
        }
        let place = self.list.partition_point(|due| due.monster < monster);
        if let Some(due) = self.list.get_mut(place).filter(|due| due.monster == monster) {
            return due.parts += parts;
        }
        let later = self.list.iter_mut().skip(place);
        let last = later.fold(Due { monster, parts }, |new, due| core::mem::replace(due, new));
        self.left_out = self.list.push(last).err().map(|due| due.monster);
    }
}

impl Gap {
    /// What settling it would report. Tells `earned` an item's row and a count, as loot is found.
    pub(crate) fn preview(
        self,
        gates: Gates<'_>,
        fighter: &Fighter,
        loot: Loot<'_>,
        earned: &mut dyn FnMut(usize, u64),
    ) -> Tally {
        let (mut due, mut drops) = (DrawsDue::default(), 0);
        loop {
            let (mut copy, mut tally) = (*fighter, Tally::NONE);
            let mut runs = self.runs(&mut copy, &mut tally);
            runs.rehearse(gates, |runs, shop| {
                while let Some(run) = runs.next(gates, shop.reborrow()) {
                    run.by_monster(gates.content, |row, kills| {
                        due.add(row as u16, kills * run.draw_parts)
                    });
                }
            });
            runs.finish(gates);
            for &Due { monster, parts } in &due.list {
                let Some(table) = loot.table(monster.into()) else { continue };
                let mut draws = gates.store.draws(gates.slot, monster.into());
                let made = draws.whole;
                draws.add_parts(parts.into());
                table.draw(made..draws.whole, &mut |item, count| {
                    add(&mut drops, count.min(MAX_AMOUNT));
                    earned(item, count.min(MAX_AMOUNT));
                });
            }
            let Some(first) = due.left_out.take() else { return Tally { drops, ..tally } };
            due.first = first;
            due.list.clear();
        }
    }
}
