//! The last ten things that happened to each warrior.

use crate::battle::terms::Tally;
use crate::content::{Spot, Stage};
use crate::limits::HISTORY_LINES;
use crate::{Amount, Content, coded_enum};

coded_enum! {
    /// What a history line tells of.
    pub enum HistoryKind {
        Victory = 1, "victory", "The kills of one settlement.";
        Defeat = 2, "defeat", "The falls of one settlement.";
    }
}

/// The kills, or the falls, of one warrior in one settlement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct HistoryLine<'c> {
    /// Whose line it is.
    pub slot: usize,
    /// Which of the two it is. The other's numbers are 0.
    pub kind: HistoryKind,
    /// When the last of them happened.
    pub at_ms: u64,
    /// Where the last of them happened, unless the content has lost that dungeon since.
    pub stage: Option<Stage<'c>>,
    /// Monsters killed.
    pub kills: u64,
    /// Those of the kills that were on new ground.
    pub first_clears: u32,
    /// Gold earned.
    pub gold: Amount,
    /// Items earned.
    pub drops: u64,
    /// Times fallen.
    pub falls: u64,
}

/// When and where something happened.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    pub at_ms: u64,
    pub stage: Spot,
}

/// The narrow counts are safe: one settlement is at most 3650 days of 100 ms kills. A line
/// whose dungeon is gone has no stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Victory {
        at_ms: u64,
        stage: Option<Spot>,
        kills: u32,
        first_clears: u32,
        gold: Amount,
        drops: u64,
    },
    Defeat {
        at_ms: u64,
        stage: Option<Spot>,
        falls: u64,
    },
}

impl Line {
    pub(crate) fn at_ms(&self) -> u64 {
        let (Self::Victory { at_ms, .. } | Self::Defeat { at_ms, .. }) = *self;
        at_ms
    }

    pub(crate) fn view<'c>(self, content: &Content<'c>, slot: usize) -> HistoryLine<'c> {
        let (Self::Victory { at_ms, stage, .. } | Self::Defeat { at_ms, stage, .. }) = self;
        let (kind, kills, first_clears, gold, drops, falls) = match self {
            Self::Victory { kills, first_clears, gold, drops, .. } => {
                (HistoryKind::Victory, kills.into(), first_clears, gold, drops, 0)
            }
            Self::Defeat { falls, .. } => (HistoryKind::Defeat, 0, 0, Amount::ZERO, 0, falls),
        };
        let stage = stage.map(|stage| content.stage_at(stage));
        HistoryLine { slot, kind, at_ms, stage, kills, first_clears, gold, drops, falls }
    }
}

/// Oldest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History(heapless::Vec<Line, HISTORY_LINES, u8>);

impl History {
    pub(crate) const EMPTY: Self = Self(heapless::Vec::new());

    pub(crate) fn lines(&self) -> &[Line] {
        &self.0
    }

    pub(crate) fn push(&mut self, line: Line) {
        // When full, each line takes its elder's place. `remove` would link `memmove` for this alone.
        if let Err(line) = self.0.push(line) {
            self.0.iter_mut().rev().fold(line, |newer, line| core::mem::replace(line, newer));
        }
    }

    pub(crate) fn write(&mut self, tally: &Tally, last_kill: Moment, last_fall: Moment) {
        if tally.kills == 0 && tally.falls == 0 {
            return;
        }
        let victory = (tally.kills > 0).then_some(Line::Victory {
            at_ms: last_kill.at_ms,
            stage: Some(last_kill.stage),
            kills: tally.kills as u32,
            first_clears: tally.first_clears,
            gold: tally.gold,
            drops: tally.drops,
        });
        let (at_ms, stage) = (last_fall.at_ms, Some(last_fall.stage));
        let defeat = (tally.falls > 0).then_some(Line::Defeat { at_ms, stage, falls: tally.falls });
        // In one instant a kill's surplus can bring a fall, never the reverse.
        let lines = if last_kill.at_ms > at_ms { [defeat, victory] } else { [victory, defeat] };
        lines.into_iter().flatten().for_each(|line| self.push(line));
    }

    pub(crate) fn dates_mut(&mut self) -> impl Iterator<Item = &mut u64> {
        self.0.iter_mut().map(|(Line::Victory { at_ms, .. } | Line::Defeat { at_ms, .. })| at_ms)
    }
}
