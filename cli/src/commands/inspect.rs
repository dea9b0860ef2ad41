//! `sortie inspect`.

mod counts;
mod entries;
mod growth;
mod outline;

use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};
use sortie_core::save::{self, Saved};
use sortie_core::{Coded, Content};

use crate::failure::Failure;
use crate::{files, json, kingdom, tables};

/// Show what a save holds: warriors, goods, receipts, the unseen report and the ledger
///
/// A save names everything by id, so it can be read without its content. With content, this also
/// shows the digest, each warrior's status and what a load would adjust.
#[derive(clap::Args)]
pub struct Arguments {
    /// The save
    save: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// A folder of CSV files, a workbook or a pack [default: the built-in content or a starter
    /// game, if the save was written under it]
    #[arg(long, value_name = "SOURCE")]
    content: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let bytes = files::read_save(&arguments.save)?;
    let refused = |error: save::SaveError| {
        Failure::reading(&arguments.save, format_args!("{}: {error}", error.name()))
    };
    let saved = Saved::open(&bytes).map_err(refused)?;
    let mut described = entries::describe(&saved, bytes.len());

    let mut pack = tables::load(arguments.content.as_deref(), &[])?;
    for game in [tables::STARTER, tables::CLIMBER] {
        if arguments.content.is_none()
            && Content::open(&pack)?.fingerprint() != saved.info.fingerprint
        {
            pack = tables::bake_csv(game)?;
        }
    }
    let content = Content::open(&pack)?;
    if arguments.content.is_some() || content.fingerprint() == saved.info.fingerprint {
        let (kingdom, mut adjustments) =
            (kingdom::load(&content, &bytes).map_err(refused)?, Vec::new());
        save::adjustments(&content, &bytes, |it| adjustments.push(it)).map_err(refused)?;
        let warriors = kingdom.slots().map(|slot| {
            let warrior = kingdom.snapshot(&content, slot)?;
            Ok(json!({
                "warrior": slot,
                "status": warrior.status.name(),
                "atk": warrior.atk,
                "health": warrior.health,
                "max_health": warrior.max_health,
                "level": warrior.level,
                "xp": warrior.xp,
                "xp_to_next": warrior.xp_to_next,
            }))
        });
        described["loaded"] = json!({
            "digest": json::hash(kingdom.digest(&content)?),
            "warriors": warriors.collect::<Result<Value, Failure>>()?,
            "adjustments": adjustments,
        });
    }
    if arguments.json {
        Ok(writeln!(out, "{described:#}")?)
    } else {
        Ok(outline::write(out, &described)?)
    }
}
