//! Forecasts
//!
//! What will happen if the host leaves a warrior alone, counted from his last settlement. Forecasts
//! are exact, and change nothing.

use core::ffi::c_char;

use sortie_core::Content;
use sortie_core::battle::{Forecast, Refusal, Stack, Tally};
use sortie_core::limits::MAX_AMOUNT;

use super::{SortieKingdom, SortieStack, SortieTally, read};
use crate::amount::input_amount;
use crate::boundary::{Output, OutputList};
use crate::content::SortieContent;
use crate::id::input_id;
use crate::kinds::*;
use crate::status::{Failure, SortieStatus};

/// In a forecast: it will not happen, or not within the horizon. This is later than any time, as a signed number too.
pub const SORTIE_NEVER: u64 = 9223372036854775807;

/// The exact instant of each of a warrior's next events, or SORTIE_NEVER. All but `cap_at_ms` leave
/// caps aside.
#[repr(C)]
pub struct SortieForecast {
    /// His next kill.
    pub kill_at_ms: u64,
    /// His next fall.
    pub fall_at_ms: u64,
    /// When he gets up: from where he lies, or else after his next fall.
    pub rise_at_ms: u64,
    /// His next first clear of a stage.
    pub first_clear_at_ms: u64,
    /// His next conquest, of any dungeon.
    pub conquest_at_ms: u64,
    /// His next level.
    pub level_at_ms: u64,
    /// When he eats his last meal.
    pub last_meal_at_ms: u64,
    /// When a cap would stop him, if nobody settles him first: the one for a push notification.
    pub cap_at_ms: u64,
    /// When he next reaches a floor for the first time.
    pub floor_at_ms: u64,
    /// When a stage's time limit next runs out.
    pub timeout_at_ms: u64,
}

impl From<Forecast> for SortieForecast {
    fn from(next: Forecast) -> Self {
        Self {
            kill_at_ms: next.kill_at_ms.unwrap_or(SORTIE_NEVER),
            fall_at_ms: next.fall_at_ms.unwrap_or(SORTIE_NEVER),
            rise_at_ms: next.rise_at_ms.unwrap_or(SORTIE_NEVER),
            first_clear_at_ms: next.first_clear_at_ms.unwrap_or(SORTIE_NEVER),
            conquest_at_ms: next.conquest_at_ms.unwrap_or(SORTIE_NEVER),
            level_at_ms: next.level_at_ms.unwrap_or(SORTIE_NEVER),
            last_meal_at_ms: next.last_meal_at_ms.unwrap_or(SORTIE_NEVER),
            cap_at_ms: next.cap_at_ms.unwrap_or(SORTIE_NEVER),
            floor_at_ms: next.floor_at_ms.unwrap_or(SORTIE_NEVER),
            timeout_at_ms: next.timeout_at_ms.unwrap_or(SORTIE_NEVER),
        }
    }
}

/// A warrior's next events after his last settlement, for timers and push notifications. It plays
/// every floor and rank up to its last answer, so in an endless game use `sortie_forecast_within`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    forecast: *mut SortieForecast,
) -> SortieStatus {
    unsafe { sortie_forecast_within(kingdom, content, slot, MAX_AMOUNT, forecast) }
}

/// `sortie_forecast` for so long after his last settlement, and no longer. What has not happened by
/// then is SORTIE_NEVER.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast_within(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    horizon_ms: SortieMs,
    forecast: *mut SortieForecast,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(forecast)?;
            output.write(kingdom.forecast_within(content, slot as usize, horizon_ms)?.into());
            Ok(())
        })
    }
}

/// The instant at which a warrior's sack will hold this much gold if he buys nothing, caps aside. It is
/// his last settlement if it does already, and SORTIE_NEVER if it will not within the horizon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast_gold(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    gold: SortieAmountWord,
    horizon_ms: SortieMs,
    at_ms: *mut u64,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (output, gold) = (Output::required(at_ms)?, input_amount(gold)?);
            let found = kingdom.forecast_gold(content, slot as usize, gold, horizon_ms)?;
            output.write(found.unwrap_or(SORTIE_NEVER));
            Ok(())
        })
    }
}

/// What dispatching a warrior as of his last settlement, and settling once `span_ms` later, would
/// report. Caps and the calendar of events apply. Refusals: UNREACHED, GATED.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast_yield(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    dungeon: *const c_char,
    span_ms: SortieMs,
    tally: *mut SortieTally,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(tally)?;
            let tally =
                kingdom.forecast_yield(content, slot as usize, input_id(dungeon)?, span_ms)?;
            output.write(tally.into());
            Ok(())
        })
    }
}

/// `sortie_forecast_yield`, also listing the loot, a line for each item.
///
/// In C, `capacity` must be at least the content's `item_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast_yield_itemized(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    dungeon: *const c_char,
    span_ms: SortieMs,
    tally: *mut SortieTally,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (output, list) =
                (Output::required(tally)?, OutputList::new(stacks, capacity, count)?);
            let (slot, dungeon) = (slot as usize, input_id(dungeon)?);
            itemize(content, slot, output, list, &|earned| {
                kingdom.forecast_yield_itemized(content, slot, dungeon, span_ms, earned)
            })
        })
    }
}

/// What `sortie_skip` would report for a warrior, as of his last settlement. It differs from waiting
/// only by events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast_skip(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    span_ms: SortieMs,
    tally: *mut SortieTally,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(tally)?;
            let tally = kingdom.forecast_skip(content, slot as usize, span_ms)?;
            output.write(tally.into());
            Ok(())
        })
    }
}

/// `sortie_forecast_skip`, also listing the loot, a line for each item.
///
/// In C, `capacity` must be at least the content's `item_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_forecast_skip_itemized(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    span_ms: SortieMs,
    tally: *mut SortieTally,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (output, list) =
                (Output::required(tally)?, OutputList::new(stacks, capacity, count)?);
            itemize(content, slot as usize, output, list, &|earned| {
                kingdom.forecast_skip_itemized(content, slot as usize, span_ms, earned)
            })
        })
    }
}

type Rehearsal<'a, 'c> = &'a dyn Fn(&mut dyn FnMut(Stack<'c>)) -> Result<Tally, Refusal>;

/// The core may name an item more than once. So the host's buffer is first a table with a line for
/// each of the content's items, and is then closed up.
fn itemize<'c>(
    content: &Content<'c>,
    slot: usize,
    output: Output<SortieTally>,
    list: OutputList<SortieStack>,
    rehearse: Rehearsal<'_, 'c>,
) -> Result<(), Failure> {
    let mut table = list.table(content.items().len())?;
    let tally = rehearse(&mut |stack| {
        let Some(index) = content.item_index(stack.item) else { return };
        let earlier = table.get(index).map_or(0, |line| line.count);
        let count = earlier.saturating_add(stack.count).min(MAX_AMOUNT);
        table.set(index, SortieStack::new(Some(slot), Stack::new(stack.item, count)));
    })?;
    output.write(tally.into());
    table.finish(|line| line.count > 0);
    Ok(())
}
