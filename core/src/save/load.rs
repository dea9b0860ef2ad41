//! From records to a kingdom. The same pass lists the adjustments, with or without a kingdom to write.

use super::record::*;
use super::{Adjustment, AdjustmentKind as Kind, SaveError, Saved};
use crate::Content;
use crate::battle::history::{Line, NOWHERE};
use crate::battle::kept::{KEPT_BYTES, KeptItem};
use crate::battle::warrior::Operation;
use crate::battle::{Kingdom, Ledger, add};
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS};
use crate::limits::MAX_KEPT_ITEMS;

impl Kingdom {
    /// Replaces this kingdom with a saved one, which then belongs to `content`. It settles nobody.
    ///
    /// Under the content that it was saved with, it is restored exactly. Under other content the
    /// game goes on; this returns how many [`adjustments`] that took.
    pub fn load(&mut self, content: &Content<'_>, save: &[u8]) -> Result<usize, SaveError> {
        let mut count = 0;
        Loader::new(content, save, &mut |_| count += 1)?.run(Some(self));
        Ok(count)
    }
}

/// Tells `adjusted` each change that loading `save` under `content` makes, without loading it.
pub fn adjustments<'s>(
    content: &Content<'_>,
    save: &'s [u8],
    mut adjusted: impl FnMut(Adjustment<'s>),
) -> Result<(), SaveError> {
    Loader::new(content, save, &mut adjusted)?.run(None);
    Ok(())
}

/// Everything that can refuse a load happens in [`Self::new`].
pub(super) struct Loader<'a, 's> {
    pub content: &'a Content<'a>,
    pub saved: Saved<'s>,
    adjusted: &'a mut dyn FnMut(Adjustment<'s>),
    /// Whether the unknown items fit only if each is pooled in the bag.
    must_pool: bool,
}

