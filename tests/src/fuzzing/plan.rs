//! Any bytes as a plan. What opens is read, paid for, played and returned from.

use std::sync::LazyLock;

use sortie_core::Content;
use sortie_core::battle::{Recruit, Stack};
use sortie_core::launch::limits::MAX_PLAN_BYTES;
use sortie_core::launch::*;

use super::forgery::resealed_plan;
use super::onward::play_on;
use super::{choices_for, golden_files, tables};
use crate::random::Dice;
use crate::session::{SizedKingdom, founded};

pub const KEY: &Key = b"the fuzzer's key";

const LOADOUT: Loadout<'_> = Loadout::new(
    &[Weapon::customised("sword", 2, &[Fitting::new("edge", "keen_edge")], &["focus"])],
    "leather",
    BagGrid::new("satchel", &[Placement::new("boar_stew", 0, 0, false)]),
);

/// Where the seeds were sealed, and so where edited ones can still be paid for.
pub static HUB: LazyLock<(Content<'static>, SizedKingdom)> = LazyLock::new(|| {
    let content = Content::open(tables::small_pack().leak()).unwrap();
    let mut kingdom = founded(&content, 11);
    kingdom.grant(&content, 100_000, content.items().map(|it| Stack::new(it.id, 5))).unwrap();
    for slot in 0..2 {
        kingdom.recruit(&content, 0, slot, Recruit::at_level(7)).unwrap();
    }
    kingdom.dispatch(&content, 0, 1, "meadow").unwrap();
    (content, kingdom)
});

/// [`HUB`], and a third warrior who is out on an operation.
pub(super) fn hub_with_operation() -> SizedKingdom {
    let (content, mut kingdom) = (&HUB.0, HUB.1.clone());
    kingdom.recruit(content, 0, 2, Recruit::at_level(7)).unwrap();
    let mut order = Order::new(2, "patrol", "meadow", "normal");
    order.loadout = LOADOUT;
    let plan = sealed(&kingdom, content, &order).unwrap();
    assert!(launch(&Plan::open(&plan, KEY).unwrap(), &mut kingdom, content, &LOADOUT, 0));
    kingdom
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut orders =
        [Order::new(0, "patrol", "meadow", "normal"), Order::new(1, "raid", "meadow", "hard")];
    let consumables = [Stack::new("boar_stew", 1)];
    (orders[1].penalties, orders[1].consumables) = (&["fog", "no_rest"], &consumables);
    let mut seeds = golden_files("plan");
    for mut order in orders {
        order.loadout = LOADOUT;
        seeds.push(sealed(&HUB.1, &HUB.0, &order).unwrap());
    }
    seeds
}

pub fn run(bytes: &[u8]) -> bool {
    let forged = resealed_plan(bytes, KEY);
    assert!(forged == bytes || Plan::open(bytes, KEY).is_err(), "an altered plan opened");
    assert!(Plan::open(&forged, b"some other key..").is_err());
    let Ok(plan) = Plan::open(&forged, KEY) else { return false };
    let manifest = plan.manifest();
    assert!(manifest.penalties().count() + manifest.loot().count() < forged.len());
    for contribution in manifest.contributions() {
        assert!(manifest.contribution(contribution.context_key).is_some());
        for entry in contribution.context().filter(|entry| entry.depth == 0) {
            assert!(contribution.get(entry.key).is_some());
        }
    }

    let (content, mut kingdom) = (&HUB.0, HUB.1.clone());
    let (choices, summary) = (choices_for(bytes), manifest.summary());
    let dice = &mut Dice::new(&choices);
    if launch(&plan, &mut kingdom, content, &LOADOUT, dice.up_to(60_000)) {
        let gear = |kingdom: &SizedKingdom| kingdom.snapshot(content, summary.slot).unwrap().gear;
        assert_eq!(gear(&kingdom), summary.gear);
        play_on(&mut kingdom, content, dice, 2);
        kingdom.return_to_hub(content, 0, summary.slot).unwrap();
        assert_eq!(gear(&kingdom), gear(&HUB.1));
    }
    true
}

/// Orders something of each kind that the content offers. What passes preflight must launch.
pub(super) fn launch_from_catalogue(
    kingdom: &mut SizedKingdom,
    content: &Content<'_>,
    dice: &mut Dice<'_>,
) {
    use CatalogueKind as Kind;
    let mut any = |kind| content.catalogue(kind).nth(dice.below(2)).map_or("", |entry| entry.id);
    let region = content.dungeons().next().unwrap().id;
    let mut order = Order::new(0, any(Kind::Scale), region, any(Kind::Difficulty));
    let (penalties, modules) = ([any(Kind::Penalty)], [any(Kind::Module)]);
    let weapons = [Weapon::customised(any(Kind::Weapon), 1, &[], &modules)];
    order.loadout = Loadout::new(&weapons, any(Kind::Armour), BagGrid::new(any(Kind::Bag), &[]));
    order.penalties = &penalties;
    kingdom.grant(content, 1 << 40, []).unwrap();
    if let Some(plan) = sealed(kingdom, content, &order) {
        assert!(launch(&Plan::open(&plan, KEY).unwrap(), kingdom, content, &order.loadout, 0));
    }
}

fn sealed(kingdom: &SizedKingdom, content: &Content<'_>, order: &Order<'_>) -> Option<Vec<u8>> {
    let mut briefing = Briefing::EMPTY;
    let gathered = Preflight::default().gather(&mut briefing, kingdom, content, 0, order).unwrap();
    let quoted = gathered.validate().quote().ok()?;
    Some(quoted.seal(KEY, &mut [0; MAX_PLAN_BYTES]).unwrap().bytes().to_vec())
}

/// A plan costs exactly its price and works once, or else changes nothing.
fn launch(
    plan: &Plan<'_>,
    kingdom: &mut SizedKingdom,
    content: &Content<'_>,
    loadout: &Loadout<'_>,
    now_ms: u64,
) -> bool {
    let (before, summary) = (kingdom.clone(), plan.manifest().summary());
    let paid = plan.pay(kingdom, content, loadout, []);
    match paid.and_then(|paid| paid.confirm(plan.manifest().receipt())?.assemble(now_ms)) {
        Ok(ticket) => {
            assert_eq!(kingdom.operation_ticket(content, summary.slot), Ok(Some(ticket)));
            assert_eq!(before.summary().gold - kingdom.summary().gold, summary.credits);
            assert!(plan.pay(kingdom, content, loadout, []).is_err(), "a plan worked twice");
            true
        }
        Err(error) => {
            assert!(*kingdom == before, "{error} The kingdom changed.");
            false
        }
    }
}
