//! Formats 1 and 2, read at the door into today's entries. Nothing else knows them.
//!
//! Format 2 only added kinds of entry, some of which add to the entry before them. Where a struct of
//! today's stands here, it is still as it was released: copy it here before changing it.

use serde::Deserialize;

use super::SaveError;
use super::format::*;
use crate::amount::{Amount, Balance};
use crate::battle::{Discarded, Fields, Fighter, GoldFlow, Ledger, Modifiers, PARTS, Tally};
use crate::content::Depth;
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
    Kingdom(Count, [u64; 2], Count, u32, [Count; 5]),
    Dungeon(#[serde(borrow)] Id<'a>, u8, bool),
    Warrior(Warrior<'a>),
    Operation(OperationEntry<'a>),
    Victory(Slot, Count, Option<Offset<'a>>, u32, u8, [Count; 2]),
    Defeat(Slot, Count, Option<Offset<'a>>, Count),
    Item(ItemEntry<'a>),
    Monster(Id<'a>, [Count; WARRIORS]),
    Receipt(Slot, [Count; 2], u64, bool, Count),
    Unseen(Option<Slot>, Option<Id<'a>>, Count, [u32; 2], [Count; 12]),
    Ledger([Count; 13]),
    Skippable(SkippableEntry<'a>),
    Number(u32, u64),
    Provisions(ProvisionsEntry<'a>),
    Side(Id<'a>, u8, bool, [u8; WARRIORS], [bool; WARRIORS]),
    Hunt(HuntEntry<'a>),
    FirstClears(Slot, u16),
    HostData(Bytes<'a>),
}

/// A place, when every dungeon was one floor.
#[derive(Clone, Copy, Deserialize)]
struct Offset<'a>(#[serde(borrow)] Id<'a>, u8);

impl<'a> From<Offset<'a>> for Place<'a> {
    fn from(Offset(dungeon, offset): Offset<'a>) -> Self {
        Self { dungeon, floor: 1, offset }
    }
}

impl From<Count> for Balance {
    fn from(gold: Count) -> Self {
        Amount::from(gold.0).into()
    }
}

#[derive(Deserialize)]
struct Warrior<'a> {
    identity: (Slot, u32, u32, u64),
    clock_ms: Count,
    level: u32,
    innate_atk_milli: Count,
    #[serde(borrow)]
    gear: GearEntry<'a>,
    percents: [u32; 4],
    record: Offset<'a>,
    position: Option<Offset<'a>>,
    effort: [u64; 3],
    harm: [Count; 2],
    buffs: [BuffEntry; 2],
    totals: [Count; 3],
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
                if *name == "gold_parts" {
                    valid(value < PARTS)?;
                    warrior.sack_gold =
                        warrior.sack_gold.whole().plus(Balance::new(value.into(), -4));
                }
                set(&mut warrior.numbers, name, value);
                set(&mut warrior.modifiers, name, value);
            }
            (Entry::Unseen(unseen), Stored::Number(position, value)) => {
                let name = TALLY_NUMBERS.get(position as usize).ok_or(SaveError::Invalid)?;
                set(&mut unseen.tally, name, value);
            }
            (Entry::Victory(line), Stored::FirstClears(slot, count)) if slot.0 == line.slot.0 => {
                line.first_clears = count.into();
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
            Self::Kingdom(revision, [fingerprint, seed], clock_ms, recruits, sums) => {
                let [gold, gold_earned, stages_cleared, reports_acknowledged, unseen_behind_ms] =
                    sums;
                let (gold, gold_earned) = (gold.into(), gold_earned.into());
                Entry::Kingdom(KingdomEntry {
                    revision,
                    fingerprint,
                    seed,
                    clock_ms,
                    recruits,
                    gold,
                    gold_earned,
                    stages_cleared,
                    reports_acknowledged,
                    unseen_behind_ms,
                })
            }
            Self::Dungeon(id, stages, waived) => Entry::Dungeon(DungeonEntry {
                id,
                stage_count: stages.into(),
                end: Depth::new(1, stages),
                waived,
            }),
            Self::Operation(same) => Entry::Operation(same),
            Self::Defeat(slot, at_ms, place, falls) => {
                Entry::Defeat(DefeatEntry { slot, at_ms, place: place.map(Place::from), falls })
            }
            Self::Item(same) => Entry::Item(same),
            Self::Receipt(slot, [number, at_ms], tag, for_host, gold) => {
                Entry::Receipt(ReceiptEntry {
                    slot,
                    number,
                    at_ms,
                    tag,
                    for_host,
                    gold: gold.0.into(),
                })
            }
            Self::Side(id, stages, waived, cleared, conquered) => {
                let (end, cleared) = (Depth::new(1, stages), cleared.map(|it| Depth::new(1, it)));
                Entry::Side(SideEntry { id, end, waived, cleared, conquered })
            }
            Self::Hunt(same) => Entry::Hunt(same),
            Self::HostData(same) => Entry::HostData(same),
            Self::Skippable(same) => Entry::Skippable(same),
            Self::Warrior(warrior) => Entry::Warrior(warrior.converted()),
            Self::Victory(slot, at_ms, place, kills, first_clears, [gold, drops]) => {
                let (place, first_clears, gold) =
                    (place.map(Place::from), first_clears.into(), gold.0.into());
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
                (tally.falls, tally.gold, tally.drops) = (falls, gold.into(), drops);
                (tally.fought_ms, tally.down_ms, tally.discarded) =
                    (fought_ms, down_ms, discarded(lost));
                (tally.atk_buff_ms, tally.loot_buff_ms) = (atk_ms, loot_ms);
                let gold = GoldFlow { earned: tally.gold.into(), ..GoldFlow::NONE };
                Entry::Unseen(UnseenEntry { slot, conquered, tally: Numbers::of(tally), gold })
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
                let mut ledger = Ledger {
                    gold_looted: gold_looted.into(),
                    drops_looted,
                    drops_collected,
                    ..Ledger::default()
                };
                (ledger.discarded, ledger.skipped_ms, ledger.calls_behind) =
                    (discarded(lost), skipped_ms, behind);
                (ledger.rebases, ledger.receipts, ledger.host_foods) = (rebases, receipts, foods);
                Entry::Ledger(Numbers::of(ledger), ledger.gold_looted.into())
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
            record: record.into(),
            cleared: record.1.into(),
            position: position.map(Place::from),
            wall: None,
            is_barred: false,
            fight,
            work: [0, work],
            spent,
            wounds: wounds.0,
            wound_unit: 0,
            down_left_ms,
            atk_buff,
            loot_buff,
            gold_buff: BuffEntry { amount: 0, left_ms: Count(0) },
            xp_buff: BuffEntry { amount: 0, left_ms: Count(0) },
            provisions: None,
            kills,
            falls,
            sack_gold: sack_gold.into(),
            renown: Balance::ZERO,
            unclaimed_renown: Balance::ZERO,
            numbers: Numbers::of(Fighter::EMPTY),
        }
    }
}
