//! Levels: what each takes and gives, by the table where there is one and by the formulas otherwise.

use super::Content;
use super::rows::Row;
use super::schema::{LEVELS, at};
use crate::Amount;
use crate::limits::MAX_AMOUNT;

/// One row of the table of levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct LevelRow {
    /// From 1.
    pub level: u32,
    /// The XP that takes a warrior to the next; 0 at the top.
    pub xp_to_next: u64,
    /// A bare warrior's ATK.
    pub atk: Amount,
    /// A bare warrior's health.
    pub health: Amount,
}

impl<'c> Content<'c> {
    /// The table of levels. Without one it is empty, and nobody gains XP.
    pub fn levels(&self) -> impl ExactSizeIterator<Item = LevelRow> + Clone {
        (0..self.rows(&LEVELS).len() as u32).map(|row| self.level_at(row + 1))
    }

    /// One level, if the table has it.
    pub fn level(&self, level: u32) -> Option<LevelRow> {
        (1..=self.rows(&LEVELS).len()).contains(&(level as usize)).then(|| self.level_at(level))
    }

    /// The ATK of a warrior with no gear, innate ATK or modifier. A level outside the table counts as
    /// its nearest.
    pub fn bare_atk(&self, level: u32) -> Amount {
        let listed = self.level_row(level).given(at::LEVEL_ATK);
        listed.map_or_else(|| self.rules().bare_atk(level), Amount::of_word)
    }

    /// The health of a warrior with no modifier.
    pub fn bare_health(&self, level: u32) -> Amount {
        let listed = self.level_row(level).given(at::LEVEL_HEALTH);
        Amount::of_word(listed.or_else(|| self.rules().bare_health(level)).unwrap_or(MAX_AMOUNT))
    }

    /// [`Self::bare_health`] in one step, from that of the level before.
    pub(crate) fn bare_health_after(&self, level: u32, before: Amount) -> Amount {
        let listed = self.level_row(level).given(at::LEVEL_HEALTH);
        let by_formula = || self.rules().health_after(before.word());
        Amount::of_word(listed.or_else(by_formula).unwrap_or(MAX_AMOUNT))
    }

    pub(crate) fn has_levels(&self) -> bool {
        self.rows(&LEVELS).len() > 0
    }

    /// Not at the top level, and not without a table.
    pub(crate) fn can_rise_from(&self, level: u32) -> bool {
        (level as usize) < self.rows(&LEVELS).len()
    }

    pub(crate) fn xp_to_next(&self, level: u32) -> Option<u64> {
        self.can_rise_from(level).then(|| self.level_row(level).number(at::LEVEL_XP))
    }

    fn level_row(&self, level: u32) -> Row<'c> {
        let levels = self.rows(&LEVELS);
        levels.row((level as usize).min(levels.len()).saturating_sub(1))
    }

    fn level_at(&self, level: u32) -> LevelRow {
        let xp_to_next = self.xp_to_next(level).unwrap_or(0);
        LevelRow { level, xp_to_next, atk: self.bare_atk(level), health: self.bare_health(level) }
    }
}
