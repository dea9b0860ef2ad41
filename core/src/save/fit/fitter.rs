//! From entries to a kingdom. The same pass lists the adjustments and measures what must be kept,
//! with or without a kingdom to write.

use crate::Content;
use crate::battle::{Kept, LastReceipt, Line, Operation, State, StoreMut};
use crate::content::schema::DUNGEONS;
use crate::content::{Depth, Spot};
use crate::limits::{MAX_DUNGEONS, MAX_ITEMS, WARRIORS};
use crate::require::require;
use crate::save::format::*;
use crate::save::{Adjustment, AdjustmentKind as Kind, SaveError, Saved};

/// What a load keeps out of play.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    pub items: usize,
    /// Entries of monsters, dungeons and upgrades.
    pub progress: usize,
    pub bytes: usize,
}

impl Needs {
    pub(crate) fn count(&mut self, entry: &Kept<'_>) {
        let size = entry.size();
        let count = if let Kept::Item(_) = entry { &mut self.items } else { &mut self.progress };
        *count += usize::from(size > 0);
        self.bytes += size;
    }
}

/// What has become of the main line as a whole.
#[derive(Default)]
pub(super) struct MainLine {
    /// By slot, the saved number of the last dungeon up to his record that is still main. What he had
    /// cleared before that needs no keeping, since his record implies it.
    pub footholds: [usize; WARRIORS],
    pub is_reordered: bool,
}

/// Where to look first for each table's next entry, since a save lists them in the order of the rows.
#[derive(Default)]
pub(super) struct NextRows {
    pub dungeon: usize,
    pub item: usize,
    pub monster: usize,
}

/// A set of dungeons.
pub(super) struct Rows([u8; MAX_DUNGEONS / 8]);

impl Rows {
    pub(super) const NONE: Self = Self([0; _]);

    pub(super) fn add(&mut self, row: usize) {
        self.0.get_mut(row / 8).into_iter().for_each(|bits| *bits |= 1 << (row % 8));
    }

    pub(super) fn has(&self, row: usize) -> bool {
        self.0.get(row / 8).is_some_and(|bits| bits >> (row % 8) & 1 == 1)
    }
}

/// The kingdom that is being filled, which starts as a new game.
pub(super) type Target<'t, 'k> = Option<&'t mut (&'k mut State, StoreMut<'k>)>;

pub(crate) struct Fitter<'a, 's> {
    pub content: &'a Content<'s>,
    pub saved: &'a Saved<'s>,
    needs: Needs,
    /// By slot, meals that go back to the bag, and wait for their item's entry.
    pub returned_meals: [Option<ProvisionsEntry<'s>>; WARRIORS],
    pub(super) main_line: MainLine,
    /// The side dungeons that are no longer than they were, to which nothing kept can return.
    pub(super) ungrown: Rows,
    pub(super) next_rows: NextRows,
    adjusted: &'a mut dyn FnMut(Adjustment<'s>),
}

