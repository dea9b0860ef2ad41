//! A replay script, read and checked whole before anything runs.

use std::path::{Path, PathBuf};

use serde_json::Value;
use sortie_core::Content;
use sortie_core::battle::{Modifiers, Recruit};

use super::fields::{Fields, Read, bits, flag, list, slot, small, text, thousandths, whole};
use super::launch::Launch;
use super::repeats::NoRepeats;
use crate::failure::Failure;
use crate::{files, tables};

const MAX_SCRIPT_MIB: usize = 64;

const STEPS: &str = "recruit, dismiss, dispatch, recall, set_level, set_modifiers, equip, waive, \
    feed, collect, grant, spend, settle, skip, rebase_clock, launch, return, peek, acknowledge, \
    forecast, save, load";
/// The steps that take no time, and may leave `at` out.
const TIMELESS: [&str; 7] = ["grant", "spend", "peek", "acknowledge", "forecast", "save", "load"];

pub struct Script {
    pub seed: u64,
    /// Each with its time.
    pub steps: Vec<(u64, Step)>,
}

pub enum Step {
    Recruit {
        slot: usize,
        recruit: Recruit,
    },
    Dismiss {
        slot: usize,
    },
    Dispatch {
        slot: usize,
        dungeon: String,
    },
    Recall {
        slot: usize,
    },
    SetLevel {
        slot: usize,
        level: u32,
    },
    SetModifiers {
        slot: usize,
        to: Modifiers,
    },
    Equip {
        slot: usize,
        atk_milli: u64,
        element: Option<String>,
        recovery: u32,
    },
    Waive {
        dungeon: String,
    },
    Feed {
        slot: usize,
        item: String,
        from_host: bool,
    },
    Collect {
        slot: usize,
        for_host: bool,
    },
    Grant {
        gold: u64,
        item: Option<(String, u64)>,
    },
    Spend {
        gold: u64,
        item: Option<(String, u64)>,
    },
    Settle {
        slot: Option<usize>,
    },
    Skip {
        span_ms: u64,
    },
    RebaseClock,
    Launch(Box<Launch>),
    Return {
        slot: usize,
    },
    Peek,
    Acknowledge {
        number: Option<u64>,
    },
    Forecast {
        slot: usize,
    },
    Save {
        path: PathBuf,
    },
    /// With a pack, the game goes on under that content.
    Load {
        path: PathBuf,
        pack: Option<Vec<u8>>,
    },
}

impl Script {
    pub fn read(path: &Path, content: &Content<'_>) -> Result<Self, Failure> {
        let bytes = files::read_up_to(path, MAX_SCRIPT_MIB).map_err(|cause| cause.to_string());
        bytes
            .and_then(|bytes| Self::parse(&bytes, content))
            .map_err(|cause| Failure::reading(path, cause))
    }

    fn parse(bytes: &[u8], content: &Content<'_>) -> Read<Self> {
        if bytes.len() > MAX_SCRIPT_MIB << 20 {
            return Err(format!("a script is at most {MAX_SCRIPT_MIB} MiB"));
        }
        // Windows PowerShell's `>` writes this.
        if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err("the script is in UTF-16; save it as UTF-8".into());
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let json = serde_json::from_slice(bytes).map_err(|cause| format!("not JSON: {cause}"))?;
        serde_json::from_slice::<NoRepeats>(bytes).map_err(|cause| cause.to_string())?;
        let mut fields = Fields::new(json)?;
        let (seed, written) = (fields.required("seed", bits)?, fields.required("steps", list)?);
        fields.finish()?;

        let (mut ids, mut steps) = (Ids::of(content), Vec::new());
        for (number, step) in (1..).zip(written) {
            let name = step["do"].as_str().map(|name| format!(" ({})", name.escape_debug()));
            let named = |cause| format!("step {number}{}: {cause}", name.unwrap_or_default());
            steps.push(timed_step(step, &mut ids).map_err(named)?);
        }
        Ok(Self { seed, steps })
    }
}

/// What the content in force at a step knows.
struct Ids {
    dungeons: Vec<String>,
    items: Vec<String>,
    /// The empty one is none.
    elements: Vec<String>,
}

impl Ids {
    fn of(content: &Content<'_>) -> Self {
        Self {
            dungeons: content.dungeons().map(|dungeon| dungeon.id.into()).collect(),
            items: content.items().map(|item| item.id.into()).collect(),
            elements: content.elements().chain([""]).map(Into::into).collect(),
        }
    }
}

fn among(known: &[String]) -> impl Fn(Value) -> Read<String> {
    move |value| match text(value)? {
        id if known.contains(&id) => Ok(id),
        id => Err(format!("is {id:?}, which the content does not have")),
    }
}

