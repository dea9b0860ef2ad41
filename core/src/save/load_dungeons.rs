//! Fitting waivers, records and side counts to dungeons that may have changed, moved or gone.

use super::AdjustmentKind as Kind;
use super::entry::{DungeonEntry, Entry, Id, Place, RecordEntry, SideEntry, Slot};
use super::loader::{Loader, Target};
use crate::battle::admission::SideCount;
use crate::battle::fighter::Fighter;
use crate::battle::kept::Kept;
use crate::limits::WARRIORS;

type Counts = [SideCount; WARRIORS];

impl<'s> Loader<'_, 's> {
    /// A dungeon that was main, with `entrance` stages before it.
    pub(super) fn main_dungeon(
        &mut self,
        saved: &DungeonEntry<'s>,
        entrance: u32,
        mut kingdom: Target<'_, '_>,
    ) -> Option<()> {
        let (row, counts) = (self.dungeon(saved.id), self.main_counts(saved, entrance));
        if self.waiver(saved.waived, row, kingdom.as_deref_mut()) {
            self.note(Kind::WaiverGone, None, Some(saved.id), [0; 2]);
            let entry = Kept::Side { id: saved.id.text(), waived: true, counts: [0; _] };
            self.keep(&entry, kingdom.as_deref_mut());
        }
        if self.has_changed() {
            let mut footholds = self.footholds.into_iter();
            let unimplied = counts.map(|count| match footholds.next() {
                Some(foothold) if entrance >= foothold => count,
                _ => SideCount::default(),
            });
            self.keep_record(saved.id, unimplied, kingdom.as_deref_mut());
        }
        let row = row.filter(|&row| self.content.is_side(row))?;
        self.note(Kind::BecameSide, None, Some(saved.id), [0; 2]);
        self.side_counts((saved.id, saved.stage_count), row, counts, kingdom);
        Some(())
    }

    pub(super) fn find_footholds(&mut self) {
        let mut entrance = 0;
        for saved in self.saved.dungeons().take(if self.has_changed() { usize::MAX } else { 0 }) {
            if self.main_row(saved.id).is_some() {
                let by_slot = self.footholds.iter_mut().zip(self.saved.warrior_records);
                by_slot.filter(|(_, record)| entrance <= record.0).for_each(|it| *it.0 = entrance);
            }
            entrance += u32::from(saved.stage_count);
        }
    }

    fn main_row(&self, id: Id<'_>) -> Option<usize> {
        self.dungeon(id).filter(|&row| !self.content.is_side(row))
    }

    /// [`Self::record`] has given back what the content holds of it.
    pub(super) fn kept_record(&mut self, saved: &RecordEntry<'s>, kingdom: Target<'_, '_>) {
        self.keep_record(saved.id, saved.counts(), kingdom);
    }

    fn keep_record(&mut self, id: Id<'s>, counts: Counts, kingdom: Target<'_, '_>) {
        let stage_count = self.main_row(id).map_or(0, |row| self.content.stage_range(row).len());
        self.keep(&Kept::Record { id: id.text(), counts: beyond(counts, stage_count) }, kingdom);
    }

    pub(super) fn side_dungeon(
        &mut self,
        saved: &SideEntry<'s>,
        mut kingdom: Target<'_, '_>,
    ) -> Option<()> {
        let (id, row, counts) = (Some(saved.id), self.dungeon(saved.id), saved.counts());
        let waived = self.waiver(saved.waived, row, kingdom.as_deref_mut());
        let has_progress = counts != Counts::default();
        match row {
            Some(row) if self.content.is_side(row) => {
                if saved.is_kept() && has_progress && !self.ungrown.has(row) {
                    self.note(Kind::SideReturned, None, id, [0; 2]);
                }
                self.side_counts((saved.id, saved.stage_count), row, counts, kingdom);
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

    /// `had_stages` is 0 for counts that were kept.
    fn side_counts(
        &mut self,
        (id, had_stages): (Id<'s>, u8),
        row: usize,
        counts: Counts,
        mut kingdom: Target<'_, '_>,
    ) {
        let stage_count = self.content.stage_range(row).len();
        if usize::from(had_stages) >= stage_count {
            self.ungrown.add(row);
        }
        for (slot, count) in (0..).map(Slot).zip(counts) {
            let (cleared, all) = (count.cleared.into(), stage_count as u64);
            if had_stages > 0 {
                self.clamp(Kind::SideClamped, slot, Some(id), cleared, all);
            }
            if count.conquered && cleared < all && u64::from(had_stages) < all {
                self.note(Kind::ConquestKept, Some(slot), Some(id), [cleared, 0]);
            }
            if let Some((_, store)) = &mut kingdom {
                store.raise_side_count(slot.index(), row, count.within(stage_count));
            }
        }
        let counts = beyond(counts, stage_count);
        self.keep(&Kept::Side { id: id.text(), waived: false, counts }, kingdom);
    }

    /// What each warrior's record had cleared of a main dungeon.
    fn main_counts(&self, saved: &DungeonEntry<'_>, entrance: u32) -> Counts {
        self.saved.warrior_records.map(|(record, is_outgrown)| {
            let cleared = record.saturating_sub(entrance).min(saved.stage_count.into()) as u8;
            SideCount {
                cleared,
                conquered: cleared > 0 && (is_outgrown || cleared == saved.stage_count),
            }
        })
    }

    /// What the entries of dungeons will have left on one warrior's shelf for a side dungeon.
    pub(super) fn side_count(&self, slot: Slot, row: usize) -> SideCount {
        let (mut best, mut entrance) = (SideCount::default(), 0);
        for entry in self.saved.entries() {
            let (id, counts) = match &entry {
                Entry::Dungeon(saved) => {
                    let counts = self.main_counts(saved, entrance);
                    entrance += u32::from(saved.stage_count);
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
        best.within(self.content.stage_range(row).len())
    }

    /// Sets his record, and whether its dungeon has outgrown a conquest.
    pub(super) fn record(&mut self, fighter: &mut Fighter, slot: Slot, place: Place<'s>) {
        let (id, row) = (Some(place.dungeon), self.dungeon(place.dungeon));
        let kept = row.filter(|&row| !self.content.is_side(row));
        let has_changed = self.has_changed();
        let behind = if has_changed { self.survey_behind(place) } else { Behind::default() };
        fighter.record = match kept.map(|row| self.content.stage_range(row)) {
            Some(stages) => {
                let (offset, stage_count) = (place.offset.into(), stages.len() as u64);
                stages.start + self.clamp(Kind::RecordClamped, slot, id, offset, stage_count) as u16
            }
            None if row.is_some() => self.nearest_record(&behind, 0),
            None => self.nearest_record(&behind, place.offset),
        };
        let has_overtaken = |row| has_changed && self.rows_ahead(place).any(|ahead| ahead < row);
        if kept.is_none_or(has_overtaken) || fighter.record < behind.furthest {
            let was = self.saved.stage_number(place).unwrap_or(0);
            self.note(Kind::RecordMoved, Some(slot), id, [was.into(), fighter.record.into()]);
        }

        let unfinished = kept.filter(|&row| fighter.record < self.content.stage_range(row).end);
        let had_finished = has_changed && behind.own_stage_count == place.offset;
        if has_changed && self.saved.has_kept && self.return_record(fighter, slot) {
            return;
        }
        if !fighter.record_outgrown && had_finished && unfinished.is_some() {
            fighter.record_outgrown = true;
            self.note(Kind::ConquestKept, Some(slot), id, [place.offset.into(), 0]);
        }
        fighter.record_outgrown &= unfinished.is_some();
    }

    /// Raises his record to the furthest that was kept for him and has a place again, and says whether
    /// that was a rise.
    fn return_record(&mut self, fighter: &mut Fighter, slot: Slot) -> bool {
        let (before, mut returned) = (fighter.record, None);
        let own = if self.saved.benched_to.is_some() { 0 } else { slot.index() };
        for entry in self.saved.entries() {
            if let Entry::Record(kept) = entry
                && let Some(count) = kept.counts().get(own).filter(|count| count.cleared > 0)
                && let Some(stages) = self.main_row(kept.id).map(|it| self.content.stage_range(it))
                && let record = stages.end.min(stages.start + u16::from(count.cleared))
                && record > fighter.record
            {
                fighter.record_outgrown = count.conquered && record < stages.end;
                (fighter.record, returned) = (record, Some(kept.id));
            }
        }
        if returned.is_some() {
            let change = [before.into(), fighter.record.into()];
            self.note(Kind::RecordReturned, Some(slot), returned, change);
        }
        returned.is_some()
    }

    /// Today's rows of the main dungeons that lay wholly ahead of a record.
    fn rows_ahead(&self, place: Place<'_>) -> impl Iterator<Item = usize> {
        let ahead = self.saved.dungeons().skip_while(move |it| it.id != place.dungeon).skip(1);
        ahead.filter_map(|saved| self.dungeon(saved.id))
    }

    fn survey_behind(&self, place: Place<'_>) -> Behind {
        let mut behind = Behind::default();
        for earlier in self.saved.dungeons() {
            if earlier.id == place.dungeon {
                behind.own_stage_count = earlier.stage_count;
                break;
            }
            match self.dungeon(earlier.id) {
                Some(row) if self.content.is_side(row) => {}
                Some(row) => (behind.next_row, behind.cleared_since) = (row + 1, 0),
                None => behind.cleared_since += u32::from(earlier.stage_count),
            }
            behind.furthest = behind.furthest.max(self.content.entrance(behind.next_row));
        }
        behind
    }

    /// Where his record's own dungeon has left the main line: the end of the last one behind it that
    /// has not. What he had cleared since then, of dungeons that are gone, counts in any new ones
    /// that follow it, so that a rename without `formerly` costs him nothing.
    fn nearest_record(&self, behind: &Behind, offset: u8) -> u16 {
        let known_rows = self.saved.dungeons().filter_map(|saved| self.dungeon(saved.id));
        let later_rows = known_rows.filter(|&row| row >= behind.next_row);
        let first_known = later_rows.fold(self.content.main_dungeons(), usize::min);
        let [least, most] = [behind.next_row, first_known].map(|row| self.content.entrance(row));
        (u32::from(least) + behind.cleared_since + u32::from(offset)).min(most.into()) as u16
    }
}

/// What has become of the dungeons behind a record.
#[derive(Default)]
struct Behind {
    /// The row after the last of them that is still main.
    next_row: usize,
    /// The stages of those after that one which are gone.
    cleared_since: u32,
    /// The furthest end of any of them.
    furthest: u16,
    /// How long the record's own dungeon was.
    own_stage_count: u8,
}

impl SideEntry<'_> {
    /// Whether the content that it was saved under did not have it as a side dungeon.
    pub fn is_kept(&self) -> bool {
        self.stage_count == 0
    }

    pub(super) fn counts(&self) -> Counts {
        counts_of(self.cleared, self.conquered)
    }
}

impl RecordEntry<'_> {
    pub(super) fn counts(&self) -> Counts {
        counts_of(self.cleared, self.conquered)
    }
}

fn counts_of(cleared: [u8; WARRIORS], conquered: [bool; WARRIORS]) -> Counts {
    let mut conquered = conquered.into_iter();
    cleared.map(|cleared| SideCount { cleared, conquered: conquered.next() == Some(true) })
}

/// Those of the counts that a dungeon of this many stages cannot hold.
fn beyond(counts: Counts, stage_count: usize) -> [u64; WARRIORS] {
    counts.map(|count| if usize::from(count.cleared) > stage_count { count.count() } else { 0 })
}
