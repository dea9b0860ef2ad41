//! A warrior's modifiers. Each is declared here and nowhere else: see "Adding a rule, a column or a
//! saved number" in `CONTRIBUTING.md`.

use super::argument::Argument;
use super::fields::{Declaration, Field, Fields, Member, fields};

macro_rules! modifiers {
    (
        $(#[doc = $doc:literal])*
        pub struct Modifiers {
            $($(#[doc = $about:literal])* $name:ident, $with:ident: $kind:ident = $default:literal;)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub struct Modifiers {
            $($(#[doc = $about])* pub $name: u32,)*
        }

        impl Modifiers {
            const DEFAULT: Self = Self { $($name: $default),* };
            /// For an empty slot, which is all zeros.
            pub(crate) const NONE: Self = Self { $($name: 0),* };

            #[doc(hidden)]
            pub const DECLARATION: Declaration = Declaration {
                name: "Modifiers",
                doc: &[$($doc),*],
                members: &[$(Member {
                    name: stringify!($name),
                    doc: &[$($about),*],
                    ty: "u32",
                    input: Some(($default, Argument::$kind)),
                }),*],
            };

            $(
                #[doc = concat!("Sets [`Self::", stringify!($name), "`].")]
                #[must_use]
                pub const fn $with(self, $name: u32) -> Self {
                    Self { $name, ..self }
                }
            )*
        }

        fields!(Modifiers {
            $(stringify!($name) => $name = $default, Argument::$kind.widest_range();)*
        });
    };
}

modifiers! {
    /// Percents of one warrior, for prestige, armour and the like. Each is 100 by default.
    pub struct Modifiers {
        /// Scales ATK; 1 to 100,000.
        atk_percent, with_atk_percent: ScalePercent = 100;
        /// Scales max health; 1 to 100,000.
        health_percent, with_health_percent: ScalePercent = 100;
        /// Scales each kill's gold; 1 to 100,000.
        gold_percent, with_gold_percent: ScalePercent = 100;
        /// Scales the pace on old ground; 1 to 1000.
        farm_speed_percent, with_farm_speed_percent: RatePercent = 100;
        /// Scales each kill's XP; 1 to 1000.
        xp_percent, with_xp_percent: RatePercent = 100;
        /// Scales each kill's draws from a drop table; 1 to 1000.
        drops_percent, with_drops_percent: RatePercent = 100;
        /// Scales the wounds that he takes; 1 to 1000. Changing it neither heals nor wounds, so it is
        /// the one for armour.
        damage_percent, with_damage_percent: RatePercent = 100;
    }
}

impl Modifiers {
    /// Modifiers with these four values, and the default for the others.
    pub const fn new(
        atk_percent: u32,
        health_percent: u32,
        gold_percent: u32,
        farm_speed_percent: u32,
    ) -> Self {
        Self { atk_percent, health_percent, gold_percent, farm_speed_percent, ..Self::DEFAULT }
    }

    pub(crate) fn are_in_range(&self) -> bool {
        self.field_values().zip(Self::FIELDS).all(|(value, field)| field.range.contains(&value))
    }
}

impl Default for Modifiers {
    fn default() -> Self {
        Self::DEFAULT
    }
}
