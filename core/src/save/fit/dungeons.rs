//! Fitting waivers and side counts to dungeons that may have changed, moved or gone.

use super::fitter::{Fitter, Target};
use crate::battle::{Kept, SideCount};
use crate::content::Depth;
use crate::limits::WARRIORS;
use crate::save::AdjustmentKind as Kind;
use crate::save::format::{DungeonEntry, Entry, Id, SideEntry, Slot};

type Counts = [SideCount; WARRIORS];

impl<'s> Fitter<'_, 's> {
    /// A dungeon that was main, with `number` others before it.
    pub(super) fn main_dungeon(
        &mut self,
        saved: &DungeonEntry<'s>,
        number: usize,
        mut kingdom: Target<'_, '_>,
    ) -> Option<()> {
        let (row, counts) = (self.listed_dungeon(saved.id), self.main_counts(saved, number));
        if self.waiver(saved.waived, row, kingdom.as_deref_mut()) {
            self.note(Kind::WaiverGone, None, Some(saved.id), [0; 2]);
            let entry = Kept::Side { id: saved.id.text(), waived: true, counts: [0; _] };
            self.keep(&entry, kingdom.as_deref_mut());
        }
        if self.has_changed() {
            self.set_records_aside(saved, number, kingdom.as_deref_mut());
        }
        let row = row.filter(|&row| self.content.is_side(row))?;
        self.note(Kind::BecameSide, None, Some(saved.id), [0; 2]);
        self.side_counts((saved.id, saved.end), row, counts, kingdom);
        Some(())
    }

    pub(super) fn side_dungeon(
        &mut self,
        saved: &SideEntry<'s>,
        mut kingdom: Target<'_, '_>,
    ) -> Option<()> {
        let (id, row, counts) = (Some(saved.id), self.listed_dungeon(saved.id), saved.counts());
        let waived = self.waiver(saved.waived, row, kingdom.as_deref_mut());
        let has_progress = counts != Counts::default();
        match row {
            Some(row) if self.content.is_side(row) => {
                if saved.is_kept() && has_progress && !self.ungrown.has(row) {
                    self.note(Kind::SideReturned, None, id, [0; 2]);
                }
                self.side_counts((saved.id, saved.end), row, counts, kingdom);
                return Some(());
            }
            _ if saved.is_kept() => {}
            Some(_) => self.note(Kind::BecameMain, None, id, [0; 2]),
            None => {
                let notes = [(waived, Kind::WaiverGone), (has_progress, Kind::SideKept)];
                notes
                    .into_iter()
                    .filter(|it| it.0)
                    .for_each(|it| self.note(it.1, None, id, [0; 2]));
            }
        }
        let counts = counts.map(SideCount::count);
        self.keep(&Kept::Side { id: saved.id.text(), waived, counts }, kingdom);
        Some(())
    }

    /// Puts a waiver back, and says whether it must be kept instead.
    fn waiver(&self, is_waived: bool, row: Option<usize>, kingdom: Target<'_, '_>) -> bool {
        if let (true, Some(row), Some((_, store))) = (is_waived, row, kingdom) {
            store.waive(row);
        }
        is_waived && row.is_none()
    }

    /// `old_end` is 0 for counts that were kept.
    fn side_counts(
        &mut self,
        (id, old_end): (Id<'s>, Depth),
        row: usize,
        counts: Counts,
        mut kingdom: Target<'_, '_>,
    ) {
        let (content, end) = (self.content, self.content.end_of(row));
        if old_end >= end {
            self.ungrown.add(row);
        }
        if counts == Counts::default() {
            return;
        }
        for (slot, count) in (0..).map(Slot).zip(counts) {
            if old_end > Depth::ENTRANCE {
                self.note_depth(Kind::SideClamped, slot, Some(id), [count.cleared, end]);
            }
            let fitted = count.within(content, row);
            if count.conquered && count.cleared < end && old_end < end {
                let cleared = content.stages_to(row, fitted.cleared);
                self.note(Kind::ConquestKept, Some(slot), Some(id), [cleared.into(), 0]);
            }
            if let Some((_, store)) = &mut kingdom {
                store.raise_side_count(slot.index(), row, fitted);
            }
        }
        let counts = counts.map(|count| if count.cleared > end { count.count() } else { 0 });
        self.keep(&Kept::Side { id: id.text(), waived: false, counts }, kingdom);
    }

    /// What each warrior's record had cleared of a main dungeon.
    pub(super) fn main_counts(&self, saved: &DungeonEntry<'_>, number: usize) -> Counts {
        let records = self.saved.warrior_records;
        records.map(|(record, is_outgrown)| {
            SideCount::of_record(record, is_outgrown, (number, saved.end))
        })
    }

    /// What the entries of dungeons will have left on one warrior's shelf for a side dungeon.
    pub(super) fn side_count(&self, slot: Slot, row: usize) -> SideCount {
        let (mut best, mut number) = (SideCount::default(), 0);
        for entry in self.saved.entries() {
            let (id, counts) = match &entry {
                Entry::Dungeon(saved) => {
                    let counts = self.main_counts(saved, number);
                    number += 1;
                    (saved.id, counts)
                }
                Entry::Side(saved) => (saved.id, saved.counts()),
                Entry::Item(_) => break,
                _ => continue,
            };
            let joined = counts.get(slot.index()).map_or(best, |count| count.joined(best));
            if joined != best && self.dungeon(id) == Some(row) {
                best = joined;
            }
        }
        best.within(self.content, row)
    }
}