impl<'a, 's> Loader<'a, 's> {
    #[inline(never)]
    fn new(
        content: &'a Content<'a>,
        save: &'s [u8],
        adjusted: &'a mut dyn FnMut(Adjustment<'s>),
    ) -> Result<Self, SaveError> {
        let saved = Saved::open(save)?;
        let (mut unknown, mut bytes) = (0, 0);
        for record in saved.records() {
            if let Record::Item(item) = record
                && content.rows(&ITEMS).find(item.id.0).is_none()
                && item.owned().total() > 0
            {
                unknown += 1;
                bytes += item.owned().size();
            }
        }
        if unknown > MAX_KEPT_ITEMS {
            return Err(SaveError::TooManyUnknownItems);
        }
        Ok(Self { content, saved, adjusted, must_pool: bytes > KEPT_BYTES })
    }

    #[inline(never)]
    pub(super) fn note(
        &mut self,
        kind: Kind,
        slot: Option<Slot>,
        id: Option<Id<'s>>,
        change: [u64; 2],
    ) {
        let (slot, id, [from, to]) = (slot.map(Slot::index), id.map(|id| id.0), change);
        (self.adjusted)(Adjustment { kind, slot, id, from, to });
    }

    #[inline(never)]
    fn run(&mut self, mut kingdom: Option<&mut Kingdom>) {
        for record in self.saved.records() {
            // `None` only says that there was no kingdom to write the record to.
            let _: Option<()> = self.apply(&record, kingdom.as_deref_mut());
        }
    }

    fn apply(&mut self, record: &Record<'s>, kingdom: Option<&mut Kingdom>) -> Option<()> {
        match record {
            Record::Kingdom(saved) => self.kingdom(saved, kingdom?),
            Record::Dungeon(DungeonRecord { waived: false, .. }) => {}
            Record::Dungeon(dungeon) => match self.dungeon(dungeon.id) {
                Some(row) => kingdom?.waivers.grant(row),
                None => self.note(Kind::WaiverGone, None, Some(dungeon.id), [0; 2]),
            },
            Record::Warrior(saved) => {
                let fighter = self.fighter(saved);
                let warrior = kingdom?.warriors.get_mut(saved.slot.index())?;
                (warrior.serial, warrior.launches) = (saved.serial, saved.launches);
                (warrior.tag, warrior.fighter) = (saved.tag, fighter);
                (warrior.kills, warrior.falls) = (saved.kills.0, saved.falls.0);
                warrior.sack.gold = saved.sack_gold.0;
            }
            Record::Operation(OperationRecord { slot, ticket, hub_gear }) => {
                let hub_equipment = self.equipment(*slot, hub_gear);
                kingdom?.warriors.get_mut(slot.index())?.operation =
                    Operation { ticket: *ticket, hub_equipment };
            }
            Record::Victory(line) => {
                let VictoryRecord { slot, at_ms, place, kills, first_clears, gold, drops } = *line;
                let (at_ms, stage, gold, drops) = (at_ms.0, self.stage(place), gold.0, drops.0);
                let line = Line::Victory { at_ms, stage, kills, first_clears, gold, drops };
                kingdom?.warriors.get_mut(slot.index())?.history.push(line);
            }
            Record::Defeat(DefeatRecord { slot, at_ms, place, falls }) => {
                let line =
                    Line::Defeat { at_ms: at_ms.0, stage: self.stage(*place), falls: falls.0 };
                kingdom?.warriors.get_mut(slot.index())?.history.push(line);
            }
            Record::Item(item) => match self.content.rows(&ITEMS).find(item.id.0) {
                Some(row) => self.known_item(item, row, kingdom)?,
                None => self.unknown_item(item, kingdom)?,
            },
            Record::Monster(monster) => self.monster(monster, kingdom)?,
            Record::Receipt(saved) => {
                let receipt = kingdom?.receipts.get_mut(saved.slot.index())?;
                (receipt.number, receipt.at_ms) = (saved.number.0, saved.at_ms.0);
                (receipt.tag, receipt.for_host) = (saved.tag, saved.for_host);
                receipt.goods.gold = saved.gold.0;
            }
            Record::Unseen(saved @ UnseenRecord { slot: Some(slot), .. }) => {
                let conquered = saved.conquered.and_then(|id| self.dungeon(id));
                kingdom?.unseen.add(slot.index(), &saved.tally(), conquered.map(|row| row as u8));
            }
            Record::Unseen(saved) => kingdom?.unseen.dismissed = saved.tally(),
            // Pooled items are counted as collected before this last record is read.
            Record::Ledger(saved) => saved.add_to(&mut kingdom?.ledger),
        }
        Some(())
    }

    fn kingdom(&self, saved: &KingdomRecord, kingdom: &mut Kingdom) {
        kingdom.reset(self.content, saved.seed);
        kingdom.clock_ms = saved.clock_ms.0;
        kingdom.recruits = saved.recruits;
        kingdom.owned.gold = saved.gold.0;
        kingdom.gold_earned = saved.gold_earned.0;
        kingdom.stages_cleared = saved.stages_cleared.0;
        kingdom.unseen.acknowledged = saved.reports_acknowledged.0;
        kingdom.unseen.behind_ms = saved.unseen_behind_ms.0;
    }

    fn known_item(
        &mut self,
        item: &ItemRecord<'s>,
        row: usize,
        kingdom: Option<&mut Kingdom>,
    ) -> Option<()> {
        if item.kept {
            self.note(Kind::ItemReturned, None, Some(item.id), [0, item.owned().total()]);
        }
        let kingdom = kingdom?;
        kingdom.owned.items.add(row, item.bag.0);
        kingdom.unseen.loot.add(row, item.unseen.0);
        for (warrior, count) in kingdom.warriors.iter_mut().zip(item.sacks) {
            warrior.sack.items.add(row, count.0);
        }
        for (receipt, count) in kingdom.receipts.iter_mut().zip(item.receipts) {
            receipt.goods.items.add(row, count.0);
        }
        Some(())
    }

    fn unknown_item(&mut self, item: &ItemRecord<'s>, kingdom: Option<&mut Kingdom>) -> Option<()> {
        let (id, mut owned) = (Some(item.id), item.owned());
        if item.unseen.0 > 0 || sum(&item.receipts) > 0 {
            self.note(Kind::ItemUnlisted, None, id, [0; 2]);
        }
        if owned.total() == 0 {
            return Some(());
        } else if !item.kept {
            self.note(Kind::ItemKept, None, id, [owned.total(), 0]);
        }
        let pooled = if self.must_pool { sum(&item.sacks) } else { 0 };
        if pooled > 0 {
            self.note(Kind::ItemPooled, None, id, [pooled, 0]);
            owned = owned.pooled(u8::MAX);
        }
        let kingdom = kingdom?;
        add(&mut kingdom.ledger.drops_collected, pooled);
        kingdom.kept.push(&owned);
        Some(())
    }

    fn monster(
        &mut self,
        monster: &MonsterRecord<'s>,
        kingdom: Option<&mut Kingdom>,
    ) -> Option<()> {
        let Some(row) = self.content.rows(&MONSTERS).find(monster.id.0) else {
            self.note(Kind::MonsterGone, None, Some(monster.id), [sum(&monster.kills), 0]);
            return Some(());
        };
        for (warrior, kills) in kingdom?.warriors.iter_mut().zip(monster.kills) {
            *warrior.kills_by_monster.get_mut(row)? = kills.0;
        }
        Some(())
    }

    pub(super) fn dungeon(&self, id: Id<'_>) -> Option<usize> {
        self.content.rows(&DUNGEONS).find(id.0)
    }

    /// Where a history line happened, as nearly as the content still has it.
    #[inline(never)]
    fn stage(&self, place: Option<Place<'_>>) -> u16 {
        let known = place.and_then(|place| Some((self.dungeon(place.dungeon)?, place.offset)));
        known.map_or(NOWHERE, |(dungeon, offset)| {
            let stages = self.content.stage_range(dungeon);
            (stages.start + u16::from(offset)).min(stages.end.saturating_sub(1))
        })
    }
}

fn sum(counts: &[Amount]) -> u64 {
    let mut total = 0;
    counts.iter().for_each(|count| add(&mut total, count.0));
    total
}

impl<'s> ItemRecord<'s> {
    pub(super) fn owned(&self) -> KeptItem<'s> {
        KeptItem { id: self.id.0, bag: self.bag.0, sacks: self.sacks.map(|count| count.0) }
    }
}

impl LedgerRecord {
    pub(super) fn add_to(&self, ledger: &mut Ledger) {
        add(&mut ledger.drops_collected, self.drops_collected.0);
        *ledger = Ledger {
            gold_looted: self.gold_looted.0,
            drops_looted: self.drops_looted.0,
            drops_collected: ledger.drops_collected,
            discarded: self.discarded.discarded(),
            skipped_ms: self.skipped_ms.0,
            calls_behind: self.calls_behind.0,
            rebases: self.rebases.0,
            receipts: self.receipts.0,
            host_foods: self.host_foods.0,
        };
    }
}
