//! The sealed plan, which is its own portable form.
//!
//! In the usual envelope lie the manifest's sections, each after its length as a little-endian
//! `u16`, and then the seal: SipHash-2-4 of the format and the sections under the host's key.

use super::briefing::CAPACITIES;
use super::limits::MAX_PLAN_BYTES;
use super::manifest::SECTIONS;
use super::tape::copy;
use super::{Briefing, LaunchError, Manifest, Quoted};
use crate::envelope::{Envelope, HEADER_BYTES, OVERHEAD_BYTES};
use crate::hash::Hasher;
use crate::require::require;

/// The host's secret. The seal catches edits; it cannot stop someone who holds the key.
pub type Key = [u8; 16];

const ENVELOPE: Envelope<LaunchError> = Envelope {
    magic: *b"SRTL",
    format: 1,
    foreign: LaunchError::NotAPlan,
    cut: LaunchError::PlanCut,
    damaged: LaunchError::PlanAltered,
    newer: LaunchError::PlanTooNew,
};

const FRAME_BYTES: usize = OVERHEAD_BYTES + SECTIONS * size_of::<u16>() + size_of::<u64>();

const _: () = {
    let [head, penalties, consumables, loot, contributions, contexts, ticket] = CAPACITIES;
    let sections = head + penalties + consumables + loot + contributions + contexts + ticket;
    assert!(FRAME_BYTES + sections <= MAX_PLAN_BYTES);
};

/// An operation that passed preflight, sealed. Its bytes are the same on every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Plan<'p> {
    bytes: &'p [u8],
    manifest: Manifest<'p>,
}

impl<'p> Plan<'p> {
    /// Checks the seal of a plan that was kept or sent. The bytes are not copied.
    ///
    /// # Errors
    ///
    /// [`LaunchError::NotAPlan`], `PlanCut`, `PlanTooNew`, or `PlanAltered`, which is also what
    /// another key gives.
    #[inline(never)]
    pub fn open(bytes: &'p [u8], key: &Key) -> Result<Self, LaunchError> {
        require(bytes.len() <= MAX_PLAN_BYTES, LaunchError::NotAPlan)?;
        let (format, body) = ENVELOPE.open(bytes)?;
        let (sections, found) = body.split_last_chunk().ok_or(LaunchError::PlanAltered)?;
        require(
            u64::from_le_bytes(*found) == seal(key, format, sections),
            LaunchError::PlanAltered,
        )?;
        let manifest =
            split(sections).filter(|it| it.ticket() != 0).ok_or(LaunchError::PlanAltered)?;
        Ok(Self { bytes, manifest })
    }

    /// What to keep beside the save, for [`Self::open`].
    pub fn bytes(&self) -> &'p [u8] {
        self.bytes
    }

    /// Everything that it says.
    pub fn manifest(&self) -> Manifest<'p> {
        self.manifest
    }
}

impl Briefing {
    /// For the C ABI, which reads plans and drafts with the same calls.
    #[doc(hidden)]
    pub fn show(&mut self, plan: &Plan<'_>) {
        self.fill(plan.manifest());
    }
}

impl Quoted<'_> {
    /// The bytes that [`Self::seal`] needs.
    pub fn plan_size(&self) -> usize {
        FRAME_BYTES + self.0.sections().iter().map(|section| section.len()).sum::<usize>()
    }

    /// Writes the plan at the start of `buffer`.
    ///
    /// # Errors
    ///
    /// [`LaunchError::NoRoomForPlan`] if it is shorter than [`Self::plan_size`].
    #[inline(never)]
    pub fn seal<'p>(&self, key: &Key, buffer: &'p mut [u8]) -> Result<Plan<'p>, LaunchError> {
        let bytes = buffer.get_mut(..self.plan_size()).ok_or(LaunchError::NoRoomForPlan)?;
        let mut end = HEADER_BYTES;
        for section in self.0.sections() {
            for part in [&(section.len() as u16).to_le_bytes(), section] {
                end += copy(part, bytes.get_mut(end..).unwrap_or_default());
            }
        }
        let seal = seal(key, ENVELOPE.format, bytes.get(HEADER_BYTES..end).unwrap_or_default());
        copy(&seal.to_le_bytes(), bytes.get_mut(end..).unwrap_or_default());
        ENVELOPE.seal(ENVELOPE.format, bytes);
        let manifest = bytes.get(HEADER_BYTES..end).and_then(split).ok_or(LaunchError::PlanCut)?;
        Ok(Plan { bytes, manifest })
    }
}

fn split(mut body: &[u8]) -> Option<Manifest<'_>> {
    let mut sections: [&[u8]; SECTIONS] = [&[]; _];
    for (section, capacity) in sections.iter_mut().zip(CAPACITIES) {
        let (length, rest) = body.split_first_chunk()?;
        let length = Some(u16::from_le_bytes(*length).into()).filter(|&it| it <= capacity)?;
        (*section, body) = rest.split_at_checked(length)?;
    }
    body.is_empty().then(|| Manifest::from_sections(sections))
}

fn seal(key: &Key, format: u32, sections: &[u8]) -> u64 {
    let key = u128::from_le_bytes(*key);
    Hasher::keyed(key as u64, (key >> 64) as u64).numbers(&[format.into()]).bytes(sections).finish()
}
