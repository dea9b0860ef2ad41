//! Choosing saves, and the bench
//!
//! Ask `sortie_save_check` before a load, and `sortie_save_compare` when there are two saves.
//! `sortie_bench` turns a warrior into bytes for the save's host data, and `sortie_unbench` brings him
//! back.

use sortie_core::Coded;
use sortie_core::battle::Refusal;
use sortie_core::save::{self, HostChange};

use crate::battle::{self, SortieKingdom, change};
use crate::boundary::{Output, OutputList, input_list};
use crate::content::{self, SortieContent};
use crate::enums::{SortieFlag, SortieHostChange, SortieSaveChoice};
use crate::kinds::*;
use crate::save::{SortieAdjustment, write_adjustments};
use crate::status::{Failure, SortieStatus, call};

/// Whether a save should be loaded under this content. It refuses all that a load would, and also, as
/// SAVE_WOULD_LOSE_PROGRESS, one that would set aside a level, XP, a record or a side count, where the
/// content has an older `revision` than the save's, shares no dungeon with it, or is the built-in
/// content. A host that means it loads anyway.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_check(
    content: *const SortieContent,
    save: *const u8,
    size: u32,
) -> SortieStatus {
    call(|| unsafe { Ok(save::check(&content::get(content)?, input_list(save, size)?)?) })
}

/// Chooses between two saves, such as the device's and the cloud's. One that has all of the other's
/// acts and more wins. With the same acts the one that has fought longer wins, and a tie keeps the
/// local one. Otherwise the player is asked, as he is if the seeds differ, or the host data with no act
/// to explain it. An act is any command that succeeds, but for settling, acknowledging and a plain
/// collection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_save_compare(
    local: *const u8,
    local_size: u32,
    other: *const u8,
    other_size: u32,
    choice: *mut SortieSaveChoice,
) -> SortieStatus {
    call(|| unsafe {
        let output = Output::required(choice)?;
        let (local, other) = (input_list(local, local_size)?, input_list(other, other_size)?);
        output.write(save::compare(local, other)?.code());
        Ok(())
    })
}

/// Says what the host data of the next save will be. If it is not what was loaded or last recorded,
/// `change` says whether that was an act of the player's, or bookkeeping that may be lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_record_host_data(
    kingdom: *mut SortieKingdom,
    host_data: *const u8,
    host_data_size: u32,
    change: SortieHostChange,
) -> SortieStatus {
    call(|| unsafe {
        let (kingdom, data) = (battle::get_mut(kingdom)?, input_list(host_data, host_data_size)?);
        kingdom.record_host_data(data, HostChange::from_code(change).ok_or(Refusal::OutOfRange)?);
        Ok(())
    })
}

/// Records that the player chose this game, which has just been loaded or started, over the one in
/// `save`. That is an act, after which it wins over both, unless it descends from that one already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_supersede(
    kingdom: *mut SortieKingdom,
    save: *const u8,
    size: u32,
) -> SortieStatus {
    call(|| unsafe { Ok(battle::get_mut(kingdom)?.supersede(input_list(save, size)?)?) })
}

/// Whether nothing has been set up in a kingdom: it has never had a warrior, and has no gold, item or
/// waiver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_is_new(
    kingdom: *const SortieKingdom,
    is_new: *mut SortieFlag,
) -> SortieStatus {
    call(|| unsafe {
        Output::required(is_new)?.write(battle::get(kingdom)?.is_new().into());
        Ok(())
    })
}

/// Writes a warrior out by ids, and frees his slot as a dismissal does. Keep the bytes in the save's
/// host data, so that no crash can lose him or double him.
///
/// In C, a short buffer leaves him settled and in his slot, and `size` says what is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_bench(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    benched: *mut u8,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (buffer, slot) = (OutputList::new(benched, capacity, size)?, slot as usize);
            let needed = kingdom.bench_size(content, now_ms, slot)?;
            // Measuring has met every reason to refuse, and has moved the clock.
            let now_ms = kingdom.summary().clock_ms;
            _ = kingdom.bench(content, now_ms, slot, buffer.bytes(needed)?);
            Ok(())
        })
    }
}

/// Brings a benched warrior into an empty slot, under this content. He is idle, without buffs,
/// provisions or a standing order, and with a new serial, so his drops are new. All else is as it
/// was, but for what `sortie_bench_adjustments` lists. Under the wrong content for him it is refused, as
/// `sortie_save_check` refuses a save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_unbench(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    benched: *const u8,
    size: u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let benched = input_list(benched, size)?;
            kingdom
                .unbench(content, now_ms, slot as usize, benched, |_| {})
                .map_err(Failure::of_save)
        })
    }
}

/// `sortie_unbench` under the wrong content too. What that cannot hold of his progress is kept out of
/// play, as by a load.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_unbench_accepting_loss(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    benched: *const u8,
    size: u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (slot, benched) = (slot as usize, input_list(benched, size)?);
            kingdom
                .unbench_accepting_loss(content, now_ms, slot, benched, |_| {})
                .map_err(Failure::of_save)
        })
    }
}

/// Each change that bringing a benched warrior into a slot under this content makes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_bench_adjustments(
    content: *const SortieContent,
    slot: SortieSlot,
    benched: *const u8,
    size: u32,
    adjustments: *mut SortieAdjustment,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        content::list(content, (adjustments, capacity, count), |content, list| {
            let (slot, benched) = (slot as usize, input_list(benched, size)?);
            write_adjustments(list, &|each| save::bench_adjustments(content, slot, benched, each))
        })
    }
}
