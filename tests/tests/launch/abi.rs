//! The C ABI: the same plan as in Rust, and a status for every wrong argument.

use std::ffi::{CStr, c_char};
use std::mem::zeroed;
use std::ptr::{null, null_mut};

use sortie_core::launch::{Preflight, Value};
use sortie_ffi::battle::*;
use sortie_ffi::content::*;
use sortie_ffi::launch::*;
use sortie_ffi::save::*;
use sortie_ffi::status::sortie_status_name;
use sortie_tests::Storage;

use crate::hub::*;

fn field<const SIZE: usize>(text: &str) -> [c_char; SIZE] {
    std::array::from_fn(|at| text.as_bytes().get(at).map_or(0, |&byte| byte as c_char))
}

fn text(field: &[c_char]) -> String {
    unsafe { CStr::from_ptr(field.as_ptr()) }.to_str().unwrap().into()
}

fn name(status: u32) -> &'static str {
    unsafe { CStr::from_ptr(sortie_status_name(status)) }.to_str().unwrap()
}

/// Asks for the count, then for the list.
fn list<T>(call: impl Fn(*mut T, u32, *mut u32) -> u32) -> Result<Vec<T>, &'static str> {
    let mut count = 0;
    call(null_mut(), 0, &mut count);
    let mut items: Vec<T> = (0..count).map(|_| unsafe { zeroed() }).collect();
    match name(call(items.as_mut_ptr(), count, &mut count)) {
        "ok" => Ok(items),
        error => Err(error),
    }
}

/// [`Hub::new`] and [`raid`] with one contributor, as a C host holds them.
struct Host {
    content: Storage,
    kingdom: Storage,
    briefing: Storage,
    now_ms: u64,
    order: SortieOrder,
    contributions: Vec<SortieContribution>,
    values: Vec<SortieValue>,
    errors: Vec<SortieReason>,
    revision: SortieRevision,
}

fn contribution(id: &str) -> SortieContribution {
    let (id, revision) = (field(id), field("v1"));
    SortieContribution { registered_id: id, id, context_key: id, revision, ..unsafe { zeroed() } }
}

impl Host {
    fn new() -> Self {
        let sizes = [sortie_content_builtin_size(), sortie_kingdom_size(), sortie_briefing_size()];
        let [mut content, mut kingdom, mut briefing] = sizes.map(Storage::new);
        let save = Hub::new().saved();
        let statuses = unsafe {
            [
                sortie_content_builtin(content.as_mut_ptr(), sizes[0]),
                sortie_kingdom_init(kingdom.as_mut_ptr(), sizes[1], content.as_ptr(), 0),
                sortie_load(
                    kingdom.as_mut_ptr(),
                    content.as_ptr(),
                    save.as_ptr(),
                    save.len() as u32,
                    &mut 0,
                ),
                sortie_briefing_init(briefing.as_mut_ptr(), sizes[2]),
            ]
        };
        assert_eq!(statuses, [0; 4]);

        let mut order: SortieOrder = unsafe { zeroed() };
        [order.scale, order.region, order.difficulty] = ["raid", "meadow", "normal"].map(field);
        let loadout = &mut order.loadout;
        (loadout.weapon_count, loadout.armour) = (2, field(LOADOUT.armour));
        for (to, from) in loadout.weapons.iter_mut().zip(LOADOUT.weapons) {
            (to.id, to.upgrade) = (field(from.id), from.upgrade);
            (to.part_count, to.module_count) = (from.parts.len() as u32, from.modules.len() as u32);
            for (to, from) in to.parts.iter_mut().zip(from.parts) {
                (to.socket, to.part) = (field(from.socket), field(from.part));
            }
            to.modules.iter_mut().zip(from.modules).for_each(|(to, from)| to.id = field(from));
        }
        (loadout.bag.id, loadout.bag.placement_count) = (field(SATCHEL.id), 2);
        for (to, from) in loadout.bag.placements.iter_mut().zip(SATCHEL.placements) {
            (to.item, to.x, to.y) = (field(from.item), from.x, from.y);
        }

        let (key, kind) = (field("cost"), ValueKind::Integer as u32);
        Self {
            content,
            kingdom,
            briefing,
            now_ms: 0,
            order,
            contributions: vec![SortieContribution {
                extra_cost: 9,
                value_count: 1,
                ..contribution("toll")
            }],
            values: vec![SortieValue { key, kind, integer: 9, ..unsafe { zeroed() } }],
            errors: vec![],
            revision: SortieRevision { id: field("toll"), revision: field("v1") },
        }
    }

