//! The core's enums that cross the boundary as `uint32_t`. The bindings are generated from this list.

use sortie_core::battle::{HistoryKind, WarriorStatus};
use sortie_core::content::Effect;
use sortie_core::save::AdjustmentKind;
use sortie_core::{Coded, Label};

/// One enum. In C, variant `down` of `WarriorStatus` is `SORTIE_WARRIOR_STATUS_DOWN`.
#[derive(Clone, Copy, Debug)]
pub struct Enum {
    /// Its `PascalCase` name in every host.
    pub name: &'static str,
    /// One sentence on what it is.
    pub text: &'static str,
    /// Its variants.
    pub labels: &'static [Label],
}

impl Enum {
    pub(crate) const fn of<E: Coded>(name: &'static str, text: &'static str) -> Self {
        Self { name, text, labels: E::LABELS }
    }
}

/// Every enum of this build, errors aside.
pub fn enums() -> impl Iterator<Item = &'static Enum> {
    const SYSTEMS: &[&[Enum]] = &[
        &[
            Enum::of::<WarriorStatus>(
                "WarriorStatus",
                "What a warrior is doing: the first that applies.",
            ),
            Enum::of::<HistoryKind>("HistoryKind", "What a history line tells of."),
            Enum::of::<Effect>("Effect", "What a food does."),
            Enum::of::<AdjustmentKind>("AdjustmentKind", "What a load changed."),
        ],
        #[cfg(feature = "launch")]
        crate::launch::ENUMS,
        #[cfg(feature = "check")]
        crate::check::ENUMS,
        #[cfg(feature = "volley")]
        crate::volley::ENUMS,
        #[cfg(feature = "self-care")]
        crate::self_care::ENUMS,
    ];
    SYSTEMS.iter().copied().flatten()
}
