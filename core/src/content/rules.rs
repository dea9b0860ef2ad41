//! The numbers that content can override.

use crate::amount::{Amount, Rounding};
use crate::limits::{MAX_AMOUNT, MAX_DURATION_MS, MAX_LEVEL};

/// Declares each rule once. A pack stores a rule's position, so the order is part of the format.
macro_rules! rules {
    ($($(#[$doc:meta])* $key:ident = $default:expr, $min:literal ..= $max:expr;)*) => {
        /// The rules in force.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[$doc])* pub $key: u64,)*
        }

        const COUNT: usize = [$(stringify!($key)),*].len();
        pub(super) const RULE_KEYS: [&str; COUNT] = [$(stringify!($key)),*];
        pub(super) const RULE_BOUNDS: [(u64, u64); COUNT] = [$(($min, $max)),*];

        impl Rules {
            pub(super) const DEFAULT: Self = Self { $($key: $default,)* };

            pub(super) fn by_position(&mut self, position: usize) -> Option<&mut u64> {
                [$(&mut self.$key),*].into_iter().nth(position)
            }

            /// Every rule's key and value.
            pub fn iter(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
                RULE_KEYS.into_iter().zip([$(self.$key),*])
            }
        }
    };
}

rules! {
    /// The designer's own number for this pack. It changes no result.
    revision = 0, 0..=MAX_AMOUNT;
    /// The time in which a warrior deals his ATK once.
    hit_ms = 4000, 1..=MAX_DURATION_MS;
    /// ATK before levels and gear.
    base_atk = 10, 1..=MAX_AMOUNT;
    /// ATK for each level.
    atk_per_level = 3, 0..=MAX_AMOUNT;
    /// Health at level 1.
    base_health = 100, 1..=MAX_AMOUNT;
    /// Each level's health as a percent of the one before.
    health_growth_percent = 142, 100..=MAX_AMOUNT;
    /// The highest level. With a table of levels, its last row.
    max_level = 60, 1..=MAX_LEVEL as u64;
    /// How many times a monster deals its ATK over a whole fight.
    retaliation_hits = 1, 0..=MAX_AMOUNT;
    /// How long a fallen warrior without a charm stays down.
    recovery_ms = 8000, 0..=MAX_DURATION_MS;
    /// The least farm time of any stage.
    patrol_min_ms = 30_000, 1000..=MAX_DURATION_MS;
    /// A warrior stops at this many falls in one settlement; 0 for never.
    wipe_restart_cap = 0, 0..=MAX_AMOUNT;
    /// Only this much of one gap is fought.
    offline_cap_ms = MAX_DURATION_MS, 1..=MAX_DURATION_MS;
    /// Above 0, a monster deals its ATK once in this time for as long as it stands, and
    /// `retaliation_hits` is not used.
    retaliation_ms = 0, 0..=MAX_DURATION_MS;
    /// Scales every stage's farm time, down to `patrol_min_ms`.
    farm_time_percent = 100, 0..=100;
    /// With 1, a warrior keeps each kill's fraction of gold for his next.
    carry_gold = 1, 0..=1;
    /// With 1, the gold in a warrior's sack is his purse: collecting leaves it, and he buys with it.
    own_purse = 0, 0..=1;
}

impl Default for Rules {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Rules {
    /// The ATK of a warrior with no gear, innate ATK or modifier, by the formula.
    /// [`Content::bare_atk`](super::Content::bare_atk) also follows a table of levels.
    pub fn bare_atk(&self, level: u32) -> Amount {
        let gained = u128::from(self.atk_per_level) * u128::from(level);
        Amount::rounded(u128::from(self.base_atk) + gained, 0, Rounding::Down)
    }

    /// The health of a warrior with no modifier, by the formula, or `None` past the ceiling.
    /// [`Content::bare_health`](super::Content::bare_health) also follows a table of levels.
    pub fn bare_health(&self, level: u32) -> Option<u64> {
        let mut health = self.base_health;
        for _ in 1..level.min(MAX_LEVEL) {
            let next = self.health_after(health)?;
            if next == health {
                break;
            }
            health = next;
        }
        Some(health)
    }

    /// The next level's health.
    pub(super) fn health_after(&self, health: u64) -> Option<u64> {
        // A product past 64 bits is still past the ceiling after the division.
        Some(health.saturating_mul(self.health_growth_percent) / 100).filter(|&it| it <= MAX_AMOUNT)
    }
}
