//! Whether a game could have written each entry, after those before it.

use super::entry::*;
use super::{MAX_FILE_BYTES, MAX_HOST_DATA_BYTES, SaveError};
use crate::battle::{MAX_STRETCHES, Modifiers, PARTS, Packed};
use crate::limits::*;

pub(super) struct Checker<'a> {
    kingdom: &'a KingdomEntry,
    dungeons_left: usize,
    present: [bool; WARRIORS],
    /// What an entry that adds to another would add to.
    subject: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    None,
    Warrior,
    Unseen,
}

impl<'a> Checker<'a> {
    pub(super) fn new(bytes: usize, kingdom: &'a KingdomEntry) -> Result<Self, SaveError> {
        valid(bytes <= MAX_FILE_BYTES)?;
        let (dungeons_left, subject) = (MAX_DUNGEONS, Subject::None);
        Ok(Self { kingdom, dungeons_left, present: [false; _], subject })
    }

    pub(super) fn check(&mut self, entry: &Entry<'_>) -> Result<(), SaveError> {
        valid(self.is_sound(entry)?)?;
        self.subject = match entry {
            Entry::Warrior(warrior) => {
                *self.present.get_mut(warrior.slot.index()).ok_or(SaveError::Invalid)? = true;
                Subject::Warrior
            }
            Entry::Dungeon(_) => {
                self.dungeons_left -= 1;
                Subject::None
            }
            Entry::Unseen(_) => Subject::Unseen,
            Entry::Field(_) | Entry::Provisions(_) | Entry::Barred | Entry::Skippable(_) => {
                self.subject
            }
            _ => Subject::None,
        };
        Ok(())
    }

    fn is_sound(&self, entry: &Entry<'_>) -> Result<bool, SaveError> {
        let holds = |slot: Slot| self.present.get(slot.index()) == Some(&true);
        let all_held = |counts: &[Amount; WARRIORS]| {
            counts.iter().zip(self.present).all(|(count, present)| present || count.0 == 0)
        };
        let are_sound = |counts: [SideCount; WARRIORS]| {
            counts.iter().all(|count| usize::from(count.cleared) <= MAX_DUNGEON_STAGES)
                && all_held(&counts.map(|count| Amount(count.count())))
        };
        Ok(match entry {
            Entry::Kingdom(_) => false,
            Entry::Dungeon(_) => self.dungeons_left > 0,
            Entry::Warrior(warrior) => !holds(warrior.slot) && warrior.is_sound(self.kingdom),
            Entry::Operation(operation) => {
                holds(operation.slot) && operation.ticket != 0 && operation.hub_gear.is_sound()
            }
            Entry::Victory(VictoryEntry { slot, .. })
            | Entry::Defeat(DefeatEntry { slot, .. })
            | Entry::FirstClears(FirstClearsEntry { slot, .. }) => holds(*slot),
            Entry::Item(item) => all_held(&item.sacks),
            Entry::Monster(monster) => all_held(&monster.kills),
            Entry::Unseen(unseen) => unseen.slot.is_none_or(holds),
            Entry::Receipt(receipt) => receipt.number.0 > 0,
            Entry::Ledger(_) | Entry::Away(_) | Entry::Skippable(_) => true,
            Entry::HostData(data) => data.0.len() <= MAX_HOST_DATA_BYTES,
            Entry::Field(FieldEntry { position, value }) => {
                let fields = match self.subject {
                    Subject::None => return Ok(false),
                    Subject::Warrior => WARRIOR_FIELDS,
                    Subject::Unseen => UNSEEN_FIELDS,
                };
                fields.get(*position as usize).ok_or(SaveError::TooNew)?.range.contains(value)
            }
            Entry::Provisions(provisions) => {
                self.subject == Subject::Warrior && (1..=MAX_MEALS).contains(&provisions.meals)
            }
            Entry::Barred => self.subject == Subject::Warrior,
            Entry::Side(side) => are_sound(side.counts()),
            Entry::Record(record) => {
                let counts =
                    record.places.map(|it| it.map(|it| SideCount { conquered: true, ..it }));
                are_sound(counts.map(Option::unwrap_or_default))
            }
            Entry::Lineage(lineage) => {
                match lineage.stretches.0.as_chunks::<{ size_of::<Packed>() }>() {
                    (stretches, []) => (1..=MAX_STRETCHES).contains(&stretches.len()),
                    _ => false,
                }
            }
            Entry::Hunt(hunt) => {
                [&hunt.kills, &hunt.draws, &hunt.draw_parts].into_iter().all(all_held)
                    && hunt.draw_parts.iter().all(|parts| parts.0 < PARTS)
            }
        })
    }
}

impl WarriorEntry<'_> {
    pub(super) fn modifiers(&self) -> Modifiers {
        let Self { atk_percent, health_percent, gold_percent, farm_speed_percent, .. } = *self;
        Modifiers::new(atk_percent, health_percent, gold_percent, farm_speed_percent)
    }

    fn is_sound(&self, kingdom: &KingdomEntry) -> bool {
        let buff_is_sound = |buff: &BuffEntry, min, max| match buff.left_ms.0 {
            0 => buff.amount == 0,
            _ => (min..=max).contains(&buff.amount),
        };
        (1..=kingdom.recruits).contains(&self.serial)
            && self.clock_ms.0 <= kingdom.clock_ms.0
            && (1..=MAX_LEVEL).contains(&self.level)
            && self.gear.is_sound()
            && self.modifiers().are_in_range()
            && (self.down_left_ms.0 == 0 || self.wounds.0 == 0)
            && buff_is_sound(&self.atk_buff, 1, MAX_RATE_PERCENT)
            && buff_is_sound(&self.loot_buff, 0, MAX_LOOT_BONUS)
    }
}

impl GearEntry<'_> {
    fn is_sound(&self) -> bool {
        self.recovery_percent <= 100
    }
}
