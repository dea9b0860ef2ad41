//! The loop's spells, and what they take.

use super::Setting;
use crate::{Coded, coded_enum};

coded_enum! {
    /// A spell that the loop casts, always on the player.
    pub enum Spell {
        Cure = 0, "cure", "Cure";
        Heal = 1, "heal", "Heal";
        GreaterHeal = 2, "greater_heal", "Greater Heal";
        ReactiveArmor = 3, "reactive_armor", "Reactive Armor";
        MagicReflect = 4, "magic_reflect", "Reflect";
    }
}

coded_enum! {
    /// A reagent. Its number is its bit in [`Reagents`].
    pub enum Reagent {
        BlackPearl = 1, "black_pearl", "Black pearl";
        Garlic = 2, "garlic", "Garlic";
        Ginseng = 4, "ginseng", "Ginseng";
        Mandrake = 8, "mandrake", "Mandrake";
        Nightshade = 16, "nightshade", "Nightshade";
        Ash = 32, "ash", "Ash";
        Silk = 64, "silk", "Silk";
    }
}

/// A set of reagents: those that a spell needs, or those that the player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Reagents(u32);

impl Reagents {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Every reagent.
    pub fn all() -> Self {
        Self::of(Reagent::ALL)
    }

    /// The set of these reagents.
    pub fn of(reagents: &[Reagent]) -> Self {
        Self(reagents.iter().fold(0, |bits, reagent| bits | reagent.code()))
    }

    /// The set with these bits, unless one of them is no reagent's.
    pub fn from_bits(bits: u32) -> Option<Self> {
        Self::all().contains(Self(bits)).then_some(Self(bits))
    }

    /// The sum of its reagents' numbers.
    pub fn bits(self) -> u32 {
        self.0
    }

    /// Whether it has every reagent of `other`.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl Spell {
    pub(super) fn default_reagents(self) -> Reagents {
        use Reagent::*;
        Reagents::of(match self {
            Self::Cure => &[Garlic, Ginseng],
            Self::Heal => &[Garlic, Ginseng, Silk],
            Self::GreaterHeal => &[Garlic, Ginseng, Silk, Mandrake],
            Self::ReactiveArmor => &[Garlic, Silk, Ash],
            Self::MagicReflect => &[Garlic, Mandrake, Silk],
        })
    }

    pub(super) fn least_mana(self) -> Setting {
        match self {
            Self::Cure => Setting::ManaCure,
            Self::Heal => Setting::ManaHeal,
            Self::GreaterHeal => Setting::ManaGreaterHeal,
            Self::ReactiveArmor => Setting::ManaReactiveArmor,
            Self::MagicReflect => Setting::ManaMagicReflect,
        }
    }
}
