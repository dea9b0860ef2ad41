//! The C ABI with wrong arguments: each gets its named status, and changes nothing.

use std::ffi::CStr;
use std::mem::zeroed;
use std::ptr::{null, null_mut};

use sortie_core::Coded;
use sortie_core::self_care::{Block, Config, Setting, StepKind};
use sortie_ffi::self_care::*;
use sortie_ffi::status::sortie_status_name;
use sortie_tests::Storage;

#[track_caller]
fn is(status: u32, name: &str) {
    assert_eq!(unsafe { CStr::from_ptr(sortie_status_name(status)) }.to_str(), Ok(name));
}

fn defaults() -> SortieSelfCareConfig {
    let mut config = unsafe { zeroed() };
    is(unsafe { sortie_self_care_config_default(&mut config) }, "ok");
    config
}

/// A loop whose first step is the reagent read.
fn started() -> Storage {
    let (mut config, size) = (defaults(), sortie_self_care_size());
    let mut storage = Storage::new(size);
    config.settings[Setting::Sysmsg as usize] = 0;
    is(unsafe { sortie_self_care_init(storage.as_mut_ptr(), size, &config) }, "ok");
    storage
}

fn player() -> SortieSelfCareObservation {
    SortieSelfCareObservation { now_ms: 5, health: 9, max_health: 9, ..Default::default() }
}

type Spoil<T> = fn(&mut T);

#[test]
fn a_bad_configuration_is_refused_and_the_loop_keeps_its_own() {
    let cases: [(Spoil<SortieSelfCareConfig>, &str); _] = [
        (|c| c.settings[Setting::EmergencyHits as usize] = 34, "emergency_below_heal"),
        (|c| c.settings[Setting::Chatty as usize] = 2, "setting_out_of_range"),
        (|c| c.reagents[0] = 128, "unknown_value"),
        (|c| c.recipe[15] = 99, "unknown_value"),
        (|c| c.recipe[15] = Block::Heal.code(), "recipe_repeats_block"),
        (|c| c.recipe[0] = 0, "recipe_lacks_reagents"),
        (|c| c.recipe.fill(0), "recipe_empty"),
    ];
    let mut storage = started();
    let (care, mut before, mut after) = (storage.as_mut_ptr(), defaults(), defaults());
    is(unsafe { sortie_self_care_config(care, &mut before) }, "ok");
    for (spoil, name) in cases {
        let mut config = defaults();
        spoil(&mut config);
        unsafe {
            is(sortie_self_care_config_validate(&config), name);
            is(sortie_self_care_init(care, sortie_self_care_size(), &config), name);
            is(sortie_self_care_configure(care, &config), name);
            is(sortie_self_care_config(care, &mut after), "ok");
        }
        assert_eq!(after, before);
    }
}

#[test]
fn settings_are_listed_and_changed_by_name() {
    let (mut config, mut count, mut value) = (defaults(), 0, 0);
    unsafe {
        is(sortie_self_care_settings(null_mut(), 0, &mut count), "short_buffer");
        let mut list = vec![zeroed::<SortieSelfCareSettingInfo>(); count as usize];
        is(sortie_self_care_settings(list.as_mut_ptr(), count, &mut count), "ok");
        assert_eq!(list.len(), Setting::ALL.len());
        for (info, &setting) in list.iter().zip(Setting::ALL) {
            assert_eq!(CStr::from_ptr(info.text.as_ptr()).to_str(), Ok(setting.text()));
            is(sortie_self_care_config_get(&config, info.name.as_ptr(), &mut value), "ok");
            assert_eq!([value, info.default_value], [Config::default().get(setting); 2]);
        }
        for (name, value, status) in [
            (c"use_spell_siphon", 1, "unknown_setting"),
            (c"heal_hits", -1, "setting_out_of_range"),
            (c"heal_hits", 1 << 32, "setting_out_of_range"),
            (c"\xff", 1, "bad_text"),
        ] {
            is(sortie_self_care_config_set(&mut config, name.as_ptr(), value), status);
        }
        is(
            sortie_self_care_config_set_recipe(&mut config, [1; 99].as_ptr(), 99),
            "recipe_repeats_block",
        );
        is(sortie_self_care_config_set_reagents(&mut config, 5, 0), "unknown_value");
        assert_eq!(config, defaults());
        is(sortie_self_care_config_set(&mut config, c"heal_hits".as_ptr(), 50), "ok");
        is(sortie_self_care_config_set_recipe(&mut config, [9, 1].as_ptr(), 2), "ok");
        is(sortie_self_care_config_set_reagents(&mut config, 4, 3), "ok");
    }
    assert_eq!((config.settings[Setting::HealHits as usize], config.reagents[4]), (50, 3));
    assert_eq!(config.recipe[..3], [9, 1, 0]);
}

