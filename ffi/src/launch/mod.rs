//! Launch
//!
//! `sortie_preflight` turns an order into a briefing, which the player reads. One without reasons
//! is sealed into a plan, `sortie_launch` pays for the plan, and `sortie_return_to_hub` ends the
//! operation.

mod briefing;
mod catalogue;
mod operation;
mod order;
mod preflight;

pub use briefing::*;
pub use catalogue::*;
pub use operation::*;
pub use order::*;
pub use preflight::*;
use sortie_core::launch::{Briefing, Error, limits};

pub use crate::enums::ValueKind;
use crate::status::{Failure, SortieStatus, call};
use crate::storage::{Opaque, Vacant};

/// Weapon slots in a loadout.
pub const SORTIE_LAUNCH_MAX_WEAPONS: usize = 3;
/// Sockets of one weapon, and so parts on it.
pub const SORTIE_LAUNCH_MAX_PARTS: usize = 4;
/// Modules on one weapon.
pub const SORTIE_LAUNCH_MAX_MODULES: usize = 8;
/// Things in a bag grid.
pub const SORTIE_LAUNCH_MAX_PLACEMENTS: usize = 24;
/// Penalties in an order.
pub const SORTIE_LAUNCH_MAX_PENALTIES: usize = 8;
/// Stacks of consumables in an order.
pub const SORTIE_LAUNCH_MAX_CONSUMABLES: usize = 8;
/// The host's contributors, beside the three built-in ones.
pub const SORTIE_LAUNCH_MAX_CONTRIBUTORS: usize = 16;
/// Values in one context, lists and maps included.
pub const SORTIE_LAUNCH_MAX_CONTEXT_VALUES: usize = 256;
/// Bytes in the key that seals plans.
pub const SORTIE_PLAN_KEY_SIZE: usize = 16;
/// Enough bytes for any plan of this library. A usual one has under a thousand.
pub const SORTIE_PLAN_MAX_SIZE: usize = 14336;
/// Enough storage for a briefing in the library that came with this header, for a static buffer. A
/// host that loads a shared library asks `sortie_briefing_size`.
pub const SORTIE_BRIEFING_SIZE: u32 = 18432;

const _: () = {
    assert!(SORTIE_LAUNCH_MAX_WEAPONS == limits::MAX_WEAPONS);
    assert!(SORTIE_LAUNCH_MAX_PARTS == limits::MAX_PARTS);
    assert!(SORTIE_LAUNCH_MAX_MODULES == limits::MAX_MODULES);
    assert!(SORTIE_LAUNCH_MAX_PLACEMENTS == limits::MAX_PLACEMENTS);
    assert!(SORTIE_LAUNCH_MAX_PENALTIES == limits::MAX_PENALTIES);
    assert!(SORTIE_LAUNCH_MAX_CONSUMABLES == limits::MAX_CONSUMABLES);
    assert!(SORTIE_LAUNCH_MAX_CONTRIBUTORS == limits::MAX_CONTRIBUTORS);
    assert!(SORTIE_LAUNCH_MAX_CONTEXT_VALUES == limits::MAX_CONTEXT_VALUES);
    assert!(SORTIE_PLAN_KEY_SIZE == size_of::<sortie_core::launch::Key>());
    assert!(SORTIE_PLAN_MAX_SIZE == limits::MAX_PLAN_BYTES);
    assert!(SORTIE_BRIEFING_SIZE >= SortieBriefing::SIZE);
};

/// One operation, to be read: a draft with its price and reasons from `sortie_preflight`, or a
/// sealed plan from `sortie_plan_open`.
///
/// In C, it holds no pointer, so it may be moved or copied.
pub struct SortieBriefing {
    _opaque: (),
}

impl Opaque for SortieBriefing {
    type Value = Briefing;
    const TAG: [u8; 8] = *b"SRTbrie1";
}

/// The bytes of storage that a briefing needs.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_briefing_size() -> u32 {
    SortieBriefing::SIZE
}

/// Makes an empty briefing, which may be filled again and again.
///
/// In C, `briefing` is `size` bytes of storage.
#[unsafe(export_name = "sortie_briefing_init_v3")]
pub unsafe extern "C" fn sortie_briefing_init(
    briefing: *mut SortieBriefing,
    size: u32,
) -> SortieStatus {
    call(|| {
        unsafe { Vacant::new(briefing, size) }?.fill(Briefing::EMPTY);
        Ok(())
    })
}

fn failure(error: Error) -> Failure {
    Failure(error.code())
}
