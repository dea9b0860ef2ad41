//! Reading a briefing, be it a draft or a plan.

use core::ffi::c_char;

use sortie_core::launch::{Briefing, Contribution, LaunchReceipt, Reason};

use super::{SortieBriefing, SortieContribution, SortieReason, SortieValue};
use crate::battle::{SortieGear, SortieStack, write_stacks};
use crate::boundary::{Output, OutputList};
use crate::id::{SORTIE_ID_SIZE, input_id, padded};
use crate::kinds::*;
use crate::status::{Failure, SortieStatus, call};
use crate::storage;

/// What a payment is for.
#[repr(C)]
pub struct SortieLaunchReceipt {
    /// The scale's id.
    pub scale: SortieCatalogueId,
    /// The credits.
    pub credits: u64,
    /// From 1 to 2^53 - 1. It stands for all the contributions and their contexts.
    pub context_hash: u64,
}

/// An operation's single values, and the length of each of its lists.
#[repr(C)]
pub struct SortieLaunchSummary {
    /// The scale's id.
    pub scale: SortieCatalogueId,
    /// The dungeon's id.
    pub region: SortieDungeonId,
    /// The difficulty's id.
    pub difficulty: SortieCatalogueId,
    /// The id of the equipment policy: "replace_selected_slot_restore_hub_state".
    pub policy: [c_char; SORTIE_ID_SIZE],
    /// What he wears during the operation.
    pub gear: SortieGear,
    /// The price: the scale's and the difficulty's entry cost, and each contributor's.
    pub credits: u64,
    /// What the loot contract sums to.
    pub loot_value: u64,
    /// The host's number for the warrior.
    pub tag: SortieBits,
    /// From 1 to 2^53 - 1. It names this plan; see `sortie_operation_ticket`.
    pub ticket: u64,
    /// The warrior's slot.
    pub slot: SortieSlot,
    /// The difficulty's, for the host to apply.
    pub threat_percent: u32,
    /// The difficulty's, for the host to apply.
    pub reward_percent: u32,
    /// How many reasons stand against it. With none, it can be sealed.
    pub reason_count: u32,
    /// How many penalties it has.
    pub penalty_count: u32,
    /// How many stacks of consumables it costs.
    pub consumable_count: u32,
    /// How many lines its loot contract has.
    pub loot_count: u32,
    /// How many contributions it has, the built-in ones included.
    pub contribution_count: u32,
}

const _: () = assert!(sortie_core::launch::EQUIPMENT_POLICY.len() < SORTIE_ID_SIZE);

/// A penalty of an operation.
#[repr(C)]
pub struct SortiePenalty {
    /// Its id.
    pub id: SortieCatalogueId,
    /// For the host to apply.
    pub threat_percent: u32,
    /// For the host to apply.
    pub reward_percent: u32,
}

/// A line of the loot contract.
#[repr(C)]
pub struct SortieLootShare {
    /// The item's id.
    pub item: SortieItemId,
    /// Its part of the scale's loot value.
    pub value: u64,
}

impl From<Reason<'_>> for SortieReason {
    fn from(Reason { code, subject, text, needed, available, .. }: Reason<'_>) -> Self {
        let (code, subject, text) = (padded(code), padded(subject), padded(text));
        Self { code, subject, text, needed, available }
    }
}

impl From<Contribution<'_>> for SortieContribution {
    fn from(contribution: Contribution<'_>) -> Self {
        Self {
            registered_id: padded(contribution.id),
            id: padded(contribution.id),
            context_key: padded(contribution.context_key),
            revision: padded(contribution.revision),
            extra_cost: contribution.extra_cost as i64,
            value_count: contribution.context().count() as u32,
            error_count: 0,
        }
    }
}

/// The body of each export here that gives a list.
unsafe fn list<T>(
    briefing: *const SortieBriefing,
    (items, capacity, count): (*mut T, u32, *mut u32),
    write: impl FnOnce(&Briefing, OutputList<T>) -> Result<(), Failure>,
) -> SortieStatus {
    call(|| unsafe { write(storage::get(briefing)?, OutputList::new(items, capacity, count)?) })
}

