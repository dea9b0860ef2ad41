//! Launch with side regions, drop tables, standing orders and large kingdoms.

use sortie_core::Content;
use sortie_core::battle::{Recruit, Stack};
use sortie_core::launch::limits::MAX_PLAN_BYTES;
use sortie_core::launch::*;
use sortie_tests::full_game::Size;
use sortie_tests::session::{Session, founded, loaded};
use sortie_tests::tables::{DropRow, Odds, Tables, dungeon, in_roll, lone, side_dungeon, stage};

use crate::hub::{HOUR_MS, KEY, manifest};

fn with_a_catalogue(tables: &Tables) -> &'static Content<'static> {
    let own = tables.csv();
    let mut files: Vec<_> = own.iter().map(|(name, text)| (&name[..], text.as_bytes())).collect();
    files.push(("scales.csv", b"id,name,entry_cost,loot_value\nraid,Raid,10,1000064\n"));
    let easy = b"id,name,entry_cost,threat_percent,reward_percent\neasy,Easy,0,100,100\n";
    files.push(("difficulties.csv", easy));
    let pack = sortie::tables::bake_files(&files).unwrap().pack;
    Box::leak(Box::new(Content::open(pack.leak()).unwrap()))
}

fn hub(tables: &Tables) -> Session {
    let content = with_a_catalogue(tables);
    let mut kingdom = founded(content, 5);
    kingdom.recruit(content, 0, 0, Recruit::at_level(5)).unwrap();
    kingdom.grant(content, 50, [Stack::new(&tables.foods[0].item, 9)]).unwrap();
    Session { kingdom, content }
}

/// The sealed plan, or each reason as "code subject needed available".
fn brief(
    hub: &Session,
    preflight: Preflight<'_>,
    now_ms: u64,
    region: &str,
) -> Result<Vec<u8>, Vec<String>> {
    let (mut briefing, order) = (Briefing::EMPTY, Order::new(0, "raid", region, "easy"));
    let gathered = preflight.gather(&mut briefing, &hub.kingdom, hub.content, now_ms, &order);
    let line =
        |it: Reason<'_>| format!("{} {} {} {}", it.code, it.subject, it.needed, it.available);
    match gathered.unwrap().validate().quote() {
        Ok(quoted) => Ok(quoted.seal(KEY, &mut [0; MAX_PLAN_BYTES]).unwrap().bytes().to_vec()),
        Err(refused) => Err(refused.reasons().map(line).collect()),
    }
}

fn launch(hub: &mut Session, now_ms: u64, region: &str) {
    let plan = brief(hub, Preflight::default(), now_ms, region).unwrap();
    let plan = Plan::open(&plan, KEY).unwrap();
    let paid = plan.pay(&mut hub.kingdom, hub.content, &Loadout::default(), []);
    paid.unwrap().assemble(now_ms).unwrap();
}

fn contract(tables: &Tables, region: &str) -> Vec<(String, u64)> {
    let plan = brief(&hub(tables), Preflight::default(), 0, region).unwrap();
    manifest(&plan).loot().map(|it| (it.item.into(), it.value)).collect()
}

#[test]
fn a_side_region_names_what_it_comes_after_and_opens_while_he_is_unsettled() {
    let mut tables = Tables::small();
    let stages = vec![stage("rat", 25, 0, 1); 3];
    tables.dungeons.push(side_dungeon("fair", None, &stages));
    tables.dungeons.push(side_dungeon("vault", Some("fair"), &stages));
    let mut hub = hub(&tables);
    hub.visit("fair", 0);
    assert_eq!(
        brief(&hub, Preflight::default(), 11_999, "vault").unwrap_err(),
        ["unreached fair 3 2"]
    );
    launch(&mut hub, 12_000, "vault");
    assert_eq!(hub.settle(HOUR_MS).conquests, 1);
    hub.kingdom.return_to_hub(hub.content, HOUR_MS, 0).unwrap();
    let conquered = |id| hub.kingdom.progress(hub.content, 0, id).unwrap().conquered;
    assert_eq!((["fair", "vault"].map(conquered), hub.warrior().record), ([true; 2], 0));
}

#[test]
fn in_an_operation_he_takes_orders_for_growth_but_never_moves_on() {
    let mut hub = hub(&Size::one_in(16).tables());
    launch(&mut hub, 0, "dungeon0");
    let Session { kingdom, content } = &mut hub;
    kingdom.set_advance(content, 0, 0, true).unwrap();
    kingdom.provision(content, 0, 0, "bread", 9).unwrap();
    kingdom.grant_xp(content, 0, 0, 999).unwrap();
    let foretold = kingdom.forecast_skip(content, 0, HOUR_MS).unwrap();
    assert_eq!((hub.settle(HOUR_MS), foretold.conquests), (foretold, 1));
    assert_eq!(hub.warrior().quarry.unwrap().dungeon, "dungeon0");

    hub.kingdom.return_to_hub(hub.content, HOUR_MS, 0).unwrap();
    assert!(hub.visit("dungeon0", HOUR_MS).conquests > 0);
    assert_eq!(hub.kingdom.summary().gold, 40);
}

