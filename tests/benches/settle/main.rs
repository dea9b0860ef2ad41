//! `cargo bench`: times settlements beside the reference model, or with `-- --count` counts
//! instructions under callgrind. `-- --game SOURCE` times other content as the starter is timed. Each
//! prints Markdown tables, and fails if a target is missed.

mod callgrind;
mod cases;
mod counts;
mod times;

use std::process::ExitCode;

use sortie_ffi::battle::{SortieReport, sortie_settle};
use sortie_tests::host::{Host, ok, zeroed};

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

/// Returns the kills.
fn settle(host: &mut Host, now_ms: u64) -> u64 {
    let ((kingdom, content), mut report) = (host.pointers(), zeroed::<SortieReport>());
    // Through a pointer, as a host calls it, and so that callgrind sees the call.
    let sortie_settle =
        std::hint::black_box(sortie_settle as unsafe extern "C" fn(_, _, _, _) -> _);
    ok(unsafe { sortie_settle(kingdom, content, now_ms, &raw mut report) });
    report.total.kills
}

#[derive(Default)]
pub struct Targets {
    lines: Vec<String>,
    is_missed: bool,
}

impl Targets {
    fn at_most(&mut self, what: &str, figure: f64, most: f64) {
        self.note(figure <= most, format!("{what}: {figure:.2}, at most {most}"));
    }

    fn at_least(&mut self, what: &str, figure: f64, least: f64) {
        self.note(figure >= least, format!("{what}: {figure:.0}, at least {least}"));
    }

    fn note(&mut self, is_met: bool, line: String) {
        self.lines.push(format!("{} {line}", if is_met { "met   " } else { "MISSED" }));
        self.is_missed |= !is_met;
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let mut targets = Targets::default();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => times::run(&mut targets),
        #[cfg(feature = "command")]
        ["--game", source] => {
            let pack = sortie::tables::load(Some(source.as_ref()), &[]).unwrap();
            times::run_game(&mut targets, &cases::Case::whole_game(source, &pack));
        }
        ["--count"] => counts::run(&mut targets),
        ["--count-files"] => counts::content_size(&mut targets),
        ["--once", job, folder, ref times @ ..] => callgrind::serve(job, folder.as_ref(), times),
        _ => targets.note(false, "the arguments are --count[-files], --game SOURCE or none".into()),
    }
    println!("\n{}", targets.lines.join("\n"));
    ExitCode::from(u8::from(targets.is_missed))
}
