//! What a host says about a warrior.

use crate::limits::{MAX_MODIFIER_PERCENT, MAX_RATE_PERCENT};

/// A new warrior.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Recruit {
    /// From 1 to the content's `max_level`.
    pub level: u32,
    /// ATK of his own, in thousandths.
    pub innate_atk_milli: u64,
    /// Main stages that he has cleared already, for an imported player or a hero off the bench.
    pub record: u32,
    /// The host's own number for him. Sortie only hands it back.
    pub tag: u64,
}

impl Recruit {
    /// A recruit with no innate ATK, record or tag.
    pub const fn at_level(level: u32) -> Self {
        Self { level, innate_atk_milli: 0, record: 0, tag: 0 }
    }

    /// Sets [`Self::innate_atk_milli`].
    #[must_use]
    pub const fn with_innate_atk_milli(self, innate_atk_milli: u64) -> Self {
        Self { innate_atk_milli, ..self }
    }

    /// Sets [`Self::record`].
    #[must_use]
    pub const fn with_record(self, record: u32) -> Self {
        Self { record, ..self }
    }

    /// Sets [`Self::tag`].
    #[must_use]
    pub const fn with_tag(self, tag: u64) -> Self {
        Self { tag, ..self }
    }
}

/// What a warrior wears. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Gear<'a> {
    /// ATK from all his gear, in thousandths.
    pub atk_milli: u64,
    /// The id of his weapon's element.
    pub element: Option<&'a str>,
    /// His charm, from 0 to 100: how much sooner he rises, and how far in he restarts.
    pub recovery_percent: u32,
}

impl<'a> Gear<'a> {
    /// Gear with these three values.
    pub const fn new(atk_milli: u64, element: Option<&'a str>, recovery_percent: u32) -> Self {
        Self { atk_milli, element, recovery_percent }
    }
}

/// Percents of one warrior, for prestige, armour and the like. Each is 100 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Modifiers {
    /// Scales ATK; 1 to 100,000.
    pub atk_percent: u32,
    /// Scales max health; 1 to 100,000.
    pub health_percent: u32,
    /// Scales each kill's gold; 1 to 100,000.
    pub gold_percent: u32,
    /// Scales the pace on old ground; 1 to 1000.
    pub farm_speed_percent: u32,
    /// Scales each kill's XP; 1 to 1000.
    pub xp_percent: u32,
    /// Scales each kill's draws from a drop table; 1 to 1000.
    pub drops_percent: u32,
    /// Scales the wounds that he takes; 1 to 1000. Changing it neither heals nor wounds, so it is
    /// the one for armour.
    pub damage_percent: u32,
}

impl Modifiers {
    /// Modifiers with these four values, and 100 for the others.
    pub const fn new(
        atk_percent: u32,
        health_percent: u32,
        gold_percent: u32,
        farm_speed_percent: u32,
    ) -> Self {
        Self { atk_percent, health_percent, gold_percent, farm_speed_percent, ..Self::all(100) }
    }

    /// Sets [`Self::xp_percent`].
    #[must_use]
    pub const fn with_xp_percent(self, xp_percent: u32) -> Self {
        Self { xp_percent, ..self }
    }

    /// Sets [`Self::drops_percent`].
    #[must_use]
    pub const fn with_drops_percent(self, drops_percent: u32) -> Self {
        Self { drops_percent, ..self }
    }

    /// Sets [`Self::damage_percent`].
    #[must_use]
    pub const fn with_damage_percent(self, damage_percent: u32) -> Self {
        Self { damage_percent, ..self }
    }

    pub(crate) const fn all(percent: u32) -> Self {
        Self {
            atk_percent: percent,
            health_percent: percent,
            gold_percent: percent,
            farm_speed_percent: percent,
            xp_percent: percent,
            drops_percent: percent,
            damage_percent: percent,
        }
    }

    pub(crate) fn are_in_range(&self) -> bool {
        let scales = [self.atk_percent, self.health_percent, self.gold_percent];
        let rates =
            [self.farm_speed_percent, self.xp_percent, self.drops_percent, self.damage_percent];
        scales.iter().all(|percent| (1..=MAX_MODIFIER_PERCENT).contains(percent))
            && rates.iter().all(|percent| (1..=MAX_RATE_PERCENT).contains(percent))
    }
}

impl Default for Modifiers {
    fn default() -> Self {
        Self::all(100)
    }
}
