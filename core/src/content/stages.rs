//! Dungeons and stages by their numbers, as a fight reads them.

use super::Content;
use super::schema::{DUNGEONS, MONSTERS, STAGES, at};

/// Work is counted in hundredths of affinity and of a buff, so that it stays whole.
pub(crate) const WORK_PER_HP_MS: u64 = 100 * 100;

/// A stage's numbers.
#[derive(Clone, Copy)]
pub(crate) struct StageNumbers {
    pub dungeon: usize,
    pub monster: usize,
    pub hp: u64,
    pub atk: u64,
    pub gold: u64,
    pub xp: u64,
}

impl Content<'_> {
    pub(crate) fn stage_count(&self) -> u16 {
        self.rows(&STAGES).len() as u16
    }

    /// How many dungeons are main. They come first.
    pub(crate) fn main_dungeons(&self) -> usize {
        self.outline.main_dungeons.into()
    }

    pub(crate) fn main_stage_count(&self) -> u16 {
        self.entrance(self.main_dungeons())
    }

    pub(crate) fn is_side(&self, dungeon: usize) -> bool {
        dungeon >= self.main_dungeons()
    }

    /// The dungeon that must be conquered first, by a side dungeon's `after` or by the main line.
    pub(crate) fn dungeon_before(&self, dungeon: usize) -> Option<usize> {
        if self.is_side(dungeon) {
            self.rows(&DUNGEONS).row(dungeon).reference(at::DUNGEON_AFTER)
        } else {
            dungeon.checked_sub(1)
        }
    }

    pub(crate) fn gate_level(&self, dungeon: usize) -> u32 {
        let [.., gate_level] = self.rows(&DUNGEONS).leading::<{ at::DUNGEON_GATE + 1 }>(dungeon);
        gate_level as u32
    }

    #[inline]
    pub(crate) fn stage_numbers(&self, stage: u16) -> StageNumbers {
        let [dungeon, monster, hp, atk, gold] = self.rows(&STAGES).leading(stage.into());
        let [dungeon, monster] =
            [dungeon, monster].map(|row| (row as u16).saturating_sub(1).into());
        let xp = self.rows(&STAGES).row(stage.into()).number(at::STAGE_XP);
        StageNumbers { dungeon, monster, hp, atk, gold, xp }
    }

    /// A stage's dungeon, and how far into it the stage is.
    pub(crate) fn locate(&self, stage: u16) -> (usize, u16) {
        let dungeon = self.stage_numbers(stage).dungeon;
        (dungeon, stage.saturating_sub(self.stage_range(dungeon).start))
    }

    /// The ATK that sets a dungeon's farm times: a bare warrior's at its gate level.
    pub(crate) fn gate_atk(&self, dungeon: usize) -> u64 {
        self.bare_atk(self.gate_level(dungeon))
    }

    /// The least time that a kill takes on old ground.
    pub(crate) fn farm_ms(&self, hp: u64, gate_atk: u64) -> u64 {
        let rules = self.rules();
        let bare_ms = (hp * rules.hit_ms).div_ceil(gate_atk.max(1));
        (bare_ms * rules.farm_time_percent / 100).max(rules.patrol_min_ms)
    }

    pub(crate) fn monster_element(&self, monster: usize) -> Option<usize> {
        let [.., element] = self.rows(&MONSTERS).leading::<{ at::MONSTER_ELEMENT + 1 }>(monster);
        (element as usize).checked_sub(1)
    }
}
