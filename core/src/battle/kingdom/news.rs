//! What has happened: the unseen report, history and the ledger.

use super::room::Kingdom;
use crate::Content;
use crate::battle::state::{Accumulated, HistoryLine, Ledger, Line, Room, Shelf, Unseen};
use crate::battle::terms::{Refusal, Stack, add};
use crate::content::schema::DUNGEONS;
use crate::limits::{HISTORY_LINES, WARRIORS};
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// Reads the unseen report. Every settlement adds to it, a command's too, and it is saved.
    pub fn peek<'c>(&self, content: &Content<'c>) -> Result<Unseen<'c>, Refusal> {
        self.state.belongs_to(content)?;
        let id = |row: u16| content.rows(&DUNGEONS).id(row.into());
        Ok(self.state.unseen.view(self.state.unseen.conquered.map(|row| row.map(id))))
    }

    /// The unseen report's drops, by item.
    pub fn peek_items<'a, 'c>(
        &'a self,
        content: &Content<'c>,
    ) -> Result<impl Iterator<Item = Stack<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.belongs_to(content)?;
        Ok(self.store().stacks(content, Shelf::Unseen))
    }

    /// Empties the unseen report, if `number` is its number. So a second press, or a repeat after a
    /// crash, cannot empty the next one.
    pub fn acknowledge(&mut self, number: u64) -> Result<(), Refusal> {
        let (state, mut store) = self.parts();
        require(number == state.unseen.acknowledged + 1, Refusal::StaleReport)?;
        let (total, gold) = state.unseen.total();
        state.enter_in_ledger((&total, &gold));
        let mut acknowledged = state.unseen.acknowledged;
        add(&mut acknowledged, 1);
        state.unseen = Accumulated { acknowledged, ..Accumulated::EMPTY };
        // A poll without loot or ranks has nothing to clear, and the shelves are long.
        for (shelf, count) in [(Shelf::Unseen, total.drops), (Shelf::UnseenRanks, total.ranks)] {
            if count > 0 {
                store.clear(shelf);
            }
        }
        Ok(())
    }

    /// The newest ten lines of all the warriors, newest first; within an instant, by slot.
    pub fn history<'a, 'c>(
        &'a self,
        content: &'a Content<'c>,
    ) -> Result<impl Iterator<Item = HistoryLine<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.belongs_to(content)?;
        Ok(newest_first(
            content,
            self.state.warriors.each_ref().map(|warrior| warrior.history.lines()),
        ))
    }

    /// One warrior's lines, newest first.
    pub fn warrior_history<'a, 'c>(
        &'a self,
        content: &'a Content<'c>,
        slot: usize,
    ) -> Result<impl Iterator<Item = HistoryLine<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        let lines = self.state.warrior(content, slot)?.history.lines();
        Ok(newest_first(content, core::array::from_fn(|at| if at == slot { lines } else { &[] })))
    }

    /// The ledger, as of each warrior's last settlement.
    pub fn ledger(&self) -> Ledger {
        let (mut ledger, (total, gold)) = (self.state.ledger, self.state.unseen.total());
        ledger.take_in(&mut { self.state.gold_looted }, (&total, &gold));
        ledger
    }
}

fn newest_first<'a, 'c>(
    content: &'a Content<'c>,
    mut unread: [&'a [Line]; WARRIORS],
) -> impl Iterator<Item = HistoryLine<'c>> + Clone + use<'a, 'c> {
    core::iter::from_fn(move || {
        // Of equal dates `max_by_key` takes the last, which in reverse is the lowest slot.
        let by_slot = unread.iter_mut().enumerate().rev();
        let (slot, lines) = by_slot.max_by_key(|(_, lines)| lines.last().map(Line::at_ms))?;
        Some(lines.split_off_last()?.view(content, slot))
    })
    .take(HISTORY_LINES)
}
