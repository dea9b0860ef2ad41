//! The briefing: its room, its reuse, and what it says of itself.

use std::fmt::Write;

use sortie_core::battle::{Recruit, Refusal, Stack};
use sortie_core::launch::limits::*;
use sortie_core::launch::*;
use sortie_core::limits::MAX_AMOUNT;
use sortie_core::{Coded, Content, Kingdom};

use crate::hub::*;

const LOOT_LINES: usize = 64;

/// Every id has 32 bytes and every number is at its ceiling. One dungeon drops all the items.
fn fullest_hub(ids: &[String]) -> Hub {
    let (first, rich) = (&ids[0], MAX_AMOUNT / 2);
    let table = |header: &str, count: usize, row: &dyn Fn(usize) -> String| {
        (0..count).fold(format!("{header}\n"), |mut text, at| {
            writeln!(text, "{}", row(at)).unwrap();
            text
        })
    };
    let pool = |at: usize| ids[4 * at..][..4].join(" ");
    let tables = [
        ("items", table("id,name", LOOT_LINES, &|at| format!("{},A", ids[at]))),
        (
            "foods",
            table("item,effect,amount,duration_ms", 8, &|at| format!("{},loot_bonus,1,1", ids[at])),
        ),
        ("monsters", table("id,name,element,loot", 16, &|at| format!("m{at},A,,{}", pool(at)))),
        ("dungeons", format!("id,name,gate_level\n{first},A,1")),
        ("stages", table("dungeon,monster,hp,atk,gold", 16, &|at| format!("{first},m{at},1,0,0"))),
        ("scales", format!("id,name,entry_cost,loot_value\n{first},A,{rich},{MAX_AMOUNT}")),
        (
            "difficulties",
            format!("id,name,entry_cost,threat_percent,reward_percent\n{first},A,0,100000,100000"),
        ),
        (
            "penalties",
            table("id,name,threat_percent,reward_percent", 8, &|at| {
                format!("{},A,100000,100000", ids[at])
            }),
        ),
        (
            "weapons",
            format!(
                "id,name,atk,element,sockets,module_capacity,max_upgrade,upgrade_atk\nclub,A,1000000000,{first},,0,0,0"
            ),
        ),
    ];
    let tables = tables.each_ref().map(|(name, text)| (*name, text.as_str()));
    let content = Content::open(sortie::tables::bake_csv(&tables).unwrap().leak()).unwrap();
    let mut kingdom = Kingdom::new(&content, 5).unwrap();
    kingdom.recruit(&content, 0, 0, Recruit::at_level(1).with_tag(u64::MAX)).unwrap();
    kingdom.grant(&content, MAX_AMOUNT, ids.iter().map(|id| Stack::new(id, 99))).unwrap();
    Hub { content, kingdom, now_ms: 0 }
}

#[test]
fn the_fullest_order_loses_no_line_of_its_plan() {
    let owned: Vec<_> = (0..LOOT_LINES).map(|number| format!("id{number:030}")).collect();
    let (mut hub, ids) = (fullest_hub(&owned), Vec::from_iter(owned.iter().map(String::as_str)));
    let stacks = Vec::from_iter(ids[..MAX_CONSUMABLES].iter().map(|id| Stack::new(id, 99)));
    let mut order = Order::new(0, ids[0], ids[0], ids[0]);
    (order.penalties, order.consumables) = (&ids[..MAX_PENALTIES], &stacks);
    order.weapon = Some("club");
    let contributor = |id| Fixed { revision: id, ..Fixed::new(id, 1 << 47) };
    let all = Vec::from_iter(ids[..MAX_CONTRIBUTORS].iter().copied().map(contributor));

    let plan = hub.brief(Preflight::new(&Fixed::registered(&all), &[]), &order).unwrap();
    let (manifest, summary) = (manifest(&plan), manifest(&plan).summary());
    assert_eq!((summary.tag, summary.gear.element), (u64::MAX, Some(ids[0])));
    assert!(manifest.penalties().map(|it| it.id).eq(order.penalties.iter().copied()));
    assert!(manifest.consumables().eq(stacks.iter().copied()));
    assert!(manifest.loot().map(|it| it.item).eq(ids.iter().copied()));
    assert_eq!(manifest.contributions().count(), 3 + MAX_CONTRIBUTORS);
    let revisions = Vec::from_iter(ids[..MAX_CONTRIBUTORS].iter().map(|&id| (id, id)));
    hub.launch_with(&plan, &Loadout::default(), &revisions).unwrap();
}

#[test]
fn a_draft_of_overlong_ids_and_huge_counts_keeps_every_line() {
    let (long, longest_id) = ("x".repeat(500), "x".repeat(32));
    let stacks = [Stack::new(&longest_id, u64::MAX); MAX_CONSUMABLES];
    let (penalties, mut order) = ([&*long; MAX_PENALTIES], Order::new(1, &long, &long, &long));
    (order.penalties, order.consumables) = (&penalties, &stacks);
    let briefing = Hub::new().brief(Preflight::default(), &order).unwrap_err();
    let (manifest, summary) = (briefing.manifest(), briefing.manifest().summary());
    assert_eq!([summary.scale, summary.region, summary.difficulty], [&longest_id; 3]);
    assert!(manifest.penalties().map(|it| it.id).eq([&longest_id; MAX_PENALTIES]));
    assert!(manifest.consumables().eq(stacks));
}

#[test]
fn a_briefing_forgets_the_order_before() {
    let (hub, mut briefing) = (Hub::new(), Briefing::EMPTY);
    let mut bad = Order::new(0, "picnic", "forest", "normal");
    bad.penalties = &["fog"];
    assert!(hub.quote(Preflight::default(), &mut briefing, &bad).is_err());
    assert_eq!(
        hub.quote(Preflight::default(), &mut briefing, &raid()).unwrap().manifest(),
        manifest(&hub.plan(&raid()))
    );
}

#[test]
fn refusals_and_errors_can_be_printed() {
    let (hub, mut briefing) = (Hub::new(), Briefing::EMPTY);
    let refused = hub
        .quote(Preflight::default(), &mut briefing, &Order::new(0, "picnic", "meadow", "odd"))
        .unwrap_err();
    assert!(refused.reasons().map(|it| it.code).eq(["unknown_scale", "unknown_difficulty"]));
    let reasons = "picnic: There is no such scale.\nodd: There is no such difficulty.";
    assert_eq!(refused.to_string(), format!("{}\n{reasons}", LaunchError::Refused));
    let debugged = format!("{briefing:?}");
    assert!(debugged.contains("meadow") && debugged.contains("unknown_scale"), "{debugged}");

    assert_eq!(Error::from(Refusal::Gated).to_string(), Refusal::Gated.text());
    assert_eq!(Error::from(LaunchError::PlanUsed).to_string(), LaunchError::PlanUsed.text());
}
