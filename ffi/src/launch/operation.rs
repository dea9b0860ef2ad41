//! Sealing a plan, reading one again, launching it and returning.

use core::ffi::c_char;

use sortie_core::launch::{Key, LaunchReceipt, Plan};

use super::{SortieBriefing, SortieLaunchReceipt, SortieLoadout, failure};
use crate::battle::{SortieKingdom, change, read};
use crate::boundary::{Output, OutputList, input, input_list};
use crate::content::SortieContent;
use crate::id::{SORTIE_ID_SIZE, field_id};
use crate::kinds::*;
use crate::status::{CallError, SortieStatus, call};
use crate::storage;

/// The present revision of one of the host's contributors.
/// @new id revision
#[repr(C)]
pub struct SortieRevision {
    /// The contributor's id.
    pub id: [c_char; SORTIE_ID_SIZE],
    /// The revision of its catalogue.
    pub revision: [c_char; SORTIE_ID_SIZE],
}

impl SortieRevision {
    fn read(&self) -> Result<(&str, &str), CallError> {
        Ok((field_id(&self.id)?, field_id(&self.revision)?))
    }
}

impl SortieLaunchReceipt {
    fn read(&self) -> Result<LaunchReceipt<'_>, CallError> {
        Ok(LaunchReceipt::new(field_id(&self.scale)?, self.credits, self.context_hash))
    }
}

unsafe fn input_key<'a>(key: *const u8, size: u32) -> Result<&'a Key, CallError> {
    unsafe { input_list(key, size) }?.try_into().map_err(|_| CallError::BadPlanKey)
}

/// Seals a briefing that has no reasons into a plan, which is the same on every platform, and may
/// be kept beside a save. Refusal: LAUNCH_REFUSED.
///
/// `key` is SORTIE_PLAN_KEY_SIZE bytes of the host's choosing. The seal catches edits; it cannot
/// stop someone who holds the key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_seal(
    briefing: *const SortieBriefing,
    key: *const u8,
    key_size: u32,
    plan: *mut u8,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| unsafe {
        let (output, key) = (OutputList::new(plan, capacity, size)?, input_key(key, key_size)?);
        let quoted = storage::get(briefing)?.quoted()?;
        // The only refusal left is a buffer of less than this size.
        _ = quoted.seal(key, output.bytes(quoted.plan_size())?);
        Ok(())
    })
}

/// Checks a plan's seal and puts the plan into `briefing` to be read.
/// Refusals: NOT_A_PLAN, PLAN_CUT, PLAN_ALTERED, PLAN_TOO_NEW.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_plan_open(
    briefing: *mut SortieBriefing,
    key: *const u8,
    key_size: u32,
    plan: *const u8,
    plan_size: u32,
) -> SortieStatus {
    call(|| unsafe {
        let briefing = storage::get_mut(briefing)?;
        let plan = Plan::open(input_list(plan, plan_size)?, input_key(key, key_size)?)?;
        briefing.show(&plan);
        Ok(())
    })
}

/// Pays for a plan and assembles it: the warrior is equipped, fed and dispatched. On any failure
/// nothing is paid, nobody is settled and the kingdom is exactly as it was.
///
/// `loadout` is what is prepared at the hub now. `revisions` has each of the host's contributors,
/// in any order. `receipt` may be null; if not, it is what a server or the player agreed to, and
/// must be the plan's.
///
/// Refusals: those of `sortie_plan_open`, PLAN_FOR_ANOTHER, PLAN_USED, REVISION_CHANGED,
/// LOADOUT_CHANGED, RECEIPT_DIFFERS, and, if the kingdom has changed since preflight,
/// NO_SUCH_WARRIOR, NOT_ENOUGH, GATED or ALREADY_HEALTHY.
///
/// In C, `ticket` may be null.
/// @optional: revisions receipt
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_launch(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    key: *const u8,
    key_size: u32,
    plan: *const u8,
    plan_size: u32,
    loadout: *const SortieLoadout,
    revisions: *const SortieRevision,
    revision_count: u32,
    receipt: *const SortieLaunchReceipt,
    ticket: *mut u64,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (output, loadout) = (Output::optional(ticket)?, input(loadout)?);
            let receipt = if receipt.is_null() { None } else { Some(input(receipt)?.read()?) };
            let revisions = input_list(revisions, revision_count)?;
            revisions.iter().try_for_each(|revision| revision.read().map(drop))?;
            let revisions = revisions.iter().map(|revision| revision.read().unwrap_or_default());

            let plan = Plan::open(input_list(plan, plan_size)?, input_key(key, key_size)?)?;
            let mut paid =
                loadout.lend(|it| plan.pay(kingdom, content, &it, revisions).map_err(failure))?;
            if let Some(receipt) = receipt {
                paid = paid.confirm(receipt).map_err(failure)?;
            }
            output.write(paid.assemble(now_ms).map_err(failure)?);
            Ok(())
        })
    }
}

/// Ends a warrior's operation: settles him, recalls him and gives him back the gear that he wore at
/// the hub. It needs no plan. His loot stays in his sack. Refusal: NO_OPERATION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_return_to_hub(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            kingdom.return_to_hub(content, now_ms, slot as usize).map_err(failure)
        })
    }
}

/// The ticket of the plan that a warrior is out on, or 0 if he is at the hub.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_operation_ticket(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    ticket: *mut u64,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(ticket)?;
            output.write(kingdom.operation_ticket(content, slot as usize)?.unwrap_or(0));
            Ok(())
        })
    }
}
