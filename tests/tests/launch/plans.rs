//! Plans that were altered, used or outlived. `Hub::launch` checks that each refusal changes nothing.

use sortie_core::battle::{Gear, Recruit};
use sortie_core::launch::*;
use sortie_core::{Content, Kingdom};
use sortie_tests::with_checksum;

use crate::hub::*;
use crate::reasons::hub_of;

#[test]
fn changing_any_one_byte_is_refused_even_with_the_checksum_redone() {
    let mut hub = Hub::new();
    let plan = hub.plan(&raid());
    assert_eq!(with_checksum(plan.clone()), plan);
    for at in 0..plan.len() {
        let mut altered = plan.clone();
        for flip in 1..=255 {
            altered[at] = plan[at] ^ flip;
            assert!(Plan::open(&altered, KEY).is_err(), "byte {at} ^ {flip}");
        }
        if (12..plan.len() - 4).contains(&at) {
            altered[at] = plan[at] ^ 1;
            assert_eq!(hub.launch(&with_checksum(altered)), Err("plan_altered"), "byte {at}");
        }
        assert_eq!(Plan::open(&plan[..at], KEY), Err(LaunchError::PlanCut));
    }
    hub.launch(&plan).unwrap();
}

#[test]
fn another_key_a_newer_format_and_other_files_are_told_apart() {
    let mut hub = Hub::new();
    let mut plan = hub.plan(&raid());
    for at in 0..KEY.len() {
        let mut key = *KEY;
        key[at] ^= 1;
        assert_eq!(Plan::open(&plan, &key), Err(LaunchError::PlanAltered));
    }
    plan[4] = 2;
    assert_eq!(hub.launch(&with_checksum(plan)), Err("plan_too_new"));
    assert_eq!(hub.launch(&hub.saved()), Err("not_a_plan"));
}

#[test]
fn a_plan_works_once_also_across_a_save() {
    let mut hub = Hub::new();
    let plan = hub.plan(&raid());
    hub.reload();
    hub.launch(&plan).unwrap();
    assert_eq!(hub.launch(&plan), Err("plan_used"));
    hub.reload();
    assert_eq!(hub.launch(&plan), Err("plan_used"));
    hub.come_home(0);
    assert_eq!(hub.launch(&plan), Err("plan_used"));
    hub.reload();
    assert_eq!(hub.launch(&plan), Err("plan_used"));
    hub.launch(&hub.plan(&raid())).unwrap();
}

#[test]
fn a_plan_is_for_one_warrior_of_one_kingdom() {
    let mut hub = Hub::new();
    let plan = hub.plan(&raid());
    hub.kingdom.dismiss(&hub.content, 0, 0).unwrap();
    assert_eq!(hub.launch(&plan), Err("no_such_warrior"));
    for kingdom in [hub.kingdom.clone(), Kingdom::new(&hub.content, 12).unwrap()] {
        hub.kingdom = kingdom;
        hub.kingdom.recruit(&hub.content, 0, 0, Recruit::at_level(7)).unwrap();
        assert_eq!(hub.launch(&plan), Err("plan_for_another"));
    }
}

#[test]
fn any_change_to_the_loadout_is_refused() {
    let mut hub = Hub::new();
    let plan = hub.plan(&raid());
    let (long, swapped) = ("x".repeat(300), [Fitting::new("grip", "keen_edge"), SWORD.parts[1]]);
    let mut swords = [SWORD; 6];
    (swords[0].id, swords[1].upgrade, swords[2].parts) = ("staff", 3, &swapped);
    (swords[3].parts, swords[4].modules, swords[5].id) = (&[], &["focus", "focus"], &long);
    let weapons = swords.map(|sword| vec![sword, BOW]).into_iter();
    for weapons in weapons.chain([vec![SWORD], vec![BOW, SWORD], vec![SWORD, BOW, BOW]]) {
        let loadout = Loadout::new(&weapons, "leather", SATCHEL);
        assert_eq!(hub.launch_with(&plan, &loadout, &[]), Err("loadout_changed"));
    }
    let mut stews = [SATCHEL.placements[0]; 4];
    (stews[0].item, stews[1].x, stews[2].y, stews[3].rotated) = ("obsidian", 1, 1, true);
    let packings = stews.map(|stew| [stew, SATCHEL.placements[1]]);
    let bags = packings.iter().map(|placements| ("leather", BagGrid::new("satchel", placements)));
    for (armour, bag) in
        bags.chain([("mail", SATCHEL), ("leather", BagGrid::new("rucksack", SATCHEL.placements))])
    {
        let loadout = Loadout::new(LOADOUT.weapons, armour, bag);
        assert_eq!(hub.launch_with(&plan, &loadout, &[]), Err("loadout_changed"));
    }
    hub.kingdom.equip(&hub.content, 0, 0, Gear::new(16_000, Some("fire"), 10)).unwrap();
    assert_eq!(hub.launch(&plan), Err("loadout_changed"));
    hub.kingdom.equip(&hub.content, 0, 0, HUB_GEAR).unwrap();
    hub.launch(&plan).unwrap();
}

