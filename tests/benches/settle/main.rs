//! `cargo bench`: counts instructions under callgrind, beside plain loops that play the same games.
//! `-- --game SOURCE` measures other content as a starter is measured. Each prints Markdown tables, and
//! fails if a target is missed.

mod callgrind;
mod cases;
mod climbing;
mod counts;
mod levels;
mod plain;
mod targets;

use std::process::ExitCode;

use sortie_core::Content;
use sortie_ffi::battle::{SortieReport, SortieTally, sortie_settle};
use sortie_tests::host::{Host, ok, zeroed};

use cases::Case;
use targets::Targets;

/// A pack, a save, and the time on its clock.
pub struct Game {
    pack: Vec<u8>,
    save: Vec<u8>,
    at_ms: u64,
}

impl Game {
    fn host(&self) -> Host {
        let mut host = Host::new(&self.pack, 7);
        host.load(&self.save);
        host
    }
}

fn settle(host: &mut Host, now_ms: u64) -> SortieTally {
    let ((kingdom, content), mut report) = (host.pointers(), zeroed::<SortieReport>());
    // Through a pointer, as a host calls it, and so that callgrind sees the call.
    let sortie_settle =
        std::hint::black_box(sortie_settle as unsafe extern "C" fn(_, _, _, _) -> _);
    ok(unsafe { sortie_settle(kingdom, content, now_ms, &raw mut report) });
    report.total
}

/// A game with upgrades is held to its cost a rank, and any other to the plain loop.
fn compare(targets: &mut Targets, source: &str) {
    #[cfg(feature = "command")]
    let pack = sortie::tables::load(Some(source.as_ref()), &[]).unwrap();
    #[cfg(not(feature = "command"))]
    let pack = std::fs::read(source).expect("without the command, the source must be a pack");
    if Content::open(&pack).unwrap().upgrades().len() > 0 {
        climbing::compare(targets, &Case::climber(source, &pack), [5000.0; 3]);
    } else {
        levels::compare(targets, &Case::whole_game(source, &pack), [1.1; 3]);
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let mut targets = Targets::default();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => {
            levels::compare(&mut targets, &Case::starter(), [2.0, 11.0, 15.0]);
            let climber = include_bytes!("../../../examples/godot-climber/climber.pack");
            climbing::compare(
                &mut targets,
                &Case::climber("Climber", climber),
                [6000.0, 7000.0, 7500.0],
            );
            climbing::run(&mut targets);
            counts::run(&mut targets);
        }
        ["--game", source] => compare(&mut targets, source),
        ["--count-files"] => counts::content_size(&mut targets),
        ["--once", job, ref numbers @ ..] => callgrind::serve(job, numbers),
        _ => targets.note(false, "the arguments are --count-files, --game SOURCE or none".into()),
    }
    println!("\n{}", targets.lines.join("\n"));
    ExitCode::from(u8::from(targets.is_missed))
}
