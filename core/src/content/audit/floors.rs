//! What must hold of a dungeon's floors, and of all floors together.

use core::ops::Range;

use crate::content::Content;
use crate::content::fault::{Fault, Found, Problem};
use crate::content::schema::{DUNGEONS, STAGES, at};
use crate::limits::{MAX_ALL_STAGES, MAX_DUNGEON_STAGES, MIN_PAUSE_MS};

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    let (stages, mut all_stages) = (content.rows(&STAGES), 0u64);
    for (number, dungeon) in content.rows(&DUNGEONS).iter().enumerate() {
        let mut report = |column, problem| found(Fault::at(&DUNGEONS, number, column, problem));
        let first_row = |dungeon: usize| stages.count_up_to(at::STAGE_DUNGEON, dungeon as u64);
        let rows = first_row(number)..first_row(number + 1);
        if rows.is_empty() {
            report(at::ID, Problem::NoStages);
        }
        match dungeon.number(at::DUNGEON_PAUSE) {
            0 if content.floor_count(number) > 1 => report(at::DUNGEON_PAUSE, Problem::NoPause),
            1..MIN_PAUSE_MS => report(at::DUNGEON_PAUSE, Problem::ShortPause),
            _ => {}
        }
        let had_room = all_stages <= MAX_ALL_STAGES.into();
        all_stages = all_stages.saturating_add(content.work_out_length(number, rows.clone()));
        if had_room && all_stages > MAX_ALL_STAGES.into() {
            report(at::DUNGEON_FLOORS, Problem::TooManyStagesInAll);
        }
        pattern_faults(content, rows, found);
    }
}

fn pattern_faults(content: &Content<'_>, rows: Range<usize>, found: Found<'_>) {
    let (mut place, mut length) = (0u32, 0);
    for row in rows {
        let mut report = |column, problem| found(Fault::at(&STAGES, row, column, problem));
        let before = core::mem::replace(&mut place, content.place_of(row));
        match place.checked_sub(before) {
            Some(0) => {}
            Some(1) => length = 0,
            Some(_) => {
                length = 0;
                report(at::STAGE_FLOOR, Problem::FloorMissing(before + 1));
            }
            None => report(at::STAGE_FLOOR, Problem::OutOfOrder),
        }
        let had_room = length <= MAX_DUNGEON_STAGES;
        length += usize::from(content.count_of(row));
        if had_room && length > MAX_DUNGEON_STAGES {
            report(at::STAGE_DUNGEON, Problem::TooManyStages);
        }
    }
}