#[test]
fn a_changed_revision_of_a_contributor_or_of_the_content_is_refused() {
    let (mut hub, all) = (Hub::new(), [Fixed::new("a", 1), Fixed::new("b", 2)]);
    let plan = hub.brief(Preflight::new(&Fixed::registered(&all), &[]), &raid()).unwrap();
    let (a, b) = (("a", "v1"), ("b", "v1"));
    for revisions in [&[a, ("b", "v2")][..], &[a], &[a, a], &[a, b, ("c", "v1")]] {
        assert_eq!(hub.launch_with(&plan, &LOADOUT, revisions), Err("revision_changed"));
    }

    let (mut updated, save) = (hub.clone(), hub.saved());
    let pack = sortie::tables::load(None, &[("revision".into(), "20".into())]).unwrap();
    updated.content = Content::open(pack.leak()).unwrap();
    updated.kingdom.load(&updated.content, &save).unwrap();
    assert_eq!(updated.launch_with(&plan, &LOADOUT, &[a, b]), Err("revision_changed"));
    assert!(manifest(&updated.plan(&raid())).contributions().all(|it| it.revision == "20"));

    hub.launch_with(&plan, &LOADOUT, &[b, a]).unwrap();
}

#[test]
fn a_receipt_for_another_context_at_the_same_price_is_refused() {
    let mut hub = Hub::new();
    let [plan, other] = [1, 2].map(|seat| {
        let all =
            [Fixed { context: vec![(0, "seat", Value::Integer(seat))], ..Fixed::new("a", 1) }];
        hub.brief(Preflight::new(&Fixed::registered(&all), &[]), &raid()).unwrap()
    });
    assert_ne!(manifest(&plan).ticket(), manifest(&other).ticket());
    let plan = Plan::open(&plan, KEY).unwrap();
    let paid = plan.pay(&mut hub.kingdom, &hub.content, &LOADOUT, [("a", "v1")]).unwrap();
    let refused = paid.confirm(manifest(&other).receipt()).unwrap_err();
    assert_eq!((refused.name(), hub.gold()), ("receipt_differs", CREDITS));
}

#[test]
fn a_short_buffer_is_refused_untouched() {
    let (hub, order, mut briefing) = (Hub::new(), raid(), Briefing::EMPTY);
    let quoted = hub.quote(Preflight::default(), &mut briefing, &order).unwrap();
    let mut buffer = vec![7; quoted.plan_size() - 1];
    assert_eq!(quoted.seal(KEY, &mut buffer), Err(LaunchError::NoRoomForPlan));
    assert!(buffer.iter().all(|&byte| byte == 7));
}

/// The plan and its pack are format 1, which every later release must read. Never write them again.
#[test]
fn the_golden_plan_is_sealed_byte_for_byte_and_still_launches() {
    let mut hub = hub_of(sortie_tests::golden::read("format-1-plan.pack"));
    let (weapons, mut order) =
        ([Weapon::customised("club", 2, &[], &[])], Order::new(0, "hunt", "den", "easy"));
    (order.penalties, order.loadout.weapons) = (&["dark"], &weapons);
    let context = vec![
        (0, "all", Value::List),
        (1, "", Value::Flag(true)),
        (1, "", Value::Integer(-300)),
        (1, "", Value::Real(0.1)),
        (1, "", Value::Id("id")),
        (1, "", Value::Text("글")),
        (1, "", Value::Map),
    ];
    let all = [Fixed { context: context.clone(), ..Fixed::new("extra", 4) }];
    let sealed = hub.brief(Preflight::new(&Fixed::registered(&all), &[]), &order).unwrap();
    let golden = sortie_tests::golden::read("format-1.plan");
    assert_eq!(sealed, golden);

    let (summary, extra) = (manifest(&golden).summary(), manifest(&golden).contribution("extra"));
    assert_eq!(
        (summary.credits, summary.tag, summary.gear),
        (17, 9, Gear::new(3500, Some("oak"), 0))
    );
    // Hosts keep these two, so they are part of the format.
    assert_eq!(manifest(&golden).ticket(), 4_493_633_347_749_762);
    assert_eq!(manifest(&golden).context_hash(), 4_737_898_081_859_130);
    assert!(extra.unwrap().context().map(|it| (it.depth, it.key, it.value)).eq(context));
    hub.launch_with(&golden, &order.loadout, &[("extra", "v1")]).unwrap();
}
