//! The wall: a stage that he cannot win. He farms short of it until he can.

use super::admission::Gates;
use super::bout::Bout;
use super::run::Run;
use crate::battle::state::Fighter;
use crate::battle::terms::Refusal;

impl Run<'_> {
    /// After a fall, he stands at his restart stage. If he would not win it, it is his wall.
    pub(super) fn judge_restart(&mut self) {
        if !self.would_win() {
            self.fighter.wall = Some(self.fighter.stage);
        }
        self.face_wall();
    }

    /// For a stage that he has started by himself. Says whether he turned back from it.
    #[inline]
    pub(super) fn face_wall(&mut self) -> bool {
        self.fighter.wall == Some(self.fighter.stage) && self.turns_back()
    }

    fn turns_back(&mut self) -> bool {
        if self.would_win() {
            self.fighter.wall = None;
            return false;
        }
        let (gates, content) = (self.gates, self.gates.content);
        let (dungeon, offset) = content.locate(self.fighter.stage);
        if offset > 0 {
            self.fighter.start_stage(self.fighter.stage - offset);
            return true;
        }
        let may_leave = self.may_move_on && !content.is_side(dungeon);
        let before = content.dungeon_before(dungeon).filter(|_| may_leave);
        before.is_some_and(|before| self.fighter.go_to(gates, before).is_ok())
    }

    /// Whether he would outlast the whole fight of his stage, as he is in the next millisecond.
    fn would_win(&self) -> bool {
        let mut fighter = *self.fighter;
        fighter.buffs.age(self.totals.ms);
        Bout::of(self.gates.content, &fighter).whole_wounds() < fighter.stamina()
    }
}

impl Fighter {
    pub(crate) fn challenge(&mut self, gates: Gates<'_>) -> Result<(), Refusal> {
        let wall = self.wall.ok_or(Refusal::NoWall)?;
        self.dispatch(gates, gates.content.locate(wall).0)?;
        self.wall = None;
        self.start_stage(wall);
        Ok(())
    }
}
