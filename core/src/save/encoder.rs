//! From a kingdom to entries to bytes.

use postcard::ser_flavors::Flavor;

use super::fight::fight_hashes;
use super::format::*;
use crate::Content;
use crate::battle::{
    Equipment, Gates, GoldFlow, Kept, LastReceipt, Line, Shelf, SideCount, State, Store, Tally,
    Warrior,
};
use crate::content::schema::{DUNGEONS, ELEMENTS, ITEMS, MONSTERS, UPGRADES, at};
use crate::content::table::Table;
use crate::content::upgrades::Upgrades;
use crate::content::{Depth, Spot};
use crate::limits::WARRIORS;

const NONE: [Count; WARRIORS] = [Count(0); WARRIORS];

/// Writes what fits of a body, and counts all of it.
pub(super) struct Encoder<'a, 'c> {
    state: &'a State,
    store: Store<'a>,
    content: &'a Content<'c>,
    buffer: &'a mut [u8],
    size: usize,
    /// The slot of a warrior who is written alone.
    benched: Option<usize>,
}

/// One flavour both measures and writes.
impl Flavor for &mut Encoder<'_, '_> {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        if let Some(free) = self.buffer.get_mut(self.size) {
            *free = byte;
        }
        self.size += 1;
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        // Most numbers are one byte, for which a call to `memcpy` costs more than the rest.
        if let &[byte] = bytes {
            return self.try_push(byte);
        }
        if let Some(free) = self.buffer.get_mut(self.size..self.size + bytes.len()) {
            free.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        }
        self.size += bytes.len();
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

impl<'a, 'c> Encoder<'a, 'c> {
    pub(super) fn new(
        state: &'a State,
        store: Store<'a>,
        content: &'a Content<'c>,
        buffer: &'a mut [u8],
    ) -> Self {
        Self { state, store, content, buffer, size: 0, benched: None }
    }

    /// Gives the body's size.
    pub(super) fn save(mut self, lineage: LineageEntry<'_>, host_data: &[u8]) -> usize {
        self.opening();
        for (slot, warrior) in (0..).map(Slot).zip(&self.state.warriors) {
            if warrior.is_present() {
                self.warrior(slot, warrior);
            }
        }
        self.side_dungeons();
        self.upgrades();
        self.items();
        self.monsters();
        self.live_game();
        self.put(&Entry::Lineage(lineage));
        if !host_data.is_empty() {
            self.put(&Entry::HostData(Bytes(host_data)));
        }
        self.size
    }

    /// Writes one slot's progress and kills as those of `warrior` in slot 0, and gives the size.
    pub(super) fn benched(mut self, slot: usize, warrior: &Warrior) -> usize {
        self.benched = Some(slot);
        self.opening();
        self.warrior(Slot(0), warrior);
        self.side_dungeons();
        self.upgrades();
        self.monsters();
        self.size
    }

    fn wanted(&self, counts: [u64; WARRIORS]) -> [u64; WARRIORS] {
        let own = self.benched.and_then(|slot| counts.get(slot));
        own.map_or(counts, |&own| [own, 0, 0, 0, 0, 0])
    }

    fn put(&mut self, entry: &Entry<'_>) {
        // Neither this flavour nor any entry can fail.
        let _ = postcard::serialize_with_flavor(entry, &mut *self);
    }

    fn opening(&mut self) {
        let state = self.state;
        self.put(&Entry::Kingdom(KingdomEntry {
            revision: Count(self.content.rules().revision),
            fingerprint: state.fingerprint,
            seed: state.seed,
            clock_ms: Count(state.clock_ms),
            recruits: state.recruits,
            gold: state.gold,
            gold_earned: state.gold_earned,
            stages_cleared: Count(state.stages_cleared),
            reports_acknowledged: Count(state.unseen.acknowledged),
            unseen_behind_ms: Count(state.unseen.behind_ms),
        }));
        for row in 0..self.content.main_dungeons() {
            self.put(&Entry::Dungeon(DungeonEntry {
                id: self.id(&DUNGEONS, row),
                stage_count: self.content.length_of(row),
                end: self.content.end_of(row),
                waived: self.store.is_waived(row),
            }));
        }
    }

