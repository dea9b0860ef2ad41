//! The wall: a stage that he cannot win. He farms short of it until he can.

use super::admission::Gates;
use super::bout::{Bout, Might, Surplus};
use super::run::Run;
use crate::battle::state::Fighter;
use crate::battle::terms::Refusal;
use crate::content::Spot;
use crate::content::stages::StageNumbers;

impl Run<'_> {
    /// After a fall, which may give him a wall.
    pub(super) fn restart_at(&mut self, restart: Spot) {
        let numbers = self.numbers_of(restart);
        if !self.would_win(&numbers) {
            self.fighter.wall = Some(restart);
            return self.turn_back(restart, numbers);
        }
        if self.fighter.quarry.limit_ms > 0 {
            self.fighter.wall = Some(self.fighter.stage);
        }
        self.fighter.wall.take_if(|wall| *wall == restart);
        self.enter(restart, numbers);
    }

    /// He starts a stage by himself, unless it is a wall that turns him back.
    #[inline]
    pub(super) fn approach(&mut self, stage: Spot) {
        let numbers = self.numbers_of(stage);
        if self.fighter.wall == Some(stage) {
            if !self.would_win(&numbers) {
                return self.turn_back(stage, numbers);
            }
            self.fighter.wall = None;
        }
        self.enter(stage, numbers);
    }

    /// With nowhere to go, he fights it anyway.
    fn turn_back(&mut self, wall: Spot, numbers: StageNumbers) {
        let (stage, numbers) =
            self.retreat(wall).map_or((wall, numbers), |it| (it, self.numbers_of(it)));
        self.enter(stage, numbers);
    }

    fn retreat(&self, wall: Spot) -> Option<Spot> {
        if wall.offset() > 0 {
            return Some(wall.landing());
        } else if wall.floor() > 1 {
            return Some(wall.on_floor(wall.floor() - 1));
        }
        let may_leave = self.may_move_on && !self.gates.content.is_side(wall.dungeon());
        let before = wall.dungeon().checked_sub(1).filter(|_| may_leave)?;
        self.fighter.way_into(self.gates, before).ok()
    }

    /// As he is in the next millisecond.
    fn would_win(&self, stage: &StageNumbers) -> bool {
        let healed = if stage.is_rest { self.fighter.wounds } else { 0 };
        let stamina = self.fighter.stamina() + u128::from(healed);
        let might = Might::of(self.gates.content, self.fighter, self.ms);
        Bout::new(self.gates.content, &might, (stage, false), 0)
            .win_with(Surplus::NONE)
            .is_some_and(|win| win.1 < stamina)
    }
}

impl Fighter {
    pub(crate) fn challenge(&mut self, gates: Gates<'_>) -> Result<(), Refusal> {
        let wall = self.wall.ok_or(Refusal::NoWall)?;
        if self.dungeon() != Some(wall.dungeon()) {
            self.admission(gates, wall.dungeon())?;
        }
        self.send(gates, wall);
        Ok(())
    }
}
