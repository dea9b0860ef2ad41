//! A loop in the host's storage, and the calls that drive it.

use sortie_core::self_care::{Answer, ItemId, LookUp, Reagents, SelfCare, SelfCareError};

use super::{
    SortieSelfCareConfig, SortieSelfCareObservation, SortieSelfCareStep, SortieSelfCareWeapon,
};
use crate::boundary::{Output, input};
use crate::kinds::*;
use crate::status::{CallError, SortieStatus, call};
use crate::storage::{Opaque, Vacant, get, get_mut};

/// One player's self-care loop.
///
/// In C, it is storage of `sortie_self_care_size()` bytes.
pub struct SortieSelfCare {
    _opaque: (),
}

impl Opaque for SortieSelfCare {
    type Value = SelfCare;
    const TAG: [u8; 8] = *b"SrtCare1";
}

/// The bytes of storage that a self-care loop needs.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_self_care_size() -> u32 {
    SortieSelfCare::SIZE
}

/// Makes a loop at its start, with every timer ready.
///
/// In C, `care` is `size` bytes of storage.
#[unsafe(export_name = "sortie_self_care_init_v3")]
pub unsafe extern "C" fn sortie_self_care_init(
    care: *mut SortieSelfCare,
    size: u32,
    config: *const SortieSelfCareConfig,
) -> SortieStatus {
    call(|| {
        let (storage, config) = unsafe { (Vacant::new(care, size)?, input(config)?) };
        storage.fill(SelfCare::new(config.to_core()?)?);
        Ok(())
    })
}

/// Reads what a loop runs with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_config(
    care: *const SortieSelfCare,
    config: *mut SortieSelfCareConfig,
) -> SortieStatus {
    call(|| {
        let (care, config) = unsafe { (get(care)?, Output::required(config)?) };
        config.write(SortieSelfCareConfig::from_core(care.config()));
        Ok(())
    })
}

/// Changes what a loop runs with. The pass under way is dropped; timers run on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_configure(
    care: *mut SortieSelfCare,
    config: *const SortieSelfCareConfig,
) -> SortieStatus {
    call(|| {
        let (care, config) = unsafe { (get_mut(care)?, input(config)?) };
        Ok(care.configure(config.to_core()?)?)
    })
}

/// Starts a loop again, as after `sortie_self_care_init`, but it remembers its weapon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_restart(care: *mut SortieSelfCare) -> SortieStatus {
    call(|| {
        unsafe { get_mut(care) }?.restart();
        Ok(())
    })
}

/// Runs the pass up to the next thing that the host must do. Carry that out, observe afresh and
/// call again, until a step `yields`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_step(
    care: *mut SortieSelfCare,
    player: *const SortieSelfCareObservation,
    step: *mut SortieSelfCareStep,
) -> SortieStatus {
    call(|| {
        let (care, player, step) =
            unsafe { (get_mut(care)?, input(player)?, Output::required(step)?) };
        step.write(SortieSelfCareStep::from_core(care.step(&player.to_core()?)?));
        Ok(())
    })
}

/// Answers the look-up that the last step asked for, as its kind says. 0 always means no or none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_answer(
    care: *mut SortieSelfCare,
    answer: SortieBits,
) -> SortieStatus {
    call(|| {
        let care = unsafe { get_mut(care) }?;
        let answer = match care.awaited().ok_or(SelfCareError::AnswerUnasked)? {
            LookUp::Reagents => {
                let reagents = u32::try_from(answer).ok().and_then(Reagents::from_bits);
                Answer::Reagents(reagents.ok_or(CallError::UnknownValue)?)
            }
            LookUp::Usable(_) | LookUp::InPack(_) if answer <= 1 => Answer::from(answer == 1),
            _ => Answer::Item(ItemId::new(answer)),
        };
        Ok(care.answer(answer)?)
    })
}

/// Says that the game has refused a cast, the player's or the loop's, for want of reagents. They
/// are read again in the next pass, and no spell that needs any is cast until then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_reagents_refused(
    care: *mut SortieSelfCare,
) -> SortieStatus {
    call(|| {
        unsafe { get_mut(care) }?.reagents_refused();
        Ok(())
    })
}

/// The weapon that a loop last found, or all zeros, for a host that keeps it longer than the
/// loop's storage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_remembered_weapon(
    care: *const SortieSelfCare,
    weapon: *mut SortieSelfCareWeapon,
) -> SortieStatus {
    call(|| {
        let (care, weapon) = unsafe { (get(care)?, Output::required(weapon)?) };
        let remembered = care.remembered_weapon().map(SortieSelfCareWeapon::from_core);
        weapon.write(remembered.unwrap_or_default());
        Ok(())
    })
}

/// Gives back what `sortie_self_care_remembered_weapon` wrote. A weapon that has gone is forgotten
/// when it is next wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_self_care_remember_weapon(
    care: *mut SortieSelfCare,
    weapon: *const SortieSelfCareWeapon,
) -> SortieStatus {
    call(|| {
        let (care, weapon) = unsafe { (get_mut(care)?, input(weapon)?) };
        care.remember_weapon(weapon.to_core()?);
        Ok(())
    })
}
