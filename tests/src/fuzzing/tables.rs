//! Any bytes as designers' tables. What bakes is played.
//!
//! An input is files with [`SEPARATOR`] between them, each a line with its name and then its bytes.
//! They replace their namesakes in a sound folder, or in a sound workbook if one is XML, so that
//! an edit gets past the other tables and past the zip's checksums. A zip is taken as it is.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use sortie::failure::Failure;
use sortie::tables::{BUILTIN, Baked, bake_files};
use sortie_core::Content;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::desk::assert_fit_for_a_terminal;
use super::{choices_for, pack};
use crate::golden::in_repository;
use crate::random::Dice;

pub(super) const SEPARATOR: u8 = 0x1c;

type Files = BTreeMap<String, Vec<u8>>;

/// The built-in tables, cut down to their first dungeon.
static FOLDER: LazyLock<Files> = LazyLock::new(|| {
    let stages = BUILTIN.iter().find(|(name, _)| *name == "stages").unwrap().1;
    let in_meadow = |row: &&str| row.starts_with("meadow,");
    let meadow: String = stages.lines().filter(in_meadow).collect();
    let file = |&(name, text): &(&str, &str)| {
        let rows = text.lines().skip(1).filter(|row| match name {
            "dungeons" | "stages" => in_meadow(row),
            "monsters" => meadow.contains(row.split(',').next().unwrap()),
            _ => true,
        });
        let lines: Vec<_> = text.lines().take(1).chain(rows).collect();
        (format!("{name}.csv"), lines.join("\n").into())
    };
    BUILTIN.iter().map(file).collect()
});

/// Files that give [`FOLDER`] drops, growth, floors and upgrades.
const GROWTH: [&str; 9] = [
    "dungeons.csv\nid,name,gate_level,side,after,formerly,floors,pause_ms,hp_growth,gold_growth\n\
     meadow,Meadow,1,,,\nforest,Forest,3,no,,wood,40,500,meadow,7.7\nfair,Fair,1,yes,,\n\
     vault,Vault,2,yes,fair,",
    "stages.csv\ndungeon,monster,hp,atk,gold,xp,renown,floor,count,limit_ms,rest\n\
     meadow,dew_slime,26,12,3,5,1\nmeadow,hare,31,9,4,7\nforest,hare,9,1,2,1,,1,3\n\
     forest,golem,90,40,9,20,2,2,,30000,yes\n\
     fair,hare,20,3,1,2\nfair,golem,40,30,2,3\nvault,golem,300,90,50,0",
    "monsters.csv\nid,name,element,loot,formerly\ndew_slime,Slime,water,,slime\n\
     hare,Hare,,soft_pelt,\ngolem,Golem,wood,,",
    "drops.csv\nmonster,item,chance,weight,roll,min,max\ndew_slime,slime_jelly,35%,,,1,3\n\
     dew_slime,bone_broth,1 in 50,,prize,,\ndew_slime,boar_stew,1/3,,prize,,\n\
     golem,soft_pelt,,70,main,0,7\ngolem,,,25,main,,\ngolem,bone_broth,,,,,",
    "levels.csv\nlevel,xp_to_next,atk,health\n1,10,13,100\n2,20,16,140\n3,40,19,200\n4,80,22,280\n\
     5,200,25,400\n6,900,28,560\n7,5000,31,800\n8,,34,1100",
    "events.csv\nid,name,start,end,gold_percent,xp_percent,drops_percent\n\
     dawn,Dawn,1970-01-01 00:05,1970-01-01T00:20:00.250Z,150,,300\n\
     fete,Fete,2027-01-02,2027-01-04T18:00+09:00,,200,",
    "curves.csv\nid,from,start,step,factor,every\nmeadow,9,,2.5E+20,1.145,25\nmeadow,1,0.5,1,1.55,\n\
     forest,1,1e400,,,",
    "upgrades.csv\nid,name,target,kind,value,value_growth,price,price_growth,currency,max_rank,after\n\
     sword,Sword,atk,add,3,1.1,1,1.5,,60,\nfocus,Focus,sword,times,2,,50,meadow,gold,9,sword\n\
     relic,Relic,health,percent,2.5,,1,,renown,5,\nbed,Bed,gold,percent,10,,2,,soft_pelt,3,",
    "rules.csv\nkey,value\nown_purse,1\nretaliation_ms,6000\nfarm_time_percent,50\ncarry_gold,1\n\
     wipe_restart_cap,0",
];

