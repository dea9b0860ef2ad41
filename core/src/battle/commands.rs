//! The commands that hire, train, equip and send warriors.

use super::amount::{add, in_range, require};
use super::fighter::Fighter;
use super::warrior::Warrior;
use super::{Gear, Kingdom, Modifiers, Recruit, Refusal};
use crate::Content;
use crate::limits::WARRIORS;

impl Kingdom {
    /// Fills a slot with a warrior, idle and at full health.
    pub fn recruit(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        recruit: Recruit,
    ) -> Result<(), Refusal> {
        self.level_in_range(content, recruit.level)?;
        in_range(now_ms)?;
        in_range(recruit.innate_atk_milli)?;
        require(recruit.record <= content.stage_count().into(), Refusal::OutOfRange)?;
        let serial = self.recruits.checked_add(1).ok_or(Refusal::OutOfRange)?;
        let vacancy = self.warriors.get(slot).ok_or(Refusal::OutOfRange)?;
        require(!vacancy.is_present(), Refusal::SlotTaken)?;

        self.raise_clock(content, now_ms)?;
        self.recruits = serial;
        let warrior = self.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)?;
        (warrior.serial, warrior.tag) = (serial, recruit.tag);
        warrior.fighter = Fighter {
            clock_ms: self.clock_ms,
            level: recruit.level,
            innate_atk_milli: recruit.innate_atk_milli,
            record: recruit.record as u16,
            modifiers: Modifiers::default(),
            ..Fighter::EMPTY
        };
        warrior.fighter.refit(content);
        Ok(())
    }

    /// Frees a slot. His sack must be empty, so that no loot leaves with him.
    pub fn dismiss(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Refusal> {
        let warrior = self.settled_at_hub(content, now_ms, slot)?;
        require(warrior.sack.is_empty(), Refusal::SackNotEmpty)?;
        *warrior = Warrior::EMPTY;
        self.unseen.dismiss(slot);
        add(&mut self.ledger.drops_collected, self.kept.move_sack_to_bag(slot));
        Ok(())
    }

    /// Sends a warrior to a dungeon's entrance, even while he is down. To the dungeon that he is in
    /// already, it does nothing.
    pub fn dispatch(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        dungeon: &str,
    ) -> Result<(), Refusal> {
        let (dungeon, waivers) = (self.dungeon_row(content, dungeon)?, self.waivers);
        self.settled_at_hub(content, now_ms, slot)?.fighter.dispatch(content, waivers, dungeon)
    }

    /// Makes a warrior idle. His wounds stay.
    pub fn recall(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Refusal> {
        self.settled_at_hub(content, now_ms, slot)?.fighter.recall();
        Ok(())
    }

    /// Sets a warrior's level. Wounds stay, but leave him at least 1 health, so lowering a level can
    /// erase wounds: do not offer that to players.
    pub fn set_level(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        level: u32,
    ) -> Result<(), Refusal> {
        self.level_in_range(content, level)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.fighter;
        fighter.level = level;
        fighter.refit(content);
        Ok(())
    }

    /// Sets all four of a warrior's modifiers. Wounds stay as for [`Self::set_level`].
    pub fn set_modifiers(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        modifiers: Modifiers,
    ) -> Result<(), Refusal> {
        require(modifiers.are_in_range(), Refusal::OutOfRange)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.fighter;
        fighter.modifiers = modifiers;
        fighter.refit(content);
        Ok(())
    }

    /// Replaces what a warrior wears. His progress on the stage stays.
    pub fn equip(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        gear: Gear<'_>,
    ) -> Result<(), Refusal> {
        self.belongs_to(content)?;
        let equipment = gear.resolve(content)?;
        let fighter = &mut self.settled_at_hub(content, now_ms, slot)?.fighter;
        fighter.equipment = equipment;
        fighter.refit(content);
        Ok(())
    }

    /// Lifts one dungeon's level gate for the whole kingdom, for good. A record is still needed.
    pub fn waive(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        dungeon: &str,
    ) -> Result<(), Refusal> {
        let dungeon = self.dungeon_row(content, dungeon)?;
        self.settle_unreported(content, now_ms, 0..WARRIORS)?;
        self.waivers.grant(dungeon);
        Ok(())
    }

    fn level_in_range(&self, content: &Content<'_>, level: u32) -> Result<(), Refusal> {
        self.belongs_to(content)?;
        require((1..=content.rules().max_level).contains(&level.into()), Refusal::OutOfRange)
    }

    fn settled_at_hub(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<&mut Warrior, Refusal> {
        let warrior = self.settled(content, now_ms, slot)?;
        require(!warrior.operation.is_under_way(), Refusal::InOperation)?;
        Ok(warrior)
    }
}
