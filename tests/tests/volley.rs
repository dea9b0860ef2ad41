//! A volley's flight, hits and tuning.

use std::collections::HashSet;

use proptest::prelude::*;
use sortie_core::Coded;
use sortie_core::volley::*;
use sortie_tests::seeded;

fn along(x: f64) -> Point {
    Point::new(x, 0.0, 0.0)
}

fn empty(id: u64, radius_m: f64) -> Volley {
    Volley::new(id, Tuning::default(), MAX_BOUNCES, radius_m).unwrap()
}

/// Bombs thrown 6 m, 0.1 s apart.
fn thrown(id: u64, bombs: u32, radius_m: f64) -> Volley {
    let mut volley = empty(id, radius_m);
    for bomb in 0..bombs {
        volley.throw(Bomb::new(along(0.0), along(6.0), 0.1 * f64::from(bomb))).unwrap();
    }
    volley
}

fn hit_list(id: u64, capacity: usize) -> HitList<Vec<HitSlot>> {
    HitList::new(id, vec![HitSlot::default(); capacity])
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-9, "{actual} is not {expected}");
}

#[test]
fn a_six_metre_throw() {
    let explosions: Vec<_> = thrown(5, 1, 1.0).explosions().collect();
    let [landing, first, second] = explosions[..] else { panic!("{explosions:?}") };
    for (bounce, x) in [6.0, 8.7, 10.455].into_iter().enumerate() {
        assert_near(explosions[bounce].position.x, x);
        assert_eq!((explosions[bounce].bounce, explosions[bounce].volley_id), (bounce as u32, 5));
    }
    assert_near(landing.time_s, 0.666_666_667);
    assert_near(first.time_s - landing.time_s, 0.372_857_143);
    assert_near(second.time_s - first.time_s, 0.272_857_143);
}

#[test]
fn bounces_keep_the_direction_and_ignore_the_length_of_the_throw() {
    for length in [0.001, 1.0, 500.0] {
        let at = |m: f64| Point::new(1.0 + m * 2.0 / 7.0, 2.0 - m * 3.0 / 7.0, 4.0 + m * 6.0 / 7.0);
        let mut volley = empty(1, 1.0);
        volley.throw(Bomb::new(at(0.0), at(length), 3.0)).unwrap();
        let (last, expected) = (volley.explosions().last().unwrap().position, at(length + 4.455));
        assert_near(last.x, expected.x);
        assert_near(last.y, expected.y);
        assert_near(last.z, expected.z);
    }
}

#[test]
fn a_throw_of_no_length_bounces_on_the_spot() {
    let mut volley = empty(1, 1.0);
    volley.throw(Bomb::new(along(2.0), along(2.0), 1.0)).unwrap();
    assert_eq!(volley.explosions().map(|at| at.position).collect::<Vec<_>>(), [along(2.0); 3]);
    assert_eq!(volley.explosions().next().unwrap().time_s, 1.0);
    assert_eq!(volley.place(0, 1.0).unwrap().position, along(2.0));
}

#[test]
fn a_throw_of_one_nanometre_still_has_a_direction() {
    let mut volley = empty(1, 1.0);
    volley.throw(Bomb::new(along(0.0), along(1e-9), 0.0)).unwrap();
    assert_near(volley.explosions().last().unwrap().position.x, 4.455 + 1e-9);
}

#[test]
fn a_bomb_has_a_place_at_any_time() {
    let (volley, landing_s) = (thrown(1, 1, 1.0), 6.0 / 9.0);
    for (time_s, x, phase, bounce, progress) in [
        (-1.0, 0.0, BombPhase::Waiting, 0, 0.0),
        (0.5, 4.5, BombPhase::Flying, 0, 0.75),
        (landing_s, 6.0, BombPhase::Resting, 1, 0.0),
        (landing_s + 0.28, 7.4, BombPhase::Flying, 1, 1.4 / 2.7),
        (1.1, 8.7, BombPhase::Resting, 2, 0.0),
        (f64::MAX, 10.455, BombPhase::Spent, 2, 1.0),
    ] {
        let place = volley.place(0, time_s).unwrap();
        assert_eq!((place.phase, place.bounce), (phase, bounce));
        assert_near(place.position.x, x);
        assert_near(place.progress, progress);
    }
}

