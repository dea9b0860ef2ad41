//! What a contributor may give, and what it may not.

use sortie_core::battle::Stack;
use sortie_core::launch::Value::{Flag, Id, Integer, List, Map, Real, Text};
use sortie_core::launch::limits::*;
use sortie_core::launch::*;

use crate::hub::*;

type Context<'a> = Vec<(u32, &'a str, Value<'a>)>;

fn reasons(all: &[Fixed<'_>]) -> Vec<String> {
    Hub::new().reasons_with(Preflight::new(&Fixed::registered(all), &[]), &raid())
}

fn with_context(context: Context<'_>) -> [Fixed<'_>; 1] {
    [Fixed { context, ..Fixed::new("extra", 0) }]
}

fn context_of<'a>(plan: &'a [u8], key: &str) -> Context<'a> {
    let context = manifest(plan).contribution(key).unwrap().context();
    context.map(|entry| (entry.depth, entry.key, entry.value)).collect()
}

#[test]
fn bad_terms_are_named() {
    let keyed = |id, key| Fixed { terms: Terms::new(id, key, 0), ..Fixed::new(id, 0) };
    assert_eq!(reasons(&[Fixed::new("a", -1)]), ["negative_cost a"]);
    assert_eq!(reasons(&[keyed("a", "k"), keyed("b", "k")]), ["context_key_repeated k"]);
    assert_eq!(reasons(&[keyed("a", "loadout")]), ["context_key_repeated loadout"]);
    assert_eq!(reasons(&[keyed("a", "k"), keyed("a", "l")]), ["contributor_repeated a"]);
    assert_eq!(reasons(&[keyed("utility", "k")]), ["contributor_repeated utility"]);
    assert_eq!(reasons(&[keyed("a", "")]), ["bad_contributor_id a"]);
    assert_eq!(reasons(&[keyed("", "k")]), ["bad_contributor_id "]);
    assert_eq!(reasons(&[Fixed { revision: "", ..keyed("a", "k") }]), ["bad_contributor_id a"]);
    let dear = ["a", "b", "c"].map(|id| Fixed::new(id, i64::MAX));
    assert_eq!(reasons(&dear), ["not_enough_credits credits"]);

    let impostor: &[(&str, &dyn Contributor)] = &[("a", &Fixed::new("b", 0))];
    let found = Hub::new().reasons_with(Preflight::new(impostor, &[]), &raid());
    assert_eq!(found, ["contributor_id_differs a"]);
}

#[test]
fn sixteen_contributors_fit_and_each_cost_is_added_once() {
    let ids: Vec<_> = (0..=MAX_CONTRIBUTORS).map(|number| format!("{number:032}")).collect();
    let all: Vec<_> = ids.iter().map(|id| Fixed { revision: id, ..Fixed::new(id, 7) }).collect();
    assert_eq!(reasons(&all), ["over_capacity contributors"]);
    let plan =
        Hub::new().brief(Preflight::new(&Fixed::registered(&all[1..]), &[]), &raid()).unwrap();
    assert_eq!(manifest(&plan).contributions().count(), 19);
    assert_eq!(manifest(&plan).summary().credits, 100 + 16 * 7);
}

#[test]
fn a_nested_context_comes_back_as_it_was_given() {
    let long = "글".repeat(85);
    let context = vec![
        (0, "escort", List),
        (1, "", Map),
        (2, "id", Id("ada")),
        (2, "odds", Real(-0.125)),
        (1, "", Map),
        (2, "id", Text(&long)),
        (2, "none", List),
        (1, "", Integer(i64::MIN)),
        (0, "id", Flag(true)),
    ];
    let all = with_context(context.clone());
    let plan = Hub::new().brief(Preflight::new(&Fixed::registered(&all), &[]), &raid()).unwrap();
    assert_eq!(context_of(&plan, "extra"), context);
    assert_eq!(manifest(&plan).contribution("extra").unwrap().get("id"), Some(Flag(true)));
}

#[test]
fn a_bad_context_is_named() {
    let long = "x".repeat(256);
    for context in [
        vec![(1, "a", Integer(1))],
        vec![(0, "a", Integer(1)), (1, "b", Integer(1))],
        vec![(0, "", Integer(1))],
        vec![(0, "a", Map), (1, "b", Map), (0, "a", Integer(1))],
        vec![(0, "a", List), (1, "b", Integer(1))],
        vec![(0, "a", Real(f64::NAN))],
        vec![(0, "a", Id(""))],
        vec![(0, "a", Text("nul\0"))],
        vec![(0, "a", Text(&long))],
    ] {
        assert_eq!(reasons(&with_context(context)), ["bad_context extra"]);
    }
}

#[test]
fn a_context_is_held_to_its_capacities() {
    let text = "x".repeat(255);
    let list = |value, count| [vec![(0, "a", List)], vec![(1, "", value); count]].concat();
    let nest = |depth| (0..=depth).map(|depth| (depth, "a", Map)).collect();
    for (fits, too_much) in [
        (list(Flag(true), MAX_CONTEXT_VALUES - 1), list(Flag(true), MAX_CONTEXT_VALUES)),
        (nest(MAX_CONTEXT_DEPTH), nest(MAX_CONTEXT_DEPTH + 1)),
        (list(Text(&text), 25), list(Text(&text), 32)),
    ] {
        assert_eq!(reasons(&with_context(fits)), [""; 0]);
        assert_eq!(reasons(&with_context(too_much))[0], "over_capacity extra");
    }
}

#[test]
fn the_largest_built_in_contexts_leave_the_host_3072_bytes() {
    let (id, text) = ("x".repeat(32), "x".repeat(251));
    let (parts, modules) = ([Fitting::new(&id, &id); MAX_PARTS], [id.as_str(); MAX_MODULES]);
    let weapons = [Weapon::customised(&id, u32::MAX, &parts, &modules); MAX_WEAPONS];
    let placements = [Placement::new(&id, u32::MAX, u32::MAX, true); MAX_PLACEMENTS];
    let (consumables, mut order) = ([Stack::new(&id, u64::MAX); MAX_CONSUMABLES], raid());
    order.loadout = Loadout::new(&weapons, &id, BagGrid::new(&id, &placements));
    order.consumables = &consumables;
    // Twelve values of 256 bytes, gathered last.
    let context = [vec![(0, "a", List)], vec![(1, "", Text(&text)); 12]].concat();
    let all = [Fixed { context, ..Fixed::new("zzz", 0) }];
    let briefing =
        Hub::new().brief(Preflight::new(&Fixed::registered(&all), &[]), &order).unwrap_err();
    assert_eq!(briefing.manifest().contribution("zzz").unwrap().context().count(), 13);
}

#[test]
fn the_built_in_contexts_keep_the_rules_of_a_hosts() {
    let (hub, mut order) = (Hub::new(), raid());
    order.consumables = const { &[Stack::new("boar_stew", 1)] };
    let plan = hub.plan(&order);
    for contribution in manifest(&plan).contributions() {
        assert_eq!(contribution.revision, "1");
        assert_eq!(reasons(&with_context(context_of(&plan, contribution.id))), [""; 0]);
    }
    assert_eq!(manifest(&plan).contribution("character").unwrap().get("level"), Some(Integer(7)));
}
