//! A replay script. All of it is read and checked before any of it runs.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::UTF_8;
use serde::Deserialize;
use serde_json::value::RawValue;
use sortie_core::Content;

use super::numbers::Bits;
use super::parse::{in_step, object, timed_step};
use super::step::Step;
use crate::failure::Failure;
use crate::wording::{instant, printable};
use crate::{files, tables};

pub const MAX_SCRIPT_MIB: usize = 64;

pub struct Script {
    pub seed: u64,
    pub turns: Vec<Turn>,
}

pub struct Turn {
    pub at_ms: u64,
    pub step: Step,
    /// That of a `load` which names content, baked before any step could change its source.
    pub pack: Option<Rc<[u8]>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written<'t> {
    seed: Bits,
    #[serde(borrow)]
    steps: Vec<&'t RawValue>,
}

impl Script {
    pub fn read(path: &Path, first: Content<'_>) -> Result<Self, String> {
        let bytes = files::read_up_to(path, MAX_SCRIPT_MIB).map_err(|it| it.to_string())?;
        if bytes.len() > MAX_SCRIPT_MIB << 20 {
            return Err(format!("a script is at most {MAX_SCRIPT_MIB} MiB"));
        }
        // Windows PowerShell's `>` writes UTF-16.
        let (text, _, malformed) = UTF_8.decode(&bytes);
        if malformed {
            return Err("the script is not Unicode text; save it as UTF-8".into());
        }
        let json = serde_json::from_str(&text).map_err(|cause| format!("not JSON: {cause}"))?;
        let Written { seed, steps } = object(json)?;
        let mut baked = HashMap::new();
        let turn = |(number, json): (usize, &&RawValue)| {
            Turn::read(json, &mut baked).map_err(|cause| in_step(number, json, &cause))
        };
        let turns = (1..).zip(&steps).map(turn).collect::<Result<Vec<_>, _>>()?;

        let mut content = first;
        for (number, (turn, json)) in (1..).zip(turns.iter().zip(steps)) {
            turn.step.check(&content).map_err(|cause| in_step(number, json, &cause))?;
            if let Some(pack) = &turn.pack {
                content = Content::open(pack).map_err(|cause| cause.to_string())?;
            }
        }
        if let Some(turn) = turns.iter().find(|turn| !turn.step.is_timeless()) {
            doubt_seconds(turn.at_ms, &content);
        }
        Ok(Self { seed: seed.0, turns })
    }
}

impl Turn {
    fn read(json: &RawValue, baked: &mut HashMap<PathBuf, Rc<[u8]>>) -> Result<Self, String> {
        let (at_ms, step) = timed_step(json)?;
        let pack = match &step {
            Step::Load { content: Some(source), .. } => Some(baked_once(source, baked)?),
            Step::Save { path } => {
                files::spare_others(path, files::SAVE).map_err(|it| printable_lines(&it))?;
                None
            }
            Step::Bench { path, .. } => {
                files::spare_others(path, files::BENCHED).map_err(|it| printable_lines(&it))?;
                None
            }
            _ => None,
        };
        Ok(Self { at_ms, step, pack })
    }
}

/// Unix seconds of 2001 to 2286, taken as milliseconds, fall in the first months of 1970.
fn doubt_seconds(first_ms: u64, content: &Content<'_>) {
    let is_early = content.events().next().is_some_and(|event| first_ms < event.start_ms / 10);
    if (1_000_000_000..10_000_000_000).contains(&first_ms) && is_early {
        tables::warn(&format!(
            "the script starts at {}, long before any event; \"at\" is in milliseconds, so if \
             {first_ms} is in seconds, write {first_ms}000",
            instant(first_ms)
        ));
    }
}

fn baked_once(source: &Path, baked: &mut HashMap<PathBuf, Rc<[u8]>>) -> Result<Rc<[u8]>, String> {
    match baked.entry(source.canonicalize().unwrap_or_else(|_| source.into())) {
        Entry::Occupied(known) => Ok(known.get().clone()),
        Entry::Vacant(new) => match tables::load(Some(source), &[]) {
            Ok(pack) => Ok(new.insert(pack.into()).clone()),
            Err(cause) => Err(format!("\"content\" is refused: {}", printable_lines(&cause))),
        },
    }
}

/// The errors of tables keep their lines.
fn printable_lines(failure: &Failure) -> String {
    failure.to_string().lines().map(printable).collect::<Vec<_>>().join("\n")
}
