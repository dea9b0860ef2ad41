//! The storage that a preflight works in.

use super::built_in::BUILT_IN;
use super::limits::{
    MAX_CONSUMABLES, MAX_CONTEXT_BYTES, MAX_CONTRIBUTORS, MAX_LOOT_LINES, MAX_PENALTIES,
};
use super::manifest::SECTIONS;
use super::tape::{ID_BYTES, NUMBER_BYTES, Tape};
use super::{EQUIPMENT_POLICY, LaunchError, Manifest, Reason, Reasons};
use crate::require::require;

// Each section but the contexts has room for its longest pieces, so a push to it cannot fail.
const HEAD: usize = 4 * ID_BYTES + 14 * NUMBER_BYTES + EQUIPMENT_POLICY.len();
const PENALTIES: usize = MAX_PENALTIES * (ID_BYTES + NUMBER_BYTES);
const CONSUMABLES: usize = MAX_CONSUMABLES * (ID_BYTES + NUMBER_BYTES);
const LOOT: usize = MAX_LOOT_LINES * (ID_BYTES + NUMBER_BYTES);
const CONTRIBUTIONS: usize =
    (BUILT_IN.len() + MAX_CONTRIBUTORS) * (3 * ID_BYTES + 2 * NUMBER_BYTES);

pub(super) const CAPACITIES: [usize; SECTIONS] =
    [HEAD, PENALTIES, CONSUMABLES, LOOT, CONTRIBUTIONS, MAX_CONTEXT_BYTES, NUMBER_BYTES];

/// A plan before its seal.
#[derive(Clone)]
pub(super) struct Sections {
    pub head: Tape<HEAD>,
    pub penalties: Tape<PENALTIES>,
    pub consumables: Tape<CONSUMABLES>,
    pub loot: Tape<LOOT>,
    pub contributions: Tape<CONTRIBUTIONS>,
    pub contexts: Tape<MAX_CONTEXT_BYTES>,
    pub ticket: Tape<NUMBER_BYTES>,
}

impl Sections {
    pub(super) fn manifest(&self) -> Manifest<'_> {
        Manifest {
            head: self.head.bytes(),
            penalties: self.penalties.bytes(),
            consumables: self.consumables.bytes(),
            loot: self.loot.bytes(),
            contributions: self.contributions.bytes(),
            contexts: self.contexts.bytes(),
            ticket: self.ticket.bytes(),
        }
    }
}

/// An operation that nothing stands against, and that the player can afford.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Quoted<'b>(pub(super) Manifest<'b>);

impl<'b> Quoted<'b> {
    /// The price, and everything else that the plan will say.
    pub fn manifest(&self) -> Manifest<'b> {
        self.0
    }
}

/// Where a preflight puts its draft and its reasons: 18 KB of plain data, used again and again.
#[derive(Clone)]
pub struct Briefing {
    pub(super) sections: Sections,
    pub(super) reasons: Reasons,
}

impl Briefing {
    /// It is all zeros, so a `static` one costs no flash and needs no stack.
    pub const EMPTY: Self = Self {
        sections: Sections {
            head: Tape::EMPTY,
            penalties: Tape::EMPTY,
            consumables: Tape::EMPTY,
            loot: Tape::EMPTY,
            contributions: Tape::EMPTY,
            contexts: Tape::EMPTY,
            ticket: Tape::EMPTY,
        },
        reasons: Reasons::NONE,
    };

    /// The operation as the last preflight drafted it, whether or not it was refused.
    pub fn manifest(&self) -> Manifest<'_> {
        self.sections.manifest()
    }

    /// Every reason that the last preflight found against it.
    pub fn reasons(&self) -> impl Iterator<Item = Reason<'_>> + Clone {
        self.reasons.iter()
    }

    /// For the C ABI, whose validators have their say between two calls.
    #[doc(hidden)]
    pub fn reasons_mut(&mut self) -> &mut Reasons {
        &mut self.reasons
    }

    /// For the C ABI, which quotes each briefing as it fills it, and can keep no
    /// [`Quoted`] between calls.
    #[doc(hidden)]
    pub fn quoted(&self) -> Result<Quoted<'_>, LaunchError> {
        let is_drafted = !self.sections.head.bytes().is_empty();
        require(is_drafted && self.reasons.is_empty(), LaunchError::Refused)
            .map(|()| Quoted(self.manifest()))
    }

    pub(super) fn clear(&mut self) {
        self.fill(Manifest::from_sections([&[]; _]));
    }

    pub(super) fn fill(&mut self, manifest: Manifest<'_>) {
        self.reasons.clear();
        self.sections.head.replace(manifest.head);
        self.sections.penalties.replace(manifest.penalties);
        self.sections.consumables.replace(manifest.consumables);
        self.sections.loot.replace(manifest.loot);
        self.sections.contributions.replace(manifest.contributions);
        self.sections.contexts.replace(manifest.contexts);
        self.sections.ticket.replace(manifest.ticket);
    }
}

impl core::fmt::Debug for Briefing {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Briefing")
            .field("summary", &self.manifest().summary())
            .field("reasons", &self.reasons)
            .finish_non_exhaustive()
    }
}
