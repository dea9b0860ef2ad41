//! The fuzz targets on their seeds, and what fuzzing has found.

use std::collections::BTreeSet;

use sortie_core::volley::*;
use sortie_tests::for_seeds;
use sortie_tests::fuzzing::*;
use sortie_tests::golden::in_repository;

/// Runs every seed, whole and cut short. Nearly all must get in, or fuzzing starts from nothing.
fn assert_seeds_get_in(seeds: Vec<Vec<u8>>, run: fn(&[u8]) -> bool) {
    let admitted = seeds.iter().filter(|seed| run(seed)).count();
    assert!(admitted * 4 > seeds.len() * 3, "{admitted} of {} seeds got in", seeds.len());
    for seed in seeds {
        run(&seed[..seed.len() * 2 / 3]);
    }
    run(&[]);
}

macro_rules! seed_tests {
    ($($target:ident)*) => {
        mod seeds {
            $(#[test]
            fn $target() {
                super::assert_seeds_get_in(super::$target::seeds(), super::$target::run);
            })*
        }
    };
}
seed_tests!(abi amount bench cells check commands keeper pack plan play save script tables);

#[test]
fn the_abi_target_calls_every_export() {
    let header = std::fs::read_to_string(in_repository("include/sortie.h")).unwrap();
    let declarations = header.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let declared: BTreeSet<_> = declarations
        .filter_map(|line| Some(&line[line.find("sortie_")?..line.find('(')?]))
        .collect();
    assert_eq!(declared, abi::EXPORTS.iter().map(|&(name, _)| name).collect());
}

/// An export that is only ever refused at the door is not being fuzzed.
#[test]
fn the_abi_target_gets_every_export_to_succeed() {
    let mut unreached: BTreeSet<_> = abi::EXPORTS.iter().map(|&(name, _)| name).collect();
    for_seeds(5000, |dice| {
        let mut calls: Vec<_> = (0..4 * abi::CALL_BYTES).map(|_| dice.below(256) as u8).collect();
        // Each sequence ends in an export that has yet to succeed.
        let Some(&name) = unreached.iter().nth(dice.below(unreached.len().max(1))) else { return };
        let wanted = abi::EXPORTS.iter().position(|export| export.0 == name).unwrap();
        calls.chunks_mut(abi::CALL_BYTES).skip(1).for_each(|call| call[0] = wanted as u8);
        abi::succeeding_calls(&calls).iter().for_each(|name| _ = unreached.remove(name));
    });
    assert_eq!(unreached, BTreeSet::new());
}

/// Hosts compare and checksum their storage, so a refusal must leave no trace even in free slots.
#[test]
fn a_refused_strike_leaves_the_hit_slots_as_they_were() {
    let mut volley = Volley::new(1, Tuning::default(), 0, 4.0).unwrap();
    let here = Point::new(0.0, 0.0, 0.0);
    volley.throw(Bomb::new(Point::new(1.0, 0.0, 0.0), here, 0.0)).unwrap();
    let explosion = volley.poll(60.0).unwrap().next().unwrap();
    let nowhere = Point::new(f64::NAN, 0.0, 0.0);
    for (last, error) in [(here, VolleyError::HitListFull), (nowhere, VolleyError::BadPoint)] {
        let mut hits = HitList::new(1, [HitSlot::default(); 2]);
        let before = format!("{hits:?}");
        let enemies = [Enemy::new(7, here), Enemy::new(8, here), Enemy::new(9, last)];
        assert_eq!(hits.strike(&explosion, enemies).err(), Some(error));
        assert_eq!(format!("{hits:?}"), before);
    }
}

/// Cells were escaped, but not the names of files, nor what the workbook reader quotes.
#[test]
fn control_characters_outside_cells_do_not_reach_the_terminal() {
    for input in [
        "\u{1b}[2J.csv\nid",
        "food\u{7}.csv\nitem",
        "xl/workbook.xml\n<workbook><sheets><sheet name='a' state='\u{1b}[2J'/></sheets>",
    ] {
        tables::run(input.as_bytes());
    }
}

/// The bytes were checked only for an answer that has any.
#[test]
fn every_answer_to_the_keeper_refuses_a_null_file() {
    use sortie_ffi::keeper::*;
    use sortie_tests::host::{ok, opened, status_name, zeroed};

    let content = opened(sortie_core::content::BUILTIN_PACK);
    let mut storage = sortie_tests::Storage::new(sortie_keeper_size());
    let (keeper, content) = (storage.as_mut_ptr(), content.as_ptr());
    ok(unsafe { sortie_keeper_init(keeper, sortie_keeper_size()) });
    for answer in 1..=4 {
        let file = std::ptr::null();
        let said = unsafe { sortie_keeper_answer(keeper, content, answer, file, 9, &mut zeroed()) };
        assert_eq!(status_name(said), "null_pointer");
    }
}

/// Walking every column that it claims would take seconds.
#[test]
fn a_table_of_no_rows_and_billions_of_columns_is_refused() {
    use sortie_core::content::{BUILTIN_PACK, Content, PackError};

    let format_1 = sortie_tests::golden::read("format-1.pack");
    for (mut pack, error) in
        [(BUILTIN_PACK.to_vec(), PackError::TooNew), (format_1, PackError::Invalid)]
    {
        // After the frame, the number of tables, and the first table's tag and place.
        pack[28..36].copy_from_slice(&[0, 0, 0, 0, 255, 255, 255, 255]);
        assert_eq!(Content::open(&forgery::resealed(&pack)).err(), Some(error));
    }
}

#[test]
fn a_forged_id_in_a_save_of_the_same_content_loads_alike_in_any_room() {
    use sortie_core::battle::{Kingdom, Stack};

    let content = &sortie_core::Content::builtin().unwrap();
    let mut kingdom = Kingdom::new(content, 1).unwrap();
    kingdom.grant(content, 5u64, [Stack::new("bone_broth", 3)]).unwrap();
    let mut file = sortie_tests::saved(&kingdom, content);
    let at = file.windows(10).position(|bytes| bytes == b"bone_broth").unwrap();
    file[at] = b'c';
    let [tight, ample] = [content.least_room(), content.room()].map(|room| {
        let mut kingdom = Kingdom::empty(vec![0; room]);
        kingdom.load(content, &forgery::resealed(&file)).unwrap();
        kingdom
    });
    assert!(tight == ample && tight.summary().gold == 5);
}