/// The parts of a workbook that a spreadsheet saved.
static WORKBOOK: LazyLock<Files> = LazyLock::new(|| {
    let mut archive = ZipArchive::new(Cursor::new(designed_workbook())).unwrap();
    let count = archive.len();
    let part = |index| {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        (part.name().unwrap().to_string(), bytes)
    };
    (0..count).map(part).filter(|(name, _)| !name.starts_with("docProps")).collect()
});

fn designed_workbook() -> Vec<u8> {
    std::fs::read(in_repository("cli/tests/tables/designed.xlsx")).unwrap()
}

/// A small pack with every table but those of drops and growth.
pub(super) fn small_pack() -> Vec<u8> {
    baked(b"").unwrap().pack
}

/// [`small_pack`], with those too.
pub(super) fn growing_pack() -> Vec<u8> {
    baked(&growth()).unwrap().pack
}

/// [`growing_pack`], after an update that renames, retires and shortens.
pub(super) fn updated_pack() -> Vec<u8> {
    let mut text = String::from_utf8(growth()).unwrap();
    for (from, to) in [
        ("forest,Forest,3,no,,wood,40", "grove,Grove,3,no,,wood forest,3"),
        ("forest,hare", "grove,hare"),
        (",,60,", ",,4,"),
        ("\nrelic,Relic,health,percent,2.5,,1,,renown,5,", ""),
        ("forest,golem", "grove,golem"),
        ("\nvault,Vault,2,yes,fair,", ""),
        ("\nfair,golem,40,30,2,3\nvault,golem,300,90,50,0", ""),
        ("hare,Hare,,soft_pelt,", "rabbit,Rabbit,,soft_pelt,hare"),
        (",hare,", ",rabbit,"),
        ("\n7,5000,31,800\n8,,34,1100", ""),
    ] {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    baked(text.as_bytes()).unwrap().pack
}

/// [`small_pack`] and [`growing_pack`], in which an absence counts for an hour at most.
pub(super) fn capped_packs() -> [Vec<u8>; 2] {
    [b"rules.csv\nkey,value".into(), growth()]
        .map(|files| baked(&[&files[..], b"\noffline_cap_ms,3600000"].concat()).unwrap().pack)
}

fn growth() -> Vec<u8> {
    GROWTH.map(str::as_bytes).join(&SEPARATOR)
}

pub fn seeds() -> Vec<Vec<u8>> {
    let seed = |name: &str, bytes: &[u8]| [name.as_bytes(), b"\n", bytes].concat();
    let files = FOLDER.iter().chain(WORKBOOK.iter());
    let mut seeds: Vec<_> = files.map(|(name, bytes)| seed(name, bytes)).collect();
    let utf_16 = "\u{feff}key\tvalue\r\nhit_ms\t\"4,000\"\r\n".encode_utf16();
    seeds.push(seed("rules.csv", &utf_16.flat_map(u16::to_le_bytes).collect::<Vec<_>>()));
    seeds.push(seed("rules.csv", b"sep=;\nKey;Value;#note\nrecovery_ms;1E+03;x\n\n"));
    seeds.extend([designed_workbook(), growth()]);
    seeds
}

pub fn run(bytes: &[u8]) -> bool {
    match baked(bytes) {
        Ok(Baked { pack, warnings, .. }) => {
            warnings.iter().for_each(|warning| assert_fit_for_a_terminal(warning));
            pack::use_content(&Content::open(&pack).unwrap(), &mut Dice::new(&choices_for(bytes)));
            true
        }
        Err(failure) => {
            assert!(matches!(failure, Failure::Input(_)), "{failure:?}");
            assert_fit_for_a_terminal(&failure.to_string());
            false
        }
    }
}

fn baked(input: &[u8]) -> Result<Baked, Failure> {
    if input.starts_with(b"PK") {
        return bake_files(&[("game.xlsx", input)]);
    }
    let given = input.split(|&byte| byte == SEPARATOR).filter_map(|file| {
        let (name, bytes) = file.split_at(file.iter().position(|&byte| byte == b'\n')?);
        Some((String::from_utf8_lossy(name).into_owned(), bytes[1..].to_vec()))
    });
    let given: Files = given.collect();
    let is_workbook = given.keys().any(|name| name.contains(".xml") || name.ends_with(".rels"));
    let mut files = if is_workbook { WORKBOOK.clone() } else { FOLDER.clone() };
    files.extend(given);
    if is_workbook {
        return bake_files(&[("game.xlsx", &zipped(&files))]);
    }
    bake_files(&files.iter().map(|(name, bytes)| (&name[..], &bytes[..])).collect::<Vec<_>>())
}

fn zipped(parts: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