    fn preflight(&mut self) -> &'static str {
        name(unsafe {
            sortie_preflight(
                self.briefing.as_mut_ptr(),
                self.kingdom.as_ptr(),
                self.content.as_ptr(),
                self.now_ms,
                &self.order,
                self.contributions.as_ptr(),
                self.contributions.len() as u32,
                self.values.as_ptr(),
                self.values.len() as u32,
                self.errors.as_ptr(),
                self.errors.len() as u32,
            )
        })
    }

    fn reasons(&self) -> Vec<String> {
        let reasons = list(|to, room, count| unsafe {
            sortie_briefing_reasons(self.briefing.as_ptr(), to, room, count)
        });
        reasons
            .unwrap()
            .iter()
            .map(|it| format!("{} {}", text(&it.code), text(&it.subject)))
            .collect()
    }

    fn seal(&self) -> Result<Vec<u8>, &'static str> {
        list(|to, room, size| unsafe {
            sortie_briefing_seal(self.briefing.as_ptr(), KEY.as_ptr(), 16, to, room, size)
        })
    }

    fn saved(&self) -> Vec<u8> {
        let (kingdom, content) = (self.kingdom.as_ptr(), self.content.as_ptr());
        list(|to, room, size| unsafe { sortie_save(kingdom, content, to, room, size) }).unwrap()
    }

    fn launch(
        &mut self,
        key: *const [u8],
        plan: &[u8],
        receipt: *const SortieLaunchReceipt,
        ticket: *mut u64,
    ) -> &'static str {
        let (kingdom, content) = (self.kingdom.as_mut_ptr(), self.content.as_ptr());
        let (size, loadout) = (plan.len() as u32, &self.order.loadout);
        name(unsafe {
            sortie_launch(
                kingdom,
                content,
                self.now_ms,
                key.cast(),
                key.len() as u32,
                plan.as_ptr(),
                size,
                loadout,
                &self.revision,
                1,
                receipt,
                ticket,
            )
        })
    }
}

type Change = fn(&mut Host);

#[test]
fn it_seals_the_same_plan_as_rust_and_reads_all_of_it_back() {
    let (mut host, mut order, mut hub) = (Host::new(), raid(), Hub::new());
    (host.order.weapon, host.order.weapon_slot, host.order.changes_armour) = (field("staff"), 1, 1);
    (host.order.penalties[0].id, host.order.penalty_count, host.order.changes_bag) =
        (field("fog"), 1, 1);
    (host.order.consumables[0].item, host.order.consumables[0].count) = (field("boar_stew"), 2);
    host.order.consumable_count = 1;
    let stew = [sortie_core::battle::Stack::new("boar_stew", 2)];
    (order.weapon, order.weapon_slot, order.armour) = (Some("staff"), 1, Some(""));
    (order.penalties, order.bag, order.consumables) = (&["fog"], Some(Default::default()), &stew);
    assert_eq!(host.preflight(), "ok");
    let plan = host.seal().unwrap();
    assert_eq!(
        plan,
        hub.brief(Preflight::new(&[("toll", &Fixed::new("toll", 9))], &[]), &order).unwrap()
    );

    let mut opened = Storage::new(SORTIE_BRIEFING_SIZE);
    let (opened, mut ticket) = (opened.as_mut_ptr(), 0);
    unsafe {
        let (mut summary, mut receipt) = (zeroed(), zeroed());
        assert_eq!(sortie_briefing_init(opened, SORTIE_BRIEFING_SIZE), 0);
        assert_eq!(sortie_plan_open(opened, KEY.as_ptr(), 16, plan.as_ptr(), plan.len() as u32), 0);
        assert_eq!(
            [
                sortie_briefing_summary(opened, &mut summary),
                sortie_briefing_receipt(opened, &mut receipt)
            ],
            [0; 2]
        );
        assert_eq!((summary.credits, summary.gear.atk_milli, summary.reason_count), (109, 8000, 0));
        assert_eq!(text(&summary.policy), "replace_selected_slot_restore_hub_state");

        let loot = list(|to, room, count| sortie_briefing_loot(opened, to, room, count)).unwrap();
        assert_eq!(
            (loot.len() as u32, loot.iter().map(|it| it.value).sum()),
            (summary.loot_count, 600u64)
        );
        let penalties =
            list(|to, room, count| sortie_briefing_penalties(opened, to, room, count)).unwrap();
        assert_eq!((text(&penalties[0].id), penalties[0].threat_percent), ("fog".into(), 110));
        let stacks =
            list(|to, room, count| sortie_briefing_consumables(opened, to, room, count)).unwrap();
        assert_eq!((text(&stacks[0].item), stacks[0].count), ("boar_stew".into(), 2));
        let all =
            list(|to, room, count| sortie_briefing_contributions(opened, to, room, count)).unwrap();
        assert!(all.iter().map(|it| text(&it.id)).eq(["character", "loadout", "toll", "utility"]));
        assert_eq!(
            (all[2].extra_cost, all[2].value_count, text(&all[2].revision)),
            (9, 1, "v1".into())
        );

        assert_eq!(host.launch(KEY, &plan, &receipt, &mut ticket), "ok");
        hub.kingdom.load(&hub.content, &hub.saved()).unwrap();
        assert_eq!(hub.launch_with(&plan, &LOADOUT, &[("toll", "v1")]), Ok(summary.ticket));
        assert_eq!((ticket, host.saved()), (summary.ticket, hub.saved()));
        let (kingdom, content) = (host.kingdom.as_mut_ptr(), host.content.as_ptr());
        let returns =
            [6, 5, 1, 0, 0].map(|slot| name(sortie_return_to_hub(kingdom, content, 9, slot)));
        assert_eq!(
            returns,
            ["out_of_range", "no_such_warrior", "no_operation", "ok", "no_operation"]
        );
        assert_eq!((sortie_operation_ticket(kingdom, content, 0, &mut ticket), ticket), (0, 0));
    }
}

