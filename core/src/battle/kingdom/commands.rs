//! The commands that hire, train, equip and send warriors.

use super::room::Kingdom;
use crate::Content;
use crate::battle::fight::Gates;
use crate::battle::state::{Attainment, Fighter, Provisions, Room, Shelf, StoreMut, Warrior};
use crate::battle::terms::{
    Argument, Exact, Gear, Modifiers, PARTS, Recruit, Refusal, add, in_range, product,
};
use crate::limits::WARRIORS;
use crate::require::require;

impl<R: Room + ?Sized> Kingdom<R> {
    /// Fills a slot with a warrior, idle and at full health.
    ///
    /// # Errors
    ///
    /// [`Refusal::SlotTaken`], and [`Refusal::OutOfRange`] for a slot from 6 on, a level past
    /// `max_level` or a record past the main line.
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
        Argument::Record.check(content, recruit.record)?;
        let state = &mut self.state;
        let serial = state.recruits.checked_add(1).ok_or(Refusal::OutOfRange)?;
        let vacancy = state.warriors.get(slot).ok_or(Refusal::OutOfRange)?;
        require(!vacancy.is_present(), Refusal::SlotTaken)?;

        state.raise_clock(content, now_ms)?;
        state.recruits = serial;
        let warrior = state.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)?;
        (warrior.serial, warrior.tag) = (serial, recruit.tag);
        warrior.fighter = Fighter {
            clock_ms: state.clock_ms,
            level: recruit.level,
            innate_atk_milli: recruit.innate_atk_milli,
            record: content.record_of(recruit.record),
            modifiers: Modifiers::default(),
            ..Fighter::EMPTY
        };
        warrior.fighter.refit(content);
        let Recruit { level, innate_atk_milli, record, tag } = recruit;
        self.act("recruit", &[slot as u64, level.into(), innate_atk_milli, record.into(), tag]);
        Ok(())
    }

    /// Frees a slot. His sack must be empty, so that no loot leaves with him, and his provisions go
    /// back to the bag, which must have room for them.
    pub fn dismiss(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Refusal> {
        self.settled_to_leave(content, now_ms, slot, false)?;
        self.vacate(slot)
    }

    /// For a warrior who is [settled to leave](Self::settled_to_leave).
    pub(crate) fn vacate(&mut self, slot: usize) -> Result<(), Refusal> {
        let (state, mut store) = self.parts();
        let warrior = state.warriors.get_mut(slot).ok_or(Refusal::OutOfRange)?;
        store.exchange(warrior.fighter.provisions, Provisions::NONE)?;
        *warrior = Warrior::EMPTY;
        for shelf in [
            Shelf::Kills(slot),
            Shelf::Draws(slot),
            Shelf::DrawParts(slot),
            Shelf::Sides(slot),
            Shelf::Holdings(slot),
        ] {
            store.clear(shelf);
        }
        let moved = store.dismiss_from_kept(slot);
        add(&mut self.state.ledger.drops_collected, moved);
        let unsettled_ms = self.state.warriors.each_ref().map(|it| match it.is_present() {
            true => self.state.clock_ms - it.fighter.clock_ms,
            false => 0,
        });
        self.state.unseen.dismiss(slot, unsettled_ms);
        self.act("dismiss", &[slot as u64]);
        Ok(())
    }

    /// Sends a warrior to the first stage of his top floor in a dungeon, even while he is down. To the
    /// dungeon that he is in already, it does nothing.
    ///
    /// # Errors
    ///
    /// [`Refusal::Unreached`], then [`Refusal::Gated`]; [`Self::progress`] tells them ahead.
    pub fn dispatch(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        dungeon: &str,
    ) -> Result<(), Refusal> {
        let dungeon = self.state.dungeon_row(content, dungeon)?;
        let (warrior, store) = self.settled_at_hub(content, now_ms, slot)?;
        warrior.fighter.dispatch(Gates { content, store: store.read(), slot }, dungeon)?;
        self.act("dispatch", &[slot as u64, dungeon as u64]);
        Ok(())
    }

    /// Takes a warrior to the first stage of a floor of his dungeon, even while he is down. To the floor
    /// that he is on, it does nothing.
    ///
    /// # Errors
    ///
    /// [`Refusal::Unreached`] above his top floor, or if he has no dungeon.
    pub fn set_floor(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        floor: u32,
    ) -> Result<(), Refusal> {
        require(floor > 0, Refusal::OutOfRange)?;
        let (warrior, store) = self.settled(content, now_ms, slot)?;
        warrior.fighter.set_floor(Gates { content, store: store.read(), slot }, floor)?;
        self.act("set_floor", &[slot as u64, floor.into()]);
        Ok(())
    }

    /// Makes a warrior idle. His wounds stay.
    pub fn recall(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Refusal> {
        self.settled_at_hub(content, now_ms, slot)?.0.fighter.recall();
        self.act("recall", &[slot as u64]);
        Ok(())
    }

    /// Puts a warrior at his wall at once, even while he is down, and removes it.
    ///
    /// # Errors
    ///
    /// [`Refusal::NoWall`], and those of a [dispatch](Self::dispatch) to its dungeon.
    pub fn challenge(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Refusal> {
        let (warrior, store) = self.settled_at_hub(content, now_ms, slot)?;
        warrior.fighter.challenge(Gates { content, store: store.read(), slot })?;
        self.act("challenge", &[slot as u64]);
        Ok(())
    }

    /// Gives or takes back the standing order to move on: up the floors, and from the last stage of a main
    /// dungeon to the next, if it admits him. He never leaves a side dungeon, or that of an operation.
    pub fn set_advance(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        on: bool,
    ) -> Result<(), Refusal> {
        self.settled(content, now_ms, slot)?.0.fighter.advances = on;
        self.act("set_advance", &[slot as u64, on.into()]);
        Ok(())
    }

    /// Sets a warrior's level; another than his own clears his XP, and any level that a load has set
    /// aside. Wounds stay, but leave him at least 1 health, so lowering a level can erase wounds: do
    /// not offer that to players.
    pub fn set_level(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        level: u32,
    ) -> Result<(), Refusal> {
        self.level_in_range(content, level)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.0.fighter;
        if level != fighter.level {
            (fighter.level, fighter.xp, fighter.kept) = (level, Exact::ZERO, Attainment::NONE);
            fighter.refit(content);
        }
        self.act("set_level", &[slot as u64, level.into()]);
        Ok(())
    }

    /// Gives a warrior XP that no modifier or event scales, and any levels that it buys.
    ///
    /// # Errors
    ///
    /// [`Refusal::NoLevels`] if the content has no table of levels.
    pub fn grant_xp(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        xp: u64,
    ) -> Result<(), Refusal> {
        self.state.belongs_to(content)?;
        in_range(xp)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.0.fighter;
        require(content.has_levels(), Refusal::NoLevels)?;
        fighter.gain_xp(content, product(xp, PARTS));
        self.act("grant_xp", &[slot as u64, xp]);
        Ok(())
    }

    /// Sets all of a warrior's modifiers. Wounds stay as for [`Self::set_level`].
    pub fn set_modifiers(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        modifiers: Modifiers,
    ) -> Result<(), Refusal> {
        require(modifiers.are_in_range(), Refusal::OutOfRange)?;
        let fighter = &mut self.settled(content, now_ms, slot)?.0.fighter;
        fighter.modifiers = modifiers;
        fighter.refit(content);
        self.act_on("set_modifiers", content, slot);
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
        self.state.belongs_to(content)?;
        let equipment = gear.resolve(content)?;
        let fighter = &mut self.settled_at_hub(content, now_ms, slot)?.0.fighter;
        fighter.equipment = equipment;
        fighter.refit(content);
        self.act_on("equip", content, slot);
        Ok(())
    }

    /// Lifts one dungeon's level gate for the whole kingdom, for good. It must still be reached.
    pub fn waive(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        dungeon: &str,
    ) -> Result<(), Refusal> {
        let dungeon = self.state.dungeon_row(content, dungeon)?;
        self.settle_unreported(content, now_ms, 0..WARRIORS)?;
        self.parts().1.waive(dungeon);
        self.act("waive", &[dungeon as u64]);
        Ok(())
    }

    fn level_in_range(&self, content: &Content<'_>, level: u32) -> Result<(), Refusal> {
        self.state.belongs_to(content)?;
        Argument::Level.check(content, level)
    }

    pub(crate) fn settled_to_leave(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
        keeps_gold: bool,
    ) -> Result<(), Refusal> {
        let (warrior, store) = self.settled_at_hub(content, now_ms, slot)?;
        let is_empty = (keeps_gold || warrior.fighter.purse.amount() == 0)
            && store.read().total(Shelf::Sack(slot)) == 0;
        require(is_empty, Refusal::SackNotEmpty)?;
        require(store.read().overflow(warrior.fighter.provisions) == 0, Refusal::BagFull)
    }

    fn settled_at_hub(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(&mut Warrior, StoreMut<'_>), Refusal> {
        let (warrior, store) = self.settled(content, now_ms, slot)?;
        require(!warrior.operation.is_under_way(), Refusal::InOperation)?;
        Ok((warrior, store))
    }
}
