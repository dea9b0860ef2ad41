//! The game under another curve, played by the plain player.

use sortie_core::Content;
use sortie_core::content::authoring::*;
use sortie_core::limits::MAX_LEVEL_ROWS;

use super::goals::Goal;
use crate::failure::Failure;
use crate::player::{Habits, Player};

pub const XP_COLUMN: usize = 1;

#[derive(Clone, Copy)]
pub struct Conquest {
    /// Since the first visit.
    pub at_ms: u64,
    pub level: u32,
}

/// A cell of the pack, with the rows that it names if it is a reference.
type OwnedCell<'c> = (Cell<'c>, Vec<u16>);

pub struct Game<'c> {
    pub content: Content<'c>,
    habits: &'c Habits,
    tables: Vec<(&'static Table, Vec<OwnedCell<'c>>)>,
}

impl<'c> Game<'c> {
    pub fn new(content: Content<'c>, habits: &'c Habits) -> Self {
        let cells = |table: &'static Table| {
            let columns = || table.columns.iter().enumerate();
            let places =
                (0..row_count(&content, table)).flat_map(|row| columns().map(move |it| (row, it)));
            let cells = places.map(|(row, (column, described))| {
                let cell = stored(&content, table, row, column);
                match described.kind {
                    Kind::Id | Kind::OptionalId | Kind::FormerIds | Kind::Name => {
                        (Cell::Text(cell.text()), Vec::new())
                    }
                    Kind::Reference(_) | Kind::OptionalReference(_) | Kind::References(..) => {
                        (Cell::Rows(&[]), cell.rows().map(|row| row as u16).collect())
                    }
                    Kind::Growth if let Some(curve) = cell.curve(&content) => {
                        (Cell::Text(curve), Vec::new())
                    }
                    Kind::Decimal(..) | Kind::Growth => {
                        (cell.decimal().map_or(Cell::Number(NOT_GIVEN), Cell::Decimal), Vec::new())
                    }
                    _ => (Cell::Number(cell.number().unwrap_or(NOT_GIVEN)), Vec::new()),
                }
            });
            (table, cells.collect())
        };
        Self { content, habits, tables: tables().map(cells).collect() }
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
        let mut cells = Vec::new();
        for (table, stored) in &self.tables {
            let mut own: Vec<_> = (stored.iter())
                .map(|(cell, rows)| if rows.is_empty() { *cell } else { Cell::Rows(rows) })
                .collect();
            if table.tag == LEVELS.tag {
                for (row, xp) in own.chunks_mut(table.columns.len()).zip(curve) {
                    row[XP_COLUMN] = Cell::Number(*xp);
                }
            }
            cells.push((*table, own));
        }
        let tables: Vec<_> =
            cells.iter().map(|(table, cells)| TableCells { table, cells }).collect();
        let mut pack = vec![0; pack_size(&tables)];
        write_pack(&tables, &mut pack);
        pack
    }

    /// The conquest of each of the goals' dungeons, as far as he gets in `limit_ms`.
    pub fn play(
        &self,
        curve: &[u64],
        goals: &[Goal<'_>],
        limit_ms: u64,
    ) -> Result<Vec<Conquest>, Failure> {
        let pack = (!self.sells_levels()).then(|| self.pack(curve));
        let (content, prices) = match &pack {
            Some(pack) => (Content::open(pack)?, &[][..]),
            None => (self.content, curve),
        };
        let mut player = Player::new(content, self.habits, prices, false)?;
        let (mut conquests, wanted) = (Vec::new(), goals.last().map_or(0, |last| last.place + 1));
        while conquests.len() < wanted && player.played_ms() < limit_ms {
            let absence = player.visit()?;
            let timed = |(ms, level)| Conquest { at_ms: absence.played_ms + ms, level };
            conquests.extend(absence.conquests()?.into_iter().map(timed));
        }
        Ok(goals.iter().map_while(|goal| conquests.get(goal.place).copied()).collect())
    }
}