    /// And then all that is kept of dungeons.
    fn side_dungeons(&mut self) {
        let (store, content) = (self.store, self.content);
        for row in content.main_dungeons()..content.rows(&DUNGEONS).len() {
            let side = Some((content.end_of(row), store.is_waived(row)));
            self.dungeon_counts(self.id(&DUNGEONS, row), side, store.by_slot(Shelf::Sides, row));
        }
        for kept in store.kept() {
            match kept {
                Kept::Side { id, waived, counts } => {
                    self.dungeon_counts(Id(id.as_bytes()), Some((Depth::ENTRANCE, waived)), counts);
                }
                Kept::Record { id, counts } => self.dungeon_counts(Id(id.as_bytes()), None, counts),
                _ => {}
            }
        }
    }

    /// `side` is a side dungeon's end and waiver.
    fn dungeon_counts(&mut self, id: Id<'_>, side: Option<(Depth, bool)>, counts: [u64; WARRIORS]) {
        let counts = self.wanted(counts);
        if self.benched.is_some() && counts == [0; WARRIORS] {
            return;
        }
        self.put(&match side {
            Some((end, waived)) => {
                let counts = counts.map(SideCount::from_count);
                let (cleared, conquered) =
                    (counts.map(|it| it.cleared), counts.map(|it| it.conquered));
                Entry::Side(SideEntry { id, end, waived, cleared, conquered })
            }
            None => {
                let places = counts.map(|count| count.checked_sub(1).map(SideCount::from_count));
                Entry::Record(RecordEntry { id, places })
            }
        });
    }

    fn warrior(&mut self, slot: Slot, warrior: &Warrior) {
        let fighter = &warrior.fighter;
        let [atk_buff, loot_buff, gold_buff, xp_buff] = (fighter.buffs.0)
            .map(|buff| BuffEntry { amount: buff.amount, left_ms: Count(buff.left_ms) });
        let gates = Gates { content: self.content, store: self.store, slot: slot.index() };
        let provisions = fighter.provisions.carried().map(|(item, meals)| ProvisionsEntry {
            item: self.id(&ITEMS, item),
            meals: meals as u32,
        });
        let (dungeon, depth) = self.record(fighter.record);
        self.put(&Entry::Warrior(WarriorEntry {
            slot,
            serial: warrior.serial,
            launches: warrior.launches,
            tag: warrior.tag,
            clock_ms: Count(fighter.clock_ms),
            level: fighter.level,
            innate_atk_milli: Count(fighter.innate_atk_milli),
            gear: self.gear(&fighter.equipment),
            modifiers: Numbers::of(fighter.modifiers),
            record: self.place(Spot::new(dungeon, depth)),
            cleared: self.content.stages_to(dungeon, depth),
            position: fighter.has_dungeon.then(|| self.place(fighter.stage)),
            wall: fighter.wall.map(|stage| self.place(stage)),
            is_barred: fighter.has_dungeon && fighter.may_fight(gates).is_err(),
            fight: fight_hashes(self.content, fighter).last().unwrap_or(0),
            work: fighter.effort.work_halves(),
            spent: fighter.effort.spent,
            wounds: fighter.wounds,
            wound_unit: fighter.wound_unit as u32,
            down_left_ms: Count(fighter.down_left_ms),
            atk_buff,
            loot_buff,
            gold_buff,
            xp_buff,
            provisions,
            kills: Count(warrior.kills),
            falls: Count(warrior.falls),
            sack_gold: fighter.purse,
            renown: fighter.renown,
            unclaimed_renown: fighter.unclaimed_renown,
            numbers: Numbers::of(*fighter),
        }));
        if warrior.operation.is_under_way() {
            let hub_gear = self.gear(&warrior.operation.hub_equipment);
            let ticket = warrior.operation.ticket;
            self.put(&Entry::Operation(OperationEntry { slot, ticket, hub_gear }));
        }
        for line in warrior.history.lines() {
            self.line(slot, line);
        }
    }