#[test]
fn every_kind_of_value_crosses_both_ways() {
    use ValueKind::*;
    let given = [
        (0, "all", List),
        (1, "", Flag),
        (1, "", Integer),
        (1, "", Real),
        (1, "", Id),
        (1, "", Text),
        (1, "", Map),
    ];
    let mut host = Host::new();
    host.contributions[0].value_count = 7;
    host.values = Vec::from(given.map(|(depth, key, kind)| {
        let (key, text, kind) = (field(key), field("word"), kind as u32);
        SortieValue { key, text, integer: 1, real: 0.5, kind, depth }
    }));
    assert_eq!(host.preflight(), "ok");
    let plan = host.seal().unwrap();
    let values = [
        Value::List,
        Value::Flag(true),
        Value::Integer(1),
        Value::Real(0.5),
        Value::Id("word"),
        Value::Text("word"),
        Value::Map,
    ];
    assert!(manifest(&plan).contribution("toll").unwrap().context().map(|it| it.value).eq(values));

    let context = |key: &CStr| {
        list(|to, room, count| unsafe {
            sortie_briefing_context(host.briefing.as_ptr(), key.as_ptr(), to, room, count)
        })
    };
    let read = context(c"toll").unwrap();
    assert!(
        read.iter()
            .map(|it| (it.depth, it.kind))
            .eq(given.map(|(depth, _, kind)| (depth, kind as u32)))
    );
    assert_eq!((read[1].integer, read[3].real, text(&read[5].text)), (1, 0.5, "word".into()));
    assert!(context(c"nobody").unwrap().is_empty());
}

#[test]
fn a_count_past_its_array_and_a_hosts_objection_are_reasons() {
    let cases: [(Change, &str); _] = [
        (|it| it.order.penalty_count = u32::MAX, "over_capacity penalties"),
        (|it| it.order.consumable_count = 9, "over_capacity consumables"),
        (|it| it.order.loadout.weapon_count = 4, "over_capacity weapons"),
        (|it| it.order.loadout.weapons[0].part_count = 5, "over_capacity parts"),
        (|it| it.order.loadout.weapons[1].module_count = u32::MAX, "over_capacity modules"),
        (|it| it.order.loadout.bag.placement_count = 25, "over_capacity placements"),
        (
            |it| it.contributions.extend((0..40).map(|id| contribution(&id.to_string()))),
            "over_capacity contributors",
        ),
        (|it| it.contributions[0].id = field("other"), "contributor_id_differs toll"),
        (
            |it| {
                it.contributions[0].error_count = 1;
                it.errors.push(SortieReason {
                    code: field("shut"),
                    subject: field("bridge"),
                    ..unsafe { zeroed() }
                });
            },
            "shut bridge",
        ),
    ];
    for (change, reason) in cases {
        let mut host = Host::new();
        change(&mut host);
        assert_eq!(host.preflight(), "ok");
        assert!(host.reasons().iter().any(|found| found == reason), "{reason}");
        assert_eq!(host.seal(), Err("launch_refused"));
    }

    let mut host = Host::new();
    assert_eq!(host.seal(), Err("launch_refused"), "nothing is drafted yet");
    host.preflight();
    let (briefing, long) = (host.briefing.as_mut_ptr(), field::<999>(&"x".repeat(998)));
    assert_eq!(
        name(unsafe {
            sortie_briefing_refuse(briefing, c"no".as_ptr(), c"way".as_ptr(), long.as_ptr())
        }),
        "ok"
    );
    assert_eq!((host.reasons(), host.seal()), (vec!["no way".into()], Err("launch_refused")));
    host.preflight();
    assert!(host.seal().is_ok(), "a new preflight forgets the old reasons");
}