#[test]
fn polls_hand_out_each_explosion_once_at_any_frame_rate() {
    let all: Vec<_> = thrown(1, 3, 1.0).explosions().collect();
    assert!(all.len() == 9 && all.is_sorted_by_key(|explosion| explosion.time_s));
    for frame_s in [0.004, 0.3, 2.0] {
        let (mut volley, mut polled) = (thrown(1, 3, 1.0), Vec::new());
        for now_s in (0..600).map(|frame| f64::from(frame) * frame_s) {
            polled.extend(volley.poll(now_s).unwrap());
            assert_eq!(polled.len(), all.iter().filter(|due| due.time_s <= now_s).count());
        }
        assert_eq!(polled, all);
    }
    assert_eq!(thrown(1, 3, 1.0).poll(all[0].time_s).unwrap().count(), 1);
}

#[test]
fn a_bomb_thrown_in_mid_air_takes_its_place_in_time() {
    let mut volley = thrown(1, 1, 1.0);
    assert_eq!(volley.poll(0.7).unwrap().count(), 1);
    volley.throw(Bomb::new(along(0.0), along(0.9), 0.5)).unwrap();
    let rest: Vec<_> = volley.poll(9.0).unwrap().map(|due| (due.bomb, due.bounce)).collect();
    assert_eq!(rest, [(1, 0), (1, 1), (0, 1), (1, 2), (0, 2)]);
}

#[test]
fn explosions_of_one_instant_come_in_the_order_thrown() {
    let mut volley = empty(1, 1.0);
    (0..3).for_each(|_| volley.throw(Bomb::new(along(0.0), along(6.0), 0.0)).unwrap());
    assert!(volley.explosions().map(|due| due.bomb).eq([0, 1, 2, 0, 1, 2, 0, 1, 2]));
}

#[test]
fn a_volley_still_lists_its_bombs_and_explosions_after_a_poll() {
    let (mut volley, bomb) = (empty(5, 1.0), Bomb::new(along(1.0), along(7.0), 0.0));
    volley.throw(bomb).unwrap();
    assert_eq!(volley.poll(0.7).unwrap().count(), 1);
    assert_eq!((volley.id(), volley.bombs()), (5, &[bomb][..]));
    assert_eq!((volley.explosions().count(), volley.pending().count()), (3, 2));
}

#[test]
fn a_hit_list_resumes_from_its_slots_and_its_count() {
    let landing = thrown(1, 1, 1.0).explosions().next().unwrap();
    let crowd = |size| (0..size).map(|id| Enemy::new(id, landing.position));
    let mut slots = [HitSlot::default(); 4];
    let mut hits = HitList::new(1, &mut slots);
    assert_eq!(hits.strike(&landing, crowd(2)).unwrap().len(), 2);
    let count = hits.count();
    assert_eq!(count, 2);
    assert!(HitList::resume(1, &mut slots, count).strike(&landing, crowd(4)).unwrap().eq([2, 3]));
}

#[test]
fn a_hit_list_resumed_with_too_low_a_count_still_answers() {
    let landing = thrown(1, 1, 1.0).explosions().next().unwrap();
    let mut slots = [HitSlot::default()];
    for id in 0..3 {
        let mut hits = HitList::resume(1, &mut slots, 0);
        assert!(hits.strike(&landing, [Enemy::new(id, landing.position)]).unwrap().eq([id]));
    }
}

#[test]
fn an_enemy_under_all_nine_explosions_is_hit_once_a_volley() {
    let boss = [Enemy::new(7, along(8.0))];
    let (first, second): (Vec<_>, Vec<_>) =
        (thrown(1, 3, 3.0).explosions().collect(), thrown(2, 3, 3.0).explosions().collect());
    for alone in &first {
        assert_eq!(hit_list(1, 1).strike(alone, boss).unwrap().len(), 1);
    }
    let (mut lists, mut wounds) = ([hit_list(1, 1), hit_list(2, 1)], [0, 0]);
    for (first, second) in first.iter().zip(&second) {
        wounds[0] += lists[0].strike(first, boss).unwrap().len();
        wounds[1] += lists[1].strike(second, boss).unwrap().len();
    }
    assert_eq!((first.len(), wounds), (9, [1, 1]));
    assert_eq!(lists[0].strike(&second[0], boss).err(), Some(VolleyError::ForeignExplosion));
}

