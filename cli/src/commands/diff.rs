//! `sortie diff`: what an update changes, and what that does to players who have saves.
//!
//! `risks` picks out the changes that reach saves, `ranks` those of upgrades, and
//! `witnesses` asks the core's loader.

mod newcomers;
mod ranks;
mod report;
mod risks;
mod witnesses;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sortie_core::Coded;
use sortie_core::content::Content;
use sortie_core::save::{self, Saved};

use crate::failure::Failure;
use crate::output::Form;
use crate::wording::{counted, printable};
use crate::{changes, files, tables};
use report::{Differences, Player};

/// List what an update changes, and what it does to players who have saves
///
/// Compares every table by id: rows added, removed, renamed, changed and moved. Then it warns of
/// removed ids, reordered or shortened dungeons, a lower max_level, a change to an event that has
/// started, fewer floors or ranks, a raised price, a weakened effect, and a revision that was not
/// raised.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sortie diff shipped.pack tables
  sortie diff shipped.pack tables --check --now 2027-03-01
  sortie diff shipped.pack tables --save player.save")]
pub struct Arguments {
    /// What players have: a folder of CSV tables, a workbook or a pack
    old: PathBuf,
    /// The update, likewise
    new: PathBuf,
    /// Exit with 1 if there is any warning for players who have saves
    #[arg(long)]
    check: bool,
    /// When the update reaches players, in UTC unless it has an offset [default: the clock]
    #[arg(long, value_name = "TIME", value_parser = tables::instant)]
    now: Option<u64>,
    /// Also show what loading this save under NEW adjusts
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// List every change, as CSV does, and not only the first of each table
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    form: Form,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let packs =
        (tables::load(Some(&arguments.old), &[])?, tables::load(Some(&arguments.new), &[])?);
    let (old, new) = (Content::open(&packs.0)?, Content::open(&packs.1)?);
    let clock = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    let changes = changes::between(&old, &new);
    let report = Differences {
        title: format!("Changes from {} to {}", label(&arguments.old), label(&arguments.new)),
        is_same_pack: packs.0 == packs.1,
        risks: risks::find(&old, &new, &changes, arguments.now.unwrap_or_else(clock))?,
        player: arguments.save.as_deref().map(|path| player(path, &new)).transpose()?,
        changes,
        is_abridged: !arguments.all,
    };
    let written = arguments.form.write(&report, out);
    let is_refused = report.player.as_ref().is_some_and(|player| player.refusal.is_some());
    match (report.risks.len() as u64 + u64::from(is_refused), written) {
        // A reader that stops early must not turn a failed check into a passed one.
        (count @ 1.., Ok(()) | Err(Failure::ClosedPipe)) if arguments.check => {
            Err(Failure::Check(format!("{} for players who have saves", counted(count, "warning"))))
        }
        (_, written) => written,
    }
}

fn label(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn player(path: &Path, content: &Content<'_>) -> Result<Player, Failure> {
    let bytes = files::read_save(path)?;
    let named = |error: save::SaveError| format!("{}: {error}", error.name());
    Saved::open(&bytes).map_err(|error| Failure::reading(path, named(error)))?;
    let mut adjustments = Vec::new();
    let loads = save::adjustments(content, &bytes, |it| adjustments.push(witnesses::told(&it)));
    let refusal = loads.and(save::check(content, &bytes)).err().map(named);
    Ok(Player { label: label(path), adjustments, refusal })
}
