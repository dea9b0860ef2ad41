//! Files of released formats. They are never rewritten: every later release must open them whole.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use sortie_core::Content;
use sortie_core::save::format::Entry;
use sortie_core::save::{self, SaveChoice, Saved};
use sortie_tests::{DAY_MS, golden, reload, saved_with, session};

fn stored(extension: &str) -> BTreeMap<String, Vec<u8>> {
    let folders = ["tests/golden", "tests/golden/released"].map(golden::in_repository);
    let paths = folders.iter().flat_map(|it| it.read_dir().unwrap()).map(|it| it.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    files.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect()
}

/// But for what a file of formats 1 and 2 cannot say.
fn facts(save: &[u8]) -> Vec<Value> {
    let entries = Saved::open(save).unwrap().entries();
    let fact = |mut entry| {
        if let Entry::Warrior(warrior) = &mut entry {
            warrior.is_barred = false;
        }
        json!(entry)
    };
    entries.filter(|it| !matches!(it, Entry::Lineage(_))).map(fact).collect()
}

#[test]
fn every_stored_save_loads_whole_under_its_stored_pack_and_plays_on() {
    let (packs, saves) = (stored("pack"), stored("save"));
    let contents: Vec<_> = packs.values().map(|pack| Content::open(pack).unwrap()).collect();
    assert!(saves.len() >= 45);
    for (name, save) in &saves {
        let info = save::info(save).unwrap();
        let content = contents.iter().find(|it| it.fingerprint() == info.fingerprint).expect(name);
        let (mut kingdom, adjustments) = session::loaded(content, save);
        assert_eq!(adjustments, [""; 0], "{name}");

        let host_data = save::host_data(save).unwrap();
        let again = saved_with(&kingdom, content, host_data);
        assert_eq!((save::info(&again).unwrap().format, facts(&again)), (3, facts(save)), "{name}");
        assert_eq!(save::compare(save, &again), Ok(SaveChoice::KeepLocal), "{name}");

        kingdom.skip(content, 0, 14 * DAY_MS).unwrap();
        let later = saved_with(&kingdom, content, host_data);
        assert_eq!(save::compare(save, &later), Ok(SaveChoice::TakeOther), "{name}");
    }
}

#[test]
fn the_benched_warrior_of_format_2_comes_back_whole() {
    let (pack, save) = (golden::read("format-2.pack"), golden::read("format-2.save"));
    assert_comes_back_whole(&pack, save::host_data(&save).unwrap());
}

#[test]
fn the_benched_warrior_of_format_3_comes_back_whole() {
    assert_comes_back_whole(&golden::read("format-3.pack"), &golden::read("format-3.bench"));
}

fn assert_comes_back_whole(pack: &[u8], benched: &[u8]) {
    let content = &Content::open(pack).unwrap();
    let mut kingdom = session::founded(content, 1);
    kingdom.unbench(content, 0, 0, benched, |it| panic!("{it:?}")).unwrap();
    reload(&mut kingdom, content);

    let own = |benched: &[u8]| {
        let mut facts = facts(&sortie_tests::with_checksum([b"SRTS", &benched[4..]].concat()));
        facts.retain(|it| it.get("Kingdom").is_none());
        for fact in facts.iter_mut().filter_map(Value::as_object_mut).flat_map(|it| it.values_mut())
        {
            let is_the_kingdoms = |name: &str| ["serial", "clock_ms", "waived"].contains(&name);
            fact.as_object_mut().unwrap().retain(|name, _| !is_the_kingdoms(name));
        }
        facts
    };
    assert!(own(benched).len() > 3);
    assert_eq!(own(kingdom.bench(content, 0, 0, &mut [0; 4096]).unwrap()), own(benched));
}