#[test]
fn a_wrong_argument_to_preflight_leaves_the_last_briefing() {
    let cases: [(Change, &str); _] = [
        (|it| it.now_ms = u64::MAX, "out_of_range"),
        (|it| it.kingdom = it.briefing.clone(), "bad_storage"),
        (|it| it.order.scale = [b'x' as c_char; _], "bad_text"),
        (|it| it.order.loadout.weapons[1].parts[0].part[0] = 0xFF_u8 as c_char, "bad_text"),
        (|it| it.order.changes_bag = 2, "unknown_value"),
        (|it| it.values[0].kind = 0, "unknown_value"),
        (|it| it.values[0].kind = ValueKind::Flag as u32, "unknown_value"),
        (|it| it.contributions[0].value_count = 2, "short_buffer"),
        (|it| it.errors.push(unsafe { zeroed() }), "unknown_value"),
    ];
    for (change, status) in cases {
        let mut host = Host::new();
        host.preflight();
        let plan = host.seal().unwrap();
        change(&mut host);
        assert_eq!((host.preflight(), host.seal()), (status, Ok(plan)));
    }
}

#[test]
fn a_wrong_argument_to_launch_costs_nothing() {
    let mut host = Host::new();
    host.now_ms = HOUR_MS;
    host.preflight();
    let (plan, before) = (host.seal().unwrap(), host.saved());
    let mut ticket = [7u64; 2];
    let (aligned, misaligned) = (ticket.as_mut_ptr(), ticket.as_mut_ptr().wrapping_byte_add(1));
    assert_eq!(host.launch(null::<[u8; 16]>(), &plan, null(), aligned), "null_pointer");
    assert_eq!(host.launch(KEY, &plan, null(), misaligned), "misaligned");
    assert_eq!(host.launch(&[0; 16], &plan, null(), aligned), "plan_altered");
    for wrong in [&[], &KEY[..15], &[0; 17]] {
        assert_eq!(host.launch(wrong, &plan, null(), aligned), "bad_plan_key");
    }
    assert_eq!(host.launch(KEY, &[], null(), aligned), "plan_cut");
    assert_eq!(host.launch(KEY, &plan, &unsafe { zeroed() }, aligned), "receipt_differs");
    host.order.loadout.weapon_count = u32::MAX;
    assert_eq!(host.launch(KEY, &plan, null(), aligned), "loadout_changed");
    host.revision.revision = field("v2");
    assert_eq!(host.launch(KEY, &plan, null(), aligned), "revision_changed");
    assert_eq!((ticket, host.saved()), ([7; 2], before));

    let mut blank = Storage::new(sortie_briefing_size());
    unsafe {
        assert_eq!(name(sortie_briefing_init(blank.as_mut_ptr(), 100)), "short_buffer");
        assert_eq!(name(sortie_briefing_summary(blank.as_ptr(), &mut zeroed())), "bad_storage");
    }
}

#[test]
fn the_catalogue_is_listed_and_looked_up() {
    let host = Host::new();
    let (content, weapon) =
        (host.content.as_ptr(), sortie_core::launch::CatalogueKind::Weapon as u32);
    unsafe {
        let table = |kind| list(|to, room, count| sortie_catalogue(content, kind, to, room, count));
        assert!(table(weapon).unwrap().iter().map(|it| text(&it.id)).eq(["sword", "bow", "staff"]));
        assert_eq!(table(0).err(), Some("unknown_value"));

        let (mut bow, mut gear) = (zeroed(), zeroed());
        assert_eq!(
            name(sortie_catalogue_entry(content, weapon, c"axe".as_ptr(), &mut bow)),
            "not_in_catalogue"
        );
        assert_eq!(name(sortie_catalogue_entry(content, weapon, c"bow".as_ptr(), &mut bow)), "ok");
        assert_eq!(
            (bow.atk_milli, bow.socket_count, text(&bow.sockets[1].id)),
            (5000, 2, "grip".into())
        );
        let statuses = [3, 1]
            .map(|slot| name(sortie_loadout_gear(content, &host.order.loadout, slot, &mut gear)));
        assert_eq!((statuses, gear.atk_milli), (["bad_loadout", "ok"], 13_000));
    }
}
