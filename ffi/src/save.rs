//! Saves
//!
//! `sortie_save` writes bytes that any platform and any later release can load, under the same
//! content or changed content. `sortie_save_with` adds the host's own bytes, so that one file holds a
//! purchase and its effect. Apart from `sortie_load`, the other calls read a save without loading it.

use core::ffi::c_char;

use sortie_core::save::{self, Adjustment, SaveError};
use sortie_core::{Coded, Content};

use crate::battle::{SORTIE_NO_SLOT, SortieKingdom, Stored, change, read};
use crate::boundary::{Output, OutputList, input_list};
use crate::content::{self, SortieContent};
use crate::enums::{SortieAdjustmentKind, SortieFlag};
use crate::id::{SORTIE_ID_SIZE, padded};
use crate::kinds::*;
use crate::status::{Failure, SortieStatus, call};

/// In the library that came with this header, no save is larger under content of up to 64 items, 128
/// monsters and 32 dungeons. `sortie_save_max_size_for` answers for any content and any library.
pub const SORTIE_SAVE_MAX_SIZE: u32 = 57344;

const _: () = assert!(SORTIE_SAVE_MAX_SIZE as usize == save::MAX_SAVE_BYTES);

/// The most bytes of host data that a save holds.
pub const SORTIE_MAX_HOST_DATA_BYTES: u32 = 1048576;

const _: () = assert!(SORTIE_MAX_HOST_DATA_BYTES as usize == save::MAX_HOST_DATA_BYTES);

/// What a save says of itself, to choose between two without loading either.
#[repr(C)]
pub struct SortieSaveInfo {
    /// The designer's `revision` of the pack that it was written under.
    pub revision: u64,
    /// That pack's fingerprint.
    pub fingerprint: SortieBits,
    /// The kingdom's seed. Two saves of one game share it.
    pub seed: SortieBits,
    /// The kingdom's clock.
    pub clock_ms: u64,
    /// The wallet.
    pub gold: SortieAmountWord,
    /// All the gold ever collected.
    pub gold_earned: SortieAmountWord,
    /// The gold that waits in sacks.
    pub sack_gold: SortieAmountWord,
    /// All the kills ever made.
    pub stages_cleared: u64,
    /// The save's format.
    pub format: u32,
    /// How many warriors there are.
    pub warriors: u32,
    /// The highest level among them.
    pub best_level: u32,
    /// The highest record among them.
    pub best_record: u32,
    /// The number of the last receipt.
    pub receipts: u64,
    /// How many bytes of host data it holds.
    pub host_data_size: u32,
    /// Whether nothing has been set up in it.
    pub is_new: SortieFlag,
}

/// One line of the load report.
#[repr(C)]
pub struct SortieAdjustment {
    /// What changed, which says what the fields below are.
    pub kind: SortieAdjustmentKind,
    /// Whose it was, or SORTIE_NO_SLOT.
    pub slot: SortieSlot,
    /// The dungeon, element, monster, item or upgrade that it is about, or empty.
    pub id: [c_char; SORTIE_ID_SIZE],
    /// The number in the save, or 0.
    pub from: u64,
    /// The number after the load, or 0.
    pub to: u64,
    /// Where those two are offsets or stages and either is above the first floor, the floor of `from`;
    /// otherwise 0.
    pub from_floor: u32,
    /// And that of `to`.
    pub to_floor: u32,
}

impl From<Adjustment<'_>> for SortieAdjustment {
    fn from(Adjustment { kind, slot, id, from, to, floors, .. }: Adjustment<'_>) -> Self {
        let slot = slot.map_or(SORTIE_NO_SLOT, |slot| slot as u32);
        let [from_floor, to_floor] = floors.unwrap_or_default();
        Self { kind: kind.code(), slot, id: padded(id), from, to, from_floor, to_floor }
    }
}

/// SORTIE_SAVE_MAX_SIZE, as this library has it. `sortie_save_max_size_for` answers for any.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_save_max_size() -> u32 {
    SORTIE_SAVE_MAX_SIZE
}

/// No save of a kingdom of this content has more bytes, if the kingdom is new or was loaded from
/// `save`.
///
/// In C, a `save_size` of 0 is no save.
/// @optional: save
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_max_size_for(
    content: *const SortieContent,
    save: *const u8,
    save_size: u32,
    size: *mut u32,
) -> SortieStatus {
    unsafe {
        content::read(content, size, |content| {
            let save = Some(input_list(save, save_size)?).filter(|save| !save.is_empty());
            Ok(save::max_size_for(content, save)? as u32)
        })
    }
}