    fn line(&mut self, slot: Slot, line: &Line) {
        let (Line::Victory { at_ms, stage, .. } | Line::Defeat { at_ms, stage, .. }) = *line;
        let at_ms = Count(at_ms);
        let place = stage.map(|stage| self.place(stage));
        match *line {
            Line::Victory { kills, first_clears, gold, drops, .. } => {
                let drops = Count(drops);
                let victory = VictoryEntry { slot, at_ms, place, kills, first_clears, gold, drops };
                self.put(&Entry::Victory(victory));
            }
            Line::Defeat { falls, .. } => {
                self.put(&Entry::Defeat(DefeatEntry { slot, at_ms, place, falls: Count(falls) }));
            }
        }
    }

    /// Those in which nobody has a rank or an order are left out.
    fn upgrades(&mut self) {
        let (store, content, upgrades) = (self.store, self.content, Upgrades::of(self.content));
        let mut put =
            |id, (kept, max_rank, costs_gold), [ranks, automatic]: [[u64; WARRIORS]; 2], unseen| {
                let (ranks, automatic) = (self.wanted(ranks), self.wanted(automatic));
                let unseen = Count(if self.benched.is_some() { 0 } else { unseen });
                if [ranks, automatic] != [[0; WARRIORS]; 2] || unseen.0 > 0 {
                    let (ranks, automatic) =
                        (ranks.map(|it| it as u32), automatic.map(|it| it != 0));
                    let entry = UpgradeEntry {
                        id: Id(id),
                        kept,
                        max_rank,
                        costs_gold,
                        ranks,
                        automatic,
                        unseen,
                    };
                    self.put(&Entry::Upgrade(entry));
                }
            };
        for row in 0..upgrades.len() {
            let holdings: [_; WARRIORS] =
                core::array::from_fn(|slot| store.holdings(slot).get(row));
            let counts =
                [holdings.map(|it| it.rank.into()), holdings.map(|it| it.is_automatic.into())];
            let terms = (false, upgrades.max_rank(row), upgrades.costs_gold(row));
            put(
                content.rows(&UPGRADES).row(row).bytes(at::ID),
                terms,
                counts,
                store.get(Shelf::UnseenRanks, row),
            );
        }
        for kept in store.kept() {
            if let Kept::Ranks { id, costs_gold, ranks, automatic } = kept {
                let row = content.rows(&UPGRADES).find_saved(id.as_bytes());
                let terms = (true, row.map_or(0, |row| upgrades.max_rank(row)), costs_gold);
                put(id.as_bytes(), terms, [ranks, automatic], 0);
            }
        }
    }

    /// Those that nobody counts or carries are left out.
    fn items(&mut self) {
        let store = self.store;
        let carried = (self.state.warriors.each_ref())
            .map(|it| it.fighter.provisions.carried().map_or(usize::MAX, |(item, _)| item));
        store.for_rows_on(Shelf::of_items(), &carried, &mut |row| {
            let [bag, unseen] = [Shelf::Bag, Shelf::Unseen].map(|it| Count(store.get(it, row)));
            let sacks = store.by_slot(Shelf::Sack, row).map(Count);
            let receipts = store.by_slot(Shelf::Receipt, row).map(Count);
            let (id, kept) = (self.id(&ITEMS, row), false);
            self.put(&Entry::Item(ItemEntry { id, kept, bag, sacks, receipts, unseen }));
        });
        for item in store.kept_items() {
            self.put(&Entry::Item(ItemEntry {
                id: Id(item.id.as_bytes()),
                kept: true,
                bag: Count(item.bag),
                sacks: item.sacks.map(Count),
                receipts: NONE,
                unseen: Count(0),
            }));
        }
    }

