//! What a warrior without gear or food meets in each main dungeon.

use sortie_core::battle::{Argument, Recruit, Refusal};
use sortie_core::content::{Content, Dungeon};
use sortie_core::limits::MAX_DURATION_MS;

use super::warning::{Kind, Warning, some_of};
use crate::climb;
use crate::kingdom::{self, Kingdom};
use crate::spans::{HOUR_MS, MINUTE_MS};
use crate::wording::{counted, span};

const SLOT: usize = 0;
const NIGHT_MS: u64 = 8 * HOUR_MS;

/// The main dungeons that some level opens, each with the least that does.
fn gates<'c>(content: &Content<'c>) -> Vec<(Dungeon<'c>, u32)> {
    let main = content.dungeons().filter(|dungeon| !dungeon.side);
    let gates = main.map(|dungeon| (dungeon, dungeon.gate_level.max(1)));
    gates.filter(|&(_, level)| u64::from(level) <= content.rules().max_level).collect()
}

fn at_entrance(
    content: &Content<'_>,
    dungeon: Dungeon<'_>,
    level: u32,
) -> Result<Kingdom, Refusal> {
    let mut kingdom = kingdom::new(content, 0)?;
    kingdom.recruit(
        content,
        0,
        SLOT,
        Recruit::at_level(level).with_record(dungeon.first_record),
    )?;
    kingdom.dispatch(content, 0, SLOT, dungeon.id)?;
    Ok(kingdom)
}

/// `veteran` has cleared the main line, and stays idle. A stage deals the same wounds on old ground
/// as on new, so he can try every dungeon without a kingdom being made for each.
fn wins_first_stage(
    content: &Content<'_>,
    veteran: &mut Kingdom,
    dungeon: Dungeon<'_>,
    level: u32,
) -> Result<bool, Refusal> {
    veteran.set_level(content, 0, SLOT, level)?;
    // A forecast of instants follows every level and event to come, so it is kept for long fights.
    // He would be sent to the last of several floors.
    for span_ms in [MINUTE_MS, NIGHT_MS].into_iter().filter(|_| dungeon.floors == 1) {
        let tally = veteran.forecast_yield(content, SLOT, dungeon.id, span_ms)?;
        if tally.kills + tally.falls + tally.timeouts > 0 {
            return Ok(tally.kills > 0);
        }
    }
    let next =
        at_entrance(content, dungeon, level)?.forecast_within(content, SLOT, MAX_DURATION_MS)?;
    Ok(next.kill_at_ms.is_some() || next.fall_at_ms.or(next.timeout_at_ms).is_none())
}

pub fn stranded(content: &Content<'_>) -> Result<Option<Warning>, Refusal> {
    let (mut veteran, mut lost) = (kingdom::new(content, 0)?, Vec::new());
    let whole_line = *Argument::Record.range(content).end() as u32;
    veteran.recruit(content, 0, SLOT, Recruit::at_level(1).with_record(whole_line))?;
    // Past the first dungeon, he has ranks or levels that no gate tells of.
    let is_judged_by_gates = content.upgrades().len() == 0 && !climb::has_no_gates(content);
    for (dungeon, level) in
        gates(content).into_iter().filter(|it| is_judged_by_gates || it.0.first_record == 0)
    {
        if !wins_first_stage(content, &mut veteran, dungeon, level)? {
            lost.push((dungeon, level));
        }
    }
    let Some((&(first, level), others)) = lost.split_first() else { return Ok(None) };
    let monster = content.stage(first.first_stage).map_or("", |stage| stage.monster);
    let stage = format!("the first stage of {} ({monster})", first.id);
    let mut text = match first.first_stage {
        0 => format!("a new warrior without gear can never win {stage} at level {level}"),
        _ => format!(
            "a warrior without gear can never win {stage} at its gate level, {level}, so the \
             standing order would strand him there"
        ),
    };
    if !others.is_empty() {
        let ids: Vec<_> = others.iter().map(|(dungeon, _)| dungeon.id).collect();
        text += &format!("; likewise in {}", some_of(&ids));
    }
    Ok(Some(Warning::new(Kind::Stranded, text)))
}

/// Each dungeon is tried at its gate level, but the last at the top level: warriors stay there.
pub fn fall_cap(content: &Content<'_>) -> Result<Option<Warning>, Refusal> {
    let rules = content.rules();
    let mut trials = if rules.wipe_restart_cap == 0 { Vec::new() } else { gates(content) };
    if let Some((_, level)) = trials.last_mut() {
        *level = rules.max_level as u32;
    }
    let mut cut = Vec::new();
    for (dungeon, level) in trials {
        let mut kingdom = at_entrance(content, dungeon, level)?;
        let night = kingdom.settle_warrior(content, NIGHT_MS, SLOT)?.total;
        if night.discarded.fall_cap_ms > 0 {
            cut.push((night.fought_ms + night.down_ms, dungeon.id, level));
        }
    }
    Ok(cut.iter().min().map(|&(lasted_ms, id, level)| {
        let text = format!(
            "the fall cap ends an 8-hour night early in {}, soonest in {id} at level {level}, \
             after {}; raise wipe_restart_cap from {}, or make it 0",
            counted(cut.len() as u64, "dungeon"),
            span(lasted_ms),
            rules.wipe_restart_cap
        );
        Warning::new(Kind::FallCap, text)
    }))
}
