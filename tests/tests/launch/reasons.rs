//! Each built-in reason, and the catalogue behind them.

use sortie_core::Content;
use sortie_core::battle::{Recruit, Stack};
use sortie_core::launch::*;

use crate::hub::*;

type Change = fn(&mut Order<'_>);

#[test]
fn a_bad_selection_is_named() {
    const STEW: Stack<'_> = Stack::new("boar_stew", 3);
    let cases: [(Change, &[&str]); _] = [
        (|it| it.scale = "war", &["unknown_scale war"]),
        (|it| it.region = "moon", &["unknown_dungeon moon"]),
        (|it| it.difficulty = "", &["unknown_difficulty "]),
        (
            |it| it.penalties = &["fog", "rain", "fog"],
            &["unknown_penalty rain", "penalty_repeated fog"],
        ),
        (|it| it.slot = 4, &["no_such_warrior warrior"]),
        (|it| it.slot = usize::MAX, &["out_of_range warrior"]),
        (|it| it.region = "marsh", &["gated marsh"]),
        (|it| it.region = "abyss", &["unreached abyss", "gated abyss"]),
        (|it| it.weapon = Some("axe"), &["unknown_weapon axe"]),
        (|it| it.weapon_slot = usize::MAX, &["no_such_weapon_slot weapon_slot"]),
        (|it| it.armour = Some("silk"), &["unknown_armour silk"]),
        (|it| it.loadout.armour = "silk", &["unknown_armour silk"]),
        (|it| it.loadout.weapons = &[SWORD; 4], &["over_capacity weapons"]),
        (|it| it.consumables = const { &[Stack::new("pie", 1)] }, &["unknown_item pie"]),
        (
            |it| it.consumables = const { &[Stack::new("obsidian", 1)] },
            &["not_food obsidian", "not_enough_consumables obsidian"],
        ),
        (
            |it| it.consumables = const { &[Stack::new("bone_broth", 1)] },
            &["already_healthy bone_broth"],
        ),
        (
            |it| it.consumables = const { &[Stack::new("boar_stew", 0)] },
            &["out_of_range boar_stew"],
        ),
        (
            |it| it.consumables = const { &[Stack::new("boar_stew", u64::MAX)] },
            &["out_of_range boar_stew", "not_enough_consumables boar_stew"],
        ),
        (|it| it.consumables = &[STEW; 2], &["not_enough_consumables boar_stew"]),
        (
            |it| it.consumables = &[STEW; 9],
            &["over_capacity consumables", "not_enough_consumables boar_stew"],
        ),
    ];
    let mut hub = Hub::new();
    let marsh = hub.content.dungeon("marsh").unwrap();
    hub.kingdom.dismiss(&hub.content, 0, 0).unwrap();
    let recruit = Recruit::at_level(marsh.gate_level - 1).with_record(marsh.first_stage);
    hub.kingdom.recruit(&hub.content, 0, 0, recruit).unwrap();
    for (change, expected) in cases {
        let mut order = raid();
        change(&mut order);
        assert_eq!(hub.reasons(&order), expected);
    }
}

#[test]
fn a_bad_weapon_is_named_even_in_a_slot_that_he_does_not_fight_with() {
    let edge = Fitting::new("edge", "keen_edge");
    type Words<'a> = &'a [&'a str];
    // (weapon, upgrade, parts, modules, reasons)
    let cases: [(&str, u32, &[Fitting<'_>], Words<'_>, Words<'_>); _] = [
        ("sword", 5, &[edge], &["fury"], &[]),
        ("sword", 6, &[], &[], &["over_upgraded sword"]),
        ("sword", 0, &[Fitting::new("grip", "keen_edge")], &[], &["wrong_socket keen_edge"]),
        ("sword", 0, &[Fitting::new("", "keen_edge")], &[], &["wrong_socket keen_edge"]),
        ("sword", 0, &[Fitting::new("edge", "rust")], &[], &["unknown_part rust"]),
        ("sword", 0, &[edge, edge], &[], &["socket_taken keen_edge"]),
        ("bow", 0, &[edge], &[], &["missing_socket keen_edge"]),
        ("sword", 0, &[], &["fury", "focus"], &["modules_over_capacity sword"]),
        ("sword", 0, &[], &["luck"], &["unknown_module luck"]),
        ("staff", 0, &[], &["focus"; 9], &["over_capacity modules", "modules_over_capacity staff"]),
        ("", 0, &[edge], &[], &["unknown_weapon "]),
        ("", 0, &[], &[], &[]),
    ];
    let hub = Hub::new();
    for (id, upgrade, parts, modules, expected) in cases {
        let (weapons, mut order) =
            ([SWORD, Weapon::customised(id, upgrade, parts, modules)], raid());
        order.loadout.weapons = &weapons;
        assert_eq!(hub.reasons(&order), expected);
        assert_eq!(order.loadout.gear(&hub.content, 0).is_ok(), expected.is_empty());
    }
}

#[test]
fn a_bag_is_packed_inside_its_bounds_without_overlap() {
    // The satchel is 3 by 2, the stew 2 by 2, the broth 1 by 2 and the ore 1 by 1.
    let stew = Placement::new("boar_stew", 0, 0, false);
    let broth = |x, y, rotated| Placement::new("bone_broth", x, y, rotated);
    let ore = |x, y| Placement::new("iron_ore", x, y, false);
    let cases: [(&str, &[Placement<'_>], &[&str]); _] = [
        ("satchel", &[stew, ore(2, 0), ore(2, 1)], &[]),
        ("satchel", &[broth(1, 1, true), broth(1, 0, true), broth(0, 0, false)], &[]),
        ("satchel", &[stew, ore(1, 1)], &["bag_overlap iron_ore"]),
        ("satchel", &[broth(1, 0, false), broth(0, 1, true)], &["bag_overlap bone_broth"]),
        ("satchel", &[broth(2, 0, true)], &["outside_bag bone_broth"]),
        ("satchel", &[broth(0, 1, false)], &["outside_bag bone_broth"]),
        ("satchel", &[ore(u32::MAX, u32::MAX)], &["outside_bag iron_ore"]),
        ("satchel", &[Placement::new("pie", 0, 0, false)], &["unknown_item pie"]),
        ("sack", &[], &["unknown_bag sack"]),
        ("", &[stew], &["unknown_bag "]),
    ];
    let hub = Hub::new();
    for (id, placements, expected) in cases {
        let (mut prepared, mut changed) = (raid(), raid());
        prepared.loadout.bag = BagGrid::new(id, placements);
        changed.bag = Some(prepared.loadout.bag);
        assert_eq!(hub.reasons(&prepared), expected);
        assert_eq!(hub.reasons(&changed), expected);
    }
}

#[test]
fn every_validator_runs_and_a_shortfall_has_its_amounts() {
    let mut hub = Hub::new();
    hub.kingdom.spend(&hub.content, CREDITS - 99, []).unwrap();
    let mut order = raid();
    (order.weapon, order.bag, order.region) =
        (Some("axe"), Some(BagGrid::new("sack", &[])), "abyss");
    let host =
        |_: &Draft<'_>, reasons: &mut Reasons| reasons.refuse("curfew", "night", "Too late.");
    let briefing = hub.brief(Preflight::new(&[], &[&host]), &order).unwrap_err();
    let found: Vec<_> = briefing.reasons().map(|it| (it.code, it.needed, it.available)).collect();
    let first_stage = hub.content.dungeon("abyss").unwrap().first_stage.into();
    let expected = [
        ("unknown_weapon", 0, 0),
        ("unknown_bag", 0, 0),
        ("unreached", first_stage, 30),
        ("gated", 48, 7),
        ("curfew", 0, 0),
        ("not_enough_credits", 100, 99),
    ];
    assert_eq!(found, expected);
    assert!(briefing.reasons().all(|reason| reason.text.ends_with('.')));
}

#[test]
fn preflight_reads_him_as_he_will_be_once_settled() {
    let mut hub = Hub::new();
    hub.kingdom.recruit(&hub.content, 0, 3, Recruit::at_level(20)).unwrap();
    hub.kingdom.dispatch(&hub.content, 0, 3, "meadow").unwrap();
    let mut order = raid();
    (order.slot, order.region) = (3, "forest");
    assert_eq!(hub.reasons(&order), ["unreached forest"]);
    hub.now_ms = HOUR_MS;
    hub.launch(&hub.plan(&order)).unwrap();
}

#[test]
fn a_warrior_who_stands_at_a_closed_gate_is_not_charged_to_stay_there() {
    let mut hub = Hub::new();
    hub.kingdom.dispatch(&hub.content, 0, 0, "mine").unwrap();
    hub.kingdom.set_level(&hub.content, 0, 0, 6).unwrap();
    let mut order = raid();
    order.region = "mine";
    assert_eq!(hub.reasons(&order), ["gated mine"]);
    hub.kingdom.waive(&hub.content, 0, "mine").unwrap();
    hub.launch(&hub.plan(&order)).unwrap();
}

#[test]
fn reasons_past_the_room_for_them_end_in_one_that_says_so() {
    let text = "é".repeat(200);
    let flood = |_: &Draft<'_>, reasons: &mut Reasons| {
        (0..99).for_each(|_| reasons.refuse("no", "", &text))
    };
    let briefing = Hub::new().brief(Preflight::new(&[], &[&flood]), &raid()).unwrap_err();
    assert_eq!(briefing.reasons().next().unwrap().text, "é".repeat(127));
    assert_eq!(briefing.reasons().last().unwrap().code, "too_many_reasons");
}

/// A world of two items with these catalogue tables.
pub fn bake(catalogue: &[(&str, &str)]) -> Result<Vec<u8>, String> {
    let battle = [
        ("items", "id,name\nfur,Fur\nfang,Fang\n"),
        ("monsters", "id,name,element,loot\nwolf,Wolf,,fur fur fang\n"),
        ("dungeons", "id,name,gate_level\nden,Den,1\n"),
        ("stages", "dungeon,monster,hp,atk,gold\nden,wolf,10,1,1\n"),
        ("difficulties", "id,name,entry_cost,threat_percent,reward_percent\neasy,Easy,3,80,90\n"),
    ];
    sortie::tables::bake_csv(&[&battle, catalogue].concat()).map_err(|it| format!("{it:?}"))
}

pub fn small_hub(catalogue: &[(&str, &str)]) -> Hub {
    hub_of(bake(catalogue).unwrap())
}

pub fn hub_of(pack: Vec<u8>) -> Hub {
    let content = Content::open(pack.leak()).unwrap();
    let mut kingdom = sortie_core::Kingdom::new(&content, 5).unwrap();
    kingdom.recruit(&content, 0, 0, Recruit::at_level(2).with_tag(9)).unwrap();
    kingdom.grant(&content, 50, []).unwrap();
    Hub { content, kingdom, now_ms: 0 }
}

#[test]
fn a_loot_value_is_allotted_exactly_or_refused() {
    let scales = "id,name,entry_cost,loot_value\n0,A,0,0\n1,B,0,1\n2,C,0,2\n11,D,0,11\nmax,E,0,9007199254740991\n";
    let hub = small_hub(&[("scales", scales)]);
    let order = |scale| Order::new(0, scale, "den", "easy");
    let shares =
        |scale| manifest(&hub.plan(&order(scale))).loot().map(|it| it.value).collect::<Vec<_>>();
    assert_eq!(hub.reasons(&order("1")), ["loot_not_allotted 1"]);
    assert_eq!([shares("0"), shares("2"), shares("11")], [vec![], vec![1, 1], vec![7, 4]]);
    assert_eq!(shares("max").iter().sum::<u64>(), (1 << 53) - 1);
}

#[test]
fn a_weapon_that_lists_a_socket_twice_does_not_bake() {
    let weapons = "id,name,atk,element,sockets,module_capacity,max_upgrade,upgrade_atk\nclub,Club,1,,grip grip,0,0,0\n";
    let error = bake(&[("sockets", "id,name\ngrip,Grip\n"), ("weapons", weapons)]).unwrap_err();
    assert!(error.contains("each socket once"), "{error}");
}

#[test]
fn a_pack_whose_weapon_lists_a_socket_twice_does_not_open() {
    let weapons = "id,name,atk,element,sockets,module_capacity,max_upgrade,upgrade_atk\nclub,Club,1,,a b c,0,0,0\n";
    let mut pack = bake(&[("sockets", "id,name\na,A\nb,B\nc,C\n"), ("weapons", weapons)]).unwrap();
    assert!(Content::open(&pack).is_ok());
    let listed = pack.windows(8).position(|cell| cell == [1, 0, 2, 0, 3, 0, 0, 0]).unwrap();
    pack[listed + 4] = 1;
    assert!(Content::open(&sortie_tests::with_checksum(pack)).is_err());
}

#[test]
fn the_catalogue_reads_as_its_tables_are_written() {
    use CatalogueKind::*;
    let content = Content::builtin().unwrap();
    let entry = |kind, id| content.catalogue_entry(kind, id).unwrap();
    let ids: Vec<_> =
        content.catalogue(Scale).map(|it| (it.id, it.entry_cost, it.loot_value)).collect();
    assert_eq!(ids, [("patrol", 0, 100), ("raid", 100, 600), ("campaign", 400, 3000)]);
    let bow = entry(Weapon, "bow");
    assert_eq!((bow.name, bow.atk_milli, bow.element), ("Yew Bow", 5000, Some("wood")));
    assert_eq!((bow.module_capacity, bow.max_upgrade, bow.upgrade_atk_milli), (5, 5, 1250));
    assert!(bow.sockets().eq(["string", "grip"]));
    assert!(entry(Part, "keen_edge").sockets().eq(["edge"]));
    let (hard, no_rest) = (entry(Difficulty, "hard"), entry(Penalty, "no_rest"));
    assert_eq!((hard.entry_cost, hard.threat_percent, hard.reward_percent), (50, 150, 140));
    assert_eq!((no_rest.threat_percent, no_rest.reward_percent), (125, 120));
    assert_eq!(
        (entry(Module, "fury").module_cost, entry(Armour, "mail").recovery_percent),
        (4, 30)
    );
    let sizes = [(Bag, "satchel"), (Shape, "bone_broth"), (Shape, "obsidian")];
    assert_eq!(
        sizes.map(|(kind, id)| (entry(kind, id).width, entry(kind, id).height)),
        [(3, 2), (1, 2), (1, 1)]
    );
    assert_eq!(content.catalogue_entry(Module, "sword"), None);
}
