//! How a dungeon's rows make its floors, and how stages are counted through them.

use core::ops::Range;

use super::Content;
use super::rows::partition_point;
use super::schema::{DUNGEONS, STAGES, at};
use super::spot::{Depth, Spot};

impl Content<'_> {
    /// Whether it uses any column that came with floors. If not, a row is a stage and a dungeon a floor.
    #[inline]
    pub(crate) fn has_floors(&self) -> bool {
        self.rows(&DUNGEONS).has_column(at::DUNGEON_FLOORS)
            || self.rows(&STAGES).has_column(at::STAGE_FLOOR)
    }

    pub(crate) fn has_renown(&self) -> bool {
        self.rows(&STAGES).has_column(at::STAGE_RENOWN)
    }

    pub(crate) fn floor_count(&self, dungeon: usize) -> u32 {
        self.rows(&DUNGEONS).row(dungeon).number(at::DUNGEON_FLOORS) as u32
    }

    /// A row's place in its dungeon's pattern of floors.
    pub(super) fn place_of(&self, row: usize) -> u32 {
        self.rows(&STAGES).row(row).number(at::STAGE_FLOOR) as u32
    }

    /// How many stages a row stands for.
    pub(crate) fn count_of(&self, row: usize) -> u8 {
        self.rows(&STAGES).row(row).number(at::STAGE_COUNT) as u8
    }

    /// How many floors the pattern of these rows has.
    pub(super) fn period(&self, rows: &Range<usize>) -> u32 {
        self.place_of(rows.end.saturating_sub(1)).max(1)
    }

    /// The rows of one floor's stages.
    pub(crate) fn floor_rows(&self, dungeon: usize, floor: u32) -> Range<usize> {
        let rows = self.stage_rows(dungeon);
        let period = self.period(&rows);
        if period == 1 {
            return rows;
        }
        let place = floor.saturating_sub(1) % period.max(1) + 1;
        let start = partition_point(rows.clone(), |row| self.place_of(row) < place);
        start..partition_point(start..rows.end, |row| self.place_of(row) == place)
    }

    /// How many stages these rows stand for.
    pub(crate) fn stages_in(&self, rows: Range<usize>) -> u32 {
        self.stages_before_row(rows.end).saturating_sub(self.stages_before_row(rows.start))
    }

    pub(crate) fn floor_length(&self, dungeon: usize, floor: u32) -> u8 {
        self.stages_in(self.floor_rows(dungeon, floor)) as u8
    }

    /// The progress of one who has cleared it all.
    pub(crate) fn end_of(&self, dungeon: usize) -> Depth {
        let floors = self.floor_count(dungeon);
        Depth::new(floors, self.floor_length(dungeon, floors))
    }

    /// Progress from any content, as this one has it: past a floor's end is the next floor, or the end.
    pub(crate) fn progress_within(&self, dungeon: usize, depth: Depth) -> Depth {
        let is_past_floor = depth.offset() >= self.floor_length(dungeon, depth.floor());
        let depth = if is_past_floor { Depth::new(depth.floor() + 1, 0).max(depth) } else { depth };
        depth.min(self.end_of(dungeon))
    }

    /// The same as a record, for which the end of a dungeon is the start of the next.
    pub(crate) fn record_at(&self, dungeon: usize, depth: Depth) -> Spot {
        match self.progress_within(dungeon, depth) {
            end if end == self.end_of(dungeon) => Spot::entrance(dungeon + 1),
            depth => Spot::new(dungeon, depth),
        }
    }

    /// The nearest stage that it has: on the last floor at most, and that floor's last at most.
    pub(crate) fn nearest_stage(&self, dungeon: usize, depth: Depth) -> Spot {
        let floor = depth.floor().min(self.floor_count(dungeon));
        let last = self.floor_length(dungeon, floor).saturating_sub(1);
        Spot::new(dungeon, Depth::new(floor, depth.offset().min(last)))
    }

    /// How many of a dungeon's stages lie before a depth that it has.
    pub(crate) fn stages_to(&self, dungeon: usize, depth: Depth) -> u32 {
        let (floor, offset) = (depth.floor(), u32::from(depth.offset()));
        if floor == 1 {
            return offset;
        }
        let rows = self.stage_rows(dungeon);
        let in_pattern = self.stages_in(rows.start..self.floor_rows(dungeon, floor).start);
        let patterns = (floor - 1) / self.period(&rows).max(1);
        patterns.saturating_mul(self.stages_in(rows)).saturating_add(in_pattern + offset)
    }

    /// How many stages a dungeon has, on all its floors.
    pub(crate) fn length_of(&self, dungeon: usize) -> u32 {
        self.stages_before(dungeon + 1) - self.stages_before(dungeon)
    }

    /// How many stages of all dungeons lie before one. Of a record, that is the number that hosts see.
    pub(crate) fn number_of(&self, spot: Spot) -> u32 {
        self.stages_before(spot.dungeon()) + self.stages_to(spot.dungeon(), spot.depth())
    }

    /// The highest record: how many stages the main line has, on all its floors.
    pub fn max_record(&self) -> u32 {
        self.stages_before(self.main_dungeons())
    }

    /// Undoes [`Self::number_of`], for a record up to the highest.
    pub(crate) fn record_of(&self, number: u32) -> Spot {
        let has_begun = |dungeon| self.stages_before(dungeon) <= number;
        let dungeon = partition_point(1..self.main_dungeons() + 1, has_begun) - 1;
        let within = number - self.stages_before(dungeon);
        let before = |floor: usize| self.stages_to(dungeon, Depth::new(floor as u32, 0));
        let floors = 2..self.floor_count(dungeon) as usize + 1;
        let floor = partition_point(floors, |floor| before(floor) <= within) - 1;
        Spot::new(dungeon, Depth::new(floor as u32, (within - before(floor)) as u8))
    }

    /// How many stages these rows, which are all of a dungeon's, make on its floors. It needs no lookups.
    pub(super) fn work_out_length(&self, dungeon: usize, rows: Range<usize>) -> u64 {
        let (floors, period) = (self.floor_count(dungeon), self.period(&rows));
        let visits = |row| match floors.checked_sub(self.place_of(row)) {
            Some(later) => u64::from(later / period.max(1)) + 1,
            None => 0,
        };
        rows.map(|row| visits(row) * u64::from(self.count_of(row))).sum()
    }
}
