//! Counts the instructions of single calls. This program runs itself under callgrind, on files made
//! beforehand at full speed.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};

use sortie_core::Content;
use sortie_core::battle::Kingdom;
use sortie_tests::tables::Tables;

use crate::{Game, settle};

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
    let times = gaps_ms.map(|gap_ms| (game.at_ms + gap_ms).to_string());
    count("settle", "sortie_settle", game, &times, |_| {})
}

pub fn files(game: &Game, tables: &Tables) -> [u64; FILE_CALLS.len()] {
    count("files", "settle::callgrind::measured", game, &[], |folder| {
        tables.write_csv(&folder.join("tables")).unwrap();
    })
}

/// The first warrior's forecast, a settlement to its last answer, and the yield and the settlement
/// of a span.
pub fn forecasts(game: &Game, span_ms: u64) -> [u64; 4] {
    count("forecasts", "settle::callgrind::measured", game, &[span_ms.to_string()], |_| {})
}

fn count<const N: usize>(
    job: &str,
    function: &str,
    game: &Game,
    arguments: &[String],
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
        .args(["--once", job, "."])
        .args(arguments)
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

/// The side of [`count`] that runs under callgrind.
pub fn serve(job: &str, folder: &Path, times: &[&str]) {
    let [pack, save] = ["pack", "save"].map(|name| fs::read(folder.join(name)).unwrap());
    if job == "settle" {
        let host = Game { pack, save, at_ms: 0 }.host();
        times.iter().for_each(|now_ms| _ = settle(&mut host.clone(), now_ms.parse().unwrap()));
        return;
    }
    if job == "forecasts" {
        return forecast(&Content::open(&pack).unwrap(), &save, times[0].parse().unwrap());
    }
    #[cfg(feature = "command")]
    assert!(once(|| sortie::tables::load(Some(&folder.join("tables")), &[])).is_ok());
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