#[test]
fn an_operation_outlasts_its_regions_rename() {
    let (mut hub, mut tables) = (hub(&Tables::small()), Tables::small());
    launch(&mut hub, 0, "cave");
    hub.settle(5000);
    (tables.dungeons[0].id, tables.dungeons[0].formerly) = ("grotto".into(), vec!["cave".into()]);
    let content = with_a_catalogue(&tables);
    let (kingdom, adjustments) = loaded(content, &hub.saved());
    let warrior = kingdom.snapshot(content, 0).unwrap();
    assert_eq!(
        (adjustments, warrior.in_operation, warrior.quarry.unwrap().dungeon),
        (vec![], true, "grotto")
    );
}

#[test]
fn a_validator_reads_a_kingdom_of_any_size() {
    let read = |draft: &Draft<'_>, reasons: &mut Reasons| {
        let level = draft.kingdom.snapshot(draft.content, 0).unwrap().level;
        reasons.refuse("seen", &level.to_string(), "No.");
    };
    let reasons = |tables, region| {
        brief(&hub(&tables), Preflight::new(&[], &[&read]), 0, region).unwrap_err()
    };
    assert_eq!(reasons(Tables::small(), "cave"), ["seen 5 0 0"]);
    assert_eq!(reasons(Size::one_in(16).tables(), "dungeon0"), ["seen 5 0 0"]);
}

#[test]
fn a_loot_contract_weighs_items_by_their_expected_quantity_a_lap() {
    let mut tables = Tables::small();
    tables.monsters[0].loot.clear();
    tables.monsters[0].drops = vec![
        DropRow { min: 1, max: 5, ..lone("gem", 1, 2) },
        lone("stew", 0, 1),
        in_roll("main", Some("bone"), Odds::Weight(1)),
        in_roll("main", None, Odds::Weight(3)),
    ];
    // Two rats and an imp give 1 bone, 0.5 hide and 3 gems. Each has 1, and then its share of the rest.
    let expected = [("bone", 222_236), ("hide", 111_119), ("gem", 666_709)];
    assert_eq!(contract(&tables, "cave"), expected.map(|(item, value)| (item.into(), value)));
}

#[test]
fn a_loot_contract_lists_the_64_heaviest_with_ties_by_id() {
    let id = |rank: usize| format!("item{rank:03}");
    let mut tables = Tables::small();
    tables.items.extend((0..200).map(|row| id(row * 77 % 200)));
    // The last ten are the heaviest. All the others tie, however they are written.
    let row = |rank| match rank % 3 {
        _ if rank >= 190 => lone(&id(rank), 1, 2),
        0 => lone(&id(rank), 1, 3),
        1 => DropRow { min: 0, max: 2, ..lone(&id(rank), 1, 3) },
        _ => DropRow { min: 7, max: 7, ..lone(&id(rank), 1, 21) },
    };
    (tables.monsters[0].loot, tables.monsters[0].drops) = (Vec::new(), (0..200).map(row).collect());
    tables.dungeons = vec![dungeon("cave", 1, &[stage("rat", 1, 0, 0)])];
    let mut lines = contract(&tables, "cave");
    assert_eq!(lines.iter().map(|line| line.1).sum::<u64>(), 1_000_064);
    lines.sort();
    assert!(lines.iter().map(|line| line.0.clone()).eq((0..54).chain(190..200).map(id)));
    for (at, (_, value)) in lines.iter().enumerate() {
        let fair = 1.0 + 1e6 * if at < 54 { 1.0 / 69.0 } else { 1.0 / 46.0 };
        assert!((*value as f64 - fair).abs() < 1.0, "{value} against {fair}");
    }
}

#[test]
fn a_loot_contract_shares_fairly_between_the_largest_quantities() {
    let mut tables = Tables::small();
    let heap = |item, count| DropRow { min: count, max: count, ..lone(item, 1, 1) };
    tables.monsters[0].loot.clear();
    tables.monsters[0].drops = vec![heap("bone", 1_000_000), heap("gem", 250_000)];
    tables.dungeons = vec![dungeon("cave", 1, &[stage("rat", 1, 0, 0)])];
    assert_eq!(contract(&tables, "cave"), [("bone".into(), 800_050), ("gem".into(), 200_014)]);
}

#[test]
fn rows_that_add_up_to_the_same_expectation_tie_in_a_loot_contract() {
    let id = |rank: usize| format!("item{rank:02}");
    let mut tables = Tables::small();
    tables.items.extend((0..65).map(id));
    let rows = |rank| {
        let whole = [9, 4096].get(rank).copied().unwrap_or(2);
        [1, whole - 1].map(|part| lone(&id(rank), part, whole))
    };
    (tables.monsters[0].loot, tables.monsters[0].drops) =
        (vec![], (0..65).flat_map(rows).collect());
    tables.dungeons = vec![dungeon("cave", 1, &[stage("rat", 1, 0, 0)])];
    assert!(contract(&tables, "cave").into_iter().map(|line| line.0).eq((0..64).map(id)));
}
