//! Volleys through the C ABI, with right and wrong arguments.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use sortie_core::Coded;
use sortie_core::volley::{BombPhase, VolleyError, VolleyKey, VolleyWarning};
use sortie_ffi::status::{CallError, SORTIE_OK};
use sortie_ffi::volley::*;
use sortie_tests::Storage;

const SETUP: SortieVolleySetup =
    SortieVolleySetup { id: 9, radius_m: 3.0, bounces: 2, hit_capacity: 2 };

fn along(x: f64) -> SortiePoint {
    SortiePoint { x, y: 0.0, z: 0.0 }
}

fn thrown(tuning: *const SortieVolleyTuning) -> Storage {
    let size = sortie_volley_size(SETUP.hit_capacity);
    let mut volley = Storage::new(size);
    assert_eq!(unsafe { sortie_volley_init(volley.as_mut_ptr(), size, &SETUP, tuning) }, 0);
    for start_s in [0.0, 0.1, 0.2] {
        let bomb = SortieBomb { target: along(6.0), start_s, ..Default::default() };
        assert_eq!(unsafe { sortie_volley_throw(volley.as_mut_ptr(), &bomb) }, SORTIE_OK);
    }
    volley
}

fn explosions(volley: &Storage) -> [SortieExplosion; 9] {
    let (mut all, mut count) = ([SortieExplosion::default(); 9], 0);
    unsafe { sortie_volley_explosions(volley.as_ptr(), all.as_mut_ptr(), 9, &mut count) };
    assert_eq!(count, 9);
    all
}

fn info(volley: &Storage) -> SortieVolleyInfo {
    let mut info = SortieVolleyInfo::default();
    assert_eq!(unsafe { sortie_volley_info(volley.as_ptr(), &mut info) }, SORTIE_OK);
    info
}

/// Strikes enemies that all stand at 8 m.
fn strike(volley: &mut Storage, at: &SortieExplosion, ids: &[u64]) -> Result<Vec<u64>, u32> {
    let enemies: Vec<_> = ids.iter().map(|&id| SortieEnemy { id, position: along(8.0) }).collect();
    let (mut hits, mut count, size) = ([0; 3], 0, ids.len() as u32);
    let (volley, enemies) = (volley.as_mut_ptr(), enemies.as_ptr());
    match unsafe {
        sortie_volley_strike(volley, at, enemies, size, hits.as_mut_ptr(), 3, &mut count)
    } {
        SORTIE_OK => Ok(hits[..count as usize].to_vec()),
        status => Err(status),
    }
}

#[test]
fn hits_are_remembered_in_the_storage_wherever_it_moves() {
    let mut volley = thrown(null());
    let [landing, rest @ ..] = explosions(&volley);
    assert_eq!(strike(&mut volley, &landing, &[1, 2, 3]), Err(VolleyError::HitListFull.code()));
    assert_eq!(strike(&mut volley, &landing, &[1; 4]), Err(CallError::ShortBuffer.code()));
    assert_eq!(strike(&mut volley, &landing, &[u64::MAX, 0, 0]), Ok(vec![u64::MAX, 0]));
    let mut moved = volley.clone();
    for explosion in rest {
        assert_eq!(strike(&mut moved, &explosion, &[0, u64::MAX]), Ok(vec![]));
    }
    let foreign = SortieExplosion { volley_id: 8, ..landing };
    assert_eq!(strike(&mut moved, &foreign, &[]), Err(VolleyError::ForeignExplosion.code()));
    assert_eq!(info(&moved).hit_count, 2);
}

#[test]
fn a_poll_into_a_short_buffer_loses_nothing() {
    let mut volley = thrown(null());
    let (all, mut due, mut count) = (explosions(&volley), [SortieExplosion::default(); 9], 0);
    for (capacity, status, pending) in [(2, CallError::ShortBuffer.code(), 9), (3, SORTIE_OK, 6)] {
        let (storage, due) = (volley.as_mut_ptr(), due.as_mut_ptr());
        assert_eq!(unsafe { sortie_volley_poll(storage, 1.0, due, capacity, &mut count) }, status);
        assert_eq!((count, info(&volley).pending_count), (3, pending));
    }
    assert_eq!(due[..3], all[..3]);
    assert_eq!(info(&volley).next_explosion_s, all[3].time_s);

    let mut place = SortieBombPlace::default();
    assert_eq!(unsafe { sortie_volley_place(volley.as_ptr(), 0, 0.5, &mut place) }, SORTIE_OK);
    assert_eq!((place.position, place.phase), (along(4.5), BombPhase::Flying.code()));
}

#[test]
fn tuning_is_set_by_key() {
    let (mut tuning, mut warnings) = (SortieVolleyTuning::default(), 0);
    let replacement = |key| unsafe { CStr::from_ptr(sortie_volley_replacement_key(key)) };
    unsafe {
        let zeroed = sortie_volley_tuning_warnings(&tuning, &mut warnings);
        assert_eq!(zeroed, VolleyError::BadSpeed.code());
        sortie_volley_tuning_default(&mut tuning);
        for (label, value) in VolleyKey::LABELS.iter().zip([6.0, 2.0, 0.5, 4.0, 0.25, 0.125]) {
            assert_eq!(sortie_volley_tuning_set(&mut tuning, label.name.as_ptr(), value), 0);
        }
        let retired = sortie_volley_tuning_set(&mut tuning, c"BounceMinDistance".as_ptr(), 9.0);
        assert_eq!(retired, VolleyError::RetiredKey.code());
        sortie_volley_tuning_warnings(&tuning, &mut warnings);
    }
    assert_eq!(warnings, VolleyWarning::SlowBounce.code());
    assert_eq!(replacement(c"BounceMinDistance".as_ptr()), c"bounce_distance_m");
    assert_eq!([replacement(c"colour".as_ptr()), replacement(null())], [c""; 2]);
    let last = explosions(&thrown(&tuning))[6];
    assert_eq!((last.bomb, last.bounce, last.time_s, last.position), (0, 2, 2.75, along(9.0)));
}

#[test]
fn wrong_storage_is_refused() {
    let size = sortie_volley_size(SETUP.hit_capacity);
    let mut storage = Storage::new(size + 8);
    let volley: *mut SortieVolley = storage.as_mut_ptr();
    let init = |volley, size, setup| unsafe { sortie_volley_init(volley, size, &setup, null()) };
    assert_eq!(init(null_mut(), size, SETUP), CallError::NullPointer.code());
    assert_eq!(init(volley.wrapping_byte_add(4), size, SETUP), CallError::Misaligned.code());
    assert_eq!(init(volley, size - 1, SETUP), CallError::ShortBuffer.code());
    let huge = SortieVolleySetup { hit_capacity: u32::MAX, ..SETUP };
    assert_eq!(init(volley, size, huge), CallError::ShortBuffer.code());
    let bouncy = SortieVolleySetup { bounces: 3, ..SETUP };
    assert_eq!(init(volley, size, bouncy), VolleyError::TooManyBounces.code());
    let never_started = unsafe { sortie_volley_throw(volley, &SortieBomb::default()) };
    assert_eq!(never_started, CallError::BadStorage.code());
}
