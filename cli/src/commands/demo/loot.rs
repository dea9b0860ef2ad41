//! What was collected, and the odds of the rarest finds.

use std::collections::HashMap;
use std::io::Write;

use sortie_core::Content;
use sortie_core::battle::{Refusal, Stack};

use crate::failure::Failure;
use crate::kingdom::Kingdom;
use crate::layout::{BOLD, write_table};
use crate::odds::{Kill, Odds};
use crate::wording::{amount, counted, printable, whole};

const RARE_FINDS: usize = 5;
const MOST_STACKS: usize = 64;

pub fn write(out: &mut dyn Write, kingdom: &Kingdom, content: &Content<'_>) -> Result<(), Failure> {
    let summary = kingdom.summary();
    let (gold, items) = (crate::wording::large(summary.gold), counted(summary.bag_items, "item"));
    writeln!(out, "\n{BOLD}Collected {gold} gold and {items}.{BOLD:#}")?;
    let shown = |stack: &Stack<'_>| {
        let name = content.item(stack.item).map_or(stack.item, |item| item.name);
        format!("{} × {}", whole(stack.count), printable(name))
    };
    let stacks: Vec<_> = kingdom.bag(content)?.collect();
    let (listed, more) = stacks.split_at(stacks.len().min(MOST_STACKS));
    write_table(out, listed.chunks(3).map(|row| row.iter().map(shown).collect()), 0, 3)?;
    if !more.is_empty() {
        writeln!(out, "and {}", counted(more.len() as u64, "more kind"))?;
    }

    let odds = best_odds(kingdom, content)?;
    let mut finds: Vec<_> =
        stacks.iter().filter_map(|it| Some((it, *odds.get(it.item)?))).collect();
    finds.sort_by(|(_, a), (_, b)| a.0.hazard.total_cmp(&b.0.hazard));
    if !finds.is_empty() {
        let rows = finds
            .iter()
            .take(RARE_FINDS)
            .map(|&(stack, (odds, monster))| vec![shown(stack), worded(odds), printable(monster)]);
        let heading = ["Rarest finds", "Odds", "From"].map(String::from).into();
        writeln!(out)?;
        write_table(out, [heading].into_iter().chain(rows), 1, 3)?;
    }
    Ok(())
}

fn worded(odds: Odds) -> String {
    match amount(odds.chance().recip()) {
        _ if odds.is_certain => "always".into(),
        kills if kills == "1" => "over 99%".into(),
        kills => format!("1 in {kills}"),
    }
}

/// For each item, its best odds among the monsters that were killed, and whose they are.
fn best_odds<'c>(
    kingdom: &Kingdom,
    content: &Content<'c>,
) -> Result<HashMap<&'c str, (Odds, &'c str)>, Refusal> {
    let mut best = HashMap::<_, (Odds, _)>::new();
    for monster in content.monsters() {
        let kills = kingdom.slots().map(|slot| kingdom.kills_of(content, slot, monster.id));
        if kills.sum::<Result<u64, _>>()? == 0 {
            continue;
        }
        let kill = Kill::of(content, monster.id);
        for (item, odds) in kill.items {
            if odds.hazard > best.get(item).map_or(0.0, |(best, _)| best.hazard) {
                best.insert(item, (odds, monster.name));
            }
        }
    }
    Ok(best)
}
