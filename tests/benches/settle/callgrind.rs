//! Counts the instructions of single calls. This program runs itself under callgrind, on files made
//! beforehand at full speed.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};

use sortie_core::Content;
use sortie_core::battle::Kingdom;
use sortie_ffi::battle::{SortieOffer, sortie_offers};
use sortie_tests::host::{ok, zeroed};
use sortie_tests::tables::Tables;

use crate::plain::climb::Climber;
use crate::plain::kills::World;
use crate::{Game, settle};

const MEASURED: &str = "settle::callgrind::measured";

/// What [`files`] counts, in order.
pub const FILE_CALLS: &[&str] = &[
    #[cfg(feature = "command")]
    "bake",
    "open",
    "load",
    "save",
    "digest",
];

/// One `sortie_settle` from the game as it stands, for each gap.
pub fn settlements<const N: usize>(game: &Game, gaps_ms: [u64; N]) -> [u64; N] {
    let times = gaps_ms.map(|gap_ms| game.at_ms + gap_ms);
    count("settle", "sortie_settle", game, &times, |_| {})
}

/// The plain loop of a step a kill, for a gap from the game's time.
pub fn plain_kills(game: &Game, gap_ms: u64) -> u64 {
    let [count] = count("kills", MEASURED, game, &[game.at_ms, gap_ms], |_| {});
    count
}

/// Both loops in doubles, from the start: a step a kill, and ticks.
pub fn plain_climbs(game: &Game, gap_ms: u64) -> [u64; 2] {
    count("climbs", MEASURED, game, &[gap_ms], |_| {})
}

/// One `sortie_offers` for each number of ranks.
pub fn offers<const N: usize>(game: &Game, ranks: [u64; N]) -> [u64; N] {
    count("offers", "sortie_offers", game, &ranks, |_| {})
}

pub fn files(game: &Game, tables: &Tables) -> [u64; FILE_CALLS.len()] {
    count("files", MEASURED, game, &[], |folder| {
        tables.write_csv(&folder.join("tables")).unwrap();
    })
}

/// The first warrior's forecast, a settlement to its last answer, and the yield and the settlement
/// of a span.
pub fn forecasts(game: &Game, span_ms: u64) -> [u64; 4] {
    count("forecasts", MEASURED, game, &[span_ms], |_| {})
}

fn count<const N: usize>(
    job: &str,
    function: &str,
    game: &Game,
    arguments: &[u64],
    prepare: impl Fn(&Path),
) -> [u64; N] {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("pack"), &game.pack).unwrap();
    fs::write(folder.join("save"), &game.save).unwrap();
    prepare(folder);
    let status = Command::new("valgrind")
        .args(["-q", "--tool=callgrind", "--callgrind-out-file=count"])
        .args([format!("--toggle-collect={function}"), format!("--dump-after={function}")])
        .arg(std::env::current_exe().unwrap())
        .args(["--once", job])
        .args(arguments.iter().map(u64::to_string))
        .current_dir(folder)
        .stdout(Stdio::null())
        .status();
    assert!(status.expect("valgrind is needed").success());
    std::array::from_fn(|call| {
        let dump = fs::read_to_string(folder.join(format!("count.{}", call + 1)));
        let dump = dump.unwrap_or_else(|_| panic!("callgrind never saw {function}"));
        dump.lines().find_map(|line| line.strip_prefix("totals: ")).unwrap().parse().unwrap()
    })
}

/// The side of [`count`] that runs under callgrind, in the folder of the files.
pub fn serve(job: &str, arguments: &[&str]) {
    let [pack, save] = ["pack", "save"].map(|name| fs::read(name).unwrap());
    let numbers: Vec<u64> = arguments.iter().map(|number| number.parse().unwrap()).collect();
    let game = Game { pack, save, at_ms: 0 };
    let content = || Content::open(&game.pack).unwrap();
    match (job, &numbers[..]) {
        ("settle", times) => {
            let host = game.host();
            times.iter().for_each(|&now_ms| _ = settle(&mut host.clone(), now_ms));
        }
        ("offers", ranks) => ranks.iter().for_each(|&ranks| list_offers(&game, ranks as u32)),
        ("kills", &[from_ms, gap_ms]) => {
            let content = content();
            let (world, mut party) = (World::of(&content), World::party(&content));
            party.iter_mut().for_each(|player| world.play(player, from_ms));
            once(|| party.iter_mut().for_each(|player| world.play(black_box(player), gap_ms)));
        }
        ("climbs", &[gap_ms]) => {
            for play in [Climber::play_kills, Climber::play_ticks] {
                let mut climber = Climber::of(&Tables::of(&content()));
                once(|| play(black_box(&mut climber), gap_ms));
            }
        }
        ("forecasts", &[span_ms]) => forecast(&content(), &game.save, span_ms),
        _ => use_files(game),
    }
}

fn list_offers(game: &Game, ranks: u32) {
    let (mut host, mut offers) = (game.host(), zeroed::<[SortieOffer; 32]>());
    let ((kingdom, content), mut count) = (host.pointers(), 0u32);
    let list = black_box(sortie_offers as unsafe extern "C" fn(_, _, _, _, _, _, _) -> _);
    ok(unsafe {
        list(kingdom.cast_const(), content, 0u32, ranks, offers.as_mut_ptr(), 32u32, &raw mut count)
    });
}

fn use_files(Game { pack, save, .. }: Game) {
    #[cfg(feature = "command")]
    assert!(once(|| sortie::tables::load(Some(Path::new("tables")), &[])).is_ok());
    let content = once(|| Content::open(&pack)).unwrap();
    let mut kingdom = Kingdom::empty(vec![0; content.room()]);
    assert_eq!(once(|| kingdom.load(&content, &save)), Ok(0));
    let mut again = vec![0; save.len()];
    assert!(once(|| kingdom.save(&content, &mut again).is_ok()));
    assert!(again == save);
    once(|| kingdom.digest(&content)).unwrap();
}

fn forecast(content: &Content<'_>, save: &[u8], span_ms: u64) {
    let mut kingdom = Kingdom::empty(vec![0; content.room()]);
    kingdom.load(content, save).unwrap();
    let settle_to = |at_ms| {
        let mut copy = kingdom.clone();
        once(|| copy.settle_warrior(content, at_ms, 0)).unwrap();
    };
    let it = once(|| kingdom.forecast(content, 0)).unwrap();
    let answers = [it.rise_at_ms, it.conquest_at_ms, it.level_at_ms, it.last_meal_at_ms];
    settle_to(answers.into_iter().flatten().max().unwrap());
    let warrior = kingdom.snapshot(content, 0).unwrap();
    once(|| kingdom.forecast_yield(content, 0, warrior.quarry.unwrap().dungeon, span_ms)).unwrap();
    settle_to(warrior.clock_ms + span_ms);
}

fn once<T>(mut call: impl FnMut() -> T) -> T {
    let mut result = None;
    measured(&mut || result = Some(black_box(call())));
    result.unwrap()
}

#[inline(never)]
fn measured(call: &mut dyn FnMut()) {
    black_box(call)();
    // Callgrind would take a jump to `call` for the end of this function.
    black_box(());
}
