//! The seeded fight that every host replays.

use sortie_core::self_care::{Config, SelfCare};

use crate::fight::Fight;

const SEED: i64 = 27;

#[test]
fn he_survives_with_the_loop_and_the_timeline_is_the_committed_one() {
    let mut care = SelfCare::new(Config::default()).unwrap();
    let fight = Fight::new(SEED).play(|fight| fight.run_loop(&mut care).unwrap());
    assert!(fight.player.health > 0);
    assert_eq!(fight.timeline, include_str!("../../golden/self-care-timeline.txt"));
}

#[test]
fn he_dies_without_it() {
    assert_eq!(Fight::new(SEED).play(|_| {}).player.health, 0);
}
