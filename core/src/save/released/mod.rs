//! Formats 1 and 2, read at the door into today's entries. Nothing else knows them.
//!
//! Format 2 only added kinds of entry, some of which add to the entry before them. Where a struct of
//! today's stands here, it is still as it was released: copy it here before changing it.

use serde::Deserialize;

use super::SaveError;
use super::format::*;
use crate::battle::{Discarded, Fields, Fighter, Ledger, Modifiers, Tally};
use crate::limits::WARRIORS;

/// The first kind that each format lacks.
const KINDS: [u8; 2] = [11, 18];
/// The kinds that add to another entry, or may stand among those.
const ADDITIONS: [u8; 4] = [11, 12, 13, 16];

/// Today's names of the numbers that format 2 stores by position.
const WARRIOR_NUMBERS: [&str; 9] = [
    "xp",
    "xp_parts",
    "gold_parts",
    "fought_ms",
    "advances",
    "xp_percent",
    "drops_percent",
    "damage_percent",
    "record_outgrown",
];
const TALLY_NUMBERS: [&str; 3] = ["xp", "levels", "meals"];

#[derive(Deserialize)]
enum Stored<'a> {
    Kingdom(KingdomEntry),
    #[serde(borrow)]
    Dungeon(DungeonEntry<'a>),
    Warrior(Warrior<'a>),
    Operation(OperationEntry<'a>),
    Victory(Slot, Amount, Option<Place<'a>>, u32, u8, [Amount; 2]),
    Defeat(DefeatEntry<'a>),
    Item(ItemEntry<'a>),
    Monster(Id<'a>, [Amount; WARRIORS]),
    Receipt(ReceiptEntry),
    Unseen(Option<Slot>, Option<Id<'a>>, Amount, [u32; 2], [Amount; 12]),
    Ledger([Amount; 13]),
    Skippable(SkippableEntry<'a>),
    Number(u32, u64),
    Provisions(ProvisionsEntry<'a>),
    Side(SideEntry<'a>),
    Hunt(HuntEntry<'a>),
    FirstClears(Slot, u16),
    HostData(Bytes<'a>),
}

#[derive(Deserialize)]
struct Warrior<'a> {
    identity: (Slot, u32, u32, u64),
    clock_ms: Amount,
    level: u32,
    innate_atk_milli: Amount,
    #[serde(borrow)]
    gear: GearEntry<'a>,
    percents: [u32; 4],
    record: Place<'a>,
    position: Option<Place<'a>>,
    effort: [u64; 3],
    harm: [Amount; 2],
    buffs: [BuffEntry; 2],
    totals: [Amount; 3],
}

/// Takes one entry off the front of a body, with all that adds to it.
#[inline(never)]
pub(super) fn read<'s>(format: u32, body: &mut &'s [u8]) -> Result<Entry<'s>, SaveError> {
    let mut entry = next(format, body)?.converted()?;
    while body.first().is_some_and(|kind| ADDITIONS.contains(kind)) {
        match (&mut entry, next(format, body)?) {
            (_, Stored::Skippable(_)) => {}
            (Entry::Warrior(warrior), Stored::Provisions(meals)) => {
                warrior.provisions = Some(meals)
            }
            (Entry::Warrior(warrior), Stored::Number(position, value)) => {
                let name = WARRIOR_NUMBERS.get(position as usize).ok_or(SaveError::Invalid)?;
                set(&mut warrior.numbers, name, value);
                set(&mut warrior.modifiers, name, value);
            }
            (Entry::Unseen(unseen), Stored::Number(position, value)) => {
                let name = TALLY_NUMBERS.get(position as usize).ok_or(SaveError::Invalid)?;
                set(&mut unseen.tally, name, value);
            }
            (Entry::Victory(line), Stored::FirstClears(slot, count)) if slot.0 == line.slot.0 => {
                line.first_clears = count;
            }
            _ => return Err(SaveError::Invalid),
        }
    }
    Ok(entry)
}

fn next<'s>(format: u32, body: &mut &'s [u8]) -> Result<Stored<'s>, SaveError> {
    valid(body.first() < KINDS.get((format as usize).wrapping_sub(1)))?;
    let (stored, rest) = postcard::take_from_bytes(body).map_err(|_| SaveError::Invalid)?;
    *body = rest;
    Ok(stored)
}

fn set<T: Fields>(numbers: &mut Numbers<T>, name: &str, value: u64) {
    if let Some(position) = T::FIELDS.iter().position(|field| field.name == name) {
        numbers.set(position, value);
    }
}

fn discarded(
    [idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms]: [u64; 5],
) -> Discarded {
    Discarded { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms }
}

impl<'a> Stored<'a> {
    fn converted(self) -> Result<Entry<'a>, SaveError> {
        Ok(match self {
            Self::Kingdom(same) => Entry::Kingdom(same),
            Self::Dungeon(same) => Entry::Dungeon(same),
            Self::Operation(same) => Entry::Operation(same),
            Self::Defeat(same) => Entry::Defeat(same),
            Self::Item(same) => Entry::Item(same),
            Self::Receipt(same) => Entry::Receipt(same),
            Self::Side(same) => Entry::Side(same),
            Self::Hunt(same) => Entry::Hunt(same),
            Self::HostData(same) => Entry::HostData(same),
            Self::Skippable(same) => Entry::Skippable(same),
            Self::Warrior(warrior) => Entry::Warrior(warrior.converted()),
            Self::Victory(slot, at_ms, place, kills, first_clears, [gold, drops]) => {
                let first_clears = first_clears.into();
                Entry::Victory(VictoryEntry {
                    slot,
                    at_ms,
                    place,
                    kills,
                    first_clears,
                    gold,
                    drops,
                })
            }
            Self::Monster(id, kills) => {
                let (kept, draws, draw_parts) = Default::default();
                Entry::Hunt(HuntEntry { id, kept, kills, draws, draw_parts })
            }
            Self::Unseen(slot, conquered, kills, [first_clears, conquests], rest) => {
                let mut tally =
                    Tally { kills: kills.0, first_clears, conquests, ..Tally::default() };
                let [falls, gold, drops, fought_ms, down_ms, lost @ .., atk_ms, loot_ms] =
                    rest.map(|it| it.0);
                (tally.falls, tally.gold, tally.drops) = (falls, gold, drops);
                (tally.fought_ms, tally.down_ms, tally.discarded) =
                    (fought_ms, down_ms, discarded(lost));
                (tally.atk_buff_ms, tally.loot_buff_ms) = (atk_ms, loot_ms);
                Entry::Unseen(UnseenEntry { slot, conquered, tally: Numbers::of(tally) })
            }
            Self::Ledger(all) => {
                let [
                    gold_looted,
                    drops_looted,
                    drops_collected,
                    lost @ ..,
                    skipped_ms,
                    behind,
                    rebases,
                    receipts,
                    foods,
                ] = all.map(|it| it.0);
                let mut ledger =
                    Ledger { gold_looted, drops_looted, drops_collected, ..Ledger::default() };
                (ledger.discarded, ledger.skipped_ms, ledger.calls_behind) =
                    (discarded(lost), skipped_ms, behind);
                (ledger.rebases, ledger.receipts, ledger.host_foods) = (rebases, receipts, foods);
                Entry::Ledger(Numbers::of(ledger))
            }
            _ => return Err(SaveError::Invalid),
        })
    }
}

impl<'a> Warrior<'a> {
    fn converted(self) -> WarriorEntry<'a> {
        let Self { clock_ms, level, innate_atk_milli, gear, record, position, .. } = self;
        let ((slot, serial, launches, tag), [fight, work, spent]) = (self.identity, self.effort);
        let ([wounds, down_left_ms], [atk_buff, loot_buff]) = (self.harm, self.buffs);
        let ([kills, falls, sack_gold], mut modifiers) =
            (self.totals, Numbers::of(Modifiers::default()));
        let names = ["atk_percent", "health_percent", "gold_percent", "farm_speed_percent"];
        for (name, percent) in names.into_iter().zip(self.percents) {
            set(&mut modifiers, name, percent.into());
        }
        WarriorEntry {
            slot,
            serial,
            launches,
            tag,
            clock_ms,
            level,
            innate_atk_milli,
            gear,
            modifiers,
            record,
            position,
            wall: None,
            is_barred: false,
            fight,
            work,
            spent,
            wounds,
            down_left_ms,
            atk_buff,
            loot_buff,
            gold_buff: BuffEntry { amount: 0, left_ms: Amount(0) },
            xp_buff: BuffEntry { amount: 0, left_ms: Amount(0) },
            provisions: None,
            kills,
            falls,
            sack_gold,
            numbers: Numbers::of(Fighter::EMPTY),
        }
    }
}
