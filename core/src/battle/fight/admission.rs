//! Where a warrior may fight: what he has cleared, and the gates.

use core::ops::Range;

use crate::battle::state::{Fighter, SideCount, Store};
use crate::battle::terms::Refusal;
use crate::require::require;
use crate::{Content, coded_enum};

coded_enum! {
    /// What a warrior is doing: the first of these that applies.
    pub enum WarriorStatus {
        Down = 1, "down", "Fallen, and not yet up.";
        Idle = 2, "idle", "In no dungeon.";
        Unreached = 3, "unreached", "He has not conquered the dungeon that comes before his own.";
        Gated = 4, "gated", "Below his dungeon's gate level, with no waiver.";
        Patrolling = 5, "patrolling", "Fighting in a dungeon that he has conquered.";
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

/// A dungeon, as a fight needs it.
pub(crate) struct Ground {
    pub dungeon: usize,
    pub stages: Range<u16>,
    pub is_side: bool,
    pub gate_atk: u64,
}

impl Ground {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn of(content: &Content<'_>, dungeon: usize) -> Self {
        let (stages, gate_atk) = (content.stage_range(dungeon), content.gate_atk(dungeon));
        Self { dungeon, stages, is_side: content.is_side(dungeon), gate_atk }
    }
}

impl Fighter {
    /// The number of the first stage that is new ground to him, in his own dungeon or past it.
    pub(crate) fn frontier(&self, ground: &Ground) -> u16 {
        if ground.is_side {
            ground.stages.start + u16::from(self.side_cleared)
        } else {
            self.record
        }
    }

    /// How many stages lie between a dungeon's entrance and his frontier, unless he is short of it.
    pub(crate) fn lead_in(&self, content: &Content<'_>, dungeon: usize) -> Option<u16> {
        let ground = Ground::of(content, dungeon);
        self.frontier(&ground).checked_sub(ground.stages.start)
    }

    /// Makes the stage that he is on old ground.
    pub(super) fn clear_stage(&mut self, ground: &Ground) {
        if ground.is_side {
            self.side_cleared += 1;
        } else {
            self.record += 1;
            self.record_outgrown &= self.record < ground.stages.end;
        }
    }

    /// What he has cleared of any dungeon, main or side.
    pub(crate) fn count_in(&self, standing: impl Standing, dungeon: usize) -> SideCount {
        let stages = standing.content().stage_range(dungeon);
        let count = if !standing.content().is_side(dungeon) {
            let cleared = self.record.min(stages.end).saturating_sub(stages.start) as u8;
            SideCount { cleared, conquered: self.record_outgrown && cleared > 0 }
        } else if self.dungeon == Some(dungeon as u16) {
            SideCount { cleared: self.side_cleared, ..standing.side_count(dungeon) }
        } else {
            standing.side_count(dungeon)
        };
        count.within(stages.len())
    }

    pub(crate) fn reaches(&self, standing: impl Standing, dungeon: usize) -> bool {
        let content = standing.content();
        if !content.is_side(dungeon) {
            return self.record >= content.stage_range(dungeon).start;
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

    /// The host's order. If it moves him, it removes his wall.
    pub(crate) fn dispatch(&mut self, gates: Gates<'_>, dungeon: usize) -> Result<(), Refusal> {
        if self.dungeon != Some(dungeon as u16) {
            self.go_to(gates, dungeon)?;
            self.wall = None;
        }
        Ok(())
    }

    pub(super) fn go_to(&mut self, gates: Gates<'_>, dungeon: usize) -> Result<(), Refusal> {
        self.admission(gates, dungeon)?;
        self.enter(gates.content, dungeon, gates.side_count(dungeon).cleared);
        Ok(())
    }

    /// Puts him at the entrance of a dungeon that admits him.
    pub(crate) fn enter(&mut self, content: &Content<'_>, dungeon: usize, side_cleared: u8) {
        (self.dungeon, self.has_reached) = (Some(dungeon as u16), true);
        self.side_cleared = side_cleared;
        self.start_stage(content.stage_range(dungeon).start);
    }

    /// The dungeon that he fights in when he is up, or the status that keeps him from fighting.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn battlefield(&self, gates: Gates<'_>) -> Result<Ground, WarriorStatus> {
        let dungeon = usize::from(self.dungeon.ok_or(WarriorStatus::Idle)?);
        require(self.has_reached, WarriorStatus::Unreached)?;
        require(self.passes_gate(gates, dungeon), WarriorStatus::Gated)?;
        Ok(Ground::of(gates.content, dungeon))
    }

    pub(crate) fn status(&self, gates: Gates<'_>) -> WarriorStatus {
        match self.battlefield(gates) {
            _ if self.is_down() => WarriorStatus::Down,
            Err(status) => status,
            Ok(ground) if self.frontier(&ground) >= ground.stages.end => WarriorStatus::Patrolling,
            Ok(ground) if self.stage < self.frontier(&ground) => WarriorStatus::Retrying,
            Ok(_) => WarriorStatus::Advancing,
        }
    }
}
