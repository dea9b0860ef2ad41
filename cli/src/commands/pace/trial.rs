//! The game under another curve, played by the plain player.

use sortie_core::Content;
use sortie_core::content::authoring::{Cell, LEVELS};
use sortie_core::limits::MAX_LEVEL_ROWS;

use super::goals::Goal;
use crate::failure::Failure;
use crate::player::{self, Habits, Player};
use crate::tables::edited::Editable;

const XP_COLUMN: usize = 1;

#[derive(Clone, Copy)]
pub struct Conquest {
    /// Since the first visit.
    pub at_ms: u64,
    pub level: u32,
}

pub struct Game<'c> {
    pub content: Content<'c>,
    habits: &'c Habits,
    essentials: Editable<'c>,
}

impl<'c> Game<'c> {
    pub fn new(content: Content<'c>, habits: &'c Habits) -> Self {
        Self { content, habits, essentials: player::essentials(&content) }
    }

    pub fn sells_levels(&self) -> bool {
        self.content.levels().len() == 0
    }

    /// The designer's own, if there is one.
    pub fn given_curve(&self, prices: Vec<u64>) -> Option<Vec<u64>> {
        let mut curve = prices;
        curve.extend(self.content.levels().map(|level| level.xp_to_next));
        curve.truncate(self.content.rules().max_level as usize - 1);
        (!curve.is_empty()).then_some(curve)
    }

    pub fn plain_curve(&self) -> Vec<u64> {
        let top = self.content.rules().max_level.min(MAX_LEVEL_ROWS as u64);
        (1..top).map(|level| 10 * level.pow(3)).collect()
    }

    /// The pack, with `curve` as its `xp_to_next` if it has levels.
    pub fn pack(&self, curve: &[u64]) -> Vec<u8> {
        with_curve(&Editable::of(&self.content), curve)
    }

    /// The conquest of each of the goals' dungeons, as far as he gets in `limit_ms`.
    pub fn play(
        &self,
        curve: &[u64],
        goals: &[Goal<'_>],
        limit_ms: u64,
    ) -> Result<Vec<Conquest>, Failure> {
        let pack = with_curve(&self.essentials, curve);
        let prices = if self.sells_levels() { curve } else { &[] };
        let mut player = Player::new(Content::open(&pack)?, self.habits, prices, false)?;
        let (mut conquests, wanted) = (Vec::new(), goals.last().map_or(0, |last| last.place + 1));
        // After a prestige he makes again those that he had made.
        let mut repeats = 0;
        while conquests.len() < wanted && player.played_ms() < limit_ms {
            let absence = player.visit()?;
            let timed = |(ms, level)| Conquest { at_ms: absence.played_ms + ms, level };
            conquests.extend(absence.conquests()?.into_iter().skip(repeats).map(timed));
            repeats = match absence.prestige {
                Some(_) => conquests.len(),
                None => repeats.saturating_sub(absence.tally.conquests as usize),
            };
        }
        Ok(goals.iter().map_while(|goal| conquests.get(goal.place).copied()).collect())
    }
}

fn with_curve(tables: &Editable<'_>, curve: &[u64]) -> Vec<u8> {
    tables.pack(|table, cells| {
        if table.tag == LEVELS.tag {
            for (row, xp) in cells.chunks_mut(table.columns.len()).zip(curve) {
                row[XP_COLUMN] = Cell::Number(*xp);
            }
        }
    })
}
