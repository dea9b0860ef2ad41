//! Reading a save without content: the frame, the entries, and a summary.

use super::entries::Entries;
use super::soundness::Checker;
use crate::Amount;
use crate::battle::add;
use crate::content::Spot;
use crate::envelope::Envelope;
use crate::limits::WARRIORS;
use crate::save::SaveError;
use crate::save::format::*;

/// What a save says of itself, to choose between two without loading either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SaveInfo {
    /// Its format.
    pub format: u32,
    /// The designer's `revision` of the pack that it was written under.
    pub revision: u64,
    /// That pack's fingerprint.
    pub fingerprint: u64,
    /// The kingdom's seed. Two saves of one game share it.
    pub seed: u64,
    /// The kingdom's clock.
    pub clock_ms: u64,
    /// How many warriors there are.
    pub warriors: u32,
    /// The highest level among them.
    pub best_level: u32,
    /// The highest record among them.
    pub best_record: u32,
    /// The wallet.
    pub gold: Amount,
    /// All the gold ever collected.
    pub gold_earned: Amount,
    /// The gold that waits in sacks.
    pub sack_gold: Amount,
    /// All the kills ever made.
    pub stages_cleared: u64,
    /// The number of the last receipt.
    pub receipts: u64,
    /// How many bytes of [host data](crate::save::host_data) it holds.
    pub host_data_size: u32,
    /// Whether nothing has been [set up](crate::battle::Kingdom::is_new) in it.
    pub is_new: bool,
}

/// Checks a save as far as can be done without content, and summarises it.
pub fn info(save: &[u8]) -> Result<SaveInfo, SaveError> {
    Saved::open(save).map(|saved| saved.info)
}

/// A save whose entries all read, and agree with each other.
#[derive(Clone, Copy)]
pub struct Saved<'s> {
    pub(crate) body: &'s [u8],
    /// Its summary.
    pub info: SaveInfo,
    /// By slot, each warrior's record under the content that it was written under, and whether its
    /// dungeon had outgrown a conquest.
    pub(crate) warrior_records: [(Spot, bool); WARRIORS],
    /// The host's own bytes.
    pub host_data: &'s [u8],
    pub(crate) lineage: Option<LineageEntry<'s>>,
    /// All the time fought. Without a line of acts, as much as the unseen report tells of.
    pub(crate) fought_ms: u64,
    pub(crate) reports_acknowledged: u64,
    /// It keeps something that its content had no place for.
    pub(crate) has_kept: bool,
    /// If it is a benched warrior, the slot that he is to fill.
    pub(crate) benched_to: Option<Slot>,
}

impl<'s> Saved<'s> {
    /// Checks a save.
    pub fn open(save: &'s [u8]) -> Result<Self, SaveError> {
        Self::open_in(&ENVELOPE, save)
    }

