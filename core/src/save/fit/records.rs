//! Fitting records to a main line that may have changed, and keeping what it cannot hold of them.

use super::fitter::{Fitter, MainLine, Target};
use crate::battle::{Fighter, Kept, SideCount};
use crate::limits::WARRIORS;
use crate::save::AdjustmentKind as Kind;
use crate::save::format::{DungeonEntry, Entry, Id, Place, RecordEntry, Slot};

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

impl<'s> Fitter<'_, 's> {
    pub(super) fn survey_main_line(&self) -> MainLine {
        let (mut line, mut entrance, mut previous) = (MainLine::default(), 0, 0);
        for saved in self.saved.dungeons() {
            if let Some(row) = self.main_row(saved.id) {
                line.is_reordered |= core::mem::replace(&mut previous, row) > row;
                let by_slot = line.footholds.iter_mut().zip(self.saved.warrior_records);
                by_slot.filter(|(_, record)| entrance <= record.0).for_each(|it| *it.0 = entrance);
            }
            entrance += u32::from(saved.stage_count);
        }
        line
    }

    /// Keeps each record that reaches into a dungeon which cannot hold it, or from which it could not
    /// be told again.
    pub(super) fn set_records_aside(
        &mut self,
        saved: &DungeonEntry<'s>,
        entrance: u32,
        kingdom: Target<'_, '_>,
    ) {
        let (stage_count, line) = (self.main_stage_count(saved.id), &self.main_line);
        let mut by_slot = line.footholds.into_iter().zip(self.saved.warrior_records);
        let places = self.main_counts(saved, entrance).map(|count| {
            let (foothold, (record, _)) = by_slot.next()?;
            let is_held = !line.is_reordered && stage_count >= Some(count.cleared.into());
            (record > 0 && (foothold..=record).contains(&entrance) && !is_held).then_some(count)
        });
        self.keep_records(saved.id, places, kingdom);
    }

    /// [`Self::record`] has given back what the content holds of them.
    pub(super) fn kept_records(&mut self, saved: &RecordEntry<'s>, kingdom: Target<'_, '_>) {
        let stage_count = self.main_stage_count(saved.id).filter(|_| self.has_changed());
        let is_beyond = |count: &SideCount| stage_count < Some(count.cleared.into());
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

    fn main_stage_count(&self, id: Id<'_>) -> Option<usize> {
        self.main_row(id).map(|row| self.content.stage_range(row).len())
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
                && let Some(Some(count)) = kept.places.get(own)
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
