//! The part of a warrior that a fight reads and changes: small enough to copy for a forecast.

use super::buffs::Buffs;
use super::provisions::Provisions;
use crate::Content;
use crate::battle::terms::{Argument, Exact, Gear, Modifiers, Refusal, in_range};
use crate::content::schema::ELEMENTS;

/// [`Gear`], with its element as a row of the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Equipment {
    pub atk_milli: u64,
    pub element: Option<u8>,
    pub recovery_percent: u8,
}

impl Equipment {
    pub(crate) const NONE: Self = Self { atk_milli: 0, element: None, recovery_percent: 0 };

    pub(crate) fn view<'c>(&self, content: &Content<'c>) -> Gear<'c> {
        let element = content.element_id(self.element.map(usize::from));
        Gear::new(self.atk_milli, element, self.recovery_percent.into())
    }
}

impl Gear<'_> {
    pub(crate) fn resolve(&self, content: &Content<'_>) -> Result<Equipment, Refusal> {
        in_range(self.atk_milli)?;
        Argument::RecoveryPercent.check(content, self.recovery_percent)?;
        let find = |id| content.rows(&ELEMENTS).find(id).ok_or(Refusal::UnknownElement);
        Ok(Equipment {
            atk_milli: self.atk_milli,
            element: self.element.map(find).transpose()?.map(|row| row as u8),
            recovery_percent: self.recovery_percent as u8,
        })
    }
}

/// How far a fight has come. It starts afresh at each stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub work: u64,
    pub spent: u64,
    /// Under `retaliation_ms`, the milliseconds that began with the monster standing.
    pub fought_ms: u64,
}

impl Effort {
    pub(crate) const NONE: Self = Self { work: 0, spent: 0, fought_ms: 0 };
}

/// A level, and the XP towards the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Attainment {
    pub level: u32,
    pub xp: Exact,
}

impl Attainment {
    pub(crate) const NONE: Self = Self { level: 0, xp: Exact::ZERO };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub clock_ms: u64,

    pub level: u32,
    pub xp: Exact,
    /// What he had reached before content that cannot hold it. It is out of play.
    pub kept: Attainment,
    pub innate_atk_milli: u64,
    pub equipment: Equipment,
    pub modifiers: Modifiers,
    pub provisions: Provisions,
    /// These three follow from those above, by `refit`.
    pub atk: u64,
    pub bare_health: u64,
    pub max_health: u64,

    pub record: u16,
    /// He had conquered the dungeon that his record stands in, before it grew.
    pub record_outgrown: bool,
    /// The standing order to move on.
    pub advances: bool,
    pub dungeon: Option<u16>,
    /// He reaches his dungeon. Only a load can take that away, so a poll need not work it out.
    pub has_reached: bool,
    /// In a side dungeon, the stages that he has cleared there; otherwise 0. Each settlement copies
    /// it to the store.
    pub side_cleared: u8,
    /// While he is down, where he will restart. 0 without a dungeon.
    pub stage: u16,
    /// A stage that he could not win. It is no further than his frontier.
    pub wall: Option<u16>,
    pub effort: Effort,
    /// Always below `max_health`, and below a meal while he has one; 0 while he is down, since he
    /// rises whole.
    pub wounds: u64,
    pub down_left_ms: u64,
    /// Under `carry_gold`, the ten-thousandths that wait for his next kill.
    pub gold_parts: u16,

    pub buffs: Buffs,
}

impl Default for Fighter {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Fighter {
    pub(crate) const EMPTY: Self = Self {
        clock_ms: 0,
        level: 0,
        xp: Exact::ZERO,
        kept: Attainment::NONE,
        innate_atk_milli: 0,
        equipment: Equipment::NONE,
        modifiers: Modifiers::NONE,
        provisions: Provisions::NONE,
        atk: 0,
        bare_health: 0,
        max_health: 0,
        record: 0,
        record_outgrown: false,
        advances: false,
        dungeon: None,
        has_reached: false,
        side_cleared: 0,
        stage: 0,
        wall: None,
        effort: Effort::NONE,
        wounds: 0,
        down_left_ms: 0,
        gold_parts: 0,
        buffs: Buffs::NONE,
    };

    pub(crate) fn is_down(&self) -> bool {
        self.down_left_ms > 0
    }

    /// How long a fall keeps him down, with the charm that he wears.
    pub(crate) fn recovery_ms(&self, content: &Content<'_>) -> u64 {
        content.rules().recovery_ms * u64::from(100 - self.equipment.recovery_percent) / 100
    }

    pub(crate) fn start_stage(&mut self, stage: u16) {
        (self.stage, self.effort) = (stage, Effort::NONE);
    }

    pub(crate) fn recall(&mut self) {
        (self.dungeon, self.has_reached, self.side_cleared) = (None, false, 0);
        self.wall = None;
        self.start_stage(0);
    }

    /// Moves his clock on, and his buffs and rising with it.
    pub(crate) fn wait(&mut self, ms: u64) {
        self.clock_ms += ms;
        self.down_left_ms = self.down_left_ms.saturating_sub(ms);
        self.buffs.age(ms);
    }
}
