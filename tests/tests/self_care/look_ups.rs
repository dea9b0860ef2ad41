//! How many costly look-ups a minute of passes makes.

use sortie_core::self_care::{LookUp, Potion, Step};

use crate::scene::Scene;

/// Those after a first pass, in 1,200 more.
fn look_ups_in_a_minute(script: &str) -> Vec<LookUp> {
    let mut scene = Scene::play(script);
    scene.steps.clear();
    (1..=1200).for_each(|tick| scene.run(&format!("t={} /", tick * 50)));
    let asked = |step: &Step| if let Step::LookUp(it) = *step { Some(it) } else { None };
    scene.steps.iter().filter_map(asked).collect()
}

#[test]
fn a_healthy_buffed_armed_player_costs_only_the_reagents_once_in_10_s() {
    assert_eq!(look_ups_in_a_minute(""), [LookUp::Reagents; 6]);
    assert_eq!(look_ups_in_a_minute("use_magery=0"), []);
}

#[test]
fn a_cursed_stat_costs_one_in_5_s_with_or_without_potions() {
    for (curse, potion) in [("str=1", Potion::Strength), ("dex=1", Potion::Agility)] {
        for potions in [0, 9] {
            let script = format!("use_magery=0 {curse} potions={potions}");
            assert_eq!(look_ups_in_a_minute(&script), [LookUp::Potion(potion); 12]);
        }
    }
}

#[test]
fn a_weapon_is_searched_for_only_when_the_slot_changes() {
    assert_eq!(look_ups_in_a_minute("use_magery=0 swing=4"), []);
}