fn timed_step(written: Value, ids: &mut Ids) -> Read<(u64, Step)> {
    let mut fields = Fields::new(written)?;
    let name = fields.required("do", text)?;
    let at = fields.optional("at", whole)?.or(TIMELESS.contains(&&*name).then_some(0));
    let step = step(&name, &mut fields, ids)?;
    fields.finish()?;
    Ok((at.ok_or("\"at\" is missing")?, step))
}

fn step(name: &str, fields: &mut Fields, ids: &mut Ids) -> Read<Step> {
    let warrior = |fields: &mut Fields| fields.required("warrior", slot);
    let dungeon = |fields: &mut Fields| fields.required("dungeon", among(&ids.dungeons));
    Ok(match name {
        "recruit" => Step::Recruit {
            slot: warrior(fields)?,
            recruit: Recruit::at_level(fields.required("level", small)?)
                .with_innate_atk_milli(fields.or_default("innate_atk", thousandths)?)
                .with_record(fields.or_default("record", small)?)
                .with_tag(fields.or_default("tag", bits)?),
        },
        "dismiss" => Step::Dismiss { slot: warrior(fields)? },
        "dispatch" => Step::Dispatch { slot: warrior(fields)?, dungeon: dungeon(fields)? },
        "recall" => Step::Recall { slot: warrior(fields)? },
        "set_level" => {
            Step::SetLevel { slot: warrior(fields)?, level: fields.required("level", small)? }
        }
        "set_modifiers" => {
            let (slot, mut to) = (warrior(fields)?, Modifiers::default());
            for (name, percent) in [
                ("atk", &mut to.atk_percent),
                ("health", &mut to.health_percent),
                ("gold", &mut to.gold_percent),
                ("farm_speed", &mut to.farm_speed_percent),
            ] {
                *percent = fields.optional(name, small)?.unwrap_or(*percent);
            }
            Step::SetModifiers { slot, to }
        }
        "equip" => Step::Equip {
            slot: warrior(fields)?,
            atk_milli: fields.or_default("gear_atk", thousandths)?,
            element: fields.optional("element", among(&ids.elements))?.filter(|id| !id.is_empty()),
            recovery: fields.or_default("recovery", small)?,
        },
        "waive" => Step::Waive { dungeon: dungeon(fields)? },
        "feed" => Step::Feed {
            slot: warrior(fields)?,
            item: fields.required("item", among(&ids.items))?,
            from_host: fields.or_default("from_host", flag)?,
        },
        "collect" => {
            Step::Collect { slot: warrior(fields)?, for_host: fields.or_default("for_host", flag)? }
        }
        "grant" => goods(fields, ids).map(|(gold, item)| Step::Grant { gold, item })?,
        "spend" => goods(fields, ids).map(|(gold, item)| Step::Spend { gold, item })?,
        "settle" => Step::Settle { slot: fields.optional("warrior", slot)? },
        "skip" => Step::Skip { span_ms: fields.required("ms", whole)? },
        "rebase_clock" => Step::RebaseClock,
        "launch" => Step::Launch(Launch::read(fields)?.into()),
        "return" => Step::Return { slot: warrior(fields)? },
        "peek" => Step::Peek,
        "acknowledge" => Step::Acknowledge { number: fields.optional("number", whole)? },
        "forecast" => Step::Forecast { slot: warrior(fields)? },
        "save" => Step::Save { path: fields.required("path", text)?.into() },
        "load" => {
            let (path, pack) =
                (fields.required("path", text)?.into(), fields.optional("content", pack)?);
            if let Some(pack) = &pack {
                *ids = Ids::of(&Content::open(pack).map_err(|cause| cause.to_string())?);
            }
            Step::Load { path, pack }
        }
        _ => return Err(format!("unknown step; allowed: {STEPS}")),
    })
}

fn goods(fields: &mut Fields, ids: &Ids) -> Read<(u64, Option<(String, u64)>)> {
    let (gold, item) =
        (fields.optional("gold", whole)?, fields.optional("item", among(&ids.items))?);
    let item = match (item, fields.optional("count", whole)?) {
        (Some(item), Some(count)) => Some((item, count)),
        (None, None) if gold.is_some() => None,
        _ => return Err("needs \"gold\", or \"item\" with \"count\", or all three".into()),
    };
    Ok((gold.unwrap_or(0), item))
}

fn pack(source: Value) -> Read<Vec<u8>> {
    tables::load(Some(text(source)?.as_ref()), &[]).map_err(|cause| format!("is refused: {cause}"))
}
