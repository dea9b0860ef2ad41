//! The part of a warrior that a fight reads and changes: small enough to copy for a forecast.

use super::boons::Boons;
use super::buffs::Buffs;
use super::provisions::Provisions;
use crate::Content;
use crate::amount::{Amount, Balance};
use crate::battle::terms::{Argument, Exact, Gear, Modifiers, Refusal, in_range};
use crate::content::schema::ELEMENTS;
use crate::content::stages::StageNumbers;
use crate::content::{Depth, Spot};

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
// The C ABI promises hosts an alignment of 8.
#[repr(Rust, packed(8))]
pub(crate) struct Effort {
    pub work: u128,
    /// The power of ten that the work is counted in.
    pub unit: u32,
    pub spent: u64,
    /// The milliseconds that began with the monster standing.
    pub fought_ms: u64,
    /// How much of the stage's pause has passed.
    pub paused_ms: u64,
}

impl Effort {
    pub(crate) const NONE: Self = Self { work: 0, unit: 0, spent: 0, fought_ms: 0, paused_ms: 0 };

    /// The high, and the low.
    pub(crate) fn work_halves(&self) -> [u64; 2] {
        [(self.work >> 64) as u64, self.work as u64]
    }

    /// The same, if its work has 64 bits and no unit, and it has had no pause.
    #[inline(always)]
    pub(crate) fn narrowed(&self) -> Option<Self> {
        let work =
            u64::try_from(self.work).ok().filter(|_| self.unit == 0 && self.paused_ms == 0)?;
        Some(Self { work: work.into(), unit: 0, paused_ms: 0, ..*self })
    }

    #[inline]
    pub(crate) fn is_fresh(&self) -> bool {
        self.work == 0 && (u64::from(self.unit) | self.spent | self.fought_ms | self.paused_ms) == 0
    }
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
    /// These two follow from his ranks and orders: what they give, and the price and the row of what
    /// the standing order would buy next, or 0.
    pub boons: Boons,
    pub cheapest: (Amount, u16),
    /// These follow from those above, by `refit`.
    pub atk: Amount,
    pub bare_health: Amount,
    pub max_health: Amount,
    /// The least power of ten that leaves his max health 18 digits, and that health in this unit.
    pub wound_unit: i32,
    pub full_health: u64,
    pub offline_cap_ms: u64,

    /// The first stage of the main line that he has not cleared.
    pub record: Spot,
    /// He had conquered the dungeon that his record stands in, before it grew.
    pub record_outgrown: bool,
    /// The standing order to move on.
    pub advances: bool,
    /// The standing order to buy covers every upgrade that costs gold, and any that is added.
    pub buys_all: bool,
    pub has_dungeon: bool,
    /// He reaches his dungeon. Only a load can take that away, so a poll need not work it out.
    pub has_reached: bool,
    /// In a side dungeon, how far he has cleared it; otherwise 0. Each settlement copies it to the store.
    pub side_cleared: Depth,
    /// While he is down, where he will restart. The very first without a dungeon.
    pub stage: Spot,
    /// That stage's, so that a poll works out no growth.
    pub quarry: StageNumbers,
    /// A stage that he could not win. It is no further than his frontier.
    pub wall: Option<Spot>,
    pub effort: Effort,
    /// In `wound_unit`. Always below his health, and below a meal while he has one; 0 while he is down,
    /// since he rises whole.
    pub wounds: u64,
    pub down_left_ms: u64,
    pub timeouts: u64,

    /// The gold in his sack. Under `carry_gold`, it has a fraction that waits for his next kill.
    pub purse: Balance,
    pub renown: Balance,
    pub unclaimed_renown: Balance,
    pub prestiges: u64,
    /// The best record that a prestige has taken from him.
    pub earlier_record: u32,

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
        boons: Boons::NONE,
        cheapest: (Amount::ZERO, 0),
        atk: Amount::ZERO,
        bare_health: Amount::ZERO,
        max_health: Amount::ZERO,
        wound_unit: 0,
        full_health: 0,
        offline_cap_ms: 0,
        record: Spot::START,
        record_outgrown: false,
        advances: false,
        buys_all: false,
        has_dungeon: false,
        has_reached: false,
        side_cleared: Depth::ENTRANCE,
        stage: Spot::START,
        quarry: StageNumbers::NONE,
        wall: None,
        effort: Effort::NONE,
        wounds: 0,
        down_left_ms: 0,
        timeouts: 0,
        purse: Balance::ZERO,
        renown: Balance::ZERO,
        unclaimed_renown: Balance::ZERO,
        prestiges: 0,
        earlier_record: 0,
        buffs: Buffs::NONE,
    };

    pub(crate) fn is_down(&self) -> bool {
        self.down_left_ms > 0
    }

    /// How long a fall keeps him down, with the charm that he wears.
    pub(crate) fn recovery_ms(&self, content: &Content<'_>) -> u64 {
        content.rules().recovery_ms * u64::from(100 - self.equipment.recovery_percent) / 100
    }

    pub(crate) fn dungeon(&self) -> Option<usize> {
        self.has_dungeon.then(|| self.stage.dungeon())
    }

    /// Whether he stands, and waits for his stage to begin.
    pub(crate) fn is_pausing(&self) -> bool {
        !self.is_down() && self.effort.paused_ms < self.quarry.pause_ms
    }

    /// For the stage whose numbers his quarry has.
    #[inline]
    pub(crate) fn enter(&mut self, stage: Spot) {
        (self.has_dungeon, self.stage, self.effort) = (true, stage, Effort::NONE);
        if self.quarry.is_rest {
            self.wounds = 0;
        }
    }

    pub(crate) fn recall(&mut self) {
        (self.stage, self.quarry, self.effort) = (Spot::START, StageNumbers::NONE, Effort::NONE);
        (self.has_dungeon, self.has_reached) = (false, false);
        (self.side_cleared, self.wall) = (Depth::ENTRANCE, None);
    }

    /// Moves his clock on, and his buffs and rising with it.
    pub(crate) fn wait(&mut self, ms: u64) {
        self.clock_ms += ms;
        self.down_left_ms = self.down_left_ms.saturating_sub(ms);
        self.buffs.age(ms);
    }
}