/// The price, the number of reasons and the operation's other single values. While there are
/// reasons, what is unknown counts as 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_summary(
    briefing: *const SortieBriefing,
    summary: *mut SortieLaunchSummary,
) -> SortieStatus {
    call(|| unsafe {
        let (briefing, output) = (storage::get(briefing)?, Output::required(summary)?);
        let manifest = briefing.manifest();
        let summary = manifest.summary();
        output.write(SortieLaunchSummary {
            scale: padded(summary.scale),
            region: padded(summary.region),
            difficulty: padded(summary.difficulty),
            policy: padded(summary.policy),
            gear: summary.gear.into(),
            credits: summary.credits,
            loot_value: summary.loot_value,
            tag: summary.tag,
            ticket: manifest.ticket(),
            slot: summary.slot as u32,
            threat_percent: summary.threat_percent,
            reward_percent: summary.reward_percent,
            reason_count: briefing.reasons().count() as u32,
            penalty_count: manifest.penalties().count() as u32,
            consumable_count: manifest.consumables().count() as u32,
            loot_count: manifest.loot().count() as u32,
            contribution_count: manifest.contributions().count() as u32,
        });
        Ok(())
    })
}

/// The receipt that paying for the operation gives; see `sortie_launch`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_receipt(
    briefing: *const SortieBriefing,
    receipt: *mut SortieLaunchReceipt,
) -> SortieStatus {
    call(|| unsafe {
        let (briefing, output) = (storage::get(briefing)?, Output::required(receipt)?);
        let LaunchReceipt { scale, credits, context_hash, .. } = briefing.manifest().receipt();
        let scale = padded(scale);
        output.write(SortieLaunchReceipt { scale, credits, context_hash });
        Ok(())
    })
}

/// Every reason against the operation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_reasons(
    briefing: *const SortieBriefing,
    reasons: *mut SortieReason,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(briefing, (reasons, capacity, count), |briefing, list| {
            Ok(list.write(briefing.reasons().map(Into::into))?)
        })
    }
}

/// The penalties, as they were chosen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_penalties(
    briefing: *const SortieBriefing,
    penalties: *mut SortiePenalty,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(briefing, (penalties, capacity, count), |briefing, list| {
            Ok(list.write(briefing.manifest().penalties().map(|penalty| SortiePenalty {
                id: padded(penalty.id),
                threat_percent: penalty.threat_percent,
                reward_percent: penalty.reward_percent,
            }))?)
        })
    }
}

/// The part of the price that comes from the bag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_consumables(
    briefing: *const SortieBriefing,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(briefing, (stacks, capacity, count), |briefing, list| {
            write_stacks(list, None, briefing.manifest().consumables())
        })
    }
}

/// The loot contract, in the order of the content's items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_loot(
    briefing: *const SortieBriefing,
    shares: *mut SortieLootShare,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(briefing, (shares, capacity, count), |briefing, list| {
            Ok(list.write(
                briefing
                    .manifest()
                    .loot()
                    .map(|share| SortieLootShare { item: padded(share.item), value: share.value }),
            )?)
        })
    }
}

/// Every contribution, in id order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_contributions(
    briefing: *const SortieBriefing,
    contributions: *mut SortieContribution,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(briefing, (contributions, capacity, count), |briefing, list| {
            Ok(list.write(briefing.manifest().contributions().map(Into::into))?)
        })
    }
}

/// The context under a key, depth first; no values if nobody uses the key. The built-in keys are
/// "character", "loadout" (as it is during the operation) and "utility".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_context(
    briefing: *const SortieBriefing,
    context_key: *const c_char,
    values: *mut SortieValue,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(briefing, (values, capacity, count), |briefing, list| {
            let contribution = briefing.manifest().contribution(input_id(context_key)?);
            Ok(list.write(contribution.iter().flat_map(Contribution::context).map(Into::into))?)
        })
    }
}
