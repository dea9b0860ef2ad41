//! Time
//!
//! Nothing happens between calls. Settle on each frame, or once after a month: either is one call.
//! What was earned waits in the sacks, and is added to the unseen report.

use sortie_core::battle::Report;

use sortie_core::limits::WARRIORS;

use super::{SortieKingdom, SortieReport, SortieStack, change};
use crate::boundary::{Output, OutputList};
use crate::content::SortieContent;
use crate::kinds::*;
use crate::status::SortieStatus;

/// Turns the time since each warrior was last settled into kills, falls, gold and drops, which wait
/// in his sack. A `now_ms` behind the kingdom's clock is raised to it.
///
/// How often this is called does not change the game, except for history lines and time that a cap
/// discards, where the designer has set one.
///
/// In C, `report` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_settle(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    report: *mut SortieReport,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (output, mut report) = (Output::optional(report)?, Report::default());
            kingdom.settle_into(content, now_ms, &mut report)?;
            output.write_report(&report);
            Ok(())
        })
    }
}

/// `sortie_settle` for one warrior.
///
/// In C, `report` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_settle_warrior(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    report: *mut SortieReport,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Output::optional(report)?.write_settled(&kingdom.settle_warrior(
                content,
                now_ms,
                slot as usize,
            ))
        })
    }
}

/// `sortie_settle`, also listing each slot's new loot, a line for each item.
///
/// In C, `report` may be null. So that a short buffer can be refused before anything changes,
/// `capacity` must be at least SORTIE_WARRIORS times the content's `item_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_settle_itemized(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    report: *mut SortieReport,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (output, mut list) =
                (Output::optional(report)?, OutputList::new(stacks, capacity, count)?);
            list.reserve(WARRIORS * content.items().len())?;
            let earned = |slot, stack| list.push(SortieStack::new(Some(slot), stack));
            output.write_settled(&kingdom.settle_itemized(content, now_ms, earned))?;
            list.finish();
            Ok(())
        })
    }
}

/// Settles to `now_ms`, plays `span_ms` more at once, and leaves the clock at `now_ms`. It is the
/// same as waiting, so buffs run down and caps apply, except that it is paid throughout as under
/// the event of `now_ms`. The report covers the skipped span.
///
/// In C, `report` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_skip(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    span_ms: SortieMs,
    report: *mut SortieReport,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Output::optional(report)?.write_settled(&kingdom.skip(content, now_ms, span_ms))
        })
    }
}

/// Settles everyone to the kingdom's clock, then shifts every stored time so that the clock reads
/// `now_ms`: the way out after a device's clock was set far ahead and corrected. It takes nothing
/// back, so a host that calls it by itself lets players farm the clock. Events do not move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_rebase_clock(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| Ok(kingdom.rebase_clock(content, now_ms)?))
    }
}
