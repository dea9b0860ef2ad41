//! Fitting a saved warrior to the content, which may have changed under him.

use super::AdjustmentKind as Kind;
use super::load::Loader;
use super::record::{BuffRecord, GearRecord, Id, Place, Slot, WarriorRecord};
use super::write::fight_hash;
use crate::battle::bout::Bout;
use crate::battle::fighter::{Equipment, Fighter, RunningBuff};
use crate::content::schema::{DUNGEONS, ELEMENTS};

impl<'s> Loader<'_, 's> {
    #[inline(never)]
    pub(super) fn fighter(&mut self, saved: &WarriorRecord<'s>) -> Fighter {
        let (slot, max_level) = (saved.slot, self.content.rules().max_level);
        let buff = |buff: &BuffRecord| RunningBuff { amount: buff.amount, left_ms: buff.left_ms.0 };
        let mut fighter = Fighter {
            clock_ms: saved.clock_ms.0,
            level: self.clamp(Kind::LevelClamped, slot, None, saved.level.into(), max_level) as u32,
            innate_atk_milli: saved.innate_atk_milli.0,
            equipment: self.equipment(slot, &saved.gear),
            modifiers: saved.modifiers(),
            record: self.record(slot, saved.record),
            down_left_ms: saved.down_left_ms.0,
            atk_buff: buff(&saved.atk_buff),
            loot_buff: buff(&saved.loot_buff),
            ..Fighter::EMPTY
        };
        fighter.refit(self.content);
        fighter.wounds =
            self.clamp(Kind::WoundsClamped, slot, None, saved.wounds.0, fighter.max_health - 1);
        if let Some(position) = saved.position {
            self.put_back(&mut fighter, saved, position);
        }
        fighter
    }

    pub(super) fn equipment(&mut self, slot: Slot, gear: &GearRecord<'s>) -> Equipment {
        let element = gear.element.and_then(|id| self.content.rows(&ELEMENTS).find(id.0));
        if gear.element.is_some() && element.is_none() {
            self.note(Kind::ElementGone, Some(slot), gear.element, [0; 2]);
        }
        Equipment {
            atk_milli: gear.atk_milli.0,
            element: element.map(|row| row as u8),
            recovery_percent: gear.recovery_percent,
        }
    }

    fn clamp(&mut self, kind: Kind, slot: Slot, id: Option<Id<'s>>, saved: u64, max: u64) -> u64 {
        if saved > max {
            self.note(kind, Some(slot), id, [saved, max]);
        }
        saved.min(max)
    }

    /// The stage number of a place in a dungeon that starts at `entrance`, up to `max`.
    fn clamp_place(
        &mut self,
        kind: Kind,
        slot: Slot,
        place: Place<'s>,
        entrance: u16,
        max: u16,
    ) -> u16 {
        let max_offset = max.saturating_sub(entrance).into();
        entrance
            + self.clamp(kind, slot, Some(place.dungeon), place.offset.into(), max_offset) as u16
    }

    fn record(&mut self, slot: Slot, place: Place<'s>) -> u16 {
        let (nearest, furthest_cleared) = self.survey_behind(place);
        let kept = self.dungeon(place.dungeon).map(|dungeon| {
            let stages = self.content.stage_range(dungeon);
            self.clamp_place(Kind::RecordClamped, slot, place, stages.start, stages.end)
        });
        let record = kept.unwrap_or(nearest);
        if kept.is_none() || record < furthest_cleared {
            let was = self.saved.stage_number(place).unwrap_or(0);
            self.note(
                Kind::RecordMoved,
                Some(slot),
                Some(place.dungeon),
                [was.into(), record.into()],
            );
        }
        record
    }

    /// His nearest record if its own dungeon is gone, and how far the dungeons behind it now reach.
    ///
    /// The nearest is the end of the last of those that still exists. What he had cleared since then
    /// counts in any new dungeons that follow it, so that renaming a dungeon costs him nothing.
    fn survey_behind(&self, place: Place<'_>) -> (u16, u16) {
        let (mut record, mut cleared_since, mut furthest) = (0, 0, 0);
        for earlier in self.saved.dungeons().take_while(|it| it.id.0 != place.dungeon.0) {
            match self.dungeon(earlier.id) {
                Some(row) => (record, cleared_since) = (self.content.stage_range(row).end, 0),
                None => cleared_since += u16::from(earlier.stage_count),
            }
            furthest = record.max(furthest);
        }
        let (goal, dungeons) =
            (record + cleared_since + u16::from(place.offset), self.content.rows(&DUNGEONS));
        for row in 0..dungeons.len() {
            let stages = self.content.stage_range(row);
            if stages.start == record && self.saved.dungeons().all(|it| it.id.0 != dungeons.id(row))
            {
                record = goal.min(stages.end);
            }
        }
        (record, furthest)
    }

    /// Returns him to his dungeon, his stage and his fight, as far as each is still there.
    fn put_back(&mut self, fighter: &mut Fighter, saved: &WarriorRecord<'s>, position: Place<'s>) {
        let (slot, id) = (saved.slot, Some(position.dungeon));
        let Some(dungeon) = self.dungeon(position.dungeon) else {
            return self.note(Kind::DungeonGone, Some(slot), id, [0; 2]);
        };
        let stages = self.content.stage_range(dungeon);
        // Where he cannot reach he does not fight, and keeps his place for the day that he can.
        let frontier = if fighter.record < stages.start { u16::MAX } else { fighter.record };
        let furthest = frontier.min(stages.end.saturating_sub(1));
        fighter.dungeon = Some(dungeon as u8);
        fighter.stage =
            self.clamp_place(Kind::StageClamped, slot, position, stages.start, furthest);

        (fighter.work, fighter.spent) = (saved.work, saved.spent);
        let bout = Bout::new(self.content, fighter);
        let is_possible = saved.work <= bout.full && saved.spent <= bout.farm;
        if !is_possible || fight_hash(self.content, fighter) != saved.fight {
            self.note(Kind::FightRestarted, Some(slot), id, [0; 2]);
            fighter.start_stage(fighter.stage);
        }
    }
}
