//! Where he goes by himself: along a floor, up the floors, and on to the next dungeon.

use super::run::Run;
use crate::content::Spot;

impl Run<'_> {
    /// After a kill at a stage of his floor.
    #[inline]
    pub(super) fn move_on(&mut self, stage: Spot) {
        let is_last = stage.offset() + 1 == self.fighter.quarry.floor_length;
        let next = if is_last { self.after_floor() } else { stage.plus(1) };
        self.approach(next);
    }

    fn after_floor(&mut self) -> Spot {
        let (content, fighter) = (self.gates.content, &*self.fighter);
        let (stage, next) = (fighter.stage, fighter.stage.dungeon() + 1);
        if fighter.advances && !self.surroundings.floor(content, stage).is_last {
            return stage.on_floor(stage.floor() + 1);
        }
        let may_leave = self.may_move_on && !content.is_side(next);
        match may_leave.then(|| fighter.way_into(self.gates, next)) {
            Some(Ok(top)) => {
                fighter.wall.filter(|it| it.dungeon() == next).map_or(top, Spot::landing)
            }
            _ => stage.landing(),
        }
    }

    pub(super) fn enter(&mut self, stage: Spot) {
        let fighter = &mut *self.fighter;
        if stage.landing() != fighter.stage.landing()
            || !fighter.quarry.offsets().contains(&stage.offset())
        {
            fighter.quarry = self.surroundings.stage(self.gates.content, stage);
        }
        self.counts.rests += u64::from(fighter.quarry.is_rest);
        fighter.enter(stage);
    }
}
