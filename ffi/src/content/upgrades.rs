//! Listing upgrades
//!
//! The rows of the table `upgrades`, and what any rank costs and does. For one warrior's next ranks,
//! see `sortie_offers`.

use core::ffi::c_char;

use sortie_core::battle::Refusal;
use sortie_core::content::Upgrade;
use sortie_core::{Coded, Content};

use super::storage::{SortieContent, list, read};
use crate::enums::{SortieCurrency, SortieUpgradeKind, SortieUpgradeTarget};
use crate::id::{SORTIE_NAME_SIZE, input_id, padded};
use crate::kinds::*;
use crate::status::{Failure, SortieStatus};

/// Something that a warrior can buy ranks of.
#[repr(C)]
pub struct SortieUpgrade {
    /// Its stable id.
    pub id: SortieUpgradeId,
    /// The designer's name for it.
    pub name: [c_char; SORTIE_NAME_SIZE],
    /// The upgrade that it boosts, if that is its target; otherwise empty.
    pub boosts: SortieUpgradeId,
    /// The item that it is paid with, if that is its currency; otherwise empty.
    pub item: SortieItemId,
    /// The upgrade that unlocks it, or empty.
    pub after: SortieUpgradeId,
    /// The rank of that one at which it does.
    pub after_rank: u32,
    /// Its last rank.
    pub max_rank: u32,
    /// What it raises.
    pub target: SortieUpgradeTarget,
    /// How.
    pub kind: SortieUpgradeKind,
    /// What it is paid with.
    pub currency: SortieCurrency,
    /// Ignored.
    pub padding: u32,
}

impl From<Upgrade<'_>> for SortieUpgrade {
    fn from(upgrade: Upgrade<'_>) -> Self {
        Self {
            id: padded(upgrade.id),
            name: padded(upgrade.name),
            boosts: padded(upgrade.boosts),
            item: padded(upgrade.item),
            after: padded(upgrade.after),
            after_rank: upgrade.after_rank,
            max_rank: upgrade.max_rank,
            target: upgrade.target.code(),
            kind: upgrade.kind.code(),
            currency: upgrade.currency.code(),
            padding: 0,
        }
    }
}

unsafe fn named<'c>(content: &Content<'c>, id: *const c_char) -> Result<Upgrade<'c>, Failure> {
    Ok(content.upgrade(unsafe { input_id(id) }?).ok_or(Refusal::UnknownUpgrade)?)
}

/// The upgrade with this id.
/// @id upgrade: id
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_upgrade(
    content: *const SortieContent,
    id: *const c_char,
    upgrade: *mut SortieUpgrade,
) -> SortieStatus {
    unsafe { read(content, upgrade, |content| Ok(named(content, id)?.into())) }
}

/// Every upgrade, in table order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_upgrades(
    content: *const SortieContent,
    upgrades: *mut SortieUpgrade,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    unsafe {
        list(content, (upgrades, capacity, count), |content, list| {
            Ok(list.write_counted(content.upgrades().map(Into::into))?)
        })
    }
}

/// The price of one rank, from 1 to the upgrade's last.
/// @range rank: rank
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_upgrade_price(
    content: *const SortieContent,
    upgrade: *const c_char,
    rank: u32,
    price: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe {
        read(content, price, |content| {
            let price = content.upgrade_price(named(content, upgrade)?.id, rank);
            Ok(price.ok_or(Refusal::OutOfRange)?.word())
        })
    }
}

/// The double nearest to an upgrade's own effect at a rank from 1 to its last, before any other boosts
/// it, for display. It is infinity past about 1.8e308.
/// @range rank: rank
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_upgrade_effect(
    content: *const SortieContent,
    upgrade: *const c_char,
    rank: u32,
    effect: *mut f64,
) -> SortieStatus {
    unsafe {
        read(content, effect, |content| {
            let effect = content.upgrade_effect(named(content, upgrade)?.id, rank);
            Ok(effect.ok_or(Refusal::OutOfRange)?.to_f64())
        })
    }
}
