//! What must hold from one level to the next, and from one event to the next.

use crate::content::Content;
use crate::content::fault::{Fault, Found, Problem};
use crate::content::rules::RULE_KEYS;
use crate::content::schema::{EVENTS, LEVELS, RULES, at};

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    top_level_faults(content, found);
    level_faults(content, found);
    event_faults(content, found);
}

fn top_level_faults(content: &Content<'_>, found: Found<'_>) {
    let top = content.rules().max_level;
    for (number, rule) in content.rows(&RULES).iter().enumerate() {
        let is_max_level = RULE_KEYS.get(rule.number(at::RULE_KEY) as usize) == Some(&"max_level");
        if is_max_level && content.has_levels() && rule.number(at::RULE_VALUE) != top {
            found(Fault::at(&RULES, number, at::RULE_VALUE, Problem::MaxLevelDiffers(top)));
        }
    }
    let is_by_formula = content.rows(&LEVELS).row(0).given(at::LEVEL_HEALTH).is_none();
    if is_by_formula && content.rules().bare_health(top as u32).is_none() {
        found(Fault { table: &RULES, cell: None, problem: Problem::HealthPastCeiling });
    }
}

fn level_faults(content: &Content<'_>, found: Found<'_>) {
    let levels = content.rows(&LEVELS);
    if let Some(gap) = levels.iter().zip(1..).position(|(row, due)| row.number(at::LEVEL) != due) {
        found(Fault::at(&LEVELS, gap, at::LEVEL, Problem::LevelMissing(gap as u64 + 1)));
    }
    for column in [at::LEVEL_ATK, at::LEVEL_HEALTH] {
        let (is_used, mut before) = (levels.iter().any(|row| row.given(column).is_some()), 0);
        for (number, row) in levels.iter().enumerate().filter(|_| is_used) {
            let value = row.given(column);
            if value.is_none() {
                found(Fault::at(&LEVELS, number, column, Problem::LevelValueMissing));
            } else if value < Some(before) {
                found(Fault::at(&LEVELS, number, column, Problem::LevelValueFalls(before)));
            }
            before = value.unwrap_or(before);
        }
    }
}

fn event_faults(content: &Content<'_>, found: Found<'_>) {
    let (mut latest, mut latest_end_ms) = (0, 0);
    for (number, event) in content.rows(&EVENTS).iter().enumerate() {
        let (start_ms, end_ms) = (event.number(at::EVENT_START), event.number(at::EVENT_END));
        if end_ms <= start_ms {
            found(Fault::at(&EVENTS, number, at::EVENT_END, Problem::EndNotAfterStart));
        } else if start_ms < latest_end_ms {
            found(Fault::at(&EVENTS, number, at::EVENT_START, Problem::Overlaps(latest)));
        }
        if end_ms > latest_end_ms {
            (latest, latest_end_ms) = (number, end_ms);
        }
    }
}
