//! Fitting a saved warrior to the content, which may have changed under him.

use super::fitter::{Fitter, Target};
use crate::amount::{Amount, Rounding, moved};
use crate::battle::{Attainment, Bout, Effort, Equipment, Exact, Fighter, Provisions};
use crate::content::Spot;
use crate::content::schema::{ELEMENTS, ITEMS};
use crate::content::upgrades::Upgrades;
use crate::save::AdjustmentKind as Kind;
use crate::save::fight::fight_hashes;
use crate::save::format::{GearEntry, Place, ProvisionsEntry, Slot, WarriorEntry};

impl<'s> Fitter<'_, 's> {
    pub(super) fn warrior(
        &mut self,
        saved: &WarriorEntry<'s>,
        mut kingdom: Target<'_, '_>,
    ) -> Option<()> {
        let mut fighter = self.fighter(saved, kingdom.as_deref_mut());
        if self.saved.benched_to.is_some() {
            let warrior = kingdom?.0.warriors.get_mut(saved.slot.index())?;
            fighter.rest();
            warrior.fighter = Fighter { clock_ms: warrior.fighter.clock_ms, ..fighter };
            (warrior.tag, warrior.kills, warrior.falls) = (saved.tag, saved.kills.0, saved.falls.0);
            return Some(());
        }
        if let Some(provisions) = saved.provisions {
            self.provide(&mut fighter, saved.slot, provisions);
        }
        self.admit(&mut fighter, saved.slot, saved.position.is_some() && !saved.is_barred);
        let warrior = kingdom?.0.warriors.get_mut(saved.slot.index())?;
        (warrior.serial, warrior.launches) = (saved.serial, saved.launches);
        (warrior.tag, warrior.fighter) = (saved.tag, fighter);
        (warrior.kills, warrior.falls) = (saved.kills.0, saved.falls.0);
        Some(())
    }

    fn fighter(&mut self, saved: &WarriorEntry<'s>, kingdom: Target<'_, '_>) -> Fighter {
        let (slot, max_level) = (saved.slot, self.content.rules().max_level);
        let mut fighter = Fighter {
            clock_ms: saved.clock_ms.0,
            level: self.clamp(Kind::LevelClamped, slot, None, saved.level.into(), max_level) as u32,
            innate_atk_milli: saved.innate_atk_milli.0,
            equipment: self.equipment(slot, &saved.gear),
            modifiers: saved.modifiers.values,
            down_left_ms: saved.down_left_ms.0,
            buffs: saved.buffs(),
            purse: saved.sack_gold,
            renown: saved.renown,
            unclaimed_renown: saved.unclaimed_renown,
            ..saved.numbers.values
        };
        self.record(&mut fighter, saved);
        if Upgrades::of(self.content).len() > 0 {
            self.ranks(&mut fighter, slot, kingdom);
        }
        self.level(&mut fighter, slot, saved.level);
        self.wounds(&mut fighter, saved);
        match saved.position {
            Some(position) => self.put_back(&mut fighter, saved, position),
            None => fighter.recall(),
        }
        fighter
    }

    fn wounds(&mut self, fighter: &mut Fighter, saved: &WarriorEntry<'s>) {
        let unit = saved.wound_unit as i32;
        let wounds = moved(saved.wounds.into(), unit - fighter.wound_unit, Rounding::Up);
        fighter.wounds = wounds.min((fighter.full_health - 1).into()) as u64;
        if wounds > fighter.wounds.into() {
            let change = [saved.wounds_as_amount(), fighter.wounds_as_amount(fighter.wounds)]
                .map(Amount::word);
            self.note(Kind::WoundsClamped, Some(saved.slot), None, change);
        }
    }

    pub(super) fn equipment(&mut self, slot: Slot, gear: &GearEntry<'s>) -> Equipment {
        let element = gear.element.and_then(|id| self.content.rows(&ELEMENTS).find(id.text()));
        if gear.element.is_some() && element.is_none() {
            self.note(Kind::ElementGone, Some(slot), gear.element, [0; 2]);
        }
        Equipment {
            atk_milli: gear.atk_milli.0,
            element: element.map(|row| row as u8),
            recovery_percent: gear.recovery_percent,
        }
    }

    /// Gives him as much as the content holds of the best level and XP that he has had, and any
    /// levels that are then due, and keeps the rest.
    fn level(&mut self, fighter: &mut Fighter, slot: Slot, saved_level: u32) {
        let played = Attainment { level: saved_level, xp: fighter.xp };
        let best = played.max(fighter.kept);
        fighter.level = best.level.min(self.content.rules().max_level as u32);
        fighter.refit(self.content);
        (fighter.xp, fighter.kept) = (Exact::ZERO, best);
        if fighter.level == best.level {
            let xp = fighter.gain_xp(self.content, best.xp.in_parts());
            let unused = Attainment { level: fighter.level, xp };
            fighter.kept = if xp == Exact::ZERO { Attainment::NONE } else { unused };
        }

        let (slot, levels) = (Some(slot), [played.level.into(), fighter.level.into()]);
        if best > played {
            if (Attainment { level: fighter.level, xp: fighter.xp }) > played {
                self.note(Kind::LevelReturned, slot, None, levels);
            }
            return;
        }
        if fighter.level > played.level {
            self.note(Kind::LevelGained, slot, None, levels);
        }
        if fighter.kept.xp != Exact::ZERO && self.has_changed() {
            let kind = if self.content.has_levels() { Kind::XpCleared } else { Kind::XpKept };
            self.note(kind, slot, None, [fighter.kept.xp.whole, 0]);
        }
    }

    /// Gives him back his meals, or the bag if their food is gone or no longer heals.
    fn provide(&mut self, fighter: &mut Fighter, slot: Slot, saved: ProvisionsEntry<'s>) {
        let (id, meals) = (Some(saved.item), u64::from(saved.meals));
        let row = self.content.rows(&ITEMS).find_saved(saved.item.0);
        if let Some(provisions) = row.and_then(|row| Provisions::of(self.content, row, saved.meals))
        {
            fighter.provisions = provisions;
            fighter.eat_what_is_due();
            if fighter.provisions.meals < saved.meals {
                self.note(
                    Kind::MealsEaten,
                    Some(slot),
                    id,
                    [meals, fighter.provisions.meals.into()],
                );
            }
            return;
        }
        self.note(Kind::MealsReturned, Some(slot), id, [meals, 0]);
        if let Some(waiting) = self.returned_meals.get_mut(slot.index()) {
            *waiting = Some(saved);
        }
    }

    /// Returns him to his dungeon, his stage and his fight, as far as each is still there.
    fn put_back(&mut self, fighter: &mut Fighter, saved: &WarriorEntry<'s>, position: Place<'s>) {
        let (slot, id) = (saved.slot, Some(position.dungeon));
        let Some(dungeon) = self.dungeon(position.dungeon) else {
            fighter.recall();
            return self.note(Kind::DungeonGone, Some(slot), id, [0; 2]);
        };
        let content = self.content;
        (fighter.has_dungeon, fighter.stage) =
            (true, content.nearest_stage(dungeon, position.depth()));
        if content.is_side(dungeon) {
            fighter.side_cleared = self.side_count(slot, dungeon).cleared;
        }
        // Where he cannot reach he does not fight, so no place there is past his record.
        if fighter.frontier(content) >= Spot::entrance(dungeon) {
            fighter.stage = fighter.stage.min(fighter.frontier(content));
        }
        self.note_depth(Kind::StageClamped, slot, id, [position.depth(), fighter.stage.depth()]);
        fighter.quarry = content.stage_numbers(fighter.stage);
        fighter.wall = saved.wall.and_then(|wall| self.wall(fighter, wall));

        let [high, low] = saved.work.map(u128::from);
        (fighter.effort.work, fighter.effort.spent) = (high << 64 | low, saved.spent);
        let is_possible = Bout::of(content, fighter).allows(&fighter.effort);
        if !is_possible || fight_hashes(content, fighter).all(|hash| hash != saved.fight) {
            self.note(Kind::FightRestarted, Some(slot), id, [0; 2]);
            fighter.effort = Effort::NONE;
        }
    }

    /// A wall that is gone, or that he could no longer come to, is forgotten: a fall finds the next.
    fn wall(&self, fighter: &Fighter, saved: Place<'s>) -> Option<Spot> {
        let dungeon = self.dungeon(saved.dungeon)?;
        let wall = self.content.nearest_stage(dungeon, saved.depth());
        let frontier = match self.content.is_side(dungeon) {
            true => (fighter.dungeon() == Some(dungeon)).then(|| fighter.frontier(self.content))?,
            false => fighter.record,
        };
        (wall.depth() == saved.depth() && wall <= frontier).then_some(wall)
    }
}
