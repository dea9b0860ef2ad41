//! A host in mid-game, with a sound value of each struct for the fuzzer to edit.

use std::ffi::c_char;
use std::ptr::null;

use sortie_core::Coded;
use sortie_core::content::BUILTIN_PACK;
use sortie_ffi::{battle::*, check::*, content::*, launch::*, save::*, self_care::*, volley::*};
use sortie_ffi::{keeper::*, session::*};

use super::block::Block;
use super::host::Host;
use crate::fuzzing::plan::{self, HUB, KEY};
use crate::host::{ok, zeroed};
use crate::saved;

#[rustfmt::skip]
pub const WORDS: &[&str] = &[
    "meadow", "meadow", "forest", "boar_stew", "bone_broth", "wood", "fire", "", "raid", "hard",
    "fog", "sword", "keen_edge", "edge", "focus", "leather", "satchel", "extra", "heal_hits",
    "use_magery", "throw_speed_mps", "bounce_distance_factor", "2d6kh1+3", "${check_total} ${",
    "check cha 10 dice=3d6 else=snub -> :gift", "dew_slime", "golem", "fair", "vault",
    "2.5E+20",
];

fn field<const SIZE: usize>(text: &str) -> [c_char; SIZE] {
    std::array::from_fn(|at| text.as_bytes().get(at).map_or(0, |&byte| byte as c_char))
}

/// Remembers a struct that starts as zeros.
fn sample<T: 'static>(host: &mut Host, fill: impl FnOnce(&mut T)) -> T {
    let mut value = zeroed();
    fill(&mut value);
    // The ABI's structs have no padding.
    let bytes = unsafe { std::slice::from_raw_parts((&raw const value).cast(), size_of::<T>()) };
    host.remember::<T>(bytes);
    value
}

/// Remembers storage that `start` has initialised.
fn storage<T: 'static>(host: &mut Host, size: u32, start: impl FnOnce(*mut T, u32)) -> Block {
    let block = Block::new(&vec![0; size as usize], 0);
    start(block.start().cast(), size);
    host.remember::<T>(block.bytes());
    block
}

pub fn host(pack: &[u8]) -> Host {
    let mut host = Host::default();
    unsafe {
        battle_and_launch(&mut host, pack);
        checks(&mut host);
        self_care(&mut host);
        volleys(&mut host);
    }
    host
}

unsafe fn battle_and_launch(host: &mut Host, pack: &[u8]) {
    let save = saved(&plan::hub_with_operation(), &HUB.0);
    let [content, _] = [pack, BUILTIN_PACK].map(|pack| {
        storage(host, sortie_content_size(pack.len() as u32), |content, size| unsafe {
            ok(sortie_content_open(content, size, pack.as_ptr(), pack.len() as u32));
        })
    });
    let content = content.start().cast();
    let mut size = 0;
    ok(unsafe { sortie_kingdom_size_for(content, save.as_ptr(), save.len() as u32, &mut size) });
    let kingdom = storage(host, size, |kingdom, size| unsafe {
        ok(sortie_kingdom_init(kingdom, size, content, 0));
        ok(sortie_load(kingdom, content, save.as_ptr(), save.len() as u32, &mut 0));
        ok(sortie_collect(kingdom, content, 600_000, 1, &mut zeroed()));
        // He cannot win his first fight, so he has a wall.
        let frail = SortieModifiers { health_percent: 1, ..zeroed() };
        ok(sortie_recruit(kingdom, content, 0, 3, &SortieRecruit { level: 1, ..zeroed() }));
        ok(sortie_set_modifiers(kingdom, content, 0, 3, &frail));
        ok(sortie_dispatch(kingdom, content, 0, 3, c"meadow".as_ptr()));
    });
    let mut hub = crate::session::founded(&HUB.0, 1);
    hub.recruit(&HUB.0, 0, 0, sortie_core::battle::Recruit::at_level(3)).unwrap();
    host.remember::<u8>(hub.bench(&HUB.0, 0, 0, &mut [0; 999]).unwrap());
    sample(host, |it: &mut SortieRecruit| it.level = 3);
    sample(host, |it: &mut SortieGear| (it.atk_milli, it.element) = (9000, field("wood")));
    sample(host, |it: &mut SortieStack| (it.item, it.count) = (field("boar_stew"), 1));
    sample(host, |it: &mut SortieModifiers| {
        [it.atk_percent, it.health_percent, it.gold_percent, it.farm_speed_percent] = [150; 4];
    });

    let loadout = sample(host, |it: &mut SortieLoadout| {
        let sword = &mut it.weapons[0];
        (sword.id, sword.upgrade, sword.part_count, sword.module_count) = (field("sword"), 2, 1, 1);
        (sword.parts[0].socket, sword.parts[0].part) = (field("edge"), field("keen_edge"));
        (sword.modules[0].id, it.bag.placements[0].item) = (field("focus"), field("boar_stew"));
        (it.armour, it.bag.id) = (field("leather"), field("satchel"));
        (it.weapon_count, it.bag.placement_count) = (1, 1);
    });
    let order = sample(host, |it: &mut SortieOrder| {
        (it.scale, it.region, it.difficulty) = (field("raid"), field("meadow"), field("hard"));
        (it.penalties[0].id, it.penalty_count, it.loadout) = (field("fog"), 1, loadout);
        (it.consumables[0].item, it.consumables[0].count) = (field("boar_stew"), 1);
        it.consumable_count = 1;
    });
    sample(host, |it: &mut SortieContribution| {
        [it.registered_id, it.id, it.context_key, it.revision] = [field("extra"); 4];
        (it.extra_cost, it.value_count) = (4, 1);
    });
    sample(host, |it: &mut SortieRevision| [it.id, it.revision] = [field("extra"); 2]);
    sample(host, |it: &mut SortieReason| it.code = field("closed"));
    for kind in ValueKind::ALL {
        sample(host, |it: &mut SortieValue| {
            (it.key, it.text, it.kind) = (field(kind.name()), field("text"), kind.code());
        });
    }
    storage(host, sortie_keeper_size(), |keeper, size| {
        ok(unsafe { sortie_keeper_init(keeper, size) })
    });
    let clocks = sample(host, |it: &mut SortieSessionHost| it.now_ms = 700_000);
    storage(host, sortie_session_size(), |session, size| unsafe {
        ok(sortie_session_init(session, size));
        // It waits for its save, so that both an answer and a refusal are in reach.
        let (kingdom, start) =
            (kingdom.start().cast(), sortie_core::session::Request::Start.code());
        ok(sortie_session_begin(
            session,
            kingdom,
            content,
            &clocks,
            start,
            &mut zeroed(),
            &mut zeroed(),
        ));
    });
    let briefing = storage(host, sortie_briefing_size(), |briefing, size| unsafe {
        ok(sortie_briefing_init(briefing, size));
        let kingdom = kingdom.start().cast();
        ok(sortie_preflight(
            briefing,
            kingdom,
            content,
            0,
            &order,
            null(),
            0,
            null(),
            0,
            null(),
            0,
        ));
    });
    let (briefing, mut sealed, mut size) = (briefing.start().cast(), [0; 4096], 0);
    ok(unsafe {
        sortie_briefing_seal(briefing, KEY.as_ptr(), 16, sealed.as_mut_ptr(), 4096, &mut size)
    });
    sample(host, |receipt| ok(unsafe { sortie_briefing_receipt(briefing, receipt) }));
    for file in [pack, &save, &plan::seeds()[0], &sealed[..size as usize]] {
        host.remember::<u8>(file);
    }
}