#[test]
fn the_edge_of_a_blast_is_inside_it() {
    for (explosion, edge) in thrown(1, 1, 0.3).explosions().zip([6.3, 9.0, 10.755]) {
        let enemies = [Enemy::new(1, along(edge)), Enemy::new(2, along(edge + 1e-8))];
        assert!(hit_list(1, 2).strike(&explosion, enemies).unwrap().eq([1]));
    }
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    use VolleyError::*;
    let mut volley = thrown(1, 2, 1.0);
    let (before, landing) = (volley.clone(), volley.explosions().next().unwrap());
    let mut hits = hit_list(1, 2);
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert_eq!(volley.throw(Bomb::new(along(bad), along(1.0), 0.0)), Err(BadPoint));
        assert_eq!(volley.throw(Bomb::new(along(1.0), along(bad), 0.0)), Err(BadPoint));
        assert_eq!(volley.throw(Bomb::new(along(0.0), along(1.0), bad)), Err(BadTime));
        assert_eq!(volley.poll(bad).err(), Some(BadTime));
        assert_eq!(volley.place(0, bad), Err(BadTime));
        assert_eq!(Volley::new(1, Tuning::default(), 2, bad), Err(BadRadius));
        let enemies = [Enemy::new(1, along(6.0)), Enemy::new(2, along(bad))];
        assert_eq!(hits.strike(&landing, enemies).err(), Some(BadPoint));
    }
    assert_eq!((&volley, hits.count()), (&before, 0));
    assert_eq!(volley.place(2, 0.0), Err(NoSuchBomb));
    assert_eq!(Volley::new(1, Tuning::default(), 3, 1.0), Err(TooManyBounces));
    assert_eq!(thrown(1, 3, 1.0).throw(Bomb::default()), Err(TooManyBombs));
}

#[test]
fn tuning_refuses_a_speed_of_zero_and_warns_of_a_slow_bounce() {
    let mut tuning = Tuning::default();
    for key in [VolleyKey::ThrowSpeed, VolleyKey::BounceSpeed, VolleyKey::BounceSpeedFactor] {
        assert_eq!(tuning.set(key, 0.0), Err(VolleyError::BadSpeed));
    }
    for &key in VolleyKey::ALL {
        assert!([-1.0, f64::NAN, 1e7].iter().all(|&bad| tuning.set(key, bad).is_err()));
    }
    assert_eq!(tuning, Tuning::default());
    tuning.set(VolleyKey::BounceSpeed, 9.0).unwrap();
    assert_eq!(tuning.warnings().count(), 0);
    tuning.set(VolleyKey::BounceSpeed, 4.0).unwrap();
    assert_eq!(tuning.get(VolleyKey::BounceSpeed), 4.0);
    assert!(tuning.warnings().eq([VolleyWarning::SlowBounce]));
}

#[test]
fn a_wrong_key_comes_with_its_replacement() {
    use VolleyError::{RetiredKey, UnknownKey};
    for (name, error, replacement) in [
        ("BounceMinDistance", RetiredKey, Some(VolleyKey::BounceDistance)),
        ("bounce_max_distance", RetiredKey, Some(VolleyKey::BounceDistance)),
        ("BounceSpeed", UnknownKey, Some(VolleyKey::BounceSpeed)),
        ("bounce_dealy_s", UnknownKey, Some(VolleyKey::BounceDelay)),
        ("w_speed_mps", UnknownKey, Some(VolleyKey::ThrowSpeed)),
        ("speed_mps", UnknownKey, None),
        ("max_bounces", UnknownKey, None),
        ("", UnknownKey, None),
        (&"x".repeat(300), UnknownKey, None),
    ] {
        assert_eq!(VolleyKey::parse(name), Err(error));
        assert_eq!(VolleyKey::replacement(name), replacement, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_hit_list_is_a_set_that_refuses_whole_explosions_when_full(
        capacity in 0usize..12,
        crowds in prop::collection::vec(prop::collection::vec(0u64..16, 0..8), 1..12),
    ) {
        let landing = thrown(1, 1, 1.0).explosions().next().unwrap();
        let (mut hits, mut model) = (hit_list(1, capacity), HashSet::new());
        for crowd in crowds {
            let mut after = model.clone();
            let fresh: Vec<_> = crowd.iter().copied().filter(|&id| after.insert(id)).collect();
            let enemies = crowd.iter().map(|&id| Enemy::new(id, landing.position));
            let struck = hits.strike(&landing, enemies).map(Vec::from_iter);
            if after.len() <= capacity {
                prop_assert_eq!(struck, Ok(fresh));
                model = after;
            } else {
                prop_assert_eq!(struck, Err(VolleyError::HitListFull));
            }
        }
    }
}
