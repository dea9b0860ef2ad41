//! Listing the launch catalogue, and looking it up by id.

use core::ffi::c_char;

use sortie_core::launch::{CatalogueEntry, LaunchError};

use super::SORTIE_LAUNCH_MAX_PARTS;
use crate::boundary::{Output, OutputList, input_enum};
use crate::content::{self, SortieContent, SortieId};
use crate::enums::SortieCatalogueKind;
use crate::id::{SORTIE_NAME_SIZE, input_id, padded};
use crate::kinds::*;
use crate::status::{SortieStatus, call};

/// A row of the launch catalogue. Its `SORTIE_CATALOGUE_KIND_*` says which fields apply; the others
/// are zero.
#[repr(C)]
pub struct SortieCatalogueEntry {
    /// Its stable id.
    pub id: SortieCatalogueId,
    /// The designer's name for it.
    pub name: [c_char; SORTIE_NAME_SIZE],
    /// What it adds to the price, in credits.
    pub entry_cost: u64,
    /// The budget that the loot contract splits.
    pub loot_value: u64,
    /// What it adds to gear ATK, in thousandths.
    pub atk_milli: u64,
    /// What each upgrade adds to that.
    pub upgrade_atk_milli: u64,
    /// The id of its element, or empty.
    pub element: SortieElementId,
    /// A weapon's sockets, or the one that a part fits.
    /// @id catalogue
    pub sockets: [SortieId; SORTIE_LAUNCH_MAX_PARTS],
    /// How many entries of `sockets` are used.
    pub socket_count: u32,
    /// The highest upgrade.
    pub max_upgrade: u32,
    /// The most that its modules may cost together.
    pub module_capacity: u32,
    /// What it takes of a weapon's module capacity.
    pub module_cost: u32,
    /// For the host to apply; battle does not read it.
    pub threat_percent: u32,
    /// For the host to apply; battle does not read it.
    pub reward_percent: u32,
    /// The charm that it gives its wearer.
    pub recovery_percent: u32,
    /// In cells.
    pub width: u32,
    /// In cells.
    pub height: u32,
    /// Ignored.
    pub padding: u32,
}

impl From<CatalogueEntry<'_>> for SortieCatalogueEntry {
    fn from(entry: CatalogueEntry<'_>) -> Self {
        Self {
            id: padded(entry.id),
            name: padded(entry.name),
            entry_cost: entry.entry_cost,
            loot_value: entry.loot_value,
            atk_milli: entry.atk_milli,
            upgrade_atk_milli: entry.upgrade_atk_milli,
            element: padded(entry.element),
            sockets: core::array::from_fn(|at| SortieId { id: padded(entry.sockets().nth(at)) }),
            socket_count: entry.sockets().count() as u32,
            max_upgrade: entry.max_upgrade,
            module_capacity: entry.module_capacity,
            module_cost: entry.module_cost,
            threat_percent: entry.threat_percent,
            reward_percent: entry.reward_percent,
            recovery_percent: entry.recovery_percent,
            width: entry.width,
            height: entry.height,
            padding: 0,
        }
    }
}

/// One table of the launch catalogue, in its order. `kind` is a `SORTIE_CATALOGUE_KIND_*`. The
/// regions are the content's dungeons, and the consumables are its foods.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_catalogue(
    content: *const SortieContent,
    kind: SortieCatalogueKind,
    entries: *mut SortieCatalogueEntry,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    call(|| unsafe {
        let (list, content) = (OutputList::new(entries, capacity, count)?, content::get(content)?);
        Ok(list.write(content.catalogue(input_enum(kind)?).map(Into::into))?)
    })
}

/// The row of one table of the launch catalogue with this id. Refusal: NOT_IN_CATALOGUE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_catalogue_entry(
    content: *const SortieContent,
    kind: SortieCatalogueKind,
    id: *const c_char,
    entry: *mut SortieCatalogueEntry,
) -> SortieStatus {
    call(|| unsafe {
        let (output, content) = (Output::required(entry)?, content::get(content)?);
        let found = content.catalogue_entry(input_enum(kind)?, input_id(id)?);
        output.write(found.ok_or(LaunchError::NotInCatalogue)?.into());
        Ok(())
    })
}