#[test]
fn impossible_observations_and_misplaced_answers_are_refused() {
    let cases: [(Spoil<SortieSelfCareObservation>, &str); _] = [
        (|p| p.max_health = 0, "max_health_zero"),
        (|p| p.health = 10, "health_above_max"),
        (|p| p.now_ms = 4, "observation_out_of_order"),
        (|p| p.hands[1].graphic = 1, "weapon_without_item"),
        (|p| p.caster = 3, "unknown_value"),
        (|p| p.now_ms = 99, "answer_missing"),
    ];
    let mut storage = started();
    let (care, mut step) = (storage.as_mut_ptr(), SortieSelfCareStep::default());
    unsafe {
        is(sortie_self_care_answer(care, 0), "answer_unasked");
        is(sortie_self_care_step(care, &player(), &mut step), "ok");
        for (spoil, name) in cases {
            let mut player = player();
            spoil(&mut player);
            is(sortie_self_care_step(care, &player, &mut step), name);
            assert_eq!(step.kind, StepKind::LookUpReagents.code());
        }
        is(sortie_self_care_answer(care, 1 << 32), "unknown_value");
        is(sortie_self_care_answer(care, 127), "ok");
        is(sortie_self_care_answer(care, 127), "answer_unasked");
        is(sortie_self_care_step(care, &player(), &mut step), "ok");
    }
}

#[test]
fn a_weapon_given_back_survives_a_restart_and_is_asked_after() {
    let mut storage = started();
    let (care, mut step) = (storage.as_mut_ptr(), SortieSelfCareStep::default());
    let axe = SortieSelfCareWeapon { item: u64::MAX, graphic: 31190, padding: 0 };
    let mut remembered = SortieSelfCareWeapon::default();
    unsafe {
        is(sortie_self_care_remember_weapon(care, &axe), "ok");
        is(sortie_self_care_restart(care), "ok");
        is(sortie_self_care_remembered_weapon(care, &mut remembered), "ok");
        while step.kind != StepKind::LookUpInPack.code() {
            if step.needs_answer == 1 {
                is(sortie_self_care_answer(care, 0), "ok");
            }
            is(sortie_self_care_step(care, &player(), &mut step), "ok");
            assert_eq!(step.yields, 0);
        }
        is(sortie_self_care_answer(care, 2), "answer_mismatched");
    }
    assert_eq!((remembered, step.item), (axe, axe.item));
}

#[test]
fn bad_pointers_and_storage_are_refused() {
    let (size, config, mut step) = (sortie_self_care_size(), defaults(), Default::default());
    let (mut blank, mut storage) = (Storage::new(size + 8), started());
    let (blank, care) = (blank.as_mut_ptr::<SortieSelfCare>(), storage.as_mut_ptr());
    unsafe {
        is(sortie_self_care_init(blank, size - 1, &config), "short_buffer");
        is(sortie_self_care_init(blank, size, null()), "null_pointer");
        is(sortie_self_care_step(care, null(), &mut step), "null_pointer");
        is(sortie_self_care_step(care, &player(), null_mut()), "null_pointer");
        is(sortie_self_care_config_default(null_mut()), "null_pointer");
        for (bad, name) in [
            (null_mut(), "null_pointer"),
            (blank.byte_add(1), "misaligned"),
            (blank, "bad_storage"),
        ] {
            is(sortie_self_care_step(bad, &player(), &mut step), name);
            is(sortie_self_care_answer(bad, 0), name);
            is(sortie_self_care_restart(bad), name);
            is(sortie_self_care_reagents_refused(bad), name);
            is(sortie_self_care_configure(bad, &config), name);
        }
        assert_eq!(CStr::from_ptr(sortie_self_care_kind_name(999)), c"");
        assert_eq!(CStr::from_ptr(sortie_self_care_subject_text(3, 0)), c"weapon, out");
    }
}
