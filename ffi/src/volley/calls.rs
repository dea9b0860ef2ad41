//! A volley in the host's storage.

use sortie_core::Coded;
use sortie_core::volley::{Bomb, Enemy, HitList, HitSlot, Volley};

use super::tuning::SortieVolleyTuning;
use super::types::{
    SortieBomb, SortieBombPlace, SortieEnemy, SortieExplosion, SortiePoint, SortieVolleyInfo,
    SortieVolleySetup,
};
use crate::boundary::{Output, OutputList, input, input_list};
use crate::status::{CallError, SortieStatus, call};
use crate::storage::{self, Opaque, Vacant};

/// A volley and its hit list.
///
/// In C, it is storage of `sortie_volley_size` bytes. It holds no pointer, so it may be moved or
/// copied, and there is nothing to close.
pub struct SortieVolley {
    _opaque: (),
}

/// The start of the storage. `hit_capacity` slots follow it.
pub(crate) struct Header {
    volley: Volley,
    hit_count: u32,
    hit_capacity: u32,
}

impl Opaque for SortieVolley {
    type Value = Header;
    const TAG: [u8; 8] = *b"SrtVolly";
}

fn storage_size(hit_capacity: u32) -> Option<u32> {
    hit_capacity.checked_mul(size_of::<HitSlot>() as u32)?.checked_add(SortieVolley::SIZE)
}

unsafe fn first_slot(volley: *mut SortieVolley) -> *mut HitSlot {
    unsafe { volley.byte_add(SortieVolley::SIZE as usize) }.cast()
}

/// The bytes of storage for a volley that can hit `hit_capacity` enemies; 0 if that is 2 GiB or more.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_volley_size(hit_capacity: u32) -> u32 {
    storage_size(hit_capacity).filter(|&size| i32::try_from(size).is_ok()).unwrap_or(0)
}

/// Starts a volley with no bombs and no hits. `tuning` may be null for the default.
/// @optional: tuning
#[unsafe(export_name = "sortie_volley_init_v3")]
pub unsafe extern "C" fn sortie_volley_init(
    volley: *mut SortieVolley,
    size: u32,
    setup: *const SortieVolleySetup,
    tuning: *const SortieVolleyTuning,
) -> SortieStatus {
    call(|| {
        let (vacant, setup) = unsafe { (Vacant::new(volley, size)?, input(setup)?) };
        let hit_capacity = setup.hit_capacity;
        if !(1..=size).contains(&sortie_volley_size(hit_capacity)) {
            return Err(CallError::ShortBuffer.into());
        }
        let tuning =
            if tuning.is_null() { Default::default() } else { unsafe { input(tuning) }?.read()? };
        let started = Volley::new(setup.id, tuning, setup.bounces, setup.radius_m)?;
        for index in 0..hit_capacity as usize {
            unsafe { first_slot(volley).add(index).write(HitSlot::default()) };
        }
        vacant.fill(Header { volley: started, hit_count: 0, hit_capacity });
        Ok(())
    })
}

/// Adds a bomb, beforehand or while others are in the air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_throw(
    volley: *mut SortieVolley,
    bomb: *const SortieBomb,
) -> SortieStatus {
    call(|| {
        let (header, bomb) = unsafe { (storage::get_mut(volley)?, input(bomb)?) };
        Ok(header.volley.throw(Bomb::new(bomb.origin.read(), bomb.target.read(), bomb.start_s))?)
    })
}

/// Lists every explosion, past and future, in order of time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_explosions(
    volley: *const SortieVolley,
    explosions: *mut SortieExplosion,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    call(|| {
        let header = unsafe { storage::get(volley) }?;
        let output = unsafe { OutputList::new(explosions, capacity, count) }?;
        Ok(output.write(header.volley.explosions().map(SortieExplosion::new))?)
    })
}

/// Hands out the explosions up to and including `now_s`, each once, in order of time.
///
/// In C, a capacity of `SORTIE_VOLLEY_MAX_EXPLOSIONS` is always enough, and a short buffer loses
/// none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_poll(
    volley: *mut SortieVolley,
    now_s: f64,
    explosions: *mut SortieExplosion,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    call(|| {
        let header = unsafe { storage::get_mut(volley) }?;
        let output = unsafe { OutputList::new(explosions, capacity, count) }?;
        output.reserve(header.volley.due(now_s)?.count())?;
        Ok(output.write(header.volley.poll(now_s)?.map(SortieExplosion::new))?)
    })
}

/// Lists the ids of those `enemies` that the explosion hits: the ones in its blast that this volley
/// has not hit before. After an error, such as a full hit list, nobody has been hit.
///
/// In C, `capacity` must be at least `enemy_count`.
/// @bits: hit_ids
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_strike(
    volley: *mut SortieVolley,
    explosion: *const SortieExplosion,
    enemies: *const SortieEnemy,
    enemy_count: u32,
    hit_ids: *mut u64,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    call(|| {
        let (header, explosion) = unsafe { (storage::get_mut(volley)?, input(explosion)?.read()?) };
        let enemies = unsafe { input_list(enemies, enemy_count) }?;
        let output = unsafe { OutputList::new(hit_ids, capacity, count) }?;
        output.reserve(enemies.len())?;

        let slots = unsafe {
            core::slice::from_raw_parts_mut(first_slot(volley), header.hit_capacity as usize)
        };
        let mut hits = HitList::resume(header.volley.id(), slots, header.hit_count);
        let enemies = enemies.iter().map(|enemy| Enemy::new(enemy.id, enemy.position.read()));
        output.write(hits.strike(&explosion, enemies)?)?;
        header.hit_count = hits.count();
        Ok(())
    })
}

/// Where a bomb is, at any time past or future. Bombs count from 0 in the order thrown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_place(
    volley: *const SortieVolley,
    bomb: u32,
    time_s: f64,
    place: *mut SortieBombPlace,
) -> SortieStatus {
    call(|| {
        let (header, output) = unsafe { (storage::get(volley)?, Output::required(place)?) };
        let place = header.volley.place(bomb, time_s)?;
        output.write(SortieBombPlace {
            position: SortiePoint::new(place.position),
            progress: place.progress,
            phase: place.phase.code(),
            bounce: place.bounce,
        });
        Ok(())
    })
}

/// How far a volley has got, and when to poll it next.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_info(
    volley: *const SortieVolley,
    info: *mut SortieVolleyInfo,
) -> SortieStatus {
    call(|| {
        let (header, output) = unsafe { (storage::get(volley)?, Output::required(info)?) };
        let volley = &header.volley;
        output.write(SortieVolleyInfo {
            id: volley.id(),
            next_explosion_s: volley.pending().next().map_or(0.0, |next| next.time_s),
            pending_count: volley.pending().count() as u32,
            bomb_count: volley.bombs().len() as u32,
            hit_count: header.hit_count,
            hit_capacity: header.hit_capacity,
        });
        Ok(())
    })
}
