//! Where a warrior may fight: what he has cleared, and the gates.

use crate::battle::state::{Fighter, SideCount, Store};
use crate::battle::terms::Refusal;
use crate::content::{Depth, Spot};
use crate::require::require;
use crate::{Content, coded_enum};

coded_enum! {
    /// What a warrior is doing: the first of these that applies.
    pub enum WarriorStatus {
        Down = 1, "down", "Fallen, and not yet up.";
        Idle = 2, "idle", "In no dungeon.";
        Unreached = 3, "unreached", "He has not conquered the dungeon that comes before his own.";
        Gated = 4, "gated", "Below his dungeon's gate level, with no waiver.";
        Patrolling = 5, "patrolling", "Fighting on a floor that is all old ground.";
        Retrying = 6, "retrying", "Fighting on old ground, short of his frontier.";
        Advancing = 7, "advancing", "Fighting on new ground.";
    }
}

/// What decides admission, beside the fighter himself.
pub(crate) trait Standing: Copy {
    fn content(&self) -> &Content<'_>;
    fn is_waived(&self, dungeon: usize) -> bool;
    fn side_count(&self, dungeon: usize) -> SideCount;
}

/// One slot's standing in a kingdom.
#[derive(Clone, Copy)]
pub(crate) struct Gates<'a> {
    pub content: &'a Content<'a>,
    pub store: Store<'a>,
    pub slot: usize,
}

impl Standing for Gates<'_> {
    fn content(&self) -> &Content<'_> {
        self.content
    }

    fn is_waived(&self, dungeon: usize) -> bool {
        self.store.is_waived(dungeon)
    }

    fn side_count(&self, dungeon: usize) -> SideCount {
        self.store.side_count(self.slot, dungeon)
    }
}

impl Fighter {
    /// The first stage that is new ground to him, in his own dungeon or past it.
    #[inline]
    pub(crate) fn frontier(&self, content: &Content<'_>) -> Spot {
        match self.stage.dungeon() {
            dungeon if content.is_side(dungeon) => Spot::new(dungeon, self.side_cleared),
            _ => self.record,
        }
    }

    /// What he has cleared of any dungeon, main or side.
    pub(crate) fn count_in(&self, standing: impl Standing, dungeon: usize) -> SideCount {
        let content = standing.content();
        let count = if !content.is_side(dungeon) {
            SideCount::of_record(
                self.record,
                self.record_outgrown,
                (dungeon, content.end_of(dungeon)),
            )
        } else if self.dungeon() == Some(dungeon) {
            SideCount { cleared: self.side_cleared, ..standing.side_count(dungeon) }
        } else {
            standing.side_count(dungeon)
        };
        count.within(content, dungeon)
    }

    /// The first floor with a stage that he has not cleared, or else the last.
    pub(crate) fn top_floor(&self, standing: impl Standing, dungeon: usize) -> u32 {
        if standing.content().has_floors() {
            self.count_in(standing, dungeon).cleared.floor()
        } else {
            1
        }
    }

    pub(crate) fn reaches(&self, standing: impl Standing, dungeon: usize) -> bool {
        let content = standing.content();
        if !content.is_side(dungeon) {
            return self.record.dungeon() >= dungeon;
        }
        content.dungeon_before(dungeon).is_none_or(|it| self.count_in(standing, it).conquered)
    }

    pub(crate) fn passes_gate(&self, standing: impl Standing, dungeon: usize) -> bool {
        self.level >= standing.content().gate_level(dungeon) || standing.is_waived(dungeon)
    }

    /// Whether he may fight in a dungeon.
    pub(crate) fn admission(&self, standing: impl Standing, dungeon: usize) -> Result<(), Refusal> {
        require(self.reaches(standing, dungeon), Refusal::Unreached)?;
        require(self.passes_gate(standing, dungeon), Refusal::Gated)
    }

    /// Where a dungeon would take him in: the first stage of his top floor.
    pub(super) fn way_into(
        &self,
        standing: impl Standing,
        dungeon: usize,
    ) -> Result<Spot, Refusal> {
        self.admission(standing, dungeon)?;
        Ok(Spot::new(dungeon, Depth::new(self.top_floor(standing, dungeon), 0)))
    }

    /// The host's order. If it moves him, it removes his wall.
    pub(crate) fn dispatch(
        &mut self,
        standing: impl Standing,
        dungeon: usize,
    ) -> Result<(), Refusal> {
        if self.dungeon() != Some(dungeon) {
            self.send(standing, self.way_into(standing, dungeon)?);
        }
        Ok(())
    }

    pub(crate) fn set_floor(&mut self, gates: Gates<'_>, floor: u32) -> Result<(), Refusal> {
        let is_reached = |&dungeon: &usize| floor <= self.top_floor(gates, dungeon);
        self.dungeon().filter(is_reached).ok_or(Refusal::Unreached)?;
        if floor != self.stage.floor() {
            self.send(gates, self.stage.on_floor(floor));
        }
        Ok(())
    }

    /// Puts him at a stage that he may come to, without a wall.
    pub(crate) fn send(&mut self, standing: impl Standing, stage: Spot) {
        let (content, dungeon) = (standing.content(), stage.dungeon());
        if self.dungeon() != Some(dungeon) {
            let side = content.is_side(dungeon).then(|| standing.side_count(dungeon));
            self.side_cleared = side.unwrap_or_default().cleared;
            self.has_reached = true;
        }
        (self.wall, self.quarry) = (None, content.stage_numbers(stage));
        self.enter(stage);
    }

    /// Whether he fights when he is up, or else the status that keeps him from it.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn may_fight(&self, gates: Gates<'_>) -> Result<(), WarriorStatus> {
        let dungeon = self.dungeon().ok_or(WarriorStatus::Idle)?;
        require(self.has_reached, WarriorStatus::Unreached)?;
        require(self.passes_gate(gates, dungeon), WarriorStatus::Gated)
    }

    pub(crate) fn status(&self, gates: Gates<'_>) -> WarriorStatus {
        let (frontier, floor_end) =
            (self.frontier(gates.content), self.stage.landing().plus(self.quarry.floor_length));
        match self.may_fight(gates) {
            _ if self.is_down() => WarriorStatus::Down,
            Err(status) => status,
            Ok(()) if frontier >= floor_end => WarriorStatus::Patrolling,
            Ok(()) if self.stage < frontier => WarriorStatus::Retrying,
            Ok(()) => WarriorStatus::Advancing,
        }
    }
}