    fn monsters(&mut self) {
        let (store, monsters) = (self.store, self.content.rows(&MONSTERS));
        let mut put = |id, kept, counts: [[u64; WARRIORS]; 3]| {
            let (id, [kills, mut draws, mut draw_parts]) =
                (Id(id), counts.map(|it| self.wanted(it).map(Count)));
            // His draws belong to his serial, which he leaves behind.
            if self.benched.is_some() {
                (draws, draw_parts) = (NONE, NONE);
            }
            if [kills, draws, draw_parts] != [NONE; 3] {
                self.put(&Entry::Hunt(HuntEntry { id, kept, kills, draws, draw_parts }));
            }
        };
        store.for_rows_on(Shelf::of_monsters(), &[], &mut |row| {
            let kills = store.by_slot(Shelf::Kills, row);
            let (draws, parts) =
                (store.by_slot(Shelf::Draws, row), store.by_slot(Shelf::DrawParts, row));
            put(monsters.row(row).bytes(at::ID), false, [kills, draws, parts]);
        });
        for kept in store.kept() {
            if let Kept::Hunt { id, kills, draws, draw_parts } = kept {
                put(id.as_bytes(), true, [kills, draws, draw_parts]);
            }
        }
    }

    fn live_game(&mut self) {
        let State { receipts, unseen, ledger, .. } = self.state;
        for (slot, receipt) in (0..).map(Slot).zip(receipts).filter(|(_, it)| it.number > 0) {
            let LastReceipt { number, at_ms, tag, for_host, gold } = *receipt;
            let [number, at_ms] = [number, at_ms].map(Count);
            self.put(&Entry::Receipt(ReceiptEntry { slot, number, at_ms, tag, for_host, gold }));
        }
        let [by_slot @ .., dismissed] = unseen.gold;
        let parts = unseen.warriors.iter().zip(by_slot).zip(unseen.conquered);
        for (slot, (part, conquered)) in (0..).zip(parts) {
            self.unseen(Some(Slot(slot)), conquered, part);
        }
        self.unseen(None, None, (&unseen.dismissed, dismissed));
        if unseen.earlier_ms != [0; WARRIORS] {
            self.put(&Entry::Away(unseen.earlier_ms.map(Count)));
        }
        self.put(&Entry::Ledger(Numbers::of(*ledger), self.state.gold_looted));
    }

    fn unseen(
        &mut self,
        slot: Option<Slot>,
        conquered: Option<u16>,
        (tally, gold): (&Tally, GoldFlow),
    ) {
        if *tally != Tally::NONE {
            let conquered = conquered.map(|row| self.id(&DUNGEONS, row.into()));
            self.put(&Entry::Unseen(UnseenEntry {
                slot,
                conquered,
                tally: Numbers::of(*tally),
                gold,
            }));
        }
    }

    fn id(&self, table: &'static Table, row: usize) -> Id<'c> {
        Id(self.content.rows(table).row(row).bytes(at::ID))
    }

    fn place(&self, stage: Spot) -> Place<'c> {
        Place {
            dungeon: self.id(&DUNGEONS, stage.dungeon()),
            floor: stage.floor(),
            offset: stage.offset(),
        }
    }

    /// A record that covers the whole main line stands at the end of its last dungeon.
    fn record(&self, record: Spot) -> (usize, Depth) {
        match record.dungeon() {
            past if self.content.is_side(past) => (past - 1, self.content.end_of(past - 1)),
            dungeon => (dungeon, record.depth()),
        }
    }

    fn gear(&self, equipment: &Equipment) -> GearEntry<'c> {
        GearEntry {
            atk_milli: Count(equipment.atk_milli),
            element: equipment.element.map(|row| self.id(&ELEMENTS, row.into())),
            recovery_percent: equipment.recovery_percent,
        }
    }
}