    pub(crate) fn open_in(
        envelope: &Envelope<SaveError>,
        save: &'s [u8],
    ) -> Result<Self, SaveError> {
        let (format, body) = envelope.open(save)?;
        let mut entries = Entries::of(format, body);
        let Entry::Kingdom(kingdom) = entries.read().map_err(|_| entries.fault)? else {
            return Err(SaveError::Invalid);
        };
        let info = SaveInfo {
            format,
            revision: kingdom.revision.0,
            fingerprint: kingdom.fingerprint,
            seed: kingdom.seed,
            clock_ms: kingdom.clock_ms.0,
            gold: kingdom.gold.amount(),
            gold_earned: kingdom.gold_earned.amount(),
            stages_cleared: kingdom.stages_cleared.0,
            is_new: kingdom.recruits == 0 && kingdom.gold.amount() == 0,
            ..SaveInfo::default()
        };
        let mut saved = Self {
            body,
            info,
            warrior_records: [(Spot::START, false); _],
            host_data: &[],
            lineage: None,
            fought_ms: 0,
            reports_acknowledged: kingdom.reports_acknowledged.0,
            has_kept: false,
            benched_to: None,
        };
        let mut checker = Checker::new(save.len(), &kingdom)?;
        let mut records = [None; WARRIORS];
        while !entries.unread.is_empty() {
            let entry = entries.read();
            let entry = entry.as_ref().map_err(|_| entries.fault)?;
            checker.check(entry)?;
            match entry {
                Entry::Warrior(warrior) => {
                    saved.count_in(warrior, &mut records).ok_or(SaveError::Invalid)?
                }
                Entry::Ledger(ledger, _) => saved.info.receipts = ledger.values.receipts,
                Entry::HostData(data) => {
                    (saved.host_data, saved.info.host_data_size) = (data.0, data.0.len() as u32);
                }
                Entry::Unseen(unseen) if saved.lineage.is_none() => {
                    add(&mut saved.fought_ms, unseen.tally.values.active_ms());
                }
                Entry::Lineage(lineage) => {
                    (saved.lineage, saved.fought_ms) = (Some(*lineage), lineage.fought_ms.0);
                }
                Entry::Item(_)
                | Entry::Dungeon(DungeonEntry { waived: true, .. })
                | Entry::Side(SideEntry { waived: true, .. }) => saved.info.is_new = false,
                _ => {}
            }
            saved.has_kept |= entry.is_kept();
        }
        saved.number_records(records)?;
        Ok(saved)
    }

    /// Every entry, in order, but for those that are safe to skip.
    pub fn entries(&self) -> Entries<'s> {
        Entries::of(self.info.format, self.body)
    }

    /// The main dungeons of the content that it was written under, in order.
    pub(crate) fn dungeons(&self) -> impl Iterator<Item = DungeonEntry<'s>> + use<'s> {
        let mut entries = self.entries();
        _ = entries.read();
        core::iter::from_fn(move || match entries.read() {
            Ok(Entry::Dungeon(dungeon)) => Some(dungeon),
            _ => None,
        })
    }

    /// A warrior's record as hosts saw it, under the content that the save was written under.
    pub fn record_number(&self, warrior: &WarriorEntry<'_>) -> u32 {
        let earlier = self.dungeons().take_while(|dungeon| dungeon.id != warrior.record.dungeon);
        earlier.fold(warrior.cleared, |stages, dungeon| stages.saturating_add(dungeon.stage_count))
    }

    /// Where the entries, as they are read, have a slot's counts.
    pub(crate) fn column_of(&self, slot: Slot) -> usize {
        if self.benched_to.is_some() { 0 } else { slot.index() }
    }

    fn count_in(
        &mut self,
        warrior: &WarriorEntry<'s>,
        records: &mut [Option<(Place<'s>, u32)>; WARRIORS],
    ) -> Option<()> {
        *records.get_mut(warrior.slot.index())? = Some((warrior.record, warrior.cleared));
        self.warrior_records.get_mut(warrior.slot.index())?.1 =
            warrior.numbers.values.record_outgrown;
        let info = &mut self.info;
        info.warriors += 1;
        info.best_level = info.best_level.max(warrior.level);
        info.sack_gold += warrior.sack_gold.amount();
        Some(())
    }

    /// Places every record, in one walk of the dungeons.
    fn number_records(
        &mut self,
        mut left: [Option<(Place<'_>, u32)>; WARRIORS],
    ) -> Result<(), SaveError> {
        let mut earlier_stages = 0u32;
        for (number, dungeon) in self.dungeons().enumerate() {
            for (place, (record, _)) in left.iter_mut().zip(&mut self.warrior_records) {
                if let Some((place, cleared)) = place.take_if(|it| it.0.dungeon == dungeon.id) {
                    *record = Spot::new(number, place.depth());
                    self.info.best_record =
                        self.info.best_record.max(earlier_stages.saturating_add(cleared));
                }
            }
            earlier_stages = earlier_stages.saturating_add(dungeon.stage_count);
        }
        valid(left.iter().all(Option::is_none))
    }
}
