//! A replay script. Each step is read twice, to be checked and to be run, and is never kept.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;
use sortie_core::Content;

use super::numbers::Bits;
use super::parse::{in_step, object, timed_step};
use super::step::Step;
use super::text::{self, Text};
use crate::failure::Failure;
use crate::wording::{instant, printable};
use crate::{files, tables};

/// One that has passed its checks.
pub struct Script<'t> {
    pub seed: u64,
    /// The number of the last `save` step, or 0.
    pub last_save: usize,
    steps: &'t RawValue,
    /// One for each `load` that names content, baked before any step could change its source.
    packs: Vec<Rc<[u8]>>,
}

/// A step, when its turn comes.
pub struct Turn<'s> {
    pub at_ms: u64,
    pub step: Step,
    /// That of a `load` which names content.
    pub pack: Option<&'s [u8]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written<'t> {
    seed: Bits,
    #[serde(borrow)]
    steps: &'t RawValue,
}

impl<'t> Script<'t> {
    pub fn check(text: &'t Text, first_pack: &[u8]) -> Result<Self, String> {
        let Written { seed, steps } = object(text.json()?)?;
        if !steps.get().starts_with('[') {
            return Err(format!("\"steps\" must be a list, not {}", text::excerpt(steps)));
        }
        let mut script = Self { seed: seed.0, last_save: 0, steps, packs: Vec::new() };
        let (mut unchecked, mut baked) = ((1..).zip(text::parts(steps)), HashMap::new());
        let mut is_dated = false;
        'content: loop {
            let pack = script.packs.last().cloned();
            let content = Content::open(pack.as_deref().unwrap_or(first_pack))
                .map_err(|cause| cause.to_string())?;
            for (number, json) in &mut unchecked {
                let named = |cause: String| in_step(number, json, &cause);
                let (at_ms, step) = timed_step(json).map_err(named)?;
                if !step.is_timeless() && !std::mem::replace(&mut is_dated, true) {
                    doubt_seconds(at_ms, &content);
                }
                step.check(&content).map_err(named)?;
                if let Step::Save { path } = &step {
                    files::spare_others(path, files::SAVE)
                        .map_err(|it| named(printable_lines(&it)))?;
                    script.last_save = number;
                } else if let Some(source) = step.new_content() {
                    script.packs.push(baked_once(source, &mut baked).map_err(named)?);
                    continue 'content;
                }
            }
            return Ok(script);
        }
    }

    pub fn turns(&self) -> impl Iterator<Item = Result<Turn<'_>, String>> {
        let mut packs = self.packs.iter();
        text::parts(self.steps).map(move |json| {
            let (at_ms, step) = timed_step(json)?;
            let pack = step.new_content().and_then(|_| packs.next()).map(|pack| &**pack);
            Ok(Turn { at_ms, step, pack })
        })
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