/// Writes a save. It settles nobody, and the same kingdom gives the same bytes on every platform.
///
/// In C, `size` gets how many of the `capacity` bytes were written. The buffer needs no alignment. A
/// kingdom that was loaded with host data is refused as SAVE_WOULD_DROP_HOST_DATA: give that data to
/// `sortie_save_with`, or empty data to drop it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    save: *mut u8,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (buffer, none) = (OutputList::new(save, capacity, size)?, kingdom.no_host_data()?);
            write_save(kingdom, content, none, buffer)
        })
    }
}

/// Writes a save that also holds up to 1 MiB of the host's own, under its checksum and outside the
/// digest. The kingdom does not hold them: each save has what it was given.
///
/// In C, the buffer needs that many bytes more than for `sortie_save`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_with(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    host_data: *const u8,
    host_data_size: u32,
    save: *mut u8,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let buffer = OutputList::new(save, capacity, size)?;
            write_save(kingdom, content, input_list(host_data, host_data_size)?, buffer)
        })
    }
}

fn write_save(
    kingdom: &Stored,
    content: &Content<'_>,
    host_data: &[u8],
    buffer: OutputList<u8>,
) -> Result<(), Failure> {
    kingdom.save_where(content, host_data, |size| Ok(buffer.bytes(size)?)).map(drop)
}

/// Checks a save, and gives the host's bytes from it without loading it. There may be none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_host_data(
    save: *const u8,
    save_size: u32,
    host_data: *mut u8,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| unsafe {
        let output = OutputList::new(host_data, capacity, size)?;
        Ok(output.write(save::host_data(input_list(save, save_size)?)?.iter().copied())?)
    })
}

/// Replaces a kingdom with a saved one, all or nothing. It then belongs to `content`, which may
/// differ from the content that it was saved under; `sortie_save_adjustments` lists the changes
/// that this takes. It settles nobody.
///
/// In C, the kingdom must have been initialised; if its storage is too small, the status is
/// SAVE_KINGDOM_TOO_SMALL. `adjustments`, which may be null, is set to how many changes there were.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_load(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    save: *const u8,
    size: u32,
    adjustments: *mut u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let output = Output::optional(adjustments)?;
            output
                .write(kingdom.load(content, input_list(save, size)?).map_err(Failure::of_save)?
                    as u32);
            Ok(())
        })
    }
}

/// The load report: each change that loading a save under `content` makes. It loads nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_adjustments(
    content: *const SortieContent,
    save: *const u8,
    size: u32,
    adjustments: *mut SortieAdjustment,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        content::list(content, (adjustments, capacity, count), |content, list| {
            let save = input_list(save, size)?;
            write_adjustments(list, &|each| save::adjustments(content, save, each))
        })
    }
}

type Rehearsal<'a, 's> = &'a dyn Fn(&mut dyn FnMut(Adjustment<'s>)) -> Result<(), SaveError>;

pub(crate) fn write_adjustments(
    mut list: OutputList<SortieAdjustment>,
    rehearse: Rehearsal<'_, '_>,
) -> Result<(), Failure> {
    let mut needed = 0;
    rehearse(&mut |_| needed += 1)?;
    list.reserve(needed)?;
    rehearse(&mut |adjustment| list.push(adjustment.into()))?;
    list.finish();
    Ok(())
}

/// Checks a save as far as can be done without content, and summarises it.
#[unsafe(export_name = "sortie_save_info_v3")]
pub unsafe extern "C" fn sortie_save_info(
    save: *const u8,
    size: u32,
    info: *mut SortieSaveInfo,
) -> SortieStatus {
    call(|| unsafe {
        let (output, info) = (Output::required(info)?, save::info(input_list(save, size)?)?);
        output.write(SortieSaveInfo {
            revision: info.revision,
            fingerprint: info.fingerprint,
            seed: info.seed,
            clock_ms: info.clock_ms,
            gold: info.gold.word(),
            gold_earned: info.gold_earned.word(),
            sack_gold: info.sack_gold.word(),
            stages_cleared: info.stages_cleared,
            format: info.format,
            warriors: info.warriors,
            best_level: info.best_level,
            best_record: info.best_record,
            receipts: info.receipts,
            host_data_size: info.host_data_size,
            is_new: info.is_new.into(),
        });
        Ok(())
    })
}
