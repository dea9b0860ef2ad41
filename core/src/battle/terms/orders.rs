//! What a host says about a warrior.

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
