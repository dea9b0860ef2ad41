//! Faults that only follow from a mistake which has a message of its own.

use std::collections::HashSet;

use sortie_core::content::authoring::{Fault, LEVELS, Problem, STAGES, Table};

use super::cells::target;
use super::draft::{Draft, Parsed, draft_of};

pub(super) struct Echoes<'a> {
    drafts: &'a [Draft],
    /// By tag and row: its id is spoilt, or is an earlier row's.
    repeated: HashSet<(usize, usize)>,
    /// By tag and row: one of its cells is wrong in itself.
    flawed: HashSet<(usize, usize)>,
    /// By tag, the first cells of those rows.
    flawed_keys: HashSet<(usize, &'a str)>,
    /// By tag: the rows are not all there, or may be in the wrong order.
    disordered: HashSet<usize>,
    /// The tables with a row or a cell that could not be read.
    unread: Vec<&'static Table>,
}

impl<'a> Echoes<'a> {
    pub fn new(faults: &[Fault], drafts: &'a [Draft]) -> Self {
        let cells = |is_counted: fn(Problem) -> bool| {
            let counted = faults.iter().filter(move |fault| is_counted(fault.problem));
            counted.filter_map(|fault| Some((fault.table, fault.cell?)))
        };
        let repeated = cells(|problem| matches!(problem, Problem::Duplicate(_) | Problem::BadId));
        let refused = cells(|problem| {
            matches!(problem, Problem::OutOfRange(..) | Problem::Duplicate(_) | Problem::BadId)
        });
        let unsound: Vec<_> = drafts.iter().flat_map(Draft::unsound_cells).collect();
        let wrong: Vec<_> = refused.chain(unsound.iter().copied()).collect();
        let incomplete = drafts.iter().filter(|draft| draft.raw.incomplete);
        let incomplete = incomplete.map(|draft| draft.raw.table);
        let unsorted = wrong.iter().filter(|(table, (_, at))| table.sorted_by.contains(at));
        let key = |&(table, (row, _)): &(&Table, _)| {
            Some((table.tag, draft_of(drafts, table)?.text(row, 0)))
        };
        let mut unread: Vec<_> = unsound.iter().map(|it| it.0).chain(incomplete.clone()).collect();
        unread.dedup_by_key(|table| table.tag);
        Self {
            drafts,
            repeated: repeated.map(|(table, (row, _))| (table.tag, row)).collect(),
            flawed: wrong.iter().map(|(table, (row, _))| (table.tag, *row)).collect(),
            flawed_keys: wrong.iter().filter_map(key).collect(),
            disordered: unsorted.map(|it| it.0).chain(incomplete).map(|it| it.tag).collect(),
            unread,
        }
    }

    pub fn is_echo(&self, fault: &Fault, draft: &Draft) -> bool {
        let table = fault.table;
        let keyed =
            |row: usize| draft.cells[row].iter().take(table.key_columns).all(Parsed::is_sound);
        let counts = |row: usize| keyed(row) && !self.repeated.contains(&(table.tag, row));
        let is_flawed = |row: usize| self.flawed.contains(&(table.tag, row));
        let is_disordered = |table: &Table| self.disordered.contains(&table.tag);
        let cell = fault.cell.filter(|(row, _)| *row < draft.cells.len());
        let Some((row, column)) = cell else {
            return match fault.problem {
                Problem::NoRows => draft.raw.incomplete,
                Problem::HealthPastCeiling => is_disordered(&LEVELS),
                // No index is true of tables that are wrong.
                problem => problem == Problem::BadIndex,
            };
        };
        match fault.problem {
            Problem::Duplicate(_) => !keyed(row) || draft.text(row, 0).is_empty(),
            Problem::NoStages => {
                let has_stages =
                    draft_of(self.drafts, &STAGES).is_some_and(|it| !it.cells.is_empty());
                is_disordered(&STAGES) || !has_stages || !counts(row)
            }
            Problem::TooManyRows => {
                let all_kept = draft.raw.rows_written == draft.cells.len();
                all_kept
                    && (0..draft.cells.len()).filter(|row| counts(*row)).count() <= table.max_rows
            }
            // Which level is the last is not known.
            Problem::OutOfRange(..) if table.tag == LEVELS.tag => {
                is_disordered(table) && column > 0 && matches!(draft.text(row, column), "" | "0")
            }
            Problem::OutOfOrder | Problem::NoMainDungeon | Problem::LevelMissing(_) => {
                is_disordered(table)
            }
            Problem::MaxLevelDiffers(_) => is_disordered(&LEVELS),
            Problem::LevelValueFalls(_) => is_disordered(table) || is_flawed(row.saturating_sub(1)),
            Problem::MixedRoll(other) | Problem::Overlaps(other) => {
                is_flawed(row) || is_flawed(other)
            }
            Problem::RollOverCertain | Problem::WeightlessRoll => {
                self.flawed_keys.contains(&(table.tag, draft.text(row, 0)))
            }
            // Its first row may be one whose id or from could not be read.
            Problem::CurveNotFromOne => {
                is_disordered(table)
                    || [draft.text(row, 0), ""]
                        .iter()
                        .any(|id| self.flawed_keys.contains(&(table.tag, id)))
            }
            Problem::FloorMissing(_) | Problem::TooManyStages | Problem::TooManyStagesInAll => {
                is_disordered(&STAGES)
                    || is_flawed(row)
                    || self.flawed_keys.contains(&(STAGES.tag, draft.text(row, 0)))
                        && fault.problem != Problem::TooManyStages
            }
            Problem::TooManyRanks => self.flawed.iter().any(|&(tag, _)| tag == table.tag),
            Problem::CurveWithoutStart => is_disordered(table) || is_flawed(row),
            Problem::AfterOnMain
            | Problem::NoPause
            | Problem::PrestigeBehindGate
            | Problem::EndNotAfterStart
            | Problem::LoneRowWithoutItem
            | Problem::LoneRowWithWeight
            | Problem::NotChanceOrWeight
            | Problem::MinAboveMax => is_flawed(row),
            // Which cells it rests on is not known.
            Problem::Other(_) => self.unread.iter().any(|other| are_linked(table, other)),
            _ => false,
        }
    }
}

fn are_linked(one: &Table, other: &Table) -> bool {
    let refers = |from: &Table, to: &Table| {
        from.columns.iter().filter_map(|column| target(column.kind)).any(|it| it.tag == to.tag)
    };
    one.tag == other.tag || refers(one, other) || refers(other, one)
}
