//! Upgrades and prestige
//!
//! A shop screen lists `sortie_offers`, and buys with `sortie_buy`. Under `sortie_set_auto_buy` a
//! warrior buys by himself, while the player is away too. `sortie_prestige` starts him again for renown.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::battle::{Offer, Ranks};

use super::{SortieKingdom, change, read};
use crate::amount::input_amount;
use crate::boundary::{Output, OutputList, input_flag};
use crate::content::SortieContent;
use crate::enums::SortieFlag;
use crate::id::{input_id, padded};
use crate::kinds::*;
use crate::status::{SORTIE_OK, SortieStatus};

/// For the ranks of an offer or a purchase: as many as he can pay for, and at least one.
pub const SORTIE_MOST_RANKS: u32 = 0;

/// What buying ranks of one upgrade would cost and give, as of the warrior's last settlement.
#[repr(C)]
pub struct SortieOffer {
    /// The upgrade's id.
    pub upgrade: SortieUpgradeId,
    /// The prices of the ranks on offer together, rounded up.
    pub price: SortieAmountWord,
    /// His ATK with them, before the standing order buys any more.
    pub atk: SortieAmountWord,
    /// His max health with them.
    pub max_health: SortieAmountWord,
    /// The rank that he has.
    pub rank: u32,
    /// How many ranks are on offer: those asked for, up to the last rank. Pass this to `sortie_buy`.
    /// It is 0 only at the last rank.
    pub ranks: u32,
    /// Whether he has their price.
    pub can_pay: SortieFlag,
    /// Whether the upgrade is under his standing order to buy.
    pub automatic: SortieFlag,
    /// Why buying them would be refused, LOCKED, MAX_RANK or NOT_ENOUGH; no error if it would not.
    pub refusal: SortieStatus,
    /// Ignored.
    pub padding: u32,
}

/// What a purchase came to.
#[repr(C)]
pub struct SortiePurchase {
    /// The prices of its ranks together, rounded up.
    pub price: SortieAmountWord,
    /// How many ranks he bought.
    pub ranks: u32,
    /// Ignored.
    pub padding: u32,
}

/// So many ranks of one upgrade.
#[repr(C)]
pub struct SortieRanks {
    /// The upgrade's id.
    pub upgrade: SortieUpgradeId,
    /// How many.
    pub count: u64,
}

impl From<Offer<'_>> for SortieOffer {
    fn from(offer: Offer<'_>) -> Self {
        Self {
            upgrade: padded(offer.upgrade),
            price: offer.price.word(),
            atk: offer.atk.word(),
            max_health: offer.max_health.word(),
            rank: offer.rank,
            ranks: offer.ranks,
            can_pay: offer.can_pay.into(),
            automatic: offer.automatic.into(),
            refusal: offer.refusal.map_or(SORTIE_OK, |refusal| refusal.code()),
            padding: 0,
        }
    }
}

impl From<Ranks<'_>> for SortieRanks {
    fn from(ranks: Ranks<'_>) -> Self {
        Self { upgrade: padded(ranks.upgrade), count: ranks.ranks }
    }
}

/// The offer of so many ranks of one upgrade or, with 0, of as many as he can pay for and at least one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_offer(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    upgrade: *const c_char,
    ranks: u32,
    offer: *mut SortieOffer,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let output = Output::required(offer)?;
            output.write(kingdom.offer(content, slot as usize, input_id(upgrade)?, ranks)?.into());
            Ok(())
        })
    }
}

/// `sortie_offer` for every upgrade, in table order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_offers(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    ranks: u32,
    offers: *mut SortieOffer,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let list = OutputList::new(offers, capacity, count)?;
            Ok(list.write_counted(kingdom.offers(content, slot as usize, ranks)?.map(Into::into))?)
        })
    }
}

/// Buys exactly so many ranks of an upgrade, or nothing. With 0, it buys as many as he can pay for and
/// the last rank allows, and at least one. Refusals: LOCKED, MAX_RANK, NOT_ENOUGH.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_buy(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    upgrade: *const c_char,
    ranks: u32,
    purchase: *mut SortiePurchase,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let output = Output::optional(purchase)?;
            let bought = kingdom.buy(content, now_ms, slot as usize, input_id(upgrade)?, ranks)?;
            output.write(SortiePurchase {
                price: bought.price.word(),
                ranks: bought.ranks,
                padding: 0,
            });
            Ok(())
        })
    }
}

/// Puts one upgrade under a warrior's standing order to buy, or takes it off. He buys the cheapest
/// first, at once and after each kill. Refusal: NOT_AUTOMATIC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_set_auto_buy(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    upgrade: *const c_char,
    on: SortieFlag,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let (upgrade, on) = (Some(input_id(upgrade)?), input_flag(on)?);
            Ok(kingdom.set_auto_buy(content, now_ms, slot as usize, upgrade, on)?)
        })
    }
}

/// `sortie_set_auto_buy` for all that cost gold, and for any that an update adds while all are on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_set_auto_buy_all(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    on: SortieFlag,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.set_auto_buy(content, now_ms, slot as usize, None, input_flag(on)?)?)
        })
    }
}

/// A warrior's rank of every upgrade, in table order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_ranks(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    slot: SortieSlot,
    ranks: *mut SortieRanks,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let list = OutputList::new(ranks, capacity, count)?;
            Ok(list.write_counted(kingdom.ranks(content, slot as usize)?.map(Into::into))?)
        })
    }
}

/// The ranks that the unseen report's standing orders bought, by upgrade.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_peek_ranks(
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    ranks: *mut SortieRanks,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let list = OutputList::new(ranks, capacity, count)?;
            Ok(list.write(kingdom.peek_ranks(content)?.map(Into::into))?)
        })
    }
}

/// Adds gold to a warrior's sack.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_grant_gold(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    gold: SortieAmountWord,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.grant_gold(content, now_ms, slot as usize, input_amount(gold)?)?)
        })
    }
}

/// Takes gold from a warrior's sack. Refusal: NOT_ENOUGH.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_spend_gold(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    gold: SortieAmountWord,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            Ok(kingdom.spend_gold(content, now_ms, slot as usize, input_amount(gold)?)?)
        })
    }
}

/// Makes a warrior's unclaimed renown his to spend, and gives how much that was. He loses his record,
/// his wounds, his wall, the gold in his sack, his ranks that cost gold and, with a table of levels,
/// his level and XP. If he has a dungeon, he stands at the very first stage. Refusals: NO_RENOWN,
/// IN_OPERATION.
/// @refusable
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_prestige(
    kingdom: *mut SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    slot: SortieSlot,
    renown: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe {
        change(kingdom, content, |kingdom, content| {
            let output = Output::optional(renown)?;
            output.write(kingdom.prestige(content, now_ms, slot as usize)?.word());
            Ok(())
        })
    }
}
