//! What a settlement tells the host.

use super::counting::add;
use super::fields::Fields;
use super::sums::sums;
use crate::Amount;
use crate::limits::{MAX_AMOUNT, WARRIORS};

sums! {
    // Saves count these among the positions of `Tally` and `Ledger`, so a new one needs a new format.
    /// Time that earned nothing, by cause.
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
}

impl Discarded {
    /// All of it.
    pub fn total_ms(&self) -> u64 {
        self.field_values().sum::<u64>().min(MAX_AMOUNT)
    }
}

sums! {
    /// What a span of time came to, for one warrior or summed over several.
    ///
    /// Time fought, down and discarded add up to the span. Gold and drops are what entered the sack:
    /// earned, not yet owned.
    pub struct Tally {
        /// Monsters killed.
        pub kills: u64,
        /// Those of the kills that were on new ground.
        pub first_clears: u32,
        /// Dungeons finished for the first time.
        pub conquests: u32,
        /// Times fallen.
        pub falls: u64,
        /// Gold earned, before any that was spent.
        pub gold: Amount,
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
        /// How much of the span a `warrior_gold` buff ran.
        pub gold_buff_ms: u64,
        /// How much of the span a `warrior_xp` buff ran.
        pub xp_buff_ms: u64,
        /// Times that a stage's time limit ran out.
        pub timeouts: u64,
        /// Ranks that the standing order bought.
        pub ranks: u64,
        /// The gold that it spent on them.
        pub gold_spent: Amount,
        /// Floors first reached, within dungeons.
        pub floors: u32,
        /// Sacks that a kill left at 1e1000000, where their gold stops.
        pub sacks_at_top: u32,
    }
}

impl Tally {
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

    /// The time that each kind of buff ran, in the order of the kinds.
    pub(crate) fn buff_ms_mut(&mut self) -> [&mut u64; 4] {
        [
            &mut self.atk_buff_ms,
            &mut self.loot_buff_ms,
            &mut self.gold_buff_ms,
            &mut self.xp_buff_ms,
        ]
    }

    /// All that a poll without a kill or a fall has to add.
    #[inline]
    pub(crate) fn add_quiet(&mut self, more: &Self) {
        add(&mut self.fought_ms, more.fought_ms);
        add(&mut self.atk_buff_ms, more.atk_buff_ms);
        add(&mut self.loot_buff_ms, more.loot_buff_ms);
        // Most polls have neither, and a poll has few instructions to spare.
        if (more.gold_buff_ms | more.xp_buff_ms) != 0 {
            add(&mut self.gold_buff_ms, more.gold_buff_ms);
            add(&mut self.xp_buff_ms, more.xp_buff_ms);
        }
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
