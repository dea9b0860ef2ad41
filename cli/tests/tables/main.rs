//! Tables as designers save them: each form gives the clean pack, and each mistake one message.

mod cases;
mod chances;
mod curves;
#[path = "../desk/mod.rs"]
mod desk;
mod floors;
mod forms;
mod growth;
mod kept;
mod libreoffice;
mod limits;
mod mistakes;
mod notes;
mod numbers;
mod times;
mod varied;
mod workbooks;

use sortie::tables::{Baked, bake_files};
use sortie_core::content::{BUILTIN_PACK, Content};

const SMALL: [(&str, &str); 7] = [
    ("rules.csv", "key,value\nrevision,3\n"),
    ("items.csv", "id,name\nbone,뼈\nbroth,\"Broth, hot\"\n"),
    ("foods.csv", "item,effect,amount,duration_ms\nbroth,warrior_atk,150,60000\n"),
    ("monsters.csv", "id,name,element,loot\nrat,Rat,,bone\nimp,도깨비,fire,bone broth\n"),
    ("dungeons.csv", "id,name,gate_level\ncave,Cave,1\nkeep,Keep,5\n"),
    ("stages.csv", "dungeon,monster,hp,atk,gold\ncave,rat,26,1,2\nkeep,imp,1300,5,2500\n"),
    ("affinity.csv", "attacker,defender,percent\nwater,fire,150\n"),
];

/// With these, [`SMALL`] uses every table and column of drops and growth.
const GROWN: [(&str, &str); 8] = [
    ("rules.csv", "key,value\nrevision,3\ncarry_gold,1\n"),
    ("items.csv", "id,name,formerly\nbone,뼈,rib shin\nbroth,Broth,\n"),
    ("monsters.csv", "id,name,element,loot\nrat,Rat,,\nimp,Imp,fire,bone broth\nbat,Bat,,\n"),
    (
        "dungeons.csv",
        "id,name,gate_level,side,after\nden,Den,2,yes,pit\ncave,Cave,1,no,\npit,Pit,2,yes,keep\nkeep,Keep,3,,\n",
    ),
    (
        "stages.csv",
        "dungeon,monster,hp,atk,gold,xp\npit,bat,70,1,1,\nden,bat,60,1,1,6\nkeep,imp,1300,5,2500,50\ncave,rat,26,1,2,4\n",
    ),
    (
        "drops.csv",
        "monster,item,chance,weight,roll,min,max\nrat,bone,,,,,\nrat,broth,35%,,,1,3\nbat,bone,,70,main,3,7\nbat,,,30,main,,\nbat,bone,1/3,,rare,,\nbat,broth,2/3,,rare,0,2\n",
    ),
    ("levels.csv", "level,xp_to_next,atk,health\n1,10,5,100\n2,25,8,120\n3,,8,150\n"),
    (
        "events.csv",
        "id,name,start,end,gold_percent,xp_percent\nfair,Fair,2027-01-09,2027-01-10 18:00,,300\neve,Eve,2027-01-02,2027-01-03 06:00,200,\n",
    ),
];

/// Bakes [`GROWN`] with `changed` added or replaced.
fn bake_grown(changed: &[(&str, &str)]) -> Result<Baked, String> {
    let kept = GROWN.iter().filter(|file| changed.iter().all(|other| other.0 != file.0));
    let files: Vec<_> = kept.chain(changed).map(|(name, text)| (*name, text.as_bytes())).collect();
    bake_without(&[], &files)
}

/// Bakes [`SMALL`] without the files in `removed`, and with `changed` added or replaced.
fn bake_without(removed: &[&str], changed: &[(&str, &[u8])]) -> Result<Baked, String> {
    let stays = |name| !removed.contains(&name) && changed.iter().all(|file| file.0 != name);
    let kept = SMALL.iter().filter(|file| stays(file.0)).map(|file| (file.0, file.1.as_bytes()));
    let files: Vec<_> = kept.chain(changed.iter().copied()).collect();
    bake_files(&files).map_err(|failure| failure.to_string())
}

fn bake(name: &str, bytes: impl AsRef<[u8]>) -> Result<Baked, String> {
    bake_without(&[], &[(name, bytes.as_ref())])
}

fn small_pack() -> Vec<u8> {
    bake_without(&[], &[]).unwrap().pack
}

#[track_caller]
fn assert_clean(name: &str, bytes: impl AsRef<[u8]>) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let baked = bake(name, &bytes).unwrap_or_else(|error| panic!("{error}\nin {shown}"));
    assert!(baked.pack == small_pack(), "another pack from {shown}");
    assert_eq!(baked.warnings, [""; 0], "{shown}");
}

/// Exactly one problem, whose message starts so.
#[track_caller]
fn assert_one_error(result: Result<Baked, String>, start: &str) {
    let error = result.map(|baked| baked.warnings).expect_err(start);
    assert!(error.starts_with(start) && !error.contains('\n'), "wanted {start}\n   got {error}");
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn cells_reach_the_pack() {
    let pack = small_pack();
    let content = Content::open(&pack).unwrap();
    let stage = content.stage(1).unwrap();
    assert_eq!((stage.dungeon, stage.monster), ("keep", "imp"));
    assert_eq!([stage.hp, stage.atk, stage.gold], [1300, 5, 2500]);
    let imp = content.monster("imp").unwrap();
    assert_eq!(
        (imp.name, imp.element, imp.loot()),
        ("도깨비", Some("fire"), &["bone", "broth"][..])
    );
    assert_eq!(content.item("broth").unwrap().name, "Broth, hot");
    assert_eq!(content.affinity_percent("water", "fire"), Some(150));
    assert_eq!(content.rules().revision, 3);
}

#[test]
fn the_built_in_pack_is_not_stale() {
    assert!(
        sortie::tables::load(None, &[]).unwrap() == BUILTIN_PACK,
        "run: cargo run -- bake cli/content -o core/src/content/builtin.pack"
    );
}

#[test]
fn an_override_wins_over_the_rules_and_is_checked_like_them() {
    let load = |rules: &[(&str, &str)]| {
        let rules: Vec<_> = rules.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        sortie::tables::load(None, &rules).map_err(|failure| failure.to_string())
    };
    let pack = load(&[("revision", "8"), ("wipe_restart_cap", "0"), ("revision", "9")]).unwrap();
    let rules = *Content::open(&pack).unwrap().rules();
    assert_eq!((rules.revision, rules.wipe_restart_cap), (9, 0));
    assert_eq!(
        load(&[("hit_ms", "0")]).unwrap_err(),
        "--rule hit_ms=0: \"0\" is out of range; allowed: a whole number from 1 to 315360000000"
    );
    assert!(load(&[("hit_m", "1")]).unwrap_err().contains("did you mean \"hit_ms\"?"));
}
