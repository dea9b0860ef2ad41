//! What the core's loader makes of an update, asked with saves of warriors recruited for it.

use std::collections::HashMap;
use std::fmt;

use sortie_core::Coded;
use sortie_core::battle::Recruit;
use sortie_core::content::{Content, Dungeon};
use sortie_core::limits::WARRIORS;
use sortie_core::save::{self, Adjustment, AdjustmentKind};

use crate::failure::Failure;
use crate::kingdom;
use crate::wording::printable;

/// An adjustment in the core's own sentence, with its id and numbers filled in.
pub struct Told {
    pub kind: AdjustmentKind,
    pub id: String,
    pub text: String,
}

impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind.name(), self.text)
    }
}

pub fn told(adjustment: &Adjustment<'_>) -> Told {
    let Adjustment { kind, slot, id, from, to, .. } = *adjustment;
    let text = kind.text().replace("`from`", &from.to_string()).replace("`to`", &to.to_string());
    let text = match text.split_once("from and to are ") {
        Some((what, unit)) => format!("{what}{} from {from} to {to}.", unit.trim_end_matches('.')),
        None => text,
    };
    // The id goes in last, since it may hold any of those.
    let parts: Vec<_> = text.split("`id`").map(|part| part.replace('`', "")).collect();
    let id = printable(id.unwrap_or_default());
    let whose = slot.map(|slot| format!("Warrior {slot}. ")).unwrap_or_default();
    Told { kind, text: whose + &parts.join(&id), id }
}

/// By dungeon, what becomes of the record of a warrior at its last stage, if anything.
pub fn records<'c>(
    old: &Content<'c>,
    new: &Content<'_>,
    dungeons: &[Dungeon<'c>],
) -> Result<HashMap<&'c str, String>, Failure> {
    let mut fates = HashMap::new();
    let record = |dungeon: &Dungeon<'_>| dungeon.first_record + dungeon.length - 1;
    for party in dungeons.chunks(WARRIORS) {
        let save = saved(old, party.iter().map(|it| Recruit::at_level(1).with_record(record(it))))?;
        let loaded = kingdom::load(new, &save).map_err(Failure::input)?;
        let adjustments = adjustments(new, &save)?;
        for (slot, dungeon) in party.iter().enumerate() {
            let (before, after) = (record(dungeon), loaded.snapshot(new, slot)?.record);
            let his = adjustments.iter().filter(|it| it.slot == Some(slot));
            let names: Vec<_> = his.map(|it| it.kind.name()).collect();
            let fate = match &names[..] {
                [] if before == after => continue,
                [] => "no adjustment says so".into(),
                names => names.join(", "),
            };
            let text =
                format!("At its last stage, a record of {before} loads as {after} ({fate}).");
            fates.insert(dungeon.id, text);
        }
    }
    Ok(fates)
}

/// What a load says of the level of a warrior at the top, if it is lowered.
pub fn top_level(old: &Content<'_>, new: &Content<'_>) -> Result<Option<String>, Failure> {
    let save = saved(old, [Recruit::at_level(old.rules().max_level as u32)].into_iter())?;
    let clamp =
        adjustments(new, &save)?.into_iter().find(|it| it.kind == AdjustmentKind::LevelClamped);
    Ok(clamp.map(|it| {
        format!("A warrior of level {} loads at {} ({}).", it.from, it.to, it.kind.name())
    }))
}

fn saved(content: &Content<'_>, party: impl Iterator<Item = Recruit>) -> Result<Vec<u8>, Failure> {
    let mut kingdom = kingdom::new(content, 0)?;
    for (slot, recruit) in party.enumerate() {
        kingdom.recruit(content, 0, slot, recruit)?;
    }
    let mut buffer = vec![0; save::max_size_for(content, None).map_err(Failure::input)?];
    Ok(kingdom.save(content, &mut buffer).map_err(Failure::input)?.to_vec())
}

fn adjustments<'s>(content: &Content<'s>, save: &'s [u8]) -> Result<Vec<Adjustment<'s>>, Failure> {
    let mut all = Vec::new();
    save::adjustments(content, save, |it| all.push(it)).map_err(Failure::input)?;
    Ok(all)
}
