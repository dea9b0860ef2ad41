//! Fitting the counts of items and monsters to the content. Two ids that meet in one row are summed.

use super::fitter::{Fitter, Target};
use crate::battle::{Exact, Kept, Shelf, add, add_what_fits};
use crate::content::schema::{ITEMS, MONSTERS};
use crate::save::AdjustmentKind as Kind;
use crate::save::format::{Count, HuntEntry, ItemEntry};

impl<'s> Fitter<'_, 's> {
    pub(super) fn item(&mut self, item: &ItemEntry<'s>, kingdom: Target<'_, '_>) -> Option<()> {
        let (id, mut owned) = (Some(item.id), item.owned());
        for (waiting, in_sack) in self.returned_meals.iter_mut().zip(&mut owned.sacks) {
            if let Some(provisions) = waiting.take_if(|it| it.item == item.id) {
                let meals = provisions.meals.into();
                add(in_sack, meals - add_what_fits(&mut owned.bag, meals));
            }
        }
        let Some(row) =
            self.content.rows(&ITEMS).find_next_saved(item.id.0, &mut self.next_rows.item)
        else {
            if item.unseen.0 > 0 || sum(&item.receipts) > 0 {
                self.note(Kind::ItemUnlisted, None, id, [0; 2]);
            }
            if !item.kept && owned.total() > 0 {
                self.note(Kind::ItemKept, None, id, [owned.total(), 0]);
            }
            self.keep(&Kept::Item(owned), kingdom);
            return Some(());
        };
        if item.kept {
            self.note(Kind::ItemReturned, None, id, [0, owned.total()]);
        }
        let store = &mut kingdom?.1;
        store.add(Shelf::Bag, row, owned.bag);
        store.add(Shelf::Unseen, row, item.unseen.0);
        for (slot, (&in_sack, in_receipt)) in owned.sacks.iter().zip(item.receipts).enumerate() {
            store.add(Shelf::Sack(slot), row, in_sack);
            store.add(Shelf::Receipt(slot), row, in_receipt.0);
        }
        Some(())
    }

    pub(super) fn hunt(&mut self, hunt: &HuntEntry<'s>, kingdom: Target<'_, '_>) -> Option<()> {
        let [kills, draws, draw_parts] =
            [hunt.kills, hunt.draws, hunt.draw_parts].map(|counts| counts.map(|count| count.0));
        let Some(row) =
            self.content.rows(&MONSTERS).find_next_saved(hunt.id.0, &mut self.next_rows.monster)
        else {
            if !hunt.kept && sum(&hunt.kills) > 0 {
                self.note(Kind::MonsterGone, None, Some(hunt.id), [sum(&hunt.kills), 0]);
            }
            self.keep(&Kept::Hunt { id: hunt.id.text(), kills, draws, draw_parts }, kingdom);
            return Some(());
        };
        let store = &mut kingdom?.1;
        for (slot, ((kills, whole), parts)) in
            kills.into_iter().zip(draws).zip(draw_parts).enumerate()
        {
            store.add(Shelf::Kills(slot), row, kills);
            if (whole, parts) != (0, 0) {
                store.add_draws(slot, row, Exact { whole, parts: parts as u16 }.in_parts());
            }
        }
        Some(())
    }
}

fn sum(counts: &[Count]) -> u64 {
    let mut total = 0;
    counts.iter().for_each(|count| add(&mut total, count.0));
    total
}
