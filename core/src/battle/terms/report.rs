//! What a settlement tells the host.

use super::amount::add;
use crate::limits::WARRIORS;

/// Time that earned nothing, by cause.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Discarded {
    /// In no dungeon.
    pub idle_ms: u64,
    /// In a dungeon that he has not reached.
    pub unreached_ms: u64,
    /// In a dungeon above his level.
    pub gated_ms: u64,
    /// After the `wipe_restart_cap`-th fall of one settlement.
    pub fall_cap_ms: u64,
    /// Past `offline_cap_ms` of one gap.
    pub offline_cap_ms: u64,
}

impl Discarded {
    pub(crate) const NONE: Self =
        Self { idle_ms: 0, unreached_ms: 0, gated_ms: 0, fall_cap_ms: 0, offline_cap_ms: 0 };

    /// All of it.
    pub fn total_ms(&self) -> u64 {
        let mut total = self.idle_ms;
        for more in [self.unreached_ms, self.gated_ms, self.fall_cap_ms, self.offline_cap_ms] {
            add(&mut total, more);
        }
        total
    }

    pub(crate) fn add(&mut self, more: &Self) {
        add(&mut self.idle_ms, more.idle_ms);
        add(&mut self.unreached_ms, more.unreached_ms);
        add(&mut self.gated_ms, more.gated_ms);
        add(&mut self.fall_cap_ms, more.fall_cap_ms);
        add(&mut self.offline_cap_ms, more.offline_cap_ms);
    }
}

/// What a span of time came to, for one warrior or summed over several.
///
/// Time fought, down and discarded add up to the span. Gold and drops are what entered the sack:
/// earned, not yet owned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serialize", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Tally {
    /// Monsters killed.
    pub kills: u64,
    /// Those of the kills that were on new ground.
    pub first_clears: u32,
    /// Dungeons finished for the first time.
    pub conquests: u32,
    /// Times fallen.
    pub falls: u64,
    /// Gold earned.
    pub gold: u64,
    /// Items earned.
    pub drops: u64,
    /// Time spent fighting.
    pub fought_ms: u64,
    /// Time spent waiting to rise.
    pub down_ms: u64,
    /// Time that earned nothing.
    pub discarded: Discarded,
    /// How much of the span a `warrior_atk` buff ran.
    pub atk_buff_ms: u64,
    /// How much of the span a `loot_bonus` buff ran.
    pub loot_buff_ms: u64,
    /// Whole XP gained by kills.
    pub xp: u64,
    /// Levels gained by kills.
    pub levels: u32,
    /// Meals eaten while fighting.
    pub meals: u32,
}

impl Tally {
    pub(crate) const NONE: Self = Self {
        kills: 0,
        first_clears: 0,
        conquests: 0,
        falls: 0,
        gold: 0,
        drops: 0,
        fought_ms: 0,
        down_ms: 0,
        discarded: Discarded::NONE,
        atk_buff_ms: 0,
        loot_buff_ms: 0,
        xp: 0,
        levels: 0,
        meals: 0,
    };

    /// Time fought, down and discarded together.
    pub fn span_ms(&self) -> u64 {
        let mut span = self.discarded.total_ms();
        add(&mut span, self.active_ms());
        span
    }

    /// Time fought and down.
    pub(crate) fn active_ms(&self) -> u64 {
        let mut active = self.fought_ms;
        add(&mut active, self.down_ms);
        active
    }

    pub(crate) fn add(&mut self, more: &Self) {
        self.add_quiet(more);
        add(&mut self.kills, more.kills);
        add(&mut self.falls, more.falls);
        add(&mut self.gold, more.gold);
        add(&mut self.drops, more.drops);
        add(&mut self.down_ms, more.down_ms);
        self.first_clears = self.first_clears.saturating_add(more.first_clears);
        self.conquests = self.conquests.saturating_add(more.conquests);
        add(&mut self.xp, more.xp);
        self.levels = self.levels.saturating_add(more.levels);
        self.discarded.add(&more.discarded);
    }

    /// All that a poll without a kill or a fall has to add.
    #[inline]
    pub(crate) fn add_quiet(&mut self, more: &Self) {
        add(&mut self.fought_ms, more.fought_ms);
        add(&mut self.atk_buff_ms, more.atk_buff_ms);
        add(&mut self.loot_buff_ms, more.loot_buff_ms);
        self.meals = self.meals.saturating_add(more.meals);
    }
}

/// What a settlement came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Report<'c> {
    /// The sum over the warriors.
    pub total: Tally,
    /// By slot; zeros for a slot that was empty or was not settled.
    pub warriors: [Tally; WARRIORS],
    /// By slot, the id of the last dungeon that he conquered.
    /// [`Content::conquests`](crate::Content::conquests) lists them all.
    pub conquered: [Option<&'c str>; WARRIORS],
    /// How far the host's `now_ms` was behind the kingdom's clock.
    pub behind_ms: u64,
}
