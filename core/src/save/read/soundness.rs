//! Whether a game could have written each entry, after those before it.

use crate::battle::{BuffKind, MAX_STRETCHES, PARTS, Packed, RunningBuff, SideCount};
use crate::content::{Depth, Effect};
use crate::limits::*;
use crate::save::SaveError;
use crate::save::format::*;

pub(super) struct Checker<'a> {
    kingdom: &'a KingdomEntry,
    dungeons_left: usize,
    present: [bool; WARRIORS],
}

impl<'a> Checker<'a> {
    pub(super) fn new(bytes: usize, kingdom: &'a KingdomEntry) -> Result<Self, SaveError> {
        valid(bytes <= MAX_FILE_BYTES)?;
        Ok(Self { kingdom, dungeons_left: MAX_DUNGEONS, present: [false; _] })
    }

    pub(super) fn check(&mut self, entry: &Entry<'_>) -> Result<(), SaveError> {
        valid(self.is_sound(entry)?)?;
        match entry {
            Entry::Warrior(warrior) => {
                *self.present.get_mut(warrior.slot.index()).ok_or(SaveError::Invalid)? = true;
            }
            Entry::Dungeon(_) => self.dungeons_left -= 1,
            _ => {}
        }
        Ok(())
    }

    fn is_sound(&self, entry: &Entry<'_>) -> Result<bool, SaveError> {
        let holds = |slot: Slot| self.present.get(slot.index()) == Some(&true);
        let all_held = |counts: &[Count; WARRIORS]| {
            counts.iter().zip(self.present).all(|(count, present)| present || count.0 == 0)
        };
        let are_sound = |counts: [SideCount; WARRIORS]| {
            counts.iter().all(|count| is_depth(count.cleared))
                && all_held(&counts.map(|count| Count(count.count())))
        };
        Ok(match entry {
            Entry::Kingdom(_) => false,
            Entry::Dungeon(dungeon) => {
                self.dungeons_left > 0
                    && is_depth(dungeon.end)
                    && dungeon.stage_count <= MAX_ALL_STAGES
            }
            Entry::Warrior(warrior) => {
                warrior.modifiers.soundness.and(warrior.numbers.soundness)?;
                !holds(warrior.slot) && warrior.is_sound(self.kingdom)
            }
            Entry::Operation(operation) => {
                holds(operation.slot) && operation.ticket != 0 && operation.hub_gear.is_sound()
            }
            Entry::Victory(VictoryEntry { slot, place, .. })
            | Entry::Defeat(DefeatEntry { slot, place, .. }) => {
                holds(*slot) && place.is_none_or(Place::is_sound)
            }
            Entry::Item(item) => all_held(&item.sacks),
            Entry::Unseen(unseen) => {
                unseen.tally.soundness.map(|()| unseen.slot.is_none_or(holds))?
            }
            Entry::Receipt(receipt) => receipt.number.0 > 0,
            Entry::Ledger(ledger, _) => ledger.soundness.map(|()| true)?,
            Entry::Away(_) | Entry::Skippable(_) => true,
            Entry::HostData(data) => data.0.len() <= MAX_HOST_DATA_BYTES,
            Entry::Side(side) => are_sound(side.counts()),
            Entry::Record(record) => {
                let counts =
                    record.places.map(|it| it.map(|it| SideCount { conquered: true, ..it }));
                are_sound(counts.map(Option::unwrap_or_default))
            }
            Entry::Upgrade(upgrade) => {
                upgrade.ranks.iter().all(|&rank| rank <= MAX_RANK)
                    && all_held(&upgrade.ranks.map(|rank| Count(rank.into())))
                    && all_held(&upgrade.automatic.map(|on| Count(on.into())))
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
    fn is_sound(&self, kingdom: &KingdomEntry) -> bool {
        let buff_is_sound = |(buff, (effect, _)): (&RunningBuff, (Effect, u32))| {
            let (least, most) = effect.bounds();
            (buff.amount, buff.left_ms) == (0, 0) || (least..=most).contains(&buff.amount.into())
        };
        (1..=kingdom.recruits).contains(&self.serial)
            && self.clock_ms.0 <= kingdom.clock_ms.0
            && (1..=MAX_LEVEL).contains(&self.level)
            && self.gear.is_sound()
            && self.provisions.is_none_or(|it| (1..=MAX_MEALS).contains(&it.meals))
            && (self.down_left_ms.0 == 0 || self.wounds == 0)
            && self.wound_unit <= MAX_EXPONENT
            && [Some(self.record), self.position, self.wall]
                .into_iter()
                .flatten()
                .all(Place::is_sound)
            && self.buffs().0.iter().zip(BuffKind::ALL).all(buff_is_sound)
    }
}

fn is_depth(depth: Depth) -> bool {
    depth.floor() <= MAX_FLOORS && usize::from(depth.offset()) <= MAX_DUNGEON_STAGES
}

impl Place<'_> {
    fn is_sound(self) -> bool {
        (1..=MAX_FLOORS).contains(&self.floor) && is_depth(self.depth())
    }
}

impl GearEntry<'_> {
    fn is_sound(&self) -> bool {
        self.recovery_percent <= 100
    }
}
