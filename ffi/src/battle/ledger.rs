//! The kingdom's own numbers
//!
//! The summary is for the screen, the ledger for support, and the digest for a server that checks a
//! client.

use core::ffi::c_char;

use super::storage;
use super::{SortieKingdom, SortieLedger, read};
use crate::boundary::Output;
use crate::content::SortieContent;
use crate::enums::SortieFlag;
use crate::id::input_id;
use crate::kinds::*;
use crate::status::{SortieStatus, call};

/// The kingdom's clock, wallet and lifetime counters.
#[repr(C)]
pub struct SortieSummary {
    /// The latest time that it has acted on.
    pub clock_ms: u64,
    /// The wallet.
    pub gold: SortieAmountWord,
    /// All the gold ever collected from sacks.
    pub gold_earned: SortieAmountWord,
    /// All the kills ever made, on old ground as on new.
    pub stages_cleared: u64,
    /// How many things are in the bag.
    pub bag_items: u64,
    /// Bit n is set if slot n holds a warrior.
    pub slots: u32,
    /// Ignored.
    pub padding: u32,
}

/// The kingdom's clock, wallet and lifetime counters.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_summary(
    kingdom: *const SortieKingdom,
    summary: *mut SortieSummary,
) -> SortieStatus {
    call(|| unsafe {
        let (output, kingdom) = (Output::required(summary)?, storage::get(kingdom)?);
        let summary = kingdom.summary();
        output.write(SortieSummary {
            clock_ms: summary.clock_ms,
            gold: summary.gold.word(),
            gold_earned: summary.gold_earned.word(),
            stages_cleared: summary.stages_cleared,
            bag_items: summary.bag_items,
            slots: kingdom.slots().map(|slot| 1 << slot).sum(),
            padding: 0,
        });
        Ok(())
    })
}

/// The ledger, as of each warrior's last settlement.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_ledger(
    kingdom: *const SortieKingdom,
    ledger: *mut SortieLedger,
) -> SortieStatus {
    call(|| unsafe {
        Output::required(ledger)?.write(storage::get(kingdom)?.ledger().into());
        Ok(())
    })
}

/// Whether the level gate of the dungeon with this id is lifted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_is_waived(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    dungeon: *const c_char,
    waived: *mut SortieFlag,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            Output::required(waived)?.write(kingdom.is_waived(content, input_id(dungeon)?)?.into());
            Ok(())
        })
    }
}

/// A hash of the game, equal on every platform, for hosts and servers to compare. It leaves out
/// history, the unseen report, receipts, the ledger and tags. It detects drift, and is no signature.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_digest(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    digest: *mut SortieBits,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            Output::required(digest)?.write(kingdom.digest(content)?);
            Ok(())
        })
    }
}
