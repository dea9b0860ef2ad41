//! The unseen report
//!
//! For a welcome panel: settle, read the report with `sortie_peek`, show it, and acknowledge its
//! number once the player has seen it.

use sortie_core::battle::{Refusal, Report};

use super::economy::{SortieStack, write_stacks};
use super::storage;
use super::{SORTIE_WARRIORS, SortieKingdom, SortieTally, read};
use crate::boundary::{Output, OutputList};
use crate::content::SortieContent;
use crate::id::padded;
use crate::status::{Failure, SortieStatus, call};

/// What a settlement came to.
#[repr(C)]
pub struct SortieReport {
    /// The sum over the warriors.
    pub total: SortieTally,
    /// By slot; zeros for a slot that was empty or was not settled.
    pub warriors: [SortieTally; SORTIE_WARRIORS],
    /// How far `now_ms` was behind the kingdom's clock.
    pub behind_ms: u64,
}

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
}

/// Writes in place, since a report is over a kilobyte.
unsafe fn write_report(place: *mut SortieReport, report: &Report<'_>) {
    unsafe {
        (&raw mut (*place).total).write(report.total.into());
        let warriors = (&raw mut (*place).warriors).cast::<SortieTally>();
        for (slot, (&tally, &conquered)) in
            report.warriors.iter().zip(&report.conquered).enumerate()
        {
            warriors.add(slot).write(SortieTally { conquered: padded(conquered), ..tally.into() });
        }
        (*place).behind_ms = report.behind_ms;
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
