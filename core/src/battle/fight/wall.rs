//! The wall: a stage that he cannot win. He farms short of it until he can.

use super::admission::Gates;
use super::bout::Might;
use super::run::{Ordeal, Run};
use crate::battle::state::{Bout, Fighter};
use crate::battle::terms::Refusal;
use crate::content::Spot;

impl Run<'_> {
    /// After a fall, which may give him a wall.
    pub(super) fn restart_at(&mut self, restart: Spot) {
        if !self.would_win(restart) {
            self.fighter.wall = Some(restart);
            return self.turn_back(restart);
        }
        if self.fighter.quarry.limit_ms > 0 {
            self.fighter.wall = Some(self.fighter.stage);
        }
        self.fighter.wall.take_if(|wall| *wall == restart);
        self.enter(restart);
    }

    /// He starts a stage by himself, unless it is a wall that turns him back.
    #[inline]
    pub(super) fn approach(&mut self, stage: Spot) {
        if self.fighter.wall == Some(stage) {
            if !self.would_win(stage) {
                return self.turn_back(stage);
            }
            self.fighter.wall = None;
        }
        self.enter(stage);
    }

    /// With nowhere to go, he fights it anyway.
    fn turn_back(&mut self, wall: Spot) {
        self.enter(self.retreat(wall).unwrap_or(wall));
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
    fn would_win(&mut self, stage: Spot) -> bool {
        // At the run's last instant he may have another buff.
        let known = self.ordeal.filter(|it| it.stage == stage && self.ms < self.next.ms);
        let ordeal = known.unwrap_or_else(|| self.size_up(stage));
        let healed = if ordeal.is_rest { self.fighter.wounds } else { 0 };
        ordeal.wounds < self.fighter.stamina() + u128::from(healed)
    }

    #[inline(never)]
    fn size_up(&mut self, stage: Spot) -> Ordeal {
        let content = self.gates.content;
        let (numbers, might) =
            (self.surroundings.stage(content, stage), Might::of(content, self.fighter, self.ms));
        let wounds = Bout::new(content, &might, (&numbers, false), 0).whole_wounds();
        *self.ordeal.insert(Ordeal {
            stage,
            wounds: wounds.unwrap_or(u128::MAX),
            is_rest: numbers.is_rest,
        })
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
