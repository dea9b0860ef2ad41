//! A night of a game that climbs: without auto-buy, with it, and then the same after a prestige.

use std::io::Write;
use std::ops::Range;

use sortie_core::battle::{Recruit, Refusal, Snapshot, Tally};
use sortie_core::content::Currency;
use sortie_core::limits::MAX_AMOUNT;
use sortie_core::{Amount, Content};

use crate::climb;
use crate::failure::Failure;
use crate::kingdom::Kingdom;
use crate::layout::{BOLD, WARNING, write_table};
use crate::output::Grid;
use crate::player::shopping::Shopper;
use crate::player::{self, LEAD};
use crate::wording::{brief, counted, printable, span, whole};

const MOST_UPGRADES_TOLD: usize = 24;

struct Night<'c> {
    name: &'static str,
    tally: Tally,
    then: Snapshot<'c>,
    /// The dungeon that he has come to, and his top floor there.
    top: (&'c str, u32),
}

impl<'c> Night<'c> {
    fn play(
        name: &'static str,
        content: &Content<'c>,
        kingdom: &mut Kingdom,
        end_ms: u64,
    ) -> Result<Self, Refusal> {
        let tally = kingdom.settle(content, end_ms)?.total;
        let then = kingdom.snapshot(content, LEAD)?;
        let top =
            then.quarry.and_then(|it| Some((content.dungeon(it.dungeon)?.name, it.top_floor)));
        Ok(Self { name, tally, then, top: top.unwrap_or_default() })
    }

    fn row(&self) -> Vec<String> {
        let Self { name, tally, then, top } = self;
        let counts = [top.1.into(), tally.kills, tally.ranks].map(whole);
        let words = [name, top.0].map(printable);
        words.into_iter().chain(counts).chain([then.atk, tally.gold].map(brief)).collect()
    }
}

pub fn tell(
    out: &mut dyn Write,
    content: &Content<'_>,
    mut kingdom: Kingdom,
    away: Range<u64>,
) -> Result<(), Failure> {
    let (start_ms, away_ms) = (away.start, away.end - away.start);
    let first = player::main_line(content)[0].id;
    kingdom.recruit(content, start_ms, LEAD, Recruit::at_level(player::first_level(content)))?;
    kingdom.set_advance(content, start_ms, LEAD, true)?;
    kingdom.waive(content, start_ms, first)?;
    kingdom.dispatch(content, start_ms, LEAD, first)?;

    let mut nights = Vec::new();
    let can_buy =
        content.rules().own_purse == 1 && !climb::sold_for(content, Currency::Gold).is_empty();
    if can_buy {
        nights.push(Night::play("Without auto-buy", content, &mut kingdom.clone(), away.end)?);
        kingdom.set_auto_buy(content, start_ms, LEAD, None, true)?;
    }
    let night = Night::play(
        if can_buy { "With auto-buy" } else { "The first" },
        content,
        &mut kingdom,
        away.end,
    )?;
    let (tally, then) = (night.tally, night.then);
    nights.push(night);
    let mut reborn = kingdom.clone();
    let mut bought = 0;
    if then.unclaimed_renown > Amount::ZERO {
        let renown = reborn.prestige(content, away.end, LEAD)?;
        let mut shopper = Shopper::new(content, &mut reborn, LEAD)?;
        shopper.cheapest_first(&climb::sold_for(content, Currency::Renown), renown)?;
        bought = shopper.bought.iter().map(|it| u64::from(it.offer.ranks)).sum();
        let end_ms = (away.end + away_ms).min(MAX_AMOUNT);
        nights.push(Night::play("After a prestige", content, &mut reborn, end_ms)?);
    }

    writeln!(out, "{BOLD}Welcome back. You were away for {}.{BOLD:#}\n", span(away_ms))?;
    let heading = ["Night", "In", "Floor", "Kills", "Ranks", "ATK", "Gold"];
    Grid::new(heading, 2, nights.iter().map(Night::row)).write(out)?;
    write_ranks(out, content, &kingdom, &tally)?;
    write_deeds(out, content, &kingdom, &tally)?;
    if then.unclaimed_renown > Amount::ZERO {
        let (renown, ranks) = (brief(then.unclaimed_renown), counted(bought, "rank"));
        writeln!(out, "A prestige gave {renown} renown, which bought {ranks} for the next night.")?;
    }
    Ok(())
}

fn write_ranks(
    out: &mut dyn Write,
    content: &Content<'_>,
    kingdom: &Kingdom,
    tally: &Tally,
) -> Result<(), Failure> {
    let ranks = kingdom.ranks(content, LEAD)?.zip(content.upgrades()).filter(|it| it.0.ranks > 0);
    let ranks: Vec<_> = ranks
        .map(|(it, upgrade)| format!("{} × {}", whole(it.ranks), printable(upgrade.name)))
        .collect();
    if ranks.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "{BOLD}Auto-buy spent {} gold on {}.{BOLD:#}",
        brief(tally.gold_spent),
        counted(tally.ranks, "rank")
    )?;
    let (listed, more) = ranks.split_at(ranks.len().min(MOST_UPGRADES_TOLD));
    write_table(out, listed.chunks(3).map(<[_]>::to_vec), 0, 3)?;
    if !more.is_empty() {
        writeln!(out, "and {}", counted(more.len() as u64, "more upgrade"))?;
    }
    Ok(writeln!(out)?)
}

fn write_deeds(
    out: &mut dyn Write,
    content: &Content<'_>,
    kingdom: &Kingdom,
    tally: &Tally,
) -> Result<(), Failure> {
    let (floors, drops) = (counted(tally.floors.into(), "new floor"), counted(tally.drops, "item"));
    let (timeouts, falls) = (counted(tally.timeouts, "time-out"), counted(tally.falls, "fall"));
    writeln!(out, "He reached {floors} and found {drops}, with {timeouts} and {falls}.")?;
    if let Some(wall) = kingdom.snapshot(content, LEAD)?.wall
        && let Some(monster) =
            climb::stage_at(content, wall).and_then(|it| content.monster(it.monster))
    {
        let (name, floor) = (printable(monster.name), whole(wall.floor.into()));
        writeln!(
            out,
            "His wall is {name}, on floor {floor}. He farms short of it until he can win."
        )?;
    }
    let caps = [("fall", tally.discarded.fall_cap_ms), ("offline", tally.discarded.offline_cap_ms)];
    for (cap, ms) in caps.into_iter().filter(|&(_, ms)| ms > 0) {
        writeln!(
            out,
            "{WARNING}He stopped at the {cap} cap{WARNING:#}; {} earned nothing.",
            span(ms)
        )?;
    }
    Ok(())
}
