//! Goods
//!
//! Loot goes from a warrior's sack to the kingdom's wallet and bag, or to the host, when it is
//! collected; each collection leaves a receipt. The wallet and the bag pay for food and for the
//! host's own shop.

use core::ffi::c_char;

use sortie_core::battle::{Receipt, Stack};

use super::storage;
use super::{SORTIE_NO_SLOT, SortieKingdom, change, read};
use crate::amount::input_amount;
use crate::boundary::{Output, OutputList, input_list};
use crate::content::SortieContent;
use crate::enums::SortieFlag;
use crate::id::{field_id, input_id, padded};
use crate::kinds::*;
use crate::status::{CallError, Failure, SortieStatus, call};

/// So many of one item. A list of one holder's stacks has at most the content's `item_count`.
/// @new item count
#[repr(C)]
pub struct SortieStack {
    /// The item's id.
    pub item: SortieItemId,
    /// How many.
    /// @initial 1
    pub count: SortieAmount,
    /// In a sack or a settlement's loot, whose it is; otherwise SORTIE_NO_SLOT. Ignored as input.
    /// @initial SORTIE_NO_SLOT
    pub slot: SortieSlot,
    /// Ignored.
    pub padding: u32,
}

/// What one collection handed over. `sortie_receipt_items` lists its items.
#[repr(C)]
pub struct SortieReceipt {
    /// Rises by one with each receipt of the kingdom, from 1. It is 0 if nothing was handed over.
    pub number: u64,
    /// When it was collected.
    pub at_ms: u64,
    /// The host's number for the warrior.
    pub tag: SortieBits,
    /// The gold.
    pub gold: SortieAmountWord,
    /// How many items.
    pub drops: u64,
    /// Whether it went to the host, and not to the kingdom's wallet and bag.
    pub for_host: SortieFlag,
    /// Ignored.
    pub padding: u32,
}

impl SortieStack {
    pub(crate) fn new(slot: Option<usize>, stack: Stack<'_>) -> Self {
        let slot = slot.map_or(SORTIE_NO_SLOT, |slot| slot as u32);
        Self { item: padded(stack.item), count: stack.count, slot, padding: 0 }
    }
}

impl From<Receipt> for SortieReceipt {
    fn from(Receipt { number, at_ms, tag, gold, drops, for_host, .. }: Receipt) -> Self {
        Self { number, at_ms, tag, gold: gold.word(), drops, for_host: for_host.into(), padding: 0 }
    }
}

pub(crate) fn write_stacks<'a>(
    list: OutputList<SortieStack>,
    slot: Option<usize>,
    stacks: impl Iterator<Item = Stack<'a>> + Clone,
) -> Result<(), Failure> {
    Ok(list.write(stacks.map(|stack| SortieStack::new(slot, stack)))?)
}

pub(crate) unsafe fn input_stacks<'a>(
    stacks: *const SortieStack,
    count: u32,
) -> Result<impl Iterator<Item = Stack<'a>> + Clone, CallError> {
    let stacks = unsafe { input_list(stacks, count) }?;
    for stack in stacks {
        field_id(&stack.item)?;
    }
    Ok(stacks
        .iter()
        .map(|stack| Stack::new(field_id(&stack.item).unwrap_or_default(), stack.count)))
}

/// Moves a warrior's sack to the bag and wallet. What does not fit under the ceiling stays in the
/// sack. An empty sack gives a receipt of zeros.
///
/// In C, `receipt` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_collect(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    receipt: *mut SortieReceipt,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let output = Output::optional(receipt)?;
            output.write(kingdom.collect(content, now_ms, slot as usize)?.into());
            Ok(())
        })
    }
}

/// `sortie_collect` for a game with its own inventory: the sack is emptied into the receipt alone.
/// Save the kingdom, then credit the receipt.
///
/// In C, `receipt` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_collect_for_host(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    receipt: *mut SortieReceipt,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let output = Output::optional(receipt)?;
            output.write(kingdom.collect_for_host(content, now_ms, slot as usize)?.into());
            Ok(())
        })
    }
}

/// A slot's last receipt, even if its warrior has been dismissed; zeros if it has had none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_last_receipt(
    kingdom: *const SortieKingdom,
    slot: SortieSlot,
    receipt: *mut SortieReceipt,
) -> SortieStatus {
    call(|| unsafe {
        Output::required(receipt)?
            .write(storage::get(kingdom)?.last_receipt(slot as usize)?.into());
        Ok(())
    })
}

/// The items of the receipt with this number, while it is the last of its slot. Receipt 0 has none.
/// Refusal: NO_SUCH_RECEIPT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_receipt_items(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    number: u64,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            write_stacks(
                OutputList::new(stacks, capacity, count)?,
                None,
                kingdom.receipt_items(content, number)?,
            )
        })
    }
}

/// Takes one of the food with this id from the bag, and gives it to one warrior.
/// Refusals: NOT_FOOD, NOT_IN_BAG, ALREADY_HEALTHY.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_feed(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    item: *const c_char,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.feed(content, now_ms, slot as usize, input_id(item)?)?)
        })
    }
}

/// `sortie_feed` with a food that the host supplies. The ledger counts these, so that a host can
/// tell after a crash whether the last one was eaten. Refusals: NOT_FOOD, ALREADY_HEALTHY.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_feed_from_host(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    item: *const c_char,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.feed_from_host(content, now_ms, slot as usize, input_id(item)?)?)
        })
    }
}

/// Adds to the wallet and the bag, up to the ceiling. It takes no time and settles nobody.
/// @optional: stacks
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_grant(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    gold: SortieAmountWord,
    stacks: *const SortieStack,
    count: u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.grant(content, input_amount(gold)?, input_stacks(stacks, count)?)?)
        })
    }
}

/// Takes from the wallet and the bag, all or nothing. It takes no time and settles nobody.
/// Refusal: NOT_ENOUGH.
/// @optional: stacks
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_spend(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    gold: SortieAmountWord,
    stacks: *const SortieStack,
    count: u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.spend(content, input_amount(gold)?, input_stacks(stacks, count)?)?)
        })
    }
}

/// What is in the bag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_bag(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            write_stacks(OutputList::new(stacks, capacity, count)?, None, kingdom.bag(content)?)
        })
    }
}

/// The items in a warrior's sack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_sack(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (list, slot) = (OutputList::new(stacks, capacity, count)?, slot as usize);
            write_stacks(list, Some(slot), kingdom.sack(content, slot)?)
        })
    }
}

/// Items in the bag or a sack that the content no longer knows. They come back when a save is
/// loaded under content that does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_kept_items(
    kingdom: *const SortieKingdom,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    call(|| unsafe {
        write_stacks(
            OutputList::new(stacks, capacity, count)?,
            None,
            storage::get(kingdom)?.kept_items(),
        )
    })
}
