//! Prices, effects and floors to the last digit, since stored games depend on them. The values are the
//! manual's method, worked in Python's `decimal`.

use sortie_core::Content;
use sortie_tests::golden;
use sortie_tests::tables::UpgradeKind::{Add, Times};
use sortie_tests::tables::{Upgrade, growth, upgrade};

use crate::{amount, tower};

#[test]
fn prices_and_effects_are_pinned() {
    let tables = tower(|it| {
        let sword = upgrade("sword", "atk", Add, "2.5", 50, "1.07");
        it.upgrades = vec![
            Upgrade { max_rank: 100_000, value_growth: Some(growth("1.3")), ..sword },
            Upgrade { max_rank: 100_000, ..upgrade("forge", "atk", Times, "1.15", 1, "1") },
        ];
    });
    let content = tables.content();
    for (rank, price) in [
        (1, "50"),
        (2, "54"),
        (100, "40547"),
        (486, "8914606580838677"),
        (487, "9.538629041497e15"),
        (5000, "3.876811211061e148"),
        (100_000, "1.115205101958e2940"),
    ] {
        assert_eq!(content.upgrade_price("sword", rank), Some(amount(price)));
    }
    let effects =
        |id| [1, 100, 100_000].map(|rank| content.upgrade_effect(id, rank).unwrap().to_string());
    assert_eq!(effects("sword"), ["2.5", "476795213647.3024103", "4.161283841287869748e11394"]);
    assert_eq!(effects("forge"), ["1.15", "1174313.450700288457", "6.081845189229756814e6069"]);
}

#[test]
fn the_numbers_of_floors_are_pinned() {
    let content = tower(|it| it.dungeons[0].floors = 1_000_000).content();
    for (floor, hp, gold) in [
        (1, "50", "9"),
        (2, "78", "10"),
        (60, "8482818920525", "34310"),
        (76, "9.41558627378e15", "321056"),
        (1000, "6.923671855013e191", "3.902878420651e61"),
        (1_000_000, "1.609935947514e190333", "5.418739593446e60698"),
    ] {
        let orc = content.floor_stages("tower", floor).unwrap().last().unwrap();
        assert_eq!([orc.hp, orc.gold], [hp, gold].map(amount), "floor {floor}");
    }
}

#[test]
fn a_stored_pack_still_names_the_curve_that_its_floors_follow() {
    let pack = golden::read("format-3.pack");
    let content = Content::open(&pack).unwrap();
    let gnat = content.floor_stages("mill", 5).unwrap().next().unwrap();
    assert_eq!(gnat.hp, 10 * 3 * 3 * 3 * 3);
}