impl<'a, 's> Fitter<'a, 's> {
    pub(crate) fn new(
        content: &'a Content<'s>,
        saved: &'a Saved<'s>,
        adjusted: &'a mut dyn FnMut(Adjustment<'s>),
    ) -> Self {
        let (needs, returned_meals, main_line, next_rows) = Default::default();
        Self {
            content,
            saved,
            needs,
            returned_meals,
            main_line,
            ungrown: Rows::NONE,
            next_rows,
            adjusted,
        }
    }

    pub(crate) fn run<'k>(mut self, mut kingdom: Option<(&'k mut State, StoreMut<'k>)>) -> Needs {
        if self.has_changed() {
            self.main_line = self.survey_main_line();
        }
        let (mut entries, mut dungeons) = (self.saved.entries(), 0);
        while let Ok(entry) = &mut entries.read() {
            if self.saved.benched_to.is_some_and(|slot| !entry.seat(slot)) {
                continue;
            }
            // `None` only says that there was no kingdom to write the entry to.
            let _: Option<()> = self.apply(entry, dungeons, kingdom.as_mut());
            dungeons += usize::from(matches!(entry, Entry::Dungeon(_)));
        }
        self.needs
    }

    /// Under its own content nothing has moved, and much need not be read.
    pub(super) fn has_changed(&self) -> bool {
        self.saved.info.fingerprint != self.content.fingerprint()
    }

    pub(super) fn note(
        &mut self,
        kind: Kind,
        slot: Option<Slot>,
        id: Option<Id<'s>>,
        change: [u64; 2],
    ) {
        let (slot, id, [from, to]) = (slot.map(Slot::index), id.map(Id::text), change);
        (self.adjusted)(Adjustment { kind, slot, id, from, to, floors: None });
    }

    /// Tells of a depth that has had to come down, if it has.
    pub(super) fn note_depth(
        &mut self,
        kind: Kind,
        slot: Slot,
        id: Option<Id<'s>>,
        change: [Depth; 2],
    ) {
        let ([from, to], floors) = (change.map(|it| it.offset().into()), change.map(Depth::floor));
        let (slot, id, floors) =
            (Some(slot.index()), id.map(Id::text), (floors != [1; 2]).then_some(floors));
        if change.first() > change.last() {
            (self.adjusted)(Adjustment { kind, slot, id, from, to, floors });
        }
    }

    pub(super) fn clamp(
        &mut self,
        kind: Kind,
        slot: Slot,
        id: Option<Id<'s>>,
        saved: u64,
        max: u64,
    ) -> u64 {
        if saved > max {
            self.note(kind, Some(slot), id, [saved, max]);
        }
        saved.min(max)
    }

    pub(super) fn dungeon(&self, id: Id<'_>) -> Option<usize> {
        self.content.rows(&DUNGEONS).find_saved(id.0)
    }

    /// [`Self::dungeon`], for the id of an entry of its own.
    pub(super) fn listed_dungeon(&mut self, id: Id<'_>) -> Option<usize> {
        self.content.rows(&DUNGEONS).find_next_saved(id.0, &mut self.next_rows.dungeon)
    }

    pub(super) fn keep(&mut self, entry: &Kept<'_>, kingdom: Target<'_, '_>) {
        if self.saved.keeps_nothing_under(self.content) {
            return;
        }
        self.needs.count(entry);
        if let Some((_, store)) = kingdom {
            store.keep(entry);
        }
    }

    /// `dungeons` is how many main ones were listed before it.
    fn apply(&mut self, entry: &Entry<'s>, dungeons: usize, kingdom: Target<'_, '_>) -> Option<()> {
        match entry {
            Entry::Kingdom(saved) => {
                let state = &mut *kingdom?.0;
                (state.clock_ms, state.recruits) = (saved.clock_ms.0, saved.recruits);
                (state.gold, state.gold_earned) = (saved.gold, saved.gold_earned);
                state.stages_cleared = saved.stages_cleared.0;
                state.unseen.acknowledged = saved.reports_acknowledged.0;
                state.unseen.behind_ms = saved.unseen_behind_ms.0;
            }
            Entry::Dungeon(dungeon) => self.main_dungeon(dungeon, dungeons, kingdom)?,
            Entry::Side(side) => self.side_dungeon(side, kingdom)?,
            Entry::Record(record) => self.kept_records(record, kingdom),
            Entry::Warrior(saved) => self.warrior(saved, kingdom)?,
            Entry::Operation(OperationEntry { slot, ticket, hub_gear }) => {
                let hub_equipment = self.equipment(*slot, hub_gear);
                kingdom?.0.warriors.get_mut(slot.index())?.operation =
                    Operation { ticket: *ticket, hub_equipment };
            }
            Entry::Victory(line) => {
                let VictoryEntry { slot, at_ms, place, kills, first_clears, gold, drops } = *line;
                let history = &mut kingdom?.0.warriors.get_mut(slot.index())?.history;
                let (at_ms, stage, drops) = (at_ms.0, self.stage(place), drops.0);
                history.push(Line::Victory { at_ms, stage, kills, first_clears, gold, drops });
            }
            Entry::Defeat(DefeatEntry { slot, at_ms, place, falls }) => {
                let history = &mut kingdom?.0.warriors.get_mut(slot.index())?.history;
                history.push(Line::Defeat {
                    at_ms: at_ms.0,
                    stage: self.stage(*place),
                    falls: falls.0,
                });
            }
            Entry::Upgrade(upgrade) => self.upgrade(upgrade, kingdom),
            Entry::Item(item) => self.item(item, kingdom)?,
            Entry::Hunt(hunt) => self.hunt(hunt, kingdom)?,
            &Entry::Receipt(ReceiptEntry { slot, number, at_ms, tag, for_host, gold }) => {
                *kingdom?.0.receipts.get_mut(slot.index())? =
                    LastReceipt { number: number.0, at_ms: at_ms.0, tag, for_host, gold };
            }
            Entry::Unseen(saved) => {
                let unseen = &mut kingdom?.0.unseen;
                let conquered = saved.conquered.and_then(|id| self.dungeon(id));
                unseen.add(
                    saved.slot.map(Slot::index),
                    (&saved.tally.values, &saved.gold),
                    conquered.map(|row| row as u16),
                );
            }
            Entry::Away(earlier_ms) => kingdom?.0.unseen.earlier_ms = earlier_ms.map(|ms| ms.0),
            Entry::Ledger(saved, gold) => {
                let state = &mut *kingdom?.0;
                (state.ledger, state.gold_looted) = (saved.values, *gold);
            }
            Entry::Skippable(_) | Entry::HostData(_) | Entry::Lineage(_) => {}
        }
        Some(())
    }

    /// Where a history line happened, as nearly as the content still has it.
    fn stage(&self, place: Option<Place<'_>>) -> Option<Spot> {
        Some(self.content.nearest_stage(self.dungeon(place?.dungeon)?, place?.depth()))
    }
}

impl Saved<'_> {
    /// Its own content knows all that it had in play. An unknown id is then a forgery, and gets no room.
    fn keeps_nothing_under(&self, content: &Content<'_>) -> bool {
        self.info.fingerprint == content.fingerprint() && !self.has_kept
    }

    /// What a load would keep out of play, which is all that can still refuse it.
    pub(crate) fn needs(&self, content: &Content<'_>) -> Result<Needs, SaveError> {
        if self.keeps_nothing_under(content) {
            return Ok(Needs::default());
        }
        Fitter::new(content, self, &mut |_| {}).run(None).within_limits()
    }
}

impl Needs {
    pub(crate) fn within_limits(self) -> Result<Self, SaveError> {
        let fits = self.items <= MAX_ITEMS && self.progress <= MAX_KEPT_PROGRESS;
        require(fits, SaveError::TooManyUnknownItems).map(|()| self)
    }
}
