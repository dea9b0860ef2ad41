//! Sending a warrior who could fight when he was saved, and now cannot, to where he can.

use super::fitter::{Fitter, Rows};
use crate::Content;
use crate::battle::{Fighter, SideCount, Standing};
use crate::content::schema::{DUNGEONS, at};
use crate::save::AdjustmentKind as Kind;
use crate::save::format::{DungeonEntry, Entry, Id, SideEntry, Slot};

/// What the shelves will hold once every entry is read. A rehearsal has no shelves to ask.
#[derive(Clone, Copy)]
struct Foreseen<'l, 'a, 's> {
    fitter: &'l Fitter<'a, 's>,
    slot: Slot,
    waivers: &'l Rows,
}

impl Standing for Foreseen<'_, '_, '_> {
    fn content(&self) -> &Content<'_> {
        self.fitter.content
    }

    fn is_waived(&self, dungeon: usize) -> bool {
        self.waivers.has(dungeon)
    }

    fn side_count(&self, dungeon: usize) -> SideCount {
        self.fitter.side_count(self.slot, dungeon)
    }
}

impl Fitter<'_, '_> {
    /// Works out whether he reaches his dungeon. If he `could_fight` and now cannot, he goes to the
    /// furthest main dungeon that admits him.
    pub(super) fn admit(&mut self, fighter: &mut Fighter, slot: Slot, could_fight: bool) {
        let may_move = could_fight && self.has_changed();
        let waivers = if may_move { self.waivers() } else { Rows::NONE };
        let standing = Foreseen { fitter: self, slot, waivers: &waivers };
        let own = fighter.dungeon();
        fighter.has_reached = own.is_some_and(|own| fighter.reaches(standing, own));
        if !may_move || own.is_some_and(|own| fighter.admission(standing, own).is_ok()) {
            return;
        }
        let mut furthest_first = (0..self.content.main_dungeons()).rev();
        if let Some(row) =
            furthest_first.find(|&row| fighter.dispatch(standing, row).is_ok() && own != Some(row))
        {
            let id = Id(self.content.rows(&DUNGEONS).row(row).bytes(at::ID));
            self.note(Kind::Redeployed, Some(slot), Some(id), [0; 2]);
        }
    }

    fn waivers(&self) -> Rows {
        let mut waivers = Rows::NONE;
        for entry in self.saved.entries() {
            match entry {
                Entry::Dungeon(DungeonEntry { id, waived: true, .. })
                | Entry::Side(SideEntry { id, waived: true, .. }) => {
                    self.dungeon(id).into_iter().for_each(|row| waivers.add(row));
                }
                Entry::Item(_) => break,
                _ => {}
            }
        }
        waivers
    }
}
