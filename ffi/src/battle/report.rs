//! The unseen report
//!
//! For a welcome panel: settle, read the report with `sortie_peek`, show it, and acknowledge its
//! number once the player has seen it.

use core::ffi::c_char;

use sortie_core::battle::{Discarded, Refusal, Report, Tally};

use super::economy::{SortieStack, write_stacks};
use super::storage;
use super::{SORTIE_WARRIORS, SortieKingdom, read};
use crate::boundary::{Output, OutputList, assert_size};
use crate::content::SortieContent;
use crate::id::{SORTIE_ID_SIZE, padded};
use crate::status::{Failure, SortieStatus, call};

/// Time that earned nothing, by cause.
#[repr(C)]
pub struct SortieDiscarded {
    /// In no dungeon.
    pub idle_ms: u64,
    /// In a dungeon that he has not reached.
    pub unreached_ms: u64,
    /// In a dungeon above his level.
    pub gated_ms: u64,
    /// After the `wipe_restart_cap`-th fall of one settlement.
    pub fall_cap_ms: u64,
    /// Past `offline_cap_ms` of one gap.
    pub offline_cap_ms: u64,
    /// Zero.
    pub reserved: [u64; 1],
}
assert_size!(SortieDiscarded, 48);

/// What a span of time came to, for one warrior or summed over several. Time fought, down and
/// discarded add up to the span. Gold and drops are what entered the sack: earned, not yet owned.
#[repr(C)]
pub struct SortieTally {
    /// Monsters killed.
    pub kills: u64,
    /// Those of the kills that cleared a stage for the first time.
    pub first_clears: u32,
    /// Dungeons finished for the first time.
    pub conquests: u32,
    /// Times fallen.
    pub falls: u64,
    /// Gold earned.
    pub gold: u64,
    /// Items earned.
    pub drops: u64,
    /// Time spent fighting.
    pub fought_ms: u64,
    /// Time spent waiting to rise.
    pub down_ms: u64,
    /// Time that earned nothing.
    pub discarded: SortieDiscarded,
    /// How much of the span a `warrior_atk` buff ran.
    pub atk_buff_ms: u64,
    /// How much of the span a `loot_bonus` buff ran.
    pub loot_buff_ms: u64,
    /// In a report's `warriors`, the id of the last dungeon that he conquered; otherwise empty.
    /// `sortie_content_conquests` lists them all.
    pub conquered: [c_char; SORTIE_ID_SIZE],
    /// XP gained.
    pub xp: u64,
    /// Levels gained.
    pub levels: u32,
    /// Meals eaten from provisions.
    pub meals: u32,
}
assert_size!(SortieTally, 176);

/// What a settlement came to.
#[repr(C)]
pub struct SortieReport {
    /// The sum over the warriors.
    pub total: SortieTally,
    /// By slot; zeros for a slot that was empty or was not settled.
    pub warriors: [SortieTally; SORTIE_WARRIORS],
    /// How far `now_ms` was behind the kingdom's clock.
    pub behind_ms: u64,
    /// Zero.
    pub reserved: [u64; 3],
}
assert_size!(SortieReport, 1264);

/// Every settlement since the last acknowledgement, as one.
#[repr(C)]
pub struct SortieUnseen {
    /// Rises by one with each acknowledgement, from 1.
    pub number: u64,
    /// The longest span of any warrior, skips included: "you were away for". Those who stay carry
    /// on from one who is dismissed.
    pub away_ms: u64,
    /// The sum. Its total still counts warriors who were dismissed, `conquered` is each warrior's
    /// latest, and `behind_ms` is the greatest.
    pub report: SortieReport,
    /// Zero.
    pub reserved: [u64; 2],
}
assert_size!(SortieUnseen, 1296);

impl From<Discarded> for SortieDiscarded {
    fn from(discarded: Discarded) -> Self {
        let Discarded { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms, .. } =
            discarded;
        Self { idle_ms, unreached_ms, gated_ms, fall_cap_ms, offline_cap_ms, reserved: [0; _] }
    }
}

impl SortieTally {
    pub(super) fn new(tally: &Tally, conquered: Option<&str>) -> Self {
        Self {
            kills: tally.kills,
            first_clears: tally.first_clears,
            conquests: tally.conquests,
            falls: tally.falls,
            gold: tally.gold,
            drops: tally.drops,
            fought_ms: tally.fought_ms,
            down_ms: tally.down_ms,
            discarded: tally.discarded.into(),
            atk_buff_ms: tally.atk_buff_ms,
            loot_buff_ms: tally.loot_buff_ms,
            conquered: padded(conquered),
            xp: tally.xp,
            levels: tally.levels,
            meals: tally.meals,
        }
    }
}

/// Writes in place, since a report is over a kilobyte.
unsafe fn write_report(place: *mut SortieReport, report: &Report<'_>) {
    unsafe {
        (&raw mut (*place).total).write(SortieTally::new(&report.total, None));
        let warriors = (&raw mut (*place).warriors).cast::<SortieTally>();
        for (slot, (tally, &conquered)) in report.warriors.iter().zip(&report.conquered).enumerate()
        {
            warriors.add(slot).write(SortieTally::new(tally, conquered));
        }
        ((*place).behind_ms, (*place).reserved) = (report.behind_ms, [0; _]);
    }
}

impl Output<SortieReport> {
    /// Takes the result by reference, since moving a report out of it would copy it.
    pub(super) fn write_settled(
        self,
        settled: &Result<Report<'_>, Refusal>,
    ) -> Result<(), Failure> {
        self.write_report(settled.as_ref().map_err(|&refusal| refusal)?);
        Ok(())
    }

    pub(crate) fn write_report(self, report: &Report<'_>) {
        if let Some(place) = self.place() {
            unsafe { write_report(place, report) };
        }
    }
}

/// Reads the unseen report. Every settlement adds to it, a command's too, and it is saved, so
/// neither a poll nor a crash can swallow a night.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_peek(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    unseen: *mut SortieUnseen,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let (output, unseen) = (Output::required(unseen)?, kingdom.peek(content));
            let unseen = unseen.as_ref().map_err(|&refusal| refusal)?;
            if let Some(place) = output.place() {
                ((*place).number, (*place).away_ms) = (unseen.number, unseen.away_ms);
                write_report(&raw mut (*place).report, &unseen.report);
                (*place).reserved = [0; _];
            }
            Ok(())
        })
    }
}

/// The unseen report's drops, by item.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_peek_items(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    stacks: *mut SortieStack,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            write_stacks(
                OutputList::new(stacks, capacity, count)?,
                None,
                kingdom.peek_items(content)?,
            )
        })
    }
}

/// Empties the unseen report if `number` is its number, so that a repeat cannot empty the next
/// one. Refusal: STALE_REPORT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_acknowledge(
    kingdom: *mut SortieKingdom,
    number: u64,
) -> SortieStatus {
    call(|| Ok(unsafe { storage::get_mut(kingdom) }?.acknowledge(number)?))
}