unsafe fn checks(host: &mut Host) {
    let line = c"check cha 10 dice=2d6kh1 else=snub -> :gift".as_ptr();
    let check = sample(host, |check| ok(unsafe { sortie_check_parse(line, null(), check) }));
    sample(host, |outcome| ok(unsafe { sortie_check_roll(&check, &5, &mut 1, outcome) }));
    sample(host, |face: &mut u16| *face = 3);
}

unsafe fn self_care(host: &mut Host) {
    let config = sample(host, |config| ok(unsafe { sortie_self_care_config_default(config) }));
    let [_, poisoned, _] = [(100, 0), (20, 1), (50, 0)].map(|(health, poisoned)| {
        sample(host, |it: &mut SortieSelfCareObservation| {
            (it.now_ms, it.health, it.max_health) = (u64::from(health) * 1000, health, 100);
            (it.mana, it.bandages, it.has_healing_skill, it.poisoned) = (50, 5, 1, poisoned);
            (it.hands[0].item, it.hands[0].graphic) = (7, 5049);
        })
    });
    storage(host, sortie_self_care_size(), |care, size| unsafe {
        ok(sortie_self_care_init(care, size, &config));
        // It is left with a question to answer.
        let mut step = zeroed();
        assert!((0..50).any(|_| {
            ok(sortie_self_care_step(care, &poisoned, &mut step));
            step.needs_answer != 0
        }));
    });
}

unsafe fn volleys(host: &mut Host) {
    let tuning = sample(host, |tuning| ok(unsafe { sortie_volley_tuning_default(tuning) }));
    let setup = sample(host, |it: &mut SortieVolleySetup| {
        (it.id, it.radius_m, it.bounces, it.hit_capacity) = (1, 4.0, 2, 2);
    });
    let bomb = sample(host, |it: &mut SortieBomb| it.target.x = 3.0);
    let volley = storage(host, sortie_volley_size(2), |volley, size| unsafe {
        ok(sortie_volley_init(volley, size, &setup, &tuning));
        ok(sortie_volley_throw(volley, &bomb));
    });
    let (volley, mut all) = (volley.start().cast(), zeroed::<[SortieExplosion; 3]>());
    ok(unsafe { sortie_volley_explosions(volley, all.as_mut_ptr(), 3, &mut 0) });
    sample(host, |explosion| *explosion = all[0]);
    for id in 1..=3 {
        sample(host, |it: &mut SortieEnemy| (it.id, it.position.x) = (id, id as f64));
    }
}
