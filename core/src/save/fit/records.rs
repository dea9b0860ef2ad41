//! Fitting records to a main line that may have changed, and keeping what it cannot hold of them.

use super::fitter::{Fitter, MainLine, Target};
use crate::battle::{Fighter, Kept, SideCount};
use crate::content::{Depth, Spot};
use crate::limits::WARRIORS;
use crate::save::AdjustmentKind as Kind;
use crate::save::format::{DungeonEntry, Entry, Id, Place, RecordEntry, Slot, WarriorEntry};

/// What has become of the dungeons behind a record.
#[derive(Default)]
struct Behind {
    /// The row after the last of them that is still main.
    next_row: usize,
    /// The depths of those after that one which are gone, together.
    cleared_since: u64,
    /// The row after the furthest of them.
    furthest: usize,
    /// Where the record's own dungeon ended.
    own_end: Depth,
}

impl<'s> Fitter<'_, 's> {
    pub(super) fn survey_main_line(&self) -> MainLine {
        let (mut line, mut previous) = (MainLine::default(), 0);
        for (number, saved) in self.saved.dungeons().enumerate() {
            if let Some(row) = self.main_row(saved.id) {
                line.is_reordered |= core::mem::replace(&mut previous, row) > row;
                let by_slot = line.footholds.iter_mut().zip(self.saved.warrior_records);
                by_slot.filter(|(_, it)| number <= it.0.dungeon()).for_each(|it| *it.0 = number);
            }
        }
        line
    }

    /// Keeps each record that reaches into a dungeon which cannot hold it, or from which it could not
    /// be told again.
    pub(super) fn set_records_aside(
        &mut self,
        saved: &DungeonEntry<'s>,
        number: usize,
        kingdom: Target<'_, '_>,
    ) {
        let (end, line) = (self.main_end(saved.id), &self.main_line);
        let mut by_slot = line.footholds.into_iter().zip(self.saved.warrior_records);
        let places = self.main_counts(saved, number).map(|count| {
            let (foothold, (record, _)) = by_slot.next()?;
            let is_held = !line.is_reordered && end >= Some(count.cleared);
            let reaches = record > Spot::START && (foothold..=record.dungeon()).contains(&number);
            (reaches && !is_held).then_some(count)
        });
        self.keep_records(saved.id, places, kingdom);
    }

    /// [`Self::record`] has given back what the content holds of them.
    pub(super) fn kept_records(&mut self, saved: &RecordEntry<'s>, kingdom: Target<'_, '_>) {
        let end = self.main_end(saved.id).filter(|_| self.has_changed());
        let is_beyond = |count: &SideCount| end < Some(count.cleared);
        self.keep_records(saved.id, saved.places.map(|it| it.filter(is_beyond)), kingdom);
    }

    fn keep_records(
        &mut self,
        id: Id<'s>,
        places: [Option<SideCount>; WARRIORS],
        kingdom: Target<'_, '_>,
    ) {
        let counts = places.map(|place| place.map_or(0, |count| count.count() + 1));
        self.keep(&Kept::Record { id: id.text(), counts }, kingdom);
    }

    fn main_row(&self, id: Id<'_>) -> Option<usize> {
        self.dungeon(id).filter(|&row| !self.content.is_side(row))
    }

    fn main_end(&self, id: Id<'_>) -> Option<Depth> {
        self.main_row(id).map(|row| self.content.end_of(row))
    }

    /// Sets his record, and whether its dungeon has outgrown a conquest.
    pub(super) fn record(&mut self, fighter: &mut Fighter, saved: &WarriorEntry<'s>) {
        let (slot, place) = (saved.slot, saved.record);
        let (id, row, depth) = (Some(place.dungeon), self.dungeon(place.dungeon), place.depth());
        let kept = row.filter(|&row| !self.content.is_side(row));
        let has_changed = self.has_changed();
        let behind = if has_changed { self.survey_behind(place) } else { Behind::default() };
        fighter.record = match kept {
            Some(row) => {
                self.note_depth(Kind::RecordClamped, slot, id, [depth, self.content.end_of(row)]);
                self.content.record_at(row, depth)
            }
            None if row.is_some() => self.nearest_record(&behind, Depth::ENTRANCE),
            None => self.nearest_record(&behind, depth),
        };
        let has_overtaken = |row| has_changed && self.rows_ahead(place).any(|ahead| ahead < row);
        if kept.is_none_or(has_overtaken) || fighter.record.dungeon() < behind.furthest {
            let change = [self.saved.record_number(saved), self.content.number_of(fighter.record)];
            self.note(Kind::RecordMoved, Some(slot), id, change.map(u64::from));
        }

        let is_unfinished = kept == Some(fighter.record.dungeon());
        let had_finished = has_changed && behind.own_end == depth;
        if has_changed && self.saved.has_kept && self.return_record(fighter, slot) {
            return;
        }
        if !fighter.record_outgrown && had_finished && is_unfinished {
            fighter.record_outgrown = true;
            self.note(Kind::ConquestKept, Some(slot), id, [saved.cleared.into(), 0]);
        }
        fighter.record_outgrown &= is_unfinished;
    }

    /// Raises his record to the furthest that was kept for him and has a place again, and says whether
    /// that was a rise.
    fn return_record(&mut self, fighter: &mut Fighter, slot: Slot) -> bool {
        let (before, mut returned) = (fighter.record, None);
        for entry in self.saved.entries() {
            if let Entry::Record(kept) = entry
                && let Some(Some(count)) = kept.places.get(self.saved.column_of(slot))
                && let Some(row) = self.main_row(kept.id)
                && let record = self.content.record_at(row, count.cleared)
                && record > fighter.record
            {
                fighter.record_outgrown = count.conquered && record.dungeon() == row;
                (fighter.record, returned) = (record, Some(kept.id));
            }
        }
        if returned.is_some() {
            let change = [before, fighter.record].map(|it| self.content.number_of(it).into());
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
                behind.own_end = earlier.end;
                break;
            }
            match self.dungeon(earlier.id) {
                Some(row) if self.content.is_side(row) => {}
                Some(row) => (behind.next_row, behind.cleared_since) = (row + 1, 0),
                None => behind.cleared_since += u64::from(earlier.end.0),
            }
            behind.furthest = behind.furthest.max(behind.next_row);
        }
        behind
    }

    /// Where his record's own dungeon has left the main line: the end of the last one behind it that
    /// has not. What he had cleared since then, of dungeons that are gone, counts in any new ones
    /// that follow it, so that a rename without `formerly` costs him nothing.
    fn nearest_record(&self, behind: &Behind, depth: Depth) -> Spot {
        let known_rows = self.saved.dungeons().filter_map(|saved| self.dungeon(saved.id));
        let later_rows = known_rows.filter(|&row| row >= behind.next_row);
        let first_known = later_rows.fold(self.content.main_dungeons(), usize::min);
        let mut left = behind.cleared_since + u64::from(depth.0);
        for row in behind.next_row..first_known {
            match left.checked_sub(self.content.end_of(row).0.into()) {
                Some(beyond) => left = beyond,
                None => return self.content.record_at(row, Depth(left as u32)),
            }
        }
        Spot::entrance(first_known)
    }
}
